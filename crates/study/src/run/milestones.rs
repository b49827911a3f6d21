//! A run in a dozen lines: each kind of happening, how often, and from when to when.

use evictsim_engine::{
    Cluster, Disruption, DrainEnd, Event, NodeEvent, PlaneEvent, PodEvent, PodId, Record, Release,
    ScalerEvent, UpgradeEvent, WorkloadEvent, ZoneState,
};
use evictsim_model::words::{counted, trimmed};
use evictsim_model::{Ready, Scenario, Time};
use serde::{Deserialize, Serialize};

use crate::explain::phrases;
use crate::log::release_reason;

const MOST_SINGLE_LINES: usize = 24;

/// Times are seconds from zero.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Milestone {
    pub first: f64,
    pub last: f64,
    pub what: String,
    /// `None` for a line about a single event. It is not stored.
    #[serde(skip)]
    kind: Option<Kind>,
}

impl Milestone {
    pub(super) fn is_of_unschedulable_pods(&self) -> bool {
        self.kind == Some(Kind::Unschedulable)
    }
}

/// Happenings that are counted, and told in one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Outage,
    Silent,
    NotReady,
    Tainted,
    Evicted(Disruption),
    Created,
    Unschedulable,
    Ordered,
    Added,
    Ready,
    NodeReady,
    Drained,
    ScaledUp,
    ScaledDown,
    Deleted,
    Released(Release),
    BackedOff,
    Remedied,
}

#[derive(Clone, Copy)]
struct Occurrences {
    first: Time,
    last: Time,
    count: u64,
}

impl Occurrences {
    fn once(at: Time) -> Occurrences {
        Occurrences {
            first: at,
            last: at,
            count: 1,
        }
    }

    fn add(&mut self, at: Time) {
        self.last = at;
        self.count += 1;
    }

    fn line(self, kind: Option<Kind>, what: String) -> Milestone {
        Milestone {
            first: self.first.seconds(),
            last: self.last.seconds(),
            what,
            kind,
        }
    }
}

#[derive(Default)]
pub struct Milestones {
    counted: Vec<(Kind, Occurrences)>,
    singles: Vec<Milestone>,
    /// Single lines past the most that are kept.
    left_out: Option<Occurrences>,
}

impl Milestones {
    #[inline(always)]
    pub fn follow_pod(&mut self, pod: PodId, event: &PodEvent, now: Time, cluster: &Cluster) {
        let kind = match event {
            PodEvent::Deleting(Some(reason)) => Kind::Evicted(*reason),
            PodEvent::Deleting(None) => Kind::Deleted,
            PodEvent::Created { .. } => Kind::Created,
            PodEvent::Unschedulable(_) => Kind::Unschedulable,
            PodEvent::Ready(true) if cluster.pod(pod).created >= cluster.scenario.start() => {
                Kind::Ready
            }
            _ => return,
        };
        self.count(kind, now);
    }

    /// For any event but a pod's.
    pub fn observe(&mut self, record: &Record, cluster: &Cluster) {
        let kind = match &record.event {
            Event::Workload(_, WorkloadEvent::Weighed(own)) if own.to > own.from => Kind::ScaledUp,
            Event::Workload(_, WorkloadEvent::Weighed(own)) if own.to < own.from => {
                Kind::ScaledDown
            }
            Event::Workload(_, WorkloadEvent::RolledOut | WorkloadEvent::DeadlineExceeded) => {
                return self.single(record, cluster);
            }
            Event::Outage { .. } => Kind::Outage,
            Event::Upgrade(_, UpgradeEvent::Began { .. } | UpgradeEvent::Retired(_)) => return,
            Event::Node(_, event) => match event {
                NodeEvent::Condition(Ready::Unknown) => Kind::Silent,
                NodeEvent::Condition(Ready::False) => Kind::NotReady,
                NodeEvent::Condition(Ready::True) => Kind::NodeReady,
                NodeEvent::TaintAdded(taint) if taint.evicts_for_unreadiness() => Kind::Tainted,
                NodeEvent::Provisioning { .. } => Kind::Ordered,
                NodeEvent::Added => Kind::Added,
                NodeEvent::Released(why) if *why != Release::Vanished => Kind::Released(*why),
                NodeEvent::FoundVanished => Kind::Released(Release::Vanished),
                NodeEvent::Remedied(_) => Kind::Remedied,
                NodeEvent::DrainEnded(DrainEnd::Done) => Kind::Drained,
                NodeEvent::DrainEnded(_) => return self.single(record, cluster),
                _ => return,
            },
            Event::Scaler(event) => match **event {
                ScalerEvent::Halted { .. } | ScalerEvent::Resumed => {
                    return self.single(record, cluster);
                }
                ScalerEvent::BackedOff { .. } => Kind::BackedOff,
                ScalerEvent::Grew { .. }
                | ScalerEvent::Claimed { .. }
                | ScalerEvent::Commanded { .. } => return,
            },
            Event::Zone(_, report) if report.state == ZoneState::Normal || report.total == 0 => {
                return;
            }
            Event::Step { .. }
            | Event::Upgrade(..)
            | Event::Zone(..)
            | Event::ControlPlane(PlaneEvent::Lost(_)) => {
                return self.single(record, cluster);
            }
            Event::Pod(..)
            | Event::Containers { .. }
            | Event::Load { .. }
            | Event::Machine(..)
            | Event::PlacesChanged
            | Event::Order(_)
            | Event::Workload(..)
            | Event::Pool(..)
            | Event::ControlPlane(_) => {
                return;
            }
        };
        self.count(kind, record.at);
    }

