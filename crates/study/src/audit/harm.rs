//! What a loss does to one workload, in the terms that gates and comparisons go by.

use std::fmt;

use evictsim_model::FailOn;
use serde::{Deserialize, Serialize};

use super::load::loses_demand;
use super::result::{Casualty, Short};
use crate::show_seconds;
use crate::verdict::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Harm {
    pub outcome: Outcome,
    /// Of one that goes dark and comes back.
    pub dark_seconds: f64,
    /// It never gets all its pods back.
    pub stays_short: bool,
    /// Some of its demand is lost.
    pub overloaded: bool,
    /// Its constraints would let its pods be where such a loss leaves too few.
    pub by_luck: bool,
}

impl Harm {
    pub const NONE: Harm = Harm {
        outcome: Outcome::Recovers,
        dark_seconds: 0.0,
        stays_short: false,
        overloaded: false,
        by_luck: false,
    };

    pub fn of(casualty: &Casualty) -> Harm {
        let seconds = casualty.metrics.darkness().number();
        Harm {
            outcome: casualty.outcome,
            dark_seconds: (seconds.filter(|_| casualty.outcome == Outcome::GoesDark))
                .unwrap_or(0.0),
            stays_short: casualty.never_recovers() || casualty.outcome == Outcome::StaysDark,
            overloaded: loses_demand(casualty),
            by_luck: false,
        }
    }

    /// With no loss at all.
    pub fn of_short(short: &Short) -> Harm {
        Harm {
            outcome: if short.is_dark() {
                Outcome::StaysDark
            } else {
                Outcome::StaysShort
            },
            stays_short: true,
            ..Harm::NONE
        }
    }

    /// The worst of both.
    pub fn and(self, other: Harm) -> Harm {
        Harm {
            outcome: self.outcome.min(other.outcome),
            dark_seconds: self.dark_seconds.max(other.dark_seconds),
            stays_short: self.stays_short || other.stays_short,
            overloaded: self.overloaded || other.overloaded,
            by_luck: self.by_luck || other.by_luck,
        }
    }

    pub fn is_dark(self) -> bool {
        self.outcome <= Outcome::GoesDark
    }

    /// Luck alone does no harm.
    pub fn is_harmful(self) -> bool {
        self.outcome < Outcome::Recovers || self.overloaded
    }

    /// Worst first. Staying dark stands for all the others.
    pub fn findings(self) -> Vec<FailOn> {
        if self.outcome == Outcome::StaysDark {
            return vec![FailOn::StaysDark];
        }
        let all = [
            (FailOn::GoesDark, self.is_dark()),
            (FailOn::Overloaded, self.overloaded),
            (FailOn::StaysShort, self.stays_short),
            (FailOn::Luck, self.by_luck && !self.is_dark()),
        ];
        let found = all.into_iter().filter(|(_, is_found)| *is_found);
        found.map(|(finding, _)| finding).collect()
    }

    /// A change that takes away what kept a workload up is held to what may then befall it.
    pub(super) fn at_worst(self, finding: FailOn) -> FailOn {
        match finding {
            FailOn::Luck if self.stays_short => FailOn::StaysDark,
            FailOn::Luck => FailOn::GoesDark,
            other => other,
        }
    }

    /// Orders harms, and sums of them. Each finding counts for more than all the milder ones.
    pub fn weight(self) -> f64 {
        let of = |finding| match finding {
            FailOn::StaysDark => 1000.0,
            FailOn::GoesDark => 100.0 + (self.dark_seconds / 60.0).min(200.0),
            FailOn::Overloaded => 50.0,
            FailOn::StaysShort => 10.0,
            FailOn::Hazard => 2.0,
            FailOn::Luck => 1.0,
        };
        self.findings().into_iter().map(of).sum()
    }
}

impl fmt::Display for Harm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = |finding| match finding {
            FailOn::StaysDark => "dark for good".into(),
            FailOn::GoesDark => format!("dark for {}", show_seconds(self.dark_seconds)),
            FailOn::Overloaded => "overloaded".into(),
            FailOn::StaysShort => "short for good".into(),
            FailOn::Hazard | FailOn::Luck => "up only by luck".into(),
        };
        let parts: Vec<String> = self.findings().into_iter().map(words).collect();
        if parts.is_empty() {
            return f.write_str("unharmed");
        }
        f.write_str(&parts.join(" and "))
    }
}
