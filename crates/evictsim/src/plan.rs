//! What is the least capacity that meets a scenario's expectations?

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use evictsim_model::Problems;
use evictsim_report::store::{Kind, Origin, Results, ResultsFolder};
use evictsim_study::Variants;
use evictsim_study::plan::{Assurance, PlanResult, Question};

use crate::caller::{Caller, Program};
use crate::{Error, Finding, Input, Scenario, json};

impl Scenario {
    /// Finds the least value of a count that meets the scenario's `expect`, as `evictsim plan`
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
    question: Question,
    out: Option<PathBuf>,
}

impl PlanOptions {
    /// The path of the count to make least, and the values to look among.
    pub fn minimize(path: &str, among: RangeInclusive<u32>) -> PlanOptions {
        let question = Question {
            path: path.into(),
            low: *among.start(),
            high: *among.end(),
            seeds: None,
            assurance: None,
        };
        PlanOptions {
            question,
            out: None,
        }
    }

    /// Tries each value on seeds 1 to this, in place of the scenario's own seed.
    pub fn seeds(mut self, seeds: u64) -> PlanOptions {
        self.question.seeds = Some(seeds);
        self
    }

    /// A value passes if the seeds show, with this confidence, that at least this share of runs
    /// do. Both are above 0 and below 1. By default every seed must pass.
    pub fn share(mut self, share: f64, confidence: f64) -> PlanOptions {
        self.question.assurance = Some(Assurance { share, confidence });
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
        self.0.minimum
    }

    /// Why the value below the minimum fails, or with no minimum the highest.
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
    let scenario = options.question.scenario(variants)?;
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
    let result = evictsim_study::plan::plan(&options.question, variants, &|value| {
        progress.trying(value);
        progress.advance();
    })?;
    if let Some(folder) = folder {
        folder.finish(&Results::Plan(result.clone()), Vec::new())?;
    }
    Ok(Plan(result))
}
