//! All the zones: which nodes count in each, and the tainting pass that works through their queues.

use evictsim_model::{ControlPlane, Ready, Span, Time};
use rustc_hash::FxHashMap;

use super::task::Task;
use super::workers::{UnreadyKeys, Worker};
use super::zone::Zone;
use crate::component::Control;
use crate::kernel::chance::Purpose;
use crate::kernel::journal::EventId;
use crate::kernel::rewind::rewind;
use crate::kernel::table::Table;
use crate::state::{Api, Client, Node, NodeEvent, NodeId, ZoneId, ZoneReport, ZoneState};

/// `NodeEvictionPeriod`, in `scheduler/rate_limited_queue.go`.
const TAINTING_PERIOD: Span = Span::millis(100);
/// A node with this label has no part in its zone's state.
const EXCLUDED_LABEL: &str = "node.kubernetes.io/exclude-disruption";

const PHASE: Purpose = Purpose::named("tainting phase");
const ZONE_ORDER: Purpose = Purpose::named("order of zones");
const CACHE_LAG: Purpose = Purpose::named("lag of the node cache");
const TAINT_ORDER: Purpose = Purpose::named("tainting order");

#[derive(Clone)]
pub struct Zones {
    zones: Table<ZoneId, Zone>,
    /// How each node stood when a pass last looked at it.
    counted: Table<NodeId, Option<Counted>>,
    queued_in: FxHashMap<NodeId, ZoneId>,
    /// Queued nodes that the cache shows as Ready until then.
    stale_until: FxHashMap<NodeId, Time>,
    are_all_down: bool,
    tainting_origin: Time,
}

#[derive(Clone, Copy)]
struct Counted {
    node: NodeId,
    zone: ZoneId,
    is_unready: bool,
}

/// What a revision of the zones found of the cluster as a whole.
pub enum Turn {
    None,
    /// Every zone is now wholly down, which is taken for a fault of the control plane's own. With
    /// the event of the last zone's going down.
    AllWentDown(EventId),
    OneCameBack,
}

/// What a look at the queues came to.
pub enum Tainting {
    /// No zone has both a node and a token.
    Idle,
    Planned,
    /// The token was spent on a node that the cache still showed as Ready. A monitor pass has to
    /// queue it again.
    Missed(NodeId, EventId),
}

impl Zones {
    pub fn new(api: &Api) -> Zones {
        let mut zones = Zones {
            zones: Table::default(),
            counted: Table::default(),
            queued_in: FxHashMap::default(),
            stale_until: FxHashMap::default(),
            are_all_down: false,
            tainting_origin: api
                .chance
                .draw(PHASE)
                .phase(api.with_drift(TAINTING_PERIOD)),
        };
        zones.counted.grow_to(api.node_rows());
        for node in api.nodes() {
            zones.count(node.id, api);
        }
        zones
    }

    pub fn rewind_to(&mut self, origin: &Self) {
        rewind!(
            self,
            origin,
            in_parts: [counted],
            whole: [zones, queued_in, stale_until, are_all_down, tainting_origin]
        );
    }

    /// Brings a node's part in its zone's counts up to date.
    pub fn count(&mut self, id: NodeId, api: &Api) {
        while self.zones.len() < api.zone_count() {
            self.zones.push(Zone::new(&api.scenario.control_plane));
        }
        // A forgotten node must not take away the count of its row's next occupant.
        let row = self.counted.entry(id);
        if let Some(before) = row.take_if(|own| own.node == id || api.knows(id)) {
            self.zones[before.zone].total -= 1;
            self.zones[before.zone].unready -= u32::from(before.is_unready);
        }
        let node = api.node(id);
        if node.registered && node.spec.labels.get(EXCLUDED_LABEL).is_none() {
            let zone = node.zone;
            let is_unready = node.ready != Ready::True;
            self.zones[zone].total += 1;
            self.zones[zone].unready += u32::from(is_unready);
            self.counted[id] = Some(Counted {
                node: id,
                zone,
                is_unready,
            });
        }
    }

    pub fn is_queued(&self, node: NodeId) -> bool {
        self.queued_in.contains_key(&node)
    }

    pub fn enqueue(&mut self, id: NodeId, cx: &mut Control<Task>) {
        if self.is_queued(id) {
            return;
        }
        let Node {
            zone,
            key,
            transitions,
            ..
        } = *cx.api.node(id);
        let queue = &mut self.zones[zone].waiting;
        let waiting = queue.len() as u32 + 1;
        let queued = cx.api.log_node(id, NodeEvent::QueuedForTaint { waiting });
        let draw = cx.api.chance.draw_for(TAINT_ORDER, key.and(transitions));
        queue.add(id, draw, queued);
        self.queued_in.insert(id, zone);
        self.ask_for_tainting(cx);
    }

