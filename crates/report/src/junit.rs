//! An audit as JUnit XML, with a case for each workload and for whatever else fails its gate.

use std::collections::BTreeMap;

use evictsim_model::words::printable;
use evictsim_study::audit::{AuditResult, Offence, Standing};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

pub fn audit(result: &AuditResult) -> String {
    let mut subjects = BTreeMap::<&str, (Option<&Standing>, Vec<&Offence>)>::new();
    for standing in &result.workloads {
        subjects.entry(&standing.workload).or_default().0 = Some(standing);
    }
    for offence in result.gate.iter().flat_map(|own| &own.offences) {
        subjects
            .entry(&offence.subject)
            .or_default()
            .1
            .push(offence);
    }
    let cases = subjects.into_iter().map(|(subject, (standing, offences))| {
        let mut case = TestCase::new(
            printable(subject),
            status(subject, standing, &offences, result),
        );
        let namespace = subject.split('/').nth(1).unwrap_or("cluster");
        case.set_classname(printable(&format!("audit.{namespace}")));
        case
    });
    let mut suite = TestSuite::new("evictsim audit");
    suite.add_test_cases(cases);
    let mut report = Report::new("evictsim");
    report.add_test_suite(suite);
    report.to_string().unwrap_or_default()
}

fn status(
    subject: &str,
    standing: Option<&Standing>,
    offences: &[&Offence],
    result: &AuditResult,
) -> TestCaseStatus {
    let Some(offence) = offences.iter().find(|own| own.waived.is_none()) else {
        let Some(reason) = offences.first().and_then(|own| own.waived.as_ref()) else {
            return TestCaseStatus::success();
        };
        let mut status = TestCaseStatus::skipped();
        status.set_message(printable(&format!("waived: {reason}")));
        return status;
    };
    let mut changes = result.comparison.iter().flat_map(|own| &own.changes);
    let change = changes.find(|own| own.workload == subject && own.worse);
    let message = match (change, &offence.lose) {
        (Some(change), _) => change.finding.clone(),
        (None, Some(lose)) => format!("{} if {lose} is lost", offence.finding),
        (None, None) => offence.finding.to_string(),
    };
    let edits = change.iter().flat_map(|own| &own.edits);
    let mut lines: Vec<_> = edits
        .map(|edit| format!("cause: the change {edit}"))
        .collect();
    let worst = standing.and_then(|own| own.exposures.first());
    let hazards = result.hazards.iter().filter(|own| own.subject() == subject);
    for cause in worst.iter().flat_map(|own| &own.causes).chain(hazards) {
        lines.extend([
            format!("why: {}", cause.why()),
            format!("fix: {}", cause.fix()),
        ]);
    }
    let lines: Vec<_> = lines.iter().map(|line| printable(line)).collect();
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
    status.set_type(offence.finding.name());
    status.set_message(printable(&message));
    status.set_description(lines.join("\n"));
    status
}
