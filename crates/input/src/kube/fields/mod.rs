//! Every field of the kinds that are read: modelled, noted, or known not to matter.
//!
//! The one table gives the notes on what is not modelled, and the keys and types to which a
//! manifest is held. Tests hold the parsers' scope and the manual to it.

mod row;
mod spelling;
mod table;
mod values;

use evictsim_model::{HASH_LABEL, Location, Name, Scenario, VolumePin};
use rustc_hash::FxHashSet;

use self::row::{Fate, Occasion, Table, rows};
use self::table::{JOB_SPEC, KINDS, POD_SPEC, POD_STATE};
use super::kinds::GROUPS;
use super::{Caveat, Caveats, Inventory, job, meta, validation};
use crate::reader::Reader;
use crate::syntax::Node;

/// The owners whose pods are all made from a template.
const CONTROLLERS: [&str; 5] = [
    "ReplicaSet",
    "StatefulSet",
    "DaemonSet",
    "Job",
    "ReplicationController",
];
const KINDS_WITHOUT_STATUS: [&str; 4] = ["StorageClass", "CSIDriver", "CSINode", "PriorityClass"];

#[derive(Clone, Default)]
pub struct Review {
    /// The namespace and name of each controller of which a pod's spec has been looked at.
    sampled: FxHashSet<[Name; 2]>,
    /// So that a Deployment, its ReplicaSets and their pods are named once.
    noted: FxHashSet<(Caveat, String)>,
    /// Notes that wait until all volumes are known.
    deferred: Vec<(Found, String, Option<Location>)>,
}

#[derive(Clone)]
struct Found {
    caveat: Caveat,
    occasion: Occasion,
    value: Option<usize>,
}

impl Inventory {
    /// Notes what an object has that is not modelled, and what an API server would refuse.
    /// `whole` is the object itself, or what it makes of another if it is a patch.
    pub(super) fn review(
        &mut self,
        kind: &str,
        group: &str,
        object: &Node,
        whole: &Node,
        reader: &Reader,
    ) {
        let Some(&(_, version, table)) = KINDS.iter().find(|(own, ..)| *own == kind) else {
            return;
        };
        if !GROUPS.contains(&group) && version.split('/').next() != Some(group) {
            return;
        }
        if !is_from_cluster(kind, object) {
            spelling::check(table, object, reader);
            validation::check(kind, version, whole, reader);
        }
        if is_over(kind, object) {
            return;
        }
        let is_sibling = kind == "Pod" && !self.review.sample(object);
        let mut all_found = Vec::new();
        find(
            if is_sibling { &[POD_STATE] } else { table },
            object,
            &mut all_found,
        );
        if all_found.is_empty() {
            return;
        }
        let location = reader.location(object.at);
        for found in all_found {
            let subject = subject(kind, object);
            if !self.review.noted.insert((found.caveat, subject.clone())) {
                continue;
            }
            match found.occasion {
                Occasion::Any => self.caveats.add(found.caveat, || subject, &location),
                Occasion::NewVolume | Occasion::MoreVolumes => {
                    self.review
                        .deferred
                        .push((found, subject, location.clone()));
                }
            }
        }
    }
}

impl Review {
    /// Tells whether this pod's spec may be unlike any seen before.
    fn sample(&mut self, pod: &Node) -> bool {
        let metadata = &pod["metadata"];
        let Some(owner) = meta::controlling(metadata["ownerReferences"].items()) else {
            return true;
        };
        let key = [&metadata["namespace"], &owner["name"]];
        let key = key.map(|node| node.text().cloned().unwrap_or_default());
        !CONTROLLERS.iter().any(|kind| owner["kind"].is(kind)) || self.sampled.insert(key)
    }

    /// Adds the notes on storage that bear on this scenario's volumes.
    pub fn note_storage(&self, scenario: &Scenario, caveats: &mut Caveats) {
        if self.deferred.is_empty() {
            return;
        }
        let unclaimed = unclaimed_volumes(scenario);
        let mut pins = scenario.volumes.iter().map(|volume| &volume.pin);
        let has_new = unclaimed > 0 || pins.any(|pin| matches!(pin, VolumePin::OnFirstUse(_)));
        let volumes = scenario.volumes.len() + unclaimed;
        for (found, subject, location) in &self.deferred {
            let applies = match found.occasion {
                Occasion::Any => true,
                Occasion::NewVolume => has_new,
                Occasion::MoreVolumes => found.value.is_some_and(|most| volumes > most),
            };
            if applies {
                caveats.add(found.caveat, || subject.clone(), location);
            }
        }
    }
}

/// The notes on one of a scenario's `workloads`, which has a pod's fields and a Job's side by side.
pub fn caveats_of_short_form(workload: &Node) -> impl Iterator<Item = Caveat> + use<> {
    let mut all_found = Vec::new();
    find(&[POD_SPEC, JOB_SPEC], workload, &mut all_found);
    all_found.into_iter().map(|found| found.caveat)
}

