//! The checked scenario: everything that a run needs, with every reference resolved.

use std::collections::BTreeMap;

use crate::{
    Cloud, ClusterAutoscaler, ControlPlane, DisruptionBudget, ExistingPod, Expectation, Failure,
    Host, Karpenter, Kubelet, Labels, Name, NodeSpec, Note, PodTemplate, Pool, Prices, Remedy,
    Service, Severity, Span, Step, Time, USUAL_BOOT, Volume, VolumeTimes, Workload, words,
};

/// Finding the likeliest name among more would take too long.
const MOST_NAMES_COMPARED: usize = 5000;

#[derive(Clone, Debug, Default)]
pub struct Scenario {
    pub name: String,
    pub description: String,
    pub duration: Span,
    /// For so long before time zero the cluster runs and fails, and nothing is measured.
    pub warm_up: Span,
    pub seed: u64,
    pub control_plane: ControlPlane,
    pub kubelet: Kubelet,
    /// The nodes at time zero, but for those that come from hosts.
    pub nodes: Vec<NodeSpec>,
    pub pools: Vec<Pool>,
    pub hosts: Vec<Host>,
    pub prices: Prices,
    pub cluster_autoscaler: Option<ClusterAutoscaler>,
    pub karpenter: Option<Karpenter>,
    /// The real autoscalers may remove only nodes that are not ready.
    pub keeps_healthy_nodes: bool,
    /// Set if the input shows an autoscaler that the scenario leaves out. It is among the notes.
    pub warning_of_idle_autoscaler: Option<Note>,
    pub cloud: Option<Cloud>,
    pub remedies: Vec<Remedy>,
    pub volume_times: VolumeTimes,
    /// As admitted: default tolerations and priorities are in place.
    pub templates: Vec<PodTemplate>,
    pub workloads: Vec<Workload>,
    pub pods: Vec<ExistingPod>,
    pub volumes: Vec<Volume>,
    pub budgets: Vec<DisruptionBudget>,
    pub services: Vec<Service>,
    /// Those of the input that may preempt, with their values.
    pub priority_classes: Vec<(Name, i32)>,
    pub namespace_labels: BTreeMap<Name, Labels>,
    pub timeline: Vec<Step>,
    pub failures: Vec<Failure>,
    pub expectations: Vec<Expectation>,
    /// Warnings and assumptions from reading it.
    pub notes: Vec<Note>,
    pub census: Census,
}

/// The objects that were imported, by kind.
#[derive(Clone, Debug, Default)]
pub struct Census {
    pub read: BTreeMap<Name, u64>,
    pub skipped: BTreeMap<Name, u64>,
}

impl Scenario {
    /// When the cluster is as it was given.
    pub fn start(&self) -> Time {
        Time::ZERO - self.warm_up
    }

    pub fn age_at(&self, moment: Time) -> Span {
        moment - self.start()
    }

    pub fn end(&self) -> Time {
        Time::ZERO + self.duration
    }

    /// Whether a run goes on past `end`, until the outages that are open then are over.
    pub fn plays_on(&self) -> bool {
        !self.failures.is_empty()
    }

    /// Whether a real autoscaler may still set about removing a node that is ready. A run that
    /// plays on does so only to see its outages out.
    pub fn may_shrink_at(&self, now: Time) -> bool {
        !self.keeps_healthy_nodes && now <= self.end()
    }

    /// For when these nodes are to be replaced, if some are in no pool that says how long that takes.
    pub fn assumption_of_boot<'n>(
        &self,
        mut nodes: impl Iterator<Item = &'n NodeSpec>,
    ) -> Option<Note> {
        let is_unstated =
            |node: &NodeSpec| node.pool.is_none_or(|own| self.pools[own].boot.is_none());
        nodes.any(is_unstated).then(|| {
            Note::assumption(format!(
                "a new node takes {USUAL_BOOT} to register, unless its pool sets `provisioning`"
            ))
        })
    }

    pub fn has_prices(&self) -> bool {
        !self.prices.is_empty()
            || self.pools.iter().any(|pool| pool.price.is_some())
            || self.hosts.iter().any(|host| host.price.is_some())
    }

    /// For one hour: that of its instance type, or else that of its pool.
    pub fn price_of(&self, node: &NodeSpec) -> Option<f64> {
        let by_type = self.prices.of(&node.labels);
        by_type.or_else(|| self.pools[node.pool?].price)
    }

    /// A namespace's labels, with the name label that the API server gives to each.
    pub fn labels_of_namespace(&self, namespace: &str) -> Labels {
        self.namespace_labels
            .get(namespace)
            .cloned()
            .unwrap_or_default()
            .with("kubernetes.io/metadata.name", namespace)
    }

    /// The position of the workload that goes by this name.
    pub fn workload_called(&self, name: &str) -> Result<usize, Note> {
        let matching: Vec<_> = (0..self.workloads.len())
            .filter(|index| self.workloads[*index].id.goes_by(name))
            .collect();
        match matching[..] {
            [index] => Ok(index),
            [] => {
                let workloads = self.workloads.iter().take(MOST_NAMES_COMPARED);
                let ids: Vec<_> = workloads.map(|workload| workload.id.to_string()).collect();
                let help = words::suggestion(name, ids.iter().map(String::as_str));
                Err(Note::error(format!("there is no workload `{name}`")).help(help))
            }
            _ => {
                let ids = matching.iter().map(|index| &self.workloads[*index].id);
                let help = format!("write it as Kind/namespace/name: {}", words::listed(ids, 5));
                Err(Note::error(format!("more than one workload goes by `{name}`")).help(help))
            }
        }
    }

    /// The replicas that a workload's autoscaler comes to at the demand of time zero.
    pub fn settled_replicas(&self, workload: usize) -> u32 {
        let workload = &self.workloads[workload];
        let replicas = workload.replicas;
        let Some(autoscaler) = workload.autoscaler.as_ref().filter(|_| replicas > 0) else {
            return replicas;
        };
        let Some(demand) = workload.load.as_ref().and_then(|load| load.demand.as_ref()) else {
            return replicas.clamp(autoscaler.min, autoscaler.max);
        };
        let request = self.templates[workload.template].spec.cpu.request;
        let tolerance = self.control_plane.autoscaler.tolerance;
        autoscaler.settled(replicas, demand.at(Time::ZERO), request, tolerance)
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Note> {
        self.notes
            .iter()
            .filter(|note| note.severity != Severity::Assumption)
    }

    pub fn assumptions(&self) -> impl Iterator<Item = &Note> {
        self.notes
            .iter()
            .filter(|note| note.severity == Severity::Assumption)
    }
}
