//! What does this record of real outages say of its fleet?

use std::path::{Path, PathBuf};
use std::time::Duration;

use evictsim_input::{HistoryKeys, read_history};
use evictsim_model::{Problems, Span};
use evictsim_report::store::{Guard, Kind, Origin, Results, ResultsFolder};
use evictsim_study::history::{History, HistoryResult, describe};
use serde_json::{Map, Value};

use crate::caller::{Caller, Program};
use crate::{Error, json};

/// Describes a record of outages and fits a failure to it, as `evictsim trace` does.
///
/// ```
/// use evictsim::TraceOptions;
///
/// # let folder = tempfile::tempdir()?;
/// # let file = folder.path().join("outages.csv");
/// std::fs::write(&file, "node,start,end\na,0,600\nb,3000,3600\n")?;
/// let trace = evictsim::trace(&file, &TraceOptions::default().nodes(10))?;
/// assert!(trace.failure().contains("between"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn trace(file: impl AsRef<Path>, options: &TraceOptions) -> Result<Trace, Error> {
    describe_file(file.as_ref(), options, &Program).map_err(Error::new)
}

/// The options of `evictsim trace`. Most are the keys that a failure gives its trace.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct TraceOptions {
    pub(crate) keys: HistoryKeys,
    pub(crate) out: Option<PathBuf>,
}

impl TraceOptions {
    /// The size of the fleet, with the machines that never failed.
    pub fn nodes(mut self, nodes: u32) -> TraceOptions {
        self.keys.fleet = Some(nodes);
        self
    }

    /// How long the record was kept for. By default, until its last time.
    pub fn covers(mut self, length: Duration) -> TraceOptions {
        self.keys.covers = Some(Span::from_seconds(length.as_secs_f64()));
        self
    }

    /// The title of the column for a key of `columns`, such as `start`. Repeatable.
    pub fn column(mut self, key: &str, title: &str) -> TraceOptions {
        self.keys.columns.push((key.into(), title.into()));
        self
    }

    /// Of its numbers, such as `ms`.
    pub fn unit(mut self, unit: &str) -> TraceOptions {
        self.keys.unit = Some(unit.into());
        self
    }

    /// Of its dates, as for `strptime`.
    pub fn date_format(mut self, format: &str) -> TraceOptions {
        self.keys.date_format = Some(format.into());
        self
    }

    /// The offset of dates that have none, such as `+01:00`.
    pub fn timezone(mut self, offset: &str) -> TraceOptions {
        self.keys.timezone = Some(offset.into());
        self
    }

    /// Stores the results in this folder.
    pub fn out(mut self, folder: impl AsRef<Path>) -> TraceOptions {
        self.out = Some(folder.as_ref().into());
        self
    }

    /// As a failure would have to give them.
    fn as_keys(&self) -> Map<String, Value> {
        let keys = &self.keys;
        let texts = [
            ("covers", keys.covers.map(|own| format!("{own:#}"))),
            ("unit", keys.unit.clone()),
            ("dateFormat", keys.date_format.clone()),
            ("timezone", keys.timezone.clone()),
        ];
        let given = texts
            .into_iter()
            .filter_map(|(key, text)| Some((key.into(), text?.into())));
        let mut map: Map<_, _> = given.collect();
        for (key, _) in &keys.columns {
            let titles = keys.columns.iter().filter(|(own, _)| own == key);
            let titles: Vec<_> = titles.map(|(_, title)| title.as_str()).collect();
            map.entry("columns").or_insert(Value::Null)[key] = match titles[..] {
                [only] => only.into(),
                _ => titles.into(),
            };
        }
        map
    }
}

/// What [`trace`] found.
#[derive(Clone, Debug)]
pub struct Trace(pub(crate) HistoryResult);

impl Trace {
    /// The outcome in a few sentences, for people.
    pub fn headline(&self) -> &str {
        &self.0.finding
    }

    /// The fitted entry for a scenario's `failures`, as JSON, which [`Input::set`](crate::Input::set)
    /// takes.
    pub fn failure(&self) -> String {
        self.0.failure.to_string()
    }

    /// What looks wrong, or is unsure.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// All of it, as `evictsim trace --format json` prints it.
    pub fn to_json(&self) -> String {
        json::pretty(&self.0)
    }
}

pub(crate) fn describe_file(
    file: &Path,
    options: &TraceOptions,
    caller: &dyn Caller,
) -> Result<Trace, Problems> {
    let read = read_history(file, &options.keys)?;
    let name = file.display().to_string();
    let result = describe(&History {
        file: &name,
        traced: &read.traced,
        knows_its_fleet: read.knows_its_fleet,
        keys: options.as_keys(),
        notes: &read.notes,
    })?;
    if let Some(out) = &options.out {
        let inputs = [file.to_path_buf()];
        let origin = Origin {
            kind: Kind::Trace,
            scenario: "",
            inputs: &inputs,
            command: &caller.command_line(),
        };
        let folder = ResultsFolder::create(out, &origin, Guard::of_inputs(&inputs))?;
        folder.finish(&Results::Trace(Box::new(result.clone())), Vec::new())?;
    }
    Ok(Trace(result))
}
