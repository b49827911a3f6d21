//! The state of the cluster: what is, beside what the control plane believes.

mod disruption;
mod node;
mod pod;
mod pool;
mod verbs;
mod volume;
mod workload;

use std::borrow::Cow;
use std::sync::Arc;

use evictsim_model::{
    Component, Controller, HostState, Name, NodeSpec, PodSpec, PodTemplate, Resources, Scenario,
    Volume, Workload,
};
use rustc_hash::FxHashMap;

use self::disruption::BudgetScopes;
pub use self::disruption::BudgetStatus;
pub use self::node::Node;
pub use self::pod::Pod;
pub use self::pool::{HostRow, Membership, PoolState, PoolZoneState};
use self::workload::Vacancy;
pub use self::workload::{JobState, WorkloadState};
use crate::event::ZoneReport;
use crate::ids::{Id, NodeId, PodId, PodRef, Table, TemplateId, Uid, VolumeId, WorkloadId, ZoneId};
use crate::template_index::TemplateIndex;

#[derive(Clone, Debug)]
pub struct Cluster<'s> {
    pub scenario: &'s Scenario,
    pub nodes: Table<NodeId, Node<'s>>,
    pub pods: Table<PodId, Pod>,
    pub workloads: Table<WorkloadId, WorkloadState>,
    pub volumes: Table<VolumeId, Cow<'s, Volume>>,
    /// Region and zone.
    pub zones: Table<ZoneId, (Option<Name>, Option<Name>)>,
    /// What the node controller last made of each zone that has ever been disrupted.
    pub zone_reports: Table<ZoneId, Option<ZoneReport>>,
    pub pools: Vec<PoolState>,
    pub memberships: Table<NodeId, Option<Membership>>,
    pub hosts: Vec<HostRow>,
    pub manager_running: bool,
    pub lost_components: Vec<Component>,

    /// Templates made by editing a pod's tolerations, each with the template that it came from.
    edited_templates: Vec<(TemplateId, PodTemplate)>,
    budget_scopes: Arc<BudgetScopes>,
    zone_ids: FxHashMap<(Option<Name>, Option<Name>), ZoneId>,
    claims: FxHashMap<(WorkloadId, u32), Vec<VolumeId>>,
    slot_vacancies: FxHashMap<(WorkloadId, u32), Vacancy>,
    free_rows: Vec<PodId>,
    pods_made: usize,
    /// The first pods are the scenario's existing ones, at these positions.
    pub(crate) imported: Table<Uid, u32>,
}

impl<'s> Cluster<'s> {
    /// With no nodes and no pods yet.
    pub(crate) fn new(scenario: &'s Scenario, index: &TemplateIndex) -> Cluster<'s> {
        let state = |workload: &Workload| WorkloadState {
            desired: if workload.controller == Controller::DaemonSet {
                0
            } else {
                workload.replicas
            },
            job: match workload.controller {
                Controller::Job(job) => Some(Box::new(JobState {
                    failed: job.failed,
                    ..JobState::default()
                })),
                _ => None,
            },
            ..WorkloadState::default()
        };
        Cluster {
            scenario,
            nodes: Table::default(),
            pods: Table::default(),
            workloads: scenario.workloads.iter().map(state).collect(),
            volumes: scenario.volumes.iter().map(Cow::Borrowed).collect(),
            zones: Table::default(),
            zone_reports: Table::default(),
            pools: Vec::new(),
            memberships: Table::default(),
            hosts: scenario
                .hosts
                .iter()
                .map(|host| HostRow {
                    labels: host.labels.clone(),
                    state: host.state,
                })
                .collect(),
            manager_running: true,
            lost_components: Vec::new(),
            edited_templates: Vec::new(),
            budget_scopes: Arc::new(BudgetScopes::of(scenario, index)),
            zone_ids: FxHashMap::default(),
            claims: FxHashMap::default(),
            slot_vacancies: FxHashMap::default(),
            free_rows: Vec::new(),
            pods_made: 0,
            imported: Table::default(),
        }
    }

    /// A machine that has no Node object yet.
    pub(crate) fn add_machine(&mut self, spec: Cow<'s, NodeSpec>) -> NodeId {
        let zone = self.zone_id(&spec);
        self.memberships.push(None);
        self.nodes.push(Node::unregistered(spec, zone))
    }

    /// Says what a host will be like when it next registers.
    pub(crate) fn respecify(&mut self, node: NodeId, spec: NodeSpec) {
        self.nodes[node].zone = self.zone_id(&spec);
        self.nodes[node].spec = Cow::Owned(spec);
    }

    fn zone_id(&mut self, spec: &NodeSpec) -> ZoneId {
        let key = (spec.region().cloned(), spec.zone().cloned());
        *self
            .zone_ids
            .entry(key.clone())
            .or_insert_with(|| self.zones.push(key))
    }

    pub fn registered_nodes(&self) -> impl Iterator<Item = (NodeId, &Node<'s>)> {
        self.nodes.iter().filter(|(_, node)| node.registered)
    }

    pub fn live_pods(&self) -> impl Iterator<Item = (PodId, &Pod)> {
        self.pods.iter().filter(|(_, pod)| !pod.gone)
    }

    #[inline]
    pub fn workload_spec(&self, workload: WorkloadId) -> &'s Workload {
        &self.scenario.workloads[workload.index()]
    }

