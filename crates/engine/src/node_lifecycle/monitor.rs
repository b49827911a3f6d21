//! The monitor pass: it notices silence, queues nodes for their taints, and then revises the zones' rates.

use evictsim_model::{Effect, NOT_READY, Ready, Time, UNREACHABLE};
use rand::seq::SliceRandom;

use super::tainting::keys_for;
use super::zone::Zone;
use super::{NodeLifecycle, Task, Write};
use crate::budget::Budget;
use crate::event::{Event, ZoneReport, ZoneState};
use crate::ids::NodeId;
use crate::world::World;

const EXCLUDED_LABEL: &str = "node.kubernetes.io/exclude-disruption";

impl NodeLifecycle {
    /// Has the next pass look at a node.
    pub(super) fn flag(&mut self, node: NodeId, world: &mut World) {
        if !std::mem::replace(&mut self.nodes.entry(node).flagged, true) {
            self.flagged.push(node);
        }
        self.arm_pass(world.now(), world);
    }

    pub(super) fn arm_pass(&self, at: Time, world: &mut World) {
        if !self.passes.is_running() {
            world.hasten_timer(
                self.passes.next_from(at.max(world.now())),
                Task::MonitorPass,
            );
        }
    }

    /// Starts the grace period from the pass that saw the last heartbeat, which may be still to come.
    pub(super) fn watch(&mut self, node: NodeId, last_heartbeat: Time, world: &mut World) {
        let probed = self
            .passes
            .first_to_see(last_heartbeat, world.now())
            .map(|at| at.max(self.probes_reset));
        let memory = self.nodes.entry(node);
        (memory.probed, memory.cause) = (probed, world.cause);
        if !std::mem::replace(&mut memory.watched, true) {
            self.watched.push(node);
        }
        self.arm_pass(
            probed.map_or(world.now(), |at| {
                at + world.scenario.control_plane.grace_period
            }),
            world,
        );
    }

    /// Whether a node's NoExecute taints and its place in the queue already fit its condition.
    pub(super) fn is_in_order(&mut self, id: NodeId, world: &World) -> bool {
        let (node, queued) = (
            &world.cluster.nodes[id],
            self.nodes.entry(id).queued.is_some(),
        );
        let has = |key| node.has_taint(key, Effect::NoExecute);
        match keys_for(node.ready) {
            None => !queued && !has(NOT_READY) && !has(UNREACHABLE),
            Some((key, opposite)) => !has(opposite) && (queued || has(key)),
        }
    }

    pub(super) fn begin_pass(&mut self, world: &mut World) {
        self.passes.begin(world.now());
        // A new process lifts the old taints before it looks at any node.
        self.lifting = !self.lanes[0].writes.is_empty();
        match self.lifting {
            true => self.wake_monitor_lanes(1, world),
            false => self.begin_visits(world),
        }
    }

    fn begin_visits(&mut self, world: &mut World) {
        self.to_visit.extend(
            self.watched
                .iter()
                .filter(|node| !self.nodes[**node].flagged),
        );
        self.flagged
            .iter()
            .for_each(|node| self.nodes[*node].flagged = false);
        self.to_visit.append(&mut self.flagged);
        self.to_visit.shuffle(&mut self.monitor_order);
        self.revised = false;
        self.wake_monitor_lanes(
            self.to_visit.len().clamp(1, Self::MONITOR_LANES.len()),
            world,
        );
    }

    fn wake_monitor_lanes(&mut self, count: usize, world: &mut World) {
        for _ in 0..count {
            if let Some(lane) = self.claim_lane(Self::MONITOR_LANES) {
                world.soon(Task::Wake(lane));
            }
        }
    }

    /// Gives an empty lane the next piece of the pass, and tells whether there was one.
    pub(super) fn plan_monitoring(&mut self, lane: usize, world: &mut World) -> bool {
        if std::mem::take(&mut self.lifting) {
            self.begin_visits(world);
        }
        if let Some(node) = self.to_visit.pop() {
            self.visit(lane, node, world);
            return true;
        }
        if Self::MONITOR_LANES
            .into_iter()
            .any(|other| other != lane && self.lanes[other].busy)
        {
            return false;
        }
        if !std::mem::replace(&mut self.revised, true) {
            self.revise_zones(lane, world);
            return true;
        }
        self.end_pass(world);
        false
    }

    fn visit(&mut self, lane: usize, id: NodeId, world: &mut World) {
        let (node, memory, now) = (&world.cluster.nodes[id], &mut self.nodes[id], world.now());
        world.cause = memory.cause;
        // Real passes are a little more than a period apart, hence "at or after".
        let expired = node.registered
            && node.silent_since.is_some()
            && node.ready != Ready::Unknown
            && now >= *memory.probed.get_or_insert(now) + world.scenario.control_plane.grace_period;
        match expired {
            true => self.lanes[lane].writes.push_back(Write::MarkUnknown(id)),
            false => self.follow_condition(lane, id, node.ready, world),
        }
    }

