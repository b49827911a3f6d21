//! Failures by chance, and replayed traces.
//!
//! Each domain draws from a stream keyed by its own name and the failure's, so which machines fail, and when,
//! depends on the seed and on nothing else in the scenario.

use evictsim_model::words::counted;
use evictsim_model::{
    Domain, Drawn, Failure, FailureSource, Name, Note, Outage, Span, Time, TracedOutage,
};
use rand::RngExt;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{reclaim, target};
use crate::chance::{Purpose, draw, joint_key, key};
use crate::event::{Event, NodeEvent, PlaneEvent};
use crate::ids::{EventId, FaultId, NodeId, Table, ZoneId};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// The next outage of this process.
    Strike(u32),
    /// Another process's outage has spread to this one.
    Spread {
        process: u32,
        occasion: u32,
    },
    Replay {
        failure: u32,
        row: u32,
    },
    Flip(FaultId),
    End(FaultId),
}

#[derive(Clone, Default)]
pub struct Failures {
    processes: Vec<Process>,
    known_domains: FxHashSet<(u32, Name)>,
    /// For each failure that names or thins its nodes, the ones that it has.
    chosen: FxHashMap<u32, FxHashSet<NodeId>>,
    /// For each trace, the node of each row.
    replayed: FxHashMap<u32, Vec<NodeId>>,
    open: FxHashMap<FaultId, OpenOutage>,
    /// When the last of the outages so far ends.
    pub all_over: Time,
}

/// The outages of one domain under one failure.
#[derive(Clone)]
struct Process {
    failure: u32,
    domain: Name,
    /// Set where the domain is a single machine.
    node: Option<NodeId>,
    key: u64,
    outages: u32,
    next_lasts: Span,
}

#[derive(Clone)]
struct OpenOutage {
    failure: u32,
    nodes: SmallVec<[NodeId; 2]>,
    ends: Option<Time>,
    key: u64,
    flips: u64,
}

fn drawn(failure: &Failure) -> Option<&Drawn> {
    if let FailureSource::Drawn(drawn) = &failure.source {
        Some(drawn)
    } else {
        None
    }
}

impl Failures {
    pub fn start(world: &mut World) -> Failures {
        let mut failures = Failures::default();
        for (failure, index) in world.scenario.failures.iter().zip(0..) {
            let with_spares =
                drawn(failure).map_or(failure.target.nodes.is_some(), |drawn| drawn.spares);
            let mut nodes = target::candidates(&failure.target, with_spares, world);
            if let Some(thinning) = failure.target.thinning {
                target::thin(
                    &mut nodes,
                    thinning,
                    world.chance.ranking(Purpose::Target, key(&failure.name), 0),
                    &world.cluster,
                );
            }
            if failure.target.nodes.is_some() || failure.target.thinning.is_some() {
                failures
                    .chosen
                    .insert(index, nodes.iter().copied().collect());
            }
            match &failure.source {
                FailureSource::Drawn(_) => nodes
                    .into_iter()
                    .for_each(|node| failures.enrol(index, node, world)),
                FailureSource::Trace(rows) => failures.map_trace(index, rows, nodes, world),
            }
        }
        failures
    }

    #[inline]
    pub fn react(&mut self, event: &Event, world: &mut World) {
        if let Event::Node(node, NodeEvent::Added | NodeEvent::HostChanged) = event {
            (0..world.scenario.failures.len() as u32)
                .for_each(|failure| self.enrol(failure, *node, world));
        }
    }

    /// Starts the process of a machine's domain, if it has none yet.
    fn enrol(&mut self, index: u32, node: NodeId, world: &mut World) {
        let failure = &world.scenario.failures[index as usize];
        let Some(drawn) = drawn(failure).filter(|_| self.can_strike(index, node, world)) else {
            return;
        };
        let Some(domain) = drawn.per.of(&world.cluster.nodes[node].spec).cloned() else {
            return;
        };
        if self.known_domains.insert((index, domain.clone())) {
            let (node, key) = (
                (drawn.per == Domain::Node).then_some(node),
                joint_key(key(&failure.name), key(&domain)),
            );
            self.processes.push(Process {
                failure: index,
                domain,
                node,
                key,
                outages: 0,
                next_lasts: Span::ZERO,
            });
            self.draw_next(self.processes.len() as u32 - 1, world.now(), drawn, world);
        }
    }

