//! What is wrong, as data: a subject, a severity, a kind of problem with its evidence, and a fix.
//!
//! Whatever decides anything reads these values. Sentences are made from them only when a result
//! is shown or written, by the `Display` of each.

mod advice;
mod fix;
mod fix_words;
mod no_node;
mod problem;
mod problem_words;

use serde::{Deserialize, Serialize};

pub use self::advice::Advice;
pub use self::fix::{Amount, Fix, Obstacle, Place, Room, Waiting};
pub use self::no_node::Hindered;
pub use self::problem::{
    DriftHold, Fate, NotEvicted, Problem, RolloutWait, Rule, Tainting, Unscheduled,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// `Kind/namespace/name`; `Node/NAME`; or in a plan `PATH=VALUE`.
    // `Advice` writes it, ahead of the sentences.
    #[serde(skip_serializing)]
    pub subject: String,
    pub severity: Severity,
    #[serde(flatten)]
    pub problem: Problem,
    #[serde(rename = "remedy")]
    pub fix: Fix,
    /// One pod that has the problem.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pod: Option<ExamplePod>,
}

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It leaves a workload dark.
    Critical,
    /// It leaves a workload short for good, or a goal unmet.
    Major,
    /// It does no lasting harm yet.
    Minor,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ExamplePod {
    pub name: String,
    pub node: Option<String>,
    pub is_one_of_many: bool,
}

/// A problem and its fix, before it is known whose they are.
pub(crate) struct Cause {
    pub problem: Problem,
    pub fix: Fix,
}

impl Cause {
    pub fn new(problem: Problem, fix: Fix) -> Cause {
        Cause { problem, fix }
    }

    pub fn of(self, subject: impl ToString, severity: Severity) -> Finding {
        Finding {
            subject: subject.to_string(),
            severity,
            problem: self.problem,
            fix: self.fix,
            pod: None,
        }
    }
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Severity::Critical => "critical",
            Severity::Major => "major",
            Severity::Minor => "minor",
        }
    }
}
