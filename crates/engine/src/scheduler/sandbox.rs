//! A copy of the cluster in which to try out nodes that do not exist yet.

use std::borrow::Cow;

use evictsim_model::NodeSpec;

use super::Scheduler;
use super::placer::Placer;
use crate::ids::{Id, NodeId, PodId};
use crate::workloads::daemon_set::{Verdict, daemon_sets, verdict};
use crate::world::World;

pub struct Sandbox<'s> {
    world: World<'s>,
    placer: Placer,
}

impl<'s> Sandbox<'s> {
    pub fn new(scheduler: &Scheduler, world: &World<'s>) -> Sandbox<'s> {
        Sandbox {
            world: world.clone(),
            placer: scheduler.placer.clone(),
        }
    }

    /// Adds a ready node with its daemon pods.
    pub fn add_node(&mut self, spec: NodeSpec) -> NodeId {
        let taints = spec.taints.clone();
        let node = self.world.cluster.add_machine(Cow::Owned(spec));
        let row = &mut self.world.cluster.nodes[node];
        (row.registered, row.taints) = (true, taints);
        for workload in daemon_sets(&self.world.cluster) {
            if verdict(workload, node, &self.world.cluster) == Verdict::Create {
                let pod = self.world.insert_pod(
                    workload,
                    node.index() as u32,
                    self.world.template_for(workload, 0),
                );
                self.world.seat_pod(pod, node);
            }
        }
        self.placer.add_node(node, &self.world.cluster);
        node
    }

    pub fn remove_node(&mut self, node: NodeId) {
        self.placer.remove_node(node, &[], &self.world.cluster);
    }

    /// Places a pod wherever it fits, and tells whether it did.
    pub fn place(&mut self, pod: PodId) -> bool {
        let choice = self.placer.choose(pod, &self.world.cluster);
        choice
            .inspect(|choice| self.placer.seat(pod, choice.node, &self.world.cluster))
            .is_some()
    }
}
