//! The filters that depend on where other pods are. Each comes down to bounds on a count in the node's domain.

use std::ops::RangeInclusive;

use super::bits::Bits;
use super::layout::{Grain, NONE};
use super::placer::View;
use super::reason::Reason;
use super::tally::Count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub kind: RuleKind,
    pub count: Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleKind {
    Port,
    Spread {
        max_skew: u32,
        min_domains: u32,
        counts_itself: bool,
    },
    Affinity {
        counts_itself: bool,
    },
    AntiAffinity,
    /// By the required anti-affinity of pods that are already there.
    Repelled,
}

/// What a rule needs to know of the whole cluster.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// The two smallest counts among the eligible domains.
    pub lowest: [u32; 2],
    pub domains: u32,
    /// For affinity: the pods counted under all the terms.
    pub total: u32,
}

impl Reading {
    fn add_domains(&mut self, pods: u32, domains: u32) {
        for _ in 0..domains.min(2) {
            self.lowest = [
                self.lowest[0].min(pods),
                self.lowest[1].min(self.lowest[0].max(pods)),
            ];
        }
        self.domains += domains;
    }
}

impl Rule {
    /// The counts at which a domain passes, when the emptiest has `lowest` and affinity has found `total` pods.
    #[inline]
    pub fn bounds(&self, lowest: u32, domains: u32, total: u32) -> RangeInclusive<u32> {
        match self.kind {
            RuleKind::Spread {
                max_skew,
                min_domains,
                counts_itself,
            } => {
                0..=max_skew.saturating_add(if domains < min_domains { 0 } else { lowest })
                    - u32::from(counts_itself)
            }
            // The first pod of a group that is drawn to itself may go anywhere.
            RuleKind::Affinity { counts_itself } => {
                u32::from(total > 0 || !counts_itself)..=u32::MAX
            }
            RuleKind::Port | RuleKind::AntiAffinity | RuleKind::Repelled => 0..=0,
        }
    }

    pub fn reason(&self) -> Reason {
        match self.kind {
            RuleKind::Port => Reason::Ports,
            RuleKind::Spread { .. } => Reason::Spread,
            RuleKind::Affinity { .. } => Reason::Affinity,
            RuleKind::AntiAffinity => Reason::AntiAffinity,
            RuleKind::Repelled => Reason::Repelled,
        }
    }

    /// Why a node that lacks the key fails, if it does.
    pub fn reason_without_key(&self) -> Option<Reason> {
        match self.kind {
            RuleKind::Spread { .. } => Some(Reason::SpreadKeyMissing),
            RuleKind::Affinity { .. } => Some(Reason::Affinity),
            RuleKind::Port | RuleKind::AntiAffinity | RuleKind::Repelled => None,
        }
    }

    pub fn read(&self, view: View) -> Reading {
        let (topology, tally) = (
            &view.layout.topologies[self.count.key],
            &view.tallies[self.count.tally],
        );
        let (eligible, totals) = (
            &view.facts[self.count.eligible].by_slot,
            tally.by_domain(self.count),
        );
        let mut reading = Reading {
            lowest: [u32::MAX; 2],
            ..Reading::default()
        };
        match (self.kind, &topology.grain) {
            (RuleKind::Affinity { .. }, Grain::PerNode) => {
                reading.total = tally
                    .entries
                    .iter()
                    .filter(|entry| topology.labelled.has(entry.slot as usize))
                    .map(|entry| entry.pods)
                    .sum();
            }
            (RuleKind::Affinity { .. }, _) => reading.total = totals.iter().sum(),
            (RuleKind::Spread { .. }, Grain::PerNode) => {
                let occupied = tally
                    .entries
                    .iter()
                    .filter(|entry| eligible.has(entry.slot as usize));
                occupied.for_each(|entry| reading.add_domains(entry.pods, 1));
                reading.add_domains(0, eligible.count() - reading.domains);
            }
            (RuleKind::Spread { .. }, Grain::Coarse(domains)) => {
                let present = domains
                    .iter()
                    .zip(totals)
                    .filter(|(slots, _)| slots.meets(eligible));
                present.for_each(|(_, pods)| reading.add_domains(*pods, 1));
            }
            (RuleKind::Spread { .. }, Grain::Fine) => {
                let mut present = vec![false; totals.len()];
                eligible
                    .slots()
                    .for_each(|slot| present[topology.domain_at[slot] as usize] = true);
                totals
                    .iter()
                    .zip(present)
                    .filter(|(_, present)| *present)
                    .for_each(|(pods, _)| reading.add_domains(*pods, 1));
            }
            _ => {}
        }
        reading
    }

    /// Takes from `slots` those whose domain is out of bounds. Slots without the key are left as they are.
    pub fn narrow(&self, reading: &Reading, slots: &mut Bits, view: View) {
        let (topology, tally) = (
            &view.layout.topologies[self.count.key],
            &view.tallies[self.count.tally],
        );
        let (bounds, totals) = (
            self.bounds(reading.lowest[0], reading.domains, reading.total),
            tally.by_domain(self.count),
        );
        match &topology.grain {
            Grain::PerNode if bounds.contains(&0) => {
                let full = tally.entries.iter().filter(|entry| {
                    !bounds.contains(&entry.pods) && topology.labelled.has(entry.slot as usize)
                });
                full.for_each(|entry| slots.set(entry.slot as usize, false));
            }
            Grain::PerNode => {
                let mut empty = topology.labelled.clone();
                tally
                    .entries
                    .iter()
                    .for_each(|entry| empty.set(entry.slot as usize, false));
                slots.remove(&empty);
            }
            Grain::Coarse(domains) => {
                domains
                    .iter()
                    .zip(totals)
                    .filter(|(_, pods)| !bounds.contains(pods))
                    .for_each(|(domain, _)| slots.remove(domain));
            }
            Grain::Fine => slots.retain(|slot| match topology.domain_at[slot] {
                NONE => true,
                domain => bounds.contains(&totals[domain as usize]),
            }),
        }
    }
}
