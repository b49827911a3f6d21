//! Loses each node, zone or label value in turn, and ranks the losses.

use std::cmp::Reverse;

use evictsim_engine::{Cluster, Simulation};
use evictsim_model::words::listed;
use evictsim_model::{Domain, Metric, Note, Scenario, Span};
use rayon::prelude::*;

use super::anyway::Anyway;
use super::loss::Played;
use super::outage::Outage;
use super::result::{AuditResult, Loss, Short};
use super::{hazards, headline, is_judged, load, outage, survey};
use crate::causes::Inquiry;
use crate::finding::Waiting;
use crate::verdict::Outcome;
use crate::{Advice, FORMAT_VERSION, Reading, show_seconds};

/// Shares are taken over at least this long.
const SHORTEST_SPAN: Span = Span::secs(600);
/// These two bear on speed alone. Each batch of losses costs a copy of the cluster.
const FEW_LOSSES: usize = 16;
const BATCHES_FOR_A_THREAD: usize = 4;

/// The losses to try, and the cluster to try them on.
pub struct Audit<'s> {
    at_zero: Simulation<'s>,
    pub(super) outages: Vec<Outage>,
    pub(super) seed: u64,
}

/// How bad a loss is. The fields count in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    loses_control_plane: bool,
    stay_dark: usize,
    go_dark: usize,
    overloaded: usize,
    availability: Reverse<Reading>,
}

impl Rank {
    fn of(loss: &Loss) -> Rank {
        Rank {
            loses_control_plane: !loss.control_plane_lost.is_empty(),
            stay_dark: loss.count(Outcome::StaysDark),
            go_dark: loss.count(Outcome::GoesDark),
            overloaded: loss
                .workloads
                .iter()
                .filter(|own| own.is_overloaded())
                .count(),
            availability: Reverse(loss.metrics.get(Metric::Availability)),
        }
    }
}

impl<'s> Audit<'s> {
    /// With no domains given: each node, and each zone if there are several.
    pub fn new(scenario: &'s Scenario, domains: &[Domain], seed: u64) -> Result<Audit<'s>, Note> {
        let at_zero = Simulation::new(scenario, seed);
        let outages = outage::all(domains, at_zero.cluster())?;
        Ok(Audit {
            at_zero,
            outages,
            seed,
        })
    }

    pub fn losses(&self) -> usize {
        self.outages.len()
    }

    /// Its losses times its pods.
    pub fn size(&self) -> u64 {
        (self.outages.len() * self.cluster().pod_rows()) as u64
    }

    pub(super) fn cluster(&self) -> &Cluster<'s> {
        self.at_zero.cluster()
    }

