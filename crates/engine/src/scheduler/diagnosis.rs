//! Sorting every node under the first filter that it fails.

use std::collections::BTreeMap;

use evictsim_model::Name;

use super::bits::Bits;
use super::placer::Placer;
use super::reason::{Diagnosis, Reason, Reasons, Rejection};
use crate::cluster::Cluster;
use crate::ids::{NodeId, PodId};

/// The slots that fail for each reason. A reason may come twice, but no slot does.
pub struct Rejected {
    pub groups: Vec<(Reason, Bits)>,
    pub feasible: Bits,
}

impl Rejected {
    pub fn reasons(&self) -> Reasons {
        let mut reasons = Reasons::default();
        self.groups
            .iter()
            .for_each(|(reason, _)| reasons.add(*reason));
        reasons
    }

    fn keep(&mut self, reason: Reason, passing: &Bits) {
        if self
            .feasible
            .0
            .iter()
            .zip(&passing.0)
            .any(|(feasible, passing)| feasible & !passing != 0)
        {
            let mut failing = self.feasible.clone();
            failing.remove(passing);
            self.feasible.keep(passing);
            self.groups.push((reason, failing));
        }
    }

    fn drop_slot(&mut self, reason: Reason, slot: usize) {
        self.feasible.set(slot, false);
        if self.groups.last().is_none_or(|(last, _)| *last != reason) {
            self.groups
                .push((reason, Bits::empty(self.feasible.0.len() * 64)));
        }
        self.groups
            .last_mut()
            .into_iter()
            .for_each(|(_, slots)| slots.set(slot, true));
    }
}

/// How one node stands for one pod.
#[derive(Clone, Debug)]
pub struct NodeFit {
    pub node: NodeId,
    /// The weighted total among the feasible nodes.
    pub score: Option<u32>,
    pub rejections: Vec<Rejection>,
}

impl Placer {
    /// For the pod of the present attempt.
    pub fn rejected(&mut self, cluster: &Cluster) -> Rejected {
        let mut rejected = Rejected {
            groups: Vec::new(),
            feasible: self.layout.all.clone(),
        };
        if let Some(target) = self.attempt.target {
            let slot = self.layout.slot(target) as usize;
            let mut only = Bits::empty(self.layout.len());
            self.layout.knows(target).then(|| only.set(slot, true));
            rejected.keep(Reason::Selector, &only);
            if let Some(reason) = self
                .verdict(target, cluster)
                .filter(|_| self.layout.knows(target))
            {
                rejected.drop_slot(reason, slot);
            }
            return rejected;
        }
        let needs = self.profile().needs;
        for (reason, fact) in [
            (Reason::Cordoned, needs.cordon),
            (Reason::Taints, needs.taints),
            (Reason::Selector, needs.selector),
        ] {
            rejected.keep(
                reason,
                &self.facts.refresh(fact, &self.layout, cluster).by_slot,
            );
        }
        self.reject_by_rules(true, &mut rejected);
        let shape = &self.catalog.shapes[self.catalog.footprints[self.attempt.template].shape];
        let mut cache = self.capacity.open(self.attempt.cache, shape, &self.layout);
        let fits = rejected
            .feasible
            .0
            .iter()
            .enumerate()
            .map(|(block, word)| match word {
                0 => 0,
                _ => cache.fits(block),
            });
        rejected.keep(Reason::Resources, &Bits(fits.collect()));
        self.attempt
            .volumes
            .iter()
            .for_each(|volume| rejected.keep(Reason::Volume, &self.facts[*volume].by_slot));
        self.reject_by_rules(false, &mut rejected);
        if !self.nominees.is_empty() {
            for slot in rejected.feasible.clone().slots() {
                self.verdict(self.layout.node_at[slot], cluster)
                    .into_iter()
                    .for_each(|reason| rejected.drop_slot(reason, slot));
            }
        }
        rejected
    }

