//! What is the least capacity that meets a scenario's expectations?

use std::fmt;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use evictsim_model::Problems;
use evictsim_report::store::{Kind, Origin, Results, ResultsFolder};
use evictsim_study::Variants;
use evictsim_study::goal::{Standard, USUAL_CONFIDENCE};
use evictsim_study::plan::{Count, Level, PlanResult, Question, Values};

use crate::caller::{Caller, Program};
use crate::metrics::known_metric;
use crate::{Error, Finding, Input, Scenario, json};

impl Scenario {
    /// Finds the least value of a count, the cheapest mix of several or the greatest value of a
    /// setting that meets the scenario's `expect`, as `evictsim plan`
    /// does.
    ///
    /// ```
    /// use evictsim::{PlanOptions, Scenario};
    ///
    /// // Six pods fill three nodes, and one node is lost.
    /// let scenario = Scenario::parse(
    ///     "
    ///     duration: 20m
    ///     nodePools: [{name: w, perZone: 3, allocatable: {cpu: 4, memory: 8Gi}}]
    ///     workloads: [{name: web, replicas: 6, requests: {cpu: 2}}]
    ///     timeline: [{at: 1m, action: crash, count: 1}]
    ///     expect: [{metric: pendingAtEnd, max: 0}]
    ///     ",
    /// )?;
    /// let plan = scenario.plan(&PlanOptions::minimize("nodePools.w.perZone", 1..=10).seeds(5))?;
    /// assert_eq!(plan.minimum(), Some(4));
    /// # Ok::<(), evictsim::Error>(())
    /// ```
    pub fn plan(&self, options: &PlanOptions) -> Result<Plan, Error> {
        plan(&self.input, options, &Program).map_err(Error::new)
    }
}

/// The options of `evictsim plan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PlanOptions {
    pub(crate) question: Question,
    /// By a name that has yet to be checked.
    pub(crate) objective: Option<String>,
    pub(crate) out: Option<PathBuf>,
}

impl PlanOptions {
    /// The path of the count to make least, and the values to look among.
    pub fn minimize(path: &str, among: RangeInclusive<u32>) -> PlanOptions {
        PlanOptions::of(path, Values::Whole(among), false)
    }

    /// The path of the setting to make greatest, and the rising values to look among.
    pub fn maximize(path: &str, among: impl IntoIterator<Item = impl fmt::Display>) -> PlanOptions {
        let values = among.into_iter().map(|value| value.to_string());
        PlanOptions::of(path, Values::Listed(values.collect()), true)
    }

    fn of(path: &str, values: Values, is_for_most: bool) -> PlanOptions {
        let question = Question {
            counts: vec![Count {
                path: path.into(),
                values,
            }],
            is_for_most,
            objective: None,
            seeds: None,
            max_seeds: None,
            standard: Standard {
                share: None,
                confidence: USUAL_CONFIDENCE,
            },
        };
        PlanOptions {
            question,
            objective: None,
            out: None,
        }
    }

    /// Adds a count to make least, so that the plan is for the cheapest mix. Repeatable.
    pub fn and_minimize(mut self, path: &str, among: RangeInclusive<u32>) -> PlanOptions {
        self.question.counts.push(Count {
            path: path.into(),
            values: Values::Whole(among),
        });
        self
    }

    /// The metric that the mix makes least. By default `cost`, or with no prices `nodeHours`.
    pub fn objective(mut self, metric: &str) -> PlanOptions {
        self.objective = Some(metric.into());
        self
    }

    /// Tries each value on seeds 1 to this, in place of the scenario's own seed.
    pub fn seeds(mut self, seeds: u64) -> PlanOptions {
        self.question.seeds = Some(seeds);
        self
    }

    /// Doubles the seeds of a value that is undecided, up to this.
    pub fn max_seeds(mut self, seeds: u64) -> PlanOptions {
        self.question.max_seeds = Some(seeds);
        self
    }

    /// A value passes if the seeds show, with this confidence, that at least this share of runs
    /// do. Both are above 0 and below 1. By default every seed must pass.
    pub fn share(mut self, share: f64, confidence: f64) -> PlanOptions {
        self.question.standard = Standard {
            share: Some(share),
            confidence,
        };
        self
    }

    /// How sure it must be that a mean is within its expectation. By default 0.95.
    pub fn confidence(mut self, confidence: f64) -> PlanOptions {
        self.question.standard.confidence = confidence;
        self
    }

    /// Stores the results in this folder.
    pub fn out(mut self, folder: impl AsRef<Path>) -> PlanOptions {
        self.out = Some(folder.as_ref().into());
        self
    }
}

/// What [`Scenario::plan`] found.
#[derive(Clone, Debug)]
pub struct Plan(pub(crate) PlanResult);

impl Plan {
    /// The outcome in a sentence or two, for people.
    pub fn headline(&self) -> &str {
        &self.0.finding
    }

    /// The least value that passes. `None` if none does, or if there were too few seeds to show the
    /// share.
    pub fn minimum(&self) -> Option<u64> {
        match self.0.minimum {
            Some(Level::Whole(minimum)) => Some(minimum),
            _ => None,
        }
    }

    /// Each path with its value in the answer, whatever was asked. `None` as for [`Plan::minimum`].
    pub fn best(&self) -> Option<Vec<(&str, String)>> {
        let best = self.0.best.as_ref()?;
        let counts = self.0.counts.iter();
        Some(
            counts
                .map(|own| (own.path.as_str(), best[&own.path].to_string()))
                .collect(),
        )
    }

    /// Whether more seeds might show a better answer.
    pub fn is_undecided(&self) -> bool {
        !self.0.undecided.is_empty()
    }

    /// Why the value next to the answer fails, or with no answer the likeliest to pass.
    pub fn limits(&self) -> impl Iterator<Item = Finding<'_>> {
        Finding::all(&self.0.limits)
    }

    /// What was not modelled, or looks wrong.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// All of it, with each trial, as `evictsim plan --format json` prints it.
    pub fn to_json(&self) -> String {
        json::pretty(&self.0)
    }
}

pub(crate) fn plan(
    input: &Input,
    options: &PlanOptions,
    caller: &dyn Caller,
) -> Result<Plan, Problems> {
    let variants: Variants = &|settings| input.source.variant(settings);
    let mut question = options.question.clone();
    if let Some(name) = &options.objective {
        question.objective = Some(known_metric(name)?);
    }
    let scenario = question.scenario(variants)?;
    caller.warn_of(&scenario);
    let origin = Origin {
        kind: Kind::Plan,
        scenario: &scenario.name,
        inputs: &input.files,
        command: &caller.command_line(),
    };
    let out = options.out.as_deref();
    let folder = out
        .map(|path| ResultsFolder::create(path, &origin, input.guard()))
        .transpose()?;
    let progress = caller.progress(None, "runs");
    let result = evictsim_study::plan::plan(&question, variants, &|values| {
        progress.trying(values);
        progress.advance();
    })?;
    if let Some(folder) = folder {
        folder.finish(&Results::Plan(Box::new(result.clone())), Vec::new())?;
    }
    Ok(Plan(result))
}
