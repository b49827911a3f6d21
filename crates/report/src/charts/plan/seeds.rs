//! The share of runs that met every goal, with its bounds. No line joins the points, since each is a
//! sample of its own.

use evictsim_model::words::percent;
use evictsim_study::plan::{Aim, PlanResult};
use plotters::prelude::{Color, DashedLineSeries};

use super::{Across, MOST_GOALS, heading, legend_of, mark_trial, note_left_out};
use crate::charts::case::{CHOICE_HEADROOM, mark_choice, share_frame};
use crate::charts::draw::palette::{GREY, MUTED};
use crate::charts::draw::{Chart, Drawn, Sheet};

const HEIGHT_ALONE: i32 = 320;

pub fn are_worth_drawing(plan: &PlanResult) -> bool {
    plan.judges_each_run() && plan.trials.iter().any(|trial| trial.seeds > 1)
}

pub fn chart(plan: &PlanResult, width: f64) -> Option<Chart> {
    let heading =
        are_worth_drawing(plan).then(|| heading(plan, width, "Runs that met every goal"))?;
    Some(heading.draw("plan-seeds", |sheet| {
        let across = Across::of(plan, sheet);
        sheet.legend(legend_of(
            across.trials.iter().map(|(_, trial)| trial.verdict),
        ))?;
        draw(plan, &across, Some(HEIGHT_ALONE), true, sheet)?;
        note_left_out(plan, &across, sheet)?;
        if plan.goals.len() > MOST_GOALS {
            let all = plan.goals.len();
            sheet.note(&format!(
                "Only the first {MOST_GOALS} of the {all} goals have a chart of their own."
            ))?;
        }
        Ok(())
    }))
}

/// With a `height`, it stands alone and has the answer marked.
pub fn draw(
    plan: &PlanResult,
    across: &Across,
    height: Option<i32>,
    is_last: bool,
    sheet: &mut Sheet,
) -> Drawn {
    let has_bounds = plan.aim != Aim::Cheapest || height.is_some();
    let mut what = String::from("share of runs that meet every goal");
    if has_bounds
        && plan
            .trials
            .iter()
            .any(|trial| trial.share_at_most.is_some())
    {
        what += ", with its bounds";
    }
    if let Some(share) = plan.share {
        what += &format!("; the dashes are at {}", percent(share));
    }
    sheet.note(&what)?;
    let mut frame = share_frame(&across.axis);
    frame.title = if is_last { &across.title } else { "" };
    frame.height = height.unwrap_or(frame.height);
    let answer = plan.answer().filter(|_| height.is_some());
    frame.headroom += answer.map_or(0, |_| CHOICE_HEADROOM);
    let mut plot = frame.draw(sheet)?;
    if let Some(share) = plan.share {
        let ends = [(across.axis.low, share), (across.axis.high, share)];
        plot.chart
            .draw_series(DashedLineSeries::new(ends, 12, 8, MUTED.stroke_width(2)))?;
    }
    for (place, trial) in &across.trials {
        if let Some(most) = trial.share_at_most.filter(|_| has_bounds) {
            plot.line(&[(*place, trial.share_at_least), (*place, most)], 5, GREY)?;
        }
    }
    for (place, trial) in &across.trials {
        mark_trial((*place, trial.share_passed()), trial.verdict, &plot)?;
    }
    if let Some(answer) = answer
        && let Some(place) = across.place_of(answer)
    {
        let label = format!(
            "{}: {} of {}",
            plan.label(&answer.values),
            answer.passed,
            answer.seeds
        );
        mark_choice((place, answer.share_passed()), &label, &plot, sheet)?;
    }
    Ok(())
}
