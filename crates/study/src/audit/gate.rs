//! Whether an audit passes, as a gate in CI.

use std::collections::BTreeSet;

use evictsim_model::{FailOn, Metric, Span, Waiver};
use serde::{Deserialize, Serialize};

use super::changes::Comparison;
use super::harm::Harm;
use super::result::{AuditResult, CONTROL_PLANE, Loss};
use super::standing::Safety;
use super::waivers::excuses;
use crate::Advice;
use crate::finding::Problem;
use crate::verdict::Outcome;

const NO_LOAD: &str = "having no workload with both a demand and a capacity to judge";

/// The default passes everything.
#[derive(Clone, Debug, Default)]
pub struct Gate {
    pub fail_on: Vec<FailOn>,
    /// The longest that a loss may leave a workload dark.
    pub max_downtime: Option<Span>,
    pub waivers: Vec<Waiver>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Verdict {
    pub passed: bool,
    /// With those that are waived.
    pub offences: Vec<Offence>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offence {
    /// A workload, a disruption budget, or [`CONTROL_PLANE`].
    pub subject: String,
    #[serde(with = "super::spelling")]
    pub finding: FailOn,
    pub lose: Option<String>,
    /// The reason of the waiver that excuses it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waived: Option<String>,
}

/// A finding that has yet to be held to the gate.
struct Charge<'a> {
    subject: &'a str,
    finding: FailOn,
    /// A waiver may name this too.
    shown_as: FailOn,
    lose: Option<&'a str>,
    dark_seconds: f64,
}

impl<'a> Charge<'a> {
    fn new(subject: &'a str, finding: FailOn) -> Charge<'a> {
        Charge {
            subject,
            finding,
            shown_as: finding,
            lose: None,
            dark_seconds: 0.0,
        }
    }
}

impl Gate {
    pub fn is_set(&self) -> bool {
        !self.fail_on.is_empty() || self.max_downtime.is_some()
    }

    /// Luck is no harm, so it is mended only if it is gated on, or a change has brought it.
    pub fn minds_luck(&self, result: &AuditResult) -> bool {
        self.fail_on.contains(&FailOn::Luck) || result.comparison.is_some()
    }

    /// With a comparison, only what is worse or new counts. `None` if there is no gate.
    pub fn judge(&self, result: &AuditResult) -> Option<Verdict> {
        let charges = match &result.comparison {
            Some(comparison) => of_change(comparison, result),
            None => of_cluster(result),
        };
        let mut offences = self.offences(charges);
        if self.fail_on.contains(&FailOn::Overloaded) && result.loads_judged == 0 {
            offences.push(Offence {
                subject: NO_LOAD.into(),
                finding: FailOn::Overloaded,
                lose: None,
                waived: None,
            });
        }
        let passed = offences.iter().all(|own| own.waived.is_some());
        self.is_set().then_some(Verdict { passed, offences })
    }

    /// Whether it is losses that fail it, and none would once the autoscaler has acted.
    pub fn is_met_with_autoscaler(&self, result: &AuditResult) -> bool {
        let mut offences = result.offences();
        let is_for_losses_alone = offences.all(|own| own.lose.is_some());
        (result.with_autoscaler.as_ref()).is_some_and(|own| {
            let left = self.offences(of_losses(&own.losses, result));
            is_for_losses_alone && left.iter().all(|own| own.waived.is_some())
        })
    }

    fn offences(&self, charges: Vec<Charge>) -> Vec<Offence> {
        let offence = |charge: Charge| {
            let waivers: Vec<_> = (self.failed_by(&charge).into_iter())
                .map(|gate| {
                    let mut waivers = self.waivers.iter();
                    let names = [charge.finding, charge.shown_as];
                    waivers.find(|own| {
                        names
                            .iter()
                            .any(|name| excuses(own, charge.subject, *name, gate))
                    })
                })
                .collect();
            let waiver = waivers
                .first()?
                .filter(|_| waivers.iter().all(Option::is_some));
            Some(Offence {
                subject: charge.subject.into(),
                finding: charge.finding,
                lose: charge.lose.map(String::from),
                waived: waiver.map(|own| own.reason.to_string()),
            })
        };
        charges.into_iter().filter_map(offence).collect()
    }

