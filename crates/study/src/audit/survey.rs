//! Each workload's standing, whichever way the scheduler's ties fall for the pods that the input
//! does not place.
//!
//! Many placements are drawn, on fixed seeds. The first few are audited whole, since room depends
//! on them. Of the others, only a loss that would take too many of a workload's pods is played.

use evictsim_engine::{Cluster, Id, WorkloadId};
use evictsim_model::{Note, PodState};
use rayon::prelude::*;

use super::luck::{Constraints, Neighbours};
use super::outage::Outage;
use super::play::Audit;
use super::result::AuditResult;
use super::standing::{Exposure, Safety, Standing, Standings};
use super::{is_judged, traits};
use crate::causes::serving_nodes;

const WHOLE_PLACEMENTS: u64 = 3;
const VOTING_PLACEMENTS: u64 = 9;
const MOST_PLACEMENTS: u64 = 64;
/// In pods placed, and in losses times pods. Each is about a second's work.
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
        placements = try_other_placements(audit, risks.clone(), &mut standings)?;
        mark_mostly_together(audit, risks, &mut standings);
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
    let ids: Vec<_> = cluster.workloads().ids().filter(has_spare).collect();
    let of_workload = |id| {
        let constraints = Constraints::of(id, &neighbours, cluster);
        let kinds = audit
            .outages
            .chunk_by(|one, next| one.kind() == next.kind());
        let open = kinds.filter(|alike| !alike.iter().all(|own| constraints.keep_enough_from(own)));
        open.map(|alike| (id, alike[0].kind())).collect::<Vec<_>>()
    };
    ids.into_par_iter().flat_map_iter(of_workload).collect()
}

fn try_other_placements(
    audit: &Audit,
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
        if !is_whole {
            let fatal: Vec<_> = risks
                .iter()
                .filter_map(|own| fatal_loss(*own, &other))
                .collect();
            let mut positions = 0..;
            other
                .outages
                .retain(|_| positions.next().is_some_and(|own| fatal.contains(&own)));
        }
        if !other.outages.is_empty() {
            let result = other.run(&|| {})?;
            standings.take_in(&result.losses, &result.already_short, Some(seed));
        }
    }
    Ok(placements)
}

/// Tells darkness that is the rule from darkness that one unlucky draw has shown.
fn mark_mostly_together(audit: &Audit, mut risks: Vec<Risk>, standings: &mut Standings) {
    let name = |id| audit.cluster().workload_spec(id).id.to_string();
    risks.retain(|(id, kind)| standings.of(&name(*id)).harm_by(kind).is_dark());
    if risks.is_empty() {
        return;
    }
    let mut counts = vec![0; risks.len()];
    for seed in 1..=VOTING_PLACEMENTS {
        let other = audit.on_seed(seed);
        for (count, risk) in counts.iter_mut().zip(&risks) {
            *count += u64::from(fatal_loss(*risk, &other).is_some());
        }
    }
    for (count, (id, kind)) in counts.into_iter().zip(risks) {
        let mut exposures = standings.of(&name(id)).exposures.iter_mut();
        if let Some(exposure) = exposures.find(|own| own.to == kind) {
            exposure.mostly_together = count > VOTING_PLACEMENTS / 2;
        }
    }
}

/// The position of a loss of that kind which leaves the workload too few pods, if there is one.
fn fatal_loss((id, kind): Risk, audit: &Audit) -> Option<usize> {
    let cluster = audit.cluster();
    let nodes: Vec<_> = serving_nodes(id, cluster).collect();
    let needed = cluster.workload_spec(id).needed as usize;
    let is_fatal = |outage: &Outage| {
        let mut left = nodes.iter().filter(|node| !outage.takes(**node));
        outage.kind() == kind && left.nth(needed.saturating_sub(1)).is_none()
    };
    audit
        .outages
        .iter()
        .position(is_fatal)
        .filter(|_| needed > 0)
}
