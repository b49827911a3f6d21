//! The scenario format. Each file holds the keys of one section beside the code that reads them.

mod actions;
mod autoscale;
mod cloud;
mod coverage;
mod distribution;
mod edits;
mod expect;
mod failures;
mod flags;
mod gang;
mod hosts;
mod identity;
mod kubelet;
mod load;
mod patches;
mod pools;
mod scalers;
mod settings;
mod supply;
mod target;
mod timeline;
mod workloads;

use std::borrow::Cow;

use evictsim_model::{Controller, Scenario, Severity, Span, limits};
use serde_json::{Value as Json, json};

use crate::axis::Axis;
use crate::catalogue;
use crate::draft::Draft;
use crate::dump;
use crate::kube::{Inventory, Overlay, Unmatched};
use crate::reader::Reader;
use crate::shape::Shape::{
    self, Any, Choice, Duration, Either, Fields, Integer, List, Map, Number, Text,
};
use crate::shape::{optional, required};
use crate::source::{Source, SweepDefaults};
use crate::syntax::Node;

/// The newest `version` of a scenario that this release reads.
pub const FORMAT_VERSION: u32 = 1;

/// For manifests that are given with no scenario.
const IMPLIED_DURATION: Span = Span::secs(3600);

const SWEEP: Shape = Fields(&[&[
    optional(
        "vary",
        Map(&Any),
        "For each path, a list of values or a range such as 3..8 or 30s..5m:30s.",
    ),
    optional("seeds", Integer, "Each cell is run on seeds 1 to this."),
]]);

pub const SCENARIO: Shape = Fields(&[&[
    optional("$schema", Text, "For editors."),
    optional("version", Integer, "The version of this format. Default 1."),
    optional("name", Text, "Default: the file's name."),
    optional("description", Text, ""),
    required(
        "duration",
        Duration,
        "How long to simulate, such as 30m or 365d.",
    ),
    optional(
        "warmUp",
        Duration,
        "Failures are drawn for this long before time zero, and nothing is measured. Default 0s.",
    ),
    optional("seed", Integer, "Default 1."),
    optional(
        "controlPlane",
        settings::CONTROL_PLANE,
        "The version, flags and scheduler settings.",
    ),
    optional(
        "kubelet",
        kubelet::KUBELET,
        "How long pods and nodes take to start and stop.",
    ),
    optional(
        "import",
        List(&Text),
        "Manifests, kubectl dumps and folders of them, relative to this file.",
    ),
    optional("objects", List(&Any), "Kubernetes objects, inline."),
    optional("nodePools", List(&pools::POOL), "Groups of like nodes."),
    optional(
        "instanceTypes",
        List(&Either(&Text, &catalogue::INSTANCE_TYPE)),
        "Kinds of machine with their prices, or CSV files of those.",
    ),
    optional(
        "clusterAutoscaler",
        scalers::CLUSTER_AUTOSCALER,
        "Puts the pools that have autoscale, and the groups that a dump shows, under its rules.",
    ),
    optional(
        "karpenter",
        scalers::KARPENTER,
        "Puts the NodePools of the input, and the pools that have autoscale, under its rules.",
    ),
    optional(
        "nodeAutoscaler",
        Choice(scalers::Selection::NAMES),
        "Chooses one, to compare them. Default: those that have a key, or else the plain one.",
    ),
    optional(
        "cloud",
        cloud::CLOUD,
        "Turns the cloud's own controllers on.",
    ),
    optional(
        "remedies",
        List(&cloud::REMEDY),
        "What is done to any node that has been not ready for a while.",
    ),
    optional(
        "volumes",
        cloud::VOLUMES,
        "How long a volume takes to move.",
    ),
    optional(
        "hosts",
        List(&hosts::HOST),
        "Machines that pools with hostLabels take their nodes from.",
    ),
    optional(
        "clusterName",
        Text,
        "Which cluster this is, where an imported list has the hosts of several.",
    ),
    optional(
        "workloads",
        List(&workloads::WORKLOAD),
        "Deployments and the like, in a short form.",
    ),
    optional(
        "edits",
        edits::EDITS,
        "What-if changes to imported workloads and nodes.",
    ),
    optional(
        "loadFactor",
        Number,
        "Multiplies every demand. Autoscalers have answered it by time zero.",
    ),
    optional("timeline", List(&timeline::STEP), "What is done, and when."),
    optional(
        "failures",
        List(&failures::FAILURE),
        "Failures by chance, or from a trace.",
    ),
    optional(
        "expect",
        List(&expect::EXPECTATION),
        "What must hold for the run to pass.",
    ),
    optional(
        "sweep",
        SWEEP,
        "What `evictsim sweep` varies if it is not told.",
    ),
]]);

