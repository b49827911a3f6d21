use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use evictsim_input::{has_data_extension, looks_like_scenario};
use evictsim_model::words::suggestion;
use evictsim_model::{Metric, Note, Problems, Scenario, Spelled, limits};
use evictsim_report::suite::{Case, Failure, Status, Suite};
use evictsim_report::{store, text};
use evictsim_study::baseline::{Baseline, Recorded, Tolerance, record};
use evictsim_study::run::run;
use rayon::prelude::*;

use crate::console::{Console, Verdict};
use crate::inputs::{Changes, Seed, open};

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
    #[arg(long, value_name = "N", conflicts_with = "seed", value_parser = clap::value_parser!(u64).range(1..=limits::SEEDS))]
    seeds: Option<u64>,
    /// Compare the metrics with those recorded in this folder
    #[arg(long, value_name = "DIR")]
    baseline: Option<PathBuf>,
    /// Write the baselines, in place of comparing with them
    #[arg(long, requires = "baseline")]
    record: bool,
    /// How far a metric may move from its baseline: 5%, or recoverySeconds=10; repeatable [default: not at all]
    #[arg(long, value_name = "[METRIC=]AMOUNT", requires = "baseline", value_parser = parse_tolerance)]
    tolerance: Vec<Tolerance>,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

fn parse_tolerance(text: &str) -> Result<Tolerance, String> {
    let (name, amount) = text
        .split_once('=')
        .map_or((None, text), |(name, amount)| (Some(name), amount));
    let metric = name
        .map(|name| {
            Metric::named(name).ok_or_else(|| suggestion(name, Metric::NAMES.iter().copied()))
        })
        .transpose()?;
    let number = amount
        .trim_end_matches('%')
        .parse()
        .ok()
        .filter(|number: &f64| *number >= 0.0)
        .ok_or("give a number or a percentage, such as 10 or 5%")?;
    Ok(Tolerance {
        metric,
        amount: if amount.ends_with('%') {
            number / 100.0
        } else {
            number
        },
        is_relative: amount.ends_with('%'),
    })
}

/// A scenario file, and where its baseline is or would go.
struct Found {
    path: PathBuf,
    baseline: Option<PathBuf>,
}

impl Test {
    pub fn execute(self, console: &Console) -> Verdict {
        let found = self.find()?;
        let bar = console.progress(Some(found.len() as u64), "scenarios");
        let cases: Vec<_> = found
            .par_iter()
            .map(|found| self.case(found, console))
            .inspect(|_| bar.inc(1))
            .collect();
        drop(bar);
        let suite = Suite::new(cases);
        suite
            .scenarios
            .iter()
            .flat_map(|case| &case.warnings)
            .for_each(|warning| console.note(&Note::warning(warning)));
        self.junit
            .iter()
            .try_for_each(|path| store::write(path, suite.junit().as_bytes()))?;
        console.print(&suite, text::suite)?;
        match suite
            .scenarios
            .iter()
            .flat_map(|case| &case.errors)
            .map(Note::error)
            .collect::<Vec<_>>()
        {
            errors if errors.is_empty() => Ok(suite.failed == 0),
            errors => Err(Problems(errors).into()),
        }
    }

    fn find(&self) -> Result<Vec<Found>, Note> {
        let mut found = Vec::new();
        for root in &self.paths {
            let mut files = Vec::new();
            match root.is_dir() {
                true => search(root, &mut files).map_err(|error| {
                    Note::error(format!("cannot search {}: {error}", root.display()))
                })?,
                false => files.push(root.clone()),
            }
            let key = |path: &Path| {
                path.strip_prefix(root)
                    .ok()
                    .filter(|_| root.is_dir())
                    .unwrap_or(Path::new(path.file_name().unwrap_or_default()))
                    .to_path_buf()
            };
            for path in files {
                let baseline = self
                    .baseline
                    .as_deref()
                    .map(|folder| place_baseline(folder, &path, &key(&path)));
                found.push(Found {
                    baseline: baseline.transpose()?,
                    path,
                });
            }
        }
        let mut seen = std::collections::HashSet::new();
        found.retain(|own| seen.insert(own.path.canonicalize().unwrap_or(own.path.clone())));
        let mut keys = std::collections::HashMap::new();
        if let Some((one, other)) = found
            .iter()
            .find_map(|own| Some((keys.insert(own.baseline.as_ref()?, &own.path)?, &own.path)))
        {
            return Err(Note::error(format!(
                "{} and {} would share one baseline",
                one.display(),
                other.display()
            ))
            .help("rename one, or give the folder that holds both"));
        }
        if found.is_empty() {
            return Err(Note::error("no scenario was found")
                .help("a scenario is a .yaml, .yml or .json file with a `duration`"));
        }
        Ok(found)
    }

    fn case(&self, found: &Found, console: &Console) -> Case {
        let file = found.path.display().to_string();
        let mut case = Case {
            scenario: file.clone(),
            file,
            ..Case::default()
        };
        let scenario = open(&found.path).and_then(|source| {
            source
                .with(&self.changes.set)
                .strict(console.strict)
                .scenario(&[])
        });
        if let Err(problems) =
            scenario.and_then(|scenario| Ok(self.check(&scenario, found, &mut case)?))
        {
            (case.status, case.errors) = (
                Status::Error,
                problems.0.iter().map(Note::to_string).collect(),
            );
        }
        case
    }

