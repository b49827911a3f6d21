use std::path::PathBuf;

use evictsim_input::Axis;
use evictsim_model::Metric;
use evictsim_report::text;
use evictsim_study::plan::{Count, Question, Values};

use crate::cli::console::{Console, Verdict};
use crate::cli::inputs::{ScenarioArgs, StandardArgs, seed_count};
use crate::metrics::metric_named;
use crate::plan::{PlanOptions, plan};

/// What is the least capacity, the cheapest mix or the most load that meets the scenario's `expect`?
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  evictsim plan example:size-three-zones --minimize nodePools.general.perZone=1..20 --seeds 20
  evictsim plan example:zone-loss-mix --minimize nodePools.small.perZone=0..12 --minimize nodePools.large.perZone=0..4
  evictsim plan example:zone-loss-mix --maximize loadFactor=1..2:0.05")]
pub struct Plan {
    #[command(flatten)]
    input: ScenarioArgs,
    /// A count to make least, and the values to look among; repeat it for the cheapest mix
    #[arg(long, value_name = "PATH=LOW..HIGH[:STEP]", value_parser = parse_count)]
    #[arg(required_unless_present = "maximize")]
    minimize: Vec<Count>,
    /// A setting to make greatest, such as replicas, loadFactor or duration
    #[arg(long, value_name = "PATH=LOW..HIGH[:STEP]", value_parser = parse_count)]
    #[arg(conflicts_with_all = ["minimize", "objective"])]
    maximize: Option<Count>,
    /// The metric that the mix makes least [default: cost, or with no prices nodeHours]
    #[arg(long, value_name = "METRIC", value_parser = metric_named)]
    objective: Option<Metric>,
    /// Try each value on seeds 1 to N [default: the scenario's own seed; with --max-seeds, 20]
    #[arg(long, value_name = "N", value_parser = seed_count())]
    seeds: Option<u64>,
    /// Double the seeds of a value that is undecided, up to N
    #[arg(long, value_name = "N", value_parser = seed_count())]
    max_seeds: Option<u64>,
    #[command(flatten)]
    standard: StandardArgs,
    /// Store the results in this folder, for `report`
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

fn parse_count(text: &str) -> Result<Count, String> {
    const FORM: &str = "write it as PATH=LOW..HIGH in whole numbers, such as \
        nodePools.general.perZone=3..20, or with a step, such as loadFactor=1..2:0.1";
    let (path, range) = text.split_once('=').ok_or(FORM)?;
    let (low, high) = range
        .split_once("..")
        .filter(|_| !range.contains(','))
        .ok_or(FORM)?;
    let values = match (low.trim().parse(), high.trim().parse()) {
        (Ok(low), Ok(high)) if low <= high => Values::Whole(low..=high),
        _ if high.contains(':') => Values::Listed(text.parse::<Axis>()?.values),
        _ => return Err(FORM.into()),
    };
    Ok(Count {
        path: path.trim().into(),
        values,
    })
}

impl Plan {
    pub fn execute(self, console: &Console) -> Verdict {
        let question = Question {
            is_for_most: self.maximize.is_some(),
            counts: self.minimize.into_iter().chain(self.maximize).collect(),
            objective: self.objective,
            seeds: self.seeds,
            max_seeds: self.max_seeds,
            standard: self.standard.standard(),
        };
        let options = PlanOptions {
            question,
            objective: None,
            out: self.out,
        };
        let plan = plan(&self.input.open(console)?, &options, console)?;
        console.warn_of_more(plan.warnings());
        console.print(&plan.0, text::plan)?;
        Ok(plan.0.best.is_some())
    }
}
