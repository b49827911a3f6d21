//! Which host went to which pool by the end of a run, and why not the others.

use evictsim_engine::{Cluster, PoolZone as Place, Simulation};
use evictsim_model::words::listed;
use evictsim_model::{FIXED_HOST_LABELS, HostState, Labels, Mismatch, Note, Scenario, mismatches};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct HostsResult {
    pub version: u32,
    pub scenario: String,
    pub host_shortfall: u32,
    /// One for each zone of each pool that takes hosts.
    pub pools: Vec<PoolZone>,
    pub spares: Vec<String>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PoolZone {
    pub pool: String,
    pub zone: Option<String>,
    pub host_labels: String,
    pub auto_assignment: bool,
    pub wanted: u32,
    pub assigned: Vec<String>,
    pub shortfall: u32,
    /// Hosts with the same reasons are together.
    pub refused: Vec<Refusal>,
    pub near_misses: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Refusal {
    /// The first hundred.
    pub hosts: Vec<String>,
    pub count: usize,
    pub reasons: Vec<String>,
}

const MOST_NAMED: usize = 100;
/// In a fleet with more kinds of host than this, a zone that is not short lists none.
const MOST_KINDS_WHEN_FULL: usize = 200;
/// A host that differs in more labels than this is no near miss.
const MOST_LABELS_MISSED: usize = 2;

/// All that a pool judges a host by.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Traits {
    labels: Labels,
    state: HostState,
    works_in: Option<Place>,
}

/// Hosts that every pool judges alike.
struct Kind<'s> {
    traits: Traits,
    names: Vec<&'s str>,
}

pub fn hosts(scenario: &Scenario, seed: u64) -> Result<HostsResult, Note> {
    let mut simulation = Simulation::new(scenario, seed);
    simulation.run(&mut ())?;
    let cluster = simulation.cluster();
    let kinds = kinds(cluster);
    let mut pools = Vec::new();
    for (pool, spec) in scenario.pools.iter().enumerate() {
        for zone in 0..spec.zones.len() {
            pools.extend(describe(Place { pool, zone }, &kinds, cluster));
        }
    }
    let spares = scenario.hosts.iter().enumerate().filter(|(index, _)| {
        cluster.is_spare(cluster.node_of_host(*index))
            && cluster.hosts()[*index].state == HostState::Ready
    });
    let mut warnings = crate::warnings_of(scenario);
    if kinds.len() > MOST_KINDS_WHEN_FULL {
        warnings.push(
            "this fleet is large, so refusals are listed only for zones that are short, and only \
             of hosts that work in no pool"
                .into(),
        );
    }
    Ok(HostsResult {
        version: crate::FORMAT_VERSION,
        scenario: scenario.name.clone(),
        host_shortfall: pools.iter().map(|pool| pool.shortfall).sum(),
        pools,
        spares: spares.map(|(_, host)| host.name.to_string()).collect(),
        warnings,
        assumptions: crate::assumptions_of(scenario),
    })
}

fn kinds<'s>(cluster: &Cluster<'s>) -> Vec<Kind<'s>> {
    let scenario = cluster.scenario;
    let wanted = scenario.pools.iter().flat_map(|pool| &pool.host_labels);
    let mut keys: FxHashSet<_> = wanted
        .flat_map(Labels::iter)
        .map(|(key, _)| key.as_str())
        .collect();
    keys.insert("zone");
    let mut kinds = Vec::new();
    let mut positions = FxHashMap::default();
    for (index, host) in cluster.hosts().iter().enumerate() {
        let labels = host
            .labels
            .iter()
            .filter(|(key, _)| keys.contains(key.as_str()));
        let membership = cluster.node(cluster.node_of_host(index)).membership;
        let traits = Traits {
            labels: labels.cloned().collect(),
            state: host.state,
            works_in: membership.map(|own| own.place),
        };
        let position = *positions.entry(traits.clone()).or_insert(kinds.len());
        if position == kinds.len() {
            kinds.push(Kind {
                traits,
                names: Vec::new(),
            });
        }
        kinds[position]
            .names
            .push(scenario.hosts[index].name.as_str());
    }
    kinds
}

