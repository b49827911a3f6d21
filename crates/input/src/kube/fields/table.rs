//! The table itself, after `types.go` in `k8s.io/api`. A key may have more than one row.

use super::row::Occasion::{MoreVolumes, NewVolume};
use super::row::{Row, Table, assumes, harmless, modelled, shared, warns, within};
use super::values::*;
use crate::kube::placement::{AFFINITY, NODE_SELECTOR, SELECTOR, SPREAD_CONSTRAINTS, TOLERATIONS};
use crate::shape::Shape::{Boolean, Integer, Map, Text};

/// Each kind, the one version in which it is served, and its fields.
#[rustfmt::skip]
pub const KINDS: &[(&str, &str, Table)] = &[
    ("Pod", "v1", &[OBJECT, POD_STATE, &[within("spec", &[POD_SPEC])]]),
    ("Deployment", "apps/v1", &[OBJECT, &[within("spec", &[APPS, DEPLOYMENT])]]),
    ("ReplicaSet", "apps/v1", &[OBJECT, &[within("spec", &[APPS, REPLICA_SET])]]),
    ("ReplicationController", "v1", &[OBJECT, &[within("spec", &[REPLICATION_CONTROLLER])]]),
    ("StatefulSet", "apps/v1", &[OBJECT, &[within("spec", &[APPS, STATEFUL_SET])]]),
    ("DaemonSet", "apps/v1", &[OBJECT, &[within("spec", &[APPS, DAEMON_SET])]]),
    ("Rollout", "argoproj.io/v1alpha1", &[OBJECT, &[within("spec", &[&[TEMPLATE, modelled("*")]])]]),
    ("Job", "batch/v1", &[OBJECT, JOB]),
    ("PodDisruptionBudget", "policy/v1", &[OBJECT, BUDGET]),
    ("PersistentVolume", "v1", &[OBJECT, &[within("spec", &[VOLUME_SPEC])]]),
    ("PersistentVolumeClaim", "v1", &[OBJECT, CLAIM]),
    ("StorageClass", "storage.k8s.io/v1", &[OBJECT, STORAGE_CLASS]),
    ("CSIDriver", "storage.k8s.io/v1", &[OBJECT, &[within("spec", &[CSI_DRIVER])]]),
    ("CSINode", "storage.k8s.io/v1", &[OBJECT, &[within("spec", &[CSI_NODE])]]),
    ("VolumeAttachment", "storage.k8s.io/v1", &[OBJECT, ATTACHMENT]),
    ("PriorityClass", "scheduling.k8s.io/v1", &[OBJECT, PRIORITY_CLASS]),
    ("Service", "v1", &[OBJECT, &[within("spec", &[SERVICE])]]),
    ("Namespace", "v1", &[OBJECT, &[harmless("spec", "it has only finalizers")]]),
    ("Node", "v1", &[OBJECT, &[modelled("spec status")]]),
];

#[rustfmt::skip]
const OBJECT: &[Row] = &[
    modelled("apiVersion kind"),
    within("metadata", &[METADATA]),
    harmless("status", "but for what has a row of its own, it sums up other objects"),
];

#[rustfmt::skip]
const METADATA: &[Row] = &[
    modelled("name generateName namespace").of(Text),
    modelled("labels").of(Map(&Text)),
    modelled("annotations ownerReferences deletionTimestamp"),
    harmless("uid resourceVersion generation selfLink managedFields creationTimestamp clusterName",
        "the API server's own records"),
    harmless("finalizers deletionGracePeriodSeconds", "only pods are deleted here"),
];

// Pods.

/// What differs between the pods of one owner.
#[rustfmt::skip]
pub const POD_STATE: &[Row] = &[
    within("metadata", &[POD_METADATA]),
    within("spec", &[&[GATES, harmless("*", "as for the first pod of its owner")]]),
    within("status", &[&[
        modelled("phase conditions startTime containerStatuses initContainerStatuses"),
        warns("conditions", tells_of_resize,
            "in-place resize is not modelled: a pod holds what its spec asks for"),
        harmless("resize resources allocatedResources", "the conditions tell of any resize"),
        harmless("nominatedNodeName", "the scheduler looks at each Pending pod afresh"),
        harmless("resourceClaimStatuses extendedResourceClaimStatus \
                  nodeAllocatableResourceClaimStatuses", "the spec shows the claims"),
        harmless("hostIP hostIPs podIP podIPs qosClass message reason observedGeneration \
                  ephemeralContainerStatuses volumeHealth", "no controller that is modelled reads them"),
    ]]),
];

