//! The share of seeds that met every goal, at each value that was tried.

use evictsim_model::words::{counted, percent};
use evictsim_study::plan::{PlanResult, Trial};
use plotters::prelude::{Color, DashedLineSeries};

use super::{MOST_GOALS, MOST_TRIALS, frame, heading, mark_answer, mark_trial, note_refusals};
use crate::charts::draw::palette::{BLUE, GREY, MUTED, VERMILION};
use crate::charts::draw::{Axis, Chart, Key, Point, Unit};
use crate::charts::evenly;

pub fn chart(plan: &PlanResult, width: f64) -> Chart {
    let trials = evenly(&plan.trials, MOST_TRIALS);
    let points: Vec<_> = trials.iter().map(|trial| point(trial, plan)).collect();
    heading(plan, width, "Runs that met every goal").draw("plan-seeds", |sheet| {
        sheet.legend(legend(plan))?;
        sheet.note(&format!("share of {}", counted(plan.seeds, "seed")))?;
        let up = Axis::around(Unit::Share, [0.0, 1.0], 5);
        let mut plot = frame(plan, up, 320, sheet).draw(sheet)?;
        if let Some(share) = plan.share {
            let across = plot.chart.x_range();
            let ends = [(across.start, share), (across.end, share)];
            let line = DashedLineSeries::new(ends, 12, 8, MUTED.stroke_width(2));
            plot.chart.draw_series(line)?;
        }
        mark_answer(plan, &plot, sheet)?;
        plot.line(&points, 3, GREY)?;
        for (trial, point) in trials.iter().zip(&points) {
            mark_trial(*point, trial.meets, &plot)?;
        }
        note_refusals(plan, "count as no pass", sheet)?;
        if plan.goals.len() > MOST_GOALS {
            sheet.note(&format!(
                "Only the first {MOST_GOALS} of the {} goals have a chart of their own.",
                plan.goals.len()
            ))?;
        }
        Ok(())
    })
}

fn point(trial: &Trial, plan: &PlanResult) -> Point {
    (
        trial.value as f64,
        trial.passed as f64 / plan.seeds.max(1) as f64,
    )
}

fn legend(plan: &PlanResult) -> Vec<(Key, String)> {
    let mut entries = vec![
        (Key::Dot(BLUE), "enough".into()),
        (Key::Cross(VERMILION), "too few".into()),
    ];
    if let Some((share, confidence)) = plan.share.zip(plan.confidence) {
        let label = format!(
            "{} must be shown, with {} confidence",
            percent(share),
            percent(confidence)
        );
        entries.push((Key::Dashes(MUTED), label));
    }
    entries
}
