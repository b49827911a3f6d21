//! What the controllers and the API server add to a pod, or take from it, on its way in.

use evictsim_model::{
    CRITICAL_PRIORITY, Controller, NOT_READY, Note, PodSpec, Severity, TolerationOperator,
    UNREACHABLE,
};

use crate::draft::{Draft, Rewriter};
use crate::kube::{Inventory, PriorityClass, assumed, unmodelled};

pub fn admit(draft: &mut Draft) {
    let Draft {
        reader,
        inventory,
        scenario,
        caveats,
        origins,
        states_version,
        ..
    } = draft;
    let plane = &scenario.control_plane;
    let (version, compares) = (
        plane.version,
        plane.version.can_compare_taint_values() && plane.compares_taint_values != Some(false),
    );
    let is_comparison =
        |operator| matches!(operator, TolerationOperator::Gt | TolerationOperator::Lt);
    let drops_label_keys = *states_version && !version.has_affinity_label_keys();
    let mut rewriters = [
        Rewriter::default(),
        Rewriter::default(),
        Rewriter::default(),
    ];
    for (workload, origin) in scenario.workloads.iter_mut().zip(origins.iter()) {
        let spec = scenario.templates[workload.template].spec.clone();
        let id = workload.id.clone();
        let mut note = |caveat| caveats.add(caveat, || id.to_string(), &origin.location);
        let refuse = |message: &str, help: &str| {
            reader.add(
                Note::new(Severity::Refused, message)
                    .help(help)
                    .at(origin.location.clone()),
            )
        };
        if let Some(name) = spec
            .priority_class
            .as_ref()
            .filter(|_| spec.priority.is_none() && class_of(&spec, inventory).is_none())
        {
            match origin.is_imported {
                true => note(unmodelled(
                    "a PriorityClass is not in the input, so its pods have priority 0: add `pc` to the dump",
                )),
                false => reader.add(
                    Note::error(format!("there is no PriorityClass `{name}`"))
                        .help("add it under `objects`, or give `priority`")
                        .at(origin.location.clone()),
                ),
            }
        }
        if spec
            .tolerations
            .iter()
            .any(|toleration| is_comparison(toleration.operator))
        {
            match plane.compares_taint_values {
                _ if !compares => refuse(
                    "this Kubernetes refuses the toleration operators Gt and Lt; here they match nothing",
                    "they need 1.35 and the feature gate TaintTolerationComparisonOperators",
                ),
                None => note(assumed(
                    "the feature gate TaintTolerationComparisonOperators, which is off by default, is on",
                )),
                Some(_) => {}
            }
        }
        let mut terms = spec
            .affinity
            .iter()
            .chain(&spec.anti_affinity)
            .chain(spec.preferred_pods.iter().map(|(_, term)| term));
        if drops_label_keys
            && terms.any(|term| {
                !term.match_label_keys.is_empty() || !term.mismatch_label_keys.is_empty()
            })
        {
            note(unmodelled(
                "before 1.31 Kubernetes ignores matchLabelKeys and mismatchLabelKeys in pod affinity, and so do we",
            ));
        }
        if let Controller::Job(job) = &mut workload.controller {
            if *states_version
                && !version.has_pod_replacement_policy()
                && std::mem::take(&mut job.waits_for_terminal)
            {
                note(unmodelled(
                    "before 1.29 Kubernetes ignores podReplacementPolicy, and so do we",
                ));
            }
            if workload.replicas > 0 {
                note(assumed("a Job's pods run for as long as the scenario does"));
            }
        }
        drop(spec);
        let (is_daemon, is_static) = (
            workload.controller == Controller::DaemonSet,
            workload.controller == Controller::Mirror,
        );
        for template in &mut scenario.templates[origin.templates.clone()] {
            rewriters[usize::from(is_daemon) + 2 * usize::from(is_static)].rewrite(
                &mut template.spec,
                |spec| {
                    spec.tolerations
                        .retain(|toleration| compares || !is_comparison(toleration.operator));
                    if is_daemon {
                        spec.add_daemon_tolerations();
                    }
                    if !is_static {
                        spec.add_default_tolerations(plane);
                    }
                    if let Some(class) =
                        class_of(spec, inventory).filter(|_| spec.priority.is_none())
                    {
                        (spec.priority, spec.never_preempts) = (
                            Some(class.value),
                            spec.never_preempts || class.never_preempts,
                        );
                    }
                    let terms = spec
                        .affinity
                        .iter_mut()
                        .chain(&mut spec.anti_affinity)
                        .chain(spec.preferred_pods.iter_mut().map(|(_, term)| term));
                    terms.filter(|_| drops_label_keys).for_each(|term| {
                        (term.match_label_keys, term.mismatch_label_keys) = Default::default()
                    });
                },
            );
        }
    }
    let flags = [
        (NOT_READY, plane.not_ready_seconds),
        (UNREACHABLE, plane.unreachable_seconds),
    ];
    let keeps_old_default = |spec: &PodSpec| {
        spec.tolerations.iter().any(|own| {
            own.seconds == Some(300)
                && flags
                    .iter()
                    .any(|(key, seconds)| own.key == *key && *seconds != 300)
        })
    };
    if scenario
        .pods
        .iter()
        .any(|pod| keeps_old_default(&scenario.templates[pod.template].spec))
    {
        reader.assume("imported pods keep the 300 s tolerations that they have, since a new default reaches new pods only; `edits` can change them");
    }
}

fn class_of(spec: &PodSpec, inventory: &Inventory) -> Option<PriorityClass> {
    let system = |value| {
        Some(PriorityClass {
            value,
            is_default: false,
            never_preempts: false,
        })
    };
    match spec.priority_class.as_deref() {
        Some("system-cluster-critical") => system(CRITICAL_PRIORITY),
        Some("system-node-critical") => system(CRITICAL_PRIORITY + 1000),
        Some(name) => inventory
            .classes
            .get("PriorityClass", "default", name)
            .cloned(),
        None => inventory
            .classes
            .items
            .iter()
            .filter(|class| class.is_default)
            .min_by_key(|class| class.value)
            .cloned(),
    }
}
