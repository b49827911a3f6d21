//! The embedded font, and fitting text into a space.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};
use evictsim_model::words::printable;

use super::palette::{Colour, INK, MUTED};

/// An SVG is set in whatever font its reader has, and the widest common ones need this much more room than ours.
const SLACK: f64 = 1.1;
/// More than any line holds. It bounds the work that an absurd name can cause.
const MOST_CHARACTERS: usize = 600;

static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    [
        dejavu::sans_condensed::regular(),
        dejavu::sans_condensed::bold(),
    ]
    .map(|bytes| FontRef::try_from_slice(bytes).expect("the embedded font is sound"))
});

#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// Text is placed by its anchor along the line, and by its middle across it.
#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f64,
    pub colour: Colour,
    pub anchor: Anchor,
    pub is_bold: bool,
    /// Reads from the bottom to the top.
    pub is_upright: bool,
}

impl Pen {
    pub const LABEL: Pen = Pen {
        size: 12.0,
        colour: INK,
        anchor: Anchor::Start,
        is_bold: false,
        is_upright: false,
    };
    pub const QUIET: Pen = Pen {
        colour: MUTED,
        ..Pen::LABEL
    };
    pub const SMALL: Pen = Pen {
        size: 11.0,
        ..Pen::QUIET
    };
    pub const STRONG: Pen = Pen {
        is_bold: true,
        ..Pen::LABEL
    };

    pub fn anchored(self, anchor: Anchor) -> Pen {
        Pen { anchor, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Pen {
        Pen { colour, ..self }
    }

    pub(super) fn font(self) -> &'static FontRef<'static> {
        &FONTS[usize::from(self.is_bold)]
    }

    /// In the embedded font.
    pub(super) fn advance(self, c: char) -> f64 {
        let font = self.font();
        match font.glyph_id(c) {
            // What our font lacks is mostly CJK, which a browser draws a whole em wide.
            glyph if glyph.0 == 0 => self.size,
            glyph => {
                f64::from(font.h_advance_unscaled(glyph) / font.units_per_em().unwrap_or(2048.0))
                    * self.size
            }
        }
    }

    /// The room to leave for this text.
    pub fn width(self, text: &str) -> f64 {
        printable(text)
            .chars()
            .take(MOST_CHARACTERS)
            .map(|c| self.advance(c))
            .sum::<f64>()
            * SLACK
    }

    pub fn widest<S: AsRef<str>>(self, texts: impl IntoIterator<Item = S>) -> f64 {
        texts
            .into_iter()
            .map(|text| self.width(text.as_ref()))
            .fold(0.0, f64::max)
    }

    fn fitting(self, characters: impl Iterator<Item = char>, room: f64) -> Vec<char> {
        let mut used = 0.0;
        let fits = |c: &char| {
            used += self.advance(*c) * SLACK;
            used <= room
        };
        characters.take(MOST_CHARACTERS).take_while(fits).collect()
    }

    /// Cuts the end off.
    pub fn clip(self, text: &str, room: f64) -> String {
        match self.width(text) <= room + 0.01 {
            true => text.into(),
            false => self
                .fitting(printable(text).chars(), room - self.size)
                .into_iter()
                .chain(['…'])
                .collect(),
        }
    }

    /// Cuts the start off, since IDs and paths differ at their ends.
    pub fn clip_name(self, name: &str, room: f64) -> String {
        if self.width(name) <= room + 0.01 {
            return name.into();
        }
        let kept: String = self
            .fitting(printable(name).chars().rev(), room - self.size)
            .into_iter()
            .rev()
            .collect();
        format!("…{}", kept.find('/').map_or(&*kept, |slash| &kept[slash..]))
    }

    pub fn wrap(self, text: &str, room: f64, most_lines: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ').take(MOST_CHARACTERS) {
            let is_last = lines.len() == most_lines;
            match lines.last_mut() {
                Some(line) if is_last || self.width(&format!("{line} {word}")) <= room => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.into()),
            }
        }
        lines.iter().map(|line| self.clip(line, room)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_keeps_its_end() {
        let room = Pen::LABEL.width("…ult/checkout");
        assert_eq!(
            Pen::LABEL.clip_name("Deployment/default/checkout", room),
            "…/checkout"
        );
    }

    #[test]
    fn wrapped_text_keeps_within_its_lines() {
        let lines = Pen::LABEL.wrap(&"word ".repeat(100), 120.0, 3);
        assert_eq!(lines.len(), 3);
        assert!(lines[2].ends_with('…') && Pen::LABEL.widest(&lines) <= 120.0);
    }
}
