//! A chart in the making. It is filled from the top down, and is as tall as what was put on it.

use evictsim_model::words::printable;

use super::palette::{Colour, PAPER};
use super::{Chart, Pen, Point, Shape};

pub const MARGIN: f64 = 16.0;

/// How an entry of a legend is shown.
#[derive(Clone, Copy)]
pub enum Key {
    Patch(Colour),
    Line(Colour),
    Dashes(Colour),
    Dot(Colour),
    Cross(Colour),
}

pub struct Sheet {
    pub width: f64,
    /// Where the free space begins.
    pub y: f64,
    description: String,
    shapes: Vec<Shape>,
}

impl Sheet {
    pub fn new(width: f64, title: &str, subtitle: &str) -> Sheet {
        let description = format!("{title}. {subtitle}").chars().take(400).collect();
        let mut sheet = Sheet {
            width,
            y: MARGIN - 2.0,
            description,
            shapes: Vec::new(),
        };
        sheet.paragraph(
            title,
            Pen {
                size: 16.0,
                ..Pen::STRONG
            },
            2,
        );
        sheet.paragraph(
            subtitle,
            Pen {
                size: 13.0,
                ..Pen::QUIET
            },
            4,
        );
        sheet.y += 6.0;
        sheet
    }

    pub fn right(&self) -> f64 {
        self.width - MARGIN
    }

    /// As many steps as a horizontal axis has room for.
    pub fn steps(&self) -> f64 {
        (self.width / 90.0).max(5.0)
    }

    pub fn paragraph(&mut self, text: &str, pen: Pen, most_lines: usize) {
        let height = (pen.size * 1.4).round();
        for line in pen
            .wrap(text, self.right() - MARGIN, most_lines)
            .iter()
            .filter(|line| !line.is_empty())
        {
            self.text((MARGIN, self.y + height / 2.0), line, pen);
            self.y += height;
        }
    }

    /// Small print, such as what was left out.
    pub fn note(&mut self, text: &str) {
        self.paragraph(text, Pen::SMALL, 5);
    }

    pub fn legend<S: AsRef<str>>(&mut self, entries: impl IntoIterator<Item = (Key, S)>) {
        let mut x = MARGIN;
        for (key, label) in entries {
            let label = Pen::LABEL.clip_name(label.as_ref(), self.right() - MARGIN - 22.0);
            let inset = if matches!(key, Key::Line(_) | Key::Dashes(_)) {
                22.0
            } else {
                17.0
            };
            let length = inset + Pen::LABEL.width(&label);
            if x > MARGIN && x + length > self.right() {
                (x, self.y) = (MARGIN, self.y + 19.0);
            }
            let y = self.y + 10.0;
            match key {
                Key::Patch(colour) => self.rectangle((x, y - 6.5), (x + 12.0, y + 5.5), colour),
                Key::Line(colour) => self.line([(x, y), (x + 16.0, y)], 2.5, colour),
                Key::Dashes(colour) => self.dashes((x, y), (x + 16.0, y), colour),
                Key::Dot(colour) => self.dot((x + 6.0, y), 4.0, colour),
                Key::Cross(colour) => self.cross((x + 6.0, y), colour),
            }
            self.text((x + inset, y), &label, Pen::LABEL);
            x += length + 12.0;
        }
        self.y += if x > MARGIN { 25.0 } else { 0.0 };
    }

    pub fn text(&mut self, at: Point, text: &str, pen: Pen) {
        // Text is centred on its lower case, and figures and capitals look level a little lower.
        let at = if pen.is_upright {
            (at.0 + 1.0, at.1)
        } else {
            (at.0, at.1 + 1.0)
        };
        if !text.is_empty() {
            self.shapes.push(Shape::Text {
                at,
                text: printable(text),
                pen,
            });
        }
    }

    pub fn rectangle(&mut self, a: Point, b: Point, colour: Colour) {
        let (from, to) = ((a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1)));
        if to.0 - from.0 >= 0.25 && to.1 - from.1 >= 0.25 {
            self.shapes.push(Shape::Rectangle { from, to, colour });
        }
    }

    /// Fills from a line down to `floor`.
    pub fn area(&mut self, line: &[Point], floor: f64, colour: Colour) {
        if let [first, .., last] = line {
            let outline = line
                .iter()
                .copied()
                .chain([(last.0, floor), (first.0, floor)])
                .collect();
            self.shapes.push(Shape::Area { outline, colour });
        }
    }

    pub fn line(&mut self, points: impl Into<Vec<Point>>, width: f64, colour: Colour) {
        let points = points.into();
        if points.len() > 1 {
            self.shapes.push(Shape::Line {
                points,
                width,
                colour,
            });
        }
    }

    pub fn dashes(&mut self, from: Point, to: Point, colour: Colour) {
        let (run, rise) = (to.0 - from.0, to.1 - from.1);
        let dashes = ((run.abs() + rise.abs()) / 10.0).ceil().clamp(1.0, 200.0);
        let at = |dash: f64| {
            (
                from.0 + run * dash / (dashes - 0.4),
                from.1 + rise * dash / (dashes - 0.4),
            )
        };
        (0..dashes as u32)
            .map(f64::from)
            .for_each(|dash| self.line([at(dash), at(dash + 0.6)], 1.0, colour));
    }

    pub fn dot(&mut self, at: Point, radius: f64, colour: Colour) {
        self.shapes.push(Shape::Dot { at, radius, colour });
    }

    pub fn cross(&mut self, (x, y): Point, colour: Colour) {
        self.line([(x - 4.0, y - 4.0), (x + 4.0, y + 4.0)], 2.0, colour);
        self.line([(x - 4.0, y + 4.0), (x + 4.0, y - 4.0)], 2.0, colour);
    }

    /// Points right, from the end of a bar that goes on past the axis.
    pub fn arrowhead(&mut self, (x, y): Point, height: f64, colour: Colour) {
        let outline = vec![(x, y - height / 2.0), (x + 6.0, y), (x, y + height / 2.0)];
        self.shapes.push(Shape::Area { outline, colour });
    }

    pub fn finish(mut self, name: &str) -> Chart {
        let height = (self.y + MARGIN - 6.0).ceil();
        // A ground of its own keeps the chart legible on a dark page.
        self.shapes.insert(
            0,
            Shape::Rectangle {
                from: (0.0, 0.0),
                to: (self.width, height),
                colour: PAPER,
            },
        );
        Chart {
            name: name.into(),
            description: self.description,
            width: self.width,
            height,
            shapes: self.shapes,
        }
    }
}
