//! The pods that found no node, and wait for a change: upstream's `unschedulablePods`.
//!
//! Pods that the same changes would help form a group, and a group is listed under each kind of
//! change that it waits for. So a change looks only at the groups that might care.

use std::sync::Arc;

use evictsim_model::{Span, Time};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::cohort::Cohort;
use super::ready_queue::{MOST_ATTEMPTS, ReadyQueue};
use crate::kernel::journal::EventId;
use crate::kernel::table::{Table, ids};
use crate::placement::{ClassId, Constraints, CounterId};
use crate::state::{FilterSet, TemplateId, WorkloadId};

/// How often `flushUnschedulablePodsLeftover` runs, in `pkg/scheduler/backend/queue`.
pub const LEFTOVER_FLUSH: Span = Span::secs(30);
/// `DefaultPodMaxInUnschedulablePodsDuration`, in the same place.
const LONGEST_PARKED: Span = Span::secs(300);

ids! {
    GroupId,
}

/// A kind of change that an unschedulable pod may be waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trigger {
    AnyPodGone,
    PodGone(CounterId),
    PodBound(CounterId),
    NodeOpened,
    DomainsChanged,
    TaintsChanged,
    /// Every group waits for this.
    NodeAdded,
}

/// Why a cohort is parked, and what it waits for.
pub struct Plight {
    pub constraints: Arc<Constraints>,
    /// For a pod that is tied to its own node or volumes: its workload and slot.
    pub identity: Option<(WorkloadId, u32)>,
    pub refused_by: FilterSet,
    pub triggers: SmallVec<[Trigger; 6]>,
}

#[derive(Clone)]
pub struct Group {
    /// These two are those of its first pod.
    pub template: TemplateId,
    pub constraints: Arc<Constraints>,
    pub refused_by: FilterSet,
    cohorts: Vec<Cohort>,
    /// The lists of watchers that it is on. It is taken off one only when that trigger next fires.
    watching: SmallVec<[Trigger; 4]>,
    /// The number of changes to the cluster when its oldest cohort failed.
    changes_seen: u64,
}

#[derive(Clone)]
pub struct Parked {
    groups: Table<GroupId, Group>,
    ids: FxHashMap<(ClassId, Option<(WorkloadId, u32)>), GroupId>,
    watchers: FxHashMap<Trigger, Vec<GroupId>>,
    groups_with_pods: usize,
    changes: u64,
    /// A tick of the flush.
    origin: Time,
}

/// Where woken pods go, when, and why.
pub struct Waking<'a> {
    pub queue: &'a mut ReadyQueue,
    pub now: Time,
    pub cause: EventId,
}

impl Parked {
    pub fn new(origin: Time) -> Parked {
        Parked {
            groups: Table::default(),
            ids: FxHashMap::default(),
            watchers: FxHashMap::default(),
            groups_with_pods: 0,
            changes: 0,
            origin,
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.groups_with_pods == 0
    }

    /// Something has happened that could make a pod fit, whether or not a hint says so.
    #[inline]
    pub fn note_change(&mut self) {
        self.changes += 1;
    }

    pub fn park(&mut self, mut cohort: Cohort, plight: Plight, now: Time) {
        cohort.since = now;
        cohort.attempts = MOST_ATTEMPTS.min(cohort.attempts + 1);
        let id = self.group_for(&cohort, &plight);
        let group = &mut self.groups[id];
        if group.cohorts.is_empty() {
            group.template = cohort.head.template;
            group.constraints = plight.constraints;
            group.refused_by = FilterSet::default();
            group.changes_seen = self.changes;
            self.groups_with_pods += 1;
        }
        group.refused_by.merge(plight.refused_by);
        for trigger in plight.triggers.into_iter().chain([Trigger::NodeAdded]) {
            if !group.watching.contains(&trigger) {
                group.watching.push(trigger);
                self.watchers.entry(trigger).or_default().push(id);
            }
        }
        // At one moment there is at most one cohort to join for each number of attempts.
        let latest = group.cohorts.iter_mut().rev().take(MOST_ATTEMPTS.into());
        let alike = latest
            .take_while(|other| other.since == now)
            .find(|other| !other.is_alone && !cohort.is_alone && other.attempts == cohort.attempts);
        match alike {
            Some(other) => other.absorb(cohort),
            None => group.cohorts.push(cohort),
        }
    }

    /// Wakes the groups that watch for `trigger` and that it `helps`. Tells whether there were any.
    pub fn wake(
        &mut self,
        trigger: Trigger,
        waking: &mut Waking,
        mut helps: impl FnMut(&Group) -> bool,
    ) -> bool {
        let Some(watchers) = self.watchers.get_mut(&trigger) else {
            return false;
        };
        let before = self.groups_with_pods;
        watchers.retain(|&id| {
            let group = &mut self.groups[id];
            let has_pods = !group.cohorts.is_empty();
            if has_pods && !helps(group) {
                return true;
            }
            self.groups_with_pods -= usize::from(has_pods);
            group.watching.retain(|own| *own != trigger);
            for mut cohort in group.cohorts.drain(..) {
                cohort.cause = waking.cause;
                waking.queue.push(cohort, waking.now);
            }
            false
        });
        self.groups_with_pods < before
    }

    pub fn next_flush(&self, now: Time) -> Time {
        now.next_tick(self.origin, LEFTOVER_FLUSH)
    }

    /// Wakes pods that have waited over five minutes, and tells when to look again.
    ///
    /// While nothing changes those retries fail, and are not simulated. Their rhythm is kept.
    pub fn flush_leftovers(&mut self, queue: &mut ReadyQueue, now: Time) -> Option<Time> {
        let Parked {
            origin, changes, ..
        } = *self;
        let cause = EventId::NONE;
        let mut next: Option<Time> = None;
        self.wake(
            Trigger::NodeAdded,
            &mut Waking { queue, now, cause },
            |group| {
                if group.changes_seen == changes {
                    return false;
                }
                let overdue = group.cohorts[0].since + LONGEST_PARKED + Span::INSTANT;
                let first = overdue.next_tick(origin, LEFTOVER_FLUSH);
                let due = (now.max(first)).next_tick(first, LONGEST_PARKED + LEFTOVER_FLUSH);
                if due > now {
                    next = Some(next.map_or(due, |next| next.min(due)));
                }
                due == now
            },
        );
        next
    }

    fn group_for(&mut self, cohort: &Cohort, plight: &Plight) -> GroupId {
        let id = self.ids.entry((plight.constraints.class, plight.identity));
        *id.or_insert_with(|| {
            self.groups.push(Group {
                template: cohort.head.template,
                constraints: Arc::clone(&plight.constraints),
                refused_by: FilterSet::default(),
                cohorts: Vec::new(),
                watching: SmallVec::new(),
                changes_seen: 0,
            })
        })
    }
}
