//! Level bars in named rows. plotters' histograms start every bar at one baseline and have no
//! labels; ours are stacked, labelled, and may have no end.

use std::ops::Range;

use plotters::prelude::{Color, EmptyElement, Polygon, RGBColor};

use super::palette::{NEVER, NEVER_INK, ink_on};
use super::{Axis, Drawn, Frame, Pen, Plot, Sheet};

/// A row is given by the place of its middle: 0 for the first, 1 for the next.
pub struct Rows<'a> {
    pub plot: Plot<'a>,
    pitch: i32,
    /// Of a bar.
    pub thickness: i32,
}

impl<'a> Rows<'a> {
    /// A row for each name, `pitch` apart, with `gutter` kept free on the right. `title` names
    /// the axis.
    pub fn draw<S: AsRef<str>>(
        sheet: &mut Sheet<'a>,
        names: &[S],
        pitch: i32,
        gutter: i32,
        across: Axis,
        title: &str,
    ) -> Drawn<Rows<'a>> {
        const BELOW_LAST_ROW: i32 = 8;
        let mut frame = Frame {
            gutter,
            title,
            ..Frame::rows(across, names, pitch, sheet.width * 31 / 100)
        };
        frame.height += BELOW_LAST_ROW;
        frame.up.low += f64::from(BELOW_LAST_ROW) / f64::from(pitch);
        Ok(Rows {
            plot: frame.draw(sheet)?,
            pitch,
            thickness: (pitch * 3 / 4).min(40),
        })
    }

    /// The value at the right edge.
    pub fn end(&self) -> f64 {
        self.plot.chart.x_range().end
    }

    /// A bar, and its label if there is room for that.
    pub fn bar(&self, row: f64, span: Range<f64>, colour: RGBColor, label: &str) -> Drawn {
        let length = self.plot.pixel((span.end, row)).0 - self.plot.pixel((span.start, row)).0;
        if length <= 0 {
            return Ok(());
        }
        let reach = f64::from(self.thickness) / f64::from(2 * self.pitch);
        let corners = [(span.start, row - reach), (span.end, row + reach)];
        self.plot.block(corners, colour)?;
        let pen = Pen::SMALL.centred().coloured(ink_on(colour));
        if pen.width(label) + 8 < length {
            self.plot
                .label((span.start, row), (length / 2, 0), label, pen)?;
        }
        Ok(())
    }

    /// Text after the end of a bar.
    pub fn label(&self, row: f64, end: f64, text: &str, pen: Pen) -> Drawn {
        self.plot.label((end, row), (12, 0), text, pen)
    }

    /// Text on the right of the plot, clear of any arrowhead.
    pub fn label_in_gutter(&self, row: f64, text: &str, pen: Pen) -> Drawn {
        self.plot.label((self.end(), row), (20, 0), text, pen)
    }

    /// Ends a bar that goes on past the axis.
    pub fn arrowhead(&self, row: f64, end: f64, colour: RGBColor) -> Drawn {
        let reach = self.thickness / 2;
        let head = Polygon::new([(0, -reach), (12, 0), (0, reach)], colour.filled());
        let area = self.plot.chart.plotting_area();
        area.draw(&(EmptyElement::at((end, row)) + head))
    }

    pub fn endless_bar(&self, row: f64, label: &str) -> Drawn {
        let whole = self.plot.chart.x_range();
        self.bar(row, whole.clone(), NEVER, "")?;
        self.arrowhead(row, whole.end, NEVER_INK)?;
        let pen = Pen::SMALL.coloured(NEVER_INK);
        let label = pen.clip(label, self.plot.sides().len() as i32 - 16);
        self.label(row, whole.start, &label, pen)?;
        self.label_in_gutter(row, "never", Pen::NEVER.sized(pen.size))
    }
}
