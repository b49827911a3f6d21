//! `controlPlane` and `kubelet`. A setting comes from the version's defaults, then a dump, then a profile, then the scenario.

use evictsim_model::words::suggestion;
use evictsim_model::{
    CRITICAL_PRIORITY, Component, ControlPlane, Kubelet, Note, ScoringStrategy, Span, Version,
    spelled,
};

use crate::draft::Draft;
use crate::reader::Reader;
use crate::shape::Shape::{
    self, Any, Boolean, Choice, Duration, Fields, Integer, List, Number, Text,
};
use crate::shape::{optional, required};
use crate::syntax::{Node, Pos, Value};

const COMPARISON_GATE: &str = "TaintTolerationComparisonOperators";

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

const FLAGS: Shape = Fields(&[&[
    optional("node-monitor-period", Duration, "Default 5s."),
    optional(
        "node-monitor-grace-period",
        Duration,
        "Default 50s, and 40s before 1.32.",
    ),
    optional(
        "node-startup-grace-period",
        Duration,
        "Accepted, with no effect: a new node reports at once.",
    ),
    optional(
        "node-eviction-rate",
        Number,
        "Nodes tainted in a second, in each zone. Default 0.1.",
    ),
    optional(
        "secondary-node-eviction-rate",
        Number,
        "The same in a large zone that is mostly down. Default 0.01.",
    ),
    optional("unhealthy-zone-threshold", Number, "Default 0.55."),
    optional("large-cluster-size-threshold", Integer, "Default 50."),
    optional(
        "default-not-ready-toleration-seconds",
        Integer,
        "Default 300.",
    ),
    optional(
        "default-unreachable-toleration-seconds",
        Integer,
        "Default 300.",
    ),
    optional(
        "kube-api-qps",
        Number,
        "The request budget of each controller. Default 20.",
    ),
    optional("kube-api-burst", Integer, "Default 30."),
    optional("terminated-pod-gc-threshold", Integer, "Default 12500."),
    optional("disable-force-detach-on-timeout", Boolean, "Default false."),
    optional(
        "feature-gates",
        Any,
        "Only TaintTolerationComparisonOperators is modelled.",
    ),
    optional(
        "pod-eviction-timeout",
        Duration,
        "Accepted, with no effect.",
    ),
]]);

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

pub const KUBELET: Shape = Fields(&[&[
    optional("podStartup", Duration, "From bound to Ready. Default 10s."),
    optional(
        "podShutdown",
        Duration,
        "From deleted to gone, on a healthy node. Default 2s.",
    ),
    optional(
        "nodeStartup",
        Duration,
        "From a new node's registration to Ready. Default 0s.",
    ),
    optional(
        "nodeLeaseDurationSeconds",
        Integer,
        "The lease is renewed every quarter of this. Default 40.",
    ),
    optional(
        "nodeStatusUpdateFrequency",
        Duration,
        "If given, the status is written this often and counts as a heartbeat.",
    ),
    optional(
        "shutdownGracePeriod",
        Duration,
        "Turns graceful node shutdown on.",
    ),
    optional(
        "shutdownGracePeriodCriticalPods",
        Duration,
        "The part of it that is kept for critical pods.",
    ),
    optional(
        "shutdownGracePeriodByPodPriority",
        List(&Fields(&[&[
            required("priority", Integer, "The lowest priority of the group."),
            required("shutdownGracePeriodSeconds", Integer, "The group's time."),
        ]])),
        "As in Kubernetes.",
    ),
]]);

pub fn read(root: &Node, draft: &mut Draft) {
    let (reader, node) = (draft.reader, draft.reader.section(&root["controlPlane"]));
    let mut plane = ControlPlane::defaults(version(&node["kubernetesVersion"], draft));
    let mut kubelet = Kubelet::default();
    take_flags_from_dump(&mut plane, draft);
    reader
        .choice(&node["profile"], "a profile")
        .into_iter()
        .for_each(|profile| apply_profile(profile, &mut plane, &mut kubelet));
    for (key, value) in reader.map(&node["flags"]) {
        set_flag(&key.text, value, &mut plane, reader);
    }
    let scheduler = reader.section(&node["scheduler"]);
    set(
        &mut plane.scheduler_rate.qps,
        qps(&scheduler["qps"], reader),
    );
    set(
        &mut plane.scheduler_rate.burst,
        reader.integer(&scheduler["burst"], 1..=1_000_000_000),
    );
    set(
        &mut plane.scoring,
        reader.choice(&scheduler["scoringStrategy"], "a scoring strategy"),
    );
    set(
        &mut plane.percentage_of_nodes_to_score,
        reader.integer(&scheduler["percentageOfNodesToScore"], 0..=100),
    );
    read_kubelet(reader.section(&root["kubelet"]), &mut kubelet, reader);
    let heartbeat = kubelet
        .status_interval
        .map_or(kubelet.lease_interval, |interval| {
            interval.min(kubelet.lease_interval)
        });
    if plane.grace_period <= heartbeat.scaled(1.0 + Kubelet::JITTER) {
        let message = format!(
            "the grace period is no longer than the {heartbeat} between heartbeats: healthy nodes would flap, and that is not modelled"
        );
        reader.warn(
            node,
            message,
            "raise node-monitor-grace-period to several heartbeats",
        );
    }
    (draft.scenario.control_plane, draft.scenario.kubelet) = (plane, kubelet);
}

