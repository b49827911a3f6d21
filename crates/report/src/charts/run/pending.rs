//! Pods that wait for a node, and pods that wait to be gone.

use evictsim_model::words::counted;

use super::Run;
use crate::charts::draw::palette::{BLUE, PURPLE, tint};
use crate::charts::draw::{Axis, Chart, Key, Unit};

const NAME: &str = "pending";

pub fn chart(run: Run, width: f64) -> Chart {
    let pending = run.peak(|sample| sample.pending.into());
    let terminating = run.peak(|sample| sample.terminating.into());
    let heading = run.heading(
        width,
        "Pending and Terminating pods",
        &finding(run, pending),
    );
    if pending + terminating == 0.0 {
        return heading.alone(NAME);
    }
    heading.draw(NAME, |sheet| {
        sheet.legend([
            (Key::Line(BLUE), "Pending, with no node"),
            (Key::Line(PURPLE), "Terminating"),
        ])?;
        let up = Axis::around(Unit::Count, [0.0, pending, terminating], 4);
        run.over_time(sheet, up, 300, |plot| {
            let pending = run.steps(plot, |sample| sample.pending.into());
            let terminating = run.steps(plot, |sample| sample.terminating.into());
            plot.area(&pending, tint(BLUE, 0.15))?;
            plot.line(&terminating, run.line_width().min(3), PURPLE)?;
            plot.line(&pending, run.line_width(), BLUE)
        })?;
        Ok(())
    })
}

fn finding(run: Run, peak: f64) -> String {
    if peak == 0.0 {
        return "no pod was kept waiting for a node.".into();
    }
    let peak = counted(peak as u64, "pod");
    match run.series.samples.last().map_or(0, |last| last.pending) {
        0 => format!("up to {peak} waited for a node at once, and none at the end."),
        left => format!(
            "up to {peak} waited for a node at once; {} never got one.",
            counted(left, "pod")
        ),
    }
}
