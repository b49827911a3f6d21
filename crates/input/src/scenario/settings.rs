//! `controlPlane` and `kubelet`. A setting comes from the version's defaults, then a dump, then a
//! profile, then the scenario.

use std::collections::BTreeMap;

use evictsim_model::{
    Component, ControlPlane, Delays, Kubelet, Note, Ready, ScoringStrategy, Span, Version, spelled,
};

use super::flags::{self, FLAGS};
use super::kubelet;
use crate::draft::Draft;
use crate::reader::Reader;
use crate::shape::Shape::{self, Choice, Duration, Fields, Integer, Number, Text};
use crate::shape::optional;
use crate::syntax::Node;

/// With longer ones, real requests would time out and leases be lost, and that is not modelled.
const LONGEST_DELAY: Span = Span::secs(2);

spelled! {
    /// Settings that others have published. The manual gives the source of each.
    enum Profile {
        Upstream = "upstream",
        OpenShiftMedium = "openshift-medium",
        OpenShiftLow = "openshift-low",
        KubesprayFast = "kubespray-fast",
        Eks = "eks",
    }
}

pub const CONTROL_PLANE: Shape = Fields(&[&[
    optional(
        "kubernetesVersion",
        Text,
        "From 1.28 to 1.35. Default: that of a dump, or else 1.34.",
    ),
    optional(
        "profile",
        Choice(Profile::NAMES),
        "Published settings to start from.",
    ),
    optional(
        "flags",
        FLAGS,
        "Flags of the controller manager and the API server, by their real names.",
    ),
    optional(
        "delays",
        Fields(&[&[
            optional("request", Duration, "Of each request. Default 10ms."),
            optional(
                "cache",
                Duration,
                "The mean lag of the node controller's cache. Default 3ms.",
            ),
            optional(
                "timer",
                Duration,
                "By which each periodic pass is late. Default 0.8ms.",
            ),
        ]]),
        "What real work takes, which decides races.",
    ),
    optional(
        "scheduler",
        Fields(&[&[
            optional("qps", Number, "Default 50."),
            optional("burst", Integer, "Default 100."),
            optional(
                "scoringStrategy",
                Choice(ScoringStrategy::NAMES),
                "Default LeastAllocated.",
            ),
            optional(
                "percentageOfNodesToScore",
                Integer,
                "Default 0, which adapts to the cluster's size.",
            ),
        ]]),
        "",
    ),
]]);

pub fn read(root: &Node, draft: &mut Draft) {
    let reader = draft.reader;
    let node = reader.section(&root["controlPlane"]);
    let mut plane = ControlPlane::defaults(version(&node["kubernetesVersion"], draft));
    let mut kubelet = Kubelet::default();
    flags::take_from_dump(&mut plane, draft);
    if let Some(profile) = reader.choice(&node["profile"], "a profile") {
        apply_profile(profile, &mut plane, &mut kubelet);
    }
    for (key, value) in reader.map(&node["flags"]) {
        flags::apply(&key.text, value, &mut plane, reader);
    }
    read_scheduler(reader.section(&node["scheduler"]), &mut plane, reader);
    read_delays(reader.section(&node["delays"]), &mut plane.delays, reader);
    kubelet::read(reader.section(&root["kubelet"]), &mut kubelet, reader);
    let heartbeat = kubelet
        .status_interval
        .map_or(kubelet.lease_interval, |interval| {
            interval.min(kubelet.lease_interval)
        });
    if plane.grace_period <= heartbeat.scaled(1.0 + Kubelet::JITTER) {
        let message = format!(
            "the grace period is no longer than the {heartbeat} between heartbeats: healthy nodes \
             would flap, and that is not modelled"
        );
        reader.warn(
            node,
            message,
            "raise node-monitor-grace-period to several heartbeats",
        );
    }
    let seconds = [plane.not_ready_seconds, plane.unreachable_seconds];
    draft.states_tolerations = seconds != [ControlPlane::DEFAULT_TOLERATION_SECONDS; 2]
        || node["profile"].is_given()
        || node["flags"]["default-not-ready-toleration-seconds"].is_given()
        || node["flags"]["default-unreachable-toleration-seconds"].is_given();
    draft.scenario.control_plane = plane;
    draft.scenario.kubelet = kubelet;
    draft.states_startup = root["kubelet"]["podStartup"].is_given();
    draft.states_shutdown = root["kubelet"]["podShutdown"].is_given();
}

