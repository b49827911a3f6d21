//! The scenario's timeline: what each action does, whom it chooses, and how it is undone.
//!
//! Every match on an action here is exhaustive, so a new one does not compile until each of those
//! has been said of it.

#![deny(clippy::wildcard_enum_match_arm)]

use evictsim_model::words::{counted, listed};
use evictsim_model::{Action, Fault, Name, NodeAction, Note, Span, Step, Stock, Target, Time};

use super::targets;
use crate::component::{Component, Everything, World};
use crate::state::{
    Client, Event, FaultId, Lasts, MachineEvent, NodeEvent, NodeId, Order, Place, ProviderOrder,
    WorkloadId,
};

/// The most names of nodes in one message.
const NAMES_SHOWN: usize = 4;

/// For the step at this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Do(u32),
    Undo(u32),
}

#[derive(Clone)]
pub struct Timeline {
    /// For each step that has fired and is yet to be undone.
    fired: Vec<Option<Fired>>,
    last_undoing: Time,
}

#[derive(Clone)]
struct Fired {
    nodes: Vec<NodeId>,
    /// Of the faults that it began, if any.
    fault: FaultId,
}

impl Component for Timeline {
    type Sight = Everything;
    type Task = Task;

    /// Undoings are scheduled now too, so that everything at one moment runs in file order.
    fn start(cx: &mut World<Task>) -> Timeline {
        let scenario = cx.scenario();
        let mut last_undoing = Time::ZERO;
        for (step, position) in scenario.timeline.iter().zip(0..) {
            if step.at > scenario.end() {
                continue;
            }
            cx.at(step.at, Task::Do(position));
            if let Some(at) = undone_at(step)
                && (at <= scenario.end() || scenario.plays_on())
            {
                cx.at(at, Task::Undo(position));
                last_undoing = last_undoing.max(at);
            }
        }
        Timeline {
            fired: vec![None; scenario.timeline.len()],
            last_undoing,
        }
    }

    #[inline(always)]
    fn react(&mut self, _: &Event, _: &mut World<Task>) {}

    fn run(&mut self, task: Task, cx: &mut World<Task>) {
        match task {
            Task::Do(position) => self.fire(position, cx),
            Task::Undo(position) => self.take_back(position, cx),
        }
    }
}

impl Timeline {
    pub fn last_undoing(&self) -> Time {
        self.last_undoing
    }

    fn fire(&mut self, position: u32, cx: &mut World<Task>) {
        let step = &cx.scenario().timeline[position as usize];
        let fired = match choose(step, &cx.api) {
            Ok(nodes) => Fired {
                nodes,
                fault: cx.machines().new_fault_id(Lasts::given(step.lasting)),
            },
            Err(note) => return cx.api.refuse(note.at(step.location.clone())),
        };
        let logged = cx.machines().log_step(position, false, &fired.nodes);
        perform(step, &fired, &mut cx.because(logged));
        if step.lasting.is_some() {
            for node in &fired.nodes {
                cx.api.hold(*node);
            }
            self.fired[position as usize] = Some(fired);
        }
    }

    fn take_back(&mut self, position: u32, cx: &mut World<Task>) {
        let Some(fired) = self.fired[position as usize].take() else {
            return;
        };
        let step = &cx.scenario().timeline[position as usize];
        let logged = cx.machines().log_step(position, true, &fired.nodes);
        undo(step, &fired, &mut cx.because(logged));
        for node in fired.nodes {
            cx.api.let_go_of(node);
        }
    }
}

/// A reclaim's `for` counts from the end of its notice.
fn undone_at(step: &Step) -> Option<Time> {
    let mut notice = Span::ZERO;
    if let Action::OnNodes(_, NodeAction::Reclaim(terms)) = &step.action {
        notice = terms.notice;
    }
    Some(step.at + notice + step.lasting?)
}

/// Which machines without a Node object an action can mean, besides the nodes.
#[derive(PartialEq, Eq)]
enum AlsoMeans {
    None,
    /// Spare hosts, when they are named or their whole zone is.
    Spares,
    /// Workers that are provisioning or have lost their Node object, when they are named.
    Workers,
}

