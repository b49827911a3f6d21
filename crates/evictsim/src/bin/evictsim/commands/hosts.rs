use evictsim_report::text;
use evictsim_study::hosts::hosts;

use crate::console::{Console, Verdict};
use crate::inputs::{ScenarioArgs, Seed};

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
        let scenario = self.input.load(&self.seed, console)?;
        let result = hosts(&scenario, scenario.seed)?;
        console.warn_of_more(&scenario, &result.warnings);
        console.print(&result, text::hosts).map(|()| true)
    }
}
