//! The scheduling queue, after `pkg/scheduler/backend/queue`: active pods, pods backing off, and unschedulable ones.
//!
//! Pods that fit the same nodes and failed together travel as one cohort. When its first pod fails the rest would
//! too, so fifty thousand Pending pods cost a waking event no more than one does.

use std::cmp::{Ordering, Reverse};
use std::collections::{BinaryHeap, VecDeque};

use evictsim_model::{Span, Time};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::catalog::ClassId;
use super::reason::Reasons;
use super::tally::TallyId;
use crate::ids::{EventId, PodRef, Table, TemplateId, WorkloadId, ids};

ids! {
    GroupId,
}

/// After this many failures the backoff is at its longest.
const MOST_ATTEMPTS: u8 = 5;
const BACKOFF_FLUSH: Span = Span::secs(1);
pub const LEFTOVER_FLUSH: Span = Span::secs(30);
const LONGEST_UNSCHEDULABLE: Span = Span::secs(300);

/// A pod is still meant by its entry while it has this template.
pub type Entry = (PodRef, TemplateId);

#[derive(Clone, Debug)]
pub struct Cohort {
    pub head: Entry,
    pub rest: VecDeque<Entry>,
    pub priority: i32,
    /// When it entered the queue, or last failed.
    pub since: Time,
    pub attempts: u8,
    /// A nominated pod has a node of its own to try, so it shares its fate with none.
    pub alone: bool,
    pub cause: EventId,
}

impl Cohort {
    /// The cohort without its first pod.
    pub fn tail(&mut self) -> Option<Cohort> {
        let head = self.rest.pop_front()?;
        Some(Cohort {
            head,
            rest: std::mem::take(&mut self.rest),
            ..*self
        })
    }

    fn absorb(&mut self, mut later: Cohort) {
        if self.rest.len() < later.rest.len() {
            later.rest.push_front(later.head);
            self.rest
                .drain(..)
                .rev()
                .for_each(|entry| later.rest.push_front(entry));
            self.rest = later.rest;
        } else {
            self.rest.push_back(later.head);
            self.rest.append(&mut later.rest);
        }
    }
}

/// The greatest key goes first.
#[derive(Clone)]
struct Ranked<K>(K, Cohort);

impl<K: Ord> Ord for Ranked<K> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<K: Ord> PartialOrd for Ranked<K> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K: Ord> PartialEq for Ranked<K> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<K: Ord> Eq for Ranked<K> {}

type Order = (i32, Reverse<Time>, Reverse<crate::ids::Uid>);

fn order(cohort: &Cohort) -> Order {
    (
        cohort.priority,
        Reverse(cohort.since),
        Reverse(cohort.head.0.uid),
    )
}

/// A kind of change that an unschedulable pod may be waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trigger {
    AnyPodGone,
    PodGone(TallyId),
    PodBound(TallyId),
    NodeOpened,
    DomainsChanged,
    TaintsChanged,
    NodeAdded,
}

/// A class, and for pods that are held to their own node or volumes, their workload and slot.
pub type GroupKey = (ClassId, Option<(WorkloadId, u32)>);

/// Unschedulable pods that the same changes would help.
#[derive(Clone, Default)]
pub struct Group {
    pub template: TemplateId,
    pub reasons: Reasons,
    cohorts: Vec<Cohort>,
    /// The lists of watchers that it is on. It is taken off one only when that trigger next fires.
    watching: SmallVec<[Trigger; 4]>,
    /// The number of changes to the cluster when its oldest cohort failed.
    changes_seen: u64,
}

#[derive(Clone)]
pub struct Queue {
    active: BinaryHeap<Ranked<Order>>,
    backing_off: BinaryHeap<Ranked<(Reverse<Time>, Order)>>,
    groups: Table<GroupId, Group>,
    group_ids: FxHashMap<GroupKey, GroupId>,
    watchers: FxHashMap<Trigger, Vec<GroupId>>,
    parked_groups: usize,
    /// A tick of both flushes.
    origin: Time,
    pub changes: u64,
}

impl Queue {
    pub fn new(origin: Time) -> Queue {
        let (active, backing_off, groups, group_ids, watchers) = Default::default();
        Queue {
            active,
            backing_off,
            groups,
            group_ids,
            watchers,
            parked_groups: 0,
            origin,
            changes: 0,
        }
    }

    #[inline]
    pub fn has_parked(&self) -> bool {
        self.parked_groups > 0
    }

