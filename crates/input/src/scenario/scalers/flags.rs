//! The Cluster Autoscaler's version and flags, from a dump and then from the scenario.

use std::ops::RangeInclusive;

use evictsim_model::words::{listed, suggestion};
use evictsim_model::{
    AutoscalerVersion, ClusterAutoscaler, Expander, HealthFlags, Name, Note, ScaleDownFlags,
    ScaleUpFlags, Spelled, Version,
};

use crate::draft::Draft;
use crate::kube::GroupLimits;
use crate::reader::Reader;
use crate::scenario::pools::MOST_NODES;
use crate::scenario::settings::set;
use crate::shape::Shape::{self, Any, Fields, List, Map, Text};
use crate::shape::optional;
use crate::syntax::{Node, Pos};

const COUNTS: RangeInclusive<u32> = 0..=u32::MAX;
const SHARES: RangeInclusive<f64> = 0.0..=1.0;

/// Flags that bear on nothing here. One that ends in a dash stands for all that begin so.
const HARMLESS: &str = "v vmodule logtostderr alsologtostderr stderrthreshold logging-format log- address namespace \
    kubeconfig kubernetes kube- cloud-provider cloud-config cluster-name leader-elect leader-elect- \
    node-group-auto-discovery write-status-configmap status-config-map-name aws-use-static-instance-list \
    user-agent profiling emit-per-nodegroup-metrics record-duplicated-events max-inactivity max-failing-time \
    debugging-snapshot-enabled node-info-cache-expire-time scale-down-delay-after-failure regional";

/// Real flags that are not modelled. Any other is taken for a slip.
const UNMODELLED: &str = "max-empty-bulk-delete parallel-drain estimator gpu-total balancing-label ignore-taint \
    startup-taint status-taint scale-down-candidates-pool-ratio scale-down-candidates-pool-min-count \
    scale-down-non-empty-candidates-count scale-down-simulation-timeout scale-down-delay-type-local \
    min-replica-count node-deletion-delay-timeout node-deletion-batcher-interval max-bulk-soft-taint-time \
    max-nodegroup-binpacking-duration max-binpacking-time node-autoprovisioning-enabled drain-priority-config \
    max-autoprovisioned-node-group-count max-allocatable-difference-ratio max-free-difference-ratio \
    memory-difference-ratio bypassed-scheduler-names enable-provisioning-requests enable-proactive-scaleup \
    pod-injection-limit parallel-scale-up async-node-groups force-ds scheduler-config-file grpc-expander-url \
    grpc-expander-cert enable-dynamic-resource-allocation force-delete-failed-nodes \
    blocking-system-pod-distruption-timeout dynamic-node-delete-delay-after-taint-enabled";

const MODELLED: &str = "scan-interval frequent-loops-enabled expendable-pods-priority-cutoff nodes balancing-ignore-label \
    ok-total-unready-count max-total-unready-percentage max-node-startup-time max-node-provision-time \
    initial-node-group-backoff-duration max-node-group-backoff-duration node-group-backoff-reset-timeout \
    force-delete-unregistered-nodes new-pod-scale-up-delay expander balance-similar-node-groups \
    scale-up-from-zero enforce-node-group-min-size max-nodes-per-scaleup max-nodes-total cores-total memory-total \
    scale-down-enabled scale-down-unready-enabled scale-down-utilization-threshold \
    scale-down-gpu-utilization-threshold scale-down-unneeded-time scale-down-unready-time \
    scale-down-delay-after-add scale-down-delay-after-delete unremovable-node-recheck-timeout \
    max-scale-down-parallelism max-drain-parallelism node-delete-delay-after-taint max-pod-eviction-time \
    max-graceful-termination-sec max-bulk-soft-taint-count skip-nodes-with-system-pods \
    skip-nodes-with-local-storage skip-nodes-with-custom-controller-pods ignore-daemonsets-utilization \
    ignore-mirror-pods-utilization daemonset-eviction-for-occupied-nodes daemonset-eviction-for-empty-nodes \
    cordon-node-before-terminating";

