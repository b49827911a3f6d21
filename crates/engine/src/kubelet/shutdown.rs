//! Graceful node shutdown, after `pkg/kubelet/nodeshutdown`.

use evictsim_model::{Controller, Fault, Span};

use super::{Task, time_to_stop};
use crate::event::Disruption;
use crate::ids::{FaultId, NodeId, PodRef};
use crate::world::World;

/// Stops the node's pods group by group, lowest priority first, and then the machine.
pub fn begin(node: NodeId, fault: FaultId, world: &mut World) {
    let groups = &world.scenario.kubelet.shutdown_groups;
    let mut elapsed = Span::ZERO;
    for (index, (_, allowance)) in groups.iter().enumerate() {
        let mut longest = Span::ZERO;
        for pod in world.cluster.nodes[node].pods.clone() {
            let priority = world.cluster.spec_of(pod).priority();
            let group = groups
                .iter()
                .rposition(|(lowest, _)| *lowest <= priority)
                .unwrap_or(0);
            let is_static = *world.cluster.controller_of(pod) == Controller::Mirror;
            if group == index && !world.cluster.pods[pod].terminal && !is_static {
                let takes = time_to_stop(pod, world).min(*allowance);
                longest = longest.max(takes);
                world.after(
                    elapsed + takes,
                    Task::Terminate(world.cluster.reference(pod)),
                );
            }
        }
        elapsed = elapsed + longest;
    }
    world.after(elapsed, Task::PowerOff(node, fault));
}

pub fn terminate(pod: PodRef, world: &mut World) {
    let Some(pod) = world.cluster.find(pod) else {
        return;
    };
    let row = &world.cluster.pods[pod];
    let can_report = row
        .node
        .is_some_and(|node| !world.cluster.nodes[node].is_cut_off());
    if can_report && !row.terminal {
        world.set_pod_ready(pod, false);
        world.fail_pod(pod, Some(Disruption::Kubelet));
    }
}

/// Does nothing if the shutdown was undone before it got this far.
pub fn power_off(node: NodeId, fault: FaultId, world: &mut World) {
    if world.cluster.nodes[node]
        .faults
        .iter()
        .any(|(id, _)| *id == fault)
    {
        world.begin_fault(node, fault, Fault::Crash);
    }
}
