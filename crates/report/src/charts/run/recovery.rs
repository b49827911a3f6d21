//! Where the time of each workload's longest recovery went.

use evictsim_model::Metric;
use evictsim_model::words::{counted, grouped};
use evictsim_study::run::{Phase, WorkloadResult};
use evictsim_study::show_seconds;

use super::Run;
use crate::charts::draw::palette::{
    BLUE, Colour, GREEN, GREY, GRID, INK, MUTED, ORANGE, PURPLE, SKY, VERMILION, YELLOW, tint,
};
use crate::charts::draw::{Axis, Chart, Key, Pen, Rows, Unit};
use crate::charts::evenly;

const MOST_ROWS: usize = 20;
/// Of the rows, those that workloads which never recovered may take from ones that did.
const MOST_UNRECOVERED: usize = 8;

/// The first stages have the colours that they have in the lanes.
fn colour(phase: Phase) -> Colour {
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
    workload.metrics.get(Metric::RecoverySeconds)
}

pub fn chart(run: Run, width: f64) -> Chart {
    let title = "Where the recovery time went";
    let hit = || {
        run.result
            .workloads
            .iter()
            .filter(|workload| recovery(workload) != Some(0.0))
    };
    // A DaemonSet is short for as long as any node is down, and would dwarf the rest.
    let has_services = hit().any(|workload| workload.service);
    let (hit, others): (Vec<_>, Vec<_>) =
        hit().partition(|workload| workload.service == has_services);
    let (never, mut back): (Vec<_>, Vec<_>) = hit
        .into_iter()
        .partition(|workload| recovery(workload).is_none());
    let all = never.len() + back.len();
    if all == 0 {
        return run
            .sheet(width, title, "no workload fell short.")
            .finish("recovery");
    }
    back.sort_by(|a, b| {
        recovery(b)
            .unwrap_or(0.0)
            .total_cmp(&recovery(a).unwrap_or(0.0))
    });
    let finding = match never.len() {
        0 => "the longest time that each workload was short of pods, by what its last pod waited for.".into(),
        never => format!("{} never recovered, of {} that fell short.", counted(never, "workload"), grouped(all as u64)),
    };
    let mut sheet = run.sheet(width, title, &finding);
    let unrecovered = never
        .len()
        .min(MOST_ROWS.saturating_sub(back.len()).max(MOST_UNRECOVERED));
    let shown: Vec<_> = never
        .into_iter()
        .take(unrecovered)
        .chain(evenly(back, MOST_ROWS - unrecovered))
        .collect();
    let longest = shown
        .iter()
        .filter_map(|workload| recovery(workload))
        .reduce(f64::max);
    let across = longest.map_or(Axis::with_ticks(Vec::new()), |longest| {
        Axis::between(Unit::Seconds, 0.0, longest, sheet.steps() - 1.0)
    });
    let recovered = || shown.iter().filter(|workload| recovery(workload).is_some());
    let is_visible = |phase: &Phase| {
        let mut waits = recovered().flat_map(|workload| &workload.waits);
        waits.any(|wait| wait.phase == *phase && wait.seconds() > across.high / 1500.0)
    };
    let phases = Phase::ALL
        .into_iter()
        .filter(is_visible)
        .map(|phase| (Key::Patch(colour(phase)), phase.label()));
    let untraced = recovered()
        .any(|workload| workload.waits.is_empty())
        .then_some((Key::Patch(GRID), "not ended by a pod"));
    sheet.legend(phases.chain(untraced));
    let names: Vec<_> = shown.iter().map(|workload| &workload.workload).collect();
    let rows = Rows::new(
        &mut sheet,
        &names,
        if shown.len() > 8 { 21.0 } else { 28.0 },
        54.0,
        across,
        "",
    );
    for (row, workload) in shown.iter().enumerate() {
        let Some(total) = recovery(workload) else {
            rows.endless_bar(
                &mut sheet,
                row,
                &format!(
                    "{} of {} serving at the end",
                    workload.serving, workload.desired
                ),
            );
            continue;
        };
        match workload.waits.first() {
            None => rows.bar(&mut sheet, row, (0.0, total), GRID, ""),
            Some(first) => workload
                .waits
                .iter()
                .take(Phase::ALL.len())
                .for_each(|wait| {
                    let span = (wait.from - first.from, wait.to - first.from);
                    rows.bar(
                        &mut sheet,
                        row,
                        span,
                        colour(wait.phase),
                        &show_seconds(wait.seconds()),
                    );
                }),
        }
        sheet.text(
            (rows.x(total) + 6.0, rows.y(row)),
            &show_seconds(total),
            Pen::LABEL,
        );
    }
    if shown.len() < all {
        let (shown, all) = (shown.len(), grouped(all as u64));
        sheet.note(&format!(
            "{shown} of the {all} workloads that fell short, spread from the worst to the best."
        ));
    }
    if !others.is_empty() {
        sheet.note("DaemonSets, Jobs and mirror pods are left out, as they are of the cluster's recovery time.");
    }
    sheet.finish("recovery")
}
