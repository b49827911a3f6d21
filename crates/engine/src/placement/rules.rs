//! The filters that depend on where other pods are.
//!
//! Host ports, topology spread, and pod affinity and anti-affinity all come down to the same thing:
//! bounds on the number of certain pods in the node's domain. A [`Rule`] says which pods and which
//! domains, and [`Rule::bounds`] is all that the kinds differ in.

use std::ops::RangeInclusive;

use super::bits::Bits;
use super::pod_counts::DomainCount;
use super::topology::Grain;
use super::view::View;
use crate::state::{Filter, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub kind: RuleKind,
    pub count: DomainCount,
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

/// What a rule needs to know of the whole cluster, as upstream's PreFilter step gathers it.
#[derive(Clone, Copy, Debug)]
pub struct Overview {
    /// For spread: the two smallest counts among the eligible domains, and how many there are.
    pub lowest: [u32; 2],
    pub domains: u32,
    /// For affinity: the pods that are counted, under all the pod's terms together.
    pub total: u32,
}

impl Overview {
    pub const EMPTY: Overview = Overview {
        lowest: [u32::MAX; 2],
        domains: 0,
        total: 0,
    };

    pub fn add_domain(&mut self, pods: u32) {
        let [first, second] = self.lowest;
        self.lowest = [first.min(pods), second.min(first.max(pods))];
        self.domains += 1;
    }

    fn add_empty_domains(&mut self, domains: u32) {
        // Any beyond two cannot change the two smallest.
        let telling = domains.min(2);
        for _ in 0..telling {
            self.add_domain(0);
        }
        self.domains += domains - telling;
    }

    /// Gives each of a pod's overviews the total of all.
    pub fn share_totals(overviews: &mut [Overview]) {
        let total = overviews.iter().map(|overview| overview.total).sum();
        for overview in overviews {
            overview.total = total;
        }
    }
}

impl Rule {
    /// The counts at which a domain passes.
    #[inline]
    pub fn bounds(&self, overview: &Overview) -> RangeInclusive<u32> {
        match self.kind {
            RuleKind::Spread {
                max_skew,
                min_domains,
                counts_itself,
            } => {
                let has_enough_domains = overview.domains >= min_domains;
                let [lowest, _] = overview.lowest;
                let floor = if has_enough_domains { lowest } else { 0 };
                0..=max_skew.saturating_add(floor) - u32::from(counts_itself)
            }
            RuleKind::Affinity { counts_itself } => {
                // The first pod of a group that is drawn to itself may go anywhere.
                let is_first = counts_itself && overview.total == 0;
                u32::from(!is_first)..=u32::MAX
            }
            RuleKind::Port | RuleKind::AntiAffinity | RuleKind::Repelled => 0..=0,
        }
    }

    /// Why a node whose domain is out of bounds fails.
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

    pub fn filter(&self) -> Filter {
        self.reason().filter()
    }

    pub fn is_affinity(&self) -> bool {
        matches!(self.kind, RuleKind::Affinity { .. })
    }

    pub fn is_spread(&self) -> bool {
        matches!(self.kind, RuleKind::Spread { .. })
    }

    /// Its count must have been prepared.
    pub(super) fn overview(&self, view: &View) -> Overview {
        match self.kind {
            RuleKind::Spread { .. } => spread_overview(self.count, view),
            RuleKind::Affinity { .. } => Overview {
                total: pods_in_any_domain(self.count, view),
                ..Overview::EMPTY
            },
            RuleKind::Port | RuleKind::AntiAffinity | RuleKind::Repelled => Overview::EMPTY,
        }
    }

    /// Takes from `slots` those whose domain is out of bounds. Slots without the key are left.
    pub(super) fn narrow(&self, slots: &mut Bits, overview: &Overview, view: &View) {
        let topology = view.topology(self.count);
        let counter = view.counter(self.count);
        let bounds = self.bounds(overview);
        if !topology.is_per_node() {
            let pods = counter.by_domain(self.count);
            topology.refuse_domains(slots, &view.order.node_at, |domain| {
                !bounds.contains(&pods[domain])
            });
        } else if bounds.contains(&0) {
            counter.holders.for_each(|slot, pods| {
                if !bounds.contains(&pods) && topology.labelled.has(slot) {
                    slots.set(slot, false);
                }
            });
        } else {
            let mut without_pods = topology.labelled.clone();
            (counter.holders).for_each(|slot, _| without_pods.set(slot, false));
            slots.subtract(&without_pods);
        }
    }
}

fn pods_in_any_domain(count: DomainCount, view: &View) -> u32 {
    let topology = view.topology(count);
    let counter = view.counter(count);
    if !topology.is_per_node() {
        return counter.by_domain(count).iter().sum();
    }
    let mut labelled = 0;
    counter.holders.for_each(|slot, pods| {
        labelled += if topology.labelled.has(slot) { pods } else { 0 };
    });
    labelled
}

/// Only domains with an eligible node count, and an eligible node has the key.
fn spread_overview(count: DomainCount, view: &View) -> Overview {
    let topology = view.topology(count);
    let counter = view.counter(count);
    let eligible = &view.queries[count.eligible].by_slot;
    let mut overview = Overview::EMPTY;
    match &topology.grain {
        Grain::PerNode => {
            counter.holders.for_each(|slot, pods| {
                if eligible.has(slot) {
                    overview.add_domain(pods);
                }
            });
            overview.add_empty_domains(eligible.count() - overview.domains);
        }
        Grain::Coarse(domains) => {
            for (members, pods) in domains.iter().zip(counter.by_domain(count)) {
                if members.meets(eligible) {
                    overview.add_domain(*pods);
                }
            }
        }
        Grain::Fine => {
            let mut present = Bits::empty(topology.domain_count());
            for slot in eligible.slots() {
                present.set(view.order.domain_at(slot, count.key) as usize, true);
            }
            let pods = counter.by_domain(count);
            for domain in present.slots() {
                overview.add_domain(pods[domain]);
            }
        }
    }
    overview
}
