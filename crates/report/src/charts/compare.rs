//! Two runs on the same axes.

use std::collections::BTreeMap;

use evictsim_model::Metric;
use evictsim_model::words::grouped;
use evictsim_study::run::{RunResult, Sample, Series};
use evictsim_study::show_seconds;

use super::draw::palette::{BLUE, Colour, MUTED, ORANGE, tint};
use super::draw::{Axis, Chart, Key, Pen, Plot, Rows, Sheet, Unit};
use super::run::{Run, lanes, nodes, recovery, serving};

const COLOURS: [Colour; 2] = [BLUE, ORANGE];
const MOST_WORKLOADS: usize = 10;

/// One of two runs.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub name: &'a str,
    pub result: &'a RunResult,
    pub series: &'a Series,
}

impl<'a> Side<'a> {
    fn run(self) -> Run<'a> {
        Run {
            result: self.result,
            series: self.series,
        }
    }
}

/// The charts that hold both runs, and then pairs of charts that hold one each.
pub fn of_comparison(sides: [Side; 2], width: f64) -> (Vec<Chart>, Vec<Chart>) {
    let own = |chart: fn(Run, f64) -> Chart| {
        [("A", sides[0]), ("B", sides[1])].map(|(letter, side)| {
            let result = RunResult {
                scenario: format!("{letter} ({})", side.name),
                ..side.result.clone()
            };
            let mut chart = chart(
                Run {
                    result: &result,
                    series: side.series,
                },
                width,
            );
            chart.name = format!("{}-{}", letter.to_lowercase(), chart.name);
            chart
        })
    };
    let together = [serving_chart, recovery_chart, pending_chart].map(|chart| chart(sides, width));
    (
        together.into(),
        [recovery::chart, lanes::chart, nodes::chart]
            .into_iter()
            .flat_map(own)
            .collect(),
    )
}

fn labels(sides: [Side; 2]) -> [String; 2] {
    [
        format!("A: {}", sides[0].name),
        format!("B: {}", sides[1].name),
    ]
}

fn over_time(sides: [Side; 2], up: Axis, height: f64, sheet: &mut Sheet) -> Plot {
    let across = Axis::between(
        Unit::Seconds,
        0.0,
        sides[0].series.end.max(sides[1].series.end),
        sheet.steps(),
    );
    let plot = Plot::new(sheet, across, up, "", height, false);
    plot.frame(sheet, "");
    plot
}

/// The first is filled too, so that it shows where the second's line lies on its own.
fn draw_both(sides: [Side; 2], plot: &Plot, sheet: &mut Sheet, value: fn(&Sample) -> f64) {
    sheet.area(
        &sides[0].run().steps(plot, value),
        plot.bottom,
        tint(COLOURS[0], 0.1),
    );
    plot.grid_over_areas(sheet);
    for (side, colour) in sides.into_iter().zip(COLOURS) {
        sheet.line(
            side.run().steps(plot, value),
            side.run().line_width(),
            colour,
        );
    }
}

fn serving_chart(sides: [Side; 2], width: f64) -> Chart {
    let [a, b] = sides.map(
        |side| match side.result.metrics.get(Metric::RecoverySeconds) {
            None => "never recovered".into(),
            Some(0.0) => "never fell short".into(),
            Some(seconds) => format!("recovered in {}", show_seconds(seconds)),
        },
    );
    let mut sheet = Sheet::new(
        width,
        "Serving pods",
        &if a == b {
            format!("Both {a}.")
        } else {
            format!("A {a}, and B {b}.")
        },
    );
    sheet.legend(
        COLOURS
            .map(Key::Line)
            .into_iter()
            .zip(labels(sides))
            .chain([(Key::Line(MUTED), "desired".into())]),
    );
    let plot = over_time(
        sides,
        serving::axis(&sides.map(Side::run)),
        250.0,
        &mut sheet,
    );
    draw_both(sides, &plot, &mut sheet, |sample| sample.serving.into());
    for side in sides {
        sheet.line(
            side.run().steps(&plot, |sample| sample.desired.into()),
            0.5,
            MUTED,
        );
    }

    serving::note_if_cut(&plot.up, &mut sheet);
    sheet.finish("compare-serving")
}