/// `None` for a pool that takes no hosts.
fn describe(place: Place, kinds: &[Kind], cluster: &Cluster) -> Option<PoolZone> {
    let pool = &cluster.scenario.pools[place.pool];
    let wanted = pool.host_labels.as_ref()?;
    let zone_name = pool.zones[place.zone].name.as_ref();
    let state = cluster.pool(place.pool);
    let workers = state.zones[place.zone].workers.values();
    let workers = workers.filter(|node| !cluster.node(**node).is_lost_worker());
    let mut zone = PoolZone {
        pool: pool.name.to_string(),
        zone: zone_name.map(ToString::to_string),
        host_labels: wanted.to_string(),
        auto_assignment: state.auto_assignment,
        wanted: state.zones[place.zone].wanted,
        assigned: workers
            .map(|node| cluster.node(*node).name().to_string())
            .collect(),
        shortfall: cluster.shortfall(place),
        refused: Vec::new(),
        near_misses: Vec::new(),
    };
    for kind in kinds {
        let works_in = kind.traits.works_in;
        let could_help = zone.shortfall > 0 && works_in.is_none();
        if works_in != Some(place) && (could_help || kinds.len() <= MOST_KINDS_WHEN_FULL) {
            let misses: Vec<_> = mismatches(&kind.traits.labels, wanted, zone_name).collect();
            zone.refuse(
                kind,
                why_unavailable(&kind.traits, place, cluster.scenario),
                &misses,
            );
        }
    }
    Some(zone)
}

/// Why a host is not to be had, whatever its labels.
fn why_unavailable(host: &Traits, place: Place, scenario: &Scenario) -> Option<String> {
    let why = match (host.works_in, host.state) {
        (Some(other), _) if other.pool == place.pool => "works in another zone of this pool",
        (Some(other), _) => &format!("assigned to pool {}", scenario.pools[other.pool].name),
        (None, HostState::Ready) => return None,
        (None, HostState::Detached) => "not attached",
        (None, HostState::Unresponsive) => {
            "unresponsive: it has not checked in for 5 minutes, or is not known to be healthy"
        }
        (None, HostState::ReloadRequired) => {
            "reload-required: a released host must be reloaded and attached again"
        }
        (None, HostState::ControlPlane) => "part of the location's control plane",
        (None, HostState::Elsewhere) => "assigned to a pool that is not in the scenario",
    };
    Some(why.into())
}

impl PoolZone {
    fn refuse(&mut self, kind: &Kind, unavailable: Option<String>, misses: &[Mismatch]) {
        if unavailable.is_none() && self.shortfall > 0 && is_near(misses) {
            let labels = misses
                .iter()
                .map(|miss| format!("{}={}", miss.key, miss.wanted));
            self.near_misses.push(format!(
                "{} would match with {}",
                listed(&kind.names, 3),
                listed(labels, MOST_LABELS_MISSED)
            ));
        }
        let mut reasons = Vec::from_iter(unavailable);
        reasons.extend(misses.iter().map(Mismatch::to_string));
        if reasons.is_empty() {
            reasons.push(self.why_a_match_is_left().into());
        }
        self.refused.push(Refusal {
            hosts: kind
                .names
                .iter()
                .take(MOST_NAMED)
                .map(ToString::to_string)
                .collect(),
            count: kind.names.len(),
            reasons,
        });
    }

    fn why_a_match_is_left(&self) -> &'static str {
        if self.shortfall == 0 {
            "matches, but the zone is full"
        } else if !self.auto_assignment {
            "matches, but auto assignment is off: a resize or a rebalance turns it on"
        } else {
            "matches, but the pool still counts a worker whose node is gone: replace that worker, \
             or rebalance"
        }
    }
}

/// Whether editing a label or two would make the host match.
fn is_near(misses: &[Mismatch]) -> bool {
    (1..=MOST_LABELS_MISSED).contains(&misses.len())
        && misses
            .iter()
            .all(|miss| !FIXED_HOST_LABELS.contains(&miss.key.as_str()))
}
