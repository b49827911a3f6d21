use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_model::words::printable;
use evictsim_report::html::{Source, write_comparison, write_report};
use evictsim_report::store;
use evictsim_study::FORMAT_VERSION;
use serde::Serialize;

use crate::console::{Console, Verdict};
use crate::inputs::quoted;

/// Make charts and one HTML page from a run, sweep, plan or audit
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  evictsim run example:zone-outage --out results && evictsim report results
  evictsim report before after")]
pub struct Report {
    /// The folder that `--out` named. The page and the charts are written into it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The folder of a second run, to set beside the first
    #[arg(value_name = "OTHER")]
    other: Option<PathBuf>,
    /// The same as OTHER
    #[arg(long, value_name = "OTHER", conflicts_with = "other")]
    compare: Option<PathBuf>,
}

#[derive(Serialize)]
struct Written {
    version: u32,
    page: String,
    charts: Vec<String>,
}

impl Report {
    pub fn execute(self, console: &Console) -> Verdict {
        let first = source(&self.folder)?;
        let files = match self.other.or(self.compare) {
            Some(other) => write_comparison(&first, &source(&other)?)?,
            None => write_report(&first)?,
        };
        let mut files = files.iter().map(|file| file.display().to_string());
        let written = Written {
            version: FORMAT_VERSION,
            page: files.next().unwrap_or_default(),
            charts: files.collect(),
        };
        let lines = |written: &Written| {
            [&written.page]
                .into_iter()
                .chain(&written.charts)
                .map(|file| printable(file) + "\n")
                .collect()
        };
        console.print(&written, lines).map(|()| true)
    }
}

fn source(folder: &Path) -> Result<Source<'_>, Note> {
    let stored = store::load(folder)?;
    let command = format!(
        "{} --out {}",
        stored.command,
        quoted(folder.display().to_string())
    );
    Ok(Source {
        folder,
        stored,
        command,
    })
}
