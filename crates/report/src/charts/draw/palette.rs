//! Okabe and Ito's colours and viridis, which colour-blind readers can tell apart.

use plotters::style::RGBColor;
use plotters::style::colors::colormaps::ViridisRGB;

pub const BLUE: RGBColor = RGBColor(0x00, 0x72, 0xb2);
pub const SKY: RGBColor = RGBColor(0x56, 0xb4, 0xe9);
pub const GREEN: RGBColor = RGBColor(0x00, 0x9e, 0x73);
pub const YELLOW: RGBColor = RGBColor(0xf0, 0xe4, 0x42);
pub const ORANGE: RGBColor = RGBColor(0xe6, 0x9f, 0x00);
pub const VERMILION: RGBColor = RGBColor(0xd5, 0x5e, 0x00);
pub const PURPLE: RGBColor = RGBColor(0xcc, 0x79, 0xa7);

pub const INK: RGBColor = RGBColor(0x1f, 0x23, 0x28);
pub const MUTED: RGBColor = RGBColor(0x59, 0x63, 0x6e);
pub const GREY: RGBColor = RGBColor(0xaf, 0xb8, 0xc1);
pub const GRID: RGBColor = RGBColor(0xe6, 0xe9, 0xed);
pub const PAPER: RGBColor = RGBColor(0xff, 0xff, 0xff);

/// The ground on which "never" is drawn, and its lettering.
pub const NEVER: RGBColor = tint(VERMILION, 0.13);
pub const NEVER_INK: RGBColor = RGBColor(0xa8, 0x43, 0x00);

/// For lines that differ only by a name.
pub const SERIES: [RGBColor; 6] = [BLUE, ORANGE, GREEN, PURPLE, SKY, INK];

/// The colour as it looks laid thinly on white: a `strength` of 1 is the colour itself.
pub const fn tint(colour: RGBColor, strength: f64) -> RGBColor {
    const fn thinned(channel: u8, strength: f64) -> u8 {
        255 - ((255 - channel) as f64 * strength) as u8
    }
    RGBColor(
        thinned(colour.0, strength),
        thinned(colour.1, strength),
        thinned(colour.2, strength),
    )
}

/// From light at 0 to dark at 1, so that more is heavier.
pub fn viridis(share: f64) -> RGBColor {
    ViridisRGB::get_color(if share.is_nan() {
        1.0
    } else {
        1.0 - share.clamp(0.0, 1.0)
    })
}

/// The lettering that can be read on this ground.
pub fn ink_on(ground: RGBColor) -> RGBColor {
    let lightness =
        0.299 * f64::from(ground.0) + 0.587 * f64::from(ground.1) + 0.114 * f64::from(ground.2);
    if lightness > 135.0 { INK } else { PAPER }
}
