//! A chart as SVG.

use plotters::prelude::{Color, DrawingBackend, FontStyle, FontTransform, IntoFont, SVGBackend};
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Anchor, Chart, FINENESS, Shape, fine, fine_path, fine_point};
use crate::html::escaped;

const FONTS: &str = "Helvetica,Arial,'Liberation Sans','DejaVu Sans Condensed',sans-serif";
/// plotters divides a font's size by this.
const SIZE_FACTOR: f64 = 1.24;
/// What plotters says on every element, and SVG's defaults or the root say already. Quotes in text are escaped, so no
/// name can match.
const REDUNDANT: [&str; 4] = [
    r#" opacity="1""#,
    r#" stroke="none""#,
    r#" font-family="sans-serif""#,
    r#" text-anchor="start""#,
];

impl Chart {
    pub fn svg(&self) -> String {
        let (width, height, mut drawn) = (fine(self.width), fine(self.height), String::new());
        {
            let mut backend = SVGBackend::with_string(&mut drawn, (width as u32, height as u32));
            self.shapes
                .iter()
                .for_each(|shape| draw(shape, &mut backend));
        }
        let body = drawn.split_once('\n').map_or("", |(_root, body)| body);
        let body = REDUNDANT.iter().fold(body.to_string(), |body, redundant| {
            body.replace(redundant, "")
        });
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"{FONTS}\" stroke-linejoin=\"round\" role=\"img\" aria-label=\"{}\">\n{}",
            self.width,
            self.height,
            escaped(&self.description),
            body.replace("\">\n", "\">").replace("\n</text>", "</text>"),
        )
    }
}

fn draw(shape: &Shape, backend: &mut SVGBackend) {
    // Writing to a string cannot fail.
    let _ = match shape {
        Shape::Rectangle { from, to, colour } => {
            backend.draw_rect(fine_point(*from), fine_point(*to), colour, true)
        }
        Shape::Area { outline, colour } => backend.fill_polygon(fine_path(outline), colour),
        Shape::Line {
            points,
            width,
            colour,
        } => backend.draw_path(fine_path(points), &colour.stroke_width(fine(*width) as u32)),
        Shape::Dot { at, radius, colour } => {
            backend.draw_circle(fine_point(*at), fine(*radius) as u32, colour, true)
        }
        Shape::Text { at, text, pen } => {
            let along = match pen.anchor {
                Anchor::Start => HPos::Left,
                Anchor::Middle => HPos::Center,
                Anchor::End => HPos::Right,
            };
            let font = ("sans-serif", pen.size * FINENESS * SIZE_FACTOR)
                .into_font()
                .style(if pen.is_bold {
                    FontStyle::Bold
                } else {
                    FontStyle::Normal
                })
                .transform(if pen.is_upright {
                    FontTransform::Rotate270
                } else {
                    FontTransform::None
                });
            backend.draw_text(
                text,
                &font.color(&pen.colour).pos(Pos::new(along, VPos::Center)),
                fine_point(*at),
            )
        }
    };
}
