//! Pods that serve, against those that the API believes Ready and those that are desired.

use evictsim_model::Metric;
use evictsim_model::words::{counted, grouped};
use evictsim_study::run::Sample;
use evictsim_study::show_seconds;
use plotters::prelude::{Color, Rectangle};

use super::Run;
use crate::charts::draw::palette::{BLUE, MUTED, ORANGE, PAPER, VERMILION, tint};
use crate::charts::draw::{Axis, Chart, Drawn, Key, Pen, Plot, Sheet, Unit};

/// A loss of less than this share of the pods is too small to see on an axis from zero.
const SLIGHT: f64 = 0.15;

pub fn chart(run: Run, width: f64) -> Chart {
    let heading = run.heading_over_time(width, "Serving pods", &finding(run));
    heading.draw("serving", |sheet| {
        sheet.legend([
            (Key::Line(BLUE), "serving"),
            (Key::Line(VERMILION), "Ready, as the API believes"),
            (Key::Line(MUTED), "desired"),
        ])?;
        let plot = run.over_time(sheet, axis(&[run]), 500, |plot| draw_pods(run, plot))?;
        if let Some(last) = run.series.samples.last()
            && never_recovered(run)
        {
            mark_never_recovered(last, &plot, sheet)?;
        }
        note_if_cut(&plot, sheet)
    })
}

fn draw_pods(run: Run, plot: &mut Plot) -> Drawn {
    let desired = run.steps(plot, |sample| sample.desired.into());
    let believed = run.steps(plot, |sample| sample.believed.into());
    let serving = run.steps(plot, |sample| sample.serving.into());
    plot.area(&desired, tint(ORANGE, 0.16))?;
    plot.area(&believed, tint(VERMILION, 0.5))?;
    plot.area(&serving, tint(BLUE, 0.08))?;
    plot.grid_over_areas()?;
    plot.line(&desired, 2, MUTED)?;
    plot.line(&believed, run.line_width() - 1, VERMILION)?;
    plot.line(&serving, run.line_width(), BLUE)
}

/// Under the end of the line, or over it where that lies near the axis.
fn mark_never_recovered(last: &Sample, plot: &Plot, sheet: &Sheet) -> Drawn {
    const LABEL: &str = "never recovered";
    const HALF_HEIGHT: i32 = 18;
    const DISTANCE: i32 = 28;
    let (_, line) = plot.pixel((last.t, last.serving.into()));
    let y = if line + DISTANCE + HALF_HEIGHT < plot.levels().end {
        line + DISTANCE
    } else {
        line - DISTANCE
    };
    let right = plot.sides().end;
    let left = right - Pen::NEVER.width(LABEL) - 12;
    let corners = [(left, y - HALF_HEIGHT), (right, y + HALF_HEIGHT)];
    sheet.area.draw(&Rectangle::new(corners, PAPER.filled()))?;
    sheet.text((left.midpoint(right), y), LABEL, Pen::NEVER.centred())
}

/// From zero, unless the loss would then be too small to see.
pub fn axis(runs: &[Run]) -> Axis {
    let most = runs
        .iter()
        .map(|run| run.peak(|sample| sample.desired.max(sample.believed).into()))
        .fold(0.0, f64::max);
    let fewest = runs
        .iter()
        .flat_map(|run| &run.series.samples)
        .map(|sample| sample.serving.into())
        .fold(most, f64::min);
    let lost = most - fewest;
    let low = if lost > 0.0 && lost < SLIGHT * most {
        fewest - lost / 5.0
    } else {
        0.0
    };
    Axis::around(Unit::Count, [low, most], 6)
}

pub fn note_if_cut(plot: &Plot, sheet: &mut Sheet) -> Drawn {
    if plot.chart.y_range().start > 0.0 {
        sheet.note("The vertical axis does not start at zero.")?;
    }
    Ok(())
}

fn never_recovered(run: Run) -> bool {
    run.result.metrics.get(Metric::RecoverySeconds).is_never()
}

fn missing(sample: &Sample) -> u32 {
    sample.desired.saturating_sub(sample.serving)
}

fn finding(run: Run) -> String {
    let samples = &run.series.samples;
    // Of equals, `max_by_key` gives the last.
    let worst = samples.iter().rev().max_by_key(|sample| missing(sample));
    let Some(worst) = worst.filter(|worst| missing(worst) > 0) else {
        return "every desired pod served throughout.".into();
    };
    let ending = match samples.last().map_or(0, missing) {
        0 => String::new(),
        1 => " At the end, 1 pod was still missing.".into(),
        short => format!(" At the end, {} were still missing.", counted(short, "pod")),
    };
    let serving = grouped(worst.serving.into());
    let desired = counted(worst.desired, "pod");
    let when = if worst.t == 0.0 {
        "the start".into()
    } else {
        format!("{} in", show_seconds(worst.t))
    };
    format!("at the worst ({when}), {serving} of {desired} served.{ending}")
}
