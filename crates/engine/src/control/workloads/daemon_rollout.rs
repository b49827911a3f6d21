//! A DaemonSet's rolling update, after `rollingUpdate` in `pkg/controller/daemon/update.go`.

use evictsim_model::{Span, Strategy};

use super::plan::{Plan, Write};
use super::task::Task;
use crate::component::Control;
use crate::kernel::chance::Purpose;
use crate::state::{Client, DaemonVerdict, NodeId, PodId, WorkloadId};

/// Upstream goes through a Go map of the nodes.
const ORDER: Purpose = Purpose::named("DaemonSet update order");

/// Adds to the `plan` that has put a pod on each node but `unserved` ones.
pub fn plan(workload: WorkloadId, unserved: usize, plan: &mut Plan, cx: &mut Control<Task>) {
    let updates = cx.api.workload_spec(workload).updates;
    let Strategy::Rolling { surge, unavailable } = updates.strategy else {
        return;
    };
    let api = &cx.api;
    let state = api.workload(workload);
    let creations = plan.iter().filter(|own| matches!(own, Write::CreateOn(_)));
    let bare_nodes = unserved + creations.count();
    let is_done = |pod: &PodId| !api.is_outdated(*pod) && api.is_available(*pod, api.now());
    let is_counted = |pod: &&PodId| api.pod(**pod).is_active();
    // As for `kubectl rollout status`, only the nodes that should have a pod count.
    let unfinished = (state.pods.iter().filter(is_counted)).filter(|pod| !is_done(pod));
    let is_finished = plan.is_empty()
        && !unfinished.clone().any(|pod| api.is_outdated(*pod))
        && state.pods.iter().filter(|pod| is_done(pod)).count() >= state.desired as usize;
    let step = Step { workload, api };
    // `updateDaemonSetStatus` looks only at the oldest pod of a node, so a surging one asks for no
    // sync here. It has only the one that it asked for on turning Ready.
    let is_waiting = unfinished.clone().any(|&pod| {
        let is_surging = |node| step.has_elder(pod, node);
        api.pod(pod).ready && !api.is_outdated(pod) && !api.target_of(pod).is_some_and(is_surging)
    });
    if is_finished {
        cx.api.finish_rollout(workload);
        return;
    }
    match surge.rounded_up(state.desired) as usize {
        0 => {
            let most_out = unavailable.rounded_up(state.desired).max(1) as usize;
            step.replace(most_out.saturating_sub(bare_nodes), plan);
        }
        most_surging => step.surge(most_surging, plan),
    }
    if is_waiting && updates.min_ready > Span::ZERO {
        cx.hasten_timer(cx.now() + updates.min_ready, Task::Recheck(workload));
    }
}

struct Step<'c, 'a, 's> {
    workload: WorkloadId,
    api: &'c Client<'a, 's>,
}

impl Step<'_, '_, '_> {
    fn pods(&self) -> impl Iterator<Item = PodId> {
        self.api.workload(self.workload).pods.iter().copied()
    }

    fn is_old(&self, pod: PodId) -> bool {
        self.api.pod(pod).is_active() && self.api.is_outdated(pod)
    }

    fn is_available(&self, pod: PodId) -> bool {
        self.api.is_available(pod, self.api.now())
    }

    fn delete(&self, pod: PodId, plan: &mut Plan) {
        plan.push_back(Write::Delete(self.api.reference(pod)));
    }

    /// So many of these, by chance.
    fn some_of(&self, mut pods: Vec<PodId>, count: usize) -> Vec<PodId> {
        if (1..pods.len()).contains(&count) {
            let order = self.api.chance.draw(ORDER);
            pods.select_nth_unstable_by_key(count, |pod| order.rank(self.api.pod_key(*pod)));
        }
        pods.truncate(count);
        pods
    }

    /// Without surge each node has one pod, and is out unless that is available.
    fn replace(&self, most_out: usize, plan: &mut Plan) {
        let mut out = 0;
        let mut candidates = Vec::new();
        for pod in self.pods() {
            match (self.is_old(pod), self.is_available(pod)) {
                (true, true) => candidates.push(pod),
                (true, false) => {
                    self.delete(pod, plan);
                    out += 1;
                }
                (false, false) => out += 1,
                (false, true) => {}
            }
        }
        for pod in self.some_of(candidates, most_out.saturating_sub(out)) {
            self.delete(pod, plan);
        }
    }

    fn surge(&self, most_surging: usize, plan: &mut Plan) {
        let api = self.api;
        let mut surging = 0;
        let (mut candidates, mut unwanted) = (Vec::new(), Vec::new());
        for old in self.pods().filter(|pod| self.is_old(*pod)) {
            let Some(node) = api.target_of(old) else {
                continue;
            };
            let latest = api.daemon_pod_for(self.workload, node);
            match latest.filter(|latest| *latest != old && api.pod(*latest).is_active()) {
                // A further rollout has overtaken it, and only the oldest is kept.
                Some(latest) if api.is_outdated(latest) => self.delete(latest, plan),
                Some(new) if self.is_available(new) || !api.pod(old).ready => {
                    self.delete(old, plan);
                }
                Some(_) => surging += 1,
                None if latest == Some(old) && self.has_elder(old, node) => {}
                None => match (self.is_wanted_on(node), self.is_available(old)) {
                    (true, true) => candidates.push(old),
                    (true, false) => plan.push_front(Write::CreateOn(node)),
                    (false, true) => unwanted.push(old),
                    (false, false) => self.delete(old, plan),
                },
            }
        }
        for old in self.some_of(candidates, most_surging.saturating_sub(surging)) {
            if let Some(node) = api.target_of(old) {
                plan.push_front(Write::CreateOn(node));
            }
        }
        if !unwanted.is_empty() {
            let available = self.pods().filter(|pod| self.is_available(*pod)).count();
            let spare = available.saturating_sub(api.workload(self.workload).desired as usize);
            for old in self.some_of(unwanted, spare) {
                self.delete(old, plan);
            }
        }
    }

    fn is_wanted_on(&self, node: NodeId) -> bool {
        self.api.daemon_verdict(self.workload, node) == DaemonVerdict::Create
    }

    fn has_elder(&self, pod: PodId, node: NodeId) -> bool {
        (self.api.active_daemon_pods_on(self.workload, node)).any(|other| other != pod)
    }
}
