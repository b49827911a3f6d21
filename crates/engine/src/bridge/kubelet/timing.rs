//! How long containers take to start and to stop.

use evictsim_model::{Distribution, Span};

use crate::kernel::chance::{Purpose, sample};
use crate::state::{Api, PodId};

/// A container is given at least this long before it is killed. This is
/// `minimumGracePeriodInSeconds`, in `pkg/kubelet/kuberuntime`.
const SHORTEST_GRACE_SECONDS: i64 = 2;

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

pub fn time_to_stop(pod: PodId, api: &Api) -> Span {
    let grace = api.spec_of(pod).grace_seconds().max(SHORTEST_GRACE_SECONDS);
    api.scenario
        .kubelet
        .pod_shutdown
        .min(Span::from_seconds(grace as f64))
}
