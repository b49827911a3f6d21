//! Queueing hints: which changes wake which unschedulable pods. Only the filters that refused a pod
//! are asked.

use evictsim_model::{Effect, Taint, may_schedule, tolerates};
use smallvec::SmallVec;

use super::parked::{Group, Parked, Trigger, Waking};
use crate::placement::{Constraints, CounterId, Footprint, RuleKind};
use crate::state::{Api, Filter, FilterSet, NodeEvent, NodeId};

/// What a pod that these filters refused watches for, besides new nodes.
pub fn triggers(
    constraints: &Constraints,
    refused_by: FilterSet,
    api: &Api,
) -> SmallVec<[Trigger; 6]> {
    let mut triggers = SmallVec::new();
    for filter in Filter::ALL.iter().filter(|own| refused_by.has(**own)) {
        triggers.extend(match filter {
            Filter::NodeUnschedulable | Filter::TaintToleration => Some(Trigger::NodeOpened),
            Filter::NodeResourcesFit => Some(Trigger::AnyPodGone),
            Filter::PodTopologySpread => Some(Trigger::DomainsChanged),
            Filter::InterPodAffinity => Some(Trigger::TaintsChanged),
            Filter::NodeAffinity | Filter::NodePorts | Filter::VolumeBinding => None,
        });
    }
    let rules = constraints.rules.iter();
    for rule in rules.filter(|rule| refused_by.has(rule.filter())) {
        let counter = rule.count.counter;
        if rule.is_spread() || rule.is_affinity() {
            triggers.push(Trigger::PodBound(counter));
        }
        triggers.extend(match rule.kind {
            _ if !has_hints(api) => Some(Trigger::AnyPodGone),
            RuleKind::Port | RuleKind::Spread { .. } | RuleKind::AntiAffinity => {
                Some(Trigger::PodGone(counter))
            }
            // Upstream looks only at the pod's own terms, so it waits for a taint or for the flush.
            RuleKind::Affinity { .. } | RuleKind::Repelled => None,
        });
    }
    triggers
}

fn has_hints(api: &Api) -> bool {
    api.scenario.control_plane.version.has_queueing_hints()
}

/// The hints for one change.
pub struct Hints<'a, 's> {
    pub parked: &'a mut Parked,
    pub waking: Waking<'a>,
    pub api: &'a Api<'s>,
    /// A node, or a pod that affinity counts, has gone since taints last changed.
    pub has_unhinted_departures: &'a mut bool,
    pub has_woken_any: bool,
}

impl Hints<'_, '_> {
    pub fn pod_bound(&mut self, pod: &Footprint) {
        for counter in pod.counters() {
            self.wake(Trigger::PodBound(counter), |group| {
                group.refused_by.has(Filter::PodTopologySpread)
                    || group.refused_by.has(Filter::InterPodAffinity)
            });
        }
    }

    /// For a pod that was bound or nominated, and is now gone or terminal.
    pub fn pod_gone(&mut self, pod: &Footprint) {
        let has_hints = has_hints(self.api);
        self.wake(Trigger::AnyPodGone, |group| {
            !has_hints || group.refused_by.has(Filter::NodeResourcesFit)
        });
        *self.has_unhinted_departures |= !pod.while_present.is_empty();
        for counter in pod.counters() {
            self.wake(Trigger::PodGone(counter), |group| {
                is_helped_by_departure(group, counter, pod)
            });
        }
    }

    pub fn node_changed(&mut self, node: NodeId, event: &NodeEvent, has_nominees: bool) {
        use NodeEvent::{Added, Cordoned, Removed, TaintAdded, TaintRemoved};
        if !has_hints(self.api) && !matches!(event, Removed) {
            return self.wake_those_admitted(node, event);
        }
        match event {
            Added => self.wake(Trigger::NodeAdded, |_| true),
            Cordoned(false) => self.wake_refused_by(Filter::NodeUnschedulable, Trigger::NodeOpened),
            TaintRemoved(taint) => self.taint_removed(node, taint),
            _ => {}
        }
        if matches!(event, TaintAdded(_) | TaintRemoved(_) | Removed) {
            self.wake_refused_by(Filter::PodTopologySpread, Trigger::DomainsChanged);
        }
        // `buildQueueingHintMap` has any change of taints wake the pods of every filter that
        // watches for new nodes. That can help only a pod whose own hints missed a departure, or one
        // that is nominated to this node and may now preempt elsewhere. The other retries are not
        // simulated.
        if has_nominees && matches!(event, TaintAdded(_) | Cordoned(true)) {
            self.wake(Trigger::NodeAdded, |_| true);
        }
        *self.has_unhinted_departures |= matches!(event, Removed);
        if matches!(event, TaintAdded(_) | TaintRemoved(_) | Cordoned(_))
            && std::mem::take(self.has_unhinted_departures)
        {
            self.wake_refused_by(Filter::InterPodAffinity, Trigger::TaintsChanged);
        }
    }

    /// Wakes the pods for which that was the node's last obstacle among taints.
    fn taint_removed(&mut self, node: NodeId, taint: &Taint) {
        if taint.effect == Effect::PreferNoSchedule {
            return;
        }
        let api = self.api;
        self.wake(Trigger::NodeOpened, |group| {
            let tolerations = &api.template(group.template).spec.tolerations;
            group.refused_by.has(Filter::TaintToleration)
                && !tolerates(tolerations, taint)
                && may_schedule(tolerations, &api.node(node).taints)
        });
    }

    /// Before queueing hints, a node wakes the pods that pass `preCheckForNode` on it, whatever
    /// refused them.
    fn wake_those_admitted(&mut self, id: NodeId, event: &NodeEvent) {
        let api = self.api;
        let node = api.node(id);
        let mut room = node.spec.allocatable.clone();
        for pod in node.pods.iter().filter(|pod| !api.pod(**pod).terminal) {
            room.subtract(&api.spec_of(*pod).demand.footprint());
        }
        let trigger = match event {
            NodeEvent::TaintAdded(_) => Trigger::DomainsChanged,
            _ => Trigger::NodeAdded,
        };
        self.wake(trigger, |group| {
            let spec = &api.template(group.template).spec;
            let taints = node.taints.iter();
            let mut barring = taints.filter(|taint| taint.effect == Effect::NoSchedule);
            barring.all(|taint| tolerates(&spec.tolerations, taint))
                && spec.demand.footprint().fits_in(&room)
                && spec.node_selector.matches(node.name(), &node.spec.labels)
        });
    }

    fn wake_refused_by(&mut self, filter: Filter, trigger: Trigger) {
        self.wake(trigger, |group| group.refused_by.has(filter));
    }

    fn wake(&mut self, trigger: Trigger, helps: impl FnMut(&Group) -> bool) {
        self.has_woken_any |= self.parked.wake(trigger, &mut self.waking, helps);
    }
}

/// For anti-affinity, upstream asks that the pod which went match every one of the terms.
fn is_helped_by_departure(group: &Group, counter: CounterId, gone: &Footprint) -> bool {
    let rules = &group.constraints.rules;
    let mut terms = rules
        .iter()
        .filter(|rule| rule.kind == RuleKind::AntiAffinity);
    let matches_every_term = terms.all(|rule| gone.is_counted_by(rule.count.counter, true));
    rules.iter().any(|rule| {
        rule.count.counter == counter
            && group.refused_by.has(rule.filter())
            && (rule.kind != RuleKind::AntiAffinity || matches_every_term)
    })
}
