//! A plan's goals against the values that were tried, with the answer marked.

use evictsim_model::words::{counted, grouped, percent, trimmed};
use evictsim_model::{Metric, Spelled};
use evictsim_study::plan::{Goal, PlanResult, Trial};
use evictsim_study::show_metric;

use super::draw::palette::{BLUE, GREEN, GREY, INK, MUTED, VERMILION, tint};
use super::draw::{Anchor, Axis, Chart, Key, Pen, Plot, Point, Sheet, Unit};
use super::evenly;

const MOST_GOALS: usize = 8;
const MOST_TRIALS: usize = 200;

pub fn charts(plan: &PlanResult, width: f64) -> Vec<Chart> {
    if plan.trials.is_empty() {
        return Vec::new();
    }
    let goals = plan
        .goals
        .iter()
        .enumerate()
        .take(MOST_GOALS)
        .map(|(index, goal)| goal_chart(plan, index, goal, width));
    goals.chain([seeds_chart(plan, width)]).collect()
}

fn answer(plan: &PlanResult) -> String {
    match plan.minimum {
        Some(minimum) => format!(
            "{}: {} is the least that meets every goal.",
            plan.scenario,
            grouped(minimum)
        ),
        None => format!(
            "{}: no value that was tried meets every goal.",
            plan.scenario
        ),
    }
}

fn values_axis(plan: &PlanResult, sheet: &Sheet) -> Axis {
    let values = || plan.trials.iter().map(|trial| trial.value as f64);
    let (low, high) = (
        values().fold(f64::MAX, f64::min),
        values().fold(0.0, f64::max),
    );
    Axis::between(Unit::Count, low, high, sheet.steps() * 1.6).padded(0.05)
}

fn mark_answer(plan: &PlanResult, plot: &Plot, top: f64, sheet: &mut Sheet) {
    let Some(minimum) = plan.minimum else { return };
    let (x, label) = (
        plot.x(minimum as f64),
        format!("least: {}", grouped(minimum)),
    );
    let half = Pen::STRONG.width(&label) / 2.0;
    sheet.line([(x, top + 2.0), (x, plot.bottom)], 1.0, INK);
    sheet.text(
        (x.min(sheet.right() - half), top - 7.0),
        &label,
        Pen::STRONG.anchored(Anchor::Middle),
    );
}

fn mark_trial(at: Point, meets: bool, sheet: &mut Sheet) {
    if meets {
        sheet.dot(at, 4.5, BLUE)
    } else {
        sheet.cross(at, VERMILION)
    }
}

/// A near miss looks like a pass, so the points have their figures where there is room.
fn label_trials(
    figures: impl Iterator<Item = (Point, String)>,
    is_rising: bool,
    plot: &Plot,
    sheet: &mut Sheet,
) {
    let mut taken = f64::MIN;
    for ((x, y), figure) in figures {
        let width = Pen::SMALL.width(&figure);
        let left = (x + 4.0).min(sheet.width - width - 2.0);
        if left > taken {
            let is_below = y < plot.top + 22.0 || is_rising && y < plot.bottom - 20.0;
            sheet.text(
                (left, if is_below { y + 13.0 } else { y - 12.0 }),
                &figure,
                Pen::SMALL,
            );
            taken = left + width + 6.0;
        }
    }
}

