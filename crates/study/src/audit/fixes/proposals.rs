//! What might help each workload. Nothing here is trusted until it has been tried.

use std::collections::BTreeSet;

use evictsim_engine::{Cluster, WorkloadId};
use evictsim_model::{
    CRITICAL_PRIORITY, Controller, Domain, Effect, HOSTNAME_LABEL, NOT_READY, PodTemplate,
    Provenance, SpreadConstraint, Strategy, Toleration, UNREACHABLE, Workload, ZONE_LABEL, spelled,
};
use serde_json::{Value, json};

use super::patches::{self, can_patch, of_pods, patch};
use super::result::Patch;
use crate::Advice;
use crate::audit::luck::usable_nodes;
use crate::audit::standing::{Exposure, NO_LOSS, Standing};
use crate::finding::{Finding, Fix, Problem, Rule, Unscheduled};
use crate::verdict::Outcome;

/// Long enough for a kubelet's restart or a short break in the network.
pub const TOLERATION_SECONDS: i64 = 30;

spelled! {
    /// In the order in which they are tried.
    pub enum Measure {
        HonorTaints = "honor-taints",
        Spread = "spread",
        MoreReplicas = "more-replicas",
        Headroom = "headroom",
        Priority = "priority",
        ShorterToleration = "shorter-toleration",
        LooserBudget = "looser-budget",
        SpreadForLuck = "spread-in-place-of-luck",
    }
}

#[derive(Clone)]
pub struct Proposal {
    /// A workload or a budget.
    pub subject: String,
    pub workloads: Vec<String>,
    pub patches: Vec<Patch>,
    /// What it sets, for the title: `2 replicas`, or the name of a label or a class.
    pub detail: Vec<String>,
}

/// One workload, with what is wrong with it.
pub struct Patient<'a> {
    workload: &'a Workload,
    template: &'a PodTemplate,
    standing: &'a Standing,
    hazards: Vec<&'a Finding>,
    cluster: &'a Cluster<'a>,
}

/// Why a workload that a loss leaves dark gets no proposal of more pods.
pub fn obstacle(workload: &Workload) -> Option<&'static str> {
    let is_single = workload.replicas <= workload.needed;
    match workload.controller {
        Controller::Bare => Some("it is a bare pod, which cannot be patched"),
        _ if workload.is_operated() => Some("its operator makes its pods, so change it there"),
        _ if matches!(workload.provenance, Provenance::Inferred) => {
            Some("its own object is not in the input: add `deploy,sts` to the dump")
        }
        Controller::StatefulSet(_) if is_single => {
            Some("one more pod of a StatefulSet helps only if the application replicates to it")
        }
        _ if is_single && workload.updates.strategy == Strategy::Recreate => {
            Some("its strategy is Recreate, so it seems meant never to run twice")
        }
        _ => None,
    }
}