#[rustfmt::skip]
const POD_METADATA: &[Row] = &[
    warns("finalizers", has_foreign_finalizer,
        "a pod's finalizers are not modelled: here they keep neither a drain nor a successor \
         waiting"),
    harmless("*", "as for any object"),
];

#[rustfmt::skip]
const TEMPLATE: Row = within("template", &[&[
    within("metadata", &[METADATA]),
    within("metadata", &[POD_METADATA]),
    within("spec", &[POD_SPEC]),
]]);

#[rustfmt::skip]
const GATES: Row = warns("schedulingGates", is_set,
    "nothing lifts a scheduling gate here, so these pods stay Pending");

const STOPS_PROMPTLY: &str = "pods stop in `podShutdown`, after any sleep in their preStop hooks, \
                              though these have a long grace period or a hook of unknown length";
const STARTS_PROMPTLY: &str = "where no start-up time is given or shown by a dump, pods are Ready \
                               after `podStartup`, though these have a readiness gate, or a probe \
                               or postStart hook that waits for more than 10s";

#[rustfmt::skip]
pub const POD_SPEC: &[Row] = &[
    within("containers", &[CONTAINER, &[
        warns("restartPolicy", is_set,
            "a container's own restartPolicy is not modelled, but for a sidecar's"),
    ]]),
    within("initContainers", &[CONTAINER, &[modelled("restartPolicy")]]),
    within("volumes", &[POD_VOLUME]),
    within("resources", &[RESOURCES]),
    shared(TOLERATIONS),
    shared(NODE_SELECTOR),
    shared(AFFINITY),
    shared(SPREAD_CONSTRAINTS),
    modelled("nodeName priorityClassName preemptionPolicy restartPolicy").of(Text),
    modelled("priority terminationGracePeriodSeconds").of(Integer),
    modelled("hostNetwork").of(Boolean),
    modelled("overhead"),
    assumes("terminationGracePeriodSeconds", is_long_grace, STOPS_PROMPTLY),
    assumes("readinessGates", is_set, STARTS_PROMPTLY),
    warns("schedulerName", is_other_scheduler,
        "other schedulers are not modelled: the default one places these pods"),
    GATES,
    warns("resourceClaims", is_set,
        "resourceClaims are not modelled: these pods are placed as if they had none"),
    warns("runtimeClassName", awaits_admission,
        "a RuntimeClass's overhead and node selector count only where a pod in the input shows \
         them"),
    warns("activeDeadlineSeconds", is_set, "activeDeadlineSeconds is not modelled").of(Integer),
    warns("workloadRef schedulingGroup", is_set,
        "gang scheduling is not modelled: these pods are placed one by one"),
    warns("evictionResponders", is_set, "evictionResponders are not modelled"),
    warns("os", is_windows_on_any_node,
        "a kubelet refuses a pod for another `os`, which is not modelled: give these pods a \
         nodeSelector"),
    harmless("ephemeralContainers", "they have no requests, and no replacement has them"),
    harmless("dnsPolicy dnsConfig hostAliases hostname hostnameOverride subdomain \
              setHostnameAsFQDN enableServiceLinks", "names on the network"),
    harmless("serviceAccountName serviceAccount automountServiceAccountToken imagePullSecrets \
              securityContext hostPID hostIPC hostUsers shareProcessNamespace",
        "what a pod may do, wherever it runs"),
];

