//! StatefulSets, after `pkg/controller/statefulset`. An ordinal gets a new pod only when its old one is gone.

use evictsim_model::StatefulSetSpec;

use super::{Plan, Task, Write};
use crate::ids::{PodId, WorkloadId};
use crate::world::World;

pub(super) fn plan(
    workload: WorkloadId,
    spec: &StatefulSetSpec,
    plan: &mut Plan,
    world: &mut World,
) {
    let (cluster, state) = (&world.cluster, &world.cluster.workloads[workload]);
    let delete = |pod| Write::Delete(cluster.reference(pod));
    let mut condemned = state
        .slots
        .iter()
        .skip(state.desired as usize)
        .rev()
        .flatten()
        .copied()
        .peekable();
    if state.active == state.desired && condemned.peek().is_none() {
        return;
    }
    for slot in 0..state.desired {
        match state.in_slot(slot).map(|id| (id, &cluster.pods[id])) {
            None => plan.push_back(Write::Create { slot }),
            Some((id, pod)) if pod.terminal && !pod.terminating => plan.push_back(delete(id)),
            Some((_, pod)) if !pod.is_believed_ready() => {}
            Some((_, pod)) if !spec.parallel && world.now() < pod.changed + spec.min_ready => {
                return world.hasten_timer(pod.changed + spec.min_ready, Task::Recheck(workload));
            }
            Some(_) => continue,
        }
        if !spec.parallel {
            return;
        }
    }
    let is_leaving = |pod: &PodId| cluster.pods[*pod].terminating;
    if spec.parallel {
        plan.extend(condemned.filter(|pod| !is_leaving(pod)).map(delete));
    } else if let Some(highest) = condemned.next().filter(|pod| !is_leaving(pod)) {
        // An unhealthy pod goes only if it is the first unhealthy one.
        let is_healthy = |pod: PodId| cluster.pods[pod].is_believed_ready();
        if is_healthy(highest) || condemned.all(is_healthy) {
            plan.push_back(delete(highest));
        }
    }
}
