//! The scenario's timeline. Steps that are another component's business are only announced here.

use evictsim_model::words::{counted, listed};
use evictsim_model::{Action, Fault, NodeAction, Note, Span, Step, Target, Time};

use super::{reclaim, target};
use crate::chance::Purpose;
use crate::event::{Event, NodeEvent};
use crate::ids::{FaultId, Id, NodeId, WorkloadId};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Do(u32),
    Undo(u32),
}

#[derive(Clone)]
pub struct Timeline {
    /// For each step that has fired, what its undoing needs.
    fired: Vec<(FaultId, Box<[NodeId]>)>,
    /// The moment of the last undoing.
    pub all_over: Time,
}

impl Timeline {
    /// Undoings are scheduled now too, so that everything at one moment runs in file order.
    pub fn start(world: &mut World) -> Timeline {
        let (scenario, mut all_over) = (world.scenario, Time::ZERO);
        for (step, index) in scenario
            .timeline
            .iter()
            .zip(0..)
            .filter(|(step, _)| step.at <= scenario.end())
        {
            world.at(step.at, Task::Do(index));
            if let Some(at) =
                undone_at(step).filter(|at| scenario.plays_on() || *at <= scenario.end())
            {
                world.at(at, Task::Undo(index));
                all_over = all_over.max(at);
            }
        }
        Timeline {
            fired: vec![Default::default(); scenario.timeline.len()],
            all_over,
        }
    }

    pub fn run(&mut self, task: Task, world: &mut World) {
        match task {
            Task::Do(index) => self.fire(index, world),
            Task::Undo(index) => {
                let (fault, nodes) = std::mem::take(&mut self.fired[index as usize]);
                world.announce(Event::Step {
                    step: index,
                    undo: true,
                    nodes: nodes.clone(),
                });
                if let Action::OnNodes(_, action) = &world.scenario.timeline[index as usize].action
                {
                    nodes
                        .iter()
                        .for_each(|node| undo(action, *node, fault, world));
                }
            }
        }
    }

    fn fire(&mut self, index: u32, world: &mut World) {
        let step = &world.scenario.timeline[index as usize];
        let nodes = match &step.action {
            Action::OnNodes(target, action) => match choose(target, action, index, world) {
                Ok(nodes) => nodes,
                Err(note) => return world.refuse(note.at(step.location.clone())),
            },
            _ => Box::default(),
        };
        let fault = world.new_fault_id();
        world.announce(Event::Step {
            step: index,
            undo: false,
            nodes: nodes.clone(),
        });
        match &step.action {
            Action::OnNodes(_, action) => nodes
                .iter()
                .for_each(|node| act(action, step, *node, fault, world)),
            Action::Scale { workload, replicas } => {
                world.scale(WorkloadId::at(*workload), *replicas)
            }
            Action::Tolerate {
                workload,
                toleration,
            } => {
                world.edit_tolerations(WorkloadId::at(*workload), |spec| spec.tolerate(toleration))
            }
            Action::Untolerate {
                workload,
                toleration,
            } => world.edit_tolerations(WorkloadId::at(*workload), |spec| {
                spec.tolerations
                    .retain(|own| !own.same_but_for_seconds(toleration));
            }),
            Action::ForceDelete { workload } => {
                let mut pods = world.cluster.workloads[WorkloadId::at(*workload)]
                    .pods
                    .clone();
                pods.retain(|pod| world.cluster.pods[*pod].terminating);
                pods.into_iter().for_each(|pod| world.end_grace(pod));
            }
            _ => {}
        }
        self.fired[index as usize] = (fault, nodes);
    }
}

/// A reclaim's `for` counts from the end of its notice.
fn undone_at(step: &Step) -> Option<Time> {
    let notice = match &step.action {
        Action::OnNodes(_, NodeAction::Reclaim(reclaim)) => reclaim.notice,
        _ => Span::ZERO,
    };
    Some(step.at + notice + step.lasting?)
}

