//! When a run last changed anything that is measured. An autoscaler that asks a dead zone for
//! machines does so for ever, and the cluster has settled all the same.

use evictsim_engine::{
    Cluster, Ending, Event, NodeEvent, Observer, PodEvent, Record, WorkloadEvent,
};
use evictsim_model::{Scenario, Span, Time};

/// Far longer than any back-off or timeout that an autoscaler has by default.
const QUIET_FOR: Span = Span::secs(6 * 3600);

#[derive(Default)]
pub struct LastChange(pub Time);

impl Observer for LastChange {
    #[inline]
    fn observe(&mut self, record: &Record, _: &Cluster) {
        let is_a_change = match &record.event {
            Event::Pod(_, event) => !matches!(event, PodEvent::AttemptFailed),
            Event::Node(_, event) => matches!(event, NodeEvent::Added | NodeEvent::Removed),
            Event::Workload(_, event) => !matches!(event, WorkloadEvent::NoNode(..)),
            Event::Machine(..) | Event::Containers { .. } | Event::Load { .. } => true,
            _ => false,
        };
        if is_a_change {
            self.0 = record.at;
        }
    }
}

impl LastChange {
    /// Leaves out of a run's ending what a real autoscaler went on doing in vain.
    pub fn amend(&self, ending: Ending, scenario: &Scenario) -> Ending {
        if scenario.pools.iter().all(|pool| pool.scaler.is_none()) {
            return ending;
        }
        Ending {
            at: self.0,
            settled: ending.settled || ending.at - self.0 > QUIET_FOR,
        }
    }
}
