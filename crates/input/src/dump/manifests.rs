//! A manifest on top of a dump is a change to the cluster, as `kubectl apply` would make it.

use evictsim_model::{Controller, Strategy};
use rustc_hash::FxHashSet;

use super::blueprint::Blueprint;
use super::difference::{self, Difference};
use super::families::Family;
use super::inference::Control;
use super::rollout::PodChange;
use crate::kube::{
    Caveat, Caveats, Details, GIVEN_TWICE, ImportedPod, Inventory, Owner, assumed, unmodelled,
};

const ROLLED_OUT: Caveat =
    assumed("a manifest that differs from what runs has been rolled out before time zero");
const EARLIER_IS_USED: Caveat = unmodelled(
    "an object was given more than once, and the one that differs from its running pods is used",
);
const ON_DELETE: Caveat = assumed(
    "under `updateStrategy: OnDelete` a manifest changes only the pods that are made after it",
);
const NO_TEMPLATE: Caveat = assumed(
    "what running pods have and their manifest lacks is put down to admission: add \
     `deploy,rs,sts,ds` to the dump to judge a removal",
);
const CAUGHT: Caveat = assumed("a rollout that the dump caught goes on from time zero");
const UNLIKE_ITS_PODS: Caveat = unmodelled(
    "a live object places its pods otherwise than they run, or wants fewer, and they are left as \
     they are: if it is an edited export, remove its `status` and `creationTimestamp`",
);
const ELSEWHERE: Caveat = unmodelled(
    "a manifest is in the namespace `default` and a live workload of its name is not, so it counts \
     as a new one: to change that workload, give it `metadata.namespace`",
);

/// Settles the family's head, and what that does to the pods that it has.
pub fn apply(family: &mut Family, inventory: &Inventory, caveats: &mut Caveats) {
    if family.head.is_none() || family.details.is_live && family.former.is_none() {
        if let Some(caveat) = left_as_it_runs(family, inventory) {
            caveats.add(caveat, || family.id.to_string(), &family.location());
        }
        return;
    }
    if let Some(caveat) = order_equals(family, inventory) {
        caveats.add(caveat, || family.id.to_string(), &family.location());
    }
    let difference = difference_of_head(family, inventory);
    keep_what_is_left_out(family, difference);
    let is_scaled = match (&family.head, &family.former) {
        (Some(head), Some(former)) => head.replicas != former.object.replicas,
        _ => !family.is_between_revisions(),
    };
    let differs = difference != Difference::None;
    let has_revisions = family.id.revision_label().is_some();
    let waits = family
        .head
        .as_ref()
        .is_some_and(|head| head.updates.strategy == Strategy::OnDelete && has_revisions);
    let is_revised = differs && !waits;
    family.change = PodChange {
        is_revised,
        is_scaled: is_scaled || is_revised,
        is_resized: is_revised,
        is_moved: is_revised && difference == Difference::InPlacement,
    };
    let lacks_template = family.former.is_none() && family.replica_sets.is_empty();
    for (caveat, applies) in [
        (ROLLED_OUT, is_revised),
        (ON_DELETE, differs && waits),
        (NO_TEMPLATE, lacks_template),
        (CAUGHT, !differs && family.is_between_revisions()),
    ] {
        if applies && !family.pods.is_empty() {
            caveats.add(caveat, || family.id.to_string(), &family.location());
        }
    }
}

/// What has to be said of a workload with no manifest, whose pods are not as it wants them.
fn left_as_it_runs(family: &Family, inventory: &Inventory) -> Option<Caveat> {
    if family.is_between_revisions() {
        return Some(CAUGHT);
    }
    let head = family.head.as_ref()?;
    let wanted = Blueprint::of_owner(head, &family.details);
    let wants_fewer = matches!(
        head.controller,
        Controller::ReplicaSet | Controller::StatefulSet(_)
    ) && (head.replicas as usize) < family.staying_pods().count();
    // With no rule of its own, any that its pods have came from admission.
    let is_placed_otherwise = difference::has_placement_rules(wanted.spec)
        && family.staying_pods().next().is_some()
        && differences(wanted, family, inventory).all(|own| own == Difference::InPlacement);
    (wants_fewer || is_placed_otherwise).then_some(UNLIKE_ITS_PODS)
}

/// Of two copies that both look live, or neither, the one that is more like the pods is the live
/// one. So an edited export is a change, in whichever order they come.
fn order_equals(family: &mut Family, inventory: &Inventory) -> Option<Caveat> {
    let (head, former) = family.head.as_ref().zip(family.former.as_ref())?;
    if family.details.is_applied {
        return None;
    }
    if former.details.is_live != family.details.is_live {
        return family.details.follows_manifest.then_some(GIVEN_TWICE);
    }
    let likeness = |owner: &Owner, details: &Details| {
        let mut differences = differences(Blueprint::of_owner(owner, details), family, inventory);
        (
            differences.any(|own| own == Difference::None),
            owner.replicas as usize == family.staying_pods().count(),
        )
    };
    if family.pods.is_empty()
        || likeness(head, &family.details) <= likeness(&former.object, &former.details)
    {
        return Some(GIVEN_TWICE);
    }
    let (head, former) = family.head.as_mut().zip(family.former.as_mut())?;
    std::mem::swap(head, &mut former.object);
    std::mem::swap(&mut family.details, &mut former.details);
    Some(EARLIER_IS_USED)
}

