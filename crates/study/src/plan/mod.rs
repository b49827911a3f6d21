//! The least value of a count that meets a scenario's expectations.

mod headline;
mod limits;
mod result;
mod search;
mod trial;

use evictsim_model::limits::SEEDS;
use evictsim_model::words::{counted, listed};
use evictsim_model::{Expectation, Note, Problems, Scenario, Subject};

pub use self::result::{Attainment, Goal, PlanResult, Trial};
use self::search::Search;
use crate::run::wanted;
use crate::{FORMAT_VERSION, Variants, warning_of_unfinished_work};

pub const USUAL_CONFIDENCE: f64 = 0.95;
/// Fewer seeds than this say little about failures that come by chance.
const FEW_SEEDS: u64 = 20;

#[derive(Clone, Debug)]
pub struct Question {
    pub path: String,
    pub low: u32,
    pub high: u32,
    /// Seeds 1 to this; or with none, the scenario's own.
    pub seeds: Option<u64>,
    /// With none, every run must pass.
    pub assurance: Option<Assurance>,
}

/// The share of runs that must pass, and how sure that must be.
#[derive(Clone, Copy, Debug)]
pub struct Assurance {
    pub share: f64,
    pub confidence: f64,
}

impl Assurance {
    /// The fewest seeds that could show it, if all of them passed.
    fn seeds_needed(self) -> u64 {
        ((1.0 - self.confidence).ln() / self.share.ln()).ceil() as u64
    }
}

impl Question {
    /// Checks the question, and gives the scenario at the high end of its range. The result's
    /// name, goals and first warnings are that one's.
    pub fn scenario(&self, variants: Variants) -> Result<Scenario, Problems> {
        self.check()?;
        let scenario = self.scenario_at(self.high.into(), variants)?;
        if scenario.expectations.is_empty() {
            let note = Note::error("the scenario expects nothing, so there is no goal to plan for");
            return Err(note
                .help("add `expect`, such as {metric: pendingAtEnd, max: 0}")
                .into());
        }
        Ok(scenario)
    }

    fn scenario_at(&self, value: u64, variants: Variants) -> Result<Scenario, Problems> {
        variants(&[(&self.path, &value.to_string())])
    }

    fn check(&self) -> Result<(), Note> {
        if self.low > self.high {
            let message = format!("the range from {} to {} is empty", self.low, self.high);
            return Err(Note::error(message).help("give the low end first"));
        }
        match self.seeds {
            Some(0) => return Err(Note::error("a plan needs at least one seed")),
            Some(seeds) if seeds > SEEDS => {
                return Err(crate::past_the_limit(SEEDS, "seeds").help("use fewer seeds"));
            }
            _ => {}
        }
        if let Some(Assurance { share, confidence }) = self.assurance
            && ![share, confidence]
                .iter()
                .all(|own| *own > 0.0 && *own < 1.0)
        {
            let message = "the share and the confidence must be above 0 and below 1";
            return Err(Note::error(message).help("give one such as 0.95"));
        }
        Ok(())
    }
}

/// Calls `progress` with the value after each run.
pub fn plan(
    question: &Question,
    variants: Variants,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<PlanResult, Problems> {
    let scenario = question.scenario(variants)?;
    let seeds: Vec<_> = match question.seeds {
        Some(seeds) => (1..=seeds).collect(),
        None => vec![scenario.seed],
    };
    let runs = seeds.len() as u64;
    let seeds_needed = question.assurance.map(Assurance::seeds_needed);
    let seeds_needed = seeds_needed.filter(|needed| *needed > runs);
    let mut search = Search::new(question, variants, seeds, progress);
    let minimum = match seeds_needed {
        Some(_) => None,
        None => search.least(),
    };
    let too_dear_from = search.too_dear_from();
    let goals = scenario.expectations.iter();
    let mut result = PlanResult {
        version: FORMAT_VERSION,
        scenario: scenario.name.clone(),
        path: question.path.clone(),
        minimum,
        low: question.low.into(),
        high: question.high.into(),
        seeds: runs,
        share: question.assurance.map(|own| own.share),
        confidence: question.assurance.map(|own| own.confidence),
        finding: String::new(),
        goals: goals.map(|own| goal(own, &scenario)).collect(),
        trials: search.into_trials(),
        limits: Vec::new(),
        warnings: Vec::new(),
        assumptions: crate::assumptions_of(&scenario),
    };
    if let Some(trial) = result.trial(result.limited_value()) {
        result.limits = limits::of(trial, question, variants);
    }
    result.warnings = warnings(&result, &scenario);
    result.finding = headline::of(&result, seeds_needed, too_dear_from);
    Ok(result)
}

fn goal(expectation: &Expectation, scenario: &Scenario) -> Goal {
    Goal {
        expectation: wanted(expectation, scenario),
        metric: match expectation.subject {
            Subject::Metric(metric) => Some(metric.name().into()),
            Subject::NeverRecovers | Subject::Events(_) | Subject::Pods(..) => None,
        },
        min: expectation.min,
        max: expectation.max,
    }
}

fn warnings(plan: &PlanResult, scenario: &Scenario) -> Vec<String> {
    let mut warnings = crate::warnings_of(scenario);
    if let Some(minimum) = plan.minimum {
        let unfinished = plan.trial(minimum).map_or(0, |trial| trial.unfinished);
        warnings.extend(warning_of_unfinished_work(unfinished, plan.seeds));
        let above = plan.trials.iter().filter(|trial| trial.value > minimum);
        let failed: Vec<_> = above.filter(|trial| !trial.meets).collect();
        if !failed.is_empty() {
            warnings.push(format!(
                "more was not always better: {} failed though a lower value passed, so add seeds \
                 before you rely on the minimum",
                listed(failed.iter().map(|trial| trial.value), 5)
            ));
        }
    } else if let Some(Trial {
        value,
        refusal: Some(refusal),
        ..
    }) = plan.trial(plan.high)
    {
        warnings.push(format!(
            "even at {value} the scenario cannot be run: {refusal}"
        ));
    }
    warnings.extend(
        scenario
            .warning_of_replays(plan.seeds)
            .map(|note| note.to_string()),
    );
    let has_chance = scenario.failures.iter().any(|failure| !failure.is_trace());
    if has_chance && plan.seeds < FEW_SEEDS && plan.share.is_none() {
        warnings.push(format!(
            "failures come by chance, and {} say little about them; add --seeds, with --share and \
             --confidence",
            counted(plan.seeds, "seed")
        ));
    }
    warnings
}
