//! Whether a workload's constraints keep enough of its pods out of every loss, wherever the
//! scheduler puts them. Preferences count for nothing here, and nor does a node's room.

use std::hash::BuildHasher;

use evictsim_engine::{Cluster, Node, NodeId, WorkloadId};
use evictsim_model::{
    HOSTNAME_LABEL, Name, NodeSelector, PodTemplate, PodTerm, Selector, SelectorOperator,
    SpreadConstraint, Toleration, may_schedule,
};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::outage::Outage;
use crate::causes::{selects, volume_pins};

/// The workloads that have each label, by namespace, key and value.
pub struct Neighbours<'c>(FxHashMap<[&'c str; 3], Vec<&'c PodTemplate>>);

impl<'c> Neighbours<'c> {
    pub fn in_cluster(cluster: &'c Cluster) -> Neighbours<'c> {
        let mut index = FxHashMap::<_, Vec<_>>::default();
        for workload in &cluster.scenario.workloads {
            let template = &cluster.scenario.templates[workload.template];
            for (key, value) in template.labels.iter() {
                let label = [&template.namespace, key, value].map(Name::as_str);
                index.entry(label).or_default().push(template);
            }
        }
        Neighbours(index)
    }

    /// A spread that counts the pods of others may be even while its own are all together.
    fn selects_only(&self, own: &PodTemplate, selector: &Selector) -> bool {
        let mut requirements = selector.requirements().iter();
        let Some(first) = requirements.find(|own| own.operator == SelectorOperator::In) else {
            return false;
        };
        let holders = first.values.iter().filter_map(|value| {
            let label = [&own.namespace, &first.key, value].map(Name::as_str);
            self.0.get(&label)
        });
        let selected = holders
            .flatten()
            .filter(|own| selector.matches(&own.labels));
        selector.matches(&own.labels) && selected.count() == 1
    }
}

/// A hard rule, over the values that a label has on the nodes that the pods may use.
struct Bound<'c> {
    values: FxHashMap<NodeId, &'c Name>,
    domains: u32,
    /// `None` for one pod in each.
    skew: Option<u32>,
}

pub struct Constraints<'c> {
    pods: u32,
    needed: u32,
    usable: FxHashSet<NodeId>,
    bounds: Vec<Bound<'c>>,
    /// So many pods that volumes tie down, and the nodes that those may be on.
    tied: Vec<(u32, FxHashSet<NodeId>)>,
}

/// All of a workload that its constraints go by.
#[derive(PartialEq, Eq, Hash)]
pub struct Rules<'c> {
    pods: u32,
    needed: u32,
    selector: &'c NodeSelector,
    tolerations: &'c [Toleration],
    /// The key and the skew of each [`Bound`].
    hard: Vec<(&'c str, Option<u32>)>,
    /// For each pod that volumes tie down, where they are.
    pins: Vec<Vec<&'c NodeSelector>>,
}

pub fn usable_nodes<'c>(
    selector: &NodeSelector,
    tolerations: &[Toleration],
    cluster: &'c Cluster,
) -> impl Iterator<Item = &'c Node<'c>> {
    cluster.registered_nodes().filter(move |node| {
        !node.cordoned
            && !cluster.is_down(node.id)
            && selects(selector, node)
            && may_schedule(tolerations, &node.taints)
    })
}

