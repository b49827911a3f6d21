//! Two runs on the same axes.

use std::collections::BTreeMap;

use evictsim_model::Metric;
use evictsim_model::words::grouped;
use evictsim_study::run::{RunResult, Sample, Series};
use evictsim_study::{Reading, show_seconds};
use plotters::style::RGBColor;

use super::draw::palette::{BLUE, MUTED, ORANGE, tint};
use super::draw::{Axis, Chart, Drawn, Frame, Heading, Key, Pen, Plot, Rows, Sheet, Unit};
use super::run::{Run, lanes, nodes, recovery, serving, zoom};

const LETTERS: [&str; 2] = ["A", "B"];
const COLOURS: [RGBColor; 2] = [BLUE, ORANGE];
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

    /// One of a run's own charts, with this letter in its name and its subtitle.
    fn own_chart(self, letter: &str, chart: fn(Run, f64) -> Chart, width: f64) -> Chart {
        let result = RunResult {
            scenario: format!("{letter} ({})", self.name),
            ..self.result.clone()
        };
        let run = Run {
            result: &result,
            series: self.series,
        };
        let mut chart = chart(run, width);
        chart.name = format!("{}-{}", letter.to_lowercase(), chart.name);
        chart
    }
}

pub struct Comparison {
    /// Each holds both runs.
    pub together: Vec<Chart>,
    /// Each holds one run: A's, then B's of the same kind.
    pub pairs: Vec<Chart>,
}

pub struct PairedRecovery<'a> {
    pub workload: &'a str,
    /// In A and in B, with infinity for never.
    pub seconds: [f64; 2],
}

impl PairedRecovery<'_> {
    /// Zero if neither run ever recovered.
    fn change(&self) -> f64 {
        let [a, b] = self.seconds;
        if a == b { 0.0 } else { (a - b).abs() }
    }
}

pub fn of_comparison(sides: [Side; 2], width: f64) -> Comparison {
    let mut together = vec![
        serving_chart(sides, width),
        recovery_chart(sides, width),
        pending_chart(sides, width),
    ];
    together.retain(Chart::has_plot);
    let mut pairs = Vec::new();
    for chart in [recovery::chart, lanes::chart, nodes::chart] {
        let pair = [0, 1].map(|side| sides[side].own_chart(LETTERS[side], chart, width));
        if pair.iter().any(Chart::has_plot) {
            pairs.extend(pair);
        }
    }
    Comparison { together, pairs }
}

fn legend(sides: [Side; 2], key: fn(RGBColor) -> Key) -> Vec<(Key, String)> {
    (0..sides.len())
        .map(|side| {
            (
                key(COLOURS[side]),
                format!("{}: {}", LETTERS[side], sides[side].name),
            )
        })
        .collect()
}

/// The first is filled too, so that it shows where the second's line lies on its own.
fn draw_both<'s>(
    sides: [Side; 2],
    value: fn(&Sample) -> f64,
    up: Axis,
    height: i32,
    sheet: &mut Sheet<'s>,
) -> Drawn<Plot<'s>> {
    let window = zoom::window(&sides.map(|side| side.series));
    let across = Axis::between(Unit::Seconds, window.start, window.end, sheet.steps());
    let mut plot = Frame::new(across, up, height).draw(sheet)?;
    let lines = sides.map(|side| side.run().steps(&plot, value));
    plot.area(&lines[0], tint(COLOURS[0], 0.1))?;
    plot.grid_over_areas()?;
    for (side, line) in lines.iter().enumerate() {
        plot.line(line, sides[side].run().line_width(), COLOURS[side])?;
    }
    Ok(plot)
}

fn outcome(side: Side) -> String {
    match side.result.metrics.get(Metric::RecoverySeconds) {
        Reading::Absent => "left recovery unrecorded".into(),
        Reading::Never => "never recovered".into(),
        Reading::Value(0.0) => "never fell short".into(),
        Reading::Value(seconds) => format!("recovered in {}", show_seconds(seconds)),
    }
}

fn serving_chart(sides: [Side; 2], width: f64) -> Chart {
    let [a, b] = sides.map(outcome);
    let finding = if a == b {
        format!("Both {a}.")
    } else {
        format!("A {a}, and B {b}.")
    };
    Heading::new(width, "Serving pods", &finding).draw("compare-serving", |sheet| {
        let mut entries = legend(sides, Key::Line);
        entries.push((Key::Line(MUTED), "desired".into()));
        sheet.legend(entries)?;
        let up = serving::axis(&sides.map(Side::run));
        let mut plot = draw_both(sides, |sample| sample.serving.into(), up, 500, sheet)?;
        for side in sides {
            let desired = side.run().steps(&plot, |sample| sample.desired.into());
            plot.line(&desired, 1, MUTED)?;
        }
        serving::note_if_cut(&plot, sheet)
    })
}

