use std::path::PathBuf;

use evictsim_model::{Metric, Note, Problems};
use evictsim_report::text;
use evictsim_study::baseline::Tolerance;

use crate::cli::console::{Console, Verdict};
use crate::cli::inputs::{Changes, Seed, StandardArgs, open, seed_count};
use crate::metrics::metric_named;
use crate::suite;

/// Run every scenario under some paths: do they still hold?
#[derive(clap::Args)]
#[command(after_help = "Example:\n  evictsim test scenarios --seeds 10 --junit junit.xml")]
pub struct Test {
    /// Scenario files, and folders to search
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    seed: Seed,
    /// Run each on seeds 1 to N
    #[arg(long, value_name = "N", conflicts_with = "seed", value_parser = seed_count())]
    seeds: Option<u64>,
    #[command(flatten)]
    standard: StandardArgs,
    /// Compare the metrics with those recorded in this folder
    #[arg(long, value_name = "DIR")]
    baseline: Option<PathBuf>,
    /// Write the baselines, in place of comparing with them
    #[arg(long, requires = "baseline")]
    record: bool,
    /// How far a metric may move from its baseline: 5%, or recoverySeconds=10; repeatable
    /// [default: not at all]
    #[arg(long, value_name = "[METRIC=]AMOUNT", requires = "baseline")]
    #[arg(value_parser = parse_tolerance)]
    tolerance: Vec<Tolerance>,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

fn parse_tolerance(text: &str) -> Result<Tolerance, String> {
    let Some((name, amount)) = text.split_once('=') else {
        return tolerance(None, text);
    };
    tolerance(Some(metric_named(name)?), amount)
}

fn tolerance(metric: Option<Metric>, amount: &str) -> Result<Tolerance, String> {
    let Ok(number @ 0.0..) = amount.trim_end_matches('%').parse::<f64>() else {
        return Err("give a number or a percentage, such as 10 or 5%".into());
    };
    let is_relative = amount.ends_with('%');
    Ok(Tolerance {
        metric,
        amount: if is_relative { number / 100.0 } else { number },
        is_relative,
    })
}

impl Test {
    pub fn execute(self, console: &Console) -> Verdict {
        let options = suite::Options {
            paths: &self.paths,
            open: &|path| Ok(self.changes.apply(open(path)?, console)),
            seeds: match self.seeds {
                Some(seeds) => Some((1..=seeds).collect()),
                None => self.seed.seed.map(|seed| vec![seed]),
            },
            standard: self.standard.standard(),
            baseline: self.baseline.as_deref(),
            record: self.record,
            tolerances: &self.tolerance,
            junit: self.junit.as_deref(),
        };
        let suite = suite::test(&options, console)?;
        for warning in suite.scenarios.iter().flat_map(|case| &case.warnings) {
            console.note(&Note::warning(warning));
        }
        for orphan in &suite.orphans {
            let note = Note::warning(format!(
                "the baseline {} guards nothing: its scenario, {}, is not there",
                orphan.baseline, orphan.scenario
            ));
            console.note(&note.help("remove it; if the scenario has moved, record that again"));
        }
        console.print(&suite, text::suite)?;
        if suite.errors > 0 {
            let errors = suite.scenarios.iter().flat_map(|case| &case.errors);
            return Err(Problems(errors.map(Note::error).collect()).into());
        }
        Ok(suite.holds())
    }
}
