//! The objects together, and the plain ways to read them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use evictsim_model::{
    Component, Controller, Name, PodSpec, PodTemplate, Resources, Scaler, Scenario, Span, Time,
    Volume, Workload,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::budget_scopes::BudgetScopes;
use super::node::Node;
use super::nodes::Nodes;
use super::outlook::Outlook;
use super::pod::Pod;
use super::pool::{HostRow, PoolState};
use super::rate_limiter::RateLimiters;
use super::templates::Templates;
use super::traits::Traits;
use super::volumes::Volumes;
use super::workload::{Vacancy, WorkloadState};
use crate::kernel::chance::{Chance, Key, Purpose};
use crate::kernel::rewind::rewind;
use crate::kernel::table::{Id, Table};
use crate::state::event::ZoneReport;
use crate::state::ids::{NodeId, PodId, PodRef, TemplateId, Uid, VolumeId, WorkloadId, ZoneId};
use crate::state::samples::{Sample, Weighing};
use crate::state::scaling::NoNode;

#[derive(Clone, Debug)]
pub struct Api<'s> {
    pub scenario: &'s Scenario,
    pub chance: Chance,

    pub(in crate::state) nodes: Nodes<'s>,
    /// Nodes that may have become fit to forget.
    pub(in crate::state) departing: Vec<NodeId>,
    pub(in crate::state) zone_reports: Table<ZoneId, Option<ZoneReport>>,
    /// What is in an `Arc` seldom changes, so copies of a run share it until it does.
    pub(in crate::state) pools: Arc<[PoolState]>,
    pub(in crate::state) hosts: Arc<[HostRow]>,

    pub(in crate::state) pods: Table<PodId, Pod>,
    pub(in crate::state) free_pod_rows: Vec<PodId>,
    pub(in crate::state) pods_made: usize,
    /// The first pods are the scenario's existing ones, at these positions.
    pub(in crate::state) imported: Table<Uid, u32>,
    pub(in crate::state) workloads: Table<WorkloadId, WorkloadState>,
    pub(in crate::state) slot_vacancies: FxHashMap<(WorkloadId, u32), Vacancy>,
    pub(in crate::state) samples: Table<PodId, Option<Sample>>,
    pub(in crate::state) weighings: FxHashMap<WorkloadId, Weighing>,
    pub(in crate::state) without_node: BTreeMap<(WorkloadId, Scaler), NoNode>,
    pub(in crate::state) volumes: Volumes<'s>,
    traits: Arc<[Traits]>,
    templates: Arc<Templates<'s>>,
    pub(super) budget_scopes: Arc<BudgetScopes>,

    pub(in crate::state) rate_limiters: RateLimiters,
    pub(in crate::state) manager_running: bool,
    pub(in crate::state) manager_restarted: Option<Time>,
    pub(in crate::state) lost_components: Vec<Component>,
    pub(in crate::state) outlook: Outlook,
}

