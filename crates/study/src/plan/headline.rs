//! A plan's outcome in a few sentences.

use evictsim_model::Metric;
use evictsim_model::words::{grouped, listed, percent};

use super::trial::Trials;
use super::{Aim, Level, PlanResult, Range, Trial};
use crate::goal::Ruling;
use crate::{Advice, Reading, show_metric};

pub fn of_too_few_seeds(plan: &PlanResult, needed: u64) -> String {
    format!(
        "The seeds are too few: even if all {} passed, that would not show a pass {}. It takes at \
         least {needed}.",
        plan.max_seeds.unwrap_or(plan.seeds),
        standard(plan)
    )
}

pub fn of(plan: &PlanResult, trials: &Trials) -> String {
    let sentences = match plan.answer() {
        Some(answer) => vec![
            Some(the_answer(plan, answer)),
            undecided(plan).or_else(|| one_step_past(plan)),
            cost(plan, answer),
            runner_up(plan),
            at_an_end(plan, answer),
        ],
        None => vec![
            Some(no_answer(plan)),
            undecided(plan).or_else(|| Some(outlook(plan, trials))),
        ],
    };
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn standard(plan: &PlanResult) -> String {
    let seeds = plan.max_seeds.unwrap_or(plan.seeds);
    let confidence = percent(plan.confidence.unwrap_or_default());
    let got = plan.answer().into_iter().flat_map(|answer| &answer.goals);
    let is_thin = (got.zip(&plan.goals)).any(|(got, goal)| got.rests_on_each_run(goal));
    match plan.share {
        _ if seeds == 1 && plan.share.is_none() => "on one seed".into(),
        Some(share) if is_thin && plan.judges_each_run() => format!(
            "in at least {} of runs, with {confidence} confidence, and those of a mean in each run",
            percent(share)
        ),
        _ if is_thin => format!("on all {seeds} seeds"),
        _ if !plan.judges_each_run() => format!("on average, with {confidence} confidence"),
        Some(share) => format!(
            "in at least {} of runs, with {confidence} confidence",
            percent(share)
        ),
        None if plan.confidence.is_some() => {
            format!("on all {seeds} seeds, and those of a mean with {confidence} confidence")
        }
        None => format!("on all {seeds} seeds"),
    }
}

fn meets(plan: &PlanResult) -> &'static str {
    if plan.undecided.is_empty() {
        "meets"
    } else {
        "is shown to meet"
    }
}

fn the_answer(plan: &PlanResult, answer: &Trial) -> String {
    let counts = plan.counts.iter();
    let settings = counts.map(|own| format!("{} = {}", own.path, answer.values[&own.path]));
    let superlative = match (plan.aim, plan.known_objective()) {
        (Aim::Least, _) => "is the least".into(),
        (Aim::Most, _) => "is the most".into(),
        (Aim::Cheapest, Some(Metric::Cost) | None) => "is the cheapest mix".into(),
        (Aim::Cheapest, Some(metric)) => format!("has the least {metric} of any mix"),
    };
    let (settings, meets) = (listed(settings, usize::MAX), meets(plan));
    format!(
        "{settings} {superlative} that {meets} the expectations {}.",
        standard(plan)
    )
}

fn no_answer(plan: &PlanResult) -> String {
    let tried = match &plan.counts[..] {
        [only] => format!(
            "{} that was tried from {} to {}",
            only.path, only.low, only.high
        ),
        _ => "mix that was tried".into(),
    };
    format!(
        "No {tried} {} the expectations {}.",
        meets(plan),
        standard(plan)
    )
}

/// What a trial's verdict rests on.
fn evidence(plan: &PlanResult, trial: &Trial) -> String {
    if let Some(refusal) = &trial.refusal {
        return format!("the scenario cannot be run: {refusal}");
    }
    let mut goals = plan.goals.iter().zip(&trial.goals);
    let unmet_mean = goals.find(|(goal, got)| goal.of_mean && got.verdict == trial.verdict);
    if let Some((goal, got)) = unmet_mean
        && let Some(metric) = goal.known_metric()
    {
        let bounds = got.interval.filter(|own| !own.thin).map(|own| {
            format!(
                " ({} to {})",
                show_metric(metric, own.low),
                show_metric(metric, own.high)
            )
        });
        let mean = show_metric(metric, got.mean);
        return format!("the mean {metric} is {mean}{}", bounds.unwrap_or_default());
    }
    let passes = format!("{} of {} pass", grouped(trial.passed), grouped(trial.seeds));
    match trial
        .share_at_most
        .filter(|_| trial.verdict == Ruling::Undecided)
    {
        Some(most) => format!(
            "{passes}, which puts the share between {} and {}",
            percent(trial.share_at_least),
            percent(most)
        ),
        None => passes,
    }
}

