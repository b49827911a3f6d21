//! Graceful node shutdown, after `pkg/kubelet/nodeshutdown`.

use evictsim_model::{Controller, Fault, Span};

use super::task::Task;
use super::timing::time_to_stop;
use crate::component::World;
use crate::state::{Api, FaultId, NodeId, PodId, PodRef};

/// Stops the node's pods group by group, lowest priority first, and then the machine.
pub fn begin(node: NodeId, fault: FaultId, cx: &mut World<Task>) {
    let mut elapsed = Span::ZERO;
    for (group, (_, allowance)) in cx.scenario().kubelet.shutdown_groups.iter().enumerate() {
        let mut longest = Span::ZERO;
        for pod in cx.api.node(node).pods.clone() {
            if group_of(pod, &cx.api) == Some(group) {
                let takes = time_to_stop(pod, cx).min(*allowance);
                longest = longest.max(takes);
                cx.after(elapsed + takes, Task::Terminate(cx.api.reference(pod)));
            }
        }
        elapsed = elapsed + longest;
    }
    cx.after(elapsed, Task::PowerOff(node, fault));
}

/// `None` for a pod that has ended already, or that the API only mirrors.
fn group_of(pod: PodId, api: &Api) -> Option<usize> {
    if api.pod(pod).terminal || *api.controller_of(pod) == Controller::Mirror {
        return None;
    }
    let priority = api.spec_of(pod).priority();
    let mut groups = api.scenario.kubelet.shutdown_groups.iter();
    let highest_reached = groups.rposition(|(lowest, _)| *lowest <= priority);
    Some(highest_reached.unwrap_or(0))
}

pub fn terminate(pod: PodRef, cx: &mut World<Task>) {
    if let Some(pod) = cx.api.find(pod)
        && let Some(node) = cx.api.pod(pod).node
        && !cx.physical().machine(node).is_cut_off()
        && !cx.api.pod(pod).terminal
    {
        cx.machines().report_terminated(pod);
    }
}

/// Does nothing if the shutdown was undone before it got this far.
pub fn power_off(node: NodeId, fault: FaultId, cx: &mut World<Task>) {
    if cx.physical().machine(node).has_fault_with(fault) {
        cx.machines().begin_fault(node, fault, Fault::Crash);
    }
}
