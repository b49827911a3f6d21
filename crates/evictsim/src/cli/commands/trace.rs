use std::path::PathBuf;

use evictsim_input::{HistoryKeys, Override};
use evictsim_model::{Span, limits};
use evictsim_report::text;

use crate::cli::console::{Console, Verdict};
use crate::trace::{TraceOptions, describe_file};

/// Describe a history of real outages, and fit a `failures` entry to it
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  evictsim trace outages.csv --nodes 400

What a message asks you to give \"the failure\" is an option of the same name here.")]
pub struct Trace {
    /// Rows of node,start,end; a log of additions and removals; or counts over time
    file: PathBuf,
    /// The size of the fleet, with the machines that never failed [default: those that it names]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=limits::NODES as i64))]
    nodes: Option<u32>,
    /// How long the record was kept for [default: until its last time]
    #[arg(long, value_name = "DURATION")]
    covers: Option<Span>,
    /// Which column holds what, such as start=Began; repeatable
    #[arg(long, value_name = "KEY=TITLE")]
    columns: Vec<Override>,
    /// Of its numbers: ns, us, ms, s, m, h or d
    #[arg(long)]
    unit: Option<String>,
    /// Of its dates, such as "%d/%m/%Y %H:%M"
    #[arg(long, value_name = "FORMAT")]
    date_format: Option<String>,
    /// The offset of its dates that have none [default: UTC]
    #[arg(long, value_name = "OFFSET", allow_hyphen_values = true)]
    timezone: Option<String>,
    /// Store the results in this folder, for `report`
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Trace {
    pub fn execute(self, console: &Console) -> Verdict {
        let keys = HistoryKeys {
            fleet: self.nodes,
            covers: self.covers,
            columns: self
                .columns
                .into_iter()
                .map(|own| (own.path, own.value))
                .collect(),
            unit: self.unit,
            date_format: self.date_format,
            timezone: self.timezone,
        };
        let trace = describe_file(
            &self.file,
            &TraceOptions {
                keys,
                out: self.out,
            },
            console,
        )?;
        console.warn_of_more(trace.warnings());
        console.print(&trace.0, text::history).map(|()| true)
    }
}
