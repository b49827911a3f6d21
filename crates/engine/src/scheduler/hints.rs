//! Which changes wake which unschedulable pods. Only the filters that refused a pod are asked.

use evictsim_model::{Effect, may_schedule, tolerates};
use smallvec::SmallVec;

use super::Scheduler;
use super::catalog::Profile;
use super::queue::{Group, Trigger};
use super::reason::{Reason, Reasons};
use super::rules::RuleKind;
use super::tally::TallyId;
use crate::event::NodeEvent;
use crate::ids::{NodeId, PodId};
use crate::world::World;

const SPREAD: &[Reason] = &[Reason::Spread, Reason::SpreadKeyMissing];
const INTER_POD: &[Reason] = &[Reason::Affinity, Reason::AntiAffinity, Reason::Repelled];

fn refusals_of(kind: RuleKind) -> &'static [Reason] {
    match kind {
        RuleKind::Port => &[Reason::Ports],
        RuleKind::Spread { .. } => SPREAD,
        RuleKind::Affinity { .. } | RuleKind::AntiAffinity | RuleKind::Repelled => INTER_POD,
    }
}

/// What a pod that was refused for `reasons` watches for, besides new nodes.
pub fn triggers(profile: &Profile, reasons: Reasons, has_hints: bool) -> SmallVec<[Trigger; 6]> {
    let mut triggers = SmallVec::new();
    triggers.extend(
        reasons
            .any_of(&[Reason::Cordoned, Reason::Taints])
            .then_some(Trigger::NodeOpened),
    );
    triggers.extend(reasons.any_of(SPREAD).then_some(Trigger::DomainsChanged));
    triggers.extend(reasons.any_of(INTER_POD).then_some(Trigger::TaintsChanged));
    triggers.extend(
        reasons
            .any_of(&[Reason::Resources])
            .then_some(Trigger::AnyPodGone),
    );
    for rule in profile
        .rules
        .iter()
        .filter(|rule| reasons.any_of(refusals_of(rule.kind)))
    {
        if matches!(
            rule.kind,
            RuleKind::Spread { .. } | RuleKind::Affinity { .. }
        ) {
            triggers.push(Trigger::PodBound(rule.count.tally));
        }
        match rule.kind {
            _ if !has_hints => triggers.push(Trigger::AnyPodGone),
            RuleKind::Port | RuleKind::Spread { .. } | RuleKind::AntiAffinity => {
                triggers.push(Trigger::PodGone(rule.count.tally))
            }
            // Upstream looks only at the waiting pod's own terms, so the pod waits for a taint or for the flush.
            RuleKind::Affinity { .. } | RuleKind::Repelled => {}
        }
    }
    triggers
}

impl Scheduler {
    pub(super) fn hint_pod_bound(&mut self, pod: PodId, world: &mut World) {
        let footprint = self.placer.footprint(pod, &world.cluster).clone();
        for tally in footprint
            .while_active
            .iter()
            .chain(&footprint.while_present)
        {
            self.wake(Trigger::PodBound(*tally), world, |group, _, _| {
                group.reasons.any_of(SPREAD) || group.reasons.any_of(INTER_POD)
            });
        }
    }

    /// For a pod that was bound or nominated, and is now gone or terminal.
    pub(super) fn hint_pod_gone(&mut self, pod: PodId, world: &mut World) {
        let has_hints = world.scenario.control_plane.version.has_queueing_hints();
        self.wake(Trigger::AnyPodGone, world, |group, _, _| {
            !has_hints || group.reasons.any_of(&[Reason::Resources])
        });
        let footprint = self.placer.footprint(pod, &world.cluster).clone();
        self.has_unhinted_departures |= !footprint.while_present.is_empty();
        let counted = |tally: &TallyId| {
            footprint.while_present.contains(tally) || footprint.while_active.contains(tally)
        };
        for tally in footprint
            .while_active
            .iter()
            .chain(&footprint.while_present)
        {
            self.wake(Trigger::PodGone(*tally), world, |group, profile, _| {
                let mut own_terms = profile
                    .rules
                    .iter()
                    .filter(|rule| rule.kind == RuleKind::AntiAffinity);
                let matches_all_terms = own_terms.all(|rule| counted(&rule.count.tally));
                let mut relevant = profile.rules.iter().filter(|rule| {
                    rule.count.tally == *tally && group.reasons.any_of(refusals_of(rule.kind))
                });
                relevant.any(|rule| rule.kind != RuleKind::AntiAffinity || matches_all_terms)
            });
        }
    }

