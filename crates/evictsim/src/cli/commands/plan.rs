use std::ops::RangeInclusive;
use std::path::PathBuf;

use evictsim_report::text;

use crate::cli::console::{Console, Verdict};
use crate::cli::inputs::{ScenarioArgs, seed_count};
use crate::plan::{PlanOptions, plan};

/// What is the least capacity that meets the scenario's `expect`?
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  evictsim plan example:size-three-zones --minimize nodePools.general.perZone=1..20 --seeds 20")]
pub struct Plan {
    #[command(flatten)]
    input: ScenarioArgs,
    /// The count to make least, and the whole numbers to look among
    #[arg(long, value_name = "PATH=LOW..HIGH", value_parser = parse_search)]
    minimize: Search,
    /// Try each value on seeds 1 to N [default: the scenario's own seed]
    #[arg(long, value_name = "N", value_parser = seed_count())]
    seeds: Option<u64>,
    /// The share of runs that must pass, such as 95% [default: every seed]
    #[arg(long, value_name = "SHARE", value_parser = parse_share)]
    share: Option<f64>,
    /// How sure that share must be
    #[arg(long, value_name = "SHARE", value_parser = parse_share)]
    #[arg(default_value = "95%", requires = "share")]
    confidence: f64,
    /// Store the results in this folder, for `report`
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(Clone)]
struct Search {
    path: String,
    among: RangeInclusive<u32>,
}

impl Search {
    fn parse(text: &str) -> Option<Search> {
        let (path, range) = text.split_once('=')?;
        let (low, high) = range.split_once("..")?;
        Some(Search {
            path: path.trim().into(),
            among: low.trim().parse().ok()?..=high.trim().parse().ok()?,
        })
    }
}

fn parse_search(text: &str) -> Result<Search, &'static str> {
    Search::parse(text)
        .filter(|search| !search.among.is_empty())
        .ok_or(
            "write it as PATH=LOW..HIGH in whole numbers, such as nodePools.general.perZone=3..20",
        )
}

fn parse_share(text: &str) -> Result<f64, String> {
    let share = text.strip_suffix('%').map_or(text.parse().ok(), |percent| {
        format!("{percent}e-2").parse().ok()
    });
    share
        .filter(|share| *share > 0.0 && *share < 1.0)
        .ok_or("give a share above 0 and below 1, such as 0.95 or 95%".into())
}

impl Plan {
    pub fn execute(self, console: &Console) -> Verdict {
        let mut options = PlanOptions::minimize(&self.minimize.path, self.minimize.among);
        if let Some(seeds) = self.seeds {
            options = options.seeds(seeds);
        }
        if let Some(share) = self.share {
            options = options.share(share, self.confidence);
        }
        if let Some(out) = self.out {
            options = options.out(out);
        }
        let plan = plan(&self.input.open(console)?, &options, console)?;
        console.warn_of_more(plan.warnings());
        console.print(&plan.0, text::plan)?;
        Ok(plan.minimum().is_some())
    }
}
