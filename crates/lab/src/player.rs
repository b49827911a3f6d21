//! Does a scenario's timeline to the real control plane, in real time.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use evictsim_model::{
    Action, Drain, Fault, Name, NodeAction, Scenario, Taint, Target, Time, Toleration,
};
use serde_json::{Value, json};

use crate::api::{self, Api, items};
use crate::control_plane::ControlPlane;
use crate::kubelets::{News, duration};
use crate::observer::Observer;
use crate::supervisor::lock;
use crate::usage::Usage;
use crate::{Result, manifests};

const REQUESTS_AT_ONCE: usize = 16;

pub struct Player<'a> {
    scenario: &'a Scenario,
    plane: &'a ControlPlane,
    observer: &'a Mutex<Observer>,
    usage: &'a Mutex<Usage>,
    kubelets: Sender<News>,
    faults: HashMap<Name, Vec<OpenFault>>,
    deleted: Vec<Name>,
}

struct OpenFault {
    /// The step that began it.
    step: usize,
    fault: Fault,
}

/// A step, or its undoing. The order of the fields is the order of playing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cue {
    at: Time,
    step: usize,
    is_undo: bool,
}

impl<'a> Player<'a> {
    pub fn new(
        scenario: &'a Scenario,
        plane: &'a ControlPlane,
        observer: &'a Mutex<Observer>,
        usage: &'a Mutex<Usage>,
        kubelets: Sender<News>,
    ) -> Player<'a> {
        Player {
            scenario,
            plane,
            observer,
            usage,
            kubelets,
            faults: HashMap::new(),
            deleted: Vec::new(),
        }
    }

    /// Returns at the end of the scenario's duration.
    pub fn play(&mut self, zero: Instant) -> Result<()> {
        let mut cues = Vec::new();
        for (index, step) in self.scenario.timeline.iter().enumerate() {
            let cue = Cue {
                at: step.at,
                step: index,
                is_undo: false,
            };
            cues.push(cue);
            if let Some(lasting) = step.lasting {
                cues.push(Cue {
                    at: step.at + lasting,
                    is_undo: true,
                    ..cue
                });
            }
        }
        cues.retain(|cue| cue.at <= self.scenario.end());
        cues.sort_unstable();
        wait_until(Time::ZERO, zero);
        self.kubelets.send(News::TimeZero)?;
        for cue in cues {
            wait_until(cue.at, zero);
            self.perform(cue)?;
        }
        wait_until(self.scenario.end(), zero);
        Ok(())
    }

    fn perform(&mut self, cue: Cue) -> Result<()> {
        let action = &self.scenario.timeline[cue.step].action;
        match action {
            Action::OnNodes(target, action) => self.on_nodes(&self.nodes(target), action, cue),
            Action::StopControllerManager if !cue.is_undo => {
                self.plane.stop_manager();
                Ok(())
            }
            Action::StopControllerManager | Action::StartControllerManager => {
                self.plane.start_manager()
            }
            Action::Scale { workload, replicas } => self.scale(*workload, *replicas),
            Action::Load { workload, cpu } => {
                let id = self.scenario.workloads[*workload].id.to_string();
                let cpu = (!cue.is_undo).then_some(*cpu);
                lock(self.usage).set_step(id, cue.step, cpu, Instant::now());
                Ok(())
            }
            Action::Rollout { workload, requests } => self.roll_out(*workload, cue.step, requests),
            Action::Tolerate {
                workload,
                toleration,
            } => self.tolerate(*workload, toleration),
            Action::ForceDelete { workload } => self.force_delete(*workload),
            Action::Untolerate { .. }
            | Action::Resize { .. }
            | Action::Rebalance { .. }
            | Action::AssignHost { .. }
            | Action::LabelHost { .. }
            | Action::AttachHost { .. }
            | Action::ReloadHost { .. }
            | Action::Stock(..) => Err(format!("the lab cannot play {action:?}").into()),
        }
    }

    fn scale(&self, workload: usize, replicas: u32) -> Result<()> {
        let id = &self.scenario.workloads[workload].id;
        let path = format!("{}/scale", api::workload_path(id));
        let patch = json!({"spec": {"replicas": replicas}});
        match self.plane.api.patch(&path, &patch)? {
            Some(_) => Ok(()),
            None => Err(format!("{id} cannot be scaled").into()),
        }
    }

    fn roll_out(&self, workload: usize, step: usize, requests: &[(Name, i64)]) -> Result<()> {
        let id = &self.scenario.workloads[workload].id;
        let (api, path) = (&self.plane.api, api::workload_path(id));
        let patch = manifests::rollout(&api.get(&path)?.unwrap_or_default(), step, requests);
        match api.merge(&path, &patch)? {
            Some(_) => Ok(()),
            None => Err(format!("{id} cannot be rolled out").into()),
        }
    }

    fn tolerate(&self, workload: usize, toleration: &Toleration) -> Result<()> {
        let api = &self.plane.api;
        at_once(&self.pods_of(workload), |pod| {
            let tolerations = manifests::tolerating(&pod["spec"]["tolerations"], toleration);
            api.patch(
                &api::pod_path(pod),
                &json!({"spec": {"tolerations": tolerations}}),
            )
        })
    }

    fn force_delete(&self, workload: usize) -> Result<()> {
        let api = &self.plane.api;
        let mut stuck = self.pods_of(workload);
        stuck.retain(api::is_terminating);
        at_once(&stuck, |pod| {
            api.delete(&api::pod_path(pod), &json!({"gracePeriodSeconds": 0}))
        })
    }

    fn pods_of(&self, workload: usize) -> Vec<Value> {
        lock(self.observer).pods_of(&self.scenario.workloads[workload].id.to_string())
    }

    fn nodes(&self, target: &Target) -> Vec<Name> {
        let all = self.scenario.nodes.iter().map(|node| node.name.clone());
        let mut names = target.nodes.clone().unwrap_or_else(|| all.collect());
        names.retain(|name| self.is_chosen(name, target));
        names
    }

    fn is_chosen(&self, name: &Name, target: &Target) -> bool {
        let Some(node) = self.scenario.nodes.iter().find(|node| node.name == *name) else {
            return false;
        };
        !self.deleted.contains(name)
            && node.labels.contains_all(&target.selector)
            && target
                .zone
                .as_ref()
                .is_none_or(|zone| node.zone() == Some(zone))
    }

    fn on_nodes(&mut self, nodes: &[Name], action: &NodeAction, cue: Cue) -> Result<()> {
        let api = &self.plane.api;
        let Cue { step, is_undo, .. } = cue;
        match action {
            NodeAction::Fault(_) if is_undo => {
                self.change_faults(nodes, |faults| faults.retain(|own| own.step != step))
            }
            NodeAction::Fault(fault) => self.add_fault(nodes, *fault, step),
            NodeAction::Recover => self.change_faults(nodes, Vec::clear),
            NodeAction::Taint(taint) => {
                at_once(nodes, |node| set_taint(node, taint, !is_undo, api))
            }
            NodeAction::Untaint(taint) => at_once(nodes, |node| set_taint(node, taint, false, api)),
            NodeAction::Drain(options) if !is_undo => self.drain(nodes, options),
            NodeAction::Cordon => set_cordons(nodes, !is_undo, api),
            NodeAction::Uncordon | NodeAction::Drain(_) => set_cordons(nodes, false, api),
            NodeAction::DeleteNode => {
                self.deleted.extend_from_slice(nodes);
                self.add_fault(nodes, Fault::Disconnect, step)?;
                at_once(nodes, |node| api.delete(&api::node_path(node), &json!({})))
            }
            NodeAction::Reclaim(_)
            | NodeAction::Shutdown
            | NodeAction::RemoveWorker
            | NodeAction::ReplaceWorker
            | NodeAction::Upgrade(_)
            | NodeAction::Drift => Err(format!("the lab cannot play {action:?}").into()),
        }
    }

    fn add_fault(&mut self, nodes: &[Name], fault: Fault, step: usize) -> Result<()> {
        self.change_faults(nodes, |faults| faults.push(OpenFault { step, fault }))
    }

    fn change_faults(
        &mut self,
        nodes: &[Name],
        change: impl Fn(&mut Vec<OpenFault>),
    ) -> Result<()> {
        for node in nodes {
            let faults = self.faults.entry(node.clone()).or_default();
            let before = faults.len();
            change(faults);
            if faults.len() != before {
                let faults: Vec<_> = faults.iter().map(|open| open.fault).collect();
                lock(self.usage).set_cut_off(node, faults.contains(&Fault::Disconnect));
                self.kubelets.send(News::Faults(node.clone(), faults))?;
            }
        }
        Ok(())
    }

    fn drain(&self, nodes: &[Name], options: &Drain) -> Result<()> {
        let timeout = format!(
            "--timeout={}s",
            options.timeout.map_or(0.0, |timeout| timeout.seconds())
        );
        let empty_dirs = format!("--delete-emptydir-data={}", options.delete_empty_dir_data);
        let mut arguments = vec![
            "drain",
            "--ignore-daemonsets",
            "--force",
            &timeout,
            &empty_dirs,
        ];
        arguments.extend(nodes.iter().map(Name::as_str));
        self.plane.kubectl_in_background(&arguments)
    }
}

