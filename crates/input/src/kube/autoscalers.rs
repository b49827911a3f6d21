//! HorizontalPodAutoscalers of every API version, and PodMetrics.

use std::sync::Arc;

use evictsim_model::{
    Amount, Behavior, CpuTarget, Name, Object, PodAutoscaler, ScalingPolicy, ScalingRules,
    SelectPolicy, Span, WorkloadName, limits, parse_quantity,
};

use super::{Caveat, Inventory, Meta, meta, unmodelled, versions};
use crate::reader::Reader;
use crate::shape::Shape::{self, Choice, Fields, Integer, List, Text};
use crate::shape::{optional, required};
use crate::syntax::Node;

/// Where `autoscaling/v1` keeps what it has no field for.
pub const OTHER_METRICS: &str = "autoscaling.alpha.kubernetes.io/metrics";
pub const HIDDEN_BEHAVIOR: &str = "autoscaling.alpha.kubernetes.io/behavior";
/// `DefaultCPUUtilization`, in `pkg/apis/autoscaling/annotations.go`.
pub const USUAL_TARGET: CpuTarget = CpuTarget::Utilization {
    percent: 80,
    request: None,
};
const MOST_REPLICAS: u32 = limits::PODS as u32;
const STEP_TYPES: &[&str] = &["Pods", "Percent"];

const BEHAVIOR_UNREAD: Caveat = unmodelled(
    "an autoscaler of autoscaling/v1 has its `behavior` in an annotation, which is not read: dump \
     `hpa.v2.autoscaling`",
);

const RULES: Shape = Fields(&[&[
    optional("stabilizationWindowSeconds", Integer, "From 0 to 3600."),
    optional("selectPolicy", Choice(SelectPolicy::NAMES), "Default Max."),
    optional(
        "policies",
        List(&Fields(&[&[
            required("type", Choice(STEP_TYPES), ""),
            required("value", Integer, "At least 1."),
            required("periodSeconds", Integer, "From 1 to 1800."),
        ]])),
        "They replace the default ones.",
    ),
    optional("tolerance", Text, "From Kubernetes 1.35."),
]]);
pub const BEHAVIOR: Shape = Fields(&[&[
    optional("scaleUp", RULES, ""),
    optional("scaleDown", RULES, ""),
]]);

#[derive(Clone)]
pub struct ImportedAutoscaler {
    pub meta: Meta,
    pub object: Arc<Object>,
    pub target: WorkloadName,
    /// Without the targets that `of_containers` has.
    pub spec: PodAutoscaler,
    /// Percentages of the requests of single containers.
    pub of_containers: Vec<(Name, u32)>,
    pub usage: Option<Usage>,
    /// Those that `usage` is of.
    pub replicas: Option<u32>,
    /// A manifest differs from the live object.
    pub is_changed: bool,
    is_live: bool,
}

/// What a status says that one pod uses.
#[derive(Clone, Copy)]
pub enum Usage {
    Millicores(i64),
    PercentOfRequest(u32),
}

impl Inventory {
    /// A manifest gives the spec and a live object the status, in whichever order they come.
    pub(super) fn add_autoscaler(&mut self, meta: &Meta, object: &Node, reader: &Reader) -> bool {
        let mut new = read(meta, object, reader);
        if object["metadata"]["annotations"][HIDDEN_BEHAVIOR].is_given() {
            (self.caveats).add(BEHAVIOR_UNREAD, || meta.id(), &meta.location);
        }
        if let Some(mut live) = self.autoscalers.of(meta).cloned()
            && (live.is_live != new.is_live || self.is_applying)
        {
            if new.is_live {
                std::mem::swap(&mut live, &mut new);
            }
            (new.usage, new.replicas) = (live.usage, live.replicas);
            new.is_changed = new.spec != live.spec || new.of_containers != live.of_containers;
        }
        self.autoscalers.put(meta, new)
    }
}

/// Of a PodMetrics object.
pub fn pod_usage(object: &Node, reader: &Reader) -> i64 {
    let containers = reader.sections(&object["containers"]);
    let usages = containers.filter_map(|own| millicores(&own["usage"]["cpu"], reader));
    usages.fold(0, i64::saturating_add)
}

pub fn millicores(node: &Node, reader: &Reader) -> Option<i64> {
    reader.parsed(node, "an amount of CPU", |text| parse_quantity("cpu", text))
}

pub fn percent(node: &Node, reader: &Reader) -> Option<u32> {
    reader.integer(node, 1..=i32::MAX as u32)
}

/// Notes bounds that an API server would refuse, and gives those that are used.
pub fn bounds(min: u32, max: u32, node: &Node, reader: &Reader) -> (u32, u32) {
    if min > max {
        let message = format!("an autoscaler's minimum of {min} is above its maximum of {max}");
        reader.error(node, message, "check the two");
    }
    (min, max.max(min))
}

pub fn replicas(node: &Node, reader: &Reader) -> Option<u32> {
    reader.integer(node, 1..=MOST_REPLICAS)
}

