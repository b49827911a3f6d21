//! Why a workload is short as the cluster stands, and what would cure it.

mod pending;

use std::collections::BTreeMap;

use evictsim_engine::{
    Cluster, Diagnosis, Node, PodId, Simulation, UNMOUNT_WAIT, WorkloadId, ZoneReport, ZoneState,
};
use evictsim_model::words::{counted, grouped, listed, percent, trimmed};
use evictsim_model::{ControlPlane, Controller, NodeSelector, Ready, Stay, VolumePin};
use serde::{Deserialize, Serialize};

use self::pending::pending;

/// Something wrong, and what to do about it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Advice {
    pub problem: String,
    pub fix: String,
    /// One pod that has the problem, and its node.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub example: Option<String>,
    /// Whether more nodes could cure it.
    #[serde(skip)]
    pub(crate) wants_capacity: bool,
}

impl Advice {
    pub(crate) fn new(problem: impl Into<String>, fix: impl Into<String>) -> Advice {
        Advice {
            problem: problem.into(),
            fix: fix.into(),
            example: None,
            wants_capacity: false,
        }
    }

    /// For a study that has no `duration` to lengthen.
    pub(crate) fn without_duration(self, instead: &str) -> Advice {
        Advice {
            fix: self.fix.replace(RUN_LONGER, instead),
            ..self
        }
    }

    /// The problem, with its example.
    pub fn why(&self) -> String {
        self.example
            .as_ref()
            .map_or(self.problem.clone(), |example| {
                format!("{} ({example})", self.problem)
            })
    }
}

