//! The metrics API, for autoscaled workloads, after `pkg/storage` in kubernetes-sigs/metrics-server.
//!
//! The serving pods of a workload share its load equally. A scrape gives a pod a sample if it and
//! the one before both reached the pod: its mean usage between the two. Scrapes are made only until
//! the samples stop changing, which is two after the last change.

use evictsim_model::Time;
use rustc_hash::FxHashMap;

use crate::component::{Component, Everything, World};
use crate::kernel::rewind::rewind;
use crate::kernel::table::Table;
use crate::state::{
    Event, MachineEvent, NodeEvent, PodEvent, PodId, SCRAPE_INTERVAL, Sample, WorkloadId,
};

/// Kubelets count in finer steps than this, but sums of floats must not tip a sample upward.
const STEPS_IN_A_MILLICORE: f64 = 1000.0;

/// A scrape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task(WorkloadId);

#[derive(Clone)]
pub struct MetricsServer {
    meters: FxHashMap<WorkloadId, Meter>,
    gauges: Table<PodId, Gauge>,
}

/// Of one workload. Usage is in millicore-seconds since the last scrape.
#[derive(Clone, Default)]
struct Meter {
    serving: u32,
    /// What each serving pod uses now, in millicores.
    rate: f64,
    /// What a pod has used that served throughout, until `since`.
    used: f64,
    since: Time,
    is_awake: bool,
    has_changed: bool,
}

#[derive(Clone, Copy, Default)]
struct Gauge {
    is_serving: bool,
    /// While it serves, the meter's `used` is to be added to this.
    used: f64,
    was_reached: bool,
    started: Time,
}

impl Component for MetricsServer {
    type Sight = Everything;
    type Task = Task;

    fn start(cx: &mut World<Task>) -> MetricsServer {
        let mut server = MetricsServer {
            meters: FxHashMap::default(),
            gauges: Table::default(),
        };
        for workload in cx.api.workloads().ids() {
            let spec = cx.api.workload_spec(workload);
            if spec.load.is_some() && spec.autoscaler.is_some() {
                server.settle(workload, cx);
            }
        }
        server
    }

    #[inline(always)]
    fn is_absent(&self) -> bool {
        self.meters.is_empty()
    }

    fn rewind_to(&mut self, origin: &Self) {
        rewind!(self, origin, in_parts: [gauges], whole: [meters]);
    }

    #[inline(always)]
    fn react(&mut self, event: &Event, cx: &mut World<Task>) {
        self.follow(event, cx);
    }

    fn run(&mut self, Task(workload): Task, cx: &mut World<Task>) {
        if self.scrape(workload, cx) {
            cx.api.announce_samples(workload);
        }
    }
}

impl MetricsServer {
    /// All has been as it is for longer than two scrapes.
    fn settle(&mut self, workload: WorkloadId, cx: &mut World<Task>) {
        let mut meter = Meter {
            since: cx.scenario().start() - SCRAPE_INTERVAL,
            ..Meter::default()
        };
        for &pod in &cx.api.workload(workload).pods {
            let is_serving = is_serving(pod, cx);
            meter.serving += u32::from(is_serving);
            *self.gauges.entry(pod) = Gauge {
                is_serving,
                used: 0.0,
                was_reached: is_reached(pod, cx),
                started: Time::LONG_AGO,
            };
        }
        meter.share_load(workload, cx);
        self.meters.insert(workload, meter);
        self.scrape(workload, cx);
    }

    #[inline(never)]
    fn follow(&mut self, event: &Event, cx: &mut World<Task>) {
        use MachineEvent::{FaultBegan, FaultEnded};
        use PodEvent::{Deleting, Ready, Removed, Terminal};
        match *event {
            Event::Pod(pod, PodEvent::Created { .. }) => {
                *self.gauges.entry(pod) = Gauge::default();
                cx.api.put_sample(pod, None);
            }
            Event::Pod(pod, PodEvent::Bound) => self.gauges.entry(pod).started = cx.now(),
            Event::Pod(pod, Ready(_) | Deleting(_) | Terminal | Removed) => self.recount(pod, cx),
            // The kubelets have seen these already, and stopped whatever containers they stop.
            Event::Machine(node, FaultBegan(_) | FaultEnded)
            | Event::Node(node, NodeEvent::Added | NodeEvent::Removed) => {
                for pod in cx.api.node(node).pods.clone() {
                    self.recount(pod, cx);
                }
            }
            Event::Load { workload, .. } => {
                if let Some(meter) = self.meters.get_mut(&workload) {
                    meter.wake(workload, cx);
                    meter.share_load(workload, cx);
                }
            }
            _ => {}
        }
    }

