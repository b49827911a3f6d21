//! What was read, what room there is, and what was left out.

use std::collections::BTreeMap;

use evictsim_engine::{Cluster, Node, Simulation};
use evictsim_model::words::listed;
use evictsim_model::{Effect, Resources, Scenario, Taint};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    pub version: u32,
    pub kubernetes_version: String,
    pub nodes: usize,
    /// Pod objects, finished ones too.
    pub pods: u64,
    pub allocatable: Amounts,
    /// Objects by kind.
    pub read: BTreeMap<String, u64>,
    pub zones: Vec<Headroom>,
    pub pools: Vec<Headroom>,
    pub workloads: Vec<WorkloadLine>,
    pub ignored: Vec<Ignored>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Amounts {
    pub cpu_millis: i64,
    pub memory_bytes: i64,
    pub pods: i64,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub other: BTreeMap<String, i64>,
}

/// With every missing replica placed.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Headroom {
    pub name: String,
    pub nodes: usize,
    /// Those that take new pods. The amounts are of these alone.
    pub open_nodes: usize,
    pub allocatable: Amounts,
    pub requested: Amounts,
}

#[derive(Debug, Serialize)]
pub struct WorkloadLine {
    pub workload: String,
    pub replicas: u32,
    /// Ready at time zero.
    pub ready: u32,
    /// Of one pod.
    pub requests: Amounts,
}

#[derive(Debug, Serialize)]
pub struct Ignored {
    pub kind: String,
    pub count: u64,
}

impl From<&Resources> for Amounts {
    fn from(resources: &Resources) -> Amounts {
        let other = resources
            .other()
            .iter()
            .map(|(name, amount)| (name.to_string(), *amount))
            .collect();
        Amounts {
            cpu_millis: resources.cpu,
            memory_bytes: resources.memory,
            pods: resources.pods,
            other,
        }
    }
}

pub fn inspect(scenario: &Scenario) -> Inspection {
    let simulation = Simulation::new(scenario, scenario.seed);
    let cluster = simulation.cluster();
    let (mut warnings, mut assumptions) = crate::notes_of(scenario);
    assumptions.extend(gaps(cluster));
    assumptions.extend(headroom_notes(cluster));
    let mut allocatable = Resources::default();
    cluster
        .registered_nodes()
        .for_each(|(_, node)| allocatable.add(&node.spec.allocatable));
    let nodes = cluster.registered_nodes().count();
    if nodes == 0 {
        warnings.push("there are no nodes, so nothing is placed; add the output of `kubectl get nodes -o json`".into());
    }
    let line = |(workload, state): (&evictsim_model::Workload, &evictsim_engine::WorkloadState)| {
        WorkloadLine {
            workload: workload.id.to_string(),
            replicas: state.desired,
            ready: state.ready,
            requests: Amounts::from(
                &scenario.templates[workload.template]
                    .spec
                    .demand
                    .footprint(),
            ),
        }
    };
    Inspection {
        version: crate::FORMAT_VERSION,
        kubernetes_version: scenario.control_plane.version.to_string(),
        nodes,
        pods: scenario.census.read.get("Pod").copied().unwrap_or(0),
        allocatable: Amounts::from(&allocatable),
        read: scenario
            .census
            .read
            .iter()
            .map(|(kind, count)| (kind.to_string(), *count))
            .collect(),
        zones: headroom(cluster, |node| node.spec.zone().map(|zone| zone.as_str())),
        pools: headroom(cluster, |node| {
            node.spec
                .pool
                .map(|pool| scenario.pools[pool].name.as_str())
        }),
        workloads: scenario
            .workloads
            .iter()
            .zip(cluster.workloads.rows())
            .map(line)
            .collect(),
        ignored: scenario
            .census
            .skipped
            .iter()
            .map(|(kind, count)| Ignored {
                kind: kind.to_string(),
                count: *count,
            })
            .collect(),
        warnings,
        assumptions,
    }
}

/// What the input does not say, and that a finding leans on.
pub(crate) fn gaps(cluster: &Cluster) -> Vec<String> {
    let scenario = cluster.scenario;
    let asks_nothing = |workload: &&evictsim_model::Workload| {
        scenario.templates[workload.template]
            .spec
            .demand
            .requests
            .iter()
            .next()
            .is_none()
    };
    let weightless = listed(
        scenario
            .workloads
            .iter()
            .filter(asks_nothing)
            .map(|workload| &workload.id),
        3,
    );
    let zoneless = listed(
        cluster
            .registered_nodes()
            .filter(|(_, node)| node.spec.zone().is_none())
            .map(|(_, node)| node.name()),
        3,
    );
    let gaps = [
        (
            "pods with no requests fit on any node that has a free pod slot",
            weightless,
        ),
        ("nodes with no zone label count as one zone", zoneless),
    ];
    gaps.into_iter()
        .filter(|(_, subjects)| !subjects.is_empty())
        .map(|(gap, subjects)| format!("{gap} ({subjects})"))
        .collect()
}

fn bars_pods(taint: &Taint) -> bool {
    taint.effect != Effect::PreferNoSchedule
}

/// Why a node's room is of no use to a pod that needs a new home.
fn why_closed(node: &Node) -> Option<&'static str> {
    let is_of_control_plane = |taint: &Taint| {
        [
            "node-role.kubernetes.io/control-plane",
            "node-role.kubernetes.io/master",
        ]
        .contains(&taint.key.as_str())
    };
    if node.is_down() {
        Some("down")
    } else if node.cordoned {
        Some("cordoned")
    } else if node
        .taints
        .iter()
        .any(|taint| bars_pods(taint) && is_of_control_plane(taint))
    {
        Some("tainted for the control plane")
    } else {
        None
    }
}

fn headroom_notes(cluster: &Cluster) -> Vec<String> {
    let mut notes: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for (_, node) in cluster.registered_nodes() {
        let note = match why_closed(node) {
            Some(reason) => format!("headroom leaves out nodes that are {reason}"),
            None if node.taints.iter().any(bars_pods) => {
                "headroom counts tainted nodes, though only pods that tolerate them can use it"
                    .into()
            }
            None => continue,
        };
        notes.entry(note).or_default().push(node.name());
    }
    notes
        .into_iter()
        .map(|(note, nodes)| format!("{note} ({})", listed(nodes, 3)))
        .collect()
}

fn headroom<'c>(
    cluster: &'c Cluster,
    group: impl Fn(&'c Node) -> Option<&'c str>,
) -> Vec<Headroom> {
    let mut groups: BTreeMap<Option<&str>, Vec<&Node>> = BTreeMap::new();
    cluster
        .registered_nodes()
        .for_each(|(_, node)| groups.entry(group(node)).or_default().push(node));
    let line = |(name, nodes): (Option<&str>, Vec<&Node>)| {
        let (mut open_nodes, mut allocatable, mut requested) =
            (0, Resources::default(), Resources::default());
        for node in nodes.iter().filter(|node| why_closed(node).is_none()) {
            open_nodes += 1;
            allocatable.add(&node.spec.allocatable);
            requested.pods += node.pods.len() as i64;
            node.pods
                .iter()
                .for_each(|pod| requested.add(&cluster.spec_of(*pod).demand.requests));
        }
        Headroom {
            name: name.unwrap_or("(none)").into(),
            nodes: nodes.len(),
            open_nodes,
            allocatable: Amounts::from(&allocatable),
            requested: Amounts::from(&requested),
        }
    };
    groups.into_iter().map(line).collect()
}
