//! What each phase of a recovery waited for, with the setting behind that.

use evictsim_engine::{Cluster, Disruption, UNMOUNT_WAIT, WorkloadId};
use evictsim_model::words::trimmed;
use evictsim_model::{Controller, NOT_READY, Scenario, Span, UNREACHABLE, VolumeTimes, Workload};

use super::{Phase, Trail};

/// A controller that keeps up notices a node within so many passes after its grace period.
const PASSES_TO_NOTICE: i64 = 3;
/// A wait that is this much longer than it should be has another cause.
const SLACK: Span = Span::secs(1);

/// The settings as they are quoted, which is the same for every workload.
pub struct Quotes {
    controller_qps: String,
    grace_period: String,
    eviction_rate: String,
    scheduler_qps: String,
    pod_startup: String,
}

impl Quotes {
    pub fn of(scenario: &Scenario) -> Quotes {
        let plane = &scenario.control_plane;
        Quotes {
            controller_qps: format!("(kube-api-qps {})", trimmed(plane.controller_rate.qps, 3)),
            grace_period: format!("(node-monitor-grace-period {})", plane.grace_period),
            eviction_rate: format!("(node-eviction-rate {})", trimmed(plane.eviction_rate, 4)),
            scheduler_qps: format!("(scheduler qps {})", trimmed(plane.scheduler_rate.qps, 3)),
            pod_startup: format!("(podStartup {})", scenario.kubelet.pod_startup),
        }
    }
}

pub fn reason(
    phase: Phase,
    length: Span,
    trail: &Trail,
    workload: WorkloadId,
    quotes: &Quotes,
    cluster: &Cluster,
) -> String {
    let plane = &cluster.scenario.control_plane;
    let spec = cluster.workload_spec(workload);
    let node = trail.lost_on(cluster).unwrap_or("its node");
    let qps = &quotes.controller_qps;
    let timely_detection = plane.grace_period + plane.monitor_period * PASSES_TO_NOTICE;
    match phase {
        Phase::Earlier => "short of other pods already".into(),
        Phase::Detection if length > timely_detection => {
            format!("for {node} to be noticed, by a controller that was behind or stopped {qps}")
        }
        Phase::Detection => ["for ", node, " to be noticed ", &quotes.grace_period].concat(),
        Phase::RateLimit => quoting(
            "for its turn to be tainted NoExecute",
            &quotes.eviction_rate,
        ),
        Phase::Toleration => toleration_reason(length, trail, cluster),
        Phase::Eviction if trail.disruption == Some(Disruption::PodGc) => quoting(
            "for the pod garbage collector, after its 40s quarantine",
            qps,
        ),
        Phase::Eviction if trail.disruption == Some(Disruption::TaintManager) => {
            quoting("for the eviction to be sent", qps)
        }
        Phase::Eviction => format!("for the pod on {node} to be deleted"),
        Phase::NodeDown => format!("for {node} to return, since the pod was never evicted"),
        Phase::Terminating => format!(
            "for the old pod on {node} to be gone, which a {} waits for",
            spec.id.kind
        ),
        Phase::Creation => creation_reason(length, spec, qps),
        Phase::Scheduling if trail.was_unschedulable => {
            "Pending, until a node had room for it".into()
        }
        Phase::Scheduling => quoting("for the scheduler to bind it", &quotes.scheduler_qps),
        Phase::Volume
            if length < UNMOUNT_WAIT && cluster.scenario.volume_times != VolumeTimes::default() =>
        {
            "for its volume to be detached and attached (volumes)".into()
        }
        Phase::Volume => {
            format!("for its volume to leave the old node (forced after {UNMOUNT_WAIT})")
        }
        Phase::Startup if spec.startup.is_some() => {
            "for the pod to start (the workload's startup)".into()
        }
        Phase::Startup => quoting("for the pod to start", &quotes.pod_startup),
    }
}

/// Unlike `format!` it takes just the room that it needs, and a large cluster has very many.
fn quoting(words: &str, setting: &str) -> String {
    [words, " ", setting].concat()
}

fn creation_reason(length: Span, workload: &Workload, qps: &str) -> String {
    match workload.controller {
        Controller::Job(_) => "for the Job's backoff".into(),
        Controller::StatefulSet(set) if !set.parallel && length > SLACK => {
            "for the lower ordinals (podManagementPolicy OrderedReady)".into()
        }
        Controller::StatefulSet(_)
        | Controller::ReplicaSet
        | Controller::DaemonSet
        | Controller::Bare
        | Controller::Mirror => quoting("for its controller to make a new pod", qps),
    }
}

fn toleration_reason(length: Span, trail: &Trail, cluster: &Cluster) -> String {
    let Some(expired) = trail.toleration else {
        return "for its toleration to run out".into();
    };
    let toleration = &cluster.template(expired.template).spec.tolerations[expired.index as usize];
    let seconds = toleration.seconds.unwrap_or(0);
    let setting = match toleration.key.as_str() {
        UNREACHABLE if toleration.is_default => "default-unreachable-toleration-seconds",
        NOT_READY if toleration.is_default => "default-not-ready-toleration-seconds",
        _ => "its tolerationSeconds",
    };
    let restart = if length.seconds() > seconds as f64 + SLACK.seconds() {
        ", on a timer that was started again"
    } else {
        ""
    };
    format!("for its toleration to run out{restart} ({setting} {seconds})")
}
