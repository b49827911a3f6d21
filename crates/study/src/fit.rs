//! Which nodes could take a pod as the cluster stands, and why not the others.

use evictsim_engine::{Id, Survey, WorkloadId};
use evictsim_model::Scenario;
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
    let pods = (scenario.workloads.len() - candidates..scenario.workloads.len()).map(|index| {
        let (fits, workload) = (
            survey.fit(WorkloadId::at(index)),
            &scenario.workloads[index],
        );
        let named = scenario.templates[workload.template]
            .spec
            .node_name
            .as_ref();
        let describe = |fit: evictsim_engine::NodeFit| {
            let node = survey.cluster().nodes[fit.node].name();
            let is_barred = named.is_some_and(|named| named != node);
            let reasons = match is_barred {
                true => vec!["node(s) didn't match the requested node name".into()],
                false => fit
                    .rejections
                    .iter()
                    .map(|rejection| rejection.to_string())
                    .collect(),
            };
            let score = fit.score.filter(|_| !is_barred);
            NodeFit {
                node: node.to_string(),
                feasible: score.is_some(),
                score,
                reasons,
            }
        };
        PodFit {
            pod: format!("{}/{}", workload.id.namespace, workload.id.name),
            nodes: fits.into_iter().map(describe).collect(),
        }
    });
    let (warnings, assumptions) = crate::notes_of(scenario);
    FitResult {
        version: crate::FORMAT_VERSION,
        pods: pods.collect(),
        warnings,
        assumptions,
    }
}
