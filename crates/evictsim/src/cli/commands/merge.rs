use std::path::PathBuf;

use evictsim_report::{store, text};

use crate::cli::console::{Console, Verdict};

/// Join the shards of a sweep into what one machine would have written
#[derive(clap::Args)]
#[command(after_help = "Example:\n  evictsim merge part-1 part-2 part-3 --out sweep")]
pub struct Merge {
    /// The shards' folders, or a folder that holds them
    #[arg(required = true, value_name = "DIR")]
    shards: Vec<PathBuf>,
    /// The folder for the whole sweep
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl Merge {
    pub fn execute(self, console: &Console) -> Verdict {
        console
            .print(&store::merge(&self.shards, &self.out)?, text::sweep)
            .map(|()| true)
    }
}