fn difference_of_head(family: &Family, inventory: &Inventory) -> Difference {
    let Some(head) = &family.head else {
        return Difference::None;
    };
    let new = Blueprint::of_owner(head, &family.details);
    // A manifest of a live object finishes the rollout that the dump caught. With no such twin it
    // may be the live object itself, tidied of its status.
    if family.former.is_some() && family.is_between_revisions() {
        let greatest = differences(new, family, inventory).max();
        return greatest.unwrap_or(Difference::None);
    }
    let Some(former) = &family.former else {
        let least = differences(new, family, inventory).min();
        return least.unwrap_or(Difference::None);
    };
    match difference::between_templates(Blueprint::of_owner(&former.object, &former.details), new) {
        Difference::None => Difference::None,
        own => of_replica_sets(new, family, inventory).fold(own, Difference::max),
    }
}

/// From the template of each ReplicaSet that has pods; or for want of those, from each pod.
fn differences(
    new: Blueprint,
    family: &Family,
    inventory: &Inventory,
) -> impl Iterator<Item = Difference> {
    let has_sets = family.replica_sets.iter().any(|set| set.replicas > 0);
    let pods = family.staying_pods().filter(move |_| !has_sets);
    let of_pods = pods.map(move |pod| {
        let live = Blueprint::of_pod(pod, inventory.versions.details_of(&pod.meta));
        difference::from_pod(pod, live, new, inventory)
    });
    of_replica_sets(new, family, inventory).chain(of_pods)
}

fn of_replica_sets(
    new: Blueprint,
    family: &Family,
    inventory: &Inventory,
) -> impl Iterator<Item = Difference> {
    let active = family.replica_sets.iter().filter(|set| set.replicas > 0);
    active.map(move |set| {
        let old = Blueprint::of_owner(set, inventory.versions.details_of(&set.meta));
        difference::between_templates(old, new)
    })
}

/// Applying a manifest leaves alone the replicas that it does not state, and a Job's progress.
fn keep_what_is_left_out(family: &mut Family, difference: Difference) {
    let stated = family.details.replicas;
    let running = Control::without_head(family).replicas;
    let Some(head) = &mut family.head else { return };
    match (&mut head.controller, &family.former) {
        (Controller::Job(job), Some(former)) if difference == Difference::None => {
            if let Controller::Job(live) = &former.object.controller {
                job.failed = live.failed;
            }
            let is_resized = stated.is_some() && stated != former.details.replicas;
            if former.object.replicas == 0 || !is_resized {
                head.replicas = former.object.replicas;
            }
        }
        (Controller::Job(_) | Controller::DaemonSet, _) => {}
        _ if stated.is_some() => {}
        (_, Some(former)) => head.replicas = former.object.replicas,
        (_, None) => head.replicas = running.max(head.replicas),
    }
}

/// A pod cannot be changed. So one stays as it is, or else is made anew from its manifest.
pub fn pod_as_applied<'a>(
    pod: &'a ImportedPod,
    inventory: &'a Inventory,
    caveats: &mut Caveats,
) -> &'a ImportedPod {
    let versions = &inventory.versions;
    let Some(former) = versions.former_pods.of(&pod.meta) else {
        return pod;
    };
    let details = versions.details_of(&pod.meta);
    if details.is_live || !former.details.is_live {
        return pod;
    }
    let live = Blueprint::of_pod(&former.object, &former.details);
    let new = Blueprint::of_pod(pod, details);
    if (pod.node.is_none() || pod.node == former.object.node)
        && difference::from_pod(&former.object, live, new, inventory) == Difference::None
    {
        return &former.object;
    }
    caveats.add(ROLLED_OUT, || pod.meta.id(), &pod.meta.location);
    pod
}

/// A rendered chart often leaves the namespace to `kubectl -n`.
pub fn check_namespaces(families: &[Family], caveats: &mut Caveats) {
    let running: FxHashSet<_> = families
        .iter()
        .filter(|family| !family.pods.is_empty())
        .map(|family| (&family.id.kind, &family.id.name))
        .collect();
    for family in families {
        if family.is_new()
            && family.id.namespace == "default"
            && running.contains(&(&family.id.kind, &family.id.name))
        {
            caveats.add(ELSEWHERE, || family.id.to_string(), &family.location());
        }
    }
}