fn read_delays(node: &Node, delays: &mut Delays, reader: &Reader) {
    for (key, delay) in [
        ("request", &mut delays.request),
        ("cache", &mut delays.cache),
        ("timer", &mut delays.timer),
    ] {
        set(delay, reader.span(&node[key]));
        if *delay > LONGEST_DELAY {
            reader.error(
                &node[key],
                format!("a delay of {delay} is past the limit of {LONGEST_DELAY}"),
                "give it a unit, as in 10ms; for an outage, use `stop-controller-manager`",
            );
        }
    }
}

fn read_scheduler(node: &Node, plane: &mut ControlPlane, reader: &Reader) {
    let rate = &mut plane.scheduler_rate;
    set(&mut rate.qps, reader.number(&node["qps"], flags::QPS));
    set(
        &mut rate.burst,
        reader.integer(&node["burst"], flags::BURSTS),
    );
    set(
        &mut plane.scoring,
        reader.choice(&node["scoringStrategy"], "a scoring strategy"),
    );
    set(
        &mut plane.percentage_of_nodes_to_score,
        reader.integer(&node["percentageOfNodesToScore"], 0..=100),
    );
}

/// Leaves the default where no value is given.
pub fn set<T>(place: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *place = value;
    }
}

fn version(node: &Node, draft: &mut Draft) -> Version {
    let reader = draft.reader;
    let inventory = draft.inventory;
    let stated = reader.parsed(node, "a version of Kubernetes", |text| {
        Version::parse(text).ok_or("write it as \"1.34\"".into())
    });
    draft.states_version = stated.is_some();
    let of_manager = inventory
        .processes
        .iter()
        .filter(|process| process.component == Component::ControllerManager)
        .filter_map(|process| process.version)
        .max();
    let of_nodes = inventory.nodes.items.iter().filter_map(|node| node.version);
    let version = stated
        .or(of_manager)
        .or(of_nodes.max())
        .unwrap_or(Version::DEFAULT);
    let nearest = version.clamp(Version::OLDEST, Version::NEWEST);
    if nearest != version {
        let note = Note::warning(format!(
            "Kubernetes {version} is outside the modelled range, so the rules of {nearest} are used"
        ));
        reader.add(note.at(stated.and_then(|_| reader.location(node.at))));
    }
    nearest
}

/// Where the control plane's own pods run, so that it can be lost.
pub fn locate_control_plane(draft: &mut Draft) {
    let nodes = &draft.scenario.nodes;
    let mut instances = BTreeMap::new();
    for process in &draft.inventory.processes {
        if let Some(name) = &process.node
            && let Some(node) = nodes.iter().position(|node| node.name == *name)
        {
            let fails_alone = process.is_unready && nodes[node].ready == Ready::True;
            *instances.entry((process.component, node)).or_insert(true) &= fails_alone;
        }
    }
    let plane = &mut draft.scenario.control_plane;
    plane.components = instances.keys().copied().collect();
    plane.unready_components = instances
        .into_iter()
        .filter_map(|(place, fails)| fails.then_some(place))
        .collect();
    // The control plane answered when the dump was taken, so a status that says otherwise is a
    // passing one.
    let lost = plane.lost_components(|_| true);
    plane
        .unready_components
        .retain(|(component, _)| !lost.contains(component));
}

fn apply_profile(profile: Profile, plane: &mut ControlPlane, kubelet: &mut Kubelet) {
    match profile {
        Profile::Upstream => *plane = ControlPlane::defaults(plane.version),
        // Their slower status updates change nothing, since the lease is still renewed every 10 s.
        Profile::OpenShiftMedium => {
            plane.grace_period = Span::secs(120);
            set_default_tolerations(plane, 60);
        }
        Profile::OpenShiftLow => {
            plane.grace_period = Span::secs(300);
            set_default_tolerations(plane, 60);
        }
        Profile::KubesprayFast => {
            kubelet.status_interval = Some(Span::secs(4));
            plane.monitor_period = Span::secs(2);
            plane.grace_period = Span::secs(20);
            set_default_tolerations(plane, 30);
        }
        Profile::Eks => plane.large_cluster_size = 100_000,
    }
}

fn set_default_tolerations(plane: &mut ControlPlane, seconds: i64) {
    plane.not_ready_seconds = seconds;
    plane.unreachable_seconds = seconds;
}
