//! Nodes by state, stacked.

use evictsim_model::words::{counted, grouped};
use evictsim_study::run::Sample;

use super::Run;
use crate::charts::draw::palette::{Colour, GREEN, ORANGE, SKY, VERMILION, YELLOW, tint};
use crate::charts::draw::{Axis, Chart, Key, Unit};

/// From the top of the stack down, which is the order of [`Sample::nodes`].
const STATES: [(Colour, &str); 5] = [
    (tint(GREEN, 0.14), "healthy"),
    (YELLOW, "cordoned"),
    (VERMILION, "down, not yet noticed"),
    (ORANGE, "not Ready"),
    (SKY, "not Ready and tainted NoExecute"),
];

/// The nodes in this state or in one below it.
fn stacked(sample: &Sample, state: usize) -> f64 {
    sample.nodes[state..].iter().copied().map(f64::from).sum()
}

pub fn chart(run: Run, width: f64) -> Chart {
    let [all, unwell] = [0, 1].map(|state| run.peak(|sample| stacked(sample, state)));
    let finding = match unwell as u64 {
        0 => "no node was down, cordoned or not Ready.".into(),
        unwell => format!(
            "up to {} of {} out of service at once.",
            grouped(unwell),
            counted(all as u64, "node")
        ),
    };
    let mut sheet = run.sheet(width, "Nodes by state", &finding);
    let hides_healthy = unwell > 0.0 && unwell < 0.2 * all;
    let is_seen = |state: &usize| run.peak(|sample| sample.nodes[*state].into()) > 0.0;
    let states: Vec<_> = (usize::from(hides_healthy)..STATES.len())
        .filter(is_seen)
        .collect();
    sheet.legend(
        states
            .iter()
            .map(|state| (Key::Patch(STATES[*state].0), STATES[*state].1)),
    );
    let up = Axis::around(
        Unit::Count,
        [0.0, if hides_healthy { unwell } else { all }],
        5.0,
    );
    run.over_time(&mut sheet, up, 180.0, |sheet, plot| {
        for state in states {
            let (line, colour) = (
                run.steps(plot, |sample| stacked(sample, state)),
                STATES[state].0,
            );
            sheet.area(&line, plot.bottom, colour);
            // An outage that is shorter than a pixel has no area.
            for ends in line
                .windows(2)
                .filter(|ends| state > 0 && ends[0].0 == ends[1].0 && ends[0].1 > ends[1].1)
            {
                sheet.rectangle(ends[0], (ends[1].0 + 1.0, ends[1].1), colour);
            }
        }
    });
    if hides_healthy {
        sheet.note("The healthy nodes are left out, so that the others can be seen.");
    }
    sheet.finish("nodes")
}
