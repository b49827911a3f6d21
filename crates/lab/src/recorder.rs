//! One recording from start to end: build the cluster, let it settle, dump it, play, and write the
//! folder.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, thread};

use evictsim_checks::Recording;
use evictsim_model::{Scenario, Span};
use evictsim_study::Event;
use serde_json::{Value, json};

use crate::api::Api;
use crate::control_plane::ControlPlane;
use crate::kubelets::{self, News, duration};
use crate::observer::Observer;
use crate::player::Player;
use crate::supervisor::{Supervisor, lock};
use crate::usage::{SCRAPE_PERIOD, Usage};
use crate::volumes::{self, Claims};
use crate::{Experiment, Result, manifests, metrics_api};

/// Longer than a monitor pass, and than the scheduler's longest backoff.
const QUIET: Duration = Duration::from_secs(12);
const LONGEST_SETTLING: Duration = Duration::from_secs(600);
const TIME_TO_DUMP: Duration = Duration::from_secs(4);
const PROBE_PERIOD: Duration = Duration::from_millis(200);
/// A control plane that answers more slowly than this was short of CPU, and its moments are not to
/// be trusted.
const LONGEST_HEALTHY_REPLY: Duration = Duration::from_millis(250);
const DUMPED_KINDS: &str = "nodes,pods,deployments,replicasets,statefulsets,daemonsets,jobs,\
                            poddisruptionbudgets,priorityclasses,services,\
                            horizontalpodautoscalers,persistentvolumes,\
                            persistentvolumeclaims,csidrivers";

/// What one playing of an experiment gave.
pub struct Take {
    /// Such as `v1.34.3`.
    pub release: String,
    pub events: Vec<Event>,
    pub slowest_reply: Duration,
    experiment: String,
    cluster: String,
    replay: String,
}

/// Takes as long as the scenario does, and about 40 seconds more, or 70 with autoscalers. It
/// handles the program's signals, so call it once.
pub fn record(experiment: Experiment, binaries: PathBuf, progress: fn(&str)) -> Result<Take> {
    Supervisor::run(move |supervisor| {
        supervisor.end_on_signal()?;
        progress("starting the control plane");
        let plane = ControlPlane::start(&binaries, experiment.flags(), supervisor)?;
        let scenario = &experiment.scenario;
        let release = plane.version()?;
        let claims = Claims::among(&experiment.objects());
        let kubelets = kubelets::start(scenario.kubelet.clone(), claims, &plane.api, supervisor);
        volumes::start_attacher(&plane.api, supervisor);
        let usage = Arc::new(Mutex::new(Usage::new(scenario, Instant::now())));
        let observer = watch(&plane.api, &kubelets, &usage, supervisor);
        progress(&format!("building the cluster on Kubernetes {release}"));
        let (autoscalers, objects): (Vec<_>, Vec<_>) = experiment
            .objects()
            .into_iter()
            .partition(|object| object["kind"] == manifests::AUTOSCALER);
        build_cluster(scenario, &objects, &plane, &kubelets, &observer, supervisor)?;
        let zero = (!autoscalers.is_empty())
            .then(|| {
                start_autoscalers(
                    scenario,
                    &autoscalers,
                    &plane,
                    &usage,
                    &observer,
                    supervisor,
                )
            })
            .transpose()?;
        let cluster = plane.kubectl(&["get", DUMPED_KINDS, "--all-namespaces", "--output=yaml"])?;
        progress(&format!("playing for {}", scenario.duration));
        let slowest_reply = probe(&plane.api, supervisor);
        let zero = zero.unwrap_or_else(Instant::now);
        Player::new(scenario, &plane, &observer, &usage, kubelets).play(zero)?;
        let events = lock(&observer).events_since(zero);
        let slowest_reply = *lock(&slowest_reply);
        Ok(Take {
            replay: experiment.replay(&release)?,
            experiment: experiment.text,
            release,
            events,
            slowest_reply,
            cluster,
        })
    })
}

fn watch(
    api: &Api,
    kubelets: &Sender<News>,
    usage: &Arc<Mutex<Usage>>,
    supervisor: &Supervisor,
) -> Arc<Mutex<Observer>> {
    let observer = Arc::new(Mutex::new(Observer::default()));
    let client = api.clone();
    let (shared, listeners) = (observer.clone(), kubelets.clone());
    supervisor.in_background(move || {
        client.watch("/api/v1/nodes", |node, is_gone| {
            let _ = listeners.send(News::Node(node.clone()));
            lock(&shared).node_changed(node, is_gone)
        })
    });
    let client = api.clone();
    let shared = observer.clone();
    supervisor.in_background(move || {
        let path = "/apis/autoscaling/v2/horizontalpodautoscalers";
        client.watch(path, |autoscaler, _| {
            lock(&shared).autoscaler_changed(&autoscaler)
        })
    });
    let client = api.clone();
    let shared = observer.clone();
    let (kubelets, usage) = (kubelets.clone(), usage.clone());
    supervisor.in_background(move || {
        client.watch("/api/v1/pods", |pod, is_gone| {
            lock(&shared).pod_changed(&pod, is_gone);
            lock(&usage).pod_changed(&pod, is_gone, Instant::now());
            let news = if is_gone {
                News::PodGone(pod)
            } else {
                News::Pod(pod)
            };
            // Nobody listens once the recording has ended.
            let _ = kubelets.send(news);
        })
    });
    observer
}

