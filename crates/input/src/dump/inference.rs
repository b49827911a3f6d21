//! What controls a family's pods, and how many it wants. An owner that is not in the input is
//! inferred from what it owns.

use evictsim_model::{Controller, JobSpec, StatefulSetSpec, limits};

use super::families::{Family, is_replica_set, ordinal};
use crate::kube::{Caveat, Owner, assumed};

const INFERRED: Caveat = assumed(
    "an owner that is not in the input is inferred from what it owns, with default settings: \
     add its kind to the dump",
);
const OPERATED: Caveat = assumed(
    "an operator makes a lost pod of its own kind again, under the same name, once the old one is \
     gone",
);

pub struct Control {
    pub controller: Controller,
    pub replicas: u32,
    pub caveat: Option<Caveat>,
}

impl Control {
    pub fn of(family: &Family) -> Control {
        match &family.head {
            Some(head) => Control::new(head.controller, head.replicas),
            None => Control::without_head(family),
        }
    }

    pub fn without_head(family: &Family) -> Control {
        let active = family.pods.iter().filter(|pod| !pod.is_terminating).count() as u32;
        let inferred = match (family.id.kind.as_str(), family.newest_replica_set()) {
            ("Pod", _) if family.pods.iter().any(|pod| pod.is_mirror) => {
                return Control::new(Controller::Mirror, active);
            }
            ("Pod", _) => return Control::new(Controller::Bare, active),
            (_, Some(newest)) => Control::of_replica_sets(family, newest),
            ("DaemonSet", _) => Control::new(Controller::DaemonSet, 0),
            ("Job", _) => Control::new(Controller::Job(JobSpec::default()), active),
            ("StatefulSet", _) => Control::of_ordinals(family, active),
            (kind, _) if matches!(kind, "Deployment" | "Rollout") || is_replica_set(kind) => {
                Control::new(Controller::ReplicaSet, active)
            }
            _ => return Control::by_operator(active),
        };
        let matters = !family.pods.is_empty() || inferred.replicas > 0;
        Control {
            caveat: matters.then_some(INFERRED),
            ..inferred
        }
    }

    fn new(controller: Controller, replicas: u32) -> Control {
        Control {
            controller,
            replicas,
            caveat: None,
        }
    }

    /// In a rollout the ReplicaSets add up to more than the Deployment wants, which they note.
    fn of_replica_sets(family: &Family, newest: &Owner) -> Control {
        let sizes = family.replica_sets.iter().map(|set| set.replicas);
        let replicas = match sizes.fold(0, u32::saturating_add) {
            0 => 0,
            total => newest.deployment_replicas.unwrap_or(total),
        };
        Control::new(Controller::ReplicaSet, replicas)
    }

    /// A StatefulSet that runs from its pods' lowest ordinal to their highest.
    fn of_ordinals(family: &Family, active: u32) -> Control {
        let ordinals = family.pods.iter().filter_map(|pod| ordinal(pod));
        let first_ordinal = ordinals.clone().min().unwrap_or(0).min(i32::MAX as u32);
        let replicas = ordinals.max().map_or(active, |highest| {
            (highest - first_ordinal).min(limits::PODS as u32) + 1
        });
        let spec = StatefulSetSpec {
            first_ordinal,
            ..StatefulSetSpec::default()
        };
        Control::new(Controller::StatefulSet(spec), replicas)
    }

    fn by_operator(replicas: u32) -> Control {
        let spec = StatefulSetSpec {
            parallel: true,
            ..StatefulSetSpec::default()
        };
        Control {
            controller: Controller::StatefulSet(spec),
            replicas,
            caveat: Some(OPERATED),
        }
    }
}