/// The example does not count, so that workloads with one problem can be told together.
impl PartialEq for Advice {
    fn eq(&self, other: &Advice) -> bool {
        (&self.problem, &self.fix) == (&other.problem, &other.fix)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hold {
    Pending,
    Terminating,
    OnLostNode,
    AwaitsVolume,
    Broken,
    Starting,
}

/// The scheduler's reasons take a look at every node, so a caller with very many workloads may go without.
pub fn causes(
    workload: WorkloadId,
    with_reasons: bool,
    simulation: &mut Simulation,
) -> Vec<Advice> {
    let cluster = simulation.cluster();
    if !cluster.lost_components.is_empty() {
        let problem = format!(
            "the control plane has lost {}, so nothing is evicted or placed again",
            listed(&cluster.lost_components, 4)
        );
        return vec![Advice::new(
            problem,
            "run the control plane on three nodes, in three zones",
        )];
    }
    let mut holds: BTreeMap<Hold, (PodId, u32)> = BTreeMap::new();
    for pod in &cluster.workloads[workload].pods {
        hold(*pod, cluster)
            .into_iter()
            .for_each(|hold| holds.entry(hold).or_insert((*pod, 0)).1 += 1);
    }
    let diagnosis = holds
        .get(&Hold::Pending)
        .filter(|_| with_reasons)
        .map(|(pod, _)| simulation.diagnose(*pod));
    let cluster = simulation.cluster();
    let mut causes: Vec<_> = holds
        .into_iter()
        .map(|(hold, (pod, count))| {
            let on = cluster.pods[pod].node.map_or(String::new(), |node| {
                format!(" on {}", cluster.nodes[node].name())
            });
            let example = Some(format!(
                "{}{}{on}",
                if count > 1 { "such as " } else { "" },
                cluster.pod_name(pod)
            ));
            Advice {
                example,
                ..advise(hold, pod, count, diagnosis.as_ref(), cluster)
            }
        })
        .collect();
    if causes.is_empty() || !cluster.manager_running {
        causes.insert(0, without_pods(workload, cluster));
    }
    causes
}

fn hold(id: PodId, cluster: &Cluster) -> Option<Hold> {
    let pod = &cluster.pods[id];
    let blocks_its_successor = match cluster.controller_of(id) {
        Controller::StatefulSet(_) | Controller::DaemonSet | Controller::Bare => true,
        Controller::Job(job) => job.waits_for_terminal,
        Controller::ReplicaSet | Controller::Mirror => false,
    };
    Some(match pod.node.map(|node| &cluster.nodes[node]) {
        _ if pod.is_serving() || pod.terminal || pod.terminating && !blocks_its_successor => {
            return None;
        }
        _ if pod.terminating => Hold::Terminating,
        None => Hold::Pending,
        Some(node) if node.is_down() || !node.registered => Hold::OnLostNode,
        Some(_) if pod.awaits_volume => Hold::AwaitsVolume,
        Some(_) if pod.broken => Hold::Broken,
        Some(_) => Hold::Starting,
    })
}

const RUN_LONGER: &str = "lengthen `duration` to see it through";

fn advise(
    hold: Hold,
    pod: PodId,
    count: u32,
    diagnosis: Option<&Diagnosis>,
    cluster: &Cluster,
) -> Advice {
    let subject = format!(
        "{} {}",
        counted(count, "pod"),
        if count == 1 { "is" } else { "are" }
    );
    let Some(node) = cluster.pods[pod].node.map(|node| &cluster.nodes[node]) else {
        return pending(&subject, pod, count, diagnosis, cluster);
    };
    match hold {
        Hold::Terminating if node.is_down() && *cluster.controller_of(pod) == Controller::Bare => {
            bare_pod()
        }
        Hold::Terminating if node.is_down() => Advice::new(
            format!(
                "{subject} stuck Terminating, since a dead node cannot confirm it, and no successor is made before that"
            ),
            if is_stranded(pod, cluster) {
                "its volume is tied to the lost node or zone, so the node.kubernetes.io/out-of-service taint alone would leave the successor Pending: bring the node back, or use replicated storage"
            } else {
                "once the machine is known to be off, give its node the node.kubernetes.io/out-of-service taint, or delete the node; more capacity cannot help"
            },
        ),
        Hold::OnLostNode => {
            let cause = not_evicted(pod, node, cluster);
            Advice {
                problem: format!("{subject} still bound to a lost node: {}", cause.problem),
                ..cause
            }
        }
        Hold::AwaitsVolume => Advice::new(
            format!(
                "{subject} waiting for a volume that is attached to another node; it is forced off {UNMOUNT_WAIT} after no pod there wants it"
            ),
            "give a dead node the node.kubernetes.io/out-of-service taint; for several replicas, use a StatefulSet or a shared volume",
        ),
        Hold::Broken => Advice::new(
            format!("{subject} not Ready in the dump, on a healthy node"),
            "see why with `kubectl describe pod`",
        ),
        _ if cluster.spec_of(pod).node_name.is_some() => Advice::new(
            format!("{subject} tied to one node by nodeName, and not running there"),
            "make room there, or let the scheduler choose",
        ),
        _ => Advice::new(
            format!(
                "{subject} still {} when the run ends",
                if hold == Hold::Terminating {
                    "stopping"
                } else {
                    "starting"
                }
            ),
            RUN_LONGER,
        ),
    }
}

fn working_nodes<'c>(cluster: &'c Cluster) -> impl Iterator<Item = &'c Node<'c>> {
    cluster
        .registered_nodes()
        .map(|(_, node)| node)
        .filter(|node| !node.is_down())
}

fn volume_pins<'c>(pod: PodId, cluster: &'c Cluster) -> impl Iterator<Item = &'c NodeSelector> {
    let pins = cluster
        .volumes_of(pod)
        .into_iter()
        .map(|volume| &cluster.volumes[volume].pin);
    pins.filter_map(|pin| {
        if let VolumePin::To(pin) = pin {
            Some(pin)
        } else {
            None
        }
    })
}

/// Whether it has a volume that no working node can reach.
fn is_stranded(pod: PodId, cluster: &Cluster) -> bool {
    volume_pins(pod, cluster)
        .any(|pin| !working_nodes(cluster).any(|node| pin.matches(node.name(), &node.spec.labels)))
}

fn bare_pod() -> Advice {
    Advice::new(
        "it is a bare pod: it has no controller, so nothing replaces it",
        "run it under a Deployment or a StatefulSet",
    )
}

fn without_pods(workload: WorkloadId, cluster: &Cluster) -> Advice {
    match (
        &cluster.workload_spec(workload).controller,
        &cluster.workloads[workload].job,
    ) {
        (Controller::Bare | Controller::Mirror, _) => bare_pod(),
        _ if !cluster.manager_running => {
            Advice::new("the controller manager is not running", "start it")
        }
        (Controller::Job(spec), Some(job)) if job.has_failed => Advice::new(
            format!(
                "the Job has failed for good, with {} against a backoffLimit of {}",
                counted(job.failed, "failure"),
                spec.backoff_limit
            ),
            "add a podFailurePolicy that ignores DisruptionTarget, or raise backoffLimit",
        ),
        (Controller::Job(_), _) => Advice::new(
            "the Job is waiting out its backoff when the run ends",
            RUN_LONGER,
        ),
        _ => Advice::new(
            "its controller has yet to make the missing pods when the run ends",
            RUN_LONGER,
        ),
    }
}

