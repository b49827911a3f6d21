//! The fields of a pod that say where it may run. Manifests and a scenario's `workloads` write them
//! alike.

use evictsim_model::{
    NodeSelector, NodeTerm, PodSpec, PodTerm, Requirement, Selector, SelectorOperator,
    SpreadConstraint,
};

use super::tolerations::{TOLERATION, tolerations};
use crate::reader::Reader;
use crate::shape::Shape::{self, Choice, Fields, Integer, List, Map, Text};
use crate::shape::{Field, optional, required};
use crate::syntax::Node;

const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";
const LARGEST_SKEW: u32 = 1_000_000;
const POLICIES: &[&str] = &["Honor", "Ignore"];
const WHEN_UNSATISFIABLE: &[&str] = &["DoNotSchedule", "ScheduleAnyway"];
const PREEMPTION_POLICIES: &[&str] = &["PreemptLowerPriority", "Never"];
const RESTART_POLICIES: &[&str] = &["Always", "OnFailure", "Never"];

const REQUIREMENTS: Shape = List(&Fields(&[&[
    required("key", Text, "The label's key."),
    required(
        "operator",
        Choice(SelectorOperator::NAMES),
        "Such as In or Exists.",
    ),
    optional("values", List(&Text), ""),
]]));
pub const SELECTOR: Shape = Fields(&[&[
    optional("matchLabels", Map(&Text), ""),
    optional("matchExpressions", REQUIREMENTS, ""),
]]);
const NODE_TERM: Shape = Fields(&[&[
    optional("matchExpressions", REQUIREMENTS, ""),
    optional("matchFields", REQUIREMENTS, ""),
]]);
const POD_TERM: Shape = Fields(&[&[
    required(
        "topologyKey",
        Text,
        "The node label whose values are the domains.",
    ),
    optional("labelSelector", SELECTOR, ""),
    optional("namespaces", List(&Text), ""),
    optional("namespaceSelector", SELECTOR, ""),
    optional("matchLabelKeys", List(&Text), ""),
    optional("mismatchLabelKeys", List(&Text), ""),
]]);
const WEIGHT: Field = required("weight", Integer, "From 1 to 100.");
const POD_AFFINITY: Shape = Fields(&[&[
    optional(REQUIRED, List(&POD_TERM), ""),
    optional(
        PREFERRED,
        List(&Fields(&[&[
            WEIGHT,
            required("podAffinityTerm", POD_TERM, "The pods that are meant."),
        ]])),
        "",
    ),
]]);
const NODE_AFFINITY: Shape = Fields(&[&[
    optional(
        REQUIRED,
        Fields(&[&[optional("nodeSelectorTerms", List(&NODE_TERM), "")]]),
        "",
    ),
    optional(
        PREFERRED,
        List(&Fields(&[&[
            WEIGHT,
            required("preference", NODE_TERM, "The nodes that are meant."),
        ]])),
        "",
    ),
]]);
const SPREAD: Shape = Fields(&[&[
    required(
        "maxSkew",
        Integer,
        "The most by which two domains may differ.",
    ),
    required(
        "topologyKey",
        Text,
        "The node label whose values are the domains.",
    ),
    optional("whenUnsatisfiable", Choice(WHEN_UNSATISFIABLE), ""),
    optional("labelSelector", SELECTOR, ""),
    optional("matchLabelKeys", List(&Text), ""),
    optional("minDomains", Integer, ""),
    optional("nodeAffinityPolicy", Choice(POLICIES), "Default Honor."),
    optional(
        "nodeTaintsPolicy",
        Choice(POLICIES),
        "Default Ignore, under which a dead zone still counts.",
    ),
]]);

const AS_IN_KUBERNETES: &str = "As in Kubernetes.";

pub const TOLERATIONS: Field = optional("tolerations", List(&TOLERATION), AS_IN_KUBERNETES);
pub const NODE_SELECTOR: Field = optional("nodeSelector", Map(&Text), AS_IN_KUBERNETES);
pub const AFFINITY: Field = optional(
    "affinity",
    Fields(&[&[
        optional("nodeAffinity", NODE_AFFINITY, ""),
        optional("podAffinity", POD_AFFINITY, ""),
        optional("podAntiAffinity", POD_AFFINITY, ""),
    ]]),
    AS_IN_KUBERNETES,
);
pub const SPREAD_CONSTRAINTS: Field =
    optional("topologySpreadConstraints", List(&SPREAD), AS_IN_KUBERNETES);