pub const CLUSTER_AUTOSCALER: Shape = Fields(&[&[
    optional(
        "version",
        Text,
        "From 1.30 to 1.36. Default: that of its image in a dump, or else that of Kubernetes.",
    ),
    optional("flags", Map(&Any), "By their real names."),
    optional(
        "priorities",
        Map(&List(&Text)),
        "For the priority expander: for each number, regular expressions on groups' names.",
    ),
]]);

/// The flags, with those that describe groups kept apart.
pub struct Flags {
    pub autoscaler: ClusterAutoscaler,
    pub groups: Vec<GroupLimits>,
    pub ignored_labels: Vec<Name>,
}

pub fn read(node: &Node, draft: &Draft) -> Flags {
    let reader = draft.reader;
    let mut flags = Flags {
        autoscaler: ClusterAutoscaler::defaults(version(&node["version"], draft)),
        groups: Vec::new(),
        ignored_labels: Vec::new(),
    };
    flags.take_from_dump(draft);
    for (key, value) in reader.map(&node["flags"]) {
        let name = key.text.trim_start_matches('-');
        if flags.apply(name, value, reader) || is_harmless(name) {
            continue;
        }
        let note = if UNMODELLED.split_whitespace().any(|own| own == name) {
            Note::warning(format!("the flag {name} is not modelled")).help("remove it")
        } else {
            let help = suggestion(name, MODELLED.split_whitespace());
            Note::error(format!("the Cluster Autoscaler has no flag `{name}` here")).help(help)
        };
        reader.add_at(key.at, note);
    }
    flags
}

fn version(node: &Node, draft: &Draft) -> AutoscalerVersion {
    let stated = draft
        .reader
        .parsed(node, "a version of the Cluster Autoscaler", |text| {
            Version::parse(text).ok_or("write it in quotes, as \"1.30\"".into())
        });
    let process = draft.inventory.scalers.process.as_ref();
    let known = stated.or(process.and_then(|own| own.version));
    let version = AutoscalerVersion(known.unwrap_or(draft.scenario.control_plane.version));
    let nearest = version.clamp(AutoscalerVersion::OLDEST, AutoscalerVersion::NEWEST);
    if known.is_none() {
        draft.reader.assume(format!(
            "the Cluster Autoscaler has the rules and the defaults of {}",
            nearest.0
        ));
    } else if nearest != version {
        let (version, nearest) = (version.0, nearest.0);
        let note = Note::warning(format!(
            "Cluster Autoscaler {version} is outside the modelled range, so the rules of {nearest} are used"
        ));
        draft
            .reader
            .add(note.at(stated.and_then(|_| draft.reader.location(node.at))));
    }
    nearest
}

fn is_harmless(name: &str) -> bool {
    let stands_for = |own: &str| own == name || own.ends_with('-') && name.starts_with(own);
    HARMLESS.split_whitespace().any(stands_for)
}

impl Flags {
    fn take_from_dump(&mut self, draft: &Draft) {
        let Some(process) = &draft.inventory.scalers.process else {
            return;
        };
        let (mut taken, mut left_out) = (Vec::new(), Vec::new());
        for (name, text) in process.flags.iter().filter(|(name, _)| !is_harmless(name)) {
            // Its notes would have no place to point at.
            let quiet = Reader::default();
            if self.apply(name, &Node::scalar(text, Pos::default()), &quiet) && !quiet.has_errors()
            {
                taken.push(format!("--{name}={text}"));
            } else {
                left_out.push(format!("--{name}"));
            }
        }
        if !taken.is_empty() {
            draft.reader.assume(format!(
                "flags taken from the Cluster Autoscaler's pod, unless the scenario sets them: {}",
                taken.join(" ")
            ));
        }
        if !left_out.is_empty() {
            let message = format!(
                "these flags of the Cluster Autoscaler are not modelled, or have values that cannot be used: {}",
                listed(left_out, 8)
            );
            let note =
                Note::warning(message).help("set what matters under clusterAutoscaler.flags");
            draft.reader.add(note.at(process.location.clone()));
        }
    }

