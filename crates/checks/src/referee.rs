//! Holds each decision of the engine's scheduler to the reference scheduler, and panics at the
//! first that differs.

use std::collections::{BTreeMap, BTreeSet};

use evictsim_engine::{
    Cluster, Event, Node, NodeEvent, NodeId, Observer, PodEvent, PodId, Record, VolumeId, ZoneId,
};
use evictsim_model::{NodeSelector, VolumePin};

use crate::reference::{Attempt, Filters, Picture, PlainNode, Resident, totals};

#[derive(Default)]
pub struct Referee {
    /// The zones that have nodes, and the nodes of each, in order of first sight.
    zones: Vec<(ZoneId, Vec<NodeId>)>,
    /// Where each pod is from the moment of the choice. The cluster shows it only once it is bound.
    places: BTreeMap<PodId, NodeId>,
    /// The cluster may be ahead of a choice, and show a volume as pinned by that very choice.
    pinned: BTreeSet<VolumeId>,
    next_start: usize,
    /// Pods for which a node may be kept. The reference knows nothing of that, so while there are
    /// any it checks only that a choice fits.
    preemptors: Vec<PodId>,
    /// Decisions that were checked in full.
    pub choices: u64,
    pub refusals: u64,
}

/// What the engine's scheduler chose.
#[derive(Clone, Copy)]
struct Choice {
    node: NodeId,
    ties: u32,
}

impl Referee {
    /// The first node of each zone, then the second of each, and so on.
    pub fn scan_order(&self) -> Vec<NodeId> {
        let zones = &self.zones;
        let rounds = zones.iter().map(|(_, nodes)| nodes.len()).max();
        let mut order = Vec::new();
        for round in 0..rounds.unwrap_or(0) {
            order.extend(zones.iter().filter_map(|(_, nodes)| nodes.get(round)));
        }
        order
    }

    fn add_node(&mut self, node: &Node) {
        match self.zones.iter_mut().find(|(zone, _)| *zone == node.zone) {
            Some((_, nodes)) => nodes.push(node.id),
            None => self.zones.push((node.zone, vec![node.id])),
        }
    }

    fn remove_node(&mut self, node: NodeId) {
        for (_, nodes) in &mut self.zones {
            nodes.retain(|other| *other != node);
        }
        self.zones.retain(|(_, nodes)| !nodes.is_empty());
    }

    /// These nodes, in this order, with the pods that hold places on them.
    pub fn picture(&self, nodes: &[NodeId], cluster: &Cluster) -> Picture {
        let mut residents: BTreeMap<NodeId, Vec<Resident>> = BTreeMap::new();
        for (pod, node) in &self.places {
            let pod = cluster.pod(*pod);
            if !pod.terminal {
                residents.entry(*node).or_default().push(Resident {
                    template: cluster.template(pod.template).clone(),
                    terminating: pod.terminating,
                });
            }
        }
        let nodes = nodes.iter().map(|id| {
            let node = cluster.node(*id);
            PlainNode {
                taints: node.taints.clone(),
                cordoned: node.cordoned,
                residents: residents.remove(id).unwrap_or_default(),
                ..PlainNode::empty(&node.spec)
            }
        });
        nodes.collect()
    }

    pub fn has_nominations(&self) -> bool {
        !self.preemptors.is_empty()
    }

    /// The positions of the nodes in a picture that could take this pod.
    pub fn feasible(&self, pod: PodId, nodes: &[PlainNode], cluster: &Cluster) -> Vec<usize> {
        let volumes = self.volume_pins(pod, cluster);
        let filters = Filters::new(attempt(pod, nodes, &volumes, cluster));
        let target = cluster.target_of(pod).map(|node| cluster.node(node).name());
        let positions = (0..nodes.len()).filter(|position| {
            let node = &nodes[*position];
            target.is_none_or(|name| *name == node.name) && filters.pass(node)
        });
        positions.collect()
    }

    fn volume_pins(&self, pod: PodId, cluster: &Cluster) -> Vec<NodeSelector> {
        let mut pins = Vec::new();
        for volume in cluster.volumes_of(pod) {
            if let VolumePin::To(selector) = &cluster.volume(volume).pin
                && self.pinned.contains(&volume)
            {
                pins.push(selector.clone());
            }
        }
        pins
    }

    fn note_pins(&mut self, pod: PodId, cluster: &Cluster) {
        for volume in cluster.volumes_of(pod) {
            if matches!(cluster.volume(volume).pin, VolumePin::To(_)) {
                self.pinned.insert(volume);
            }
        }
    }

