//! Why a workload is short as the cluster stands, and what would cure it.

mod load;
mod lost_node;
mod pending;

use std::collections::BTreeMap;

use evictsim_engine::{Cluster, Diagnosis, Node, NodeId, PodId, Simulation, WorkloadId};
use evictsim_model::{Controller, NodeSelector, Strategy, VolumePin};

pub use self::load::{overload, updated_pods};
use self::lost_node::not_evicted;
pub use self::lost_node::{tainting, untainted};
use self::pending::pending;
use crate::finding::{
    Advice, Cause, ExamplePod, Finding, Fix, Hindered, Problem, Severity, Waiting,
};
use crate::meter::Account;

/// The scheduler's reasons take a look at every node, so a result has them for only so many
/// workloads.
const MOST_DIAGNOSES: usize = 200;

/// Finds the causes for the workloads of one result, which are best given worst first.
pub struct Inquiry {
    waiting: Waiting,
    workloads_seen: usize,
}

/// What keeps a pod from serving.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hold {
    Pending,
    Terminating,
    OnLostNode,
    AwaitsVolume,
    UnreadyInDump,
    Starting,
}

/// The pods of a workload that are held in the same way.
#[derive(Clone, Copy)]
struct Held {
    example: PodId,
    pods: u32,
}

impl Inquiry {
    pub fn new(waiting: Waiting) -> Inquiry {
        Inquiry {
            waiting,
            workloads_seen: 0,
        }
    }

    pub fn advice(&mut self, workload: WorkloadId, simulation: &mut Simulation) -> Vec<Advice> {
        let findings = self.findings(workload, simulation);
        findings.into_iter().map(Advice::from).collect()
    }

    /// Of a workload at the end of a run: why it is short or still rolling, and why it was
    /// overloaded.
    pub fn advice_on(
        &mut self,
        workload: WorkloadId,
        account: &Account,
        simulation: &mut Simulation,
    ) -> Vec<Advice> {
        let mut advice = Vec::new();
        if account.is_short() || account.rolling_since.is_some() {
            advice = self.advice(workload, simulation);
        }
        let spec = simulation.cluster().workload_spec(workload);
        advice.extend(overload(account, spec).map(Advice::from));
        advice
    }

    pub fn findings(&mut self, workload: WorkloadId, simulation: &mut Simulation) -> Vec<Finding> {
        self.workloads_seen += 1;
        let cluster = simulation.cluster();
        let subject = &cluster.workload_spec(workload).id;
        let needed = cluster.workload_spec(workload).needed as usize;
        let severity = if serving_nodes(workload, cluster).count() < needed {
            Severity::Critical
        } else {
            Severity::Major
        };
        if let Some(cause) = lost_control_plane(cluster) {
            return vec![cause.of(subject, severity)];
        }
        let holds = holds(workload, cluster);
        let mut findings = Vec::new();
        let rollout = load::unfinished_rollout(workload, cluster);
        let has_no_reason = holds.is_empty() && rollout.is_none();
        findings.extend(rollout.map(|cause| cause.of(subject, severity)));
        if has_no_reason || !cluster.is_manager_running() {
            findings.push(self.without_pods(workload, cluster).of(subject, severity));
        }
        for (hold, held) in holds {
            let is_asked = hold == Hold::Pending && self.workloads_seen <= MOST_DIAGNOSES;
            let diagnosis = is_asked.then(|| simulation.diagnose(held.example));
            let cluster = simulation.cluster();
            let cause = self.cause(hold, held, diagnosis.as_ref(), cluster);
            findings.push(Finding {
                pod: Some(example(held, cluster)),
                ..cause.of(subject, severity)
            });
            if let Some((scaler, wait)) = cluster
                .why_no_node(workload)
                .filter(|_| hold == Hold::Pending)
            {
                findings.push(
                    Hindered::new(scaler, wait)
                        .into_cause()
                        .of(subject, severity),
                );
            }
        }
        findings
    }

    fn wait(&self) -> Fix {
        Fix::Wait { how: self.waiting }
    }

    fn cause(
        &self,
        hold: Hold,
        held: Held,
        diagnosis: Option<&Diagnosis>,
        cluster: &Cluster,
    ) -> Cause {
        let Held { example, pods } = held;
        let Some(node) = cluster.pod(example).node else {
            return pending(held, diagnosis, self.waiting, cluster);
        };
        let node = cluster.node(node);
        let names_its_node = cluster.spec_of(example).node_name.is_some();
        match hold {
            Hold::Terminating if cluster.is_down(node.id) => stuck_terminating(held, cluster),
            Hold::OnLostNode => {
                let (why, fix) = not_evicted(example, node, self.waiting, cluster);
                Cause::new(Problem::OnLostNode { pods, why }, fix)
            }
            Hold::AwaitsVolume => Cause::new(Problem::AwaitsVolume { pods }, Fix::FreeVolume),
            Hold::UnreadyInDump => Cause::new(Problem::UnreadyInDump { pods }, Fix::DescribePod),
            Hold::Terminating | Hold::Starting if names_its_node => {
                Cause::new(Problem::NotAdmitted { pods }, Fix::MakeRoomOnNamedNode)
            }
            Hold::Terminating => Cause::new(Problem::StillStopping { pods }, self.wait()),
            Hold::Pending | Hold::Starting => {
                Cause::new(Problem::StillStarting { pods }, self.wait())
            }
        }
    }

