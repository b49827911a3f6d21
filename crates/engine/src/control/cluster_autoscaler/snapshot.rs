//! The cluster as one scan supposes it: with the nodes that are on their way, without expendable
//! pods, and with the Pending pods that fit already in their places.

use std::cmp::Reverse;

use evictsim_model::{ClusterAutoscaler, Hindrance};
use rustc_hash::{FxHashMap, FxHashSet};

use super::census::Census;
use super::deletion::Deletions;
use crate::placement::{Spot, WhatIf};
use crate::state::{Api, NodeId, NodeShape, PodId, PoolZone, Waits};

pub struct Snapshot<'a, 's> {
    pub what_if: WhatIf<'a, 's>,
    pub api: &'a Api<'s>,
    pub flags: &'s ClusterAutoscaler,
    /// The pods that are supposed on each real node.
    pub guests: FxHashMap<NodeId, Vec<PodId>>,
    /// Nodes that a template stands in for.
    pub hidden: FxHashSet<NodeId>,
    /// The group of each upcoming node. They are the first that were added.
    upcoming: Vec<usize>,
}

impl<'a, 's> Snapshot<'a, 's> {
    pub fn new(
        mut what_if: WhatIf<'a, 's>,
        census: &Census,
        flags: &'s ClusterAutoscaler,
        api: &'a Api<'s>,
    ) -> Snapshot<'a, 's> {
        what_if.take_turns();
        let mut snapshot = Snapshot {
            what_if,
            api,
            flags,
            guests: FxHashMap::default(),
            hidden: FxHashSet::default(),
            upcoming: Vec::new(),
        };
        for (group, counted) in census.groups.iter().enumerate() {
            for _ in 0..counted.upcoming {
                snapshot.add_template(group, census);
                snapshot.upcoming.push(group);
            }
            for node in counted.starting.iter().filter(|_| counted.upcoming > 0) {
                snapshot.what_if.remove_node(Spot::Real(*node));
                snapshot.hidden.insert(*node);
            }
        }
        for workload in api.workloads().rows() {
            if api.template(workload.template).spec.priority() < flags.priority_cutoff {
                for pod in &workload.pods {
                    snapshot.what_if.lift(*pod);
                }
            }
        }
        snapshot
    }

    /// Supposes one more node of a group. That of a dead zone looks healthy.
    pub fn add_template(&mut self, position: usize, census: &Census) -> Spot {
        let group = &self.flags.groups[position];
        let place = PoolZone {
            pool: group.pool,
            zone: census.groups[position]
                .sample_zone
                .unwrap_or(group.zones[0]),
        };
        let number = self.api.pool_zone(place).next_number + self.what_if.nodes_added() as u32;
        let shape = NodeShape::of(&self.api.scenario.pools[group.pool]);
        self.what_if
            .add_node(self.api.cloud_node(place, number, &shape))
    }

    pub fn is_expendable(&self, pod: PodId) -> bool {
        self.api.spec_of(pod).priority() < self.flags.priority_cutoff
    }

    pub fn put(&mut self, pod: PodId, spot: Spot) {
        self.what_if.put(pod, spot);
        if let Spot::Real(node) = spot {
            self.guests.entry(node).or_default().push(pod);
        }
    }

    /// Places those that fit somewhere of the Pending pods and of the pods of nodes that are being
    /// drained, and gives the rest. After `core/podlistprocessor`.
    pub fn absorb(
        &mut self,
        mut pods: Vec<PodId>,
        deletions: &Deletions,
        census: &Census,
        waits: &mut Waits,
    ) -> Vec<PodId> {
        let api = self.api;
        pods.retain(|pod| !self.what_if.has_node_in_view(*pod));
        let leaving = deletions.draining().flat_map(|node| &api.node(node).pods);
        pods.extend(leaving.filter(|pod| api.pod(**pod).is_active() && !api.is_fixture(**pod)));
        pods.sort_by_key(|pod| Reverse(api.spec_of(*pod).priority()));
        let mut hopeless = FxHashSet::default();
        pods.retain(|&pod| {
            if self.is_expendable(pod) {
                waits.note(api.pod(pod).workload, Hindrance::Expendable, None);
                return false;
            }
            let class = (api.pod(pod).template, api.volumes_of(pod));
            let is_placed = !hopeless.contains(&class) && self.place(pod, census, waits);
            if !is_placed {
                hopeless.insert(class);
            }
            !is_placed
        });
        pods
    }

    fn place(&mut self, pod: PodId, census: &Census, waits: &mut Waits) -> bool {
        let api = self.api;
        let question = self.what_if.ask(pod);
        let Some(spot) = self
            .what_if
            .find(&question, |node| !api.node(node).cordoned)
        else {
            return false;
        };
        self.put(pod, spot);
        if let Spot::Added(index) = spot {
            let group = self.upcoming[index];
            let has_been_ready = |node: &NodeId| api.node(*node).transitions > 0;
            let why = if census.groups[group].starting.iter().any(has_been_ready) {
                Hindrance::TakenAsStarting
            } else {
                Hindrance::Awaited
            };
            waits.note(
                api.pod(pod).workload,
                why,
                Some(&self.flags.groups[group].name),
            );
        }
        true
    }
}
