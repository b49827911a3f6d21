//! The objects that own pods.

use std::sync::Arc;

use evictsim_model::{
    Controller, Labels, Name, Object, Selector, Span, StatefulSetSpec, Updates, limits,
};

use super::pod_spec::claim_names;
use super::{Claim, Inventory, Meta, ParsedSpec, assumed, job, meta, placement, storage, updates};
use crate::reader::Reader;
use crate::syntax::Node;

pub const REVISION: &str = "deployment.kubernetes.io/revision";
pub const DESIRED_REPLICAS: &str = "deployment.kubernetes.io/desired-replicas";
pub const TEMPLATE_GENERATION: &str = "deprecated.daemonset.template.generation";
pub const NEEDED: &str = "evictsim/needed";
pub const STARTUP: &str = "evictsim/startup";
const MOST_REPLICAS: u32 = limits::PODS as u32;

#[derive(Clone)]
pub struct Owner {
    pub meta: Meta,
    pub controller: Controller,
    pub replicas: u32,
    pub selector: Selector,
    pub pod_labels: Labels,
    pub spec: Arc<ParsedSpec>,
    pub claims: Vec<Name>,
    pub claim_templates: Vec<Claim>,
    pub updates: Updates,
    /// The hash of its newest revision, where its status tells that.
    pub update_revision: Option<Name>,
    /// What a Deployment has noted on its ReplicaSet.
    pub revision: u64,
    pub deployment_replicas: Option<u32>,
    pub object: Arc<Object>,
    /// What its annotations say, or those of its template.
    pub needed: Option<u32>,
    pub startup: Option<Span>,
}

impl Inventory {
    pub(super) fn add_owner(&mut self, meta: &Meta, object: &Node, reader: &Reader) -> bool {
        let spec = &object["spec"];
        let annotations = &object["metadata"]["annotations"];
        let template = reader.section(&spec["template"]);
        let mut parsed = self.read_spec(meta, object, template, reader);
        let mut pod_labels = reader.labels(&template["metadata"]["labels"]);
        if meta.kind != "Job" {
            parsed.spec.never_restarts = false;
        } else if reader.boolean(&spec["manualSelector"]) != Some(true) {
            pod_labels = job::name_labels(&meta.name).overlaid(&pod_labels);
        }
        let (controller, replicas) = match meta.kind.as_str() {
            "DaemonSet" => (Controller::DaemonSet, Some(0)),
            "Job" => (
                Controller::Job(job::spec(spec, &object["status"], reader)),
                Some(self.job_target(meta, object, reader)),
            ),
            "StatefulSet" => (
                Controller::StatefulSet(stateful_set_spec(spec, reader)),
                None,
            ),
            _ => (Controller::ReplicaSet, None),
        };
        // Old API versions, and ReplicationControllers, select by the template's labels.
        let selector =
            placement::selector(&spec["selector"], reader).filter(|selector| !selector.is_empty());
        let usual_updates = Updates::defaults(&meta.kind, controller);
        let annotation = |key: &str| {
            let of_pods = &template["metadata"]["annotations"][key];
            Some(&annotations[key])
                .filter(|own| own.is_given())
                .unwrap_or(of_pods)
        };
        let owner = Owner {
            object: meta::object_of(meta, object),
            needed: reader.integer(annotation(NEEDED), 0..=MOST_REPLICAS),
            startup: reader.span(annotation(STARTUP)),
            meta: meta.clone(),
            controller,
            replicas: replicas
                .or_else(|| reader.integer(&spec["replicas"], 0..=MOST_REPLICAS))
                .unwrap_or(1),
            selector: selector.unwrap_or_else(|| Selector::from(&pod_labels)),
            pod_labels,
            spec: self.share_spec(parsed),
            claims: claim_names(&template["spec"], reader),
            claim_templates: reader
                .sections(&spec["volumeClaimTemplates"])
                .filter_map(|claim| claim_template(claim, reader))
                .collect(),
            updates: updates::read(&meta.kind, controller, usual_updates, spec, reader),
            update_revision: update_revision(object),
            revision: annotations[REVISION].parse().unwrap_or(0),
            deployment_replicas: annotations[DESIRED_REPLICAS]
                .parse()
                .filter(|replicas| *replicas <= MOST_REPLICAS),
        };
        self.owners.put(meta, owner)
    }

    /// The number of pods that a Job wants active.
    fn job_target(&mut self, meta: &Meta, object: &Node, reader: &Reader) -> u32 {
        let spec = &object["spec"];
        let status = &object["status"];
        if job::has_ended(status) || reader.boolean(&spec["suspend"]) == Some(true) {
            return 0;
        }
        if job::is_taken_as_finished(object) {
            self.caveats.add(
                assumed("a hook or self-deleting Job in a manifest has finished by time zero"),
                || meta.id(),
                &meta.location,
            );
            return 0;
        }
        let parallelism = count(&spec["parallelism"], reader)
            .unwrap_or(1)
            .min(MOST_REPLICAS);
        let succeeded = count(&status["succeeded"], reader).unwrap_or(0);
        match count(&spec["completions"], reader) {
            Some(completions) => parallelism.min(completions.saturating_sub(succeeded)),
            None if succeeded > 0 => count(&status["active"], reader)
                .unwrap_or(0)
                .min(parallelism),
            None => parallelism,
        }
    }
}

fn claim_template(claim: &Node, reader: &Reader) -> Option<Claim> {
    let name = reader.text(&claim["metadata"]["name"])?;
    Some(storage::claim(name, &claim["spec"], reader))
}

fn count(node: &Node, reader: &Reader) -> Option<u32> {
    reader.integer(node, 0..=u32::MAX)
}

pub fn stateful_set_spec(spec: &Node, reader: &Reader) -> StatefulSetSpec {
    StatefulSetSpec {
        parallel: reader.one_of(
            &spec["podManagementPolicy"],
            "a pod management policy",
            &["OrderedReady", "Parallel"],
        ) == Some("Parallel"),
        first_ordinal: reader
            .integer(&spec["ordinals"]["start"], 0..=i32::MAX as u32)
            .unwrap_or(0),
    }
}

/// A DaemonSet's status has no hash, but can show that the hash is none of its pods'.
fn update_revision(object: &Node) -> Option<Name> {
    let status = &object["status"];
    let count = |key: &str| status[key].parse::<u32>().unwrap_or(0);
    let is_revised =
        object["metadata"]["annotations"][TEMPLATE_GENERATION].parse::<u64>() > Some(1);
    if is_revised && count("currentNumberScheduled") > 0 && count("updatedNumberScheduled") == 0 {
        return Some(Name::default());
    }
    status["updateRevision"].text().cloned()
}
