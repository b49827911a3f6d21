//! What was read, what room there is, and what was left out.

use std::collections::BTreeMap;

use evictsim_engine::{Cluster, Node, Simulation, WorkloadId};
use evictsim_model::words::listed;
use evictsim_model::{
    CpuTarget, Distribution, Effect, Name, Resources, Scenario, Span, Taint, show_quantity,
};
use serde::{Serialize, Serializer};

/// As the keys of labels, and of taints.
pub(crate) const CONTROL_PLANE_ROLES: [&str; 2] = [
    "node-role.kubernetes.io/control-plane",
    "node-role.kubernetes.io/master",
];
/// Stands for the name of the nodes that are in no zone, or in no pool.
pub const UNNAMED: &str = "(none)";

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
    #[serde(serialize_with = "name_or_unnamed")]
    pub name: Option<String>,
    pub nodes: usize,
    /// Those that take new pods. The amounts are of these alone.
    pub open_nodes: usize,
    pub allocatable: Amounts,
    pub requested: Amounts,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WorkloadLine {
    pub workload: String,
    pub replicas: u32,
    /// Ready at time zero.
    pub ready: u32,
    /// Of one pod.
    pub requests: Amounts,
    /// From bound to Ready. `None` where it is drawn from a distribution.
    pub startup_seconds: Option<f64>,
    /// From deleted to gone.
    pub shutdown_seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub load: Option<LoadLine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub autoscale: Option<AutoscaleLine>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LoadLine {
    /// At time zero.
    pub demand_millis: Option<i64>,
    /// Of one pod. `None` is no bound.
    pub capacity_millis: Option<i64>,
}

#[derive(Debug, Serialize)]
pub struct AutoscaleLine {
    pub min: u32,
    pub max: u32,
    /// Each as `70%` of requests, or as an amount for each pod.
    pub cpu: Vec<String>,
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

fn name_or_unnamed<S: Serializer>(name: &Option<String>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(name.as_deref().unwrap_or(UNNAMED))
}

pub fn inspect(scenario: &Scenario) -> Inspection {
    let simulation = Simulation::new(scenario, scenario.seed);
    let cluster = simulation.cluster();
    let mut allocatable = Resources::default();
    for node in cluster.registered_nodes() {
        allocatable.add(&node.spec.allocatable);
    }
    let nodes = cluster.registered_nodes().count();
    let mut warnings = crate::warnings_of(scenario);
    if nodes == 0 {
        warnings.push(
            "there are no nodes, so nothing is placed; add the output of `kubectl get nodes -o \
             json`"
                .into(),
        );
    }
    let mut assumptions = crate::assumptions_of(scenario);
    assumptions.extend(gaps(cluster));
    assumptions.extend(headroom_notes(cluster));
    let read = scenario.census.read.iter();
    let ignored = scenario.census.skipped.iter().map(|(kind, count)| Ignored {
        kind: kind.to_string(),
        count: *count,
    });
    Inspection {
        version: crate::FORMAT_VERSION,
        kubernetes_version: scenario.control_plane.version.to_string(),
        nodes,
        pods: scenario.census.read.get("Pod").copied().unwrap_or(0),
        allocatable: Amounts::from(&allocatable),
        read: read
            .map(|(kind, count)| (kind.to_string(), *count))
            .collect(),
        zones: headroom(cluster, |node| node.spec.zone()),
        pools: headroom(cluster, |node| {
            node.spec.pool.map(|pool| &scenario.pools[pool].name)
        }),
        workloads: cluster
            .workloads()
            .ids()
            .map(|id| workload_line(id, cluster))
            .collect(),
        ignored: ignored.collect(),
        warnings,
        assumptions,
    }
}

fn workload_line(id: WorkloadId, cluster: &Cluster) -> WorkloadLine {
    let workload = cluster.workload_spec(id);
    let spec = &cluster.scenario.templates[workload.template].spec;
    let kubelet = &cluster.scenario.kubelet;
    let startup = match workload.startup {
        None => Some(kubelet.pod_startup),
        Some(Distribution::Fixed(span)) => Some(span),
        Some(_) => None,
    };
    let show_target = |target: &CpuTarget| match *target {
        CpuTarget::Utilization { percent, .. } => format!("{percent}%"),
        CpuTarget::AverageValue(each) => show_quantity("cpu", each),
    };
    WorkloadLine {
        workload: workload.id.to_string(),
        replicas: cluster.workload(id).desired,
        ready: cluster.workload(id).ready,
        requests: Amounts::from(&spec.demand.footprint()),
        startup_seconds: startup.map(Span::seconds),
        shutdown_seconds: kubelet
            .time_to_stop(workload.shutdown, spec, true)
            .seconds(),
        load: workload.load.as_ref().map(|load| LoadLine {
            demand_millis: cluster.demand(id),
            capacity_millis: load.capacity,
        }),
        autoscale: workload.autoscaler.as_ref().map(|own| AutoscaleLine {
            min: own.min,
            max: own.max,
            cpu: own.targets.iter().map(show_target).collect(),
        }),
    }
}

/// What the input does not say, and that a finding leans on.
pub(crate) fn gaps(cluster: &Cluster) -> Vec<String> {
    let scenario = cluster.scenario;
    let mut weightless = Vec::new();
    for workload in &scenario.workloads {
        let requests = &scenario.templates[workload.template].spec.demand.requests;
        if requests.iter().next().is_none() {
            weightless.push(&workload.id);
        }
    }
    let nodes = cluster.registered_nodes();
    let zoneless: Vec<_> = nodes.filter(|node| node.spec.zone().is_none()).collect();
    let mut gaps = Vec::new();
    if !weightless.is_empty() {
        gaps.push(format!(
            "pods with no requests fit on any node that has a free pod slot ({})",
            listed(weightless, 3)
        ));
    }
    if !zoneless.is_empty() {
        gaps.push(format!(
            "nodes with no zone label count as one zone ({})",
            listed(zoneless.iter().map(|node| node.name()), 3)
        ));
    }
    gaps
}

/// Whether a node's room is of use to a pod that needs a new home.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Access {
    Open,
    Tainted,
    Cordoned,
    Down,
    ControlPlane,
}

impl Access {
    fn of(node: &Node, cluster: &Cluster) -> Access {
        let mut barring = node
            .taints
            .iter()
            .filter(|own| own.effect != Effect::PreferNoSchedule);
        if cluster.is_down(node.id) {
            Access::Down
        } else if node.cordoned {
            Access::Cordoned
        } else if barring.clone().any(is_of_control_plane) {
            Access::ControlPlane
        } else if barring.next().is_some() {
            Access::Tainted
        } else {
            Access::Open
        }
    }

    fn counts_as_room(self) -> bool {
        matches!(self, Access::Open | Access::Tainted)
    }

    fn note(self) -> Option<&'static str> {
        Some(match self {
            Access::Open => return None,
            Access::Tainted => {
                "headroom counts tainted nodes, though only pods that tolerate them can use it"
            }
            Access::Cordoned => "headroom leaves out nodes that are cordoned",
            Access::Down => "headroom leaves out nodes that are down",
            Access::ControlPlane => {
                "headroom leaves out nodes that are tainted for the control plane"
            }
        })
    }
}