fn also_means(action: &NodeAction) -> AlsoMeans {
    match action {
        NodeAction::Fault(Fault::Crash | Fault::Disconnect) | NodeAction::Recover => {
            AlsoMeans::Spares
        }
        NodeAction::RemoveWorker | NodeAction::ReplaceWorker => AlsoMeans::Workers,
        NodeAction::Fault(Fault::NotReady | Fault::Pressure(_))
        | NodeAction::Taint(_)
        | NodeAction::Untaint(_)
        | NodeAction::Cordon
        | NodeAction::Uncordon
        | NodeAction::Drain(_)
        | NodeAction::DeleteNode
        | NodeAction::Reclaim(_)
        | NodeAction::Upgrade(_)
        | NodeAction::Drift
        | NodeAction::Shutdown => AlsoMeans::None,
    }
}

/// Whether it takes the place down too, when it is done to a whole zone.
fn is_outage(action: &NodeAction) -> bool {
    match action {
        NodeAction::Fault(fault) => fault.is_outage(),
        NodeAction::Shutdown => true,
        NodeAction::Recover
        | NodeAction::Taint(_)
        | NodeAction::Untaint(_)
        | NodeAction::Cordon
        | NodeAction::Uncordon
        | NodeAction::Drain(_)
        | NodeAction::DeleteNode
        | NodeAction::Reclaim(_)
        | NodeAction::RemoveWorker
        | NodeAction::Upgrade(_)
        | NodeAction::Drift
        | NodeAction::ReplaceWorker => false,
    }
}

fn choose(step: &Step, api: &Client) -> Result<Vec<NodeId>, Note> {
    let Action::OnNodes(target, action) = &step.action else {
        return Ok(Vec::new());
    };
    let is_whole_zone = target.zone.is_some() && target.thinning.is_none();
    let with_spares =
        also_means(action) == AlsoMeans::Spares && (target.nodes.is_some() || is_whole_zone);
    let mut nodes = targets::candidates(target, with_spares, api);
    if also_means(action) == AlsoMeans::Workers {
        nodes.extend(targets::named(target, api).filter(|id| {
            let node = api.node(*id);
            !node.registered && node.membership.is_some()
        }));
    }
    // An outage may have left a zone with no nodes, and it can still fail again, or recover.
    let needs_no_nodes = is_outage(action) || matches!(action, NodeAction::Recover);
    if needs_no_nodes && nodes.is_empty() && targets::is_emptied_zone(target, api) {
        return Ok(nodes);
    }
    check_choice(target, nodes.len(), api)?;
    if let Some(thinning) = target.thinning {
        targets::thin(&mut nodes, thinning, &step.identity, api);
    }
    Ok(nodes)
}

fn check_choice(target: &Target, matched: usize, api: &Client) -> Result<(), Note> {
    let now = api.now();
    let names = target.nodes.iter().flatten();
    let unknown: Vec<_> = names
        .filter(|name| api.node_called(name).is_none())
        .collect();
    let wanted = target.thinning.map_or(1, |thinning| thinning.of(matched));
    let message = if !unknown.is_empty() {
        let unknown = listed(unknown, NAMES_SHOWN);
        format!("there is no node called {unknown} at {now}")
    } else if matched == 0 {
        format!("this action matches no node at {now}")
    } else if matched < wanted {
        let wanted = counted(wanted, "node");
        let message = format!("this action wants {wanted}, but only {matched} match at {now}");
        return Err(Note::error(message).help("lower `count`, or add nodes"));
    } else {
        return Ok(());
    };
    let known = listed(api.registered_nodes().map(|node| node.name()), NAMES_SHOWN);
    let help = format!("check its nodes, zone, pool and selector; the nodes then are {known}");
    Err(Note::error(message).help(help))
}

