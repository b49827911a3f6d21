//! From the claims that pods name to the volumes that hold them.

use evictsim_model::{Controller, Name, Volume, VolumePin, Workload, ZONE_LABEL};
use rustc_hash::FxHashMap;

use super::families::Family;
use super::workloads::ordinal;
use crate::draft::Draft;
use crate::kube::{Claim, assumed, unmodelled};

const UNSEEN: &str = "a volume that is not in the input attaches to one node at a time and stays in its first zone, unless its claim is for many";

/// The volume of each claim that has been looked up, by namespace and name.
#[derive(Default)]
pub struct Claims(FxHashMap<(Name, Name), Option<usize>>);

fn likely_volume(name: &Name, claim: Option<&Claim>) -> Volume {
    let is_shared = claim.is_some_and(|claim| claim.is_shared);
    Volume {
        name: name.clone(),
        single_attach: !is_shared,
        pin: if is_shared {
            VolumePin::Anywhere
        } else {
            VolumePin::OnFirstUse(ZONE_LABEL.into())
        },
    }
}

impl Claims {
    pub fn give_volumes(&mut self, family: &Family, workload: &mut Workload, draft: &mut Draft) {
        let Controller::StatefulSet(set) = workload.controller else {
            let claims = family
                .maker()
                .map(|maker| &maker.claims)
                .or(family.pods.first().map(|pod| &pod.claims));
            workload.volumes = claims
                .into_iter()
                .flatten()
                .filter_map(|claim| self.volume(claim, false, family, draft))
                .collect();
            return;
        };
        let Some(head) = family.head else {
            for (index, pod) in family
                .pods
                .iter()
                .filter(|pod| !pod.is_terminating || family.id.kind == "StatefulSet")
                .enumerate()
            {
                let slot = ordinal(pod)
                    .filter(|_| family.id.kind == "StatefulSet")
                    .map_or(index, |ordinal| {
                        ordinal.saturating_sub(set.first_ordinal) as usize
                    });
                let volumes = pod
                    .claims
                    .iter()
                    .filter_map(|claim| {
                        self.volume(
                            claim,
                            claim.ends_with(pod.meta.name.as_str()),
                            family,
                            draft,
                        )
                    })
                    .collect();
                set_member_volumes(workload, slot, volumes);
            }
            return;
        };
        workload.volumes = head
            .claims
            .iter()
            .filter_map(|claim| self.volume(claim, false, family, draft))
            .collect();
        workload.claim_templates = head
            .claim_templates
            .iter()
            .map(|claim| likely_volume(&claim.name, Some(claim)))
            .collect();
        let known_slots = if head.claim_templates.is_empty() {
            0
        } else {
            draft
                .inventory
                .claims
                .items
                .len()
                .min(workload.replicas as usize)
        };
        let mut is_all_known =
            known_slots == workload.replicas as usize || head.claim_templates.is_empty();
        for slot in 0..known_slots {
            let name = |template: &Claim| {
                Name::from(format!(
                    "{}-{}-{}",
                    template.name,
                    family.id.name,
                    set.first_ordinal as usize + slot
                ))
            };
            let names: Vec<_> = head.claim_templates.iter().map(name).collect();
            if names.iter().any(|name| {
                draft
                    .inventory
                    .claims
                    .get("PersistentVolumeClaim", &family.id.namespace, name)
                    .is_some()
            }) {
                let volumes = names
                    .iter()
                    .filter_map(|name| self.volume(name, true, family, draft))
                    .collect();
                set_member_volumes(workload, slot, volumes);
            } else {
                is_all_known = false;
            }
        }
        if !is_all_known {
            draft
                .caveats
                .add(assumed(UNSEEN), || family.id.to_string(), &None);
        }
    }

    /// A claim that is not in the input has a volume only if it `is_from_template`.
    fn volume(
        &mut self,
        name: &Name,
        is_from_template: bool,
        family: &Family,
        draft: &mut Draft,
    ) -> Option<usize> {
        *self.0.entry((family.id.namespace.clone(), name.clone())).or_insert_with(|| {
            let claim = draft.inventory.claims.get("PersistentVolumeClaim", &family.id.namespace, name);
            let bound = claim.and_then(|claim| draft.inventory.volumes.get("PersistentVolume", "default", claim.volume.as_ref()?));
            let location = family.meta().and_then(|meta| meta.location.clone());
            let mut note = |caveat| draft.caveats.add(caveat, || format!("{}/{name}", family.id.namespace), &location);
            if claim.is_none() && !is_from_template {
                note(unmodelled("a claim is not in the input, so its volume neither delays nor pins a pod: add `pv,pvc` to the dump"));
                return None;
            }
            if claim.is_some_and(|claim| claim.is_for_one_pod) {
                note(unmodelled("ReadWriteOncePod is taken as ReadWriteOnce"));
            }
            if bound.is_none() {
                note(assumed(UNSEEN));
            }
            draft.scenario.volumes.push(bound.cloned().unwrap_or_else(|| likely_volume(name, claim)));
            Some(draft.scenario.volumes.len() - 1)
        })
    }
}

fn set_member_volumes(workload: &mut Workload, slot: usize, volumes: Vec<usize>) {
    if !volumes.is_empty() && slot < workload.replicas as usize {
        workload
            .members
            .resize_with(workload.members.len().max(slot + 1), Default::default);
        workload.members[slot].volumes = volumes;
    }
}
