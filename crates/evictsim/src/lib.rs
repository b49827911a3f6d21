//! Simulates what a Kubernetes cluster does when nodes fail.
//!
//! This is the library's whole promised surface. Scenarios are given in the same format as to the command line, and
//! metrics, events and paths go by the same names.
//!
//! ```
//! use evictsim::Scenario;
//!
//! let scenario = Scenario::parse(
//!     "
//!     duration: 20m
//!     nodePools: [{name: general, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}]
//!     workloads: [{name: web, replicas: 3, requests: {cpu: 1}}]
//!     timeline: [{at: 1m, action: crash, nodes: [general-0]}]
//!     ",
//! )?;
//!
//! let mut evictions = Vec::new();
//! let outcome = scenario.run_observed(1, |event| {
//!     if event.kind() == "pod-evicted" {
//!         evictions.push(event.seconds());
//!     }
//! })?;
//! assert_eq!(evictions.len(), 1);
//! assert!(outcome.metric("recoverySeconds")?.is_some_and(|seconds| seconds > 340.0));
//!
//! let toleration = "controlPlane.flags.default-unreachable-toleration-seconds";
//! let mut quick_runs = 0;
//! scenario.sweep(&[(toleration, &["30", "300"])], 10, |run| {
//!     quick_runs += usize::from(run.metric("recoverySeconds").is_ok_and(|seconds| seconds < Some(120.0)));
//! })?;
//! assert_eq!(quick_runs, 10);
//! # Ok::<(), evictsim::Error>(())
//! ```

#![warn(missing_docs)]

use std::fmt;
use std::path::Path;

use evictsim_input::{Override, Source};
use evictsim_model::words::suggestion;
use evictsim_model::{Metric, Note, Problems, Spelled};
use evictsim_study::run::{RunResult, run};
use evictsim_study::sweep::{Axis, Grid, Row, Shard};

/// What is wrong with a scenario or a request: a line for each mistake, with its place and a likely fix.
#[derive(Debug)]
pub struct Error(Problems);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}

fn error(note: Note) -> Error {
    Error(note.into())
}

fn metric_called(name: &str, among: &[Metric]) -> Result<Metric, Error> {
    let unknown = || {
        error(
            Note::error(format!("there is no metric `{name}` here"))
                .help(suggestion(name, among.iter().map(|metric| metric.name()))),
        )
    };
    Metric::named(name)
        .filter(|metric| among.contains(metric))
        .ok_or_else(unknown)
}

/// A scenario that has been read and checked.
pub struct Scenario {
    source: Source,
    checked: evictsim_model::Scenario,
}

impl Scenario {
    /// Reads a scenario file and whatever it imports.
    pub fn load(path: impl AsRef<Path>) -> Result<Scenario, Error> {
        Scenario::check(Source::from_file(path.as_ref()).map_err(Error)?)
    }

    /// Reads YAML or JSON, so a scenario can be built with any library for those. File names in it are relative to the present folder.
    pub fn parse(text: &str) -> Result<Scenario, Error> {
        Scenario::check(Source::from_text(text, "scenario").map_err(Error)?)
    }

    fn check(source: Source) -> Result<Scenario, Error> {
        Ok(Scenario {
            checked: source.scenario(&[]).map_err(Error)?,
            source,
        })
    }

    /// Changes one value, as `--set PATH=VALUE` does.
    pub fn set(self, path: &str, value: impl fmt::Display) -> Result<Scenario, Error> {
        Scenario::check(self.source.with(&[Override {
            path: path.into(),
            value: value.to_string(),
        }]))
    }

    /// Runs it once. The same seed gives the same outcome.
    pub fn run(&self, seed: u64) -> Result<Outcome, Error> {
        run(&self.checked, seed, None).map(Outcome).map_err(error)
    }