fn perform(step: &Step, fired: &Fired, cx: &mut World<Task>) {
    match step.action {
        Action::OnNodes(ref target, ref action) => {
            perform_on_place(action, target, fired, cx);
            perform_on_nodes(action, step, fired, cx);
        }
        Action::Scale { workload, replicas } => cx.api.scale(WorkloadId::at(workload), replicas),
        Action::Load { workload, cpu } => {
            cx.machines()
                .step_demand(WorkloadId::at(workload), Some(cpu));
        }
        Action::Rollout {
            workload,
            ref requests,
        } => roll_out(WorkloadId::at(workload), requests, &mut cx.api),
        Action::Tolerate {
            workload,
            ref toleration,
        } => cx
            .api
            .edit_tolerations(WorkloadId::at(workload), |spec| spec.tolerate(toleration)),
        Action::Untolerate {
            workload,
            ref toleration,
        } => cx.api.edit_tolerations(WorkloadId::at(workload), |spec| {
            spec.tolerations
                .retain(|own| !own.same_but_for_seconds(toleration));
        }),
        Action::ForceDelete { workload } => force_delete(WorkloadId::at(workload), &mut cx.api),
        Action::StopControllerManager => cx.api.order(Order::StopManager),
        Action::StartControllerManager => cx.api.order(Order::StartManager),
        Action::Resize { pool, per_zone } => {
            ask(ProviderOrder::Resize { pool, per_zone }, step, cx)
        }
        Action::Rebalance { pool } => ask(ProviderOrder::Rebalance { pool }, step, cx),
        Action::AssignHost { host, pool, zone } => {
            ask(ProviderOrder::AssignHost { host, pool, zone }, step, cx);
        }
        Action::LabelHost { host, ref labels } => {
            let labels = labels.clone();
            ask(ProviderOrder::LabelHost { host, labels }, step, cx);
        }
        Action::AttachHost { ref hosts } => {
            for host in hosts {
                ask(ProviderOrder::AttachHost(*host), step, cx);
            }
        }
        Action::ReloadHost { ref hosts } => {
            for host in hosts {
                ask(ProviderOrder::ReloadHost(*host), step, cx);
            }
        }
        Action::Stock(ref market, stock) => {
            ask(ProviderOrder::SetStock(market.clone(), stock), step, cx);
        }
    }
}

fn perform_on_place(action: &NodeAction, target: &Target, fired: &Fired, cx: &mut World<Task>) {
    if matches!(action, NodeAction::Recover) {
        // A place in which a machine works again is back.
        let nodes = fired.nodes.iter();
        let nodes: Vec<_> = nodes.map(|node| cx.api.node(*node).spec.clone()).collect();
        let named = Place::all_of(target);
        cx.machines().bring_back(|_, place| {
            named.as_ref().is_some_and(|named| place.lies_in(named))
                || nodes.iter().any(|node| place.holds(node))
        });
    } else if is_outage(action)
        && let Some(place) = Place::zone_of(target)
    {
        cx.machines().take_down(place, fired.fault);
    }
}

fn perform_on_nodes(action: &NodeAction, step: &Step, fired: &Fired, cx: &mut World<Task>) {
    for &node in &fired.nodes {
        match *action {
            NodeAction::Fault(fault) => cx.machines().begin_fault(node, fired.fault, fault),
            NodeAction::Recover => cx.machines().end_faults(node, None),
            NodeAction::Taint(ref taint) => cx.api.add_taint(node, taint.clone()),
            NodeAction::Untaint(ref taint) => cx.api.remove_taint(node, taint),
            NodeAction::Cordon => cx.api.set_cordon(node, true),
            NodeAction::Uncordon => cx.api.set_cordon(node, false),
            NodeAction::DeleteNode => cx.machines().delete_node(node),
            NodeAction::Shutdown => shut_down(node, fired.fault, cx),
            NodeAction::RemoveWorker => ask(ProviderOrder::RemoveWorker(node), step, cx),
            NodeAction::ReplaceWorker => ask(ProviderOrder::ReplaceWorker(node), step, cx),
            NodeAction::Drift => {
                cx.api.log_node(node, NodeEvent::Drifted);
            }
            NodeAction::Reclaim(terms) => {
                let away = step.lasting;
                cx.api.order(Order::Reclaim { node, terms, away });
            }
            // One command takes all the nodes, so that it can go through them in turn.
            NodeAction::Drain(options) => {
                let nodes = fired.nodes.as_slice().into();
                return cx.api.order(Order::Drain { nodes, options });
            }
            NodeAction::Upgrade(options) => {
                let nodes = fired.nodes.as_slice().into();
                return cx.api.order(Order::Upgrade { nodes, options });
            }
        }
    }
}

