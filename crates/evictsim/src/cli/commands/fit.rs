use std::path::PathBuf;

use evictsim_report::text;

use crate::cli::console::{Console, Verdict};
use crate::cli::inputs::ClusterArgs;
use crate::fit::fit;

/// Which nodes could take this pod as the cluster stands, and why not the others?
#[derive(clap::Args)]
#[command(after_help = "Example:\n  evictsim fit -f cluster.json pod.yaml")]
pub struct Fit {
    #[command(flatten)]
    input: ClusterArgs,
    /// Pods, or workloads of which one more pod is tried
    pod_file: PathBuf,
}

impl Fit {
    pub fn execute(self, console: &Console) -> Verdict {
        let fit = fit(&self.input.open(console)?, &self.pod_file, console)?;
        console.print(&fit.0, text::fit).map(|()| true)
    }
}
