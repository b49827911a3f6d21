//! One self-contained page for a folder of results, a file for each kind.

mod audit;
mod compare;
mod history;
mod page;
mod plan;
mod run;
mod sweep;
mod table;

use std::path::Path;

use evictsim_model::words::printable;
use evictsim_model::{Metric, Note};

use self::page::{Figures, Page};
use crate::charts::{self, NARROW, Side, WIDE};
use crate::store::{ReportFolder, Results, Stored, Written};

/// A folder of results, with what it holds.
pub struct Source<'a> {
    pub folder: &'a Path,
    pub stored: Stored,
    /// The whole command that makes the folder again, if a command made it.
    pub command: Option<String>,
}

/// Writes the page and the charts into the folder. Each of `metrics` gets a chart, ahead of the
/// usual ones.
pub fn write_report(
    source: &Source,
    metrics: &[Metric],
    into: ReportFolder,
) -> Result<Written, Note> {
    for metric in metrics {
        check_can_be_drawn(*metric, source)?;
    }
    let figures = figures(&source.stored.results, metrics);
    let mut page = page(&source.stored.results, &figures);
    page.commands(&[source]);
    into.write(&page.finish(), &figures.wide)
}

fn check_can_be_drawn(metric: Metric, source: &Source) -> Result<(), Note> {
    let (what, help) = match &source.stored.results {
        Results::Sweep(sweep) if sweep.grid.cells() == 1 => (
            "a sweep of one cell, so there is nothing to draw a metric against".into(),
            "vary a setting, or read summary.csv",
        ),
        Results::Sweep(sweep) if sweep.has_some(metric) => return Ok(()),
        Results::Plan(plan)
            if plan
                .trials
                .iter()
                .any(|own| own.means.contains_key(metric.name())) =>
        {
            return Ok(());
        }
        Results::Sweep(_) | Results::Plan(_) => (
            format!("no {metric}"),
            "it was not kept there; choose another metric",
        ),
        Results::Run(..) | Results::Audit(_) | Results::Trace(_) => (
            String::from("neither a sweep nor a plan"),
            "leave out --metric",
        ),
    };
    Err(Note::error(format!("{} holds {what}", source.folder.display())).help(help))
}

fn figures(results: &Results, metrics: &[Metric]) -> Figures {
    Figures {
        wide: charts::of(results, metrics, WIDE),
        narrow: charts::of(results, metrics, NARROW),
    }
}

fn page(results: &Results, figures: &Figures) -> Page {
    match results {
        Results::Run(result, _) => run::page(result, figures),
        Results::Sweep(result) => sweep::page(result, figures),
        Results::Plan(result) => plan::page(result, figures),
        Results::Audit(result) => audit::page(result, figures),
        Results::Trace(result) => history::page(result, figures),
    }
}

/// As [`write_report`], for two runs.
pub fn write_comparison(
    first: &Source,
    second: &Source,
    into: ReportFolder,
) -> Result<Written, Note> {
    let folders = [first.folder, second.folder];
    let names = match folders.map(Path::file_name) {
        [Some(one), Some(other)] if one != other => [one, other].map(Path::new),
        _ => folders,
    };
    let names = names.map(|name| name.display().to_string());
    let sides = [side(first, &names[0])?, side(second, &names[1])?];
    let wide = charts::of_comparison(sides, WIDE);
    let narrow = charts::of_comparison(sides, NARROW);
    let figures = Figures {
        wide: wide.together,
        narrow: narrow.together,
    };
    let mut page = compare::page(sides, &figures, &narrow.pairs);
    page.commands(&[first, second]);
    let mut charts = figures.wide;
    charts.extend(wide.pairs);
    into.write(&page.finish(), &charts)
}

fn side<'a>(source: &'a Source, name: &'a str) -> Result<Side<'a>, Note> {
    match &source.stored.results {
        Results::Run(result, series) => Ok(Side {
            name,
            result,
            series,
        }),
        Results::Sweep(_) | Results::Plan(_) | Results::Audit(_) | Results::Trace(_) => {
            Err(Note::error(format!(
                "{} does not hold a run, and only runs can be compared",
                source.folder.display()
            ))
            .help("give two folders that `evictsim run --out` made, or report on each alone"))
        }
    }
}

/// Text that stays text in an element or a quoted attribute, of HTML or of XML.
pub(crate) fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
