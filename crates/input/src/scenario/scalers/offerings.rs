//! All that one NodePool could launch: each instance type, in each zone, with each capacity type,
//! as far as its requirements allow.

use evictsim_model::{
    CAPACITY_TYPE_LABEL, CapacityType, HOSTNAME_LABEL, Labels, NODE_POOL_LABEL, Name, Offering,
    Pool, Requirement, SelectorOperator, ZONE_LABEL,
};

use super::instance_types::{ARCH_LABEL, InstanceType, InstanceTypes, is_of_instance_type};
use crate::draft::Draft;
use crate::kube::ImportedNodePool;

/// The labels that a NodePool leaves to its pods to choose can multiply its offerings so much.
const MOST_COMBINATIONS: usize = 32;

/// The cheapest first.
pub fn of(
    given: &ImportedNodePool,
    position: usize,
    for_sale: &[&InstanceType],
    types: &InstanceTypes,
    draft: &Draft,
) -> Vec<Offering> {
    let pool = &draft.scenario.pools[position];
    let own = labels_of_all(position, draft)
        .overlaid(&given.labels)
        .with(NODE_POOL_LABEL, &pool.name);
    let mut offerings = Vec::new();
    for machine in for_sale {
        for (zone, place) in pool.zones.iter().enumerate() {
            let is_sold = machine.zones.is_empty()
                || place
                    .name
                    .as_ref()
                    .is_none_or(|name| machine.zones.contains(name));
            for &capacity_type in machine.capacity_types.iter().filter(|_| is_sold) {
                let kind = own
                    .overlaid(&machine.labels)
                    .with(CAPACITY_TYPE_LABEL, capacity_type.name());
                let labels = labels_in(pool, zone, &kind);
                let price = draft
                    .scenario
                    .prices
                    .of(&labels)
                    .or(price_in_pool(pool, machine));
                offerings.push(Offering {
                    instance_type: machine.name.clone(),
                    zone,
                    capacity_type,
                    labels,
                    allocatable: machine.allocatable.clone(),
                    capacity: machine.capacity.clone(),
                    price: price
                        .unwrap_or_else(|| types.estimate_price(&machine.capacity, capacity_type)),
                });
            }
        }
    }
    let mut combinations = 1;
    for requirement in &given.requirements {
        offerings = meeting(requirement, offerings, &mut combinations, &pool.name, draft);
    }
    offerings.sort_by(|a, b| a.price.total_cmp(&b.price));
    offerings
}

/// A pool's `price` is that of its own kind of machine.
fn price_in_pool(pool: &Pool, machine: &InstanceType) -> Option<f64> {
    pool.price
        .filter(|_| pool.allocatable.as_ref() == Some(&machine.allocatable))
}

fn labels_in(pool: &Pool, zone: usize, kind: &Labels) -> Labels {
    let labels = pool.labels_of_node(&pool.zones[zone], 0, &Name::default(), kind);
    let rack = pool.racks.as_ref().map_or("", |racks| &racks.label);
    labels.without(&[HOSTNAME_LABEL, rack])
}

/// What all of a pool's nodes have, such as the labels of their NodeClass. A new one is taken to
/// have those too.
fn labels_of_all(position: usize, draft: &Draft) -> Labels {
    let scenario = &draft.scenario;
    let nodes = scenario
        .nodes
        .iter()
        .filter(|node| node.pool == Some(position));
    let is_general = |key: &Name, value: &Name| {
        let is_of_spot =
            CapacityType::of(&Labels::default().with(key, value)) == CapacityType::Spot;
        !is_of_instance_type(key)
            && !key.contains("zone")
            && !is_of_spot
            && nodes
                .clone()
                .all(|node| node.labels.get(key) == Some(value))
    };
    let labels = scenario.pools[position].labels.iter();
    labels
        .filter(|(key, value)| is_general(key, value))
        .cloned()
        .collect()
}

/// A label that no instance type or zone decides is the NodePool's to give, with any value that it
/// allows.
fn meeting(
    requirement: &Requirement,
    mut offerings: Vec<Offering>,
    combinations: &mut usize,
    pool: &str,
    draft: &Draft,
) -> Vec<Offering> {
    let key = &requirement.key;
    let is_known = offerings.iter().any(|own| own.labels.get(key).is_some());
    let is_decided = is_of_instance_type(key)
        || key.contains("zone")
        || [CAPACITY_TYPE_LABEL, "kubernetes.io/os"].contains(&key.as_str());
    let is_a_choice = requirement.operator == SelectorOperator::In
        && (!is_decided || !is_known && key == ARCH_LABEL);
    if is_a_choice {
        let values = &requirement.values[..requirement
            .values
            .len()
            .min(MOST_COMBINATIONS / *combinations)];
        *combinations *= values.len().max(1);
        let with_each = |offering: &Offering| {
            let with = |value: &Name| Offering {
                labels: offering.labels.with(key, value),
                ..offering.clone()
            };
            values.iter().map(with).collect::<Vec<_>>()
        };
        return offerings.iter().flat_map(with_each).collect();
    }
    if is_known || key == ZONE_LABEL || requirement.accepts(None) {
        offerings.retain(|own| requirement.accepts(own.labels.get(key)));
    } else if !offerings.is_empty() {
        draft.reader.assume(format!("no instance type here has the label {key}, so all are taken to meet what NodePool {pool} requires of it"));
    }
    offerings
}