impl<'c> Rules<'c> {
    pub fn of(id: WorkloadId, neighbours: &Neighbours, cluster: &'c Cluster) -> Rules<'c> {
        let (workload, state) = (cluster.workload_spec(id), cluster.workload(id));
        let template = &cluster.scenario.templates[workload.template];
        let spec = &template.spec;
        let apart = spec
            .anti_affinity
            .iter()
            .filter(|term| repels_its_like(term, template));
        let apart = apart.map(|term| term.topology_key.as_str());
        let by_port = (!spec.host_ports.is_empty()).then_some(HOSTNAME_LABEL);
        let is_own = |rule: &&SpreadConstraint| {
            let selector = rule.selector_for(&template.labels).filter(|_| rule.hard);
            selector.is_some_and(|own| neighbours.selects_only(template, &own))
        };
        let spread = spec.spread.iter().filter(is_own);
        let hard = (apart.chain(by_port).map(|key| (key, None)))
            .chain(spread.map(|rule| (rule.topology_key.as_str(), Some(rule.max_skew))));
        let serving = state.pods.iter().filter(|pod| cluster.is_serving(**pod));
        let pins = serving.map(|pod| volume_pins(*pod, cluster).collect::<Vec<_>>());
        let mut pins: Vec<_> = pins.filter(|own| !own.is_empty()).collect();
        // Any fixed order makes the same pins equal.
        pins.sort_by_cached_key(|own| FxBuildHasher.hash_one(own));
        Rules {
            pods: state.ready,
            needed: workload.needed.min(state.ready),
            selector: &spec.node_selector,
            tolerations: &spec.tolerations,
            hard: hard.collect(),
            pins,
        }
    }
}

impl<'c> Constraints<'c> {
    pub fn of(rules: &Rules, cluster: &'c Cluster) -> Constraints<'c> {
        let usable: Vec<_> = usable_nodes(rules.selector, rules.tolerations, cluster).collect();
        let tied = rules.pins.chunk_by(Vec::eq).map(|alike| {
            let is_in_reach = |node: &&&Node| alike[0].iter().all(|pin| selects(pin, node));
            let nodes = usable.iter().filter(is_in_reach).map(|own| own.id);
            (alike.len() as u32, nodes.collect())
        });
        Constraints {
            pods: rules.pods,
            needed: rules.needed,
            bounds: (rules.hard.iter())
                .filter_map(|(key, skew)| Bound::over(key, *skew, &usable))
                .collect(),
            tied: tied.collect(),
            usable: usable.iter().map(|node| node.id).collect(),
        }
    }

    pub fn keep_enough_from(&self, outage: &Outage) -> bool {
        if !outage.nodes.iter().any(|node| self.usable.contains(node)) {
            return true;
        }
        let is_outside = |nodes: &FxHashSet<_>| !outage.nodes.iter().any(|own| nodes.contains(own));
        let tied_outside = self.tied.iter().filter(|(_, nodes)| is_outside(nodes));
        let mut bounds = self.bounds.iter();
        bounds.any(|bound| bound.fewest_outside(self.pods, outage) >= self.needed)
            || tied_outside.map(|(pods, _)| pods).sum::<u32>() >= self.needed
    }
}

fn repels_its_like(term: &PodTerm, template: &PodTemplate) -> bool {
    let is_at_home = match &term.namespace_selector {
        Some(selector) if selector.is_empty() => true,
        None if term.namespaces.is_empty() => true,
        Some(_) | None => term.namespaces.contains(&template.namespace),
    };
    let selector = term.selector_for(&template.labels);
    is_at_home && selector.is_some_and(|own| own.matches(&template.labels))
}

impl<'c> Bound<'c> {
    /// A spread keeps pods off the nodes that lack its label, but an anti-affinity leaves those
    /// open to any number.
    fn over(key: &str, skew: Option<u32>, usable: &[&'c Node]) -> Option<Bound<'c>> {
        let value_of = |node: &&'c Node| {
            let name = (key == HOSTNAME_LABEL && skew.is_none()).then(|| node.name());
            Some((node.id, node.spec.labels.get(key).or(name)?))
        };
        let values: FxHashMap<_, _> = usable.iter().filter_map(value_of).collect();
        (skew.is_some() || values.len() == usable.len()).then(|| Bound {
            domains: values.values().collect::<FxHashSet<_>>().len() as u32,
            values,
            skew,
        })
    }

    fn fewest_outside(&self, pods: u32, outage: &Outage) -> u32 {
        let hit = outage.nodes.iter().filter_map(|node| self.values.get(node));
        let inside = hit.collect::<FxHashSet<_>>().len() as u32;
        let Some(skew) = self.skew else {
            return pods.saturating_sub(inside);
        };
        // With so many in the emptiest domain, no other has more than the skew above that.
        let with_floor = |floor: u32| {
            let most_inside = inside.saturating_mul(floor.saturating_add(skew));
            ((self.domains - inside) * floor).max(pods.saturating_sub(most_inside))
        };
        let floors = 0..=pods / self.domains.max(1);
        floors.map(with_floor).min().unwrap_or(0)
    }
}
