//! One run: what happens, and when?

mod log;
mod outcome;

use std::path::Path;

use evictsim_model::Note;
use evictsim_report::store::{
    Kind, Origin, Pending, Results, ResultsFolder, Staged, is_same_place,
};
use evictsim_study::Log;
use evictsim_study::run::run_with_series;

pub use self::log::Event;
pub(crate) use self::log::JsonLines;
pub use self::outcome::{Outcome, WorkloadOutcome};
use crate::caller::{Caller, Program};
use crate::scenario::Checked;
use crate::{Error, Scenario};

impl Scenario {
    /// Runs it once. The same seed gives the same outcome.
    pub fn run(&self, seed: u64) -> Result<Outcome, Error> {
        self.run_to(seed, Outputs::default())
    }

    /// As [`Scenario::run`], and hands each line of the event log to `observer`, in order.
    pub fn run_observed(
        &self,
        seed: u64,
        mut observer: impl FnMut(Event<'_>),
    ) -> Result<Outcome, Error> {
        let outputs = Outputs {
            observer: Some(&mut observer),
            ..Outputs::default()
        };
        self.run_to(seed, outputs)
    }

    /// As [`Scenario::run`], and stores the results and the event log in a folder, as `--out` does.
    pub fn run_into(&self, seed: u64, folder: impl AsRef<Path>) -> Result<Outcome, Error> {
        let outputs = Outputs {
            folder: Some(folder.as_ref()),
            ..Outputs::default()
        };
        self.run_to(seed, outputs)
    }

    fn run_to(&self, seed: u64, outputs: Outputs) -> Result<Outcome, Error> {
        run(&self.checked, seed, outputs, &Program).map_err(Error::new)
    }
}

/// Where a run goes, besides into its outcome.
#[derive(Default)]
pub(crate) struct Outputs<'a> {
    pub folder: Option<&'a Path>,
    /// A file for the event log.
    pub events: Option<&'a Path>,
    pub observer: Option<&'a mut dyn FnMut(Event<'_>)>,
}

pub(crate) fn run(
    checked: &Checked,
    seed: u64,
    mut outputs: Outputs,
    caller: &dyn Caller,
) -> Result<Outcome, Note> {
    let scenario = &checked.scenario;
    let Files { folder, mut logs } = Files::open(checked, &outputs, caller)?;
    let is_logged = outputs.observer.is_some() || !logs.is_empty();
    let mut log = Log::new(|event: &evictsim_study::Event| {
        for log in &mut logs {
            log.write(Event(event));
        }
        if let Some(observer) = &mut outputs.observer {
            observer(Event(event));
        }
    });
    let Some(folder) = folder else {
        let result = evictsim_study::run::run(scenario, seed, is_logged.then_some(&mut log as _))?;
        close(logs)?.into_iter().try_for_each(Staged::commit)?;
        return Ok(Outcome(result));
    };
    let (result, series) = run_with_series(scenario, seed, Some(&mut log))?;
    let results = Results::Run(Box::new(result.clone()), series);
    folder.finish(&results, close(logs)?)?;
    Ok(Outcome(result))
}

/// What a run writes to.
struct Files {
    folder: Option<ResultsFolder>,
    logs: Vec<JsonLines<Pending>>,
}

impl Files {
    fn open(checked: &Checked, outputs: &Outputs, caller: &dyn Caller) -> Result<Files, Note> {
        let mut guard = checked.guard();
        let named = outputs
            .separate_log()
            .map(|path| guard.named(path))
            .transpose()?;
        let origin = Origin {
            kind: Kind::Run,
            scenario: &checked.scenario.name,
            inputs: &checked.files,
            command: &caller.command_line(),
        };
        let folder = outputs
            .folder
            .map(|path| ResultsFolder::create(path, &origin, guard))
            .transpose()?;
        let mut logs = Vec::new();
        for permit in named
            .iter()
            .chain(folder.iter().flat_map(ResultsFolder::events))
        {
            logs.push(JsonLines::new(permit.open()?));
        }
        Ok(Files { folder, logs })
    }
}

impl Outputs<'_> {
    /// The file for the event log, unless it is the one that the folder has anyway.
    fn separate_log(&self) -> Option<&Path> {
        let in_folder = self.folder.map(ResultsFolder::events_path);
        self.events
            .filter(|file| !in_folder.is_some_and(|own| is_same_place(file, &own)))
    }
}

fn close(logs: Vec<JsonLines<Pending>>) -> Result<Vec<Staged>, Note> {
    logs.into_iter()
        .map(|log| log.out.close(log.written))
        .collect()
}
