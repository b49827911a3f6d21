//! The status of disruption budgets, after `pkg/controller/disruption`. It is worked out when someone asks.

use evictsim_model::{Controller, Scenario};
use smallvec::SmallVec;

use super::Cluster;
use crate::ids::{Id, PodId, Table, TemplateId, WorkloadId};
use crate::template_index::{PodMatcher, TemplateIndex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BudgetStatus {
    /// The pods that the budget selects.
    pub selected: u32,
    pub healthy: u32,
    pub desired_healthy: u32,
    pub allowed: u32,
}

#[derive(Debug, Default)]
pub(super) struct BudgetScopes {
    of_template: Table<TemplateId, SmallVec<[u32; 1]>>,
    /// For each budget, the workloads that it touches, and whether it selects every pod that each can have.
    workloads: Vec<Vec<(WorkloadId, bool)>>,
}

impl BudgetScopes {
    pub(super) fn of(scenario: &Scenario, index: &TemplateIndex) -> BudgetScopes {
        let mut scopes = BudgetScopes {
            workloads: vec![Vec::new(); scenario.budgets.len()],
            ..BudgetScopes::default()
        };
        for (position, budget) in scenario.budgets.iter().enumerate() {
            let matcher = budget
                .selector
                .clone()
                .map(|selector| PodMatcher::within(&budget.namespace, selector));
            for template in matcher.iter().flat_map(|matcher| index.matching(matcher)) {
                scopes.of_template.entry(template).push(position as u32);
            }
        }
        if scopes.of_template.is_empty() {
            return scopes;
        }
        let mut templates: Vec<Vec<usize>> = (scenario.workloads.iter())
            .map(|workload| {
                workload
                    .members
                    .iter()
                    .filter_map(|member| member.template)
                    .chain([workload.template])
                    .collect()
            })
            .collect();
        scenario
            .pods
            .iter()
            .for_each(|pod| templates[pod.workload].push(pod.template));
        for (workload, templates) in templates.iter().enumerate() {
            let mut selecting: Vec<u32> = templates
                .iter()
                .flat_map(|t| scopes.selecting(TemplateId::at(*t)))
                .copied()
                .collect();
            selecting.sort_unstable();
            for same in selecting.chunk_by(|a, b| a == b) {
                scopes.workloads[same[0] as usize]
                    .push((WorkloadId::at(workload), same.len() == templates.len()));
            }
        }
        scopes
    }

    fn selecting(&self, template: TemplateId) -> &[u32] {
        self.of_template
            .get(template)
            .map_or(&[], |budgets| budgets)
    }
}

impl Cluster<'_> {
    /// The budgets that select a pod, by their positions in the scenario.
    pub fn budgets_of(&self, pod: PodId) -> &[u32] {
        self.budget_scopes
            .selecting(self.original(self.pods[pod].template))
    }

    pub fn budget_status(&self, budget: u32) -> BudgetStatus {
        let (mut selected, mut healthy, mut scale, mut has_scale) = (0, 0, 0, true);
        for &(id, whole) in &self.budget_scopes.workloads[budget as usize] {
            let state = &self.workloads[id];
            let chosen = || {
                state
                    .pods
                    .iter()
                    .filter(|pod| self.budgets_of(**pod).contains(&budget))
            };
            let (pods, ready) = match whole {
                true => (state.pods.len(), state.ready as usize),
                false => (
                    chosen().count(),
                    chosen()
                        .filter(|pod| self.pods[**pod].is_believed_ready())
                        .count(),
                ),
            };
            (selected, healthy) = (selected + pods as u32, healthy + ready as u32);
            match self.workload_spec(id).controller {
                _ if pods == 0 => {}
                Controller::ReplicaSet | Controller::StatefulSet(_) => scale += state.desired,
                Controller::Bare => {}
                Controller::DaemonSet | Controller::Job(_) | Controller::Mirror => {
                    has_scale = false
                }
            }
        }
        let rule = self.scenario.budgets[budget as usize].rule;
        let desired_healthy = rule.desired_healthy(scale);
        let is_known = !rule.needs_scale() || has_scale && scale > 0;
        BudgetStatus {
            selected,
            healthy,
            desired_healthy,
            allowed: if is_known {
                healthy.saturating_sub(desired_healthy)
            } else {
                0
            },
        }
    }
}
