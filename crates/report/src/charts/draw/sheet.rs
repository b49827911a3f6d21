//! A chart in the making, filled from the top down.
//!
//! plotters wants a picture's size before anything is drawn, and cannot describe it to a screen
//! reader. So it draws on an overlong sheet, inside an outer `<svg>` that has the description and
//! shows only the part that was used.

use plotters::prelude::{IntoDrawingArea, SVGBackend};

use super::{Area, Chart, Drawn, PIXELS_PER_CSS_PIXEL, Pen, Pixel};
use crate::html::escaped;

pub const MARGIN: i32 = 32;
/// Each chart limits its rows, and the tallest is less than half of this.
const OVERLONG: u32 = 5000;
const FONTS: &str = "Helvetica,Arial,'Liberation Sans','DejaVu Sans Condensed',sans-serif";
const LONGEST_DESCRIPTION: usize = 400;
/// About the room that a label of a horizontal axis needs to itself.
const STEP: i32 = 180;

pub struct Heading {
    /// In CSS pixels.
    width: f64,
    title: String,
    subtitle: String,
}

impl Heading {
    pub fn new(width: f64, title: &str, subtitle: &str) -> Heading {
        Heading {
            width,
            title: title.into(),
            subtitle: subtitle.into(),
        }
    }

    /// A chart with nothing to show but what its subtitle says.
    pub fn alone(self, name: &str) -> Chart {
        Chart {
            has_plot: false,
            ..self.draw(name, |_| Ok(()))
        }
    }

    pub fn draw(self, name: &str, body: impl FnOnce(&mut Sheet) -> Drawn) -> Chart {
        let mut drawing = String::new();
        let height = self
            .draw_into(&mut drawing, body)
            .expect("drawing into a string cannot fail");
        let description = format!("{}. {}", self.title, self.subtitle);
        let description: String = description.chars().take(LONGEST_DESCRIPTION).collect();
        // A ground of its own keeps the chart legible on a dark page.
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{height}\" \
             viewBox=\"0 0 {} {}\" font-family=\"{FONTS}\" stroke-linejoin=\"round\" \
             role=\"img\" aria-label=\"{}\">\n\
             <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{drawing}</svg>\n",
            self.width,
            self.width as i32 * PIXELS_PER_CSS_PIXEL,
            height * PIXELS_PER_CSS_PIXEL,
            escaped(&description),
        );
        Chart {
            name: name.into(),
            svg,
            has_plot: true,
        }
    }

    /// Gives the height that was used, in CSS pixels.
    fn draw_into(&self, svg: &mut String, body: impl FnOnce(&mut Sheet) -> Drawn) -> Drawn<i32> {
        let width = self.width as i32 * PIXELS_PER_CSS_PIXEL;
        let mut sheet = Sheet {
            area: SVGBackend::with_string(svg, (width as u32, OVERLONG)).into_drawing_area(),
            width,
            y: MARGIN - 4,
        };
        sheet.paragraph(&self.title, Pen::STRONG.sized(32), 2)?;
        sheet.paragraph(&self.subtitle, Pen::QUIET.sized(26), 4)?;
        sheet.y += 12;
        body(&mut sheet)?;
        sheet.area.present()?;
        Ok((sheet.y + MARGIN - 12) / PIXELS_PER_CSS_PIXEL)
    }
}

pub struct Sheet<'a> {
    /// The whole of it, for what lies outside a plot.
    pub area: Area<'a>,
    pub width: i32,
    /// Where the free space begins.
    pub y: i32,
}

impl<'a> Sheet<'a> {
    pub fn right(&self) -> i32 {
        self.width - MARGIN
    }

    /// As many steps as a horizontal axis has room for.
    pub fn steps(&self) -> usize {
        (self.width / STEP).max(5) as usize
    }

    /// The next part of the free space, from edge to edge.
    pub(super) fn take(&mut self, height: i32) -> Area<'a> {
        let part = self.area.clone().shrink((0, self.y), (self.width, height));
        self.y += height;
        part
    }

    pub fn text(&self, at: Pixel, text: &str, pen: Pen) -> Drawn {
        self.area.draw(&pen.text(text, at))
    }

    fn paragraph(&mut self, text: &str, pen: Pen, most_lines: usize) -> Drawn {
        let height = pen.size * 7 / 5;
        for line in pen.wrap(text, self.right() - MARGIN, most_lines) {
            self.text((MARGIN, self.y + height / 2), &line, pen)?;
            self.y += height;
        }
        Ok(())
    }

    /// Small print, such as what was left out.
    pub fn note(&mut self, text: &str) -> Drawn {
        self.paragraph(text, Pen::SMALL, 5)
    }
}