fn goal_chart(plan: &PlanResult, index: usize, goal: &Goal, width: f64) -> Chart {
    let mut sheet = Sheet::new(width, &format!("Goal: {}", goal.expectation), &answer(plan));
    let attained = plan
        .trials
        .iter()
        .filter_map(|trial| Some((trial.value as f64, trial.goals.get(index)?)));
    let attained = evenly(attained, MOST_TRIALS);
    let metric = goal.metric.as_deref().and_then(Metric::named);
    let unit = metric.map_or(Unit::Count, Unit::of);
    let has_mean = plan.seeds > 1 && attained.iter().any(|(_, got)| got.mean.is_some());
    let keys = [
        (Key::Dot(BLUE), "met on every seed"),
        (Key::Cross(VERMILION), "missed"),
        (Key::Patch(tint(GREEN, 0.15)), "allowed"),
    ];
    sheet.legend(
        keys.into_iter()
            .chain(has_mean.then_some((Key::Line(GREY), "mean"))),
    );
    let values = attained
        .iter()
        .flat_map(|(_, got)| [got.worst, got.mean])
        .chain([goal.min, goal.max])
        .flatten();
    let up = Axis::around(
        unit,
        values.chain((unit != Unit::Share).then_some(0.0)),
        5.0,
    )
    .padded(0.05);
    let has_never = attained.iter().any(|(_, got)| got.worst.is_none());
    let what = goal.metric.as_deref().unwrap_or("what was counted");
    let title = if plan.seeds > 1 {
        format!("{what}, the worst of {}", counted(plan.seeds, "seed"))
    } else {
        what.into()
    };
    sheet.paragraph(&title, Pen::SMALL, 1);
    sheet.y += if plan.minimum.is_some() { 10.0 } else { 0.0 };
    let (top, across) = (sheet.y + 6.0, values_axis(plan, &sheet));
    let plot = Plot::new(&mut sheet, across, up, "", 200.0, has_never);
    let (floor, ceiling) = (
        goal.min.map_or(plot.bottom, |min| plot.y(min)),
        goal.max.map_or(plot.top, |max| plot.y(max)),
    );
    sheet.rectangle((plot.left, ceiling), (plot.right, floor), tint(GREEN, 0.15));
    plot.frame(&mut sheet, &plan.path);
    for y in [goal.min, goal.max]
        .into_iter()
        .flatten()
        .map(|bound| plot.y(bound))
    {
        sheet.line([(plot.left, y), (plot.right, y)], 1.0, GREEN);
    }
    mark_answer(plan, &plot, top, &mut sheet);
    for stretch in attained.split(|(_, got)| got.mean.is_none()) {
        sheet.line(
            stretch
                .iter()
                .filter_map(|(value, got)| Some(plot.at(*value, got.mean?)))
                .collect::<Vec<_>>(),
            1.5,
            GREY,
        );
    }
    for (value, got) in &attained {
        mark_trial(
            (plot.x(*value), plot.y_or_never(got.worst)),
            got.passed == plan.seeds,
            &mut sheet,
        );
    }
    let figures = attained
        .iter()
        .filter_map(|(value, got)| Some((*value, got.worst?)));
    let show = |worst| {
        metric.map_or_else(
            || trimmed(worst, 3),
            |metric| show_metric(metric, Some(worst)),
        )
    };
    label_trials(
        figures.map(|(value, worst)| (plot.at(value, worst), show(worst))),
        goal.max.is_none(),
        &plot,
        &mut sheet,
    );
    note_refusals(plan, "are left out", &mut sheet);
    sheet.finish(&format!("plan-goal-{}", index + 1))
}

fn seeds_chart(plan: &PlanResult, width: f64) -> Chart {
    let mut sheet = Sheet::new(width, "Runs that met every goal", &answer(plan));
    let needed = plan.share.zip(plan.confidence).map(|(share, confidence)| {
        (
            Key::Dashes(MUTED),
            format!(
                "{} must be shown, with {} confidence",
                percent(share),
                percent(confidence)
            ),
        )
    });
    sheet.legend(
        [
            (Key::Dot(BLUE), "enough".into()),
            (Key::Cross(VERMILION), "too few".into()),
        ]
        .into_iter()
        .chain(needed),
    );
    sheet.paragraph(
        &format!("share of {}", counted(plan.seeds, "seed")),
        Pen::SMALL,
        1,
    );
    sheet.y += if plan.minimum.is_some() { 10.0 } else { 0.0 };
    let (top, across) = (sheet.y + 6.0, values_axis(plan, &sheet));
    let plot = Plot::new(
        &mut sheet,
        across,
        Axis::around(Unit::Share, [0.0, 1.0], 5.0).padded(0.05),
        "",
        160.0,
        false,
    );
    plot.frame(&mut sheet, &plan.path);
    if let Some(y) = plan.share.map(|share| plot.y(share)) {
        sheet.dashes((plot.left, y), (plot.right, y), MUTED);
    }
    mark_answer(plan, &plot, top, &mut sheet);
    let trials = evenly(&plan.trials, MOST_TRIALS);
    let at = |trial: &Trial| plot.at(trial.value as f64, trial.passed as f64 / plan.seeds as f64);
    sheet.line(
        trials.iter().map(|trial| at(trial)).collect::<Vec<_>>(),
        1.5,
        GREY,
    );
    trials
        .iter()
        .for_each(|trial| mark_trial(at(trial), trial.meets, &mut sheet));
    note_refusals(plan, "count as no pass", &mut sheet);
    if plan.goals.len() > MOST_GOALS {
        sheet.note(&format!(
            "Only the first {MOST_GOALS} of the {} goals have a chart of their own.",
            plan.goals.len()
        ));
    }
    sheet.finish("plan-seeds")
}

fn note_refusals(plan: &PlanResult, treatment: &str, sheet: &mut Sheet) {
    if plan.trials.iter().any(|trial| trial.refusal.is_some()) {
        sheet.note(&format!(
            "Values at which the scenario cannot be run {treatment}."
        ));
    }
}
