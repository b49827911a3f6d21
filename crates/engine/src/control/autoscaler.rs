//! A plain node autoscaler. It adds nodes on which Pending pods would fit, and removes nodes that
//! have long been empty.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use evictsim_model::{Autoscale, NodeSpec, PodSpec, Ready, Span, Time, may_schedule};
use rustc_hash::FxHashSet;

use crate::component::{ApiOnly, Component, Control};
use crate::kernel::chance::Purpose;
use crate::placement::WhatIf;
use crate::state::{
    Api, Change, NodeEvent, NodeId, NodeShape, Order, PodEvent, PodId, PodRef, PoolEvent, PoolZone,
    ProviderOrder,
};

/// The default of Cluster Autoscaler's `--scan-interval`.
const SCAN_PERIOD: Span = Span::secs(10);

const PHASE: Purpose = Purpose::named("autoscaler phase");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Scan,
    LongEmpty(NodeId),
}

#[derive(Clone, Default)]
pub struct Autoscaler {
    is_on: bool,
    /// Pods that have been found unschedulable. Some may have a node by now.
    unschedulable: Vec<PodRef>,
    /// Nodes that are not Ready yet, with when each registered if it has.
    newcomers: BTreeMap<NodeId, Option<Time>>,
    /// Workers whose clocks may not be as their emptiness calls for. They are looked at when their
    /// zone next gains a Ready node.
    to_look_at: BTreeMap<PoolZone, BTreeSet<NodeId>>,
}

/// A zone of an autoscaled pool, during one scan.
struct Candidate {
    place: PoolZone,
    /// The pool's own.
    shape: NodeShape,
    /// Other shapes, of nodes that the zone has lost. Each is ordered again once, before its own.
    lost_shapes: Vec<NodeShape>,
    boot: Option<Span>,
    size: u32,
    max: u32,
    added: Vec<NodeShape>,
    was_wanted_at_max: bool,
}

impl Component for Autoscaler {
    type Sight = ApiOnly;
    type Task = Task;

    const SELDOM_MINDS_PODS: bool = true;

    fn start(cx: &mut Control<Task>) -> Autoscaler {
        let mut autoscaler = Autoscaler::default();
        if cx
            .scenario()
            .pools
            .iter()
            .all(|pool| pool.autoscale.is_none())
        {
            return autoscaler;
        }
        autoscaler.is_on = true;
        let pods = cx.api.unready_pods().into_iter();
        autoscaler.unschedulable = pods.map(|pod| cx.api.reference(pod)).collect();
        for node in cx.api.nodes().map(|node| node.id).collect::<Vec<_>>() {
            autoscaler.watch_emptiness(node, cx);
        }
        ask_for_scan(cx);
        autoscaler
    }

    #[inline(always)]
    fn is_absent(&self) -> bool {
        !self.is_on
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        match change {
            Change::Pod(pod, event) => self.follow_pod(pod, event, cx),
            Change::Node(node, event) => self.follow_node(node, event, cx),
            Change::Pool(_, PoolEvent::StockChanged { .. }) => ask_for_scan(cx),
            _ => {}
        }
    }

    fn run(&mut self, task: Task, cx: &mut Control<Task>) {
        match task {
            Task::Scan => self.scale_up(cx),
            Task::LongEmpty(node) => {
                self.look_later_at(node, &cx.api);
                scale_down(node, cx);
            }
        }
    }
}

impl Autoscaler {
    fn follow_pod(&mut self, pod: PodId, event: &PodEvent, cx: &mut Control<Task>) {
        match event {
            PodEvent::Unschedulable(_) => {
                self.unschedulable.push(cx.api.reference(pod));
                ask_for_scan(cx);
            }
            PodEvent::AttemptFailed => ask_for_scan(cx),
            PodEvent::Bound | PodEvent::Terminal | PodEvent::Removed => {
                if let Some(node) = cx.api.pod(pod).node {
                    self.watch_emptiness(node, cx);
                }
            }
            _ => {}
        }
    }

