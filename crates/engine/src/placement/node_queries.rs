//! Whatever depends only on a node and on a pod's constraints, such as selectors and taints.
//!
//! Thousands of pods ask the same few questions. Each distinct query is answered for every node
//! when it is first needed. After that, nodes that change are noted in a log, and a query that is
//! needed again is answered anew for just the nodes logged since. So its answers are always what
//! asking afresh would give.

use std::ops::Index;
use std::sync::Arc;

use evictsim_model::{Effect, Name, NodeSelector, NodeTerm, Toleration, may_schedule, tolerates};
use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::node_order::NodeOrder;
use crate::kernel::rewind::rewind;
use crate::kernel::table::{Id, Table, ids};
use crate::state::{Api, Node, NodeId, NodeView};

ids! {
    pub QueryId,
}

impl QueryId {
    pub const EVERY_NODE: QueryId = QueryId::at(0);
}

/// `minThreshold` and `maxContainerThreshold` in `pkg/scheduler/framework/plugins/imagelocality`.
const SMALLEST_IMAGE: i64 = 23 << 20;
const LARGEST_IMAGE: i64 = 1000 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Query {
    Passes(NodeTest),
    /// The number of PreferNoSchedule taints that these tolerations leave.
    UntoleratedSoftTaints(Vec<Toleration>),
    /// The summed weights of the matching terms.
    Preference(Vec<(i64, NodeTerm)>),
    /// The ImageLocality score of a pod with these images, one for each container.
    ImageLocality(Vec<Name>),
}

/// A node passes if it passes every part that is given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeTest {
    pub uncordoned: bool,
    pub tolerations: Option<Vec<Toleration>>,
    pub selector: NodeSelector,
    pub has_labels: Vec<Name>,
}

impl NodeTest {
    fn is_passed_by(&self, node: NodeView) -> bool {
        let tolerations = self.tolerations.as_ref();
        let mut keys = self.has_labels.iter();
        !(self.uncordoned && node.cordoned)
            && tolerations.is_none_or(|tolerations| may_schedule(tolerations, node.taints))
            && self.selector.matches(node.name, node.labels)
            && keys.all(|key| node.labels.get(key).is_some())
    }
}

/// One query's answers, as of its last refresh.
#[derive(Clone)]
pub struct Answers {
    query: Arc<Query>,
    /// Where the answer is not zero.
    pub by_slot: Bits,
    by_node: Bits,
    /// For the queries that have a number for an answer.
    pub values: Table<NodeId, u16>,
    /// Changes whenever `by_slot` does.
    pub version: u32,
    epoch: u32,
    /// How many changes to nodes there had been.
    changes_seen: Option<usize>,
}

#[derive(Clone)]
pub struct NodeQueries {
    answers: Table<QueryId, Answers>,
    ids: Arc<FxHashMap<Arc<Query>, QueryId>>,
    /// The nodes of the latest changes.
    changed: Vec<NodeId>,
    /// How many changes there have been in all.
    changes: usize,
    /// Each image's size on each node that has it.
    images: Arc<FxHashMap<Name, FxHashMap<NodeId, i64>>>,
}

impl Index<QueryId> for NodeQueries {
    type Output = Answers;

    #[inline]
    fn index(&self, id: QueryId) -> &Answers {
        &self.answers[id]
    }
}

impl NodeQueries {
    pub fn new() -> NodeQueries {
        let mut queries = NodeQueries {
            answers: Table::default(),
            ids: Arc::default(),
            changed: Vec::new(),
            changes: 0,
            images: Arc::default(),
        };
        let first = queries.test_id(NodeTest::default());
        debug_assert_eq!(first, QueryId::EVERY_NODE);
        queries
    }

    pub fn rewind_to(&mut self, origin: &Self) {
        rewind!(self, origin, in_parts: [answers], whole: [ids, changed, changes, images]);
    }

    pub fn id(&mut self, query: Query) -> QueryId {
        if let Some(id) = self.ids.get(&query) {
            return *id;
        }
        let query = Arc::new(query);
        let id = self.answers.push(Answers {
            query: Arc::clone(&query),
            by_slot: Bits::default(),
            by_node: Bits::default(),
            values: Table::default(),
            version: 0,
            epoch: 0,
            changes_seen: None,
        });
        Arc::make_mut(&mut self.ids).insert(query, id);
        id
    }

    pub fn test_id(&mut self, test: NodeTest) -> QueryId {
        self.id(Query::Passes(test))
    }

    pub fn selector_id(&mut self, selector: &NodeSelector) -> QueryId {
        self.test_id(NodeTest {
            selector: selector.clone(),
            ..NodeTest::default()
        })
    }

