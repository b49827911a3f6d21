//! Plays traces: once, in a loop, or as stretches that are drawn from them.
//!
//! A resampled trace is cut wherever chance has it, so what failed together still does. A fleet
//! larger than the trace's is played as several of that size, each with draws of its own.

use std::collections::BTreeMap;

use evictsim_model::{Failure, FailureSource, Outage, Replay, Span, Time, Traced};
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::outages::{Outages, Strike};
use super::reach::Reaches;
use super::roster::{Booking, Roster};
use super::stand_ins::StandIns;
use super::task::Task;
use crate::component::World;
use crate::kernel::chance::{Key, Purpose};
use crate::kernel::journal::EventId;
use crate::state::{Api, NodeId};

const CUT: Purpose = Purpose::named("where a stretch of a trace begins");
const PLACE: Purpose = Purpose::named("place of a machine of a trace");
/// A stretch is this share of the record: long enough to keep a bad week together, and short
/// enough that a run as long as the record is another history.
const STRETCH: f64 = 0.1;

#[derive(Clone, Default)]
pub struct Traces {
    /// By failure, for those that are played as they are.
    stand_ins: BTreeMap<u32, StandIns>,
    /// By failure, for those that are resampled.
    rosters: BTreeMap<u32, Roster>,
    planned: FxHashMap<u32, Planned>,
    last_number: u32,
}

#[derive(Clone, Copy)]
struct Planned {
    failure: u32,
    row: usize,
    /// Where the row's start falls in the run.
    start: Time,
    /// In the roster, if the trace is resampled.
    place: Option<usize>,
}

fn trace_at<'s>(position: u32, api: &Api<'s>) -> (&'s Failure, &'s Traced) {
    let failure = &api.scenario.failures[position as usize];
    match &failure.source {
        FailureSource::Trace(trace) => (failure, trace),
        FailureSource::Drawn(_) => unreachable!("only a trace is planned"),
    }
}

/// The start of the period that holds `now`, of those that follow each other through time zero.
fn period_holding(now: Time, period: Span) -> Time {
    (now + Span::INSTANT).next_tick(Time::ZERO, period) - period
}

impl Traces {
    pub fn start(&mut self, position: u32, nodes: Vec<NodeId>, cx: &mut World<Task>) {
        let (failure, trace) = trace_at(position, &cx.api);
        if trace.replay == Replay::Resample {
            let roster = self.rosters.entry(position).or_default();
            for node in nodes {
                roster.add(node);
            }
            for group in 0..(roster.len() as u32).div_ceil(trace.fleet) {
                self.plan_stretch(position, group, cx);
            }
            return;
        }
        match StandIns::new(failure, trace, &nodes, &cx.api) {
            Ok(stand_ins) => {
                self.stand_ins.insert(position, stand_ins);
                self.plan_round(position, cx);
            }
            Err(note) => cx.api.refuse(note.at(failure.location.clone())),
        }
    }

    /// Takes on a machine that a failure can strike.
    pub fn enrol(&mut self, position: u32, node: NodeId, cx: &mut World<Task>) {
        let Some(roster) = self.rosters.get_mut(&position) else {
            return;
        };
        let before = roster.len() as u32;
        roster.enrol(node, &cx.api);
        let fleet = trace_at(position, &cx.api).1.fleet;
        if roster.len() as u32 > before && before.is_multiple_of(fleet) {
            self.plan_stretch(position, before / fleet, cx);
        }
    }

    pub fn pass_on(&mut self, from: NodeId, to: NodeId) {
        for stand_ins in self.stand_ins.values_mut() {
            stand_ins.pass_on(from, to);
        }
        for roster in self.rosters.values_mut() {
            roster.pass_on(from, to);
        }
    }

    /// Plans the whole trace, or of a loop what is left of the round that is on.
    pub fn plan_round(&mut self, failure: u32, cx: &mut World<Task>) {
        let (_, trace) = trace_at(failure, &cx.api);
        let is_loop = trace.replay == Replay::Loop;
        let began = if is_loop {
            period_holding(cx.now(), trace.covers)
        } else {
            Time::ZERO
        };
        for (row, outage) in trace.outages.iter().enumerate() {
            let start = began + outage.start.since_zero();
            let place = None;
            self.plan(
                Planned {
                    failure,
                    row,
                    start,
                    place,
                },
                cx,
            );
        }
        if is_loop && began + trace.covers < cx.scenario().end() {
            cx.at(began + trace.covers, Task::Round(failure));
        }
    }

