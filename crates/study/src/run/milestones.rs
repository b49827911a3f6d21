//! A run in a dozen lines: each kind of happening, how often, and from when to when.

use std::collections::BTreeMap;

use evictsim_engine::{
    Cluster, Disruption, DrainEnd, Event, NodeEvent, NodeId, PlaneEvent, PodEvent, Record,
    ZoneState,
};
use evictsim_model::words::{counted, listed, trimmed};
use evictsim_model::{Action, Component, NodeAction, Ready, Scenario, Time};
use serde::{Deserialize, Serialize};

use crate::explain::phrases;
use crate::log::drain_failure;

const MOST_SINGLE_LINES: usize = 24;

/// Times are seconds from zero.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Milestone {
    pub first: f64,
    pub last: f64,
    pub what: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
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
}

#[derive(Default)]
pub struct Milestones {
    /// The first time, the last, and how often.
    tallies: Vec<(Kind, (Time, Time, u64))>,
    singles: Vec<Milestone>,
    /// Single lines past the most that are kept.
    left_out: Option<(Time, Time, u64)>,
    failed_drains: BTreeMap<&'static str, Vec<String>>,
    /// Each with the budget that last refused an eviction.
    open_drains: BTreeMap<NodeId, Option<u32>>,
    /// The first step that needs an API server when none is left.
    step_without_api: Option<Time>,
}

impl Milestones {
    #[inline]
    pub fn observe(&mut self, record: &Record, cluster: &Cluster) {
        let kind = match &record.event {
            Event::Pod(_, PodEvent::Deleting(Some(reason))) => Kind::Evicted(*reason),
            Event::Pod(_, PodEvent::Created { .. }) => Kind::Created,
            Event::Pod(_, PodEvent::Unschedulable(_)) => Kind::Unschedulable,
            Event::Pod(pod, PodEvent::Ready(true)) if cluster.pods[*pod].created >= Time::ZERO => {
                Kind::Ready
            }
            Event::Pod(pod, PodEvent::EvictionRefused { budget, .. }) => {
                let drain = cluster.pods[*pod]
                    .node
                    .and_then(|node| self.open_drains.get_mut(&node));
                return drain
                    .into_iter()
                    .for_each(|refuser| *refuser = Some(*budget));
            }
            Event::Pod(..) => return,
            Event::ControlPlane(PlaneEvent::Outage { .. }) => Kind::Outage,
            Event::Node(node, event) => match event {
                NodeEvent::Condition(Ready::Unknown) => Kind::Silent,
                NodeEvent::Condition(Ready::False) => Kind::NotReady,
                NodeEvent::Condition(Ready::True) => Kind::NodeReady,
                NodeEvent::TaintAdded(taint) if taint.evicts_for_unreadiness() => Kind::Tainted,
                NodeEvent::Provisioning { .. } => Kind::Ordered,
                NodeEvent::Added => Kind::Added,
                NodeEvent::DrainBegan { .. } => return self.open_drains.extend([(*node, None)]),
                NodeEvent::DrainEnded(DrainEnd::Done) => {
                    self.open_drains.remove(node);
                    Kind::Drained
                }
                NodeEvent::DrainEnded(end) => {
                    self.open_drains.remove(node);
                    drain_failure(*end).into_iter().for_each(|why| {
                        self.failed_drains
                            .entry(why)
                            .or_default()
                            .push(cluster.nodes[*node].name().to_string())
                    });
                    return self.single(record, cluster);
                }
                _ => return,
            },
            Event::Zone(_, report) if report.state == ZoneState::Normal || report.total == 0 => {
                return;
            }
            Event::Step { step, .. } => {
                if needs_api(&cluster.scenario.timeline[*step as usize].action)
                    && !cluster.can_run(Component::ApiServer)
                {
                    self.step_without_api.get_or_insert(record.at);
                }
                return self.single(record, cluster);
            }
            Event::Zone(..) | Event::ControlPlane(PlaneEvent::Lost(_)) => {
                return self.single(record, cluster);
            }
            _ => return,
        };
        match self.tallies.iter_mut().find(|(own, _)| *own == kind) {
            Some((_, (_, last, count))) => (*last, *count) = (record.at, *count + 1),
            None => self.tallies.push((kind, (record.at, record.at, 1))),
        }
    }

    fn single(&mut self, record: &Record, cluster: &Cluster) {
        if self.singles.len() < MOST_SINGLE_LINES {
            let at = record.at.seconds();
            self.singles
                .extend(phrases::of(record, cluster).map(|what| Milestone {
                    first: at,
                    last: at,
                    what,
                }));
        } else {
            let (_, last, count) = self.left_out.get_or_insert((record.at, record.at, 0));
            (*last, *count) = (record.at, *count + 1);
        }
    }

    pub fn warnings(&self, cluster: &Cluster) -> Vec<String> {
        let failed = self.failed_drains.iter();
        let mut warnings: Vec<_> = failed
            .map(|(why, nodes)| format!("the drain of {} failed: {why}", listed(nodes, 3)))
            .collect();
        if !self.open_drains.is_empty() {
            let nodes = listed(
                self.open_drains
                    .keys()
                    .map(|node| cluster.nodes[*node].name()),
                3,
            );
            let budget = self
                .open_drains
                .values()
                .flatten()
                .next()
                .map(|budget| &cluster.scenario.budgets[*budget as usize]);
            let why = budget.map(|budget| {
                format!(
                    ": the disruption budget {} refused an eviction",
                    budget.name
                )
            });
            warnings.push(format!(
                "the drain of {nodes} had not finished at the end{}",
                why.unwrap_or_default()
            ));
        }
        warnings.extend(self.step_without_api.map(|at| {
            format!("the step at {at} is applied although no API server is left, so kubectl could not have done it")
        }));
        warnings
    }

    pub fn finish(self, scenario: &Scenario) -> Vec<Milestone> {
        let line = |(first, last, _): (Time, Time, u64), what| Milestone {
            first: first.seconds(),
            last: last.seconds(),
            what,
        };
        let mut lines = self.singles;
        lines.extend(
            self.left_out
                .map(|tally| line(tally, format!("{} more steps and zone changes", tally.2))),
        );
        lines.extend(
            self.tallies
                .into_iter()
                .map(|(kind, tally)| line(tally, words(kind, tally.2, scenario))),
        );
        lines.sort_by(|a, b| a.first.total_cmp(&b.first));
        lines
    }
}

fn needs_api(action: &Action) -> bool {
    use NodeAction::{Cordon, Taint, Uncordon, Untaint};
    matches!(
        action,
        Action::OnNodes(_, Taint(_) | Untaint(_) | Cordon | Uncordon)
            | Action::Scale { .. }
            | Action::Tolerate { .. }
            | Action::Untolerate { .. }
            | Action::ForceDelete { .. }
    )
}

fn words(kind: Kind, count: u64, scenario: &Scenario) -> String {
    let (plane, nodes, pods) = (
        &scenario.control_plane,
        counted(count, "node"),
        counted(count, "pod"),
    );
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
        Kind::Evicted(_) => format!("{pods} removed from deleted nodes by the garbage collector"),
        Kind::Created => format!("{pods} created"),
        Kind::Unschedulable => format!("{pods} found no node"),
        Kind::Ordered => format!("{} assigned or ordered", counted(count, "machine")),
        Kind::Added => format!("{nodes} registered"),
        Kind::Ready => format!("{} became Ready", counted(count, "new pod")),
        Kind::NodeReady => format!("{nodes} became Ready"),
        Kind::Drained => format!("{nodes} drained"),
    }
}
