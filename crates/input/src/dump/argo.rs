//! Argo Rollouts that take their template from another object, after `rollout/templateref.go` in
//! argoproj/argo-rollouts. One with a template of its own is read as a Deployment is.

use super::families::Family;
use crate::kube::{Caveat, Caveats, Details, Inventory, Owner, Version, unmodelled};

const NO_LENDER: Caveat = unmodelled(
    "the object that a Rollout's `workloadRef` names is not in the input, so the Rollout counts \
     only if its pods are",
);

/// Each as if it had that template itself.
pub fn resolved(inventory: &Inventory, caveats: &mut Caveats) -> Vec<Version<Owner>> {
    let mut rollouts = Vec::new();
    for rollout in &inventory.borrowers.items {
        let meta = &rollout.meta;
        let owners = &inventory.owners;
        let Some(lender) = owners.get(&rollout.lender_kind, &meta.namespace, &rollout.lender_name)
        else {
            caveats.add(NO_LENDER, || meta.id(), &meta.location);
            continue;
        };
        let object = Owner {
            meta: meta.clone(),
            replicas: rollout.replicas.unwrap_or(1),
            selector: rollout
                .selector
                .as_ref()
                .unwrap_or(&lender.selector)
                .clone(),
            updates: rollout.updates,
            ..lender.clone()
        };
        // Either of the two may be a manifest, so it is held against the pods as one.
        let details = Details {
            is_live: false,
            replicas: rollout.replicas,
            ..inventory.versions.details_of(&lender.meta).clone()
        };
        rollouts.push(Version { object, details });
    }
    rollouts
}

/// A Deployment that Argo scales down has no pods, unless the dump shows that it still does.
pub fn scale_down_lender(family: &mut Family, inventory: &Inventory) {
    let id = &family.id;
    let is_scaled_down = inventory.borrowers.items.iter().any(|rollout| {
        rollout.scales_lender_down
            && (&rollout.lender_kind, &rollout.lender_name) == (&id.kind, &id.name)
            && rollout.meta.namespace == id.namespace
    });
    if let Some(head) = &mut family.head
        && is_scaled_down
        && family.pods.is_empty()
    {
        head.replicas = 0;
    }
}
