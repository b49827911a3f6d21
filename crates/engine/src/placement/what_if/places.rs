//! A pod's rules about other pods, for a node whose place is still open.
//!
//! Karpenter packs pods on a node before it has chosen a zone for it. So the rules that go by node
//! are asked of that node, and the others of a second node that stands for the place.

use evictsim_model::{HOSTNAME_LABEL, Name};
use smallvec::SmallVec;

use super::overlay::Spot;
use super::suppositions::{Question, WhatIf};
use crate::placement::rules::Rule;

impl WhatIf<'_, '_> {
    /// The labels by which the pod's rules go, but for the hostname.
    pub fn keys_of_places(&self, Question(cycle): &Question) -> SmallVec<[Name; 1]> {
        let rules = cycle.constraints.rules.iter();
        rules
            .filter_map(|rule| self.key_of_place(rule).cloned())
            .collect()
    }

    /// Whether the rules that go by node let the pod on this one.
    pub fn node_allows(&mut self, node: Spot, question: &Question) -> bool {
        self.crowd(node, question, false).is_some()
    }

    /// How many pods its spread constraints count in the place of this node. `None` if a rule that
    /// goes by place keeps it out.
    pub fn crowd_around(&mut self, place: Spot, question: &Question) -> Option<u32> {
        self.crowd(place, question, true)
    }

    fn crowd(&mut self, spot: Spot, Question(cycle): &Question, by_place: bool) -> Option<u32> {
        let mut crowd = 0;
        for (rule, overview) in cycle.rules() {
            if self.key_of_place(rule).is_some() != by_place {
                continue;
            }
            let domains = self.domains.get_mut(rule)?;
            match domains.pods_around(spot, &self.overlay, &self.cache.view) {
                Some(pods) if !rule.bounds(overview).contains(&pods) => return None,
                Some(pods) if rule.is_spread() => crowd += pods,
                None if rule.reason_without_key().is_some() => return None,
                Some(_) | None => {}
            }
        }
        Some(crowd)
    }

    fn key_of_place(&self, rule: &Rule) -> Option<&Name> {
        let key = self.cache.view.topology(rule.count).key.as_ref();
        key.filter(|key| *key != HOSTNAME_LABEL)
    }
}
