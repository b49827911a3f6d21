//! The domains of one topology key, such as zones or racks, in the order of the scan.

use evictsim_model::Name;
use rustc_hash::FxHashMap;

use super::bits::{BLOCK, Bits};
use super::node_tree::Unchanged;
use super::zones::{MOST_ZONES, Zones};
use crate::kernel::table::{Id, Table, ids};
use crate::state::{Node, NodeId, ZoneId};

ids! {
    pub KeyId,
}

impl KeyId {
    /// No label: each node is a domain. Host ports go by this.
    pub const NODE: KeyId = KeyId::at(0);
}

/// The domain of a node that lacks the key.
pub const NO_DOMAIN: u32 = u32::MAX;

/// Up to this many domains, each has a set of slots of its own. It bears on speed alone.
pub const MOST_COARSE_DOMAINS: usize = 16;

#[derive(Clone, Default)]
pub struct Topology {
    /// `None` for [`KeyId::NODE`].
    pub key: Option<Name>,
    /// The slots that have a domain.
    pub labelled: Bits,
    pub is_on_every_node: bool,
    pub grain: Grain,

    /// The slots of each combination of zones, if it has zones.
    unions: Vec<Bits>,
    domain_of_node: Table<NodeId, u32>,
    /// That of each zone's first node, and whether any later one has had another.
    domain_of_zone: Table<ZoneId, Option<u32>>,
    cuts_across_zones: bool,
    labelled_nodes: usize,
    /// How many there were at the last arrangement.
    slots: usize,
    domain_ids: FxHashMap<Name, u32>,
    /// Each domain's value of the key, and how many nodes it has.
    domains: Vec<(Name, u32)>,
    /// Domains that have lost their last node, and whose numbers the next new ones will have.
    unused: Vec<u32>,
}

/// How the nodes fall into domains, which decides the quickest way to treat them.
#[derive(Clone, Default)]
pub enum Grain {
    /// No two nodes share a domain.
    #[default]
    PerNode,
    /// Few domains, such as zones, with the slots of each.
    Coarse(Vec<Bits>),
    /// Many domains of several nodes, such as racks.
    Fine,
}

impl Topology {
    pub fn of(key: Option<Name>) -> Topology {
        Topology {
            key,
            ..Topology::default()
        }
    }

    /// Domains are numbered from zero up to this. Some may have no node.
    #[inline]
    pub fn domain_count(&self) -> usize {
        self.domains.len()
    }

    #[inline(always)]
    pub fn domain_of(&self, node: NodeId) -> u32 {
        self.domain_of_node[node]
    }

    /// The domain in which the key has this value, if any node is in it.
    pub fn domain_called(&self, value: &Name) -> Option<u32> {
        self.domain_ids.get(value).copied()
    }

    #[inline]
    pub fn is_per_node(&self) -> bool {
        matches!(self.grain, Grain::PerNode)
    }

