//! A DaemonSet's rolling update, after `rollingUpdate` in `pkg/controller/daemon/update.go`.

use std::cmp::Reverse;

use evictsim_model::{Span, Strategy};

use super::plan::{Plan, Write};
use super::task::Task;
use crate::component::Control;
use crate::kernel::chance::Purpose;
use crate::state::{Client, DaemonVerdict, NodeId, PodId, PodRef, WorkloadId};

/// Upstream goes through a Go map of the nodes.
const ORDER: Purpose = Purpose::named("DaemonSet update order");

/// What lets most syncs of an update without surge look at a few pods, and not at all of them. It
/// holds for one revision, and while no old pod is other than available.
#[derive(Clone)]
pub struct Shortlist {
    /// The next to go is last.
    old: Vec<PodRef>,
    /// Among them are all that are Ready, and not yet available.
    newly_ready: Vec<PodRef>,
}

impl Shortlist {
    pub fn note_ready(&mut self, pod: PodRef) {
        if !self.newly_ready.contains(&pod) {
            self.newly_ready.push(pod);
        }
    }
}

/// What one sync does about the update.
#[derive(Debug, PartialEq)]
enum Decision {
    Finish,
    /// It `is_waiting` if a new pod needs only time to become available.
    GoOn {
        is_waiting: bool,
    },
}

/// Adds to the `plan` that has put a pod on each node but `unserved` ones.
pub fn plan(
    workload: WorkloadId,
    unserved: usize,
    shortlist: &mut Option<Shortlist>,
    plan: &mut Plan,
    cx: &mut Control<Task>,
) {
    let updates = cx.api.workload_spec(workload).updates;
    let Strategy::Rolling { surge, unavailable } = updates.strategy else {
        return;
    };
    let (api, desired) = (&cx.api, cx.api.workload(workload).desired);
    let creations = plan.iter().filter(|own| matches!(own, Write::CreateOn(_)));
    let bare_nodes = unserved + creations.count();
    let most_out = (unavailable.rounded_up(desired).max(1) as usize).saturating_sub(bare_nodes);
    let most_surging = surge.rounded_up(desired) as usize;
    let step = Step { workload, api };
    if most_surging > 0 {
        *shortlist = None;
    } else if shortlist.is_none() {
        *shortlist = step.shortlist();
    }
    let quick = (shortlist.as_mut()).and_then(|own| step.replace_quickly(own, most_out));
    let decision = match quick {
        Some((doomed, decision)) => {
            debug_assert!({
                let mut plain = Plan::new();
                step.decide(0, most_out, &mut plain) == decision
                    && plain.into_iter().eq(doomed.map(Write::Delete))
            });
            plan.extend(doomed.map(Write::Delete));
            decision
        }
        None => step.decide(most_surging, most_out, plan),
    };
    match decision {
        Decision::Finish => {
            *shortlist = None;
            cx.api.finish_rollout(workload);
        }
        Decision::GoOn { is_waiting } => {
            if is_waiting && updates.min_ready > Span::ZERO {
                cx.hasten_timer(cx.now() + updates.min_ready, Task::Recheck(workload));
            }
        }
    }
}

struct Step<'c, 'a, 's> {
    workload: WorkloadId,
    api: &'c Client<'a, 's>,
}

impl Step<'_, '_, '_> {
    fn decide(&self, most_surging: usize, most_out: usize, plan: &mut Plan) -> Decision {
        let api = self.api;
        // As for `kubectl rollout status`, only the nodes that should have a pod count.
        let available = self.pods().filter(|pod| self.is_available(*pod));
        let is_finished = plan.is_empty()
            && !self.pods().any(|pod| self.is_old(pod))
            && available.count() >= api.workload(self.workload).desired as usize;
        if is_finished {
            return Decision::Finish;
        }
        match most_surging {
            0 => self.replace(most_out, plan),
            _ => self.surge(most_surging, plan),
        }
        let is_waiting = self.pods().any(|pod| self.is_awaited(pod));
        Decision::GoOn { is_waiting }
    }

    /// `updateDaemonSetStatus` looks only at the oldest pod of a node, so a surging one asks for no
    /// sync here. It has only the one that it asked for on turning Ready.
    fn is_awaited(&self, pod: PodId) -> bool {
        let is_surging = |node| self.has_elder(pod, node);
        self.is_newly_ready(pod)
            && !self.api.is_outdated(pod)
            && !self.api.target_of(pod).is_some_and(is_surging)
    }

    fn shortlist(&self) -> Option<Shortlist> {
        let api = self.api;
        let mut old: Vec<_> = self.pods().filter(|pod| self.is_old(*pod)).collect();
        if !old.iter().all(|pod| self.is_available(*pod)) {
            return None;
        }
        let order = api.chance.draw(ORDER);
        old.sort_by_cached_key(|pod| Reverse(order.rank(api.pod_key(*pod))));
        let newly_ready = self.pods().filter(|pod| self.is_newly_ready(*pod));
        Some(Shortlist {
            old: old.into_iter().map(|pod| api.reference(pod)).collect(),
            newly_ready: newly_ready.map(|pod| api.reference(pod)).collect(),
        })
    }

    /// As [`Step::decide`], if old pods are left and no more than one is to go.
    fn replace_quickly(
        &self,
        Shortlist { old, newly_ready }: &mut Shortlist,
        most_out: usize,
    ) -> Option<(Option<PodRef>, Decision)> {
        let (api, state) = (self.api, self.api.workload(self.workload));
        while old
            .pop_if(|pod| api.find(*pod).is_none_or(|pod| !self.is_old(pod)))
            .is_some()
        {}
        newly_ready.retain(|pod| api.find(*pod).is_some_and(|pod| self.is_newly_ready(pod)));
        let next = *old.last()?;
        let unavailable = state.pods.len() - state.ready as usize + newly_ready.len();
        let doomed = match most_out.saturating_sub(unavailable) {
            0 => None,
            1 => Some(next),
            _ => return None,
        };
        let is_waiting = newly_ready.iter().any(|pod| self.is_awaited(pod.id));
        Some((doomed, Decision::GoOn { is_waiting }))
    }

    /// For less than `minReadySeconds`.
    fn is_newly_ready(&self, pod: PodId) -> bool {
        self.api.pod(pod).is_believed_ready() && !self.is_available(pod)
    }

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
