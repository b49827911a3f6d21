//! A legend above the plot. One of plotters' is a single column that lies over its chart's data,
//! so ours is a row of them, each on an empty chart of its own.

use plotters::element::DashedPathElement;
use plotters::prelude::*;

use super::{Area, Drawn, MARGIN, Pen, Pixel, Sheet};

/// How far apart plotters sets the lines of a legend that is lettered with [`Pen::LABEL`].
const PITCH: i32 = 37;
const GAP: i32 = 24;
const LINE_LENGTH: i32 = 32;
const MARK_WIDTH: i32 = 24;

/// How an entry is shown.
#[derive(Clone, Copy)]
pub enum Key {
    Patch(RGBColor),
    Line(RGBColor),
    Dashes(RGBColor),
    Dot(RGBColor),
    Ring(RGBColor),
    Cross(RGBColor),
}

impl Key {
    fn element<'a>(self, (left, y): Pixel) -> DynElement<'static, SVGBackend<'a>, Pixel> {
        const HALF: i32 = MARK_WIDTH / 2;
        // Level with the capitals of its label.
        let y = y - 2;
        let middle = (left + HALF, y);
        let square = [(left, y - HALF), (left + MARK_WIDTH, y + HALF)];
        let line = [(left, y), (left + LINE_LENGTH, y)];
        match self {
            Key::Patch(colour) => Rectangle::new(square, colour.filled()).into_dyn(),
            Key::Line(colour) => PathElement::new(line, colour.stroke_width(5)).into_dyn(),
            Key::Dashes(colour) => {
                DashedPathElement::new(line, 12, 8, colour.stroke_width(2)).into_dyn()
            }
            Key::Dot(colour) => Circle::new(middle, 8, colour.filled()).into_dyn(),
            Key::Ring(colour) => Circle::new(middle, 8, colour.stroke_width(4)).into_dyn(),
            Key::Cross(colour) => Cross::new(middle, 9, colour.stroke_width(4)).into_dyn(),
        }
    }
}

struct Entry {
    key: Key,
    label: String,
}

impl Sheet<'_> {
    pub fn legend<S: AsRef<str>>(&mut self, entries: impl IntoIterator<Item = (Key, S)>) -> Drawn {
        let room = self.right() - MARGIN;
        let entries: Vec<_> = entries
            .into_iter()
            .map(|(key, label)| Entry {
                key,
                label: Pen::LABEL.clip_name(label.as_ref(), room - LINE_LENGTH - GAP),
            })
            .collect();
        if entries.is_empty() {
            return Ok(());
        }
        let rows = (1..entries.len())
            .find(|rows| entries.chunks(*rows).map(width).sum::<i32>() - GAP <= room)
            .unwrap_or(entries.len());
        let strip = self.take(PITCH * rows as i32 + 12);
        let mut left = MARGIN;
        for column in entries.chunks(rows) {
            draw_column(column, &strip.margin(10, 0, left, 0))?;
            left += width(column);
        }
        Ok(())
    }
}

/// From the start of a column to its labels.
fn inset(column: &[Entry]) -> i32 {
    let has_line = column
        .iter()
        .any(|entry| matches!(entry.key, Key::Line(_) | Key::Dashes(_)));
    10 + if has_line { LINE_LENGTH } else { MARK_WIDTH }
}

fn width(column: &[Entry]) -> i32 {
    inset(column) + Pen::LABEL.widest(column.iter().map(|entry| &entry.label)) + GAP
}

fn draw_column(column: &[Entry], area: &Area) -> Drawn {
    let mut chart = ChartBuilder::on(area).build_cartesian_2d(0..1, 0..1)?;
    for entry in column {
        let key = entry.key;
        chart
            .draw_series(None::<EmptyElement<Pixel, SVGBackend>>)?
            .label(&entry.label)
            .legend(move |at| key.element(at));
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::Coordinate(0, 0))
        .margin(0)
        .legend_area_size(inset(column))
        // A legend places its labels by their top left corners, which is plotters' default.
        .label_font(Pen::LABEL.style().pos(Default::default()))
        .draw()
}
