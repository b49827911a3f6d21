//! Pod objects.

use std::ops::RangeInclusive;
use std::sync::Arc;

use evictsim_model::{Name, NodeSelector, Span};

use super::node::{condition, is_true};
use super::pod_spec::claim_names;
use super::{Inventory, Meta, ParsedSpec, process};
use crate::reader::Reader;
use crate::syntax::Node;

/// Anything longer is taken for a probe that failed later on.
const LIKELY_STARTUP_SECONDS: RangeInclusive<i64> = 0..=1800;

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
    /// A container keeps crashing, or cannot be made.
    pub is_stuck: bool,
    /// Seconds since 1970.
    pub started_at: Option<i64>,
    /// From bound to Ready, if its status still shows that.
    pub startup: Option<Span>,
}

impl Inventory {
    pub(super) fn add_pod(&mut self, meta: &Meta, object: &Node, reader: &Reader) -> bool {
        let annotations = &object["metadata"]["annotations"];
        let status = &object["status"];
        let mut parsed = self.read_spec(meta, object, object, reader);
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
        let is_stuck = is_stuck(status);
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
            is_unready: is_stuck || is_started && ready.is_some_and(|ready| !is_true(ready)),
            is_stuck,
            started_at: status["startTime"].parse().map(jiff::Timestamp::as_second),
            startup: startup(&object["spec"], status),
        };
        self.pods.put(meta, pod)
    }
}

/// A restart, or a probe that failed later on, moves the time of Ready. So does a node that was
/// lost for a while, but that leaves the time of ContainersReady alone.
fn startup(spec: &Node, status: &Node) -> Option<Span> {
    let since = |kind: &str| {
        let mut conditions = status["conditions"].items().iter();
        let own = conditions.find(|own| own["type"].is(kind) && is_true(&own["status"]))?;
        own["lastTransitionTime"]
            .parse()
            .map(jiff::Timestamp::as_second)
    };
    let mut containers = status["containerStatuses"].items().iter();
    let has_restarted = containers.any(|own| own["restartCount"].parse::<u32>() > Some(0));
    let has_gates = !spec["readinessGates"].items().is_empty();
    let ready = since("Ready")?;
    let first_ready = since("ContainersReady")
        .filter(|_| !has_gates)
        .unwrap_or(ready);
    let seconds = first_ready - since("PodScheduled")?;
    (!has_restarted && LIKELY_STARTUP_SECONDS.contains(&seconds)).then(|| Span::secs(seconds))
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
