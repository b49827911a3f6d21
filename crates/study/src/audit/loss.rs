//! Plays one loss, and sums it up once the span that all losses share is known.

use std::cmp::Reverse;

use evictsim_engine::{Cluster, Simulation, WorkloadId};
use evictsim_model::{Component, Metric, Note, Span, Time};

use super::anyway::Anyway;
use super::dark::why_dark;
use super::outage::Outage;
use super::{Casualty, Loss, Outcome, headline};
use crate::causes::Inquiry;
use crate::finding::Waiting;
use crate::meter::{Account, Meter};
use crate::{Advice, Metrics, Reading};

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
    downtime: Reverse<Reading>,
    recovery: Reverse<Reading>,
}

impl Played {
    pub fn play(outage: &Outage, at_zero: &Simulation, anyway: &Anyway) -> Result<Played, Note> {
        let mut simulation = at_zero.clone();
        let mut meter = anyway.meter.clone();
        let ending = simulation.run_losing(&outage.nodes, &mut meter)?;
        anyway.excuse(outage, &mut meter, at_zero.cluster());
        meter.count_shortfall(simulation.cluster());
        let mut inquiry = Inquiry::new(Waiting::SeeHazards);
        let mut touched = Vec::new();
        for (workload, account) in meter.keep_touched().into_iter().zip(meter.accounts.rows()) {
            let is_service = at_zero.cluster().workload_spec(workload).is_service();
            let causes = if is_service && account.is_short() {
                inquiry.advice(workload, &mut simulation)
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
            if !spec.is_service() || !account.was_touched() {
                continue;
            }
            let metrics = self.meter.metrics_of(account);
            let outcome = outcome(account, &metrics);
            let mut causes = touched.causes;
            if outcome <= Outcome::GoesDark {
                causes
                    .extend(why_dark(touched.workload, outage, outcome, at_zero).map(Advice::from));
            }
            workloads.push(Casualty {
                workload: spec.id.to_string(),
                outcome,
                metrics,
                causes,
            });
        }
        workloads.sort_by_cached_key(|casualty| Rank {
            outcome: casualty.outcome,
            downtime: Reverse(casualty.metrics.get(Metric::DowntimeSeconds)),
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

fn outcome(account: &Account, metrics: &Metrics) -> Outcome {
    if account.is_short() && account.pods.serving() == 0 {
        Outcome::StaysDark
    } else if metrics.get(Metric::DowntimeSeconds).is_positive() {
        Outcome::GoesDark
    } else if account.is_short() {
        Outcome::StaysShort
    } else {
        Outcome::Recovers
    }
}