fn pending_chart(sides: [Side; 2], width: f64) -> Chart {
    const NAME: &str = "compare-pending";
    const TITLE: &str = "Pending pods";
    let [a, b] = sides.map(|side| side.run().peak(|sample| sample.pending.into()));
    if a + b == 0.0 {
        let finding = "No pod was kept waiting for a node in either run.";
        return Heading::new(width, TITLE, finding).alone(NAME);
    }
    let finding = format!(
        "Up to {} waited for a node at once in A, and {} in B.",
        grouped(a as u64),
        grouped(b as u64)
    );
    Heading::new(width, TITLE, &finding).draw(NAME, |sheet| {
        sheet.legend(legend(sides, Key::Line))?;
        let up = Axis::around(Unit::Count, [0.0, a, b], 4);
        draw_both(sides, |sample| sample.pending.into(), up, 300, sheet)?;
        Ok(())
    })
}

/// Of the workloads that both runs have. The greatest change is first.
pub fn paired_recoveries(sides: [Side<'_>; 2]) -> Vec<PairedRecovery<'_>> {
    let [in_a, in_b] = sides.map(recoveries);
    let mut pairs = Vec::new();
    for (workload, a) in in_a {
        if let Some(b) = in_b.get(workload) {
            let seconds = [a, *b];
            pairs.push(PairedRecovery { workload, seconds });
        }
    }
    pairs.sort_by(|x, y| {
        let by_change = y.change().total_cmp(&x.change());
        by_change.then(y.seconds[0].total_cmp(&x.seconds[0]))
    });
    pairs
}

fn recoveries(side: Side<'_>) -> BTreeMap<&str, f64> {
    let mut times = BTreeMap::new();
    for own in &side.result.workloads {
        if let Some(time) = own.metrics.get(Metric::RecoverySeconds).extended() {
            times.insert(&*own.workload, time);
        }
    }
    times
}

fn recovery_chart(sides: [Side; 2], width: f64) -> Chart {
    const NAME: &str = "compare-recovery";
    const TITLE: &str = "Recovery time of each workload";
    if sides
        .iter()
        .any(|side| !side.result.has(Metric::RecoverySeconds))
    {
        return Heading::new(width, TITLE, "It was not recorded in both runs.").alone(NAME);
    }
    let mut all = paired_recoveries(sides);
    all.retain(|pair| pair.seconds != [0.0; 2]);
    if all.is_empty() {
        let finding = "No workload that both runs have fell short.";
        return Heading::new(width, TITLE, finding).alone(NAME);
    }
    let shown = &all[..all.len().min(MOST_WORKLOADS)];
    let names: Vec<_> = shown.iter().map(|pair| pair.workload).collect();
    let times = shown.iter().flat_map(|pair| pair.seconds);
    let longest = times.filter(|time| time.is_finite()).fold(0.0, f64::max);
    Heading::new(width, TITLE, "The greatest change is first.").draw(NAME, |sheet| {
        sheet.legend(legend(sides, Key::Patch))?;
        let across = Axis::between(Unit::Seconds, 0.0, longest, sheet.steps() - 1);
        let mut rows = Rows::draw(sheet, &names, 88, 108, across, "")?;
        rows.thickness = 26;
        for (row, pair) in shown.iter().enumerate() {
            draw_pair(pair.seconds, row as f64, &rows)?;
        }
        if shown.len() < all.len() {
            sheet.note(&format!(
                "The {} that changed most, of {} that fell short.",
                shown.len(),
                grouped(all.len() as u64)
            ))?;
        }
        Ok(())
    })
}

/// A above the middle of the row, and B below it.
fn draw_pair(times: [f64; 2], middle: f64, rows: &Rows) -> Drawn {
    const OFFSETS: [f64; 2] = [-0.2, 0.2];
    for (side, time) in times.into_iter().enumerate() {
        let row = middle + OFFSETS[side];
        if time.is_finite() {
            rows.bar(row, 0.0..time, COLOURS[side], "")?;
            rows.label(row, time, &show_seconds(time), Pen::LABEL)?;
        } else {
            rows.endless_bar(row, &format!("{} never recovered", LETTERS[side]))?;
        }
    }
    Ok(())
}
