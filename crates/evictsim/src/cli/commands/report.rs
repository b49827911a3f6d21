use std::path::PathBuf;

use evictsim_model::Metric;
use evictsim_model::words::printable;
use evictsim_study::FORMAT_VERSION;
use serde::Serialize;

use crate::cli::console::{Console, Verdict};
use crate::metrics::metric_named;
use crate::report;

/// Make charts and one HTML page from a run, sweep, plan, audit or trace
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
    /// Of a sweep or a plan, lead with a chart of this metric; repeatable
    #[arg(long, value_name = "METRIC", value_parser = metric_named, conflicts_with_all = ["other", "compare"])]
    metric: Vec<Metric>,
}

#[derive(Serialize)]
struct Written {
    version: u32,
    page: String,
    charts: Vec<String>,
}

impl Report {
    pub fn execute(self, console: &Console) -> Verdict {
        let report = report::write(
            &self.folder,
            self.other.or(self.compare).as_deref(),
            &self.metric,
        )?;
        let charts = report.charts().iter();
        let written = Written {
            version: FORMAT_VERSION,
            page: report.page().display().to_string(),
            charts: charts.map(|file| file.display().to_string()).collect(),
        };
        console.print(&written, as_text).map(|()| true)
    }
}

fn as_text(written: &Written) -> String {
    let files = [&written.page].into_iter().chain(&written.charts);
    files.map(|file| printable(file) + "\n").collect()
}