    /// Asks one node directly, so it needs no refresh and the node need not exist.
    pub fn passes(&self, test: QueryId, node: NodeView) -> bool {
        matches!(&*self.answers[test].query, Query::Passes(test) if test.is_passed_by(node))
    }

    pub fn knows_image(&self, image: &Name) -> bool {
        self.images.contains_key(image)
    }

    /// Tells whether the node has an image that no other has had.
    pub fn add_images(&mut self, node: &Node) -> bool {
        let known = self.images.len();
        for (name, size) in node.spec.images.iter() {
            let holders = Arc::make_mut(&mut self.images).entry(name.clone());
            holders.or_default().insert(node.id, *size);
        }
        self.images.len() > known
    }

    pub fn note_change(&mut self, node: NodeId, node_rows: usize) {
        // A query that is further behind than this is quicker to answer anew for every node.
        if self.changed.len() > 4 * node_rows {
            self.changed.drain(..2 * node_rows);
        }
        self.changed.push(node);
        self.changes += 1;
    }

    #[inline(always)]
    pub fn refresh(&mut self, id: QueryId, order: &NodeOrder, api: &Api) -> &Answers {
        let answers = &self.answers[id];
        if answers.epoch != order.epoch || answers.changes_seen != Some(self.changes) {
            self.catch_up(id, order, api);
        }
        &self.answers[id]
    }

    pub fn refresh_all(&mut self, order: &NodeOrder, api: &Api) {
        for id in self.answers.ids() {
            self.refresh(id, order, api);
        }
        self.changed.clear();
    }

    #[inline(never)]
    fn catch_up(&mut self, id: QueryId, order: &NodeOrder, api: &Api) {
        let answers = &self.answers[id];
        let query = Arc::clone(&answers.query);
        let stale = self.stale_nodes(answers, order).iter().copied();
        let fresh: Vec<(NodeId, u16)> = stale
            .filter(|node| order.has(*node))
            .map(|node| (node, self.answer(&query, api.node(node), order.len())))
            .collect();

        let answers = &mut self.answers[id];
        answers.by_node.grow_to(api.node_rows());
        if answers.epoch != order.epoch {
            let first = order.first_block_moved_since(answers.epoch);
            order.carry_over(&answers.by_node, first, &mut answers.by_slot);
            answers.version += 1;
        }
        for (node, value) in fresh {
            if !matches!(*query, Query::Passes(_)) {
                *answers.values.entry(node) = value;
            }
            if answers.by_node.has(node.index()) != (value != 0) {
                answers.by_node.set(node.index(), value != 0);
                answers.version += 1;
                answers.by_slot.set(order.slot(node), value != 0);
            }
        }
        answers.epoch = order.epoch;
        answers.changes_seen = Some(self.changes);
    }

    /// The nodes whose answers may be out of date.
    fn stale_nodes<'a>(&'a self, answers: &Answers, order: &'a NodeOrder) -> &'a [NodeId] {
        // An image is worth more the greater the share of the nodes that have it.
        let hangs_on_size = matches!(*answers.query, Query::ImageLocality(_));
        let missed = answers.changes_seen.map(|seen| self.changes - seen);
        match missed.and_then(|missed| self.changed.len().checked_sub(missed)) {
            Some(first) if !hangs_on_size || answers.epoch == order.epoch => &self.changed[first..],
            Some(_) | None => &order.node_at,
        }
    }

    fn answer(&self, query: &Query, node: &Node, cluster_size: usize) -> u16 {
        let answer: i64 = match query {
            Query::Passes(test) => test.is_passed_by(node.view()).into(),
            Query::UntoleratedSoftTaints(tolerations) => {
                let taints = node.taints.iter();
                let soft = taints.filter(|taint| taint.effect == Effect::PreferNoSchedule);
                soft.filter(|taint| !tolerates(tolerations, taint)).count() as i64
            }
            Query::Preference(terms) => terms
                .iter()
                .filter(|(_, term)| term.matches(node.name(), &node.spec.labels))
                .map(|(weight, _)| weight)
                .sum(),
            Query::ImageLocality(images) => self.image_locality(images, node.id, cluster_size),
        };
        answer.min(u16::MAX.into()) as u16
    }

    fn image_locality(&self, images: &[Name], node: NodeId, cluster_size: usize) -> i64 {
        let mut sum: i64 = 0;
        for holders in images.iter().filter_map(|image| self.images.get(image)) {
            let size = holders.get(&node).copied().unwrap_or(0);
            let share = (holders.len() as f64 / cluster_size as f64).min(1.0);
            sum = sum.saturating_add((size as f64 * share) as i64);
        }
        let largest = LARGEST_IMAGE * images.len() as i64;
        100 * (sum.clamp(SMALLEST_IMAGE, largest) - SMALLEST_IMAGE) / (largest - SMALLEST_IMAGE)
    }
}
