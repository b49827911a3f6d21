//! The node lifecycle controller, after `pkg/controller/nodelifecycle`.
//!
//! Its three activities share one request budget. Each of their workers is a lane here: a list of writes that go
//! out one after another. That is how marking many pods not ready holds up a monitor pass.

pub mod condition_taints;
mod monitor;
mod passes;
mod tainting;
mod zone;

use std::collections::VecDeque;
use std::ops::Range;

use evictsim_model::{Effect, Ready, Span, Taint, Time};

use self::passes::Passes;
use self::zone::Zone;
use crate::budget::Budget;
use crate::chance::{Purpose, Stream};
use crate::event::{Event, NodeEvent};
use crate::ids::{EventId, NodeId, PodRef, Table, ZoneId};
use crate::manager::Uptime;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    MonitorPass,
    TaintingPass,
    /// A lane that was idle looks for work.
    Wake(u8),
    /// The budget lets the lane's next write through.
    Granted(u8),
}

#[derive(Clone, Debug)]
enum Write {
    /// Fetching the node before patching it costs a request too.
    Read,
    MarkUnknown(NodeId),
    MarkPod(PodRef),
    AddTaint(NodeId, Taint),
    RemoveTaint(NodeId, Taint),
}

#[derive(Clone, Default)]
struct Lane {
    busy: bool,
    node: Option<NodeId>,
    writes: VecDeque<Write>,
}

#[derive(Clone, Default)]
struct NodeMemory {
    /// The pass that saw the last heartbeat of a silent node.
    probed: Option<Time>,
    /// Its zone, and whether it counts as unready there.
    counted: Option<(ZoneId, bool)>,
    /// Its zone and its place in that zone's queue.
    queued: Option<(ZoneId, u32)>,
    cause: EventId,
    watched: bool,
    flagged: bool,
    syncing: bool,
}

#[derive(Clone)]
pub struct NodeLifecycle {
    nodes: Table<NodeId, NodeMemory>,
    zones: Table<ZoneId, Zone>,
    lanes: Vec<Lane>,

    passes: Passes,
    /// Silent, and not yet Unknown.
    watched: Vec<NodeId>,
    /// Changed since the last pass. A pass would do nothing to a node that is neither flagged nor watched.
    flagged: Vec<NodeId>,
    to_visit: Vec<NodeId>,
    monitor_order: Stream,
    /// The node whose Unknown condition this controller has just written, and dealt with.
    own_condition: Option<NodeId>,
    lifting: bool,
    revised: bool,
    all_down: bool,
    probes_reset: Time,

    tainting_origin: Time,
    taint_order: Stream,
    last_tainted: ZoneId,

    to_sync: VecDeque<(NodeId, EventId)>,
}

impl NodeLifecycle {
    const MONITOR_LANES: Range<usize> = 0..8;
    const SYNC_LANES: Range<usize> = 8..16;
    const TAINTING_LANES: Range<usize> = 16..17;

    pub fn start(world: &mut World, uptime: Uptime) -> NodeLifecycle {
        let (period, now) = (world.scenario.control_plane.monitor_period, world.now());
        let occasion = now.since_zero().as_micros() as u64;
        let origin = if uptime == Uptime::Long {
            world.chance.phase("monitor", period)
        } else {
            now
        };
        let mut controller = NodeLifecycle {
            nodes: world
                .cluster
                .nodes
                .ids()
                .map(|_| NodeMemory::default())
                .collect(),
            zones: Table::default(),
            lanes: vec![Lane::default(); Self::TAINTING_LANES.end],
            passes: Passes::new(origin, period),
            watched: Vec::new(),
            flagged: Vec::new(),
            to_visit: Vec::new(),
            monitor_order: world.chance.stream(Purpose::MonitorOrder, 0, occasion),
            own_condition: None,
            lifting: false,
            revised: true,
            all_down: false,
            probes_reset: Time::ZERO - Span::AGES,
            tainting_origin: world.chance.phase("tainting", tainting::PERIOD),
            taint_order: world.chance.stream(Purpose::TaintOrder, 0, occasion),
            last_tainted: ZoneId::default(),
            to_sync: VecDeque::new(),
        };
        for id in world.cluster.nodes.ids() {
            controller.count(id, world);
            if world.cluster.nodes[id].registered {
                controller.meet(id, world);
            }
        }
        match uptime {
            Uptime::Long => controller.revise_zones(0, world),
            // To a new process every node is new, and a new node loses both NoExecute taints.
            // The same pass queues the unready ones again.
            Uptime::JustStarted => {
                controller.lift_all_taints(0, world);
                for id in world.cluster.nodes.ids() {
                    if world.cluster.nodes[id].registered
                        && world.cluster.nodes[id].ready != Ready::True
                    {
                        controller.flag(id, world);
                    }
                }
            }
        }
        if uptime == Uptime::JustStarted || !controller.lanes[0].writes.is_empty() {
            controller.arm_pass(now, world);
        }
        controller
    }

