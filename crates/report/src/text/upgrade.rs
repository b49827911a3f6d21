//! Whether an upgrade finishes, and what is in its way.

use evictsim_model::words::listed;
use evictsim_study::upgrade::UpgradeResult;

use super::audit::section;
use super::page::Page;
use crate::outline::{USUAL_TOP, casualties};

pub fn upgrade(result: &UpgradeResult) -> String {
    let mut page = Page::default();
    page.line(&result.finding);
    if !result.blockers.is_empty() {
        page.heading("Blockers");
    }
    for blocker in &result.blockers {
        page.line(format!(
            "  {}, on {}",
            blocker.object,
            listed(&blocker.nodes, 3)
        ));
        page.advice(4, std::slice::from_ref(&blocker.advice));
        page.advice(6, &blocker.causes);
    }
    let heading = if result.stop.is_some() {
        "If it is forced through"
    } else {
        "Meanwhile"
    };
    if !result.workloads.is_empty() {
        let harmed = casualties(heading, result.workloads.iter(), USUAL_TOP);
        section(&harmed, "--format json has them all", &mut page);
    }
    page.list("Assumptions", &result.assumptions);
    page.finish()
}
