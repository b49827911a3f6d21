//! A folder that is to be written: what in it is ours, and the lock on it.

use std::path::{Path, PathBuf};

use evictsim_model::Note;

use super::guard::{Guard, Permit};
use super::lock::{Lock, busy};
use super::manifest::Manifest;
use super::pending::Staged;
use super::place::resolve;
use super::{MANIFEST, PAGE, charts, ours, unwritable};

/// Nothing is written until it is locked, so every refusal can come first.
pub(super) struct Folder {
    pub path: PathBuf,
    /// That of the results which are there already.
    pub earlier: Option<Manifest>,
    guard: Guard,
    lock: Option<Lock>,
}

impl Folder {
    pub fn inspect(path: &Path, guard: Guard) -> Result<Folder, Note> {
        // `missing/../results` leads nowhere now, but will once its folders are made.
        let real = resolve(path).map_err(|error| unwritable(path, &error))?;
        let path = if !path.exists() && real.exists() {
            real
        } else {
            path.into()
        };
        let earlier = Manifest::of(&path).map_err(|_| {
            let unreadable = format!("a {MANIFEST} that this release cannot read");
            occupied(&path, &unreadable)
        })?;
        let folder = Folder {
            path,
            earlier,
            guard,
            lock: None,
        };
        folder.check_for_stray_report()?;
        Ok(folder)
    }

    /// Someone has put it here to keep it. Once there is a manifest, it would pass for a stale one.
    fn check_for_stray_report(&self) -> Result<(), Note> {
        if self.earlier.is_some() {
            return Ok(());
        }
        for name in self.report_names() {
            let path = self.path.join(&name);
            if path.is_file() && ours::is_ours(&name, &path) {
                let stray = format!("a {name} with no manifest beside it");
                return Err(occupied(&self.path, &stray));
            }
        }
        Ok(())
    }

    /// Refuses earlier results unless they are of the same experiment.
    pub fn check_holds_only(&self, is_same: impl Fn(&Manifest) -> bool) -> Result<(), Note> {
        match &self.earlier {
            Some(other) if !is_same(other) => {
                let other = format!("another experiment ({})", other.maker());
                Err(occupied(&self.path, &other))
            }
            Some(_) | None => Ok(()),
        }
    }

    /// With no manifest nothing here is ours, and a link never is.
    pub fn permit(&mut self, name: &str) -> Result<Permit, Note> {
        let path = self.path.join(name);
        let may_be_ours = self.earlier.is_some() && !self.is_linked(name);
        let is_ours = |real: &Path| may_be_ours && ours::is_ours(name, real);
        let mut permit = self.guard.chosen(&path, is_ours)?;
        permit.name = Some(name.into());
        Ok(permit)
    }

    /// Leave to remove this file, if it is there, is ours, and is not being written again.
    pub fn stale(&mut self, name: &str) -> Option<Permit> {
        let may_be_ours = self.earlier.is_some() && !self.is_linked(name);
        let is_ours = |real: &Path| may_be_ours && ours::is_ours(name, real);
        self.guard.spare(&self.path.join(name), is_ours)
    }

    /// Whether the file, or a folder of ours on the way to it, is a link.
    fn is_linked(&self, name: &str) -> bool {
        let mut steps = Path::new(name).ancestors();
        steps.any(|step| step.file_name().is_some() && self.path.join(step).is_symlink())
    }

    /// A report goes when the results that it shows do.
    pub fn stale_report(&mut self) -> Vec<Permit> {
        let names = self.report_names();
        names.iter().filter_map(|name| self.stale(name)).collect()
    }

    fn report_names(&self) -> Vec<String> {
        let mut names = charts::names_in(&self.path);
        names.push(PAGE.into());
        names
    }

    /// Makes the folder, and keeps other writers out until this is dropped.
    pub fn lock(&mut self) -> Result<(), Note> {
        self.lock = Some(Lock::take(&self.path)?);
        // One of them may have come and gone since the folder was inspected.
        let now = Manifest::of(&self.path)?;
        if serde_json::to_value(now).ok() != serde_json::to_value(&self.earlier).ok() {
            return Err(busy(&self.path));
        }
        Ok(())
    }
}

/// Puts new files in the place of old ones. Only names change here, so it needs no room on the disk.
pub(super) fn swap(stale: Vec<Permit>, staged: Vec<Staged>) -> Result<(), Note> {
    stale.into_iter().try_for_each(Permit::remove)?;
    staged.into_iter().try_for_each(Staged::commit)
}

fn occupied(folder: &Path, by: &str) -> Note {
    Note::error(format!("{} holds {by}", folder.display()))
        .help("choose another folder, or remove that one")
}