    fn can_strike(&self, index: u32, node: NodeId, world: &World) -> bool {
        let (failure, cluster) = (&world.scenario.failures[index as usize], &world.cluster);
        (cluster.nodes[node].registered
            || drawn(failure).is_some_and(|drawn| drawn.spares) && cluster.is_spare(node))
            && self
                .chosen
                .get(&index)
                .is_none_or(|chosen| chosen.contains(&node))
            && target::matches(&failure.target, node, cluster)
    }

    fn draw_next(&mut self, id: u32, from: Time, drawn: &Drawn, world: &mut World) {
        let process = &mut self.processes[id as usize];
        let mut stream = world
            .chance
            .stream(Purpose::Failure, process.key, process.outages.into());
        let at = from + draw(&drawn.between, &mut stream);
        (process.next_lasts, process.outages) =
            (draw(&drawn.lasting, &mut stream), process.outages + 1);
        if at < world.scenario.end() {
            world
                .agenda
                .schedule(at, Task::Strike(id).into(), EventId::default());
        }
    }

    /// Names that the cluster lacks get its other nodes, zone by zone in turn.
    fn map_trace(
        &mut self,
        failure: u32,
        rows: &[TracedOutage],
        mut free: Vec<NodeId>,
        world: &mut World,
    ) {
        let mut nodes: FxHashMap<&Name, NodeId> = rows
            .iter()
            .filter_map(|row| Some((&row.node, world.node_called(&row.node)?)))
            .collect();
        let named: FxHashSet<NodeId> = nodes.values().copied().collect();
        free.retain(|node| !named.contains(node));
        let mut turns = Table::<ZoneId, u32>::default();
        free.sort_by_cached_key(|node| {
            let turn = turns.entry(world.cluster.nodes[*node].zone);
            std::mem::replace(turn, *turn + 1)
        });
        let mut unused = free.iter();
        for row in rows {
            if !nodes.contains_key(&row.node) {
                let Some(node) = unused.next() else {
                    let names = rows
                        .iter()
                        .map(|row| &row.node)
                        .collect::<FxHashSet<_>>()
                        .len();
                    let message = format!(
                        "the trace names {}, but only {} can stand for them",
                        counted(names, "machine"),
                        counted(free.len() + named.len(), "node")
                    );
                    let location = world.scenario.failures[failure as usize].location.clone();
                    return world.refuse(
                        Note::error(message)
                            .help("add nodes, or cut the trace down")
                            .at(location),
                    );
                };
                nodes.insert(&row.node, *node);
            }
        }
        self.replayed
            .insert(failure, rows.iter().map(|row| nodes[&row.node]).collect());
        for (outage, row) in rows.iter().zip(0..) {
            if outage.start < world.scenario.end() {
                world.at(outage.start, Task::Replay { failure, row });
            }
        }
    }

    pub fn run(&mut self, task: Task, world: &mut World) {
        let failures = &world.scenario.failures;
        match task {
            Task::Strike(id) => {
                let Process {
                    failure,
                    node,
                    outages,
                    next_lasts,
                    ..
                } = self.processes[id as usize];
                let Some(drawn) = drawn(&failures[failure as usize]) else {
                    return;
                };
                if node.is_some_and(|node| world.cluster.is_retired(node)) {
                    return;
                }
                self.strike(id, outages.into(), next_lasts, drawn, world);
                self.burst(id, drawn, world);
                let notice = if let Outage::Reclaim(reclaim) = failures[failure as usize].outage {
                    reclaim.notice
                } else {
                    Span::ZERO
                };
                self.draw_next(id, world.now() + notice + next_lasts, drawn, world);
            }
            Task::Spread { process, occasion } => {
                let Process { failure, key, .. } = self.processes[process as usize];
                let Some(drawn) = drawn(&failures[failure as usize]) else {
                    return;
                };
                let occasion = u64::from(occasion) << 32;
                self.strike(
                    process,
                    occasion,
                    draw(
                        &drawn.lasting,
                        &mut world.chance.stream(Purpose::Burst, key, occasion),
                    ),
                    drawn,
                    world,
                );
            }
            Task::Replay { failure, row } => {
                let FailureSource::Trace(rows) = &failures[failure as usize].source else {
                    return;
                };
                let (outage, node) = (&rows[row as usize], self.replayed[&failure][row as usize]);
                self.open(
                    failure,
                    &outage.node,
                    [node].into_iter().collect(),
                    outage.end.map(|end| end - outage.start),
                    row.into(),
                    world,
                );
            }
            Task::Flip(id) => self.flip(id, world),
            Task::End(id) => self
                .open
                .remove(&id)
                .iter()
                .flat_map(|outage| &outage.nodes)
                .for_each(|node| world.end_faults(*node, Some(id))),
        }
    }

