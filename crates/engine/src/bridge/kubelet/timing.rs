//! How long containers take to start and to stop.

use evictsim_model::{Distribution, Span};

use super::task::Task;
use crate::component::World;
use crate::kernel::chance::{Purpose, sample};
use crate::state::{Api, PodId};

const STARTUP: Purpose = Purpose::named("pod start-up");

#[inline(always)]
pub fn time_to_start(pod: PodId, api: &Api) -> Span {
    let workload = api.pod(pod).workload;
    if api.traits(workload).has_own_startup {
        own_time_to_start(pod, api)
    } else {
        api.scenario.kubelet.pod_startup
    }
}

#[inline(never)]
fn own_time_to_start(pod: PodId, api: &Api) -> Span {
    match &api.workload_spec(api.pod(pod).workload).startup {
        None => api.scenario.kubelet.pod_startup,
        Some(Distribution::Fixed(span)) => *span,
        Some(distribution) => {
            let draw = api.chance.draw_for(STARTUP, api.pod_key(pod));
            sample(distribution, &mut draw.stream())
        }
    }
}

pub fn time_to_stop(pod: PodId, cx: &World<Task>) -> Span {
    let workload = cx.api.pod(pod).workload;
    let has_own = cx.api.traits(workload).has_own_shutdown;
    let own = has_own
        .then(|| cx.api.workload_spec(workload).shutdown)
        .flatten();
    let is_running = cx.physical().is_running(pod);
    (cx.scenario().kubelet).time_to_stop(own, cx.api.spec_of(pod), is_running)
}
