//! A managed upgrade, which replaces nodes with new ones a few at a time. It follows the vendors'
//! manuals, which `docs/upgrades.md` names.
//!
//! Each old node goes through a slot. A surge slot gets the new node first, and then drains and
//! deletes the old one. An unavailable slot does those the other way round.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use evictsim_model::{OnTimeout, Provider, Ready, Span, Time, Upgrade};

use super::watch::grace_of;
use crate::component::{ApiOnly, Component, Control};
use crate::kernel::chance::Purpose;
use crate::state::{
    Api, Change, DrainEnd, NodeEvent, NodeId, Order, PoolZone, ProviderOrder, Release,
    UpgradeEvent, UpgradeFailure,
};

/// How long EKS leaves a drained node before it terminates it.
const EKS_PAUSE: Span = Span::secs(60);

const ORDER: Purpose = Purpose::named("upgrade order");

/// Of the upgrade with this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Force(u32, NodeId),
    Retire(u32, NodeId),
}

#[derive(Clone, Default)]
pub struct Upgrades {
    under_way: BTreeMap<u32, Roll>,
    begun: u32,
}

#[derive(Clone)]
struct Roll {
    number: u32,
    options: Upgrade,
    /// Each is finished before the next is begun.
    batches: VecDeque<Batch>,
    slots: Vec<Slot>,
    /// Old nodes that are still there.
    left: usize,
    has_failed: bool,
}

#[derive(Clone)]
struct Batch {
    waiting: VecDeque<NodeId>,
    surge: usize,
    unavailable: usize,
    most_drains: usize,
    /// No node is drained until the first new ones are all Ready, and then all are cordoned.
    begins_together: bool,
}

#[derive(Clone)]
struct Slot {
    old: NodeId,
    place: Option<PoolZone>,
    is_surge: bool,
    new: Option<NodeId>,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    AwaitsNew,
    AwaitsTurn,
    /// With the end of its time.
    Draining(Time),
    /// Its pods have been deleted.
    Forced,
    Drained,
    /// The old node is gone, and the new one is not Ready yet.
    Refilling,
}

impl Component for Upgrades {
    type Sight = ApiOnly;
    type Task = Task;

    fn start(_: &mut Control<Task>) -> Upgrades {
        Upgrades::default()
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        match change {
            Change::Order(Order::Upgrade { nodes, options }) => self.begin(nodes, *options, cx),
            Change::Node(node, event) if !self.under_way.is_empty() => {
                self.under_way.retain(|_, roll| {
                    roll.follow(node, event, cx);
                    roll.proceed(cx)
                });
            }
            _ => {}
        }
    }

    fn run(&mut self, task: Task, cx: &mut Control<Task>) {
        let (Task::Force(number, node) | Task::Retire(number, node)) = task;
        let Some(roll) = self.under_way.get_mut(&number) else {
            return;
        };
        if let Some(slot) = roll.slot_of(node) {
            match task {
                Task::Force(..) => roll.force(slot, cx),
                Task::Retire(..) => roll.retire(slot, cx),
            }
        }
        if !roll.proceed(cx) {
            self.under_way.remove(&number);
        }
    }
}

impl Upgrades {
    fn begin(&mut self, nodes: &[NodeId], options: Upgrade, cx: &mut Control<Task>) {
        let number = self.begun;
        self.begun += 1;
        let count = nodes.len() as u32;
        let began = cx
            .api
            .log_upgrade(number, UpgradeEvent::Began { nodes: count });
        let mut roll = Roll {
            number,
            options,
            batches: batches(nodes, options, &cx.api),
            slots: Vec::new(),
            left: nodes.len(),
            has_failed: false,
        };
        if nodes.is_empty() {
            cx.api.log_upgrade(number, UpgradeEvent::Finished);
        } else if roll.proceed(&mut cx.because(began)) {
            self.under_way.insert(number, roll);
        }
    }
}

