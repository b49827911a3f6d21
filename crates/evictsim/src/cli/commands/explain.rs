use evictsim_report::text;

use crate::cli::console::{Console, Verdict};
use crate::cli::inputs::{ScenarioArgs, Seed, check};
use crate::explain::{Subject, explain};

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
        let checked = check(self.input.open(console)?, console)?;
        let explanation = explain(&checked, self.seed.or_that_of(&checked), self.subject())?;
        console.print(&explanation.0, text::explain).map(|()| true)
    }

    /// The arguments have exactly one.
    fn subject(&self) -> Subject<'_> {
        if let Some(workload) = &self.workload {
            Subject::Workload(workload)
        } else if let Some(pod) = &self.pod {
            Subject::Pod(pod)
        } else {
            Subject::Node(self.node.as_deref().unwrap_or_default())
        }
    }
}
