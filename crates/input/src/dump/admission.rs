//! What the controllers and the API server add to a pod, or take from it, on its way in.

use evictsim_model::{
    CRITICAL_PRIORITY, ControlPlane, Controller, NOT_READY, Name, Note, PodSpec, Scenario,
    Severity, Toleration, TolerationOperator, UNREACHABLE, Workload,
};

use super::labels;
use crate::draft::{Draft, Origin, Rewriter};
use crate::kube::{Caveat, Inventory, PriorityClass, assumed, unmodelled};
use crate::reader::Reader;

const NODE_CRITICAL_PRIORITY: i32 = CRITICAL_PRIORITY + 1000;

const CLASS_UNSEEN: Caveat = unmodelled(
    "a PriorityClass is not in the input, so its pods have priority 0: add `pc` to the dump",
);
const GATE_IS_ON: Caveat =
    assumed("the feature gate TaintTolerationComparisonOperators, which is off by default, is on");
const NO_LABEL_KEYS: Caveat = unmodelled(
    "before 1.31 Kubernetes ignores matchLabelKeys and mismatchLabelKeys in pod affinity, and so \
     do we",
);
const NO_REPLACEMENT_POLICY: Caveat =
    unmodelled("before 1.29 Kubernetes ignores podReplacementPolicy, and so do we");
const HOOK_OVERRULED: Caveat = assumed(
    "the scenario's `podShutdown` is the whole of a pod's shutdown, preStop sleep included",
);
const JOBS_RUN_ON: Caveat = assumed("a Job's pods run for as long as the scenario does");

pub fn admit(draft: &mut Draft) {
    let scenario = &mut draft.scenario;
    let plane = &scenario.control_plane;
    let admission = Admission {
        plane,
        inventory: draft.inventory,
        reader: draft.reader,
        compares_taint_values: plane.version.can_compare_taint_values()
            && plane.compares_taint_values != Some(false),
        drops_label_keys: draft.states_version && !plane.version.has_affinity_label_keys(),
        drops_replacement_policy: draft.states_version
            && !plane.version.has_pod_replacement_policy(),
    };
    // A spec that is shared comes out differently for each of these.
    let mut of_daemons = Rewriter::default();
    let mut of_mirrors = Rewriter::default();
    let mut of_others = Rewriter::default();
    for (workload, origin) in scenario.workloads.iter_mut().zip(&draft.origins) {
        let mut caveats = admission.review(&scenario.templates[workload.template].spec, origin);
        caveats.extend(admission.admit_job(workload));
        let own = &scenario.templates[origin.templates.clone()];
        if draft.states_shutdown
            && workload.shutdown.is_none()
            && own.iter().any(|own| own.spec.pre_stop_seconds > 0)
        {
            workload.shutdown = Some(scenario.kubelet.pod_shutdown);
            caveats.push(HOOK_OVERRULED);
        }
        for caveat in caveats {
            draft
                .caveats
                .add(caveat, || workload.id.to_string(), &origin.location);
        }
        let rewriter = match workload.controller {
            Controller::DaemonSet => &mut of_daemons,
            Controller::Mirror => &mut of_mirrors,
            Controller::ReplicaSet
            | Controller::StatefulSet(_)
            | Controller::Job(_)
            | Controller::Bare => &mut of_others,
        };
        for template in &mut scenario.templates[origin.templates.clone()] {
            rewriter.rewrite(&mut template.spec, |spec| {
                admission.admit_pod(spec, workload.controller)
            });
        }
    }
    if has_pods_with_old_default(scenario) {
        draft.reader.assume(
            "imported pods keep the 300 s tolerations that they have, since a new default reaches \
             new pods only; `edits` can change them",
        );
    }
    labels::add_those_of_controllers(draft);
    let review = &draft.inventory.review;
    review.note_storage(&draft.scenario, &mut draft.caveats);
}

struct Admission<'a> {
    plane: &'a ControlPlane,
    inventory: &'a Inventory,
    reader: &'a Reader,
    compares_taint_values: bool,
    drops_label_keys: bool,
    drops_replacement_policy: bool,
}

