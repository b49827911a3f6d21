//! `cloud`, `remedies` and `volumes`: what others than Kubernetes do about a dead node.

use evictsim_model::words::listed;
use evictsim_model::{
    Cloud, ForceDelete, Pool, Provider, Remedy, RemedyAction, Repair, RepairMethod, Scaler, Span,
    VolumeTimes, spelled,
};

use crate::draft::Draft;
use crate::reader::Reader;
use crate::shape::Shape::{self, Boolean, Choice, Duration, Fields, List, Map, Text};
use crate::shape::{optional, required};
use crate::syntax::Node;

/// The cloud controller manager's `node-monitor-period`.
const PERIOD: Span = Span::secs(5);
const KEYS_OF_FORCE_DELETE: [&str; 3] = ["workloads", "afterGrace", "releaseVolumes"];

spelled! {
    enum Verb {
        ForceDelete = "force-delete",
        OutOfService = "out-of-service",
    }
}

pub const CLOUD: Shape = Fields(&[&[
    optional(
        "provider",
        Choice(Provider::NAMES),
        "Whose managed pools these are.",
    ),
    optional(
        "repair",
        Boolean,
        "Whether they repair their nodes. Default: true, but on eks.",
    ),
    optional(
        "period",
        Duration,
        "How often the cloud controller looks. Default 5s.",
    ),
]]);

pub const REMEDY: Shape = Fields(&[&[
    optional("name", Text, "Lets --set find this remedy."),
    required(
        "action",
        Choice(Verb::NAMES),
        "force-delete or out-of-service.",
    ),
    required("after", Duration, "How long the node has been not ready."),
    optional("zone", Text, ""),
    optional("pool", Text, ""),
    optional("selector", Map(&Text), "Only nodes with all these labels."),
    optional(
        "workloads",
        List(&Text),
        "For force-delete: whose pods. Default: all but daemon and static pods.",
    ),
    optional(
        "afterGrace",
        Boolean,
        "For force-delete: only pods that were evicted, once their grace period is over.",
    ),
    optional(
        "releaseVolumes",
        Boolean,
        "For force-delete: their volumes are detached without the wait of 6m.",
    ),
]]);

pub const VOLUMES: Shape = Fields(&[&[
    optional("attach", Duration, "Default 0s."),
    optional("detach", Duration, "Default 0s."),
    optional(
        "forcedDetach",
        Duration,
        "From a node that is not Ready. Default: detach.",
    ),
]]);

pub fn read(root: &Node, draft: &mut Draft) {
    let reader = draft.reader;
    if root["cloud"].is_given() {
        read_cloud(reader.section(&root["cloud"]), draft);
    }
    let remedies = reader.sections(&root["remedies"]);
    draft.scenario.remedies = remedies.filter_map(|node| remedy(node, draft)).collect();
    if !draft.scenario.remedies.is_empty() {
        reader.assume(
            "a remedy takes a node that is not ready to be off; a real one has to fence it first",
        );
    }
    draft.scenario.volume_times = volume_times(reader.section(&root["volumes"]), reader);
}

fn read_cloud(node: &Node, draft: &mut Draft) {
    let reader = draft.reader;
    let provider = reader.choice(&node["provider"], "a provider");
    draft.scenario.cloud = Some(Cloud {
        period: reader.positive_span(&node["period"]).unwrap_or(PERIOD),
        is_managed: provider.is_some(),
    });
    let repairs = reader.boolean(&node["repair"]);
    let Some(provider) = provider else {
        if repairs == Some(true) && node["provider"].is_null() {
            reader.error(
                &node["repair"],
                "a cloud's repair needs its `provider`",
                "add one, or give each pool a `repair` of its own",
            );
        }
        return;
    };
    reader.add_all(
        draft
            .scenario
            .assumption_of_boot(draft.scenario.nodes.iter()),
    );
    if repairs.unwrap_or(provider != Provider::Eks) {
        repair_as(provider, draft);
    }
}

/// For the pools that have no `repair` of their own.
fn repair_as(provider: Provider, draft: &mut Draft) {
    let is_managed = |pool: &&mut Pool| {
        pool.repair.is_none()
            && pool.host_labels.is_none()
            && pool.scaler != Some(Scaler::Karpenter)
    };
    // `docs/cloud.md` gives the sources.
    let (minutes, method, how) = match provider {
        Provider::Gke => (
            10,
            RepairMethod::DrainAndReplace(Span::secs(3600)),
            "drained for up to 1h and replaced, one at a time in each pool",
        ),
        Provider::Eks => (
            30,
            RepairMethod::ReplaceWhileFew,
            "replaced, one at a time in each pool",
        ),
        Provider::Aks => (
            10,
            RepairMethod::Redeploy,
            "redeployed, which cures it unless its zone is down",
        ),
    };
    let after = Span::secs(60 * minutes);
    let mut names = Vec::new();
    for pool in draft.scenario.pools.iter_mut().filter(is_managed) {
        names.push(pool.name.clone());
        pool.repair = Some(Repair {
            after,
            at_a_time: 1,
            boot: Some(pool.time_to_boot()),
            reload: None,
            method,
        });
    }
    if !names.is_empty() {
        draft.reader.assume(format!(
            "as on {provider}, a node that has been not ready for {after} is {how} ({})",
            listed(names, 3)
        ));
    }
}

fn remedy(node: &Node, draft: &Draft) -> Option<Remedy> {
    let reader = draft.reader;
    let action = match reader.choice(&node["action"], "a remedy's action")? {
        Verb::ForceDelete => {
            let workloads = reader.list(&node["workloads"]).iter();
            let workloads = workloads.filter_map(|own| draft.workload(own)).collect();
            RemedyAction::ForceDelete(ForceDelete {
                workloads: node["workloads"].is_given().then_some(workloads),
                waits_for_grace: reader.boolean(&node["afterGrace"]).unwrap_or(false),
                releases_volumes: reader.boolean(&node["releaseVolumes"]).unwrap_or(false),
            })
        }
        Verb::OutOfService => {
            for key in KEYS_OF_FORCE_DELETE
                .into_iter()
                .filter(|key| node[*key].is_given())
            {
                reader.error(
                    &node[key],
                    format!("`{key}` is for force-delete"),
                    "remove it: the taint takes every pod, and frees its volumes",
                );
            }
            RemedyAction::OutOfService
        }
    };
    let target = draft.target(node);
    let nodes = &draft.scenario.nodes;
    let is_selected = nodes
        .iter()
        .any(|own| own.labels.contains_all(&target.selector));
    if !nodes.is_empty() && !is_selected {
        reader.warn(
            &node["selector"],
            "no node has all these labels at time zero, so this remedy may never act",
            "check the labels",
        );
    }
    Some(Remedy {
        target,
        after: reader.span(&node["after"])?,
        action,
    })
}

fn volume_times(node: &Node, reader: &Reader) -> VolumeTimes {
    let detach = reader.span(&node["detach"]).unwrap_or_default();
    VolumeTimes {
        attach: reader.span(&node["attach"]).unwrap_or_default(),
        detach,
        forced_detach: reader.span(&node["forcedDetach"]).unwrap_or(detach),
    }
}
