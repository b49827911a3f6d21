//! Which disruption budgets select which pods.

use evictsim_model::{PodTemplate, Scenario};
use smallvec::SmallVec;

use super::selection::{MatcherIndex, PodMatcher};
use crate::kernel::table::Table;
use crate::state::ids::{TemplateId, WorkloadId};

/// Budgets, by their positions in the scenario.
type Budgets = SmallVec<[u32; 1]>;

#[derive(Clone, Debug, Default)]
pub struct BudgetScopes {
    selectors: MatcherIndex<u32>,
    of_template: Table<TemplateId, Budgets>,
    /// The budgets that select every pod that a workload can have. `None` before its first.
    covering: Table<WorkloadId, Option<Budgets>>,
    /// For each budget, the workloads of which it selects any pod.
    touched: Vec<Vec<WorkloadId>>,
}

impl BudgetScopes {
    pub fn new(scenario: &Scenario) -> BudgetScopes {
        let mut selectors = MatcherIndex::default();
        for (budget, position) in scenario.budgets.iter().zip(0..) {
            if let Some(selector) = budget.selector.clone() {
                selectors.add(PodMatcher::within(&budget.namespace, selector), position);
            }
        }
        BudgetScopes {
            selectors,
            touched: vec![Vec::new(); scenario.budgets.len()],
            ..BudgetScopes::default()
        }
    }

    /// Notes that a workload can have pods of a template.
    pub fn add(&mut self, workload: WorkloadId, id: TemplateId, template: &PodTemplate) {
        if self.touched.is_empty() {
            return;
        }
        let selecting: Budgets = self.selectors.matching(template).collect();
        let covering = self.covering.entry(workload);
        let is_first = covering.is_none();
        let covering = covering.get_or_insert_with(|| selecting.clone());
        for budget in &selecting {
            let touched = &mut self.touched[*budget as usize];
            if is_first || !covering.contains(budget) && !touched.contains(&workload) {
                touched.push(workload);
            }
        }
        covering.retain(|budget| selecting.contains(budget));
        *self.of_template.entry(id) = selecting;
    }

    pub fn selecting(&self, template: TemplateId) -> &[u32] {
        self.of_template.get(template).map_or(&[], |found| found)
    }

    pub fn workloads_of(&self, budget: u32) -> &[WorkloadId] {
        &self.touched[budget as usize]
    }

    pub fn covers(&self, budget: u32, workload: WorkloadId) -> bool {
        let covering = self.covering[workload].as_ref();
        covering.is_some_and(|budgets| budgets.contains(&budget))
    }
}
