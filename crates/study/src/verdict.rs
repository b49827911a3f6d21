//! What became of a workload. Every headline, ranking and gate goes by this one judgement.

use evictsim_model::words::counted;
use evictsim_model::{Metric, Span};
use serde::{Deserialize, Serialize};

use crate::meter::Account;
use crate::{Metrics, Reading};

/// Worst first. A workload is dark while fewer pods serve than it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    StaysDark,
    GoesDark,
    /// It is up throughout, and never gets all its pods back.
    StaysShort,
    Recovers,
}

/// Why a workload first had fewer pods than it wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Loss,
    ShortAtZero,
    /// It lost no pod, and only waited for new ones.
    ScaleUp,
}

pub struct Verdict {
    pub outcome: Outcome,
    pub origin: Origin,
    /// How many pods have to serve.
    pub needed: u32,
    /// How long it was dark past the scenario's duration.
    pub dark_later: Span,
}

impl Verdict {
    /// `None` for a workload that was whole throughout.
    pub fn on(account: &Account) -> Option<Verdict> {
        let fell_short = account.is_short() || account.longest.length().rounded_seconds() > 0.0;
        fell_short.then(|| Verdict {
            outcome: Outcome::of(account),
            origin: if account.has_lost_a_pod {
                Origin::Loss
            } else if account.was_short_at_zero {
                Origin::ShortAtZero
            } else {
                Origin::ScaleUp
            },
            needed: account.needed,
            dark_later: account.dark_later,
        })
    }
}

impl Outcome {
    pub(crate) fn of(account: &Account) -> Outcome {
        if account.is_dark() {
            Outcome::StaysDark
        } else if (account.dark + account.dark_later).rounded_seconds() > 0.0 {
            Outcome::GoesDark
        } else if account.is_short() {
            Outcome::StaysShort
        } else {
            Outcome::Recovers
        }
    }
}

impl Metrics {
    /// 0.1.0 had no `darkSeconds`, and called the time with no serving pod dark.
    pub fn get_or_forerunner(&self, metric: Metric) -> Reading {
        match (metric, self.get(metric)) {
            (Metric::DarkSeconds, Reading::Absent) => self.get(Metric::DowntimeSeconds),
            (_, reading) => reading,
        }
    }

    pub fn darkness(&self) -> Reading {
        self.get_or_forerunner(Metric::DarkSeconds)
    }

    pub fn has_failed_drains(&self) -> bool {
        self.get(Metric::FailedDrains).number() > Some(0.0)
    }

    pub fn show_darkness(&self) -> String {
        self.darkness().show(Metric::DarkSeconds)
    }
}

/// For those who see only whether expectations were met.
pub fn warning_of_failed_drains(undrained: u64, runs: u64) -> Option<String> {
    (undrained > 0).then(|| {
        format!(
            "a drain failed or did not finish in {undrained} of {}, so what passed may never have \
             been put to the test; expect `failedDrains` to be 0",
            counted(runs, "run")
        )
    })
}

/// What a dark workload has. It follows "has" or "had".
pub fn too_few(needed: u32) -> String {
    match needed {
        0 | 1 => "no serving pod".into(),
        _ => format!("fewer than the {needed} serving pods that it needs"),
    }
}