fn set<T>(place: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *place = value;
    }
}

fn qps(node: &Node, reader: &Reader) -> Option<f64> {
    reader.number(node, 0.001..=1e9)
}

fn version(node: &Node, draft: &mut Draft) -> Version {
    let (reader, inventory) = (draft.reader, draft.inventory);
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
    let version = stated
        .or(of_manager)
        .or(inventory
            .nodes
            .items
            .iter()
            .filter_map(|node| node.version)
            .max())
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

fn take_flags_from_dump(plane: &mut ControlPlane, draft: &Draft) {
    let mut taken = Vec::new();
    for process in &draft.inventory.processes {
        for (name, text) in &process.flags {
            let is_own = match process.component {
                Component::ApiServer => name.starts_with("default-"),
                Component::ControllerManager => !name.starts_with("default-"),
                Component::Scheduler | Component::Etcd => false,
            };
            let (value, trial) = (
                Node {
                    at: Pos::default(),
                    value: Value::Scalar {
                        text: text.clone(),
                        quoted: false,
                    },
                },
                Reader::default(),
            );
            if is_own && set_flag(name, &value, plane, &trial) && name != "feature-gates" {
                match trial.has_errors() {
                    true => draft.reader.add(
                        Note::warning(format!(
                            "the dump's value of --{name} cannot be used, so the default is"
                        ))
                        .help("set it under controlPlane.flags"),
                    ),
                    false => taken.push(format!("--{name}={text}")),
                }
            }
        }
    }
    taken.sort();
    taken.dedup();
    if !taken.is_empty() {
        draft.reader.assume(format!(
            "flags taken from the control plane's pods, unless the scenario sets them: {}",
            taken.join(" ")
        ));
    } else if !draft.inventory.nodes.items.is_empty()
        && draft
            .inventory
            .processes
            .iter()
            .all(|process| process.component != Component::ControllerManager)
    {
        draft.reader.assume(format!("the input does not show the control plane, so it never fails, and flags that are not set have the defaults of {}", plane.version));
    }
}

/// Where the control plane's own pods run, so that it can be lost.
pub fn locate_control_plane(draft: &mut Draft) {
    let position = |name: &evictsim_model::Name| {
        draft
            .scenario
            .nodes
            .iter()
            .position(|node| node.name == *name)
    };
    let mut instances = std::collections::BTreeMap::new();
    for process in &draft.inventory.processes {
        if let Some(node) = process.node.as_ref().and_then(position) {
            let fails_alone = process.is_unready
                && draft.scenario.nodes[node].ready == evictsim_model::Ready::True;
            *instances.entry((process.component, node)).or_insert(true) &= fails_alone;
        }
    }
    let plane = &mut draft.scenario.control_plane;
    plane.components = instances.keys().copied().collect();
    plane.unready_components = instances
        .into_iter()
        .filter_map(|(place, fails)| fails.then_some(place))
        .collect();
    // The control plane answered when the dump was taken, so a status that says otherwise is a passing one.
    let lost = plane.lost_components(|_| true);
    plane
        .unready_components
        .retain(|(component, _)| !lost.contains(component));
}

fn apply_profile(profile: Profile, plane: &mut ControlPlane, kubelet: &mut Kubelet) {
    let mut timings = |grace, toleration| {
        plane.grace_period = Span::secs(grace);
        (plane.not_ready_seconds, plane.unreachable_seconds) = (toleration, toleration);
    };
    match profile {
        Profile::Upstream => *plane = ControlPlane::defaults(plane.version),
        // Their slower status updates change nothing, since the lease is still renewed every 10 s.
        Profile::OpenShiftMedium => timings(120, 60),
        Profile::OpenShiftLow => timings(300, 60),
        Profile::KubesprayFast => {
            timings(20, 30);
            (plane.monitor_period, kubelet.status_interval) = (Span::secs(2), Some(Span::secs(4)));
        }
        Profile::Eks => plane.large_cluster_size = 100_000,
    }
}

/// Tells whether the flag is one that has an effect here.
fn set_flag(name: &str, value: &Node, plane: &mut ControlPlane, reader: &Reader) -> bool {
    let seconds = || reader.span(value).map(|span| span.seconds().ceil() as i64);
    match name {
        "node-monitor-period" => set(&mut plane.monitor_period, reader.positive_span(value)),
        "node-monitor-grace-period" => set(&mut plane.grace_period, reader.positive_span(value)),
        "node-eviction-rate" => set(&mut plane.eviction_rate, reader.number(value, 0.0..=1e9)),
        "secondary-node-eviction-rate" => set(
            &mut plane.secondary_eviction_rate,
            reader.number(value, 0.0..=1e9),
        ),
        "unhealthy-zone-threshold" => set(
            &mut plane.unhealthy_zone_threshold,
            reader.number(value, 0.0..=1e9).map(|share| share as f32),
        ),
        "large-cluster-size-threshold" => set(
            &mut plane.large_cluster_size,
            reader.integer(value, 0..=u32::MAX),
        ),
        "default-not-ready-toleration-seconds" => set(&mut plane.not_ready_seconds, seconds()),
        "default-unreachable-toleration-seconds" => set(&mut plane.unreachable_seconds, seconds()),
        "kube-api-qps" => set(&mut plane.controller_rate.qps, qps(value, reader)),
        "kube-api-burst" => set(
            &mut plane.controller_rate.burst,
            reader.integer(value, 1..=1_000_000_000),
        ),
        "terminated-pod-gc-threshold" => set(
            &mut plane.terminated_pod_threshold,
            reader.integer(value, 0..=u32::MAX),
        ),
        "disable-force-detach-on-timeout" if !plane.version.can_disable_force_detach() => reader
            .refused(
                value,
                "this flag came in 1.30, and is ignored here",
                "remove it",
            ),
        "disable-force-detach-on-timeout" => set(
            &mut plane.force_detach,
            reader.boolean(value).map(|disabled| !disabled),
        ),
        "feature-gates" => set_gates(value, plane, reader),
        "pod-eviction-timeout" => {
            let help = "set default-unreachable-toleration-seconds and default-not-ready-toleration-seconds, or give the pods tolerations";
            reader.warn(
                value,
                "pod-eviction-timeout has no effect: taints decide eviction, and the flag was removed in 1.27",
                help,
            );
            return false;
        }
        "node-startup-grace-period" => {
            reader.warn(
                value,
                "node-startup-grace-period has no effect here: a new node reports at once",
                "remove it",
            );
            return false;
        }
        _ => return false,
    }
    true
}

/// As `A=true,B=false`, or as a map.
fn set_gates(node: &Node, plane: &mut ControlPlane, reader: &Reader) {
    let written = node
        .text()
        .into_iter()
        .flat_map(|text| text.split(','))
        .map(|gate| gate.split_once('=').unwrap_or((gate, "true")));
    let mapped = node
        .entries()
        .iter()
        .map(|(key, value)| (key.text.as_str(), value.text().map_or("", |text| text)));
    for (gate, state) in written.chain(mapped) {
        match gate.trim() {
            COMPARISON_GATE => {
                plane.compares_taint_values = Some(state.trim().eq_ignore_ascii_case("true"))
            }
            other => reader.warn(
                node,
                format!("the feature gate `{other}` is not modelled"),
                suggestion(other, [COMPARISON_GATE]),
            ),
        }
    }
}

fn read_kubelet(node: &Node, kubelet: &mut Kubelet, reader: &Reader) {
    set(&mut kubelet.pod_startup, reader.span(&node["podStartup"]));
    set(&mut kubelet.pod_shutdown, reader.span(&node["podShutdown"]));
    set(&mut kubelet.node_startup, reader.span(&node["nodeStartup"]));
    set(
        &mut kubelet.lease_interval,
        reader
            .integer(&node["nodeLeaseDurationSeconds"], 1..=86_400)
            .map(|seconds: i64| Span::millis(seconds * 250)),
    );
    kubelet.status_interval = reader
        .positive_span(&node["nodeStatusUpdateFrequency"])
        .or(kubelet.status_interval);
    let [whole, critical] = ["shutdownGracePeriod", "shutdownGracePeriodCriticalPods"]
        .map(|key| reader.span(&node[key]).unwrap_or_default());
    if critical > whole {
        reader.error(
            &node["shutdownGracePeriodCriticalPods"],
            "this is longer than shutdownGracePeriod",
            "it is a part of that time",
        );
    } else if whole > Span::ZERO {
        kubelet.shutdown_groups = vec![(0, whole - critical), (CRITICAL_PRIORITY, critical)];
    }
    let by_priority = &node["shutdownGracePeriodByPodPriority"];
    if by_priority.is_given() && whole > Span::ZERO {
        reader.error(
            by_priority,
            "the kubelet takes this or shutdownGracePeriod, not both",
            "keep one",
        );
    }
    let group = |group: &Node| {
        Some((
            reader.integer(&group["priority"], i32::MIN..=i32::MAX)?,
            reader.span(&group["shutdownGracePeriodSeconds"])?,
        ))
    };
    kubelet
        .shutdown_groups
        .extend(reader.sections(by_priority).filter_map(group));
    kubelet.shutdown_groups.sort();
}
