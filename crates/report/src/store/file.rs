//! Reads our JSON files back, and words a failure to read or write.

use std::path::Path;
use std::{fs, io};

use evictsim_model::{Location, Note};
use evictsim_study::FORMAT_VERSION;
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub fn unreadable(path: &Path, error: &io::Error) -> Note {
    Note::error(format!("cannot read {}: {error}", path.display()))
}

pub fn unwritable(path: &Path, error: &dyn std::error::Error) -> Note {
    Note::error(format!("cannot write {}: {error}", path.display()))
        .help("check that the folder can be written to and that the disk has room")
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