    #[inline]
    pub fn controller_of(&self, pod: PodId) -> &'s Controller {
        &self.workload_spec(self.pods[pod].workload).controller
    }

    #[inline]
    pub fn template(&self, template: TemplateId) -> &PodTemplate {
        let given = &self.scenario.templates;
        given
            .get(template.index())
            .unwrap_or_else(|| &self.edited_templates[template.index() - given.len()].1)
    }

    /// The scenario's template from which this one came.
    #[inline]
    pub(crate) fn original(&self, template: TemplateId) -> TemplateId {
        let edited = template.index().checked_sub(self.scenario.templates.len());
        edited.map_or(template, |index| self.edited_templates[index].0)
    }

    #[inline]
    pub fn spec_of(&self, pod: PodId) -> &PodSpec {
        &self.template(self.pods[pod].template).spec
    }

    #[inline]
    pub fn reference(&self, id: PodId) -> PodRef {
        PodRef {
            id,
            uid: self.pods[id].uid,
        }
    }

    /// The row of a pod that is not gone.
    #[inline]
    pub fn find(&self, pod: PodRef) -> Option<PodId> {
        let row = &self.pods[pod.id];
        (row.uid == pod.uid && !row.gone).then_some(pod.id)
    }

    /// The only node on which a daemon pod may run.
    #[inline]
    pub fn target_of(&self, pod: PodId) -> Option<NodeId> {
        matches!(self.controller_of(pod), Controller::DaemonSet)
            .then(|| NodeId::at(self.pods[pod].slot as usize))
    }

    /// Whether a pod belongs to its node, so that it neither moves nor keeps the node in use.
    pub fn is_fixture(&self, pod: PodId) -> bool {
        matches!(
            self.controller_of(pod),
            Controller::DaemonSet | Controller::Mirror
        )
    }

    /// `namespace/name`.
    pub fn pod_name(&self, id: PodId) -> String {
        let pod = &self.pods[id];
        let workload = self.workload_spec(pod.workload);
        let name = match (self.imported.get(pod.uid).copied(), workload.controller) {
            (Some(index), _) => self.scenario.pods[index as usize].name.to_string(),
            (None, Controller::Bare | Controller::Mirror) => workload.id.name.to_string(),
            (None, Controller::StatefulSet(_)) => self.member_name(pod.workload, pod.slot),
            (None, _) => format!("{}-{}", workload.id.name, name_suffix(pod.uid)),
        };
        format!("{}/{name}", workload.id.namespace)
    }

    /// The name of a StatefulSet's pod, whether or not it exists.
    pub fn member_name(&self, workload: WorkloadId, slot: u32) -> String {
        let workload = self.workload_spec(workload);
        let first = if let Controller::StatefulSet(set) = workload.controller {
            set.first_ordinal
        } else {
            0
        };
        let known = workload
            .members
            .get(slot as usize)
            .and_then(|member| member.name.as_ref());
        known.map_or_else(
            || {
                format!(
                    "{}-{}",
                    workload.id.name,
                    u64::from(first) + u64::from(slot)
                )
            },
            Name::to_string,
        )
    }

    pub fn node_of_host(&self, host: usize) -> NodeId {
        NodeId::at(self.scenario.nodes.len() + host)
    }

    pub fn host_of_node(&self, node: NodeId) -> Option<usize> {
        node.index()
            .checked_sub(self.scenario.nodes.len())
            .filter(|host| *host < self.hosts.len())
    }

    /// Whether the machine is an attached host that works in no pool.
    pub fn is_spare(&self, node: NodeId) -> bool {
        let in_stock = |host: usize| {
            matches!(
                self.hosts[host].state,
                HostState::Ready | HostState::Unresponsive
            )
        };
        self.memberships[node].is_none() && self.host_of_node(node).is_some_and(in_stock)
    }

    /// Whether a machine has left its pool for good.
    pub fn is_retired(&self, node: NodeId) -> bool {
        let row = &self.nodes[node];
        !row.registered
            && row.spec.pool.is_some()
            && self.memberships[node].is_none()
            && self.host_of_node(node).is_none()
    }

    /// Whether a node has the resources for all these pods at once.
    pub(crate) fn fit_together(&self, pods: impl Iterator<Item = PodId>, node: &Node) -> bool {
        let mut needed = Resources::default();
        pods.for_each(|pod| needed.add(&self.spec_of(pod).demand.footprint()));
        needed.fits_in(&node.spec.allocatable)
    }

    /// Workers of a pool's zone that have a Node object or soon will.
    pub fn supplied(&self, pool: usize, zone: usize) -> u32 {
        self.pools[pool].zones[zone]
            .workers
            .iter()
            .filter(|node| !self.is_lost_worker(**node))
            .count() as u32
    }

    /// Whether a worker's Node object was deleted behind its pool's back.
    pub fn is_lost_worker(&self, node: NodeId) -> bool {
        !self.nodes[node].registered
            && self.memberships[node].is_some_and(|member| !member.provisioning)
    }

    pub fn shortfall(&self, pool: usize, zone: usize) -> u32 {
        self.pools[pool].zones[zone]
            .wanted
            .saturating_sub(self.supplied(pool, zone))
    }

    /// Whether `component` can do its work, which also takes the API server and etcd.
    pub fn can_run(&self, component: Component) -> bool {
        !self
            .lost_components
            .iter()
            .any(|lost| [component, Component::ApiServer, Component::Etcd].contains(lost))
    }
}

/// Five letters like those that Kubernetes generates. The multiplier shares no factor with 27, so the first
/// 27⁵ pods all differ.
fn name_suffix(uid: Uid) -> String {
    const LETTERS: &[u8; 27] = b"bcdfghjklmnpqrstvwxz2456789";
    let scrambled = (uid.index() as u64 + 1) * 8_868_113;
    (0..5)
        .map(|place| char::from(LETTERS[(scrambled / 27u64.pow(place) % 27) as usize]))
        .collect()
}