impl Admission<'_> {
    /// Notes what would be refused, and gives what is assumed or not modelled.
    fn review(&self, spec: &PodSpec, origin: &Origin) -> Vec<Caveat> {
        let mut caveats = Vec::new();
        if let Some(name) = &spec.priority_class
            && spec.priority.is_none()
            && class_of(spec, self.inventory).is_none()
        {
            if origin.is_imported {
                caveats.push(CLASS_UNSEEN);
            } else {
                self.reader.add(
                    Note::error(format!("there is no PriorityClass `{name}`"))
                        .help("add it under `objects`, or give `priority`")
                        .at(origin.location.clone()),
                );
            }
        }
        if spec.tolerations.iter().any(is_comparison) {
            if !self.compares_taint_values {
                let message = "this Kubernetes refuses the toleration operators Gt and Lt; \
                               here they match nothing";
                self.reader.add(
                    Note::new(Severity::Refused, message)
                        .help(
                            "they need 1.35 and the feature gate \
                             TaintTolerationComparisonOperators",
                        )
                        .at(origin.location.clone()),
                );
            } else if self.plane.compares_taint_values.is_none() {
                caveats.push(GATE_IS_ON);
            }
        }
        if self.drops_label_keys && has_label_keys(spec) {
            caveats.push(NO_LABEL_KEYS);
        }
        caveats
    }

    fn admit_job(&self, workload: &mut Workload) -> Vec<Caveat> {
        let mut caveats = Vec::new();
        if let Controller::Job(job) = &mut workload.controller {
            let waits_by_choice = job.waits_for_terminal && job.failure_policy.is_none();
            if self.drops_replacement_policy && waits_by_choice {
                job.waits_for_terminal = false;
                caveats.push(NO_REPLACEMENT_POLICY);
            }
            if workload.replicas > 0 {
                caveats.push(JOBS_RUN_ON);
            }
        }
        caveats
    }

    fn admit_pod(&self, spec: &mut PodSpec, controller: Controller) {
        if !self.compares_taint_values {
            spec.tolerations.retain(|own| !is_comparison(own));
        }
        if controller == Controller::DaemonSet {
            spec.add_daemon_tolerations();
        }
        if controller != Controller::Mirror {
            spec.add_default_tolerations(self.plane);
        }
        if spec.priority.is_none()
            && let Some(class) = class_of(spec, self.inventory)
        {
            spec.priority = Some(class.value);
            spec.never_preempts |= class.never_preempts;
        }
        if self.drops_label_keys {
            let required = spec.affinity.iter_mut().chain(&mut spec.anti_affinity);
            for term in required.chain(spec.preferred_pods.iter_mut().map(|(_, term)| term)) {
                term.match_label_keys.clear();
                term.mismatch_label_keys.clear();
            }
        }
    }
}

fn is_comparison(toleration: &Toleration) -> bool {
    matches!(
        toleration.operator,
        TolerationOperator::Gt | TolerationOperator::Lt
    )
}

fn has_label_keys(spec: &PodSpec) -> bool {
    let required = spec.affinity.iter().chain(&spec.anti_affinity);
    required
        .chain(spec.preferred_pods.iter().map(|(_, term)| term))
        .any(|term| !term.match_label_keys.is_empty() || !term.mismatch_label_keys.is_empty())
}

/// Whether a flag has changed a default toleration that an imported pod already has.
fn has_pods_with_old_default(scenario: &Scenario) -> bool {
    const OLD: i64 = ControlPlane::DEFAULT_TOLERATION_SECONDS;
    let plane = &scenario.control_plane;
    let pods = scenario.pods.iter();
    pods.flat_map(|pod| &scenario.templates[pod.template].spec.tolerations)
        .filter(|toleration| toleration.seconds == Some(OLD))
        .any(|toleration| {
            toleration.key == NOT_READY && plane.not_ready_seconds != OLD
                || toleration.key == UNREACHABLE && plane.unreachable_seconds != OLD
        })
}

fn system_class(value: i32) -> PriorityClass {
    PriorityClass {
        name: Name::default(),
        value,
        is_default: false,
        never_preempts: false,
    }
}

fn class_of(spec: &PodSpec, inventory: &Inventory) -> Option<PriorityClass> {
    match spec.priority_class.as_deref() {
        Some("system-cluster-critical") => Some(system_class(CRITICAL_PRIORITY)),
        Some("system-node-critical") => Some(system_class(NODE_CRITICAL_PRIORITY)),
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
