//! `karpenter`: its settings, its NodePools and the NodeClaims of time zero.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use evictsim_model::words::{counted, listed, suggestion};
use evictsim_model::{
    CapacityType, ExistingClaim, Karpenter, NODE_POOL_LABEL, Name, NodePool, NodePoolDisruption,
    Note, Pool, PoolZone, Requirement, Scaler, SelectorOperator, Span, ZONE_LABEL,
};
use jiff::Timestamp;

use super::instance_types::{InstanceType, InstanceTypes, capacity_of, type_name};
use super::{offerings, workload_of};
use crate::draft::Draft;
use crate::kube::ImportedNodePool;
use crate::reader::Reader;
use crate::scenario::flags::gates as feature_gates;
use crate::scenario::pools::zone_called;
use crate::scenario::settings::set;
use crate::shape::Shape::{self, Any, Boolean, Choice, Duration, Fields, Text};
use crate::shape::optional;
use crate::syntax::Node;

/// Where nothing says when time zero is: the first midnight of 2024, which began a Monday.
const A_MONDAY: Timestamp = Timestamp::constant(1_704_067_200, 0);
const GATES: [&str; 2] = ["NodeRepair", "SpotToSpotConsolidation"];

pub const KARPENTER: Shape = Fields(&[&[
    optional(
        "boot",
        Duration,
        "From a launch to its node, where the pool does not say. Default 3m.",
    ),
    optional(
        "start",
        Text,
        "The date and time of time zero, for budgets with a schedule. Default: that of a dump.",
    ),
    optional(
        "statusChecks",
        Boolean,
        "Whether it replaces a machine that is off, as on AWS. Default true.",
    ),
    optional(
        "flags",
        Fields(&[&[
            optional("batch-idle-duration", Duration, "Default 1s."),
            optional("batch-max-duration", Duration, "Default 10s."),
            optional(
                "preference-policy",
                Choice(&["Respect", "Ignore"]),
                "Default Respect.",
            ),
            optional(
                "interruption-queue",
                Text,
                "With \"\", it does not act on a spot warning.",
            ),
            optional(
                "feature-gates",
                Any,
                "NodeRepair and SpotToSpotConsolidation are modelled.",
            ),
        ]]),
        "By their real names.",
    ),
]]);

/// With `takes_autoscale`, a pool that has `autoscale` and no NodePool is given one.
pub fn read(node: &Node, types: &InstanceTypes, takes_autoscale: bool, draft: &mut Draft) {
    let reader = draft.reader;
    let mut karpenter = settings(reader.section(node), reader);
    let start = reader.parsed(&node["start"], "a date and a time", |text| {
        text.parse()
            .map_err(|_| "write it as 2026-01-05T09:00:00Z".into())
    });
    let now = time_of_dump(draft);
    let mut weighed = Vec::new();
    let given = given_pools(draft);
    let for_sale = if given.is_empty() {
        Vec::new()
    } else {
        types.for_sale(draft)
    };
    for (name, given) in &given {
        let position = put_pool(name, given, draft);
        let own = NodePool {
            disruption: disruption(given, start.or(now), draft),
            ..node_pool(given, position, &for_sale, types, draft)
        };
        weighed.push((Reverse((given.weight, name.clone())), own));
    }
    for position in (0..draft.scenario.pools.len()).filter(|_| takes_autoscale) {
        let name = &draft.scenario.pools[position].name;
        if given.iter().all(|(own, _)| own != name) {
            weighed.extend(
                of_autoscale(position, types, draft).map(|own| (Reverse((0, name.clone())), own)),
            );
        }
    }
    if weighed.is_empty() {
        let note = Note::warning("Karpenter has no NodePool, so it does nothing");
        return reader.add(note.help(
            "import `kubectl get nodepools,nodeclaims -o json`, or give a pool `autoscale`",
        ));
    }
    weighed.sort_by(|(a, _), (b, _)| a.cmp(b));
    karpenter.node_pools = weighed.into_iter().map(|(_, own)| own).collect();
    for own in &karpenter.node_pools {
        let pool = &mut draft.scenario.pools[own.pool];
        pool.scaler = Some(Scaler::Karpenter);
        pool.boot = pool.boot.or(reader.span(&node["boot"]));
    }
    karpenter.claims = claims(&karpenter, now, types, draft);
    karpenter.workload = workload_of(Scaler::Karpenter, draft);
    note_assumptions(&karpenter, draft);
    draft.scenario.karpenter = Some(karpenter);
}

