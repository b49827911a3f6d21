//! Which nodes could take a pod as the cluster stands, and why not the others.

use evictsim_engine::{Survey, WorkloadId};
use evictsim_model::{Name, Scenario};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct FitResult {
    pub version: u32,
    pub pods: Vec<PodFit>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct PodFit {
    pub pod: String,
    pub nodes: Vec<NodeFit>,
}

#[derive(Debug, Serialize)]
pub struct NodeFit {
    pub node: String,
    pub feasible: bool,
    /// The weighted total among the feasible nodes.
    pub score: Option<u32>,
    /// Those of the first filter that failed.
    pub reasons: Vec<String>,
}

/// For one more pod of each of the scenario's last `candidates` workloads.
pub fn fit(scenario: &Scenario, candidates: usize) -> FitResult {
    let mut survey = Survey::new(scenario);
    let all = scenario.workloads.len();
    let pods = (all - candidates..all).map(|index| fit_pod(index, &mut survey, scenario));
    FitResult {
        version: crate::FORMAT_VERSION,
        pods: pods.collect(),
        warnings: crate::warnings_of(scenario),
        assumptions: crate::assumptions_of(scenario),
    }
}

fn fit_pod(index: usize, survey: &mut Survey, scenario: &Scenario) -> PodFit {
    let workload = &scenario.workloads[index];
    let named = scenario.templates[workload.template]
        .spec
        .node_name
        .as_ref();
    let fits = survey.fit(WorkloadId::at(index));
    let nodes = fits.iter().map(|fit| describe(fit, named, survey));
    PodFit {
        pod: format!("{}/{}", workload.id.namespace, workload.id.name),
        nodes: nodes.collect(),
    }
}

/// `named` is the pod's `nodeName`.
fn describe(fit: &evictsim_engine::NodeFit, named: Option<&Name>, survey: &Survey) -> NodeFit {
    let node = survey.cluster().node(fit.node).name();
    if named.is_some_and(|named| named != node) {
        return NodeFit {
            node: node.to_string(),
            feasible: false,
            score: None,
            reasons: vec!["node(s) didn't match the requested node name".into()],
        };
    }
    NodeFit {
        node: node.to_string(),
        feasible: fit.score.is_some(),
        score: fit.score,
        reasons: fit.rejections.iter().map(ToString::to_string).collect(),
    }
}
