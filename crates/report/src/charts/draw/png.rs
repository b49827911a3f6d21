//! A chart as PNG. plotters fills the shapes; lines and letters are smoothed here, as its own come out jagged.

use ab_glyph::{Font, PxScale};
use plotters::prelude::{BitMapBackend, Color, DrawingBackend};

use super::palette::Colour;
use super::{Anchor, Chart, FINENESS, Pen, Shape, fine, fine_path, fine_point};

type Pixel = (i32, i32);

/// From the middle of a lower-case letter down to the baseline, in ems.
const HALF_EX: f64 = 0.27;

impl Chart {
    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let (width, height) = (fine(self.width) as u32, fine(self.height) as u32);
        let mut pixels = vec![0; 3 * width as usize * height as usize];
        {
            let mut bitmap = BitMapBackend::with_buffer(&mut pixels, (width, height));
            self.shapes
                .iter()
                .for_each(|shape| draw(shape, &mut bitmap));
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Default);
        encoder.set_filter(png::FilterType::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels)?;
        writer.finish()?;
        Ok(file)
    }
}

// Drawing into memory cannot fail, so the results are dropped.
fn draw(shape: &Shape, bitmap: &mut BitMapBackend) {
    match shape {
        Shape::Rectangle { from, to, colour } => {
            fill(fine_point(*from), fine_point(*to), *colour, bitmap)
        }
        Shape::Area { outline, colour } => drop(bitmap.fill_polygon(fine_path(outline), colour)),
        Shape::Line {
            points,
            width,
            colour,
        } => {
            let path = fine_path(points);
            path.windows(2)
                .for_each(|ends| stroke(ends[0], ends[1], width * FINENESS / 2.0, *colour, bitmap));
        }
        Shape::Dot { at, radius, colour } => stroke(
            fine_point(*at),
            fine_point(*at),
            radius * FINENESS,
            *colour,
            bitmap,
        ),
        Shape::Text { at, text, pen } => write(fine_point(*at), text, *pen, bitmap),
    }
}

fn fill(from: Pixel, to: Pixel, colour: Colour, bitmap: &mut BitMapBackend) {
    if from.0 < to.0 && from.1 < to.1 {
        let _ = bitmap.draw_rect(from, to, &colour, true);
    }
}

fn blend(at: Pixel, colour: Colour, cover: f64, bitmap: &mut BitMapBackend) {
    if cover > 0.0 {
        let _ = bitmap.draw_pixel(at, colour.mix(cover.min(1.0)).to_backend_color());
    }
}

/// Covers all that lies within `reach` of the segment.
fn stroke(from: Pixel, to: Pixel, reach: f64, colour: Colour, bitmap: &mut BitMapBackend) {
    let (run, rise, pad) = (
        f64::from(to.0 - from.0),
        f64::from(to.1 - from.1),
        reach.ceil() as i32,
    );
    for y in from.1.min(to.1) - pad..from.1.max(to.1) + pad {
        let x_at = |y: i32, or: f64| {
            let along = if rise == 0.0 {
                or
            } else {
                (f64::from(y - from.1) / rise).clamp(0.0, 1.0)
            };
            from.0 + (along * run) as i32
        };
        let (enters, leaves) = (x_at(y - pad - 1, 0.0), x_at(y + pad + 1, 1.0));
        for x in enters.min(leaves) - pad - 1..=enters.max(leaves) + pad {
            let (across, down) = (f64::from(x - from.0) + 0.5, f64::from(y - from.1) + 0.5);
            let along =
                ((across * run + down * rise) / (run * run + rise * rise).max(1.0)).clamp(0.0, 1.0);
            let (aside, below) = (across - along * run, down - along * rise);
            blend(
                (x, y),
                colour,
                reach + 0.5 - (aside * aside + below * below).sqrt(),
                bitmap,
            );
        }
    }
}

fn write(at: Pixel, text: &str, pen: Pen, bitmap: &mut BitMapBackend) {
    let (font, pen) = (
        pen.font(),
        Pen {
            size: pen.size * FINENESS,
            ..pen
        },
    );
    let scale = PxScale::from(
        pen.size as f32 * font.height_unscaled() / font.units_per_em().unwrap_or(2048.0),
    );
    let length: f64 = text.chars().map(|c| pen.advance(c)).sum();
    let mut along = match pen.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => -length / 2.0,
        Anchor::End => -length,
    };
    for c in text.chars() {
        let place = (along as f32, (HALF_EX * pen.size).round() as f32);
        along += pen.advance(c);
        let Some(glyph) =
            font.outline_glyph(font.glyph_id(c).with_scale_and_position(scale, place))
        else {
            continue;
        };
        let corner = glyph.px_bounds().min;
        glyph.draw(|x, y, cover| {
            let (x, y) = (x as i32 + corner.x as i32, y as i32 + corner.y as i32);
            let pixel = if pen.is_upright {
                (at.0 + y, at.1 - x)
            } else {
                (at.0 + x, at.1 + y)
            };
            blend(pixel, pen.colour, cover.into(), bitmap);
        });
    }
}
