//! One self-contained page for a folder of results, a file for each kind.

mod audit;
mod compare;
mod page;
mod plan;
mod run;
mod sweep;
mod table;

use std::path::Path;

use evictsim_model::Note;
use evictsim_model::words::printable;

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

/// Writes the page and the charts into the folder.
pub fn write_report(source: &Source, into: ReportFolder) -> Result<Written, Note> {
    let figures = figures(&source.stored.results);
    let mut page = page(&source.stored.results, &figures);
    page.commands(&[source]);
    into.write(&page.finish(), &figures.wide)
}

fn figures(results: &Results) -> Figures {
    Figures {
        wide: charts::of(results, WIDE),
        narrow: charts::of(results, NARROW),
    }
}

fn page(results: &Results, figures: &Figures) -> Page {
    match results {
        Results::Run(result, _) => run::page(result, figures),
        Results::Sweep(result) => sweep::page(result, figures),
        Results::Plan(result) => plan::page(result, figures),
        Results::Audit(result) => audit::page(result, figures),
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
        Results::Sweep(_) | Results::Plan(_) | Results::Audit(_) => Err(Note::error(format!(
            "{} does not hold a run, and only runs can be compared",
            source.folder.display()
        ))
        .help("give two folders that `evictsim run --out` made, or report on each alone")),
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
