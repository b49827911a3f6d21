//! A goal or a metric against what was tried. For mixes that is their cost, and a line follows the
//! frontier.

use evictsim_model::words::percent;
use evictsim_model::{Better, Metric};
use evictsim_study::goal::{Goal, Ruling};
use evictsim_study::plan::{Aim, PlanResult, Trial, merit};
use evictsim_study::show_metric;

use super::{Across, heading, legend_of, mark_trial, note_left_out, seeds};
use crate::charts::case::{ALLOWED, CHOICE_HEADROOM, cost_frame, draw_goal, mark_choice, stacked};
use crate::charts::draw::palette::{BLUE, GREY, MUTED, tint};
use crate::charts::draw::{Chart, Drawn, Key, Plot, Point, Scale, Sheet};
use crate::wording::attained;

#[derive(Clone, Copy)]
pub enum Figure {
    /// By its position.
    Goal(usize),
    Mean(Metric),
}

/// What a trial came to. `None` is "never".
struct Reading<'a> {
    place: f64,
    trial: &'a Trial,
    value: Option<f64>,
    ruling: Ruling,
    /// Beside a value that is no mean.
    mean: Option<f64>,
    interval: Option<[f64; 2]>,
}

impl Figure {
    fn goal(self, plan: &PlanResult) -> Option<&Goal> {
        match self {
            Figure::Goal(index) => Some(&plan.goals[index]),
            Figure::Mean(_) => None,
        }
    }

    fn metric(self, plan: &PlanResult) -> Option<Metric> {
        match self {
            Figure::Goal(index) => plan.goals[index].known_metric(),
            Figure::Mean(metric) => Some(metric),
        }
    }

    fn read<'a>(self, place: f64, trial: &'a Trial, plan: &PlanResult) -> Option<Reading<'a>> {
        let plain = |value| Reading {
            place,
            trial,
            value,
            ruling: trial.verdict,
            mean: None,
            interval: None,
        };
        let index = match self {
            Figure::Goal(index) => index,
            Figure::Mean(metric) => return trial.means.get(metric.name()).copied().map(plain),
        };
        let (got, is_of_mean) = (trial.goals.get(index)?, plan.goals[index].of_mean);
        let interval = got.interval.filter(|own| is_of_mean && !own.thin);
        let is_of_mixes = plan.aim == Aim::Cheapest;
        Some(Reading {
            // Among mixes it is the whole verdict that tells which may be chosen.
            ruling: if is_of_mixes {
                trial.verdict
            } else {
                got.verdict
            },
            mean: got
                .mean
                .filter(|_| !is_of_mean && !is_of_mixes && trial.seeds > 1),
            interval: interval.and_then(|own| Some([own.low?, own.high?])),
            ..plain(got.judged)
        })
    }

    fn what(self, plan: &PlanResult) -> String {
        let metric = self.metric(plan).map_or("what was counted", Metric::name);
        match (self.goal(plan), plan.share) {
            (Some(goal), Some(share)) if !goal.of_mean => {
                format!("{metric} that {} of runs reach", percent(share))
            }
            _ if plan.max_seeds.unwrap_or(plan.seeds) == 1 => metric.into(),
            (Some(goal), None) if !goal.of_mean => format!("{metric} of the worst run"),
            _ => format!("mean {metric}"),
        }
    }

    fn merit(self, trial: &Trial, plan: &PlanResult) -> f64 {
        match self {
            Figure::Goal(index) => plan.merit(index, trial),
            Figure::Mean(metric) => merit(
                trial.mean_of(metric),
                metric.better() == Better::Higher,
                Some(metric),
            ),
        }
    }
}

/// The one that leads has the share of passing runs and the cost beneath it.
pub fn chart(plan: &PlanResult, figure: Figure, leads: bool, width: f64) -> Chart {
    let (name, title) = match figure {
        Figure::Goal(index) => (
            format!("plan-goal-{}", index + 1),
            format!("Goal: {}", plan.goals[index].expectation),
        ),
        Figure::Mean(metric) => (format!("metric-{metric}"), format!("Mean {metric}")),
    };
    heading(plan, width, &title).draw(&name, |sheet| {
        let across = Across::of(plan, sheet);
        let has_share = leads && seeds::are_worth_drawing(plan);
        let has_cost = leads
            && plan.is_priced()
            && plan.aim != Aim::Cheapest
            && figure.metric(plan) != Some(Metric::Cost);
        draw_figure(plan, figure, &across, !has_share && !has_cost, sheet)?;
        if has_share {
            seeds::draw(plan, &across, None, !has_cost, sheet)?;
        }
        if has_cost {
            draw_cost(&across, sheet)?;
        }
        note_left_out(plan, &across, sheet)
    })
}

