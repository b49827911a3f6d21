//! Each workload's standing, whichever way the scheduler's ties fall for the pods that the input
//! does not place.
//!
//! Many placements are drawn, on fixed seeds. The first few are audited whole, since room depends
//! on them. Of the others, only a loss that would take too many of a workload's pods is played.

use std::collections::BTreeSet;

use evictsim_engine::{Cluster, Id, NodeId, WorkloadId};
use evictsim_model::{Note, PodState};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::luck::{Constraints, Neighbours, Rules};
use super::outage::Outage;
use super::play::Audit;
use super::result::AuditResult;
use super::standing::{Exposure, Safety, Standing, Standings};
use super::{is_judged, traits};
use crate::causes::serving_nodes;

const WHOLE_PLACEMENTS: u64 = 3;
const VOTING_PLACEMENTS: u64 = 9;
const MOST_PLACEMENTS: u64 = 64;
/// In pods placed, and in losses times pods.
const BUDGET_OF_PLACEMENTS: u64 = 1_000_000;
const BUDGET_OF_WHOLE_AUDITS: u64 = 5_000_000;

/// A workload, and a kind of loss from which its constraints do not keep it.
type Risk<'a> = (WorkloadId, &'a str);

/// Of the audit that gave `result`. Also tells how many placements were looked at.
pub fn survey(audit: &Audit, result: &AuditResult) -> Result<(Vec<Standing>, u64), Note> {
    let cluster = audit.cluster();
    let mut standings = Standings::default();
    standings.take_in(&result.losses, &result.already_short, None);
    let is_afresh = placed_afresh(cluster);
    let mut risks = risks(audit);
    for (id, kind) in &risks {
        let name = cluster.workload_spec(*id).id.to_string();
        standings.of(&name).add(Exposure::by_luck(kind));
    }
    let mut placements = 1;
    if is_afresh.contains(&true) {
        risks.retain(|(id, _)| is_afresh[id.index()]);
        let losses = Losses::of(&audit.outages);
        placements = try_other_placements(audit, &losses, risks.clone(), &mut standings)?;
        mark_mostly_together(audit, &losses, risks, &mut standings);
    }
    for (id, state) in cluster.workloads().iter() {
        let workload = cluster.workload_spec(id);
        if !is_judged(workload) {
            continue;
        }
        let standing = standings.of(&workload.id.to_string());
        let harm = standing.harm();
        let safety = if harm.by_luck {
            Safety::Luck
        } else {
            Safety::Constraints
        };
        let has_something_to_keep = workload.is_service() && state.ready > 0;
        standing.safe_by = (has_something_to_keep && !harm.is_dark()).then_some(safety);
        standing.placed_afresh = is_afresh[id.index()];
        standing.traits = traits::of(workload, cluster.scenario);
    }
    Ok((standings.worst_first(), placements))
}

/// For each workload. A daemon pod has no choice of node.
fn placed_afresh(cluster: &Cluster) -> Vec<bool> {
    let mut given = vec![0; cluster.scenario.workloads.len()];
    for pod in &cluster.scenario.pods {
        given[pod.workload] +=
            usize::from(pod.node.is_some() && pod.state != PodState::Terminating);
    }
    let workloads = cluster.workloads().rows().iter().zip(given);
    let is_afresh = workloads.map(|(state, given)| {
        let is_placed = |pod: &&_| !cluster.is_fixture(**pod) && cluster.pod(**pod).node.is_some();
        let pods = state.pods.iter().filter(is_placed);
        pods.filter(|pod| !cluster.pod(**pod).terminating).count() > given
    });
    is_afresh.collect()
}

fn risks<'a>(audit: &'a Audit) -> Vec<Risk<'a>> {
    let cluster = audit.cluster();
    let neighbours = Neighbours::in_cluster(cluster);
    // One with no pod to spare is dark wherever they are.
    let has_spare = |id: &WorkloadId| {
        let workload = cluster.workload_spec(*id);
        is_judged(workload)
            && workload.is_service()
            && cluster.workload(*id).ready > workload.needed
    };
    // Workloads are mostly alike in all that matters here, and the answer takes a look at each node.
    let mut alike: FxHashMap<Rules, Vec<WorkloadId>> = FxHashMap::default();
    for id in cluster.workloads().ids().filter(has_spare) {
        let rules = Rules::of(id, &neighbours, cluster);
        alike.entry(rules).or_default().push(id);
    }
    let kinds = audit
        .outages
        .chunk_by(|one, next| one.kind() == next.kind());
    let of_alike = |(rules, ids): (Rules, Vec<WorkloadId>)| {
        let constraints = Constraints::of(&rules, cluster);
        let is_open = |kind: &&[Outage]| !kind.iter().all(|own| constraints.keep_enough_from(own));
        let open = kinds.clone().filter(is_open).map(|kind| kind[0].kind());
        let risks = open.flat_map(|kind| ids.iter().map(move |id| (*id, kind)));
        risks.collect::<Vec<_>>()
    };
    let mut risks: Vec<_> = alike.into_par_iter().flat_map_iter(of_alike).collect();
    risks.sort_by_key(|(id, _)| *id);
    risks
}

