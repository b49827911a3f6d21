//! What a run costs against the size of its cluster, on logarithmic axes.

use evictsim_model::words::{grouped, trimmed};

use super::WIDE;
use super::draw::palette::SERIES;
use super::draw::{Axis, Key, Plot, Sheet};

/// SVG of named series of (nodes, CPU seconds). Points that are not above zero have no place on it, and are left out.
pub fn cost_against_size(title: &str, series: &[(&str, &[(f64, f64)])]) -> String {
    let logarithms = |points: &[(f64, f64)]| {
        let points = points
            .iter()
            .map(|(nodes, seconds)| (nodes.log10(), seconds.log10()));
        points
            .filter(|(x, y)| x.is_finite() && y.is_finite())
            .collect::<Vec<_>>()
    };
    let lines: Vec<_> = series
        .iter()
        .map(|(_, points)| logarithms(points))
        .collect();
    let mut sheet = Sheet::new(WIDE, title, "Both axes are logarithmic.");
    sheet.legend(
        SERIES
            .into_iter()
            .cycle()
            .map(Key::Line)
            .zip(series.iter().map(|(name, _)| name)),
    );
    let across = decades(lines.iter().flatten().map(|point| point.0), "");
    let up = decades(lines.iter().flatten().map(|point| point.1), " s");
    let plot = Plot::new(&mut sheet, across, up, "CPU time", 280.0, false);
    plot.frame(&mut sheet, "nodes");
    for (line, colour) in lines.iter().zip(SERIES.into_iter().cycle()) {
        let points: Vec<_> = line.iter().map(|(x, y)| plot.at(*x, *y)).collect();
        points
            .iter()
            .for_each(|point| sheet.dot(*point, 3.5, colour));
        sheet.line(points, 2.0, colour);
    }
    sheet.finish("scaling").svg()
}

/// An axis of exponents, from one power of ten to another.
fn decades(exponents: impl Iterator<Item = f64> + Clone, unit: &str) -> Axis {
    let low = exponents
        .clone()
        .reduce(f64::min)
        .unwrap_or(0.0)
        .floor()
        .clamp(-9.0, 14.0);
    let high = exponents.fold(low + 1.0, f64::max).ceil().min(15.0);
    let label = |exponent: i32| match u32::try_from(exponent) {
        Ok(exponent) => grouped(10u64.pow(exponent)),
        Err(_) => trimmed(10f64.powi(exponent), 9),
    };
    Axis::with_ticks(
        (low as i32..=high as i32)
            .map(|exponent| (exponent.into(), label(exponent) + unit))
            .collect(),
    )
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
        for label in [">100<", ">10,000<", ">0.01 s<", ">10 s<", ">zone outage<"] {
            assert!(svg.contains(label), "{label}");
        }
        assert_eq!(svg.matches("<circle").count(), 2);
    }
}
