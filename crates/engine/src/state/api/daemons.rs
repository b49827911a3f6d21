//! Where a DaemonSet wants pods, after `NodeShouldRunDaemonPod` in `pkg/controller/daemon`.

use evictsim_model::{Controller, Stay, may_schedule};

use super::node::NodeView;
use super::objects::Api;
use crate::kernel::table::Id;
use crate::state::ids::{NodeId, PodId, WorkloadId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DaemonVerdict {
    #[default]
    Delete,
    /// A pod that is there stays, but none is made.
    Keep,
    Create,
}

impl<'s> Api<'s> {
    pub fn daemon_sets(&self) -> impl Iterator<Item = WorkloadId> + use<'s> {
        let workloads = self.workloads().ids().zip(&self.scenario.workloads);
        workloads
            .filter(|(_, workload)| workload.controller == Controller::DaemonSet)
            .map(|(id, _)| id)
    }

    pub fn daemon_verdict(&self, workload: WorkloadId, node: NodeId) -> DaemonVerdict {
        let node = self.node(node);
        if node.registered {
            self.daemon_verdict_for(workload, node.view())
        } else {
            DaemonVerdict::Delete
        }
    }

    /// Seconds of toleration play no part here.
    pub fn daemon_verdict_for(&self, workload: WorkloadId, node: NodeView) -> DaemonVerdict {
        let spec = &self.template(self.workload(workload).template).spec;
        let is_chosen = spec.node_name.as_ref().is_none_or(|name| name == node.name)
            && spec.node_selector.matches(node.name, node.labels);
        let stay = Stay::of(&spec.tolerations, node.taints);
        if !is_chosen || matches!(stay, Stay::Untolerated { .. }) {
            DaemonVerdict::Delete
        } else if may_schedule(&spec.tolerations, node.taints) {
            DaemonVerdict::Create
        } else {
            DaemonVerdict::Keep
        }
    }

    /// The pod that a DaemonSet has for a node, bound or not.
    pub fn daemon_pod_for(&self, workload: WorkloadId, node: NodeId) -> Option<PodId> {
        let pod = self.workload(workload).in_slot(node.index() as u32);
        pod.filter(|_| self.knows(node))
    }

    /// With surge, an old pod runs on beside the one that has taken its place.
    pub fn active_daemon_pods_on(
        &self,
        workload: WorkloadId,
        node: NodeId,
    ) -> impl Iterator<Item = PodId> {
        let residents = self.node(node).pods.iter().copied();
        residents
            .filter(move |pod| self.pod(*pod).workload == workload && self.pod(*pod).is_active())
    }

    /// The only node on which a daemon pod may run. A node is not forgotten while it has one.
    #[inline]
    pub fn target_of(&self, pod: PodId) -> Option<NodeId> {
        if !self.traits_of(pod).is_daemon_set {
            return None;
        }
        let node = self.nodes.in_row(self.pod(pod).slot as usize);
        node.map(|node| node.id)
    }
}
