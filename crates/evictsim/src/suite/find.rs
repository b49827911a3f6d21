//! Finds the scenarios under some paths.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use evictsim_input::{has_data_extension, looks_like_scenario};
use evictsim_model::Note;

use super::baselines;

/// A scenario file, and where its baseline is or would go.
pub struct Found {
    pub path: PathBuf,
    pub baseline: Option<PathBuf>,
}

/// Each once, however many of the paths lead to it.
pub fn scenarios(roots: &[PathBuf], baselines: Option<&Path>) -> Result<Vec<Found>, Note> {
    let mut found = Vec::new();
    for root in roots {
        for path in files_at(root)? {
            let baseline = baselines
                .map(|folder| baselines::place(folder, &path, name_below(root, &path)))
                .transpose()?;
            found.push(Found { path, baseline });
        }
    }
    let mut seen = HashSet::new();
    found.retain(|own| seen.insert(own.path.canonicalize().unwrap_or(own.path.clone())));
    check_no_baseline_is_shared(&found)?;
    if found.is_empty() {
        return Err(Note::error("no scenario was found")
            .help("a scenario is a .yaml, .yml or .json file with a `duration`"));
    }
    Ok(found)
}

fn files_at(root: &Path) -> Result<Vec<PathBuf>, Note> {
    if !root.is_dir() {
        return Ok(vec![root.into()]);
    }
    let mut files = Vec::new();
    search(root, &is_scenario, &mut files)
        .map_err(|error| Note::error(format!("cannot search {}: {error}", root.display())))?;
    Ok(files)
}

/// A file that cannot be read is kept, so that it is reported.
fn is_scenario(file: &Path) -> bool {
    has_data_extension(file) && looks_like_scenario(file).unwrap_or(true)
}

pub fn search(
    folder: &Path,
    is_wanted: &dyn Fn(&Path) -> bool,
    files: &mut Vec<PathBuf>,
) -> io::Result<()> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            entries.push(entry.path());
        }
    }
    entries.sort();
    for entry in entries {
        if entry.is_dir() && !entry.is_symlink() {
            search(&entry, is_wanted, files)?;
        } else if is_wanted(&entry) {
            files.push(entry);
        }
    }
    Ok(())
}

/// A file that was named itself goes by its name alone.
fn name_below<'a>(root: &Path, file: &'a Path) -> &'a Path {
    match file.strip_prefix(root) {
        Ok(below) if root.is_dir() => below,
        Ok(_) | Err(_) => Path::new(file.file_name().unwrap_or_default()),
    }
}

fn check_no_baseline_is_shared(found: &[Found]) -> Result<(), Note> {
    let mut owners = HashMap::new();
    for Found { path, baseline } in found {
        if let Some(baseline) = baseline
            && let Some(owner) = owners.insert(baseline, path)
        {
            return Err(Note::error(format!(
                "{} and {} would share one baseline",
                owner.display(),
                path.display()
            ))
            .help("rename one, or give the folder that holds both"));
        }
    }
    Ok(())
}
