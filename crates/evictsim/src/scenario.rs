//! The library's front door. Each question that can be asked of a scenario has a module of its own.

use std::fmt;
use std::path::{Path, PathBuf};

use evictsim_report::store::Guard;

use crate::{Error, Input};

/// A scenario that has been read and checked.
pub struct Scenario {
    /// Kept to make variants of.
    pub(crate) input: Input,
    pub(crate) checked: Checked,
}

/// All that a question needs if it varies nothing. The parsed files of a large dump can be dropped
/// once there is one.
pub(crate) struct Checked {
    pub scenario: evictsim_model::Scenario,
    /// Those of its [`Input`].
    pub files: Vec<PathBuf>,
    /// Those, and all that they led to.
    pub paths_read: Vec<PathBuf>,
}

impl Checked {
    pub fn guard(&self) -> Guard {
        Guard::of_inputs(&self.paths_read)
    }
}

impl Scenario {
    /// Reads a scenario file and whatever it imports. [`Input`] has the other ways to make one.
    pub fn load(path: impl AsRef<Path>) -> Result<Scenario, Error> {
        Input::file(path)?.check()
    }

    /// Reads YAML or JSON, as [`Input::text`] does.
    pub fn parse(text: &str) -> Result<Scenario, Error> {
        Input::text(text)?.check()
    }

    /// Changes one value, as `--set PATH=VALUE` does.
    pub fn set(self, path: &str, value: impl fmt::Display) -> Result<Scenario, Error> {
        self.input.set(path, value).check()
    }

    /// Its own seed, which a command uses when it is given none.
    pub fn seed(&self) -> u64 {
        self.checked.scenario.seed
    }
}

impl fmt::Debug for Scenario {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scenario")
            .field("name", &self.checked.scenario.name)
            .finish_non_exhaustive()
    }
}
