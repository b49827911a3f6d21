//! Families of objects into workloads, with the pods that they already have.

use std::sync::Arc;

use evictsim_model::{
    Controller, Distribution, ExistingPod, Member, Name, PodState, Provenance, Ready, Span,
    Workload, limits,
};
use rustc_hash::FxHashMap;

use super::families::{Family, families, ordinal};
use super::inference::Control;
use super::rollout::{Changes, PodChange, roll_out_manifests};
use super::templates::{Templates, are_alike, keep_to_known_nodes};
use super::volumes::Claims;
use super::{budgets, load};
use crate::draft::Draft;
use crate::kube::{Caveat, ImportedPod, Inventory, assumed, unmodelled};

const NODE_UNKNOWN: Caveat =
    unmodelled("a pod's node is not in the cluster, so the pod is placed afresh");
const STAYS_UNREADY: Caveat =
    assumed("a pod that is not Ready on a healthy node stays so, and its replacement works");
const STARTS_AS_SEEN: Caveat = assumed(
    "a workload's pods take the median of the times from bound to Ready that the dump shows, unless \
     it is given a `startup`",
);
const BROKEN_REVISION: Caveat = assumed(
    "a rollout's new pods crash or cannot pull their image, and none is Ready, so no pod of that \
     revision ever is",
);
const AS_DEPLOYMENT: Caveat = assumed(
    "an Argo Rollout is read as the Deployment that it resembles, with no steps, pauses or analyses",
);

pub fn add_workloads(draft: &mut Draft) {
    let families = families(draft.inventory, &mut draft.caveats);
    let mut importer = Importer::new(draft);
    for family in &families {
        importer.add(family);
    }
    let changes = importer.changes;
    roll_out_manifests(&changes, draft);
    budgets::find_scale_of_operators(draft);
}

/// Adds what `fit` is asked about, as workloads with no replicas. Tells how many there are.
pub fn add_candidates(candidates: &Inventory, draft: &mut Draft) -> usize {
    let families = families(candidates, &mut draft.caveats);
    let mut templates = Templates::default();
    let mut claims = Claims::default();
    for family in &families {
        let Some(mut template) = templates.replacement(family, draft) else {
            continue;
        };
        if let Some(pod) = family.pods.first()
            && !pod.is_started
            && pod.node.is_some()
        {
            Arc::make_mut(&mut template.spec).node_name = pod.node.clone();
        }
        let template = draft.add_template(template);
        let mut workload = Workload::new(family.id.clone(), Controller::Bare, 0, template);
        claims.give_volumes(family, &mut workload, draft);
        draft.push_workload(workload, family.location(), true);
    }
    families.len()
}

struct Importer<'d, 'a> {
    draft: &'d mut Draft<'a>,
    nodes: FxHashMap<Name, usize>,
    templates: Templates,
    claims: Claims,
    changes: Changes,
    autoscalers: load::ByTarget<'a>,
    /// Whether there is a cluster at work, to which a manifest is a change.
    has_running_pods: bool,
    /// When the newest pod started, in seconds since 1970.
    newest: i64,
}

impl<'d, 'a> Importer<'d, 'a> {
    fn new(draft: &'d mut Draft<'a>) -> Self {
        let names = draft.scenario.nodes.iter().map(|node| node.name.clone());
        let pods = draft.inventory.pods.items.iter();
        Importer {
            nodes: names.zip(0..).collect(),
            has_running_pods: pods.clone().any(|pod| pod.is_started),
            templates: Templates::default(),
            claims: Claims::default(),
            changes: Changes::default(),
            autoscalers: load::by_target(draft.inventory),
            newest: pods.filter_map(|pod| pod.started_at).max().unwrap_or(0),
            draft,
        }
    }

    fn add(&mut self, family: &Family) {
        let Control {
            controller,
            replicas,
            caveat,
        } = Control::of(family);
        if let Some(caveat) = caveat {
            self.draft
                .caveats
                .add(caveat, || family.id.to_string(), &family.location());
        }
        let is_remnant = family.head.is_none() && family.pods.is_empty() && replicas == 0;
        let template = self.templates.replacement(family, self.draft);
        let Some(mut template) = template.filter(|_| !is_remnant) else {
            return;
        };
        if controller == Controller::DaemonSet && family.head.is_none() {
            keep_to_known_nodes(&mut template, family, self.draft.inventory);
        }
        let template = self.draft.add_template(template);
        let mut workload = Workload::new(family.id.clone(), controller, replicas, template);
        if self.has_running_pods && family.is_new() {
            workload.owed_pods = replicas;
        }
        self.add_habits(family, &mut workload);
        describe(family, &mut workload);
        self.add_pods(family, &mut workload);
        self.claims.give_volumes(family, &mut workload, self.draft);
        if family.change != PodChange::default() {
            let index = self.draft.scenario.workloads.len();
            self.changes.insert(index, family.change);
            if family.change.is_resized {
                self.draft.retuned.insert(index);
            }
        }
        self.draft.add_workload(workload, family.location(), true);
    }