fn settings(node: &Node, reader: &Reader) -> Karpenter {
    let mut own = Karpenter::defaults();
    let flags = reader.section(&node["flags"]);
    set(
        &mut own.reads_status_checks,
        reader.boolean(&node["statusChecks"]),
    );
    set(
        &mut own.batch_idle,
        reader.positive_span(&flags["batch-idle-duration"]),
    );
    set(
        &mut own.batch_max,
        reader.positive_span(&flags["batch-max-duration"]),
    );
    own.respects_preferences = reader.one_of(
        &flags["preference-policy"],
        "a policy",
        &["Respect", "Ignore"],
    ) != Some("Ignore");
    own.handles_interruptions = reader
        .prose(&flags["interruption-queue"])
        .is_none_or(|own| !own.is_empty());
    let gates = &flags["feature-gates"];
    for (gate, is_on) in feature_gates(gates, reader) {
        match gate {
            "NodeRepair" => own.repairs = is_on,
            "SpotToSpotConsolidation" => own.trades_spot_for_spot = is_on,
            other => reader.warn(
                gates,
                format!("the feature gate `{other}` is not modelled"),
                suggestion(other, GATES),
            ),
        }
    }
    own
}

/// The latest moment that its nodes tell of.
fn time_of_dump(draft: &Draft) -> Option<Timestamp> {
    let nodes = draft.inventory.nodes.items.iter();
    nodes.filter_map(|node| node.last_heard).max()
}

/// The NodePool objects, and one with the defaults for each that only nodes name.
fn given_pools(draft: &Draft) -> Vec<(Name, ImportedNodePool)> {
    let (reader, objects) = (draft.reader, &draft.inventory.scalers.node_pools);
    let mut pools = Vec::new();
    for (name, given) in objects {
        reader.add_all(given.notes.iter().cloned());
        if given.is_static {
            let note = Note::warning(format!(
                "NodePool {name} has `replicas`, which is not modelled: it keeps the nodes that it has"
            ));
            reader.add(note.at(given.location.clone()));
        } else {
            pools.push((name.clone(), with_subnets(name, given, draft)));
        }
    }
    let is_unseen = |pool: &&Pool| {
        pool.labels.get(NODE_POOL_LABEL) == Some(&pool.name)
            && pool.autoscale.is_none()
            && !objects.contains_key(&pool.name)
    };
    let unseen: Vec<_> = draft.scenario.pools.iter().filter(is_unseen).collect();
    if !unseen.is_empty() {
        let names = listed(unseen.iter().map(|pool| &pool.name), 4);
        let message = format!(
            "these NodePools are not in the input, so they are taken to have no limits and no requirements: {names}"
        );
        reader.add(Note::warning(message).help("add `kubectl get nodepools,nodeclaims -o json`"));
    }
    let usual = |pool: &&Pool| ImportedNodePool {
        taints: pool.taints.clone(),
        ..ImportedNodePool::default()
    };
    pools.extend(unseen.iter().map(|pool| (pool.name.clone(), usual(pool))));
    pools
}

/// It can launch only where its NodeClass has a subnet.
fn with_subnets(name: &Name, given: &ImportedNodePool, draft: &Draft) -> ImportedNodePool {
    let mut pool = given.clone();
    let Some(class) = &given.class else {
        return pool;
    };
    let subnets = draft.inventory.scalers.subnets.get(class);
    match subnets.filter(|zones| !zones.is_empty()) {
        Some(zones) => pool.requirements.push(Requirement {
            key: ZONE_LABEL.into(),
            operator: SelectorOperator::In,
            values: zones.clone(),
        }),
        None => draft.reader.assume(format!(
            "NodePool {name} has a subnet in every zone of the cluster; `ec2nodeclasses` in the \
             dump would tell"
        )),
    }
    pool
}

