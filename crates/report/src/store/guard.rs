//! Decides which files may be written or removed.
//!
//! Nothing is written without a [`Permit`], and only a [`Guard`] gives one. A command asks for all
//! of its permits before it uses any, so a refusal leaves everything as it was.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use evictsim_model::Note;

use super::place::{Identity, is_stream, resolve};
use super::{ours, unwritable};

/// The endings of the kinds of file that are read.
const INPUT_ENDINGS: [&str; 5] = ["yaml", "yml", "json", "csv", "tsv"];

/// Knows what one command has read, and what it means to write.
#[derive(Default)]
pub struct Guard {
    /// Each with the name by which it was read.
    inputs: HashMap<Identity, PathBuf>,
    input_folders: Vec<PathBuf>,
    has_unknown_inputs: bool,
    outputs: HashSet<PathBuf>,
}

/// Leave to replace or remove one file.
#[derive(Clone)]
pub struct Permit {
    /// As it is shown to the user.
    pub(super) path: PathBuf,
    /// Where that leads.
    pub(super) real: PathBuf,
    /// What it is called in a folder of results, if it is in one.
    pub(super) name: Option<String>,
}

impl Guard {
    pub fn of_inputs(paths: &[PathBuf]) -> Guard {
        let mut guard = Guard::default();
        guard.protect(paths);
        guard
    }

    /// Takes the files that were read, and the folders that were searched for them.
    pub fn protect(&mut self, paths: &[PathBuf]) {
        for path in paths {
            if let Some(identity) = Identity::of(path) {
                self.inputs.insert(identity, path.clone());
            } else if path.is_dir() {
                self.input_folders.extend(resolve(path));
            } else {
                // A pipe does not tell which file it is fed from.
                self.protect_unknown();
            }
        }
    }

    /// There are inputs that cannot be named, so whatever looks like one is kept.
    pub fn protect_unknown(&mut self) {
        self.has_unknown_inputs = true;
    }

    /// For a file that the user named as an output. Anything but an input is replaced.
    pub fn named(&mut self, path: &Path) -> Result<Permit, Note> {
        let real = resolve(path).map_err(|error| unwritable(path, &error))?;
        if real.is_dir() {
            let note = Note::error(format!("{} is a folder", path.display()));
            return Err(note.help("give the name of a file"));
        }
        self.check_is_no_input(path, &real)?;
        if self.has_unknown_inputs && looks_like_input(&real) {
            return Err(Note::error(format!(
                "{} may be an input: a pipe, or a scenario that cannot be read, does not tell",
                path.display()
            ))
            .help("write to another file, or remove that one first"));
        }
        self.permit(path, real)
    }

    /// For a file whose name we chose. What is there already is replaced only if `is_ours`.
    pub fn chosen(&mut self, path: &Path, is_ours: impl Fn(&Path) -> bool) -> Result<Permit, Note> {
        let real = resolve(path).map_err(|error| unwritable(path, &error))?;
        let is_taken = path.is_symlink() || real.exists();
        let is_ours = real.is_file() && is_ours(&real);
        // Results inside an imported folder are read along with it, and passed over.
        let mut imported = self.input_folders.iter();
        if !(is_ours && imported.any(|folder| real.starts_with(folder))) {
            self.check_is_no_input(path, &real)?;
        }
        if is_taken && !is_ours {
            return Err(in_the_way(path));
        }
        self.permit(path, real)
    }

    /// For a file that has no use any more. `None` if it has to stay all the same.
    pub(super) fn spare(&mut self, path: &Path, is_ours: impl Fn(&Path) -> bool) -> Option<Permit> {
        let is_file = path.is_file() && !path.is_symlink();
        is_file.then(|| self.chosen(path, is_ours).ok())?
    }

    fn check_is_no_input(&self, path: &Path, real: &Path) -> Result<(), Note> {
        let Some(input) = Identity::of(real).and_then(|file| self.inputs.get(&file)) else {
            return Ok(());
        };
        Err(Note::error(format!(
            "{} is an input, read as {}, and would be overwritten",
            path.display(),
            input.display()
        ))
        .help("write the output somewhere else"))
    }

    fn permit(&mut self, path: &Path, real: PathBuf) -> Result<Permit, Note> {
        if real.ancestors().any(|place| self.outputs.contains(place)) {
            let note = Note::error(format!("two outputs would meet at {}", path.display()));
            return Err(note.help("give each a place of its own"));
        }
        self.outputs.insert(real.clone());
        Ok(Permit {
            path: path.into(),
            real,
            name: None,
        })
    }
}

impl Permit {
    /// A sweep can take hours, in which the user may save a file under a name that was free.
    pub(super) fn check_still_holds(&self) -> Result<(), Note> {
        match &self.name {
            Some(name) if self.real.is_file() && !ours::is_ours(name, &self.real) => {
                Err(in_the_way(&self.path))
            }
            Some(_) | None => Ok(()),
        }
    }

    pub(super) fn remove(self) -> Result<(), Note> {
        fs::remove_file(&self.real).map_err(|error| unwritable(&self.path, &error))
    }
}

fn looks_like_input(real: &Path) -> bool {
    let ending = real.extension().unwrap_or_default();
    let mut endings = INPUT_ENDINGS.iter();
    endings.any(|own| ending.eq_ignore_ascii_case(own))
        && real.exists()
        && !is_stream(real)
        && !ours::is_event_log(real)
}

pub(super) fn in_the_way(path: &Path) -> Note {
    let what = if path.is_symlink() {
        "a link"
    } else {
        "not a file that evictsim wrote there"
    };
    Note::error(format!("{} is in the way, and is {what}", path.display()))
        .help("move it or remove it, or choose another folder")
}