fn try_other_placements(
    audit: &Audit,
    losses: &Losses,
    mut risks: Vec<Risk>,
    standings: &mut Standings,
) -> Result<u64, Note> {
    let cluster = audit.cluster();
    let is_open = |(id, kind): &Risk, standings: &mut Standings| {
        let name = cluster.workload_spec(*id).id.to_string();
        !standings.of(&name).harm_by(kind).is_dark()
    };
    let most = MOST_PLACEMENTS.min(BUDGET_OF_PLACEMENTS / cluster.pod_rows().max(1) as u64);
    let mut placements = 1;
    for seed in (1..=most).filter(|seed| *seed != audit.seed) {
        risks.retain(|risk| is_open(risk, standings));
        let is_whole = seed <= WHOLE_PLACEMENTS && audit.size() <= BUDGET_OF_WHOLE_AUDITS;
        if !is_whole && risks.is_empty() {
            break;
        }
        placements += 1;
        let mut other = audit.on_seed(seed);
        other.outages = if is_whole {
            audit.outages.clone()
        } else {
            let fatal = risks
                .iter()
                .filter_map(|own| losses.fatal(*own, other.cluster()));
            let positions = fatal.collect::<BTreeSet<_>>().into_iter();
            positions.map(|own| audit.outages[own].clone()).collect()
        };
        if !other.outages.is_empty() {
            let result = other.run(&|| {})?;
            standings.take_in(&result.losses, &result.already_short, Some(seed));
        }
    }
    Ok(placements)
}

/// Tells darkness that is the rule from darkness that one unlucky draw has shown.
fn mark_mostly_together(
    audit: &Audit,
    losses: &Losses,
    mut risks: Vec<Risk>,
    standings: &mut Standings,
) {
    let name = |id| audit.cluster().workload_spec(id).id.to_string();
    risks.retain(|(id, kind)| standings.of(&name(*id)).harm_by(kind).is_dark());
    if risks.is_empty() {
        return;
    }
    let mut counts = vec![0; risks.len()];
    for seed in 1..=VOTING_PLACEMENTS {
        let other = audit.on_seed(seed);
        for (count, risk) in counts.iter_mut().zip(&risks) {
            *count += u64::from(losses.fatal(*risk, other.cluster()).is_some());
        }
    }
    for (count, (id, kind)) in counts.into_iter().zip(risks) {
        let mut exposures = standings.of(&name(id)).exposures.iter_mut();
        if let Some(exposure) = exposures.find(|own| own.to == kind) {
            exposure.mostly_together = count > VOTING_PLACEMENTS / 2;
        }
    }
}

/// The positions of an audit's losses, by kind.
struct Losses<'a>(FxHashMap<&'a str, OfKind>);

struct OfKind {
    first: usize,
    taking: FxHashMap<NodeId, usize>,
}

impl<'a> Losses<'a> {
    fn of(outages: &'a [Outage]) -> Losses<'a> {
        let mut kinds = FxHashMap::default();
        for (position, outage) in outages.iter().enumerate() {
            let kind = kinds.entry(outage.kind()).or_insert_with(|| OfKind {
                first: position,
                taking: FxHashMap::default(),
            });
            kind.taking
                .extend(outage.nodes.iter().map(|node| (*node, position)));
        }
        Losses(kinds)
    }

    /// The first loss of that kind which leaves the workload too few pods, if there is one.
    fn fatal(&self, (id, kind): Risk, cluster: &Cluster) -> Option<usize> {
        let OfKind { first, taking } = self.0.get(kind)?;
        let serving = serving_nodes(id, cluster).count();
        let Some(spare) = serving.checked_sub(cluster.workload_spec(id).needed as usize) else {
            return Some(*first);
        };
        let of_pods = serving_nodes(id, cluster).filter_map(|node| taking.get(&node));
        let mut positions: Vec<usize> = of_pods.copied().collect();
        positions.sort_unstable();
        let mut by_loss = positions.chunk_by(usize::eq);
        by_loss.find(|pods| pods.len() > spare).map(|pods| pods[0])
    }
}
