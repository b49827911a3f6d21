//! Does a scenario's timeline to the real control plane, in real time.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use evictsim_model::{Action, Drain, Fault, Name, NodeAction, Scenario, Taint, Target, Time};
use serde_json::{Value, json};

use crate::api::{self, Api, items};
use crate::control_plane::ControlPlane;
use crate::kubelets::{News, duration};
use crate::observer::Observer;
use crate::supervisor::lock;
use crate::{Result, manifests};

const REQUESTS_AT_ONCE: usize = 16;

pub struct Player<'a> {
    scenario: &'a Scenario,
    plane: &'a ControlPlane,
    observer: &'a Mutex<Observer>,
    kubelets: Sender<News>,
    /// Each with the step that began it.
    faults: HashMap<Name, Vec<(usize, Fault)>>,
    deleted: Vec<Name>,
}

impl<'a> Player<'a> {
    pub fn new(
        scenario: &'a Scenario,
        plane: &'a ControlPlane,
        observer: &'a Mutex<Observer>,
        kubelets: Sender<News>,
    ) -> Player<'a> {
        Player {
            scenario,
            plane,
            observer,
            kubelets,
            faults: HashMap::new(),
            deleted: Vec::new(),
        }
    }

    /// Returns at the end of the scenario's duration.
    pub fn play(&mut self, zero: Instant) -> Result<()> {
        let wait_until =
            |at: Time| thread::sleep(zero + duration(at.since_zero()) - Instant::now());
        let mut cues = Vec::new();
        for (index, step) in self.scenario.timeline.iter().enumerate() {
            cues.push((step.at, index, false));
            cues.extend(step.lasting.map(|lasting| (step.at + lasting, index, true)));
        }
        cues.retain(|(at, ..)| *at <= self.scenario.end());
        cues.sort_unstable();
        for (at, index, is_undo) in cues {
            wait_until(at);
            self.perform(index, is_undo)?;
        }
        wait_until(self.scenario.end());
        Ok(())
    }

    fn perform(&mut self, index: usize, is_undo: bool) -> Result<()> {
        let (scenario, api) = (self.scenario, &self.plane.api);
        let pods_of = |workload: &usize| {
            lock(self.observer).pods_of(&scenario.workloads[*workload].id.to_string())
        };
        match &scenario.timeline[index].action {
            Action::OnNodes(target, action) => {
                self.on_nodes(&self.nodes(target), action, index, is_undo)
            }
            Action::StopControllerManager if !is_undo => {
                self.plane.stop_manager();
                Ok(())
            }
            Action::StopControllerManager | Action::StartControllerManager => {
                self.plane.start_manager()
            }
            Action::Scale { workload, replicas } => {
                let id = &scenario.workloads[*workload].id;
                let path = format!(
                    "/apis/apps/v1/namespaces/{}/{}s/{}",
                    id.namespace,
                    id.kind.to_lowercase(),
                    id.name
                );
                let scaled = api.patch(
                    &format!("{path}/scale"),
                    &json!({"spec": {"replicas": replicas}}),
                )?;
                scaled
                    .map(drop)
                    .ok_or_else(|| format!("{id} cannot be scaled").into())
            }
            Action::Tolerate {
                workload,
                toleration,
            } => at_once(&pods_of(workload), |pod| {
                let tolerations = manifests::tolerating(&pod["spec"]["tolerations"], toleration);
                api.patch(
                    &api::pod_path(pod),
                    &json!({"spec": {"tolerations": tolerations}}),
                )
            }),
            Action::ForceDelete { workload } => {
                let stuck: Vec<_> = pods_of(workload)
                    .into_iter()
                    .filter(api::is_terminating)
                    .collect();
                at_once(&stuck, |pod| {
                    api.delete(&api::pod_path(pod), &json!({"gracePeriodSeconds": 0}))
                })
            }
            other => Err(format!("the lab cannot play {other:?}").into()),
        }
    }

    fn nodes(&self, target: &Target) -> Vec<Name> {
        let is_chosen = |name: &&Name| {
            let node = self
                .scenario
                .nodes
                .iter()
                .find(|node| node.name == **name && !self.deleted.contains(name));
            node.is_some_and(|node| {
                node.labels.contains_all(&target.selector)
                    && target
                        .zone
                        .as_ref()
                        .is_none_or(|zone| node.zone() == Some(zone))
            })
        };
        let all = || {
            self.scenario
                .nodes
                .iter()
                .map(|node| node.name.clone())
                .collect()
        };
        target
            .nodes
            .clone()
            .unwrap_or_else(all)
            .iter()
            .filter(is_chosen)
            .cloned()
            .collect()
    }

    fn on_nodes(
        &mut self,
        nodes: &[Name],
        action: &NodeAction,
        step: usize,
        is_undo: bool,
    ) -> Result<()> {
        let api = &self.plane.api;
        let cordon = |is_on| {
            at_once(nodes, |node| {
                api.patch(
                    &api::node_path(node),
                    &json!({"spec": {"unschedulable": is_on}}),
                )
            })
        };
        match action {
            NodeAction::Fault(_) if is_undo => {
                self.change_faults(nodes, |faults| faults.retain(|own| own.0 != step))
            }
            NodeAction::Fault(fault) => {
                self.change_faults(nodes, |faults| faults.push((step, *fault)))
            }
            NodeAction::Recover => self.change_faults(nodes, Vec::clear),
            NodeAction::Taint(taint) => {
                at_once(nodes, |node| set_taint(node, taint, !is_undo, api))
            }
            NodeAction::Untaint(taint) => at_once(nodes, |node| set_taint(node, taint, false, api)),
            NodeAction::Drain(options) if !is_undo => self.drain(nodes, options),
            NodeAction::Cordon => cordon(!is_undo),
            NodeAction::Uncordon | NodeAction::Drain(_) => cordon(false),
            NodeAction::DeleteNode => {
                self.deleted.extend_from_slice(nodes);
                self.change_faults(nodes, |faults| faults.push((step, Fault::Disconnect)))?;
                at_once(nodes, |node| api.delete(&api::node_path(node), &json!({})))
            }
            other => Err(format!("the lab cannot play {other:?}").into()),
        }
    }

    fn change_faults(
        &mut self,
        nodes: &[Name],
        change: impl Fn(&mut Vec<(usize, Fault)>),
    ) -> Result<()> {
        for node in nodes {
            let faults = self.faults.entry(node.clone()).or_default();
            let before = faults.len();
            change(faults);
            if faults.len() != before {
                self.kubelets.send(News::Faults(
                    node.clone(),
                    faults.iter().map(|(_, fault)| *fault).collect(),
                ))?;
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
            .map(|share| scope.spawn(|| share.iter().try_for_each(|item| request(item).map(drop))))
            .collect();
        threads
            .into_iter()
            .try_for_each(|thread| thread.join().map_err(|_| "a request panicked")?)
    })
}
