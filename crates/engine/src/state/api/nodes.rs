//! The table of nodes, whose rows are reused.
//!
//! An autoscaler can go through thousands of machines while the cluster keeps its size. So a
//! machine that was ordered during the run is forgotten once it has left for good, and the next
//! gets its row under a new id. Whoever still has the old id reads a node with no Node object, no
//! pool and no pods, which is all that there was left to read.

use std::borrow::Cow;
use std::sync::Arc;

use evictsim_model::{Action, Name, NodeSpec, Scenario};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::node::Node;
use crate::kernel::rewind::rewind;
use crate::kernel::table::{Id, Table};
use crate::state::ids::{NodeId, ZoneId};

/// The pool of a node's spec, its arrival, and the node.
type PlaceInPool = (usize, u32, NodeId);

/// Region and zone.
pub type ZoneName = (Option<Name>, Option<Name>);

#[derive(Clone, Debug)]
pub struct Nodes<'s> {
    /// An empty one holds a copy of `forgotten`, whose id is of no row.
    rows: Table<NodeId, Node<'s>>,
    /// The ids that the empty rows' next occupants will have.
    vacant: Vec<NodeId>,
    arrivals: u32,
    /// What the id of a forgotten node leads to.
    forgotten: Arc<Node<'s>>,
    by_name: Arc<FxHashMap<Name, NodeId>>,
    /// Each pool's nodes with their arrivals, in order.
    by_pool: Arc<Vec<Vec<(u32, NodeId)>>>,
    /// Names that the scenario may ask for at any time, and whose nodes are therefore kept.
    mentioned: Arc<FxHashSet<&'s Name>>,
    zones: Table<ZoneId, ZoneName>,
    zone_ids: FxHashMap<ZoneName, ZoneId>,
}

impl<'s> Nodes<'s> {
    pub fn new(scenario: &'s Scenario) -> Nodes<'s> {
        let targets = scenario.timeline.iter().filter_map(|step| {
            let Action::OnNodes(target, _) = &step.action else {
                return None;
            };
            target.nodes.as_ref()
        });
        let templates = scenario.templates.iter();
        let pinned = templates.filter_map(|template| template.spec.node_name.as_ref());
        let unknown = NodeSpec {
            name: "a deleted node".into(),
            ..NodeSpec::default()
        };
        let last_id = NodeId::at(NodeId::MOST_ROWS - 1);
        let forgotten = Node::unregistered(last_id, Cow::Owned(unknown), ZoneId::default());
        let mut rows = Table::default();
        let given = scenario.nodes.len() + scenario.hosts.len();
        rows.reserve(given);
        Nodes {
            rows,
            vacant: Vec::new(),
            arrivals: 0,
            forgotten: Arc::new(forgotten),
            by_name: Arc::new(FxHashMap::with_capacity_and_hasher(given, FxBuildHasher)),
            by_pool: Arc::new(vec![Vec::new(); scenario.pools.len()]),
            mentioned: Arc::new(targets.flatten().chain(pinned).collect()),
            zones: Table::default(),
            zone_ids: FxHashMap::default(),
        }
    }

    pub fn rewind_to(&mut self, origin: &Self) {
        rewind!(
            self,
            origin,
            in_parts: [rows],
            whole: [vacant, arrivals, forgotten, by_name, by_pool, mentioned, zones, zone_ids]
        );
    }

    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub fn get(&self, id: NodeId) -> Option<&Node<'s>> {
        self.rows.get(id).filter(|node| node.id == id)
    }

    #[inline]
    pub fn get_or_blank(&self, id: NodeId) -> &Node<'s> {
        self.get(id).unwrap_or(&self.forgotten)
    }

    #[inline]
    pub fn get_mut(&mut self, id: NodeId) -> Option<&mut Node<'s>> {
        self.rows.get_mut(id).filter(|node| node.id == id)
    }

    #[inline]
    pub fn in_row(&self, row: usize) -> Option<&Node<'s>> {
        let node = self.rows.rows().get(row);
        node.filter(|node| node.id.index() == row)
    }

    #[inline(always)]
    pub fn fetch(&self, id: NodeId) {
        self.rows.fetch(id);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Node<'s>> + Clone {
        (self.rows.rows().iter()).filter(|node| node.id != self.forgotten.id)
    }

    pub fn called(&self, name: &str) -> Option<NodeId> {
        self.by_name.get(name).copied()
    }

    /// Oldest first.
    pub fn of_pool(&self, pool: usize) -> impl Iterator<Item = NodeId> {
        self.by_pool[pool].iter().map(|(_, node)| *node)
    }

    pub fn zones(&self) -> &Table<ZoneId, ZoneName> {
        &self.zones
    }

    /// Adds one of the scenario's own nodes or hosts, which keeps its row for the whole run.
    pub fn add_given(&mut self, spec: Cow<'s, NodeSpec>) -> NodeId {
        let id = self.next_row();
        self.insert(id, spec);
        id
    }

    pub fn add_ordered(&mut self, spec: NodeSpec) -> NodeId {
        let is_forgettable = !self.mentioned.contains(&spec.name);
        let id = self.vacant.pop().unwrap_or_else(|| self.next_row());
        self.insert(id, Cow::Owned(spec)).is_forgettable = is_forgettable;
        id
    }

    /// Says what a host will be like when it next registers. Its name stays.
    pub fn respecify(&mut self, id: NodeId, spec: NodeSpec) {
        let zone = self.zone_of(&spec);
        if let Some(node) = self.get_mut(id) {
            let before = place_in_pool(node);
            node.zone = zone;
            node.spec = Cow::Owned(spec);
            let after = place_in_pool(node);
            self.move_in_pools(before, after);
        }
    }

    pub fn forget(&mut self, id: NodeId) {
        if self.get(id).is_some() {
            let node = std::mem::replace(&mut self.rows[id], Node::clone(&self.forgotten));
            self.move_in_pools(place_in_pool(&node), None);
            Arc::make_mut(&mut self.by_name).remove(node.name());
            self.vacant.extend(id.successor());
        }
    }

    fn next_row(&self) -> NodeId {
        NodeId::at(self.rows.len())
    }

    fn insert(&mut self, id: NodeId, spec: Cow<'s, NodeSpec>) -> &mut Node<'s> {
        let zone = self.zone_of(&spec);
        Arc::make_mut(&mut self.by_name).insert(spec.name.clone(), id);
        self.arrivals += 1;
        let node = Node {
            arrival: self.arrivals,
            ..Node::unregistered(id, spec, zone)
        };
        self.move_in_pools(None, place_in_pool(&node));
        self.rows.put(id, node)
    }

    fn move_in_pools(&mut self, from: Option<PlaceInPool>, to: Option<PlaceInPool>) {
        let by_pool = Arc::make_mut(&mut self.by_pool);
        if let Some((pool, arrival, node)) = from
            && let Ok(place) = by_pool[pool].binary_search(&(arrival, node))
        {
            by_pool[pool].remove(place);
        }
        if let Some((pool, arrival, node)) = to {
            let members = &mut by_pool[pool];
            let place = members.partition_point(|(own, _)| *own <= arrival);
            members.insert(place, (arrival, node));
        }
    }

    fn zone_of(&mut self, spec: &NodeSpec) -> ZoneId {
        let name = (spec.region().cloned(), spec.zone().cloned());
        let id = self.zone_ids.entry(name);
        *id.or_insert_with_key(|name| self.zones.push(name.clone()))
    }
}

fn place_in_pool(node: &Node) -> Option<PlaceInPool> {
    Some((node.spec.pool?, node.arrival, node.id))
}
