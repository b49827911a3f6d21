//! What a change that was rolled out before time zero has done to the pods that were there.

use std::cmp::Reverse;

use evictsim_model::{
    Controller, ExistingPod, Labels, NodeSelector, PodState, Ready, Resources, Scenario, Volume,
    VolumePin, Workload,
};
use rustc_hash::FxHashMap;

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

pub fn roll_out_manifests(changes: &Changes, draft: &mut Draft) {
    if changes.is_empty() {
        return;
    }
    count_owed_pods(&mut draft.scenario);
    let mut touched = vec![false; draft.scenario.nodes.len()];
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

/// Marks as `touched` the nodes on which pods may no longer fit.
pub fn change_existing_pods(changes: &Changes, touched: &mut [bool], scenario: &mut Scenario) {
    let mut pods_seen: FxHashMap<usize, u32> = FxHashMap::default();
    let mut pods = std::mem::take(&mut scenario.pods);
    pods.retain_mut(|pod| {
        let Some(change) = changes.get(&pod.workload) else {
            return true;
        };
        let Workload {
            controller,
            replicas,
            template,
            ..
        } = scenario.workloads[pod.workload];
        if pod.state == PodState::Terminating || controller == Controller::Mirror {
            return true;
        }
        let seen = pods_seen.entry(pod.workload).or_default();
        *seen += 1;
        if change.is_revised {
            pod.template = template;
        }
        if let Some(node) = pod.node {
            touched[node] |= change.is_resized;
        }
        if change.is_moved {
            unbind(pod, scenario);
        }
        match controller {
            Controller::DaemonSet => !change.is_moved,
            Controller::StatefulSet(_) => !change.is_scaled || pod.ordinal < replicas,
            Controller::ReplicaSet | Controller::Job(_) | Controller::Bare | Controller::Mirror => {
                !change.is_scaled || *seen <= replicas
            }
        }
    });
    scenario.pods = pods;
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

/// Pods that no longer fit their node are placed afresh: the lowest in priority, and of those the
/// newest.
pub fn unbind_overflow(touched: &[bool], scenario: &mut Scenario) {
    let mut all = std::mem::take(&mut scenario.pods);
    let mut pods: Vec<_> = all
        .iter_mut()
        .filter(|pod| {
            pod.node.is_some_and(|node| touched[node]) && pod.state != PodState::Terminating
        })
        .collect();
    pods.sort_by_key(|pod| {
        (
            is_movable(scenario.workloads[pod.workload].controller),
            Reverse(scenario.templates[pod.template].spec.priority()),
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
