//! Where the time of each workload's longest recovery went.

use evictsim_model::Metric;
use evictsim_model::words::{counted, grouped};
use evictsim_study::run::{Phase, WorkloadResult};
use evictsim_study::show_seconds;
use plotters::style::RGBColor;

use super::Run;
use crate::charts::draw::palette::{
    BLUE, GREEN, GREY, GRID, INK, MUTED, ORANGE, PURPLE, SKY, VERMILION, YELLOW, tint,
};
use crate::charts::draw::{Axis, Chart, Drawn, Key, Pen, Rows, Sheet, Unit};
use crate::charts::evenly;

const NAME: &str = "recovery";
const TITLE: &str = "Where the recovery time went";
const MOST_ROWS: usize = 20;
/// Of the rows, those that workloads which never recovered may take from ones that did.
const MOST_UNRECOVERED: usize = 8;
const GUTTER: i32 = 108;
/// A wait that is less than this share of the axis is too thin to draw or to name in the legend.
const SLIVER: f64 = 1.0 / 1500.0;

/// The first stages have the colours that they have in the lanes.
fn colour(phase: Phase) -> RGBColor {
    match phase {
        Phase::Earlier => GREY,
        Phase::Detection => VERMILION,
        Phase::RateLimit => ORANGE,
        Phase::Toleration => SKY,
        Phase::Eviction => INK,
        Phase::NodeDown => MUTED,
        Phase::Terminating => PURPLE,
        Phase::Creation => tint(GREEN, 0.35),
        Phase::Scheduling => BLUE,
        Phase::Volume => YELLOW,
        Phase::Startup => GREEN,
    }
}

fn recovery(workload: &WorkloadResult) -> Option<f64> {
    workload.metrics.get(Metric::RecoverySeconds).number()
}

pub fn chart(run: Run, width: f64) -> Chart {
    if !run.result.has(Metric::RecoverySeconds) {
        return run
            .heading(width, TITLE, "it was not recorded.")
            .alone(NAME);
    }
    let mut short: Vec<_> = run.result.workloads.iter().collect();
    short.retain(|workload| workload.fell_short());
    if short.is_empty() {
        return run
            .heading(width, TITLE, "no workload fell short.")
            .alone(NAME);
    }
    // A DaemonSet is short for as long as any node is down, and would dwarf the rest.
    let has_services = short.iter().any(|workload| workload.service);
    let (short, others): (Vec<_>, Vec<_>) = short
        .into_iter()
        .partition(|workload| workload.service == has_services);
    let shown = selection(&short);
    let heading = run.heading(width, TITLE, &finding(&short));
    heading.draw(NAME, |sheet| {
        draw_rows(&shown, sheet)?;
        if shown.len() < short.len() {
            sheet.note(&format!(
                "{} of the {} workloads that fell short, spread from the worst to the best.",
                shown.len(),
                grouped(short.len() as u64)
            ))?;
        }
        if !others.is_empty() {
            sheet.note(
                "DaemonSets, Jobs and mirror pods are left out, as they are of the cluster's \
                 recovery time.",
            )?;
        }
        Ok(())
    })
}

fn finding(short: &[&WorkloadResult]) -> String {
    let never = short.iter().filter(|workload| recovery(workload).is_none());
    match never.count() {
        0 => "the longest time that each workload was short of pods, by what its last pod \
              waited for."
            .into(),
        never => format!(
            "{} never recovered, of {} that fell short.",
            counted(never, "workload"),
            grouped(short.len() as u64)
        ),
    }
}

/// Those that never recovered, and then the rest from the slowest to the quickest.
fn selection<'a>(short: &[&'a WorkloadResult]) -> Vec<&'a WorkloadResult> {
    let (mut shown, mut back): (Vec<_>, Vec<_>) = short
        .iter()
        .partition(|workload| recovery(workload).is_none());
    back.sort_by(|a: &&WorkloadResult, b| {
        let slower = recovery(b).unwrap_or(0.0);
        slower.total_cmp(&recovery(a).unwrap_or(0.0))
    });
    shown.truncate(MOST_ROWS.saturating_sub(back.len()).max(MOST_UNRECOVERED));
    shown.extend(evenly(back, MOST_ROWS - shown.len()));
    shown
}

fn draw_rows(shown: &[&WorkloadResult], sheet: &mut Sheet) -> Drawn {
    let times = shown.iter().filter_map(|workload| recovery(workload));
    let across = match times.reduce(f64::max) {
        Some(longest) => Axis::between(Unit::Seconds, 0.0, longest, sheet.steps() - 1),
        None => Axis::blank(),
    };
    sheet.legend(legend(shown, SLIVER * across.high))?;
    let names: Vec<_> = shown.iter().map(|workload| &workload.workload).collect();
    let pitch = if shown.len() > 8 { 42 } else { 56 };
    let rows = Rows::draw(sheet, &names, pitch, GUTTER, across, "")?;
    for (row, workload) in shown.iter().enumerate() {
        draw_row(workload, row as f64, &rows)?;
    }
    Ok(())
}

fn legend(shown: &[&WorkloadResult], shortest: f64) -> Vec<(Key, &'static str)> {
    let mut recovered = shown.iter().filter(|workload| recovery(workload).is_some());
    let mut entries = Vec::new();
    for phase in Phase::ALL {
        let mut waits = recovered.clone().flat_map(|workload| &workload.waits);
        if waits.any(|wait| wait.phase == phase && wait.seconds() > shortest) {
            entries.push((Key::Patch(colour(phase)), phase.label()));
        }
    }
    if recovered.any(|workload| workload.waits.is_empty()) {
        entries.push((Key::Patch(GRID), "not ended by a pod"));
    }
    entries
}

fn draw_row(workload: &WorkloadResult, row: f64, rows: &Rows) -> Drawn {
    let Some(total) = recovery(workload) else {
        let label = format!(
            "{} of {} serving at the end",
            workload.serving, workload.desired
        );
        return rows.endless_bar(row, &label);
    };
    if let Some(first) = workload.waits.first() {
        let waits = workload.waits.iter().take(Phase::ALL.len());
        for wait in waits.filter(|wait| wait.seconds() > SLIVER * rows.end()) {
            let span = wait.from - first.from..wait.to - first.from;
            rows.bar(row, span, colour(wait.phase), &show_seconds(wait.seconds()))?;
        }
    } else {
        rows.bar(row, 0.0..total, GRID, "")?;
    }
    rows.label(row, total, &show_seconds(total), Pen::LABEL)
}
