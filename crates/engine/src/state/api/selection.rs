//! Matching label selectors with templates, in either direction, without trying every pair.
//!
//! Templates are filed under each of their labels and under their namespace. A selector that asks
//! for one of some values of a label can match only the templates filed under those, so they are
//! its candidates; and if the selector is filed there too, a template finds it the same way. The
//! files go by hashes, and every candidate is then tried in full, so a collision does no harm.

use std::hash::BuildHasher;

use evictsim_model::{Name, PodTemplate, Selector, SelectorOperator};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::{SmallVec, smallvec};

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
            namespaces: Some(smallvec![namespace.clone()]),
        }
    }

    pub fn and(self, other: PodMatcher) -> PodMatcher {
        let namespaces = match (self.namespaces, other.namespaces) {
            (Some(mut own), Some(others)) => {
                own.retain(|name| others.contains(name));
                Some(own)
            }
            (own, others) => own.or(others),
        };
        PodMatcher {
            selector: self.selector.and(&other.selector),
            namespaces,
        }
    }

    pub fn matches(&self, template: &PodTemplate) -> bool {
        let namespaces = self.namespaces.as_ref();
        namespaces.is_none_or(|names| names.contains(&template.namespace))
            && self.selector.matches(&template.labels)
    }

    /// Lists of headings. Whatever matches is filed under some heading of each list.
    pub(super) fn headings(&self) -> impl Iterator<Item = Headings> {
        let requirements = self.selector.requirements().iter();
        let by_label = requirements
            .filter(|requirement| requirement.operator == SelectorOperator::In)
            .map(|requirement| {
                let values = requirement.values.iter();
                values
                    .map(|value| Heading::label(&requirement.key, value))
                    .collect()
            });
        let by_namespace = match &self.namespaces {
            Some(names) => names.iter().map(Heading::namespace).collect(),
            None => smallvec![Heading::EVERYTHING],
        };
        by_label.chain([by_namespace])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heading(u64);

pub type Headings = SmallVec<[Heading; 2]>;

impl Heading {
    const EVERYTHING: Heading = Heading(0);

    fn label(key: &Name, value: &Name) -> Heading {
        Heading(FxBuildHasher.hash_one((key, value)))
    }

    fn namespace(name: &Name) -> Heading {
        Heading(FxBuildHasher.hash_one(name))
    }

    /// All that a template is filed under.
    pub(super) fn of(template: &PodTemplate) -> impl Iterator<Item = Heading> {
        let labels = template.labels.iter();
        labels
            .map(|(key, value)| Heading::label(key, value))
            .chain([Heading::namespace(&template.namespace), Heading::EVERYTHING])
    }
}

/// Things filed under headings.
#[derive(Clone, Debug)]
pub struct Files<T>(FxHashMap<Heading, SmallVec<[T; 2]>>);

impl<T> Default for Files<T> {
    fn default() -> Self {
        Files(FxHashMap::default())
    }
}

impl<T: Copy + Ord> Files<T> {
    pub(super) fn add(&mut self, thing: T, headings: impl IntoIterator<Item = Heading>) {
        for heading in headings {
            self.0.entry(heading).or_default().push(thing);
        }
    }

    pub(super) fn count(&self, headings: &[Heading]) -> usize {
        let files = headings.iter().filter_map(|heading| self.0.get(heading));
        files.map(|file| file.len()).sum()
    }

    /// In order, and each once.
    pub(super) fn find(
        &self,
        headings: impl IntoIterator<Item = Heading>,
        is_wanted: impl Fn(T) -> bool,
    ) -> Vec<T> {
        let files = headings
            .into_iter()
            .filter_map(|heading| self.0.get(&heading));
        let candidates = files.flatten().copied();
        let mut found: Vec<T> = candidates.filter(|thing| is_wanted(*thing)).collect();
        found.sort_unstable();
        found.dedup();
        found
    }
}

/// Matchers, each standing for a value, which a template can look up.
#[derive(Clone, Debug)]
pub struct MatcherIndex<T> {
    entries: Vec<(PodMatcher, T)>,
    files: Files<usize>,
}

impl<T> Default for MatcherIndex<T> {
    fn default() -> Self {
        MatcherIndex {
            entries: Vec::new(),
            files: Files::default(),
        }
    }
}

impl<T: Copy> MatcherIndex<T> {
    /// Files it where there are fewest others, so that no heading comes to hold them all.
    pub fn add(&mut self, matcher: PodMatcher, value: T) {
        let choices = matcher.headings();
        let emptiest = choices.min_by_key(|headings| self.files.count(headings));
        self.files
            .add(self.entries.len(), emptiest.unwrap_or_default());
        self.entries.push((matcher, value));
    }

    /// The values of those that match, in the order in which they were added.
    pub fn matching(&self, template: &PodTemplate) -> impl Iterator<Item = T> + use<'_, T> {
        let mut found = Vec::new();
        if !self.entries.is_empty() {
            let matches = |entry: usize| self.entries[entry].0.matches(template);
            found = self.files.find(Heading::of(template), matches);
        }
        found.into_iter().map(|entry| self.entries[entry].1)
    }
}
