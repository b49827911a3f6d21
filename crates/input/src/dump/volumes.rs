//! From the claims that pods name to the volumes that hold them.

use evictsim_model::{Controller, Name, StatefulSetSpec, Volume, VolumePin, Workload, ZONE_LABEL};
use rustc_hash::FxHashMap;

use super::families::{Family, ordinal};
use crate::draft::Draft;
use crate::kube::{Caveat, Claim, Inventory, Owner, assumed, unmodelled};

const UNSEEN_VOLUME: Caveat = assumed(
    "a volume that is not in the input attaches to one node at a time and stays in its first zone, \
     unless its claim is for many",
);
const UNSEEN_CLAIM: Caveat = unmodelled(
    "a claim is not in the input, so its volume neither delays nor pins a pod: add `pv,pvc` to the \
     dump",
);
const UNSEEN_BOUND_VOLUME: Caveat = unmodelled(
    "a claim is bound to a volume that is not in the input, so where that can be used is not \
     known: add `pv` to the dump",
);
const NO_DRIVERS: Caveat = unmodelled(
    "the input has no CSIDriver, so a CSI volume is taken to need attaching: add `csidrivers` to \
     the dump",
);
const FOR_ONE_POD: Caveat = unmodelled("ReadWriteOncePod is taken as ReadWriteOnce");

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
            let of_maker = family.maker().map(|maker| &maker.claims);
            if let Some(claims) = of_maker.or(family.pods.first().map(|pod| &pod.claims)) {
                workload.volumes = self.volumes(claims, |_| false, family, draft);
            }
            return;
        };
        match &family.head {
            Some(head) => self.give_from_templates(head, set, family, workload, draft),
            None => self.give_from_pods(set, family, workload, draft),
        }
    }

    /// For a StatefulSet that is not in the input, or an operator's pods.
    fn give_from_pods(
        &mut self,
        set: StatefulSetSpec,
        family: &Family,
        workload: &mut Workload,
        draft: &mut Draft,
    ) {
        let has_ordinals = family.id.kind == "StatefulSet";
        let pods = family
            .pods
            .iter()
            .filter(|pod| !pod.is_terminating || has_ordinals);
        for (index, pod) in pods.enumerate() {
            let member = match ordinal(pod) {
                Some(ordinal) if has_ordinals => ordinal.saturating_sub(set.first_ordinal) as usize,
                _ => index,
            };
            let name = pod.meta.name.as_str();
            let volumes = self.volumes(&pod.claims, |claim| claim.ends_with(name), family, draft);
            set_member_volumes(workload, member, volumes);
        }
    }

    fn give_from_templates(
        &mut self,
        head: &Owner,
        set: StatefulSetSpec,
        family: &Family,
        workload: &mut Workload,
        draft: &mut Draft,
    ) {
        workload.volumes = self.volumes(&head.claims, |_| false, family, draft);
        let templates = &head.claim_templates;
        if templates.is_empty() {
            return;
        }
        workload.claim_templates = templates
            .iter()
            .map(|claim| likely_volume(&claim.name, Some(claim)))
            .collect();
        let replicas = workload.replicas as usize;
        let mut known = 0;
        // Bounded by the claims, so that a huge `replicas` costs nothing.
        for member in 0..replicas.min(draft.inventory.claims.items.len()) {
            let ordinal = set.first_ordinal as usize + member;
            let names: Vec<Name> = templates
                .iter()
                .map(|template| format!("{}-{}-{ordinal}", template.name, family.id.name).into())
                .collect();
            if names
                .iter()
                .any(|name| find_claim(name, family, draft.inventory).is_some())
            {
                let volumes = self.volumes(&names, |_| true, family, draft);
                set_member_volumes(workload, member, volumes);
                known += 1;
            }
        }
        if known < replicas {
            draft
                .caveats
                .add(UNSEEN_VOLUME, || family.id.to_string(), &None);
        }
    }

    /// A claim that is not in the input has a volume only if it `is_from_template`.
    fn volumes(
        &mut self,
        claims: &[Name],
        is_from_template: impl Fn(&Name) -> bool,
        family: &Family,
        draft: &mut Draft,
    ) -> Vec<usize> {
        let volumes = claims.iter().filter_map(|name| {
            *self
                .0
                .entry((family.id.namespace.clone(), name.clone()))
                .or_insert_with(|| add_volume(name, is_from_template(name), family, draft))
        });
        volumes.collect()
    }
}

fn find_claim<'a>(name: &str, family: &Family, inventory: &'a Inventory) -> Option<&'a Claim> {
    inventory
        .claims
        .get("PersistentVolumeClaim", &family.id.namespace, name)
}

fn add_volume(
    name: &Name,
    is_from_template: bool,
    family: &Family,
    draft: &mut Draft,
) -> Option<usize> {
    let claim = find_claim(name, family, draft.inventory);
    if claim.is_none() && !is_from_template {
        note(UNSEEN_CLAIM, name, family, draft);
        return None;
    }
    if claim.is_some_and(|claim| claim.is_for_one_pod) {
        note(FOR_ONE_POD, name, family, draft);
    }
    let bound = claim.and_then(|claim| bound_volume(claim, family, draft));
    if bound.is_none() {
        note(UNSEEN_VOLUME, name, family, draft);
    }
    let volume = bound.unwrap_or_else(|| likely_volume(name, claim));
    draft.scenario.volumes.push(volume);
    Some(draft.scenario.volumes.len() - 1)
}

fn bound_volume(claim: &Claim, family: &Family, draft: &mut Draft) -> Option<Volume> {
    let Inventory {
        volumes, drivers, ..
    } = draft.inventory;
    let name = claim.volume.as_ref().filter(|name| !name.is_empty())?;
    let Some(imported) = volumes.get("PersistentVolume", "default", name) else {
        note(UNSEEN_BOUND_VOLUME, &claim.name, family, draft);
        return None;
    };
    let mut volume = imported.volume.clone();
    if let Some(driver) = imported
        .csi_driver
        .as_ref()
        .filter(|_| volume.single_attach)
    {
        if drivers.items.is_empty() {
            note(NO_DRIVERS, &claim.name, family, draft);
        }
        // As `skipAttach` in `pkg/volume/csi/csi_plugin.go`: a driver with no object attaches.
        let driver = drivers.get("CSIDriver", "default", driver);
        volume.single_attach = driver.is_none_or(|driver| driver.attaches);
    }
    Some(volume)
}

fn note(caveat: Caveat, claim: &str, family: &Family, draft: &mut Draft) {
    let namespace = &family.id.namespace;
    draft.caveats.add(
        caveat,
        || format!("{namespace}/{claim}"),
        &family.location(),
    );
}

fn set_member_volumes(workload: &mut Workload, member: usize, volumes: Vec<usize>) {
    if !volumes.is_empty() && member < workload.replicas as usize {
        workload
            .members
            .resize_with(workload.members.len().max(member + 1), Default::default);
        workload.members[member].volumes = volumes;
    }
}
