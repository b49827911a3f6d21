//! What holds back a mix that fails, from the first of its runs that does.

use evictsim_model::{Expectation, Scenario};

use super::question::Point;
use super::trial::overspends;
use super::{Question, Trial};
use crate::finding::{Cause, Fix, Problem, Severity};
use crate::run::{RunResult, Verdict, is_about_machines, run};
use crate::{Advice, Variants};

pub fn of(point: &Point, trial: &Trial, question: &Question, variants: Variants) -> Vec<Advice> {
    let mut causes = Vec::new();
    if let Some(error) = trial.refusal.clone().filter(|_| !question.is_for_most) {
        causes.push(Cause::new(Problem::CannotRun { error }, Fix::RaiseValue));
    }
    // This run has been made once already, so it can be made again.
    if let Some(seed) = trial.first_failing_seed
        && let Ok(scenario) = question.scenario_at(point, variants)
        && let Ok(result) = run(&scenario, seed, None)
    {
        causes.extend(missed_goals(&result, &scenario));
    }
    let counts = question.counts.iter();
    let settings = counts.map(|own| format!("{}={}", own.path, trial.values[&own.path]));
    let subject = settings.collect::<Vec<_>>().join(",");
    let findings = causes
        .into_iter()
        .map(|cause| cause.of(&subject, Severity::Major));
    findings.map(Advice::from).collect()
}

fn missed_goals(result: &RunResult, scenario: &Scenario) -> impl Iterator<Item = Cause> {
    let judged = scenario.expectations.iter().zip(&result.expectations);
    judged
        .filter(|(_, verdict)| !verdict.passed)
        .map(|(goal, verdict)| {
            let problem = Problem::GoalMissed {
                seed: result.seed,
                expectation: verdict.expectation.clone(),
                got: verdict.got.clone(),
                cause: verdict.cause.clone(),
            };
            Cause::new(problem, fix(goal, verdict, result))
        })
}

fn fix(goal: &Expectation, verdict: &Verdict, result: &RunResult) -> Fix {
    if overspends(&result.metrics, goal) {
        return Fix::SpendLess;
    }
    if is_about_machines(goal) {
        return Fix::AddCapacity;
    }
    let mut workloads = result.workloads.iter();
    let worst =
        workloads.find(|own| own.is_among(verdict.workload.as_deref()) && own.is_affected());
    match worst.and_then(|worst| worst.causes.first()?.finding()) {
        Some(stuck) => stuck.fix.clone(),
        None if result.had_unschedulable_pods() => Fix::AddCapacity,
        None => Fix::ShortenWaits,
    }
}
