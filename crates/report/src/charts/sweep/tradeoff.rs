//! Recovery time against needless evictions: what acting sooner costs.

use std::collections::BTreeSet;

use evictsim_model::Metric;
use evictsim_study::sweep::Cell;

use super::{Sweep, recovery};
use crate::charts::draw::palette::{BLUE, GREY, VERMILION};
use crate::charts::draw::{Axis, Chart, Key, Pen, Plot, Point, Unit};

const MOST_LABELS: usize = 24;

struct Choice<'a> {
    cell: &'a Cell,
    needless: f64,
    recovery: Option<f64>,
    /// No other cell is better on one count and as good on the other.
    is_best: bool,
}

/// From the fewest needless evictions to the most.
fn choices(cells: &[Cell]) -> Vec<Choice<'_>> {
    let choice = |cell| {
        let needless = Cell::stats_of(cell, Metric::NeedlessEvictions).mean?.mean;
        Some(Choice {
            cell,
            needless,
            recovery: recovery(cell).p50,
            is_best: false,
        })
    };
    let time = |choice: &Choice| choice.recovery.unwrap_or(f64::INFINITY);
    let mut choices: Vec<_> = cells.iter().filter_map(choice).collect();
    choices.sort_by(|a, b| {
        a.needless
            .total_cmp(&b.needless)
            .then(time(a).total_cmp(&time(b)))
    });
    let mut quickest = f64::INFINITY;
    for choice in &mut choices {
        (choice.is_best, quickest) = (time(choice) < quickest, quickest.min(time(choice)));
    }
    choices
}

pub fn chart(sweep: &Sweep, width: f64) -> Chart {
    let (title, choices) = (
        "Recovery time against needless evictions",
        choices(&sweep.result.cells),
    );
    if choices.iter().all(|choice| choice.needless == 0.0) {
        return sweep
            .sheet(
                width,
                title,
                "no pod was evicted needlessly, so there is nothing to trade.",
            )
            .finish("sweep-tradeoff");
    }
    let mut sheet = sweep.sheet(
        width,
        title,
        &format!(
            "a point for each cell, by {}. Low and left is better.",
            sweep.settings()
        ),
    );
    let has_worse = choices
        .iter()
        .any(|choice| !choice.is_best && choice.recovery.is_some());
    let worse = has_worse.then_some((
        Key::Dot(GREY),
        "another cell does as well or better on both",
    ));
    sheet.legend(
        [(Key::Dot(BLUE), "best trade-offs")]
            .into_iter()
            .chain(worse),
    );
    let across = Axis::around(
        Unit::Number,
        choices.iter().map(|choice| choice.needless).chain([0.0]),
        sheet.steps(),
    );
    let up = Axis::around(
        Unit::Seconds,
        choices
            .iter()
            .filter_map(|choice| choice.recovery)
            .chain([0.0]),
        5.0,
    );
    let has_never = choices.iter().any(|choice| choice.recovery.is_none());
    let plot = Plot::new(
        &mut sheet,
        across.padded(0.03),
        up,
        "median recovery time",
        260.0,
        has_never,
    );
    plot.frame(&mut sheet, "needless evictions in a run, mean");
    let at = |choice: &Choice| (plot.x(choice.needless), plot.y_or_never(choice.recovery));
    let (best, others): (Vec<_>, Vec<_>) = choices.iter().partition(|choice| choice.is_best);
    // One mark stands for all that would fall on it.
    let mut taken = BTreeSet::new();
    let is_new =
        |choice: &&Choice| taken.insert(((at(choice).0 / 3.0) as i32, (at(choice).1 / 3.0) as i32));
    let drawn: Vec<_> = best.iter().chain(&others).copied().filter(is_new).collect();

    for choice in drawn.iter().rev() {
        match choice.recovery {
            None => sheet.cross(at(choice), VERMILION),
            Some(_) if choice.is_best => sheet.dot(at(choice), 4.5, BLUE),
            Some(_) => sheet.dot(at(choice), 3.5, GREY),
        }
    }
    let mut labels = Labels {
        points: drawn.iter().map(|choice| at(choice)).collect(),
        boxes: Vec::new(),
    };
    for (index, choice) in drawn.iter().enumerate().take(MOST_LABELS) {
        let pen = if choice.is_best {
            Pen::SMALL.coloured(BLUE)
        } else {
            Pen::SMALL
        };
        let text = pen.clip(&sweep.short_label(choice.cell), 140.0);
        if let Some(start) = labels.place(index, pen.width(&text), &plot) {
            sheet.text(start, &text, pen);
        }
    }
    if labels.boxes.len() < choices.len() {
        sheet.note("Where points crowd or coincide, only some are labelled.");
    }
    sweep.note_missing_cells(&mut sheet);
    sheet.finish("sweep-tradeoff")
}

/// By two corners.
type Bounds = (Point, Point);

fn distance((x, y): Point, (from, to): Bounds) -> f64 {
    (x - x.clamp(from.0, to.0)).abs() + (y - y.clamp(from.1, to.1)).abs()
}

struct Labels {
    points: Vec<Point>,
    boxes: Vec<Bounds>,
}

impl Labels {
    /// Where a point's label starts, if there is a free place that is nearer to it than to any other point.
    fn place(&mut self, index: usize, width: f64, plot: &Plot) -> Option<Point> {
        let own @ (x, y) = self.points[index];
        let is_apart = |other: &&Point| distance(**other, (own, own)) > 3.0;
        if !self.points[..index]
            .iter()
            .all(|earlier| is_apart(&earlier))
        {
            return None;
        }
        let (right, left) = (x + 5.0, x - 5.0 - width);
        let starts = [
            (right, y - 10.0),
            (right + 3.0, y),
            (left - 3.0, y),
            (left, y + 11.0),
            (x - width / 2.0, y + 13.0),
            (x - width / 2.0, y - 13.0),
        ];
        let is_free = |bounds @ (from, to): &Bounds| {
            let misses = |(low, high): &Bounds| {
                to.0 <= low.0 || high.0 <= from.0 || to.1 <= low.1 || high.1 <= from.1
            };
            let is_farther =
                |other: &Point| distance(*other, *bounds) > distance(own, *bounds) + 1.0;
            (from.0 >= plot.left && to.0 <= plot.right + 16.0 && to.1 <= plot.bottom)
                && self.boxes.iter().all(misses)
                && self.points.iter().filter(is_apart).all(is_farther)
        };
        let (from, to) = starts
            .into_iter()
            .map(|(x, y)| ((x, y - 6.0), (x + width, y + 6.0)))
            .find(is_free)?;
        self.boxes.push((from, to));
        Some((from.0, from.1 + 6.0))
    }
}