fn read(meta: &Meta, object: &Node, reader: &Reader) -> ImportedAutoscaler {
    let (spec, status) = (reader.section(&object["spec"]), &object["status"]);
    let target = reader.section(&spec["scaleTargetRef"]);
    if spec["maxReplicas"].is_null() {
        reader.error(
            object,
            format!("{} has no maxReplicas", meta.id()),
            "add it",
        );
    }
    let count = |key| reader.integer(&spec[key], 0..=i32::MAX as u32);
    // Only a metric that is not modelled can scale to zero.
    let [min, max] =
        ["minReplicas", "maxReplicas"].map(|key| count(key).unwrap_or(1).clamp(1, MOST_REPLICAS));
    let (min, max) = bounds(min, max, spec, reader);
    let mut autoscaler = ImportedAutoscaler {
        meta: meta.clone(),
        target: WorkloadName {
            kind: reader.text(&target["kind"]).unwrap_or_default(),
            namespace: meta.namespace.clone(),
            name: reader.text(&target["name"]).unwrap_or_default(),
        },
        object: meta::object_of(meta, object),
        spec: PodAutoscaler {
            min,
            max,
            targets: Vec::new(),
            has_other_metrics: object["metadata"]["annotations"][OTHER_METRICS].is_given(),
            behavior: behavior(&spec["behavior"], reader),
        },
        of_containers: Vec::new(),
        usage: usage(status, reader),
        replicas: status["currentReplicas"].parse(),
        is_changed: false,
        is_live: versions::is_live(object),
    };
    autoscaler.read_metrics(spec, reader);
    autoscaler
}

/// The part of a metric, or of its status, that is about CPU.
fn about_cpu(metric: &Node) -> Option<&Node> {
    let parts = [&metric["resource"], &metric["containerResource"]];
    parts.into_iter().find(|part| part["name"].is("cpu"))
}

fn first_given(nodes: [&Node; 2]) -> &Node {
    if nodes[0].is_given() {
        nodes[0]
    } else {
        nodes[1]
    }
}

impl ImportedAutoscaler {
    fn read_metrics(&mut self, spec: &Node, reader: &Reader) {
        let of_pods = |percent| CpuTarget::Utilization {
            percent,
            request: None,
        };
        let own = &mut self.spec;
        let of_version_1 = percent(&spec["targetCPUUtilizationPercentage"], reader);
        own.targets.extend(of_version_1.map(of_pods));
        for metric in reader.sections(&spec["metrics"]) {
            let Some(part) = about_cpu(metric) else {
                own.has_other_metrics = true;
                continue;
            };
            // The second of each is how `v2beta1` spells it.
            let share = [
                &part["target"]["averageUtilization"],
                &part["targetAverageUtilization"],
            ];
            let value = [&part["target"]["averageValue"], &part["targetAverageValue"]];
            let value = millicores(first_given(value), reader).filter(|value| *value > 0);
            match (
                value,
                percent(first_given(share), reader),
                part["container"].text(),
            ) {
                (Some(each), _, _) => own.targets.push(CpuTarget::AverageValue(each)),
                (None, Some(share), Some(name)) => self.of_containers.push((name.clone(), share)),
                (None, Some(share), None) => own.targets.push(of_pods(share)),
                (None, None, _) => own.has_other_metrics = true,
            }
        }
        if own.targets.is_empty() && self.of_containers.is_empty() && !own.has_other_metrics {
            own.targets.push(USUAL_TARGET);
        }
    }
}

fn usage(status: &Node, reader: &Reader) -> Option<Usage> {
    let value = |part: &Node| {
        let spellings = [
            &part["current"]["averageValue"],
            &part["currentAverageValue"],
        ];
        millicores(first_given(spellings), reader)
    };
    let parts = status["currentMetrics"]
        .items()
        .iter()
        .filter_map(about_cpu);
    let (of_containers, of_pods): (Vec<_>, Vec<_>) =
        parts.partition(|part| part["container"].is_given());
    let Some(part) = of_pods.first() else {
        let sum = (of_containers.into_iter().filter_map(value)).reduce(i64::saturating_add);
        let of_version_1 = status["currentCPUUtilizationPercentage"].parse();
        return (of_version_1.map(Usage::PercentOfRequest)).or(sum.map(Usage::Millicores));
    };
    let share = [
        &part["current"]["averageUtilization"],
        &part["currentAverageUtilization"],
    ];
    (value(part).map(Usage::Millicores)).or(first_given(share).parse().map(Usage::PercentOfRequest))
}

pub fn behavior(node: &Node, reader: &Reader) -> Option<Behavior> {
    let node = Some(reader.section(node)).filter(|node| node.is_given())?;
    let usual = Behavior::default();
    Some(Behavior {
        up: rules(reader.section(&node["scaleUp"]), usual.up, reader),
        down: rules(reader.section(&node["scaleDown"]), usual.down, reader),
    })
}

fn rules(node: &Node, usual: ScalingRules, reader: &Reader) -> ScalingRules {
    let listed = reader.sections(&node["policies"]);
    let policies: Vec<_> = listed.filter_map(|own| policy(own, reader)).collect();
    let window = reader.integer(&node["stabilizationWindowSeconds"], 0..=3600);
    ScalingRules {
        window: window.map(Span::secs),
        policies: if policies.is_empty() {
            usual.policies
        } else {
            policies
        },
        select: (reader.choice(&node["selectPolicy"], "a selectPolicy")).unwrap_or(usual.select),
        // It is a quantity, so 0.05 comes back from a cluster as `50m`.
        tolerance: millicores(&node["tolerance"], reader).map(|parts| parts as f64 / 1000.0),
    }
}

fn policy(node: &Node, reader: &Reader) -> Option<ScalingPolicy> {
    let value = reader.integer(&node["value"], 1..=i32::MAX as u32)?;
    Some(ScalingPolicy {
        step: match reader.one_of(&node["type"], "a type of policy", STEP_TYPES)? {
            "Pods" => Amount::Count(value),
            _ => Amount::Percent(value),
        },
        period: Span::secs(reader.integer(&node["periodSeconds"], 1..=1800)?),
    })
}
