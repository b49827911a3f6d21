//! The two charts of a calibration, as SVG.

use std::path::Path;

use evictsim_checks::calibration::{CENTRE, Calibration, Spread};
use plotters::prelude::*;

use crate::Result;

const WIDTH: u32 = 760;
const BARS: usize = 20;
const FONT: (&str, u32) = ("sans-serif", 16);
const TITLE: (&str, u32) = ("sans-serif", 21);
const SIMULATED: RGBColor = RGBColor(166, 200, 228);
const REAL: RGBColor = RGBColor(0, 84, 147);

pub fn draw_ranks(calibration: &Calibration, file: &Path) -> Result<()> {
    let (ranks, step) = (&calibration.ranks, 100.0 / BARS as f64);
    let mut shares = [0.0; BARS];
    for rank in ranks {
        shares[((rank * BARS as f64) as usize).min(BARS - 1)] += 100.0 / ranks.len() as f64;
    }
    let top = shares.into_iter().fold(2.0 * step, f64::max);
    let sheet = SVGBackend::new(file, (WIDTH, 340)).into_drawing_area();
    sheet.fill(&WHITE)?;
    let title = format!("Where {} real outcomes fall among the seeds", ranks.len());
    let mut chart = frame(&sheet, &title, 60).build_cartesian_2d(0.0..100.0, 0.0..top)?;
    let percent = |value: &f64| format!("{value:.0}%");
    (chart.configure_mesh().disable_mesh().label_style(FONT))
        .x_desc("seeds that are earlier; with the right odds, every bar is near the line")
        .y_desc("outcomes")
        .x_label_formatter(&percent)
        .y_label_formatter(&percent)
        .y_labels(6)
        .draw()?;
    chart.draw_series(shares.iter().enumerate().map(|(bar, share)| {
        let left = bar as f64 * step;
        let corners = [(left + 0.2, 0.0), (left + step - 0.2, *share)];
        Rectangle::new(corners, SIMULATED.filled())
    }))?;
    chart.draw_series(LineSeries::new([(0.0, step), (100.0, step)], REAL))?;
    Ok(sheet.present()?)
}

pub fn draw_spreads(spreads: &[Spread], file: &Path) -> Result<()> {
    let at = |spread: &Spread, share: &f64| {
        spread.simulated[(share * spread.simulated.len() as f64) as usize]
    };
    let moments = spreads
        .iter()
        .flat_map(|own| own.real.iter().chain(&own.simulated));
    let end = moments.copied().fold(1.0, f64::max);
    let last_row = spreads.len() as i32 - 1;
    let height = 120 + 24 * spreads.len() as u32;
    let sheet = SVGBackend::new(file, (WIDTH, height)).into_drawing_area();
    sheet.fill(&WHITE)?;
    let title = "Real takes (dots), and the central 90% of seeds (bars)";
    let mut chart = frame(&sheet, title, 150).build_cartesian_2d(0.0..end, -1..last_row + 1)?;
    let label = |row: &i32| {
        let spread = spreads.get((last_row - row) as usize);
        spread.map_or(String::new(), |own| own.milestone.to_string())
    };
    (chart.configure_mesh().disable_mesh().label_style(FONT))
        .x_desc("seconds")
        .x_label_formatter(&|seconds| format!("{seconds:.0}"))
        .y_labels(spreads.len() + 2)
        .y_label_formatter(&label)
        .draw()?;
    for (spread, row) in spreads.iter().rev().zip(0..) {
        let ends = [CENTRE.start(), CENTRE.end()].map(|share| (at(spread, share), row));
        chart.draw_series(LineSeries::new(ends, SIMULATED.stroke_width(14)))?;
        let dot = |moment: &f64| Circle::new((*moment, row), 3, REAL.mix(0.6).filled());
        chart.draw_series(spread.real.iter().map(dot))?;
    }
    Ok(sheet.present()?)
}

fn frame<'a, 'b, Backend: DrawingBackend>(
    sheet: &'a DrawingArea<Backend, plotters::coord::Shift>,
    title: &str,
    labels_width: u32,
) -> ChartBuilder<'a, 'b, Backend> {
    let mut builder = ChartBuilder::on(sheet);
    (builder.caption(title, TITLE).margin(16).margin_right(28))
        .x_label_area_size(48)
        .y_label_area_size(labels_width);
    builder
}
