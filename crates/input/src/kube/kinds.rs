//! The kinds of object that are read.

use evictsim_model::{HASH_LABEL, spelled};

use crate::syntax::Node;

spelled! {
    pub enum Kind {
        Node = "Node",
        Pod = "Pod",
        Deployment = "Deployment",
        ReplicaSet = "ReplicaSet",
        ReplicationController = "ReplicationController",
        StatefulSet = "StatefulSet",
        DaemonSet = "DaemonSet",
        Job = "Job",
        PodDisruptionBudget = "PodDisruptionBudget",
        PriorityClass = "PriorityClass",
        PersistentVolume = "PersistentVolume",
        PersistentVolumeClaim = "PersistentVolumeClaim",
        Service = "Service",
        Namespace = "Namespace",
        CsiDriver = "CSIDriver",
        Rollout = "Rollout",
        HorizontalPodAutoscaler = "HorizontalPodAutoscaler",
        PodMetrics = "PodMetrics",
    }
}

/// It asks for every kind but Rollout and PodMetrics, which many clusters would refuse.
pub const DUMP_COMMAND: &str = "kubectl get nodes,ns,pods,deploy,rs,rc,sts,ds,jobs,hpa,pdb,pc,pv,pvc,csidrivers,svc -A -o json";

/// A custom resource may share its kind with a built-in one, as Knative's Service does.
pub const GROUPS: &[&str] = &[
    "",
    "apps",
    "batch",
    "policy",
    "extensions",
    "scheduling.k8s.io",
    "storage.k8s.io",
];

impl Kind {
    pub fn is_in(self, group: &str) -> bool {
        match self {
            Kind::Rollout => matches!(group, "argoproj.io" | ""),
            Kind::HorizontalPodAutoscaler => matches!(group, "autoscaling" | ""),
            Kind::PodMetrics => matches!(group, "metrics.k8s.io" | ""),
            _ => GROUPS.contains(&group),
        }
    }

    /// The others are many, or mean nothing without their status.
    pub fn can_be_patched(self) -> bool {
        !matches!(
            self,
            Kind::Node
                | Kind::Pod
                | Kind::PodMetrics
                | Kind::Namespace
                | Kind::PersistentVolume
                | Kind::PersistentVolumeClaim
        )
    }

    pub fn is_namespaced(self) -> bool {
        match self {
            Kind::Node
            | Kind::PriorityClass
            | Kind::PersistentVolume
            | Kind::Namespace
            | Kind::CsiDriver => false,
            Kind::Pod
            | Kind::Deployment
            | Kind::ReplicaSet
            | Kind::ReplicationController
            | Kind::StatefulSet
            | Kind::DaemonSet
            | Kind::Job
            | Kind::Rollout
            | Kind::HorizontalPodAutoscaler
            | Kind::PodMetrics
            | Kind::PodDisruptionBudget
            | Kind::PersistentVolumeClaim
            | Kind::Service => true,
        }
    }
}

/// API responses and support bundles leave `kind` out.
pub fn kind_by_shape(object: &Node) -> Option<&'static str> {
    built_in_kind(object)
        .map(Kind::name)
        .or_else(|| satellite_kind(object))
}

fn built_in_kind(object: &Node) -> Option<Kind> {
    let spec = &object["spec"];
    let status = &object["status"];
    Some(if has(spec, &["containers"]) {
        Kind::Pod
    } else if has(status, &["allocatable", "nodeInfo"]) || has(&status["capacity"], &["cpu"]) {
        Kind::Node
    } else if has(
        spec,
        &["serviceName", "volumeClaimTemplates", "podManagementPolicy"],
    ) {
        Kind::StatefulSet
    } else if has(spec, &["backoffLimit", "completions", "parallelism"]) {
        Kind::Job
    } else if has(spec, &["updateStrategy"]) || has(status, &["desiredNumberScheduled"]) {
        Kind::DaemonSet
    } else if has(status, &["fullyLabeledReplicas"])
        || has(&spec["selector"]["matchLabels"], &[HASH_LABEL])
    {
        Kind::ReplicaSet
    } else if has(&spec["template"]["spec"], &["containers"]) {
        Kind::Deployment
    } else if has(spec, &["scaleTargetRef"]) && has(spec, &["maxReplicas"]) {
        Kind::HorizontalPodAutoscaler
    } else if has(spec, &["minAvailable", "maxUnavailable"]) {
        Kind::PodDisruptionBudget
    } else if has(spec, &["accessModes"]) && has(spec, &["capacity"]) {
        Kind::PersistentVolume
    } else if has(spec, &["accessModes"]) {
        Kind::PersistentVolumeClaim
    } else if has(spec, &["ports", "clusterIP"]) {
        Kind::Service
    } else if has(spec, &["attachRequired"]) {
        Kind::CsiDriver
    } else if has(spec, &["finalizers"]) {
        Kind::Namespace
    } else if has(object, &["value"]) && has(object, &["metadata"]) {
        Kind::PriorityClass
    } else {
        return None;
    })
}

fn satellite_kind(object: &Node) -> Option<&'static str> {
    if has(object, &["metadata", "duration"]) {
        None
    } else if has(object, &["poolName", "hostLabels"])
        || has(object, &["id"]) && has(object, &["workerCount"]) && has(object, &["zones"])
    {
        Some("WorkerPool")
    } else {
        let is_host = has(object, &["health", "assignment", "state", "labels"])
            && has(object, &["name", "id"])
            || has(&object["health"], &["status"])
            || object["state"].is("assigned")
            || object["state"].is("unassigned");
        is_host.then_some("Host")
    }
}

/// Whether any of these keys has a value.
fn has(node: &Node, keys: &[&str]) -> bool {
    keys.iter().any(|key| node[*key].is_given())
}
