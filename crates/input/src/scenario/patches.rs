//! Patches of what a scenario describes in its own short form. They become edits.

use evictsim_model::words::suggestion;
use evictsim_model::{Provenance, Workload, WorkloadName};

use super::edits;
use crate::draft::Draft;
use crate::kube::strategic_merge::{Lists, merge};
use crate::kube::{Unmatched, budget_rule};
use crate::reader::Reader;
use crate::source::Source;
use crate::syntax::{ABSENT, Node, Value};

const OF_PODS: [&str; 4] = [
    "tolerations",
    "nodeSelector",
    "affinity",
    "topologySpreadConstraints",
];

/// `written` is the scenario's `workloads`.
pub fn apply(patches: &[Unmatched], written: &Node, source: &Source, draft: &mut Draft) {
    for Unmatched { id, patch } in patches {
        let reader = draft.reader;
        let scenario = &mut draft.scenario;
        let is_namesake =
            |namespace: &str, name: &str| id.namespace == namespace && id.name == name;
        let mut budgets = scenario.budgets.iter_mut();
        if let Some(budget) = budgets.find(|own| is_namesake(&own.namespace, &own.name))
            && id.kind == "PodDisruptionBudget"
        {
            refuse_others(&patch["spec"], &["minAvailable", "maxUnavailable"], reader);
            budget.rule = budget_rule(&patch["spec"], reader);
            continue;
        }
        let mut workloads = scenario.workloads.iter();
        let edit = workloads.find_map(|own| {
            let edit = edit_for(own, id, patch, written, reader)?;
            Some(map_of(&own.id.to_string(), edit))
        });
        match edit {
            Some(edit) => edits::apply(&map_of("workloads", edit), source, draft),
            None => refuse(id, patch, draft),
        }
    }
}

/// If the patch is of this workload, or of the autoscaler that the scenario gives it.
fn edit_for(
    workload: &Workload,
    id: &WorkloadName,
    patch: &Node,
    written: &Node,
    reader: &Reader,
) -> Option<Node> {
    let own = &workload.id;
    let is_namesake = own.namespace == id.namespace && own.name == id.name;
    let spec = &patch["spec"];
    if is_namesake && id.kind == "HorizontalPodAutoscaler" && workload.autoscaler.is_some() {
        refuse_others(spec, &["minReplicas", "maxReplicas"], reader);
        let mut bounds = map_of("min", spec["minReplicas"].clone());
        bounds.set("max", spec["maxReplicas"].clone());
        return Some(map_of("autoscale", bounds));
    }
    if own != id || !matches!(workload.provenance, Provenance::Scenario) {
        return None;
    }
    refuse_others(spec, &["replicas", "template"], reader);
    refuse_others(&spec["template"], &["spec"], reader);
    let of_pods = &spec["template"]["spec"];
    refuse_others(of_pods, &OF_PODS, reader);
    let mut merged = entry_of(id, written).clone();
    if of_pods.is_map() {
        merge(&mut merged, of_pods, Lists::ByKey);
    }
    let mut edit = map_of("replicas", spec["replicas"].clone());
    for key in OF_PODS.into_iter().filter(|key| of_pods.has_key(key)) {
        let nothing = match key {
            "nodeSelector" | "affinity" => Value::Map(Vec::new()),
            _ => Value::List(Vec::new()),
        };
        let (at, value) = (of_pods[key].at, merged[key].value.clone());
        let value = if merged[key].is_null() {
            nothing
        } else {
            value
        };
        edit.set(key, Node { at, value });
    }
    Some(edit)
}

/// One with a `count` makes workloads with numbers after its name.
fn entry_of<'w>(id: &WorkloadName, written: &'w Node) -> &'w Node {
    let stem = id.name.rsplit_once('-').map_or("", |(stem, _)| stem);
    let is_its = |entry: &&Node| {
        let name = if entry["count"].is_given() {
            stem
        } else {
            &id.name
        };
        let namespace = entry["namespace"].text().map_or("default", |own| own);
        entry["name"].is(name) && id.namespace == namespace
    };
    written.items().iter().find(is_its).unwrap_or(&ABSENT)
}

fn map_of(key: &str, value: Node) -> Node {
    let (at, mut map) = (value.at, Node::default());
    map.set(key, value);
    Node { at, ..map }
}

fn refuse_others(section: &Node, taken: &[&str], reader: &Reader) {
    for (key, value) in section.entries() {
        if !taken.contains(&key.text.as_str()) {
            reader.error(
                value,
                format!(
                    "a patch cannot change `{}` of what a scenario describes",
                    key.text
                ),
                "change it with `--set`, or put its manifest under `objects`",
            );
        }
    }
}

fn refuse(id: &WorkloadName, patch: &Node, draft: &Draft) {
    let workloads = &draft.scenario.workloads;
    let help = if workloads.iter().any(|own| own.id == *id) {
        "only what it owns is there: add `deploy,sts,ds,jobs` to the dump".into()
    } else {
        let ids: Vec<_> = workloads
            .iter()
            .take(5000)
            .map(|own| own.id.to_string())
            .collect();
        suggestion(&id.to_string(), ids.iter().map(String::as_str))
    };
    let message = format!("this patch is of {id}, which is not in the input");
    draft.reader.error(patch, message, help);
}
