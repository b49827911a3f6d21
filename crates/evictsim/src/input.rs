//! What to read, and what to change in it.

use std::fmt;
use std::path::{Path, PathBuf};

use evictsim_input::{Overlay, Override, Source};
use evictsim_model::words::suggestion;
use evictsim_model::{Note, Problems};
use evictsim_report::store::Guard;
use evictsim_scenarios::EXAMPLES;

use crate::scenario::Checked;
use crate::{Error, Scenario};

/// How the command line names a built-in scenario.
pub(crate) const EXAMPLE_PREFIX: &str = "example:";

/// A scenario that is still being put together. It is checked only as a whole, so one change may
/// depend on another.
///
/// ```
/// use evictsim::Input;
///
/// let scenario = Input::example("zone-outage")?
///     .set("nodePools.general.perZone", 8)
///     .strict(true)
///     .check()?;
/// assert_eq!(scenario.inspect().nodes(), 24);
/// # Ok::<(), evictsim::Error>(())
/// ```
pub struct Input {
    pub(crate) source: Source,
    /// As they were named. A folder of results is tied to them.
    pub(crate) files: Vec<PathBuf>,
}

impl Input {
    /// A scenario file, or `-` for standard input.
    pub fn file(path: impl AsRef<Path>) -> Result<Input, Error> {
        Input::read(path.as_ref()).map_err(Error::new)
    }

    /// YAML or JSON, so a scenario can be built with any library for those. File names in it are
    /// relative to the present folder.
    pub fn text(text: &str) -> Result<Input, Error> {
        Ok(Input {
            source: Source::from_text(text, "scenario").map_err(Error::new)?,
            files: Vec::new(),
        })
    }

    /// One of the scenarios that `evictsim examples` lists.
    pub fn example(name: &str) -> Result<Input, Error> {
        Input::built_in(name).map_err(Error::new)
    }

    /// A cluster with nothing to happen to it, from manifests or a kubectl dump, as `-f` gives it.
    /// Each path is a file or a folder.
    pub fn manifests(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Input {
        let files = owned(paths);
        Input {
            source: Source::from_manifests(&files),
            files,
        }
    }

    /// Adds manifests or a dump to those that the scenario imports.
    #[must_use]
    pub fn import(mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Input {
        let files = owned(paths);
        self.source = self.source.importing(&files);
        self.files.extend(files);
        self
    }

    /// Changes one value, as `--set PATH=VALUE` does.
    #[must_use]
    pub fn set(mut self, path: &str, value: impl fmt::Display) -> Input {
        self.source = self.source.with(&[Override {
            path: path.into(),
            value: value.to_string(),
        }]);
        self
    }

    /// Whether to make errors of the warnings about what a real cluster would refuse, as
    /// `--strict` does.
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Input {
        self.source = self.source.strict(strict);
        self
    }

    /// Reads what it imports, and reports every mistake at once.
    pub fn check(self) -> Result<Scenario, Error> {
        Ok(Scenario {
            checked: self.checked().map_err(Error::new)?,
            input: self,
        })
    }

    pub(crate) fn read(path: &Path) -> Result<Input, Problems> {
        Ok(Input {
            source: Source::from_file(path)?,
            files: vec![path.into()],
        })
    }

    pub(crate) fn built_in(name: &str) -> Result<Input, Problems> {
        Ok(Input {
            source: Source::from_text(example_text(name)?, name)?,
            files: vec![format!("{EXAMPLE_PREFIX}{name}").into()],
        })
    }

    /// Keeps what has been read so far from being written over.
    pub(crate) fn guard(&self) -> Guard {
        Guard::of_inputs(&self.source.paths_read())
    }

    /// The same with the autoscalers that its input shows turned on, if `scenario` leaves those out.
    pub(crate) fn autoscaled(
        &self,
        scenario: &evictsim_model::Scenario,
        change: &Overlay,
    ) -> Option<Result<evictsim_model::Scenario, Problems>> {
        scenario.warning_of_idle_autoscaler.as_ref()?;
        Some(
            self.source
                .changed(change, &[("nodeAutoscaler", "imported")]),
        )
    }

    pub(crate) fn checked(&self) -> Result<Checked, Problems> {
        Ok(Checked {
            scenario: self.source.scenario(&[])?,
            files: self.files.clone(),
            paths_read: self.source.paths_read(),
        })
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input")
            .field("files", &self.files)
            .finish_non_exhaustive()
    }
}

fn owned(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Vec<PathBuf> {
    paths.into_iter().map(|path| path.as_ref().into()).collect()
}

/// An example goes by its name, or by `THEME/NAME`.
pub(crate) fn example_text(name: &str) -> Result<&'static str, Note> {
    for (theme, own, text) in EXAMPLES {
        if name == *own || name == format!("{theme}/{own}") {
            return Ok(text);
        }
    }
    let names = EXAMPLES.iter().map(|(_, name, _)| *name);
    Err(Note::error(format!("there is no example `{name}`")).help(suggestion(name, names)))
}
