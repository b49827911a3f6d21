use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process;

use evictsim_report::text;

use crate::cli::console::{Console, Stop, Verdict};
use crate::cli::inputs::{ScenarioArgs, Seed, check};
use crate::run::{Event, JsonLines, Outputs, run};

/// Run a scenario: what happens, and when?
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  evictsim run example:zone-outage --set nodePools.general.perZone=8 --out results")]
pub struct Run {
    #[command(flatten)]
    input: ScenarioArgs,
    #[command(flatten)]
    seed: Seed,
    /// Write the event log as JSON lines; `-` prints it in place of the summary
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Store the results, the event log and a chart in this folder, for `report`
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Run {
    pub fn execute(self, console: &Console) -> Verdict {
        let checked = check(self.input.open(console)?, console)?;
        let is_printed = self.events.as_deref() == Some(Path::new("-"));
        let events = self.events.as_deref().filter(|_| !is_printed);
        let is_only_printed = self.out.is_none() && checked.scenario.expectations.is_empty();
        let mut printed = JsonLines::new(BufWriter::new(io::stdout()));
        let mut print = |event: Event| {
            printed.write(event);
            if is_only_printed && printed.written.as_ref().is_err_and(has_reader_left) {
                // An observer cannot stop a run. Nothing waits for this one, and no file is open.
                process::exit(0);
            }
        };
        let outputs = Outputs {
            folder: self.out.as_deref(),
            events,
            observer: is_printed.then_some(&mut print as _),
        };
        let outcome = run(&checked, self.seed.or_that_of(&checked), outputs, console)?;
        let written = printed.written.and_then(|()| printed.out.flush());
        // The exit status tells the verdict even if nobody reads on.
        if !written.as_ref().is_err_and(has_reader_left) {
            written.map_err(Stop::of_output)?;
        }
        console.warn_of_more(outcome.warnings());
        if !is_printed {
            console.print(&outcome.0, text::run)?;
        }
        let has_passed = outcome.passed();
        // The process is about to end, and it is slow to free a large cluster's results.
        std::mem::forget((outcome, checked));
        Ok(has_passed)
    }
}

fn has_reader_left(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
