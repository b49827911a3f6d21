//! The faults of a run, on a chart over time.

use std::ops::Range;

use evictsim_model::words::counted;
use evictsim_study::run::{MOST_MARKS, Mark};
use plotters::prelude::{Color, PathElement, Ranged, Rectangle};
use plotters::style::text_anchor::HPos;

use crate::charts::draw::palette::{GREY, INK, MUTED, PAPER};
use crate::charts::draw::{Drawn, Frame, Pen, Plot, Sheet};

const MOST_FLAGS: usize = 8;
/// Labels that would touch are set in tiers, one below the other.
const MOST_TIERS: i32 = 4;
const TIER: i32 = 32;
const LABEL_HEIGHT: i32 = 26;
const LONGEST_LABEL: i32 = 680;
/// From a line to its label.
const INSET: i32 = 8;
/// Between two labels in a tier.
const GAP: i32 = 20;

struct Flag {
    x: i32,
    /// The ends of its label.
    span: Range<i32>,
    tier: i32,
    label: String,
    undo: bool,
}

/// A few faults have a line and a label each. Many have only a tick.
pub struct Flags<'a> {
    flags: Vec<Flag>,
    marks: &'a [Mark],
    top: i32,
}

impl<'a> Flags<'a> {
    /// Makes room for them above the frame.
    pub fn above(frame: &mut Frame, sheet: &Sheet, marks: &'a [Mark]) -> Flags<'a> {
        let flags = lay_out(marks, frame, sheet).unwrap_or_default();
        frame.headroom += TIER * flags.iter().map(|flag| flag.tier + 1).max().unwrap_or(0);
        Flags {
            flags,
            marks,
            top: sheet.y + 8,
        }
    }

    pub fn draw(&self, plot: &Plot, sheet: &mut Sheet) -> Drawn {
        if self.marks.len() >= MOST_MARKS {
            sheet.note(&format!(
                "The faults are not marked: there are {MOST_MARKS} or more."
            ))
        } else if self.flags.is_empty() && !self.marks.is_empty() {
            self.draw_ticks(plot, sheet)
        } else {
            self.draw_flags(plot, sheet)
        }
    }

    /// The labels come last, so that no line runs through one.
    fn draw_flags(&self, plot: &Plot, sheet: &Sheet) -> Drawn {
        for flag in &self.flags {
            let ends = [
                (flag.x, self.top + TIER * flag.tier),
                (flag.x, plot.levels().end),
            ];
            let colour = if flag.undo { MUTED } else { INK };
            sheet.area.draw(&PathElement::new(ends, colour))?;
        }
        for flag in &self.flags {
            let top = self.top + TIER * flag.tier;
            let ground = [(flag.span.start, top), (flag.span.end, top + LABEL_HEIGHT)];
            sheet.area.draw(&Rectangle::new(ground, PAPER.filled()))?;
            let pen = Pen::SMALL.coloured(if flag.undo { MUTED } else { INK });
            let y = top + LABEL_HEIGHT / 2;
            if flag.span.start > flag.x {
                sheet.text((flag.span.start, y), &flag.label, pen)?;
            } else {
                sheet.text((flag.span.end, y), &flag.label, pen.anchored(HPos::Right))?;
            }
        }
        Ok(())
    }

    fn draw_ticks(&self, plot: &Plot, sheet: &mut Sheet) -> Drawn {
        for mark in self.marks {
            let (x, _) = plot.pixel((mark.t, 0.0));
            let ends = [(x, self.top - 6), (x, self.top + 4)];
            let colour = if mark.undo { GREY } else { INK };
            sheet
                .area
                .draw(&PathElement::new(ends, colour.stroke_width(2)))?;
        }
        sheet.note(&format!(
            "The ticks along the top are the {} faults and timeline steps.",
            self.marks.len()
        ))
    }
}

/// `None` if there are too many to label.
fn lay_out(marks: &[Mark], frame: &Frame, sheet: &Sheet) -> Option<Vec<Flag>> {
    let moments: Vec<_> = marks
        .chunk_by(|first, second| first.t == second.t)
        .collect();
    if moments.len() > MOST_FLAGS || marks.len() >= MOST_MARKS {
        return None;
    }
    let sides = frame.sides(sheet);
    let mut flags: Vec<Flag> = Vec::new();
    for together in moments {
        let x = frame
            .across
            .map(&together[0].t, (sides.start, sides.end - 1));
        let before = x - sides.start - INSET;
        let after = sides.end - x - INSET;
        let label = label(together, before.max(after).min(LONGEST_LABEL));
        let width = Pen::SMALL.width(&label);
        let start = if width <= after {
            x + INSET
        } else {
            x - INSET - width
        };
        let span = start..start + width;
        let tier = (0..MOST_TIERS).find(|tier| {
            let mut beside = flags.iter().filter(|other| other.tier == *tier);
            beside
                .all(|other| other.span.end + GAP < span.start || span.end + GAP < other.span.start)
        })?;
        flags.push(Flag {
            x,
            span,
            tier,
            label,
            undo: together[0].undo,
        });
    }
    Some(flags)
}

/// Of the steps of one moment.
fn label(together: &[Mark], room: i32) -> String {
    let more = match together.len() - 1 {
        0 => String::new(),
        others => format!(", and {}", counted(others, "other step")),
    };
    Pen::SMALL.clip(&together[0].label, room - Pen::SMALL.width(&more)) + &more
}
