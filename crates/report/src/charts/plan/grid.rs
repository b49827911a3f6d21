//! The mixes of two counts that were tried, each with its verdict.

use evictsim_study::plan::{Level, PlanResult, Trial};

use super::{heading, legend_of, mark_trial, size};
use crate::charts::case::{CHOICE_HEADROOM, mark_choice};
use crate::charts::draw::{Axis, Chart, Frame, Tick, Unit};

pub fn chart(plan: &PlanResult, width: f64) -> Option<Chart> {
    let [first, second] = &plan.counts[..] else {
        return None;
    };
    let place = |trial: &Trial, path: &str| size(trial.values.get(path)?);
    let point = |trial: &Trial| place(trial, &first.path).zip(place(trial, &second.path));
    let points = plan
        .trials
        .iter()
        .map(|trial| Some((point(trial)?, trial.verdict)));
    let points: Vec<_> = points.collect::<Option<_>>()?;
    Some(
        heading(plan, width, "Mixes that were tried").draw("plan-mixes", |sheet| {
            sheet.legend(legend_of(points.iter().map(|(_, verdict)| *verdict)))?;
            sheet.note(&second.path)?;
            let across = axis(plan, &first.path, sheet.steps() * 8 / 5);
            let mut frame = Frame::new(across, axis(plan, &second.path, 8), 440);
            frame.title = &first.path;
            frame.headroom += CHOICE_HEADROOM;
            let plot = frame.draw(sheet)?;
            for (at, verdict) in &points {
                mark_trial(*at, *verdict, &plot)?;
            }
            if let Some(answer) = plan.answer()
                && let Some(at) = point(answer)
            {
                mark_choice(at, &plan.label(&answer.values), &plot, sheet)?;
            }
            Ok(())
        }),
    )
}

/// Whole numbers get round ticks, and other values are the ticks themselves.
fn axis(plan: &PlanResult, path: &str, steps: usize) -> Axis {
    let levels: Vec<_> = plan
        .trials
        .iter()
        .filter_map(|trial| trial.values.get(path))
        .collect();
    let tick = |level: &&Level| {
        Some(Tick {
            value: size(level)?,
            label: level.to_string(),
        })
    };
    let mut ticks: Vec<_> = levels.iter().filter_map(tick).collect();
    ticks.sort_by(|a, b| a.value.total_cmp(&b.value));
    ticks.dedup_by(|a, b| a.value == b.value);
    let mut axis = Axis::with_ticks(crate::charts::evenly(ticks, steps + 1));
    if levels.iter().all(|level| matches!(level, Level::Whole(_))) {
        axis = Axis::between(Unit::Count, axis.low, axis.high, steps);
    }
    axis.padded(0.06)
}
