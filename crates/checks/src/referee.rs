//! Holds each decision of the engine's scheduler to the reference scheduler, and panics at the first that differs.

use std::collections::BTreeMap;

use evictsim_engine::{
    Cluster, Event, NodeEvent, NodeId, Observer, PodEvent, PodId, Record, ZoneId,
};

use crate::reference::{Attempt, Resident};

#[derive(Default)]
pub struct Referee {
    /// In order of first sight.
    known: Vec<NodeId>,
    /// Where each pod is from the moment of the choice. The cluster shows it only once it is bound.
    seats: BTreeMap<PodId, NodeId>,
    cursor: usize,
    /// Pods for which a node may be kept. The reference knows nothing of that, so it then checks only that a choice fits.
    preemptors: Vec<PodId>,
    /// Choices that were checked in full.
    pub choices: u64,
    pub refusals: u64,
}

impl Referee {
    /// The first node of each zone, then the second of each, and so on.
    fn scan_order(&self, cluster: &Cluster) -> Vec<NodeId> {
        let mut zones: Vec<(ZoneId, Vec<NodeId>)> = Vec::new();
        for node in &self.known {
            match zones
                .iter_mut()
                .find(|(zone, _)| *zone == cluster.nodes[*node].zone)
            {
                Some((_, nodes)) => nodes.push(*node),
                None => zones.push((cluster.nodes[*node].zone, vec![*node])),
            }
        }
        let longest = zones
            .iter()
            .map(|(_, nodes)| nodes.len())
            .max()
            .unwrap_or(0);
        (0..longest)
            .flat_map(|round| {
                zones
                    .iter()
                    .filter_map(move |(_, nodes)| nodes.get(round).copied())
            })
            .collect()
    }

    fn residents<'c>(&self, cluster: &'c Cluster) -> Vec<Resident<'c>> {
        let holding = self
            .seats
            .iter()
            .map(|(pod, node)| (&cluster.pods[*pod], *node))
            .filter(|(pod, node)| !pod.terminal && cluster.nodes[*node].registered);
        holding
            .map(|(pod, node)| Resident {
                template: cluster.template(pod.template),
                node,
                terminating: pod.terminating,
            })
            .collect()
    }

    /// Whether any node could take this pod, as the cluster stands.
    pub fn has_room_for(&self, pod: PodId, cluster: &Cluster) -> bool {
        let (nodes, residents) = (self.scan_order(cluster), self.residents(cluster));
        let attempt = Attempt::new(
            cluster.template(cluster.pods[pod].template),
            &nodes,
            &residents,
            cluster,
        );
        nodes.iter().any(|node| {
            cluster.target_of(pod).is_none_or(|target| target == *node)
                && attempt.is_feasible(*node)
        })
    }

    fn check(
        &mut self,
        pod: PodId,
        chosen: Option<(NodeId, u32)>,
        record: &Record,
        cluster: &Cluster,
    ) {
        let (nodes, residents, plane) = (
            self.scan_order(cluster),
            self.residents(cluster),
            &cluster.scenario.control_plane,
        );
        let attempt = Attempt::new(
            cluster.template(cluster.pods[pod].template),
            &nodes,
            &residents,
            cluster,
        );
        let context = || {
            format!(
                "{} at {} in {}",
                cluster.pod_name(pod),
                record.at,
                cluster.scenario.name
            )
        };
        assert!(
            chosen.is_none_or(|(node, _)| attempt.is_feasible(node)),
            "a node that does not fit was chosen for {}",
            context()
        );
        if !self.preemptors.is_empty() || nodes.is_empty() {
            return;
        }
        let mut found = Vec::new();
        if let Some(target) = cluster.target_of(pod) {
            found.extend(
                nodes
                    .iter()
                    .filter(|node| **node == target && attempt.is_feasible(target)),
            );
            self.cursor += 1;
        } else {
            for _ in 0..nodes.len() {
                let node = nodes[self.cursor % nodes.len()];
                self.cursor += 1;
                found.extend(attempt.is_feasible(node).then_some(node));
                if found.len() == plane.nodes_to_find(nodes.len()) {
                    break;
                }
            }
        }
        self.cursor %= nodes.len();
        let totals = attempt.totals(&found);
        let best: Vec<_> = found
            .iter()
            .zip(&totals)
            .filter(|(_, total)| Some(*total) == totals.iter().max())
            .map(|(node, _)| *node)
            .collect();
        assert_eq!(
            chosen.map_or(0, |(_, ties)| ties as usize),
            best.len(),
            "the number of best nodes for {}",
            context()
        );
        let allowed = if plane.version.breaks_ties_at_random() {
            &best[..]
        } else {
            &best[..best.len().min(1)]
        };
        assert!(
            chosen.is_none_or(|(node, _)| allowed.contains(&node)),
            "a node that is not the best was chosen for {}",
            context()
        );
        *if chosen.is_some() {
            &mut self.choices
        } else {
            &mut self.refusals
        } += 1;
    }
}

impl Observer for Referee {
    fn start(&mut self, cluster: &Cluster) {
        self.known = cluster.registered_nodes().map(|(id, _)| id).collect();
        self.seats = cluster
            .live_pods()
            .filter_map(|(id, pod)| Some((id, pod.node?)))
            .collect();
    }

    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        match record.event {
            Event::Node(node, NodeEvent::Added) => self.known.push(node),
            Event::Node(node, NodeEvent::Removed) => self.known.retain(|other| *other != node),
            Event::Pod(pod, PodEvent::Assigned { node, ties }) => {
                self.check(pod, Some((node, ties)), record, cluster);
                self.seats.insert(pod, node);
                self.preemptors.retain(|other| *other != pod);
            }
            Event::Pod(pod, PodEvent::AttemptFailed) => self.check(pod, None, record, cluster),
            Event::Pod(pod, PodEvent::Bound) => self
                .seats
                .extend(cluster.pods[pod].node.map(|node| (pod, node))),
            Event::Pod(pod, PodEvent::Preempts { .. }) => self.preemptors.push(pod),
            Event::Pod(pod, PodEvent::Removed) => {
                self.seats.remove(&pod);
                self.preemptors.retain(|other| *other != pod);
            }
            _ => {}
        }
    }
}
