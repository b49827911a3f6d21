//! Pods that wait for a node, and pods that wait to be gone.

use evictsim_model::words::counted;

use super::Run;
use crate::charts::draw::palette::{BLUE, PURPLE, tint};
use crate::charts::draw::{Axis, Chart, Key, Unit};

pub fn chart(run: Run, width: f64) -> Chart {
    let (pending, terminating) = (
        run.peak(|sample| sample.pending.into()),
        run.peak(|sample| sample.terminating.into()),
    );
    let finding = match (
        pending as u64,
        run.series.samples.last().map_or(0, |last| last.pending),
    ) {
        (0, _) => "no pod was kept waiting for a node.".into(),
        (peak, 0) => format!(
            "up to {} waited for a node at once, and none at the end.",
            counted(peak, "pod")
        ),
        (peak, left) => {
            format!(
                "up to {} waited for a node at once; {} never got one.",
                counted(peak, "pod"),
                counted(left, "pod")
            )
        }
    };
    let mut sheet = run.sheet(width, "Pending and Terminating pods", &finding);
    if pending + terminating > 0.0 {
        sheet.legend([
            (Key::Line(BLUE), "Pending, with no node"),
            (Key::Line(PURPLE), "Terminating"),
        ]);
        run.over_time(
            &mut sheet,
            Axis::around(Unit::Count, [0.0, pending, terminating], 4.0),
            150.0,
            |sheet, plot| {
                let pending = run.steps(plot, |sample| sample.pending.into());
                sheet.area(&pending, plot.bottom, tint(BLUE, 0.15));
                sheet.line(
                    run.steps(plot, |sample| sample.terminating.into()),
                    run.line_width().min(1.5),
                    PURPLE,
                );
                sheet.line(pending, run.line_width(), BLUE);
            },
        );
    }
    sheet.finish("pending")
}
