//! Flags of the controller manager and the API server, from a scenario or from a dump's pods.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use evictsim_model::words::suggestion;
use evictsim_model::{AutoscalerFlags, Component, ControlPlane, Note};

use super::settings::set;
use crate::draft::Draft;
use crate::reader::Reader;
use crate::shape::Shape::{self, Any, Boolean, Duration, Fields, Integer, Number};
use crate::shape::optional;
use crate::syntax::{Node, Pos};

const COMPARISON_GATE: &str = "TaintTolerationComparisonOperators";
pub const QPS: RangeInclusive<f64> = 0.001..=1e9;
pub const BURSTS: RangeInclusive<u32> = 1..=1_000_000_000;
const NUMBERS: RangeInclusive<f64> = 0.0..=1e9;
const COUNTS: RangeInclusive<u32> = 0..=u32::MAX;

pub const FLAGS: Shape = Fields(&[&[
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
        "horizontal-pod-autoscaler-sync-period",
        Duration,
        "Default 15s.",
    ),
    optional(
        "horizontal-pod-autoscaler-tolerance",
        Number,
        "Default 0.1.",
    ),
    optional(
        "horizontal-pod-autoscaler-downscale-stabilization",
        Duration,
        "Default 5m.",
    ),
    optional(
        "horizontal-pod-autoscaler-cpu-initialization-period",
        Duration,
        "Default 5m.",
    ),
    optional(
        "horizontal-pod-autoscaler-initial-readiness-delay",
        Duration,
        "Default 30s.",
    ),
    optional(
        "concurrent-horizontal-pod-autoscaler-syncs",
        Integer,
        "Accepted, with no effect.",
    ),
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

pub fn take_from_dump(plane: &mut ControlPlane, draft: &Draft) {
    let reader = draft.reader;
    let processes = &draft.inventory.processes;
    let mut taken = BTreeSet::new();
    for process in processes {
        for (name, text) in &process.flags {
            // Its notes would have no place to point at.
            let quiet = Reader::default();
            let has_effect = belongs_to(name, process.component)
                && apply(name, &Node::scalar(text, Pos::default()), plane, &quiet);
            if !has_effect || name == "feature-gates" {
                continue;
            }
            if quiet.has_errors() {
                let message =
                    format!("the dump's value of --{name} cannot be used, so the default is");
                reader.add(Note::warning(message).help("set it under controlPlane.flags"));
            } else {
                taken.insert(format!("--{name}={text}"));
            }
        }
    }
    let shows_manager = processes
        .iter()
        .any(|process| process.component == Component::ControllerManager);
    if !taken.is_empty() {
        reader.assume(format!(
            "flags taken from the control plane's pods, unless the scenario sets them: {}",
            Vec::from_iter(taken).join(" ")
        ));
    } else if !draft.inventory.nodes.items.is_empty() && !shows_manager {
        reader.assume(format!(
            "the input does not show the control plane, so it never fails, and flags that are not \
             set have the defaults of {}",
            plane.version
        ));
    }
}

/// Several components have flags of one name, such as `kube-api-qps`.
fn belongs_to(flag: &str, component: Component) -> bool {
    match component {
        Component::ApiServer => flag.starts_with("default-"),
        Component::ControllerManager => !flag.starts_with("default-"),
        Component::Scheduler | Component::Etcd => false,
    }
}

/// Tells whether the flag is one that has an effect here.
pub fn apply(name: &str, value: &Node, plane: &mut ControlPlane, reader: &Reader) -> bool {
    if let Some(rest) = name.strip_prefix("horizontal-pod-autoscaler-") {
        return apply_to_autoscaler(rest, value, &mut plane.autoscaler, reader);
    }
    match name {
        "node-monitor-period" => set(&mut plane.monitor_period, reader.positive_span(value)),
        "node-monitor-grace-period" => set(&mut plane.grace_period, reader.positive_span(value)),
        "node-eviction-rate" => set(&mut plane.eviction_rate, reader.number(value, NUMBERS)),
        "secondary-node-eviction-rate" => set(
            &mut plane.secondary_eviction_rate,
            reader.number(value, NUMBERS),
        ),
        "unhealthy-zone-threshold" => set(
            &mut plane.unhealthy_zone_threshold,
            reader.number(value, NUMBERS).map(|share| share as f32),
        ),
        "large-cluster-size-threshold" => {
            set(&mut plane.large_cluster_size, reader.integer(value, COUNTS))
        }
        "default-not-ready-toleration-seconds" => {
            set(&mut plane.not_ready_seconds, seconds(value, reader))
        }
        "default-unreachable-toleration-seconds" => {
            set(&mut plane.unreachable_seconds, seconds(value, reader))
        }
        "kube-api-qps" => set(&mut plane.controller_rate.qps, reader.number(value, QPS)),
        "kube-api-burst" => set(
            &mut plane.controller_rate.burst,
            reader.integer(value, BURSTS),
        ),
        "terminated-pod-gc-threshold" => set(
            &mut plane.terminated_pod_threshold,
            reader.integer(value, COUNTS),
        ),
        "disable-force-detach-on-timeout" => disable_force_detach(value, plane, reader),
        "feature-gates" => set_gates(value, plane, reader),
        _ => {
            warn_if_idle(name, value, reader);
            return false;
        }
    }
    true
}

fn apply_to_autoscaler(
    name: &str,
    value: &Node,
    flags: &mut AutoscalerFlags,
    reader: &Reader,
) -> bool {
    match name {
        "sync-period" => set(&mut flags.period, reader.positive_span(value)),
        "tolerance" => set(&mut flags.tolerance, reader.number(value, NUMBERS)),
        "downscale-stabilization" => set(&mut flags.downscale_window, reader.span(value)),
        "cpu-initialization-period" => set(&mut flags.cpu_initialization, reader.span(value)),
        "initial-readiness-delay" => set(&mut flags.initial_readiness_delay, reader.span(value)),
        _ => return false,
    }
    true
}

fn seconds(value: &Node, reader: &Reader) -> Option<i64> {
    reader.span(value).map(|span| span.seconds().ceil() as i64)
}

fn disable_force_detach(value: &Node, plane: &mut ControlPlane, reader: &Reader) {
    if !plane.version.can_disable_force_detach() {
        reader.refused(
            value,
            "this flag came in 1.30, and is ignored here",
            "remove it",
        );
    } else if let Some(is_disabled) = reader.boolean(value) {
        plane.force_detach = !is_disabled;
    }
}

/// For the flags that are accepted, and have no effect.
fn warn_if_idle(name: &str, value: &Node, reader: &Reader) {
    match name {
        "pod-eviction-timeout" => reader.warn(
            value,
            "pod-eviction-timeout has no effect: taints decide eviction, and the flag was removed \
             in 1.27",
            "set default-unreachable-toleration-seconds and default-not-ready-toleration-seconds, \
             or give the pods tolerations",
        ),
        "node-startup-grace-period" => reader.warn(
            value,
            "node-startup-grace-period has no effect here: a new node reports at once",
            "remove it",
        ),
        _ => {}
    }
}

/// As `A=true,B=false`, as a list of those, or as a map.
pub fn gates<'n>(node: &'n Node, reader: &Reader) -> Vec<(&'n str, bool)> {
    let texts = [node]
        .into_iter()
        .chain(node.items())
        .filter_map(Node::text);
    let written = texts.flat_map(|text| text.split(','));
    let written = written.map(|gate| gate.split_once('=').unwrap_or((gate, "true")));
    let mapped = node.entries().iter();
    let mapped = mapped.map(|(key, value)| (&*key.text, value.text().map_or("", |text| text)));
    let gates = written.chain(mapped).map(|(gate, state)| {
        let state = state.trim().to_lowercase();
        if !["true", "false"].contains(&state.as_str()) {
            let message = format!("the feature gate `{}` is taken to be off", gate.trim());
            reader.warn(node, message, "write true or false");
        }
        (gate.trim(), state == "true")
    });
    gates.collect()
}

fn set_gates(node: &Node, plane: &mut ControlPlane, reader: &Reader) {
    for (gate, is_on) in gates(node, reader) {
        match gate {
            COMPARISON_GATE => plane.compares_taint_values = Some(is_on),
            other => reader.warn(
                node,
                format!("the feature gate `{other}` is not modelled"),
                suggestion(other, [COMPARISON_GATE]),
            ),
        }
    }
}