    /// With no key, the whole cluster is one zone.
    #[inline(always)]
    pub fn zones(&self) -> Option<Zones<'_>> {
        (!self.unions.is_empty()).then_some(Zones::of(&self.unions))
    }

    pub fn add_node(&mut self, node: &Node) {
        let domain = match &self.key {
            Some(key) => (node.spec.labels.get(key)).map_or(NO_DOMAIN, |value| self.join(value)),
            None => 0,
        };
        let usual = self.domain_of_zone.entry(node.zone).get_or_insert(domain);
        self.cuts_across_zones |= *usual != domain;
        *self.domain_of_node.entry(node.id) = domain;
        self.labelled_nodes += usize::from(domain != NO_DOMAIN);
    }

    pub fn remove_node(&mut self, node: NodeId) {
        let domain = self.domain_of_node[node];
        self.labelled_nodes -= usize::from(domain != NO_DOMAIN);
        if let Some((value, nodes)) = self.domains.get_mut(domain as usize) {
            *nodes -= 1;
            if *nodes == 0 {
                self.domain_ids.remove(value);
                self.unused.push(domain);
            }
        }
    }

    /// Takes from `slots` those whose domain is refused. Slots without the key are left.
    #[inline(always)]
    pub fn refuse_domains(
        &self,
        slots: &mut Bits,
        node_at: &[NodeId],
        is_refused: impl Fn(usize) -> bool,
    ) {
        if let Some(zones) = self.zones() {
            slots.subtract(zones.slots_of(zones.all().keeping(is_refused)));
        } else if let Grain::Coarse(domains) = &self.grain {
            for (domain, members) in domains.iter().enumerate() {
                if is_refused(domain) {
                    slots.subtract(members);
                }
            }
        } else {
            slots.retain(|slot| match self.domain_of(node_at[slot]) {
                NO_DOMAIN => true,
                domain => !is_refused(domain as usize),
            });
        }
    }

    /// Works out all that goes by slot.
    pub fn arrange(&mut self, node_at: &[NodeId], unchanged: &Unchanged) {
        let same_slots = if self.cuts_across_zones {
            unchanged.nodes
        } else {
            unchanged.zones
        };
        let slots_before = std::mem::replace(&mut self.slots, node_at.len());
        let first_block = same_slots.min(slots_before) / BLOCK;
        self.is_on_every_node = self.labelled_nodes == node_at.len();
        if self.is_on_every_node {
            self.labelled = Bits::full(node_at.len());
        } else {
            let is_labelled = |slot: usize| self.domain_of_node[node_at[slot]] != NO_DOMAIN;
            self.labelled
                .refill(first_block, node_at.len(), is_labelled);
        }
        self.grain = if self.key.is_none() {
            Grain::PerNode
        } else if self.domain_count() <= MOST_COARSE_DOMAINS {
            Grain::Coarse(self.sort_into_domains(node_at, first_block))
        } else if self.domain_ids.len() == self.labelled_nodes {
            Grain::PerNode
        } else {
            Grain::Fine
        };
        self.unite_zones();
    }

    fn sort_into_domains(&mut self, node_at: &[NodeId], first_block: usize) -> Vec<Bits> {
        let mut members = match std::mem::take(&mut self.grain) {
            Grain::Coarse(members) => members,
            Grain::PerNode | Grain::Fine => Vec::new(),
        };
        members.resize(self.domain_count(), Bits::default());
        for slots in &mut members {
            slots.grow_to(node_at.len());
        }
        let domain_of_node = self.domain_of_node.rows();
        for (block, nodes) in node_at.chunks(BLOCK).enumerate().skip(first_block) {
            // With a power of two of words, `NO_DOMAIN` falls in the last, and needs no test.
            let mut words = [0; 2 * MOST_COARSE_DOMAINS];
            let mut bit = 1;
            for node in nodes {
                words[domain_of_node[node.index()] as usize % words.len()] |= bit;
                bit <<= 1;
            }
            for (slots, word) in members.iter_mut().zip(words) {
                slots.words_mut()[block] = word;
            }
        }
        members
    }

    fn unite_zones(&mut self) {
        let zones = match &self.grain {
            Grain::Coarse(members) => &members[..],
            Grain::PerNode if self.key.is_none() => std::slice::from_ref(&self.labelled),
            Grain::PerNode | Grain::Fine => &[],
        };
        let has_zones = self.is_on_every_node && (1..=MOST_ZONES).contains(&zones.len());
        let sets = if has_zones { 1 << zones.len() } else { 0 };
        self.unions.resize(sets, Bits::default());
        // Each set is an earlier one, and its lowest zone.
        for set in 0..sets {
            let (earlier, rest) = self.unions.split_at_mut(set);
            if set == 0 {
                rest[0].clear_for(self.slots);
            } else {
                rest[0].copy_from(&earlier[set & (set - 1)]);
                rest[0].unite(&zones[set.trailing_zeros() as usize]);
            }
        }
    }

    fn join(&mut self, value: &Name) -> u32 {
        if let Some(domain) = self.domain_called(value) {
            self.domains[domain as usize].1 += 1;
            return domain;
        }
        let domain = self.unused.pop().unwrap_or_else(|| {
            self.domains.push(Default::default());
            self.domains.len() as u32 - 1
        });
        self.domains[domain as usize] = (value.clone(), 1);
        self.domain_ids.insert(value.clone(), domain);
        domain
    }
}
