//! The sets of nodes that an audit loses, one set at a time.

use std::collections::{BTreeMap, BTreeSet};

use evictsim_engine::{Cluster, NodeId, Place};
use evictsim_model::words::{listed, suggestion};
use evictsim_model::{Domain, HOSTNAME_LABEL, Name, Note, Target, ZONE_LABEL};

#[derive(Clone)]
pub struct Outage {
    domain: Domain,
    /// The name of the node or the zone, or the label's value.
    value: Name,
    /// In order.
    pub nodes: Vec<NodeId>,
}

impl Outage {
    pub fn name(&self) -> String {
        match &self.domain {
            Domain::Node => format!("node/{}", self.value),
            Domain::Zone => format!("zone/{}", self.value),
            Domain::Label(key) => format!("{key}={}", self.value),
        }
    }

    /// As `--lose` names it.
    pub fn kind(&self) -> &str {
        self.domain.name()
    }

    /// The label over which pods must be spread to survive it.
    pub fn topology_key(&self) -> &str {
        match &self.domain {
            Domain::Node => HOSTNAME_LABEL,
            Domain::Zone => ZONE_LABEL,
            Domain::Label(key) => key,
        }
    }

    pub fn place(&self) -> Option<Place> {
        Place::domain_in(&Target::default(), &self.domain, &self.value)
    }

    pub fn takes(&self, node: NodeId) -> bool {
        self.nodes.binary_search(&node).is_ok()
    }
}

fn no_nodes(cluster: &Cluster) -> Note {
    match cluster
        .scenario
        .pools
        .iter()
        .find(|pool| pool.is_autoscaled())
    {
        Some(pool) => Note::error(format!(
            "the pool `{}` starts empty, so there are no nodes to lose at time zero",
            pool.name
        ))
        .help("set its `perZone` to the size that its autoscaler gives it"),
        None => Note::error("there are no nodes to lose")
            .help("add the output of `kubectl get nodes -o json`"),
    }
}

/// With no domains given: each node, and each zone if there are several.
pub fn all(domains: &[Domain], cluster: &Cluster) -> Result<Vec<Outage>, Note> {
    if cluster.registered_nodes().next().is_none() {
        return Err(no_nodes(cluster));
    }
    let mut outages = Vec::new();
    if domains.is_empty() {
        let zones = of_domain(&Domain::Zone, cluster);
        if zones.len() > 1 {
            outages.extend(zones);
        }
        outages.extend(of_domain(&Domain::Node, cluster));
    }
    for (index, domain) in domains.iter().enumerate() {
        if domains[..index].contains(domain) {
            continue;
        }
        let found = of_domain(domain, cluster);
        if found.is_empty() {
            return Err(unknown_label(domain, cluster));
        }
        outages.extend(found);
    }
    Ok(outages)
}

/// A sentence for each kind of domain that was lost and that some nodes are in none of.
pub fn left_out(outages: &[Outage], cluster: &Cluster) -> Vec<String> {
    let kinds = outages.chunk_by(|one, next| one.domain == next.domain);
    let tell = |alike: &[Outage]| {
        let domain = &alike[0].domain;
        let outside = (cluster.registered_nodes()).filter(|node| domain.of(&node.spec).is_none());
        let names: Vec<_> = outside.map(|node| &node.spec.name).collect();
        (!names.is_empty()).then(|| {
            let (key, names) = (domain.name(), listed(names, 3));
            format!("No loss by `{key}` takes the nodes that lack that label: {names}.")
        })
    };
    kinds.filter_map(tell).collect()
}

fn of_domain(domain: &Domain, cluster: &Cluster) -> Vec<Outage> {
    let mut groups: BTreeMap<&Name, Vec<NodeId>> = BTreeMap::new();
    for node in cluster.registered_nodes() {
        if let Some(value) = domain.of(&node.spec) {
            groups.entry(value).or_default().push(node.id);
        }
    }
    let outages = groups.into_iter().map(|(value, nodes)| Outage {
        domain: domain.clone(),
        value: value.clone(),
        nodes,
    });
    outages.collect()
}

fn unknown_label(domain: &Domain, cluster: &Cluster) -> Note {
    let key = match domain {
        Domain::Node => "node",
        Domain::Zone => "zone",
        Domain::Label(key) => key,
    };
    let labels = cluster.nodes().flat_map(|node| node.spec.labels.iter());
    let keys: BTreeSet<_> = labels.map(|(key, _)| key.as_str()).collect();
    Note::error(format!("no node has a `{key}` label to lose it by"))
        .help(suggestion(key, keys.iter().copied().chain(["node"])))
}