    pub(super) fn hint_node_changed(&mut self, id: NodeId, event: &NodeEvent, world: &mut World) {
        if !world.scenario.control_plane.version.has_queueing_hints()
            && !matches!(event, NodeEvent::Removed)
        {
            return self.wake_those_admitted(id, event, world);
        }
        match event {
            NodeEvent::Added => self.wake(Trigger::NodeAdded, world, |_, _, _| true),
            NodeEvent::Cordoned(false) => self.wake(Trigger::NodeOpened, world, |group, _, _| {
                group.reasons.any_of(&[Reason::Cordoned])
            }),
            NodeEvent::TaintRemoved(taint) if taint.effect != Effect::PreferNoSchedule => {
                self.wake(Trigger::NodeOpened, world, |group, _, world| {
                    let tolerations = &world.cluster.template(group.template).spec.tolerations;
                    group.reasons.any_of(&[Reason::Taints])
                        && !may_schedule(tolerations, std::slice::from_ref(taint))
                        && may_schedule(tolerations, &world.cluster.nodes[id].taints)
                });
            }
            _ => {}
        }
        if matches!(
            event,
            NodeEvent::TaintAdded(_) | NodeEvent::TaintRemoved(_) | NodeEvent::Removed
        ) {
            self.wake(Trigger::DomainsChanged, world, |group, _, _| {
                group.reasons.any_of(SPREAD)
            });
        }
        // `buildQueueingHintMap` has any change of taints wake the pods of every filter that watches for new nodes.
        // That can help only a pod whose own hints missed a departure, so the other retries are not simulated.
        self.has_unhinted_departures |= matches!(event, NodeEvent::Removed);
        let changes_taints = matches!(
            event,
            NodeEvent::TaintAdded(_) | NodeEvent::TaintRemoved(_) | NodeEvent::Cordoned(_)
        );
        if changes_taints && std::mem::take(&mut self.has_unhinted_departures) {
            self.wake(Trigger::TaintsChanged, world, |group, _, _| {
                group.reasons.any_of(INTER_POD)
            });
        }
    }

    /// Before queueing hints, a node wakes the pods that pass `preCheckForNode` on it, whatever refused them.
    fn wake_those_admitted(&mut self, id: NodeId, event: &NodeEvent, world: &mut World) {
        let (cluster, mut room) = (
            &world.cluster,
            world.cluster.nodes[id].spec.allocatable.clone(),
        );
        for pod in cluster.nodes[id]
            .pods
            .iter()
            .filter(|pod| !cluster.pods[**pod].terminal)
        {
            room.subtract(&cluster.spec_of(*pod).demand.footprint());
        }
        let trigger = if matches!(event, NodeEvent::TaintAdded(_)) {
            Trigger::DomainsChanged
        } else {
            Trigger::NodeAdded
        };
        self.wake(trigger, world, |group, _, world| {
            let (spec, node) = (
                &world.cluster.template(group.template).spec,
                &world.cluster.nodes[id],
            );
            node.taints.iter().all(|taint| {
                taint.effect != Effect::NoSchedule || tolerates(&spec.tolerations, taint)
            }) && spec.demand.footprint().fits_in(&room)
                && spec.node_selector.matches(node.name(), &node.spec.labels)
        });
    }

    fn wake(
        &mut self,
        trigger: Trigger,
        world: &mut World,
        helps: impl Fn(&Group, &Profile, &World) -> bool,
    ) {
        let profiles = &self.placer.catalog.profiles;
        if self.queue.wake(trigger, world.cause, world.now(), |group| {
            helps(group, &profiles[group.template], world)
        }) {
            self.rouse(world);
        }
    }
}