fn is_of_control_plane(taint: &Taint) -> bool {
    CONTROL_PLANE_ROLES.contains(&taint.key.as_str())
}

fn headroom_notes(cluster: &Cluster) -> Vec<String> {
    let mut groups: BTreeMap<Access, Vec<&Name>> = BTreeMap::new();
    for node in cluster.registered_nodes() {
        groups
            .entry(Access::of(node, cluster))
            .or_default()
            .push(node.name());
    }
    groups
        .into_iter()
        .filter_map(|(access, nodes)| Some(format!("{} ({})", access.note()?, listed(nodes, 3))))
        .collect()
}

fn headroom<'c>(
    cluster: &'c Cluster,
    group_of: impl Fn(&'c Node) -> Option<&'c Name>,
) -> Vec<Headroom> {
    let mut groups: BTreeMap<Option<&Name>, Vec<&Node>> = BTreeMap::new();
    for node in cluster.registered_nodes() {
        groups.entry(group_of(node)).or_default().push(node);
    }
    let groups = groups.into_iter();
    groups
        .map(|(name, nodes)| headroom_of(name, &nodes, cluster))
        .collect()
}

fn headroom_of(name: Option<&Name>, nodes: &[&Node], cluster: &Cluster) -> Headroom {
    let mut open_nodes = 0;
    let mut allocatable = Resources::default();
    let mut requested = Resources::default();
    for node in nodes
        .iter()
        .filter(|node| Access::of(node, cluster).counts_as_room())
    {
        open_nodes += 1;
        allocatable.add(&node.spec.allocatable);
        requested.pods += node.pods.len() as i64;
        for pod in &node.pods {
            requested.add(&cluster.spec_of(*pod).demand.requests);
        }
    }
    Headroom {
        name: name.map(ToString::to_string),
        nodes: nodes.len(),
        open_nodes,
        allocatable: Amounts::from(&allocatable),
        requested: Amounts::from(&requested),
    }
}