    /// For a node that was queued the moment its condition was written.
    pub fn note_stale(&mut self, id: NodeId, api: &Client) {
        let node = api.node(id);
        let draw = api
            .chance
            .draw_for(CACHE_LAG, node.key.and(node.transitions));
        let lag = (api.scenario.control_plane.delays.cache).scaled(draw.exponential());
        if self.is_queued(id) {
            self.stale_until.insert(id, api.now() + lag);
        }
    }

    pub fn dequeue(&mut self, node: NodeId) {
        self.stale_until.remove(&node);
        if let Some(zone) = self.queued_in.remove(&node) {
            self.zones[zone].waiting.remove(node);
        }
    }

    /// Works out each zone's state, and the rate that goes with it.
    pub fn revise(&mut self, cx: &mut Control<Task>) -> Turn {
        let plane = &cx.scenario().control_plane;
        let were_all_down = self.are_all_down;
        self.are_all_down = self.is_every_zone_down();
        let mut last_report = cx.cause();
        for id in self.zones.ids() {
            let before = self.zones[id].state;
            let state = self.zones[id].state_now(plane);
            if state == before && self.are_all_down == were_all_down {
                continue;
            }
            let report = self.enter(id, state, plane, cx.now());
            if (before, state) != (ZoneState::Initial, ZoneState::Normal) {
                last_report = cx.api.report_zone(id, report);
            }
        }
        self.ask_for_tainting(cx);
        match (were_all_down, self.are_all_down) {
            (false, true) => Turn::AllWentDown(last_report),
            (true, false) => Turn::OneCameBack,
            (false, false) | (true, true) => Turn::None,
        }
    }

    /// Gives the idle worker the writes for the next node that gets a token, if there is one.
    /// Zones that have one come in the order of a Go map, which is any.
    pub fn plan_tainting(&mut self, worker: &mut Worker, cx: &mut Control<Task>) -> Tainting {
        let order = cx.api.chance.draw(ZONE_ORDER);
        let due = self.zones.ids().filter_map(|zone| {
            let node = cx.api.node(self.zones[zone].due_node(cx.now())?);
            Some((order.rank(node.key.and(node.transitions)), zone))
        });
        let served = due
            .min()
            .and_then(|(_, zone)| self.zones[zone].take_node(cx.now()));
        let Some((id, cause)) = served else {
            self.ask_for_tainting(cx);
            return Tainting::Idle;
        };
        self.queued_in.remove(&id);
        if (self.stale_until.remove(&id)).is_some_and(|until| cx.now() < until) {
            return Tainting::Missed(id, cause);
        }
        let node = cx.api.node(id);
        // A node that was deleted while it waited still uses up its token.
        if node.registered
            && let Some(keys) = UnreadyKeys::of(node.ready)
        {
            worker.cause = cause;
            worker.taint_no_execute(node, &keys);
        }
        Tainting::Planned
    }

    fn is_every_zone_down(&self) -> bool {
        let zones = self.zones.rows().iter();
        let mut peopled = zones.filter(|zone| zone.total > 0).peekable();
        peopled.peek().is_some() && peopled.all(|zone| zone.unready == zone.total)
    }

    fn enter(
        &mut self,
        id: ZoneId,
        state: ZoneState,
        plane: &ControlPlane,
        now: Time,
    ) -> ZoneReport {
        let zone = &mut self.zones[id];
        zone.state = state;
        if self.are_all_down && zone.total > 0 {
            zone.set_rate(0.0, now);
        } else {
            zone.set_rate(zone.rate_for(state, plane), now);
        }
        ZoneReport {
            state,
            unready: zone.unready,
            total: zone.total,
            rate: zone.rate() as f32,
            all_zones_down: self.are_all_down,
        }
    }

    /// Always for a later moment, so that it can fall within a monitor pass only if that takes time.
    fn ask_for_tainting(&self, cx: &mut Control<Task>) {
        let zones = self.zones.rows().iter();
        let with_nodes = zones.filter(|zone| !zone.waiting.is_empty());
        if let Some(token) = with_nodes.filter_map(Zone::next_token).min() {
            let earliest = token.max(cx.now() + Span::INSTANT);
            let pass = earliest.next_tick(self.tainting_origin, cx.api.with_drift(TAINTING_PERIOD));
            cx.hasten_timer(pass, Task::TaintingPass);
        }
    }
}
