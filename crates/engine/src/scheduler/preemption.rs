//! Finding pods of lower priority whose removal makes room, after `pkg/scheduler/framework/preemption`.

use std::cmp::Reverse;

use evictsim_model::Time;
use rand::{Rng, RngExt};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Assumed;
use super::bits::Bits;
use super::catalog::ClassId;
use super::diagnosis::Rejected;
use super::placer::Placer;
use super::reason::Reason;
use crate::chance::{Chance, Purpose, Stream, joint_key};
use crate::cluster::Cluster;
use crate::ids::{Id, NodeId, PodId, Table};

const FEWEST_CANDIDATES: usize = 100;
const REMEMBERED_CLASSES: usize = 64;

/// Field order is the order of preference: the least cost wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    budget_violations: u32,
    top_priority: i32,
    priority_sum: i64,
    victims: u32,
    earliest_top_start: Reverse<Time>,
}

/// The version of a node's room, and what preempting there would cost while it has that version.
type Remembered = (u32, Option<Cost>);

#[derive(Clone)]
pub struct Preemptor {
    stream: Stream,
    /// Orders pods that started at the same moment.
    salt: u64,
    /// For classes whose cost on a node depends on that node alone.
    costs: FxHashMap<ClassId, Table<NodeId, Remembered>>,
}

/// What one search reads.
struct Search<'a> {
    placer: &'a Placer,
    assumed: &'a Assumed,
    cluster: &'a Cluster<'a>,
    priority: i32,
    salt: u64,
    disruptions_allowed: FxHashMap<u32, u32>,
}

impl Preemptor {
    pub fn new(chance: Chance) -> Preemptor {
        let mut stream = chance.stream(Purpose::Preemption, 0, 0);
        Preemptor {
            salt: stream.next_u64(),
            stream,
            costs: FxHashMap::default(),
        }
    }

    /// Whether the pod of the present attempt should wait for victims that it already has.
    pub fn awaits_victims(placer: &Placer, assumed: &Assumed, cluster: &Cluster) -> bool {
        let priority = placer.footprint(placer.attempt.pod, cluster).priority;
        placer
            .nominations
            .get(&placer.attempt.pod)
            .is_some_and(|&node| {
                placer
                    .verdict(node, cluster)
                    .is_none_or(Reason::yields_to_preemption)
                    && residents(node, placer, assumed, cluster).any(|pod| {
                        placer.seats[pod].preempted
                            && placer.footprint(pod, cluster).priority < priority
                    })
            })
    }

    /// A node and its victims, for the pod of the present attempt.
    pub fn search(
        &mut self,
        placer: &Placer,
        rejected: &Rejected,
        assumed: &Assumed,
        cluster: &Cluster,
    ) -> Option<(NodeId, Vec<PodId>)> {
        let mut curable = Bits::empty(placer.layout.len());
        rejected
            .groups
            .iter()
            .filter(|(reason, _)| reason.yields_to_preemption())
            .for_each(|(_, slots)| curable.add(slots));
        let (shape, skips_small) = (
            placer.shape(),
            cluster
                .scenario
                .control_plane
                .version
                .oversize_is_unresolvable(),
        );
        let is_too_small = |node: &NodeId| {
            let room = &placer.capacity.rooms[*node];
            let lacks_other = || {
                cluster
                    .spec_of(placer.attempt.pod)
                    .demand
                    .requests
                    .other()
                    .iter()
                    .any(|(name, amount)| *amount > cluster.nodes[*node].spec.allocatable.get(name))
            };
            shape.cpu > room.cpu
                || shape.memory > room.memory
                || !shape.other.is_empty() && lacks_other()
        };
        let (least_cpu, least_memory) = placer.capacity.smallest;
        if skips_small
            && (shape.cpu > least_cpu || shape.memory > least_memory || !shape.other.is_empty())
        {
            curable.retain(|slot| !is_too_small(&placer.layout.node_at[slot]));
        }
        let nodes = curable.count();
        if nodes == 0 {
            return None;
        }
        let priority = placer.footprint(placer.attempt.pod, cluster).priority;
        let mut search = Search {
            placer,
            assumed,
            cluster,
            priority,
            salt: self.salt,
            disruptions_allowed: FxHashMap::default(),
        };
        if self.costs.len() >= REMEMBERED_CLASSES
            && !self.costs.contains_key(&placer.profile().class)
        {
            self.costs.clear();
        }
        let is_local = placer.profile().rules.is_empty()
            && placer.attempt.volumes.is_empty()
            && cluster.scenario.budgets.is_empty();
        let own_node = placer.nominations.get(&placer.attempt.pod);
        let costs = self.costs.entry(placer.profile().class).or_default();
        let (wanted, mut found, mut best) = (
            FEWEST_CANDIDATES.max(nodes as usize / 10),
            0,
            Vec::<(Cost, NodeId)>::new(),
        );
        for node in curable
            .slots_around(self.stream.random_range(0..nodes))
            .map(|slot| placer.layout.node_at[slot])
        {
            let (version, remembered) = (placer.capacity.rooms[node].version, costs.entry(node));
            let cost = match is_local && own_node != Some(&node) {
                true if remembered.0 == version => remembered.1,
                true => {
                    *remembered = (version, search.victims(node).map(|(cost, _)| cost));
                    remembered.1
                }
                false => search.victims(node).map(|(cost, _)| cost),
            };
            let Some(cost) = cost else { continue };
            if best.first().is_some_and(|(other, _)| cost < *other) {
                best.clear();
            }
            if best.first().is_none_or(|(other, _)| *other == cost) {
                best.push((cost, node));
            }
            found += 1;
            if found >= wanted && best[0].0.budget_violations == 0 {
                break;
            }
        }
        let (_, node) = *best.get(self.stream.random_range(0..best.len().max(1) as u32) as usize)?;
        search.victims(node).map(|(_, victims)| (node, victims))
    }
}