fn find(table: Table, node: &Node, all_found: &mut Vec<Found>) {
    for row in rows(table) {
        match row.fate {
            Fate::Modelled | Fate::Harmless => {}
            Fate::Within(inner) => {
                for map in row.keys().flat_map(|key| maps_in(&node[key])) {
                    find(inner, map, all_found);
                }
            }
            Fate::Noted(caveat, test, occasion) => {
                let mut values = row.keys().map(|key| &node[key]);
                if let Some(value) = values.find(|value| test(value, node)) {
                    all_found.push(Found {
                        caveat,
                        occasion,
                        value: value.parse(),
                    });
                }
            }
        }
    }
}

/// The items of a list, or a map by itself.
fn maps_in(node: &Node) -> &[Node] {
    if node.is_map() {
        std::slice::from_ref(node)
    } else {
        node.items()
    }
}

/// Whether an API server has accepted it already.
fn is_from_cluster(kind: &str, object: &Node) -> bool {
    !object["status"].entries().is_empty()
        || KINDS_WITHOUT_STATUS.contains(&kind)
            && object["metadata"]["creationTimestamp"].is_given()
}

/// Whether it neither is nor will make a running pod.
fn is_over(kind: &str, object: &Node) -> bool {
    let status = &object["status"];
    match kind {
        "Pod" => {
            let phase = &status["phase"];
            phase.is("Succeeded") || phase.is("Failed")
        }
        "Job" => job::has_ended(status) || job::is_taken_as_finished(object),
        "ReplicaSet" => object["spec"]["replicas"].is("0"),
        _ => false,
    }
}

/// The object, or for a pod or a ReplicaSet its workload.
fn subject(kind: &str, object: &Node) -> String {
    fn text(node: &Node) -> Option<&str> {
        node.text().map(Name::as_str)
    }
    let metadata = &object["metadata"];
    let owner = meta::controlling(metadata["ownerReferences"].items())
        .filter(|owner| matches!(kind, "Pod" | "ReplicaSet") && !owner["kind"].is("Node"));
    let mut kind = owner.and_then(|owner| text(&owner["kind"])).unwrap_or(kind);
    let mut name = text(&owner.unwrap_or(metadata)["name"]).unwrap_or("?");
    if let Some(hash) = text(&metadata["labels"][HASH_LABEL])
        && let Some(deployment) = name.strip_suffix(&format!("-{hash}"))
    {
        kind = "Deployment";
        name = deployment;
    }
    if KINDS_WITHOUT_STATUS.contains(&kind) || kind == "VolumeAttachment" {
        return format!("{kind}/{name}");
    }
    let namespace = text(&metadata["namespace"]).unwrap_or("default");
    format!("{kind}/{namespace}/{name}")
}

/// How many volumes the claim templates of StatefulSets have yet to make.
fn unclaimed_volumes(scenario: &Scenario) -> usize {
    let of_workloads = scenario.workloads.iter().map(|workload| {
        let members = workload.members.iter();
        let claimed = members.filter(|own| !own.volumes.is_empty()).count();
        workload.claim_templates.len() * (workload.replicas as usize).saturating_sub(claimed)
    });
    of_workloads.sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kube::Scope;

    /// Each key that is not harmless, with its fate and what the parsers build of its value.
    fn keys_that_matter(
        table: Table,
        scope: Scope,
    ) -> Vec<(&'static str, &'static Fate, Option<Scope>)> {
        let mut keys = Vec::new();
        for row in rows(table).filter(|row| !matches!(row.fate, Fate::Harmless)) {
            for key in row.keys() {
                let inner = scope.of_field(key);
                keys.push((key, &row.fate, inner));
                if let (Fate::Within(table), Some(inner)) = (&row.fate, inner) {
                    keys.extend(keys_that_matter(table, inner));
                }
            }
        }
        keys
    }

    #[test]
    fn the_parsers_pass_over_no_field_that_matters() {
        for (kind, _, table) in KINDS {
            for (key, _, scope) in keys_that_matter(table, Scope::Object) {
                assert!(scope.is_some(), "`{key}` of a {kind}");
            }
        }
    }

    #[test]
    fn the_parsers_keep_unknown_keys_wherever_keys_are_checked() {
        for (kind, _, table) in KINDS {
            for (key, fate, scope) in keys_that_matter(table, Scope::Object) {
                let is_kept = scope.and_then(|own| own.of_field("misspelt")).is_some();
                assert!(
                    is_kept || !matches!(fate, Fate::Within(_)),
                    "`{key}` of a {kind}"
                );
            }
        }
    }

    #[test]
    fn the_manual_names_every_field_that_draws_a_note() {
        let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/manifests.md");
        let manual = std::fs::read_to_string(page).unwrap();
        for (kind, _, table) in KINDS {
            for (key, fate, _) in keys_that_matter(table, Scope::Object) {
                let is_named = manual.contains(&format!("{key}`"));
                assert!(
                    is_named || !matches!(fate, Fate::Noted(..)),
                    "`{key}` of a {kind}"
                );
            }
        }
    }
}
