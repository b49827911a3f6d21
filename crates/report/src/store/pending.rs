//! Files that appear whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::atomic::{AtomicU64, Ordering};

use evictsim_model::Note;
use serde::Serialize;

use super::guard::Permit;
use super::place::is_stream;
use super::unwritable;

const BUFFER_BYTES: usize = 1 << 16;
const HIDDEN_ENDING: &str = ".evictsim-partial";

/// Written under a hidden name, and renamed by `commit`. A pipe or a device is written directly.
pub struct Pending {
    writer: BufWriter<File>,
    permit: Permit,
    hidden: Option<PathBuf>,
}

/// All its bytes are written, so a full disk can no longer stop it.
#[must_use]
pub struct Staged(Pending);

impl Permit {
    pub fn open(&self) -> Result<Pending, Note> {
        let opened = if is_stream(&self.real) {
            let stream = OpenOptions::new().append(true).open(&self.real);
            stream.map(|file| (file, None))
        } else {
            create_beside(&self.real).map(|(file, hidden)| (file, Some(hidden)))
        };
        let (file, hidden) = opened.map_err(|error| unwritable(&self.path, &error))?;
        Ok(Pending {
            writer: BufWriter::with_capacity(BUFFER_BYTES, file),
            permit: self.clone(),
            hidden,
        })
    }

    pub fn stage(&self, bytes: &[u8]) -> Result<Staged, Note> {
        let mut file = self.open()?;
        let written = file.write_all(bytes);
        file.close(written)
    }

    pub fn stage_json(&self, value: &impl Serialize) -> Result<Staged, Note> {
        let mut file = self.open()?;
        let written = serde_json::to_writer_pretty(&mut file, value)
            .map_err(io::Error::from)
            .and_then(|()| writeln!(file));
        file.close(written)
    }
}

/// Each writer has a hidden file of its own, and holds a lock on it to show that it is alive.
fn create_beside(real: &Path) -> io::Result<(File, PathBuf)> {
    static SERIAL: AtomicU64 = AtomicU64::new(0);

    let folder = real.parent().unwrap_or(real);
    let prefix = format!(".{}.", real.file_name().unwrap_or_default().display());
    fs::create_dir_all(folder)?;
    remove_abandoned(folder, &prefix);
    loop {
        let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
        let hidden = folder.join(format!("{prefix}{}-{serial}{HIDDEN_ENDING}", process::id()));
        match File::create_new(&hidden) {
            // Processes in two containers may have one id.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error),
            Ok(file) => {
                // Where there are no locks, nothing is taken to be abandoned either.
                let _ = file.try_lock();
                return Ok((file, hidden));
            }
        }
    }
}

/// A writer that was killed leaves its hidden file behind.
fn remove_abandoned(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with(prefix)
            && name.ends_with(HIDDEN_ENDING)
            && let Ok(file) = OpenOptions::new().append(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            // It does no harm if it stays.
            let _ = fs::remove_file(entry.path());
        }
    }
}

impl Pending {
    /// `written` is how the writing went.
    pub fn close(mut self, written: io::Result<()>) -> Result<Staged, Note> {
        let closed = written.and_then(|()| self.make_ready());
        closed.map_err(|error| unwritable(&self.permit.path, &error))?;
        self.permit.check_still_holds()?;
        Ok(Staged(self))
    }

    fn make_ready(&mut self) -> io::Result<()> {
        self.writer.flush()?;
        if self.hidden.is_some()
            && let Ok(earlier) = fs::metadata(&self.permit.real)
        {
            let file = self.writer.get_ref();
            // A private file stays private. Some file systems have no permissions to set.
            let _ = file.set_permissions(earlier.permissions());
            // A network's disk may tell only now that it is full.
            file.sync_data()?;
        }
        Ok(())
    }
}

impl Staged {
    pub fn commit(self) -> Result<(), Note> {
        let Staged(mut file) = self;
        if let Some(hidden) = &file.hidden {
            fs::rename(hidden, &file.permit.real)
                .map_err(|error| unwritable(&file.permit.path, &error))?;
        }
        file.hidden = None;
        Ok(())
    }
}

impl Write for Pending {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        if let Some(hidden) = &self.hidden {
            // Failing that, the next writer of this file will.
            let _ = fs::remove_file(hidden);
        }
    }
}