    fn recount(&mut self, pod: PodId, cx: &mut World<Task>) {
        let workload = cx.api.pod(pod).workload;
        let Some(meter) = self.meters.get_mut(&workload) else {
            return;
        };
        meter.wake(workload, cx);
        let gauge = self.gauges.entry(pod);
        match (gauge.is_serving, is_serving(pod, cx)) {
            (false, true) => {
                gauge.used -= meter.used;
                meter.serving += 1;
            }
            (true, false) => {
                gauge.used += meter.used;
                meter.serving -= 1;
            }
            (false, false) | (true, true) => return,
        }
        gauge.is_serving = !gauge.is_serving;
        meter.share_load(workload, cx);
    }

    /// Tells whether any sample changed.
    fn scrape(&mut self, workload: WorkloadId, cx: &mut World<Task>) -> bool {
        let Some(meter) = self.meters.get_mut(&workload) else {
            return false;
        };
        meter.advance(cx.now());
        let has_load = cx.physical().demand(workload).is_some();
        let mut is_news = false;
        for place in 0..cx.api.workload(workload).pods.len() {
            let pod = cx.api.workload(workload).pods[place];
            let gauge = self.gauges.entry(pod);
            let shared = if gauge.is_serving { meter.used } else { 0.0 };
            let mean = (std::mem::take(&mut gauge.used) + shared) / SCRAPE_INTERVAL.seconds();
            let sample = Sample {
                millicores: ((mean * STEPS_IN_A_MILLICORE).round() / STEPS_IN_A_MILLICORE).ceil()
                    as i64,
                started: gauge.started,
            };
            let is_reached = has_load && is_reached(pod, cx);
            let was_reached = std::mem::replace(&mut gauge.was_reached, is_reached);
            is_news |= (cx.api).put_sample(pod, (was_reached && is_reached).then_some(sample));
        }
        meter.used = 0.0;
        meter.is_awake = std::mem::take(&mut meter.has_changed);
        if meter.is_awake {
            cx.after(SCRAPE_INTERVAL, Task(workload));
        }
        is_news
    }
}

impl Meter {
    fn advance(&mut self, now: Time) {
        self.used += self.rate * (now - self.since).seconds();
        self.since = now;
    }

    /// Comes before anything changes.
    fn wake(&mut self, workload: WorkloadId, cx: &mut World<Task>) {
        if !std::mem::replace(&mut self.is_awake, true) {
            let due = cx.now().next_tick(Time::ZERO, SCRAPE_INTERVAL);
            self.since = due - SCRAPE_INTERVAL;
            cx.at(due, Task(workload));
        }
        self.has_changed = true;
        self.advance(cx.now());
    }

    fn share_load(&mut self, workload: WorkloadId, cx: &World<Task>) {
        let load = cx.api.workload_spec(workload).load.as_deref();
        let served = (load.zip(cx.physical().demand(workload)))
            .map_or(0, |(load, demand)| load.served(demand, self.serving));
        self.rate = served as f64 / f64::from(self.serving.max(1));
    }
}

fn is_serving(pod: PodId, cx: &World<Task>) -> bool {
    cx.api.pod(pod).is_believed_ready() && cx.physical().is_running(pod)
}

fn is_reached(pod: PodId, cx: &World<Task>) -> bool {
    let node = cx.api.pod(pod).node;
    cx.physical().is_running(pod)
        && node.is_some_and(|node| !cx.physical().machine(node).is_cut_off())
}
