//! Pods that serve, against those that the API believes Ready and those that are desired.

use evictsim_model::Metric;
use evictsim_model::words::{counted, grouped};
use evictsim_study::show_seconds;

use super::Run;
use crate::charts::draw::palette::{BLUE, MUTED, NEVER_INK, ORANGE, PAPER, VERMILION, tint};
use crate::charts::draw::{Anchor, Axis, Chart, Key, Pen, Sheet, Unit};

pub fn chart(run: Run, width: f64) -> Chart {
    let mut sheet = run.sheet(width, "Serving pods", &finding(run));
    let (missing, phantom) = (tint(ORANGE, 0.16), tint(VERMILION, 0.5));
    sheet.legend([
        (Key::Line(BLUE), "serving"),
        (Key::Line(VERMILION), "Ready, as the API believes"),
        (Key::Line(MUTED), "desired"),
    ]);
    let plot = run.over_time(&mut sheet, axis(&[run]), 250.0, |sheet, plot| {
        let desired = run.steps(plot, |sample| sample.desired.into());
        let believed = run.steps(plot, |sample| sample.believed.into());
        let serving = run.steps(plot, |sample| sample.serving.into());
        for (line, colour) in [
            (&desired, missing),
            (&believed, phantom),
            (&serving, tint(BLUE, 0.08)),
        ] {
            sheet.area(line, plot.bottom, colour);
        }
        plot.grid_over_areas(sheet);
        sheet.line(desired, 1.0, MUTED);
        sheet.line(believed, 1.5, VERMILION);
        sheet.line(serving, run.line_width(), BLUE);
    });
    if let Some(last) = run.series.samples.last().filter(|_| never_recovered(run)) {
        let y = plot.y(last.serving.into());
        let y = if y + 26.0 < plot.bottom {
            y + 14.0
        } else {
            y - 13.0
        };
        let (label, pen) = (
            "never recovered",
            Pen::STRONG.coloured(NEVER_INK).anchored(Anchor::Middle),
        );
        let left = plot.right - pen.width(label) - 6.0;
        sheet.rectangle((left, y - 9.0), (plot.right, y + 9.0), PAPER);
        sheet.text((left.midpoint(plot.right), y), label, pen);
    }
    note_if_cut(&plot.up, &mut sheet);
    sheet.finish("serving")
}

/// From zero, unless the loss would then be too small to see.
pub fn axis(runs: &[Run]) -> Axis {
    let most = runs
        .iter()
        .map(|run| run.peak(|sample| sample.desired.max(sample.believed).into()))
        .fold(0.0, f64::max);
    let fewest = runs
        .iter()
        .flat_map(|run| run.values(|sample| sample.serving.into()))
        .fold(most, f64::min);
    let is_slight = fewest < most && fewest > 0.85 * most;
    Axis::around(
        Unit::Count,
        [
            if is_slight {
                fewest - (most - fewest) * 0.2
            } else {
                0.0
            },
            most,
        ],
        6.0,
    )
}

pub fn note_if_cut(axis: &Axis, sheet: &mut Sheet) {
    if axis.low > 0.0 {
        sheet.note("The vertical axis does not start at zero.");
    }
}

fn never_recovered(run: Run) -> bool {
    run.result.metrics.get(Metric::RecoverySeconds).is_none()
}

fn finding(run: Run) -> String {
    let samples = &run.series.samples;
    let worst = samples
        .iter()
        .rev()
        .max_by_key(|sample| sample.desired.saturating_sub(sample.serving));
    let Some((worst, last)) = worst
        .zip(samples.last())
        .filter(|(worst, _)| worst.serving < worst.desired)
    else {
        return "every desired pod served throughout.".into();
    };
    let ending = match last.desired.saturating_sub(last.serving) {
        0 => String::new(),
        short => {
            format!(
                " At the end, {} still missing.",
                counted(short, "pod") + if short == 1 { " was" } else { " were" }
            )
        }
    };
    let (serving, desired) = (grouped(worst.serving.into()), counted(worst.desired, "pod"));
    let when = if worst.t == 0.0 {
        "the start".into()
    } else {
        format!("{} in", show_seconds(worst.t))
    };
    format!("at the worst ({when}), {serving} of {desired} served.{ending}")
}
