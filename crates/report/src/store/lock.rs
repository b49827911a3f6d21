//! One writer to a folder at a time.
//!
//! The lock is on a file that is open for writing, since NFS has no other kind. The system lets go
//! of it when its holder is killed.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};

use evictsim_model::Note;

use super::guard::in_the_way;
use super::unwritable;

const LOCK: &str = ".evictsim-lock";

pub(super) struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    pub fn take(folder: &Path) -> Result<Lock, Note> {
        let path = folder.join(LOCK);
        if fs::symlink_metadata(&path).is_ok_and(|found| !found.is_file() || found.len() > 0) {
            return Err(in_the_way(&path));
        }
        let file = fs::create_dir_all(folder)
            .and_then(|()| OpenOptions::new().append(true).create(true).open(&path))
            .map_err(|error| unwritable(folder, &error))?;
        // A file system that has no locks gives another error, and must be usable all the same.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || is_removed(&file) {
            return Err(busy(folder));
        }
        Ok(Lock { path, _file: file })
    }
}

/// Its holder may have finished between our opening it and our locking it.
#[cfg(unix)]
fn is_removed(file: &File) -> bool {
    use std::os::unix::fs::MetadataExt;

    file.metadata().is_ok_and(|found| found.nlink() == 0)
}

#[cfg(not(unix))]
fn is_removed(_: &File) -> bool {
    false
}

impl Drop for Lock {
    fn drop(&mut self) {
        // One that stays is taken over by the next writer.
        let _ = fs::remove_file(&self.path);
    }
}

pub(super) fn busy(folder: &Path) -> Note {
    let folder = folder.display();
    Note::error(format!("another evictsim is writing to {folder}"))
        .help("wait for it, or choose another folder")
}
