//! One goal against the values that were tried.

use evictsim_model::words::{counted, trimmed};
use evictsim_model::{Metric, Spelled};
use evictsim_study::plan::{Goal, PlanResult};
use evictsim_study::show_metric;
use plotters::style::RGBColor;

use super::{MOST_TRIALS, frame, heading, mark_answer, mark_trial, note_refusals};
use crate::charts::draw::palette::{BLUE, GREEN, GREY, VERMILION, tint};
use crate::charts::draw::{Axis, Chart, Drawn, Key, Pen, Plot, Sheet, Unit};
use crate::charts::evenly;

const ALLOWED: RGBColor = tint(GREEN, 0.15);

/// What the seeds came to at one value. `None` is "never".
struct Reading {
    value: f64,
    worst: Option<f64>,
    mean: Option<f64>,
    is_met: bool,
}

fn readings(plan: &PlanResult, goal: usize) -> Vec<Reading> {
    let readings = plan.trials.iter().filter_map(|trial| {
        let attained = trial.goals.get(goal)?;
        Some(Reading {
            value: trial.value as f64,
            worst: attained.worst,
            mean: attained.mean,
            is_met: attained.passed == plan.seeds,
        })
    });
    evenly(readings, MOST_TRIALS)
}

fn metric(goal: &Goal) -> Option<Metric> {
    goal.metric.as_deref().and_then(Metric::named)
}

pub fn chart(plan: &PlanResult, index: usize, width: f64) -> Chart {
    let goal = &plan.goals[index];
    let readings = readings(plan, index);
    let mut legend = vec![
        (Key::Dot(BLUE), "met on every seed"),
        (Key::Cross(VERMILION), "missed"),
        (Key::Patch(ALLOWED), "allowed"),
    ];
    if plan.seeds > 1 && readings.iter().any(|reading| reading.mean.is_some()) {
        legend.push((Key::Line(GREY), "mean"));
    }
    let mut what = String::from(goal.metric.as_deref().unwrap_or("what was counted"));
    if plan.seeds > 1 {
        what += &format!(", the worst of {}", counted(plan.seeds, "seed"));
    }
    let heading = heading(plan, width, &format!("Goal: {}", goal.expectation));
    heading.draw(&format!("plan-goal-{}", index + 1), |sheet| {
        sheet.legend(legend)?;
        sheet.note(&what)?;
        let mut frame = frame(plan, axis(goal, &readings), 400, sheet);
        frame.has_never = readings.iter().any(|reading| reading.worst.is_none());
        let top = frame.up.high;
        let mut plot = frame.draw(sheet)?;
        draw_allowed(goal, top, &mut plot)?;
        mark_answer(plan, &plot, sheet)?;
        draw_readings(&readings, &mut plot)?;
        label_readings(goal, &readings, top, &plot, sheet)?;
        note_refusals(plan, "are left out", sheet)
    })
}

fn axis(goal: &Goal, readings: &[Reading]) -> Axis {
    let unit = metric(goal).map_or(Unit::Count, Unit::of);
    let zero = (unit != Unit::Share).then_some(0.0);
    let values = readings
        .iter()
        .flat_map(|reading| [reading.worst, reading.mean])
        .chain([goal.min, goal.max, zero]);
    Axis::around(unit, values.flatten(), 5)
}

/// `top` is that of the axis, below any strip for "never".
fn draw_allowed(goal: &Goal, top: f64, plot: &mut Plot) -> Drawn {
    let across = plot.chart.x_range();
    let floor = goal.min.unwrap_or(plot.chart.y_range().start);
    let ceiling = goal.max.unwrap_or(top);
    plot.block([(across.start, floor), (across.end, ceiling)], ALLOWED)?;
    plot.grid_over_areas()?;
    for bound in [goal.min, goal.max].into_iter().flatten() {
        plot.line(&[(across.start, bound), (across.end, bound)], 2, GREEN)?;
    }
    Ok(())
}

fn draw_readings(readings: &[Reading], plot: &mut Plot) -> Drawn {
    for stretch in readings.split(|reading| reading.mean.is_none()) {
        let means: Vec<_> = stretch
            .iter()
            .filter_map(|reading| Some((reading.value, reading.mean?)))
            .collect();
        plot.line(&means, 3, GREY)?;
    }
    for reading in readings {
        mark_trial(
            (reading.value, plot.or_never(reading.worst)),
            reading.is_met,
            plot,
        )?;
    }
    Ok(())
}

/// A near miss looks like a pass, so the points have their figures where there is room.
fn label_readings(
    goal: &Goal,
    readings: &[Reading],
    top: f64,
    plot: &Plot,
    sheet: &Sheet,
) -> Drawn {
    /// From a point to the middle of its figure.
    const DISTANCE: i32 = 25;
    let clearance = Pen::SMALL.size * 2 / 3;
    let reach = DISTANCE + clearance;
    let bounds = [goal.min, goal.max].into_iter().flatten();
    let bounds: Vec<_> = bounds.map(|bound| plot.pixel((0.0, bound)).1).collect();
    let (_, top) = plot.pixel((0.0, top));
    let mut taken = i32::MIN;
    for reading in readings {
        let Some(worst) = reading.worst else { continue };
        let figure = match metric(goal) {
            Some(metric) => show_metric(metric, Some(worst)),
            None => trimmed(worst, 3),
        };
        let (x, y) = plot.pixel((reading.value, worst));
        let width = Pen::SMALL.width(&figure);
        let left = (x + 8).min(sheet.width - width - 4);
        if left > taken {
            // A goal with no maximum is met by rising, and a rising line is clear below.
            let is_below = y - reach < top || goal.max.is_none() && y + reach < plot.levels().end;
            let away = if is_below { 1 } else { -1 };
            let mut y = y + away * DISTANCE;
            if let Some(bound) = bounds.iter().find(|bound| (y - **bound).abs() < clearance) {
                y = bound + away * clearance;
            }
            sheet.text((left, y), &figure, Pen::SMALL)?;
            taken = left + width + 12;
        }
    }
    Ok(())
}
