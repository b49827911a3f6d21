//! Whatever depends only on a node and on a pod's constraints, such as selectors and taints.
//!
//! Each distinct question is answered for every node when it is first asked, and patched as nodes change.

use std::sync::Arc;

use evictsim_model::{
    Effect, Name, NodeSelector, NodeTerm, Taint, Toleration, UNSCHEDULABLE, may_schedule, tolerates,
};
use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::layout::Layout;
use crate::cluster::{Cluster, Node};
use crate::ids::{Id, NodeId, Table, ids};

ids! {
    /// The default is the fact that holds of every node.
    pub FactId,
}

const SMALLEST_IMAGE: i64 = 23 << 20;
const LARGEST_IMAGE: i64 = 1000 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    Passes(Filters),
    /// The number of PreferNoSchedule taints that these tolerations leave.
    Shunned(Vec<Toleration>),
    /// The summed weights of the matching terms.
    Preferred(Vec<(i64, NodeTerm)>),
    /// The ImageLocality score of a pod with these images, one for each container.
    Images(Vec<Name>),
}

/// A node passes if it passes every part that is given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Filters {
    pub uncordoned: bool,
    pub tolerations: Option<Vec<Toleration>>,
    pub selector: NodeSelector,
    pub has_labels: Vec<Name>,
}

pub fn ignores_cordon(tolerations: &[Toleration]) -> bool {
    tolerates(tolerations, &Taint::bare(UNSCHEDULABLE, Effect::NoSchedule))
}

impl Filters {
    fn pass(&self, node: &Node) -> bool {
        !(self.uncordoned && node.cordoned)
            && self
                .tolerations
                .as_ref()
                .is_none_or(|tolerations| may_schedule(tolerations, &node.taints))
            && self.selector.matches(node.name(), &node.spec.labels)
            && self
                .has_labels
                .iter()
                .all(|key| node.spec.labels.get(key).is_some())
    }
}

#[derive(Clone)]
pub struct Fact {
    question: Arc<Question>,
    /// Where the answer is not zero, by node and by slot.
    by_node: Bits,
    pub by_slot: Bits,
    /// By node, for the questions that have a number for an answer.
    pub values: Vec<u16>,
    /// Changes whenever `by_slot` does.
    pub version: u32,
    epoch: u32,
    /// How much of the log of changes has been applied.
    applied: Option<usize>,
}

impl Fact {
    #[inline]
    pub fn holds(&self, node: NodeId) -> bool {
        node.index() < self.by_node.0.len() * 64 && self.by_node.has(node.index())
    }
}

/// Each image's size on each node that has it.
type ImageIndex = FxHashMap<Name, FxHashMap<NodeId, i64>>;

#[derive(Clone)]
pub struct Facts {
    facts: Table<FactId, Fact>,
    ids: FxHashMap<Arc<Question>, FactId>,
    changed: Vec<NodeId>,
    /// The number of changes that were dropped from the front of `changed`.
    forgotten: usize,
    images: Arc<ImageIndex>,
}

impl std::ops::Index<FactId> for Facts {
    type Output = Fact;

    #[inline]
    fn index(&self, id: FactId) -> &Fact {
        &self.facts[id]
    }
}

impl Facts {
    pub fn new(cluster: &Cluster) -> Facts {
        let mut images = ImageIndex::default();
        for (id, node) in cluster.nodes.iter() {
            for (name, size) in node.spec.images.iter() {
                images.entry(name.clone()).or_default().insert(id, *size);
            }
        }
        let mut facts = Facts {
            facts: Table::default(),
            ids: FxHashMap::default(),
            changed: Vec::new(),
            forgotten: 0,
            images: images.into(),
        };
        facts.id(Question::Passes(Filters::default()));
        facts
    }

