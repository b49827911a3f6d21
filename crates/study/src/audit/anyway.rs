//! What happens with no loss at all, so that no loss is blamed for it.

use evictsim_engine::{Cluster, Simulation, WorkloadId};
use evictsim_model::{Note, Span};

use super::is_judged;
use super::outage::Outage;
use crate::causes::{Inquiry, overload, serving_nodes};
use crate::finding::{Cause, Fate, Finding, Fix, Problem, Severity, Waiting};
use crate::meter::{Account, Meter};
use crate::verdict::{Outcome, Verdict};

pub struct Anyway {
    /// Holds each workload to the pods that it has at zero and would keep.
    pub meter: Meter,
    pub hazards: Vec<Finding>,
    /// How many workloads lose a serving pod.
    pub harmed: usize,
    pub overloaded: Vec<String>,
    touched: Vec<Touched>,
}

/// A judged workload that feels anything.
struct Touched {
    workload: WorkloadId,
    seconds_dark: f64,
}

impl Anyway {
    pub fn play(at_zero: &Simulation) -> Result<Anyway, Note> {
        let mut anyway = Anyway {
            meter: Meter::against_time_zero(at_zero.cluster()),
            hazards: Vec::new(),
            harmed: 0,
            overloaded: Vec::new(),
            touched: Vec::new(),
        };
        let mut simulation = at_zero.clone();
        let mut played = anyway.meter.clone();
        // A stretch that ends with the last event is booked only once time moves on.
        let end = simulation.run_losing(&[], None, &mut played)?.at + Span::secs(1);
        played.close(end);
        let mut inquiry = Inquiry::new(Waiting::SeeHazards);
        for (workload, account) in played.accounts.iter() {
            let spec = at_zero.cluster().workload_spec(workload);
            if account.time_overloaded() > Span::ZERO && !spec.is_out_of_scope {
                anyway.overloaded.push(spec.id.to_string());
                anyway.hazards.extend(overload(account, spec));
            }
            if !is_judged(spec) || !account.was_touched() {
                continue;
            }
            let seconds_dark = account.dark.rounded_seconds();
            anyway.touched.push(Touched {
                workload,
                seconds_dark,
            });
            if account.is_short() {
                let held = &mut anyway.meter.accounts[workload];
                held.ceiling = Some(account.pods.serving());
                held.desired = held.desired.min(account.pods.serving());
            }
            let Some(fate) = fate(account) else { continue };
            anyway.harmed += 1;
            let causes = if account.is_short() {
                inquiry.findings(workload, &mut simulation)
            } else if !account.has_lost_a_pod && account.has_given_up_a_pod {
                let replaced = Cause::new(Problem::DarkInRollout, Fix::SurgeFirst);
                vec![replaced.of(&spec.id, Severity::Minor)]
            } else {
                let evicted = Cause::new(Problem::EvictedFromItsNode, Fix::SeeToNode);
                vec![evicted.of(&spec.id, Severity::Minor)]
            };
            let hazards = causes.into_iter().map(|cause| hazard(fate, cause));
            anyway.hazards.extend(hazards);
        }
        Ok(anyway)
    }

    /// Wipes the account of each workload that the loss leaves no worse off.
    pub fn excuse(&self, outage: &Outage, meter: &mut Meter, at_zero: &Cluster) {
        for &Touched {
            workload,
            seconds_dark,
        } in &self.touched
        {
            let account = &meter.accounts[workload];
            let is_worse_off = serving_nodes(workload, at_zero).any(|node| outage.takes(node))
                || account.is_short()
                || account.dark.rounded_seconds() > seconds_dark;
            if account.desired == 0 || !is_worse_off {
                meter.accounts[workload] = self.meter.accounts[workload].clone();
            }
        }
    }
}

fn fate(account: &Account) -> Option<Fate> {
    let seconds = account.dark.rounded_seconds();
    let verdict = Verdict::on(account).filter(|own| !own.is_planned())?;
    Some(match verdict.outcome {
        Outcome::StaysDark => Fate::StaysDark,
        Outcome::GoesDark if !account.is_short() => Fate::GoesDark { seconds },
        Outcome::GoesDark | Outcome::StaysShort => Fate::StaysShort,
        Outcome::Recovers => Fate::GoesShort,
    })
}

fn hazard(fate: Fate, cause: Finding) -> Finding {
    let severity = match fate {
        Fate::StaysDark | Fate::GoesDark { .. } => Severity::Critical,
        Fate::StaysShort => Severity::Major,
        Fate::GoesShort => Severity::Minor,
    };
    Finding {
        severity,
        problem: Problem::HarmedWithoutLoss {
            fate,
            cause: Box::new(cause.problem),
        },
        ..cause
    }
}
