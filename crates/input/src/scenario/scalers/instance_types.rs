//! `instanceTypes`: the prices of machines, and what Karpenter can choose from.

use std::collections::BTreeMap;

use evictsim_model::words::listed;
use evictsim_model::{
    CapacityType, INSTANCE_TYPE_LABEL, LEGACY_INSTANCE_TYPE_LABEL, Labels, Name, NodeSpec, Note,
    Resources, instance_type_of,
};

use crate::catalogue::{self, Entry};
use crate::draft::Draft;
use crate::source::Source;
use crate::syntax::Node;

pub const ARCH_LABEL: &str = "kubernetes.io/arch";
/// The labels that go with an instance type begin so.
const OWN_LABELS: [&str; 7] = [
    INSTANCE_TYPE_LABEL,
    LEGACY_INSTANCE_TYPE_LABEL,
    ARCH_LABEL,
    "beta.kubernetes.io/arch",
    "karpenter.k8s.aws/instance-",
    "eks.amazonaws.com/instance-",
    "karpenter.azure.com/sku-",
];
/// What a spot machine with no price is taken to cost, of one on demand. It only has to be less.
const SPOT_SHARE: f64 = 0.4;

#[derive(Clone)]
pub struct InstanceType {
    pub name: Name,
    pub labels: Labels,
    pub allocatable: Resources,
    pub capacity: Resources,
    /// Everywhere, if there are none.
    pub zones: Vec<Name>,
    /// How it is sold.
    pub capacity_types: Vec<CapacityType>,
}

pub struct InstanceTypes {
    /// Those that the scenario lists and whose size is known.
    listed: Vec<InstanceType>,
    /// Those of the nodes and the pools.
    seen: BTreeMap<Name, InstanceType>,
    /// Listed with no size, and on no node.
    sizeless: Vec<Name>,
    /// Those whose allocatable amounts are worked out.
    derived: Vec<Name>,
    /// What a unit of [`size`] costs on demand, for the types that have no price.
    usual_price: f64,
}

pub fn is_of_instance_type(key: &str) -> bool {
    OWN_LABELS.iter().any(|start| key.starts_with(start))
}

/// That of its label, or else one made of its size.
pub fn type_name(labels: &Labels, allocatable: &Resources) -> Name {
    let made = || {
        format!(
            "{}cpu-{}gi",
            (allocatable.cpu + 500) / 1000,
            (allocatable.memory + (1 << 29)) >> 30
        )
        .into()
    };
    instance_type_of(labels).cloned().unwrap_or_else(made)
}

/// Also gives the scenario its prices.
pub fn read(list: &Node, source: &Source, draft: &mut Draft) -> InstanceTypes {
    let entries = entries(list, source, draft);
    let mut types = InstanceTypes {
        listed: Vec::new(),
        seen: BTreeMap::new(),
        sizeless: Vec::new(),
        derived: Vec::new(),
        usual_price: 1.0,
    };
    if !entries.is_empty() || draft.has_real_autoscaler || !draft.inventory.nodes.items.is_empty() {
        types.look_at_nodes(draft);
    }
    let mut unit_prices = Vec::new();
    for entry in entries {
        for (kind, price) in [
            (CapacityType::OnDemand, entry.price),
            (CapacityType::Spot, entry.spot_price),
        ] {
            (draft.scenario.prices.0)
                .extend(price.map(|price| ((entry.name.clone(), kind), price)));
        }
        match types.complete(&entry) {
            Some(own) => {
                unit_prices.extend(entry.price.map(|price| price / size(&own.capacity)));
                types.listed.push(own);
            }
            None => types.sizeless.push(entry.name),
        }
    }
    let priced_pools = draft
        .scenario
        .pools
        .iter()
        .filter_map(|pool| pool.price.zip(pool.allocatable.as_ref()));
    unit_prices.extend(priced_pools.map(|(price, allocatable)| price / size(allocatable)));
    if !unit_prices.is_empty() {
        types.usual_price = unit_prices.iter().sum::<f64>() / unit_prices.len() as f64;
    }
    types
}

