//! plotters' chart with two axes, in our style. plotters must be told how much room the labels
//! need, and has no place for "never", which gets a strip of its own above the axis.

use std::ops::Range;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::palette::{GREY, GRID, NEVER};
use super::{Axis, Drawn, MARGIN, Pen, Pixel, Point, Sheet};

/// plotters sets the labels twice this far from the axis.
const TICK: i32 = 8;
const LABELS_HEIGHT: i32 = 52;
const TITLE_HEIGHT: i32 = 24;
const NEVER_STRIP: i32 = 44;
const NEVER_GAP: i32 = 28;

#[derive(Clone, Copy, PartialEq)]
pub enum Grid {
    /// Lines across, for values that are read off the vertical axis.
    Level,
    /// Lines down, for named rows along the horizontal axis.
    Upright,
    /// No lines, for named rows of cells.
    None,
}

/// A plot that is yet to be drawn.
pub struct Frame<'t> {
    pub across: Axis,
    pub up: Axis,
    pub height: i32,
    /// Of the horizontal axis.
    pub title: &'t str,
    pub grid: Grid,
    /// The room that is kept free above the plot.
    pub headroom: i32,
    /// The room that is kept free on its right.
    pub gutter: i32,
    /// The least room that the labels on its left get.
    pub label_room: i32,
    pub has_never: bool,
}

impl Frame<'_> {
    pub fn new(across: Axis, up: Axis, height: i32) -> Self {
        Frame {
            across,
            up,
            height,
            title: "",
            grid: Grid::Level,
            headroom: 20,
            gutter: 8,
            label_room: 48,
            has_never: false,
        }
    }

    /// A row for each name, from the top down, each with its middle at its index.
    pub fn rows<S: AsRef<str>>(across: Axis, names: &[S], pitch: i32, name_room: i32) -> Self {
        let clipped = names
            .iter()
            .map(|name| Pen::LABEL.clip_name(name.as_ref(), name_room));
        let mut down = Axis::named(clipped);
        down.ticks.retain(|tick| !tick.label.is_empty());
        std::mem::swap(&mut down.low, &mut down.high);
        Frame {
            grid: Grid::Upright,
            headroom: 4,
            ..Frame::new(across, down, pitch * names.len().max(1) as i32)
        }
    }

    /// The pixels that the plot will span across the sheet.
    pub fn sides(&self, sheet: &Sheet) -> Range<i32> {
        let mut labels = Pen::LABEL.widest(self.up.ticks.iter().map(|tick| &tick.label));
        if self.has_never {
            labels = labels.max(Pen::NEVER.width("never"));
        }
        let left = MARGIN + labels.clamp(self.label_room, sheet.width / 2) + 2 * TICK;
        let right = sheet.right() - self.gutter;
        // The last label is centred on its tick, and must not run off the sheet.
        let overhang = self.across.ticks.last().map_or(0, |last| {
            let half = Pen::QUIET.width(&last.label).min(sheet.width / 4) / 2;
            self.across.map(&last.value, (left, right)) + half - sheet.width
        });
        left..right - overhang.max(0)
    }

    /// Draws the axes and the grid in the next part of the sheet.
    pub fn draw<'a>(mut self, sheet: &mut Sheet<'a>) -> Drawn<Plot<'a>> {
        let sides = self.sides(sheet);
        self.across.thin_out(&sides);
        let top = self.up.high;
        let mut never = top;
        if self.has_never {
            let per_pixel = (self.up.high - self.up.low) / f64::from(self.height);
            never += per_pixel * f64::from(NEVER_GAP + NEVER_STRIP / 2);
            self.up.high += per_pixel * f64::from(NEVER_GAP + NEVER_STRIP);
            self.height += NEVER_GAP + NEVER_STRIP;
        }
        let title = Pen::SMALL.clip_name(self.title, sides.len() as i32);
        let mut below = if self.across.ticks.is_empty() {
            TICK
        } else {
            LABELS_HEIGHT
        };
        if !title.is_empty() {
            below += TITLE_HEIGHT;
        }
        sheet.y += self.headroom;
        let chart = ChartBuilder::on(&sheet.take(self.height + below))
            .margin_right(sheet.width - sides.end)
            .y_label_area_size(sides.start)
            .x_label_area_size(below)
            .build_cartesian_2d(self.across, self.up)?;
        sheet.y += if title.is_empty() { 0 } else { 12 };
        let mut plot = Plot { chart, top, never };
        plot.draw_axes(self.grid, &title)?;
        if self.has_never {
            plot.draw_never_strip()?;
        }
        Ok(plot)
    }
}

pub struct Plot<'a> {
    pub chart: ChartContext<'a, SVGBackend<'a>, Cartesian2d<Axis, Axis>>,
    top: f64,
    /// Where "never" stands on the vertical axis.
    never: f64,
}

