//! Which volumes a pod uses, and where they hold it.

use std::borrow::Cow;

use evictsim_model::{Labels, NodeSelector, Volume, VolumePin};
use smallvec::SmallVec;

use super::Cluster;
use crate::ids::{Id, NodeId, PodId, VolumeId, WorkloadId};

impl<'s> Cluster<'s> {
    #[inline]
    pub fn uses_volumes(&self, pod: PodId) -> bool {
        !self.volumes.is_empty() && !self.volumes_of(pod).is_empty()
    }

    pub fn volumes_of(&self, pod: PodId) -> SmallVec<[VolumeId; 2]> {
        let pod = &self.pods[pod];
        let workload = self.workload_spec(pod.workload);
        let member = workload
            .members
            .get(pod.slot as usize)
            .map_or(&[][..], |member| &member.volumes);
        let claimed = self
            .claims
            .get(&(pod.workload, pod.slot))
            .into_iter()
            .flatten()
            .copied();
        workload
            .volumes
            .iter()
            .chain(member)
            .map(|index| VolumeId::at(*index))
            .chain(claimed)
            .collect()
    }

    /// Makes an ordinal's own volumes, the first time that it has a pod.
    pub(super) fn claim_volumes(&mut self, id: WorkloadId, slot: u32) {
        let workload = self.workload_spec(id);
        let is_known = || {
            workload
                .members
                .get(slot as usize)
                .is_some_and(|member| !member.volumes.is_empty())
        };
        if workload.claim_templates.is_empty()
            || is_known()
            || self.claims.contains_key(&(id, slot))
        {
            return;
        }
        let name = self.member_name(id, slot);
        let claim = |template: &Volume| Volume {
            name: format!("{}-{name}", template.name).into(),
            ..template.clone()
        };
        let volumes = workload
            .claim_templates
            .iter()
            .map(|template| self.volumes.push(Cow::Owned(claim(template))));
        let volumes = volumes.collect();
        self.claims.insert((id, slot), volumes);
    }

    /// Volumes that waited for their first consumer are made where it runs.
    pub(crate) fn pin_volumes(&mut self, pod: PodId, node: NodeId) {
        if self.volumes.is_empty() {
            return;
        }
        for volume in self.volumes_of(pod) {
            if let VolumePin::OnFirstUse(key) = &self.volumes[volume].pin {
                let pin =
                    self.nodes[node]
                        .spec
                        .labels
                        .get(key)
                        .map_or(VolumePin::Anywhere, |value| {
                            VolumePin::To(NodeSelector {
                                labels: Labels::default().with(key, value),
                                any_of: None,
                            })
                        });
                self.volumes[volume].to_mut().pin = pin;
            }
        }
    }
}