fn choose(
    target: &Target,
    action: &NodeAction,
    index: u32,
    world: &mut World,
) -> Result<Box<[NodeId]>, Note> {
    // Spare hosts fail with their zone, or when they are named.
    let is_physical = matches!(
        action,
        NodeAction::Fault(Fault::Crash | Fault::Disconnect) | NodeAction::Recover
    );
    let with_spares = is_physical
        && (target.nodes.is_some() || target.zone.is_some() && target.thinning.is_none());
    let mut nodes = target::candidates(target, with_spares, world);
    if matches!(action, NodeAction::RemoveWorker | NodeAction::ReplaceWorker) {
        let named: Vec<_> = target
            .nodes
            .iter()
            .flatten()
            .filter_map(|name| world.node_called(name))
            .collect();
        nodes.extend(named.into_iter().filter(|node| {
            !world.cluster.nodes[*node].registered && world.cluster.memberships[*node].is_some()
        }));
    }
    let (now, wanted) = (
        world.now(),
        target
            .thinning
            .map_or(1, |thinning| thinning.of(nodes.len())),
    );
    let unknown: Vec<_> = target
        .nodes
        .iter()
        .flatten()
        .filter(|name| world.node_called(name).is_none())
        .collect();
    if !unknown.is_empty() || nodes.is_empty() {
        let known = listed(
            world
                .cluster
                .registered_nodes()
                .map(|(_, node)| node.name()),
            4,
        );
        let message = match unknown.is_empty() {
            true => format!("this action matches no node at {now}"),
            false => format!("there is no node called {} at {now}", listed(unknown, 4)),
        };
        return Err(Note::error(message).help(format!(
            "check its nodes, zone, pool and selector; the nodes then are {known}"
        )));
    }
    if nodes.len() < wanted {
        let message = format!(
            "this action wants {}, but only {} match at {now}",
            counted(wanted, "node"),
            nodes.len()
        );
        return Err(Note::error(message).help("lower `count`, or add nodes"));
    }
    if let Some(thinning) = target.thinning {
        target::thin(
            &mut nodes,
            thinning,
            world.chance.ranking(Purpose::Target, 0, index.into()),
            &world.cluster,
        );
    }
    Ok(nodes.into())
}

fn act(action: &NodeAction, step: &Step, node: NodeId, id: FaultId, world: &mut World) {
    match action {
        NodeAction::Fault(fault) => world.begin_fault(node, id, *fault),
        NodeAction::Recover => world.end_faults(node, None),
        NodeAction::Taint(taint) => world.add_taint(node, taint.clone()),
        NodeAction::Untaint(taint) => world.remove_taint(node, taint),
        NodeAction::Cordon => world.set_cordon(node, true),
        NodeAction::Uncordon => world.set_cordon(node, false),
        NodeAction::DeleteNode => world.delete_node(node),
        NodeAction::Reclaim(notice) => reclaim::give_notice(node, *notice, step.lasting, world),
        NodeAction::Shutdown if world.scenario.kubelet.shutdown_groups.is_empty() => {
            world.begin_fault(node, id, Fault::Crash)
        }
        NodeAction::Shutdown => {
            world.begin_fault(node, id, Fault::NotReady);
            world.emit_node(node, NodeEvent::ShutdownBegan(id));
        }
        NodeAction::Drain(_) | NodeAction::RemoveWorker | NodeAction::ReplaceWorker => {}
    }
}

fn undo(action: &NodeAction, node: NodeId, id: FaultId, world: &mut World) {
    match action {
        NodeAction::Fault(_) | NodeAction::Shutdown => world.end_faults(node, Some(id)),
        NodeAction::Taint(taint) => world.remove_taint(node, taint),
        NodeAction::Cordon | NodeAction::Drain(_) => world.set_cordon(node, false),
        _ => {}
    }
}
