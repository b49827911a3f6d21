//! The limits that end a runaway run in a message.

use evictsim_model::words::grouped;
use evictsim_model::{Note, Time, limits};

use crate::state::{Api, NodeId};

/// The limits are looked at after this many steps, since they hardly ever matter.
const STEPS_BETWEEN_CHECKS: u64 = 1024;
/// What each pod and node adds to the steps that may pass at one moment.
const STEPS_FOR_EACH_OBJECT: u64 = 50;
/// A run may come to hold more than a scenario may start with.
const MOST_PODS: u64 = 2 * limits::PODS;
const MOST_NODES: u64 = 5 * limits::NODES;

const _: () = assert!(2 * MOST_NODES < NodeId::MOST_ROWS as u64);

#[derive(Clone, Default)]
pub struct Guard {
    steps: u64,
    /// The moment of the last check, and the steps there had been at the first check at it.
    moment: Time,
    steps_before_moment: u64,
}

impl Guard {
    #[inline(always)]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    #[inline(always)]
    pub fn step(&mut self, now: Time, events: usize, api: &Api) -> Result<(), Box<Note>> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS) {
            self.check(now, events as u64, api)?;
        }
        Ok(())
    }

    #[cold]
    fn check(&mut self, now: Time, events: u64, api: &Api) -> Result<(), Note> {
        if now != self.moment {
            self.moment = now;
            self.steps_before_moment = self.steps;
        }
        let pods = api.pod_rows() as u64;
        let nodes = api.node_rows() as u64;
        let allowance = limits::STEPS_AT_ONE_INSTANT + STEPS_FOR_EACH_OBJECT * (pods + nodes);
        if self.steps - self.steps_before_moment > allowance {
            let message = format!("the run spins at {now}, and time does not move on");
            return Err(Note::error(message).help(
                "something undoes itself with no time between; give start-up, failures and \
                 repairs a length above zero",
            ));
        }
        let (limit, what, help) = if self.steps.max(events) > limits::EVENTS {
            let help = "shorten the duration, or make failures rarer";
            (limits::EVENTS, "events", help)
        } else if pods > MOST_PODS {
            let help = "shorten the duration, or lower the replicas";
            (MOST_PODS, "pods, terminating ones included", help)
        } else if nodes > MOST_NODES {
            let help = "lower the pools' sizes";
            (MOST_NODES, "nodes, those on their way included", help)
        } else {
            return Ok(());
        };
        let limit = grouped(limit);
        Err(Note::error(format!(
            "at {now} the run passed the limit of {limit} {what}"
        ))
        .help(help))
    }
}
