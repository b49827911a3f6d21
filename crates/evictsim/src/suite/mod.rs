//! Do these scenarios still hold? A program has a test harness of its own, so this serves the
//! command `test` alone.

mod baselines;
mod find;

use std::path::{Path, PathBuf};

use evictsim_model::words::listed;
use evictsim_model::{Note, Problems, Scenario};
use evictsim_report::store;
use evictsim_report::suite::{Case, Failure, Status, Suite};
use evictsim_study::baseline::{Baseline, Recorded, Tolerance, record};
use evictsim_study::run::{Verdict, run};
use evictsim_study::warnings_of;
use rayon::prelude::*;

use self::find::Found;
use crate::Input;
use crate::caller::Caller;

pub struct Options<'a> {
    /// Scenario files, and folders to search.
    pub paths: &'a [PathBuf],
    /// Reads a scenario, with whatever is to be changed in each.
    pub open: &'a (dyn Fn(&Path) -> Result<Input, Problems> + Sync),
    /// With none, each scenario's own.
    pub seeds: Option<Vec<u64>>,
    /// The folder of the baselines.
    pub baseline: Option<&'a Path>,
    /// Writes the baselines, in place of comparing with them.
    pub record: bool,
    pub tolerances: &'a [Tolerance],
}

/// One seed's run of a scenario.
struct Played {
    seed: u64,
    /// For each expectation.
    verdicts: Vec<Verdict>,
    /// Kept only where there are baselines.
    recorded: Option<Recorded>,
}

pub fn test(options: &Options, caller: &dyn Caller) -> Result<Suite, Note> {
    let found = find::scenarios(options.paths, options.baseline)?;
    let progress = caller.progress(Some(found.len() as u64), "scenarios");
    let cases = found.par_iter().map(|found| options.case(found));
    Ok(Suite::new(cases.inspect(|_| progress.advance()).collect()))
}

impl Options<'_> {
    fn case(&self, found: &Found) -> Case {
        let file = found.path.display().to_string();
        let mut case = Case {
            scenario: file.clone(),
            file,
            ..Case::default()
        };
        if let Err(problems) = self.check(found, &mut case) {
            case.status = Status::Error;
            case.errors = problems.0.iter().map(Note::to_string).collect();
        }
        case
    }

    /// Fills in the case as far as it gets.
    fn check(&self, found: &Found, case: &mut Case) -> Result<(), Problems> {
        let scenario = (self.open)(&found.path)?.checked()?.scenario;
        case.scenario = scenario.name.clone();
        case.expectations = scenario.expectations.len();
        let is_compared = !self.record && found.baseline.as_deref().is_some_and(Path::is_file);
        let checks_something = case.expectations > 0 || is_compared;
        if !checks_something && !self.record {
            return Ok(());
        }
        case.warnings = warnings_of(&scenario);
        let runs = self.play_all(&scenario)?;
        let seeds = runs.len() as u64;
        let expectations = 0..case.expectations;
        case.failures = Vec::from_iter(expectations.filter_map(|index| failure(index, &runs)));
        if let Some(place) = &found.baseline {
            let recorded = runs.into_iter().filter_map(|run| run.recorded);
            let now = Baseline::new(&scenario, recorded.collect());
            if self.record {
                baselines::write(place, &found.path, now)?;
            } else {
                self.compare(place, &now, case)?;
            }
        }
        case.seeds = seeds;
        if !case.failures.is_empty() || !case.moved.is_empty() {
            case.status = Status::Failed;
        } else if checks_something {
            case.status = Status::Passed;
        }
        Ok(())
    }

    fn play_all(&self, scenario: &Scenario) -> Result<Vec<Played>, Note> {
        let own = [scenario.seed];
        let seeds = self.seeds.as_deref().unwrap_or(&own).par_iter();
        let runs: Vec<_> = seeds.map(|seed| self.play(scenario, *seed)).collect();
        // Gathered in order first, so that the error does not depend on the threads.
        runs.into_iter().collect()
    }

    fn play(&self, scenario: &Scenario, seed: u64) -> Result<Played, Note> {
        let (result, recorded) = if self.baseline.is_some() {
            let (result, recorded) = record(scenario, seed)?;
            (result, Some(recorded))
        } else {
            (run(scenario, seed, None)?, None)
        };
        Ok(Played {
            seed,
            verdicts: result.expectations,
            recorded,
        })
    }

    fn compare(&self, place: &Path, now: &Baseline, case: &mut Case) -> Result<(), Note> {
        let name = place.display();
        if !place.is_file() {
            case.moved = vec![format!("there is none at {name}; write it with --record")];
            return Ok(());
        }
        let baseline: Baseline = store::read_json(place)?;
        let lacking = baseline.lacking();
        if !lacking.is_empty() {
            case.warnings.push(format!(
                "{name} has no {}, so that is not compared; record it again",
                listed(lacking, 5)
            ));
        }
        let changes = baseline.compare(now, self.tolerances);
        case.moved = changes.iter().map(ToString::to_string).collect();
        Ok(())
    }
}

/// `None` if the expectation is met in every run.
fn failure(expectation: usize, runs: &[Played]) -> Option<Failure> {
    let failing = runs.iter().filter(|run| !run.verdicts[expectation].passed);
    Some(Failure {
        verdict: failing.clone().next()?.verdicts[expectation].clone(),
        seeds: failing.map(|run| run.seed).collect(),
    })
}