fn undo(step: &Step, fired: &Fired, cx: &mut World<Task>) {
    match step.action {
        Action::OnNodes(_, ref action) => {
            for node in &fired.nodes {
                undo_on_node(action, *node, fired.fault, cx);
            }
            cx.machines().bring_back(|fault, _| fault == fired.fault);
        }
        Action::StopControllerManager => cx.api.order(Order::StartManager),
        Action::Stock(ref market, _) => {
            ask(ProviderOrder::SetStock(market.clone(), Stock::In), step, cx);
        }
        Action::Load { workload, .. } => {
            let cpu = stepped_demand(workload, cx.now(), &cx.scenario().timeline);
            cx.machines().step_demand(WorkloadId::at(workload), cpu);
        }
        // These take no `for`.
        Action::Scale { .. }
        | Action::Rollout { .. }
        | Action::Tolerate { .. }
        | Action::Untolerate { .. }
        | Action::ForceDelete { .. }
        | Action::StartControllerManager
        | Action::Resize { .. }
        | Action::Rebalance { .. }
        | Action::AssignHost { .. }
        | Action::LabelHost { .. }
        | Action::AttachHost { .. }
        | Action::ReloadHost { .. } => {}
    }
}

fn undo_on_node(action: &NodeAction, node: NodeId, fault: FaultId, cx: &mut World<Task>) {
    match action {
        NodeAction::Fault(_) | NodeAction::Shutdown => cx.machines().end_faults(node, Some(fault)),
        NodeAction::Taint(taint) => cx.api.remove_taint(node, taint),
        NodeAction::Cordon | NodeAction::Drain(_) => cx.api.set_cordon(node, false),
        // Its order has said when the machine is back.
        NodeAction::Reclaim(_) => {}
        // These take no `for`.
        NodeAction::Recover
        | NodeAction::Untaint(_)
        | NodeAction::Uncordon
        | NodeAction::DeleteNode
        | NodeAction::RemoveWorker
        | NodeAction::Upgrade(_)
        | NodeAction::Drift
        | NodeAction::ReplaceWorker => {}
    }
}

fn ask(order: ProviderOrder, step: &Step, cx: &mut World<Task>) {
    cx.api.order(Order::Provider(order, step.location.clone()));
}

/// That of the latest `load` step which is still in force.
fn stepped_demand(workload: usize, now: Time, timeline: &[Step]) -> Option<i64> {
    let in_force = (timeline.iter())
        .filter(|step| step.at <= now && undone_at(step).is_none_or(|undone| undone > now));
    let demands = in_force.filter_map(|step| {
        let Action::Load { workload: own, cpu } = step.action else {
            return None;
        };
        (own == workload).then_some((step.at, cpu))
    });
    demands.max_by_key(|(at, _)| *at).map(|(_, cpu)| cpu)
}

fn roll_out(workload: WorkloadId, requests: &[(Name, i64)], api: &mut Client) {
    if let Some(key) = api.workload_spec(workload).id.revision_label() {
        let newest = api.template(api.workload(workload).template);
        let next = newest.revised(key, requests);
        api.revise(workload, next);
    }
}

fn force_delete(workload: WorkloadId, api: &mut Client) {
    for pod in api.workload(workload).pods.clone() {
        if api.pod(pod).terminating {
            api.end_grace(pod);
        }
    }
}

/// Where graceful node shutdown is not set up, the machine just goes off.
fn shut_down(node: NodeId, fault: FaultId, cx: &mut World<Task>) {
    let is_graceful = !cx.scenario().kubelet.shutdown_groups.is_empty();
    let mut machines = cx.machines();
    if is_graceful {
        machines.begin_fault(node, fault, Fault::NotReady);
        machines.log(node, MachineEvent::ShutdownBegan(fault));
    } else {
        machines.begin_fault(node, fault, Fault::Crash);
    }
}