#[rustfmt::skip]
const CONTAINER: &[Row] = &[
    modelled("name image").of(Text),
    // Those of the control plane hold its flags.
    modelled("command args"),
    within("resources", &[RESOURCES]),
    within("ports", &[&[
        modelled("containerPort hostPort").of(Integer),
        modelled("protocol hostIP"),
        harmless("name", "only Services and probes use it"),
    ]]),
    within("lifecycle", &[&[
        modelled("preStop"),
        assumes("preStop", has_unknown_length, STOPS_PROMPTLY),
        assumes("postStart", sleeps_long, STARTS_PROMPTLY),
        harmless("stopSignal", "the time that it takes to stop is `podShutdown`"),
    ]]),
    within("readinessProbe startupProbe", &[&[
        assumes("initialDelaySeconds", is_long_delay, STARTS_PROMPTLY),
        harmless("exec httpGet tcpSocket grpc timeoutSeconds periodSeconds successThreshold \
                  failureThreshold terminationGracePeriodSeconds", "they are in `podStartup`"),
    ]]),
    warns("restartPolicyRules", is_set, "restartPolicyRules are not modelled"),
    harmless("livenessProbe", "containers fail only with their machines"),
    harmless("imagePullPolicy", "pulls are in `podStartup`"),
    harmless("resizePolicy", "nothing is resized"),
    harmless("volumeMounts volumeDevices", "the pod's `volumes` tell what it needs"),
    harmless("env envFrom workingDir securityContext stdin stdinOnce tty terminationMessagePath \
              terminationMessagePolicy", "what goes on inside the container"),
];

#[rustfmt::skip]
const RESOURCES: &[Row] = &[
    modelled("requests limits"),
    harmless("claims", "they are the pod's `resourceClaims`"),
];

#[rustfmt::skip]
const POD_VOLUME: &[Row] = &[
    modelled("persistentVolumeClaim emptyDir"),
    warns("awsElasticBlockStore azureDisk cinder fc flexVolume flocker gcePersistentDisk iscsi \
           photonPersistentDisk portworxVolume rbd scaleIO storageos vsphereVolume", is_set,
        "a disk that a pod names without a claim is not modelled"),
    harmless("ephemeral csi", "each pod gets a new one, wherever it is"),
    modelled("name hostPath"),
    harmless("configMap secret projected downwardAPI gitRepo image nfs cephfs \
              glusterfs azureFile quobyte", "any node mounts them, with nothing to attach"),
];

// Controllers.

const NO_ROLLBACKS: &str = "nothing is rolled back";

#[rustfmt::skip]
const APPS: &[Row] = &[
    TEMPLATE,
    modelled("selector").of(SELECTOR),
    modelled("minReadySeconds").of(Integer),
];

const REPLICA_SET: &[Row] = &[modelled("replicas").of(Integer)];

#[rustfmt::skip]
const REPLICATION_CONTROLLER: &[Row] = &[
    TEMPLATE,
    modelled("selector").of(Map(&Text)),
    modelled("replicas minReadySeconds").of(Integer),
];

const ROLLING_STRATEGY: Table = &[&[
    modelled("type"),
    within("rollingUpdate", &[&[modelled("maxSurge maxUnavailable")]]),
]];

#[rustfmt::skip]
const DEPLOYMENT: &[Row] = &[
    modelled("replicas").of(Integer),
    warns("paused", is_true, "a paused Deployment's new pods are taken to be as its template says")
        .of(Boolean),
    within("strategy", ROLLING_STRATEGY),
    modelled("progressDeadlineSeconds").of(Integer),
    harmless("revisionHistoryLimit", NO_ROLLBACKS),
];

#[rustfmt::skip]
const DAEMON_SET: &[Row] = &[
    within("updateStrategy", ROLLING_STRATEGY),
    harmless("revisionHistoryLimit", NO_ROLLBACKS),
];