/// The fields that an edit can change too.
pub const CONSTRAINTS: &[Field] = &[TOLERATIONS, NODE_SELECTOR, AFFINITY, SPREAD_CONSTRAINTS];

pub const OTHER_POD_FIELDS: &[Field] = &[
    optional("nodeName", Text, AS_IN_KUBERNETES),
    optional("priorityClassName", Text, AS_IN_KUBERNETES),
    optional("priority", Integer, "A priority with no class."),
    optional(
        "preemptionPolicy",
        Choice(PREEMPTION_POLICIES),
        AS_IN_KUBERNETES,
    ),
    optional("terminationGracePeriodSeconds", Integer, AS_IN_KUBERNETES),
    optional("restartPolicy", Choice(RESTART_POLICIES), AS_IN_KUBERNETES),
];

/// All of a pod's spec but its containers and volumes.
pub fn read(node: &Node, reader: &Reader) -> PodSpec {
    let affinity = reader.section(&node["affinity"]);
    let of_nodes = reader.section(&affinity["nodeAffinity"]);
    let towards = reader.section(&affinity["podAffinity"]);
    let away = reader.section(&affinity["podAntiAffinity"]);
    let grace = reader.integer(&node["terminationGracePeriodSeconds"], i64::MIN..=i64::MAX);
    PodSpec {
        tolerations: tolerations(&node["tolerations"], reader),
        node_name: reader
            .text(&node["nodeName"])
            .filter(|name| !name.is_empty()),
        node_selector: NodeSelector {
            labels: reader.labels(&node["nodeSelector"]),
            any_of: node_terms(&of_nodes[REQUIRED], reader),
        },
        preferred_nodes: reader
            .sections(&of_nodes[PREFERRED])
            .map(|item| (weight(item, reader), node_term(&item["preference"], reader)))
            .collect(),
        affinity: required_terms(towards, reader),
        anti_affinity: required_terms(away, reader),
        preferred_pods: preferred_terms(towards, 1, reader)
            .chain(preferred_terms(away, -1, reader))
            .collect(),
        spread: reader
            .sections(&node["topologySpreadConstraints"])
            .map(|item| spread(item, reader))
            .collect(),
        priority_class: reader
            .text(&node["priorityClassName"])
            .filter(|name| !name.is_empty()),
        priority: reader.integer(&node["priority"], i32::MIN..=i32::MAX),
        never_preempts: never_preempts(node, reader),
        // The API server makes one second of a negative period.
        grace_seconds: grace.map(|seconds| if seconds < 0 { 1 } else { seconds }),
        never_restarts: never_restarts(node, reader),
        ..PodSpec::default()
    }
}

fn never_restarts(node: &Node, reader: &Reader) -> bool {
    // To the API server an empty one is none.
    let policy = &node["restartPolicy"];
    !policy.is("") && reader.one_of(policy, "a restart policy", RESTART_POLICIES) == Some("Never")
}

fn weight(item: &Node, reader: &Reader) -> i64 {
    reader.integer(&item["weight"], 1..=100).unwrap_or(1)
}

fn required_terms(affinity: &Node, reader: &Reader) -> Vec<PodTerm> {
    let terms = reader.sections(&affinity[REQUIRED]);
    terms.map(|term| pod_term(term, reader)).collect()
}

/// Each with its weight, times `sign`.
fn preferred_terms(
    affinity: &Node,
    sign: i64,
    reader: &Reader,
) -> impl Iterator<Item = (i64, PodTerm)> {
    reader.sections(&affinity[PREFERRED]).map(move |item| {
        let weight = sign * weight(item, reader);
        (weight, pod_term(&item["podAffinityTerm"], reader))
    })
}

pub fn never_preempts(node: &Node, reader: &Reader) -> bool {
    reader.one_of(
        &node["preemptionPolicy"],
        "a preemption policy",
        PREEMPTION_POLICIES,
    ) == Some("Never")
}

pub fn selector(node: &Node, reader: &Reader) -> Option<Selector> {
    let equalities = Selector::from(&reader.labels(&reader.section(node)["matchLabels"]));
    node.is_given().then(|| {
        let expressions = requirements(&node["matchExpressions"], reader);
        if expressions.iter().any(|own| compares(own.operator)) {
            reader.refused(
                &node["matchExpressions"],
                "Kubernetes takes the operators Gt and Lt only in node affinity",
                "use In or NotIn",
            );
        }
        equalities.and(&expressions.into_iter().collect())
    })
}

fn compares(operator: SelectorOperator) -> bool {
    matches!(operator, SelectorOperator::Gt | SelectorOperator::Lt)
}