    /// A limit on downtime counts as a gate on going dark.
    fn failed_by(&self, charge: &Charge) -> Vec<FailOn> {
        let is_too_long = self.max_downtime.is_some_and(|most| {
            charge.finding == FailOn::StaysDark
                || charge.finding == FailOn::GoesDark && charge.dark_seconds > most.seconds()
        });
        let named = self.fail_on.iter().copied();
        let failed = named.filter(|gate| gate.is_failed_by(charge.finding));
        failed
            .chain(is_too_long.then_some(FailOn::GoesDark))
            .collect()
    }
}

/// The subjects of findings that are not waived; after a change, those that it makes worse.
pub fn in_want_of_fixes(result: &AuditResult, gate: &Gate) -> BTreeSet<String> {
    let worse: Option<BTreeSet<_>> = result.comparison.as_ref().map(|own| own.worse().collect());
    let is_open = |(subject, finding): &(String, FailOn)| {
        let is_waived = |gate_on: &FailOn| {
            let mut waivers = gate.waivers.iter();
            gate_on.is_failed_by(*finding)
                && waivers.any(|own| excuses(own, subject, *finding, *gate_on))
        };
        subject != CONTROL_PLANE
            && (*finding != FailOn::Luck || gate.minds_luck(result))
            && worse
                .as_ref()
                .is_none_or(|worse| worse.contains(subject.as_str()))
            && ![*finding].iter().chain(&gate.fail_on).any(is_waived)
    };
    let open = result.findings().into_iter().filter(is_open);
    open.map(|(subject, _)| subject).collect()
}

/// The workloads that a manifest has harmed, then the losses, worst first, and then the hazards.
fn of_cluster(result: &AuditResult) -> Vec<Charge<'_>> {
    let harmed = result.already_short.iter().filter_map(|own| {
        let finding = match own.by_change? {
            Outcome::StaysDark | Outcome::GoesDark => FailOn::StaysDark,
            Outcome::StaysShort | Outcome::Recovers => FailOn::StaysShort,
        };
        Some(Charge::new(&own.workload, finding))
    });
    let mut charges: Vec<_> = harmed.collect();
    charges.extend(of_losses(&result.losses, result));
    charges.extend(result.hazards.iter().flat_map(of_hazard));
    let lucky = result.workloads.iter().filter(|own| own.harm().by_luck);
    charges.extend(lucky.map(|own| Charge::new(&own.workload, FailOn::Luck)));
    charges
}

fn of_losses<'a>(losses: &'a [Loss], result: &AuditResult) -> Vec<Charge<'a>> {
    let mut charges = Vec::new();
    for loss in losses {
        let lose = Some(loss.lose.as_str());
        if !loss.control_plane_lost.is_empty() && result.scope.is_none() {
            charges.push(Charge {
                lose,
                ..Charge::new(CONTROL_PLANE, FailOn::StaysDark)
            });
        }
        for casualty in &loss.workloads {
            let harm = Harm::of(casualty);
            charges.extend(harm.findings().into_iter().map(|finding| Charge {
                lose,
                dark_seconds: harm.dark_seconds,
                ..Charge::new(&casualty.workload, finding)
            }));
        }
    }
    charges
}

fn of_hazard(hazard: &Advice) -> impl Iterator<Item = Charge<'_>> {
    let finding = hazard.finding();
    let is_overload = finding.is_some_and(|own| matches!(own.problem, Problem::Overloaded { .. }));
    let findings = [
        Some(FailOn::Hazard),
        is_overload.then_some(FailOn::Overloaded),
    ];
    let findings = findings.into_iter().flatten();
    findings.map(|finding| Charge::new(hazard.subject(), finding))
}

fn of_change<'a>(comparison: &'a Comparison, result: &'a AuditResult) -> Vec<Charge<'a>> {
    let mut charges = Vec::new();
    for change in &comparison.changes {
        for worsening in &change.worsenings {
            let exposure = &worsening.exposure;
            charges.extend(worsening.findings.iter().map(|finding| Charge {
                lose: exposure.lose.as_deref(),
                dark_seconds: if *finding == FailOn::Luck {
                    // With its pods together, it would be dark for as long as one takes to come back.
                    let times =
                        result.readings(&change.workload, &exposure.to, Metric::RecoverySeconds);
                    times.fold(0.0, f64::max)
                } else {
                    exposure.harm.dark_seconds
                },
                shown_as: *finding,
                ..Charge::new(&change.workload, exposure.harm.at_worst(*finding))
            }));
        }
    }
    let is_new = |name: &String| {
        let mut changes = comparison.changes.iter();
        changes.any(|own| own.before.is_none() && own.workload == *name)
    };
    let lucky = result
        .workloads
        .iter()
        .filter(|own| own.safe_by == Some(Safety::Luck));
    let lucky = lucky.filter(|own| is_new(&own.workload));
    charges.extend(lucky.map(|own| Charge::new(&own.workload, FailOn::Luck)));
    let unmanaged = comparison
        .newly_unmanaged
        .iter()
        .filter(|_| result.scope.is_none());
    charges.extend(unmanaged.map(|lose| Charge {
        lose: Some(lose),
        ..Charge::new(CONTROL_PLANE, FailOn::StaysDark)
    }));
    charges.extend(comparison.new_hazards.iter().flat_map(of_hazard));
    charges
}