    fn strike(&mut self, id: u32, occasion: u64, lasting: Span, drawn: &Drawn, world: &mut World) {
        let Process {
            failure,
            domain,
            node,
            key,
            ..
        } = self.processes[id as usize].clone();
        let mut nodes: SmallVec<[NodeId; 2]> = match node {
            Some(node) => [node].into_iter().collect(),
            None => world
                .cluster
                .nodes
                .iter()
                .filter(|(_, node)| drawn.per.of(&node.spec) == Some(&domain))
                .map(|(id, _)| id)
                .collect(),
        };
        nodes.retain(|node| self.can_strike(failure, *node, world));
        if !nodes.is_empty() {
            self.open(
                failure,
                &domain,
                nodes,
                Some(lasting),
                joint_key(key, occasion),
                world,
            );
        }
    }

    fn burst(&mut self, id: u32, drawn: &Drawn, world: &mut World) {
        let (Some(burst), origin) = (drawn.burst, &self.processes[id as usize]) else {
            return;
        };
        if !world
            .chance
            .stream(Purpose::Burst, origin.key, origin.outages.into())
            .random_bool(burst.chance)
        {
            return;
        }
        let rank = world
            .chance
            .ranking(Purpose::Target, origin.key, origin.outages.into());
        let is_there = |other: &Process| {
            other.failure == origin.failure
                && other
                    .node
                    .is_none_or(|node| !world.cluster.is_retired(node))
        };
        let others = self
            .processes
            .iter()
            .zip(0..)
            .filter(|(other, index)| *index != id && is_there(other));
        let mut others: Vec<(u64, u32)> = others
            .map(|(other, index)| (rank(other.key), index))
            .collect();
        others.sort_unstable();
        for (rank, process) in others
            .into_iter()
            .take(burst.size.saturating_sub(1) as usize)
        {
            let at = world.now() + burst.within.scaled(f64::from(rank as u16) / 65_536.0);
            if at < world.scenario.end() {
                world.at(
                    at,
                    Task::Spread {
                        process,
                        occasion: (rank >> 16) as u32,
                    },
                );
            }
        }
    }

    fn open(
        &mut self,
        failure: u32,
        domain: &Name,
        nodes: SmallVec<[NodeId; 2]>,
        lasting: Option<Span>,
        key: u64,
        world: &mut World,
    ) {
        world.announce(Event::ControlPlane(PlaneEvent::Outage {
            failure,
            domain: Box::new(domain.clone()),
        }));
        let mut ends = lasting.map(|lasting| world.now() + lasting);
        match world.scenario.failures[failure as usize].outage {
            Outage::Reclaim(reclaim) => {
                nodes
                    .iter()
                    .for_each(|node| reclaim::give_notice(*node, reclaim, lasting, world));
                ends = ends.map(|ends| ends + reclaim.notice);
            }
            Outage::Fault(_) => {
                let id = world.new_fault_id();
                self.open.insert(
                    id,
                    OpenOutage {
                        failure,
                        nodes,
                        ends,
                        key,
                        flips: 0,
                    },
                );
                ends.into_iter().for_each(|at| world.at(at, Task::End(id)));
                self.flip(id, world);
            }
        }
        self.all_over = self.all_over.max(ends.unwrap_or_default());
    }

    /// The fault begins on even flips and ends on odd ones. Only a flapping outage has more than the first.
    fn flip(&mut self, id: FaultId, world: &mut World) {
        let Some(outage) = self.open.get_mut(&id) else {
            return;
        };
        let (failure, begins) = (
            &world.scenario.failures[outage.failure as usize],
            outage.flips % 2 == 0,
        );
        let Outage::Fault(fault) = failure.outage else {
            return;
        };
        for node in &outage.nodes {
            if begins {
                world.begin_fault(*node, id, fault)
            } else {
                world.end_faults(*node, Some(id))
            }
        }
        if let Some(flap) = &failure.flap {
            let mut stream = world.chance.stream(Purpose::Flap, outage.key, outage.flips);
            let next = world.now() + draw(if begins { &flap.down } else { &flap.up }, &mut stream);
            // No failure starts after the scenario's end, but one that is under way then may still stop early.
            let (end, ends) = (
                world.scenario.end(),
                outage.ends.unwrap_or(world.scenario.end()),
            );
            let limit = if begins { ends } else { ends.min(end) };
            if next < limit {
                world.at(next, Task::Flip(id));
            }
        }
        outage.flips += 1;
    }
}