    pub(super) fn mark_unknown(
        &mut self,
        lane: usize,
        id: NodeId,
        budget: &mut Budget,
        world: &mut World,
    ) {
        let node = &world.cluster.nodes[id];
        let before = node.ready;
        if !node.registered || node.silent_since.is_none() {
            return;
        }
        self.own_condition = Some(id);
        world.set_conditions(id, Ready::Unknown, [false; 3]);
        world.cause = world.last_event();
        if world
            .scenario
            .control_plane
            .version
            .queues_in_the_same_pass()
        {
            self.follow_condition(lane, id, Ready::Unknown, world);
        } else {
            self.follow_condition(lane, id, before, world);
            self.flag(id, world);
        }
        // Pods are marked only by the pass that takes the node from True to Unknown.
        if before == Ready::True {
            budget.record_event(world.now());
            let ready = world
                .shuffled_pods_on(id)
                .into_iter()
                .filter(|pod| world.cluster.pods[*pod].ready);
            self.lanes[lane]
                .writes
                .extend(ready.map(|pod| Write::MarkPod(world.cluster.reference(pod))));
        }
    }

    fn follow_condition(&mut self, lane: usize, id: NodeId, ready: Ready, world: &mut World) {
        self.count(id, world);
        let node = &world.cluster.nodes[id];
        match keys_for(ready) {
            _ if !node.registered => self.dequeue(id),
            None => {
                self.dequeue(id);
                self.plan_untaint(lane, id, &[UNREACHABLE, NOT_READY], world);
            }
            Some((_, opposite)) if node.has_taint(opposite, Effect::NoExecute) => {
                self.plan_taint(lane, id, ready, world)
            }
            Some((key, _)) if node.has_taint(key, Effect::NoExecute) => {}
            Some(_) => self.enqueue(id, world),
        }
    }

    /// Brings a node's part in its zone's counts up to date.
    pub(super) fn count(&mut self, id: NodeId, world: &World) {
        let node = &world.cluster.nodes[id];
        while self.zones.len() < world.cluster.zones.len() {
            self.zones.push(Zone::new(&world.scenario.control_plane));
        }
        let counts = node.registered && node.spec.labels.get(EXCLUDED_LABEL).is_none();
        let counted = counts.then_some((node.zone, node.ready != Ready::True));
        if let Some((zone, unready)) = std::mem::replace(&mut self.nodes.entry(id).counted, counted)
        {
            self.zones[zone].total -= 1;
            self.zones[zone].unready -= u32::from(unready);
        }
        if let Some((zone, unready)) = counted {
            self.zones[zone].total += 1;
            self.zones[zone].unready += u32::from(unready);
        }
    }

    pub(super) fn revise_zones(&mut self, lane: usize, world: &mut World) {
        let (plane, now) = (&world.scenario.control_plane, world.now());
        let mut counted = self
            .zones
            .rows()
            .iter()
            .filter(|zone| zone.total > 0)
            .peekable();
        let all_down = counted.peek().is_some() && counted.all(|zone| zone.unready == zone.total);
        let was_all_down = std::mem::replace(&mut self.all_down, all_down);
        for id in self.zones.ids() {
            let zone = &mut self.zones[id];
            let (state, before) = (zone.state_now(plane), zone.state);
            if state != before || all_down != was_all_down {
                zone.state = state;
                zone.set_rate(
                    if all_down && zone.total > 0 {
                        0.0
                    } else {
                        zone.rate_for(state, plane)
                    },
                    now,
                );
                let (unready, total, rate) = (zone.unready, zone.total, zone.rate() as f32);
                if (before, state) != (ZoneState::Initial, ZoneState::Normal) {
                    let report = ZoneReport {
                        state,
                        unready,
                        total,
                        rate,
                        all_zones_down: all_down,
                    };
                    *world.cluster.zone_reports.entry(id) = Some(report);
                    world.announce(Event::Zone(id, report));
                }
            }
        }
        if all_down && !was_all_down {
            self.lift_all_taints(lane, world);
        } else if was_all_down && !all_down {
            self.reset_probes(now);
        }
        self.arm_tainting(world);
    }

    pub(super) fn lift_all_taints(&mut self, lane: usize, world: &mut World) {
        for id in world.cluster.nodes.ids() {
            self.plan_untaint(lane, id, &[UNREACHABLE, NOT_READY], world);
        }
    }

    fn reset_probes(&mut self, now: Time) {
        self.probes_reset = now;
        self.watched
            .iter()
            .for_each(|node| self.nodes[*node].probed = Some(now));
    }

    fn end_pass(&mut self, world: &mut World) {
        let (scenario, now) = (world.scenario, world.now());
        self.passes.end(now, scenario.kubelet.lease_interval * 2);
        self.watched.retain(|id| {
            let node = &world.cluster.nodes[*id];
            self.nodes[*id].watched =
                node.registered && node.silent_since.is_some() && node.ready != Ready::Unknown;
            self.nodes[*id].watched
        });
        let expiry = |id: &NodeId| {
            self.nodes[*id]
                .probed
                .map_or(now, |at| at + scenario.control_plane.grace_period)
        };
        if let Some(at) = self
            .watched
            .iter()
            .map(expiry)
            .chain(self.flagged.first().map(|_| now))
            .min()
        {
            self.arm_pass(at, world);
        }
    }
}
