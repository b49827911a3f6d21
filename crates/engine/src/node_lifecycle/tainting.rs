//! The tainting pass, which gives NoExecute taints to queued nodes at each zone's rate.

use evictsim_model::{Effect, NOT_READY, Ready, Span, Taint, UNREACHABLE};
use rand::RngExt;

use super::{NodeLifecycle, Task, Write};
use crate::event::NodeEvent;
use crate::ids::{Id, NodeId, ZoneId};
use crate::world::World;

pub const PERIOD: Span = Span::millis(100);

/// The key of the NoExecute taint that a node in this condition should have, and of its opposite.
pub fn keys_for(ready: Ready) -> Option<(&'static str, &'static str)> {
    match ready {
        Ready::True => None,
        Ready::False => Some((NOT_READY, UNREACHABLE)),
        Ready::Unknown => Some((UNREACHABLE, NOT_READY)),
    }
}

impl NodeLifecycle {
    pub(super) fn enqueue(&mut self, node: NodeId, world: &mut World) {
        let (zone, memory) = (world.cluster.nodes[node].zone, &mut self.nodes[node]);
        if memory.queued.is_none() {
            let waiting = &mut self.zones[zone].waiting;
            memory.queued = Some((zone, waiting.len() as u32));
            waiting.push(node);
            world.emit_node(
                node,
                NodeEvent::QueuedForTaint {
                    waiting: waiting.len() as u32,
                },
            );
            memory.cause = world.last_event();
            self.arm_tainting(world);
        }
    }

    pub(super) fn dequeue(&mut self, node: NodeId) {
        if let Some((zone, place)) = self.nodes[node].queued.take() {
            let waiting = &mut self.zones[zone].waiting;
            waiting.swap_remove(place as usize);
            if let Some(moved) = waiting.get(place as usize) {
                self.nodes[*moved].queued = Some((zone, place));
            }
        }
    }

    /// Always for a later moment, so that a monitor pass which takes no time revises the rates first.
    pub(super) fn arm_tainting(&mut self, world: &mut World) {
        let busy_zones = self
            .zones
            .rows()
            .iter()
            .filter(|zone| !zone.waiting.is_empty());
        if let Some(token) = busy_zones.filter_map(|zone| zone.next_token()).min() {
            let at = token
                .max(world.now() + Span::INSTANT)
                .next_tick(self.tainting_origin, PERIOD);
            world.hasten_timer(at, Task::TaintingPass);
        }
    }

    /// Gives the empty lane the writes for the next node that gets a token, and tells whether there was one.
    pub(super) fn plan_tainting(&mut self, lane: usize, world: &mut World) -> bool {
        let (now, zones) = (world.now(), self.zones.len());
        let has_turn = |id: &ZoneId| {
            !self.zones[*id].waiting.is_empty()
                && self.zones[*id].next_token().is_some_and(|at| at <= now)
        };
        let Some(id) = (1..=zones)
            .map(|step| ZoneId::at((self.last_tainted.index() + step) % zones))
            .find(has_turn)
        else {
            self.arm_tainting(world);
            return false;
        };
        self.last_tainted = id;
        let zone = &mut self.zones[id];
        zone.take_token(now);
        let node =
            zone.waiting[self.taint_order.random_range(0..zone.waiting.len() as u32) as usize];
        self.dequeue(node);
        world.cause = self.nodes[node].cause;
        self.plan_taint(lane, node, world.cluster.nodes[node].ready, world);
        true
    }

    /// Adds before it removes, so the node is never without a taint and running timers survive.
    pub(super) fn plan_taint(&mut self, lane: usize, node: NodeId, ready: Ready, world: &World) {
        if let Some((key, opposite)) = keys_for(ready) {
            self.lanes[lane].writes.extend([
                Write::Read,
                Write::AddTaint(node, Taint::bare(key, Effect::NoExecute)),
            ]);
            self.plan_untaint(lane, node, &[opposite], world);
        }
    }

    pub(super) fn plan_untaint(
        &mut self,
        lane: usize,
        node: NodeId,
        keys: &[&'static str],
        world: &World,
    ) {
        for key in keys
            .iter()
            .filter(|key| world.cluster.nodes[node].has_taint(key, Effect::NoExecute))
        {
            self.lanes[lane].writes.extend([
                Write::Read,
                Write::RemoveTaint(node, Taint::bare(key, Effect::NoExecute)),
            ]);
        }
    }
}
