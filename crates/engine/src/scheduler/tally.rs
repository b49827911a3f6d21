//! Running counts of the pods that some selector matches, by node and by domain. They are never recounted from pods.

use smallvec::SmallVec;

use super::facts::{FactId, Facts};
use super::layout::{KeyId, Layout, NONE};
use crate::ids::{NodeId, ids};

ids! {
    /// The default counts no pod.
    pub TallyId,
}

/// A tally, summed over the domains of a key, on the nodes that are eligible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Count {
    pub tally: TallyId,
    pub key: KeyId,
    pub eligible: FactId,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub slot: u32,
    pub node: NodeId,
    pub pods: u32,
}

#[derive(Clone, Default)]
pub struct Tally {
    epoch: u32,
    /// The nodes that have any such pod, by slot.
    pub entries: Vec<Entry>,
    totals: SmallVec<[Totals; 1]>,
}

#[derive(Clone)]
struct Totals {
    key: KeyId,
    eligible: FactId,
    /// The layout's epoch and the fact's version for which `by_domain` holds.
    stamp: (u32, u32),
    by_domain: SmallVec<[u32; 4]>,
}

impl Tally {
    #[inline]
    fn follow(&mut self, layout: &Layout) {
        if self.epoch != layout.epoch {
            self.move_entries(layout);
        }
    }

    #[cold]
    fn move_entries(&mut self, layout: &Layout) {
        self.epoch = layout.epoch;
        self.entries
            .iter_mut()
            .for_each(|entry| entry.slot = layout.slot(entry.node));
        self.entries.sort_unstable_by_key(|entry| entry.slot);
    }

    /// The position of the first entry at or after a slot.
    #[inline]
    pub fn seek(&self, slot: u32) -> usize {
        self.entries.partition_point(|entry| entry.slot < slot)
    }

    #[inline]
    pub fn adjust(&mut self, node: NodeId, slot: u32, by: i32, layout: &Layout, facts: &Facts) {
        self.follow(layout);
        let place = self.seek(slot);
        match self
            .entries
            .get_mut(place)
            .filter(|entry| entry.slot == slot)
        {
            None => self.entries.insert(
                place,
                Entry {
                    slot,
                    node,
                    pods: 1,
                },
            ),
            Some(Entry { pods: 1, .. }) if by < 0 => drop(self.entries.remove(place)),
            Some(entry) => entry.pods = entry.pods.wrapping_add_signed(by),
        }
        for totals in &mut self.totals {
            let eligible = &facts[totals.eligible];
            if totals.stamp == (layout.epoch, eligible.version)
                && eligible.holds(node)
                && let Some(total) = totals
                    .by_domain
                    .get_mut(layout.topologies[totals.key].domain_at[slot as usize] as usize)
            {
                *total = total.wrapping_add_signed(by);
            }
        }
    }

    /// Makes `count` readable. Its fact must be fresh.
    #[inline]
    pub fn prepare(&mut self, count: Count, layout: &Layout, facts: &Facts) {
        self.follow(layout);
        let (topology, eligible) = (&layout.topologies[count.key], &facts[count.eligible]);
        let is_fresh = |totals: &Totals| {
            (totals.key, totals.eligible, totals.stamp)
                == (count.key, count.eligible, (layout.epoch, eligible.version))
        };
        if !topology.is_per_node() && topology.domains() > 0 && !self.totals.iter().any(is_fresh) {
            self.sum_by_domain(count, layout, facts);
        }
    }

    fn sum_by_domain(&mut self, count: Count, layout: &Layout, facts: &Facts) {
        let (topology, eligible) = (&layout.topologies[count.key], &facts[count.eligible]);
        let place = self
            .totals
            .iter()
            .position(|totals| (totals.key, totals.eligible) == (count.key, count.eligible));
        let place = place.unwrap_or_else(|| {
            self.totals.push(Totals {
                key: count.key,
                eligible: count.eligible,
                stamp: (0, 0),
                by_domain: SmallVec::new(),
            });
            self.totals.len() - 1
        });
        let totals = &mut self.totals[place];
        totals.stamp = (layout.epoch, eligible.version);
        totals.by_domain.clear();
        totals.by_domain.resize(topology.domains(), 0);
        for entry in self
            .entries
            .iter()
            .filter(|entry| eligible.by_slot.has(entry.slot as usize))
        {
            if let Some(total) = totals
                .by_domain
                .get_mut(topology.domain_at[entry.slot as usize] as usize)
            {
                *total += entry.pods;
            }
        }
    }

    /// Empty where each node is its own domain.
    #[inline]
    pub fn by_domain(&self, count: Count) -> &[u32] {
        let totals = self
            .totals
            .iter()
            .find(|totals| (totals.key, totals.eligible) == (count.key, count.eligible));
        totals.map_or(&[], |totals| &totals.by_domain)
    }

    #[inline]
    pub fn on_node(&self, slot: usize) -> u32 {
        self.entries
            .get(self.seek(slot as u32))
            .filter(|entry| entry.slot as usize == slot)
            .map_or(0, |entry| entry.pods)
    }

    /// The count in a slot's domain, if it has one.
    #[inline]
    pub fn around(&self, count: Count, slot: usize, layout: &Layout) -> Option<u32> {
        let topology = &layout.topologies[count.key];
        match topology.domain_at[slot] {
            NONE => None,
            _ if topology.is_per_node() => Some(self.on_node(slot)),
            domain => Some(self.by_domain(count)[domain as usize]),
        }
    }
}
