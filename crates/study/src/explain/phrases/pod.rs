//! What happens to a pod, in words that follow its name.

use evictsim_engine::{Cluster, Disruption, Pod, PodEvent, PodId, TimerDecision, UNMOUNT_WAIT};
use evictsim_model::words::listed;
use evictsim_model::{Controller, Exit, Stay, Taint, Toleration};

use super::moment;

pub fn phrase(id: PodId, event: &PodEvent, cluster: &Cluster) -> Option<String> {
    let pod = cluster.pod(id);
    let node = pod.node.map_or("", |node| cluster.node(node).name());
    Some(match event {
        PodEvent::Created { replaces: Some(_) } => "is created in its place".into(),
        PodEvent::Created { replaces: None } => "is created".into(),
        PodEvent::Bound => format!("is bound to {node}"),
        PodEvent::Unschedulable(Some(diagnosis)) => format!("is Pending: {diagnosis}"),
        PodEvent::Unschedulable(None) => "is Pending: no node fits".into(),
        PodEvent::Preempts { node, victims } => format!(
            "has priority {}, and preempts {} on {}",
            cluster.spec_of(id).priority(),
            listed(victims.iter().map(|victim| cluster.pod_name(*victim)), 3),
            cluster.node(*node).name()
        ),
        PodEvent::Ready(_) | PodEvent::Terminal if pod.terminating => {
            return None;
        }
        PodEvent::Ready(true) => "is Ready".into(),
        PodEvent::Ready(false) => "is marked not ready, and gets no more traffic".into(),
        PodEvent::NotAdmitted => format!("is refused by the kubelet of {node}, which has no room"),
        PodEvent::Deleting(reason) => format!("{}{}", deletion(*reason), sequel(id, cluster)),
        PodEvent::Terminal if pod.exit() == Exit::PowerLost => {
            "fails: its containers died with the machine, and its restartPolicy is Never".into()
        }
        PodEvent::Terminal => "is ended by its kubelet".into(),
        PodEvent::Removed => "is gone".into(),
        PodEvent::Timer(decision) => timer(id, *decision, cluster)?,
        PodEvent::EvictionRefused {
            budget,
            healthy,
            desired,
        } => {
            let budget = &cluster.scenario.budgets[*budget as usize];
            let why = if *desired == 0 && *healthy > 0 {
                "cannot tell how many pods to expect, so it allows no eviction".into()
            } else {
                format!("has {healthy} healthy and wants {desired}")
            };
            format!(
                "is not evicted: the disruption budget {}/{} ({}) {why}; the drain asks again \
                 every 5s",
                budget.namespace, budget.name, budget.rule
            )
        }
        PodEvent::AwaitsVolume {
            volume,
            attached_to,
        } if pod.node == Some(*attached_to) => {
            format!(
                "waits for the volume {} to attach",
                cluster.volume(*volume).name
            )
        }
        PodEvent::AwaitsVolume {
            volume,
            attached_to,
        } => format!(
            "waits for the volume {}, which is still attached to {}",
            cluster.volume(*volume).name,
            cluster.node(*attached_to).name()
        ),
        PodEvent::VolumeAttached { forced: true } => format!(
            "gets its volume, which is forced off the old node after {UNMOUNT_WAIT} with no unmount"
        ),
        PodEvent::VolumeAttached { forced: false } => "gets its volume".into(),
        PodEvent::Assigned { .. } | PodEvent::AttemptFailed | PodEvent::TolerationsChanged => {
            return None;
        }
    })
}

pub fn of_containers(pod: &Pod, running: bool) -> Option<&'static str> {
    let is_blackholed = !running && pod.ready && !pod.terminating;
    is_blackholed.then_some("has stopped, but the API still says Ready, so traffic to it is lost")
}

fn deletion(reason: Option<Disruption>) -> &'static str {
    match reason {
        Some(Disruption::TaintManager) => "is evicted by the taint eviction controller",
        Some(Disruption::EvictionApi) => "is evicted by the drain",
        Some(Disruption::Preemption) => "is preempted",
        Some(Disruption::PodGc) => {
            "is deleted by the pod garbage collector, since its node is gone"
        }
        Some(Disruption::Kubelet) | None => "is deleted",
    }
}

/// What follows a deletion, where that is not the usual.
fn sequel(id: PodId, cluster: &Cluster) -> &'static str {
    let pod = cluster.pod(id);
    let controller = cluster.controller_of(id);
    let is_stranded = !pod.gone && pod.node.is_some_and(|node| cluster.is_down(node));
    if *controller == Controller::Bare {
        "; it has no controller, so nothing replaces it"
    } else if !is_stranded {
        ""
    } else if matches!(controller, Controller::StatefulSet(_)) {
        "; it stays Terminating while its kubelet is away, and its successor must wait for that"
    } else {
        "; it stays Terminating while its kubelet is away"
    }
}

fn timer(pod: PodId, decision: TimerDecision, cluster: &Cluster) -> Option<String> {
    let tolerations = &cluster.spec_of(pod).tolerations;
    let taints = &cluster.node(cluster.pod(pod).node?).taints;
    let matched = match Stay::of(tolerations, taints) {
        Stay::Untainted => "has no NoExecute taint on its node any more".into(),
        Stay::Untolerated { taint } => format!("does not tolerate {}", taints[taint]),
        Stay::For {
            taint, toleration, ..
        }
        | Stay::ForEver { taint, toleration } => tolerates(
            &taints[taint],
            &tolerations[toleration],
            &tolerations[toleration + 1..],
        ),
    };
    Some(match decision {
        TimerDecision::EvictNow => format!("{matched}, so it is to be evicted at once"),
        TimerDecision::Started { due } => {
            format!("{matched}; its timer is set for {}", moment(due))
        }
        TimerDecision::Kept { due } => format!(
            "{matched}, but a running timer is never moved: it stays set for {}",
            moment(due)
        ),
        TimerDecision::Cancelled => format!("{matched}, so its timer is cancelled"),
        TimerDecision::ToleratedForEver => {
            format!("{matched}; that has no time limit, so it is never evicted")
        }
        TimerDecision::Expired => "reaches the end of its toleration".into(),
    })
}

fn tolerates(taint: &Taint, first: &Toleration, later: &[Toleration]) -> String {
    let origin = if first.is_default {
        "the API server's default "
    } else {
        ""
    };
    let phrase = format!("tolerates {taint} by {origin}{first}");
    match later
        .iter()
        .find(|other| other.matches(taint) && other.seconds != first.seconds)
    {
        Some(shadowed) => format!("{phrase}, which comes first and shadows {shadowed}"),
        None => phrase,
    }
}
