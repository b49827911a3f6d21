//! The charts of a plan: the values that were tried run across, and the answer is marked.

mod goal;
mod seeds;

use evictsim_model::words::grouped;
use evictsim_study::plan::PlanResult;
use plotters::prelude::{Color, PathElement};

use super::draw::palette::{BLUE, INK, VERMILION};
use super::draw::{Axis, Chart, Drawn, Frame, Heading, Pen, Plot, Point, Sheet, Unit};

const MOST_GOALS: usize = 8;
const MOST_TRIALS: usize = 200;

pub fn charts(plan: &PlanResult, width: f64) -> Vec<Chart> {
    if plan.trials.is_empty() {
        return Vec::new();
    }
    let goals = 0..plan.goals.len().min(MOST_GOALS);
    let goals = goals.map(|index| goal::chart(plan, index, width));
    goals.chain([seeds::chart(plan, width)]).collect()
}

fn heading(plan: &PlanResult, width: f64, title: &str) -> Heading {
    let answer = match plan.minimum {
        Some(minimum) => format!("{} is the least that meets every goal.", grouped(minimum)),
        None => "no value that was tried meets every goal.".into(),
    };
    Heading::new(width, title, &format!("{}: {answer}", plan.scenario))
}

fn frame<'a>(plan: &'a PlanResult, up: Axis, height: i32, sheet: &Sheet) -> Frame<'a> {
    let values = plan.trials.iter().map(|trial| trial.value as f64);
    let low = values.clone().fold(f64::MAX, f64::min);
    let high = values.fold(0.0, f64::max);
    // Counts are short, so there is room for more of them than of times.
    let across = Axis::between(Unit::Count, low, high, sheet.steps() * 8 / 5);
    let mut frame = Frame::new(across.padded(0.05), up.padded(0.05), height);
    frame.title = &plan.path;
    if plan.minimum.is_some() {
        frame.headroom += 20;
    }
    frame
}

fn mark_answer(plan: &PlanResult, plot: &Plot, sheet: &Sheet) -> Drawn {
    let Some(minimum) = plan.minimum else {
        return Ok(());
    };
    let (x, _) = plot.pixel((minimum as f64, 0.0));
    let levels = plot.levels();
    let line = [(x, levels.start - 4), (x, levels.end)];
    sheet
        .area
        .draw(&PathElement::new(line, INK.stroke_width(2)))?;
    let label = format!("least: {}", grouped(minimum));
    let middle = x.min(sheet.right() - Pen::STRONG.width(&label) / 2);
    sheet.text((middle, levels.start - 22), &label, Pen::STRONG.centred())
}

fn mark_trial(at: Point, passes: bool, plot: &Plot) -> Drawn {
    if passes {
        plot.dot(at, 9, BLUE)
    } else {
        plot.cross(at, VERMILION)
    }
}

fn note_refusals(plan: &PlanResult, treatment: &str, sheet: &mut Sheet) -> Drawn {
    if plan.trials.iter().any(|trial| trial.refusal.is_some()) {
        sheet.note(&format!(
            "Values at which the scenario cannot be run {treatment}."
        ))?;
    }
    Ok(())
}
