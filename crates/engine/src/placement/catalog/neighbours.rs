//! The affinity terms of pods that are already there, which bear on the pods that they match.

use evictsim_model::{Name, PodTemplate};
use rustc_hash::FxHashMap;

use super::footprints::{Counted, Footprints, enrol};
use crate::kernel::table::{Table, ids};
use crate::placement::pod_counts::CounterId;
use crate::state::{MatcherIndex, PodMatcher, TemplateId, Templates};

/// The weight of an existing pod's required affinity in the score of a pod that it matches. This is
/// the default of `hardPodAffinityWeight`, in `pkg/scheduler/apis/config/v1/defaults.go`.
const HARD_AFFINITY_WEIGHT: i64 = 1;

ids! {
    pub TermId,
}

/// What a term does to a pod that it matches, in the domains of its holders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bearing {
    Repels,
    Weighs(i64),
}

#[derive(Clone)]
pub struct Term {
    pub topology_key: Name,
    pub bearing: Bearing,
    /// The templates that have it, in order.
    pub holders: Vec<TemplateId>,
    /// Of its holders' pods. It is made when some pod needs it.
    counter: Option<CounterId>,
}

#[derive(Clone, Default)]
pub struct NeighbourTerms {
    pub terms: Table<TermId, Term>,
    /// A template that has the same term twice counts twice, so that makes a second entry.
    ids: FxHashMap<(PodMatcher, Name, Bearing), Vec<TermId>>,
    matchers: MatcherIndex<TermId>,
}

impl NeighbourTerms {
    /// Takes the terms of a new template, and tells whether it has any.
    pub fn add(&mut self, id: TemplateId, all: &Templates, footprints: &mut Footprints) -> bool {
        let template = all.get(id);
        let spec = &template.spec;
        let hard = Bearing::Weighs(HARD_AFFINITY_WEIGHT);
        let repelling = spec
            .anti_affinity
            .iter()
            .map(|term| (term, Bearing::Repels));
        let required = spec.affinity.iter().map(|term| (term, hard));
        let preferred = spec.preferred_pods.iter();
        let preferred = preferred.map(|(weight, term)| (term, Bearing::Weighs(*weight)));
        let mut has_any = false;
        for (term, bearing) in repelling.chain(required).chain(preferred) {
            if let Some(matcher) = all.matcher_of(term, template) {
                let entry = self.entry_without(id, matcher, &term.topology_key, bearing);
                let term = &mut self.terms[entry];
                term.holders.push(id);
                if let Some(counter) = term.counter {
                    enrol(&mut footprints.of[id], counter, Counted::WhilePresent);
                }
                has_any = true;
            }
        }
        has_any
    }

    pub fn matching(&self, template: &PodTemplate) -> Vec<TermId> {
        self.matchers.matching(template).collect()
    }

    pub fn counter_of(&mut self, id: TermId, footprints: &mut Footprints) -> CounterId {
        let Term {
            holders, counter, ..
        } = &mut self.terms[id];
        *counter
            .get_or_insert_with(|| footprints.new_counter(holders.clone(), Counted::WhilePresent))
    }

    /// An entry for this term that does not have `holder` yet.
    fn entry_without(
        &mut self,
        holder: TemplateId,
        matcher: PodMatcher,
        topology_key: &Name,
        bearing: Bearing,
    ) -> TermId {
        let key = (matcher, topology_key.clone(), bearing);
        let mut known = self.ids.get(&key).into_iter().flatten();
        if let Some(id) = known.find(|id| self.terms[**id].holders.last() != Some(&holder)) {
            return *id;
        }
        let id = self.terms.push(Term {
            topology_key: topology_key.clone(),
            bearing,
            holders: Vec::new(),
            counter: None,
        });
        self.matchers.add(key.0.clone(), id);
        self.ids.entry(key).or_default().push(id);
        id
    }
}