fn build_cluster(
    scenario: &Scenario,
    objects: &[Value],
    plane: &ControlPlane,
    kubelets: &Sender<News>,
    observer: &Mutex<Observer>,
    supervisor: &Supervisor,
) -> Result<()> {
    for node in &scenario.nodes {
        plane.api.create("/api/v1/nodes", &manifests::node(node))?;
        kubelets.send(News::Registered(node.name.clone()))?;
    }
    settle(observer, QUIET)?;
    if objects.is_empty() {
        return Ok(());
    }
    create(objects, plane, supervisor)?;
    // A controller may notice only after twice this time that a pod has become available.
    let waits = scenario.workloads.iter().map(|own| own.updates.min_ready);
    let min_ready = duration(waits.max().unwrap_or(Span::ZERO));
    let has_claims = objects.iter().any(|own| own["kind"] == volumes::CLAIM);
    let binding = volumes::BINDING_PERIOD * u32::from(has_claims);
    settle(
        observer,
        QUIET + duration(scenario.kubelet.pod_startup) + 2 * min_ready + binding,
    )
}

/// Lets each make a pass on the settled cluster. Gives time zero, which is a moment away.
///
/// An autoscaler's passes count from its creation. Time zero is a scrape, and comes half a scrape
/// period after the first pass, so that the order of passes and scrapes is not left to chance.
fn start_autoscalers(
    scenario: &Scenario,
    autoscalers: &[Value],
    plane: &ControlPlane,
    usage: &Arc<Mutex<Usage>>,
    observer: &Mutex<Observer>,
    supervisor: &Supervisor,
) -> Result<Instant> {
    metrics_api::start(usage, &plane.api, supervisor)?;
    create(autoscalers, plane, supervisor)?;
    let created = Instant::now();
    let zero = created + duration(scenario.control_plane.autoscaler.period) + SCRAPE_PERIOD / 2;
    metrics_api::keep_scraping(usage, zero, supervisor);
    thread::sleep(zero - TIME_TO_DUMP - Instant::now());
    let events = lock(observer).events_since(created);
    match events.iter().find(|event| event.replicas.is_some()) {
        None => Ok(zero),
        Some(Event { workload, .. }) => Err(format!(
            "{} was scaled before time zero: give it the `load` that its `replicas` carry at the target",
            workload.as_deref().unwrap_or_default()
        )
        .into()),
    }
}

fn create(objects: &[Value], plane: &ControlPlane, supervisor: &Supervisor) -> Result<()> {
    let file = supervisor.path("objects.json");
    fs::write(
        &file,
        json!({"apiVersion": "v1", "kind": "List", "items": objects}).to_string(),
    )?;
    plane.kubectl(&[
        "create",
        "--validate=false",
        "--filename",
        &file.to_string_lossy(),
    ])?;
    Ok(())
}

/// Waits until nothing has happened for a while.
fn settle(observer: &Mutex<Observer>, quiet: Duration) -> Result<()> {
    let began = Instant::now();
    while lock(observer)
        .last_change()
        .map_or(began, |last| last.max(began))
        .elapsed()
        < quiet
    {
        if began.elapsed() > LONGEST_SETTLING {
            return Err(
                "the cluster does not settle before time zero: is a pod evicted again and again?"
                    .into(),
            );
        }
        thread::sleep(PROBE_PERIOD);
    }
    Ok(())
}

/// Keeps the longest time by which a sleep and a trivial request overran, so a stalled lab shows
/// too.
fn probe(api: &Api, supervisor: &Supervisor) -> Arc<Mutex<Duration>> {
    let slowest = Arc::new(Mutex::new(Duration::ZERO));
    let api = api.clone();
    let shared = slowest.clone();
    supervisor.in_background(move || {
        loop {
            let due = Instant::now() + PROBE_PERIOD;
            thread::sleep(PROBE_PERIOD);
            api.get("/api/v1/namespaces/default")?;
            let mut slowest = lock(&shared);
            *slowest = due.elapsed().max(*slowest);
        }
    });
    slowest
}

impl Take {
    pub fn was_starved(&self) -> bool {
        self.slowest_reply > LONGEST_HEALTHY_REPLY
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        let lines = self
            .events
            .iter()
            .map(|event| Ok(serde_json::to_string(event)? + "\n"));
        let files = [
            (Recording::EXPERIMENT, &self.experiment),
            (Recording::CLUSTER, &self.cluster),
            (Recording::SCENARIO, &self.replay),
            (Recording::OBSERVED, &lines.collect::<Result<String>>()?),
        ];
        for (name, text) in files {
            fs::write(folder.join(name), text)?;
        }
        Ok(())
    }
}
