//! The scheduler's picture of the cluster, after `pkg/scheduler/backend/cache`.
//!
//! A pod counts on a node from the moment that the node is chosen, before it is bound there.

use std::sync::Arc;

use evictsim_model::{Effect, Scenario};
use smallvec::SmallVec;

use super::capacity::Capacity;
use super::catalog::{Catalog, Constraints, Footprint, NewCounter};
use super::nominations::Nominations;
use super::view::View;
use crate::kernel::rewind::rewind;
use crate::kernel::table::{Id, Table};
use crate::state::{Api, NodeId, PodId, TemplateId};

#[derive(Clone)]
pub struct Cache {
    /// It seldom changes, so copies of a run share it until it does.
    pub(super) catalog: Arc<Catalog>,
    pub(super) view: View,
    pub(super) capacity: Capacity,
    pub(super) nominations: Nominations,
    pub(super) placed: Table<PodId, Option<Placed>>,
    /// The pods that each node has been chosen for, and whose bindings are on their way.
    pub(super) assumed: Table<NodeId, SmallVec<[PodId; 4]>>,
}

/// A pod as it is counted.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub node: NodeId,
    pub template: TemplateId,
    pub is_active: bool,
    pub is_preempted: bool,
}

impl Cache {
    pub(super) fn empty(scenario: &Scenario) -> Cache {
        Cache {
            catalog: Arc::new(Catalog::new(scenario)),
            view: View::new(),
            capacity: Capacity::new(scenario.control_plane.scoring),
            nominations: Nominations::default(),
            placed: Table::default(),
            assumed: Table::default(),
        }
    }

    /// Takes in every node, and every pod that is on one.
    pub fn fill_from(&mut self, api: &Api) {
        for node in api.registered_nodes() {
            self.add_empty_node(node.id, api);
        }
        // Compiling ahead changes no decision. It lets copies of the run share the work, and the
        // counters start while there is nothing to count.
        for template in templates_of_future_pods(api) {
            self.constraints(template, api);
        }
        let replicas = api
            .workloads()
            .rows()
            .iter()
            .map(|own| own.desired as usize);
        self.placed.grow_to(replicas.sum());
        for node in api.registered_nodes() {
            self.add_pods_on(node.id, api);
        }
    }

    pub(super) fn rewind_to(&mut self, origin: &Self) {
        rewind!(
            self,
            origin,
            in_parts: [view, capacity, placed, assumed],
            whole: [catalog, nominations]
        );
    }

    /// Brings up to date the tables that are otherwise left until they are read.
    pub fn catch_up(&mut self, api: &Api) {
        let View { order, queries, .. } = &mut self.view;
        order.refresh();
        queries.refresh_all(order, api);
        for (id, requests) in self.catalog.sizes().iter() {
            let sheet = self.capacity.sheet_for(id, order);
            let mut sheet = self.capacity.open(sheet, requests, order);
            sheet.narrow(&mut order.all.clone());
        }
    }

    /// A node of the same name as a deleted one inherits its pods.
    pub fn add_node(&mut self, node: NodeId, api: &Api) {
        self.add_empty_node(node, api);
        self.add_pods_on(node, api);
    }

    pub fn remove_node(&mut self, node: NodeId, api: &Api) {
        let assumed = std::mem::take(self.assumed.entry(node));
        self.placed.fetch_each(&api.node(node).pods);
        for pod in api.node(node).pods.iter().chain(&assumed) {
            if let Some(placed) = self.placed.get_mut(*pod).and_then(Option::take) {
                self.adjust_counters(placed, -1);
            }
        }
        // A room means nothing while its node is out of the order, and is made anew if that returns.
        self.view.order.remove(node);
    }

    /// Its taints or its cordon have changed.
    pub fn update_node(&mut self, node: NodeId, api: &Api) {
        self.view.queries.note_change(node, api.node_rows());
        let mut taints = api.node(node).taints.iter();
        if !self.catalog.has_soft_taints()
            && taints.any(|taint| taint.effect == Effect::PreferNoSchedule)
        {
            Arc::make_mut(&mut self.catalog).note_soft_taints();
        }
    }

    /// Counts a pod on a node, unless it is counted already or holds nothing there.
    #[inline(never)]
    pub fn add_pod(&mut self, id: PodId, node: NodeId, api: &Api) {
        let pod = api.pod(id);
        if self.placed(id).is_none() && !pod.terminal && !pod.gone && self.view.order.has(node) {
            self.add_chosen_pod(id, node, api);
        }
    }