fn wait_until(at: Time, zero: Instant) {
    thread::sleep(zero + duration(at.since_zero()) - Instant::now());
}

fn set_cordons(nodes: &[Name], is_on: bool, api: &Api) -> Result<()> {
    let patch = json!({"spec": {"unschedulable": is_on}});
    at_once(nodes, |node| api.patch(&api::node_path(node), &patch))
}

/// The list of taints is replaced whole, so a write that loses to a controller's is made again.
fn set_taint(name: &str, taint: &Taint, is_wanted: bool, api: &Api) -> Result<Option<Value>> {
    while let Some(node) = api.get(&api::node_path(name))? {
        let mut taints = items(&node["spec"]["taints"]).to_vec();
        taints
            .retain(|own| own["key"] != taint.key.as_str() || own["effect"] != taint.effect.name());
        taints.extend(is_wanted.then(|| manifests::taint(taint)));
        let unchanged = json!({"resourceVersion": node["metadata"]["resourceVersion"]});
        if let Some(node) = api.patch(
            &api::node_path(name),
            &json!({"metadata": unchanged, "spec": {"taints": taints}}),
        )? {
            return Ok(Some(node));
        }
    }
    Ok(None)
}

/// Makes a request for each item, side by side, since the scenario has them at one moment.
fn at_once<T: Sync>(
    items: &[T],
    request: impl Fn(&T) -> Result<Option<Value>> + Sync,
) -> Result<()> {
    thread::scope(|scope| {
        let shares = items.chunks(items.len().div_ceil(REQUESTS_AT_ONCE).max(1));
        let threads: Vec<_> = shares
            .map(|share| {
                scope.spawn(|| -> Result<()> {
                    for item in share.iter() {
                        request(item)?;
                    }
                    Ok(())
                })
            })
            .collect();
        for thread in threads {
            thread.join().map_err(|_| "a request panicked")??;
        }
        Ok(())
    })
}
