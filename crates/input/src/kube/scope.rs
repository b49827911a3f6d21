//! The fields of a dump that the parsers build. They pass over the rest.

use super::{autoscalers, controllers, hints, meta, pod};

const ANNOTATIONS: &[&str] = &[
    pod::MIRROR,
    pod::DELETION_COST,
    controllers::REVISION,
    controllers::DESIRED_REPLICAS,
    controllers::TEMPLATE_GENERATION,
    controllers::NEEDED,
    controllers::STARTUP,
    meta::HELM_RELEASE,
    meta::HELM_CHART,
    meta::ARGO_TRACKING,
    meta::ARGO_INSTANCE,
    meta::FLUX_KUSTOMIZATION,
    autoscalers::OTHER_METRICS,
    autoscalers::HIDDEN_BEHAVIOR,
    hints::SAFE_TO_EVICT,
    hints::SAFE_VOLUMES,
    hints::SCALE_UP_DELAY,
    hints::SCALE_DOWN_DISABLED,
    hints::DO_NOT_DISRUPT,
    "helm.sh/hook",
    "helm.sh/hook-delete-policy",
    "argocd.argoproj.io/hook",
];

/// Where in an object a parser is, so that it can pass over what is never read: secrets and
/// most of the bulk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Everything,
    Object,
    Metadata,
    Spec,
    Container,
    Probe,
    Volume,
    /// Not for a map whose keys are checked, which must keep those that are misspelt.
    Only(&'static [&'static str]),
    Status,
}

impl Scope {
    /// `None` for a field that is never read.
    pub fn of_field(self, key: &str) -> Option<Scope> {
        Some(match (self, key) {
            (Scope::Everything, _) => Scope::Everything,
            (Scope::Only(keys), _) => keys.contains(&key).then_some(Scope::Everything)?,
            (Scope::Object, "items") | (Scope::Spec, "template") => Scope::Object,
            (Scope::Object, "metadata") => Scope::Metadata,
            (Scope::Object, "spec") => Scope::Spec,
            (Scope::Object, "status") => Scope::Status,
            (Scope::Metadata, "annotations") => Scope::Only(ANNOTATIONS),
            (Scope::Metadata, "ownerReferences") => Scope::Only(&["kind", "name", "controller"]),
            (Scope::Spec, "containers" | "initContainers") => Scope::Container,
            (Scope::Spec, "volumes") => Scope::Volume,
            (Scope::Container, "readinessProbe" | "startupProbe") => Scope::Probe,
            (Scope::Status, "conditions") => Scope::Only(&[
                "type",
                "status",
                "reason",
                "lastTransitionTime",
                "lastHeartbeatTime",
            ]),
            (Scope::Status, "containerStatuses" | "initContainerStatuses") => {
                Scope::Only(&["state", "restartCount"])
            }
            // These two are the Cluster Autoscaler's.
            (Scope::Object, "data") => Scope::Only(&["status", "priorities"]),
            (Scope::Object, "stringData" | "binaryData")
            | (Scope::Metadata, "managedFields" | "uid" | "resourceVersion")
            | (
                Scope::Spec,
                "securityContext"
                | "versions"
                | "jobTemplate"
                | "ephemeralContainers"
                | "dnsPolicy"
                | "serviceAccount"
                | "serviceAccountName"
                | "enableServiceLinks"
                | "imagePullSecrets",
            )
            | (
                Scope::Container,
                "env"
                | "envFrom"
                | "volumeMounts"
                | "securityContext"
                | "livenessProbe"
                | "imagePullPolicy"
                | "terminationMessagePath"
                | "terminationMessagePolicy"
                | "resizePolicy"
                | "workingDir",
            )
            | (
                Scope::Probe,
                "exec" | "httpGet" | "tcpSocket" | "grpc" | "timeoutSeconds" | "periodSeconds"
                | "successThreshold" | "failureThreshold",
            )
            | (Scope::Volume, "projected" | "configMap" | "secret" | "downwardAPI" | "csi")
            | (
                Scope::Status,
                "podIP" | "hostIP" | "qosClass" | "podIPs" | "hostIPs" | "addresses"
                | "volumesAttached" | "volumesInUse",
            ) => return None,
            _ => Scope::Everything,
        })
    }
}