/// The JSON Schema of a scenario, for editors.
pub fn json_schema() -> String {
    let mut schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "evictsim scenario",
    });
    if let (Json::Object(head), Json::Object(body)) = (&mut schema, SCENARIO.json_schema()) {
        head.extend(body);
    }
    format!("{schema:#}\n")
}

/// Mistakes go to the reader. Also tells how many workloads were added for `candidates`.
pub fn read(
    root: &Node,
    source: &Source,
    candidates: Option<&Inventory>,
    overlay: &Overlay,
    reader: &Reader,
) -> (Scenario, usize) {
    if !is_of_known_version(root, reader) {
        return Default::default();
    }
    check_keys(root, source, reader);
    let imported = match source.inventory(&root["import"], reader) {
        Ok(imported) => imported,
        Err(problems) => {
            reader.add_problems(problems);
            return Default::default();
        }
    };
    let mut inventory = Cow::Borrowed(&*imported);
    for object in reader.list(&root["objects"]) {
        inventory.to_mut().add(object, None, reader);
    }
    let mut unmatched = Vec::new();
    if !overlay.is_empty() {
        unmatched = inventory.to_mut().change(overlay, reader);
    }
    let mut draft = Draft::new(&inventory, reader);
    read_heading(root, source, &mut draft);
    settings::read(root, &mut draft);
    read_cluster(root, source, &unmatched, &mut draft);
    let added = candidates.map_or(0, |candidates| dump::add_candidates(candidates, &mut draft));
    dump::admit(&mut draft);
    timeline::read(&root["timeline"], &mut draft);
    load::finish(&root["loadFactor"], &mut draft);
    gang::finish(&mut draft.scenario);
    failures::read(&root["failures"], source, &mut draft);
    failures::warm_up::check(&root["warmUp"], &draft);
    expect::read(&root["expect"], &mut draft);
    reader.add_all(coverage::warnings(&draft.scenario));
    sweep_defaults(&root["sweep"], reader);
    if !can_have_nodes(&draft.scenario) && !source.is_implied && !reader.has_errors() {
        reader.error(
            root,
            "this scenario has no nodes",
            "add `nodePools`, or import the output of `kubectl get nodes -o json`",
        );
    }
    for inventory in [&*inventory].into_iter().chain(candidates) {
        reader.import(&inventory.vocabulary);
        reader.add_all(inventory.notes.iter().cloned());
        reader.add_all(inventory.caveats.notes());
    }
    reader.add_all(draft.caveats.notes());
    reader.check_bad_bytes(draft.machine_names());
    (draft.scenario, added)
}

fn is_of_known_version(root: &Node, reader: &Reader) -> bool {
    let version = reader.integer(&root["version"], 1..=u32::MAX).unwrap_or(1);
    if version > FORMAT_VERSION {
        reader.error(
            &root["version"],
            format!(
                "this scenario is of version {version}, and this release reads up to \
                 {FORMAT_VERSION}"
            ),
            "upgrade evictsim",
        );
    }
    version <= FORMAT_VERSION
}

fn check_keys(root: &Node, source: &Source, reader: &Reader) {
    if source.is_implied {
        // It has only what `--set` gave it, and no key is required of it.
        for field in SCENARIO.fields() {
            field.shape.check(&root[field.key], Severity::Error, reader);
        }
    } else {
        SCENARIO.check(root, Severity::Error, reader);
    }
}

