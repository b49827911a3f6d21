//! Both truths together, as the simulation owns them and as observers see them.

use std::ops::Deref;

use evictsim_model::{Scenario, Time};

use super::api::{Api, Upcoming};
use super::client::{Client, Journal};
use super::ids::{NodeId, PodId, WorkloadId};
use super::physical::{Containers, Machine, Physical};
use crate::kernel::journal::EventId;
use crate::kernel::rewind::rewind;

/// Reads as `&Api` does, and also tells what really is.
#[derive(Clone, Debug)]
pub struct Cluster<'s> {
    pub(super) api: Api<'s>,
    pub(super) physical: Physical,
}

impl<'s> Deref for Cluster<'s> {
    type Target = Api<'s>;

    #[inline]
    fn deref(&self) -> &Api<'s> {
        &self.api
    }
}

impl<'s> Cluster<'s> {
    /// With no nodes and no pods yet.
    pub(crate) fn new(scenario: &'s Scenario, seed: u64) -> Cluster<'s> {
        let mut cluster = Cluster {
            api: Api::new(scenario, seed),
            physical: Physical::default(),
        };
        for (id, workload) in cluster.api.workloads().ids().zip(&scenario.workloads) {
            if let Some(curve) = workload.load.as_ref().and_then(|load| load.demand.as_ref()) {
                let demand = cluster.physical.demands.entry(id).or_default();
                demand.usual = Some(curve.at(Time::ZERO));
            }
        }
        cluster
    }

    pub(crate) fn rewind_to(&mut self, origin: &Self) {
        rewind!(self, origin, in_parts: [api, physical], whole: []);
    }

    /// The millicores that a workload is asked for, if it has a load.
    pub fn demand(&self, workload: WorkloadId) -> Option<i64> {
        self.physical.demand(workload)
    }

    /// Whether no machine can start where this node is.
    pub fn is_place_down(&self, node: NodeId) -> bool {
        self.physical.is_place_down(&self.node(node).spec)
    }

    pub fn machine(&self, node: NodeId) -> Machine<'_> {
        self.physical.machine(node)
    }

    /// Whether a node is in the cluster, and its machine out of service.
    #[inline]
    pub fn is_down(&self, node: NodeId) -> bool {
        self.physical.is_down(self.node(node))
    }

    /// Whether a pod's containers really run.
    #[inline]
    pub fn is_running(&self, pod: PodId) -> bool {
        self.physical.is_running(pod)
    }

    /// Whether a pod was unready for reasons of its own in the dump. It stays so.
    pub fn is_broken(&self, pod: PodId) -> bool {
        self.physical.is_broken(pod)
    }

    /// Whether a Service sends it traffic, and it answers.
    #[inline]
    pub fn is_serving(&self, pod: PodId) -> bool {
        self.pod(pod).is_believed_ready() && self.is_running(pod)
    }

    /// The two truths apart, for handing one or both to a component.
    #[inline]
    pub(crate) fn open<'a>(
        &'a mut self,
        journal: &'a mut Journal,
        cause: EventId,
    ) -> (Client<'a, 's>, &'a mut Physical) {
        let client = Client {
            api: &mut self.api,
            journal,
            cause,
        };
        (client, &mut self.physical)
    }

    #[inline]
    pub(crate) fn foresee(&mut self, steps: impl IntoIterator<Item = Upcoming>) {
        self.api.foresee(steps);
    }

    pub(crate) fn widen_outlook(&mut self) {
        self.api.widen_outlook();
        self.physical.read_ahead(&self.api.outlook().pods);
    }

    pub(crate) fn finish_reading_ahead(&mut self) {
        self.api.read_ahead();
        self.api.outlook.clear();
    }

    /// Lets a later pod have this row. Only for when everyone has seen the removal.
    #[inline]
    pub(crate) fn recycle_pod(&mut self, pod: PodId) {
        *self.physical.containers_mut(pod) = Containers::default();
        self.api.free_pod_rows.push(pod);
    }

    /// Lets later nodes have the rows of those that are gone. Only for when no event is unseen.
    #[inline]
    pub(crate) fn recycle_nodes(&mut self) {
        while let Some(node) = self.api.departing.pop() {
            if self.api.forget_if_gone(node) {
                self.physical.remove_faults(node, |_| true);
            }
        }
    }
}