impl<'s> Api<'s> {
    /// With no nodes and no pods yet.
    pub(in crate::state) fn new(scenario: &'s Scenario, seed: u64) -> Api<'s> {
        let hosts = scenario.hosts.iter().map(|host| HostRow {
            labels: host.labels.clone(),
            state: host.state,
        });
        let mut api = Api {
            scenario,
            chance: Chance::seeded(seed),
            nodes: Nodes::new(scenario),
            departing: Vec::new(),
            zone_reports: Table::default(),
            pools: scenario.pools.iter().map(PoolState::new).collect(),
            hosts: hosts.collect(),
            pods: Table::default(),
            free_pod_rows: Vec::new(),
            pods_made: 0,
            imported: Table::default(),
            workloads: scenario.workloads.iter().map(WorkloadState::new).collect(),
            slot_vacancies: FxHashMap::default(),
            samples: Table::default(),
            weighings: FxHashMap::default(),
            without_node: BTreeMap::new(),
            volumes: Volumes::new(scenario),
            traits: scenario.workloads.iter().map(Traits::of).collect(),
            templates: Arc::new(Templates::new(scenario)),
            budget_scopes: Arc::new(BudgetScopes::new(scenario)),
            rate_limiters: RateLimiters::new(&scenario.control_plane),
            manager_running: true,
            manager_restarted: None,
            lost_components: Vec::new(),
            outlook: Outlook::default(),
        };
        for (id, workload) in api.workloads.ids().zip(&scenario.workloads) {
            let of_members = workload.members.iter().filter_map(|member| member.template);
            for template in of_members.chain([workload.template]) {
                api.note_use(id, TemplateId::at(template));
            }
        }
        for pod in &scenario.pods {
            api.note_use(WorkloadId::at(pod.workload), TemplateId::at(pod.template));
        }
        api
    }

    pub(in crate::state) fn rewind_to(&mut self, origin: &Self) {
        rewind!(
            self,
            origin,
            in_parts: [nodes, pods, imported, workloads, samples, volumes],
            whole: [
                scenario, chance, departing, zone_reports, pools, hosts, free_pod_rows,
                pods_made, slot_vacancies, weighings, without_node, templates, budget_scopes,
                rate_limiters, manager_running, manager_restarted, lost_components, outlook, traits,
            ]
        );
    }

    pub(in crate::state) fn add_template(
        &mut self,
        workload: WorkloadId,
        template: PodTemplate,
    ) -> TemplateId {
        let id = Arc::make_mut(&mut self.templates).add(template);
        self.note_use(workload, id);
        id
    }

    fn note_use(&mut self, workload: WorkloadId, id: TemplateId) {
        if Arc::make_mut(&mut self.templates).add_user(id, workload) {
            Arc::make_mut(&mut self.budget_scopes).add(workload, id, self.templates.get(id));
        }
    }
}

/// Nodes.
impl<'s> Api<'s> {
    /// A node that has been forgotten reads as one with no Node object, no pool and no pods.
    #[inline]
    pub fn node(&self, id: NodeId) -> &Node<'s> {
        self.nodes.get_or_blank(id)
    }

    /// Whether a node still has its row.
    pub fn knows(&self, id: NodeId) -> bool {
        self.nodes.get(id).is_some()
    }

    /// Whether a node is one of the scenario's own or a host, and so keeps its row and its name.
    #[inline]
    pub fn is_given(&self, id: NodeId) -> bool {
        id.index() < self.scenario.nodes.len() + self.hosts.len()
    }

    /// Every machine that has a row, with a Node object or without.
    pub fn nodes(&self) -> impl Iterator<Item = &Node<'s>> + Clone {
        self.nodes.iter()
    }

    pub fn registered_nodes(&self) -> impl Iterator<Item = &Node<'s>> {
        self.nodes().filter(|node| node.registered)
    }

    /// The machines that were made for a pool, oldest first, whether they still work in it or not.
    pub fn nodes_of_pool(&self, pool: usize) -> impl Iterator<Item = NodeId> {
        self.nodes.of_pool(pool)
    }

    pub fn node_rows(&self) -> usize {
        self.nodes.rows()
    }

    pub fn node_called(&self, name: &str) -> Option<NodeId> {
        self.nodes.called(name)
    }

    pub fn zone_count(&self) -> usize {
        self.nodes.zones().len()
    }

    pub fn zone_name(&self, zone: ZoneId) -> Option<&Name> {
        let (_region, name) = &self.nodes.zones()[zone];
        name.as_ref()
    }

    /// What the node controller last made of a zone, if it has ever been disrupted.
    pub fn zone_report(&self, zone: ZoneId) -> Option<ZoneReport> {
        self.zone_reports.get(zone).copied().flatten()
    }

    /// A node's pods as if in a Go map's order, so that no workload is always served first.
    pub fn shuffled_pods_on(&self, node: NodeId, purpose: Purpose) -> Vec<PodId> {
        self.shuffled(&self.node(node).pods, purpose)
    }

    /// Which of two comes first does not hang on the others, unless their ranks all but tie.
    pub fn shuffled(&self, pods: &[PodId], purpose: Purpose) -> Vec<PodId> {
        self.fetch_pods(pods);
        (self.chance.draw(purpose)).shuffled(pods, |pod| self.pod_key(*pod))
    }

    /// Whether a node has the resources for all these pods at once.
    pub fn fit_together(&self, pods: impl Iterator<Item = PodId>, node: NodeId) -> bool {
        let mut needed = Resources::default();
        for pod in pods {
            needed.add(&self.spec_of(pod).demand.footprint());
        }
        needed.fits_in(&self.node(node).spec.allocatable)
    }
}

