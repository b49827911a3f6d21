//! How a run came out.

use evictsim_model::Note;
use evictsim_model::words::suggestion;
use evictsim_study::run::{RunResult, WorkloadResult};

use crate::{Error, Finding, Metrics, json};

/// How a run came out.
#[derive(Clone, Debug)]
pub struct Outcome(pub(crate) RunResult);

impl Outcome {
    /// The outcome in a sentence or two, for people.
    pub fn headline(&self) -> &str {
        &self.0.finding
    }

    /// Those of the cluster.
    pub fn metrics(&self) -> Metrics<'_> {
        Metrics(&self.0.metrics)
    }

    /// Worst first.
    pub fn workloads(&self) -> impl Iterator<Item = WorkloadOutcome<'_>> {
        self.0.workloads.iter().map(WorkloadOutcome)
    }

    /// The workload with this `Kind/namespace/name`.
    pub fn workload(&self, id: &str) -> Result<WorkloadOutcome<'_>, Error> {
        self.workloads().find(|own| own.id() == id).ok_or_else(|| {
            let ids = self.0.workloads.iter().map(|own| own.workload.as_str());
            let help = suggestion(id, ids);
            Error::new(Note::error(format!("there is no workload `{id}`")).help(help))
        })
    }

    /// A metric of the cluster, such as `uptime`. `None` is a `recoverySeconds` of never.
    ///
    /// Rust takes `None` to be less than any `Some`, so compare [`Outcome::metrics`] instead.
    pub fn metric(&self, name: &str) -> Result<Option<f64>, Error> {
        self.metrics().finite(name)
    }

    /// As [`Outcome::metric`], of the workload with this `Kind/namespace/name`.
    pub fn workload_metric(&self, workload: &str, name: &str) -> Result<Option<f64>, Error> {
        self.workload(workload)?.metrics().finite(name)
    }

    /// Whether every expectation of the scenario was met.
    pub fn passed(&self) -> bool {
        self.0.passed()
    }

    /// What was not modelled, or looks wrong.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// All of it, as `evictsim run --format json` prints it.
    pub fn to_json(&self) -> String {
        json::pretty(&self.0)
    }
}

/// How one workload fared in a run.
#[derive(Clone, Copy, Debug)]
pub struct WorkloadOutcome<'a>(&'a WorkloadResult);

impl<'a> WorkloadOutcome<'a> {
    /// `Kind/namespace/name`.
    pub fn id(self) -> &'a str {
        &self.0.workload
    }

    /// A workload has none of the metrics that are about machines.
    pub fn metrics(self) -> Metrics<'a> {
        Metrics(&self.0.metrics)
    }

    /// Why it is short at the end, if it is.
    pub fn causes(self) -> impl Iterator<Item = Finding<'a>> {
        Finding::all(&self.0.causes)
    }
}
