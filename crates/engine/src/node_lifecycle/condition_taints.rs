//! The NoSchedule taints that mirror a node's conditions. They have no rate limit.

use evictsim_model::{
    Effect, NETWORK_UNAVAILABLE, NOT_READY, Pressure, Ready, Taint, UNREACHABLE, UNSCHEDULABLE,
};

use super::{NodeLifecycle, Task, Write};
use crate::cluster::Node;
use crate::ids::NodeId;
use crate::world::World;

const KEYS: [&str; 7] = [
    NOT_READY,
    UNREACHABLE,
    Pressure::Memory.taint_key(),
    Pressure::Disk.taint_key(),
    Pressure::Pid.taint_key(),
    NETWORK_UNAVAILABLE,
    UNSCHEDULABLE,
];

/// For each of `KEYS`: whether the node should have the taint, and whether it has.
fn wanted_and_present(node: &Node) -> impl Iterator<Item = (&'static str, bool, bool)> {
    let [memory, disk, pid] = node.pressures;
    let (not_ready, unreachable) = (node.ready == Ready::False, node.ready == Ready::Unknown);
    let wanted = [
        not_ready,
        unreachable,
        memory,
        disk,
        pid,
        node.spec.network_unavailable,
        node.cordoned,
    ];
    KEYS.into_iter()
        .zip(wanted)
        .map(|(key, wanted)| (key, wanted, node.has_taint(key, Effect::NoSchedule)))
}

pub fn missing(node: &Node) -> impl Iterator<Item = Taint> {
    wanted_and_present(node)
        .filter(|(_, wanted, present)| *wanted && !present)
        .map(|(key, ..)| Taint::bare(key, Effect::NoSchedule))
}

impl NodeLifecycle {
    pub(super) fn check_condition_taints(&mut self, id: NodeId, world: &mut World) {
        let node = &world.cluster.nodes[id];
        let memory = self.nodes.entry(id);
        if !memory.syncing
            && node.registered
            && wanted_and_present(node).any(|(_, wanted, present)| wanted != present)
        {
            memory.syncing = true;
            self.to_sync.push_back((id, world.cause));
            if let Some(lane) = self.claim_lane(Self::SYNC_LANES) {
                world.soon(Task::Wake(lane));
            }
        }
    }

    /// Gives an empty lane the writes for the next node, and tells whether there was one.
    pub(super) fn plan_condition_taints(&mut self, lane: usize, world: &mut World) -> bool {
        if let Some(done) = self.lanes[lane].node.take() {
            self.nodes[done].syncing = false;
            self.check_condition_taints(done, world);
        }
        let Some((id, cause)) = self.to_sync.pop_front() else {
            return false;
        };
        world.cause = cause;
        let (node, lane) = (&world.cluster.nodes[id], &mut self.lanes[lane]);
        lane.node = Some(id);
        lane.writes
            .extend(missing(node).flat_map(|taint| [Write::Read, Write::AddTaint(id, taint)]));
        for (key, ..) in wanted_and_present(node).filter(|(_, wanted, present)| !wanted && *present)
        {
            lane.writes.extend([
                Write::Read,
                Write::RemoveTaint(id, Taint::bare(key, Effect::NoSchedule)),
            ]);
        }
        true
    }
}