/// Pods.
impl<'s> Api<'s> {
    #[inline]
    pub fn pod(&self, id: PodId) -> &Pod {
        &self.pods[id]
    }

    /// Those that are gone too.
    pub fn pods(&self) -> &Table<PodId, Pod> {
        &self.pods
    }

    #[inline]
    pub fn live_pods(&self) -> impl Iterator<Item = (PodId, &Pod)> {
        self.pods.iter().filter(|(_, pod)| !pod.gone)
    }

    pub fn pod_rows(&self) -> usize {
        self.pods.len()
    }

    /// The pods that are not Ready, in order. Workloads that are wholly Ready cost nothing.
    pub fn unready_pods(&self) -> Vec<PodId> {
        let states = self.workloads.rows().iter();
        let unsettled = states.filter(|state| state.ready as usize != state.pods.len());
        let pods = unsettled.flat_map(|state| &state.pods).copied();
        let mut unready: Vec<_> = pods.filter(|pod| !self.pods[*pod].ready).collect();
        unready.sort_unstable();
        unready
    }

    #[inline]
    pub fn reference(&self, id: PodId) -> PodRef {
        let uid = self.pods[id].uid;
        PodRef { id, uid }
    }

    /// The row of a pod that is not gone.
    #[inline]
    pub fn find(&self, pod: PodRef) -> Option<PodId> {
        let row = &self.pods[pod.id];
        (row.uid == pod.uid && !row.gone).then_some(pod.id)
    }

    /// Stands for a pod in draws. No other workload has any bearing on it.
    #[inline]
    pub fn pod_key(&self, id: PodId) -> Key {
        let pod = &self.pods[id];
        self.workloads[pod.workload].key.and(pod.serial)
    }

    /// The keys of the pods that its workload makes after it. The very next is at place 0.
    #[inline]
    pub fn keys_after(&self, id: PodId, places: Range<usize>) -> impl Iterator<Item = Key> + use<> {
        let pod = &self.pods[id];
        let (workload, next) = (self.workloads[pod.workload].key, pod.serial + 1);
        places.map(move |place| workload.and(next + place as u32))
    }

    #[inline]
    pub fn spec_of(&self, pod: PodId) -> &PodSpec {
        &self.template(self.pods[pod].template).spec
    }

    #[inline]
    pub fn controller_of(&self, pod: PodId) -> &'s Controller {
        &self.workload_spec(self.pods[pod].workload).controller
    }

    #[inline(always)]
    pub fn traits_of(&self, pod: PodId) -> &Traits {
        self.traits(self.pods[pod].workload)
    }

    /// Whether a pod belongs to its node, so that it neither moves nor keeps the node in use.
    pub fn is_fixture(&self, pod: PodId) -> bool {
        let traits = self.traits_of(pod);
        traits.is_daemon_set || traits.is_mirror
    }

    /// The node that a pod's template names, by which it bypasses the scheduler.
    #[inline]
    pub fn named_node(&self, pod: PodId) -> Option<NodeId> {
        self.node_called(self.spec_of(pod).node_name.as_ref()?)
    }

    #[inline]
    pub fn has_volumes(&self) -> bool {
        !self.volumes.all.is_empty()
    }

    pub fn volume(&self, id: VolumeId) -> &Volume {
        &self.volumes.all[id]
    }

    #[inline]
    pub fn uses_volumes(&self, pod: PodId) -> bool {
        self.has_volumes() && !self.volumes_of(pod).is_empty()
    }

    pub fn volumes_of(&self, pod: PodId) -> SmallVec<[VolumeId; 2]> {
        let pod = &self.pods[pod];
        self.volumes.of(pod, self.workload_spec(pod.workload))
    }
}

