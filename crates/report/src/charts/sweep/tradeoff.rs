//! Recovery time against needless evictions: what acting sooner costs.

use std::collections::BTreeSet;

use evictsim_model::Metric;
use evictsim_study::sweep::Cell;

use super::{Sweep, recovery};
use crate::charts::draw::palette::{BLUE, GREY, VERMILION};
use crate::charts::draw::{Axis, Chart, Key, Pen, Plot, Point, Sheet, Unit};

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
        Some(Choice { cell, needless, recovery: recovery(cell).p50, is_best: false })
    };
    let time = |choice: &Choice| choice.recovery.unwrap_or(f64::INFINITY);
    let mut choices: Vec<_> = cells.iter().filter_map(choice).collect();
    choices.sort_by(|a, b| a.needless.total_cmp(&b.needless).then(time(a).total_cmp(&time(b))));
    let mut quickest = f64::INFINITY;
    for choice in &mut choices {
        (choice.is_best, quickest) = (time(choice) < quickest, quickest.min(time(choice)));
    }
    choices
}

pub fn chart(sweep: &Sweep, width: f64) -> Chart {
    let (title, choices) = ("Recovery time against needless evictions", choices(&sweep.result.cells));
    if choices.iter().all(|choice| choice.needless == 0.0) {
        return sweep
            .sheet(width, title, "no pod was evicted needlessly, so there is nothing to trade.")
            .finish("sweep-tradeoff");
    }
    let mut sheet =
        sweep.sheet(width, title, &format!("a point for each cell, by {}. Low and left is better.", sweep.settings()));
    let has_worse = choices.iter().any(|choice| !choice.is_best && choice.recovery.is_some());
    let worse = has_worse.then_some((Key::Dot(GREY), "another cell does as well or better on both"));
    sheet.legend([(Key::Dot(BLUE), "best trade-offs")].into_iter().chain(worse));
    let across = Axis::around(Unit::Number, choices.iter().map(|choice| choice.needless).chain([0.0]), sheet.steps());
    let up = Axis::around(Unit::Seconds, choices.iter().filter_map(|choice| choice.recovery).chain([0.0]), 5.0);
    let has_never = choices.iter().any(|choice| choice.recovery.is_none());
    let plot = Plot::new(&mut sheet, across.padded(0.03), up, "median recovery time", 260.0, has_never);
    plot.frame(&mut sheet, "needless evictions in a run, mean");
    let at = |choice: &Choice| (plot.x(choice.needless), plot.y_or_never(choice.recovery));
    let (best, others): (Vec<_>, Vec<_>) = choices.iter().partition(|choice| choice.is_best);
    // One mark stands for all that would fall on it.
    let mut taken = BTreeSet::new();
    let is_new = |choice: &&Choice| taken.insert(((at(choice).0 / 3.0) as i32, (at(choice).1 / 3.0) as i32));
    let drawn: Vec<_> = best.iter().chain(&others).copied().filter(is_new).collect();

    for choice in drawn.iter().rev() {
        match choice.recovery {
            None => sheet.cross(at(choice), VERMILION),
            Some(_) if choice.is_best => sheet.dot(at(choice), 4.5, BLUE),
            Some(_) => sheet.dot(at(choice), 3.5, GREY),
        }
    }
    let mut obstacles: Vec<_> =
        drawn.iter().map(|choice| at(choice)).map(|(x, y)| ((x - 4.0, y - 4.0), (x + 4.0, y + 4.0))).collect();
    let mut labelled = 0;
    for choice in drawn.iter().take(MOST_LABELS) {
        let pen = if choice.is_best { Pen::SMALL.coloured(BLUE) } else { Pen::SMALL };
        let text = pen.clip(&sweep.short_label(choice.cell), 140.0);
        labelled += usize::from(label(at(choice), &text, pen, &plot, &mut obstacles, &mut sheet));
    }
    if labelled < choices.len() {
        sheet.note("Where points crowd or coincide, only some are labelled.");
    }
    sweep.note_missing_cells(&mut sheet);
    sheet.finish("sweep-tradeoff")
}

/// Writes beside a point, if there is a free place. `obstacles` are boxes, by two corners.
fn label(
    (x, y): Point,
    text: &str,
    pen: Pen,
    plot: &Plot,
    obstacles: &mut Vec<(Point, Point)>,
    sheet: &mut Sheet,
) -> bool {
    let width = pen.width(text);
    let starts =
        [(x + 6.0, y - 10.0), (x + 8.0, y), (x - 6.0 - width, y + 11.0), (x - 8.0 - width, y), (x + 6.0, y + 11.0)];
    let is_free = |(from, to): &(Point, Point)| {
        let misses =
            |(low, high): &(Point, Point)| to.0 <= low.0 || high.0 <= from.0 || to.1 <= low.1 || high.1 <= from.1;
        from.0 >= plot.left && to.0 <= sheet.width - 2.0 && to.1 <= plot.bottom && obstacles.iter().all(misses)
    };
    let Some((from, to)) = starts.into_iter().map(|(x, y)| ((x, y - 6.0), (x + width, y + 6.0))).find(is_free) else {
        return false;
    };
    sheet.text((from.0, from.1 + 6.0), text, pen);
    obstacles.push((from, to));
    true
}
