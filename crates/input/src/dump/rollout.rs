//! What a change that was rolled out before time zero has done to the pods that were there.

use std::cmp::Reverse;

use evictsim_model::{
    Controller, ExistingPod, Labels, NodeSelector, PodState, Ready, Resources, Scenario, Volume,
    VolumePin, Workload, may_schedule,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::draft::Draft;
use crate::kube::{Caveat, unmodelled};

const FITS_NOWHERE: Caveat = unmodelled(
    "a manifest asks for more than any node has: a real rollout would never finish, and here none \
     of its pods runs",
);

/// What an edit or a manifest means for the pods that a workload already has.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct PodChange {
    /// They take the workload's own template.
    pub is_revised: bool,
    pub is_scaled: bool,
    pub is_resized: bool,
    pub is_moved: bool,
}

/// For each workload that has one, by its position.
pub type Changes = FxHashMap<usize, PodChange>;

/// Where pods may no longer fit, and whose pods are the cause.
pub struct Touched {
    pub nodes: Vec<bool>,
    resized: FxHashSet<usize>,
}

impl Touched {
    pub fn nothing_of(scenario: &Scenario) -> Touched {
        Touched {
            nodes: vec![false; scenario.nodes.len()],
            resized: FxHashSet::default(),
        }
    }
}

pub fn roll_out_manifests(changes: &Changes, draft: &mut Draft) {
    if changes.is_empty() {
        return;
    }
    count_owed_pods(&mut draft.scenario);
    let mut touched = Touched::nothing_of(&draft.scenario);
    change_existing_pods(changes, &mut touched, &mut draft.scenario);
    unbind_overflow(&touched, &mut draft.scenario);
    let scenario = &draft.scenario;
    for (index, workload) in scenario.workloads.iter().enumerate() {
        if changes.get(&index).is_some_and(|change| change.is_revised)
            && fits_nowhere(workload, scenario)
        {
            let location = &draft.origins[index].location;
            (draft.caveats).add(FITS_NOWHERE, || workload.id.to_string(), location);
        }
    }
}

/// Comes before a change, so that what it takes away can be told from what was missing already.
pub fn count_owed_pods(scenario: &mut Scenario) {
    let mut serving = vec![0; scenario.workloads.len()];
    for pod in &scenario.pods {
        let is_on_ready_node = (pod.node).is_some_and(|at| scenario.nodes[at].ready == Ready::True);
        serving[pod.workload] += u32::from(pod.state == PodState::Ready && is_on_ready_node);
    }
    for (workload, serving) in scenario.workloads.iter_mut().zip(serving) {
        workload.owed_pods = workload.owed_pods.max(serving);
    }
}

fn fits_nowhere(workload: &Workload, scenario: &Scenario) -> bool {
    let requests = &scenario.templates[workload.template].spec.demand.requests;
    let of_nodes = scenario.nodes.iter().map(|node| &node.allocatable);
    let of_pools = scenario.pools.iter().flat_map(|pool| &pool.allocatable);
    let is_room = |room: &Resources| requests.fits_in(room);
    !scenario.nodes.is_empty() && !of_nodes.chain(of_pools).any(is_room)
}

pub fn change_existing_pods(changes: &Changes, touched: &mut Touched, scenario: &mut Scenario) {
    let mut is_surplus = surplus(changes, scenario).into_iter();
    let mut pods = std::mem::take(&mut scenario.pods);
    pods.retain(|_| is_surplus.next() == Some(false));
    pods.retain_mut(|pod| {
        let Some(change) = changes.get(&pod.workload) else {
            return true;
        };
        let Workload {
            controller,
            template,
            ..
        } = scenario.workloads[pod.workload];
        if pod.state == PodState::Terminating || controller == Controller::Mirror {
            return true;
        }
        if change.is_revised {
            pod.template = template;
        }
        if let Some(node) = pod.node.filter(|_| change.is_resized) {
            touched.nodes[node] = true;
            touched.resized.insert(pod.workload);
        }
        let is_shut_out = change.is_revised && is_movable(controller) && is_closed(pod, scenario);
        if change.is_moved || is_shut_out {
            unbind(pod, scenario);
        }
        controller != Controller::DaemonSet || !change.is_moved
    });
    scenario.pods = pods;
}

/// Whether a healthy node would take no successor of its pod.
fn is_closed(pod: &ExistingPod, scenario: &Scenario) -> bool {
    let tolerations = &scenario.templates[pod.template].spec.tolerations;
    let node = pod.node.map(|node| &scenario.nodes[node]);
    node.is_some_and(|node| {
        node.ready == Ready::True && (node.cordoned || !may_schedule(tolerations, &node.taints))
    })
}

