//! Starting and stopping pods, after `pkg/kubelet/pod_workers.go`.

use evictsim_model::Time;

use super::task::Task;
use super::timing::{time_to_start, time_to_stop};
use crate::component::World;
use crate::kernel::chance::Purpose;
use crate::kernel::rewind::rewind;
use crate::kernel::table::Table;
use crate::state::{NodeId, Outlook, PodEvent, PodId, PodRef};

/// `syncPod`, in `pkg/kubelet/status`, gets the pod, patches its status and deletes it.
const REQUESTS_TO_REPORT: i64 = 3;

const POD_ORDER: Purpose = Purpose::named("kubelet order");

#[derive(Clone, Default)]
pub struct PodWorkers {
    runtimes: Table<NodeId, Runtime>,
    work: Table<PodId, Work>,
}

#[derive(Clone, Copy, Default)]
struct Runtime {
    /// The kubelet reaches the API server and its runtime works, so it can start and stop pods.
    is_working: bool,
    power_losses: u16,
    has_unadmitted: bool,
    reporting_until: Option<Time>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Work {
    #[default]
    None,
    Unadmitted,
    Starting,
    Stopping,
}

impl PodWorkers {
    pub fn rewind_to(&mut self, origin: &Self) {
        rewind!(self, origin, in_parts: [runtimes, work], whole: []);
    }

    pub fn read_ahead(&self, outlook: &Outlook) {
        self.work.fetch_each(&outlook.pods);
        self.runtimes.fetch_each(&outlook.receiving);
    }

    pub fn set_working(&mut self, node: NodeId, is_working: bool) {
        self.runtimes.entry(node).is_working = is_working;
    }

    /// Every container stops, and what was being started is lost.
    pub fn lose_power(&mut self, node: NodeId, cx: &mut World<Task>) {
        let runtime = self.runtimes.entry(node);
        runtime.power_losses = runtime.power_losses.wrapping_add(1);
        let pods = cx.api.node(node).pods.clone();
        self.work.fetch_each(&pods);
        cx.physical().read_ahead(&pods);
        for pod in pods {
            let work = self.work.entry(pod);
            if *work == Work::Starting {
                *work = Work::None;
            }
            cx.machines().kill_containers(pod);
        }
    }

    /// The pod's room may be what another was waiting for.
    #[inline(always)]
    pub fn pod_removed(&mut self, pod: PodId, cx: &mut World<Task>) {
        if let Some(work) = self.work.get_mut(pod) {
            *work = Work::None;
        }
        if let Some(node) = cx.api.pod(pod).node
            && std::mem::take(&mut self.runtimes.entry(node).has_unadmitted)
        {
            self.sync_all(node, &mut cx.for_call());
        }
    }

    /// For a kubelet that reaches the API server.
    pub fn sync_all(&mut self, node: NodeId, cx: &mut World<Task>) {
        for pod in cx.api.shuffled_pods_on(node, POD_ORDER) {
            if !cx.physical().is_running(pod) {
                self.notice_stopped(pod, node, cx);
            }
            self.sync(pod, cx);
        }
    }

    /// `ShouldContainerBeRestarted`, in `pkg/kubelet/container`, leaves a dead container dead under
    /// `restartPolicy: Never`, and the pod has then failed.
    fn notice_stopped(&mut self, id: PodId, node: NodeId, cx: &mut World<Task>) {
        if cx.api.pod(id).is_believed_ready() {
            cx.api.set_pod_ready(id, false);
        }
        let pod = cx.api.pod(id);
        let has_died = pod.started && !pod.terminal;
        if has_died && cx.api.spec_of(id).never_restarts && self.runtimes.entry(node).is_working {
            cx.machines().report_dead(id);
        }
    }

    /// Sets about whatever a pod needs, if its kubelet can.
    #[inline(always)]
    pub fn sync(&mut self, id: PodId, cx: &mut World<Task>) {
        let pod = cx.api.pod(id);
        if let Some(node) = pod.node
            && !pod.gone
            && self.runtimes.get(node).is_some_and(|own| own.is_working)
        {
            self.work_on(id, node, &mut cx.for_call());
        }
    }

