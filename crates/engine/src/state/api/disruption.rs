//! The status of disruption budgets, after `pkg/controller/disruption`, and the answer of the
//! Eviction API, after `pkg/registry/core/pod/storage`. Both are worked out when someone asks.

use evictsim_model::{BudgetRule, Controller, DisruptionBudget, ReportedScale};

use super::objects::Api;
use crate::state::ids::{PodId, WorkloadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BudgetStatus {
    /// The pods that the budget selects.
    pub selected: u32,
    pub healthy: u32,
    pub desired_healthy: u32,
    pub allowed: u32,
    /// The replicas of the pods' owners in all. `None` if there are none, or one has no scale.
    pub scale: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EvictionAnswer {
    Granted,
    TooManyRequests {
        budget: u32,
    },
    /// More than one budget selects the pod.
    ServerError,
}

/// One workload's pods under one budget.
#[derive(Default)]
struct Selected {
    pods: u32,
    healthy: u32,
}

impl Api<'_> {
    /// The budgets that select a pod, by their positions in the scenario.
    pub fn budgets_of(&self, pod: PodId) -> &[u32] {
        self.budget_scopes.selecting(self.pod(pod).template)
    }

    /// The workloads of which a budget selects any pod, each with the number of those.
    pub fn workloads_under(&self, budget: u32) -> impl Iterator<Item = (WorkloadId, u32)> + Clone {
        let workloads = self.budget_scopes.workloads_of(budget).iter();
        workloads
            .map(move |workload| (*workload, self.selected(budget, *workload).pods))
            .filter(|(_, pods)| *pods > 0)
    }

    pub fn budget_status(&self, budget: u32) -> BudgetStatus {
        let spec = &self.scenario.budgets[budget as usize];
        let mut total = Selected::default();
        let mut scale = Some(spec.unseen_replicas);
        for &workload in self.budget_scopes.workloads_of(budget) {
            let selected = self.selected(budget, workload);
            if selected.pods == 0 {
                continue;
            }
            total.pods += selected.pods;
            total.healthy += selected.healthy;
            let own = self.scale_of(workload, spec);
            scale = scale.zip(own).map(|(sum, own)| sum + i64::from(own));
        }
        let scale = scale
            .and_then(|scale| u32::try_from(scale).ok())
            .filter(|scale| *scale > 0);
        let desired_healthy = match spec.rule {
            BudgetRule::Neither => None,
            rule if rule.needs_scale() => scale.map(|scale| rule.desired_healthy(scale)),
            rule => Some(rule.desired_healthy(total.pods)),
        };
        BudgetStatus {
            selected: total.pods,
            healthy: total.healthy,
            desired_healthy: desired_healthy.unwrap_or(0),
            allowed: desired_healthy.map_or(0, |desired| total.healthy.saturating_sub(desired)),
            scale,
        }
    }

    /// What a workload adds to `getExpectedScale`, or `None` if it makes that fail.
    fn scale_of(&self, workload: WorkloadId, budget: &DisruptionBudget) -> Option<u32> {
        let spec = self.workload_spec(workload);
        if budget.reported_scale == Some(ReportedScale::Missing) && spec.is_operated() {
            return None;
        }
        match spec.controller {
            Controller::ReplicaSet | Controller::StatefulSet(_) => {
                Some(self.workload(workload).desired)
            }
            Controller::Bare => Some(0),
            Controller::DaemonSet | Controller::Job(_) | Controller::Mirror => None,
        }
    }

    /// What a request to evict this pod would be told.
    pub fn eviction_answer(&self, id: PodId) -> EvictionAnswer {
        let pod = self.pod(id);
        if !pod.started || !pod.is_active() {
            return EvictionAnswer::Granted;
        }
        let budget = match *self.budgets_of(id) {
            [] => return EvictionAnswer::Granted,
            [budget] => budget,
            [..] => return EvictionAnswer::ServerError,
        };
        let status = self.budget_status(budget);
        let is_met = status.healthy >= status.desired_healthy && status.desired_healthy > 0;
        let lets_unhealthy_go =
            is_met || self.scenario.budgets[budget as usize].always_allow_unhealthy;
        if status.allowed > 0 || !pod.ready && lets_unhealthy_go {
            EvictionAnswer::Granted
        } else {
            EvictionAnswer::TooManyRequests { budget }
        }
    }

    fn selected(&self, budget: u32, workload: WorkloadId) -> Selected {
        let state = self.workload(workload);
        if self.budget_scopes.covers(budget, workload) {
            return Selected {
                pods: state.pods.len() as u32,
                healthy: state.ready,
            };
        }
        let mut selected = Selected::default();
        for &pod in &state.pods {
            if self.budgets_of(pod).contains(&budget) {
                selected.pods += 1;
                selected.healthy += u32::from(self.pod(pod).is_believed_ready());
            }
        }
        selected
    }
}
