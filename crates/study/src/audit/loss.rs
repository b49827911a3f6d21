//! Plays one loss, and sums it up once the span that all losses share is known.

use std::cmp::Reverse;

use evictsim_engine::{Cluster, Fork, Simulation, WorkloadId};
use evictsim_model::{Component, Metric, Note, Span, Time, Workload};

use super::anyway::Anyway;
use super::dark::why_dark;
use super::outage::Outage;
use super::{Casualty, Loss, Outcome, headline, is_judged};
use crate::causes::{Inquiry, overload};
use crate::finding::Waiting;
use crate::last_change::LastChange;
use crate::meter::{Account, Meter, MeterFork};
use crate::{Advice, Reading};

pub struct Played {
    pub end: Time,
    settled: bool,
    meter: Meter,
    lost_components: Vec<Component>,
    /// One for each of the meter's accounts.
    touched: Vec<Touched>,
}

struct Touched {
    workload: WorkloadId,
    /// Why it is short at the end, if it is.
    causes: Vec<Advice>,
}

/// Sorts the worst casualty first. The fields count in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    outcome: Outcome,
    darkness: Reverse<Reading>,
    overload: Reverse<Reading>,
    recovery: Reverse<Reading>,
}

impl Played {
    /// Plays each in turn on one copy of the cluster, which is put back in between.
    pub fn play_each(
        outages: &[Outage],
        at_zero: &Simulation,
        anyway: &Anyway,
        progress: impl Fn(),
    ) -> Result<Vec<Played>, Note> {
        let (mut fork, mut meter) = (Fork::of(at_zero), MeterFork::of(&anyway.meter));
        let play = |outage| {
            meter.rewind();
            let played = Played::play(outage, fork.fresh(), &mut meter, at_zero.cluster(), anyway);
            played.inspect(|_| progress())
        };
        outages.iter().map(play).collect()
    }

    fn play(
        outage: &Outage,
        simulation: &mut Simulation,
        fork: &mut MeterFork,
        at_zero: &Cluster,
        anyway: &Anyway,
    ) -> Result<Played, Note> {
        let mut last_change = LastChange::default();
        let observers = &mut (Some(&mut fork.meter), Some(&mut last_change));
        let ending = simulation.run_losing(&outage.nodes, outage.place(), observers)?;
        let ending = last_change.amend(ending, at_zero.scenario);
        anyway.excuse(outage, &mut fork.meter, at_zero);
        let (mut meter, workloads) = fork.touched();
        meter.count_shortfall(simulation.cluster());
        let mut inquiry = Inquiry::new(Waiting::SeeHazards);
        let mut touched = Vec::new();
        for (workload, account) in workloads.into_iter().zip(meter.accounts.rows()) {
            let spec = at_zero.workload_spec(workload);
            let causes = if is_judged(spec) && account.is_short() {
                inquiry.advice(workload, simulation)
            } else {
                Vec::new()
            };
            touched.push(Touched { workload, causes });
        }
        Ok(Played {
            end: ending.at,
            settled: ending.settled,
            meter,
            lost_components: simulation.cluster().lost_components().to_vec(),
            touched,
        })
    }

    pub fn close(mut self, outage: &Outage, span: Span, at_zero: &Cluster) -> Loss {
        self.meter.close(Time::ZERO + span);
        let mut workloads = Vec::new();
        for (touched, account) in self.touched.into_iter().zip(self.meter.accounts.rows()) {
            let spec = at_zero.workload_spec(touched.workload);
            if !is_judged(spec) || !account.was_touched() {
                continue;
            }
            let mut casualty = Casualty::of(account, spec, &self.meter);
            casualty.causes = touched.causes;
            if casualty.outcome <= Outcome::GoesDark {
                let why = why_dark(touched.workload, outage, casualty.outcome, at_zero);
                casualty.causes.extend(why.map(Advice::from));
            }
            casualty
                .causes
                .extend(overload(account, spec).map(Advice::from));
            workloads.push(casualty);
        }
        workloads.sort_by_cached_key(|casualty| Rank {
            outcome: casualty.outcome,
            darkness: Reverse(casualty.metrics.darkness()),
            overload: Reverse(casualty.metrics.get(Metric::OverloadSeconds)),
            recovery: Reverse(casualty.metrics.get(Metric::RecoverySeconds)),
        });
        let mut loss = Loss {
            lose: outage.name(),
            nodes: outage.nodes.len(),
            unsettled: !self.settled,
            finding: String::new(),
            control_plane_lost: self
                .lost_components
                .iter()
                .map(ToString::to_string)
                .collect(),
            metrics: self.meter.metrics(),
            workloads,
        };
        loss.finding = headline::of_loss(&loss, &self.lost_components);
        loss
    }
}

impl Casualty {
    /// With no causes yet. The meter must have been closed.
    pub(crate) fn of(account: &Account, workload: &Workload, meter: &Meter) -> Casualty {
        Casualty {
            workload: workload.id.to_string(),
            outcome: outcome(account, workload),
            needed: account.needed,
            metrics: meter.metrics_of(account),
            peak: account.peak(),
            stays_overloaded: account.is_overloaded(),
            causes: Vec::new(),
        }
    }
}

/// A Job serves nobody, so it is no worse for a pause. One that has failed is dark for good.
fn outcome(account: &Account, workload: &Workload) -> Outcome {
    if workload.is_service() {
        Outcome::of(account)
    } else if account.has_failed {
        Outcome::StaysDark
    } else if account.is_short() {
        Outcome::StaysShort
    } else {
        Outcome::Recovers
    }
}