    #[inline(always)]
    fn count(&mut self, kind: Kind, now: Time) {
        match self.counted.iter_mut().find(|(own, _)| *own == kind) {
            Some((_, occurrences)) => occurrences.add(now),
            None => self.counted.push((kind, Occurrences::once(now))),
        }
    }

    fn single(&mut self, record: &Record, cluster: &Cluster) {
        let once = Occurrences::once(record.at);
        if self.singles.len() < MOST_SINGLE_LINES {
            let what = phrases::of(record, cluster);
            self.singles.extend(what.map(|what| once.line(None, what)));
        } else if let Some(left_out) = &mut self.left_out {
            left_out.add(record.at);
        } else {
            self.left_out = Some(once);
        }
    }

    pub fn finish(self, scenario: &Scenario) -> Vec<Milestone> {
        let mut lines = self.singles;
        if let Some(left_out) = self.left_out {
            let what = format!("{} more steps and zone changes", left_out.count);
            lines.push(left_out.line(None, what));
        }
        for (kind, occurrences) in self.counted {
            let what = words(kind, occurrences.count, scenario);
            lines.push(occurrences.line(Some(kind), what));
        }
        lines.sort_by(|a, b| a.first.total_cmp(&b.first));
        lines
    }
}

fn words(kind: Kind, count: u64, scenario: &Scenario) -> String {
    let plane = &scenario.control_plane;
    let nodes = counted(count, "node");
    let pods = counted(count, "pod");
    match kind {
        Kind::Outage => format!("{} by chance or from a trace", counted(count, "outage")),
        Kind::Silent => format!(
            "{nodes} marked Unknown (node-monitor-grace-period {})",
            plane.grace_period
        ),
        Kind::NotReady => format!("{nodes} reported not ready"),
        Kind::Tainted => format!(
            "{nodes} tainted NoExecute (node-eviction-rate {} a second in each zone)",
            trimmed(plane.eviction_rate, 4)
        ),
        Kind::Evicted(Disruption::TaintManager) => format!("{pods} evicted as tolerations ran out"),
        Kind::Evicted(Disruption::EvictionApi) => format!("{pods} evicted by a drain"),
        Kind::Evicted(Disruption::Preemption) => format!("{pods} preempted"),
        Kind::Evicted(Disruption::PodGc) => {
            format!("{pods} removed from deleted nodes by the garbage collector")
        }
        Kind::Evicted(Disruption::Kubelet) => format!("{pods} ended by their kubelets"),
        Kind::Deleted => format!("{pods} deleted, with no eviction"),
        Kind::ScaledUp => format!("{} by pod autoscalers", counted(count, "scale-up")),
        Kind::ScaledDown => format!("{} by pod autoscalers", counted(count, "scale-down")),
        Kind::Created => format!("{pods} created"),
        Kind::Unschedulable => format!("{pods} found no node"),
        Kind::Ordered => format!("{} assigned or ordered", counted(count, "machine")),
        Kind::Added => format!("{nodes} registered"),
        Kind::Ready => format!("{} became Ready", counted(count, "new pod")),
        Kind::NodeReady => format!("{nodes} became Ready"),
        Kind::Released(why) => format!(
            "{} let go, each because {}",
            counted(count, "machine"),
            release_reason(why)
        ),
        Kind::BackedOff => format!(
            "{} from node groups whose orders failed",
            counted(count, "back-off")
        ),
        Kind::Remedied => format!("{} of a remedy", counted(count, "use")),
        Kind::Drained => format!("{nodes} drained"),
    }
}
