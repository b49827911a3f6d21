//! A DaemonSet's rolling update, after `rollingUpdate` in `pkg/controller/daemon/update.go`.

use std::collections::{BTreeMap, BTreeSet};

use evictsim_model::{Span, Strategy, Time};

use super::plan::{Plan, Write};
use super::task::Task;
use crate::component::Control;
use crate::control::digest::Summary;
use crate::kernel::chance::Purpose;
use crate::kernel::table::Id;
use crate::state::{Api, Client, DaemonVerdict, NodeId, PodId, WorkloadId};

/// Upstream goes through a Go map of the nodes.
const ORDER: Purpose = Purpose::named("DaemonSet update order");

/// How far an update has come, and the writes that are left. It holds for one revision.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Update {
    old: usize,
    available: usize,
    awaited: usize,
    surging: usize,
    /// Indexed by [`When`], and each in the order of its pods' ranks.
    writes: [BTreeMap<(u64, PodId), Write>; 3],
    /// Every pod, under its slot.
    pods: BTreeSet<(u32, PodId)>,
}

#[derive(Clone, Copy, PartialEq)]
enum When {
    Now,
    /// As `maxUnavailable` or `maxSurge` allows.
    InTurn,
    /// While more pods are available than are desired.
    IfSpare,
}

/// What the update has to do about a pod.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    Nothing,
    /// It stays until its successor is available, and uses up a place of `maxSurge`.
    Successor,
    Write(When, Write),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Reading {
    pod: PodId,
    slot: u32,
    rank: u64,
    is_old: bool,
    is_available: bool,
    /// It is new, and needs only time to become available. `updateDaemonSetStatus` looks only at the
    /// oldest pod of a node, so a surging one is not awaited.
    is_awaited: bool,
    need: Need,
}

/// Adds to the `plan` that has put a pod on each node but `unserved` ones.
pub fn plan(
    workload: WorkloadId,
    unserved: usize,
    update: &Update,
    plan: &mut Plan,
    cx: &mut Control<Task>,
) {
    let updates = cx.api.workload_spec(workload).updates;
    let Strategy::Rolling { surge, unavailable } = updates.strategy else {
        return;
    };
    let state = cx.api.workload(workload);
    // As for `kubectl rollout status`, only the nodes that should have a pod count.
    let spare = update.available.checked_sub(state.desired as usize);
    if plan.is_empty() && update.old == 0 && spare.is_some() {
        return cx.api.finish_rollout(workload);
    }
    let turns = if surges(workload, &cx.api) {
        (surge.rounded_up(state.desired) as usize).saturating_sub(update.surging)
    } else {
        // Each node has one pod at most, and is out unless that is available.
        let creations = plan.iter().filter(|own| matches!(own, Write::CreateOn(_)));
        let out = unserved + creations.count() + state.pods.len() - update.available;
        (unavailable.rounded_up(state.desired).max(1) as usize).saturating_sub(out)
    };
    let writes = (update.writes(When::Now))
        .chain(update.writes(When::InTurn).take(turns))
        .chain(update.writes(When::IfSpare).take(spare.unwrap_or(0)));
    for write in writes {
        match write {
            Write::CreateOn(_) => plan.push_front(write),
            _ => plan.push_back(write),
        }
    }
    if update.awaited > 0 && updates.min_ready > Span::ZERO {
        cx.hasten_timer(cx.now() + updates.min_ready, Task::Recheck(workload));
    }
}

impl Update {
    /// Those that are on a node, or on their way to it. What each needs hangs on the others.
    pub fn pods_for(&self, node: NodeId) -> impl Iterator<Item = PodId> {
        let slot = node.index() as u32;
        let first_in = |slot| (slot, PodId::at(0));
        let pods = self.pods.range(first_in(slot)..first_in(slot + 1));
        pods.map(|(_, pod)| *pod)
    }

    fn writes(&self, when: When) -> impl Iterator<Item = Write> {
        self.writes[when as usize].values().copied()
    }
}

impl Summary for Update {
    type Reading = Reading;

