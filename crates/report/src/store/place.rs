//! Where a path leads, however it is spelled.

use std::path::{self, Component, Path, PathBuf};
use std::{fs, io};

/// As many as Linux follows.
const MOST_LINKS: u32 = 40;

/// The whole path, with no link or `..` left in it. Unlike `canonicalize`, it does not need the
/// file or its folders to be there yet.
pub(super) fn resolve(path: &Path) -> io::Result<PathBuf> {
    follow(&path::absolute(Path::new(".").join(path))?, MOST_LINKS)
}

fn follow(path: &Path, links_left: u32) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for step in path.components() {
        if step == Component::ParentDir {
            real.pop();
            continue;
        }
        real.push(step);
        if let Ok(link) = fs::read_link(&real)
            && !is_descriptor(&real)
        {
            let links_left = links_left.checked_sub(1);
            let links_left = links_left.ok_or_else(|| io::Error::other("its links form a loop"))?;
            real.pop();
            real = follow(&real.join(link), links_left)?;
        }
    }
    Ok(real)
}

/// What `/dev/stdout` leads to. The shell has opened the file behind it, so that cannot be
/// replaced.
fn is_descriptor(real: &Path) -> bool {
    real.parent().is_some_and(|folder| folder.ends_with("fd"))
        && (real.starts_with("/proc") || real.starts_with("/dev/fd"))
}

/// Whether a resolved path is a pipe, a device or an open descriptor.
pub(super) fn is_stream(real: &Path) -> bool {
    is_descriptor(real) || fs::metadata(real).is_ok_and(|found| !found.is_file())
}

pub fn is_same_place(one: &Path, other: &Path) -> bool {
    matches!((resolve(one), resolve(other)), (Ok(one), Ok(other)) if one == other)
}

/// What all the names of one file share. Only a regular file has one, since a terminal may well be
/// both read and written.
#[derive(PartialEq, Eq, Hash)]
#[cfg(unix)]
pub(super) struct Identity {
    device: u64,
    inode: u64,
}

#[cfg(unix)]
impl Identity {
    pub fn of(path: &Path) -> Option<Identity> {
        use std::os::unix::fs::MetadataExt;

        let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        Some(Identity {
            device: file.dev(),
            inode: file.ino(),
        })
    }
}

/// This misses a hard link, but to replace one name of a file leaves its others as they were.
#[derive(PartialEq, Eq, Hash)]
#[cfg(not(unix))]
pub(super) struct Identity(PathBuf);

#[cfg(not(unix))]
impl Identity {
    pub fn of(path: &Path) -> Option<Identity> {
        let real = path.canonicalize().ok()?;
        real.is_file().then_some(Identity(real))
    }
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
