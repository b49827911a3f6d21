//! What a change does that no gate judges, and that its reader should know all the same.

use std::collections::BTreeMap;

use evictsim_model::words::listed;
use evictsim_model::{Workload, WorkloadName};

use super::play::Audit;
use super::traits;

#[derive(Default)]
pub struct Asides {
    /// The workloads that are new or whose specs differ, whether or not they are judged.
    pub edited: Vec<String>,
    pub warnings: Vec<String>,
}

impl Asides {
    pub fn between(before: &Audit, after: &Audit) -> Asides {
        let (before, after) = (before.cluster(), after.cluster());
        let ids = before.workloads().ids();
        let earlier: BTreeMap<_, _> = ids.map(|id| (&before.workload_spec(id).id, id)).collect();
        let mut asides = Asides::default();
        let (mut edited_outside, mut harmed_outside) = (Vec::new(), Vec::new());
        for (id, state) in after.workloads().iter() {
            let new = after.workload_spec(id);
            let old_id = earlier.get(&new.id).copied();
            let old = old_id.map(|own| before.workload_spec(own));
            let old_traits = old.map(|own| traits::of(own, before.scenario));
            let is_edited = old_traits != Some(traits::of(new, after.scenario));
            if is_edited {
                asides.edited.push(new.id.to_string());
            }
            let has_fewer = old_id.is_some_and(|own| state.ready < before.workload(own).ready);
            if !new.is_out_of_scope {
                let lowered = old.and_then(|old| lowered_bar(old, new));
                asides.warnings.extend(lowered);
            } else if has_fewer && state.ready < state.desired {
                harmed_outside.push(&new.id);
            } else if is_edited {
                edited_outside.push(&new.id);
            }
        }
        asides.warn_of_outside("takes serving pods from", &harmed_outside);
        asides.warn_of_outside("alters", &edited_outside);
        asides
    }

    fn warn_of_outside(&mut self, verb: &str, workloads: &[&WorkloadName]) {
        if !workloads.is_empty() {
            self.warnings.push(format!(
                "the change {verb} {}, which the scope keeps from being judged",
                listed(workloads, 3)
            ));
        }
    }
}

/// A workload that asks for less is easier to keep up, and no better off for that.
fn lowered_bar(old: &Workload, new: &Workload) -> Option<String> {
    let id = &new.id;
    let floor = |own: &Workload| own.autoscaler.as_ref().map_or(own.replicas, |own| own.min);
    if new.is_service() && new.replicas == 0 && old.replicas > 0 {
        Some(format!(
            "the change scales {id} to zero, so no loss can harm it"
        ))
    } else if new.needed < old.needed {
        Some(format!(
            "the change lowers the pods that {id} needs from {} to {}",
            old.needed, new.needed
        ))
    } else if new.autoscaler.is_some() && floor(new) < floor(old) && floor(new) <= new.needed {
        Some(format!(
            "the change lets {id} scale down to {}, with no pod to spare, and it is judged at its peak",
            floor(new)
        ))
    } else {
        None
    }
}
