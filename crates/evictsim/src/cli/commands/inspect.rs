use evictsim_report::text;

use crate::cli::console::{Console, Verdict};
use crate::cli::inputs::{ClusterArgs, check};
use crate::inspect::inspect;

/// Show what was read from manifests or a dump, the headroom, and what was left out
#[derive(clap::Args)]
#[command(after_help = "Example:\n  evictsim inspect -f cluster.json -f manifests/")]
pub struct Inspect {
    #[command(flatten)]
    input: ClusterArgs,
}

impl Inspect {
    pub fn execute(self, console: &Console) -> Verdict {
        let inspection = inspect(&check(self.input.open(console)?, console)?);
        console.warn_of_more(inspection.warnings());
        console.print(&inspection.0, text::inspect).map(|()| true)
    }
}