    /// Draws what is left of the stretch that is on. The record's end joins its beginning.
    pub fn plan_stretch(&mut self, failure: u32, group: u32, cx: &mut World<Task>) {
        let (Failure { identity, .. }, trace) = trace_at(failure, &cx.api);
        let length = trace.covers.scaled(STRETCH).max(Span::INSTANT);
        let began = period_holding(cx.now(), length);
        let key = Key::of(identity)
            .and(group)
            .after(cx.scenario().age_at(began));
        let cut = Time::ZERO
            + trace
                .covers
                .scaled(cx.api.chance.draw_for(CUT, key).share());
        for (row, outage) in trace.outages.iter().enumerate() {
            let since_cut = cut.next_tick(outage.start, trace.covers) - cut;
            if since_cut < length {
                let machine = key.and(Key::of(&outage.node));
                let in_group = cx.api.chance.draw_for(PLACE, machine).below(trace.fleet);
                let place = Some((group * trace.fleet + in_group) as usize);
                let start = began + since_cut;
                self.plan(
                    Planned {
                        failure,
                        row,
                        start,
                        place,
                    },
                    cx,
                );
            }
        }
        if began + length < cx.scenario().end() {
            let next = Task::Stretch { failure, group };
            cx.because(EventId::NONE).at(began + length, next);
        }
    }

    fn plan(&mut self, planned: Planned, cx: &mut World<Task>) {
        if !(cx.now()..cx.scenario().end()).contains(&planned.start) {
            return;
        }
        let (failure, trace) = trace_at(planned.failure, &cx.api);
        let at = match failure.outage {
            Outage::Reclaim(terms) if trace.is_of_places => planned.start - terms.notice,
            Outage::Reclaim(_) | Outage::Fault(_) => planned.start,
        };
        let at = at.max(cx.now());
        self.last_number = self.last_number.wrapping_add(1);
        self.planned.insert(self.last_number, planned);
        cx.because(EventId::NONE)
            .at(at, Task::Replay(self.last_number));
    }

    pub fn replay(
        &mut self,
        number: u32,
        reaches: &Reaches,
        outages: &mut Outages,
        cx: &mut World<Task>,
    ) {
        let Some(planned) = self.planned.remove(&number) else {
            return;
        };
        let (failure, trace) = trace_at(planned.failure, &cx.api);
        let row = &trace.outages[planned.row];
        let is_for_ever = row.end.is_none() && trace.replay == Replay::Once;
        let Some(node) = self.victim(planned, reaches, cx) else {
            return;
        };
        let strike = Strike {
            failure: planned.failure,
            domain: &row.node,
            nodes: smallvec![node],
            place: None,
            lasting: (!is_for_ever).then(|| row.length_within(trace.covers)),
            notice: trace.is_of_places.then(|| planned.start - cx.now()),
            key: (Key::of(&failure.identity).and(Key::of(&row.node)))
                .after(planned.start.since_zero()),
        };
        outages.begin(strike, cx);
    }

    fn victim(
        &mut self,
        planned: Planned,
        reaches: &Reaches,
        cx: &mut World<Task>,
    ) -> Option<NodeId> {
        let (failure, trace) = trace_at(planned.failure, &cx.api);
        let row = &trace.outages[planned.row];
        let Some(place) = planned.place else {
            let stand_ins = self.stand_ins.get_mut(&planned.failure)?;
            let found = stand_ins.node_for(row, planned.failure, reaches, &cx.api);
            return found.unwrap_or_else(|note| {
                cx.api.refuse(note.at(failure.location.clone()));
                None
            });
        };
        let fleet = trace.fleet as usize;
        let first = place - place % fleet;
        let time = planned.start..planned.start + row.length_within(trace.covers);
        let roster = self.rosters.get_mut(&planned.failure)?;
        match roster.book(place, first..first + fleet, time) {
            Booking::On(node) => (!cx.api.is_retired(node)).then_some(node),
            Booking::NoSuchPlace => None,
            // It waits its turn, so that the fleet is down no less than the trace's was.
            Booking::AllDownUntil(back) => {
                let start = back + Span::INSTANT;
                self.plan(Planned { start, ..planned }, cx);
                None
            }
        }
    }
}
