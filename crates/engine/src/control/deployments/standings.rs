//! How a Deployment's pods stand, which is what its ReplicaSets report in their status.

use evictsim_model::{Revision, Span, Time};

use crate::control::digest::{Tallied, Tally};
use crate::state::{Client, PodId};

/// How late a ReplicaSet counted a pod as available, before 1.34.
const LATE_COUNT: Span = Span::secs(1);

pub type Standings = Tally<(Revision, Standing)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Terminal,
    Terminating,
    Unready,
    /// Ready, but not yet for `minReadySeconds`.
    AvailableFrom(Time),
    Available,
}

impl Standing {
    fn of(id: PodId, api: &Client) -> Standing {
        let pod = api.pod(id);
        if pod.terminal {
            return Standing::Terminal;
        }
        if pod.terminating {
            return Standing::Terminating;
        }
        let Some(mut from) = api.available_from(id) else {
            return Standing::Unready;
        };
        if from > pod.changed && !api.scenario.control_plane.version.tracks_availability() {
            from = pod.changed + api.workload_spec(pod.workload).updates.min_ready + LATE_COUNT;
        }
        if from <= api.now() {
            Standing::Available
        } else {
            Standing::AvailableFrom(from)
        }
    }
}

impl Tallied for (Revision, Standing) {
    fn read(pod: PodId, api: &Client) -> (Self, Time) {
        let standing = Standing::of(pod, api);
        let expiry = match standing {
            Standing::AvailableFrom(from) => from,
            _ => Time::NEVER,
        };
        ((api.revision_of(pod), standing), expiry)
    }
}