    pub fn id(&mut self, question: Question) -> FactId {
        if let Some(id) = self.ids.get(&question) {
            return *id;
        }
        let question = Arc::new(question);
        let (by_node, by_slot, values) = Default::default();
        let id = self.facts.push(Fact {
            question: question.clone(),
            by_node,
            by_slot,
            values,
            version: 0,
            epoch: 0,
            applied: None,
        });
        self.ids.insert(question, id);
        id
    }

    pub fn knows_image(&self, image: &Name) -> bool {
        self.images.contains_key(image)
    }

    pub fn node_changed(&mut self, node: NodeId, nodes: usize) {
        if self.changed.len() > 4 * nodes {
            self.forgotten += self.changed.drain(..2 * nodes).count();
        }
        self.changed.push(node);
    }

    #[inline]
    pub fn refresh(&mut self, id: FactId, layout: &Layout, cluster: &Cluster) -> &Fact {
        let fact = &self.facts[id];
        if fact.epoch != layout.epoch || fact.applied != Some(self.forgotten + self.changed.len()) {
            self.catch_up(id, layout, cluster);
        }
        &self.facts[id]
    }

    fn catch_up(&mut self, id: FactId, layout: &Layout, cluster: &Cluster) {
        let fact = &mut self.facts[id];
        let moved = std::mem::replace(&mut fact.epoch, layout.epoch) != layout.epoch;
        let applied = fact.applied.replace(self.forgotten + self.changed.len());
        let nodes = match applied.and_then(|applied| applied.checked_sub(self.forgotten)) {
            Some(_) if moved && matches!(*fact.question, Question::Images(_)) => {
                &layout.node_at[..]
            }
            Some(applied) => &self.changed[applied..],
            None => &layout.node_at[..],
        };
        fact.by_node.0.resize(cluster.nodes.len().div_ceil(64), 0);
        if !matches!(*fact.question, Question::Passes(_)) {
            fact.values.resize(cluster.nodes.len(), 0);
        }
        for &node in nodes.iter().filter(|node| layout.knows(**node)) {
            let answer = answer(&fact.question, node, &self.images, layout, cluster);
            if let Some(value) = fact.values.get_mut(node.index()) {
                *value = answer.min(u16::MAX.into()) as u16;
            }
            if fact.by_node.has(node.index()) != (answer != 0) {
                fact.by_node.set(node.index(), answer != 0);
                if !moved {
                    fact.by_slot.set(layout.slot(node) as usize, answer != 0);
                    fact.version += 1;
                }
            }
        }
        if moved {
            fact.by_slot = Bits::from_fn(layout.len(), |slot| {
                fact.by_node.has(layout.node_at[slot].index())
            });
            fact.version += 1;
        }
    }
}

fn answer(
    question: &Question,
    id: NodeId,
    images: &ImageIndex,
    layout: &Layout,
    cluster: &Cluster,
) -> i64 {
    let node = &cluster.nodes[id];
    match question {
        Question::Passes(filters) => filters.pass(node).into(),
        Question::Shunned(tolerations) => {
            let soft = node
                .taints
                .iter()
                .filter(|taint| taint.effect == Effect::PreferNoSchedule);
            soft.filter(|taint| !tolerates(tolerations, taint)).count() as i64
        }
        Question::Preferred(terms) => terms
            .iter()
            .filter(|(_, term)| term.matches(node.name(), &node.spec.labels))
            .map(|(weight, _)| weight)
            .sum(),
        Question::Images(names) => {
            let worth = |holders: &FxHashMap<NodeId, i64>| {
                Some(
                    (*holders.get(&id)? as f64
                        * (holders.len() as f64 / layout.len() as f64).min(1.0))
                        as i64,
                )
            };
            let sum = names
                .iter()
                .filter_map(|name| worth(images.get(name)?))
                .fold(0, i64::saturating_add);
            let largest = LARGEST_IMAGE * names.len() as i64;
            100 * (sum.clamp(SMALLEST_IMAGE, largest) - SMALLEST_IMAGE) / (largest - SMALLEST_IMAGE)
        }
    }
}
