//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use evictsim_model::{Location, Note};
use evictsim_study::FORMAT_VERSION;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const BUFFER_BYTES: usize = 1 << 16;

pub fn unreadable(path: &Path, error: &io::Error) -> Note {
    Note::error(format!("cannot read {}: {error}", path.display()))
}

pub fn unwritable(path: &Path, error: &dyn std::error::Error) -> Note {
    Note::error(format!("cannot write {}: {error}", path.display()))
        .help("check that the folder can be written to and that the disk has room")
}

/// The way from a folder to a file. It is the same however either is named, and wherever both are
/// moved together.
pub fn seen_from(folder: &Path, file: &Path) -> Option<String> {
    let folder = folder.canonicalize().ok()?;
    let file = file.canonicalize().ok()?;
    let shared = folder
        .iter()
        .zip(&file)
        .take_while(|(one, other)| one == other)
        .count();
    let up = folder.iter().skip(shared).map(|_| "..".into());
    Some(
        up.chain(file.iter().skip(shared).map(|step| step.to_string_lossy()))
            .collect::<Vec<_>>()
            .join("/"),
    )
}

/// Written under a hidden name, and renamed by `commit`. A pipe or a device is written directly.
pub struct Pending {
    writer: BufWriter<File>,
    path: PathBuf,
    hidden: Option<PathBuf>,
}

impl Pending {
    pub fn create(path: &Path) -> Result<Pending, Note> {
        let is_special = fs::symlink_metadata(path).is_ok_and(|found| !found.is_file());
        let hidden = path
            .file_name()
            .filter(|_| !is_special)
            .map(|name| path.with_file_name(format!(".{}.partial", name.display())));
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let file = folder
            .and_then(|()| File::create(hidden.as_deref().unwrap_or(path)))
            .map_err(|error| unwritable(path, &error))?;
        Ok(Pending {
            writer: BufWriter::with_capacity(BUFFER_BYTES, file),
            path: path.into(),
            hidden,
        })
    }

    /// `written` is how the writing went.
    pub fn commit(mut self, written: io::Result<()>) -> Result<(), Note> {
        let renamed = written.and_then(|()| self.writer.flush()).and_then(|()| {
            self.hidden
                .as_ref()
                .map_or(Ok(()), |hidden| fs::rename(hidden, &self.path))
        });
        renamed.map_err(|error| unwritable(&self.path, &error))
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
            // After a commit it is gone already.
            let _ = fs::remove_file(hidden);
        }
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Note> {
    let mut file = Pending::create(path)?;
    let written = file.write_all(bytes);
    file.commit(written)
}

pub fn write_json(path: &Path, value: &impl Serialize) -> Result<(), Note> {
    let mut file = Pending::create(path)?;
    let written = serde_json::to_writer_pretty(&mut file, value)
        .map_err(io::Error::from)
        .and_then(|()| writeln!(file));
    file.commit(written)
}

/// Reads one of our stored formats, all of which have a `version`.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Note> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    let bytes = fs::read(path).map_err(|error| unreadable(path, &error))?;
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let Versioned { version } = parse(bytes, path)?;
    if version > FORMAT_VERSION {
        return Err(Note::error(format!(
            "{} is of version {version}, and this release reads up to {FORMAT_VERSION}",
            path.display()
        ))
        .help("upgrade evictsim"));
    }
    parse(bytes, path)
}

fn parse<T: DeserializeOwned>(bytes: &[u8], path: &Path) -> Result<T, Note> {
    serde_json::from_slice(bytes).map_err(|error| {
        let location = Location {
            file: path.display().to_string().into(),
            line: error.line() as u32,
            column: error.column() as u32,
        };
        Note::error(format!("this is not as evictsim wrote it: {error}"))
            .help("restore it, as UTF-8, or make it again")
            .at(Some(location))
    })
}