    /// As [`Scenario::run`], and hands each line of the event log to `observer`, in order.
    pub fn run_observed(
        &self,
        seed: u64,
        mut observer: impl FnMut(Event<'_>),
    ) -> Result<Outcome, Error> {
        run(
            &self.checked,
            seed,
            Some(&mut evictsim_study::Log::new(|event| {
                observer(Event(event))
            })),
        )
        .map(Outcome)
        .map_err(error)
    }

    /// Runs every combination of the values on seeds 1 to `seeds`, in parallel, and hands the runs to `each` in grid order.
    pub fn sweep(
        &self,
        vary: &[(&str, &[&str])],
        seeds: u64,
        mut each: impl FnMut(SweepRun<'_>),
    ) -> Result<(), Error> {
        let axis = |(path, values): &(&str, &[&str])| Axis {
            path: path.to_string(),
            values: values.iter().map(|value| value.to_string()).collect(),
        };
        let grid = Grid {
            axes: vary.iter().map(axis).collect(),
            seeds,
            workloads: Vec::new(),
        };
        if grid.runs() == 0 {
            return Ok(());
        }
        let variants = |settings: &[(&str, &str)]| self.source.variant(settings);
        grid.check(&variants).map_err(Error)?;
        let hand_over = |row| {
            each(SweepRun { grid: &grid, row });
            Ok(())
        };
        grid.run(&variants, Shard::WHOLE, 0, hand_over)
            .map_err(Error)
    }
}

/// One line of the event log.
#[derive(Clone, Copy, Debug)]
pub struct Event<'a>(&'a evictsim_study::Event);

impl<'a> Event<'a> {
    /// From time zero.
    pub fn seconds(self) -> f64 {
        self.0.t
    }

    /// Such as `pod-evicted`. Later releases may add kinds.
    pub fn kind(self) -> &'a str {
        &self.0.event
    }

    /// A field such as `node` or `workload`, if this event has it.
    pub fn field(self, name: &str) -> Option<&'a str> {
        self.0.field(name)
    }
}

/// How a run came out.
#[derive(Clone, Debug)]
pub struct Outcome(RunResult);

impl Outcome {
    /// A metric of the cluster, such as `uptime`. `None` is a `recoverySeconds` of never.
    pub fn metric(&self, name: &str) -> Result<Option<f64>, Error> {
        Ok(self
            .0
            .metrics
            .get(metric_called(name, Metric::ALL)?)
            .number())
    }

    /// A metric of the workload with this `Kind/namespace/name`.
    pub fn workload_metric(&self, workload: &str, name: &str) -> Result<Option<f64>, Error> {
        let ids = self.0.workloads.iter().map(|own| own.workload.as_str());
        let unknown = || {
            error(
                Note::error(format!("there is no workload `{workload}`"))
                    .help(suggestion(workload, ids)),
            )
        };
        let found = self
            .0
            .workloads
            .iter()
            .find(|own| own.workload == workload)
            .ok_or_else(unknown)?;
        Ok(found
            .metrics
            .get(metric_called(
                name,
                &Vec::from_iter(Metric::of_workloads()),
            )?)
            .number())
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
        serde_json::to_string_pretty(&self.0).unwrap_or_default()
    }
}

/// One run of a sweep.
#[derive(Debug)]
pub struct SweepRun<'a> {
    grid: &'a Grid,
    row: Row,
}

impl<'a> SweepRun<'a> {
    /// Each varied path, with its value in this run.
    pub fn settings(&self) -> Vec<(&'a str, &'a str)> {
        self.grid.settings(self.row.run / self.grid.seeds)
    }

    /// From 1.
    pub fn seed(&self) -> u64 {
        self.grid.seed_of(self.row.run)
    }

    /// As [`Outcome::metric`].
    pub fn metric(&self, name: &str) -> Result<Option<f64>, Error> {
        Ok(self
            .row
            .metrics
            .get(metric_called(name, Metric::ALL)?)
            .number())
    }

    /// As [`Outcome::passed`].
    pub fn passed(&self) -> bool {
        self.row.passed.unwrap_or(true)
    }
}
