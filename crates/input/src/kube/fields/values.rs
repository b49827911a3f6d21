//! The values at which a field that is not modelled could change an outcome. Each function is a
//! [`Test`](super::row::Test).

use evictsim_model::JobSpec;

use crate::kube::hooks;
use crate::syntax::{Node, Value};

/// Twice the default. Whoever asks for more expects a pod to use it.
const LONG_GRACE_SECONDS: u64 = 60;
/// The default of `podStartup`.
const LONG_DELAY_SECONDS: u32 = 10;

pub fn is_set(value: &Node, _: &Node) -> bool {
    match &value.value {
        Value::Null => false,
        Value::Scalar { text, .. } => !text.is_empty(),
        Value::List(items) => !items.is_empty(),
        Value::Map(entries) => !entries.is_empty(),
    }
}

pub fn is_true(value: &Node, _: &Node) -> bool {
    let text = value.text().map(|text| text.to_ascii_lowercase());
    matches!(text.as_deref(), Some("true" | "yes" | "y" | "on"))
}

pub fn is_long_grace(seconds: &Node, _: &Node) -> bool {
    seconds.parse() > Some(LONG_GRACE_SECONDS)
}

pub fn is_long_delay(seconds: &Node, _: &Node) -> bool {
    seconds.parse() > Some(LONG_DELAY_SECONDS)
}

pub fn sleeps_long(hook: &Node, _: &Node) -> bool {
    hooks::seconds(hook) > Some(LONG_DELAY_SECONDS)
}

pub fn has_unknown_length(hook: &Node, _: &Node) -> bool {
    hooks::has_unknown_length(hook)
}

pub fn is_other_scheduler(name: &Node, spec: &Node) -> bool {
    is_set(name, spec) && !name.is("default-scheduler")
}

/// A pod that has a node or an overhead has been through admission.
pub fn awaits_admission(class: &Node, spec: &Node) -> bool {
    is_set(class, spec) && spec["nodeName"].is_null() && spec["overhead"].is_null()
}

pub fn is_windows_on_any_node(os: &Node, spec: &Node) -> bool {
    let ways = ["nodeSelector", "affinity", "runtimeClassName"];
    os["name"].is("windows") && ways.iter().all(|key| spec[*key].is_null())
}

/// That of the Job controller is modelled.
pub fn has_foreign_finalizer(finalizers: &Node, _: &Node) -> bool {
    let mut finalizers = finalizers.items().iter();
    finalizers.any(|own| !own.is("batch.kubernetes.io/job-tracking"))
}

pub fn tells_of_resize(conditions: &Node, _: &Node) -> bool {
    let conditions = conditions.items().iter();
    let mut kinds = conditions.filter_map(|condition| condition["type"].text());
    kinds.any(|kind| kind.starts_with("PodResize"))
}

/// Any other is set by something that is not modelled, for reasons other than a lost node.
pub fn is_other_built_in_condition(kind: &Node, _: &Node) -> bool {
    let built_in = "Ready ContainersReady Initialized PodScheduled PodReadyToStartContainers";
    built_in.split(' ').any(|own| kind.is(own))
}

/// `pastBackoffLimitOnFailure`, in `pkg/controller/job`, adds up the restarts of containers.
pub fn is_spent_by_a_restart(limit: &Node, job: &Node) -> bool {
    let template = &job["template"]["spec"];
    // A scenario's own workloads have the pod's fields beside the Job's, and `replicas`.
    let pod = if template.is_given() { template } else { job };
    let pods = job["parallelism"].parse().or(job["replicas"].parse());
    let containers = pod["containers"].items().len().max(1) as u32;
    let restarts = containers.saturating_mul(pods.unwrap_or(1));
    let limit = limit.parse().unwrap_or(JobSpec::default().backoff_limit);
    pod["restartPolicy"].is("OnFailure") && restarts >= limit
}

pub fn is_other_job_controller(name: &Node, job: &Node) -> bool {
    is_set(name, job) && !name.is("kubernetes.io/job-controller")
}

pub fn is_delete(policy: &Node, _: &Node) -> bool {
    policy.is("Delete")
}

pub fn is_lost(phase: &Node, _: &Node) -> bool {
    phase.is("Lost")
}

pub fn is_pending(phase: &Node, _: &Node) -> bool {
    phase.is("Pending")
}

pub fn chooses_a_volume(selector: &Node, claim: &Node) -> bool {
    is_set(selector, claim) && claim["volumeName"].is_null()
}

pub fn makes_local_volumes(provisioner: &Node, _: &Node) -> bool {
    let signs = ["no-provisioner", "local", "lvm", "hostpath"];
    let name = provisioner.text();
    name.is_some_and(|name| signs.iter().any(|sign| name.contains(sign)))
}

pub fn binds_at_once(mode: &Node, _: &Node) -> bool {
    !mode.is("WaitForFirstConsumer")
}
