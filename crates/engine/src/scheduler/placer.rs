//! The scheduler's view of the cluster, and the choice of a node for one pod.

use std::sync::Arc;

use evictsim_model::VolumePin;
use rand::RngExt;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::bits::Bits;
use super::capacity::{Capacity, Shape};
use super::catalog::{Catalog, Footprint, Profile};
use super::facts::{FactId, Facts, Filters, Question};
use super::layout::Layout;
use super::rules::{Reading, RuleKind};
use super::score::Scorer;
use super::tally::{Tally, TallyId};
use super::window::Window;
use crate::chance::{Chance, Purpose, Stream};
use crate::cluster::Cluster;
use crate::ids::{NodeId, PodId, Table, TemplateId};
use crate::template_index::TemplateIndex;

#[derive(Clone)]
pub struct Placer {
    pub catalog: Arc<Catalog>,
    pub layout: Layout,
    pub facts: Facts,
    pub capacity: Capacity,
    pub tallies: Table<TallyId, Tally>,
    pub seats: Table<PodId, Seat>,
    /// Pods that have preempted, by the node that is kept for them.
    pub nominees: FxHashMap<NodeId, SmallVec<[PodId; 2]>>,
    pub nominations: FxHashMap<PodId, NodeId>,
    /// The slot at which the next scan starts.
    pub cursor: usize,
    pub attempt: Attempt,
    pub window: Window,
    pub scorer: Scorer,
    ties: Stream,
}

/// Where a pod counts. That is from the moment of the choice, before it is bound.
#[derive(Clone, Copy, Default)]
pub struct Seat {
    pub node: Option<NodeId>,
    pub active: bool,
    pub preempted: bool,
}

/// What is known about the pod that is being placed.
#[derive(Clone, Default)]
pub struct Attempt {
    pub pod: PodId,
    pub template: TemplateId,
    /// The only node that it may have.
    pub target: Option<NodeId>,
    pub volumes: SmallVec<[FactId; 2]>,
    /// One for each of its rules.
    pub readings: Vec<Reading>,
    pub cache: usize,
    /// Scratch space for the slots that pass its rules.
    pub allowed: Bits,
}

/// The parts that rules and scores read.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub layout: &'a Layout,
    pub facts: &'a Facts,
    pub tallies: &'a Table<TallyId, Tally>,
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub node: NodeId,
    pub ties: u32,
}

impl Placer {
    pub fn new(cluster: &Cluster, index: &TemplateIndex, chance: Chance) -> Placer {
        let mut facts = Facts::new(cluster);
        let catalog = Catalog::compile(cluster.scenario, index, &mut facts);
        let mut placer = Placer {
            layout: Layout::new(&catalog.keys),
            capacity: Capacity::new(
                catalog.other_resources.len(),
                cluster.scenario.control_plane.scoring,
            ),
            tallies: (0..catalog.tallies).map(|_| Tally::default()).collect(),
            catalog: Arc::new(catalog),
            facts,
            seats: Table::default(),
            nominees: FxHashMap::default(),
            nominations: FxHashMap::default(),
            cursor: 0,
            attempt: Attempt::default(),
            window: Window::default(),
            scorer: Scorer::default(),
            ties: chance.stream(Purpose::Placement, 0, 0),
        };
        cluster
            .registered_nodes()
            .for_each(|(node, _)| placer.add_node(node, cluster));
        placer
    }

