//! Recovery time against needless evictions: what acting sooner costs.

use std::collections::BTreeSet;
use std::ops::Range;

use evictsim_model::Metric;
use evictsim_study::sweep::Cell;

use super::{Sweep, median_or_infinity, recovery};
use crate::charts::draw::palette::{BLUE, GREY, VERMILION};
use crate::charts::draw::{
    Axis, Chart, Drawn, Frame, Key, MARGIN, Pen, Pixel, Plot, Point, Sheet, Unit,
};

const NAME: &str = "sweep-tradeoff";
const TITLE: &str = "Recovery time against needless evictions";
const MOST_LABELS: usize = 24;
const LONGEST_LABEL: i32 = 280;
/// Marks that are closer than this look like one.
const NEAR: i32 = 6;

struct Choice<'a> {
    cell: &'a Cell,
    needless: f64,
    recovery: Option<f64>,
    /// No other cell is better on one count and as good on the other.
    is_best: bool,
}

impl Choice<'_> {
    fn point(&self, plot: &Plot) -> Point {
        (self.needless, plot.or_never(self.recovery))
    }
}

/// From the fewest needless evictions to the most.
fn choices(cells: &[Cell]) -> Vec<Choice<'_>> {
    let mut choices = Vec::new();
    for cell in cells {
        if let Some(needless) = cell.mean_of(Metric::NeedlessEvictions).number() {
            choices.push(Choice {
                cell,
                needless,
                recovery: recovery(cell).p50,
                is_best: false,
            });
        }
    }
    choices.sort_by(|a, b| {
        let by_time = median_or_infinity(a.cell).total_cmp(&median_or_infinity(b.cell));
        a.needless.total_cmp(&b.needless).then(by_time)
    });
    let mut quickest = f64::INFINITY;
    for choice in &mut choices {
        let time = median_or_infinity(choice.cell);
        choice.is_best = time < quickest;
        quickest = quickest.min(time);
    }
    choices
}

pub fn chart(sweep: &Sweep, width: f64) -> Chart {
    let choices = choices(&sweep.result.cells);
    if choices.iter().all(|choice| choice.needless == 0.0) {
        let what = "no pod was evicted needlessly, so there is nothing to trade.";
        return sweep.heading(width, TITLE, what).alone(NAME);
    }
    let paths = sweep.varied_paths();
    let what = format!("a point for each cell, by {paths}. Low and left is better.");
    let mut legend = vec![(Key::Dot(BLUE), "best trade-offs")];
    if choices
        .iter()
        .any(|choice| !choice.is_best && choice.recovery.is_some())
    {
        legend.push((
            Key::Dot(GREY),
            "another cell does as well or better on both",
        ));
    }
    sweep.heading(width, TITLE, &what).draw(NAME, |sheet| {
        sheet.legend(legend)?;
        sheet.note("median recovery time")?;
        let plot = frame(&choices, sheet.steps()).draw(sheet)?;
        let drawn = distinct(&choices, &plot);
        // The best come last, to lie on top.
        for choice in drawn.iter().rev() {
            match choice.recovery {
                None => plot.cross(choice.point(&plot), VERMILION)?,
                Some(_) if choice.is_best => plot.dot(choice.point(&plot), 9, BLUE)?,
                Some(_) => plot.dot(choice.point(&plot), 7, GREY)?,
            }
        }
        if draw_labels(sweep, &drawn, &plot, sheet)? < choices.len() {
            sheet.note("Where points crowd or coincide, only some are labelled.")?;
        }
        sweep.note_missing_cells(sheet)
    })
}

fn frame(choices: &[Choice], steps: usize) -> Frame<'static> {
    let needless = choices.iter().map(|choice| choice.needless);
    let times = choices.iter().filter_map(|choice| choice.recovery);
    let across = Axis::around(Unit::Number, needless.chain([0.0]), steps);
    let up = Axis::around(Unit::Seconds, times.chain([0.0]), 5);
    Frame {
        title: "needless evictions in a run, mean",
        has_never: choices.iter().any(|choice| choice.recovery.is_none()),
        ..Frame::new(across.padded(0.03), up, 520)
    }
}

/// The best first. One choice stands for all that would fall on it.
fn distinct<'a>(choices: &'a [Choice], plot: &Plot) -> Vec<&'a Choice<'a>> {
    let mut distinct: Vec<_> = choices.iter().collect();
    distinct.sort_by_key(|choice| !choice.is_best);
    let mut taken = BTreeSet::new();
    distinct.retain(|choice| {
        let (x, y) = plot.pixel(choice.point(plot));
        taken.insert((x / NEAR, y / NEAR))
    });
    distinct
}

/// Gives the number that there was room for.
fn draw_labels(sweep: &Sweep, drawn: &[&Choice], plot: &Plot, sheet: &Sheet) -> Drawn<usize> {
    let marks: Vec<_> = drawn
        .iter()
        .map(|choice| plot.pixel(choice.point(plot)))
        .collect();
    let mut placed = Vec::new();
    for (index, choice) in drawn.iter().enumerate().take(MOST_LABELS) {
        let mark = marks[index];
        if marks[..index].iter().any(|earlier| is_near(*earlier, mark)) {
            continue;
        }
        let text = Pen::SMALL.clip(&sweep.short_label(choice.cell), LONGEST_LABEL);
        let place = Place::around(mark, Pen::SMALL.width(&text)).find(|place| {
            place.is_within(plot)
                && place.belongs_to(mark, &marks)
                && !placed.iter().any(|other| place.touches(other))
        });
        if let Some(place) = place {
            let pen = if choice.is_best {
                Pen::SMALL.coloured(BLUE)
            } else {
                Pen::SMALL
            };
            sheet.text((place.across.start, place.middle), &text, pen)?;
            placed.push(place);
        }
    }
    Ok(placed.len())
}

fn is_near(a: Pixel, b: Pixel) -> bool {
    (a.0 - b.0).abs() + (a.1 - b.1).abs() <= NEAR
}

/// Where a label might go.
struct Place {
    across: Range<i32>,
    middle: i32,
}

impl Place {
    const HALF_HEIGHT: i32 = 12;

    /// The best first: above on the right, right, left, below on the left, below and above.
    fn around((x, y): Pixel, width: i32) -> impl Iterator<Item = Place> {
        let offsets = [
            (10, -20),
            (16, 0),
            (-16 - width, 0),
            (-10 - width, 22),
            (-width / 2, 26),
            (-width / 2, -26),
        ];
        offsets.into_iter().map(move |(right, down)| Place {
            across: x + right..x + right + width,
            middle: y + down,
        })
    }

    fn is_within(&self, plot: &Plot) -> bool {
        self.across.start >= plot.sides().start
            && self.across.end <= plot.sides().end + MARGIN
            && self.middle + Place::HALF_HEIGHT <= plot.levels().end
    }

    fn touches(&self, other: &Place) -> bool {
        self.across.start < other.across.end
            && other.across.start < self.across.end
            && (self.middle - other.middle).abs() < 2 * Place::HALF_HEIGHT
    }

    /// Whether it is clearly nearer to this mark than to any other.
    fn belongs_to(&self, mark: Pixel, marks: &[Pixel]) -> bool {
        let mut others = marks.iter().filter(|other| !is_near(**other, mark));
        others.all(|other| self.distance(*other) > self.distance(mark) + 2)
    }

    fn distance(&self, (x, y): Pixel) -> i32 {
        let aside = (x - x.clamp(self.across.start, self.across.end)).abs();
        aside + ((y - self.middle).abs() - Place::HALF_HEIGHT).max(0)
    }
}
