//! The status of disruption budgets, after `pkg/controller/disruption`, and the answer of the
//! Eviction API, after `pkg/registry/core/pod/storage`. Both are worked out when someone asks.

use evictsim_model::Controller;

use super::objects::Api;
use crate::state::ids::{PodId, WorkloadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BudgetStatus {
    /// The pods that the budget selects.
    pub selected: u32,
    pub healthy: u32,
    pub desired_healthy: u32,
    pub allowed: u32,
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

    pub fn budget_status(&self, budget: u32) -> BudgetStatus {
        let mut total = Selected::default();
        let mut scale = 0;
        let mut all_have_scale = true;
        for &workload in self.budget_scopes.workloads_of(budget) {
            let selected = self.selected(budget, workload);
            if selected.pods == 0 {
                continue;
            }
            total.pods += selected.pods;
            total.healthy += selected.healthy;
            match self.workload_spec(workload).controller {
                Controller::ReplicaSet | Controller::StatefulSet(_) => {
                    scale += self.workload(workload).desired;
                }
                Controller::Bare => {}
                Controller::DaemonSet | Controller::Job(_) | Controller::Mirror => {
                    all_have_scale = false;
                }
            }
        }
        let rule = self.scenario.budgets[budget as usize].rule;
        let desired_healthy = rule.desired_healthy(scale);
        let can_be_worked_out = !rule.needs_scale() || all_have_scale && scale > 0;
        let spare = total.healthy.saturating_sub(desired_healthy);
        BudgetStatus {
            selected: total.pods,
            healthy: total.healthy,
            desired_healthy,
            allowed: if can_be_worked_out { spare } else { 0 },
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
