//! How long containers take to start and to stop.

use evictsim_model::{Distribution, Span};

use super::task::Task;
use crate::component::World;
use crate::kernel::chance::{Purpose, sample};
use crate::state::{Api, PodId};

const STARTUP: Purpose = Purpose::named("pod start-up");

pub fn time_to_start(pod: PodId, api: &Api) -> Span {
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
    let workload = cx.api.workload_spec(cx.api.pod(pod).workload);
    let is_running = cx.physical().is_running(pod);
    (cx.scenario().kubelet).time_to_stop(workload, cx.api.spec_of(pod), is_running)
}
