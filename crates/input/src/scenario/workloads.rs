//! `workloads`.

use std::sync::Arc;

use evictsim_model::{
    BudgetRule, Controller, Demand, DisruptionBudget, Distribution, HOSTNAME_LABEL, HostPort,
    Labels, Location, Name, PodSpec, PodTemplate, Selector, Span, Updates, Volume, VolumePin,
    Workload, WorkloadName, ZONE_LABEL, limits, spelled,
};

use super::autoscale::{self, AUTOSCALE};
use super::distribution::{DISTRIBUTION, distribution};
use super::gang::{self, GANG};
use super::load::{self, LOAD};
use crate::draft::{Draft, past_limit};
use crate::kube::updates::{self, UPDATES};
use crate::kube::{
    budget_rule, caveats_of_short_form, hints, job, placement, stateful_set_spec, validation,
};
use crate::reader::Reader;
use crate::shape::Shape::{self, Any, Boolean, Choice, Duration, Fields, Integer, List, Map, Text};
use crate::shape::{Field, optional, required};
use crate::source::Source;
use crate::syntax::Node;

pub const MOST_PODS: u32 = limits::PODS as u32;

spelled! {
    enum Kind {
        Deployment = "Deployment",
        StatefulSet = "StatefulSet",
        DaemonSet = "DaemonSet",
        Job = "Job",
        Pod = "Pod",
    }
}

spelled! {
    enum VolumeKind {
        Zonal = "zonal",
        Regional = "regional",
        Local = "local",
        Shared = "shared",
    }
}

const KEYS_OF_SOME_KINDS: [(&str, &[Kind]); 8] = [
    ("strategy", &[Kind::Deployment]),
    ("progressDeadlineSeconds", &[Kind::Deployment]),
    ("updateStrategy", &[Kind::StatefulSet, Kind::DaemonSet]),
    ("podManagementPolicy", &[Kind::StatefulSet]),
    (
        "minReadySeconds",
        &[Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet],
    ),
    ("podReplacementPolicy", &[Kind::Job]),
    ("podFailurePolicy", &[Kind::Job]),
    ("backoffLimit", &[Kind::Job]),
];

/// The fields that an edit can change too.
pub const SIZING: &[Field] = &[
    optional(
        "replicas",
        Integer,
        "Default 1. For a Job, its parallelism.",
    ),
    optional(
        "needed",
        Integer,
        "Pods that must serve for it to count as up. Default 1.",
    ),
    optional(
        "requests",
        Map(&Text),
        "Of one pod, such as {cpu: 500m, memory: 1Gi}.",
    ),
    optional(
        "startup",
        DISTRIBUTION,
        "From bound to Ready. Default: kubelet.podStartup.",
    ),
    optional(
        "shutdown",
        Duration,
        "From deleted to gone, hooks included. Default: kubelet.podShutdown.",
    ),
    optional(
        "disruptionBudget",
        Fields(&[&[
            optional("minAvailable", Text, ""),
            optional("maxUnavailable", Text, ""),
        ]]),
        "A PodDisruptionBudget for its pods.",
    ),
    optional(
        "annotations",
        Map(&Text),
        "Of its pods. Those of the Cluster Autoscaler and of Karpenter are read.",
    ),
    LOAD,
    AUTOSCALE,
    GANG,
];

pub const WORKLOAD: Shape = Fields(&[
    &[
        required("name", Text, "Its pods have the label app=NAME."),
        optional("namespace", Text, "Default: default."),
        optional("kind", Choice(Kind::NAMES), "Default Deployment."),
        optional(
            "count",
            Integer,
            "Makes so many such workloads: NAME-0, NAME-1 and so on.",
        ),
        optional("labels", Map(&Text), "More labels for its pods."),
        optional(
            "hostPorts",
            List(&Integer),
            "TCP ports that each pod takes on its node.",
        ),
        optional(
            "volume",
            Choice(VolumeKind::NAMES),
            "One volume for each pod of a StatefulSet, or one for all the pods of another kind.",
        ),
        optional(
            "emptyDir",
            Boolean,
            "Its pods have local data, which stops a drain that may not delete it.",
        ),
        optional(
            "podManagementPolicy",
            Choice(&["OrderedReady", "Parallel"]),
            "As in Kubernetes.",
        ),
        optional(
            "podReplacementPolicy",
            Choice(&["TerminatingOrFailed", "Failed"]),
            "As in Kubernetes.",
        ),
        optional("podFailurePolicy", Any, "As in Kubernetes."),
        optional("backoffLimit", Integer, "As in Kubernetes."),
    ],
    SIZING,
    UPDATES,
    placement::CONSTRAINTS,
    placement::OTHER_POD_FIELDS,
]);

pub fn read(list: &Node, source: &Source, draft: &mut Draft) {
    for node in draft.reader.sections(list) {
        add(node, source, draft);
    }
}

