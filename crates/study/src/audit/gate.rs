//! Whether an audit passes, as a gate in CI.

use evictsim_model::Span;

use super::{AuditResult, Casualty, Loss, Outcome, Short};
use crate::Advice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailOn {
    StaysDark,
    GoesDark,
    StaysShort,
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
        if self.fail_on.contains(&FailOn::Hazard) {
            offenders.extend(result.hazards.iter().map(Advice::subject));
        }
        offenders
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
                FailOn::Hazard => false,
            })
    }
}
