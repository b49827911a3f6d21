//! What a run costs against the size of its cluster, on logarithmic axes.

use super::WIDE;
use super::draw::palette::SERIES;
use super::draw::{Axis, Frame, Heading, Key, Point};

/// SVG of named series of (nodes, CPU seconds). Points that are not above zero have no place on
/// it, and are left out.
pub fn cost_against_size(title: &str, series: &[(&str, &[(f64, f64)])]) -> String {
    let lines: Vec<Vec<Point>> = series
        .iter()
        .map(|(_, points)| points.iter().copied().filter(has_a_place).collect())
        .collect();
    let across = Axis::logarithmic(lines.iter().flatten().map(|(nodes, _)| *nodes), "");
    let up = Axis::logarithmic(lines.iter().flatten().map(|(_, seconds)| *seconds), " s");
    let colours = SERIES.into_iter().cycle();
    let chart = Heading::new(WIDE, title, "Both axes are logarithmic.").draw("scaling", |sheet| {
        let names = series.iter().map(|(name, _)| name);
        sheet.legend(colours.clone().map(Key::Line).zip(names))?;
        sheet.note("CPU time")?;
        let frame = Frame {
            title: "nodes",
            ..Frame::new(across, up, 560)
        };
        let mut plot = frame.draw(sheet)?;
        for (line, colour) in lines.iter().zip(colours) {
            plot.line(line, 4, colour)?;
            for point in line {
                plot.dot(*point, 7, colour)?;
            }
        }
        Ok(())
    });
    chart.svg().into()
}

fn has_a_place((nodes, seconds): &Point) -> bool {
    nodes.log10().is_finite() && seconds.log10().is_finite()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axes_span_whole_decades_and_a_zero_is_left_out() {
        let svg = cost_against_size(
            "Cost",
            &[("zone outage", &[(0.0, 0.0), (100.0, 0.02), (5000.0, 3.0)])],
        );
        for label in ["100", "10,000", "0.01 s", "10 s", "zone outage"] {
            assert!(svg.lines().any(|line| line == label), "{label}");
        }
        assert_eq!(svg.matches("<circle").count(), 2);
    }
}
