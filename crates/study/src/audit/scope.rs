//! The workloads that an audit reports and gates on. All are simulated.

use std::borrow::Cow;
use std::fmt;

use evictsim_model::words::suggestion;
use evictsim_model::{Labels, Name, Note, Provenance, Scenario, Selector, Workload};

/// The default takes in everything.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub namespaces: Vec<Name>,
    pub selector: Selector,
}

impl Scope {
    pub fn is_whole(&self) -> bool {
        self.namespaces.is_empty() && self.selector.is_empty()
    }

    /// Marks what is outside it. A budget goes with the workloads that it selects.
    pub fn narrow<'s>(&self, mut scenario: Cow<'s, Scenario>) -> Cow<'s, Scenario> {
        if self.is_whole() {
            return scenario;
        }
        let Scenario {
            workloads,
            templates,
            budgets,
            ..
        } = scenario.to_mut();
        for workload in workloads.iter_mut() {
            workload.is_out_of_scope = !self.holds(workload, &templates[workload.template].labels);
        }
        for budget in budgets {
            let is_under_it = |own: &Workload| {
                let labels = &templates[own.template].labels;
                !own.is_out_of_scope
                    && own.id.namespace == budget.namespace
                    && (budget.selector.as_ref()).is_some_and(|own| own.matches(labels))
            };
            budget.is_out_of_scope = !self.has_namespace(&budget.namespace)
                || !self.selector.is_empty() && !workloads.iter().any(is_under_it);
        }
        scenario
    }

    /// A scope with a slip in it would pass every gate.
    pub fn check(&self, narrowed: &Scenario) -> Result<(), Note> {
        let namespaces = narrowed
            .workloads
            .iter()
            .map(|own| own.id.namespace.as_str());
        for wanted in &self.namespaces {
            if namespaces.clone().all(|own| own != wanted) {
                let known: std::collections::BTreeSet<_> = namespaces.collect();
                let note = Note::error(format!("no workload is in the namespace `{wanted}`"));
                return Err(note.help(suggestion(wanted, known.iter().copied())));
            }
        }
        if !self.is_whole() && narrowed.workloads.iter().all(|own| own.is_out_of_scope) {
            let note = Note::error(format!("no workload is {self}"));
            return Err(note.help("the selector is matched with a workload's labels and its pods'"));
        }
        Ok(())
    }

    fn has_namespace(&self, namespace: &Name) -> bool {
        self.namespaces.is_empty() || self.namespaces.contains(namespace)
    }

    fn holds(&self, workload: &Workload, of_pods: &Labels) -> bool {
        let labels = match &workload.provenance {
            Provenance::Object(object) => of_pods.overlaid(&object.labels),
            Provenance::Scenario | Provenance::Inferred => of_pods.clone(),
        };
        self.has_namespace(&workload.id.namespace) && self.selector.matches(&labels)
    }
}

/// It follows "the workloads that are".
impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        if !self.namespaces.is_empty() {
            parts.push(format!("in {}", self.namespaces.join(" or ")));
        }
        if !self.selector.is_empty() {
            parts.push(format!("labelled {}", self.selector));
        }
        f.write_str(&parts.join(" and "))
    }
}
