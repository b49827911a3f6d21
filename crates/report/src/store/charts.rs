//! The charts' folder, which may hold the user's own files too.

use std::fs;
use std::path::Path;

use evictsim_model::Metric;

pub const FOLDER: &str = "charts";
/// Every chart's name, without the letter of a compared run or the number of a goal or a load.
const NAMES: [&str; 27] = [
    "serving",
    "load-",
    "nodes",
    "pools",
    "pending",
    "lanes",
    "recovery",
    "compare-serving",
    "compare-pending",
    "compare-recovery",
    "sweep-recovery",
    "sweep-availability",
    "sweep-uptime",
    "sweep-evictions",
    "sweep-goodput",
    "sweep-served",
    "sweep-heatmap",
    "sweep-distribution",
    "sweep-tradeoff",
    "plan-seeds",
    "plan-mixes",
    "plan-goal-",
    "audit-losses",
    "audit-workloads",
    "trace-nodes",
    "trace-for",
    "trace-between",
];

/// `name` is a path from the folder of results.
pub fn is_chart(name: &str) -> bool {
    matches!(name.split_once('/'), Some((FOLDER, file)) if is_our_name(file))
}

fn is_our_name(file: &str) -> bool {
    let Some(name) = file.strip_suffix(".svg").or(file.strip_suffix(".png")) else {
        return false;
    };
    if let Some(metric) = name.strip_prefix("metric-") {
        return Metric::NAMES.contains(&metric);
    }
    let name = name
        .strip_prefix("a-")
        .or(name.strip_prefix("b-"))
        .unwrap_or(name);
    let unnumbered = name.trim_end_matches(|c: char| c.is_ascii_digit());
    NAMES.contains(&if unnumbered.ends_with('-') {
        unnumbered
    } else {
        name
    })
}

/// Whatever is in the charts' folder, as paths from the folder of results.
pub fn names_in(results: &Path) -> Vec<String> {
    let entries = fs::read_dir(results.join(FOLDER)).into_iter().flatten();
    let files = entries.flatten().map(|entry| entry.file_name());
    files
        .map(|file| format!("{FOLDER}/{}", file.display()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_names_are_ours_to_remove() {
        assert!(
            ["serving.svg", "b-lanes.png", "plan-goal-12.svg"]
                .into_iter()
                .all(is_our_name)
        );
        assert!(
            !["serving.txt", "serving2.svg", "serving-old.svg", "logo.png"]
                .into_iter()
                .any(is_our_name)
        );
    }
}
