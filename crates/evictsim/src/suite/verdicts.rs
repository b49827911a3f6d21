//! Which expectations a scenario's runs fail.

use evictsim_model::words::{counted, grouped, percent};
use evictsim_model::{Over, Scenario};
use evictsim_report::suite::{Case, Failure};
use evictsim_study::goal::{
    Attainment, Goal, Judgement, Look, Ruling, Standard, judge, warning_of_thin_mean,
};
use evictsim_study::run::Verdict;
use evictsim_study::{show_metric, warning_of_rare_failures};

/// One seed's.
pub struct Judged {
    pub seed: u64,
    /// For each expectation.
    pub verdicts: Vec<Verdict>,
}

/// With no share, every run must pass and a mean goes by its figure. With one, the runs must show
/// both at the confidence.
pub fn fill_in(case: &mut Case, runs: &[&Judged], scenario: &Scenario, standard: Standard) {
    let outcomes: Vec<Vec<_>> = (runs.iter())
        .map(|run| run.verdicts.iter().map(Verdict::outcome).collect())
        .collect();
    let outcomes: Vec<_> = outcomes.iter().map(Vec::as_slice).collect();
    let judgement = judge(&outcomes, scenario, standard, Look::ONLY);
    let seeds = runs.len() as u64;
    let of_each = standard.rule_on_share(judgement.passed as f64, seeds as f64, Look::ONLY);
    for (index, goal) in Goal::all(scenario).iter().enumerate() {
        let got = &judgement.goals[index];
        if goal.of_mean {
            judge_mean(case, index, goal, got, runs, standard);
        } else if of_each != Ruling::Pass {
            case.failures.extend(failure(index, runs));
        }
    }
    let expectations = || scenario.expectations.iter();
    case.verdict = standard.share.map(|_| judgement.ruling);
    if standard.share.is_some() && expectations().any(|own| own.over == Over::Each) {
        case.shortfall = (of_each != Ruling::Pass).then(|| shortfall(&judgement, seeds, standard));
    }
    if expectations().any(|own| own.over == Over::Mean) {
        let rare = warning_of_rare_failures(scenario, seeds);
        case.warnings.extend(rare.map(|note| note.to_string()));
    }
}

/// `None` if the expectation is met in every run.
fn failure(expectation: usize, runs: &[&Judged]) -> Option<Failure> {
    let failing = runs.iter().filter(|run| !run.verdicts[expectation].passed);
    Some(Failure {
        verdict: failing.clone().next()?.verdicts[expectation].clone(),
        seeds: failing.map(|run| run.seed).collect(),
    })
}

fn judge_mean(
    case: &mut Case,
    index: usize,
    goal: &Goal,
    got: &Attainment,
    runs: &[&Judged],
    standard: Standard,
) {
    let Some(metric) = goal.known_metric() else {
        return;
    };
    let mean = got.mean.unwrap_or(f64::INFINITY);
    let is_within =
        goal.min.is_none_or(|min| mean >= min) && goal.max.is_none_or(|max| mean <= max);
    let mut told = format!(
        "a mean of {} over {}",
        show_metric(metric, got.mean),
        counted(runs.len(), "seed")
    );
    if got.verdict == Ruling::Undecided || runs.len() == 1 {
        told += ", which are too few to be sure";
    }
    if !is_within || standard.share.is_some() && got.verdict != Ruling::Pass {
        let verdict = Verdict {
            value: got.mean,
            got: told,
            passed: false,
            cause: None,
            ..runs[0].verdicts[index].clone()
        };
        case.failures.push(Failure {
            verdict,
            seeds: Vec::new(),
        });
    } else if got.verdict != Ruling::Pass || runs.len() == 1 {
        case.warnings.push(format!(
            "{}: `{}` passes by {told}; add --seeds",
            case.file, goal.expectation
        ));
    } else if got.rests_on_each_run(goal) {
        let warning = warning_of_thin_mean(goal, runs.len() as u64, standard.confidence);
        case.warnings.push(format!("{}: {warning}", case.file));
    }
}

fn shortfall(judgement: &Judgement, seeds: u64, standard: Standard) -> String {
    let outcome = match (judgement.ruling, judgement.seeds_needed) {
        (Ruling::Undecided, Some(needed)) => format!(
            "; it is undecided, and about {} seeds would tell",
            grouped(needed)
        ),
        (Ruling::Undecided, None) => "; it is undecided".into(),
        (Ruling::Fail | Ruling::Pass, _) => String::new(),
    };
    format!(
        "{} of {} pass, which puts the share between {} and {} where {} is wanted{outcome}",
        judgement.passed,
        counted(seeds, "seed"),
        percent(judgement.share_at_least),
        percent(judgement.share_at_most),
        percent(standard.share.unwrap_or(1.0)),
    )
}
