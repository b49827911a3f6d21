use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_model::words::printable;
use evictsim_report::store::Guard;

use crate::cli::console::{Console, Verdict};
use crate::input::example_text;

/// Write a commented scenario to start from
#[derive(clap::Args)]
#[command(after_help = "Example:\n  evictsim new outage.yaml")]
pub struct New {
    /// Where to write it; `-` prints it
    #[arg(default_value = "scenario.yaml")]
    file: PathBuf,
    /// Start from one of the examples
    #[arg(long, value_name = "NAME")]
    from: Option<String>,
}

impl New {
    pub fn execute(self, console: &Console) -> Verdict {
        let text = self
            .from
            .as_deref()
            .map_or(Ok(evictsim_scenarios::STARTER), example_text)?;
        if self.file == Path::new("-") {
            return console.print_as_it_is(text).map(|()| true);
        }
        let name = self.file.display().to_string();
        if self.file.symlink_metadata().is_ok() {
            return Err(Note::error(format!("{name} is there already"))
                .help("give another name")
                .into());
        }
        let permit = Guard::default().chosen(&self.file, |_| false)?;
        permit.stage(text.as_bytes())?.commit()?;
        let written = serde_json::json!({"version": evictsim_study::FORMAT_VERSION, "file": name});
        console
            .print(&written, |_| {
                format!(
                    "Wrote {0}. Run it with: evictsim run {0}\n",
                    printable(&name)
                )
            })
            .map(|()| true)
    }
}
