//! What a pod asks of a node, and the admission rules that complete it.

use std::sync::Arc;

use crate::{
    ControlPlane, Effect, Labels, NETWORK_UNAVAILABLE, NOT_READY, Name, NodeSelector, NodeTerm,
    Pressure, REVISION_LABEL, Resources, Revision, Selector, SelectorOperator, Span, Toleration,
    UNREACHABLE, UNSCHEDULABLE,
};

/// The lowest priority of the system's own classes.
pub const CRITICAL_PRIORITY: i32 = 2_000_000_000;
/// What the scheduler's scores count for a container that requests none, as in
/// `pkg/scheduler/util/pod_resources.go`.
const DEFAULT_SCORED_CPU: i64 = 100;
const DEFAULT_SCORED_MEMORY: i64 = 200 << 20;
const DEFAULT_GRACE_SECONDS: i64 = 30;

/// What pods of one kind have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PodTemplate {
    pub namespace: Name,
    pub labels: Labels,
    /// The selector of the owning ReplicaSet or StatefulSet, which the default spread uses.
    pub owner_selector: Selector,
    pub deletion_cost: i32,
    pub revision: Revision,
    /// No pod made from it turns Ready.
    pub is_broken: bool,
    pub spec: Arc<PodSpec>,
}

impl PodTemplate {
    /// The next revision, as `kubectl rollout restart` makes it, with these requests changed.
    /// `key` is the label by which the workload's controller tells revisions apart.
    pub fn revised(&self, key: &str, requests: &[(Name, i64)]) -> PodTemplate {
        let hash = format!("r{}", self.revision + 1);
        let own = Labels::default().with(key, &hash);
        let mut next = PodTemplate {
            labels: self.labels.overlaid(&own),
            revision: self.revision + 1,
            ..self.clone()
        };
        // Only a ReplicaSet selects its pods by it.
        if key != REVISION_LABEL {
            let others = self.owner_selector.requirements().iter();
            let others: Selector = others.filter(|rule| rule.key != key).cloned().collect();
            next.owner_selector = others.and(&Selector::from(&own));
        }
        if !requests.is_empty() {
            Arc::make_mut(&mut next.spec).set_requests(requests);
        }
        next
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PodSpec {
    pub demand: Demand,
    pub cpu: CpuBounds,
    pub containers: u32,
    pub images: Vec<Name>,
    pub tolerations: Vec<Toleration>,
    /// Set on a template whose pods bypass the scheduler.
    pub node_name: Option<Name>,
    pub node_selector: NodeSelector,
    pub preferred_nodes: Vec<(i64, NodeTerm)>,
    pub affinity: Vec<PodTerm>,
    pub anti_affinity: Vec<PodTerm>,
    /// Preferred affinity, and with a negative weight preferred anti-affinity.
    pub preferred_pods: Vec<(i64, PodTerm)>,
    pub spread: Vec<SpreadConstraint>,
    pub host_ports: Vec<HostPort>,
    pub host_network: bool,
    pub priority_class: Option<Name>,
    pub priority: Option<i32>,
    pub never_preempts: bool,
    pub gated: bool,
    pub has_empty_dir: bool,
    pub grace_seconds: Option<i64>,
    /// How long the slowest `preStop` hook is known to take.
    pub pre_stop_seconds: u32,
    /// `restartPolicy: Never`.
    pub never_restarts: bool,
    pub hints: AutoscalerHints,
}

/// What a pod tells node autoscalers, mostly by its annotations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct AutoscalerHints {
    pub safe_to_evict: Option<bool>,
    /// It has a hostPath or an emptyDir on disk that it does not call safe to evict.
    pub has_local_data: bool,
    pub scale_up_delay: Span,
    /// For how long from its start Karpenter may not disrupt it. For good is [`Span::AGES`].
    pub do_not_disrupt: Span,
}

/// The sums over a pod's containers and sidecars, in millicores. Each is `None` if one lacks it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CpuBounds {
    pub request: Option<i64>,
    pub limit: Option<i64>,
    /// Several containers each have a part of the limit.
    pub is_divided: bool,
}

/// A pod's requests, in the two forms that the scheduler uses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Demand {
    pub requests: Resources,
    /// As `requests`, but counting 100m for each container that requests no CPU.
    pub scored_cpu: i64,
    /// As `requests`, but counting 200Mi for each container that requests no memory.
    pub scored_memory: i64,
}

impl Demand {
    /// The demand of one container with these requests.
    pub fn of_container(requests: &[(Name, i64)]) -> Demand {
        let mut demand = Demand {
            requests: Resources::default(),
            scored_cpu: DEFAULT_SCORED_CPU,
            scored_memory: DEFAULT_SCORED_MEMORY,
        };
        demand.set_all(requests);
        demand
    }

    pub fn set(&mut self, resource: &str, amount: i64) {
        self.requests.set(resource, amount);
        match resource {
            "cpu" => self.scored_cpu = amount,
            "memory" => self.scored_memory = amount,
            _ => {}
        }
    }