    fn meet(&mut self, id: NodeId, world: &mut World) {
        let node = &world.cluster.nodes[id];
        if let Some(last) = node.silent_since.filter(|_| node.ready != Ready::Unknown) {
            self.watch(id, last, world);
        }
        if !self.is_in_order(id, world) {
            self.flag(id, world);
        }
        self.check_condition_taints(id, world);
    }

    #[inline]
    pub fn react(&mut self, event: &Event, world: &mut World) {
        if let Event::Node(node, event) = event {
            self.react_to_node(*node, event, world);
        }
    }

    fn react_to_node(&mut self, node: NodeId, event: &NodeEvent, world: &mut World) {
        match event {
            NodeEvent::HeartbeatsStopped { last } => return self.watch(node, *last, world),
            NodeEvent::Condition(_) | NodeEvent::Added | NodeEvent::Removed => {
                if self.own_condition.take_if(|own| *own == node).is_none() {
                    self.nodes.entry(node).cause = world.cause;
                    self.flag(node, world);
                }
            }
            NodeEvent::TaintAdded(taint) | NodeEvent::TaintRemoved(taint)
                if taint.effect == Effect::NoExecute =>
            {
                if !self.is_in_order(node, world) {
                    self.flag(node, world);
                }
                return;
            }
            NodeEvent::TaintAdded(_)
            | NodeEvent::TaintRemoved(_)
            | NodeEvent::PressuresChanged
            | NodeEvent::Cordoned(_) => {}
            _ => return,
        }
        self.check_condition_taints(node, world);
    }

    pub fn run(&mut self, task: Task, budget: &mut Budget, world: &mut World) {
        match task {
            Task::MonitorPass => self.begin_pass(world),
            Task::TaintingPass => {
                if let Some(lane) = self.claim_lane(Self::TAINTING_LANES) {
                    self.advance(lane.into(), budget, world);
                }
            }
            Task::Wake(lane) => self.advance(lane.into(), budget, world),
            Task::Granted(lane) => {
                self.write(lane.into(), budget, world);
                self.advance(lane.into(), budget, world);
            }
        }
    }

    fn claim_lane(&mut self, mut among: Range<usize>) -> Option<u8> {
        let lane = among.find(|lane| !self.lanes[*lane].busy)?;
        self.lanes[lane].busy = true;
        Some(lane as u8)
    }

    fn advance(&mut self, lane: usize, budget: &mut Budget, world: &mut World) {
        while self.lanes[lane].writes.is_empty() {
            let has_more = match lane {
                _ if Self::MONITOR_LANES.contains(&lane) => self.plan_monitoring(lane, world),
                _ if Self::SYNC_LANES.contains(&lane) => self.plan_condition_taints(lane, world),
                _ => self.plan_tainting(lane, world),
            };
            if !has_more {
                self.lanes[lane].busy = false;
                return;
            }
        }
        world.at(budget.request(world.now()), Task::Granted(lane as u8));
    }

    fn write(&mut self, lane: usize, budget: &mut Budget, world: &mut World) {
        match self.lanes[lane].writes.pop_front() {
            None | Some(Write::Read) => {}
            Some(Write::MarkUnknown(node)) => self.mark_unknown(lane, node, budget, world),
            Some(Write::MarkPod(pod)) => {
                if let Some(pod) = world.cluster.find(pod) {
                    world.set_pod_ready(pod, false);
                }
                budget.record_event(world.now());
            }
            Some(Write::AddTaint(node, taint)) => world.add_taint(node, taint),
            Some(Write::RemoveTaint(node, taint)) => world.remove_taint(node, &taint),
        }
    }
}