    /// The same for a pod that is known to be uncounted, and a node that is known to be here.
    #[inline]
    pub fn add_chosen_pod(&mut self, id: PodId, node: NodeId, api: &Api) {
        self.capacity.rooms.fetch(node);
        self.assumed.fetch(node);
        let pod = api.pod(id);
        let placed = Placed {
            node,
            template: pod.template,
            is_active: !pod.terminating,
            is_preempted: false,
        };
        *self.placed.entry(id) = Some(placed);
        self.learn_templates(api);
        self.view.order.refresh();
        self.count(placed, 1);
    }

    /// Counts the pods of a streak, which has taken their resources. Their rows begin at `first`.
    pub fn add_streak(&mut self, first: PodId, template: TemplateId, nodes: &[NodeId]) {
        let rows = first.index()..first.index() + nodes.len();
        self.placed.grow_to(rows.end);
        for (place, node) in self.placed.rows_mut()[rows].iter_mut().zip(nodes) {
            *place = Some(Placed {
                node: *node,
                template,
                is_active: true,
                is_preempted: false,
            });
        }
        let view = &mut self.view;
        for counter in self.catalog.footprint(template).counters() {
            view.counters[counter].add_each(nodes, &view.order, &view.queries);
        }
    }

    /// A terminating pod keeps its resources and its hold on affinity, but not its part in spread.
    #[inline(always)]
    pub fn note_terminating(&mut self, pod: PodId) {
        if let Some(Some(placed)) = self.placed.get_mut(pod)
            && std::mem::take(&mut placed.is_active)
        {
            let placed = *placed;
            self.count_out_of_spread(placed);
        }
    }

    #[inline(never)]
    fn count_out_of_spread(&mut self, pod: Placed) {
        for counter in &self.catalog.footprint(pod.template).while_active {
            self.view.adjust(*counter, pod.node, -1);
        }
    }

    /// Gives the node on which it was counted.
    #[inline(always)]
    pub fn remove_pod(&mut self, pod: PodId) -> Option<NodeId> {
        let placed = self.placed.get_mut(pod)?.take()?;
        self.count_out(placed);
        Some(placed.node)
    }

    #[inline(never)]
    fn count_out(&mut self, pod: Placed) {
        self.count(pod, -1);
    }

    /// Notes that a counted pod's binding has to wait, so that its node does not list it yet.
    #[inline(always)]
    pub fn begin_binding(&mut self, pod: PodId, node: NodeId) {
        self.assumed.entry(node).push(pod);
    }

    /// The binding has gone through, or the pod is gone.
    #[inline(always)]
    pub fn end_binding(&mut self, pod: PodId, node: NodeId) {
        let pods = self.assumed.entry(node);
        // It is mostly alone there, and `remove` makes a call even to move nothing.
        if pods[..] == [pod] {
            pods.pop();
        } else if let Some(place) = pods.iter().position(|own| *own == pod) {
            pods.remove(place);
        }
    }

    #[inline]
    pub fn node_of(&self, pod: PodId) -> Option<NodeId> {
        self.placed(pod).map(|placed| placed.node)
    }

    #[inline]
    pub fn nominated_node(&self, pod: PodId) -> Option<NodeId> {
        self.nominations.node_of(pod)
    }

    pub fn has_nominees(&self, node: NodeId) -> bool {
        !self.nominations.nominees_of(node).is_empty()
    }

    /// Keeps a node for a pod, and no longer for any of lower priority.
    pub fn nominate(&mut self, pod: PodId, node: NodeId, api: &Api) {
        self.drop_nomination(pod);
        let priority = api.spec_of(pod).priority();
        for other in self.nominations.nominees_of(node).to_vec() {
            if api.spec_of(other).priority() < priority {
                self.drop_nomination(other);
            }
        }
        self.nominations.add(pod, node);
        self.capacity.note_change(node);
    }

    /// Tells whether the pod had one.
    #[inline]
    pub fn drop_nomination(&mut self, pod: PodId) -> bool {
        if self.nominations.is_empty() {
            return false;
        }
        let node = self.nominations.remove(pod);
        node.inspect(|node| self.capacity.note_change(*node))
            .is_some()
    }

    pub fn note_preempted(&mut self, pod: PodId) {
        if let Some(placed) = self.placed.entry(pod) {
            placed.is_preempted = true;
        }
    }

