use evictsim_report::text;
use evictsim_study::explain::{Subject, explain};

use crate::console::{Console, Verdict};
use crate::inputs::{ScenarioArgs, Seed};

/// Why did that happen then, or never?
#[derive(clap::Args)]
#[command(after_help = "Example:\n  evictsim explain example:zone-outage --workload web")]
#[command(group = clap::ArgGroup::new("subject").required(true))]
pub struct Explain {
    #[command(flatten)]
    input: ScenarioArgs,
    #[command(flatten)]
    seed: Seed,
    /// A workload, by its name or as Kind/namespace/name
    #[arg(long, value_name = "ID", group = "subject")]
    workload: Option<String>,
    /// A pod, as the event log names it
    #[arg(long, value_name = "NAME", group = "subject")]
    pod: Option<String>,
    /// A node or a host
    #[arg(long, value_name = "NAME", group = "subject")]
    node: Option<String>,
}

impl Explain {
    pub fn execute(self, console: &Console) -> Verdict {
        let scenario = self.input.load(&self.seed, console)?;
        let subject = match (&self.workload, &self.pod) {
            (Some(workload), _) => Subject::Workload(workload),
            (_, Some(pod)) => Subject::Pod(pod),
            _ => Subject::Node(self.node.as_deref().unwrap_or_default()),
        };
        console
            .print(&explain(&scenario, scenario.seed, subject)?, text::explain)
            .map(|()| true)
    }
}
