//! Every pod template: the scenario's, and those that are made during the run.

use evictsim_model::{Labels, Name, PodTemplate, PodTerm, Scenario};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::selection::{Files, Heading, PodMatcher};
use crate::kernel::table::{Id, Table};
use crate::state::ids::{TemplateId, WorkloadId};

#[derive(Clone, Debug)]
pub struct Templates<'s> {
    given: &'s [PodTemplate],
    made: Vec<PodTemplate>,
    users: Table<TemplateId, SmallVec<[WorkloadId; 1]>>,
    files: Files<TemplateId>,
    /// Those that have pods, with their labels, by name.
    namespaces: Vec<(Name, Labels)>,
}

impl<'s> Templates<'s> {
    pub(super) fn new(scenario: &'s Scenario) -> Templates<'s> {
        let mut files = Files::default();
        let mut names = FxHashSet::default();
        for (index, template) in scenario.templates.iter().enumerate() {
            files.add(TemplateId::at(index), Heading::of(template));
            names.insert(&template.namespace);
        }
        let mut namespaces: Vec<_> = names
            .into_iter()
            .map(|name| (name.clone(), scenario.labels_of_namespace(name)))
            .collect();
        namespaces.sort_by(|a, b| a.0.cmp(&b.0));
        let mut users = Table::default();
        users.grow_to(scenario.templates.len());
        Templates {
            given: &scenario.templates,
            made: Vec::new(),
            users,
            files,
            namespaces,
        }
    }

    /// How many there are. Their ids count up from zero.
    #[inline]
    pub fn count(&self) -> usize {
        self.users.len()
    }

    #[inline]
    pub fn get(&self, id: TemplateId) -> &PodTemplate {
        match self.given.get(id.index()) {
            Some(template) => template,
            None => &self.made[id.index() - self.given.len()],
        }
    }

    /// The workloads that can have pods of a template. One may come more than once.
    pub fn users_of(&self, id: TemplateId) -> &[WorkloadId] {
        &self.users[id]
    }

    /// In order.
    pub fn matching(&self, matcher: &PodMatcher) -> Vec<TemplateId> {
        let choices = matcher.headings();
        let narrowest = choices.min_by_key(|headings| self.files.count(headings));
        let matches = |id| matcher.matches(self.get(id));
        self.files.find(narrowest.unwrap_or_default(), matches)
    }

    /// The pods that one of `owner`'s terms speaks of, if any.
    pub fn matcher_of(&self, term: &PodTerm, owner: &PodTemplate) -> Option<PodMatcher> {
        let selector = term.selector_for(&owner.labels)?;
        let namespaces = match &term.namespace_selector {
            None if term.namespaces.is_empty() => {
                return Some(PodMatcher::within(&owner.namespace, selector));
            }
            Some(chooser) if chooser.is_empty() => None,
            chooser => {
                let meant = self.namespaces.iter().filter(|(name, labels)| {
                    term.namespaces.contains(name)
                        || chooser.as_ref().is_some_and(|own| own.matches(labels))
                });
                Some(meant.map(|(name, _)| name.clone()).collect())
            }
        };
        Some(PodMatcher {
            selector,
            namespaces,
        })
    }

    pub(super) fn add(&mut self, template: PodTemplate) -> TemplateId {
        let id = self.users.push(SmallVec::new());
        self.files.add(id, Heading::of(&template));
        self.made.push(template);
        id
    }

    /// Tells whether that may be news. A workload's pods mostly come one after another, so a look
    /// at the last user catches most repeats.
    pub(super) fn add_user(&mut self, id: TemplateId, workload: WorkloadId) -> bool {
        let is_new = self.users[id].last() != Some(&workload);
        if is_new {
            self.users[id].push(workload);
        }
        is_new
    }
}