/// Makes sure that a NodePool has a pool, with every zone that it might launch in.
fn put_pool(name: &Name, given: &ImportedNodePool, draft: &mut Draft) -> usize {
    let scenario = &draft.scenario;
    let known = scenario.pools.iter().position(|pool| pool.name == *name);
    let position = known.unwrap_or(scenario.pools.len());
    let mut pool = known.map_or_else(Pool::default, |own| scenario.pools[own].clone());
    pool.name = name.clone();
    if pool.host_labels.is_some() {
        let note = Note::error(format!("NodePool {name} has the name of a pool of hosts"));
        draft
            .reader
            .add(note.help("rename one").at(given.location.clone()));
    }
    let required = (given.requirements.iter())
        .filter(|own| own.key == ZONE_LABEL && own.operator == SelectorOperator::In);
    let of_pools = scenario
        .pools
        .iter()
        .flat_map(|own| &own.zones)
        .filter_map(|own| own.name.as_ref());
    let zones: BTreeSet<_> = (scenario.nodes.iter().filter_map(|node| node.zone()))
        .chain(of_pools)
        .chain(required.flat_map(|own| &own.values))
        .collect();
    if pool.zones.iter().all(|own| own.name.is_some()) {
        for zone in zones {
            if pool.zones.iter().all(|own| own.name.as_ref() != Some(zone)) {
                pool.zones.push(zone_called(zone.clone(), &pool, draft));
            }
        }
    }
    if pool.zones.is_empty() {
        pool.zones.push(PoolZone::default());
    }
    let pools = &mut draft.scenario.pools;
    pools.resize_with(pools.len().max(position + 1), Pool::default);
    pools[position] = pool;
    position
}

fn node_pool(
    given: &ImportedNodePool,
    position: usize,
    for_sale: &[&InstanceType],
    types: &InstanceTypes,
    draft: &Draft,
) -> NodePool {
    let name = &draft.scenario.pools[position].name;
    let mut offerings = offerings::of(given, position, for_sale, types, draft);
    if given.is_unready {
        offerings.clear();
        let note = Note::warning(format!(
            "NodePool {name} is not Ready, so it launches nothing"
        ));
        let note = note.help("see `kubectl describe nodepool`, and its NodeClass");
        draft.reader.add(note.at(given.location.clone()));
    } else if offerings.is_empty() {
        let note = Note::warning(format!(
            "no instance type here meets the requirements of NodePool {name}, so it launches nothing"
        ));
        draft.reader.add(
            note.help("list some under `instanceTypes`")
                .at(given.location.clone()),
        );
    }
    // The catalogue may be only a part of what the cloud sells.
    let mut min_values = given.min_values.clone();
    min_values.retain(|(key, least)| {
        let values: BTreeSet<_> = offerings.iter().filter_map(|own| own.labels.get(key)).collect();
        if values.len() < *least {
            draft.reader.assume(format!("the cloud has enough values of {key} for the minValues of NodePool {name}, though the input shows {}", values.len()));
        }
        values.len() >= *least
    });
    NodePool {
        pool: position,
        taints: given.taints.clone(),
        offerings,
        min_values,
        limits: given.limits.clone(),
        disruption: NodePoolDisruption::default(),
    }
}

fn disruption(
    given: &ImportedNodePool,
    zero: Option<Timestamp>,
    draft: &Draft,
) -> NodePoolDisruption {
    let mut disruption = given.disruption.clone();
    for (budget, schedule) in disruption.budgets.iter_mut().zip(&given.schedules) {
        if let Some(schedule) = schedule {
            let zero = zero.unwrap_or(A_MONDAY);
            let day = zero.strftime("%A %Y-%m-%d %H:%M");
            draft.reader.assume(format!(
                "for the schedules of Karpenter's budgets, time zero is {day} UTC"
            ));
            budget.windows = Some(schedule.windows(zero, draft.scenario.end()));
        }
    }
    disruption
}

