//! Puts the service's hosts in their pools. A location's list has the hosts of all its clusters,
//! whose pools may share a name.

use std::collections::{BTreeMap, BTreeSet};

use evictsim_model::words::{listed, suggestion};
use evictsim_model::{Host, HostState, Name, Note};
use rustc_hash::FxHashMap;

use crate::draft::Draft;
use crate::kube::{Assignment, Caveat, Inventory, assumed, unmodelled};
use crate::syntax::Node;

const MOST_CLUSTERS_NAMED: usize = 10;
const ELSEWHERE: Caveat =
    assumed("a host that works in a cluster, pool or zone which is not in the input is no spare");
const NO_POOL: Caveat =
    unmodelled("an assigned host does not name its pool, so it is in none, and is no spare");
const NO_ZONE: Caveat =
    unmodelled("an assigned host does not name its zone, and is put in the first of its pool");
const NO_CLUSTER: Caveat =
    unmodelled("an assigned host does not name its cluster, and is taken to be in this one");
const IS_NODE: Caveat =
    assumed("a host whose node is in the dump too is that node, and never becomes a spare");

/// `cluster` is the scenario's `clusterName`.
pub fn add(cluster: &Node, draft: &mut Draft) {
    let inventory = draft.inventory;
    let mut clusters = Clusters::of(inventory, draft.reader.text(cluster));
    let mut nodes: FxHashMap<Name, usize> = FxHashMap::default();
    if !inventory.hosts.items.is_empty() {
        nodes.extend(
            draft
                .scenario
                .nodes
                .iter()
                .map(|node| node.name.clone())
                .zip(0..),
        );
    }
    for imported in &inventory.hosts.items {
        let mut host = imported.host.clone();
        if let Some(assignment) = &imported.assignment {
            assign(&mut host, assignment, &mut clusters, draft);
        }
        match nodes.get(&host.name) {
            Some(node) => {
                let node = &mut draft.scenario.nodes[*node];
                node.pool = host.assignment.map(|(pool, _)| pool).or(node.pool);
                draft.caveats.add(IS_NODE, || host.name.to_string(), &None);
            }
            None => draft.scenario.hosts.push(host),
        }
    }
    clusters.check(cluster, draft);
}

fn assign(host: &mut Host, assignment: &Assignment, clusters: &mut Clusters, draft: &mut Draft) {
    let cluster = clusters.name_in(assignment);
    if clusters.may_be_ours(assignment) {
        host.assignment = find_place(assignment, draft);
    }
    let mut caveats = Vec::new();
    if let Some((pool, _)) = host.assignment {
        let has_choice = draft.scenario.pools[pool].zones.len() > 1;
        caveats.extend((has_choice && assignment.zone.is_none()).then_some(NO_ZONE));
        caveats.extend((cluster.is_none() && clusters.all.len() > 1).then_some(NO_CLUSTER));
        clusters.by_pool.entry(pool).or_default().extend(cluster);
    } else {
        host.state = HostState::Elsewhere;
        let names_pool = assignment.pool.is_some() || assignment.pool_id.is_some();
        caveats.push(if names_pool { ELSEWHERE } else { NO_POOL });
    }
    for caveat in caveats {
        draft.caveats.add(caveat, || host.name.to_string(), &None);
    }
}

/// The positions of the pool, and of the zone in it. Ids tell more than names, where both sides
/// have one.
fn find_place(assignment: &Assignment, draft: &Draft) -> Option<(usize, usize)> {
    let pools = &draft.scenario.pools;
    let pool = pools.iter().position(|pool| {
        let ids = draft
            .inventory
            .pool_ids
            .get(&pool.name)
            .zip(assignment.pool_id.as_ref());
        let by_name = assignment.pool.as_ref() == Some(&pool.name);
        pool.host_labels.is_some() && ids.map_or(by_name, |(own, other)| own == other)
    })?;
    let zone = pools[pool].zones.iter().position(|zone| {
        zone.name == assignment.zone || zone.name.is_none() || assignment.zone.is_none()
    })?;
    Some((pool, zone))
}

#[derive(Default)]
struct Clusters {
    /// A name or an id.
    chosen: Option<Name>,
    names_by_id: FxHashMap<Name, Name>,
    all: BTreeSet<Name>,
    /// Those whose hosts were put in each pool.
    by_pool: BTreeMap<usize, BTreeSet<Name>>,
}

impl Clusters {
    fn of(inventory: &Inventory, chosen: Option<Name>) -> Clusters {
        let assignments = inventory
            .hosts
            .items
            .iter()
            .flat_map(|host| &host.assignment);
        let both = |own: &Assignment| own.cluster_id.clone().zip(own.cluster.clone());
        let mut clusters = Clusters {
            names_by_id: assignments.clone().filter_map(both).collect(),
            ..Clusters::default()
        };
        clusters.all = assignments
            .filter_map(|own| clusters.name_in(own))
            .collect();
        clusters.chosen = chosen.map(|given| clusters.name_of(&given));
        clusters
    }

    fn name_of(&self, id: &Name) -> Name {
        self.names_by_id.get(id).unwrap_or(id).clone()
    }

    fn name_in(&self, assignment: &Assignment) -> Option<Name> {
        let by_id = || Some(self.name_of(assignment.cluster_id.as_ref()?));
        assignment.cluster.clone().or_else(by_id)
    }

    fn may_be_ours(&self, assignment: &Assignment) -> bool {
        let names = self.name_in(assignment).zip(self.chosen.as_ref());
        names.is_none_or(|(own, chosen)| own == *chosen)
    }

    fn check(&self, key: &Node, draft: &Draft) {
        let reader = draft.reader;
        if let Some(chosen) = &self.chosen {
            if !self.all.contains(chosen) {
                let help = suggestion(chosen, self.all.iter().map(Name::as_str));
                reader.warn(
                    key,
                    format!("no host works in the cluster `{chosen}`"),
                    help,
                );
            }
            return;
        }
        let help = "say which cluster this is with `clusterName`, or `--set clusterName=NAME`";
        let named = |clusters: &BTreeSet<Name>| listed(clusters, MOST_CLUSTERS_NAMED);
        for (pool, clusters) in self.by_pool.iter().filter(|(_, own)| own.len() > 1) {
            let (pool, clusters) = (&draft.scenario.pools[*pool].name, named(clusters));
            let message = format!("the clusters {clusters} each have hosts in a pool `{pool}`");
            reader.add(Note::error(message).help(help));
        }
        let used: BTreeSet<_> = self.by_pool.values().flatten().cloned().collect();
        let message = match used.len() {
            0 => return,
            1 => return reader.assume(format!("the pools are those of cluster {}", named(&used))),
            _ => format!(
                "the pools of the clusters {} are run as one cluster",
                named(&used)
            ),
        };
        reader.add(Note::warning(message).help(help));
    }
}
