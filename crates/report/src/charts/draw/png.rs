//! A chart as PNG. plotters' own bitmaps have jagged lines and unevenly spaced letters.

use std::error::Error;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use super::{Chart, PIXELS_PER_CSS_PIXEL, lettering};

const REGULAR: FontKey = FontKey(400);

/// Sets all text in the embedded font, so that a PNG is the same on every machine.
struct EmbeddedFont;

impl FontResolver for EmbeddedFont {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(font.weight().into()))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, weight: FontKey) -> Option<FontData> {
        Some(FontData::new(lettering::font(weight > REGULAR), 0))
    }
}

impl Chart {
    pub fn png(&self) -> Result<Vec<u8>, Box<dyn Error>> {
        let resolvers = Resolvers {
            font: &EmbeddedFont,
            ..Resolvers::default()
        };
        let tree = Tree::from_str(&self.svg, &Options::default(), &resolvers)?;
        let scale = PIXELS_PER_CSS_PIXEL as f32;
        let size = tree.size().to_int_size().scale_by(scale);
        let mut pixmap = size
            .and_then(|size| Pixmap::new(size.width(), size.height()))
            .ok_or("the chart has no area")?;
        let transform = Transform::from_scale(scale, scale);
        resvg::render(&tree, transform, &mut pixmap.as_mut());
        Ok(pixmap.encode_png()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::charts::draw::Heading;

    /// resvg leaves out text for which it finds no font, and says nothing.
    #[test]
    fn both_weights_are_lettered() {
        for (title, subtitle) in [("Bold", ""), ("", "Regular")] {
            let png = Heading::new(100.0, title, subtitle)
                .alone("")
                .png()
                .unwrap();
            let pixmap = Pixmap::decode_png(&png).unwrap();
            assert!(pixmap.pixels().iter().all(|pixel| pixel.is_opaque()));
            assert!(pixmap.pixels().iter().any(|pixel| pixel.red() < 128));
        }
    }
}
