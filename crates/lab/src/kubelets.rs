//! Stand-ins for the kubelets. They renew leases, report conditions, and say that pods have started
//! or stopped.
//!
//! One thread decides, and a few others send its requests, so that a slow reply delays no
//! heartbeat.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant, SystemTime};

use evictsim_model::{Fault, Kubelet, Name, Pressure, Span};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::Result;
use crate::api::{self, Api, items, text};
use crate::supervisor::Supervisor;
use crate::volumes::{Claims, Mounts};

const LEASES: &str = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases";
const SENDERS: usize = 16;
/// The kubelet gives a container this long, whatever the pod says.
const LEAST_GRACE_SECONDS: i64 = 2;
const EXIT_ON_SIGTERM: u8 = 143;
/// The simulator takes the pods of time zero to have started long ago. An autoscaler treats a young
/// pod differently, so the stand-ins say that they started this much earlier.
const AGE_AT_TIME_ZERO: SignedDuration = SignedDuration::from_hours(24);

pub enum News {
    /// The Node object exists. Its kubelet begins at a random point of the lease cycle.
    Registered(Name),
    /// Everything that is now wrong with a node.
    Faults(Name, Vec<Fault>),
    Node(Value),
    Pod(Value),
    PodGone(Value),
    TimeZero,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Work {
    Start,
    Stop,
}

enum Timer {
    Renew { node: Name, connection: u32 },
    Finish { uid: String, work: Work },
}

#[derive(Default)]
struct Machine {
    faults: Vec<Fault>,
    /// Counts the times that it was cut off, which ends a cycle of renewals.
    connection: u32,
    mounts: Mounts,
}

impl Machine {
    fn is_working(&self) -> bool {
        !self.faults.contains(&Fault::Disconnect) && !self.faults.contains(&Fault::NotReady)
    }
}

type Request = Box<dyn FnOnce(&Api) -> Result<Option<Value>> + Send>;

struct Kubelets {
    settings: Kubelet,
    claims: Claims,
    /// Taken off the start time of each pod that starts now.
    backdating: SignedDuration,
    machines: HashMap<Name, Machine>,
    pods: HashMap<String, Value>,
    /// Work that is under way; and stops that are done, since a finalizer may keep the pod.
    begun: HashSet<(String, Work)>,
    timers: BTreeMap<(Instant, u64), Timer>,
    timers_set: u64,
    senders: Vec<Sender<Request>>,
    hasher: RandomState,
}

/// Starts the stand-ins, and gives the way to reach them.
pub fn start(
    settings: Kubelet,
    claims: Claims,
    api: &Api,
    supervisor: &Supervisor,
) -> Sender<News> {
    let mut kubelets = Kubelets {
        settings,
        claims,
        backdating: AGE_AT_TIME_ZERO,
        machines: HashMap::new(),
        pods: HashMap::new(),
        begun: HashSet::new(),
        timers: BTreeMap::new(),
        timers_set: 0,
        senders: (0..SENDERS)
            .map(|_| start_sender(api.clone(), supervisor))
            .collect(),
        hasher: RandomState::new(),
    };
    let (sender, news) = mpsc::channel();
    supervisor.in_background(move || {
        kubelets.run(&news);
        Ok(())
    });
    sender
}

fn start_sender(api: Api, supervisor: &Supervisor) -> Sender<Request> {
    let (sender, requests) = mpsc::channel::<Request>();
    supervisor.in_background(move || {
        for request in requests {
            request(&api)?;
        }
        Ok(())
    });
    sender
}

pub fn duration(span: Span) -> Duration {
    Duration::from_secs_f64(span.seconds())
}

/// Kubernetes keeps microseconds in a lease, and whole seconds elsewhere.
fn timestamp(decimals: usize) -> String {
    format!("{:.decimals$}", now())
}

fn now() -> Timestamp {
    Timestamp::try_from(SystemTime::now()).unwrap_or_default()
}

fn conditions(statuses: impl IntoIterator<Item = (&'static str, bool)>) -> Value {
    let conditions = statuses.into_iter().map(|(kind, holds)| {
        let status = if holds { "True" } else { "False" };
        json!({"type": kind, "status": status, "lastTransitionTime": timestamp(0)})
    });
    conditions.collect()
}

impl Kubelets {
    fn run(&mut self, news: &Receiver<News>) {
        loop {
            while let Some(due) = self
                .timers
                .first_entry()
                .filter(|timer| timer.key().0 <= Instant::now())
            {
                match due.remove() {
                    Timer::Renew { node, connection } => self.renew(node, connection),
                    Timer::Finish { uid, work } => self.finish(uid, work),
                }
            }
            let wait = self
                .timers
                .keys()
                .next()
                .map_or(Duration::MAX, |(at, _)| *at - Instant::now());
            match news.recv_timeout(wait) {
                Ok(news) => self.hear(news),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Registered(node) => {
                let spec = json!({"holderIdentity": node.as_str(), "renewTime": timestamp(6)});
                let lease = json!({"metadata": {"name": node.as_str()}, "spec": spec});
                self.send(&node, move |api| api.create(LEASES, &lease));
                self.set_faults(&node, Vec::new());
                self.after(
                    self.settings.lease_interval.scaled(rand::random()),
                    Timer::Renew {
                        node,
                        connection: 0,
                    },
                );
            }
            News::Faults(node, faults) => self.set_faults(&node, faults),
            News::Pod(pod) => {
                let uid = api::uid(&pod).to_string();
                self.pods.insert(uid.clone(), pod.clone());
                self.report_volumes(text(&pod["spec"]["nodeName"]));
                self.sync(uid);
            }
            News::Node(node) => {
                let name = text(&node["metadata"]["name"]);
                if (self.machines.get_mut(name)).is_some_and(|own| own.mounts.follow(&node)) {
                    self.sync_all(name);
                }
            }
            News::PodGone(pod) => {
                self.pods.remove(api::uid(&pod));
                self.report_volumes(text(&pod["spec"]["nodeName"]));
            }
            News::TimeZero => self.backdating = SignedDuration::ZERO,
        }
    }

    fn after(&mut self, wait: Span, timer: Timer) {
        self.timers_set += 1;
        self.timers
            .insert((Instant::now() + duration(wait), self.timers_set), timer);
    }

    /// Requests about one object go through one sender, which keeps them in order.
    fn send(
        &self,
        object: &str,
        request: impl FnOnce(&Api) -> Result<Option<Value>> + Send + 'static,
    ) {
        let sender = &self.senders[self.hasher.hash_one(object) as usize % SENDERS];
        // A sender that has ended has reported why.
        let _ = sender.send(Box::new(request));
    }

    fn renew(&mut self, node: Name, connection: u32) {
        if self.machines[&node].connection == connection {
            let lease = format!("{LEASES}/{node}");
            self.send(&node, move |api| {
                api.patch(&lease, &json!({"spec": {"renewTime": timestamp(6)}}))
            });
            let wait = self
                .settings
                .lease_interval
                .scaled(1.0 + Kubelet::JITTER * rand::random::<f64>());
            self.after(wait, Timer::Renew { node, connection });
        }
    }

    fn set_faults(&mut self, node: &Name, faults: Vec<Fault>) {
        let machine = self.machines.entry(node.clone()).or_default();
        let was_cut_off =
            std::mem::replace(&mut machine.faults, faults.clone()).contains(&Fault::Disconnect);
        if faults.contains(&Fault::Disconnect) {
            machine.connection += 1;
            return;
        }
        if was_cut_off {
            let connection = machine.connection;
            self.renew(node.clone(), connection);
        }
        let pressures = Pressure::ALL
            .iter()
            .map(|kind| (kind.name(), faults.contains(&Fault::Pressure(*kind))));
        let mut conditions =
            conditions(pressures.chain([("Ready", !faults.contains(&Fault::NotReady))]));
        for condition in conditions.as_array_mut().into_iter().flatten() {
            condition["lastHeartbeatTime"] = timestamp(0).into();
            condition["reason"] = "StandIn".into();
        }
        let path = api::node_path(node);
        self.send(node, move |api| {
            api.patch_status(&path, &json!({"status": {"conditions": conditions}}))
        });
        self.report_volumes(node);
        self.sync_all(node);
    }

    fn pods_on(&self, node: &str) -> impl Iterator<Item = &Value> {
        let pods = self.pods.values();
        pods.filter(move |pod| pod["spec"]["nodeName"] == node)
    }

    fn sync_all(&mut self, node: &str) {
        let uids: Vec<_> = self.pods_on(node).map(|pod| api::uid(pod).into()).collect();
        for uid in uids {
            self.sync(uid);
        }
    }

    /// A volume is in use from the moment that a pod wants it until that pod has stopped.
    fn report_volumes(&mut self, node: &str) {
        if self.claims.is_empty() || !self.machines.get(node).is_some_and(Machine::is_working) {
            return;
        }
        let live = (self.pods_on(node)).filter(|pod| pod["status"]["phase"] != "Failed");
        let in_use = live.flat_map(|pod| self.claims.to_attach(pod)).collect();
        let machine = self.machines.get_mut(node);
        if let Some(patch) = machine.and_then(|own| own.mounts.report(in_use)) {
            let path = api::node_path(node);
            self.send(node, move |api| api.patch_status(&path, &patch));
        }
    }

    fn has_its_volumes(&self, pod: &Value) -> bool {
        let mounts = &self.machines[text(&pod["spec"]["nodeName"])].mounts;
        self.claims.to_attach(pod).all(|volume| mounts.has(&volume))
    }

    /// The pod, if its kubelet reaches the API server and has a working runtime.
    fn tended(&self, uid: &str) -> Option<&Value> {
        let pod = self.pods.get(uid)?;
        let machine = self.machines.get(text(&pod["spec"]["nodeName"]))?;
        machine.is_working().then_some(pod)
    }

    fn sync(&mut self, uid: String) {
        let Some(pod) = self.tended(&uid) else { return };
        let (work, takes) = match pod["metadata"]["deletionGracePeriodSeconds"].as_i64() {
            Some(grace) => (
                Work::Stop,
                self.settings
                    .pod_shutdown
                    .min(Span::secs(grace.max(LEAST_GRACE_SECONDS))),
            ),
            None if !self.has_its_volumes(pod) => return,
            None if pod["status"]["phase"] == "Pending" => (Work::Start, self.settings.pod_startup),
            None if pod["status"]["phase"] == "Running" && !api::is_ready(pod) => {
                (Work::Start, Span::ZERO)
            }
            None => return,
        };
        if self.begun.insert((uid.clone(), work)) {
            self.after(takes, Timer::Finish { uid, work });
        }
    }

    fn finish(&mut self, uid: String, work: Work) {
        match self.tended(&uid) {
            Some(pod) if work == Work::Stop => return self.report_stopped(pod),
            Some(pod) if !api::is_terminating(pod) => self.report_started(pod),
            _ => {}
        }
        self.begun.remove(&(uid, work));
    }

    fn report_started(&self, pod: &Value) {
        let conditions =
            conditions(["Initialized", "ContainersReady", "Ready"].map(|kind| (kind, true)));
        let path = api::pod_path(pod);
        let mut patch = json!({"status": {"phase": "Running", "conditions": conditions}});
        if pod["status"]["startTime"].is_null() {
            // A terminating pod keeps its volumes only while a container is said to run.
            let containers = items(&pod["spec"]["containers"]).iter();
            let state = json!({"running": {"startedAt": timestamp(0)}});
            patch["status"]["containerStatuses"] =
                containers.map(|own| status_of(own, &state)).collect();
            let bound = text(&api::condition(pod, "PodScheduled")["lastTransitionTime"]);
            let started = bound.parse().unwrap_or_else(|_| now()) - self.backdating;
            patch["status"]["startTime"] = format!("{started:.0}").into();
        }
        self.send(api::uid(pod), move |api| api.patch_status(&path, &patch));
    }

    /// A Job's delay runs from the moment at which the containers exited.
    fn report_stopped(&self, pod: &Value) {
        let state =
            json!({"terminated": {"exitCode": EXIT_ON_SIGTERM, "finishedAt": timestamp(0)}});
        let containers = items(&pod["spec"]["containers"]).iter();
        let exits: Value = containers.map(|own| status_of(own, &state)).collect();
        let path = api::pod_path(pod);
        let options = json!({"gracePeriodSeconds": 0, "preconditions": {"uid": api::uid(pod)}});
        self.send(api::uid(pod), move |api| {
            api.patch_status(
                &path,
                &json!({"status": {"phase": "Failed", "containerStatuses": exits}}),
            )?;
            api.delete(&path, &options)
        });
    }
}

fn status_of(container: &Value, state: &Value) -> Value {
    json!({"name": container["name"], "image": container["image"], "state": state})
}