/// Workloads, and the control plane itself.
impl<'s> Api<'s> {
    #[inline]
    pub fn workload(&self, id: WorkloadId) -> &WorkloadState {
        &self.workloads[id]
    }

    pub fn workloads(&self) -> &Table<WorkloadId, WorkloadState> {
        &self.workloads
    }

    #[inline]
    pub fn workload_spec(&self, id: WorkloadId) -> &'s Workload {
        &self.scenario.workloads[id.index()]
    }

    #[inline(always)]
    pub fn traits(&self, id: WorkloadId) -> &Traits {
        &self.traits[id.index()]
    }

    #[inline]
    pub fn templates(&self) -> &Templates<'s> {
        &self.templates
    }

    #[inline]
    pub fn template(&self, id: TemplateId) -> &PodTemplate {
        self.templates.get(id)
    }

    /// The template from which a new pod in `slot` is made.
    #[inline]
    pub fn template_for(&self, workload: WorkloadId, slot: u32) -> TemplateId {
        let state = &self.workloads[workload];
        let is_held_back =
            state.settled != state.template && slot < self.first_updated_slot(workload);
        let shared = if is_held_back {
            state.settled
        } else {
            state.template
        };
        if !self.traits(workload).has_members {
            return shared;
        }
        let spec = self.workload_spec(workload);
        // A member has a template of its own only in the revision of time zero.
        let member = spec.members.get(slot as usize);
        let member = member.filter(|_| shared.index() == spec.template);
        let own = member.and_then(|member| member.template);
        own.map_or(shared, TemplateId::at)
    }

    pub fn sample_of(&self, pod: PodId) -> Option<Sample> {
        self.samples.get(pod).copied().flatten()
    }

    /// The last pass of a workload's autoscaler.
    pub fn weighing_of(&self, workload: WorkloadId) -> Option<&Weighing> {
        self.weighings.get(&workload)
    }

    /// Why a node autoscaler last brought no node for a workload's Pending pods. Of two
    /// autoscalers, it is the one that came nearer.
    pub fn why_no_node(&self, workload: WorkloadId) -> Option<(Scaler, &NoNode)> {
        let of = |scaler: &Scaler| Some((*scaler, self.without_node.get(&(workload, *scaler))?));
        Scaler::ALL
            .iter()
            .filter_map(of)
            .min_by_key(|(_, own)| own.why)
    }

    /// How long a loop really sleeps that means to for `period`.
    pub fn with_drift(&self, period: Span) -> Span {
        period + self.scenario.control_plane.delays.timer
    }

    pub fn is_manager_running(&self) -> bool {
        self.manager_running
    }

    /// When the controller manager started, unless it has been running since before time zero.
    pub fn manager_restarted(&self) -> Option<Time> {
        self.manager_restarted
    }

    /// The parts of the control plane that are without an instance or a quorum.
    pub fn lost_components(&self) -> &[Component] {
        &self.lost_components
    }

    /// Whether `component` can do its work, which also takes the API server and etcd.
    pub fn can_run(&self, component: Component) -> bool {
        let needed = [component, Component::ApiServer, Component::Etcd];
        let mut lost = self.lost_components.iter();
        !lost.any(|lost| needed.contains(lost))
    }
}
