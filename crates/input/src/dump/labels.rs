//! The labels that controllers put on pods, and that no template shows.
//!
//! Each is added only if an affinity, a spread constraint or a budget refers to it. Otherwise it
//! changes nothing, and a StatefulSet's pods can share one template.

use evictsim_model::{
    ARGO_HASH_LABEL, Controller, HASH_LABEL, Labels, Name, PodSpec, PodTemplate, REVISION_LABEL,
    Scenario, Selector, Workload,
};
use rustc_hash::FxHashSet;

use crate::draft::Draft;
use crate::kube::{Caveat, unmodelled};

const JOB_UIDS: &[&str] = &["controller-uid", "batch.kubernetes.io/controller-uid"];
const POD_NAME: &str = "statefulset.kubernetes.io/pod-name";
const POD_INDEX: &str = "apps.kubernetes.io/pod-index";
const COMPLETION_INDEX: &str = "batch.kubernetes.io/job-completion-index";

const NO_INDEX: Caveat = unmodelled(
    "a Job's new pods have no completion index here, so rules on that label do not see them",
);

/// For templates that have been through admission.
pub fn add_those_of_controllers(draft: &mut Draft) {
    let Referred(referred) = Referred::in_scenario(&draft.scenario);
    let has_identities = referred.contains(POD_NAME) || referred.contains(POD_INDEX);
    let scenario = &mut draft.scenario;
    for (workload, origin) in scenario.workloads.iter_mut().zip(&draft.origins) {
        let keys = revision_keys(workload).iter();
        for key in keys.filter(|key| referred.contains(**key)) {
            add_revision(
                key,
                workload,
                &mut scenario.templates[origin.templates.clone()],
            );
        }
        match workload.controller {
            Controller::StatefulSet(set) if has_identities && !workload.is_operated() => {
                add_identities(set.first_ordinal, workload, &mut scenario.templates);
            }
            Controller::Job(_) if referred.contains(COMPLETION_INDEX) => {
                let id = || workload.id.to_string();
                draft.caveats.add(NO_INDEX, id, &origin.location);
            }
            _ => {}
        }
    }
}

/// The keys of the labels that any rule looks at.
#[derive(Default)]
struct Referred(FxHashSet<Name>);

impl Referred {
    fn in_scenario(scenario: &Scenario) -> Referred {
        let mut referred = Referred::default();
        for budget in &scenario.budgets {
            referred.add_selector(&budget.selector);
        }
        for workload in &scenario.workloads {
            referred.add_spec(&scenario.templates[workload.template].spec);
        }
        referred
    }

    fn add_spec(&mut self, spec: &PodSpec) {
        let preferred = spec.preferred_pods.iter().map(|(_, term)| term);
        for term in (spec.affinity.iter().chain(&spec.anti_affinity)).chain(preferred) {
            self.add_selector(&term.selector);
            self.0.extend(term.match_label_keys.iter().cloned());
            self.0.extend(term.mismatch_label_keys.iter().cloned());
        }
        for constraint in &spec.spread {
            self.add_selector(&constraint.selector);
            self.0.extend(constraint.match_label_keys.iter().cloned());
        }
    }

    fn add_selector(&mut self, selector: &Option<Selector>) {
        let requirements = selector.iter().flat_map(Selector::requirements);
        self.0.extend(requirements.map(|own| own.key.clone()));
    }
}

/// The labels whose values a workload's pods share with no other's.
fn revision_keys(workload: &Workload) -> &'static [&'static str] {
    match workload.id.kind.as_str() {
        "Deployment" => &[HASH_LABEL],
        "Rollout" => &[ARGO_HASH_LABEL],
        "StatefulSet" | "DaemonSet" => &[REVISION_LABEL],
        "Job" => JOB_UIDS,
        _ => &[],
    }
}

/// The value is that of a pod in the input, or else one that stands for the real hash or UID.
fn add_revision(key: &str, workload: &Workload, templates: &mut [PodTemplate]) {
    let seen = templates.iter().find_map(|own| own.labels.get(key));
    let value = seen.map_or_else(|| workload.id.to_string(), Name::to_string);
    let revision = Labels::default().with(key, &value);
    for template in templates {
        template.labels = revision.overlaid(&template.labels);
    }
}

/// Gives each ordinal a template of its own.
fn add_identities(first_ordinal: u32, workload: &mut Workload, templates: &mut Vec<PodTemplate>) {
    let shared = templates[workload.template].clone();
    let members = workload.members.len().max(workload.replicas as usize);
    workload.members.resize_with(members, Default::default);
    for (member, ordinal) in workload.members.iter_mut().zip(u64::from(first_ordinal)..) {
        let named = (shared.labels).with(POD_NAME, &format!("{}-{ordinal}", workload.id.name));
        member.template = Some(templates.len());
        templates.push(PodTemplate {
            labels: named.with(POD_INDEX, &ordinal.to_string()),
            ..shared.clone()
        });
    }
}