    /// Of two amounts of one resource, the later counts.
    pub fn set_all(&mut self, amounts: &[(Name, i64)]) {
        for (resource, amount) in amounts {
            self.set(resource, *amount);
        }
    }

    pub fn add(&mut self, more: &Demand) {
        self.requests.add(&more.requests);
        self.scored_cpu = self.scored_cpu.saturating_add(more.scored_cpu);
        self.scored_memory = self.scored_memory.saturating_add(more.scored_memory);
    }

    pub fn raise_to(&mut self, floor: &Demand) {
        self.requests.raise_to(&floor.requests);
        self.scored_cpu = self.scored_cpu.max(floor.scored_cpu);
        self.scored_memory = self.scored_memory.max(floor.scored_memory);
    }

    /// The requests and the one place in the node's pod count.
    pub fn footprint(&self) -> Resources {
        let mut footprint = self.requests.clone();
        footprint.pods = 1;
        footprint
    }
}

/// A term of pod affinity or anti-affinity.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PodTerm {
    pub topology_key: Name,
    /// `None` matches no pod.
    pub selector: Option<Selector>,
    pub namespaces: Vec<Name>,
    pub namespace_selector: Option<Selector>,
    pub match_label_keys: Vec<Name>,
    pub mismatch_label_keys: Vec<Name>,
}

impl PodTerm {
    /// The selector as it applies to a pod with the labels `own`.
    pub fn selector_for(&self, own: &Labels) -> Option<Selector> {
        let matching = self.selector.as_ref()?.with_own_values(
            &self.match_label_keys,
            SelectorOperator::In,
            own,
        );
        Some(matching.with_own_values(&self.mismatch_label_keys, SelectorOperator::NotIn, own))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpreadConstraint {
    pub topology_key: Name,
    pub max_skew: u32,
    /// `DoNotSchedule`, as against `ScheduleAnyway`.
    pub hard: bool,
    pub selector: Option<Selector>,
    pub match_label_keys: Vec<Name>,
    pub min_domains: u32,
    pub honors_affinity: bool,
    pub honors_taints: bool,
}

impl SpreadConstraint {
    /// The selector as it applies to a pod with the labels `own`.
    pub fn selector_for(&self, own: &Labels) -> Option<Selector> {
        Some(self.selector.as_ref()?.with_own_values(
            &self.match_label_keys,
            SelectorOperator::In,
            own,
        ))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HostPort {
    pub port: u16,
    pub protocol: Name,
    /// `None` for every address.
    pub address: Option<Name>,
}

impl HostPort {
    pub fn clashes_with(&self, other: &HostPort) -> bool {
        self.port == other.port
            && self.protocol == other.protocol
            && (self.address.is_none() || other.address.is_none() || self.address == other.address)
    }
}

impl PodSpec {
    /// Replaces the amounts that are named, and keeps the others.
    pub fn set_requests(&mut self, amounts: &[(Name, i64)]) {
        self.demand.set_all(amounts);
        if amounts.iter().any(|(resource, _)| resource == "cpu") {
            let request = self.demand.requests.cpu;
            self.cpu.request = Some(request);
            // No request may be above its limit.
            self.cpu.limit = self.cpu.limit.map(|limit| limit.max(request));
        }
    }

    pub fn priority(&self) -> i32 {
        self.priority.unwrap_or(0)
    }

    pub fn grace_seconds(&self) -> i64 {
        self.grace_seconds.unwrap_or(DEFAULT_GRACE_SECONDS)
    }

    /// Gains a toleration, or replaces the seconds of an otherwise equal one.
    pub fn tolerate(&mut self, toleration: &Toleration) {
        let mut is_new = true;
        for own in &mut self.tolerations {
            if own.same_but_for_seconds(toleration) {
                *own = toleration.clone();
                is_new = false;
            }
        }
        if is_new {
            self.tolerations.push(toleration.clone());
        }
    }

    /// As `pkg/controller/daemon/util` does.
    pub fn add_daemon_tolerations(&mut self) {
        for key in [NOT_READY, UNREACHABLE] {
            self.tolerate(&Toleration::exists(key, Effect::NoExecute, None));
        }
        let pressures = Pressure::ALL.iter().map(|pressure| pressure.taint_key());
        for key in pressures
            .chain([UNSCHEDULABLE])
            .chain(self.host_network.then_some(NETWORK_UNAVAILABLE))
        {
            self.tolerate(&Toleration::exists(key, Effect::NoSchedule, None));
        }
    }

    /// As `plugin/pkg/admission/defaulttolerationseconds` does.
    pub fn add_default_tolerations(&mut self, plane: &ControlPlane) {
        for (key, seconds) in [
            (NOT_READY, plane.not_ready_seconds),
            (UNREACHABLE, plane.unreachable_seconds),
        ] {
            if !self
                .tolerations
                .iter()
                .any(|toleration| toleration.addresses(key, Effect::NoExecute))
            {
                let default = Toleration::exists(key, Effect::NoExecute, Some(seconds));
                self.tolerations.push(Toleration {
                    is_default: true,
                    ..default
                });
            }
        }
    }
}
