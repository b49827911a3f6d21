//! Which file is a scenario's baseline.

use std::fs;
use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_report::store::{self, Guard, Permit};
use evictsim_study::baseline::Baseline;

/// Somewhere that a scenario's baseline might be.
struct Place<'a> {
    /// The ending of the scenario's path that it is named after.
    name: &'a Path,
    path: PathBuf,
    occupant: Occupant,
}

#[derive(Clone, Copy, PartialEq)]
enum Occupant {
    Nothing,
    Own,
    /// A baseline that names no file, or one that is no longer there.
    Unclaimed,
    Foreign,
    Unreadable,
}

/// `key` is the scenario's path below the searched folder. Its baseline may have been recorded from
/// any other folder above it, so every ending of its whole path is looked at. A new one goes by
/// `key`, or by more if that is taken.
pub fn place(folder: &Path, scenario: &Path, key: &Path) -> Result<PathBuf, Note> {
    let whole = scenario.canonicalize().ok();
    let mut places = Vec::new();
    for name in [key]
        .into_iter()
        .chain(whole.iter().flat_map(|own| endings(own)))
    {
        let path = folder.join(name).with_extension("json");
        let occupant = occupant(&path, whole.as_deref());
        places.push(Place {
            name,
            path,
            occupant,
        });
    }
    let place = choose(&places, key).ok_or_else(|| {
        Note::error(format!(
            "the baseline of another scenario stands where that of {} would",
            scenario.display()
        ))
        .help("rename the scenario, or give --baseline another folder")
    })?;
    Ok(place.path.clone())
}

/// Shortest first.
fn endings(path: &Path) -> impl Iterator<Item = &Path> {
    let folders = path.ancestors().skip(1);
    folders.flat_map(|folder| path.strip_prefix(folder))
}

fn occupant(place: &Path, scenario: Option<&Path>) -> Occupant {
    if !place.exists() {
        return Occupant::Nothing;
    }
    let Ok(baseline) = store::read_json::<Baseline>(place) else {
        return Occupant::Unreadable;
    };
    let file = baseline.file;
    match file.and_then(|file| place.parent()?.join(file).canonicalize().ok()) {
        None => Occupant::Unclaimed,
        Some(owner) if Some(owner.as_path()) == scenario => Occupant::Own,
        Some(_) => Occupant::Foreign,
    }
}

/// Its own; or else the unclaimed one with the longest name; or else an unreadable one at `key`, so
/// that it is reported; or else the first free place.
fn choose<'a>(places: &'a [Place<'a>], key: &Path) -> Option<&'a Place<'a>> {
    let by_key = places.iter().filter(|place| place.name.ends_with(key));
    let own = places.iter().find(|place| place.occupant == Occupant::Own);
    let unclaimed = by_key
        .clone()
        .rfind(|place| place.occupant == Occupant::Unclaimed);
    let unreadable = by_key
        .clone()
        .find(|place| place.occupant == Occupant::Unreadable && place.name == key);
    let free = by_key
        .clone()
        .find(|place| place.occupant == Occupant::Nothing);
    own.or(unclaimed).or(unreadable).or(free)
}

/// Only a baseline is replaced by a baseline.
pub fn permit(place: &Path, guard: &mut Guard) -> Result<Permit, Note> {
    guard.chosen(place, |file| store::read_json::<Baseline>(file).is_ok())
}

pub fn write(
    permit: &Permit,
    place: &Path,
    scenario: &Path,
    mut baseline: Baseline,
) -> Result<(), Note> {
    let folder = place.parent().unwrap_or(place);
    fs::create_dir_all(folder).map_err(|error| store::unwritable(folder, &error))?;
    baseline.file = store::seen_from(folder, scenario);
    permit.stage_json(&baseline)?.commit()
}
