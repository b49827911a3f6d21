//! The filters for all nodes at once, each of which takes slots out of a set.

use super::bits::Bits;
use super::cache::Cache;
use super::cycle::Cycle;
use super::node_info::NodeInfo;
use super::node_queries::QueryId;
use crate::state::{Api, Filter, FilterSet, Reason};

/// Every node, under the first reason for which a pod cannot have it.
pub struct Rejected {
    /// A reason may come twice, but no slot does.
    pub(super) groups: Vec<(Reason, Bits)>,
    pub(super) feasible: Bits,
}

impl Rejected {
    pub fn filters(&self) -> FilterSet {
        let mut filters = FilterSet::default();
        for (reason, _) in &self.groups {
            filters.add(reason.filter());
        }
        filters
    }

    /// Gives this reason to the feasible slots that are not among `passing`.
    fn keep(&mut self, passing: &Bits, reason: Reason) {
        if !self.feasible.is_subset_of(passing) {
            let mut failing = self.feasible.clone();
            failing.subtract(passing);
            self.feasible.intersect(passing);
            self.groups.push((reason, failing));
        }
    }

    fn refuse(&mut self, slot: usize, reason: Reason, slots: usize) {
        self.feasible.set(slot, false);
        if self.groups.last().is_none_or(|(last, _)| *last != reason) {
            self.groups.push((reason, Bits::empty(slots)));
        }
        if let Some((_, group)) = self.groups.last_mut() {
            group.set(slot, true);
        }
    }
}

/// The filters as they apply to the pod of one cycle.
pub struct Filters<'a, 's> {
    pub cycle: &'a Cycle,
    pub cache: &'a mut Cache,
    pub api: &'a Api<'s>,
}

impl Filters<'_, '_> {
    /// Sorts every node under the first filter that it fails.
    pub fn rejected(&mut self) -> Rejected {
        let mut slots = self.cache.view.order.all.clone();
        let mut rejected = Rejected {
            groups: Vec::new(),
            feasible: slots.clone(),
        };
        if let Some(target) = self.cycle.target {
            let order = &self.cache.view.order;
            slots = Bits::empty(order.len());
            if order.has(target) {
                slots.set(order.slot(target), true);
            }
            rejected.keep(&slots, Reason::Selector);
        } else {
            for filter in Filter::ALL {
                self.apply(*filter, &mut slots, |left, why| rejected.keep(left, why));
            }
        }
        for slot in slots.slots() {
            if let Some(reason) = self.refusal_on_a_closer_look(slot) {
                rejected.refuse(slot, reason, self.cache.view.order.len());
            }
        }
        rejected
    }

    /// Whether [`Filters::candidates`] would give just the nodes that admit the pod.
    #[inline]
    pub fn are_all_admitted_candidates(&self) -> bool {
        self.cycle.overviews.is_empty()
            && self.cycle.volumes.is_empty()
            && self.cache.nominations.is_empty()
    }

    /// Sets `slots` to those that pass every filter but that of resources, which a scan applies to
    /// no more nodes than it has to.
    pub fn candidates(&mut self, slots: &mut Bits) {
        self.admitted(slots);
        for filter in Filter::ALL {
            match filter {
                Filter::NodeUnschedulable
                | Filter::TaintToleration
                | Filter::NodeAffinity
                | Filter::NodeResourcesFit => {}
                Filter::NodePorts
                | Filter::VolumeBinding
                | Filter::PodTopologySpread
                | Filter::InterPodAffinity => self.apply(*filter, slots, |_, _| {}),
            }
        }
        if !self.cache.nominations.is_empty() {
            self.apply(Filter::NodeResourcesFit, slots, |_, _| {});
            slots.retain(|slot| self.refusal_on_a_closer_look(slot).is_none());
        }
    }

    /// Sets `slots` to those that pass the cordon, taint and selector filters, in one step.
    pub fn admitted(&mut self, slots: &mut Bits) {
        slots.copy_from(self.passing(self.cycle.constraints.node.admission));
    }

    /// Takes the slots that one filter refuses out of the set. After each of the filter's checks,
    /// `checked` is given what is left, and the reason for what that check took.
    #[inline]
    pub fn apply(
        &mut self,
        filter: Filter,
        slots: &mut Bits,
        mut checked: impl FnMut(&Bits, Reason),
    ) {
        let cycle = self.cycle;
        let needs = &cycle.constraints.node;
        let (tests, reason): (&[QueryId], _) = match filter {
            Filter::NodeUnschedulable => (&[needs.cordon], Reason::Cordoned),
            Filter::TaintToleration => (&[needs.taints], Reason::Taints),
            Filter::NodeAffinity => (&[needs.selector], Reason::Selector),
            Filter::VolumeBinding => (&cycle.volumes, Reason::Volume),
            Filter::NodeResourcesFit => {
                let Cache { capacity, view, .. } = &mut *self.cache;
                let mut sheet =
                    capacity.open(cycle.sheet, &cycle.constraints.requests, &view.order);
                sheet.narrow(slots);
                return checked(slots, Reason::Resources);
            }
            Filter::NodePorts | Filter::PodTopologySpread | Filter::InterPodAffinity => {
                return self.apply_rules(filter, slots, checked);
            }
        };
        for test in tests {
            slots.intersect(self.passing(*test));
            checked(slots, reason);
        }
    }

    #[inline]
    fn apply_rules(
        &self,
        filter: Filter,
        slots: &mut Bits,
        mut checked: impl FnMut(&Bits, Reason),
    ) {
        let view = &self.cache.view;
        for (rule, overview) in self.cycle.rules() {
            if rule.filter() != filter {
                continue;
            }
            let topology = view.topology(rule.count);
            if let Some(reason) = rule.reason_without_key()
                && !topology.is_on_every_node
            {
                slots.intersect(&topology.labelled);
                checked(slots, reason);
            }
            rule.narrow(slots, overview, view);
            checked(slots, rule.reason());
        }
    }

    fn passing(&mut self, test: QueryId) -> &Bits {
        let view = &mut self.cache.view;
        &view.queries.refresh(test, &view.order, self.api).by_slot
    }

    /// The sets know nothing of nominated pods, and are not worth making for a pod with one node.
    fn refusal_on_a_closer_look(&self, slot: usize) -> Option<Reason> {
        let node = self.cache.view.order.node_at[slot];
        let has_nominees = !self.cache.nominations.nominees_of(node).is_empty();
        if has_nominees || self.cycle.target.is_some() {
            NodeInfo::refusal_by(node, self.cycle, self.cache, self.api)
        } else {
            None
        }
    }
}
