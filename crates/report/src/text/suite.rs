//! Tested scenarios, as a test runner prints them.

use evictsim_model::words::counted;

use super::page::{BAD, GOOD, Page, WARY};
use crate::suite::{Status, Suite};

pub fn suite(suite: &Suite) -> String {
    let mut page = Page::default();
    let (skipped, tested): (Vec<_>, Vec<_>) = suite
        .scenarios
        .iter()
        .partition(|case| case.status == Status::Skipped);
    skipped.iter().for_each(|case| {
        page.tagged(
            WARY,
            "skipped ",
            format!("{} (it checks nothing)", case.file),
        )
    });
    for case in &tested {
        let (style, tag) = match case.status {
            Status::Error => (BAD, "ERROR   "),
            Status::Failed => (BAD, "FAILED  "),
            _ => (GOOD, "ok      "),
        };
        let seeds = if case.seeds > 1 {
            format!(", {} seeds", case.seeds)
        } else {
            String::new()
        };
        page.tagged(
            style,
            tag,
            if case.status == Status::Error {
                case.file.clone()
            } else {
                format!(
                    "{} ({}{seeds})",
                    case.file,
                    counted(case.expectations, "expectation")
                )
            },
        );
    }
    for case in tested.iter().filter(|case| case.status != Status::Passed) {
        page.heading(&case.file);
        case.complaints()
            .iter()
            .for_each(|line| page.line(format!("  {line}")));
    }
    page.gap();
    let (style, word) = if suite.failed + suite.errors > 0 {
        (BAD, "FAILED")
    } else {
        (GOOD, "ok")
    };
    let errors = if suite.errors > 0 {
        format!(", {} could not be run", suite.errors)
    } else {
        String::new()
    };
    page.tagged(
        style,
        word,
        format!(
            ": {} passed, {} failed, {} skipped{errors}",
            suite.passed, suite.failed, suite.skipped
        ),
    );
    page.finish()
}
