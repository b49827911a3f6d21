//! Which nodes the cluster could do without, and for how long that has been so. After
//! `core/scaledown/{eligibility, planner, unneeded}`.

use std::collections::BTreeMap;

use evictsim_model::{
    ClusterAutoscaler, Controller, DELETION_CANDIDATE, Effect, Resources, Span, TO_BE_DELETED,
    Taint, Time,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::blockers::{Blocked, Judge, overdue_at};
use super::census::{Census, is_ready};
use super::deletion::{Deletions, Doomed};
use super::estimate::share;
use super::scale_up::GPU;
use super::snapshot::Snapshot;
use crate::control::watch::{Clock, PodWatch};
use crate::kernel::chance::Purpose;
use crate::placement::Spot;
use crate::state::{Api, Client, Node, NodeId};

const SOFT_TAINT: Taint = Taint::bare(DELETION_CANDIDATE, Effect::PreferNoSchedule);

/// The real one takes nodes in no fixed order.
const ORDER: Purpose = Purpose::named("scale-down order");

#[derive(Clone, Default)]
pub struct Planner {
    unneeded: BTreeMap<NodeId, Unneeded>,
    bars: FxHashMap<NodeId, Bar>,
    /// How many terminating pods the last scan took to be stuck.
    overdue_pods: usize,
}

#[derive(Clone, Copy)]
struct Unneeded {
    since: Time,
    /// Its place among those that the last scan found.
    turn: usize,
    group: usize,
    is_empty: bool,
    overdraws_budget: bool,
}

/// A node that could not be emptied is not tried again for a while.
#[derive(Clone, Copy)]
struct Bar {
    until: Time,
    /// Nothing has changed since, so each later try would fail and bar it again.
    is_current: bool,
}

/// What a scan knows.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    pub census: &'a Census,
    pub deletions: &'a Deletions,
    pub watch: &'a PodWatch,
    pub had_news: bool,
}

impl Planner {
    pub fn forget_unneeded(&mut self) {
        self.unneeded.clear();
    }

    /// For a scan that stops before it comes to this. No node is tried in it, or in those left out
    /// after it, so the bars run out.
    pub fn skip_scan(&mut self, flags: &ClusterAutoscaler, now: Time) {
        self.extend_bars(true, flags, now);
    }

    pub fn update(&mut self, survey: Survey, snapshot: &mut Snapshot, clock: &mut Clock) {
        let (api, flags) = (snapshot.api, snapshot.flags);
        let mut judge = Judge::new(flags, survey.watch, api, clock.now);
        let with_overdue = self.renew_bars(survey, flags, clock, api);
        let mut candidates = Vec::new();
        for (group, counted) in survey.census.groups.iter().enumerate() {
            let nodes = counted.nodes.iter().map(|id| api.node(*id));
            for node in nodes.filter(|_| counted.target > flags.groups[group].min) {
                if is_eligible(node, survey, snapshot, clock.now)
                    && !self.is_barred(node.id, clock)
                    && is_underused(node, with_overdue.contains(&node.id), &judge, snapshot)
                {
                    candidates.push((node, group));
                }
            }
        }
        let order = api.chance.draw(ORDER);
        candidates.sort_by_cached_key(|(node, _)| {
            let is_occupied = node.pods.iter().any(|pod| judge.must_move(*pod));
            (
                is_occupied,
                !self.unneeded.contains_key(&node.id),
                order.rank(node.key),
            )
        });
        let before = std::mem::take(&mut self.unneeded);
        let limit = search_limit(before.len(), flags);
        for (node, group) in candidates {
            if self.unneeded.len() >= limit {
                break;
            }
            match self.try_to_empty(node, &mut judge, snapshot) {
                Ok((is_empty, overdraws_budget)) => {
                    let found = Unneeded {
                        since: before.get(&node.id).map_or(clock.now, |own| own.since),
                        turn: self.unneeded.len(),
                        group,
                        is_empty,
                        overdraws_budget,
                    };
                    self.unneeded.insert(node.id, found);
                }
                Err(blocked) => self.bar(node.id, &blocked, flags, clock),
            }
        }
        // The next scan tries them in another order, and may find more.
        if !self.unneeded.keys().eq(before.keys()) {
            clock.again();
        }
    }

    /// Brings the bars up to date with the scans that were left out. Gives the nodes that have
    /// stuck pods.
    fn renew_bars(
        &mut self,
        survey: Survey,
        flags: &ClusterAutoscaler,
        clock: &mut Clock,
        api: &Api,
    ) -> FxHashSet<NodeId> {
        let is_overdue =
            |pod: &_| overdue_at(*pod, survey.watch, api).is_some_and(|at| clock.has_reached(at));
        let overdue: Vec<_> = survey.watch.terminating().filter(is_overdue).collect();
        let has_changed = survey.had_news || overdue.len() != self.overdue_pods;
        self.overdue_pods = overdue.len();
        self.extend_bars(has_changed, flags, clock.now);
        overdue
            .iter()
            .filter_map(|pod| api.pod(*pod).node)
            .collect()
    }