    /// With no losses yet. The nodes are the same on every seed, so it can be given any of these.
    pub(super) fn on_seed(&self, seed: u64) -> Audit<'s> {
        Audit {
            at_zero: Simulation::new(self.cluster().scenario, seed),
            outages: Vec::new(),
            seed,
        }
    }

    /// As `run`, with each workload's standing too.
    pub fn run_by_workload(&mut self, progress: &(dyn Fn() + Sync)) -> Result<AuditResult, Note> {
        let mut result = self.run(progress)?;
        (result.workloads, result.placements) = survey::survey(self, &result)?;
        if let Some(sentence) = headline::of_luck(&result.workloads) {
            result.finding = format!("{} {sentence}", result.finding);
        }
        Ok(result)
    }

    /// Calls `progress` after each loss.
    pub fn run(&mut self, progress: &(dyn Fn() + Sync)) -> Result<AuditResult, Note> {
        let anyway = Anyway::play(&self.at_zero)?;
        let played = self.play_all(&anyway, progress)?;
        let ends = played.iter().map(|played| played.end.since_zero());
        let span = ends.fold(SHORTEST_SPAN, Span::max);
        let already_short = self.already_short();
        let cluster = self.at_zero.cluster();
        let mut losses: Vec<_> = played
            .into_iter()
            .zip(&self.outages)
            .map(|(played, outage)| played.close(outage, span, cluster))
            .collect();
        losses.sort_by_cached_key(|loss| Reverse(Rank::of(loss)));
        let mut warnings = warnings(&losses, span, cluster.scenario);
        warnings.extend(unjudged(&already_short));
        let mut assumptions = crate::assumptions_of(cluster.scenario);
        assumptions.extend(crate::inspect::gaps(cluster));
        let mut finding = headline::of_audit(&losses, &already_short, &anyway, cluster.scenario);
        let hazards = anyway.hazards.into_iter().chain(hazards::find(cluster));
        for sentence in outage::left_out(&self.outages, cluster) {
            finding = format!("{finding} {sentence}");
        }
        Ok(AuditResult {
            version: FORMAT_VERSION,
            seed: self.seed,
            nodes: cluster.registered_nodes().count(),
            finding,
            span_seconds: span.rounded_seconds(),
            hazards: hazards.map(Advice::from).collect(),
            warnings,
            losses,
            loads_judged: load::judged(cluster.scenario),
            already_short,
            assumptions,
            ..AuditResult::default()
        })
    }

    fn play_all(
        &mut self,
        anyway: &Anyway,
        progress: &(dyn Fn() + Sync),
    ) -> Result<Vec<Played>, Note> {
        if self.outages.len() > FEW_LOSSES {
            self.at_zero.prepare_for_forks();
        }
        let batches = match rayon::current_num_threads() {
            1 => 1,
            threads => threads * BATCHES_FOR_A_THREAD,
        };
        let played: Vec<_> = self
            .outages
            .par_chunks(self.outages.len().div_ceil(batches).max(1))
            .map(|outages| Played::play_each(outages, &self.at_zero, anyway, progress))
            .collect();
        // Gathered in order first, so that the error does not depend on the threads.
        let played: Vec<_> = played.into_iter().collect::<Result<_, _>>()?;
        Ok(played.into_iter().flatten().collect())
    }

    fn already_short(&mut self) -> Vec<Short> {
        let mut inquiry = Inquiry::new(Waiting::InRealTime);
        let mut short = Vec::new();
        for id in self.at_zero.cluster().workloads().ids() {
            let cluster = self.at_zero.cluster();
            let state = cluster.workload(id);
            let spec = cluster.workload_spec(id);
            if state.ready < state.desired && is_judged(spec) {
                // A Job serves nobody, so it is never dark for want of pods.
                let needed = if spec.is_service() { spec.needed } else { 0 };
                short.push(Short {
                    workload: spec.id.to_string(),
                    serving: state.ready,
                    desired: state.desired,
                    needed,
                    by_change: harm_by_change(state.ready, needed, spec.owed_pods),
                    causes: inquiry.advice(id, &mut self.at_zero),
                });
            }
        }
        short
    }
}

/// Of a workload that is short at time zero.
fn harm_by_change(serving: u32, needed: u32, owed: u32) -> Option<Outcome> {
    if serving >= owed {
        None
    } else if serving < needed {
        Some(Outcome::StaysDark)
    } else {
        Some(Outcome::StaysShort)
    }
}

/// The warning for those of them that are dark.
pub fn unjudged<'a>(already_short: impl IntoIterator<Item = &'a Short>) -> Option<String> {
    let unchanged = already_short
        .into_iter()
        .filter(|own| own.by_change.is_none());
    let dark = unchanged.filter(|short| short.is_dark());
    let names: Vec<_> = dark.map(|short| &short.workload).collect();
    (!names.is_empty()).then(|| {
        let names = listed(names, 3);
        format!("no gate fails on what is dark before any loss: {names}")
    })
}

fn warnings(losses: &[Loss], span: Span, scenario: &Scenario) -> Vec<String> {
    let mut warnings = crate::warnings_of(scenario);
    if scenario.workloads.is_empty() {
        warnings.push(
            "the input has no workloads, so no loss can hurt; add pods and their controllers to \
             the dump"
                .into(),
        );
    }
    let unsettled: Vec<_> = losses.iter().filter(|loss| loss.unsettled).collect();
    if !unsettled.is_empty() {
        warnings.push(format!(
            "the cluster never settles after the loss of {}, so outcomes are as they stood at {}; \
             {}",
            listed(unsettled.iter().map(|loss| &loss.lose), 3),
            show_seconds(span.rounded_seconds()),
            Waiting::SeeHazards
        ));
    }
    warnings
}
