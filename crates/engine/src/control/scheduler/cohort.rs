//! Pods that wait in the scheduling queue as one.
//!
//! Pods that fit the same nodes and failed together travel as a cohort. When its first pod fails
//! the rest would too, so fifty thousand Pending pods cost a waking event no more than one does.
//! When its first pod finds a node, the rest go back in the queue just where they would have been.

use std::cmp::Reverse;
use std::collections::VecDeque;

use evictsim_model::Time;

use crate::kernel::journal::EventId;
use crate::state::{PodRef, TemplateId, Uid};

/// A pod is still meant by its entry while it has this template.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub pod: PodRef,
    pub template: TemplateId,
}

#[derive(Clone, Debug)]
pub struct Cohort {
    pub head: Entry,
    /// Boxed, since most cohorts are of one pod and all are moved about.
    rest: Option<Box<Rest>>,
    priority: i32,
    /// When it entered the queue, or last failed.
    pub since: Time,
    pub attempts: u8,
    /// A nominated pod has a node of its own to try, so it shares its fate with none.
    pub is_alone: bool,
    pub cause: EventId,
}

#[derive(Clone, Debug, Default)]
struct Rest(VecDeque<Entry>);

/// The greatest goes first, as the PrioritySort plugin has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Precedence {
    priority: i32,
    since: Reverse<Time>,
    uid: Reverse<Uid>,
}

impl Cohort {
    pub fn of_one(head: Entry, priority: i32, now: Time, cause: EventId) -> Cohort {
        Cohort {
            head,
            rest: None,
            priority,
            since: now,
            attempts: 0,
            is_alone: false,
            cause,
        }
    }

    pub fn precedence(&self) -> Precedence {
        Precedence {
            priority: self.priority,
            since: Reverse(self.since),
            uid: Reverse(self.head.pod.uid),
        }
    }

    /// Leaves the first pod by itself, and gives the others.
    #[inline]
    pub fn split_off_rest(&mut self) -> Option<Cohort> {
        let mut rest = self.rest.take()?;
        Some(Cohort {
            head: rest.0.pop_front()?,
            rest: Some(rest),
            is_alone: false,
            ..*self
        })
    }

    /// Puts another's pods behind its own. The shorter list is the one that is moved.
    pub fn absorb(&mut self, later: Cohort) {
        let Rest(own) = &mut **self.rest.get_or_insert_default();
        own.push_back(later.head);
        let Some(Rest(mut others)) = later.rest.map(|rest| *rest) else {
            return;
        };
        if own.len() < others.len() {
            for entry in own.drain(..).rev() {
                others.push_front(entry);
            }
            *own = others;
        } else {
            own.append(&mut others);
        }
    }
}
