//! What all charts share. plotters chooses the ticks and draws the axes, grids, series and legends
//! as SVG, and resvg makes the PNG from that. Each file here says what it adds to them.
//!
//! plotters draws on whole numbers, so lengths are in pixels of the PNG: two to a CSS pixel.

mod axis;
mod legend;
mod lettering;
pub mod palette;
mod plot;
mod png;
mod rows;
mod scale;
mod sheet;
mod unit;

use plotters::coord::Shift;
use plotters::prelude::{DrawingArea, DrawingAreaErrorKind, SVGBackend};

pub use self::axis::Axis;
pub use self::legend::Key;
pub use self::lettering::Pen;
pub use self::plot::{Frame, Grid, Plot};
pub use self::rows::Rows;
pub use self::scale::Scale;
pub use self::sheet::{Heading, MARGIN, Sheet};
pub use self::unit::{Tick, Unit};

const PIXELS_PER_CSS_PIXEL: i32 = 2;

/// Across and up, in the units of a plot's axes.
pub type Point = (f64, f64);
/// Across and down.
pub type Pixel = (i32, i32);
pub type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;
type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub struct Chart {
    /// Of its files, without the ending.
    pub name: String,
    svg: String,
    has_plot: bool,
}

impl Chart {
    pub fn has_plot(&self) -> bool {
        self.has_plot
    }

    pub fn svg(&self) -> &str {
        &self.svg
    }
}