impl<'a> Patient<'a> {
    /// `None` if no patch can reach it.
    pub fn new(
        id: WorkloadId,
        standing: &'a Standing,
        hazards: &'a [Advice],
        cluster: &'a Cluster<'a>,
    ) -> Option<Patient<'a>> {
        let workload = cluster.workload_spec(id);
        let own = hazards
            .iter()
            .filter(|own| own.subject() == standing.workload);
        let is_inferred = matches!(workload.provenance, Provenance::Inferred);
        (can_patch(&workload.id.kind) && !is_inferred).then(|| Patient {
            workload,
            template: &cluster.scenario.templates[workload.template],
            standing,
            hazards: own.filter_map(Advice::finding).collect(),
            cluster,
        })
    }

    pub fn propose(&self, measure: Measure) -> Option<Proposal> {
        let (patches, detail) = match measure {
            Measure::HonorTaints => self.honor_taints()?,
            Measure::Spread | Measure::MoreReplicas | Measure::SpreadForLuck => {
                self.spread(measure)?
            }
            Measure::Headroom => self.headroom()?,
            Measure::Priority => self.priority()?,
            Measure::ShorterToleration => self.shorter_toleration()?,
            Measure::LooserBudget => return None,
        };
        Some(Proposal {
            subject: self.standing.workload.clone(),
            workloads: vec![self.standing.workload.clone()],
            patches,
            detail,
        })
    }

    fn findings(&self) -> impl Iterator<Item = &'a Finding> {
        let causes = self.standing.exposures.iter().flat_map(|own| &own.causes);
        causes
            .filter_map(Advice::finding)
            .chain(self.hazards.clone())
    }

    fn patch(&self, spec: Value) -> Patch {
        let id = &self.workload.id;
        let keeper = match &self.workload.provenance {
            Provenance::Object(object) => object.keeper.as_ref(),
            Provenance::Scenario | Provenance::Inferred => None,
        };
        patch([&id.kind, &id.namespace, &id.name], keeper, spec)
    }

    fn with_spread(&self, rules: &[SpreadConstraint]) -> Patch {
        let replaces = !self.template.spec.spread.is_empty();
        self.patch(patches::spread(rules, replaces, &self.workload.id.kind))
    }

    /// An autoscaler has the say over `replicas`, so it is its minimum that is raised.
    fn with_replicas(&self, replicas: u32) -> Patch {
        let Some(autoscaler) = &self.workload.autoscaler else {
            return self.patch(json!({"replicas": replicas}));
        };
        let mut spec = json!({"minReplicas": replicas});
        if replicas > autoscaler.max {
            spec["maxReplicas"] = replicas.into();
        }
        let (id, object) = (&self.workload.id, self.workload.autoscaler_object.as_ref());
        let name = object.map_or(&id.name, |own| &own.name);
        let keeper = object.and_then(|own| own.keeper.as_ref());
        patch(
            ["HorizontalPodAutoscaler", &id.namespace, name],
            keeper,
            spec,
        )
    }

    fn honor_taints(&self) -> Option<(Vec<Patch>, Vec<String>)> {
        let mut rules = self.template.spec.spread.clone();
        let lowered = self.findings().filter_map(|own| match own.fix {
            Fix::LowerMinDomains { to, .. } => Some(to as u32),
            Fix::HonorTaints {
                and_lower_min_domains: true,
            } => Some(1),
            _ => None,
        });
        let most_domains = lowered.min().unwrap_or(u32::MAX).max(1);
        let mut detail = Vec::new();
        for rule in rules.iter_mut().filter(|own| own.hard) {
            rule.honors_taints = true;
            if rule.min_domains > most_domains {
                rule.min_domains = most_domains;
                detail.push("minDomains".into());
            }
        }
        (rules != self.template.spec.spread).then(|| (vec![self.with_spread(&rules)], detail))
    }

    /// Each of the three measures takes the workloads that need just that.
    fn spread(&self, measure: Measure) -> Option<(Vec<Patch>, Vec<String>)> {
        let keys = self.keys_to_spread_over();
        let needed = self.workload.needed;
        let is_enough = |pods: &u32| {
            keys.iter()
                .all(|(_, count)| pods - pods.div_ceil(*count) >= needed)
        };
        let replicas = (self.workload.replicas.max(needed)..).find(is_enough)?;
        let is_more = replicas > self.workload.replicas;
        let is_dark = self.exposures_to_losses().any(|own| own.harm.is_dark());
        let own_measure = match (is_dark, is_more) {
            (true, true) => Measure::MoreReplicas,
            (true, false) => Measure::Spread,
            (false, _) => Measure::SpreadForLuck,
        };
        if keys.is_empty() || own_measure != measure || is_more && obstacle(self.workload).is_some()
        {
            return None;
        }
        let mut rules = self.template.spec.spread.clone();
        rules.retain(|own| keys.iter().all(|(key, _)| own.topology_key != key));
        rules.extend(keys.iter().map(|(key, _)| self.spread_over(key)));
        let mut patches = Vec::from_iter(is_more.then(|| self.with_replicas(replicas)));
        patches.push(self.with_spread(&rules));
        Some((patches, keys.into_iter().map(|(key, _)| key).collect()))
    }

    fn exposures_to_losses(&self) -> impl Iterator<Item = &'a Exposure> {
        let exposures = self.standing.exposures.iter();
        exposures.filter(|own| own.to != NO_LOSS)
    }

    /// Each with how many of its values the pods can reach. A spread over anything wider keeps
    /// them on several nodes too.
    fn keys_to_spread_over(&self) -> Vec<(String, u32)> {
        let open = self
            .exposures_to_losses()
            .filter(|own| own.harm.is_dark() || own.harm.by_luck);
        let with_count = open.map(|exposure| {
            let key = match Domain::named(&exposure.to) {
                Domain::Node => HOSTNAME_LABEL,
                Domain::Zone => ZONE_LABEL,
                Domain::Label(_) => &exposure.to,
            };
            let spec = &self.template.spec;
            let nodes = usable_nodes(&spec.node_selector, &spec.tolerations, self.cluster);
            let values: BTreeSet<_> = nodes.filter_map(|own| own.spec.labels.get(key)).collect();
            (key.to_string(), values.len() as u32)
        });
        let mut keys: Vec<_> = with_count.filter(|(_, count)| *count > 1).collect();
        if keys.len() > 1 {
            keys.retain(|(key, _)| key != HOSTNAME_LABEL);
        }
        keys
    }

    /// Each revision is spread on its own, or a rollout would leave the new pods uneven.
    fn spread_over(&self, key: &str) -> SpreadConstraint {
        let is_stateful = matches!(self.workload.controller, Controller::StatefulSet(_));
        let revision = self.workload.id.revision_label();
        let requirements = self.template.owner_selector.requirements().iter();
        let lasting = requirements.filter(|own| Some(own.key.as_str()) != revision);
        SpreadConstraint {
            topology_key: key.into(),
            max_skew: 1,
            hard: true,
            selector: Some(lasting.cloned().collect()),
            match_label_keys: Vec::from_iter(revision.filter(|_| !is_stateful).map(Into::into)),
            min_domains: 1,
            honors_affinity: true,
            honors_taints: true,
        }
    }

    fn headroom(&self) -> Option<(Vec<Patch>, Vec<String>)> {
        let wanted = self.findings().filter_map(|own| match own.fix {
            Fix::RaiseReplicas { replicas }
            | Fix::RaiseMaxReplicas { replicas }
            | Fix::RaiseBounds { replicas }
            | Fix::KeepHeadroom { replicas } => Some(replicas),
            _ => None,
        });
        let replicas = wanted.max().filter(|own| *own > self.workload.replicas)?;
        Some((
            vec![self.with_replicas(replicas)],
            vec![replicas.to_string()],
        ))
    }

    /// The least class that there is above its own. The system's is for the system's pods.
    fn priority(&self) -> Option<(Vec<Patch>, Vec<String>)> {
        let lacks_room = self.findings().any(|own| {
            matches!(
                &own.problem,
                Problem::Pending {
                    why: Unscheduled::Rejected {
                        rule: Rule::Resources,
                        ..
                    },
                    ..
                }
            )
        });
        let of_system = ("system-cluster-critical".into(), CRITICAL_PRIORITY);
        let is_of_system = self.workload.id.namespace == "kube-system";
        let classes = self.cluster.scenario.priority_classes.iter();
        let open = classes.filter(|(_, value)| *value < CRITICAL_PRIORITY);
        let open = open.chain(is_of_system.then_some(&of_system));
        let higher = open.filter(|(_, value)| *value > self.template.spec.priority());
        let (name, _) = higher.min_by_key(|(_, value)| *value)?;
        let has_object = matches!(self.workload.provenance, Provenance::Object(_));
        let patch = self.patch(of_pods("priorityClassName", name.as_str().into()));
        (lacks_room && has_object).then(|| (vec![patch], vec![name.to_string()]))
    }

    /// A StatefulSet's pod is not replaced any sooner for being evicted.
    fn shorter_toleration(&self) -> Option<(Vec<Patch>, Vec<String>)> {
        let is_amiss = self.findings().any(|own| {
            matches!(
                own.fix,
                Fix::LimitToleration | Fix::ReorderTolerations | Fix::UseOperatorExists
            )
        });
        let waits = self
            .exposures_to_losses()
            .any(|own| own.harm.outcome == Outcome::GoesDark);
        if !(is_amiss || waits && self.workload.controller == Controller::ReplicaSet) {
            return None;
        }
        let keys = [NOT_READY, UNREACHABLE];
        let short =
            keys.map(|key| Toleration::exists(key, Effect::NoExecute, Some(TOLERATION_SECONDS)));
        let others = self.template.spec.tolerations.iter();
        let kept = others.filter(|own| {
            !keys.contains(&own.key.as_str()) || own.effect == Some(Effect::NoSchedule)
        });
        let all: Vec<_> = short.into_iter().chain(kept.cloned()).collect();
        Some((vec![self.patch(patches::tolerations(&all))], Vec::new()))
    }
}

/// For a hazard of a budget that blocks every drain.
pub fn looser_budget(hazard: &Advice, cluster: &Cluster) -> Option<Proposal> {
    let spec = match hazard.finding()?.fix {
        Fix::AllowOneEviction | Fix::SetMaxUnavailable => {
            json!({"minAvailable": null, "maxUnavailable": 1})
        }
        Fix::SetMinAvailable { to } => json!({"minAvailable": to, "maxUnavailable": null}),
        _ => return None,
    };
    let mut budgets = cluster.scenario.budgets.iter().zip(0..);
    budgets.find_map(|(budget, index)| {
        let id = ["PodDisruptionBudget", &budget.namespace, &budget.name];
        let under = cluster.workloads_under(index);
        (id.join("/") == hazard.subject()).then(|| Proposal {
            subject: hazard.subject().into(),
            workloads: under
                .map(|(id, _)| cluster.workload_spec(id).id.to_string())
                .collect(),
            patches: vec![patch(id, budget.keeper.as_ref(), spec.clone())],
            detail: Vec::new(),
        })
    })
}
