//! What an API server would refuse in a manifest, after the `validation` packages in `pkg/apis`.
//! The manual lists each check. Those of selectors and tolerations are made where they are read.

use evictsim_model::{Labels, Selector, is_dns_name, parse_quantity};

use super::placement;
use crate::reader::{Reader, quotable};
use crate::syntax::{Node, Value};

/// `HighestUserDefinablePriority`, in `pkg/apis/scheduling`.
const HIGHEST_PRIORITY: i64 = 1_000_000_000;
const SYSTEM_CLASSES: [&str; 2] = ["system-cluster-critical", "system-node-critical"];
const LONGEST_LABEL: usize = 63;

/// `version` is the one in which the kind is served.
pub fn check(kind: &str, version: &str, object: &Node, reader: &Reader) {
    let spec = &object["spec"];
    let given = &object["apiVersion"];
    let is_other_version = given.is_given() && !given.is(version);
    if is_other_version {
        let message = format!(
            "no modelled version of Kubernetes serves a {kind} as `{}`",
            quotable(&given.to_string())
        );
        reader.refused(given, message, format!("use {version}"));
    }
    check_metadata(kind, &object["metadata"], reader);
    match kind {
        "Pod" => check_pod_spec(spec, reader),
        "Deployment" | "ReplicaSet" | "StatefulSet" | "DaemonSet" | "ReplicationController" => {
            // The old versions took the template's labels for a selector.
            let needs_selector = kind != "ReplicationController" && !is_other_version;
            check_controller(kind, needs_selector, spec, reader);
        }
        "Job" => check_job(spec, reader),
        "PodDisruptionBudget" => check_budget(spec, reader),
        "PriorityClass" => check_priority(object, reader),
        _ => {}
    }
}

fn check_metadata(kind: &str, metadata: &Node, reader: &Reader) {
    match kind {
        "Namespace" | "Service" | "StatefulSet" => check_short_name(&metadata["name"], reader),
        // A driver's name may have capitals.
        "CSIDriver" => {}
        _ => check_name(&metadata["name"], reader),
    }
    check_short_name(&metadata["namespace"], reader);
    reader.checked_labels(&metadata["labels"]);
}

fn check_name(node: &Node, reader: &Reader) {
    if let Some(name) = node
        .text()
        .filter(|name| !name.is_empty() && !is_dns_name(name))
    {
        let help =
            "use lower-case letters, digits, '-' and '.', with a letter or digit at each end";
        refuse_name(node, name, help, reader);
    }
}

fn check_short_name(node: &Node, reader: &Reader) {
    if let Some(name) = node.text().filter(|name| !name.is_empty())
        && (!is_dns_name(name) || name.contains('.') || name.len() > LONGEST_LABEL)
    {
        let help = "use at most 63 lower-case letters, digits and '-', with a letter or digit at \
                    each end";
        refuse_name(node, name, help, reader);
    }
}

fn refuse_name(node: &Node, name: &str, help: &str, reader: &Reader) {
    let message = format!("Kubernetes would refuse the name `{}`", quotable(name));
    reader.refused(node, message, help);
}

fn check_controller(kind: &str, needs_selector: bool, spec: &Node, reader: &Reader) {
    let labels = check_template(&spec["template"], reader);
    let selector = if kind == "ReplicationController" {
        Some(Selector::from(&reader.labels(&spec["selector"])))
    } else {
        placement::selector(&spec["selector"], reader)
    };
    check_selector(selector, needs_selector, &labels, spec, reader);
    let pod_spec = &spec["template"]["spec"];
    check_restart_policy(kind, pod_spec, reader);
    let deadline = &pod_spec["activeDeadlineSeconds"];
    if deadline.is_given() {
        let message = format!("Kubernetes refuses activeDeadlineSeconds in the pods of a {kind}");
        reader.refused(deadline, message, "remove it");
    }
}

/// For any controller but a Job.
pub fn check_restart_policy(kind: &str, pod_spec: &Node, reader: &Reader) {
    let policy = &pod_spec["restartPolicy"];
    if policy.is_given() && !policy.is("Always") && !policy.is("") {
        let message = format!(
            "Kubernetes takes only `restartPolicy: Always` for a {kind}, and that is used here"
        );
        reader.refused(policy, message, "remove it");
    }
}

