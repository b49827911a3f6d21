//! The filters for one node, with pods taken off it or put on it in thought.

use evictsim_model::may_schedule;
use smallvec::SmallVec;

use super::capacity::Room;
use super::facts::ignores_cordon;
use super::placer::Placer;
use super::reason::Reason;
use super::rules::RuleKind;
use crate::cluster::Cluster;
use crate::ids::{NodeId, PodId};

#[derive(Clone)]
pub struct Trial<'a> {
    placer: &'a Placer,
    cluster: &'a Cluster<'a>,
    node: NodeId,
    room: Room,
    /// What is free of each other resource that the pod requests.
    other: SmallVec<[i64; 2]>,
    /// For each rule whose key the node has: the count in its domain as it is, and as imagined.
    counts: SmallVec<[Option<(u32, u32)>; 4]>,
}

impl Placer {
    /// Why the pod of the present attempt cannot have this node, if it cannot.
    pub fn verdict(&self, id: NodeId, cluster: &Cluster) -> Option<Reason> {
        let (node, spec) = (&cluster.nodes[id], cluster.spec_of(self.attempt.pod));
        if !self.layout.knows(id) {
            Some(Reason::Selector)
        } else if node.cordoned && !ignores_cordon(&spec.tolerations) {
            Some(Reason::Cordoned)
        } else if !may_schedule(&spec.tolerations, &node.taints) {
            Some(Reason::Taints)
        } else if !spec.node_selector.matches(node.name(), &node.spec.labels) {
            Some(Reason::Selector)
        } else {
            self.trial(id, cluster).verdict()
        }
    }

    pub fn trial<'a>(&'a self, node: NodeId, cluster: &'a Cluster) -> Trial<'a> {
        let slot = self.layout.slot(node) as usize;
        let counts = self
            .profile()
            .rules
            .iter()
            .map(|rule| self.tallies[rule.count.tally].around(rule.count, slot, &self.layout));
        Trial {
            placer: self,
            cluster,
            node,
            room: self.capacity.rooms[node],
            other: self
                .shape()
                .other
                .iter()
                .map(|(resource, _)| self.capacity.other[*resource as usize][node])
                .collect(),
            counts: counts.map(|count| count.map(|pods| (pods, pods))).collect(),
        }
    }
}

impl Trial<'_> {
    /// Puts a pod on the node, or with a `sign` of -1 takes it off.
    pub fn imagine(&mut self, pod: PodId, sign: i32) {
        let footprint = self.placer.footprint(pod, self.cluster);
        let shape = &self.placer.catalog.shapes[footprint.shape];
        self.room.admit(shape, sign.into());
        for (free, (resource, _)) in self.other.iter_mut().zip(&self.placer.shape().other) {
            *free -= shape
                .other
                .iter()
                .find(|(own, _)| own == resource)
                .map_or(0, |(_, amount)| i64::from(sign) * amount);
        }
        for (rule, count) in self.placer.profile().rules.iter().zip(&mut self.counts) {
            let is_counted = footprint.while_present.contains(&rule.count.tally)
                || !self.cluster.pods[pod].terminating
                    && footprint.while_active.contains(&rule.count.tally);
            if let Some((_, imagined)) = count.as_mut().filter(|_| is_counted) {
                *imagined = imagined.saturating_add_signed(sign);
            }
        }
    }

    /// Pods nominated to the node, of equal or higher priority, must leave it feasible both there and absent.
    pub fn verdict(&self) -> Option<Reason> {
        let (placer, own) = (self.placer, self.placer.attempt.pod);
        if let Some(nominees) = placer.nominees.get(&self.node) {
            let priority = |pod: PodId| placer.footprint(pod, self.cluster).priority;
            let mut crowded = self.clone();
            nominees
                .iter()
                .filter(|pod| **pod != own && priority(**pod) >= priority(own))
                .for_each(|pod| crowded.imagine(*pod, 1));
            return crowded.first_failure().or_else(|| self.first_failure());
        }
        self.first_failure()
    }

    fn first_failure(&self) -> Option<Reason> {
        let (placer, shape) = (self.placer, self.placer.shape());
        let (rules, readings) = (&placer.profile().rules, &placer.attempt.readings);
        let affinities = rules
            .iter()
            .zip(&self.counts)
            .filter(|(rule, _)| matches!(rule.kind, RuleKind::Affinity { .. }));
        let gained = affinities
            .filter_map(|(_, count)| *count)
            .map(|(real, imagined)| imagined as i32 - real as i32)
            .sum();
        let broken =
            rules
                .iter()
                .zip(readings)
                .zip(&self.counts)
                .find_map(|((rule, reading), count)| {
                    let Some((real, imagined)) = *count else {
                        return rule.reason_without_key();
                    };
                    let elsewhere = reading.lowest[usize::from(real == reading.lowest[0])];
                    let bounds = rule.bounds(
                        imagined.min(elsewhere),
                        reading.domains,
                        reading.total.saturating_add_signed(gained),
                    );
                    (!bounds.contains(&imagined)).then(|| rule.reason())
                });
        if broken == Some(Reason::Ports) {
            broken
        } else if !self.room.fits(shape)
            || self
                .other
                .iter()
                .zip(&shape.other)
                .any(|(free, (_, amount))| amount > free)
        {
            Some(Reason::Resources)
        } else if placer
            .attempt
            .volumes
            .iter()
            .any(|volume| !placer.facts[*volume].holds(self.node))
        {
            Some(Reason::Volume)
        } else {
            broken
        }
    }
}
