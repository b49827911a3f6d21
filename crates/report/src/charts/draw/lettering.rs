//! Styles of text, and fitting text into a space. plotters shortens nothing, breaks lines in the
//! middle of words, and for SVG guesses a width from the number of bytes.

use evictsim_model::words::printable;
use plotters::prelude::{FontStyle, IntoFont, RGBColor, Text, TextStyle};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::Pixel;
use super::palette::{INK, MUTED, NEVER_INK};

/// An SVG is set in its reader's font, and the widest common ones need this much more room.
const SLACK: f32 = 1.1;
/// More than any line holds. It bounds the work that an absurd name can cause.
const MOST_CHARACTERS: usize = 600;
/// plotters takes the size of a font to be this many ems.
const PLOTTERS_EMS: f64 = 1.24;

pub(super) fn font(is_bold: bool) -> &'static [u8] {
    if is_bold {
        dejavu::sans_condensed::bold()
    } else {
        dejavu::sans_condensed::regular()
    }
}

/// Text is placed by its anchor along the line, and by its middle across it.
#[derive(Clone, Copy)]
pub struct Pen {
    pub size: i32,
    colour: RGBColor,
    anchor: HPos,
    is_bold: bool,
}

impl Pen {
    pub const LABEL: Pen = Pen {
        size: 24,
        colour: INK,
        anchor: HPos::Left,
        is_bold: false,
    };
    pub const QUIET: Pen = Pen::LABEL.coloured(MUTED);
    pub const SMALL: Pen = Pen::QUIET.sized(22);
    pub const STRONG: Pen = Pen {
        is_bold: true,
        ..Pen::LABEL
    };
    pub const NEVER: Pen = Pen::STRONG.coloured(NEVER_INK);

    pub const fn sized(self, size: i32) -> Pen {
        Pen { size, ..self }
    }

    pub const fn coloured(self, colour: RGBColor) -> Pen {
        Pen { colour, ..self }
    }

    pub const fn anchored(self, anchor: HPos) -> Pen {
        Pen { anchor, ..self }
    }

    pub const fn centred(self) -> Pen {
        self.anchored(HPos::Center)
    }

    /// The sheet names the fonts once, and all text inherits them.
    pub fn style(self) -> TextStyle<'static> {
        let weight = if self.is_bold {
            FontStyle::Bold
        } else {
            FontStyle::Normal
        };
        ("inherit", f64::from(self.size) * PLOTTERS_EMS, weight)
            .into_font()
            .color(&self.colour)
            .pos(Pos::new(self.anchor, VPos::Center))
    }

    pub(super) fn text(self, text: &str, (x, y): Pixel) -> Text<'static, Pixel, String> {
        // plotters centres text on its lower case, and figures look level a little lower.
        Text::new(printable(text), (x, y + 2), self.style())
    }

    /// The room that the text needs up to each of its characters.
    fn reaches(self, text: impl Iterator<Item = char>) -> impl Iterator<Item = i32> {
        let font = FontRef::new(font(self.is_bold)).expect("the embedded font is sound");
        let em = self.size as f32;
        let glyphs = font.charmap();
        let metrics = font.glyph_metrics(Size::new(em), LocationRef::default());
        text.take(MOST_CHARACTERS).scan(0.0, move |reach, c| {
            let advance = glyphs.map(c).and_then(|glyph| metrics.advance_width(glyph));
            // What our font lacks is mostly CJK, which a browser draws a whole em wide.
            *reach += advance.unwrap_or(em) * SLACK;
            Some(reach.ceil() as i32)
        })
    }

    /// The room to leave for this text.
    pub fn width(self, text: &str) -> i32 {
        self.reaches(printable(text).chars()).last().unwrap_or(0)
    }

    pub fn widest<S: AsRef<str>>(self, texts: impl IntoIterator<Item = S>) -> i32 {
        let widths = texts.into_iter().map(|text| self.width(text.as_ref()));
        widths.max().unwrap_or(0)
    }

    /// How many of the characters fit beside an ellipsis.
    fn fitting(self, text: impl Iterator<Item = char>, room: i32) -> usize {
        let reaches = self.reaches(text);
        reaches.filter(|reach| reach + self.size <= room).count()
    }

    /// Makes the text printable, and cuts its end off if need be.
    pub fn clip(self, text: &str, room: i32) -> String {
        let text = printable(text);
        if self.width(&text) <= room {
            return text;
        }
        let kept = self.fitting(text.chars(), room);
        text.chars().take(kept).chain(['…']).collect()
    }

    /// The same, but cuts the start off, since IDs and paths differ at their ends.
    pub fn clip_name(self, name: &str, room: i32) -> String {
        let name = printable(name);
        if self.width(&name) <= room {
            return name;
        }
        let cut = name.chars().count() - self.fitting(name.chars().rev(), room);
        let kept: String = name.chars().skip(cut).collect();
        format!("…{}", &kept[kept.find('/').unwrap_or(0)..])
    }

    pub fn wrap(self, text: &str, room: i32, most_lines: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_terminator(' ').take(MOST_CHARACTERS) {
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
        let lines = Pen::LABEL.wrap(&"word ".repeat(100), 240, 3);
        assert_eq!(lines.len(), 3);
        assert!(lines[2].ends_with('…') && Pen::LABEL.widest(&lines) <= 240);
    }
}