    #[inline]
    pub fn view(&self) -> View<'_> {
        View {
            layout: &self.layout,
            facts: &self.facts,
            tallies: &self.tallies,
        }
    }

    #[inline]
    pub fn profile(&self) -> &Profile {
        &self.catalog.profiles[self.attempt.template]
    }

    #[inline]
    pub fn footprint(&self, pod: PodId, cluster: &Cluster) -> &Footprint {
        &self.catalog.footprints[cluster.original(cluster.pods[pod].template)]
    }

    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.catalog.shapes[self.catalog.footprints[self.attempt.template].shape]
    }

    /// A node of the same name as a deleted one inherits its pods.
    pub fn add_node(&mut self, node: NodeId, cluster: &Cluster) {
        self.layout.add(node, cluster);
        self.capacity.add_node(
            node,
            &cluster.nodes[node].spec.allocatable,
            &self.catalog.other_resources,
        );
        self.facts.node_changed(node, cluster.nodes.len());
        cluster.nodes[node]
            .pods
            .iter()
            .for_each(|pod| self.seat(*pod, node, cluster));
    }

    /// `assumed` are the pods that are on their way to it.
    pub fn remove_node(&mut self, node: NodeId, assumed: &[PodId], cluster: &Cluster) {
        cluster.nodes[node]
            .pods
            .iter()
            .chain(assumed)
            .for_each(|pod| self.unseat(*pod, cluster));
        self.layout.remove(node);
    }

    pub fn learn_template(&mut self, template: TemplateId, cluster: &Cluster) {
        let is_known = self
            .catalog
            .profiles
            .get(template)
            .is_some_and(|profile| profile.needs.admits != FactId::default());
        if !is_known && cluster.original(template) != template {
            let spec = &cluster.template(template).spec;
            Arc::make_mut(&mut self.catalog).add_edited(
                template,
                cluster.original(template),
                spec,
                &mut self.facts,
            );
        }
    }

    pub fn seat(&mut self, pod: PodId, node: NodeId, cluster: &Cluster) {
        let row = &cluster.pods[pod];
        if self.seats.entry(pod).node.is_none()
            && !row.terminal
            && !row.gone
            && self.layout.knows(node)
        {
            self.layout.refresh(cluster);
            self.seats[pod] = Seat {
                node: Some(node),
                active: !row.terminating,
                preempted: false,
            };
            self.count(pod, node, 1, true, !row.terminating, cluster);
        }
    }

    /// A terminating pod keeps its resources and its hold on affinity, but no longer counts for spread.
    pub fn retire(&mut self, pod: PodId, cluster: &Cluster) {
        let seat = self.seats.entry(pod);
        if let Some(node) = seat.node.filter(|_| std::mem::take(&mut seat.active)) {
            self.count(pod, node, -1, false, true, cluster);
        }
    }

    pub fn unseat(&mut self, pod: PodId, cluster: &Cluster) {
        if let Seat {
            node: Some(node),
            active,
            ..
        } = std::mem::take(self.seats.entry(pod))
        {
            self.count(pod, node, -1, true, active, cluster);
        }
    }

    #[inline]
    fn count(
        &mut self,
        pod: PodId,
        node: NodeId,
        by: i32,
        present: bool,
        active: bool,
        cluster: &Cluster,
    ) {
        let (footprint, slot) = (
            &self.catalog.footprints[cluster.original(cluster.pods[pod].template)],
            self.layout.slot(node),
        );
        let of_active = if active {
            &footprint.while_active[..]
        } else {
            &[]
        };
        for tally in of_active.iter().chain(if present {
            &footprint.while_present[..]
        } else {
            &[]
        }) {
            self.tallies[*tally].adjust(node, slot, by, &self.layout, &self.facts);
        }
        if present {
            self.capacity
                .admit(node, slot, &self.catalog.shapes[footprint.shape], by.into());
        }
    }

    /// Keeps a node for a pod, or with `None` lets go of it. Tells whether the pod had one before.
    pub fn nominate(&mut self, pod: PodId, node: Option<NodeId>) -> bool {
        if node.is_none() && self.nominations.is_empty() {
            return false;
        }
        let before = self.nominations.remove(&pod);
        if let Some(before) = before
            && let Some(others) = self.nominees.get_mut(&before)
        {
            others.retain(|other| *other != pod);
            if others.is_empty() {
                self.nominees.remove(&before);
            }
        }
        if let Some(node) = node {
            self.nominations.insert(pod, node);
            self.nominees.entry(node).or_default().push(pod);
        }
        for node in before.into_iter().chain(node) {
            self.capacity.rooms[node].version = self.capacity.rooms[node].version.wrapping_add(1);
        }
        before.is_some()
    }

    /// Brings up to date all that the filters will read about this pod.
    pub fn begin(&mut self, pod: PodId, cluster: &Cluster) {
        self.layout.refresh(cluster);
        let attempt = &mut self.attempt;
        (attempt.pod, attempt.template, attempt.target) =
            (pod, cluster.pods[pod].template, cluster.target_of(pod));
        attempt.cache = self.capacity.cache_for(
            self.catalog.footprints[attempt.template].shape,
            &self.layout,
        );
        attempt.volumes.clear();
        if !cluster.volumes.is_empty() {
            for volume in cluster.volumes_of(pod) {
                if let VolumePin::To(selector) = &cluster.volumes[volume].pin {
                    let fact = self.facts.id(Question::Passes(Filters {
                        selector: selector.clone(),
                        ..Filters::default()
                    }));
                    self.facts.refresh(fact, &self.layout, cluster);
                    attempt.volumes.push(fact);
                }
            }
        }
        attempt.readings.clear();
        let rules = &self.catalog.profiles[attempt.template].rules;
        for rule in rules {
            self.facts
                .refresh(rule.count.eligible, &self.layout, cluster);
            self.tallies[rule.count.tally].prepare(rule.count, &self.layout, &self.facts);
            attempt.readings.push(rule.read(View {
                layout: &self.layout,
                facts: &self.facts,
                tallies: &self.tallies,
            }));
        }
        let total = attempt.readings.iter().map(|reading| reading.total).sum();
        let affinities = rules
            .iter()
            .zip(&mut attempt.readings)
            .filter(|(rule, _)| matches!(rule.kind, RuleKind::Affinity { .. }));
        affinities.for_each(|(_, reading)| reading.total = total);
    }

    /// The node for a pod, if there is one. Nothing is seated.
    pub fn choose(&mut self, pod: PodId, cluster: &Cluster) -> Option<Choice> {
        self.begin(pod, cluster);
        let only = |node| Some(Choice { node, ties: 1 });
        if !self.nominations.is_empty()
            && let Some(&node) = self.nominations.get(&pod)
            && self.verdict(node, cluster).is_none()
        {
            return only(node);
        }
        if let Some(node) = self.attempt.target {
            self.cursor = (self.cursor + 1) % self.layout.len().max(1);
            return self.verdict(node, cluster).map_or(only(node), |_| None);
        }
        let plane = &cluster.scenario.control_plane;
        let ties = match self.scan(plane.nodes_to_find(self.layout.len()), cluster) {
            0 => return None,
            1 => return only(self.layout.node_at[self.window.first_slot()]),
            _ => self.find_best(cluster),
        };
        let slot = match plane.version.breaks_ties_at_random() {
            true => self.window.winner(if ties > 1 {
                self.ties.random_range(0..ties)
            } else {
                0
            }),
            false => self.window.first_winner(),
        };
        Some(Choice {
            node: self.layout.node_at[slot],
            ties,
        })
    }
}
