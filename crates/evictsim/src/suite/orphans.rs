//! Baselines whose scenarios are gone.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use evictsim_report::store;
use evictsim_report::suite::Orphan;
use evictsim_study::baseline::Baseline;

use super::find::{Found, search};

/// A baseline that one of `found` goes by is no orphan, wherever its path leads.
pub fn under(folder: &Path, found: &[Found]) -> Vec<Orphan> {
    let used: HashSet<_> = found
        .iter()
        .filter_map(|own| own.baseline.as_deref())
        .collect();
    let is_unused = |file: &Path| {
        file.extension().is_some_and(|ending| ending == "json")
            && file.is_file()
            && !used.contains(file)
    };
    let mut files = Vec::new();
    // A folder that is not there yet has none.
    let _ = search(folder, &is_unused, &mut files);
    files.iter().filter_map(|file| orphan_at(file)).collect()
}

fn orphan_at(file: &Path) -> Option<Orphan> {
    let baseline: Baseline = store::read_json(file).ok()?;
    let scenario = file.parent()?.join(baseline.file?);
    (!scenario.exists()).then(|| Orphan {
        baseline: file.display().to_string(),
        scenario: shortened(&scenario).display().to_string(),
    })
}

/// Without the steps that a later `..` undoes.
fn shortened(path: &Path) -> PathBuf {
    let mut short = PathBuf::new();
    for step in path.components() {
        if step == Component::ParentDir && short.file_name().is_some() {
            short.pop();
        } else {
            short.push(step);
        }
    }
    short
}
