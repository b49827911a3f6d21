//! Do these scenarios still hold? A program has a test harness of its own, so this serves the
//! command `test` alone.

mod baselines;
mod find;
mod orphans;
mod verdicts;

use std::path::{Path, PathBuf};

use evictsim_model::words::listed;
use evictsim_model::{Note, Problems, Scenario};
use evictsim_report::store::{self, Guard, Permit};
use evictsim_report::suite::{Case, Status, Suite};
use evictsim_study::baseline::{Baseline, Recorded, Tolerance, record};
use evictsim_study::goal::Standard;
use evictsim_study::run::run;
use evictsim_study::{warning_of_unfinished_work, warnings_of};
use rayon::prelude::*;

use self::find::Found;
use self::verdicts::Judged;
use crate::Input;
use crate::caller::Caller;

pub struct Options<'a> {
    /// Scenario files, and folders to search.
    pub paths: &'a [PathBuf],
    /// Reads a scenario, with whatever is to be changed in each.
    pub open: &'a (dyn Fn(&Path) -> Result<Input, Problems> + Sync),
    /// With none, each scenario's own.
    pub seeds: Option<Vec<u64>>,
    pub standard: Standard,
    /// The folder of the baselines.
    pub baseline: Option<&'a Path>,
    /// Writes the baselines, in place of comparing with them.
    pub record: bool,
    pub tolerances: &'a [Tolerance],
    pub junit: Option<&'a Path>,
}

/// One scenario, before anything is written.
#[derive(Default)]
struct Tested {
    case: Case,
    /// `None` if it could not be read.
    paths_read: Option<Vec<PathBuf>>,
    to_record: Option<Baseline>,
}

/// For all that a test writes.
struct Permits {
    junit: Option<Permit>,
    /// For each scenario, in order. Empty unless they are recorded.
    baselines: Vec<Permit>,
}

/// One seed's run of a scenario.
struct Played {
    judged: Judged,
    has_unfinished_work: bool,
    /// Kept only where there are baselines.
    recorded: Option<Recorded>,
}

pub fn test(options: &Options, caller: &dyn Caller) -> Result<Suite, Note> {
    let found = find::scenarios(options.paths, options.baseline)?;
    // Most slips show before the runs, but what the scenarios import is known only after them.
    options.permits(&found, &[])?;
    let progress = caller.progress(Some(found.len() as u64), "scenarios");
    let tested = found.par_iter().map(|found| options.test(found));
    let mut tested: Vec<_> = tested.inspect(|_| progress.advance()).collect();
    let permits = options.permits(&found, &tested)?;

    for ((found, tested), permit) in found.iter().zip(&mut tested).zip(&permits.baselines) {
        tested.record(found, permit);
    }
    let cases = tested.into_iter().map(|tested| tested.case);
    let orphans = options
        .baseline
        .map(|folder| orphans::under(folder, &found));
    let suite = Suite::new(cases.collect(), orphans.unwrap_or_default());
    if let Some(junit) = permits.junit {
        junit.stage(suite.junit().as_bytes())?.commit()?;
    }
    Ok(suite)
}

impl Tested {
    fn record(&mut self, found: &Found, permit: &Permit) {
        let (Some(baseline), Some(place)) = (self.to_record.take(), &found.baseline) else {
            return;
        };
        match baselines::write(permit, place, &found.path, baseline) {
            Ok(()) => self.case.recorded = true,
            Err(note) => self.fail(&note.into()),
        }
    }

    fn fail(&mut self, problems: &Problems) {
        self.case.status = Status::Error;
        self.case.errors = problems.0.iter().map(Note::to_string).collect();
    }
}

impl Options<'_> {
    fn permits(&self, found: &[Found], tested: &[Tested]) -> Result<Permits, Note> {
        let places = found.iter().filter_map(|own| own.baseline.as_ref());
        let mut inputs: Vec<_> = found.iter().map(|own| own.path.clone()).collect();
        if !self.record {
            inputs.extend(places.clone().cloned());
        }
        inputs.retain(|path| path.is_file());
        let mut guard = Guard::of_inputs(&inputs);
        for own in tested {
            match &own.paths_read {
                Some(paths) => guard.protect(paths),
                None => guard.protect_unknown(),
            }
        }
        let junit = self.junit.map(|path| guard.named(path)).transpose()?;
        let written = places.filter(|_| self.record);
        let baselines = written.map(|place| baselines::permit(place, &mut guard));
        Ok(Permits {
            junit,
            baselines: baselines.collect::<Result<_, _>>()?,
        })
    }

    fn test(&self, found: &Found) -> Tested {
        let mut tested = Tested::default();
        tested.case.file = found.path.display().to_string();
        tested.case.scenario = tested.case.file.clone();
        if let Err(problems) = self.check(found, &mut tested) {
            tested.fail(&problems);
        }
        tested
    }

    /// Fills in the case as far as it gets.
    fn check(&self, found: &Found, tested: &mut Tested) -> Result<(), Problems> {
        let checked = (self.open)(&found.path)?.checked()?;
        tested.paths_read = Some(checked.paths_read);
        let scenario = checked.scenario;
        let case = &mut tested.case;
        case.scenario = scenario.name.clone();
        case.expectations = scenario.expectations.len();
        let is_compared = !self.record && found.baseline.as_deref().is_some_and(Path::is_file);
        if case.expectations == 0 && !is_compared && !self.record {
            return Ok(());
        }
        case.warnings = warnings_of(&scenario);
        let runs = self.play_all(&scenario)?;
        let seeds = runs.len() as u64;
        let replays = scenario.warning_of_replays(seeds);
        case.warnings.extend(replays.as_ref().map(Note::to_string));
        let unfinished = runs.iter().filter(|run| run.has_unfinished_work).count();
        let unfinished = warning_of_unfinished_work(unfinished as u64, seeds);
        let of_this_file = |warning| format!("{}: {warning}", found.path.display());
        case.warnings.extend(unfinished.map(of_this_file));
        let judged: Vec<_> = runs.iter().map(|run| &run.judged).collect();
        verdicts::fill_in(case, &judged, &scenario, self.standard);
        if let Some(place) = &found.baseline {
            let recorded = runs.into_iter().filter_map(|run| run.recorded);
            let now = Baseline::new(&scenario, recorded.collect());
            if self.record {
                tested.to_record = Some(now);
            } else {
                self.compare(place, &now, case)?;
            }
        }
        case.seeds = seeds;
        if !case.failures.is_empty() || case.shortfall.is_some() || !case.moved.is_empty() {
            case.status = Status::Failed;
        } else {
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
            has_unfinished_work: result.metrics.has_unfinished_work(&scenario.expectations),
            judged: Judged {
                seed,
                verdicts: result.expectations,
            },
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
        let lacking = baseline.lacking(now);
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