fn entries(list: &Node, source: &Source, draft: &Draft) -> Vec<Entry> {
    let reader = draft.reader;
    let mut entries = Vec::new();
    for item in reader.list(list) {
        if item.is_map() {
            entries.extend(catalogue::entry(item, reader));
        } else if let Some(name) = reader.prose(item) {
            match source.catalogue(&name, reader.location(item.at)) {
                Ok(file) => {
                    reader.add_all(file.notes.iter().cloned());
                    entries.extend(file.entries.iter().cloned());
                }
                Err(problems) => reader.add_problems(problems),
            }
        }
    }
    let mut by_name = BTreeMap::new();
    for entry in entries {
        if let Some(earlier) = by_name.insert(entry.name.clone(), entry) {
            let note = Note::error(format!(
                "the instance type `{}` is listed twice",
                earlier.name
            ));
            reader.add(
                note.help("keep one; a type has one price in all zones")
                    .at(earlier.location),
            );
        }
    }
    by_name.into_values().collect()
}

/// A core counts as much as 8 GiB, and a GPU as eight cores.
fn size(capacity: &Resources) -> f64 {
    let gibibytes = capacity.memory as f64 / f64::from(1 << 30);
    let gpus = capacity.get("nvidia.com/gpu") as f64;
    (capacity.cpu as f64 / 1000.0 + gibibytes / 8.0 + gpus * 8.0).max(f64::MIN_POSITIVE)
}

impl InstanceType {
    /// The type that machines with these labels and this size are of.
    pub fn like(labels: &Labels, allocatable: &Resources) -> InstanceType {
        let name = type_name(labels, allocatable);
        let own: Labels = labels
            .iter()
            .filter(|(key, _)| is_of_instance_type(key))
            .cloned()
            .collect();
        InstanceType {
            labels: own.with(INSTANCE_TYPE_LABEL, &name),
            name,
            allocatable: allocatable.clone(),
            capacity: allocatable.clone(),
            zones: Vec::new(),
            capacity_types: CapacityType::ALL.to_vec(),
        }
    }
}

impl InstanceTypes {
    fn look_at_nodes(&mut self, draft: &Draft) {
        let scenario = &draft.scenario;
        for node in &scenario.nodes {
            let name = type_name(&node.labels, &node.allocatable);
            self.seen.entry(name).or_insert_with(|| InstanceType {
                capacity: capacity_of(node, draft),
                ..InstanceType::like(&node.labels, &node.allocatable)
            });
        }
        for pool in &scenario.pools {
            if let Some(allocatable) = &pool.allocatable {
                let own = InstanceType::like(&pool.labels, allocatable);
                self.seen.entry(own.name.clone()).or_insert(own);
            }
        }
    }

    /// What the entry leaves out is taken from a node of its type, or else worked out.
    fn complete(&mut self, entry: &Entry) -> Option<InstanceType> {
        let stated_capacity =
            (!entry.capacity.is_empty()).then(|| Resources::of_node(&entry.capacity));
        let seen = self.seen.get(&entry.name);
        let mut allocatable = match (seen, &stated_capacity) {
            (Some(seen), _) => seen.allocatable.clone(),
            (None, Some(capacity)) => less_reserved(capacity),
            (None, None) => Resources::of_node(&[]),
        };
        allocatable.set_all(&entry.allocatable);
        if allocatable.cpu <= 0 {
            return None;
        }
        if seen.is_none() && entry.allocatable.is_empty() {
            self.derived.push(entry.name.clone());
        }
        let capacity = (seen
            .map(|own| own.capacity.clone())
            .filter(|_| stated_capacity.is_none()))
        .or(stated_capacity)
        .unwrap_or_else(|| allocatable.clone());
        let known = seen.map_or_else(Labels::default, |own| own.labels.clone());
        let mut capacity_types = CapacityType::ALL.to_vec();
        if entry.price.is_some() != entry.spot_price.is_some() {
            capacity_types.retain(|own| (*own == CapacityType::Spot) == entry.spot_price.is_some());
        }
        Some(InstanceType {
            name: entry.name.clone(),
            labels: labels_by_name(&entry.name, &capacity)
                .overlaid(&known)
                .overlaid(&entry.labels),
            allocatable,
            capacity,
            zones: entry.zones.clone(),
            capacity_types,
        })
    }

