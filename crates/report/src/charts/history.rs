//! The charts of a record of outages.

use evictsim_model::words::trimmed;
use evictsim_study::history::{Fitted, HistoryResult};
use plotters::prelude::{Color, DashedLineSeries};

use super::draw::palette::{BLUE, INK, MUTED, ORANGE, tint};
use super::draw::{Axis, Chart, Frame, Heading, Key, Tick, Unit};
use crate::wording::history::how_it_fits;

/// Ticks for lengths that run over several powers of ten.
const LENGTHS: [(f64, &str); 9] = [
    (1.0, "1s"),
    (10.0, "10s"),
    (60.0, "1m"),
    (600.0, "10m"),
    (3600.0, "1h"),
    (21_600.0, "6h"),
    (86_400.0, "1d"),
    (864_000.0, "10d"),
    (8_640_000.0, "100d"),
];

pub fn charts(history: &HistoryResult, width: f64) -> Vec<Chart> {
    let fits = [
        ("trace-for", "How long outages last", &history.lasting),
        (
            "trace-between",
            "From a repair to that machine's next outage",
            &history.between,
        ),
    ];
    let fits = fits
        .into_iter()
        .filter(|(.., fitted)| fitted.curve.len() > 1);
    let fits = fits.map(|(name, title, fitted)| {
        let subtitle = format!("{}: {}.", history.trace, how_it_fits(fitted));
        fit(Heading::new(width, title, &subtitle), name, fitted)
    });
    [nodes_down(history, width)]
        .into_iter()
        .chain(fits)
        .collect()
}

fn nodes_down(history: &HistoryResult, width: f64) -> Chart {
    let (span, by_chance) = (
        history.span_seconds,
        f64::from(history.together.peak_by_chance),
    );
    let (mean, peak) = (trimmed(history.nodes_down_mean, 2), history.nodes_down_peak);
    let subtitle = format!(
        "{}: {mean} on average, and {peak} at the peak.",
        history.trace
    );
    let part = span / history.nodes_down.len() as f64;
    let parts = (0..).map(f64::from).zip(&history.nodes_down);
    let steps = parts
        .flat_map(|(index, down)| [index, index + 1.0].map(|end| (end * part, f64::from(*down))));
    let steps: Vec<_> = steps.collect();
    Heading::new(width, "Nodes down", &subtitle).draw("trace-nodes", |sheet| {
        sheet.legend([
            (Key::Line(BLUE), "down"),
            (Key::Dashes(INK), "independent machines seldom pass this"),
        ])?;
        let across = Axis::between(Unit::Seconds, 0.0, span, sheet.steps());
        let up = Axis::around(Unit::Count, [0.0, peak.into(), by_chance], 5);
        let mut plot = Frame::new(across, up, 400).draw(sheet)?;
        plot.area(&steps, tint(BLUE, 0.25))?;
        plot.line(&steps, 2, BLUE)?;
        let ends = [(0.0, by_chance), (span, by_chance)];
        plot.chart
            .draw_series(DashedLineSeries::new(ends, 12, 8, INK.stroke_width(2)))?;
        Ok(())
    })
}

fn fit(heading: Heading, name: &str, fitted: &Fitted) -> Chart {
    let place = |seconds: f64| seconds.max(1.0).log10();
    let places = || fitted.curve.iter().map(|point| place(point.seconds));
    let seen: Vec<_> = places()
        .zip(fitted.curve.iter().map(|point| point.seen))
        .collect();
    let drawn: Vec<_> = places()
        .zip(fitted.curve.iter().map(|point| point.fitted))
        .collect();
    let mut across = Axis::between(
        Unit::Number,
        seen[0].0.floor(),
        seen[seen.len() - 1].0.ceil(),
        1,
    );
    let ticks = LENGTHS.map(|(seconds, label)| Tick {
        value: place(seconds),
        label: label.into(),
    });
    across.ticks = ticks
        .into_iter()
        .filter(|own| (across.low..=across.high).contains(&own.value))
        .collect();
    heading.draw(name, |sheet| {
        sheet.legend([(Key::Dot(MUTED), "seen"), (Key::Line(ORANGE), "fitted")])?;
        sheet.note("share that are over by then")?;
        let mut frame = Frame::new(across, Axis::around(Unit::Share, [0.0, 1.0], 5), 400);
        frame.title = "length, on a logarithmic scale";
        let mut plot = frame.draw(sheet)?;
        plot.line(&drawn, 4, ORANGE)?;
        seen.iter().try_for_each(|point| plot.dot(*point, 5, MUTED))
    })
}
