//! Whether an audit passes, as a gate in CI.

use evictsim_model::Span;

use super::{AuditResult, Casualty, Loss, Outcome, Short, load};
use crate::Advice;
use crate::finding::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailOn {
    StaysDark,
    GoesDark,
    StaysShort,
    Overloaded,
    Hazard,
}

/// The default passes everything.
#[derive(Clone, Debug, Default)]
pub struct Gate {
    pub fail_on: Vec<FailOn>,
    /// The longest that a loss may leave a workload dark.
    pub max_downtime: Option<Span>,
}

impl Gate {
    /// What fails it: the workloads that a change has harmed, then the losses, worst first, and
    /// then the subjects of hazards.
    pub fn offenders<'a>(&self, result: &'a AuditResult) -> Vec<&'a str> {
        let losses = result.losses.iter().filter(|loss| self.is_failed_by(loss));
        let harmed = (result.already_short.iter()).filter(|own| self.is_failed_by_change(own));
        let mut offenders: Vec<_> = harmed.map(|short| short.workload.as_str()).collect();
        offenders.extend(losses.map(|loss| loss.lose.as_str()));
        let hazards = result
            .hazards
            .iter()
            .filter(|own| self.is_failed_by_hazard(own));
        offenders.extend(hazards.map(Advice::subject));
        if self.fail_on.contains(&FailOn::Overloaded) && result.loads_judged == 0 {
            offenders.push("having no workload with both a demand and a capacity to judge");
        }
        offenders
    }

    /// Whether it is losses that fail it, and none would once the autoscaler has acted.
    pub fn is_met_with_autoscaler(&self, result: &AuditResult) -> bool {
        let failing =
            |losses: &[Loss]| losses.iter().filter(|loss| self.is_failed_by(loss)).count();
        let is_for_losses_alone = failing(&result.losses) == self.offenders(result).len();
        (result.with_autoscaler.as_ref())
            .is_some_and(|own| is_for_losses_alone && failing(&own.losses) == 0)
    }

    fn is_failed_by_hazard(&self, hazard: &Advice) -> bool {
        let is_overload =
            (hazard.finding()).is_some_and(|own| matches!(own.problem, Problem::Overloaded { .. }));
        self.fail_on.contains(&FailOn::Hazard)
            || is_overload && self.fail_on.contains(&FailOn::Overloaded)
    }

    fn is_failed_by_change(&self, short: &Short) -> bool {
        let has_gate_on_losses =
            self.max_downtime.is_some() || self.fail_on.iter().any(|own| *own != FailOn::Hazard);
        match short.by_change {
            Some(Outcome::StaysDark | Outcome::GoesDark) => has_gate_on_losses,
            Some(Outcome::StaysShort) => self.fail_on.contains(&FailOn::StaysShort),
            Some(Outcome::Recovers) | None => false,
        }
    }

    fn is_failed_by(&self, loss: &Loss) -> bool {
        // These are worse than anything that a gate on losses can name.
        let is_fatal = !loss.control_plane_lost.is_empty() || loss.count(Outcome::StaysDark) > 0;
        let downtime = loss.metrics.darkness();
        let is_dark_too_long = self
            .max_downtime
            .is_some_and(|most| is_fatal || !downtime.is_within(None, Some(most.seconds())));
        is_dark_too_long
            || self.fail_on.iter().any(|finding| match finding {
                FailOn::StaysDark => is_fatal,
                FailOn::GoesDark => is_fatal || loss.count(Outcome::GoesDark) > 0,
                FailOn::StaysShort => {
                    is_fatal || loss.workloads.iter().any(Casualty::never_recovers)
                }
                FailOn::Overloaded => is_fatal || loss.workloads.iter().any(load::loses_demand),
                FailOn::Hazard => false,
            })
    }
}
