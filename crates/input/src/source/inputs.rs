//! Which files a scenario has read, so that none is written over.

use std::path::{self, Path, PathBuf};

use super::{STANDARD_INPUT, Source};

impl Source {
    /// Its own file, and each file or folder that it has read so far. The paths stay true if the
    /// present folder changes.
    pub fn paths_read(&self) -> Vec<PathBuf> {
        let mut paths = Vec::from_iter(self.path.clone());
        if &*self.file.name == STANDARD_INPUT {
            paths.push("-".into());
        }
        for (named, inventory) in self.inventories.entries().iter() {
            paths.extend(named.iter().chain(&inventory.files).cloned());
        }
        paths.extend(self.tables_read());
        paths.iter().map(|path| whole_path(path)).collect()
    }
}

/// Standard input may be a file too.
fn whole_path(path: &Path) -> PathBuf {
    if path == Path::new("-") {
        return "/dev/stdin".into();
    }
    path::absolute(path).unwrap_or_else(|_| path.into())
}