    /// Tells whether the flag is one that is modelled.
    fn apply(&mut self, name: &str, value: &Node, reader: &Reader) -> bool {
        let own = &mut self.autoscaler;
        match name {
            "scan-interval" => set(&mut own.scan_interval, reader.positive_span(value)),
            "frequent-loops-enabled" => set(&mut own.loops_frequently, reader.boolean(value)),
            "expendable-pods-priority-cutoff" => set(
                &mut own.priority_cutoff,
                reader.integer(value, i32::MIN..=i32::MAX),
            ),
            "balancing-ignore-label" => self.ignored_labels.extend(reader.texts(value)),
            "nodes" => self.groups.extend(
                reader
                    .list(value)
                    .iter()
                    .filter_map(|own| group(own, reader)),
            ),
            _ => {
                return apply_to_health(name, value, &mut own.health, reader)
                    || apply_to_scale_up(name, value, &mut own.up, reader)
                    || apply_to_scale_down(name, value, &mut own.down, reader);
            }
        }
        true
    }
}

fn apply_to_health(name: &str, value: &Node, own: &mut HealthFlags, reader: &Reader) -> bool {
    match name {
        "ok-total-unready-count" => set(&mut own.ok_unready, reader.integer(value, COUNTS)),
        "max-total-unready-percentage" => set(
            &mut own.most_unready_percent,
            reader.number(value, 0.0..=100.0),
        ),
        "max-node-startup-time" => set(&mut own.startup_time, reader.span(value)),
        "max-node-provision-time" => set(&mut own.provision_time, reader.positive_span(value)),
        "initial-node-group-backoff-duration" => set(&mut own.initial_backoff, reader.span(value)),
        "max-node-group-backoff-duration" => set(&mut own.longest_backoff, reader.span(value)),
        "node-group-backoff-reset-timeout" => set(&mut own.backoff_reset, reader.span(value)),
        "force-delete-unregistered-nodes" => set(
            &mut own.deletes_unregistered_below_minimum,
            reader.boolean(value),
        ),
        _ => return false,
    }
    true
}

fn apply_to_scale_up(name: &str, value: &Node, own: &mut ScaleUpFlags, reader: &Reader) -> bool {
    let most = || {
        reader
            .integer(value, COUNTS)
            .map(|own| Some(own).filter(|own| *own > 0))
    };
    match name {
        "new-pod-scale-up-delay" => set(&mut own.new_pod_delay, reader.span(value)),
        "expander" => set(&mut own.expanders, expanders(value, reader)),
        "balance-similar-node-groups" => set(&mut own.balances, reader.boolean(value)),
        "scale-up-from-zero" => set(&mut own.from_zero, reader.boolean(value)),
        "enforce-node-group-min-size" => set(&mut own.enforces_minimum, reader.boolean(value)),
        "max-nodes-per-scaleup" => set(
            &mut own.most_at_once,
            most().map(|own| own.unwrap_or(u32::MAX)),
        ),
        "max-nodes-total" => set(&mut own.most_nodes, most()),
        "cores-total" => set(&mut own.total_cpu, bounds(value, 1000, reader)),
        "memory-total" => set(&mut own.total_memory, bounds(value, 1 << 30, reader)),
        _ => return false,
    }
    true
}