fn draw_figure(
    plan: &PlanResult,
    figure: Figure,
    across: &Across,
    is_last: bool,
    sheet: &mut Sheet,
) -> Drawn {
    let readings = across
        .trials
        .iter()
        .filter_map(|(place, trial)| figure.read(*place, trial, plan));
    let readings: Vec<_> = readings.collect();
    let goal = figure.goal(plan);
    let values = readings
        .iter()
        .flat_map(|own| [own.value, own.mean])
        .flatten();
    let bounds = goal
        .into_iter()
        .flat_map(|goal| [goal.min, goal.max])
        .flatten();
    let scale = Scale::of(figure.metric(plan), values.chain(bounds));
    let frontier = plan.frontier_by(|trial| figure.merit(trial, plan));

    let mut legend = legend_of(readings.iter().map(|own| own.ruling));
    legend.extend(goal.map(|_| (Key::Patch(ALLOWED), "within the goal".into())));
    legend.extend(
        readings
            .iter()
            .find_map(|own| own.mean)
            .map(|_| (Key::Line(GREY), "mean".into())),
    );
    legend.extend(
        (frontier.len() > 1).then(|| (Key::Line(MUTED), "nothing cheaper does better".into())),
    );
    sheet.legend(legend)?;
    sheet.note(&(figure.what(plan) + scale.remark()))?;
    let mut frame = stacked(&across.axis, scale.axis.clone(), 400);
    frame.title = if is_last { &across.title } else { "" };
    frame.has_never = readings.iter().any(|own| own.value.is_none());
    frame.headroom += plan.best.as_ref().map_or(0, |_| CHOICE_HEADROOM);
    let mut plot = frame.draw(sheet)?;
    if let Some(goal) = goal {
        draw_goal(goal, &scale, &mut plot)?;
    }
    let reading_of = |trial: &Trial| readings.iter().find(|own| own.trial.values == trial.values);
    let point = |own: &Reading, plot: &Plot| {
        (
            own.place,
            plot.or_never(own.value.map(|value| scale.place(value))),
        )
    };
    let on_frontier = frontier
        .into_iter()
        .filter_map(reading_of)
        .filter(|own| own.value.is_some());
    let corners: Vec<_> = on_frontier.map(|own| point(own, &plot)).collect();
    plot.line(&as_steps(&corners), 3, MUTED)?;
    draw_spreads(&readings, &scale, &mut plot)?;
    for reading in &readings {
        mark_trial(point(reading, &plot), reading.ruling, &plot)?;
    }
    match plan.answer().and_then(reading_of) {
        Some(answer) => mark_choice(
            point(answer, &plot),
            &label(plan, figure, answer),
            &plot,
            sheet,
        ),
        None => Ok(()),
    }
}

/// What can be had for a price stays the same until the next mix can be paid for.
fn as_steps(corners: &[Point]) -> Vec<Point> {
    let pairs = corners
        .windows(2)
        .flat_map(|pair| [pair[0], (pair[1].0, pair[0].1), pair[1]]);
    pairs.collect()
}

fn draw_spreads(readings: &[Reading], scale: &Scale, plot: &mut Plot) -> Drawn {
    for stretch in readings.split(|reading| reading.mean.is_none()) {
        let means = stretch
            .iter()
            .filter_map(|own| Some((own.place, scale.place(own.mean?))));
        plot.line(&means.collect::<Vec<_>>(), 3, GREY)?;
    }
    for reading in readings {
        if let Some(ends) = reading.interval {
            plot.line(
                &ends.map(|end| (reading.place, scale.place(end))),
                6,
                tint(BLUE, 0.35),
            )?;
        }
    }
    Ok(())
}

fn label(plan: &PlanResult, figure: Figure, answer: &Reading) -> String {
    let value = match figure {
        Figure::Goal(index) => attained(&plan.goals[index], answer.value),
        Figure::Mean(metric) => show_metric(metric, answer.value),
    };
    let mut label = format!("{}: {value}", plan.label(&answer.trial.values));
    if answer.trial.cost > 0.0 && figure.metric(plan) != Some(Metric::Cost) {
        label += &format!(
            ", at a cost of {}",
            show_metric(Metric::Cost, Some(answer.trial.cost))
        );
    }
    label
}

fn draw_cost(across: &Across, sheet: &mut Sheet) -> Drawn {
    let points: Vec<_> = across
        .trials
        .iter()
        .map(|(place, trial)| (*place, trial.cost))
        .collect();
    sheet.note("mean cost of a run")?;
    let mut frame = cost_frame(&across.axis, points.iter().map(|(_, cost)| *cost));
    frame.title = &across.title;
    let mut plot = frame.draw(sheet)?;
    plot.line(&points, 3, MUTED)?;
    points
        .iter()
        .try_for_each(|point| plot.dot(*point, 5, MUTED))
}