/// One for each pool, and on GKE for each of its zones.
fn batches(nodes: &[NodeId], options: Upgrade, api: &Api) -> VecDeque<Batch> {
    let draw = api.chance.draw(ORDER);
    let mut groups: BTreeMap<_, Vec<NodeId>> = BTreeMap::new();
    for node in nodes.iter().map(|id| api.node(*id)) {
        let zone = node
            .spec
            .zone()
            .filter(|_| options.provider == Provider::Gke);
        groups
            .entry((node.spec.pool, zone))
            .or_default()
            .push(node.id);
    }
    let batch = |mut group: Vec<NodeId>| {
        let pool = api.node(group[0]).spec.pool;
        let size = nodes
            .iter()
            .filter(|own| api.node(**own).spec.pool == pool)
            .count() as u32;
        let surge = match (options.surge, options.provider) {
            (Some(amount), _) => amount.rounded_up(size) as usize,
            (None, Provider::Eks) => {
                let zones: BTreeSet<_> = group.iter().map(|own| api.node(*own).zone).collect();
                2 * zones.len()
            }
            (None, Provider::Gke | Provider::Aks) => 1,
        };
        let unavailable =
            (options.unavailable.rounded_down(size) as usize).max(usize::from(surge == 0));
        let mut batch = Batch {
            waiting: VecDeque::new(),
            surge,
            unavailable,
            most_drains: surge + unavailable,
            begins_together: false,
        };
        // There, `unavailable` is how many are drained at once, out of the room that was added.
        if options.provider == Provider::Eks && surge > 0 {
            group.sort_by_key(|node| draw.rank(api.node(*node).key));
            batch.most_drains = unavailable.max(1);
            (batch.surge, batch.unavailable) = (surge.max(unavailable), 0);
            batch.begins_together = true;
        }
        batch.waiting = group.into();
        batch
    };
    groups.into_values().map(batch).collect()
}

impl Roll {
    fn slot_of(&self, old: NodeId) -> Option<usize> {
        let mut slots = self.slots.iter();
        slots.position(|slot| slot.old == old && slot.stage != Stage::Refilling)
    }

    fn follow(&mut self, node: NodeId, event: &NodeEvent, cx: &mut Control<Task>) {
        let of_new = self.slots.iter().position(|slot| slot.new == Some(node));
        match (event, self.slot_of(node), of_new) {
            (NodeEvent::Provisioning { replaces, .. }, ..) => {
                self.note_order(node, *replaces, &cx.api)
            }
            (NodeEvent::DrainEnded(end), Some(slot), _) => self.end_drain(slot, *end, cx),
            (NodeEvent::Removed, Some(slot), _) => self.retire(slot, cx),
            (NodeEvent::Condition(Ready::True), _, Some(slot)) => match self.slots[slot].stage {
                Stage::AwaitsNew => self.slots[slot].stage = Stage::AwaitsTurn,
                Stage::Refilling => self.free(slot, cx),
                _ => {}
            },
            (NodeEvent::OutOfStock { is_reported: true }, _, Some(slot)) => {
                cx.api
                    .ask_provider(ProviderOrder::Terminate(node, Release::Refused));
                self.fail(slot, UpgradeFailure::NoCapacity, cx);
            }
            // Something else has given the new machine up before it was Ready.
            (NodeEvent::Released(_), _, Some(slot)) => {
                let slot = &mut self.slots[slot];
                if matches!(slot.stage, Stage::AwaitsNew | Stage::Refilling) {
                    slot.new = None;
                    cx.api.ask_provider(ProviderOrder::Surge(slot.old));
                }
            }
            _ => {}
        }
    }

    /// A host is assigned to a zone, and not in the place of any one node.
    fn note_order(&mut self, node: NodeId, replaces: Option<NodeId>, api: &Api) {
        let place = api.node(node).membership.map(|member| member.place);
        let is_host = api.host_of_node(node).is_some();
        let is_its = |slot: &&mut Slot| {
            slot.new.is_none()
                && matches!(slot.stage, Stage::AwaitsNew | Stage::Refilling)
                && (replaces == Some(slot.old) || is_host && slot.place == place)
        };
        if let Some(slot) = self.slots.iter_mut().find(is_its) {
            slot.new = Some(node);
        }
    }

    /// Does all that can be done now. Tells whether there is more to come.
    fn proceed(&mut self, cx: &mut Control<Task>) -> bool {
        while !self.has_failed && self.left > 0 {
            self.fill_slots(cx);
            if !self.slots.is_empty() {
                self.begin_drains(cx);
                return true;
            }
            self.batches.pop_front();
        }
        for slot in self.slots.drain(..) {
            cx.api.let_go_of(slot.old);
        }
        false
    }

    fn fill_slots(&mut self, cx: &mut Control<Task>) {
        while let Some(batch) = self.batches.front_mut()
            && self.slots.len() < batch.surge + batch.unavailable
            && let Some(old) = batch.waiting.pop_front()
        {
            if !cx.api.node(old).registered {
                self.count_down(cx);
                continue;
            }
            let is_surge = self.slots.iter().filter(|own| own.is_surge).count() < batch.surge;
            cx.api.hold(old);
            if is_surge {
                cx.api.ask_provider(ProviderOrder::Surge(old));
            }
            self.slots.push(Slot {
                old,
                place: cx.api.node(old).membership.map(|member| member.place),
                is_surge,
                new: None,
                stage: if is_surge {
                    Stage::AwaitsNew
                } else {
                    Stage::AwaitsTurn
                },
            });
        }
    }

