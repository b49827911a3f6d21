//! Nodes by state, stacked.

use evictsim_model::words::{counted, grouped};
use evictsim_study::run::Sample;
use plotters::style::RGBColor;

use super::Run;
use crate::charts::draw::palette::{GREEN, ORANGE, SKY, VERMILION, YELLOW, tint};
use crate::charts::draw::{Axis, Chart, Drawn, Key, Plot, Unit};

/// From the top of the stack down, which is the order of [`Sample::nodes`].
const STATES: [(RGBColor, &str); 5] = [
    (tint(GREEN, 0.14), "healthy"),
    (YELLOW, "cordoned"),
    (VERMILION, "down, not yet noticed"),
    (ORANGE, "not Ready"),
    (SKY, "not Ready and tainted"),
];
const HEALTHY: usize = 0;
/// If fewer than this share of the nodes are ever unwell, the healthy ones would dwarf them.
const FEW: f64 = 0.2;

/// The nodes in this state or in one below it.
fn stacked(sample: &Sample, state: usize) -> f64 {
    sample.nodes[state..].iter().copied().map(f64::from).sum()
}

pub fn chart(run: Run, width: f64) -> Chart {
    let all = run.peak(|sample| stacked(sample, HEALTHY));
    let unwell = run.peak(|sample| stacked(sample, HEALTHY + 1));
    let finding = match unwell as u64 {
        0 => "no node was down, cordoned or not Ready.".into(),
        unwell => format!(
            "up to {} of {} out of service at once.",
            grouped(unwell),
            counted(all as u64, "node")
        ),
    };
    let hides_healthy = unwell > 0.0 && unwell < FEW * all;
    let states: Vec<_> = (0..STATES.len())
        .filter(|state| *state != HEALTHY || !hides_healthy)
        .filter(|state| run.peak(|sample| sample.nodes[*state].into()) > 0.0)
        .collect();
    let most = if hides_healthy { unwell } else { all };
    let heading = run.heading_over_time(width, "Nodes by state", &finding);
    heading.draw("nodes", |sheet| {
        let seen = states.iter().map(|state| STATES[*state]);
        sheet.legend(seen.map(|(colour, label)| (Key::Patch(colour), label)))?;
        run.over_time(
            sheet,
            Axis::around(Unit::Count, [0.0, most], 5),
            360,
            |plot| {
                for state in states {
                    draw_state(run, state, plot)?;
                }
                Ok(())
            },
        )?;
        if hides_healthy {
            sheet.note("The healthy nodes are left out, so that the others can be seen.")?;
        }
        Ok(())
    })
}

fn draw_state(run: Run, state: usize, plot: &mut Plot) -> Drawn {
    let (colour, _) = STATES[state];
    let line = run.steps(plot, |sample| stacked(sample, state));
    plot.area(&line, colour)?;
    if state != HEALTHY {
        // An outage that is shorter than a pixel has no area, so each rise is drawn as a line.
        for rise in line.windows(2).filter(|ends| ends[0].1 < ends[1].1) {
            plot.line(rise, 2, colour)?;
        }
    }
    Ok(())
}
