//! Charts and one HTML page, from a folder of results.

use std::path::{Path, PathBuf};

use evictsim_model::{Metric, Note};
use evictsim_report::html::{Source, write_comparison, write_report};
use evictsim_report::store::{self, ReportFolder, Written};

use crate::Error;
use crate::metrics::known_metric;

/// Writes a page and its charts into the folder of a run, sweep, plan, audit or trace, as
/// `evictsim report` does. It needs the feature `charts`.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// let scenario = evictsim::Input::example("zone-outage")?.check()?;
/// scenario.run_into(1, &folder)?;
/// let report = evictsim::report(&folder)?;
/// assert!(report.page().ends_with("report.html"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn report(folder: impl AsRef<Path>) -> Result<Report, Error> {
    report_on(folder, &[])
}

/// As [`report`], for a sweep or a plan. It leads with a chart of each of these metrics.
pub fn report_on(folder: impl AsRef<Path>, metrics: &[&str]) -> Result<Report, Error> {
    let metrics: Result<Vec<_>, _> = metrics.iter().map(|name| known_metric(name)).collect();
    write(folder.as_ref(), None, &metrics.map_err(Error::new)?).map_err(Error::new)
}

/// As [`report`], for two runs side by side. It writes into the first one's folder.
pub fn compare(first: impl AsRef<Path>, second: impl AsRef<Path>) -> Result<Report, Error> {
    write(first.as_ref(), Some(second.as_ref()), &[]).map_err(Error::new)
}

/// The files that [`report`] or [`compare`] wrote.
#[derive(Clone, Debug)]
pub struct Report(Written);

impl Report {
    /// It needs no other file.
    pub fn page(&self) -> &Path {
        &self.0.page
    }

    /// Each chart as SVG and as PNG.
    pub fn charts(&self) -> &[PathBuf] {
        &self.0.charts
    }
}

pub(crate) fn write(
    folder: &Path,
    other: Option<&Path>,
    metrics: &[Metric],
) -> Result<Report, Note> {
    let is_first = |(place, metric): &(usize, &Metric)| !metrics[..*place].contains(metric);
    let metrics: Vec<_> = metrics
        .iter()
        .enumerate()
        .filter(is_first)
        .map(|(_, own)| *own)
        .collect();
    let into = ReportFolder::open(folder)?;
    let first = source(folder)?;
    let written = match other {
        Some(other) => write_comparison(&first, &source(other)?, into)?,
        None => write_report(&first, &metrics, into)?,
    };
    Ok(Report(written))
}

fn source(folder: &Path) -> Result<Source<'_>, Note> {
    let stored = store::load(folder)?;
    let out = quoted(folder.display().to_string());
    let command = stored.command.as_ref();
    Ok(Source {
        folder,
        command: command.map(|command| format!("{command} --out {out}")),
        stored,
    })
}

/// As a shell needs it.
pub(crate) fn quoted(word: String) -> String {
    let is_plain = word
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "-_./=,:%".contains(c));
    if is_plain && !word.is_empty() {
        word
    } else {
        shlex::try_quote(&word).map_or_else(|_| word.clone(), String::from)
    }
}
