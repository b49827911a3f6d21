//! An upgrade's outcome in a few sentences.

use evictsim_model::words::{counted, listed};

use super::result::UpgradeResult;
use crate::audit::harm_to;
use crate::show_seconds;

pub fn of(result: &UpgradeResult) -> String {
    let nodes = counted(result.nodes, "node");
    let mut sentences = vec![match (&result.stop, result.upgrade_seconds) {
        (Some(stop), _) => format!(
            "The upgrade would not finish: it stops at {} after {}, with {} of {nodes} done.",
            stop.node,
            show_seconds(stop.seconds),
            stop.nodes_done
        ),
        (None, None) => format!("The upgrade of {nodes} would not finish."),
        (None, Some(seconds)) if result.forced_drains > 0 => format!(
            "The upgrade of {nodes} would not finish by itself: it takes {}, with {} forced.",
            show_seconds(seconds),
            counted(result.forced_drains, "drain")
        ),
        (None, Some(seconds)) if !result.finished => format!(
            "The upgrade of {nodes} cannot be counted on to finish. If nothing held it up, it would take {}.",
            show_seconds(seconds)
        ),
        (None, Some(seconds)) => format!(
            "The upgrade of {nodes} finishes in {}.",
            show_seconds(seconds)
        ),
    }];
    if !result.blockers.is_empty() {
        let objects = listed(result.blockers.iter().map(|own| &own.object), 3);
        sentences.push(format!(
            "It has {}: {objects}.",
            counted(result.blockers.len(), "blocker")
        ));
    }
    let when = if result.stop.is_some() {
        "Forced through, it"
    } else {
        "It"
    };
    sentences.push(match harm_to(&result.workloads) {
        Some(harm) => format!("{when} leaves {harm}."),
        None if result.already_dark.is_empty() => format!("{when} leaves nothing dark or short."),
        None => format!("{when} adds no darkness or lasting shortage."),
    });
    if !result.already_dark.is_empty() {
        let (count, names) = (result.already_dark.len(), listed(&result.already_dark, 3));
        sentences.push(format!(
            "Already dark, and not judged: {} ({names}).",
            counted(count, "workload")
        ));
    }
    sentences.join(" ")
}
