//! The loop that looks for nodes to remove or replace, after `disruption/controller.go`.

use evictsim_model::{DisruptionReason, Span, Time};

use super::candidates::{self, Candidate};
use super::claims::Claims;
use super::commands::Command;
use super::consolidation::Trials;
use super::menu::Menu;
use super::provisioning::Launch;
use super::task::{Task, settings};
use crate::component::Control;
use crate::control::watch::{Clock, is_running};
use crate::kernel::chance::Purpose;
use crate::state::{Api, NodeId, PodId};

/// `pollingPeriod`, in `disruption/controller.go`.
const PERIOD: Span = Span::secs(10);
/// `commandValidationDelay`, in `disruption/consolidation.go`.
const SECOND_LOOK_AFTER: Span = Span::secs(15);

const PHASE: Purpose = Purpose::named("karpenter disruption phase");

#[derive(Clone)]
pub struct Disruption {
    /// A moment on the grid of passes.
    origin: Time,
    is_due: bool,
    /// What it will do if that still holds at a second look.
    proposal: Option<Proposal>,
}

#[derive(Clone)]
struct Proposal {
    reason: DisruptionReason,
    nodes: Vec<NodeId>,
}

/// What one pass works with.
struct Pass<'a, 'c> {
    candidates: &'a [Candidate<'c>],
    trials: Trials<'a>,
    clock: &'a mut Clock,
}

impl Disruption {
    pub fn new(api: &Api) -> Disruption {
        Disruption {
            origin: api.chance.draw(PHASE).phase(PERIOD),
            is_due: false,
            proposal: None,
        }
    }

    pub fn note_news(&mut self, cx: &mut Control<Task>) {
        if !std::mem::replace(&mut self.is_due, true) {
            self.pass_from(cx.now() + Span::INSTANT, cx);
        }
    }

    fn pass_from(&self, moment: Time, cx: &mut Control<Task>) {
        cx.hasten_timer(moment.next_tick(self.origin, PERIOD), Task::Disrupt);
    }

    /// Gives the command to carry out now, if there is one. The next pass then follows at once.
    pub fn pass(
        &mut self,
        pending: &[PodId],
        claims: &Claims,
        menu: &mut Menu,
        cx: &mut Control<Task>,
    ) -> Option<Command> {
        let now = cx.now();
        let proposal = self.proposal.take();
        (self.is_due, self.origin) = (false, now);
        if !is_running(settings(&cx.api).workload, &cx.api) {
            return None;
        }
        let mut clock = Clock::at(now);
        menu.refresh(&mut clock);
        let mut pass = Pass {
            candidates: &candidates::find(claims, &mut clock, &cx.api),
            trials: Trials {
                pending,
                claims,
                menu,
                now,
            },
            clock: &mut clock,
        };
        let command = match proposal {
            Some(proposal) => {
                pass.clock.again();
                pass.confirm(&proposal, cx)
            }
            None => self.look(&mut pass, cx),
        };
        if command.is_some() || self.proposal.is_some() {
            let wait = self
                .proposal
                .as_ref()
                .map_or(Span::ZERO, |_| SECOND_LOOK_AFTER);
            self.is_due = true;
            cx.set_timer(now + wait, Task::Disrupt);
        } else if let Some(alarm) = clock
            .alarm
            .filter(|own| *own <= cx.scenario().end() + PERIOD)
        {
            self.pass_from(alarm, cx);
        }
        command
    }

    /// Tries emptiness, drift and consolidation in turn. Only drift needs no second look.
    fn look(&mut self, pass: &mut Pass, cx: &mut Control<Task>) -> Option<Command> {
        self.proposal = pass.emptiness(&cx.api);
        if self.proposal.is_some() {
            return None;
        }
        let command = pass.drift(cx);
        if command.is_none() {
            self.proposal = pass.consolidation(cx);
        }
        command
    }
}

impl<'a, 'c> Pass<'a, 'c> {
    /// The candidates that suit a reason, and what the budgets allow for it.
    fn open_for(
        &mut self,
        reason: DisruptionReason,
        api: &Api,
    ) -> (Vec<&'a Candidate<'c>>, Vec<u32>) {
        let mut open: Vec<_> = self
            .candidates
            .iter()
            .filter(|own| own.suits(reason, api))
            .collect();
        if open.is_empty() {
            return (open, Vec::new());
        }
        let allowances = candidates::allowances(reason, self.trials.claims, self.clock, api);
        open.retain(|own| allowances[own.claim.node_pool] > 0);
        (open, allowances)
    }

    fn emptiness(&mut self, api: &Api) -> Option<Proposal> {
        let (open, allowances) = self.open_for(DisruptionReason::Empty, api);
        propose(
            DisruptionReason::Empty,
            &candidates::within(open, allowances),
        )
    }

    /// One node at a time: the empty ones, and then those that drifted first.
    fn drift(&mut self, cx: &mut Control<Task>) -> Option<Command> {
        let (mut open, _) = self.open_for(DisruptionReason::Drifted, &cx.api);
        open.sort_by_key(|own| {
            (
                own.pods > 0,
                own.claim.drifted,
                cx.api.node(own.node).arrival,
            )
        });
        open.into_iter().find_map(|node| {
            let launches = self.trials.replace(&[node], cx)?;
            Some(command(DisruptionReason::Drifted, &[node], launches))
        })
    }

    /// Those that cost most for the fewest pods come first.
    fn consolidation(&mut self, cx: &mut Control<Task>) -> Option<Proposal> {
        let reason = DisruptionReason::Underutilized;
        let (mut open, allowances) = self.open_for(reason, &cx.api);
        if open.is_empty() {
            return None;
        }
        let gain = |own: &Candidate| own.claim.price / own.weight;
        open.sort_by(|a, b| gain(b).total_cmp(&gain(a)));
        let mut turns = vec![0; allowances.len()];
        let together = candidates::within(open.iter().copied(), allowances);
        if let Some((count, _)) = self.trials.of_many(&together, cx) {
            return propose(reason, &together[..count]);
        }
        // The NodePools take turns.
        if turns.len() > 1 {
            open.sort_by_cached_key(|own| {
                turns[own.claim.node_pool] += 1;
                turns[own.claim.node_pool]
            });
        }
        propose(reason, &[self.trials.of_one(&open, cx)?])
    }

    /// `validation.go`. Of empty nodes, those that still may go do; others go all or not at all.
    fn confirm(
        &mut self,
        Proposal { reason, nodes }: &Proposal,
        cx: &mut Control<Task>,
    ) -> Option<Command> {
        let (mut open, allowances) = self.open_for(*reason, &cx.api);
        open.retain(|own| nodes.contains(&own.node));
        let open = candidates::within(open, allowances);
        let launches = match reason {
            _ if open.is_empty() => return None,
            DisruptionReason::Empty => Vec::new(),
            _ if open.len() < nodes.len() => return None,
            DisruptionReason::Underutilized | DisruptionReason::Drifted => {
                self.trials.consolidate(&open, cx)?
            }
        };
        Some(command(*reason, &open, launches))
    }
}

fn propose(reason: DisruptionReason, nodes: &[&Candidate]) -> Option<Proposal> {
    let nodes: Vec<_> = nodes.iter().map(|own| own.node).collect();
    (!nodes.is_empty()).then_some(Proposal { reason, nodes })
}

fn command(reason: DisruptionReason, nodes: &[&Candidate], launches: Vec<Launch>) -> Command {
    Command {
        reason,
        nodes: nodes.iter().map(|own| own.node).collect(),
        launches,
    }
}