    fn extend_bars(&mut self, has_changed: bool, flags: &ClusterAutoscaler, now: Time) {
        let period = recheck_period(flags);
        self.bars.retain(|_, bar| {
            if bar.is_current && bar.until < now {
                bar.until = now.next_tick(bar.until, period);
            }
            bar.is_current &= !has_changed;
            bar.until > now
        });
    }

    fn is_barred(&self, node: NodeId, clock: &mut Clock) -> bool {
        let bar = self.bars.get(&node);
        bar.is_some_and(|bar| bar.is_current || !clock.has_reached(bar.until))
    }

    fn bar(
        &mut self,
        node: NodeId,
        blocked: &Blocked,
        flags: &ClusterAutoscaler,
        clock: &mut Clock,
    ) {
        let until = clock.now + recheck_period(flags);
        let is_current = !blocked.is_for_now;
        self.bars.insert(node, Bar { until, is_current });
        if blocked.is_for_now {
            clock.wake_at(until);
        }
    }

    /// `SimulateNodeRemoval`. The moves stay in the snapshot. Tells whether it was empty already,
    /// and whether the moves overdraw a budget.
    fn try_to_empty(
        &self,
        node: &Node,
        judge: &mut Judge,
        snapshot: &mut Snapshot,
    ) -> Result<(bool, bool), Blocked> {
        let api = snapshot.api;
        let own = judge.pods_to_move(node.pods.iter().copied())?;
        let guests = snapshot.guests.get(&node.id).into_iter().flatten();
        let guests = judge.pods_to_move(guests.copied())?;
        let what_if = &mut snapshot.what_if;
        let mark = what_if.mark();
        for pod in &own {
            what_if.lift(*pod);
        }
        for pod in &guests {
            what_if.take_off(*pod, Spot::Real(node.id));
        }
        let pods = [own, guests].concat();
        let is_open = |other: NodeId| {
            other != node.id && !api.node(other).cordoned && !self.unneeded.contains_key(&other)
        };
        let mut moves = Vec::new();
        for &pod in &pods {
            let question = what_if.ask(pod);
            let Some(spot @ Spot::Real(to)) = what_if.find_real(&question, is_open) else {
                what_if.undo_to(mark);
                return Err(Blocked { is_for_now: false });
            };
            what_if.put(pod, spot);
            moves.push((pod, to));
        }
        for (pod, to) in moves {
            snapshot.guests.entry(to).or_default().push(pod);
        }
        Ok((pods.is_empty(), judge.spend_on(&pods)))
    }

    /// Those that have been unneeded for long enough, and that the minimums let go: the empty ones
    /// first, and last those that would overdraw a budget.
    pub fn due(
        &self,
        census: &Census,
        deletions: &Deletions,
        flags: &ClusterAutoscaler,
        clock: &mut Clock,
        api: &Api,
    ) -> Vec<Doomed> {
        let mut due: Vec<_> = self.unneeded.iter().collect();
        due.retain(|(node, own)| {
            let wait = if is_ready(api.node(**node)) {
                flags.down.unneeded_time
            } else {
                flags.down.unready_time
            };
            clock.has_reached(own.since + wait)
        });
        if due.is_empty() {
            return Vec::new();
        }
        due.sort_by_key(|(_, own)| (!own.is_empty, own.overdraws_budget, own.turn));
        let mut floor = Floor::new(census, deletions, flags, api);
        due.retain(|(node, own)| floor.lets_go(api.node(**node), own.group));
        let doomed = due.into_iter().map(|(node, own)| Doomed {
            node: *node,
            is_empty: own.is_empty,
        });
        doomed.collect()
    }

    /// `UpdateSoftDeletionTaints`. Each change asks for another scan, which makes the rest.
    pub fn update_soft_taints(&self, flags: &ClusterAutoscaler, api: &mut Client) {
        let is_out_of_step = |node: &&Node| {
            let is_tainted = node.has_taint(DELETION_CANDIDATE, Effect::PreferNoSchedule);
            is_tainted != self.unneeded.contains_key(&node.id)
                && !node.has_taint(TO_BE_DELETED, Effect::NoSchedule)
        };
        let nodes = api.registered_nodes().filter(is_out_of_step);
        let mut changes: Vec<_> = nodes
            .map(|node| (self.unneeded.get(&node.id).map(|own| own.turn), node.id))
            .collect();
        changes.sort_unstable();
        for (turn, node) in changes
            .into_iter()
            .take(flags.down.soft_taints_at_once as usize)
        {
            match turn {
                Some(_) => api.add_taint(node, SOFT_TAINT),
                None => api.remove_taint(node, &SOFT_TAINT),
            }
        }
    }
}

