//! Autoscalers onto their workloads, and the demand that a dump shows.

use std::sync::Arc;

use evictsim_model::{Controller, CpuTarget, Load, LoadCurve, PodAutoscaler, WorkloadName};
use rustc_hash::FxHashMap;

use super::families::Family;
use crate::draft::Draft;
use crate::kube::{Caveat, ImportedAutoscaler, ImportedPod, Inventory, Usage, assumed, unmodelled};

const FROM_STATUS: Caveat = assumed(
    "a workload's demand is the CPU that its autoscaler's status shows in use, unless it is given a \
     `load`",
);
const FROM_METRICS: Caveat = assumed(
    "a workload's demand is the CPU that its PodMetrics show in use, unless it is given a `load`",
);
const THROTTLED: Caveat = unmodelled(
    "pods are at their CPU limits, so their demand may be far more than they use: give it as `load.cpu`",
);
/// The share of its limit from which a pod is taken to be held back by it.
const THROTTLED_FROM: f64 = 0.9;
const NO_TARGET: Caveat = unmodelled(
    "an autoscaler's target is not in the input or cannot be scaled, so it does nothing",
);
const RIVALS: Caveat = unmodelled(
    "two autoscalers have one target, so neither can tell its pods, and it holds its count",
);

pub type ByTarget<'a> = FxHashMap<&'a WorkloadName, &'a ImportedAutoscaler>;

pub fn by_target(inventory: &Inventory) -> ByTarget<'_> {
    let autoscalers = inventory.autoscalers.items.iter();
    let measuring = autoscalers.filter(|own| own.usage.is_some());
    measuring.map(|own| (&own.target, own)).collect()
}

/// With what has to be said of it.
pub fn measured(
    family: &Family,
    autoscalers: &ByTarget,
    inventory: &Inventory,
) -> Option<(Load, Vec<Caveat>)> {
    let of_status = (autoscalers.get(&family.id)).and_then(|own| from_status(own, family));
    let (cpu, source) = match of_status {
        Some(cpu) => (cpu, FROM_STATUS),
        None => (from_metrics(family, inventory)?, FROM_METRICS),
    };
    let load = Load {
        demand: Some(LoadCurve::constant(cpu)),
        capacity: None,
    };
    let mut caveats = vec![source];
    caveats.extend(is_throttled(cpu, family).then_some(THROTTLED));
    Some((load, caveats))
}

fn ready_pods<'a>(family: &Family<'a>) -> impl Iterator<Item = &'a ImportedPod> {
    (family.staying_pods()).filter(|pod| pod.is_started && !pod.is_unready)
}

fn is_throttled(cpu: i64, family: &Family) -> bool {
    let limits = ready_pods(family).map(|pod| pod.spec.spec.cpu.limit.map(|own| own as f64));
    let most: Option<f64> = limits.sum();
    most.is_some_and(|most| most > 0.0 && cpu as f64 >= most * THROTTLED_FROM)
}

/// The status has the mean over the pods that were measured, which are the Ready ones.
fn from_status(autoscaler: &ImportedAutoscaler, family: &Family) -> Option<i64> {
    let mut ready = ready_pods(family);
    let first = ready.next();
    let pods = match first {
        Some(_) => 1 + ready.count() as i64,
        None => autoscaler.replicas?.into(),
    };
    let each = match autoscaler.usage? {
        Usage::Millicores(each) => each,
        Usage::PercentOfRequest(percent) => {
            let former = family.former.as_ref().map(|own| &own.object);
            let template = former.or(family.maker()).map(|owner| &owner.spec);
            let request = first.map(|pod| &pod.spec).or(template)?.spec.cpu.request?;
            // Rounded up, so that the autoscaler finds the same percentage again.
            (request.saturating_mul(percent.into()) as u64).div_ceil(100) as i64
        }
    };
    Some(each.saturating_mul(pods))
}

fn from_metrics(family: &Family, inventory: &Inventory) -> Option<i64> {
    if inventory.usages.items.is_empty() {
        return None;
    }
    let usage = |pod: &ImportedPod| {
        let meta = &pod.meta;
        (inventory
            .usages
            .get("PodMetrics", &meta.namespace, &meta.name))
        .copied()
    };
    let usages: Vec<_> = ready_pods(family).filter_map(usage).collect();
    let sum = usages.iter().copied().reduce(i64::saturating_add)?;
    // Ready pods with no metrics carry as much as the others.
    Some(sum.saturating_mul(ready_pods(family).count() as i64) / usages.len() as i64)
}

/// Comes after the scenario's own workloads, which may be targets too.
pub fn attach_autoscalers(draft: &mut Draft) {
    let inventory = draft.inventory;
    if inventory.autoscalers.items.is_empty() {
        return;
    }
    let ids = draft.scenario.workloads.iter().map(|own| own.id.clone());
    let places: FxHashMap<_, usize> = ids.zip(0..).collect();
    for imported in &inventory.autoscalers.items {
        let meta = &imported.meta;
        let place = places.get(&imported.target);
        let target = place.map(|place| &mut draft.scenario.workloads[*place]);
        let Some(workload) = target.filter(|own| can_be_autoscaled(own.controller)) else {
            draft.caveats.add(NO_TARGET, || meta.id(), &meta.location);
            continue;
        };
        let mut spec = with_containers(imported, inventory);
        if workload.autoscaler.is_some() {
            draft.caveats.add(RIVALS, || meta.id(), &meta.location);
            spec.targets.clear();
        }
        // A chart leaves `replicas` to the autoscaler, which has long since seen to them.
        let id = &workload.id;
        let owner = inventory.owners.get(&id.kind, &id.namespace, &id.name);
        if owner.is_some_and(|own| inventory.versions.details_of(&own.meta).replicas.is_none()) {
            workload.replicas = workload.replicas.max(spec.min);
        }
        workload.autoscaler = Some(Arc::new(spec));
        workload.autoscaler_object = Some(imported.object.clone());
        draft.retuned.extend(place.filter(|_| imported.is_changed));
    }
}

pub fn can_be_autoscaled(controller: Controller) -> bool {
    matches!(
        controller,
        Controller::ReplicaSet | Controller::StatefulSet(_)
    )
}

/// All of a pod's load is put down to the container that a metric names.
fn with_containers(imported: &ImportedAutoscaler, inventory: &Inventory) -> PodAutoscaler {
    let mut spec = imported.spec.clone();
    let id = &imported.target;
    let owner = inventory.owners.get(&id.kind, &id.namespace, &id.name);
    let makeup = owner.map(|owner| &inventory.versions.details_of(&owner.meta).makeup);
    for (name, percent) in &imported.of_containers {
        match makeup.and_then(|makeup| makeup.cpu_request_of(name)) {
            Some(request) => spec.targets.push(CpuTarget::Utilization {
                percent: *percent,
                request: Some(request),
            }),
            None => spec.has_other_metrics = true,
        }
    }
    spec
}