    fn work_on(&mut self, id: PodId, node: NodeId, cx: &mut World<Task>) {
        let (pod, work) = (cx.api.pod(id), self.work.entry(id));
        if pod.terminating {
            if *work != Work::Stopping {
                *work = Work::Stopping;
                let stopped = Task::Stopped(cx.api.reference(id));
                cx.after(time_to_stop(id, cx), stopped);
            }
        } else if cx.physical().is_running(id) {
            let is_ready = !cx.physical().is_broken(id);
            cx.api.set_pod_ready(id, is_ready);
        } else if !pod.terminal && !pod.awaits_volume && *work != Work::Starting {
            self.start(id, node, cx);
        }
    }

    pub fn finish_starting(&mut self, pod: PodRef, power_losses: u16, cx: &mut World<Task>) {
        if let Some((pod, node)) = bound(pod, cx)
            && self.work[pod] == Work::Starting
            && self.runtimes[node].power_losses == power_losses
        {
            self.work[pod] = Work::None;
            if self.runtimes[node].is_working && cx.api.pod(pod).is_active() {
                cx.machines().report_started(pod);
            }
        }
    }

    /// The status manager has one writer, so pods that stop together are reported one by one. The
    /// time to stop includes a pod's own requests.
    pub fn finish_stopping(&mut self, pod: PodRef, cx: &mut World<Task>) {
        let Some((id, node)) = bound(pod, cx) else {
            return;
        };
        let busy_until = &mut self.runtimes[node].reporting_until;
        let turn = busy_until.map_or(cx.now(), |until| until.max(cx.now()));
        *busy_until = Some(turn + cx.scenario().control_plane.delays.request * REQUESTS_TO_REPORT);
        if turn > cx.now() {
            cx.at(turn, Task::ReportStopped(pod));
        } else {
            self.report(id, node, cx);
        }
    }

    pub fn report_stopped(&mut self, pod: PodRef, cx: &mut World<Task>) {
        if let Some((pod, node)) = bound(pod, cx) {
            self.report(pod, node, cx);
        }
    }

    #[inline]
    fn report(&mut self, pod: PodId, node: NodeId, cx: &mut World<Task>) {
        if self.work[pod] == Work::Stopping {
            self.work[pod] = Work::None;
            if self.runtimes[node].is_working {
                cx.machines().report_stopped(pod);
            }
        }
    }

    /// A real kubelet fails a pod for which it has no room, and the owner tries again and again.
    /// Here the pod waits for room, which gives the same outage without the endless events.
    fn start(&mut self, pod: PodId, node: NodeId, cx: &mut World<Task>) {
        let bypassed_scheduler = cx.api.spec_of(pod).node_name.is_some();
        if bypassed_scheduler && !self.has_room(pod, node, cx) {
            self.runtimes[node].has_unadmitted = true;
            if self.work[pod] != Work::Unadmitted {
                self.work[pod] = Work::Unadmitted;
                cx.api.log_pod(pod, PodEvent::NotAdmitted);
            }
            return;
        }
        self.work[pod] = Work::Starting;
        let started = Task::Started(cx.api.reference(pod), self.runtimes[node].power_losses);
        cx.after(time_to_start(pod, &cx.api), started);
    }

    fn has_room(&self, pod: PodId, node: NodeId, cx: &World<Task>) -> bool {
        let admitted = cx.api.node(node).pods.iter().copied().filter(|other| {
            cx.physical().is_running(*other) || self.work.get(*other) == Some(&Work::Starting)
        });
        cx.api.fit_together(admitted.chain([pod]), node)
    }
}

/// A pod's row and its node, unless it is gone.
#[inline]
fn bound(pod: PodRef, cx: &World<Task>) -> Option<(PodId, NodeId)> {
    let pod = cx.api.find(pod)?;
    Some((pod, cx.api.pod(pod).node?))
}
