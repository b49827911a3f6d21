//! The faults of a run, on a chart over time.

use evictsim_model::words::counted;
use evictsim_study::run::{MOST_MARKS, Mark, Series};

use crate::charts::draw::palette::{GREY, INK, MUTED, PAPER};
use crate::charts::draw::{Anchor, Pen, Plot, Sheet};

const MOST_FLAGS: usize = 8;
const MOST_TIERS: usize = 4;
const TIER: f64 = 16.0;

struct Flag {
    x: f64,
    /// The ends of its label.
    span: (f64, f64),
    tier: usize,
    label: String,
    undo: bool,
}

/// A few faults have a line and a label each. Many have only a tick.
pub struct Flags<'a> {
    flags: Vec<Flag>,
    marks: &'a [Mark],
    top: f64,
}

impl<'a> Flags<'a> {
    /// Moves the plot down to make room.
    pub fn above(plot: &mut Plot, sheet: &mut Sheet, series: &'a Series) -> Flags<'a> {
        let flags = lay_out(&series.marks, plot).unwrap_or_default();
        let (top, tiers) = (
            plot.top - 6.0,
            flags.iter().map(|flag| flag.tier + 1).max().unwrap_or(0),
        );
        for edge in [&mut plot.top, &mut plot.bottom, &mut sheet.y] {
            *edge += TIER * tiers as f64;
        }
        Flags {
            flags,
            marks: &series.marks,
            top,
        }
    }

    pub fn draw(&self, plot: &Plot, sheet: &mut Sheet) {
        let top_of = |flag: &Flag| self.top + TIER * flag.tier as f64;
        for flag in &self.flags {
            sheet.line(
                [(flag.x, top_of(flag)), (flag.x, plot.bottom)],
                0.5,
                if flag.undo { MUTED } else { INK },
            );
        }
        for flag in &self.flags {
            let (y, pen) = (
                top_of(flag),
                Pen::SMALL.coloured(if flag.undo { MUTED } else { INK }),
            );
            sheet.rectangle((flag.span.0, y), (flag.span.1, y + 13.0), PAPER);
            match flag.span.0 > flag.x {
                true => sheet.text((flag.span.0, y + 6.0), &flag.label, pen),
                false => sheet.text(
                    (flag.span.1, y + 6.0),
                    &flag.label,
                    pen.anchored(Anchor::End),
                ),
            }
        }
        if self.marks.len() >= MOST_MARKS {
            sheet.note(&format!(
                "The faults are not marked: there are {MOST_MARKS} or more."
            ));
        } else if self.flags.is_empty() && !self.marks.is_empty() {
            for mark in self.marks {
                let x = plot.x(mark.t);
                sheet.line(
                    [(x, self.top - 3.0), (x, self.top + 2.0)],
                    1.0,
                    if mark.undo { GREY } else { INK },
                );
            }
            sheet.note(&format!(
                "The ticks along the top are the {} faults and timeline steps.",
                self.marks.len()
            ));
        }
    }
}

/// `None` if there are too many to label.
fn lay_out(marks: &[Mark], plot: &Plot) -> Option<Vec<Flag>> {
    let moments: Vec<_> = marks
        .chunk_by(|first, second| first.t == second.t)
        .collect();
    if moments.len() > MOST_FLAGS || marks.len() >= MOST_MARKS {
        return None;
    }
    let mut flags: Vec<Flag> = Vec::new();
    for together in moments {
        let (first, x) = (&together[0], plot.x(together[0].t));
        let more = if together.len() > 1 {
            format!(", and {}", counted(together.len() - 1, "other step"))
        } else {
            String::new()
        };
        let (before, after) = (x - plot.left - 4.0, plot.right - x - 4.0);
        let label = Pen::SMALL.clip(
            &first.label,
            before.max(after).min(340.0) - Pen::SMALL.width(&more),
        ) + &more;
        let width = Pen::SMALL.width(&label);
        let span = if width <= after + 1.0 {
            (x + 4.0, x + 4.0 + width)
        } else {
            (x - 4.0 - width, x - 4.0)
        };
        let is_clear = |other: &Flag| other.span.1 + 10.0 < span.0 || span.1 + 10.0 < other.span.0;
        let tier = (0..MOST_TIERS).find(|tier| {
            flags
                .iter()
                .filter(|other| other.tier == *tier)
                .all(is_clear)
        })?;
        flags.push(Flag {
            x,
            span,
            tier,
            label,
            undo: first.undo,
        });
    }
    Some(flags)
}
