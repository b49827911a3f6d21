//! What became of a workload. Runs' headlines, audits and gates go by this one judgement.

use evictsim_model::words::counted;
use evictsim_model::{Expectation, Metric, Span, Subject};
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
    /// It lost only the pods that a rollout took.
    Rollout,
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
    /// At the end.
    pub is_short: bool,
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
            } else if account.has_given_up_a_pod {
                Origin::Rollout
            } else {
                Origin::ScaleUp
            },
            needed: account.needed,
            dark_later: account.dark_later,
            is_short: account.is_short(),
        })
    }

    /// It only waited for pods that it was meant to wait for, and got them.
    pub fn is_planned(&self) -> bool {
        match self.origin {
            Origin::ScaleUp => !self.is_short,
            Origin::Rollout => self.outcome == Outcome::Recovers,
            Origin::Loss | Origin::ShortAtZero => false,
        }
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

    /// Whether a drain, a rollout or an upgrade did not finish, and no expectation counts those.
    pub fn has_unfinished_work(&self, expectations: &[Expectation]) -> bool {
        let is_counted = |metric: Metric| {
            let mut of_cluster = expectations.iter().filter(|own| own.workload.is_none());
            of_cluster.any(|own| matches!(own.subject, Subject::Metric(own) if own == metric))
        };
        [
            Metric::FailedDrains,
            Metric::OpenRollouts,
            Metric::OpenUpgrades,
        ]
        .into_iter()
        .any(|metric| self.get(metric).is_positive() && !is_counted(metric))
    }

    pub fn show_darkness(&self) -> String {
        self.darkness().show(Metric::DarkSeconds)
    }
}

/// For those who see only whether expectations were met.
pub fn warning_of_unfinished_work(unfinished: u64, runs: u64) -> Option<String> {
    (unfinished > 0).then(|| {
        format!(
            "a drain, a rollout or an upgrade did not finish in {unfinished} of {}, so what passed may never \
             have been put to the test; expect `failedDrains`, `openRollouts` and `openUpgrades` to be 0",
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
