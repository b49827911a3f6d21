//! What the real autoscalers and the upgrades ask of the cloud.

use evictsim_model::{HOSTNAME_LABEL, Labels, NodeSpec, Stock, USUAL_BOOT};

use super::supply::Supply;
use super::task::Task;
use super::workers::release;
use crate::component::World;
use crate::state::{Api, NodeEvent, NodeId, NodeShape, PoolEvent, PoolZone, Release};

/// A group over several zones gets each machine in the smallest of those that have any.
pub fn grow_group(group: usize, by: u32, supply: &mut Supply, cx: &mut World<Task>) {
    let Some(autoscaler) = &cx.scenario().cluster_autoscaler else {
        return;
    };
    let group = &autoscaler.groups[group];
    let pool = group.pool;
    for _ in 0..by {
        let places = group.zones.iter().map(|&zone| PoolZone { pool, zone });
        let emptiest = places.min_by_key(|place| {
            let zone = cx.api.pool_zone(*place);
            (!zone.can_supply(), zone.wanted)
        });
        if let Some(place) = emptiest {
            resize(place, 1, cx);
        }
    }
    supply.fill(pool, None, cx);
}

/// The cloud answers at once with what it lacks, where it says so at all.
pub fn launch(node_pool: usize, offerings: &[u32], supply: &mut Supply, cx: &mut World<Task>) {
    let Some(karpenter) = &cx.scenario().karpenter else {
        return;
    };
    let own = &karpenter.node_pools[node_pool];
    let (mut lacking, mut node) = (0, None);
    for offering in offerings
        .iter()
        .map(|index| &own.offerings[*index as usize])
    {
        let place = PoolZone {
            pool: own.pool,
            zone: offering.zone,
        };
        if supply.shortages.stock_of(place, &offering.labels) == Stock::ReportedOut {
            lacking += 1;
            continue;
        }
        resize(place, 1, cx);
        let (shape, takes) = (
            NodeShape::offered(own, offering),
            cx.scenario().pools[own.pool].time_to_boot(),
        );
        node = Some(supply.shortages.order(place, &shape, takes, None, cx));
        break;
    }
    cx.api
        .log_pool(own.pool, PoolEvent::Launched { lacking, node });
}

/// The old node may have left its pool already.
pub fn surge(old: NodeId, supply: &mut Supply, cx: &mut World<Task>) {
    let spec = &cx.api.node(old).spec;
    let Some(place) = cx.api.place_of(spec) else {
        return order_like(old, cx);
    };
    let pool = &cx.scenario().pools[place.pool];
    let shape = NodeShape::replacing(spec, pool, place.zone);
    resize(place, 1, cx);
    if pool.host_labels.is_some() {
        supply.fill(place.pool, None, cx);
    } else {
        (supply.shortages).order(place, &shape, pool.time_to_boot(), Some(old), cx);
    }
}

/// For a node that is in no pool.
fn order_like(old: NodeId, cx: &mut World<Task>) {
    let spec = successor_of(old, &cx.api);
    let node = cx.pools().add_machine(spec);
    let (takes, replaces) = (USUAL_BOOT, Some(old));
    let ordered = cx
        .api
        .log_node(node, NodeEvent::Provisioning { takes, replaces });
    let due = cx.now() + takes;
    cx.because(ordered).set_timer(due, Task::Register(node));
}

fn successor_of(old: NodeId, api: &Api) -> NodeSpec {
    let old = &api.node(old).spec;
    let mut name = old.name.clone();
    while api.node_called(&name).is_some() {
        name = format!("{name}-new").into();
    }
    let labels: Labels = old.shared_labels().cloned().collect();
    NodeSpec {
        labels: labels.with(HOSTNAME_LABEL, &name),
        name,
        taints: old.lasting_taints().cloned().collect(),
        allocatable: old.allocatable.clone(),
        ..NodeSpec::default()
    }
}

pub fn terminate(node: NodeId, why: Release, cx: &mut World<Task>) {
    let Some(member) = cx.api.node(node).membership else {
        return cx.machines().delete_node(node);
    };
    resize(member.place, -1, cx);
    release(node, why, cx);
    let repair = cx.scenario().pools[member.place.pool].repair;
    if let Some(reload) = repair.and_then(|own| own.reload)
        && cx.api.host_of_node(node).is_some()
    {
        cx.set_timer(cx.now() + reload, Task::HostReloaded(node));
    }
}

fn resize(place: PoolZone, by: i32, cx: &mut World<Task>) {
    let wanted = cx.api.pool_zone(place).wanted.saturating_add_signed(by);
    cx.pools().set_wanted(place, wanted);
}