    /// How it is updated, how long its pods take to start, and what it is asked for.
    fn add_habits(&mut self, family: &Family, workload: &mut Workload) {
        let mut caveats = Vec::new();
        if let Some(head) = &family.head {
            workload.updates = head.updates;
        }
        if family.is_newest_broken() {
            caveats.push(BROKEN_REVISION);
        }
        if family.id.kind == "Rollout" {
            caveats.push(AS_DEPLOYMENT);
        }
        let mut startups: Vec<_> = family.pods.iter().filter_map(|pod| pod.startup).collect();
        startups.sort_unstable();
        if let Some(median) = startups.get(startups.len() / 2)
            && !self.draft.states_startup
            && family.objects().all(|own| own.startup.is_none())
            && workload.controller != Controller::Mirror
        {
            workload.startup = Some(Distribution::Fixed(*median));
            caveats.push(STARTS_AS_SEEN);
        }
        if workload.is_service()
            && let Some((load, of_load)) =
                load::measured(family, &self.autoscalers, self.draft.inventory)
        {
            workload.load = Some(Arc::new(load));
            caveats.extend(of_load);
        }
        for caveat in caveats {
            (self.draft.caveats).add(caveat, || family.id.to_string(), &family.location());
        }
    }

    fn add_pods(&mut self, family: &Family, workload: &mut Workload) {
        let is_operated = workload.is_operated();
        // Where two pods claim one ordinal the later has it, so those that are leaving go first.
        let leaving = family
            .pods
            .iter()
            .filter(|pod| pod.is_terminating && !is_operated);
        let staying = family.pods.iter().filter(|pod| !pod.is_terminating);
        let pods: Vec<&ImportedPod> = leaving.chain(staying).copied().collect();
        let newest = self.draft.scenario.templates[workload.template].clone();
        let mut known = FxHashMap::from_iter([(newest, workload.template)]);
        for alike in pods.chunk_by(|one, next| are_alike(one, next)) {
            let template = *known
                .entry(self.templates.of_pod(alike[0], family, self.draft))
                .or_insert_with_key(|template| self.draft.add_template(template.clone()));
            for pod in alike {
                let ordinal = if is_operated {
                    add_member(pod, template, workload)
                } else {
                    ordinal_from_first(pod, workload.controller)
                };
                self.add_pod(pod, workload.controller, template, ordinal);
            }
        }
    }

    fn add_pod(
        &mut self,
        pod: &ImportedPod,
        controller: Controller,
        template: usize,
        ordinal: u32,
    ) {
        let node = self.find_node(&pod.node);
        if node.is_none() && pod.node.is_some() {
            self.note(NODE_UNKNOWN, pod);
        }
        let state = self.state(pod, node);
        let is_daemon = controller == Controller::DaemonSet;
        let target = node.or(self.find_node(&pod.target)).filter(|_| is_daemon);
        if is_daemon && target.is_none() {
            return;
        }
        let age = Span::secs(pod.started_at.map_or(0, |at| self.newest - at));
        let scenario = &mut self.draft.scenario;
        scenario.pods.push(ExistingPod {
            name: pod.meta.name.clone(),
            workload: scenario.workloads.len(),
            template,
            node,
            target,
            ordinal: ordinal.min(limits::PODS as u32),
            state,
            age: age.min(limits::DURATION),
        });
    }

    fn find_node(&self, name: &Option<Name>) -> Option<usize> {
        self.nodes.get(name.as_ref()?).copied()
    }

    fn state(&mut self, pod: &ImportedPod, node: Option<usize>) -> PodState {
        if pod.is_terminating {
            return PodState::Terminating;
        }
        match node {
            Some(node) if pod.is_unready => {
                if self.draft.scenario.nodes[node].ready == Ready::True {
                    self.note(STAYS_UNREADY, pod);
                }
                if pod.is_started {
                    PodState::Unready
                } else {
                    PodState::Stuck
                }
            }
            Some(_) if pod.is_started => PodState::Ready,
            Some(_) | None => PodState::Pending,
        }
    }

    fn note(&mut self, caveat: Caveat, pod: &ImportedPod) {
        let meta = &pod.meta;
        self.draft.caveats.add(
            caveat,
            || format!("{}/{}", meta.namespace, meta.name),
            &meta.location,
        );
    }
}

/// What its own metadata says.
fn describe(family: &Family, workload: &mut Workload) {
    let needed = family.objects().find_map(|own| own.needed);
    workload.needed = needed.unwrap_or(workload.needed);
    let startup = family.objects().find_map(|own| own.startup);
    workload.startup = startup.map(Distribution::Fixed).or(workload.startup);
    workload.provenance = match &family.head {
        Some(head) => Provenance::Object(head.object.clone()),
        None => Provenance::Inferred,
    };
}

/// An operator's pods keep their names and templates. Gives the ordinal that stands for this one.
fn add_member(pod: &ImportedPod, template: usize, workload: &mut Workload) -> u32 {
    workload.members.push(Member {
        name: Some(pod.meta.name.clone()),
        template: Some(template),
        volumes: Vec::new(),
    });
    workload.members.len() as u32 - 1
}

/// Zero for a pod of anything but a StatefulSet.
fn ordinal_from_first(pod: &ImportedPod, controller: Controller) -> u32 {
    let Controller::StatefulSet(set) = controller else {
        return 0;
    };
    ordinal(pod).map_or(0, |ordinal| ordinal.saturating_sub(set.first_ordinal))
}
