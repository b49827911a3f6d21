//! Runs the losses again, with some patches made and some nodes added.

use std::cell::Cell;

use evictsim_model::{Domain, Problems, Resources, Scenario};
use serde_json::Value;

use super::result::Patch;
use crate::audit::answers::prepared;
use crate::audit::changes::{Comparison, is_better, is_same};
use crate::audit::play::Audit;
use crate::audit::result::AuditResult;
use crate::audit::standing::Standing;

/// Makes the scenario with these patches made, and with these values at these paths.
pub type Amend<'a> = &'a dyn Fn(&[Value], &[(&str, &str)]) -> Result<Scenario, Problems>;

pub struct Trials<'a> {
    pub amend: Amend<'a>,
    pub domains: &'a [Domain],
    pub seed: u64,
    pub minds_luck: bool,
    pub progress: &'a dyn Fn(),
    pub count: Cell<u32>,
}

/// The whole cluster, whatever the audit's scope: a fix must not harm the neighbours.
pub struct State {
    pub scenario: Scenario,
    pub result: AuditResult,
    /// Of the pods that its workloads want, but for daemon pods.
    pub requests: Resources,
    pub pods: i64,
}

impl Trials<'_> {
    pub fn run(&self, patches: &[Patch], settings: &[(String, String)]) -> Result<State, Problems> {
        self.count.set(self.count.get() + 1);
        (self.progress)();
        let patches: Vec<_> = patches.iter().map(|own| own.patch.clone()).collect();
        let settings: Vec<_> = settings
            .iter()
            .map(|(path, value)| (&**path, &**value))
            .collect();
        let scenario = prepared(&(self.amend)(&patches, &settings)?).into_owned();
        let result = Audit::new(&scenario, self.domains, self.seed)?.run_by_workload(&|| {})?;
        let (mut requests, mut pods) = (Resources::default(), 0);
        for workload in scenario
            .workloads
            .iter()
            .filter(|own| own.controller.has_replicas())
        {
            let own = &scenario.templates[workload.template].spec.demand.requests;
            let replicas = i64::from(workload.replicas);
            requests.cpu += own.cpu * replicas;
            requests.memory += own.memory * replicas;
            pods += replicas;
        }
        Ok(State {
            scenario,
            result,
            requests,
            pods,
        })
    }
}

impl State {
    pub fn standing(&self, workload: &str) -> Option<&Standing> {
        let mut standings = self.result.workloads.iter();
        standings.find(|own| own.workload == workload)
    }

    /// The subjects of all that is worse than in the other.
    pub fn worse_than(&self, other: &State) -> Vec<String> {
        let comparison = Comparison::between(&other.result, &self.result, None);
        comparison.worse().map(String::from).collect()
    }

    pub fn standing_is_as_good_as(&self, other: &Standing) -> bool {
        let own = self.standing(&other.workload);
        own.is_some_and(|own| !is_better(own, other))
    }

    pub fn helps(&self, subject: &str, other: &State) -> bool {
        let both = other.standing(subject).zip(self.standing(subject));
        both.is_some_and(|(old, new)| is_better(old, new)) || self.hazards_gone(subject, other) > 0
    }

    pub fn hazards_gone(&self, subject: &str, other: &State) -> usize {
        let old = other
            .result
            .hazards
            .iter()
            .filter(|own| own.subject() == subject);
        let gone = old.filter(|old| !self.result.hazards.iter().any(|new| is_same(old, new)));
        gone.count()
    }
}