/// The pods that count on a node, bound or not yet.
fn residents<'a>(
    node: NodeId,
    placer: &'a Placer,
    assumed: &'a Assumed,
    cluster: &'a Cluster,
) -> impl Iterator<Item = PodId> + 'a {
    let pods = cluster.nodes[node]
        .pods
        .iter()
        .chain(assumed.get(node).into_iter().flatten());
    pods.copied().filter(|pod| {
        placer
            .seats
            .get(*pod)
            .is_some_and(|seat| seat.node.is_some())
    })
}

impl Search<'_> {
    /// Takes off every pod of lower priority, then puts back as many as can stay, the most important first.
    fn victims(&mut self, node: NodeId) -> Option<(Cost, Vec<PodId>)> {
        let (placer, cluster) = (self.placer, self.cluster);
        let importance = |id: PodId| {
            let pod = &cluster.pods[id];
            (
                Reverse(placer.footprint(id, cluster).priority),
                pod.created,
                joint_key(self.salt ^ pod.uid.index() as u64, 0),
                id,
            )
        };
        let lower = residents(node, placer, self.assumed, cluster)
            .filter(|pod| placer.footprint(*pod, cluster).priority < self.priority);
        let mut lower: SmallVec<[_; 32]> = lower.map(importance).collect();
        let mut trial = placer.trial(node, cluster);
        lower.iter().for_each(|(.., pod)| trial.imagine(*pod, -1));
        if lower.is_empty() || trial.verdict().is_some() {
            return None;
        }
        lower.sort_unstable();
        let mut spent = FxHashMap::default();
        let mut marked: SmallVec<[_; 32]> = lower
            .iter()
            .map(|(.., pod)| (self.breaks_budget(*pod, &mut spent), *pod))
            .collect();
        marked.sort_by_key(|(violates, _)| !violates);
        marked.retain(|(_, pod)| {
            trial.imagine(*pod, 1);
            let must_go = trial.verdict().is_some();
            if must_go {
                trial.imagine(*pod, -1);
            }
            must_go
        });
        let priorities = || {
            marked.iter().map(|(_, pod)| {
                (
                    placer.footprint(*pod, cluster).priority,
                    Reverse(cluster.pods[*pod].created),
                )
            })
        };
        let (top_priority, earliest_top_start) = priorities().max()?;
        let cost = Cost {
            budget_violations: marked.iter().filter(|(violates, _)| *violates).count() as u32,
            top_priority,
            priority_sum: priorities()
                .map(|(priority, _)| i64::from(priority) + (1 << 31))
                .sum(),
            victims: marked.len() as u32,
            earliest_top_start,
        };
        Some((cost, marked.iter().map(|(_, pod)| *pod).collect()))
    }

    fn breaks_budget(&mut self, pod: PodId, spent: &mut FxHashMap<u32, u32>) -> bool {
        let cluster = self.cluster;
        let selects_some = |budget: &&u32| {
            cluster.scenario.budgets[**budget as usize]
                .selector
                .as_ref()
                .is_some_and(|selector| !selector.is_empty())
        };
        cluster
            .budgets_of(pod)
            .iter()
            .filter(selects_some)
            .fold(false, |breaks, &budget| {
                let spent = spent.entry(budget).or_default();
                *spent += 1;
                breaks
                    | (*spent
                        > *self
                            .disruptions_allowed
                            .entry(budget)
                            .or_insert_with(|| cluster.budget_status(budget).allowed))
            })
    }
}