impl Plot<'_> {
    /// One at a time, since plotters has one style for both and the vertical one has no line.
    fn draw_axes(&mut self, grid: Grid, title: &str) -> Drawn {
        let mut mesh = self.chart.configure_mesh();
        if grid != Grid::Level {
            mesh.disable_y_mesh();
        }
        if grid != Grid::Upright {
            mesh.disable_x_mesh();
        }
        let pen = if grid == Grid::Level {
            Pen::QUIET
        } else {
            Pen::LABEL
        };
        mesh.disable_x_axis()
            .set_all_tick_mark_size(TICK)
            .bold_line_style(GRID.stroke_width(2))
            .axis_style(TRANSPARENT)
            .label_style(pen.style())
            .y_label_offset(2)
            .draw()?;

        let mut mesh = self.chart.configure_mesh();
        if !title.is_empty() {
            mesh.x_desc(title).axis_desc_style(Pen::SMALL.style());
        }
        let opacity = if grid == Grid::None { 0.0 } else { 1.0 };
        mesh.disable_mesh()
            .disable_y_axis()
            .set_all_tick_mark_size(TICK)
            .axis_style(GREY.mix(opacity).stroke_width(2))
            .label_style(Pen::QUIET.style())
            .draw()
    }

    fn draw_never_strip(&mut self) -> Drawn {
        let across = self.chart.x_range();
        let top = self.chart.y_range().end;
        let bottom = self.never - (top - self.never);
        self.block([(across.start, bottom), (across.end, top)], NEVER)?;
        let pen = Pen::NEVER.anchored(HPos::Right);
        self.label((across.start, self.never), (-2 * TICK, 0), "never", pen)
    }

    /// Areas hide the grid, so it is drawn again over them.
    pub fn grid_over_areas(&mut self) -> Drawn {
        let mut mesh = self.chart.configure_mesh();
        mesh.disable_axes().disable_x_mesh();
        mesh.bold_line_style(GREY.mix(0.6)).draw()
    }

    /// Of the vertical axis, below any strip for "never".
    pub fn top(&self) -> f64 {
        self.top
    }

    /// `None` is "never".
    pub fn or_never(&self, value: Option<f64>) -> f64 {
        value.unwrap_or(self.never)
    }

    /// Where a point lies on the sheet.
    pub fn pixel(&self, point: Point) -> Pixel {
        self.chart.backend_coord(&point)
    }

    /// The columns of the sheet that the plot spans.
    pub fn sides(&self) -> Range<i32> {
        self.chart.plotting_area().get_pixel_range().0
    }

    /// The rows of the sheet that the plot spans.
    pub fn levels(&self) -> Range<i32> {
        self.chart.plotting_area().get_pixel_range().1
    }

    pub fn line(&mut self, points: &[Point], width: u32, colour: RGBColor) -> Drawn {
        if points.len() > 1 {
            let line = LineSeries::new(points.iter().copied(), colour.stroke_width(width));
            self.chart.draw_series(line)?;
        }
        Ok(())
    }

    /// Fills from a line down to the axis.
    pub fn area(&mut self, points: &[Point], colour: RGBColor) -> Drawn {
        if points.len() > 1 {
            let floor = self.chart.y_range().start;
            let area = AreaSeries::new(points.iter().copied(), floor, colour);
            self.chart.draw_series(area)?;
        }
        Ok(())
    }

    pub fn block(&self, corners: [Point; 2], colour: RGBColor) -> Drawn {
        let block = Rectangle::new(corners, colour.filled());
        self.chart.plotting_area().draw(&block)
    }

    /// Fills a place on two named axes, but for a margin all round.
    pub fn cell(&self, column: usize, row: usize, margin: u32, colour: RGBColor) -> Drawn {
        let corners = [-0.5, 0.5].map(|half| (column as f64 + half, row as f64 + half));
        let mut cell = Rectangle::new(corners, colour.filled());
        cell.set_margin(margin, margin, margin, margin);
        self.chart.plotting_area().draw(&cell)
    }

    pub fn dot(&self, at: Point, radius: i32, colour: RGBColor) -> Drawn {
        let dot = Circle::new(at, radius, colour.filled());
        self.chart.plotting_area().draw(&dot)
    }

    pub fn cross(&self, at: Point, colour: RGBColor) -> Drawn {
        let cross = Cross::new(at, 9, colour.stroke_width(4));
        self.chart.plotting_area().draw(&cross)
    }

    /// Text at an offset from a point, which may take it outside the plot.
    pub fn label(&self, at: Point, offset: Pixel, text: &str, pen: Pen) -> Drawn {
        if text.is_empty() {
            return Ok(());
        }
        let label = EmptyElement::at(at) + pen.text(text, offset);
        self.chart.plotting_area().draw(&label)
    }
}
