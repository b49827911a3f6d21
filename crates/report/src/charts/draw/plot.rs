//! The two frames that data is drawn in: two axes, or named rows along one.

use super::palette::{Colour, GREY, GRID, NEVER, NEVER_INK, ink_on, tint};
use super::{Anchor, Axis, MARGIN, Pen, Point, Sheet};

/// The height of the strip above the axis that stands for "never", with its gap.
const NEVER_STRIP: f64 = 36.0;

pub struct Plot {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
    pub across: Axis,
    pub up: Axis,
    has_never: bool,
}

impl Plot {
    /// Takes the next `height` of the sheet. `title` names the vertical axis.
    pub fn new(
        sheet: &mut Sheet,
        across: Axis,
        up: Axis,
        title: &str,
        height: f64,
        has_never: bool,
    ) -> Plot {
        sheet.paragraph(title, Pen::SMALL, 2);
        let labels = up
            .ticks
            .iter()
            .map(|(_, label)| label.as_str())
            .chain(has_never.then_some("never "));
        let left =
            (MARGIN + 8.0 + Pen::QUIET.widest(labels).clamp(24.0, sheet.width / 3.0)).round();
        let top = sheet.y + 10.0 + if has_never { NEVER_STRIP } else { 0.0 };
        sheet.y = top + height;
        Plot {
            left,
            right: sheet.right() - 4.0,
            top,
            bottom: sheet.y,
            across,
            up,
            has_never,
        }
    }

    pub fn x(&self, value: f64) -> f64 {
        self.left + self.across.share(value) * (self.right - self.left)
    }

    pub fn y(&self, value: f64) -> f64 {
        self.bottom - self.up.share(value) * (self.bottom - self.top)
    }

    /// `None` is "never", which has a strip of its own and no place on the axis.
    pub fn y_or_never(&self, value: Option<f64>) -> f64 {
        value.map_or(self.top - NEVER_STRIP + 11.0, |value| self.y(value))
    }

    pub fn at(&self, x: f64, y: f64) -> Point {
        (self.x(x), self.y(y))
    }

    /// The grid and both axes' labels. `title` names the horizontal axis.
    pub fn frame(&self, sheet: &mut Sheet, title: &str) {
        for (value, label) in &self.up.ticks {
            let y = self.y(*value);
            sheet.line([(self.left, y), (self.right, y)], 1.0, GRID);
            sheet.text(
                (self.left - 8.0, y),
                label,
                Pen::QUIET.anchored(Anchor::End),
            );
        }
        if self.has_never {
            let y = self.y_or_never(None);
            sheet.rectangle((self.left, y - 11.0), (self.right, y + 11.0), NEVER);
            sheet.text(
                (self.left - 8.0, y),
                "never",
                Pen::STRONG.anchored(Anchor::End).coloured(NEVER_INK),
            );
        }
        label_across(sheet, &self.across, (self.left, self.right), title);
    }

    /// Areas hide the grid, so it is drawn again over them.
    pub fn grid_over_areas(&self, sheet: &mut Sheet) {
        for (value, _) in &self.up.ticks {
            sheet.line(
                [(self.left, self.y(*value)), (self.right, self.y(*value))],
                0.5,
                tint(GREY, 0.7),
            );
        }
    }
}

