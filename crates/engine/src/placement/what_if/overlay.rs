//! What has been supposed so far, on top of the real cluster.

use std::ops::Deref;

use evictsim_model::NodeSpec;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::placement::cache::Cache;
use crate::placement::node_info::Free;
use crate::placement::resources::{Requests, Room};
use crate::state::{Api, NodeId, NodeView, TemplateId};

/// A node that is there, or one that has been supposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Real(NodeId),
    /// Numbered from zero, in the order in which they were added.
    Added(usize),
}

/// One supposition, as the counts of pods and domains have to follow it.
#[derive(Clone, Copy)]
pub struct Edit {
    pub spot: Spot,
    pub what: Edited,
    /// 1 for coming, and -1 for going.
    pub change: i32,
}

#[derive(Clone, Copy)]
pub enum Edited {
    Node,
    Pod {
        template: TemplateId,
        is_active: bool,
    },
}

#[derive(Default)]
pub struct Overlay<'a> {
    pub added: Vec<AddedNode<'a>>,
    pub removed: FxHashSet<Spot>,
    pub edits: Vec<Edit>,
    /// The nodes on which pods have been supposed.
    loads: FxHashMap<Spot, Load>,
}

/// A scan may suppose thousands of nodes that are on their way, and copies none of them.
pub enum AddedNode<'a> {
    Coming(&'a NodeSpec),
    New(Box<NodeSpec>),
}

impl Deref for AddedNode<'_> {
    type Target = NodeSpec;

    fn deref(&self) -> &NodeSpec {
        match self {
            AddedNode::Coming(spec) => spec,
            AddedNode::New(spec) => spec,
        }
    }
}

struct Load {
    room: Room,
    pods: SmallVec<[Guest; 4]>,
}

/// A pod that is supposed to come to a node, or to leave it.
#[derive(Clone, Copy)]
pub struct Guest {
    pub template: TemplateId,
    pub is_active: bool,
    /// 1 for coming, and -1 for going.
    pub change: i32,
}

impl Guest {
    pub fn coming(template: TemplateId) -> Guest {
        Guest {
            template,
            is_active: true,
            change: 1,
        }
    }

    pub fn reversed(self) -> Guest {
        let change = -self.change;
        Guest { change, ..self }
    }
}

impl<'n> Overlay<'n> {
    pub fn add_node(&mut self, spec: AddedNode<'n>) -> Spot {
        let spot = Spot::Added(self.added.len());
        self.added.push(spec);
        self.note(spot, Edited::Node, 1);
        spot
    }

    pub fn move_pod(&mut self, spot: Spot, pod: Guest, cache: &Cache) {
        let room = self.room(spot, cache);
        let pods = SmallVec::new();
        let load = self.loads.entry(spot).or_insert(Load { room, pods });
        load.room
            .adjust(requests_of(pod.template, cache), pod.change.into());
        load.pods.push(pod);
        self.note_pod(spot, pod);
    }

    /// Its pods go with it. Tells whether affinity or a host port counted any of them.
    pub fn remove_node(&mut self, spot: Spot, cache: &Cache, api: &Api) -> bool {
        if !self.removed.insert(spot) {
            return false;
        }
        self.note(spot, Edited::Node, -1);
        let supposed = self.loads.remove(&spot).map(|load| load.pods);
        let mut pods = supposed.unwrap_or_default();
        if let Spot::Real(node) = spot {
            let residents = cache.residents(node, api);
            pods.extend(residents.map(|(_, pod)| Guest {
                is_active: pod.is_active,
                ..Guest::coming(pod.template)
            }));
        }
        let mut was_counted = false;
        for pod in pods {
            was_counted |= !cache
                .catalog
                .footprint(pod.template)
                .while_present
                .is_empty();
            self.note_pod(spot, pod.reversed());
        }
        was_counted
    }

    pub fn view<'a>(&'a self, spot: Spot, api: &'a Api) -> NodeView<'a> {
        match spot {
            Spot::Real(node) => api.node(node).view(),
            Spot::Added(index) => NodeView::of_new(&self.added[index]),
        }
    }

    pub fn room(&self, spot: Spot, cache: &Cache) -> Room {
        match (self.loads.get(&spot), spot) {
            (Some(load), _) => load.room,
            (None, Spot::Real(node)) => cache.capacity.rooms[node],
            (None, Spot::Added(index)) => Room::empty(&self.added[index].allocatable),
        }
    }

    pub fn free(&self, spot: Spot, wanted: &Requests, cache: &Cache) -> Free {
        let supposed = self.loads.get(&spot).map_or(&[][..], |load| &load.pods);
        let other = wanted.other.iter().map(|(id, _)| {
            let resource = &cache.capacity.other[*id];
            let before = match spot {
                Spot::Real(node) => resource.free[node],
                Spot::Added(index) => self.added[index].allocatable.get(&resource.name),
            };
            let taken = supposed
                .iter()
                .map(|pod| requests_of(pod.template, cache).amount_of(*id) * i64::from(pod.change));
            taken.fold(before, i64::saturating_sub)
        });
        Free {
            room: self.room(spot, cache),
            other: other.collect(),
        }
    }

    fn note_pod(&mut self, spot: Spot, pod: Guest) {
        let what = Edited::Pod {
            template: pod.template,
            is_active: pod.is_active,
        };
        self.note(spot, what, pod.change);
    }

    fn note(&mut self, spot: Spot, what: Edited, change: i32) {
        self.edits.push(Edit { spot, what, change });
    }
}

fn requests_of(template: TemplateId, cache: &Cache) -> &Requests {
    cache.catalog.requests(cache.catalog.footprint(template))
}
