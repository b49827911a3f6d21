//! The domains of one topology key, such as zones or racks, in the order of the scan.

use evictsim_model::{Labels, Name};
use rustc_hash::FxHashMap;

use super::bits::{BLOCK, Bits};
use crate::kernel::table::{Table, ids};
use crate::state::NodeId;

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
    /// By slot.
    pub domain_at: Vec<u32>,
    /// The slots that have a domain.
    pub labelled: Bits,
    pub is_on_every_node: bool,
    pub grain: Grain,

    domain_of_node: Table<NodeId, u32>,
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

    /// The domain in which the key has this value, if any node is in it.
    pub fn domain_called(&self, value: &Name) -> Option<u32> {
        self.domain_ids.get(value).copied()
    }

    #[inline]
    pub fn is_per_node(&self) -> bool {
        matches!(self.grain, Grain::PerNode)
    }

    pub fn add_node(&mut self, node: NodeId, labels: &Labels) {
        *self.domain_of_node.entry(node) = match &self.key {
            Some(key) => labels.get(key).map_or(NO_DOMAIN, |value| self.join(value)),
            None => 0,
        };
    }

    pub fn remove_node(&mut self, node: NodeId) {
        let domain = self.domain_of_node[node];
        if let Some((value, nodes)) = self.domains.get_mut(domain as usize) {
            *nodes -= 1;
            if *nodes == 0 {
                self.domain_ids.remove(value);
                self.unused.push(domain);
            }
        }
    }

    /// Takes from `slots` those whose domain is refused. Slots without the key are left.
    pub fn refuse_domains(&self, slots: &mut Bits, is_refused: impl Fn(usize) -> bool) {
        if let Grain::Coarse(domains) = &self.grain {
            for (domain, members) in domains.iter().enumerate() {
                if is_refused(domain) {
                    slots.subtract(members);
                }
            }
        } else {
            slots.retain(|slot| match self.domain_at[slot] {
                NO_DOMAIN => true,
                domain => !is_refused(domain as usize),
            });
        }
    }

    /// Works out all that goes by slot. No node has moved in the blocks before `first_block`.
    pub fn arrange(&mut self, node_at: &[NodeId], first_block: usize) {
        let first_block = first_block.min(self.domain_at.len() / BLOCK);
        self.domain_at.truncate(first_block * BLOCK);
        let moved = node_at[first_block * BLOCK..].iter();
        self.domain_at
            .extend(moved.map(|node| self.domain_of_node[*node]));
        let domain_at = &self.domain_at;
        let is_labelled = |slot: usize| domain_at[slot] != NO_DOMAIN;
        self.labelled
            .refill(first_block, node_at.len(), is_labelled);
        let labelled_nodes = self.labelled.count() as usize;
        self.is_on_every_node = labelled_nodes == node_at.len();
        self.grain = if self.key.is_none() {
            Grain::PerNode
        } else if self.domain_count() <= MOST_COARSE_DOMAINS {
            let mut members = match std::mem::take(&mut self.grain) {
                Grain::Coarse(members) => members,
                Grain::PerNode | Grain::Fine => Vec::new(),
            };
            members.resize(self.domain_count(), Bits::default());
            for (slots, domain) in members.iter_mut().zip(0..) {
                slots.refill(first_block, node_at.len(), |slot| domain_at[slot] == domain);
            }
            Grain::Coarse(members)
        } else if self.domain_ids.len() == labelled_nodes {
            Grain::PerNode
        } else {
            Grain::Fine
        };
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