    fn check(&mut self, pod: PodId, choice: Option<Choice>, record: &Record, cluster: &Cluster) {
        let order = self.scan_order();
        let nodes = self.picture(&order, cluster);
        let feasible = self.feasible(pod, &nodes, cluster);
        let (name, scenario) = (cluster.pod_name(pod), &cluster.scenario.name);
        let context = format!("{name} at {} in {scenario}", record.at);
        let is_among = |positions: &[usize]| {
            choice.is_none_or(|choice| positions.iter().any(|own| order[*own] == choice.node))
        };
        assert!(is_among(&feasible), "a node that does not fit: {context}");
        if self.has_nominations() || nodes.is_empty() {
            return;
        }
        let window = self.scan(pod, &feasible, nodes.len(), cluster);
        let mut best = best_of(&window, attempt(pod, &nodes, &[], cluster));
        let ties = choice.map_or(0, |choice| choice.ties as usize);
        assert_eq!(ties, best.len(), "the number of best nodes: {context}");
        if !cluster
            .scenario
            .control_plane
            .version
            .breaks_ties_at_random()
        {
            best.truncate(1);
        }
        assert!(is_among(&best), "a node that is not the best: {context}");
        match choice {
            Some(_) => self.choices += 1,
            None => self.refusals += 1,
        }
    }

    /// The feasible nodes that a scan finds before it has enough, in the order in which it does.
    fn scan(
        &mut self,
        pod: PodId,
        feasible: &[usize],
        nodes: usize,
        cluster: &Cluster,
    ) -> Vec<usize> {
        let mut window = Vec::new();
        if cluster.target_of(pod).is_some() {
            window.extend(feasible);
            self.next_start += 1;
        } else {
            let wanted = cluster.scenario.control_plane.nodes_to_find(nodes);
            let start = self.next_start;
            while window.len() < wanted && self.next_start < start + nodes {
                window.extend(feasible.iter().find(|own| **own == self.next_start % nodes));
                self.next_start += 1;
            }
        }
        self.next_start %= nodes;
        window
    }
}

fn attempt<'a>(
    pod: PodId,
    nodes: &'a [PlainNode],
    volumes: &'a [NodeSelector],
    cluster: &'a Cluster,
) -> Attempt<'a> {
    Attempt {
        scenario: cluster.scenario,
        nodes,
        pod: cluster.template(cluster.pod(pod).template),
        volumes,
    }
}

fn best_of(window: &[usize], attempt: Attempt) -> Vec<usize> {
    let found: Vec<_> = window.iter().map(|own| &attempt.nodes[*own]).collect();
    let totals = totals(attempt, &found);
    let highest = totals.iter().max();
    let scored = window.iter().zip(&totals);
    let best = scored.filter(|(_, total)| Some(*total) == highest);
    best.map(|(position, _)| *position).collect()
}

impl Observer for Referee {
    fn start(&mut self, cluster: &Cluster) {
        for node in cluster.registered_nodes() {
            self.add_node(node);
        }
        for (id, pod) in cluster.live_pods() {
            self.places.extend(pod.node.map(|node| (id, node)));
            self.note_pins(id, cluster);
        }
    }

    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        match record.event {
            Event::Node(node, NodeEvent::Added) => self.add_node(cluster.node(node)),
            Event::Node(node, NodeEvent::Removed) => self.remove_node(node),
            Event::Pod(pod, PodEvent::Created { .. }) => self.note_pins(pod, cluster),
            Event::Pod(pod, PodEvent::Assigned { node, ties }) => {
                self.check(pod, Some(Choice { node, ties }), record, cluster);
                self.places.insert(pod, node);
                self.preemptors.retain(|other| *other != pod);
                self.note_pins(pod, cluster);
            }
            Event::Pod(pod, PodEvent::AttemptFailed) => self.check(pod, None, record, cluster),
            Event::Pod(pod, PodEvent::Bound) => {
                self.places
                    .extend(cluster.pod(pod).node.map(|node| (pod, node)));
            }
            Event::Pod(pod, PodEvent::Preempts { .. }) => self.preemptors.push(pod),
            Event::Pod(pod, PodEvent::Removed) => {
                self.places.remove(&pod);
                self.preemptors.retain(|other| *other != pod);
            }
            _ => {}
        }
    }
}