    fn begin_drains(&mut self, cx: &mut Control<Task>) {
        let Some(batch) = self.batches.front_mut() else {
            return;
        };
        if batch.begins_together {
            if self.slots.iter().any(|own| own.stage == Stage::AwaitsNew) {
                return;
            }
            batch.begins_together = false;
            for node in self.slots.iter().map(|own| &own.old).chain(&batch.waiting) {
                cx.api.set_cordon(*node, true);
            }
        }
        let is_busy = |own: &&Slot| {
            matches!(
                own.stage,
                Stage::Draining(_) | Stage::Forced | Stage::Drained
            )
        };
        let free = batch
            .most_drains
            .saturating_sub(self.slots.iter().filter(is_busy).count());
        let timeout = self.options.drain_timeout;
        let waiting = self
            .slots
            .iter_mut()
            .filter(|own| own.stage == Stage::AwaitsTurn);
        for slot in waiting.take(free) {
            slot.stage = Stage::Draining(cx.now() + timeout);
            let node = slot.old;
            cx.api.order(Order::Evacuate { node, timeout });
        }
    }

    fn end_drain(&mut self, index: usize, end: DrainEnd, cx: &mut Control<Task>) {
        let Slot { old, stage, .. } = self.slots[index];
        match (stage, self.options.on_timeout) {
            (Stage::Draining(_), OnTimeout::Fail) if end != DrainEnd::Done => {
                self.fail(index, UpgradeFailure::Drain, cx);
            }
            (Stage::Draining(until), OnTimeout::Force) if end != DrainEnd::Done => {
                cx.at(until.max(cx.now()), Task::Force(self.number, old));
            }
            (Stage::Draining(_) | Stage::Forced, _) => {
                self.slots[index].stage = Stage::Drained;
                let is_eks = self.options.provider == Provider::Eks;
                let pause = if is_eks { EKS_PAUSE } else { Span::ZERO };
                cx.after(pause, Task::Retire(self.number, old));
            }
            _ => {}
        }
    }

    /// The pods still get their grace periods, and the node then goes whether they have or not.
    fn force(&mut self, index: usize, cx: &mut Control<Task>) {
        let node = self.slots[index].old;
        self.slots[index].stage = Stage::Forced;
        let forced = cx.api.log_upgrade(self.number, UpgradeEvent::Forced(node));
        let mut api = cx.api.because(forced);
        let mut timeout = Span::ZERO;
        for pod in api.node(node).pods.clone() {
            if !api.is_fixture(pod) && !api.pod(pod).terminating {
                timeout = timeout.max(grace_of(pod, &api));
                api.delete_pod(pod, None);
            }
        }
        api.order(Order::Evacuate { node, timeout });
    }

    fn retire(&mut self, index: usize, cx: &mut Control<Task>) {
        let Slot {
            old,
            is_surge,
            stage,
            ..
        } = self.slots[index];
        let retired = cx.api.log_upgrade(self.number, UpgradeEvent::Retired(old));
        let cx = &mut cx.because(retired);
        if !is_surge {
            cx.api.ask_provider(ProviderOrder::Surge(old));
        }
        cx.api
            .ask_provider(ProviderOrder::Terminate(old, Release::Upgraded));
        self.count_down(cx);
        if is_surge && stage != Stage::AwaitsNew {
            self.free(index, cx);
        } else {
            self.slots[index].stage = Stage::Refilling;
        }
    }

    fn free(&mut self, index: usize, cx: &mut Control<Task>) {
        cx.api.let_go_of(self.slots.remove(index).old);
    }

    fn count_down(&mut self, cx: &mut Control<Task>) {
        self.left -= 1;
        if self.left == 0 {
            cx.api.log_upgrade(self.number, UpgradeEvent::Finished);
        }
    }

    /// The nodes that it has cordoned stay so.
    fn fail(&mut self, index: usize, why: UpgradeFailure, cx: &mut Control<Task>) {
        self.has_failed = true;
        let stopped = UpgradeEvent::Stopped(self.slots[index].old, why);
        cx.api.log_upgrade(self.number, stopped);
    }
}