    fn follow_node(&mut self, node: NodeId, event: &NodeEvent, cx: &mut Control<Task>) {
        self.look_later_at(node, &cx.api);
        match event {
            NodeEvent::Provisioning { .. } | NodeEvent::Unstalled => {
                self.newcomers.insert(node, None);
            }
            NodeEvent::Added => {
                self.newcomers.insert(node, Some(cx.now()));
            }
            NodeEvent::Released(_) => {
                self.newcomers.remove(&node);
            }
            NodeEvent::Removed | NodeEvent::Stalled => {
                self.newcomers.remove(&node);
                ask_for_scan(cx);
            }
            NodeEvent::Condition(Ready::Unknown) if self.newcomers.remove(&node).is_some() => {
                self.watch_emptiness(node, cx);
                ask_for_scan(cx);
            }
            NodeEvent::Condition(Ready::True) => {
                self.newcomers.remove(&node);
                // The pool may have been too small to lose its other empty nodes until now.
                if let Some(member) = cx.api.node(node).membership {
                    self.look_at_workers(member.place, cx);
                }
            }
            _ => {}
        }
    }

    fn look_later_at(&mut self, node: NodeId, api: &Api) {
        if let Some((place, _)) = autoscaled_place(node, api) {
            self.to_look_at.entry(place).or_default().insert(node);
        }
    }

    fn look_at_workers(&mut self, place: PoolZone, cx: &mut Control<Task>) {
        let nodes = self.to_look_at.remove(&place).unwrap_or_default();
        let members = nodes.into_iter().filter_map(|node| {
            let member = cx.api.node(node).membership?;
            (member.place == place).then_some((member.seniority, node))
        });
        for (_, worker) in members.collect::<BTreeSet<_>>() {
            self.watch_emptiness(worker, cx);
        }
    }

    /// Tries the Pending pods on the nodes that are coming, and then on new ones.
    fn scale_up(&mut self, cx: &mut Control<Task>) {
        let pending = self.pods_without_prospect(cx);
        if pending.is_empty() {
            return;
        }
        let coming = self.coming_nodes(cx);
        let api = &*cx.api;
        let mut candidates = candidates(api);
        let mut what_if = cx.placer.what_if(api);
        for node in coming {
            what_if.add_coming_node(node);
        }
        let mut hopeless = FxHashSet::default();
        for pod in pending {
            let kind = (api.pod(pod).template, api.volumes_of(pod));
            if !hopeless.contains(&kind)
                && what_if.place(pod).is_none()
                && !place_on_new_node(pod, &mut candidates, &mut what_if, api)
            {
                hopeless.insert(kind);
            }
        }
        for candidate in candidates {
            act_on(candidate, cx);
        }
    }

    /// Those that a new node might help, the most important first.
    fn pods_without_prospect(&mut self, cx: &Control<Task>) -> Vec<PodId> {
        let api = &*cx.api;
        self.unschedulable.retain(|pod| {
            let row = api.find(*pod);
            row.is_some_and(|id| api.pod(id).is_pending() && !api.is_fixture(id))
        });
        let mut pods: Vec<_> = self.unschedulable.iter().map(|pod| pod.id).collect();
        pods.retain(|&pod| {
            let spec = api.spec_of(pod);
            let is_for_the_scheduler = !spec.gated && spec.node_name.is_none();
            is_for_the_scheduler && cx.placer.intended_node(pod).is_none()
        });
        pods.sort_by_key(|pod| (Reverse(api.spec_of(*pod).priority()), api.pod(*pod).uid));
        pods
    }

    /// Starts or stops the clock on a node's being empty. One that is starting has had no chance.
    fn watch_emptiness(&self, id: NodeId, cx: &mut Control<Task>) {
        let Some((_, autoscale)) = autoscaled_place(id, &cx.api) else {
            return;
        };
        let node = cx.api.node(id);
        let mut pods = node.pods.iter();
        let is_empty = pods.all(|pod| cx.api.is_fixture(*pod) || cx.api.pod(*pod).terminal);
        if node.registered && is_empty && !self.newcomers.contains_key(&id) {
            cx.hasten_timer(cx.now() + autoscale.remove_after, Task::LongEmpty(id));
        } else {
            cx.cancel_timer(Task::LongEmpty(id));
        }
    }

    /// A node that is still not Ready when it should have started is no longer counted on, nor is
    /// one in a zone that is down.
    fn coming_nodes(&mut self, cx: &Control<Task>) -> Vec<NodeId> {
        let startup = cx.scenario().kubelet.node_startup;
        let is_overdue = |at: &Option<Time>| at.is_some_and(|at| cx.now() > at + startup);
        let overdue = self.newcomers.iter().filter(|(_, at)| is_overdue(at));
        for node in overdue.map(|(node, _)| *node).collect::<Vec<_>>() {
            self.newcomers.remove(&node);
            self.look_later_at(node, &cx.api);
        }
        let mut coming: Vec<_> = self.newcomers.keys().copied().collect();
        coming.retain(|node| {
            let member = cx.api.node(*node).membership;
            member.is_none_or(|member| !cx.api.pool_zone(member.place).is_down)
        });
        coming.sort_by_key(|node| cx.api.node(*node).arrival);
        coming
    }
}

