use std::path::PathBuf;

use evictsim_model::limits;
use evictsim_report::store::{Folder, Kind, Results};
use evictsim_report::text;
use evictsim_study::plan::{Assurance, Question, plan};

use crate::console::{Console, Verdict};
use crate::inputs::{ScenarioArgs, command_line};

/// What is the least capacity that meets the scenario's `expect`?
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  evictsim plan example:size-three-zones --minimize nodePools.general.perZone=1..20 --seeds 20"
)]
pub struct Plan {
    #[command(flatten)]
    input: ScenarioArgs,
    /// The count to make least, and the whole numbers to look among
    #[arg(long, value_name = "PATH=LOW..HIGH", value_parser = parse_range)]
    minimize: (String, u32, u32),
    /// Try each value on seeds 1 to N [default: the scenario's own seed]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=limits::SEEDS))]
    seeds: Option<u64>,
    /// The share of runs that must pass, such as 95% [default: every seed]
    #[arg(long, value_name = "SHARE", value_parser = parse_share)]
    share: Option<f64>,
    /// How sure that share must be
    #[arg(long, value_name = "SHARE", value_parser = parse_share, default_value = "95%", requires = "share")]
    confidence: f64,
    /// Store the results in this folder, for `report`
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

fn parse_range(text: &str) -> Result<(String, u32, u32), String> {
    let parts = text
        .split_once('=')
        .and_then(|(path, range)| Some((path, range.split_once("..")?)));
    let range = parts.and_then(|(path, (low, high))| {
        Some((
            path.trim().to_string(),
            low.trim().parse::<u32>().ok()?,
            high.trim().parse::<u32>().ok()?,
        ))
    });
    range.filter(|(_, low, high)| low <= high).ok_or(
        "write it as PATH=LOW..HIGH in whole numbers, such as nodePools.general.perZone=3..20"
            .into(),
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
        let (source, (path, low, high)) = (self.input.source(console)?, &self.minimize);
        let scenario = source.variant(&[(path, &high.to_string())])?;
        console.warn_of(&scenario);
        let folder = self
            .out
            .as_deref()
            .map(|out| {
                Folder::create(
                    out,
                    Kind::Plan,
                    &scenario.name,
                    &[&self.input.scenario],
                    &command_line(),
                )
            })
            .transpose()?;
        let question = Question {
            path: path.clone(),
            low: *low,
            high: *high,
            seeds: self.seeds,
            assurance: self.share.map(|share| Assurance {
                share,
                confidence: self.confidence,
            }),
        };
        let bar = console.progress(None, "runs");
        let progress = |value| {
            bar.set_message(format!("(trying {value})"));
            bar.inc(1);
        };
        let result = plan(&question, &|settings| source.variant(settings), &progress)?;
        drop(bar);
        folder
            .map(|folder| folder.finish(&Results::Plan(result.clone()), |_| Ok(())))
            .transpose()?;
        console.warn_of_more(&scenario, &result.warnings);
        console
            .print(&result, text::plan)
            .map(|()| result.minimum.is_some())
    }
}
