//! Sorting a window's nodes into sets that score alike in everything but resources.

use crate::placement::bits::Bits;
use crate::placement::catalog::Constraints;
use crate::placement::pod_counts::DomainCount;
use crate::placement::topology::{Grain, KeyId, NO_DOMAIN};
use crate::placement::view::View;
use crate::placement::window::Word;

/// The sets into which the ordinary nodes fall: the domains of one coarse key, if the pod has one.
#[derive(Clone, Copy, Default)]
pub struct Grouping<'a> {
    key: Option<KeyId>,
    domains: &'a [Bits],
    labelled: Option<&'a Bits>,
}

impl<'a> Grouping<'a> {
    /// Marks as special the slots that must be scored singly, and tells how the rest are grouped.
    pub fn of(constraints: &Constraints, words: &mut [Word], view: &'a View) -> Grouping<'a> {
        for query in constraints.node.scores() {
            let scoring = view.queries[query].by_slot.words();
            for word in words.iter_mut() {
                word.special |= scoring[word.block];
            }
        }
        let mut grouping = Grouping::default();
        for soft in &constraints.soft_spread {
            grouping.tell_apart_by(soft.count, soft.is_by_node, words, view);
        }
        for affinity in &constraints.affinities {
            grouping.tell_apart_by(affinity.count, false, words, view);
        }
        for word in words {
            word.special &= word.feasible;
        }
        grouping
    }

    /// Every group's domain. The last is that of the nodes without the key.
    pub fn domains(&self) -> impl Iterator<Item = u32> + use<> {
        (0..self.domains.len() as u32).chain([NO_DOMAIN])
    }

    #[inline]
    pub fn members(&self, domain: u32, word: &Word) -> u64 {
        let in_domain = match (self.domains.get(domain as usize), self.labelled) {
            (Some(slots), _) => slots.words()[word.block],
            (None, Some(labelled)) => !labelled.words()[word.block],
            (None, None) => u64::MAX,
        };
        word.feasible & !word.special & in_domain
    }

    /// Sees to it that no group has nodes for which this count differs.
    fn tell_apart_by(
        &mut self,
        count: DomainCount,
        is_by_node: bool,
        words: &mut [Word],
        view: &'a View,
    ) {
        let topology = view.topology(count);
        if is_by_node || topology.is_per_node() {
            view.counter(count).holders.mark_in(words);
            for word in words {
                word.special |= !topology.labelled.words()[word.block];
            }
        } else if let Grain::Coarse(domains) = &topology.grain
            && self.key.is_none_or(|key| key == count.key)
        {
            self.key = Some(count.key);
            self.domains = domains;
            self.labelled = Some(&topology.labelled);
        } else {
            for word in words {
                word.special = u64::MAX;
            }
        }
    }
}
