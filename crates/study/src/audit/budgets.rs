//! Disruption budgets that would block a drain, or that protect nothing.

use evictsim_engine::{BudgetStatus, Cluster};
use evictsim_model::{BudgetRule, Controller, DisruptionBudget};

use crate::finding::{Cause, Finding, Fix, Problem, Severity};

pub fn hazards(cluster: &Cluster) -> Vec<Finding> {
    let budgets = cluster.scenario.budgets.iter().zip(0..);
    budgets
        .filter(|(budget, _)| !budget.is_out_of_scope)
        .filter_map(|(budget, index)| {
            let cause = Standing::of(budget, index, cluster).hazard()?;
            let subject = format!("PodDisruptionBudget/{}/{}", budget.namespace, budget.name);
            Some(cause.of(subject, Severity::Minor))
        })
        .collect()
}

/// What makes a budget block every drain, however healthy its pods are.
pub fn lasting_hazard(index: u32, cluster: &Cluster) -> Option<Cause> {
    let hazard = Standing::of(&cluster.scenario.budgets[index as usize], index, cluster).hazard();
    hazard.filter(|own| !matches!(own.problem, Problem::BudgetExhausted { .. }))
}

/// A budget, and what sort of pods it selects.
struct Standing<'c> {
    budget: &'c DisruptionBudget,
    status: BudgetStatus,
    /// A drain skips daemon pods and mirror pods.
    has_drained_pods: bool,
    /// It selects every pod of each of their owners, which its scale then describes.
    has_whole_workloads: bool,
    has_operated_pods: bool,
}

impl<'c> Standing<'c> {
    fn of(budget: &'c DisruptionBudget, index: u32, cluster: &Cluster) -> Standing<'c> {
        let mut standing = Standing {
            budget,
            status: cluster.budget_status(index),
            has_drained_pods: false,
            has_whole_workloads: true,
            has_operated_pods: false,
        };
        for (id, selected) in cluster.workloads_under(index) {
            let workload = cluster.workload_spec(id);
            standing.has_drained_pods |= !matches!(
                workload.controller,
                Controller::DaemonSet | Controller::Mirror
            );
            standing.has_whole_workloads &= selected as usize == cluster.workload(id).pods.len();
            standing.has_operated_pods |= workload.is_operated();
        }
        standing
    }

    fn hazard(&self) -> Option<Cause> {
        let status = self.status;
        if status.selected == 0 {
            return Some(Cause::new(
                Problem::BudgetSelectsNothing,
                Fix::CheckSelector,
            ));
        }
        if status.allowed > 0 || !self.has_drained_pods {
            return None;
        }
        let rule = self.budget.rule.to_string();
        let problem = if self.budget.rule == BudgetRule::Neither {
            Problem::BudgetWithoutRule
        } else if self.budget.rule.needs_scale() && status.scale.is_none() {
            Problem::BudgetWithoutScale { rule }
        } else if status.desired_healthy >= self.most_healthy() {
            Problem::BudgetBlocksDrains {
                rule,
                desired_healthy: status.desired_healthy,
                pods: self.most_healthy(),
            }
        } else {
            return Some(Cause::new(
                Problem::BudgetExhausted { rule },
                Fix::BringPodsToReady,
            ));
        };
        Some(Cause::new(problem, self.loosening()))
    }

    /// The pods that it would count if every owner had all of its own.
    fn most_healthy(&self) -> u32 {
        let scale = self.status.scale.filter(|_| self.has_whole_workloads);
        scale.unwrap_or(0).max(self.status.selected)
    }

    /// The change after which it allows an eviction.
    fn loosening(&self) -> Fix {
        if let Some(owner) = &self.budget.owner {
            return Fix::ChangeBudgetOwner {
                owner: owner.to_string(),
            };
        }
        // Only a whole `minAvailable` works without a scale, and an operator's kind may have none.
        let pods = self.most_healthy();
        if self.status.scale.is_none() || !self.has_whole_workloads || self.has_operated_pods {
            return Fix::SetMinAvailable { to: pods - 1 };
        }
        let rule = self.budget.rule;
        if rule != BudgetRule::Neither && rule.desired_healthy(pods + 1) <= pods {
            Fix::AllowOneEviction
        } else {
            Fix::SetMaxUnavailable
        }
    }
}
