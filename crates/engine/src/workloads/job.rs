//! Jobs, after `pkg/controller/job`. Their pods never succeed here: a Job runs for as long as the scenario does.

use evictsim_model::{JobSpec, OnDisruption, Span};

use super::{Plan, Task, Write, replica_set};
use crate::cluster::{Cluster, JobState};
use crate::event::{Event, WorkloadEvent};
use crate::ids::{PodRef, WorkloadId};
use crate::world::World;

/// Pod events wait this long, so that one sync serves several.
pub(super) const BATCHING: Span = Span::secs(1);

fn backoff(setbacks: u32) -> Span {
    Span::secs((10 << setbacks.saturating_sub(1).min(6)).min(600))
}

/// A new controller has forgotten the failures that lengthen the delay.
pub(super) fn forget_setbacks(workload: WorkloadId, world: &mut World) {
    world.cluster.workloads[workload]
        .job
        .iter_mut()
        .for_each(|job| job.setbacks = 0);
}

pub(super) fn plan(workload: WorkloadId, spec: &JobSpec, plan: &mut Plan, world: &mut World) {
    let Some(before) = world.cluster.workloads[workload].job.as_deref().copied() else {
        return;
    };
    let mut job = before;
    let (counted, awaited) = count_failures(workload, spec, &mut job, &world.cluster);
    let state = &world.cluster.workloads[workload];
    let (active, ready, wanted) = (
        state.active,
        state.ready,
        if job.has_failed { 0 } else { state.desired },
    );
    let missing = wanted.saturating_sub(active + awaited.len() as u32);
    let until = job.last_setback + backoff(job.setbacks);
    if missing > 0 && job.setbacks > 0 && world.now() < until {
        // While it waits the controller reports no active pod, and the API server refuses a status with more ready
        // pods than active ones. So nothing is counted, and lost pods keep their finalizers until the wait is over.
        if ready > 0 && world.scenario.control_plane.version.validates_job_status() {
            job = before;
        } else {
            plan.extend(counted.into_iter().map(Write::RemoveFinalizer));
        }
        if std::mem::replace(&mut job.delayed_until, until) != until {
            world.announce(Event::Workload(
                workload,
                WorkloadEvent::JobBackoff { until },
            ));
        }
        world.set_timer(until.max(world.now() + BATCHING), Task::Recheck(workload));
    } else {
        if active > wanted {
            scale_down(workload, active - wanted, plan, world);
        }
        plan.extend(
            (0..missing.min(replica_set::MOST_IN_ONE_SYNC)).map(|_| Write::Create { slot: 0 }),
        );
        plan.extend(counted.into_iter().map(Write::RemoveFinalizer));
        plan.extend(
            awaited
                .into_iter()
                .filter(|_| job.has_failed)
                .map(Write::RemoveFinalizer),
        );
    }
    if job.has_failed && !before.has_failed {
        world.announce(Event::Workload(
            workload,
            WorkloadEvent::JobFailed {
                failures: job.failed,
            },
        ));
    }
    world.cluster.workloads[workload]
        .job
        .iter_mut()
        .for_each(|state| **state = job);
}

/// Adds the newly lost pods to `job`. Gives those, and the ones that hold their slots until they are terminal.
fn count_failures(
    workload: WorkloadId,
    spec: &JobSpec,
    job: &mut JobState,
    cluster: &Cluster,
) -> (Vec<PodRef>, Vec<PodRef>) {
    let (mut counted, mut awaited) = (Vec::new(), Vec::new());
    let pods = cluster.workloads[workload]
        .pods
        .iter()
        .map(|id| (*id, &cluster.pods[*id]));
    for (id, pod) in pods.filter(|(_, pod)| pod.finalizer && !pod.is_active()) {
        if spec.waits_for_terminal && !pod.terminal {
            awaited.push(cluster.reference(id));
            continue;
        }
        counted.push(cluster.reference(id));
        if pod.scaled_away {
            continue;
        }
        let finished = pod.changed;
        (job.setbacks, job.last_setback) = (job.setbacks + 1, job.last_setback.max(finished));
        match pod
            .disruption
            .map_or(OnDisruption::Count, |_| spec.on_disruption)
        {
            OnDisruption::Count => job.failed += 1,
            OnDisruption::Ignore => {}
            OnDisruption::FailJob => job.has_failed = true,
        }
    }
    job.has_failed |= job.failed > spec.backoff_limit;
    (counted, awaited)
}

fn scale_down(workload: WorkloadId, excess: u32, plan: &mut Plan, world: &mut World) {
    replica_set::scale_down(workload, excess, plan, world);
    for write in plan.iter() {
        if let Write::Delete(pod) = write {
            world.cluster.pods[pod.id].scaled_away = true;
        }
    }
}