fn undecided(plan: &PlanResult) -> Option<String> {
    // The one nearest to the answer is the likeliest to pass.
    let trial = plan.trial(plan.undecided.last()?)?;
    let others = match plan.undecided.len() - 1 {
        0 => String::new(),
        others => format!(", with {others} more"),
    };
    let advice = match trial.seeds_needed {
        Some(seeds) => format!("About {} seeds would tell", grouped(seeds)),
        None => "It is so near the goal that more seeds may not tell".into(),
    };
    let thrift = match plan.max_seeds {
        Some(_) => "",
        None => "; --max-seeds spends them only where they are needed",
    };
    Some(format!(
        "{} is undecided{others}: {}. {advice}{thrift}.",
        plan.label(&trial.values),
        evidence(plan, trial)
    ))
}

fn one_step_past(plan: &PlanResult) -> Option<String> {
    let past = plan.limits_at.as_ref().and_then(|mix| plan.trial(mix));
    match (plan.aim, past) {
        (Aim::Cheapest, _) => None,
        (_, Some(trial)) => Some(format!("At {}, {}.", trial.value, evidence(plan, trial))),
        (Aim::Least, None) => Some("That is the low end of the range, so less may do.".into()),
        (Aim::Most, None) => Some("That is the high end of the range, so more may fit.".into()),
    }
}

fn cost(plan: &PlanResult, answer: &Trial) -> Option<String> {
    match plan.known_objective() {
        Some(metric) if metric != Metric::Cost => {
            Some(format!("Its mean {metric} is {}.", shown(metric, answer)))
        }
        _ => (answer.cost > 0.0)
            .then(|| format!("It costs {} over the run.", shown(Metric::Cost, answer))),
    }
}

fn runner_up(plan: &PlanResult) -> Option<String> {
    let next = plan.trial(plan.runners_up.first()?)?;
    let figure = shown(plan.known_objective()?, next);
    Some(format!(
        "Next comes {}, at {figure}.",
        plan.label(&next.values)
    ))
}

/// Zero is as low as a count goes.
fn at_an_end(plan: &PlanResult, answer: &Trial) -> Option<String> {
    let is_at_an_end = |count: &&Range| {
        let level = &answer.values[&count.path];
        count.low != count.high
            && [&count.low, &count.high].contains(&level)
            && *level != Level::Whole(0)
    };
    let count = plan
        .counts
        .iter()
        .find(is_at_an_end)
        .filter(|_| plan.aim == Aim::Cheapest)?;
    Some(format!(
        "{} is at an end of its range, so a wider one may do better.",
        count.path
    ))
}

fn shown(metric: Metric, trial: &Trial) -> String {
    Reading::from_extended(trial.mean_of(metric)).show(metric)
}

fn outlook(plan: &PlanResult, trials: &Trials) -> String {
    let mut limits = plan.limits.iter().filter_map(Advice::finding);
    let too_dear = trials
        .tried
        .values()
        .rev()
        .take_while(|own| own.is_too_dear)
        .last();
    match (plan.aim, too_dear) {
        (Aim::Most, _) => "It fails even at the low end.".into(),
        (Aim::Least, Some(from)) => format!(
            "More capacity cannot help: from {} up, it spends more than is allowed.",
            from.trial.value
        ),
        (Aim::Cheapest, Some(_)) => {
            "More capacity cannot help: it spends more than is allowed.".into()
        }
        _ if limits.all(|limit| limit.fix.wants_capacity()) => "A higher value may.".into(),
        _ => "More capacity cannot help: what fails is not a lack of room.".into(),
    }
}