/// What the workloads of one entry share.
struct Common {
    kind: Kind,
    controller: Controller,
    replicas: u32,
    namespace: Name,
    spec: Arc<PodSpec>,
    labels: Labels,
    needed: u32,
    startup: Option<Distribution>,
    shutdown: Option<Span>,
    updates: Updates,
    volume: Option<Volume>,
    budget: Option<BudgetRule>,
    location: Option<Location>,
}

fn add(node: &Node, source: &Source, draft: &mut Draft) {
    let reader = draft.reader;
    let Some(name) = reader.text(&node["name"]) else {
        return;
    };
    let kind = reader
        .choice(&node["kind"], "a kind of workload")
        .unwrap_or(Kind::Deployment);
    check_keys(kind, node, reader);
    let replicas = replicas(kind, &node["replicas"], reader);
    let controller = controller(kind, node, reader);
    let count = reader.integer(&node["count"], 0..=limits::WORKLOADS);
    if draft.scenario.workloads.len() as u64 + count.unwrap_or(1) > limits::WORKLOADS {
        return reader.add_at(node.at, past_limit(limits::WORKLOADS, "workloads"));
    }
    let usual_updates = Updates::defaults(kind.name(), controller);
    let common = Common {
        kind,
        controller,
        replicas,
        namespace: reader.text(&node["namespace"]).unwrap_or("default".into()),
        spec: Arc::new(spec(kind, node, draft)),
        labels: reader.checked_labels(&node["labels"]),
        needed: reader.integer(&node["needed"], 0..=MOST_PODS).unwrap_or(1),
        startup: distribution(&node["startup"], reader),
        shutdown: reader.span(&node["shutdown"]),
        updates: updates::read(kind.name(), controller, usual_updates, node, reader),
        volume: volume(&node["volume"], reader),
        budget: node["disruptionBudget"]
            .is_given()
            .then(|| budget_rule(reader.section(&node["disruptionBudget"]), reader)),
        location: reader.location(node.at),
    };
    for caveat in caveats_of_short_form(node) {
        let subject = || format!("{kind}/{}/{name}", common.namespace);
        draft.caveats.add(caveat, subject, &common.location);
    }
    let first = draft.scenario.workloads.len();
    match count {
        None => add_one(name, &common, draft),
        Some(count) => {
            for index in 0..count {
                add_one(smol_str::format_smolstr!("{name}-{index}"), &common, draft);
            }
        }
    }
    for workload in &mut draft.scenario.workloads[first..] {
        gang::apply(&node["gang"], workload, reader);
    }
    if node["load"].is_given() || node["autoscale"].is_given() {
        add_load(node, first, source, draft);
    }
}

/// To the workloads from `first` on. With no `replicas`, an autoscaler has chosen them.
fn add_load(node: &Node, first: usize, source: &Source, draft: &mut Draft) {
    let load = load::Given::read(&node["load"], source, draft);
    for index in first..draft.scenario.workloads.len() {
        let workload = &mut draft.scenario.workloads[index];
        load.apply(workload);
        autoscale::apply(&node["autoscale"], workload, draft.reader);
        if let Some(spec) = workload
            .autoscaler
            .as_ref()
            .filter(|_| node["replicas"].is_null())
        {
            workload.replicas = spec.min;
            let replicas = draft.scenario.settled_replicas(index);
            draft.scenario.workloads[index].replicas = replicas;
            draft.count_pods(replicas.into(), &draft.reader.location(node.at));
        }
    }
}

pub fn budget_for(id: &WorkloadName, selector: Selector, rule: BudgetRule) -> DisruptionBudget {
    DisruptionBudget {
        namespace: id.namespace.clone(),
        name: id.name.clone(),
        selector: Some(selector),
        rule,
        always_allow_unhealthy: false,
        owner: None,
        keeper: None,
        is_out_of_scope: false,
        reported_scale: None,
        unseen_replicas: 0,
    }
}

fn add_one(name: Name, common: &Common, draft: &mut Draft) {
    let labels: Labels = [(Name::new_static("app"), name.clone())]
        .into_iter()
        .chain(common.labels.iter().cloned())
        .collect();
    let id = WorkloadName {
        kind: Name::new_static(common.kind.name()),
        namespace: common.namespace.clone(),
        name,
    };
    if let Some(rule) = common.budget {
        let budget = budget_for(&id, Selector::from(&labels), rule);
        draft.scenario.budgets.push(budget);
    }
    let owner_selector = if common.controller.spreads_by_default() {
        Selector::from(&labels)
    } else {
        Selector::default()
    };
    let labels = if common.kind == Kind::Job {
        job::name_labels(&id.name).overlaid(&labels)
    } else {
        labels
    };
    let template = draft.add_template(PodTemplate {
        namespace: common.namespace.clone(),
        labels,
        owner_selector,
        deletion_cost: 0,
        revision: 0,
        is_broken: false,
        spec: common.spec.clone(),
    });
    let mut workload = Workload {
        needed: common.needed,
        startup: common.startup,
        shutdown: common.shutdown,
        updates: common.updates,
        ..Workload::new(id, common.controller, common.replicas, template)
    };
    if let Some(volume) = &common.volume {
        if common.kind == Kind::StatefulSet {
            workload.claim_templates.push(volume.clone());
        } else {
            workload.volumes.push(draft.scenario.volumes.len());
            draft.scenario.volumes.push(Volume {
                name: format!("data-{}", workload.id.name).into(),
                ..volume.clone()
            });
        }
    }
    draft.add_workload(workload, common.location.clone(), false);
}