#[rustfmt::skip]
const STATEFUL_SET: &[Row] = &[
    modelled("replicas").of(Integer),
    modelled("podManagementPolicy"),
    within("ordinals", &[&[modelled("start").of(Integer)]]),
    within("volumeClaimTemplates", &[OBJECT, &[within("spec", &[CLAIM_SPEC])]]),
    within("updateStrategy", &[&[
        within("rollingUpdate", &[&[
            modelled("partition").of(Integer),
            harmless("maxUnavailable", "it is behind a feature gate that is off"),
        ]]),
        modelled("type"),
    ]]),
    within("persistentVolumeClaimRetentionPolicy", &[&[
        assumes("whenScaled", is_delete,
            "a StatefulSet that is scaled down and up again finds its old volumes, in spite of \
             `whenScaled: Delete`"),
        harmless("whenDeleted", "no workload is deleted"),
    ]]),
    harmless("revisionHistoryLimit", NO_ROLLBACKS),
    harmless("serviceName", "names on the network"),
];

const JOBS_RUN_ON: &str = "no pod succeeds, which is a stated assumption";

#[rustfmt::skip]
const JOB: &[Row] = &[
    within("spec", &[JOB_SPEC]),
    within("status", &[&[
        modelled("conditions active succeeded failed"),
        harmless("startTime failedIndexes", "the fields that need them draw warnings"),
        harmless("completionTime completedIndexes", JOBS_RUN_ON),
        harmless("ready terminating uncountedTerminatedPods", "the pods show these"),
    ]]),
];

#[rustfmt::skip]
pub const JOB_SPEC: &[Row] = &[
    TEMPLATE,
    modelled("parallelism completions backoffLimit ttlSecondsAfterFinished").of(Integer),
    modelled("suspend manualSelector").of(Boolean),
    modelled("podReplacementPolicy"),
    modelled("selector").of(SELECTOR),
    within("podFailurePolicy", &[&[within("rules", &[&[
        modelled("action"),
        within("onExitCodes", &[&[
            modelled("operator values"),
            harmless("containerName", "all exit alike, which is a stated assumption"),
        ]]),
        within("onPodConditions", &[&[
            modelled("type status"),
            warns("type", is_other_built_in_condition,
                "of the conditions that a Job's failure rules can name, only DisruptionTarget is \
                 modelled"),
        ]]),
    ]])]]),
    warns("backoffLimit", is_spent_by_a_restart,
        "restarts in place are not counted against backoffLimit, though under `restartPolicy: \
         OnFailure` one reboot of their nodes would use up that of these Jobs"),
    warns("activeDeadlineSeconds", is_set,
        "a Job's activeDeadlineSeconds is not modelled: here it does not fail at its deadline")
        .of(Integer),
    warns("backoffLimitPerIndex maxFailedIndexes", is_set,
        "backoffLimitPerIndex and maxFailedIndexes are not modelled: here no index fails, so a Job \
         may go on that really would fail").of(Integer),
    warns("managedBy", is_other_job_controller,
        "a Job's managedBy is not modelled: the built-in controller makes its pods"),
    warns("scheduling", is_set,
        "gang scheduling is not modelled: these pods are placed one by one"),
    harmless("completionMode", "a rule on the label of an index draws a warning"),
    harmless("successPolicy", JOBS_RUN_ON),
];

// Policy.

#[rustfmt::skip]
const BUDGET: &[Row] = &[
    within("spec", &[&[
        modelled("minAvailable maxUnavailable unhealthyPodEvictionPolicy"),
        modelled("selector").of(SELECTOR),
    ]]),
    within("status", &[&[
        modelled("expectedPods conditions"),
        assumes("disruptedPods", is_set,
            "an eviction that a budget has just granted counts only if its pod is Terminating"),
        harmless("currentHealthy desiredHealthy disruptionsAllowed observedGeneration",
            "they are worked out afresh"),
    ]]),
];

#[rustfmt::skip]
const PRIORITY_CLASS: &[Row] = &[
    modelled("value").of(Integer),
    modelled("globalDefault").of(Boolean),
    modelled("preemptionPolicy"),
    harmless("description", "it is for people"),
];

#[rustfmt::skip]
const SERVICE: &[Row] = &[
    modelled("selector").of(Map(&Text)),
    harmless("*", "traffic is not modelled"),
];

// Storage.

const ON_THE_NODE: &str = "how a volume is mounted, wherever that is";

