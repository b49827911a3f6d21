//! What really is: what is wrong with each machine, whose containers run, and the demand.

use std::ops::Range;

use evictsim_model::{Fault, NodeSpec};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::api::Node;
use super::ids::{FaultId, Lasts, NodeId, PodId, WorkloadId};
use super::place::Place;
use crate::kernel::rewind::rewind;
use crate::kernel::table::Table;

#[derive(Clone, Debug, Default)]
pub struct Physical {
    /// Only the machines with something wrong.
    faults: FxHashMap<NodeId, SmallVec<[(FaultId, Fault); 2]>>,
    containers: Table<PodId, Containers>,
    /// Where no machine can start, each with the fault that keeps it so.
    pub(super) places_down: Vec<(FaultId, Place)>,
    /// Machines that no longer exist, and whose Node objects still do.
    pub(super) vanished: FxHashSet<NodeId>,
    fault_ids_given: u32,
    /// Only the workloads that have a load.
    pub(super) demands: FxHashMap<WorkloadId, Demand>,
}

/// In millicores.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Demand {
    pub usual: Option<i64>,
    /// What a step of the timeline has put in its place.
    pub stepped: Option<i64>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Containers {
    pub running: bool,
    /// The pod, or its revision, was unready for reasons of its own in the dump, and stays so.
    pub broken: bool,
}

/// One machine's faults.
#[derive(Clone, Copy, Debug)]
pub struct Machine<'a>(&'a [(FaultId, Fault)]);

impl Machine<'_> {
    pub fn has(self, fault: Fault) -> bool {
        self.0.iter().any(|(_, own)| *own == fault)
    }

    pub fn has_fault_with(self, id: FaultId) -> bool {
        self.0.iter().any(|(own, _)| *own == id)
    }

    pub fn is_cut_off(self) -> bool {
        self.has(Fault::Disconnect) || self.has(Fault::Crash)
    }

    /// The gravest fault that takes the machine out of service.
    pub fn outage(self) -> Option<Fault> {
        let by_gravity = [Fault::Crash, Fault::Disconnect, Fault::NotReady];
        by_gravity.into_iter().find(|fault| self.has(*fault))
    }
}

impl Physical {
    pub(super) fn rewind_to(&mut self, origin: &Self) {
        rewind!(
            self,
            origin,
            in_parts: [containers],
            whole: [faults, places_down, vanished, fault_ids_given, demands]
        );
    }

    #[inline]
    pub fn machine(&self, node: NodeId) -> Machine<'_> {
        Machine(self.faults.get(&node).map_or(&[], |faults| faults))
    }

    /// Whether a node is in the cluster, and its machine out of service.
    #[inline]
    pub fn is_down(&self, node: &Node) -> bool {
        node.registered && self.machine(node.id).outage().is_some()
    }

    pub(super) fn set_running(&mut self, rows: Range<usize>) {
        self.containers.grow_to(rows.end);
        for containers in &mut self.containers.rows_mut()[rows] {
            containers.running = true;
        }
    }

    pub(super) fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    pub fn has_vanished(&self, node: NodeId) -> bool {
        self.vanished.contains(&node)
    }

    pub fn is_place_down(&self, node: &NodeSpec) -> bool {
        self.places_down.iter().any(|(_, place)| place.holds(node))
    }

    #[inline]
    pub fn is_running(&self, pod: PodId) -> bool {
        self.containers.get(pod).is_some_and(|own| own.running)
    }

    /// The millicores that a workload is asked for, if it has a load.
    pub fn demand(&self, workload: WorkloadId) -> Option<i64> {
        let demand = self.demands.get(&workload)?;
        demand.stepped.or(demand.usual)
    }

    /// Whether a pod never turns Ready, for reasons of its own.
    #[inline]
    pub fn is_broken(&self, pod: PodId) -> bool {
        self.containers.get(pod).is_some_and(|own| own.broken)
    }

    #[inline]
    pub(super) fn containers_mut(&mut self, pod: PodId) -> &mut Containers {
        self.containers.entry(pod)
    }

    /// Has these pods' rows fetched. It bears on speed alone.
    #[inline]
    pub fn read_ahead(&self, pods: &[PodId]) {
        self.containers.fetch_each(pods);
    }

    pub(super) fn reserve_pods(&mut self, pods: usize) {
        self.containers.grow_to(pods);
    }

    pub(super) fn new_fault_id(&mut self, lasts: Lasts) -> FaultId {
        self.fault_ids_given = self.fault_ids_given.wrapping_add(1);
        let number = self.fault_ids_given;
        FaultId { number, lasts }
    }

    pub(super) fn add_fault(&mut self, node: NodeId, id: FaultId, fault: Fault) {
        self.faults.entry(node).or_default().push((id, fault));
    }

    /// Tells whether there were any such.
    pub(super) fn remove_faults(
        &mut self,
        node: NodeId,
        is_over: impl Fn(FaultId) -> bool,
    ) -> bool {
        let Some(faults) = self.faults.get_mut(&node) else {
            return false;
        };
        let before = faults.len();
        faults.retain(|(own, _)| !is_over(*own));
        let after = faults.len();
        if after == 0 {
            self.faults.remove(&node);
        }
        after < before
    }
}