    /// Those of the catalogue, or else those that the input shows. It says what that rests on.
    pub fn for_sale(&self, draft: &Draft) -> Vec<&InstanceType> {
        let reader = draft.reader;
        if !self.sizeless.is_empty() {
            let message = format!(
                "Karpenter cannot launch these instance types, whose size is not known: {}",
                listed(&self.sizeless, 4)
            );
            reader.add(Note::warning(message).help("give each a `capacity`"));
        }
        if !self.derived.is_empty() {
            reader.assume(format!("an instance type that no node shows has its capacity less what Karpenter reserves on AWS ({})", listed(&self.derived, 3)));
        }
        if !self.listed.is_empty() {
            return self.listed.iter().collect();
        }
        reader.assume(format!(
            "with no `instanceTypes`, Karpenter chooses among those that the input shows: {}",
            listed(self.seen.keys(), 6)
        ));
        self.seen.values().collect()
    }

    /// For choosing among machines that have no price.
    pub fn estimate_price(&self, capacity: &Resources, kind: CapacityType) -> f64 {
        let share = match kind {
            CapacityType::Spot => SPOT_SHARE,
            CapacityType::OnDemand => 1.0,
        };
        self.usual_price * size(capacity) * share
    }
}

pub fn capacity_of(node: &NodeSpec, draft: &Draft) -> Resources {
    let imported = draft.inventory.nodes.get("Node", "default", &node.name);
    let mut capacity = imported
        .and_then(|own| own.capacity.clone())
        .unwrap_or_default();
    capacity.raise_to(&node.allocatable);
    capacity
}

/// The defaults of Karpenter's AWS provider, in `pkg/providers/instancetype/types.go`: shares of
/// the first cores, 7.5% of the memory for the machine, 11 MiB a pod and 255 MiB for the kubelet,
/// and 100 MiB against eviction.
fn less_reserved(capacity: &Resources) -> Resources {
    const SHARES: [(i64, i64, f64); 4] = [
        (0, 1000, 0.06),
        (1000, 2000, 0.01),
        (2000, 4000, 0.005),
        (4000, i64::MAX, 0.0025),
    ];
    let cpu = SHARES.map(|(from, to, share)| (capacity.cpu.min(to) - from).max(0) as f64 * share);
    let memory = (capacity.memory as f64 * 0.925) as i64
        - ((11 * capacity.pods.min(1 << 20) + 255 + 100) << 20);
    let mut allocatable = capacity.clone();
    allocatable.cpu -= cpu.iter().sum::<f64>().round() as i64;
    allocatable.memory = memory.max(0);
    allocatable
}

/// What a name such as `m7g.large` tells, under the keys that NodePools on AWS ask for.
fn labels_by_name(name: &str, capacity: &Resources) -> Labels {
    let labels = Labels::default()
        .with(INSTANCE_TYPE_LABEL, name)
        .with(ARCH_LABEL, "amd64");
    let Some((family, size)) = name.split_once('.') else {
        return labels;
    };
    let Some(digit) = family.find(|c: char| c.is_ascii_digit()) else {
        return labels;
    };
    let (category, rest) = family.split_at(digit);
    let options = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_graviton = options.starts_with('g') || family == "a1";
    let parts = [
        ("category", category),
        ("generation", &rest[..rest.len() - options.len()]),
        ("family", family),
        ("size", size),
        ("cpu", &(capacity.cpu / 1000).to_string()),
        ("memory", &(capacity.memory >> 20).to_string()),
    ];
    let parts = parts.map(|(key, value)| {
        (
            format!("karpenter.k8s.aws/instance-{key}").into(),
            value.into(),
        )
    });
    let labels = labels.overlaid(&parts.into_iter().collect());
    labels.with(ARCH_LABEL, if is_graviton { "arm64" } else { "amd64" })
}
