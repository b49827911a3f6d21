//! Tested scenarios, as a test runner prints them.

use evictsim_model::words::counted;

use super::page::{BAD, GOOD, Page, WARY};
use crate::suite::{Case, Status, Suite};

pub fn suite(suite: &Suite) -> String {
    let mut page = Page::default();
    let mut cases: Vec<_> = suite.scenarios.iter().collect();
    cases.sort_by_key(|case| case.status != Status::Skipped);
    for case in &cases {
        status_line(case, &mut page);
    }
    for case in cases {
        if matches!(case.status, Status::Failed | Status::Error) {
            page.heading(&case.file);
            for line in case.complaints() {
                page.line(format!("  {line}"));
            }
        }
    }
    page.gap();
    let Suite {
        passed,
        failed,
        skipped,
        errors,
        recorded,
        ..
    } = *suite;
    let mut totals = format!(": {passed} passed, {failed} failed, {skipped} skipped");
    if errors > 0 {
        totals += &format!(", {errors} could not be run");
    }
    if recorded > 0 {
        totals += &format!("; {} recorded", counted(recorded, "baseline"));
    }
    if suite.holds() {
        page.tagged(GOOD, "ok", totals);
    } else {
        page.tagged(BAD, "FAILED", totals);
    }
    page.finish()
}

fn status_line(case: &Case, page: &mut Page) {
    let file = &case.file;
    let mut checked = counted(case.expectations, "expectation");
    if case.seeds > 1 {
        checked += &format!(", {} seeds", case.seeds);
    }
    if case.recorded {
        checked += ", baseline recorded";
    }
    match case.status {
        Status::Skipped => page.tagged(WARY, "skipped ", format!("{file} (it checks nothing)")),
        Status::Passed => page.tagged(GOOD, "ok      ", format!("{file} ({checked})")),
        Status::Failed => page.tagged(BAD, "FAILED  ", format!("{file} ({checked})")),
        Status::Error => page.tagged(BAD, "ERROR   ", file),
    }
}
