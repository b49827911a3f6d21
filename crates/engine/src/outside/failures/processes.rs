//! Failures by chance.
//!
//! Each domain has a process of its own, whose draws are keyed by the domain's name and the
//! failure's identity. So which machines fail, and when, depends on the seed and on nothing else.

use std::collections::BinaryHeap;

use evictsim_model::{Burst, Domain, Drawn, Failure, FailureSource, Name, Outage, Span, Time};
use rand::RngExt;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::outages::{Outages, Strike};
use super::reach::Reaches;
use super::task::{ProcessId, Task};
use crate::component::World;
use crate::kernel::chance::{Key, Purpose, sample, sample_rest};
use crate::kernel::journal::EventId;
use crate::kernel::table::Id;
use crate::state::{Api, NodeId, Place};

const NEXT_OUTAGE: Purpose = Purpose::named("next outage");
const FIRST_OUTAGE: Purpose = Purpose::named("first outage of a steady failure");
const BURST: Purpose = Purpose::named("whether an outage spreads");
const BURST_REACH: Purpose = Purpose::named("where an outage spreads");
const BURST_DELAY: Purpose = Purpose::named("when an outage spreads");
const BURST_LENGTH: Purpose = Purpose::named("length of a spread outage");

/// It bears on speed alone.
const PEERS_RANKED_AT_ONCE: usize = 64;

#[derive(Clone, Default)]
pub struct Processes {
    all: FxHashMap<ProcessId, Process>,
    /// By failure and domain.
    ids: FxHashMap<(u32, Name), ProcessId>,
    /// For each failure that bursts, its processes with their keys.
    peers: FxHashMap<u32, Vec<(Key, ProcessId)>>,
    started: u32,
}

/// The outages of one domain under one failure.
#[derive(Clone)]
struct Process {
    failure: u32,
    drawn: Drawn,
    domain: Name,
    /// The machines that have been in the domain, in order of row. Of a node's own, just that one.
    nodes: SmallVec<[NodeId; 2]>,
    key: Key,
    outages_drawn: u32,
    next_lasts: Span,
}

fn failure_at<'s>(position: u32, api: &Api<'s>) -> &'s Failure {
    &api.scenario.failures[position as usize]
}

impl Processes {
    /// Starts the process of the domain of a machine that is in reach, if it has none yet.
    pub fn enrol(&mut self, position: u32, node: NodeId, cx: &mut World<Task>) {
        let failure = failure_at(position, &cx.api);
        let FailureSource::Drawn(drawn) = &failure.source else {
            return;
        };
        let Some(domain) = drawn.per.of(&cx.api.node(node).spec).cloned() else {
            return;
        };
        let place = (position, domain.clone());
        if let Some(process) = self.ids.get(&place).and_then(|id| self.all.get_mut(id)) {
            return process.add(node);
        }
        self.started += 1;
        let id = ProcessId(self.started);
        let process = Process {
            failure: position,
            drawn: drawn.clone(),
            key: Key::of(&failure.identity).and(Key::of(&domain)),
            domain,
            nodes: smallvec![node],
            outages_drawn: 0,
            next_lasts: Span::ZERO,
        };
        self.ids.insert(place, id);
        if drawn.burst.is_some() {
            let peers = self.peers.entry(position).or_default();
            peers.push((process.key, id));
        }
        let process = self.all.entry(id).or_insert(process);
        if drawn.is_steady {
            process.draw_first(id, cx);
        } else {
            process.draw_next(id, cx.now(), cx);
        }
    }

    /// Ends the processes of a machine that has left for good.
    pub fn retire(&mut self, node: NodeId, api: &Api) {
        for position in 0..api.scenario.failures.len() as u32 {
            let place = (position, api.node(node).name().clone());
            if let Some(&id) = self.ids.get(&place)
                && self.all[&id].drawn.per == Domain::Node
                && self.all[&id].nodes[0] == node
            {
                if let Some(peers) = self.peers.get_mut(&position) {
                    peers.retain(|(_, own)| *own != id);
                }
                self.ids.remove(&place);
                self.all.remove(&id);
            }
        }
    }

    /// A process's own outage is due.
    pub fn strike(
        &mut self,
        id: ProcessId,
        reaches: &Reaches,
        outages: &mut Outages,
        cx: &mut World<Task>,
    ) {
        let Some(process) = self.all.get(&id) else {
            return;
        };
        let key = process.key.and(process.outages_drawn);
        let struck = process.open_outage(process.next_lasts, key, reaches, outages, cx);
        if let Some(burst) = process.drawn.burst
            && cx.api.chance.draw_for(BURST, key).share() < burst.chance
        {
            self.spread_from(id, key, burst, &mut cx.because(struck));
        }
        let mut over = cx.now() + process.next_lasts;
        if let Outage::Reclaim(terms) = failure_at(process.failure, &cx.api).outage {
            over = over + terms.notice;
        }
        if let Some(process) = self.all.get_mut(&id) {
            process.draw_next(id, over, cx);
        }
    }