    /// Why pods that should be there are not.
    fn without_pods(&self, workload: WorkloadId, cluster: &Cluster) -> Cause {
        match &cluster.workload_spec(workload).controller {
            Controller::Bare | Controller::Mirror => {
                Cause::new(Problem::BarePod, Fix::UseController)
            }
            _ if !cluster.is_manager_running() => Cause::new(
                Problem::ControllerManagerStopped,
                Fix::StartControllerManager,
            ),
            Controller::Job(spec) => match &cluster.workload(workload).job {
                Some(job) if job.has_failed => {
                    let problem = Problem::JobFailed {
                        failures: job.failed,
                        backoff_limit: spec.backoff_limit,
                    };
                    Cause::new(problem, Fix::IgnoreDisruptions)
                }
                _ => Cause::new(Problem::JobBackoff, self.wait()),
            },
            Controller::ReplicaSet | Controller::StatefulSet(_) | Controller::DaemonSet => {
                Cause::new(Problem::PodsNotCreated, self.wait())
            }
        }
    }
}

fn lost_control_plane(cluster: &Cluster) -> Option<Cause> {
    let lost = cluster.lost_components().iter();
    let components: Vec<_> = lost.map(ToString::to_string).collect();
    (!components.is_empty()).then(|| {
        Cause::new(
            Problem::ControlPlaneLost { components },
            Fix::SpreadControlPlane,
        )
    })
}

fn holds(workload: WorkloadId, cluster: &Cluster) -> BTreeMap<Hold, Held> {
    let mut holds = BTreeMap::new();
    for &example in &cluster.workload(workload).pods {
        if let Some(hold) = hold(example, cluster) {
            holds.entry(hold).or_insert(Held { example, pods: 0 }).pods += 1;
        }
    }
    holds
}

fn hold(id: PodId, cluster: &Cluster) -> Option<Hold> {
    let pod = cluster.pod(id);
    if cluster.is_serving(id) || pod.terminal {
        return None;
    }
    if pod.terminating {
        let is_recreating = cluster.workload(pod.workload).rollout.is_some()
            && cluster.workload_spec(pod.workload).updates.strategy == Strategy::Recreate;
        let blocks = is_recreating || waits_for_old_pods(cluster.controller_of(id));
        return blocks.then_some(Hold::Terminating);
    }
    Some(match pod.node.map(|node| cluster.node(node)) {
        None => Hold::Pending,
        Some(node) if cluster.is_down(node.id) || !node.registered => Hold::OnLostNode,
        Some(_) if pod.awaits_volume => Hold::AwaitsVolume,
        Some(_) if cluster.is_broken(id) => Hold::UnreadyInDump,
        Some(_) => Hold::Starting,
    })
}

/// Whether a terminating pod blocks its successor.
fn waits_for_old_pods(controller: &Controller) -> bool {
    match controller {
        Controller::StatefulSet(_) | Controller::DaemonSet | Controller::Bare => true,
        Controller::Job(job) => job.waits_for_terminal,
        Controller::ReplicaSet | Controller::Mirror => false,
    }
}

fn example(held: Held, cluster: &Cluster) -> ExamplePod {
    let node = cluster.pod(held.example).node;
    ExamplePod {
        name: cluster.pod_name(held.example),
        node: node.map(|node| cluster.node(node).name().to_string()),
        is_one_of_many: held.pods > 1,
    }
}

fn stuck_terminating(held: Held, cluster: &Cluster) -> Cause {
    if *cluster.controller_of(held.example) == Controller::Bare {
        return Cause::new(Problem::BarePod, Fix::UseController);
    }
    let fix = if is_stranded(held.example, cluster) {
        Fix::RestoreNodeOrReplicateStorage
    } else {
        Fix::TaintOutOfService
    };
    Cause::new(Problem::StuckTerminating { pods: held.pods }, fix)
}

/// The node of each serving pod.
pub fn serving_nodes<'c>(
    workload: WorkloadId,
    cluster: &'c Cluster,
) -> impl Iterator<Item = NodeId> + 'c {
    let pods = cluster.workload(workload).pods.iter();
    pods.filter(|pod| cluster.is_serving(**pod))
        .filter_map(|pod| cluster.pod(*pod).node)
}

fn working_nodes<'c>(cluster: &'c Cluster) -> impl Iterator<Item = &'c Node<'c>> {
    cluster
        .registered_nodes()
        .filter(|node| !cluster.is_down(node.id))
}

pub fn selects(selector: &NodeSelector, node: &Node) -> bool {
    selector.matches(node.name(), &node.spec.labels)
}

pub fn volume_pins<'c>(pod: PodId, cluster: &'c Cluster) -> impl Iterator<Item = &'c NodeSelector> {
    let volumes = cluster.volumes_of(pod).into_iter();
    volumes.filter_map(|volume| {
        let VolumePin::To(pin) = &cluster.volume(volume).pin else {
            return None;
        };
        Some(pin)
    })
}

/// Whether it has a volume that no working node can reach.
fn is_stranded(pod: PodId, cluster: &Cluster) -> bool {
    volume_pins(pod, cluster).any(|pin| !working_nodes(cluster).any(|node| selects(pin, node)))
}
