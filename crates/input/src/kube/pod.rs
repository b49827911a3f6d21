//! Pod objects.

use std::sync::Arc;

use evictsim_model::{Name, NodeSelector};

use super::node::{condition, is_true};
use super::pod_spec::claim_names;
use super::{Inventory, Meta, ParsedSpec, process};
use crate::reader::Reader;
use crate::syntax::Node;

pub const MIRROR: &str = "kubernetes.io/config.mirror";
pub const DELETION_COST: &str = "controller.kubernetes.io/pod-deletion-cost";

#[derive(Clone)]
pub struct ImportedPod {
    pub meta: Meta,
    /// Without its node, so that like pods share it.
    pub spec: Arc<ParsedSpec>,
    pub node: Option<Name>,
    /// The node that its affinity names, if it is a daemon pod.
    pub target: Option<Name>,
    pub claims: Vec<Name>,
    pub deletion_cost: i32,
    pub is_mirror: bool,
    pub is_terminating: bool,
    pub is_finished: bool,
    pub is_started: bool,
    /// Whether the dump shows it failing to become Ready.
    pub is_unready: bool,
    /// Seconds since 1970.
    pub started_at: Option<i64>,
}

impl Inventory {
    pub(super) fn add_pod(&mut self, meta: &Meta, object: &Node, reader: &Reader) -> bool {
        let annotations = &object["metadata"]["annotations"];
        let status = &object["status"];
        let mut parsed = self.read_spec(meta, object, &object["spec"], reader);
        let target = if meta.is_owned_by_a("DaemonSet") {
            take_target(&mut parsed.spec.node_selector)
        } else {
            None
        };
        let node = parsed.spec.node_name.take();
        let ready = condition(status, "Ready", reader);
        let is_started = status["phase"].is("Running") || status["phase"].is("Unknown");
        let is_finished = status["phase"].is("Succeeded") || status["phase"].is("Failed");
        if !is_finished {
            let is_unready = ready.is_some_and(|ready| ready.is("False"));
            self.processes
                .extend(process::read(meta, &object["spec"], &node, is_unready));
        }
        let pod = ImportedPod {
            meta: meta.clone(),
            spec: self.share_spec(parsed),
            node,
            target,
            claims: claim_names(&object["spec"], reader),
            deletion_cost: annotations[DELETION_COST].parse().unwrap_or(0),
            is_mirror: annotations[MIRROR].is_given() || meta.is_owned_by_a("Node"),
            is_terminating: object["metadata"]["deletionTimestamp"].is_given(),
            is_finished,
            is_started,
            is_unready: is_stuck(status)
                || is_started && ready.is_some_and(|ready| !is_true(ready)),
            started_at: status["startTime"].parse().map(jiff::Timestamp::as_second),
        };
        self.pods.put(meta, pod)
    }
}

/// A DaemonSet puts an affinity for one node in place of its template's.
fn take_target(selector: &mut NodeSelector) -> Option<Name> {
    let terms = selector
        .any_of
        .take_if(|terms| terms.iter().all(|term| !term.name.is_empty()))?;
    terms.first()?.name.first()?.values.first().cloned()
}

/// As in `CrashLoopBackOff`, `ErrImagePull` or `InvalidImageName`.
fn is_stuck(status: &Node) -> bool {
    ["containerStatuses", "initContainerStatuses"]
        .into_iter()
        .flat_map(|key| status[key].items())
        .filter_map(|container| container["state"]["waiting"]["reason"].text())
        .any(|reason| {
            ["BackOff", "Err", "Invalid"]
                .iter()
                .any(|sign| reason.contains(sign))
        })
}