fn check_selector(
    selector: Option<Selector>,
    is_needed: bool,
    labels: &Labels,
    spec: &Node,
    reader: &Reader,
) {
    match selector.filter(|selector| !selector.is_empty()) {
        Some(selector) if !selector.matches(labels) => reader.refused(
            &spec["selector"],
            "Kubernetes refuses a selector that does not match the labels of its template",
            "make the two agree",
        ),
        None if is_needed && spec.is_given() => reader.refused(
            spec,
            "Kubernetes needs a `selector`; here the labels of the template stand for one",
            "add `selector.matchLabels`",
        ),
        Some(_) | None => {}
    }
}

fn check_job(spec: &Node, reader: &Reader) {
    let labels = check_template(&spec["template"], reader);
    let is_manual = reader.boolean(&spec["manualSelector"]) == Some(true);
    let selector = placement::selector(&spec["selector"], reader);
    check_selector(selector, is_manual, &labels, spec, reader);
    let pod_spec = &spec["template"]["spec"];
    if pod_spec.is_given() {
        check_restart_policy_of_job(spec, pod_spec, reader);
    }
    let per_index = &spec["backoffLimitPerIndex"];
    if per_index.is_given() && !spec["completionMode"].is("Indexed") {
        let message = "Kubernetes takes backoffLimitPerIndex only for an indexed Job";
        reader.refused(per_index, message, "add `completionMode: Indexed`");
    }
}

pub fn check_restart_policy_of_job(spec: &Node, pod_spec: &Node, reader: &Reader) {
    let policy = &pod_spec["restartPolicy"];
    let place = if policy.is_given() { policy } else { pod_spec };
    if policy.is("Never") {
        return;
    }
    if spec["podFailurePolicy"].is_given() {
        let message = "Kubernetes takes a podFailurePolicy only with `restartPolicy: Never`";
        reader.refused(place, message, "set that");
    } else if !policy.is("OnFailure") {
        let message = "Kubernetes needs a restartPolicy of Never or OnFailure for a Job; here it \
                       is taken as OnFailure";
        reader.refused(place, message, "set one of those");
    }
}

/// Gives its labels.
fn check_template(template: &Node, reader: &Reader) -> Labels {
    check_pod_spec(&template["spec"], reader);
    reader.checked_labels(&template["metadata"]["labels"])
}

fn check_pod_spec(spec: &Node, reader: &Reader) {
    reader.checked_labels(&spec["nodeSelector"]);
    check_resources(&spec["resources"], reader);
    let init = spec["initContainers"].items();
    for container in spec["containers"].items().iter().chain(init) {
        check_short_name(&container["name"], reader);
        check_resources(&container["resources"], reader);
    }
}

fn check_resources(resources: &Node, reader: &Reader) {
    for (resource, request) in resources["requests"].entries() {
        let resource = resource.text.as_str();
        let amount = |node: &Node| parse_quantity(resource, node.text()?).ok();
        let amounts = amount(request).zip(amount(&resources["limits"][resource]));
        if amounts.is_some_and(|(request, limit)| request > limit) {
            let message = format!(
                "Kubernetes refuses a request for {} that is above its limit",
                quotable(resource)
            );
            reader.refused(request, message, "lower the request, or raise the limit");
        }
    }
}

fn check_budget(spec: &Node, reader: &Reader) {
    for amount in [&spec["minAvailable"], &spec["maxUnavailable"]] {
        if let Value::Scalar { text, quoted: true } = &amount.value
            && !text.ends_with('%')
        {
            let message = "Kubernetes takes only a percentage in quotes here";
            reader.refused(amount, message, "remove the quotes");
        }
    }
}

fn check_priority(class: &Node, reader: &Reader) {
    let name = &class["metadata"]["name"];
    if SYSTEM_CLASSES.iter().any(|own| name.is(own)) {
        return;
    }
    let digits = class["value"].text().map(|text| text.replace('_', ""));
    if digits.and_then(|digits| digits.parse().ok()) > Some(HIGHEST_PRIORITY) {
        let message = "Kubernetes keeps priorities above 1,000,000,000 for its own classes";
        reader.refused(&class["value"], message, "lower it");
    }
    if name.text().is_some_and(|name| name.starts_with("system-")) {
        let message = "Kubernetes keeps the prefix `system-` for its own classes";
        reader.refused(name, message, "rename it");
    }
}
