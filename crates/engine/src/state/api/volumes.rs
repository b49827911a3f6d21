//! Persistent volumes: which of them a pod uses, and where they hold it.

use std::borrow::Cow;
use std::sync::Arc;

use evictsim_model::{Labels, NodeSelector, Scenario, Volume, VolumePin, Workload};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::pod::Pod;
use crate::kernel::rewind::rewind;
use crate::kernel::table::Table;
use crate::state::ids::{VolumeId, WorkloadId};

#[derive(Clone, Debug)]
pub struct Volumes<'s> {
    pub all: Table<VolumeId, Cow<'s, Volume>>,
    /// Those that were made from claim templates, by workload and slot.
    claims: Arc<FxHashMap<(WorkloadId, u32), Vec<VolumeId>>>,
}

impl<'s> Volumes<'s> {
    pub fn new(scenario: &'s Scenario) -> Volumes<'s> {
        Volumes {
            all: scenario.volumes.iter().map(Cow::Borrowed).collect(),
            claims: Arc::default(),
        }
    }

    pub fn rewind_to(&mut self, origin: &Self) {
        rewind!(self, origin, in_parts: [all], whole: [claims]);
    }

    pub fn of(&self, pod: &Pod, workload: &Workload) -> SmallVec<[VolumeId; 2]> {
        let given = workload.volumes.iter().chain(given_to(pod.slot, workload));
        let claimed = self.claims.get(&(pod.workload, pod.slot));
        given
            .map(|index| VolumeId::at(*index))
            .chain(claimed.into_iter().flatten().copied())
            .collect()
    }

    /// Whether a slot has yet to get its own volumes from the workload's claim templates. It must
    /// have some.
    #[inline]
    pub fn are_unclaimed(&self, id: WorkloadId, workload: &Workload, slot: u32) -> bool {
        given_to(slot, workload).is_empty() && !self.claims.contains_key(&(id, slot))
    }

    pub fn claim(&mut self, id: WorkloadId, workload: &Workload, slot: u32, pod_name: &str) {
        let volumes = workload.claim_templates.iter().map(|template| {
            self.all.push(Cow::Owned(Volume {
                name: format!("{}-{pod_name}", template.name).into(),
                ..template.clone()
            }))
        });
        Arc::make_mut(&mut self.claims).insert((id, slot), volumes.collect());
    }

    pub fn drop_claims(&mut self, workload: WorkloadId, slot: u32) {
        Arc::make_mut(&mut self.claims).remove(&(workload, slot));
    }

    /// A volume that waited for its first consumer is made where a node with these labels is.
    pub fn pin(&mut self, volume: VolumeId, node_labels: &Labels) {
        let VolumePin::OnFirstUse(key) = &self.all[volume].pin else {
            return;
        };
        let pin = match node_labels.get(key) {
            Some(value) => VolumePin::To(NodeSelector {
                labels: Labels::default().with(key, value),
                any_of: None,
            }),
            None => VolumePin::Anywhere,
        };
        self.all[volume].to_mut().pin = pin;
    }
}

/// The volumes that the scenario names for one member of a workload.
fn given_to(slot: u32, workload: &Workload) -> &[usize] {
    let member = workload.members.get(slot as usize);
    member.map_or(&[], |member| &member.volumes)
}
