//! A cluster with a node autoscaler has two answers: with the nodes that it has, and once the
//! autoscaler has acted.

use std::borrow::Cow;

use evictsim_model::words::listed;
use evictsim_model::{Note, Scaler, Scenario};

use super::{AuditResult, OtherAnswer, Scope, headline};

/// The cluster as the input gives it, and the same with its autoscalers the other way.
pub struct Clusters<'s> {
    pub given: Cow<'s, Scenario>,
    pub other: Option<Cow<'s, Scenario>>,
}

impl<'s> Clusters<'s> {
    /// `autoscaled` is the scenario with the autoscalers that its input shows turned on, if it
    /// leaves those out.
    pub fn new(
        given: &'s Scenario,
        autoscaled: Option<&'s Scenario>,
        scope: &Scope,
    ) -> Clusters<'s> {
        let prepared = |scenario| scope.narrow(prepared(scenario));
        let mut given = prepared(given);
        let other = if has_autoscaler(&given) {
            Some(Cow::Owned(without_autoscalers(&given)))
        } else {
            autoscaled.filter(|own| has_autoscaler(own)).map(prepared)
        };
        if other.is_some()
            && !has_autoscaler(&given)
            && let Some(warning) = given.warning_of_idle_autoscaler.clone()
        {
            given.to_mut().notes.retain(|note| *note != warning);
        }
        Clusters { given, other }
    }

    /// Takes the audit of the other cluster into that of the given one.
    pub fn join(&self, mut result: AuditResult, other: AuditResult) -> AuditResult {
        let counts_on_it = has_autoscaler(&self.given);
        let autoscaled = self
            .other
            .as_ref()
            .filter(|_| !counts_on_it)
            .unwrap_or(&self.given);
        let autoscaler = names(autoscaled);
        let told = headline::of_other(&other.losses);
        let answer = OtherAnswer {
            finding: if counts_on_it {
                format!("That counts on {autoscaler}. With only the nodes that it has, {told}")
            } else {
                format!("That is with the nodes that it has. Once {autoscaler} has acted, {told}")
            },
            autoscaler,
            span_seconds: other.span_seconds,
            losses: other.losses,
        };
        result.finding = format!("{} {}", result.finding, answer.finding);
        for (all, more) in [
            (&mut result.warnings, other.warnings),
            (&mut result.assumptions, other.assumptions),
        ] {
            let new: Vec<_> = more.into_iter().filter(|own| !all.contains(own)).collect();
            all.extend(new);
        }
        if counts_on_it {
            result.without_autoscaler = Some(answer);
        } else {
            result.with_autoscaler = Some(answer);
        }
        result
    }
}

/// With nothing to happen but what is tried on it, at the peak of its load.
pub fn prepared(scenario: &Scenario) -> Cow<'_, Scenario> {
    let mut cluster = crate::at_peak_load(crate::cluster_alone(scenario));
    if cluster.pools.iter().any(|pool| pool.scaler.is_some()) {
        let cluster = cluster.to_mut();
        cluster.keeps_healthy_nodes = true;
        cluster.notes.push(Note::assumption(
            "the autoscaler removes no healthy node meanwhile; which zone it tries first may be \
             chance, and each try in a lost one costs 15m, so other seeds can be much slower",
        ));
    }
    cluster
}

fn has_autoscaler(scenario: &Scenario) -> bool {
    scenario.pools.iter().any(|pool| pool.is_autoscaled())
}

fn without_autoscalers(scenario: &Scenario) -> Scenario {
    let mut scenario = scenario.clone();
    (scenario.cluster_autoscaler, scenario.karpenter) = (None, None);
    for pool in &mut scenario.pools {
        (pool.autoscale, pool.scaler) = (None, None);
    }
    scenario
}

fn names(scenario: &Scenario) -> String {
    let has = |scaler| {
        scenario
            .pools
            .iter()
            .any(|pool| pool.is_autoscaled() && pool.scaler == scaler)
    };
    let all = [
        (Some(Scaler::ClusterAutoscaler), "the Cluster Autoscaler"),
        (Some(Scaler::Karpenter), "Karpenter"),
        (None, "the plain autoscaler"),
    ];
    listed(
        all.into_iter()
            .filter(|(own, _)| has(*own))
            .map(|(_, name)| name),
        3,
    )
}
