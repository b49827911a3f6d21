//! Families of objects into workloads, with the pods that they already have.

use std::sync::Arc;

use evictsim_model::{
    Controller, ExistingPod, HASH_LABEL, JobSpec, Labels, Member, NOT_READY, Name, NodeTerm,
    PodSpec, PodState, PodTemplate, Requirement, Selector, SelectorOperator, Span, StatefulSetSpec,
    Toleration, UNREACHABLE, Workload, limits, may_schedule,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::families::{Family, families, is_replica_set};
use super::volumes::Claims;
use crate::draft::Draft;
use crate::kube::{Caveat, ImportedPod, Inventory, ParsedSpec, assumed, unmodelled};

/// Labels that tell one pod of a workload from the next.
const OWN_LABELS: &[&str] = &[
    "statefulset.kubernetes.io/pod-name",
    "apps.kubernetes.io/pod-index",
    "batch.kubernetes.io/job-completion-index",
];

pub fn add_workloads(draft: &mut Draft) {
    let inventory = draft.inventory;
    let mut importer = Importer::new(draft);
    families(inventory)
        .iter()
        .for_each(|family| importer.add(family));
}

/// Adds what `fit` is asked about, as workloads with no replicas. Tells how many there are.
pub fn add_candidates(candidates: &Inventory, draft: &mut Draft) -> usize {
    let (mut importer, families) = (Importer::new(draft), families(candidates));
    for family in &families {
        let Some(mut template) = importer.replacement(family) else {
            continue;
        };
        if let Some(node) = family
            .pods
            .first()
            .filter(|pod| !pod.is_started)
            .and_then(|pod| pod.node.clone())
        {
            Arc::make_mut(&mut template.spec).node_name = Some(node);
        }
        let mut workload = Workload::new(
            family.id.clone(),
            Controller::Bare,
            0,
            importer.draft.add_template(template),
        );
        importer
            .claims
            .give_volumes(family, &mut workload, importer.draft);
        importer.draft.push_workload(
            workload,
            family.meta().and_then(|meta| meta.location.clone()),
            true,
        );
    }
    families.len()
}

struct Importer<'d, 'a> {
    draft: &'d mut Draft<'a>,
    nodes: FxHashMap<Name, usize>,
    specs: FxHashMap<*const ParsedSpec, Arc<PodSpec>>,
    claims: Claims,
    /// When the newest pod started, in seconds since 1970.
    newest: i64,
}

impl<'d, 'a> Importer<'d, 'a> {
    fn new(draft: &'d mut Draft<'a>) -> Self {
        let nodes = draft
            .scenario
            .nodes
            .iter()
            .enumerate()
            .map(|(index, node)| (node.name.clone(), index))
            .collect();
        let newest = draft
            .inventory
            .pods
            .items
            .iter()
            .filter_map(|pod| pod.started_at)
            .max()
            .unwrap_or(0);
        Importer {
            draft,
            nodes,
            specs: FxHashMap::default(),
            claims: Claims::default(),
            newest,
        }
    }

    fn note(&mut self, caveat: Caveat, family: &Family) {
        self.draft.caveats.add(
            caveat,
            || family.id.to_string(),
            &family.meta().and_then(|meta| meta.location.clone()),
        );
    }

    fn add(&mut self, family: &Family) {
        let (controller, replicas) = self.controller(family);
        let is_remnant = family.head.is_none() && family.pods.is_empty() && replicas == 0;
        let Some(mut template) = self.replacement(family).filter(|_| !is_remnant) else {
            return;
        };
        if controller == Controller::DaemonSet && family.head.is_none() {
            self.keep_to_known_nodes(family, &mut template);
        }
        let mut templates = FxHashMap::default();
        let first = *templates
            .entry(template.clone())
            .or_insert(self.draft.add_template(template));
        let mut workload = Workload::new(family.id.clone(), controller, replicas, first);
        let is_custom =
            matches!(controller, Controller::StatefulSet(_)) && family.id.kind != "StatefulSet";
        // Where two pods claim one slot, the later has it.
        let (leaving, staying): (Vec<&ImportedPod>, Vec<_>) =
            family.pods.iter().partition(|pod| pod.is_terminating);
        let mut previous: Option<(&ImportedPod, usize)> = None;
        for pod in leaving.into_iter().filter(|_| !is_custom).chain(staying) {
            let is_alike = |(other, _): &(&ImportedPod, usize)| {
                Arc::ptr_eq(&other.spec, &pod.spec)
                    && (&other.meta.labels, &other.meta.owner, other.deletion_cost)
                        == (&pod.meta.labels, &pod.meta.owner, pod.deletion_cost)
            };
            let template = previous
                .filter(is_alike)
                .map(|(_, template)| template)
                .unwrap_or_else(|| {
                    let template = self.template_of_pod(pod, family);
                    *templates
                        .entry(template)
                        .or_insert_with_key(|template| self.draft.add_template(template.clone()))
                });
            previous = Some((pod, template));
            let ordinal = match controller {
                _ if is_custom => workload.members.len() as u32,
                Controller::StatefulSet(set) => {
                    ordinal(pod).map_or(0, |ordinal| ordinal.saturating_sub(set.first_ordinal))
                }
                _ => 0,
            };
            if is_custom {
                workload.members.push(Member {
                    name: Some(pod.meta.name.clone()),
                    template: Some(template),
                    volumes: Vec::new(),
                });
            }
            self.add_pod(pod, controller, template, ordinal.min(limits::PODS as u32));
        }
        self.claims.give_volumes(family, &mut workload, self.draft);
        self.draft.add_workload(
            workload,
            family.meta().and_then(|meta| meta.location.clone()),
            true,
        );
    }

    /// Also gives the replicas.
    fn controller(&mut self, family: &Family) -> (Controller, u32) {
        if let Some(head) = family.head {
            return (head.controller, head.replicas);
        }
        let active = || family.pods.iter().filter(|pod| !pod.is_terminating);
        let count = active().count() as u32;
        let inferred = match (family.id.kind.as_str(), family.newest_replica_set()) {
            ("Pod", _) if family.pods.iter().any(|pod| pod.is_mirror) => {
                return (Controller::Mirror, count);
            }
            ("Pod", _) => return (Controller::Bare, count),
            (_, Some(newest)) => {
                let total = family
                    .replica_sets
                    .iter()
                    .fold(0u32, |total, set| total.saturating_add(set.replicas));
                (
                    Controller::ReplicaSet,
                    if total == 0 {
                        0
                    } else {
                        newest.deployment_replicas.unwrap_or(total)
                    },
                )
            }
            ("DaemonSet", _) => (Controller::DaemonSet, 0),
            ("Job", _) => (Controller::Job(JobSpec::default()), count),
            ("StatefulSet", _) => {
                let ordinals = || family.pods.iter().filter_map(|pod| ordinal(pod));
                let first_ordinal = ordinals().min().unwrap_or(0).min(i32::MAX as u32);
                (
                    Controller::StatefulSet(StatefulSetSpec {
                        first_ordinal,
                        ..StatefulSetSpec::default()
                    }),
                    ordinals().max().map_or(count, |highest| {
                        (highest - first_ordinal).min(limits::PODS as u32) + 1
                    }),
                )
            }
            (kind, _) if kind == "Deployment" || is_replica_set(kind) => {
                (Controller::ReplicaSet, count)
            }
            _ => {
                self.note(assumed("an operator makes a lost pod of its own kind again, under the same name, once the old one is gone"), family);
                return (
                    Controller::StatefulSet(StatefulSetSpec {
                        parallel: true,
                        ..StatefulSetSpec::default()
                    }),
                    count,
                );
            }
        };
        if !family.pods.is_empty() || inferred.1 > 0 {
            self.note(
                assumed("an owner that is not in the input is inferred from what it owns, with default settings"),
                family,
            );
        }
        inferred
    }

    /// What the workload's next pod will be like.
    fn replacement(&mut self, family: &Family) -> Option<PodTemplate> {
        let hash = family
            .newest_replica_set()
            .and_then(|set| set.pod_labels.get(HASH_LABEL));
        let is_current = |pod: &ImportedPod| {
            hash.is_none_or(|hash| pod.meta.labels.get(HASH_LABEL) == Some(hash))
        };
        let sample = family
            .pods
            .iter()
            .copied()
            .max_by_key(|pod| (is_current(pod), !pod.is_terminating, pod.started_at));
        let Some(maker) = family.maker() else {
            let mut template = self.template_of_pod(sample?, family);
            if family.id.kind != "Pod" {
                (template.labels, template.deletion_cost) =
                    (template.labels.without(OWN_LABELS), 0);
            }
            return Some(template);
        };
        let hash = hash.or(sample.and_then(|pod| pod.meta.labels.get(HASH_LABEL)));
        let hash = hash.map_or_else(Labels::default, |hash| {
            Labels::default().with(HASH_LABEL, hash)
        });
        let mut spec = self.spec(&maker.spec, family);
        if let Some(sample) = sample {
            let admitted = with_admission_seen_in(&self.spec(&sample.spec, family), &spec);
            if admitted != *spec {
                spec = Arc::new(admitted);
            }
        }
        let spreads = matches!(
            maker.controller,
            Controller::ReplicaSet | Controller::StatefulSet(_)
        );
        let owner_selector = if spreads {
            maker.selector.and(&Selector::from(&hash))
        } else {
            Selector::default()
        };
        Some(PodTemplate {
            namespace: family.id.namespace.clone(),
            labels: maker.pod_labels.overlaid(&hash),
            owner_selector,
            deletion_cost: 0,
            spec,
        })
    }

    fn template_of_pod(&mut self, pod: &ImportedPod, family: &Family) -> PodTemplate {
        let meta = &pod.meta;
        let owner_selector = match &meta.owner {
            Some((kind, name)) if is_replica_set(kind) || kind == "StatefulSet" => {
                match self.draft.inventory.owners.get(kind, &meta.namespace, name) {
                    Some(owner) => owner.selector.clone(),
                    None => Selector::from(
                        &meta
                            .labels
                            .without(OWN_LABELS)
                            .without(&["controller-revision-hash"]),
                    ),
                }
            }
            _ => Selector::default(),
        };
        let spec = self.spec(&pod.spec, family);
        PodTemplate {
            namespace: meta.namespace.clone(),
            labels: meta.labels.clone(),
            owner_selector,
            deletion_cost: pod.deletion_cost,
            spec,
        }
    }

    /// A spec as the scenario's version of Kubernetes reads it.
    fn spec(&mut self, parsed: &Arc<ParsedSpec>, family: &Family) -> Arc<PodSpec> {
        let version = self.draft.scenario.control_plane.version;
        let older = (parsed
            .without_sidecars
            .as_ref()
            .filter(|_| !version.has_sidecars()))
        .or(parsed
            .without_pod_resources
            .as_ref()
            .filter(|_| !version.has_pod_level_resources()))
        .filter(|_| self.draft.states_version);
        if older.is_some() {
            self.note(
                unmodelled(
                    "this version of Kubernetes ignores a pod's sidecars or pod-level resources",
                ),
                family,
            );
        }
        let read = || {
            Arc::new(PodSpec {
                demand: older.unwrap_or(&parsed.spec.demand).clone(),
                ..parsed.spec.clone()
            })
        };
        self.specs
            .entry(Arc::as_ptr(parsed))
            .or_insert_with(read)
            .clone()
    }

    /// A daemon pod's affinity names its node and hides its owner's. So nodes with no such pod are taken to be shut out.
    fn keep_to_known_nodes(&self, family: &Family, template: &mut PodTemplate) {
        let known: FxHashSet<_> = family
            .pods
            .iter()
            .filter_map(|pod| pod.node.as_ref().or(pod.target.as_ref()))
            .collect();
        let spec = &template.spec;
        let imported = self
            .draft
            .inventory
            .nodes
            .items
            .iter()
            .map(|node| &node.spec);
        let eligible = imported.filter(|node| {
            spec.node_selector.matches(&node.name, &node.labels)
                && may_schedule(&spec.tolerations, &node.taints)
        });
        let values: Vec<_> = eligible
            .map(|node| &node.name)
            .filter(|name| !known.contains(name))
            .cloned()
            .collect();
        if !values.is_empty() {
            let rule = Requirement {
                key: "metadata.name".into(),
                operator: SelectorOperator::NotIn,
                values,
            };
            let terms = Arc::make_mut(&mut template.spec)
                .node_selector
                .any_of
                .get_or_insert_with(|| vec![NodeTerm::default()]);
            terms
                .iter_mut()
                .for_each(|term| term.name.push(rule.clone()));
        }
    }

    fn add_pod(
        &mut self,
        pod: &ImportedPod,
        controller: Controller,
        template: usize,
        ordinal: u32,
    ) {
        let find = |name: &Option<Name>| self.nodes.get(name.as_ref()?).copied();
        let node = find(&pod.node);
        let target = node
            .or(find(&pod.target))
            .filter(|_| controller == Controller::DaemonSet);
        let mut note = |caveat| {
            self.draft.caveats.add(
                caveat,
                || format!("{}/{}", pod.meta.namespace, pod.meta.name),
                &pod.meta.location,
            )
        };
        if node.is_none() && pod.node.is_some() {
            note(unmodelled(
                "a pod's node is not in the cluster, so the pod is placed afresh",
            ));
        }
        let state = match node {
            _ if pod.is_terminating => PodState::Terminating,
            Some(node) if pod.is_unready => {
                if self.draft.scenario.nodes[node].ready == evictsim_model::Ready::True {
                    note(assumed(
                        "a pod that is not Ready on a healthy node stays so, and its replacement works",
                    ));
                }
                PodState::Unready
            }
            Some(_) if pod.is_started => PodState::Ready,
            _ => PodState::Pending,
        };
        if controller != Controller::DaemonSet || target.is_some() {
            let age =
                Span::secs(pod.started_at.map_or(0, |at| self.newest - at)).min(limits::DURATION);
            let (name, workload) = (pod.meta.name.clone(), self.draft.scenario.workloads.len());
            self.draft.scenario.pods.push(ExistingPod {
                name,
                workload,
                template,
                node,
                target,
                ordinal,
                state,
                age,
            });
        }
    }
}

pub fn ordinal(pod: &ImportedPod) -> Option<u32> {
    pod.meta.name.rsplit_once('-')?.1.parse().ok()
}

/// Webhooks and limit ranges add to a pod what its owner's template lacks, and will do so again.
fn with_admission_seen_in(live: &PodSpec, template: &PodSpec) -> PodSpec {
    let mut spec = template.clone();
    if live.containers > spec.containers {
        (spec.demand, spec.containers, spec.images) =
            (live.demand.clone(), live.containers, live.images.clone());
    }
    for (resource, amount) in live
        .demand
        .requests
        .iter()
        .filter(|(resource, _)| template.demand.requests.get(resource) == 0)
    {
        spec.demand.set(resource, amount);
    }
    if spec.priority_class.is_none() || spec.priority_class == live.priority_class {
        (spec.priority, spec.never_preempts) =
            (live.priority.or(spec.priority), live.never_preempts);
    }
    let is_known = |own: &Toleration| {
        template
            .tolerations
            .iter()
            .any(|other| other.same_but_for_seconds(own))
    };
    let is_default = |own: &Toleration| {
        own.seconds.is_some() && [NOT_READY, UNREACHABLE].contains(&own.key.as_str())
    };
    spec.tolerations.extend(
        live.tolerations
            .iter()
            .filter(|own| !is_known(own) && !is_default(own))
            .cloned(),
    );
    spec.node_selector.labels = live
        .node_selector
        .labels
        .overlaid(&spec.node_selector.labels);
    spec
}