/// It launches the pool's own kind of machine, in the pool's zones.
fn of_autoscale(position: usize, types: &InstanceTypes, draft: &Draft) -> Option<NodePool> {
    let pool = &draft.scenario.pools[position];
    let most = i64::from(pool.autoscale?.max) * pool.zones.len() as i64;
    let machine = InstanceType {
        capacity_types: vec![CapacityType::of(&pool.labels)],
        ..InstanceType::like(&pool.labels, pool.allocatable.as_ref()?)
    };
    let given = ImportedNodePool {
        labels: pool.labels.clone(),
        taints: pool.taints.clone(),
        limits: vec![("nodes".into(), most)],
        ..ImportedNodePool::default()
    };
    draft.reader.assume(format!(
        "pool {} is a NodePool with Karpenter's defaults and its own kind of machine, of up to {} and with no minimum",
        pool.name,
        counted(most, "node")
    ));
    Some(node_pool(&given, position, &[&machine], types, draft))
}

fn claims(
    karpenter: &Karpenter,
    now: Option<Timestamp>,
    types: &InstanceTypes,
    draft: &Draft,
) -> Vec<ExistingClaim> {
    let (mut claims, mut ageless) = (Vec::new(), 0);
    for (position, node) in draft.scenario.nodes.iter().enumerate() {
        let Some(own) = node.pool.and_then(|pool| karpenter.node_pool_of(pool)) else {
            continue;
        };
        let own = &karpenter.node_pools[own];
        let claim = draft.inventory.scalers.claims.get(&node.name);
        let imported = draft.inventory.nodes.get("Node", "default", &node.name);
        let created = claim
            .and_then(|own| own.created)
            .or(imported.and_then(|own| own.created));
        let age = now
            .zip(created)
            .map(|(now, created)| Span::secs((now.as_second() - created.as_second()).max(0)));
        let life = claim
            .and_then(|own| own.life)
            .or(own.disruption.expire_after);
        ageless +=
            usize::from(age.is_none() && life.is_some_and(|life| life <= draft.scenario.duration));
        let (name, kind) = (
            type_name(&node.labels, &node.allocatable),
            CapacityType::of(&node.labels),
        );
        let mut offerings = own.offerings.iter();
        let offering = offerings.find(|own| own.instance_type == name && own.capacity_type == kind);
        let capacity =
            offering.map_or_else(|| capacity_of(node, draft), |own| own.capacity.clone());
        let price = offering
            .map(|own| own.price)
            .or(draft.scenario.price_of(node));
        claims.push(ExistingClaim {
            node: position,
            instance_type: name,
            age: age.unwrap_or_default(),
            life: life.filter(|own| *own < Span::AGES),
            is_drifted: claim.is_some_and(|own| own.is_drifted),
            price: price.unwrap_or_else(|| types.estimate_price(&capacity, kind)),
            capacity,
        });
    }
    if ageless > 0 {
        draft.reader.assume(format!(
            "{} of no known age count as new at time zero, and so expire together",
            counted(ageless, "node")
        ));
    }
    claims
}

fn note_assumptions(karpenter: &Karpenter, draft: &Draft) {
    let (reader, scenario) = (draft.reader, &draft.scenario);
    reader.assume("Karpenter follows its source at v1.14 with the AWS provider, and has not been held to a recording");
    if karpenter.handles_interruptions && karpenter.reads_status_checks {
        reader.assume(
            "Karpenter acts on spot warnings and failed status checks; its flags are not read from \
             a dump, so give any that differ under `karpenter`",
        );
    }
    let has_choice_without_prices = karpenter.node_pools.iter().any(|pool| {
        let mut offerings = pool.offerings.iter();
        offerings
            .clone()
            .any(|own| own.price != pool.offerings[0].price)
            && offerings.any(|own| scenario.prices.of(&own.labels).is_none())
    });
    if has_choice_without_prices {
        reader.assume("where an instance type has no price, Karpenter takes a smaller one and a spot one to cost less");
    }
    if let count @ 1.. = draft.inventory.scalers.claims_on_their_way {
        reader.assume(format!(
            "{} with no node yet are left out, and launched again if pods need them",
            counted(count, "NodeClaim")
        ));
    }
}