/// For each pod, whether a scale-down has taken it.
fn surplus(changes: &Changes, scenario: &Scenario) -> Vec<bool> {
    let mut is_surplus = vec![false; scenario.pods.len()];
    let mut interchangeable: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
    for (index, pod) in scenario.pods.iter().enumerate() {
        let is_scaled = changes.get(&pod.workload).is_some_and(|own| own.is_scaled);
        if !is_scaled || pod.state == PodState::Terminating {
            continue;
        }
        let workload = &scenario.workloads[pod.workload];
        match workload.controller {
            Controller::DaemonSet | Controller::Mirror => {}
            Controller::StatefulSet(_) => is_surplus[index] = pod.ordinal >= workload.replicas,
            Controller::ReplicaSet | Controller::Job(_) | Controller::Bare => {
                interchangeable.entry(pod.workload).or_default().push(index);
            }
        }
    }
    for (workload, mut pods) in interchangeable {
        sort_by_worth(&mut pods, scenario);
        let replicas = scenario.workloads[workload].replicas as usize;
        for index in pods.into_iter().skip(replicas) {
            is_surplus[index] = true;
        }
    }
    is_surplus
}

/// Puts last those that a ReplicaSet deletes first (`ActivePodsWithRanks` in
/// `pkg/controller/controller_utils.go`).
fn sort_by_worth(pods: &mut [usize], scenario: &Scenario) {
    let mut on_node: FxHashMap<Option<usize>, u32> = FxHashMap::default();
    for index in pods.iter() {
        *on_node.entry(scenario.pods[*index].node).or_default() += 1;
    }
    pods.sort_by_key(|index| {
        let pod = &scenario.pods[*index];
        (
            pod.node.is_none(),
            matches!(pod.state, PodState::Pending | PodState::Stuck),
            pod.state != PodState::Ready,
            Reverse(scenario.templates[pod.template].deletion_cost),
            on_node[&pod.node],
            Reverse(pod.age),
        )
    });
}

fn unbind(pod: &mut ExistingPod, scenario: &mut Scenario) {
    if let Some(node) = pod.node.take() {
        leave_volumes_behind(pod, node, scenario);
    }
    pod.state = PodState::Pending;
}

/// A volume whose place is known only from its pod does not move with it.
fn leave_volumes_behind(pod: &ExistingPod, node: usize, scenario: &mut Scenario) {
    let workload = &mut scenario.workloads[pod.workload];
    let ordinal = pod.ordinal as usize;
    if !workload.claim_templates.is_empty() && pod.ordinal < workload.replicas {
        let members = &mut workload.members;
        members.resize_with(members.len().max(ordinal + 1), Default::default);
        if members[ordinal].volumes.is_empty() {
            for template in &workload.claim_templates {
                members[ordinal].volumes.push(scenario.volumes.len());
                scenario.volumes.push(Volume {
                    name: format!("{}-{}", template.name, pod.name).into(),
                    ..template.clone()
                });
            }
        }
    }
    let member = workload.members.get(ordinal);
    let own = member.iter().flat_map(|member| &member.volumes);
    for index in workload.volumes.iter().chain(own) {
        let pin = &mut scenario.volumes[*index].pin;
        if let VolumePin::OnFirstUse(key) = pin
            && let Some(value) = scenario.nodes[node].labels.get(key)
        {
            *pin = VolumePin::To(NodeSelector {
                labels: Labels::default().with(key, value),
                ..NodeSelector::default()
            });
        }
    }
}

/// Pods that no longer fit their node are placed afresh: the lowest in priority, then those that
/// were resized, and of those the newest.
pub fn unbind_overflow(touched: &Touched, scenario: &mut Scenario) {
    if !touched.nodes.contains(&true) {
        return;
    }
    let mut all = std::mem::take(&mut scenario.pods);
    let mut pods: Vec<_> = all
        .iter_mut()
        .filter(|pod| {
            pod.node.is_some_and(|node| touched.nodes[node]) && pod.state != PodState::Terminating
        })
        .collect();
    pods.sort_by_key(|pod| {
        (
            is_movable(scenario.workloads[pod.workload].controller),
            Reverse(scenario.templates[pod.template].spec.priority()),
            touched.resized.contains(&pod.workload),
            Reverse(pod.age),
        )
    });
    let nodes = scenario.nodes.iter();
    let mut rooms: Vec<_> = nodes.map(|node| node.allocatable.clone()).collect();
    for pod in pods {
        let Some(node) = pod.node else { continue };
        let footprint = scenario.templates[pod.template].spec.demand.footprint();
        if footprint.fits_in(&rooms[node])
            || scenario.workloads[pod.workload].controller == Controller::Mirror
        {
            rooms[node].subtract(&footprint)
        } else {
            unbind(pod, scenario)
        }
    }
    scenario.pods = all;
}

fn is_movable(controller: Controller) -> bool {
    match controller {
        Controller::DaemonSet | Controller::Mirror => false,
        Controller::ReplicaSet
        | Controller::StatefulSet(_)
        | Controller::Job(_)
        | Controller::Bare => true,
    }
}
