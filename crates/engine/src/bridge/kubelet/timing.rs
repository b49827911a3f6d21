//! How long containers take to start and to stop.

use evictsim_model::{Distribution, Span};

use super::task::Task;
use crate::component::World;
use crate::kernel::chance::{Purpose, sample};
use crate::state::{Api, PodId};

/// A container is given at least this long before it is killed. This is
/// `minimumGracePeriodInSeconds`, in `pkg/kubelet/kuberuntime`.
const SHORTEST_GRACE_SECONDS: i64 = 2;
/// Longer than any run, and short enough to count in microseconds.
const LONGEST_GRACE_SECONDS: i64 = u32::MAX as i64;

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

/// As in `killContainer`, the `preStop` hook of a running container comes before its signal, and
/// uses up the grace period.
pub fn time_to_stop(pod: PodId, cx: &World<Task>) -> Span {
    let spec = cx.api.spec_of(pod);
    let grace = spec.grace_seconds().min(LONGEST_GRACE_SECONDS);
    let has_hook = spec.pre_stop_seconds > 0 && cx.physical().is_running(pod);
    let hook = if has_hook {
        grace.min(spec.pre_stop_seconds.into())
    } else {
        0
    };
    let left = Span::secs((grace - hook).max(SHORTEST_GRACE_SECONDS));
    Span::secs(hook) + cx.scenario().kubelet.pod_shutdown.min(left)
}
