//! Finds the templates that a label selector matches without trying them all.

use evictsim_model::{Labels, Name, PodTerm, Scenario, Selector, SelectorOperator};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ids::{Id, TemplateId};

type Postings = SmallVec<[TemplateId; 2]>;

pub struct TemplateIndex<'s> {
    scenario: &'s Scenario,
    by_label: FxHashMap<(&'s str, &'s str), Postings>,
    by_namespace: FxHashMap<&'s str, Postings>,
    namespaces: Vec<(Name, Labels)>,
}

/// Pods by their labels and namespaces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PodMatcher {
    pub selector: Selector,
    /// `None` for all of them.
    pub namespaces: Option<SmallVec<[Name; 1]>>,
}

impl PodMatcher {
    pub fn within(namespace: &Name, selector: Selector) -> PodMatcher {
        PodMatcher {
            selector,
            namespaces: Some([namespace.clone()].into()),
        }
    }

    pub fn and(self, other: PodMatcher) -> PodMatcher {
        let namespaces = match (self.namespaces, other.namespaces) {
            (Some(own), Some(others)) => Some(
                own.into_iter()
                    .filter(|name| others.contains(name))
                    .collect(),
            ),
            (own, others) => own.or(others),
        };
        PodMatcher {
            selector: self.selector.and(&other.selector),
            namespaces,
        }
    }
}

impl<'s> TemplateIndex<'s> {
    pub fn new(scenario: &'s Scenario) -> TemplateIndex<'s> {
        let mut by_label: FxHashMap<_, Postings> = FxHashMap::default();
        let mut by_namespace: FxHashMap<_, Postings> = FxHashMap::default();
        for (index, template) in scenario.templates.iter().enumerate() {
            by_namespace
                .entry(template.namespace.as_str())
                .or_default()
                .push(TemplateId::at(index));
            for (key, value) in template.labels.iter() {
                by_label
                    .entry((key.as_str(), value.as_str()))
                    .or_default()
                    .push(TemplateId::at(index));
            }
        }
        let mut namespaces: Vec<_> = by_namespace
            .keys()
            .map(|name| (Name::from(*name), scenario.labels_of_namespace(name)))
            .collect();
        namespaces.sort_by(|a, b| a.0.cmp(&b.0));
        TemplateIndex {
            scenario,
            by_label,
            by_namespace,
            namespaces,
        }
    }

    /// The pods that a term of the template `owner` speaks of, if any.
    pub fn matcher(&self, term: &PodTerm, owner: TemplateId) -> Option<PodMatcher> {
        let owner = &self.scenario.templates[owner.index()];
        let selector = term.selector_for(&owner.labels)?;
        let namespaces = match &term.namespace_selector {
            None if term.namespaces.is_empty() => {
                return Some(PodMatcher::within(&owner.namespace, selector));
            }
            Some(chosen) if chosen.is_empty() => None,
            chosen => {
                let is_meant = |(name, labels): &&(Name, Labels)| {
                    term.namespaces.contains(name)
                        || chosen.as_ref().is_some_and(|chosen| chosen.matches(labels))
                };
                Some(
                    self.namespaces
                        .iter()
                        .filter(is_meant)
                        .map(|(name, _)| name.clone())
                        .collect(),
                )
            }
        };
        Some(PodMatcher {
            selector,
            namespaces,
        })
    }

    /// In order.
    pub fn matching(&self, matcher: &PodMatcher) -> Vec<TemplateId> {
        type Lists<'a> = SmallVec<[&'a Postings; 2]>;
        let in_namespaces: Lists = match &matcher.namespaces {
            Some(names) => names
                .iter()
                .filter_map(|name| self.by_namespace.get(name.as_str()))
                .collect(),
            None => self.by_namespace.values().collect(),
        };
        let equalities = matcher
            .selector
            .requirements()
            .iter()
            .filter(|rule| rule.operator == SelectorOperator::In);
        let shortest = equalities
            .map(|rule| {
                rule.values
                    .iter()
                    .filter_map(|value| self.by_label.get(&(&rule.key, value)))
                    .collect::<Lists>()
            })
            .chain([in_namespaces])
            .min_by_key(|lists| lists.iter().map(|list| list.len()).sum::<usize>());
        let matches = |id: &TemplateId| {
            let template = &self.scenario.templates[id.index()];
            matcher
                .namespaces
                .as_ref()
                .is_none_or(|names| names.contains(&template.namespace))
                && matcher.selector.matches(&template.labels)
        };
        let mut found: Vec<_> = shortest
            .into_iter()
            .flatten()
            .flatten()
            .copied()
            .filter(matches)
            .collect();
        found.sort_unstable();
        found.dedup();
        found
    }
}
