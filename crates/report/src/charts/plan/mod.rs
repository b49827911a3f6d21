//! The charts of a plan. The values of one count run across; mixes of several stand at their cost.

mod figure;
mod grid;
mod seeds;

use evictsim_model::{Metric, Span};
use evictsim_study::goal::Ruling;
use evictsim_study::plan::{Aim, Level, PlanResult, Trial};

use self::figure::Figure;
use super::case::ring;
use super::draw::palette::{BLUE, ORANGE, VERMILION};
use super::draw::{Axis, Chart, Drawn, Heading, Key, Plot, Point, Sheet, Tick, Unit};
use super::evenly;

const MOST_GOALS: usize = 8;
const MOST_TRIALS: usize = 400;

pub fn charts(plan: &PlanResult, metrics: &[Metric], width: f64) -> Vec<Chart> {
    if plan.trials.iter().all(|trial| trial.refusal.is_some()) {
        return Vec::new();
    }
    let mut goals: Vec<_> = (0..plan.goals.len().min(MOST_GOALS)).collect();
    goals.sort_by_key(|goal| *goal != plan.main_goal());
    let asked = metrics.iter().map(|metric| Figure::Mean(*metric));
    let figures = asked.chain(goals.into_iter().map(Figure::Goal));
    let charts = figures
        .enumerate()
        .map(|(place, own)| figure::chart(plan, own, place == 0, width));
    let others = [grid::chart(plan, width), seeds::chart(plan, width)];
    charts.chain(others.into_iter().flatten()).collect()
}

fn heading(plan: &PlanResult, width: f64, title: &str) -> Heading {
    let answer = match (&plan.best, plan.aim) {
        (None, _) => "nothing that was tried is shown to meet every goal.".into(),
        (Some(best), Aim::Least) => format!(
            "{} is the least that is shown to meet every goal.",
            plan.label(best)
        ),
        (Some(best), Aim::Most) => format!(
            "{} is the most that is shown to meet every goal.",
            plan.label(best)
        ),
        (Some(best), Aim::Cheapest) => format!(
            "{} is the best mix that is shown to meet every goal.",
            plan.label(best)
        ),
    };
    Heading::new(width, title, &format!("{}: {answer}", plan.scenario))
}

/// The trials that are drawn, each at its place on the horizontal axis.
struct Across<'a> {
    trials: Vec<(f64, &'a Trial)>,
    axis: Axis,
    title: String,
}

impl<'a> Across<'a> {
    fn of(plan: &'a PlanResult, sheet: &Sheet) -> Across<'a> {
        let ran = plan.trials.iter().filter(|trial| trial.refusal.is_none());
        let mut trials = evenly(ran, MOST_TRIALS);
        trials.extend(
            plan.answer()
                .filter(|answer| !trials.iter().any(|own| own.values == answer.values)),
        );
        let (unit, title, places): (_, _, Vec<_>) = match plan.known_objective() {
            Some(metric) => {
                let prices = trials
                    .iter()
                    .map(|own| Some(own.mean_of(metric)).filter(|own| own.is_finite()));
                (
                    Unit::of(metric),
                    format!("mean {metric} of a run"),
                    prices.collect(),
                )
            }
            None => match unit_of(&trials) {
                Some(unit) => (
                    unit,
                    plan.first.path.clone(),
                    trials.iter().map(|own| size(&own.value)).collect(),
                ),
                None => return Across::ranked(trials, plan),
            },
        };
        let placed = places
            .into_iter()
            .zip(trials)
            .filter_map(|(place, trial)| Some((place?, trial)));
        let mut trials: Vec<_> = placed.collect();
        trials.sort_by(|a, b| a.0.total_cmp(&b.0));
        let ends = [trials.first(), trials.last()].map(|end| end.map_or(0.0, |(place, _)| *place));
        // Counts are short, so there is room for more of them than of times.
        let steps = if unit == Unit::Count {
            sheet.steps() * 8 / 5
        } else {
            sheet.steps()
        };
        let axis = Axis::between(unit, ends[0], ends[1], steps).padded(0.05);
        Across {
            trials,
            axis,
            title,
        }
    }

    /// For quantities, which have no axis of their own.
    fn ranked(trials: Vec<&'a Trial>, plan: &PlanResult) -> Across<'a> {
        let trials: Vec<_> = (0..).map(f64::from).zip(trials).collect();
        let ticks = trials.iter().map(|(value, trial)| Tick {
            value: *value,
            label: trial.value.to_string(),
        });
        Across {
            axis: Axis::with_ticks(ticks.collect()).padded(0.05),
            title: format!("{}, not to scale", plan.first.path),
            trials,
        }
    }

    fn place_of(&self, trial: &Trial) -> Option<f64> {
        let found = self
            .trials
            .iter()
            .find(|(_, own)| own.values == trial.values);
        found.map(|(place, _)| *place)
    }
}

fn unit_of(trials: &[&Trial]) -> Option<Unit> {
    let levels = || trials.iter().map(|trial| &trial.value);
    if levels().all(|level| matches!(level, Level::Whole(_))) {
        Some(Unit::Count)
    } else if levels().all(|level| level.number().is_some()) {
        Some(Unit::Number)
    } else {
        // `500m` alone may be half a CPU.
        let has_time = levels().any(|level| level.to_string().ends_with(['s', 'h', 'd']));
        (has_time && levels().all(|level| size(level).is_some())).then_some(Unit::Seconds)
    }
}

fn size(level: &Level) -> Option<f64> {
    level
        .number()
        .or_else(|| level.to_string().parse().ok().map(Span::seconds))
}

fn mark_trial(at: Point, ruling: Ruling, plot: &Plot) -> Drawn {
    match ruling {
        Ruling::Pass => plot.dot(at, 9, BLUE),
        Ruling::Undecided => ring(at, ORANGE, plot),
        Ruling::Fail => plot.cross(at, VERMILION),
    }
}

/// For the marks that there are.
fn legend_of(rulings: impl Iterator<Item = Ruling> + Clone) -> Vec<(Key, String)> {
    let all = [
        (Ruling::Pass, Key::Dot(BLUE), "passes"),
        (Ruling::Undecided, Key::Ring(ORANGE), "undecided"),
        (Ruling::Fail, Key::Cross(VERMILION), "fails"),
    ];
    let used = all
        .into_iter()
        .filter(|(ruling, ..)| rulings.clone().any(|own| own == *ruling));
    used.map(|(_, key, label)| (key, label.into())).collect()
}

fn note_left_out(plan: &PlanResult, across: &Across, sheet: &mut Sheet) -> Drawn {
    if plan.trials.iter().any(|trial| trial.refusal.is_some()) {
        sheet.note("Values at which the scenario cannot be run are left out.")?;
    } else if across.trials.len() < plan.trials.len() {
        let (drawn, all) = (across.trials.len(), plan.trials.len());
        sheet.note(&format!("{drawn} of the {all} that were tried are drawn."))?;
    }
    Ok(())
}
