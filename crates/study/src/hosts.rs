//! Which host went to which pool by the end of a run, and why not the others.

use evictsim_engine::{Cluster, Simulation};
use evictsim_model::words::listed;
use evictsim_model::{FIXED_HOST_LABELS, HostState, Labels, Mismatch, Note, Scenario, mismatches};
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

/// Hosts that every pool judges alike.
struct Kind {
    labels: Labels,
    state: HostState,
    works_in: Option<(usize, usize)>,
    hosts: Vec<usize>,
}

pub fn hosts(scenario: &Scenario, seed: u64) -> Result<HostsResult, Note> {
    let mut simulation = Simulation::new(scenario, seed);
    simulation.run(&mut ())?;
    let cluster = simulation.cluster();
    let kinds = kinds(cluster);
    let places = scenario
        .pools
        .iter()
        .enumerate()
        .flat_map(|(index, pool)| (0..pool.zones.len()).map(move |zone| (index, zone)));
    let pools: Vec<_> = places
        .filter_map(|(pool, zone)| describe(pool, zone, &kinds, cluster))
        .collect();
    let spares = scenario.hosts.iter().enumerate().filter(|(index, _)| {
        cluster.is_spare(cluster.node_of_host(*index))
            && cluster.hosts[*index].state == HostState::Ready
    });
    let (mut warnings, assumptions) = crate::notes_of(scenario);
    if kinds.len() > MOST_KINDS_WHEN_FULL {
        warnings.push("this fleet is large, so refusals are listed only for zones that are short, and only of hosts that work in no pool".into());
    }
    Ok(HostsResult {
        version: crate::FORMAT_VERSION,
        scenario: scenario.name.clone(),
        host_shortfall: pools.iter().map(|pool| pool.shortfall).sum(),
        pools,
        spares: spares.map(|(_, host)| host.name.to_string()).collect(),
        warnings,
        assumptions,
    })
}

fn kinds(cluster: &Cluster) -> Vec<Kind> {
    let asked: rustc_hash::FxHashSet<&str> = cluster
        .scenario
        .pools
        .iter()
        .flat_map(|pool| &pool.host_labels)
        .flat_map(Labels::iter)
        .map(|(key, _)| key.as_str())
        .collect();
    let (mut kinds, mut places) = (Vec::<Kind>::new(), rustc_hash::FxHashMap::default());
    for (index, host) in cluster.hosts.iter().enumerate() {
        let works_in = cluster.memberships[cluster.node_of_host(index)]
            .map(|member| (member.pool, member.zone));
        let labels: Labels = host
            .labels
            .iter()
            .filter(|(key, _)| key == "zone" || asked.contains(key.as_str()))
            .cloned()
            .collect();
        let place = *places
            .entry((labels.clone(), host.state, works_in))
            .or_insert_with(|| {
                kinds.push(Kind {
                    labels,
                    state: host.state,
                    works_in,
                    hosts: Vec::new(),
                });
                kinds.len() - 1
            });
        kinds[place].hosts.push(index);
    }
    kinds
}

fn describe(index: usize, zone: usize, kinds: &[Kind], cluster: &Cluster) -> Option<PoolZone> {
    let (scenario, state) = (cluster.scenario, &cluster.pools[index]);
    let (pool, shortfall) = (&scenario.pools[index], cluster.shortfall(index, zone));
    let (wanted, zone_name) = (pool.host_labels.as_ref()?, pool.zones[zone].name.as_ref());
    let (mut refused, mut near_misses) = (Vec::new(), Vec::new());
    let is_listed = |kind: &&Kind| {
        kind.works_in != Some((index, zone))
            && (kinds.len() <= MOST_KINDS_WHEN_FULL || shortfall > 0 && kind.works_in.is_none())
    };
    for kind in kinds.iter().filter(is_listed) {
        let names = || {
            kind.hosts
                .iter()
                .map(|host| scenario.hosts[*host].name.as_str())
        };
        let misses: Vec<_> = mismatches(&kind.labels, wanted, zone_name).collect();
        let standing = match (kind.works_in, kind.state) {
            (Some((other, _)), _) if other == index => {
                Some("works in another zone of this pool".into())
            }
            (Some((other, _)), _) => {
                Some(format!("assigned to pool {}", scenario.pools[other].name))
            }
            (None, HostState::Ready) => None,
            (None, HostState::Detached) => Some("not attached".into()),
            (None, HostState::Unresponsive) => {
                Some("unresponsive: it has not checked in for 5 minutes".into())
            }
            (None, HostState::ReloadRequired) => {
                Some("reload-required: a released host must be reloaded and attached again".into())
            }
            (None, HostState::ControlPlane) => Some("part of the location's control plane".into()),
            (None, HostState::Elsewhere) => {
                Some("assigned to a pool that is not in the scenario".into())
            }
        };
        let can_be_edited = |miss: &Mismatch| !FIXED_HOST_LABELS.contains(&miss.key.as_str());
        if standing.is_none()
            && shortfall > 0
            && (1..=2).contains(&misses.len())
            && misses.iter().all(can_be_edited)
        {
            near_misses.push(format!(
                "{} would match with {}",
                listed(names(), 3),
                listed(
                    misses
                        .iter()
                        .map(|miss| format!("{}={}", miss.key, miss.wanted)),
                    2
                )
            ));
        }
        let mut reasons: Vec<String> = standing
            .into_iter()
            .chain(misses.iter().map(Mismatch::to_string))
            .collect();
        if reasons.is_empty() {
            reasons.push(match shortfall {
                0 => "matches, but the zone is full".into(),
                _ if !state.auto_assignment => {
                    "matches, but auto assignment is off: a resize or a rebalance turns it on".into()
                }
                _ => {
                    "matches, but the pool still counts a worker whose node is gone: replace that worker, or rebalance"
                        .into()
                }
            });
        }
        refused.push(Refusal {
            hosts: names().take(MOST_NAMED).map(String::from).collect(),
            count: kind.hosts.len(),
            reasons,
        });
    }
    let workers = state.zones[zone]
        .workers
        .iter()
        .filter(|node| !cluster.is_lost_worker(**node));
    Some(PoolZone {
        pool: pool.name.to_string(),
        zone: zone_name.map(|zone| zone.to_string()),
        host_labels: wanted.to_string(),
        auto_assignment: state.auto_assignment,
        wanted: state.zones[zone].wanted,
        assigned: workers
            .map(|node| cluster.nodes[*node].name().to_string())
            .collect(),
        shortfall,
        refused,
        near_misses,
    })
}