/// What the minimums of the groups and of the cluster still let go.
struct Floor {
    /// By group.
    nodes: Vec<i64>,
    cpu: i64,
    memory: i64,
}

impl Floor {
    fn new(census: &Census, deletions: &Deletions, flags: &ClusterAutoscaler, api: &Api) -> Floor {
        let spare = flags
            .groups
            .iter()
            .zip(&census.groups)
            .map(|(group, counted)| {
                let leaving = counted.nodes.iter().filter(|node| deletions.has(**node));
                i64::from(counted.target) - leaving.count() as i64 - i64::from(group.min)
            });
        let mut total = Resources::default();
        for node in api.registered_nodes().filter(|own| !deletions.has(own.id)) {
            total.add(&node.spec.allocatable);
        }
        Floor {
            nodes: spare.collect(),
            cpu: total.cpu - flags.up.total_cpu.start(),
            memory: total.memory - flags.up.total_memory.start(),
        }
    }

    fn lets_go(&mut self, node: &Node, group: usize) -> bool {
        let size = &node.spec.allocatable;
        let is_spare = self.nodes[group] > 0 && size.cpu <= self.cpu && size.memory <= self.memory;
        if is_spare {
            self.nodes[group] -= 1;
            self.cpu -= size.cpu;
            self.memory -= size.memory;
        }
        is_spare
    }
}

/// `unremovable-node-recheck-timeout`, in whole scans.
fn recheck_period(flags: &ClusterAutoscaler) -> Span {
    let timeout = flags.down.recheck_timeout.max(Span::INSTANT);
    (Time::ZERO + timeout)
        .next_tick(Time::ZERO, flags.scan_interval)
        .since_zero()
}

/// `unneededNodesLimit`: no more than could be deleted before they are due.
fn search_limit(last_count: usize, flags: &ClusterAutoscaler) -> usize {
    let at_once = flags.down.parallelism as usize;
    let scans = flags.down.unneeded_time.as_micros() / flags.scan_interval.as_micros();
    (last_count + 2 * at_once).min(at_once.saturating_mul(scans as usize + 1))
}

fn is_eligible(node: &Node, survey: Survey, snapshot: &Snapshot, now: Time) -> bool {
    let may_go = if is_ready(node) {
        snapshot.api.scenario.may_shrink_at(now)
    } else {
        snapshot.flags.down.takes_unready
    };
    may_go
        && !node.spec.scale_down_disabled
        && !survey.deletions.has(node.id)
        && !snapshot.hidden.contains(&node.id)
}

/// `simulator/utilization`. The snapshot has what a node's pods request, so they are looked at one
/// by one only if some do not count.
fn is_underused(node: &Node, has_overdue: bool, judge: &Judge, snapshot: &Snapshot) -> bool {
    let (api, down) = (snapshot.api, &snapshot.flags.down);
    let size = &node.spec.allocatable;
    let requests = |pod: &_| &api.spec_of(*pod).demand.requests;
    if size.get(GPU) > 0 {
        let counted = node.pods.iter().filter(|pod| !judge.is_ignored(**pod));
        let used = counted.map(|pod| requests(pod).get(GPU)).sum();
        return share(used, size.get(GPU)) < down.gpu_threshold;
    }
    let (mut stuck, mut fixed) = (Resources::default(), Resources::default());
    if has_overdue || down.ignores_daemon_pods || down.ignores_mirror_pods {
        let is_there = |pod: &&_| !api.pod(**pod).terminal && !snapshot.is_expendable(**pod);
        for pod in node.pods.iter().filter(is_there) {
            match api.controller_of(*pod) {
                Controller::DaemonSet if down.ignores_daemon_pods => fixed.add(requests(pod)),
                Controller::Mirror if down.ignores_mirror_pods => fixed.add(requests(pod)),
                _ if judge.is_ignored(*pod) => stuck.add(requests(pod)),
                _ => {}
            }
        }
    }
    let (free_cpu, free_memory) = snapshot.what_if.free(Spot::Real(node.id));
    let used = |room: i64, free: i64| share(room - free, room);
    let cpu = used(size.cpu - fixed.cpu, free_cpu + stuck.cpu);
    let memory = used(size.memory - fixed.memory, free_memory + stuck.memory);
    cpu.max(memory) < down.threshold
}