pub fn node_terms(node: &Node, reader: &Reader) -> Option<Vec<NodeTerm>> {
    let terms = reader.sections(&reader.section(node)["nodeSelectorTerms"]);
    let terms: Vec<_> = terms.map(|term| node_term(term, reader)).collect();
    if node.is_given() && terms.is_empty() {
        reader.refused(
            node,
            "Kubernetes needs at least one of `nodeSelectorTerms`; here no node matches",
            "add one, or remove the required affinity",
        );
    }
    node.is_given().then_some(terms)
}

fn node_term(node: &Node, reader: &Reader) -> NodeTerm {
    NodeTerm {
        labels: requirements(&reader.section(node)["matchExpressions"], reader)
            .into_iter()
            .collect(),
        name: requirements(&node["matchFields"], reader),
    }
}

pub fn requirements(node: &Node, reader: &Reader) -> Vec<Requirement> {
    let items = reader.sections(node);
    items.filter_map(|item| requirement(item, reader)).collect()
}

fn requirement(node: &Node, reader: &Reader) -> Option<Requirement> {
    let values = reader
        .list(&node["values"])
        .iter()
        .map(|value| reader.text(value).unwrap_or_default())
        .collect();
    let requirement = Requirement {
        key: reader.text(&node["key"])?,
        operator: reader.choice(&node["operator"], "a selector's operator")?,
        values,
    };
    if let Some(wanted) = wanted_values(&requirement) {
        let message = format!(
            "Kubernetes refuses the operator {} unless it has {wanted}",
            requirement.operator
        );
        reader.refused(node, message, "change `values`, or the operator");
    }
    Some(requirement)
}

/// What its operator takes, if it has something else.
fn wanted_values(requirement: &Requirement) -> Option<&'static str> {
    use SelectorOperator::{DoesNotExist, Exists, Gt, In, Lt, NotIn};
    let count = requirement.values.len();
    match requirement.operator {
        In | NotIn => (count == 0).then_some("at least one value"),
        Exists | DoesNotExist => (count > 0).then_some("no values"),
        Gt | Lt => (count != 1).then_some("exactly one value"),
    }
}

fn pod_term(node: &Node, reader: &Reader) -> PodTerm {
    PodTerm {
        topology_key: reader
            .text(&reader.section(node)["topologyKey"])
            .unwrap_or_default(),
        selector: selector(&node["labelSelector"], reader),
        namespaces: reader.texts(&node["namespaces"]),
        namespace_selector: selector(&node["namespaceSelector"], reader),
        match_label_keys: reader.texts(&node["matchLabelKeys"]),
        mismatch_label_keys: reader.texts(&node["mismatchLabelKeys"]),
    }
}

fn spread(node: &Node, reader: &Reader) -> SpreadConstraint {
    if node["labelSelector"].is_null() {
        reader.warn(
            node,
            "a spread constraint with no labelSelector counts no pods, so it spreads nothing",
            "add one that matches the pods' own labels",
        );
    }
    if node["whenUnsatisfiable"].is_null() {
        reader.refused(
            node,
            "Kubernetes needs `whenUnsatisfiable`; here it is taken as DoNotSchedule",
            "add it",
        );
    }
    if node["minDomains"].is_given() && node["whenUnsatisfiable"].is("ScheduleAnyway") {
        reader.refused(
            &node["minDomains"],
            "Kubernetes takes `minDomains` only with DoNotSchedule; here it is ignored",
            "remove it, or change `whenUnsatisfiable`",
        );
    }
    SpreadConstraint {
        topology_key: reader.text(&node["topologyKey"]).unwrap_or_default(),
        max_skew: reader
            .integer(&node["maxSkew"], 1..=LARGEST_SKEW)
            .unwrap_or(1),
        hard: reader.one_of(
            &node["whenUnsatisfiable"],
            "a value of whenUnsatisfiable",
            WHEN_UNSATISFIABLE,
        ) != Some("ScheduleAnyway"),
        selector: selector(&node["labelSelector"], reader),
        match_label_keys: reader.texts(&node["matchLabelKeys"]),
        min_domains: reader
            .integer(&node["minDomains"], 1..=u32::MAX)
            .unwrap_or(1),
        honors_affinity: reader.one_of(&node["nodeAffinityPolicy"], "a policy", POLICIES)
            != Some("Ignore"),
        honors_taints: reader.one_of(&node["nodeTaintsPolicy"], "a policy", POLICIES)
            == Some("Honor"),
    }
}
