//! DaemonSets, after `pkg/controller/daemon`.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::plan::{Plan, Write};
use crate::kernel::chance::Purpose;
use crate::state::{Api, Client, DaemonVerdict, NodeId, WorkloadId};

/// `BurstReplicas`, in `daemon_controller.go`.
const MOST_IN_ONE_SYNC: usize = 250;

/// How often taint eviction gets to a daemon pod first: on the first node of those that are tainted
/// together, and on each later one. Fitted to recordings; see "Fitted constants" in
/// `docs/validation.md`.
const LOSSES_ON_FIRST_NODE: f64 = 0.05;
const LOSSES_ON_LATER_NODES: f64 = 0.75;

const RACE: Purpose = Purpose::named("DaemonSet race");

/// Both this controller and taint eviction delete a daemon pod that does not tolerate a new
/// NoExecute taint. This one needs fewer requests and seldom loses. But nodes that are tainted just
/// after another wait for the next sync, and then it mostly does.
pub fn loses_to_eviction(workload: WorkloadId, id: NodeId, is_first: bool, api: &Client) -> bool {
    let node = api.node(id);
    if !node.registered || api.daemon_verdict(workload, id) != DaemonVerdict::Delete {
        return false;
    }
    let race = api
        .workload(workload)
        .key
        .and(node.key)
        .after(api.scenario.age_at(api.now()));
    let odds = if is_first {
        LOSSES_ON_FIRST_NODE
    } else {
        LOSSES_ON_LATER_NODES
    };
    api.chance.draw_for(RACE, race).share() < odds
}

/// Takes from `nodes` as many as one sync can serve. Creations go before deletions.
pub fn plan(workload: WorkloadId, nodes: &mut Vec<NodeId>, plan: &mut Plan, api: &Api) {
    nodes.sort_unstable_by_key(|node| Reverse((api.node(*node).arrival, *node)));
    nodes.dedup();
    let surges = api.workload_spec(workload).updates.strategy.surges();
    while plan.len() < MOST_IN_ONE_SYNC
        && let Some(node) = nodes.pop()
    {
        let verdict = api.daemon_verdict(workload, node);
        let latest = api.daemon_pod_for(workload, node);
        let mut pods = SmallVec::<[_; 2]>::from_iter(latest);
        if surges {
            // A pod that is on its way out then keeps no successor waiting.
            pods.retain(|pod| !api.pod(*pod).terminating);
            let others = api.active_daemon_pods_on(workload, node);
            pods.extend(others.filter(|other| Some(*other) != latest));
        }
        if pods.is_empty() && verdict == DaemonVerdict::Create {
            plan.push_front(Write::CreateOn(node));
        }
        for id in pods {
            let pod = api.pod(id);
            // Pods bound to a deleted node are left to the garbage collector.
            let is_orphan = pod.node.is_some() && !api.node(node).registered;
            if !pod.terminating && !is_orphan && (verdict == DaemonVerdict::Delete || pod.terminal)
            {
                plan.push_back(Write::Delete(api.reference(id)));
            }
        }
    }
}
