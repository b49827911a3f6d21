use evictsim_report::text;

use crate::cli::console::{Console, Verdict};
use crate::cli::inputs::{ScenarioArgs, Seed, check};
use crate::hosts::hosts;

/// Which host went to which pool by the end of the run, and why not the others?
#[derive(clap::Args)]
#[command(after_help = "Example:\n  evictsim hosts example:four-hosts")]
pub struct Hosts {
    #[command(flatten)]
    input: ScenarioArgs,
    #[command(flatten)]
    seed: Seed,
}

impl Hosts {
    pub fn execute(self, console: &Console) -> Verdict {
        let checked = check(self.input.open(console)?, console)?;
        let hosts = hosts(&checked, self.seed.or_that_of(&checked))?;
        console.warn_of_more(hosts.warnings());
        console.print(&hosts.0, text::hosts).map(|()| true)
    }
}
