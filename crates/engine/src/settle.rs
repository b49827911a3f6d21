//! Time zero: a cluster in which everything that can be in place is. None of this is logged.

use std::borrow::Cow;
use std::cmp::Reverse;

use evictsim_model::{Controller, Fault, PodState, Pressure, Ready, Span, Time};

use crate::ids::{Id, NodeId, PodId, TemplateId, WorkloadId};
use crate::node_lifecycle::condition_taints;
use crate::scheduler::Scheduler;
use crate::supply::Supply;
use crate::workloads::daemon_set::{Verdict, verdict};
use crate::world::World;

/// How long before zero the newest pod was created.
const SETTLED_FOR: Span = Span::secs(60);

pub fn nodes(world: &mut World) -> Supply {
    world
        .cluster
        .nodes
        .reserve(world.scenario.nodes.len() + world.scenario.hosts.len());
    for spec in &world.scenario.nodes {
        world.cluster.add_machine(Cow::Borrowed(spec));
    }
    let supply = Supply::settle(world);
    world.agenda.retain(|_| false);
    for id in world.cluster.nodes.ids() {
        if id.index() < world.scenario.nodes.len() || world.cluster.memberships[id].is_some() {
            establish(id, world);
        }
    }
    supply
}

/// What a dump shows to be wrong with a node is a fault that lasts until `recover`.
fn establish(id: NodeId, world: &mut World) {
    let fault = world.new_fault_id();
    world.cluster.memberships[id]
        .iter_mut()
        .for_each(|member| member.provisioning = false);
    let is_silent_host = world.cluster.host_of_node(id).is_some_and(|host| {
        world.cluster.hosts[host].state == evictsim_model::HostState::Unresponsive
    });
    let node = &mut world.cluster.nodes[id];
    node.ready = if is_silent_host {
        Ready::Unknown
    } else {
        node.spec.ready
    };
    (node.registered, node.pressures, node.cordoned) =
        (true, node.spec.pressures, node.spec.cordoned);
    node.taints.clone_from(&node.spec.taints);
    let missing: Vec<_> = condition_taints::missing(node).collect();
    node.taints.extend(missing);
    let pressures = Pressure::ALL
        .iter()
        .zip(node.pressures)
        .filter(|(_, is_on)| *is_on);
    node.faults
        .extend(pressures.map(|(pressure, _)| (fault, Fault::Pressure(*pressure))));
    match node.ready {
        Ready::True => {}
        Ready::False => node.faults.push((fault, Fault::NotReady)),
        Ready::Unknown => {
            node.faults.push((fault, Fault::Disconnect));
            node.silent_since = Some(Time::ZERO - SETTLED_FOR);
        }
    }
}

/// Puts the scenario's existing pods where they are, and returns those that have no node.
/// Terminating pods on healthy nodes have finished by time zero, unless they are to be taken `as_given`.
pub fn existing_pods(as_given: bool, world: &mut World) -> Vec<PodId> {
    let scenario = world.scenario;
    let wanted: usize = scenario
        .workloads
        .iter()
        .map(|workload| workload.replicas as usize)
        .sum();
    // Room for replacements too. It costs nothing until it is used, and saves moving the table.
    world
        .cluster
        .pods
        .reserve(2 * (wanted.max(scenario.pods.len()) + scenario.nodes.len()));
    let mut unbound = Vec::new();
    for (given, index) in scenario.pods.iter().zip(0..) {
        let node = given.node.map(NodeId::at);
        let can_finish = node.is_none_or(|node| !world.cluster.nodes[node].is_down());
        if given.state == PodState::Terminating && (can_finish && !as_given || node.is_none()) {
            continue;
        }
        let slot = given.target.map_or(given.ordinal, |target| target as u32);
        let pod = world.insert_pod(
            WorkloadId::at(given.workload),
            slot,
            TemplateId::at(given.template),
        );
        world.cluster.imported.push(index);
        world.change_pod(pod, |pod| {
            pod.created = Time::ZERO - SETTLED_FOR - given.age;
            (pod.terminating, pod.broken) = (
                given.state == PodState::Terminating,
                given.state == PodState::Unready && can_finish,
            );
            pod.finalizer &= !pod.terminating;
        });
        match node {
            None => unbound.push(pod),
            Some(node) => {
                world.seat_pod(pod, node);
                if given.state != PodState::Pending || can_finish {
                    run(
                        pod,
                        given.state == PodState::Ready || given.state == PodState::Pending,
                        world,
                    );
                }
            }
        }
    }
    for (id, workload) in world.cluster.workloads.ids().zip(&scenario.workloads) {
        let state = &mut world.cluster.workloads[id];
        state.surplus = if workload.controller == Controller::ReplicaSet {
            state.active.saturating_sub(state.desired)
        } else {
            0
        };
    }
    unbound
}

fn run(pod: PodId, ready: bool, world: &mut World) {
    world.change_pod(pod, |pod| {
        (pod.running, pod.started, pod.ready, pod.changed) = (true, true, ready, pod.created)
    });
}

