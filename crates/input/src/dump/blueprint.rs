//! A template or a pod, as far as it is needed to compare the two.

use evictsim_model::{
    ControlPlane, Effect, Labels, NOT_READY, Name, PodSpec, Toleration, UNREACHABLE,
};

use crate::kube::{Details, ImportedPod, Makeup, Owner};

#[derive(Clone, Copy)]
pub struct Blueprint<'a> {
    pub labels: &'a Labels,
    pub spec: &'a PodSpec,
    pub claims: &'a [Name],
    pub makeup: &'a Makeup,
}

/// A live pod, which shows what admission does to its workload's pods.
pub struct Sample<'a> {
    pub pod: Blueprint<'a>,
    /// The template from which it seems to have been made.
    pub former: Blueprint<'a>,
    /// Whether it surely was, as a Deployment's pod is from that of its ReplicaSet.
    pub is_certain: bool,
}

impl<'a> Blueprint<'a> {
    pub fn of_owner(owner: &'a Owner, details: &'a Details) -> Self {
        Blueprint {
            labels: &owner.pod_labels,
            spec: &owner.spec.spec,
            claims: &owner.claims,
            makeup: &details.makeup,
        }
    }

    pub fn of_pod(pod: &'a ImportedPod, details: &'a Details) -> Self {
        Blueprint {
            labels: &pod.meta.labels,
            spec: &pod.spec.spec,
            claims: &pod.claims,
            makeup: &details.makeup,
        }
    }

    /// Webhooks, limit ranges and runtime classes add to a pod what its owner's template lacks,
    /// and will do so again. What the former template had and this one lacks is not theirs.
    pub fn admitted(self, sample: &Sample) -> PodSpec {
        let (pod, former) = (sample.pod.spec, sample.former.spec);
        let mut spec = self.spec.clone();
        self.admit_containers(sample, &mut spec);
        let has_default_class = spec.priority_class.is_none() && former.priority_class.is_none();
        if has_default_class || spec.priority_class == pod.priority_class {
            spec.priority = pod.priority.or(spec.priority);
            spec.never_preempts = pod.never_preempts;
        }
        for toleration in &pod.tolerations {
            let mut known = self.spec.tolerations.iter().chain(&former.tolerations);
            if !known.any(|own| own.same_but_for_seconds(toleration))
                && !looks_like_default(toleration)
            {
                spec.tolerations.push(toleration.clone());
            }
        }
        let selected = pod.node_selector.labels.iter();
        let added = selected.filter(|(key, _)| former.node_selector.labels.get(key).is_none());
        let added: Labels = added.cloned().collect();
        spec.node_selector.labels = added.overlaid(&spec.node_selector.labels);
        if sample.is_certain {
            admit_placement(former, pod, &mut spec);
        }
        spec
    }

    fn admit_containers(self, sample: &Sample, spec: &mut PodSpec) {
        let Sample { pod, former, .. } = sample;
        let makeup = (self.makeup).admitted(former.makeup, pod.makeup, sample.is_certain);
        if makeup == *self.makeup {
            return;
        }
        spec.cpu = makeup.cpu();
        spec.demand = if makeup == *pod.makeup {
            pod.spec.demand.clone()
        } else {
            makeup.demand()
        };
        if makeup.containers() > spec.containers {
            spec.containers = makeup.containers();
            spec.has_empty_dir |= pod.spec.has_empty_dir && !former.spec.has_empty_dir;
            spec.hints.has_local_data |=
                pod.spec.hints.has_local_data && !former.spec.hints.has_local_data;
            let images = pod.spec.images.iter();
            let injected = images.filter(|image| !former.spec.images.contains(image));
            spec.images.extend(injected.cloned());
        }
    }
}

/// Policy engines give rules of placement to pods that have none of their own.
fn admit_placement(former: &PodSpec, pod: &PodSpec, spec: &mut PodSpec) {
    fn admit<T: Clone + Default + PartialEq>(former: &T, pod: &T, own: &mut T) {
        if *former == T::default() && *own == T::default() {
            own.clone_from(pod);
        }
    }
    admit(
        &former.node_selector.any_of,
        &pod.node_selector.any_of,
        &mut spec.node_selector.any_of,
    );
    admit(
        &former.preferred_nodes,
        &pod.preferred_nodes,
        &mut spec.preferred_nodes,
    );
    admit(&former.affinity, &pod.affinity, &mut spec.affinity);
    admit(
        &former.anti_affinity,
        &pod.anti_affinity,
        &mut spec.anti_affinity,
    );
    admit(
        &former.preferred_pods,
        &pod.preferred_pods,
        &mut spec.preferred_pods,
    );
    admit(&former.spread, &pod.spread, &mut spec.spread);
}

/// A new pod gets these from the API server's flags as they are then.
pub fn looks_like_default(toleration: &Toleration) -> bool {
    toleration.seconds.is_some() && [NOT_READY, UNREACHABLE].contains(&toleration.key.as_str())
}

/// A managed control plane does not show its flags, but the pods that it has admitted do.
pub fn unusual_defaults(pod: &PodSpec, templates: [&PodSpec; 2]) -> Vec<Toleration> {
    let is_added = |seen: &&Toleration| {
        let mut own = templates.iter().flat_map(|spec| &spec.tolerations);
        !own.any(|own| own.addresses(&seen.key, Effect::NoExecute))
    };
    let defaults = pod.tolerations.iter().filter(|own| looks_like_default(own));
    defaults
        .filter(|own| own.seconds != Some(ControlPlane::DEFAULT_TOLERATION_SECONDS))
        .filter(is_added)
        .map(|own| Toleration {
            is_default: true,
            ..own.clone()
        })
        .collect()
}
