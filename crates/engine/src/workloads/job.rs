//! Jobs, after `pkg/controller/job`. Their pods never succeed here: a Job runs for as long as the scenario does.

use evictsim_model::{JobSpec, OnDisruption, Span};

use super::{Plan, Task, Write, replica_set};
use crate::event::{Event, WorkloadEvent};
use crate::ids::WorkloadId;
use crate::world::World;

/// Pod events wait this long, so that one sync serves several.
pub(super) const BATCHING: Span = Span::secs(1);

fn backoff(setbacks: u32) -> Span {
    Span::secs((10 << setbacks.saturating_sub(1).min(6)).min(600))
}

pub(super) fn plan(workload: WorkloadId, spec: &JobSpec, plan: &mut Plan, world: &mut World) {
    let Some(mut job) = world.cluster.workloads[workload].job.take() else { return };
    let (cluster, state, had_failed) = (&world.cluster, &world.cluster.workloads[workload], job.has_failed);
    let mut holding_slots = state.active;
    for (id, pod) in
        state.pods.iter().map(|id| (*id, &cluster.pods[*id])).filter(|(_, pod)| pod.finalizer && !pod.is_active())
    {
        if spec.waits_for_terminal && !pod.terminal {
            holding_slots += 1;
            continue;
        }
        plan.push_back(Write::RemoveFinalizer(cluster.reference(id)));
        if pod.scaled_away {
            continue;
        }
        let finished = if pod.started && !pod.ready { pod.ready_changed } else { pod.ended };
        (job.setbacks, job.last_setback) = (job.setbacks + 1, job.last_setback.max(finished));
        match pod.disruption.map_or(OnDisruption::Count, |_| spec.on_disruption) {
            OnDisruption::Count => job.failed += 1,
            OnDisruption::Ignore => {}
            OnDisruption::FailJob => job.has_failed = true,
        }
    }
    job.has_failed |= job.failed > spec.backoff_limit;
    let (wanted, until) = (if job.has_failed { 0 } else { state.desired }, job.last_setback + backoff(job.setbacks));
    if state.active > wanted {
        replica_set::scale_down(workload, state.active - wanted, plan, world);
        for write in plan.iter() {
            if let Write::Delete(pod) = write {
                world.cluster.pods[pod.id].scaled_away = true;
            }
        }
    } else if holding_slots < wanted && job.setbacks > 0 && world.now() < until {
        if !plan.is_empty() {
            world.announce(Event::Workload(workload, WorkloadEvent::JobBackoff { until }));
        }
        world.set_timer(until.max(world.now() + BATCHING), Task::Recheck(workload));
    } else if holding_slots < wanted {
        plan.extend(
            (0..(wanted - holding_slots).min(replica_set::MOST_IN_ONE_SYNC)).map(|_| Write::Create { slot: 0 }),
        );
    }
    if job.has_failed && !had_failed {
        world.announce(Event::Workload(workload, WorkloadEvent::JobFailed { failures: job.failed }));
    }
    world.cluster.workloads[workload].job = Some(job);
}