fn pending_chart(sides: [Side; 2], width: f64) -> Chart {
    let [a, b] = sides.map(|side| side.run().peak(|sample| sample.pending.into()));
    let finding = match (a as u64, b as u64) {
        (0, 0) => "No pod was kept waiting for a node in either run.".into(),
        (a, b) => format!(
            "Up to {} waited for a node at once in A, and {} in B.",
            grouped(a),
            grouped(b)
        ),
    };
    let mut sheet = Sheet::new(width, "Pending pods", &finding);
    if a + b > 0.0 {
        sheet.legend(COLOURS.map(Key::Line).into_iter().zip(labels(sides)));
        let plot = over_time(
            sides,
            Axis::around(Unit::Count, [0.0, a, b], 4.0),
            150.0,
            &mut sheet,
        );
        draw_both(sides, &plot, &mut sheet, |sample| sample.pending.into());
    }
    sheet.finish("compare-pending")
}

/// The recovery times of the workloads that both runs have, with infinity for never. The greatest change is first.
pub fn paired_recoveries<'a>(sides: [Side<'a>; 2]) -> Vec<(&'a str, [f64; 2])> {
    let [a, b] = sides.map(|side| {
        let workloads = side.result.workloads.iter();
        workloads
            .map(|own| {
                (
                    &*own.workload,
                    own.metrics.or_infinity(Metric::RecoverySeconds),
                )
            })
            .collect::<BTreeMap<_, _>>()
    });
    let mut pairs: Vec<_> = a
        .into_iter()
        .filter_map(|(name, a)| Some((name, [a, *b.get(name)?])))
        .collect();
    let change = |[a, b]: [f64; 2]| if a == b { 0.0 } else { (a - b).abs() };
    pairs.sort_by(|x, y| {
        change(y.1)
            .total_cmp(&change(x.1))
            .then(y.1[0].total_cmp(&x.1[0]))
    });
    pairs
}

fn recovery_chart(sides: [Side; 2], width: f64) -> Chart {
    let mut pairs = paired_recoveries(sides);
    pairs.retain(|(_, times)| *times != [0.0; 2]);
    let (title, all) = ("Recovery time of each workload", pairs.len());
    if pairs.is_empty() {
        return Sheet::new(width, title, "No workload that both runs have fell short.")
            .finish("compare-recovery");
    }
    pairs.truncate(MOST_WORKLOADS);
    let mut sheet = Sheet::new(width, title, "The greatest change is first.");
    sheet.legend(COLOURS.map(Key::Patch).into_iter().zip(labels(sides)));
    let longest = pairs
        .iter()
        .flat_map(|(_, times)| *times)
        .filter(|time| time.is_finite())
        .fold(0.0, f64::max);
    let names: Vec<_> = pairs.iter().map(|(name, _)| name).collect();
    let across = Axis::between(Unit::Seconds, 0.0, longest, sheet.steps() - 1.0);
    let pair_rows = Rows::new(&mut sheet, &names, 44.0, 54.0, across, "");
    for (place, (_, times)) in pairs.iter().enumerate() {
        let rows = Rows {
            top: pair_rows.y(place) - 18.0,
            pitch: 18.0,
            across: pair_rows.across.clone(),
            ..pair_rows
        };
        for (row, time) in times.iter().enumerate() {
            if time.is_finite() {
                rows.bar(&mut sheet, row, (0.0, *time), COLOURS[row], "");
                sheet.text(
                    (rows.x(*time) + 6.0, rows.y(row)),
                    &show_seconds(*time),
                    Pen::LABEL,
                );
            } else {
                rows.endless_bar(
                    &mut sheet,
                    row,
                    ["A never recovered", "B never recovered"][row],
                );
            }
        }
    }
    if pairs.len() < all {
        sheet.note(&format!(
            "The {} that changed most, of {} that fell short.",
            pairs.len(),
            grouped(all as u64)
        ));
    }
    sheet.finish("compare-recovery")
}
