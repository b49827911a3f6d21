//! Why did that happen then, or never?

use evictsim_model::Note;
use evictsim_study::explain as study;

use crate::scenario::Checked;
use crate::{Error, Finding, Scenario, json};

impl Scenario {
    /// Runs it, and tells what happened to one subject and why, as `evictsim explain` does.
    ///
    /// ```
    /// use evictsim::{Scenario, Subject};
    ///
    /// let scenario = Scenario::parse(
    ///     "
    ///     duration: 1h
    ///     nodePools: [{name: w, perZone: 2, allocatable: {cpu: 4, memory: 8Gi}}]
    ///     workloads: [{name: db, kind: StatefulSet, replicas: 2, requests: {cpu: 3}}]
    ///     timeline: [{at: 1m, action: crash, nodes: [w-0]}]
    ///     ",
    /// )?;
    /// let explanation = scenario.explain(1, Subject::Workload("db"))?;
    /// for step in explanation.stories().flat_map(|story| story.steps()) {
    ///     println!("{:>6}s  {}", step.seconds(), step.text());
    /// }
    /// assert!(explanation.causes().any(|cause| cause.kind() == "stuck-terminating"));
    /// # Ok::<(), evictsim::Error>(())
    /// ```
    pub fn explain(&self, seed: u64, subject: Subject<'_>) -> Result<Explanation, Error> {
        explain(&self.checked, seed, subject).map_err(Error::new)
    }
}

/// What to explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject<'a> {
    /// By its name, or as `Kind/namespace/name`.
    Workload(&'a str),
    /// As the event log names it.
    Pod(&'a str),
    /// A node or a host.
    Node(&'a str),
}

/// What [`Scenario::explain`] found.
#[derive(Clone, Debug)]
pub struct Explanation(pub(crate) study::Explanation);

impl Explanation {
    /// The outcome in a sentence or two, for people.
    pub fn headline(&self) -> &str {
        &self.0.finding
    }

    /// What happened. Pods that fared alike share one.
    pub fn stories(&self) -> impl Iterator<Item = Story<'_>> {
        self.0.stories.iter().map(Story)
    }

    /// Why things stand as they do at the end.
    pub fn causes(&self) -> impl Iterator<Item = Finding<'_>> {
        Finding::all(&self.0.causes)
    }

    /// What was not modelled, or looks wrong.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// All of it, as `evictsim explain --format json` prints it.
    pub fn to_json(&self) -> String {
        json::pretty(&self.0)
    }
}

/// One chain of events.
#[derive(Clone, Copy, Debug)]
pub struct Story<'a>(&'a study::Story);

impl<'a> Story<'a> {
    /// Whose it is, for people.
    pub fn title(self) -> &'a str {
        &self.0.title
    }

    /// In order of time.
    pub fn steps(self) -> impl Iterator<Item = Step<'a>> {
        self.0.steps.iter().map(Step)
    }
}

/// One event of a [`Story`].
#[derive(Clone, Copy, Debug)]
pub struct Step<'a>(&'a study::Step);

impl<'a> Step<'a> {
    /// From time zero.
    pub fn seconds(self) -> f64 {
        self.0.t
    }

    /// What happened and why, for people.
    pub fn text(self) -> &'a str {
        &self.0.text
    }
}

pub(crate) fn explain(checked: &Checked, seed: u64, subject: Subject) -> Result<Explanation, Note> {
    let subject = match subject {
        Subject::Workload(name) => study::Subject::Workload(name),
        Subject::Pod(name) => study::Subject::Pod(name),
        Subject::Node(name) => study::Subject::Node(name),
    };
    study::explain(&checked.scenario, seed, subject).map(Explanation)
}