/// Draws a horizontal axis where the sheet's free space begins. Labels that would collide are left out.
fn label_across(sheet: &mut Sheet, axis: &Axis, (left, right): (f64, f64), title: &str) {
    let (y, pen) = (sheet.y, Pen::QUIET.anchored(Anchor::Middle));
    let room = ((right - left) / axis.ticks.len().max(1) as f64 - 8.0).max(80.0);
    sheet.line([(left, y), (right, y)], 1.0, GREY);
    let mut taken = f64::MIN;
    for (value, label) in &axis.ticks {
        let (x, label) = (
            left + axis.share(*value) * (right - left),
            pen.clip(label, room),
        );
        let half = pen.width(&label) / 2.0;
        let middle = x.min(sheet.width - half - 2.0).max(half + 2.0);
        if middle - half >= taken + 4.0 {
            sheet.line([(x, y), (x, y + 4.0)], 1.0, GREY);
            sheet.text((middle, y + 14.0), &label, pen);
            taken = middle + half;
        }
    }
    sheet.y += 26.0;
    if !title.is_empty() {
        let (pen, middle) = (Pen::SMALL.anchored(Anchor::Middle), left.midpoint(right));
        sheet.text(
            (middle, sheet.y + 6.0),
            &pen.clip_name(title, 2.0 * (sheet.width - 4.0 - middle)),
            pen,
        );
        sheet.y += 20.0;
    }
}

pub struct Rows {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub pitch: f64,
    pub across: Axis,
}

impl Rows {
    /// A row for each name, `pitch` apart, with `gutter` kept free on the right. `title` names the axis.
    pub fn new<S: AsRef<str>>(
        sheet: &mut Sheet,
        names: &[S],
        pitch: f64,
        gutter: f64,
        across: Axis,
        title: &str,
    ) -> Rows {
        let pen = Pen::LABEL.anchored(Anchor::End);
        let names: Vec<_> = names
            .iter()
            .map(|name| pen.clip_name(name.as_ref(), sheet.width * 0.31))
            .collect();
        let left = (MARGIN + 8.0 + pen.widest(&names)).round();
        let rows = Rows {
            left,
            right: sheet.right() - gutter,
            top: sheet.y + 2.0,
            pitch,
            across,
        };
        sheet.y = rows.top + pitch * names.len() as f64 + 4.0;
        for (value, _) in &rows.across.ticks {
            sheet.line(
                [(rows.x(*value), rows.top), (rows.x(*value), sheet.y)],
                1.0,
                GRID,
            );
        }
        names
            .iter()
            .enumerate()
            .for_each(|(row, name)| sheet.text((left - 8.0, rows.y(row)), name, pen));
        label_across(sheet, &rows.across, (left, rows.right), title);
        rows
    }

    pub fn x(&self, value: f64) -> f64 {
        self.left + self.across.share(value) * (self.right - self.left)
    }

    /// The middle of the row.
    pub fn y(&self, row: usize) -> f64 {
        self.top + self.pitch * (row as f64 + 0.5)
    }

    /// Half the height of a bar.
    pub fn reach(&self) -> f64 {
        (self.pitch * 0.36).clamp(1.5, 10.0)
    }

    /// A bar between two values, and its label if there is room for that.
    pub fn bar(
        &self,
        sheet: &mut Sheet,
        row: usize,
        (from, to): (f64, f64),
        colour: Colour,
        label: &str,
    ) {
        let (from, to, y) = (self.x(from), self.x(to), self.y(row));
        sheet.rectangle((from, y - self.reach()), (to, y + self.reach()), colour);
        let pen = Pen::SMALL.anchored(Anchor::Middle).coloured(ink_on(colour));
        if pen.width(label) + 4.0 < to - from {
            sheet.text((from.midpoint(to), y), label, pen);
        }
    }

    /// A bar with no end, which runs off the axis.
    pub fn endless_bar(&self, sheet: &mut Sheet, row: usize, label: &str) {
        let (y, pen) = (self.y(row), Pen::SMALL.coloured(NEVER_INK));
        sheet.rectangle(
            (self.left, y - self.reach()),
            (self.right, y + self.reach()),
            NEVER,
        );
        sheet.arrowhead((self.right, y), 2.0 * self.reach(), NEVER_INK);
        sheet.text(
            (self.left + 6.0, y),
            &pen.clip(label, self.right - self.left - 8.0),
            pen,
        );
        sheet.text(
            (self.right + 10.0, y),
            "never",
            Pen {
                is_bold: true,
                ..pen
            },
        );
    }
}
