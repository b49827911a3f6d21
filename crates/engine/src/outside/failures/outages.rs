//! Outages from when they strike until they are over, however they came about.

use evictsim_model::{Name, Outage, Span, Time};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::task::Task;
use crate::component::World;
use crate::kernel::chance::{Key, Purpose, sample};
use crate::kernel::journal::EventId;
use crate::state::{FaultId, Lasts, NodeId, Order, Place};

const FLAP: Purpose = Purpose::named("flap");

pub struct Strike<'a> {
    /// By its position in the scenario.
    pub failure: u32,
    pub domain: &'a Name,
    pub nodes: SmallVec<[NodeId; 2]>,
    /// Set where a whole domain fails.
    pub place: Option<Place>,
    /// `None` for ever.
    pub lasting: Option<Span>,
    /// Of a reclaim, in place of its failure's.
    pub notice: Option<Span>,
    /// Stands for this outage in draws.
    pub key: Key,
}

#[derive(Clone, Default)]
pub struct Outages {
    open: FxHashMap<FaultId, OpenOutage>,
    /// When the last of the outages so far ends.
    pub last_end: Time,
}

#[derive(Clone)]
struct OpenOutage {
    failure: u32,
    nodes: SmallVec<[NodeId; 2]>,
    place: Option<Place>,
    ends: Option<Time>,
    key: Key,
    flips: u32,
}

impl Outages {
    /// Gives the event of its striking.
    pub fn begin(&mut self, strike: Strike, cx: &mut World<Task>) -> EventId {
        let struck = cx.machines().log_outage(strike.failure, strike.domain);
        let cx = &mut cx.because(struck);
        let mut ends = strike.lasting.map(|lasting| cx.now() + lasting);
        match cx.scenario().failures[strike.failure as usize].outage {
            Outage::Reclaim(mut terms) => {
                terms.notice = strike.notice.unwrap_or(terms.notice);
                let away = strike.lasting;
                for node in strike.nodes {
                    cx.api.order(Order::Reclaim { node, terms, away });
                }
                ends = ends.map(|ends| ends + terms.notice);
                if let (Some(place), Some(at)) = (strike.place, ends) {
                    let id = cx.machines().new_fault_id(Lasts::AsStated);
                    cx.machines().take_down(place, id);
                    cx.at(at, Task::End(id));
                }
            }
            Outage::Fault(fault) => {
                let id = cx.machines().new_fault_id(Lasts::given(ends));
                let outage = OpenOutage {
                    failure: strike.failure,
                    nodes: strike.nodes,
                    place: strike.place.filter(|_| fault.is_outage()),
                    ends,
                    key: strike.key,
                    flips: 0,
                };
                self.open.insert(id, outage);
                if let Some(at) = ends {
                    cx.at(at, Task::End(id));
                }
                self.flip(id, cx);
            }
        }
        self.last_end = self.last_end.max(ends.unwrap_or_default());
        struck
    }

    /// The fault begins on even flips and ends on odd ones. Only a flapping outage has a second.
    pub fn flip(&mut self, id: FaultId, cx: &mut World<Task>) {
        let Some(outage) = self.open.get_mut(&id) else {
            return;
        };
        let failure = &cx.scenario().failures[outage.failure as usize];
        let Outage::Fault(fault) = failure.outage else {
            return;
        };
        let begins = outage.flips.is_multiple_of(2);
        for node in &outage.nodes {
            if begins {
                cx.machines().begin_fault(*node, id, fault);
            } else {
                cx.machines().end_faults(*node, Some(id));
            }
        }
        match &outage.place {
            Some(place) if begins => cx.machines().take_down(place.clone(), id),
            Some(_) => cx.machines().bring_back(|fault, _| fault == id),
            None => {}
        }
        if let Some(flap) = &failure.flap {
            let draw = cx.api.chance.draw_for(FLAP, outage.key.and(outage.flips));
            let stretch = if begins { &flap.down } else { &flap.up };
            let next = cx.now() + sample(stretch, &mut draw.stream());
            // No fault begins after the scenario's end, but one that is under way then may stop.
            let scenario_ends = cx.scenario().end();
            let is_in_time = next < outage.ends.unwrap_or(scenario_ends);
            if is_in_time && (begins || next < scenario_ends) {
                cx.at(next, Task::Flip(id));
            }
        }
        outage.flips += 1;
    }

    pub fn end(&mut self, id: FaultId, cx: &mut World<Task>) {
        if let Some(outage) = self.open.remove(&id) {
            for node in outage.nodes {
                cx.machines().end_faults(node, Some(id));
            }
        }
        cx.machines().bring_back(|fault, _| fault == id);
    }
}
