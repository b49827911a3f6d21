//! Loses each node, zone or label value in turn, and ranks the losses.

mod answers;
mod anyway;
mod budgets;
mod dark;
mod gate;
mod hazards;
mod headline;
mod load;
mod loss;
mod outage;
mod result;

use std::cmp::Reverse;

use evictsim_engine::Simulation;
use evictsim_model::words::listed;
use evictsim_model::{Controller, Domain, Metric, Note, Scenario, Span, Workload};
use rayon::prelude::*;

pub use self::answers::Clusters;
pub(crate) use self::answers::prepared;
use self::anyway::Anyway;
pub(crate) use self::budgets::lasting_hazard as lasting_hazard_of_budget;
pub use self::gate::{FailOn, Gate};
pub(crate) use self::headline::harm_to;
use self::loss::Played;
use self::outage::Outage;
pub use self::result::{AuditResult, Casualty, Loss, OtherAnswer, Short};
use crate::causes::Inquiry;
use crate::finding::Waiting;
pub use crate::verdict::Outcome;
use crate::{Advice, FORMAT_VERSION, Reading, show_seconds};

/// Shares are taken over at least this long.
const SHORTEST_SPAN: Span = Span::secs(600);

/// The losses to try, and the cluster to try them on.
pub struct Audit<'s> {
    at_zero: Simulation<'s>,
    outages: Vec<Outage>,
    seed: u64,
}

/// How bad a loss is. The fields count in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Harm {
    loses_control_plane: bool,
    stay_dark: usize,
    go_dark: usize,
    overloaded: usize,
    availability: Reverse<Reading>,
}

impl Harm {
    fn of(loss: &Loss) -> Harm {
        Harm {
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

    /// Calls `progress` after each loss.
    pub fn run(mut self, progress: &(dyn Fn() + Sync)) -> Result<AuditResult, Note> {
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
        losses.sort_by_cached_key(|loss| Reverse(Harm::of(loss)));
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
            with_autoscaler: None,
            without_autoscaler: None,
            loads_judged: load::judged(cluster.scenario),
            already_short,
            assumptions,
        })
    }

    fn play_all(&self, anyway: &Anyway, progress: &(dyn Fn() + Sync)) -> Result<Vec<Played>, Note> {
        let played: Vec<_> = self
            .outages
            .par_iter()
            .map(|outage| Played::play(outage, &self.at_zero, anyway).inspect(|_| progress()))
            .collect();
        // Gathered in order first, so that the error does not depend on the threads.
        played.into_iter().collect()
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

fn unjudged(already_short: &[Short]) -> Option<String> {
    let unchanged = already_short.iter().filter(|own| own.by_change.is_none());
    let dark = unchanged.filter(|short| short.is_dark());
    let names: Vec<_> = dark.map(|short| &short.workload).collect();
    (!names.is_empty()).then(|| {
        let names = listed(names, 3);
        format!("no gate fails on what is dark before any loss: {names}")
    })
}

/// Whether a loss is held to account for it. Daemon and static pods go with their node by design.
pub(crate) fn is_judged(workload: &Workload) -> bool {
    workload.is_service() || matches!(workload.controller, Controller::Job(_))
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
