//! DaemonSets, after `pkg/controller/daemon`.

use evictsim_model::{Controller, Stay, may_schedule};
use rand::RngExt;

use super::{Plan, Write};
use crate::cluster::Cluster;
use crate::event::{Event, NodeEvent, WorkloadEvent};
use crate::ids::{Id, NodeId, Table, WorkloadId};
use crate::world::World;

const MOST_IN_ONE_SYNC: usize = 250;
/// As often as in recordings.
const LOSSES_ON_FIRST_NODE: f64 = 0.05;
const LOSSES_ON_LATER_NODES: f64 = 0.75;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    Delete,
    /// A pod that is there stays, but none is made.
    Keep,
    Create,
}

/// Seconds of toleration play no part here.
pub fn verdict(workload: WorkloadId, node: NodeId, cluster: &Cluster) -> Verdict {
    let (spec, node) = (
        &cluster.scenario.templates[cluster.workload_spec(workload).template].spec,
        &cluster.nodes[node],
    );
    let is_chosen = node.registered
        && spec
            .node_name
            .as_ref()
            .is_none_or(|name| name == node.name())
        && spec.node_selector.matches(node.name(), &node.spec.labels);
    if !is_chosen
        || matches!(
            Stay::of(&spec.tolerations, &node.taints),
            Stay::Untolerated { .. }
        )
    {
        Verdict::Delete
    } else if may_schedule(&spec.tolerations, &node.taints) {
        Verdict::Create
    } else {
        Verdict::Keep
    }
}

/// Both this controller and taint eviction delete a daemon pod that does not tolerate a new NoExecute taint. This one
/// needs fewer requests and seldom loses. But nodes tainted just after another wait for the next sync, and mostly do.
pub(super) fn loses_to_eviction(
    workload: WorkloadId,
    node: NodeId,
    is_first: bool,
    world: &mut World,
) -> bool {
    verdict(workload, node, &world.cluster) == Verdict::Delete
        && world.cluster.nodes[node].registered
        && world.disorder.random_bool(if is_first {
            LOSSES_ON_FIRST_NODE
        } else {
            LOSSES_ON_LATER_NODES
        })
}

pub fn daemon_sets<'s>(cluster: &Cluster<'s>) -> impl Iterator<Item = WorkloadId> + use<'s> {
    let workloads = cluster.scenario.workloads.iter().enumerate();
    workloads
        .filter(|(_, workload)| workload.controller == Controller::DaemonSet)
        .map(|(index, _)| WorkloadId::at(index))
}

/// Takes from `nodes` as many as one sync can serve.
pub(super) fn plan(workload: WorkloadId, nodes: &mut Vec<NodeId>, plan: &mut Plan, world: &World) {
    let cluster = &world.cluster;
    nodes.sort_unstable_by(|a, b| b.cmp(a));
    nodes.dedup();
    while plan.len() < MOST_IN_ONE_SYNC
        && let Some(node) = nodes.pop()
    {
        let (slot, verdict) = (node.index() as u32, verdict(workload, node, cluster));
        match cluster.workloads[workload]
            .in_slot(slot)
            .map(|id| (id, &cluster.pods[id]))
        {
            None if verdict == Verdict::Create => plan.push_front(Write::Create { slot }),
            // Pods bound to a deleted node are left to the garbage collector.
            Some((_, pod))
                if pod.terminating || pod.node.is_some() && !cluster.nodes[node].registered => {}
            Some((id, pod)) if verdict == Verdict::Delete || pod.terminal => {
                plan.push_back(Write::Delete(cluster.reference(id)))
            }
            _ => {}
        }
    }
}

/// Which nodes each DaemonSet wants. The desired count is a result, so it is kept while no controller runs too.
#[derive(Clone)]
pub struct DaemonTargets(Vec<(WorkloadId, Table<NodeId, Verdict>)>);

impl DaemonTargets {
    pub fn start(world: &mut World) -> DaemonTargets {
        let targets = daemon_sets(&world.cluster).map(|workload| {
            let verdicts: Table<_, _> = world
                .cluster
                .nodes
                .ids()
                .map(|node| verdict(workload, node, &world.cluster))
                .collect();
            world.cluster.workloads[workload].desired = verdicts
                .rows()
                .iter()
                .filter(|v| **v == Verdict::Create)
                .count() as u32;
            (workload, verdicts)
        });
        DaemonTargets(targets.collect())
    }

    #[inline]
    pub fn react(&mut self, event: &Event, world: &mut World) {
        if let Event::Node(
            node,
            NodeEvent::Added
            | NodeEvent::Removed
            | NodeEvent::TaintAdded(_)
            | NodeEvent::TaintRemoved(_),
        ) = event
        {
            self.reconsider(*node, world);
        }
    }

    fn reconsider(&mut self, node: NodeId, world: &mut World) {
        for (workload, verdicts) in &mut self.0 {
            let now = verdict(*workload, node, &world.cluster);
            let before = std::mem::replace(verdicts.entry(node), now);
            if now != before {
                let desired = world.cluster.workloads[*workload].desired;
                world.set_desired(
                    *workload,
                    desired + u32::from(now == Verdict::Create)
                        - u32::from(before == Verdict::Create),
                );
                world.emit(Event::Workload(*workload, WorkloadEvent::Reconsider(node)));
            }
        }
    }
}