fn can_have_nodes(scenario: &Scenario) -> bool {
    let may_be_resized = !scenario.timeline.is_empty();
    !scenario.nodes.is_empty()
        || scenario
            .pools
            .iter()
            .any(|pool| may_be_resized || pool.is_autoscaled() || pool.host_labels.is_some())
}

fn read_heading(root: &Node, source: &Source, draft: &mut Draft) {
    let reader = draft.reader;
    let scenario = &mut draft.scenario;
    scenario.name = reader
        .prose(&root["name"])
        .map_or_else(|| source.default_name(), String::from);
    scenario.description = reader
        .prose(&root["description"])
        .unwrap_or_default()
        .trim()
        .into();
    scenario.seed = reader.integer(&root["seed"], 0..=u64::MAX).unwrap_or(1);
    scenario.warm_up = reader.span(&root["warmUp"]).unwrap_or_default();
    // Where a missing duration is an error, the longest spares warnings of steps after the end.
    let fallback = if source.is_implied {
        IMPLIED_DURATION
    } else {
        limits::DURATION
    };
    scenario.duration = reader.positive_span(&root["duration"]).unwrap_or(fallback);
    if scenario.duration > limits::DURATION {
        reader.error(
            &root["duration"],
            format!("the duration is past the limit of {}", limits::DURATION),
            "shorten it",
        );
    }
}

fn read_cluster(root: &Node, source: &Source, patches: &[Unmatched], draft: &mut Draft) {
    let inventory = draft.inventory;
    let wanted = scalers::Wanted::read(root, draft);
    dump::add_nodes(draft);
    pools::read(&root["nodePools"], draft);
    hosts::read(root, draft);
    settings::locate_control_plane(draft);
    let scenario = &mut draft.scenario;
    scenario.census = inventory.census.clone();
    scenario.budgets.clone_from(&inventory.budgets.items);
    scenario.services = inventory.services.items.iter().flatten().cloned().collect();
    let classes = inventory
        .classes
        .items
        .iter()
        .filter(|own| !own.never_preempts);
    scenario.priority_classes = classes.map(|own| (own.name.clone(), own.value)).collect();
    scenario.namespace_labels.clone_from(&inventory.namespaces);
    dump::add_workloads(draft);
    workloads::read(&root["workloads"], source, draft);
    dump::attach_autoscalers(draft);
    edits::apply(&root["edits"], source, draft);
    patches::apply(patches, &root["workloads"], source, draft);
    scalers::read(root, wanted, source, draft);
    cloud::read(root, draft);
    dump::note_gaps(draft);
    let scenario = &draft.scenario;
    let daemon_sets = scenario
        .workloads
        .iter()
        .filter(|workload| workload.controller == Controller::DaemonSet)
        .count();
    draft.count_pods(
        (daemon_sets * (scenario.nodes.len() + scenario.hosts.len())) as u64,
        &draft.reader.location(root["workloads"].at),
    );
}

pub fn sweep_defaults(node: &Node, reader: &Reader) -> SweepDefaults {
    let vary = reader.map(&reader.section(node)["vary"]);
    SweepDefaults {
        axes: vary
            .iter()
            .filter_map(|(path, values)| axis(&path.text, values, reader))
            .collect(),
        seeds: reader.integer(&node["seeds"], 1..=limits::SEEDS),
    }
}

fn axis(path: &str, values: &Node, reader: &Reader) -> Option<Axis> {
    let written: Vec<_> = reader.list(values).iter().map(Node::to_string).collect();
    // A range is one even in quotes, which JSON needs.
    let items = written.iter().map(|item| {
        if item.contains("..") {
            item.trim_matches('"')
        } else {
            item
        }
    });
    Axis::new(path.into(), items)
        .map_err(|problem| reader.error(values, format!("cannot vary `{path}`"), problem))
        .ok()
}
