//! Why a workload was overloaded, and why a rollout has not finished.

use evictsim_engine::{Cluster, WorkloadId};
use evictsim_model::{Controller, Span, Strategy, Workload};

use crate::finding::{Cause, Finding, Fix, Problem, RolloutWait, Severity};
use crate::meter::Account;

pub fn overload(account: &Account, workload: &Workload) -> Option<Finding> {
    let was_overloaded = account.time_overloaded() > Span::ZERO;
    let peak = account.peak().filter(|_| was_overloaded)?;
    let replicas = peak.replicas_to_carry()?;
    let has_lost_pods = peak.serving < peak.desired;
    let fix = match &workload.autoscaler {
        _ if has_lost_pods && replicas <= workload.replicas => Fix::RestorePods,
        None => Fix::RaiseReplicas { replicas },
        Some(own) if replicas > own.max && !has_lost_pods => Fix::RaiseMaxReplicas { replicas },
        Some(own) if replicas > own.max => Fix::RaiseBounds { replicas },
        Some(_) => Fix::KeepHeadroom { replicas },
    };
    Some(Cause::new(Problem::Overloaded { peak }, fix).of(&workload.id, Severity::Major))
}

/// How many of its active pods are of the newest revision.
pub fn updated_pods(workload: WorkloadId, cluster: &Cluster) -> u32 {
    let pods = cluster.workload(workload).pods.iter();
    let updated = pods.filter(|pod| cluster.pod(**pod).is_active() && !cluster.is_outdated(**pod));
    updated.count() as u32
}

pub(super) fn unfinished_rollout(workload: WorkloadId, cluster: &Cluster) -> Option<Cause> {
    let (state, spec) = (cluster.workload(workload), cluster.workload_spec(workload));
    let rollout = state.rollout.as_ref()?;
    let waits = match spec.updates.strategy {
        _ if spec.updates.is_paused => RolloutWait::Paused,
        Strategy::Recreate if rollout.sets.iter().all(|set| set.size == 0) => RolloutWait::OldPods,
        Strategy::Recreate | Strategy::OnDelete => RolloutWait::NewPods,
        Strategy::ByOrdinal { .. } => RolloutWait::Turn,
        Strategy::Rolling { surge, unavailable } => RolloutWait::Limits {
            max_surge: surge.to_string(),
            max_unavailable: unavailable.to_string(),
        },
    };
    let fix = match waits {
        RolloutWait::Paused => Fix::ResumeRollout,
        _ if spec.controller == Controller::DaemonSet => Fix::WidenDaemonRollout,
        _ => Fix::FreeRollout,
    };
    let problem = Problem::RolloutUnfinished {
        updated: updated_pods(workload, cluster),
        desired: state.desired,
        is_past_deadline: rollout.is_past_deadline,
        waits,
    };
    Some(Cause::new(problem, fix))
}
