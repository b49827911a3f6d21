use std::path::PathBuf;

use evictsim_model::Note;
use evictsim_report::text;
use evictsim_study::fit::fit;

use crate::console::{Console, Verdict};
use crate::inputs::ClusterArgs;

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
        let (scenario, candidates) = self
            .input
            .source(console)?
            .scenario_with_candidates(&self.pod_file)?;
        if candidates == 0 {
            return Err(Note::error(format!(
                "{} has no pod and no workload",
                self.pod_file.display()
            ))
            .help("give the cluster with -f, and the pod last")
            .into());
        }
        if scenario.nodes.is_empty() && scenario.hosts.is_empty() {
            return Err(Note::error("there are no nodes to try")
                .help("add the output of `kubectl get nodes -o json` with -f")
                .into());
        }
        console.warn_of(&scenario);
        console
            .print(&fit(&scenario, candidates), text::fit)
            .map(|()| true)
    }
}
