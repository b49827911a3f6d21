use evictsim_report::text;
use evictsim_study::inspect::inspect;

use crate::console::{Console, Verdict};
use crate::inputs::ClusterArgs;

/// Show what was read from manifests or a dump, the headroom, and what was left out
#[derive(clap::Args)]
#[command(after_help = "Example:\n  evictsim inspect -f cluster.json -f manifests/")]
pub struct Inspect {
    #[command(flatten)]
    input: ClusterArgs,
}

impl Inspect {
    pub fn execute(self, console: &Console) -> Verdict {
        let scenario = self.input.load(console)?;
        let result = inspect(&scenario);
        console.warn_of_more(&scenario, &result.warnings);
        console.print(&result, text::inspect).map(|()| true)
    }
}
