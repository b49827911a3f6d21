//! A manifest on top of a dump is a change to the cluster, as `kubectl apply` would make it.

use evictsim_model::Controller;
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
const ELSEWHERE: Caveat = unmodelled(
    "a manifest is in the namespace `default` and a live workload of its name is not, so it counts \
     as a new one: to change that workload, give it `metadata.namespace`",
);

/// Settles the family's head, and what that does to the pods that it has.
pub fn apply(family: &mut Family, inventory: &Inventory, caveats: &mut Caveats) {
    if family.head.is_none() || family.details.is_live && family.former.is_none() {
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
    let is_revised = difference != Difference::None;
    family.change = PodChange {
        is_revised,
        is_scaled: is_scaled || is_revised,
        is_resized: is_revised,
        is_moved: difference == Difference::InPlacement,
    };
    if is_revised && !family.pods.is_empty() {
        caveats.add(ROLLED_OUT, || family.id.to_string(), &family.location());
    }
}

/// Of two copies that both look live, or neither, the one that is more like the pods is the live
/// one. So an edited export is a change, in whichever order they come.
fn order_equals(family: &mut Family, inventory: &Inventory) -> Option<Caveat> {
    let (head, former) = family.head.as_ref().zip(family.former.as_ref())?;
    if former.details.is_live != family.details.is_live {
        return None;
    }
    let likeness = |owner: &Owner, details: &Details| {
        let difference =
            difference_from_pods(Blueprint::of_owner(owner, details), family, inventory);
        (
            difference == Difference::None,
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
    let Some(former) = &family.former else {
        return difference_from_pods(new, family, inventory);
    };
    match difference::between_templates(Blueprint::of_owner(&former.object, &former.details), new) {
        Difference::None => Difference::None,
        own => of_replica_sets(new, family, inventory).fold(own, Difference::max),
    }
}

/// None if any pod is up to date: that is a rollout which the dump caught.
fn difference_from_pods(new: Blueprint, family: &Family, inventory: &Inventory) -> Difference {
    let mut differences: Vec<_> = of_replica_sets(new, family, inventory).collect();
    if differences.is_empty() {
        for pod in family.staying_pods() {
            let live = Blueprint::of_pod(pod, inventory.versions.details_of(&pod.meta));
            match difference::from_pod(pod, live, new, inventory) {
                Difference::None => return Difference::None,
                difference => differences.push(difference),
            }
        }
    }
    if differences.contains(&Difference::None) {
        return Difference::None;
    }
    differences.into_iter().max().unwrap_or(Difference::None)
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