fn not_evicted(pod: PodId, node: &Node, cluster: &Cluster) -> Advice {
    let tolerations = &cluster.spec_of(pod).tolerations;
    match Stay::of(tolerations, &node.taints) {
        _ if *cluster.controller_of(pod) == Controller::Mirror => Advice::new(
            "it is a static pod, which never moves",
            "bring the node back",
        ),
        _ if !node.registered => Advice::new(
            "the node is deleted, and the pod garbage collector has yet to remove its pods",
            RUN_LONGER,
        ),
        Stay::ForEver { taint, toleration } => Advice::new(
            format!(
                "the toleration {} bears {} for ever",
                tolerations[toleration], node.taints[taint]
            ),
            "give it tolerationSeconds, or narrow it to the taints that are meant",
        ),
        Stay::For {
            span, toleration, ..
        } => Advice::new(
            format!(
                "its {span} toleration {} is still running",
                tolerations[toleration]
            ),
            format!("shorten the toleration, or {RUN_LONGER}"),
        ),
        Stay::Untolerated { .. } => Advice::new("its eviction is under way", RUN_LONGER),
        Stay::Untainted => untainted(node, cluster),
    }
}

/// Why a node that is down has no NoExecute taint.
pub fn untainted(node: &Node, cluster: &Cluster) -> Advice {
    let plane = &cluster.scenario.control_plane;
    let report = cluster.zone_reports.get(node.zone).copied().flatten();
    // Both brakes go by the share of nodes that are unready, which more nodes can lower.
    let is_braked = report.is_some_and(|report| {
        report.all_zones_down || report.state == ZoneState::PartialDisruption
    });
    let advice = match report {
        _ if node.ready == Ready::True => Advice::new(
            "the control plane has not noticed that the node is down",
            RUN_LONGER,
        ),
        Some(report) if report.rate == 0.0 => Advice::new(
            zone_brake(&report, plane),
            match report.all_zones_down {
                true => "keep nodes in a second zone, so that one outage cannot take them all",
                false => {
                    "add nodes so that a smaller share is lost, spread them over more zones, or raise unhealthy-zone-threshold; in an incident, delete the dead nodes or taint them out-of-service"
                }
            },
        ),
        _ => Advice::new(
            "the node is waiting its turn for the NoExecute taint",
            format!("raise node-eviction-rate, or {RUN_LONGER}"),
        ),
    };
    Advice {
        wants_capacity: is_braked && node.ready != Ready::True,
        ..advice
    }
}

/// What a zone's state means for tainting.
pub fn zone_brake(report: &ZoneReport, plane: &ControlPlane) -> String {
    let unready = format!(
        "{} of {} unready",
        grouped(report.unready.into()),
        counted(report.total, "node")
    );
    let threshold = percent(f64::from(plane.unhealthy_zone_threshold));
    let pace = |flag: &str| {
        format!(
            "one node is tainted every {}s ({flag})",
            trimmed(1.0 / f64::from(report.rate), 1)
        )
    };
    match report.state {
        _ if report.all_zones_down => {
            "no NoExecute taint: every node of every zone is unready, so the controller suspects its own network".into()
        }
        ZoneState::PartialDisruption if report.total <= plane.large_cluster_size => format!(
            "no NoExecute taint: {unready} in a zone of at most {} (large-cluster-size-threshold), and from {threshold} (unhealthy-zone-threshold) tainting stops",
            plane.large_cluster_size
        ),
        _ if report.rate == 0.0 => format!("no NoExecute taint: {unready}, and the zone's eviction rate is zero"),
        ZoneState::PartialDisruption => format!(
            "{unready}, at least {threshold} (unhealthy-zone-threshold), so only {}",
            pace("secondary-node-eviction-rate")
        ),
        _ => format!("{unready}; {}", pace("node-eviction-rate")),
    }
}