    fn check(&self, scenario: &Scenario, found: &Found, case: &mut Case) -> Result<(), Note> {
        (case.scenario, case.expectations) = (scenario.name.clone(), scenario.expectations.len());
        let stored = found
            .baseline
            .as_deref()
            .filter(|path| !self.record && path.is_file());
        if case.expectations == 0 && stored.is_none() && !self.record {
            return Ok(());
        }
        case.warnings = scenario.warnings().map(Note::to_string).collect();
        let seeds: Vec<_> = self
            .seeds
            .map_or(vec![self.seed.seed.unwrap_or(scenario.seed)], |seeds| {
                (1..=seeds).collect()
            });
        let play = |seed: &u64| match self.baseline {
            Some(_) => record(scenario, *seed)
                .map(|(result, recorded)| (result.expectations, Some(recorded))),
            None => run(scenario, *seed, None).map(|result| (result.expectations, None)),
        };
        let runs: Vec<_> = seeds.par_iter().map(play).collect();
        let (verdicts, recorded): (Vec<_>, Vec<Option<Recorded>>) =
            runs.into_iter().collect::<Result<_, _>>()?;
        for index in 0..case.expectations {
            let mut failing = verdicts
                .iter()
                .zip(&seeds)
                .filter(|(verdicts, _)| !verdicts[index].passed)
                .peekable();
            let first = failing.peek().map(|(verdicts, _)| verdicts[index].clone());
            case.failures.extend(first.map(|verdict| Failure {
                verdict,
                seeds: failing.map(|(_, seed)| *seed).collect(),
            }));
        }
        let now = Baseline::new(scenario, recorded.into_iter().flatten().collect());
        match (&found.baseline, &stored) {
            (Some(path), _) if self.record => write_baseline(path, &found.path, now)?,
            (_, Some(path)) => {
                let baseline = store::read_json::<Baseline>(path)?;
                let lacking = baseline.lacking();
                if !lacking.is_empty() {
                    case.warnings.push(format!(
                        "{} has no {}, so that is not compared; record it again",
                        path.display(),
                        evictsim_model::words::listed(lacking, 5)
                    ));
                }
                let changes = baseline.compare(&now, &self.tolerance);
                case.moved = changes.iter().map(ToString::to_string).collect();
            }
            (Some(path), None) => case.moved.push(format!(
                "there is none at {}; write it with --record",
                path.display()
            )),
            (None, None) => {}
        }
        case.seeds = seeds.len() as u64;
        case.status = match case.failures.len() + case.moved.len() {
            0 if case.expectations == 0 && stored.is_none() => Status::Skipped,
            0 => Status::Passed,
            _ => Status::Failed,
        };
        Ok(())
    }
}

/// A file that cannot be read is kept, so that it is reported.
fn search(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    let mut entries: Vec<_> = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<_>>()?;
    entries.sort();
    for entry in entries.into_iter().filter(|entry| {
        !entry
            .file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    }) {
        if entry.is_dir() && !entry.is_symlink() {
            search(&entry, files)?;
        } else if has_data_extension(&entry) && looks_like_scenario(&entry).unwrap_or(true) {
            files.push(entry);
        }
    }
    Ok(())
}

/// What stands at a place where a scenario's baseline might be.
#[derive(Clone, Copy, PartialEq)]
enum Occupant {
    Nothing,
    Own,
    /// A baseline that names no file, or one that is no longer there.
    Unclaimed,
    Foreign,
    Unreadable,
}

fn occupant(place: &Path, scenario: Option<&Path>) -> Occupant {
    if !place.exists() {
        return Occupant::Nothing;
    }
    let Ok(baseline) = store::read_json::<Baseline>(place) else {
        return Occupant::Unreadable;
    };
    match baseline
        .file
        .and_then(|file| place.parent()?.join(file).canonicalize().ok())
    {
        None => Occupant::Unclaimed,
        Some(owner) if Some(owner.as_path()) == scenario => Occupant::Own,
        Some(_) => Occupant::Foreign,
    }
}

/// `key` is the scenario's path below the searched folder. Its baseline may have been recorded from any other folder
/// above it, so every ending of its whole path is looked at. A new one goes by `key`, or by more if that is taken.
fn place_baseline(folder: &Path, scenario: &Path, key: &Path) -> Result<PathBuf, Note> {
    let whole = scenario.canonicalize().ok();
    let endings = whole.iter().flat_map(|whole| {
        whole
            .ancestors()
            .skip(1)
            .flat_map(|above| whole.strip_prefix(above))
    });
    let places: Vec<_> = std::iter::once(key)
        .chain(endings)
        .map(|name| (name, folder.join(name).with_extension("json")))
        .map(|(name, place)| (name, occupant(&place, whole.as_deref()), place))
        .collect();
    let holding = |wanted| places.iter().filter(move |(_, found, _)| *found == wanted);
    let by_key = |wanted| holding(wanted).filter(|(name, ..)| name.ends_with(key));
    let place = (holding(Occupant::Own).next())
        .or_else(|| by_key(Occupant::Unclaimed).next_back())
        .or_else(|| holding(Occupant::Unreadable).find(|(name, ..)| *name == key))
        .or_else(|| by_key(Occupant::Nothing).next());
    place.map(|(.., place)| place.clone()).ok_or_else(|| {
        Note::error(format!(
            "the baseline of another scenario stands where that of {} would",
            scenario.display()
        ))
        .help("rename the scenario, or give --baseline another folder")
    })
}

fn write_baseline(path: &Path, scenario: &Path, baseline: Baseline) -> Result<(), Note> {
    if path.exists() && looks_like_scenario(path).unwrap_or(false) {
        return Err(Note::error(format!(
            "{} is a scenario, and its baseline would replace it",
            path.display()
        ))
        .help("give --baseline a folder of its own"));
    }
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| store::unwritable(folder, &error))?;
    store::write_json(
        path,
        &Baseline {
            file: store::seen_from(folder, scenario),
            ..baseline
        },
    )
}