    pub fn footprint(&mut self, pod: PodId, api: &Api) -> &Footprint {
        self.learn_templates(api);
        self.catalog.footprint(api.pod(pod).template)
    }

    #[inline]
    pub(super) fn constraints(&mut self, template: TemplateId, api: &Api) -> Arc<Constraints> {
        self.learn_templates(api);
        match self.catalog.constraints(template) {
            Some(constraints) => Arc::clone(constraints),
            None => self.compile(template, api),
        }
    }

    #[inline]
    pub(super) fn learn_templates(&mut self, api: &Api) {
        if self.catalog.template_count() < api.templates().count() {
            self.add_templates(api);
        }
    }

    #[cold]
    #[inline(never)]
    fn add_templates(&mut self, api: &Api) {
        Arc::make_mut(&mut self.catalog).add_templates(&mut self.capacity, &self.view, api);
    }

    /// The pods that count on a node, bound or not yet.
    pub(super) fn residents<'a>(
        &'a self,
        node: NodeId,
        api: &'a Api<'a>,
    ) -> impl Iterator<Item = (PodId, Placed)> {
        let assumed = self.assumed.get(node).into_iter().flatten();
        let pods = api.node(node).pods.iter().chain(assumed);
        pods.filter_map(|pod| Some((*pod, self.placed(*pod)?)))
    }

    #[inline]
    fn placed(&self, pod: PodId) -> Option<Placed> {
        *self.placed.get(pod)?
    }

    fn add_empty_node(&mut self, id: NodeId, api: &Api) {
        let node = api.node(id);
        self.view.order.add(node);
        self.capacity.add_node(id, &node.spec.allocatable);
        if self.view.queries.add_images(node) {
            Arc::make_mut(&mut self.catalog).note_new_kind_of_node();
        }
        self.update_node(id, api);
    }

    fn add_pods_on(&mut self, node: NodeId, api: &Api) {
        for pod in &api.node(node).pods {
            self.add_pod(*pod, node, api);
        }
    }

    #[inline(always)]
    fn count(&mut self, pod: Placed, change: i32) {
        self.adjust_counters(pod, change);
        let slot = self.view.order.slot(pod.node);
        let requests = self.catalog.requests(self.catalog.footprint(pod.template));
        self.capacity
            .adjust(pod.node, slot, requests, change.into());
    }

    #[inline(always)]
    fn adjust_counters(&mut self, pod: Placed, change: i32) {
        let footprint = self.catalog.footprint(pod.template);
        for counter in &footprint.while_present {
            self.view.adjust(*counter, pod.node, change);
        }
        if pod.is_active {
            for counter in &footprint.while_active {
                self.view.adjust(*counter, pod.node, change);
            }
        }
    }

    #[cold]
    fn compile(&mut self, template: TemplateId, api: &Api) -> Arc<Constraints> {
        let catalog = Arc::make_mut(&mut self.catalog);
        let constraints = catalog.compile(template, &mut self.view, api);
        for counter in catalog.take_new_counters() {
            self.view.counters.grow_to(counter.id.index() + 1);
            if !self.placed.is_empty() {
                self.count_earlier_pods(&counter, api);
            }
        }
        constraints
    }

    fn count_earlier_pods(&mut self, counter: &NewCounter, api: &Api) {
        let templates = counter.templates.iter();
        let users = templates.flat_map(|template| api.templates().users_of(*template));
        let mut workloads: Vec<_> = users.copied().collect();
        workloads.sort_unstable();
        workloads.dedup();
        for pod in workloads.iter().flat_map(|id| &api.workload(*id).pods) {
            if let Some(placed) = self.placed(*pod)
                && (self.catalog.footprint(placed.template))
                    .is_counted_by(counter.id, placed.is_active)
            {
                self.view.adjust(counter.id, placed.node, 1);
            }
        }
    }
}

/// The workloads' own templates, and those of older revisions that a dump caught.
fn templates_of_future_pods(api: &Api) -> impl Iterator<Item = TemplateId> {
    let workloads = &api.scenario.workloads;
    let newest = workloads.iter().map(|workload| workload.template);
    let members = workloads.iter().flat_map(|workload| &workload.members);
    let pods = api.scenario.pods.iter();
    let older = pods.filter(|pod| api.scenario.templates[pod.template].revision < 0);
    newest
        .chain(members.filter_map(|member| member.template))
        .chain(older.map(|pod| pod.template))
        .map(TemplateId::at)
}
