//! A plan's trials as a table, which the terminal and the page both show.

use evictsim_model::Metric;
use evictsim_model::words::{grouped, percent};
use evictsim_study::Reading;
use evictsim_study::goal::{Goal, Ruling};
use evictsim_study::plan::{Aim, Mix, PlanResult, Trial};

use crate::wording::attained;

pub struct Entry {
    pub text: String,
    /// To sort by. Words have none.
    pub value: Option<f64>,
    pub is_bad: bool,
}

impl Entry {
    fn new(text: impl ToString, value: Option<f64>, is_bad: bool) -> Entry {
        Entry {
            text: text.to_string(),
            value,
            is_bad,
        }
    }
}

/// Of mixes: the frontier, the answer, its runners-up and what is undecided, cheapest first.
pub fn worth_showing(plan: &PlanResult) -> Vec<&Trial> {
    let Some(objective) = plan.known_objective() else {
        return plan.trials.iter().collect();
    };
    let lists: [&[Mix]; 4] = [
        &plan.frontier,
        plan.best.as_slice(),
        &plan.runners_up,
        &plan.undecided,
    ];
    let is_listed = |trial: &&Trial| lists.iter().any(|list| list.contains(&trial.values));
    let mut trials: Vec<_> = plan.trials.iter().filter(is_listed).collect();
    trials.sort_by(|a, b| a.mean_of(objective).total_cmp(&b.mean_of(objective)));
    trials
}

pub fn title(plan: &PlanResult) -> String {
    match plan.aim {
        Aim::Least | Aim::Most => format!("Values of {} that were tried", plan.first.path),
        Aim::Cheapest => format!(
            "The frontier and the runners-up, of {} mixes that were tried",
            grouped(plan.trials.len() as u64)
        ),
    }
}

/// The objective, and the cost if there is one.
fn prices(plan: &PlanResult) -> Vec<Metric> {
    let mut metrics = Vec::from_iter(plan.known_objective());
    metrics.extend(plan.is_priced().then_some(Metric::Cost));
    metrics.dedup();
    metrics
}

pub fn headings(plan: &PlanResult) -> Vec<String> {
    let mut headings = match plan.counts.len() {
        1 => vec!["value".into()],
        _ => plan.short_paths(),
    };
    headings.push("verdict".into());
    headings.push(
        if plan.judges_each_run() {
            "seeds passed"
        } else {
            "seeds"
        }
        .into(),
    );
    if plan.share.is_some() && plan.judges_each_run() {
        headings.push("true share".into());
    }
    headings.extend(
        plan.goals
            .iter()
            .zip(1..)
            .map(|(goal, number)| goal_heading(goal, number, plan)),
    );
    headings.extend(prices(plan).iter().map(|metric| format!("mean {metric}")));
    headings
}

fn goal_heading(goal: &Goal, number: usize, plan: &PlanResult) -> String {
    let name = goal.metric.clone().unwrap_or(format!("goal {number}"));
    match plan.share {
        _ if goal.of_mean => format!("mean {name}"),
        Some(share) => format!("{name} in {}", percent(share)),
        None => format!("worst {name}"),
    }
}

pub fn row(trial: &Trial, plan: &PlanResult) -> Vec<Entry> {
    let levels = plan
        .counts
        .iter()
        .filter_map(|count| trial.values.get(&count.path));
    let mut row: Vec<_> = levels
        .map(|level| Entry::new(level, level.number(), false))
        .collect();
    if trial.refusal.is_some() {
        row.push(Entry::new("cannot run", None, true));
        return row;
    }
    row.push(Entry::new(
        verdict(trial, plan),
        None,
        trial.verdict == Ruling::Fail,
    ));
    if plan.judges_each_run() {
        let passed = format!("{}/{}", trial.passed, trial.seeds);
        row.push(Entry::new(passed, Some(trial.share_passed()), false));
    } else {
        row.push(Entry::new(trial.seeds, Some(trial.seeds as f64), false));
    }
    if plan.share.is_some() && plan.judges_each_run() {
        let most = percent(trial.share_at_most.unwrap_or(1.0));
        let bounds = format!("{} to {most}", percent(trial.share_at_least));
        row.push(Entry::new(bounds, Some(trial.share_at_least), false));
    }
    for (goal, got) in plan.goals.iter().zip(&trial.goals) {
        let value = got.judged.unwrap_or(f64::INFINITY);
        row.push(Entry::new(
            attained(goal, got.judged),
            Some(value),
            got.verdict == Ruling::Fail,
        ));
    }
    for metric in prices(plan) {
        let mean = trial.mean_of(metric);
        row.push(Entry::new(
            Reading::from_extended(mean).show(metric),
            Some(mean),
            false,
        ));
    }
    row
}

fn verdict(trial: &Trial, plan: &PlanResult) -> &'static str {
    match (trial.verdict, plan.aim) {
        (Ruling::Fail, _) => "fails",
        (Ruling::Undecided, _) => "undecided",
        _ if plan.runners_up.contains(&trial.values) => "meets, runner-up",
        _ if plan.best.as_ref() != Some(&trial.values) => "meets",
        (Ruling::Pass, Aim::Least) => "meets, least",
        (Ruling::Pass, Aim::Most) => "meets, most",
        (Ruling::Pass, Aim::Cheapest) => "meets, best",
    }
}

pub fn goals(plan: &PlanResult) -> Vec<String> {
    plan.goals
        .iter()
        .map(|goal| goal.expectation.clone())
        .collect()
}

/// `None` if nothing is known to hold it back.
pub fn heading_of_limits(plan: &PlanResult) -> Option<String> {
    let mix = plan
        .limits_at
        .as_ref()
        .filter(|_| !plan.limits.is_empty())?;
    Some(format!("What fails at {}", plan.label(mix)))
}
