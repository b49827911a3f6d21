//! What the charts of plans and sweeps share to make a case: the goal as a line, the chosen point
//! with its label, and short plots beneath for the share of passing runs and the cost.

use evictsim_model::Metric;
use evictsim_study::goal::Goal;
use plotters::prelude::{Circle, Color, RGBColor};

use super::draw::palette::{GREEN, INK, PAPER, tint};
use super::draw::{Axis, Drawn, Frame, Pen, Plot, Point, Scale, Sheet, Unit};

pub const ALLOWED: RGBColor = tint(GREEN, 0.12);
const PANEL_HEIGHT: i32 = 150;
/// Plots that stand one above another keep so much room for labels, so that they line up.
const LABEL_ROOM: i32 = 150;

/// One of several that share a horizontal axis. The caller gives the last its title.
pub fn stacked<'t>(across: &Axis, up: Axis, height: i32) -> Frame<'t> {
    Frame {
        label_room: LABEL_ROOM,
        ..Frame::new(across.clone(), up.padded(0.06), height)
    }
}

pub fn share_frame<'t>(across: &Axis) -> Frame<'t> {
    stacked(
        across,
        Axis::around(Unit::Share, [0.0, 1.0], 2),
        PANEL_HEIGHT,
    )
}

pub fn cost_frame<'t>(across: &Axis, costs: impl IntoIterator<Item = f64>) -> Frame<'t> {
    let mut up = Axis::around(Unit::of(Metric::Cost), costs, 2);
    if up.ticks.len() > 3 {
        up.ticks = super::evenly(up.ticks, 2);
    }
    stacked(across, up, PANEL_HEIGHT)
}

/// Tints what a goal allows, and draws its bounds.
pub fn draw_goal(goal: &Goal, scale: &Scale, plot: &mut Plot) -> Drawn {
    let across = plot.chart.x_range();
    let floor = goal
        .min
        .map_or(plot.chart.y_range().start, |min| scale.place(min));
    let ceiling = goal.max.map_or(plot.top(), |max| scale.place(max));
    plot.block([(across.start, floor), (across.end, ceiling)], ALLOWED)?;
    plot.grid_over_areas()?;
    for bound in [goal.min, goal.max].into_iter().flatten() {
        let level = scale.place(bound);
        plot.line(&[(across.start, level), (across.end, level)], 3, GREEN)?;
    }
    Ok(())
}

/// Rings a point, and labels it from above the plot, where nothing is in the way.
pub fn mark_choice(at: Point, label: &str, plot: &Plot, sheet: &Sheet) -> Drawn {
    const RING: i32 = 17;
    let (x, y) = plot.pixel(at);
    let top = plot.levels().start;
    sheet
        .area
        .draw(&Circle::new((x, y), RING, INK.stroke_width(3)))?;
    let stem = [(x, top - 8), (x, (y - RING).max(top - 8))];
    sheet.area.draw(&plotters::element::PathElement::new(
        stem,
        INK.stroke_width(2),
    ))?;
    let sides = super::draw::MARGIN..sheet.right();
    let label = Pen::STRONG.clip(label, sides.len() as i32);
    let half = Pen::STRONG.width(&label) / 2;
    let middle = x.min(sides.end - half).max(sides.start + half);
    sheet.text((middle, top - 26), &label, Pen::STRONG.centred())
}

/// The room that [`mark_choice`] needs above a plot.
pub const CHOICE_HEADROOM: i32 = 30;

/// A dot with no filling, for what is undecided.
pub fn ring(at: Point, colour: RGBColor, plot: &Plot) -> Drawn {
    plot.dot(at, 10, colour)?;
    plot.dot(at, 6, PAPER)
}