fn ask_for_scan(cx: &mut Control<Task>) {
    if cx.timer(Task::Scan).is_none() {
        let origin = cx.api.chance.draw(PHASE).phase(SCAN_PERIOD);
        let next = (cx.now() + Span::INSTANT).next_tick(origin, SCAN_PERIOD);
        cx.set_timer(next, Task::Scan);
    }
}

/// The zone of an autoscaled pool that a node works in, with that pool's settings.
fn autoscaled_place(node: NodeId, api: &Api) -> Option<(PoolZone, Autoscale)> {
    let place = api.node(node).membership?.place;
    Some((place, api.scenario.pools[place.pool].autoscale?))
}

fn scale_down(node: NodeId, cx: &mut Control<Task>) {
    if let Some((place, autoscale)) = autoscaled_place(node, &cx.api)
        && cx.api.pool_zone(place).workers.len() > autoscale.min as usize
    {
        cx.api
            .order(Order::Provider(ProviderOrder::Shrink(node), None));
    }
}

fn candidates(api: &Api) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (index, pool) in api.scenario.pools.iter().enumerate() {
        let Some(autoscale) = pool.autoscale else {
            continue;
        };
        for place in api.zones_of(index) {
            let zone = api.pool_zone(place);
            let shape = NodeShape::of(pool);
            let lost = zone.openings.iter().map(|opening| &opening.shape);
            candidates.push(Candidate {
                place,
                lost_shapes: lost.filter(|lost| **lost != shape).cloned().collect(),
                shape,
                boot: autoscale.boot,
                size: zone.wanted,
                max: if zone.can_supply() { autoscale.max } else { 0 },
                added: Vec::new(),
                was_wanted_at_max: false,
            });
        }
    }
    candidates
}

/// Tries the smallest zone of the first pool first. Tells whether the pod got a node.
fn place_on_new_node(
    pod: PodId,
    candidates: &mut [Candidate],
    what_if: &mut WhatIf,
    api: &Api,
) -> bool {
    candidates.sort_by_key(|own| {
        (
            own.size >= own.max,
            own.place.pool,
            own.size,
            own.place.zone,
        )
    });
    let mut candidates = candidates.iter_mut();
    candidates.any(|candidate| candidate.grow_for(pod, what_if, api))
}

impl Candidate {
    /// Tells whether one more node here takes the pod.
    fn grow_for(&mut self, pod: PodId, what_if: &mut WhatIf, api: &Api) -> bool {
        let number = api.pool_zone(self.place).next_number + self.added.len() as u32;
        let newest_first = (0..self.lost_shapes.len()).rev();
        for lost in newest_first.map(Some).chain([None]) {
            let shape = lost.map_or(&self.shape, |index| &self.lost_shapes[index]);
            let node = api.cloud_node(self.place, number, shape);
            if !would_suit(&node, api.spec_of(pod)) {
                continue;
            }
            if self.size >= self.max {
                self.was_wanted_at_max = true;
                return false;
            }
            let node = what_if.add_node(node);
            if what_if.place(pod).is_some() {
                self.size += 1;
                self.added.push(shape.clone());
                if let Some(index) = lost {
                    self.lost_shapes.remove(index);
                }
                return true;
            }
            what_if.remove_node(node);
        }
        false
    }
}

/// Whether the node is of a kind for the pod, other pods aside.
fn would_suit(node: &NodeSpec, pod: &PodSpec) -> bool {
    pod.node_selector.matches(&node.name, &node.labels)
        && may_schedule(&pod.tolerations, &node.taints)
        && pod.demand.requests.fits_in(&node.allocatable)
}

fn act_on(candidate: Candidate, cx: &mut Control<Task>) {
    let Candidate { place, boot, .. } = candidate;
    let zone = place.zone as u32;
    for alike in candidate.added.chunk_by(NodeShape::eq) {
        let by = alike.len() as u32;
        let decided = cx
            .api
            .log_pool(place.pool, PoolEvent::ScaledUp { zone, by });
        let grow = ProviderOrder::Grow {
            place,
            by,
            shape: alike[0].clone(),
            boot,
        };
        cx.api.because(decided).order(Order::Provider(grow, None));
    }
    if candidate.was_wanted_at_max {
        cx.api.log_pool(place.pool, PoolEvent::Capped { zone });
    }
}
