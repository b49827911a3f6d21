//! The outcome of testing many scenarios, and its JUnit form.

use evictsim_model::words::printable;
use evictsim_study::run::Verdict;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Suite {
    pub version: u32,
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    pub errors: usize,
    pub scenarios: Vec<Case>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Passed,
    Failed,
    /// It checks nothing.
    #[default]
    Skipped,
    /// It could not be read or run.
    Error,
}

#[derive(Debug, Default, Serialize)]
pub struct Case {
    pub file: String,
    pub scenario: String,
    pub status: Status,
    pub expectations: usize,
    pub seeds: u64,
    pub failures: Vec<Failure>,
    /// What has moved from the baseline.
    pub moved: Vec<String>,
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

/// An expectation as it came out on the first seed that failed it.
#[derive(Debug, Serialize)]
pub struct Failure {
    #[serde(flatten)]
    pub verdict: Verdict,
    pub seeds: Vec<u64>,
}

impl Suite {
    pub fn new(scenarios: Vec<Case>) -> Suite {
        let [passed, failed, skipped, errors] = [
            Status::Passed,
            Status::Failed,
            Status::Skipped,
            Status::Error,
        ]
        .map(|status| {
            scenarios
                .iter()
                .filter(|case| case.status == status)
                .count()
        });
        Suite {
            version: evictsim_study::FORMAT_VERSION,
            passed,
            failed,
            skipped,
            errors,
            scenarios,
        }
    }

    pub fn junit(&self) -> String {
        let mut suite = TestSuite::new("evictsim");
        for case in &self.scenarios {
            let mut status = match case.status {
                Status::Passed => TestCaseStatus::success(),
                Status::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
                Status::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
                Status::Skipped => TestCaseStatus::skipped(),
            };
            let lines: Vec<_> = case
                .complaints()
                .iter()
                .map(|line| printable(line.trim()))
                .collect();
            status.set_message(
                lines
                    .iter()
                    .take(3)
                    .cloned()
                    .reduce(|message, line| message + "; " + &line)
                    .unwrap_or("it checks nothing".into()),
            );
            status.set_description(lines.join("\n"));
            let mut entry = TestCase::new(printable(&case.scenario), status);
            entry.set_classname(printable(&case.file));
            suite.add_test_case(entry);
        }
        let mut report = Report::new("evictsim");
        report.add_test_suite(suite);
        report.to_string().unwrap_or_default()
    }
}

impl Case {
    /// Everything that is wrong, in lines.
    pub fn complaints(&self) -> Vec<String> {
        let of_failure = |Failure { verdict, seeds }: &Failure| {
            let on = evictsim_model::words::listed(seeds, 5);
            let on = if self.seeds > 1 {
                format!(" (fails on {} of {} seeds: {on})", seeds.len(), self.seeds)
            } else {
                String::new()
            };
            let lines = [
                format!("{}{on}", verdict.location.as_deref().unwrap_or(&self.file)),
                format!("  wanted  {}", verdict.expectation),
                format!("  got     {}", verdict.got),
            ];
            lines.into_iter().chain(
                verdict
                    .cause
                    .as_ref()
                    .map(|cause| format!("  cause   {cause}")),
            )
        };
        let moved = self.moved.iter().map(|line| format!("baseline: {line}"));
        self.errors
            .iter()
            .cloned()
            .chain(self.failures.iter().flat_map(of_failure))
            .chain(moved)
            .collect()
    }
}
