//! The outcome of testing many scenarios, and its JUnit form.

use std::path::{Component, Path};

use evictsim_model::words::{listed, printable};
use evictsim_study::goal::Ruling;
use evictsim_study::run::Verdict;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use serde::Serialize;

/// JUnit's `message` has so many lines, and its body has them all.
const LINES_IN_MESSAGE: usize = 3;

#[derive(Debug, Serialize)]
pub struct Suite {
    pub version: u32,
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    pub errors: usize,
    /// How many baselines were written.
    pub recorded: usize,
    pub scenarios: Vec<Case>,
    pub orphans: Vec<Orphan>,
}

/// A baseline that guards nothing, since its scenario is gone.
#[derive(Debug, Serialize)]
pub struct Orphan {
    pub baseline: String,
    pub scenario: String,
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
    /// Whether its baseline was written.
    pub recorded: bool,
    /// With a share to be shown, whether the runs show it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Ruling>,
    /// How they fall short of that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortfall: Option<String>,
    pub failures: Vec<Failure>,
    /// What has moved from the baseline.
    pub moved: Vec<String>,
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

/// An expectation as it came out on the first seed that failed it; or with no seeds, on average.
#[derive(Debug, Serialize)]
pub struct Failure {
    #[serde(flatten)]
    pub verdict: Verdict,
    pub seeds: Vec<u64>,
}

impl Suite {
    pub fn new(scenarios: Vec<Case>, orphans: Vec<Orphan>) -> Suite {
        Suite {
            version: evictsim_study::FORMAT_VERSION,
            passed: count(Status::Passed, &scenarios),
            failed: count(Status::Failed, &scenarios),
            skipped: count(Status::Skipped, &scenarios),
            errors: count(Status::Error, &scenarios),
            recorded: scenarios.iter().filter(|case| case.recorded).count(),
            scenarios,
            orphans,
        }
    }

    pub fn holds(&self) -> bool {
        self.failed == 0 && self.errors == 0
    }

    pub fn junit(&self) -> String {
        let mut suite = TestSuite::new("evictsim");
        suite.add_test_cases(self.scenarios.iter().map(Case::junit));
        let mut report = Report::new("evictsim");
        report.add_test_suite(suite);
        report.to_string().unwrap_or_default()
    }
}

fn count(status: Status, cases: &[Case]) -> usize {
    cases.iter().filter(|case| case.status == status).count()
}

impl Case {
    /// Everything that is wrong, in lines.
    pub fn complaints(&self) -> Vec<String> {
        let mut lines = self.errors.clone();
        lines.extend(self.shortfall.clone());
        for Failure { verdict, seeds } in &self.failures {
            let mut place = verdict.location.as_ref().unwrap_or(&self.file).clone();
            if self.seeds > 1 && !seeds.is_empty() {
                let which = listed(seeds, 5);
                place += &format!(
                    " (fails on {} of {} seeds: {which})",
                    seeds.len(),
                    self.seeds
                );
            }
            lines.push(place);
            lines.push(format!("  wanted  {}", verdict.expectation));
            lines.push(format!("  got     {}", verdict.got));
            if let Some(cause) = &verdict.cause {
                lines.push(format!("  cause   {cause}"));
            }
        }
        lines.extend(self.moved.iter().map(|line| format!("baseline: {line}")));
        lines
    }

    fn junit(&self) -> TestCase {
        let mut status = match self.status {
            Status::Passed => TestCaseStatus::success(),
            Status::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Status::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
            Status::Skipped => TestCaseStatus::skipped(),
        };
        let lines: Vec<_> = self
            .complaints()
            .iter()
            .map(|line| printable(line.trim()))
            .collect();
        if self.status == Status::Skipped {
            status.set_message("it checks nothing");
        } else {
            status.set_message(lines[..lines.len().min(LINES_IN_MESSAGE)].join("; "));
        }
        status.set_description(lines.join("\n"));
        let mut case = TestCase::new(printable(&self.scenario), status);
        case.set_classname(printable(&class_name(Path::new(&self.file))));
        case.extra
            .insert("file".into(), printable(&self.file).into());
        case
    }
}

/// Readers of JUnit split this at its dots, so that a folder is a package and a file a class.
fn class_name(file: &Path) -> String {
    let file = file.with_extension("");
    let steps = file
        .components()
        .filter(|step| matches!(step, Component::Normal(_)));
    let names = steps.map(|step| step.as_os_str().to_string_lossy().replace('.', "_"));
    names.collect::<Vec<_>>().join(".")
}