fn check_keys(kind: Kind, node: &Node, reader: &Reader) {
    match kind {
        Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet => {
            validation::check_restart_policy(kind.name(), node, reader);
        }
        Kind::Job if node["restartPolicy"].is_given() => {
            validation::check_restart_policy_of_job(node, node, reader);
        }
        Kind::Job | Kind::Pod => {}
    }
    for (key, own_kinds) in KEYS_OF_SOME_KINDS {
        if node[key].is_given() && !own_kinds.contains(&kind) {
            let own_kind = own_kinds.iter().map(|own| own.name());
            let own_kind = own_kind.collect::<Vec<_>>().join(" or a ");
            reader.error(
                &node[key],
                format!("`{key}` is for a {own_kind}, and this is a {kind}"),
                "remove it, or change `kind`",
            );
        }
    }
}

fn replicas(kind: Kind, node: &Node, reader: &Reader) -> u32 {
    let replicas = reader.integer(node, 0..=MOST_PODS);
    if kind == Kind::DaemonSet {
        if replicas.is_some() {
            reader.error(
                node,
                "a DaemonSet has one pod on each node, and no replicas",
                "remove this",
            );
        }
        return 0;
    }
    let replicas = replicas.unwrap_or(1);
    if kind == Kind::Pod && replicas > 1 {
        reader.error(node, "a Pod is one pod", "use `count` for several");
    }
    replicas
}

fn controller(kind: Kind, node: &Node, reader: &Reader) -> Controller {
    match kind {
        Kind::Deployment => Controller::ReplicaSet,
        Kind::StatefulSet => Controller::StatefulSet(stateful_set_spec(node, reader)),
        Kind::DaemonSet => Controller::DaemonSet,
        Kind::Job => Controller::Job(job::spec(node, &Node::default(), reader)),
        Kind::Pod => Controller::Bare,
    }
}

fn spec(kind: Kind, node: &Node, draft: &Draft) -> PodSpec {
    let reader = draft.reader;
    reader.check_units(&node["requests"]);
    let mut spec = PodSpec {
        demand: Demand::of_container(&[]),
        containers: 1,
        host_ports: reader
            .list(&node["hostPorts"])
            .iter()
            .filter_map(|port| host_port(port, reader))
            .collect(),
        has_empty_dir: reader.boolean(&node["emptyDir"]).unwrap_or(false),
        ..placement::read(node, reader)
    };
    spec.set_requests(&reader.quantities(&node["requests"]));
    spec.hints.has_local_data = spec.has_empty_dir;
    hints::annotate(&mut spec.hints, &node["annotations"]);
    spec.never_restarts = match kind {
        Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet => false,
        // Kubernetes takes a failure policy with no other restart policy.
        Kind::Job if node["restartPolicy"].is_null() => node["podFailurePolicy"].is_given(),
        Kind::Job | Kind::Pod => spec.never_restarts,
    };
    if let Some(name) = &spec.node_name
        && !reader.has_errors()
        && let Some(help) = draft.help_if_no_machine(name)
    {
        reader.error(
            &node["nodeName"],
            format!("there is no node called `{name}`"),
            help,
        );
    }
    spec
}

fn host_port(node: &Node, reader: &Reader) -> Option<HostPort> {
    Some(HostPort {
        port: reader.integer(node, 1..=u16::MAX)?,
        protocol: "TCP".into(),
        address: None,
    })
}

fn volume(node: &Node, reader: &Reader) -> Option<Volume> {
    let (single_attach, pin) = match reader.choice(node, "a kind of volume")? {
        VolumeKind::Zonal => (true, VolumePin::OnFirstUse(ZONE_LABEL.into())),
        VolumeKind::Regional => (true, VolumePin::Anywhere),
        VolumeKind::Local => (false, VolumePin::OnFirstUse(HOSTNAME_LABEL.into())),
        VolumeKind::Shared => (false, VolumePin::Anywhere),
    };
    Some(Volume {
        name: "data".into(),
        single_attach,
        pin,
    })
}