fn apply_to_scale_down(
    name: &str,
    value: &Node,
    own: &mut ScaleDownFlags,
    reader: &Reader,
) -> bool {
    let switch = |place: &mut bool| set(place, reader.boolean(value));
    let span = |place| set(place, reader.span(value));
    match name {
        "scale-down-enabled" => switch(&mut own.is_enabled),
        "scale-down-unready-enabled" => switch(&mut own.takes_unready),
        "scale-down-utilization-threshold" => set(&mut own.threshold, reader.number(value, SHARES)),
        "scale-down-gpu-utilization-threshold" => {
            set(&mut own.gpu_threshold, reader.number(value, SHARES))
        }
        "scale-down-unneeded-time" => span(&mut own.unneeded_time),
        "scale-down-unready-time" => span(&mut own.unready_time),
        "scale-down-delay-after-add" => span(&mut own.delay_after_add),
        "scale-down-delay-after-delete" => span(&mut own.delay_after_delete),
        "unremovable-node-recheck-timeout" => span(&mut own.recheck_timeout),
        "max-scale-down-parallelism" => {
            set(&mut own.parallelism, reader.integer(value, 1..=MOST_NODES))
        }
        "max-drain-parallelism" => set(
            &mut own.drain_parallelism,
            reader.integer(value, 0..=MOST_NODES),
        ),
        "node-delete-delay-after-taint" => span(&mut own.delay_after_taint),
        "max-pod-eviction-time" => span(&mut own.eviction_time),
        "max-graceful-termination-sec" => span(&mut own.longest_grace),
        "max-bulk-soft-taint-count" => {
            set(&mut own.soft_taints_at_once, reader.integer(value, COUNTS))
        }
        "skip-nodes-with-system-pods" => switch(&mut own.skips_system_pods),
        "skip-nodes-with-local-storage" => switch(&mut own.skips_local_storage),
        "skip-nodes-with-custom-controller-pods" => switch(&mut own.skips_custom_controllers),
        "ignore-daemonsets-utilization" => switch(&mut own.ignores_daemon_pods),
        "ignore-mirror-pods-utilization" => switch(&mut own.ignores_mirror_pods),
        "daemonset-eviction-for-occupied-nodes" => switch(&mut own.evicts_daemons_of_occupied),
        "daemonset-eviction-for-empty-nodes" => switch(&mut own.evicts_daemons_of_empty),
        "cordon-node-before-terminating" => switch(&mut own.cordons),
        _ => return false,
    }
    true
}

/// With commas between, or as a list.
fn expanders(node: &Node, reader: &Reader) -> Option<Vec<Expander>> {
    let named = |name: &str| {
        Expander::named(name.trim()).ok_or_else(|| match name.trim() {
            "price" | "grpc" => {
                "that one needs outside help; use `priority` to say what it would choose".into()
            }
            name => suggestion(name, Expander::NAMES.iter().copied()),
        })
    };
    let lists = reader.list(node).iter().map(|own| {
        reader.parsed(own, "an expander that is modelled", |text| {
            text.split(',').map(named).collect::<Result<Vec<_>, _>>()
        })
    });
    Some(lists.collect::<Option<Vec<_>>>()?.concat())
}

/// `MIN:MAX`, each times `unit`.
fn bounds(node: &Node, unit: i64, reader: &Reader) -> Option<RangeInclusive<i64>> {
    reader.parsed(node, "a minimum and a maximum", |text| {
        let number = |own: &str| own.parse::<u32>().ok().map(|own| i64::from(own) * unit);
        let parts = text
            .split_once(':')
            .and_then(|(min, max)| Some(number(min)?..=number(max)?));
        parts
            .filter(|own| !own.is_empty())
            .ok_or("write it as 0:320".into())
    })
}

/// `MIN:MAX:NAME`.
fn group(node: &Node, reader: &Reader) -> Option<GroupLimits> {
    reader.parsed(node, "a node group", |text| {
        let mut parts = text.splitn(3, ':');
        let mut size = || parts.next()?.parse().ok();
        let (min, max) = (size(), size());
        let group = (min.zip(max).zip(parts.next())).map(|((min, max), name)| GroupLimits {
            name: name.into(),
            min,
            max,
            ..GroupLimits::default()
        });
        group
            .filter(|own| own.min <= own.max)
            .ok_or("write it as 1:10:NAME".into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flags_that_are_said_to_be_modelled_are() {
        let mut flags = Flags {
            autoscaler: ClusterAutoscaler::defaults(AutoscalerVersion::OLDEST),
            groups: Vec::new(),
            ignored_labels: Vec::new(),
        };
        let mut has_effect = |name| flags.apply(name, &Node::default(), &Reader::default());
        assert!(MODELLED.split_whitespace().all(&mut has_effect));
        assert!(!UNMODELLED.split_whitespace().any(&mut has_effect));
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/autoscalers.md");
        let manual = std::fs::read_to_string(path).unwrap();
        for name in MODELLED.split_whitespace() {
            assert!(manual.contains(&format!("`{name}`")), "{name}");
        }
    }
}