#[rustfmt::skip]
const VOLUME_SPEC: &[Row] = &[
    modelled("accessModes nodeAffinity"),
    // The source tells whether it is attached.
    modelled("awsElasticBlockStore azureDisk azureFile cephfs cinder csi fc flexVolume flocker \
              gcePersistentDisk glusterfs hostPath iscsi local nfs photonPersistentDisk \
              portworxVolume quobyte rbd scaleIO storageos vsphereVolume"),
    harmless("capacity claimRef storageClassName", "the claim's `volumeName` shows the binding"),
    harmless("persistentVolumeReclaimPolicy", "no claim is deleted"),
    harmless("mountOptions volumeMode volumeAttributesClassName", ON_THE_NODE),
];

#[rustfmt::skip]
const CLAIM: &[Row] = &[
    within("spec", &[CLAIM_SPEC]),
    within("metadata", &[&[
        warns("deletionTimestamp", is_set,
            "a claim is being deleted, so no new pod could use it; here one can"),
        harmless("*", "as for any object"),
    ]]),
    within("status", &[&[
        warns("phase", is_lost, "a claim has lost its volume, so no pod could use it; here one can"),
        assumes("phase", is_pending, "a claim that is Pending gets its volume at once"),
        harmless("accessModes capacity conditions allocatedResources allocatedResourceStatuses \
                  currentVolumeAttributesClassName modifyVolumeStatus healthStatus", ON_THE_NODE),
    ]]),
];

#[rustfmt::skip]
const CLAIM_SPEC: &[Row] = &[
    modelled("accessModes volumeName"),
    warns("selector", chooses_a_volume,
        "a claim's selector is not modelled: it gets a new volume, wherever its pod is"),
    harmless("storageClassName resources dataSource dataSourceRef",
        "what a new volume is like is a stated assumption"),
    harmless("volumeMode volumeAttributesClassName", ON_THE_NODE),
];

#[rustfmt::skip]
const STORAGE_CLASS: &[Row] = &[
    warns("provisioner", makes_local_volumes,
        "a StorageClass seems to tie its volumes to one node, but one that is not in the input is \
         tied only to its zone here").on(NewVolume),
    warns("allowedTopologies", is_set,
        "allowedTopologies are not modelled: a new volume is made wherever its pod is")
        .on(NewVolume),
    assumes("volumeBindingMode", binds_at_once,
        "a new volume is made wherever its pod is, though its StorageClass may not wait for the \
         pod").on(NewVolume),
    harmless("parameters", "what a new volume is like is a stated assumption"),
    harmless("reclaimPolicy", "no claim is deleted"),
    harmless("mountOptions allowVolumeExpansion", ON_THE_NODE),
];

#[rustfmt::skip]
const CSI_DRIVER: &[Row] = &[
    modelled("attachRequired").of(Boolean),
    warns("storageCapacity", is_true,
        "storage capacity is not modelled: there is always room for a new volume").on(NewVolume),
    warns("preventPodSchedulingIfMissing", is_true,
        "preventPodSchedulingIfMissing is not modelled: every node has every CSI driver"),
    harmless("nodeAllocatableUpdatePeriodSeconds", "the CSINode shows the limit"),
    harmless("podInfoOnMount volumeLifecycleModes fsGroupPolicy tokenRequests requiresRepublish \
              seLinuxMount serviceAccountTokenInSecrets", ON_THE_NODE),
];

#[rustfmt::skip]
const CSI_NODE: &[Row] = &[within("drivers", &[&[
    within("allocatable", &[&[
        warns("count", is_set,
            "a node's limit on attached volumes is not modelled, and the cluster has more volumes \
             than that").on(MoreVolumes),
    ]]),
    harmless("name nodeID topologyKeys", "a volume's node affinity shows where it can go"),
]])];

#[rustfmt::skip]
const ATTACHMENT: &[Row] = &[
    harmless("spec", "a volume is attached where its pod is"),
    within("status", &[&[
        warns("attachError detachError", is_set,
            "a volume is failing to attach or detach; here it does not fail"),
        harmless("attached attachmentMetadata", "a volume is attached where its pod is"),
    ]]),
];