    /// Takes a cohort that is new, woken, or has just lost its first pod.
    pub fn push(&mut self, cohort: Cohort, now: Time) {
        let backoff_ends = match cohort.attempts {
            0 => now,
            attempts => cohort.since + Span::secs((1 << (attempts - 1)).min(10)),
        };
        match backoff_ends > now {
            true => self.backing_off.push(Ranked(
                (
                    Reverse(backoff_ends.next_tick(self.origin, BACKOFF_FLUSH)),
                    order(&cohort),
                ),
                cohort,
            )),
            false => self.active.push(Ranked(order(&cohort), cohort)),
        }
    }

    pub fn next_backoff_end(&self) -> Option<Time> {
        self.backing_off
            .peek()
            .map(|Ranked((Reverse(at), _), _)| *at)
    }

    pub fn pop(&mut self, now: Time, may_cut_backoff_short: bool) -> Option<Cohort> {
        while self.next_backoff_end().is_some_and(|at| at <= now) {
            self.active.extend(
                self.backing_off
                    .pop()
                    .map(|Ranked((_, order), cohort)| Ranked(order, cohort)),
            );
        }
        match self.active.pop() {
            Some(Ranked(_, cohort)) => Some(cohort),
            None if may_cut_backoff_short => self.backing_off.pop().map(|Ranked(_, cohort)| cohort),
            None => None,
        }
    }

    pub fn park(
        &mut self,
        mut cohort: Cohort,
        key: GroupKey,
        reasons: Reasons,
        triggers: &[Trigger],
        now: Time,
    ) {
        (cohort.since, cohort.attempts) = (now, (cohort.attempts + 1).min(MOST_ATTEMPTS));
        let id = *self
            .group_ids
            .entry(key)
            .or_insert_with(|| self.groups.push(Group::default()));
        let group = &mut self.groups[id];
        if group.cohorts.is_empty() {
            (group.template, group.reasons, group.changes_seen) =
                (cohort.head.1, reasons, self.changes);
            self.parked_groups += 1;
        }
        group.reasons.merge(reasons);
        for trigger in triggers.iter().chain(&[Trigger::NodeAdded]) {
            if !group.watching.contains(trigger) {
                group.watching.push(*trigger);
                self.watchers.entry(*trigger).or_default().push(id);
            }
        }
        let is_alike = |other: &&mut Cohort| {
            !other.alone && !cohort.alone && other.attempts == cohort.attempts
        };
        match group
            .cohorts
            .iter_mut()
            .rev()
            .take(MOST_ATTEMPTS.into())
            .take_while(|other| other.since == now)
            .find(is_alike)
        {
            Some(other) => other.absorb(cohort),
            None => group.cohorts.push(cohort),
        }
    }

    /// Wakes the groups that watch for `trigger` and that it `helps`. Tells whether there were any.
    pub fn wake(
        &mut self,
        trigger: Trigger,
        cause: EventId,
        now: Time,
        mut helps: impl FnMut(&Group) -> bool,
    ) -> bool {
        let Some(mut watchers) = self.watchers.get_mut(&trigger).map(std::mem::take) else {
            return false;
        };
        let parked = self.parked_groups;
        watchers.retain(|&id| {
            let group = &mut self.groups[id];
            if !group.cohorts.is_empty() && !helps(group) {
                return true;
            }
            group.watching.retain(|own| *own != trigger);
            self.release(id, cause, now);
            false
        });
        self.watchers.insert(trigger, watchers);
        self.parked_groups < parked
    }

    fn release(&mut self, id: GroupId, cause: EventId, now: Time) {
        let mut cohorts = std::mem::take(&mut self.groups[id].cohorts);
        self.parked_groups -= usize::from(!cohorts.is_empty());
        cohorts
            .drain(..)
            .for_each(|cohort| self.push(Cohort { cause, ..cohort }, now));
        self.groups[id].cohorts = cohorts;
    }

    pub fn next_flush(&self, now: Time) -> Time {
        now.next_tick(self.origin, LEFTOVER_FLUSH)
    }

    /// Wakes pods that have waited over five minutes, and tells when to look again.
    ///
    /// While nothing changes those retries fail, and are not simulated. Their rhythm is kept all the same.
    pub fn flush_leftovers(&mut self, now: Time) -> Option<Time> {
        let (origin, changes, mut next) = (self.origin, self.changes, None::<Time>);
        self.wake(Trigger::NodeAdded, EventId::default(), now, |group| {
            let first = (group.cohorts[0].since + LONGEST_UNSCHEDULABLE + Span::INSTANT)
                .next_tick(origin, LEFTOVER_FLUSH);
            let due = now
                .max(first)
                .next_tick(first, LONGEST_UNSCHEDULABLE + LEFTOVER_FLUSH);
            if group.changes_seen != changes && due > now {
                next = Some(next.map_or(due, |next| next.min(due)));
            }
            group.changes_seen != changes && due == now
        });
        next
    }
}