    fn read(id: PodId, api: &Client) -> (Reading, Time) {
        let pod = api.pod(id);
        let is_old = pod.is_active() && api.is_outdated(id);
        let is_available = api.is_available(id, api.now());
        let reading = Reading {
            pod: id,
            slot: pod.slot,
            rank: api.chance.draw(ORDER).rank(api.pod_key(id)),
            is_old,
            is_available,
            is_awaited: !is_old
                && !is_available
                && pod.is_believed_ready()
                && !shares_its_node(id, api),
            need: match is_old {
                false => Need::Nothing,
                true if surges(pod.workload, api) => need_with_surge(id, api),
                true if is_available => delete(id, When::InTurn, api),
                true => delete(id, When::Now, api),
            },
        };
        let latest = api.workload(pod.workload).in_slot(pod.slot);
        let watched = latest.into_iter().chain([id]);
        let available = watched.filter_map(|own| api.available_from(own));
        let expiry = available.filter(|from| *from > api.now()).min();
        (reading, expiry.unwrap_or(Time::NEVER))
    }

    fn add(&mut self, reading: Reading) {
        self.old += usize::from(reading.is_old);
        self.available += usize::from(reading.is_available);
        self.awaited += usize::from(reading.is_awaited);
        self.surging += usize::from(reading.need == Need::Successor);
        self.pods.insert((reading.slot, reading.pod));
        if let Need::Write(when, write) = reading.need {
            self.writes[when as usize].insert((reading.rank, reading.pod), write);
        }
    }

    fn remove(&mut self, reading: Reading) {
        self.old -= usize::from(reading.is_old);
        self.available -= usize::from(reading.is_available);
        self.awaited -= usize::from(reading.is_awaited);
        self.surging -= usize::from(reading.need == Need::Successor);
        self.pods.remove(&(reading.slot, reading.pod));
        if let Need::Write(when, _) = reading.need {
            self.writes[when as usize].remove(&(reading.rank, reading.pod));
        }
    }
}

/// A percentage of no nodes is no surge.
fn surges(workload: WorkloadId, api: &Api) -> bool {
    let (strategy, desired) = (
        api.workload_spec(workload).updates.strategy,
        api.workload(workload).desired,
    );
    matches!(strategy, Strategy::Rolling { surge, .. } if surge.rounded_up(desired) > 0)
}

fn need_with_surge(old: PodId, api: &Client) -> Need {
    let Some(node) = api.target_of(old) else {
        return Need::Nothing;
    };
    let workload = api.pod(old).workload;
    let is_available = |pod| api.is_available(pod, api.now());
    let latest = api.daemon_pod_for(workload, node);
    match latest.filter(|latest| *latest != old && api.pod(*latest).is_active()) {
        // A further rollout has overtaken it, and only the oldest is kept.
        Some(latest) if api.is_outdated(latest) => delete(latest, When::Now, api),
        Some(new) if is_available(new) || !api.pod(old).ready => delete(old, When::Now, api),
        Some(_) => Need::Successor,
        None if latest == Some(old) && shares_its_node(old, api) => Need::Nothing,
        None => {
            let is_wanted = api.daemon_verdict(workload, node) == DaemonVerdict::Create;
            match (is_wanted, is_available(old)) {
                (true, true) => Need::Write(When::InTurn, Write::CreateOn(node)),
                (true, false) => Need::Write(When::Now, Write::CreateOn(node)),
                (false, true) => delete(old, When::IfSpare, api),
                (false, false) => delete(old, When::Now, api),
            }
        }
    }
}

fn delete(pod: PodId, when: When, api: &Api) -> Need {
    Need::Write(when, Write::Delete(api.reference(pod)))
}

/// Whether another active pod of its workload is on its node.
fn shares_its_node(pod: PodId, api: &Api) -> bool {
    api.target_of(pod).is_some_and(|node| {
        let mut pods = api.active_daemon_pods_on(api.pod(pod).workload, node);
        pods.any(|other| other != pod)
    })
}
