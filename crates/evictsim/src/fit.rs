//! Which nodes could take a pod as the cluster stands, and why not the others?

use std::path::Path;

use evictsim_model::{Note, Problems};
use evictsim_study::fit::{self as study, FitResult};

use crate::caller::{Caller, Program};
use crate::{Error, Input, Scenario, json};

impl Scenario {
    /// Tries each pod in a file of manifests, and one more pod of each workload there, on every
    /// node at time zero, as `evictsim fit` does.
    pub fn fit(&self, pod_file: impl AsRef<Path>) -> Result<Fit, Error> {
        fit(&self.input, pod_file.as_ref(), &Program).map_err(Error::new)
    }
}

/// What [`Scenario::fit`] found.
#[derive(Debug)]
pub struct Fit(pub(crate) FitResult);

impl Fit {
    /// Each pod on each node, a pod at a time.
    pub fn nodes(&self) -> impl Iterator<Item = NodeFit<'_>> {
        self.0.pods.iter().flat_map(|own| {
            let pod = &own.pod;
            own.nodes.iter().map(|fit| NodeFit { pod, fit })
        })
    }

    /// What was not modelled, or looks wrong.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// All of it, with the scheduler's scores, as `evictsim fit --format json` prints it.
    pub fn to_json(&self) -> String {
        json::pretty(&self.0)
    }
}

/// Whether one node could take one pod.
#[derive(Clone, Copy, Debug)]
pub struct NodeFit<'a> {
    pod: &'a str,
    fit: &'a study::NodeFit,
}

impl<'a> NodeFit<'a> {
    /// `namespace/name`.
    pub fn pod(self) -> &'a str {
        self.pod
    }

    /// The node's name.
    pub fn node(self) -> &'a str {
        &self.fit.node
    }

    /// Whether the node passes every filter.
    pub fn is_feasible(self) -> bool {
        self.fit.feasible
    }

    /// Those of the first filter that it fails, for people.
    pub fn reasons(self) -> &'a [String] {
        &self.fit.reasons
    }
}

pub(crate) fn fit(input: &Input, pod_file: &Path, caller: &dyn Caller) -> Result<Fit, Problems> {
    let (scenario, candidates) = input.source.scenario_with_candidates(pod_file)?;
    if candidates == 0 {
        let note = Note::error(format!("{} has no pod and no workload", pod_file.display()));
        return Err(note
            .help("give the cluster with -f, and the pod last")
            .into());
    }
    if scenario.nodes.is_empty() && scenario.hosts.is_empty() {
        return Err(Note::error("there are no nodes to try")
            .help("add the output of `kubectl get nodes -o json` with -f")
            .into());
    }
    caller.warn_of(&scenario);
    Ok(Fit(study::fit(&scenario, candidates)))
}