/// Creates and places the pods that are missing, daemon pods first and then by priority. Returns those that fit nowhere.
pub fn missing_pods(
    mut pending: Vec<PodId>,
    scheduler: &mut Scheduler,
    world: &mut World,
) -> Vec<PodId> {
    let scenario = world.scenario;
    let mut workloads: Vec<WorkloadId> = world.cluster.workloads.ids().collect();
    workloads.sort_by_cached_key(|id| {
        let workload = &scenario.workloads[id.index()];
        let spec = &scenario.templates[workload.template].spec;
        (
            spec.node_name.is_none(),
            workload.controller != Controller::DaemonSet,
            Reverse(spec.priority()),
        )
    });
    pending.sort_by_key(|pod| Reverse(world.cluster.spec_of(*pod).priority()));
    pending.retain(|pod| !place(*pod, scheduler, world));
    // A pod may fit only once another is there, and an ordered set may go on only once that pod has.
    loop {
        let made = world.cluster.pods.len();
        workloads.retain(|workload| !complete(*workload, &mut pending, scheduler, world));
        let waiting = pending.len();
        let mut last_refused = None;
        pending.retain(|&pod| {
            let kind = Some(world.cluster.pods[pod].template)
                .filter(|_| !world.cluster.is_fixture(pod) && !world.cluster.uses_volumes(pod));
            let is_refused =
                kind.is_some() && kind == last_refused || !place(pod, scheduler, world);
            last_refused = kind.filter(|_| is_refused);
            is_refused
        });
        if pending.len() == waiting && (workloads.is_empty() || world.cluster.pods.len() == made) {
            return pending;
        }
    }
}

/// Tells whether the workload now has all its pods.
fn complete(
    id: WorkloadId,
    pending: &mut Vec<PodId>,
    scheduler: &mut Scheduler,
    world: &mut World,
) -> bool {
    let (controller, state) = (
        world.cluster.workload_spec(id).controller,
        &world.cluster.workloads[id],
    );
    let slots = match controller {
        Controller::DaemonSet => world.cluster.nodes.len() as u32,
        Controller::StatefulSet(_) => state.desired,
        Controller::Bare | Controller::Mirror => {
            state.desired.saturating_sub(state.pods.len() as u32)
        }
        Controller::ReplicaSet | Controller::Job(_) => state.desired.saturating_sub(state.active),
    };
    let is_ordered = matches!(controller, Controller::StatefulSet(set) if !set.parallel);
    let has_slots = matches!(
        controller,
        Controller::DaemonSet | Controller::StatefulSet(_)
    );
    world.cluster.workloads[id]
        .pods
        .reserve_exact(if controller == Controller::DaemonSet {
            0
        } else {
            slots as usize
        });
    for slot in (0..slots).map(|slot| if has_slots { slot } else { 0 }) {
        let is_wanted = controller != Controller::DaemonSet
            || verdict(id, NodeId::at(slot as usize), &world.cluster) == Verdict::Create;
        if is_wanted && world.cluster.workloads[id].in_slot(slot).is_none() {
            let pod = world.insert_pod(id, slot, world.template_for(id, slot));
            world.cluster.pods[pod].created = Time::ZERO - SETTLED_FOR;
            if !place(pod, scheduler, world) {
                pending.push(pod);
            }
        }
        if is_ordered
            && !world.cluster.workloads[id]
                .in_slot(slot)
                .is_some_and(|pod| world.cluster.pods[pod].is_believed_ready())
        {
            return false;
        }
    }
    true
}

fn place(pod: PodId, scheduler: &mut Scheduler, world: &mut World) -> bool {
    if !scheduler.place_at_once(pod, world) {
        return false;
    }
    let cluster = &world.cluster;
    let Some(node) = cluster.pods[pod].node.map(|node| &cluster.nodes[node]) else {
        return false;
    };
    let running = || {
        node.pods
            .iter()
            .copied()
            .filter(|other| cluster.pods[*other].running)
    };
    let is_admitted = cluster.spec_of(pod).node_name.is_none()
        || cluster.fit_together(running().chain([pod]), node);
    let shares_volume = |other: &PodId| {
        let (theirs, is_elsewhere) = (
            cluster.volumes_of(*other),
            cluster.pods[*other].node != cluster.pods[pod].node,
        );
        cluster.pods[*other].running
            && is_elsewhere
            && cluster
                .volumes_of(pod)
                .iter()
                .any(|own| cluster.volumes[*own].single_attach && theirs.contains(own))
    };
    let has_shared_volumes = !cluster
        .workload_spec(cluster.pods[pod].workload)
        .volumes
        .is_empty();
    let is_blocked = has_shared_volumes
        && cluster.workloads[cluster.pods[pod].workload]
            .pods
            .iter()
            .any(shares_volume);
    if !node.is_down() && is_admitted && !is_blocked {
        run(pod, true, world);
    }
    true
}