    /// Ports are checked before resources, and the other rules after.
    fn reject_by_rules(&self, ports: bool, rejected: &mut Rejected) {
        let rules = self.profile().rules.iter().zip(&self.attempt.readings);
        for (rule, reading) in rules.filter(|(rule, _)| (rule.reason() == Reason::Ports) == ports) {
            if let Some(reason) = rule.reason_without_key() {
                rejected.keep(reason, &self.layout.topologies[rule.count.key].labelled);
            }
            let mut passing = rejected.feasible.clone();
            rule.narrow(reading, &mut passing, self.view());
            rejected.keep(rule.reason(), &passing);
        }
    }

    /// A lack of resources is told for every resource that is short, nominated pods included.
    fn itemise(&self, reason: Reason, slot: usize, cluster: &Cluster) -> Vec<Rejection> {
        if reason != Reason::Resources {
            return vec![Rejection {
                reason,
                resource: None,
            }];
        }
        let (node, shape) = (self.layout.node_at[slot], self.shape());
        let mut room = self.capacity.rooms[node];
        let priority = self.footprint(self.attempt.pod, cluster).priority;
        let nominees = self
            .nominees
            .get(&node)
            .into_iter()
            .flatten()
            .filter(|pod| **pod != self.attempt.pod);
        let ahead: Vec<_> = nominees
            .map(|pod| self.footprint(*pod, cluster))
            .filter(|other| other.priority >= priority)
            .collect();
        let ahead = || ahead.iter().map(|other| &self.catalog.shapes[other.shape]);
        ahead().for_each(|other| room.admit(other, 1));
        let basic = [
            ("pods", 1, room.free_pods),
            ("cpu", shape.cpu, room.free_cpu),
            ("memory", shape.memory, room.free_memory),
        ];
        let other = shape.other.iter().map(|&(resource, amount)| {
            let reserved: i64 = ahead()
                .flat_map(|other| &other.other)
                .filter(|(own, _)| *own == resource)
                .map(|(_, amount)| amount)
                .sum();
            (
                self.catalog.other_resources[resource as usize].as_str(),
                amount,
                self.capacity.other[resource as usize][node] - reserved,
            )
        });
        let short = basic
            .into_iter()
            .chain(other)
            .filter(|(_, wanted, free)| *wanted > 0 && wanted > free);
        short
            .map(|(name, ..)| Rejection {
                reason,
                resource: Some(Name::from(name)),
            })
            .collect()
    }

    pub fn summarise(&self, rejected: &Rejected, cluster: &Cluster) -> Diagnosis {
        let mut counts: BTreeMap<Rejection, u32> = BTreeMap::new();
        for (reason, slots) in &rejected.groups {
            match *reason {
                Reason::Resources => {
                    let items = slots
                        .slots()
                        .flat_map(|slot| self.itemise(Reason::Resources, slot, cluster));
                    items.for_each(|rejection| *counts.entry(rejection).or_default() += 1);
                }
                reason => {
                    *counts
                        .entry(Rejection {
                            reason,
                            resource: None,
                        })
                        .or_default() += slots.count()
                }
            }
        }
        Diagnosis {
            nodes: self.layout.len() as u32,
            feasible: rejected.feasible.count(),
            rejections: counts.into_iter().collect(),
        }
    }

    pub fn diagnose(&mut self, pod: PodId, cluster: &Cluster) -> Diagnosis {
        self.begin(pod, cluster);
        let rejected = self.rejected(cluster);
        self.summarise(&rejected, cluster)
    }

    /// Every node, with no window.
    pub fn survey(&mut self, pod: PodId, cluster: &Cluster) -> Vec<NodeFit> {
        self.begin(pod, cluster);
        let (rejected, cursor) = (self.rejected(cluster), self.cursor);
        self.scan(self.layout.len(), cluster);
        self.cursor = cursor;
        let scored = self
            .totals(cluster)
            .into_iter()
            .filter(|(node, _)| rejected.feasible.has(self.layout.slot(*node) as usize));
        let mut fits: Vec<_> = scored
            .map(|(node, total)| NodeFit {
                node,
                score: Some(total),
                rejections: Vec::new(),
            })
            .collect();
        for (reason, slots) in &rejected.groups {
            let refusal = |slot| NodeFit {
                node: self.layout.node_at[slot],
                score: None,
                rejections: self.itemise(*reason, slot, cluster),
            };
            fits.extend(slots.slots().map(refusal));
        }
        fits.sort_by_key(|fit| fit.node);
        fits
    }
}