    /// Another's outage has spread to this process.
    pub fn catch(
        &self,
        id: ProcessId,
        occasion: u32,
        reaches: &Reaches,
        outages: &mut Outages,
        cx: &mut World<Task>,
    ) {
        if let Some(process) = self.all.get(&id) {
            let key = process.key.and(Key::of("spread")).and(occasion);
            let draw = cx.api.chance.draw_for(BURST_LENGTH, key);
            let lasting = sample(&process.drawn.lasting, &mut draw.stream());
            process.open_outage(lasting, key, reaches, outages, cx);
        }
    }

    fn spread_from(&self, origin: ProcessId, outage: Key, burst: Burst, cx: &mut World<Task>) {
        let failure = self.all[&origin].failure;
        let reach = cx.api.chance.draw_for(BURST_REACH, outage);
        // Those of the lowest ranks so far, with the highest of them on top.
        let mut reached = BinaryHeap::new();
        let mut bar = u64::MAX;
        for batch in self.peers[&failure].chunks(PEERS_RANKED_AT_ONCE) {
            if reach.least_rank(batch) > bar {
                continue;
            }
            for &(key, id) in batch {
                let rank = reach.rank(key);
                if rank <= bar && id != origin {
                    reached.push((rank, id));
                    if reached.len() >= burst.size as usize {
                        bar = reached.pop().map_or(bar, |(rank, _)| rank);
                    }
                }
            }
        }
        for (_, process) in reached.into_sorted_vec() {
            let key = outage.and(self.all[&process].key);
            let delay = cx.api.chance.draw_for(BURST_DELAY, key).share();
            let at = cx.now() + burst.within.scaled(delay);
            if at < cx.scenario().end() {
                let occasion = u64::from(key) as u32;
                cx.at(at, Task::Spread { process, occasion });
            }
        }
    }
}

impl Process {
    /// A machine takes the place of any that had its row before.
    fn add(&mut self, node: NodeId) {
        if self.drawn.per == Domain::Node {
            return;
        }
        match (self.nodes).binary_search_by_key(&node.index(), |own| own.index()) {
            Ok(place) => self.nodes[place] = node,
            Err(place) => self.nodes.insert(place, node),
        }
    }

    /// Gives the event of the outage, or no event if there is nothing to strike.
    fn open_outage(
        &self,
        lasting: Span,
        key: Key,
        reaches: &Reaches,
        outages: &mut Outages,
        cx: &mut World<Task>,
    ) -> EventId {
        let mut nodes = self.nodes.clone();
        nodes.retain(|node| {
            self.drawn.per.of(&cx.api.node(*node).spec) == Some(&self.domain)
                && reaches.holds(self.failure, *node, &cx.api)
        });
        let target = &failure_at(self.failure, &cx.api).target;
        let place = Place::domain_in(target, &self.drawn.per, &self.domain);
        if nodes.is_empty() && place.is_none() {
            return EventId::NONE;
        }
        let strike = Strike {
            failure: self.failure,
            domain: &self.domain,
            nodes,
            place,
            lasting: Some(lasting),
            notice: None,
            key,
        };
        outages.begin(strike, cx)
    }

    /// As if it had always been running. Only a domain that is there from the start can be down.
    fn draw_first(&mut self, id: ProcessId, cx: &mut World<Task>) {
        let Drawn {
            between, lasting, ..
        } = &self.drawn;
        let mut stream = cx.api.chance.draw_for(FIRST_OUTAGE, self.key).stream();
        let is_down = stream.random::<f64>() < lasting.mean() / self.drawn.mean_cycle();
        let mut at = cx.now();
        if is_down && at == cx.scenario().start() {
            self.next_lasts = sample_rest(lasting, &mut stream);
        } else {
            at = at + sample_rest(between, &mut stream);
            self.next_lasts = sample(lasting, &mut stream);
        }
        schedule(id, at, cx);
    }

    fn draw_next(&mut self, id: ProcessId, from: Time, cx: &mut World<Task>) {
        self.outages_drawn += 1;
        let key = self.key.and(self.outages_drawn);
        let mut stream = cx.api.chance.draw_for(NEXT_OUTAGE, key).stream();
        let at = from + sample(&self.drawn.between, &mut stream);
        self.next_lasts = sample(&self.drawn.lasting, &mut stream);
        schedule(id, at, cx);
    }
}

fn schedule(id: ProcessId, at: Time, cx: &mut World<Task>) {
    if at < cx.scenario().end() {
        cx.because(EventId::NONE).at(at, Task::Strike(id));
    }
}
