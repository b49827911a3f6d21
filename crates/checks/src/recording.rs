//! A folder that holds what a real control plane did, and the search for a seed that does the same.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use evictsim_engine::Simulation;
use evictsim_input::Source;
use evictsim_model::Scenario;
use evictsim_study::{Event, Log};
use rayon::prelude::*;

use crate::calibration::Outcome;
use crate::comparison::{Difference, Digest};

/// A recording is one draw of heartbeats, loop phases and ties. This many draws are tried against
/// it.
const SEEDS: u64 = 1000;
const SEEDS_AT_ONCE: usize = 8;
const DIFFERENCES_SHOWN: usize = 12;

pub struct Recording {
    scenario: Scenario,
    observed: Digest,
    slack: f64,
}

/// The first seed that reproduces a recording, or else the one that comes nearest.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub seed: u64,
    pub events: usize,
    pub differences: Vec<Difference>,
}

impl Recording {
    /// The scenario as it was played, with pools and workloads.
    pub const EXPERIMENT: &str = "experiment.yaml";
    /// The cluster at time zero, as kubectl prints it.
    pub const CLUSTER: &str = "cluster.yaml";
    /// The same timeline on that dump.
    pub const SCENARIO: &str = "scenario.yaml";
    pub const OBSERVED: &str = "observed.jsonl";
    /// Optional. Seconds more of tolerance, where the start of a process or a request budget sets
    /// the pace.
    pub const SLACK: &str = "slack";

    /// The folder itself if it is a recording, and otherwise the folders in it, by name.
    pub fn folders_at(path: &Path) -> io::Result<Vec<PathBuf>> {
        if path.join(Self::OBSERVED).exists() {
            return Ok(vec![path.into()]);
        }
        let mut folders = fs::read_dir(path)?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<Vec<_>>>()?;
        folders.retain(|folder| folder.is_dir());
        folders.sort();
        Ok(folders)
    }

    pub fn read(folder: &Path) -> Result<Recording, String> {
        let failure = |file: &str, error: &dyn fmt::Display| {
            format!("{}: {error}", folder.join(file).display())
        };
        let text = |file: &str| {
            fs::read_to_string(folder.join(file)).map_err(|error| failure(file, &error))
        };
        let mut observed = Digest::default();
        for event in serde_json::Deserializer::from_str(&text(Self::OBSERVED)?).into_iter::<Event>()
        {
            observed.add(&event.map_err(|error| failure(Self::OBSERVED, &error))?);
        }
        let slack = if folder.join(Self::SLACK).exists() {
            let seconds = text(Self::SLACK)?.trim().parse();
            seconds.map_err(|error| failure(Self::SLACK, &error))?
        } else {
            0.0
        };
        let scenario =
            Source::from_file(&folder.join(Self::SCENARIO)).and_then(|source| source.scenario(&[]));
        Ok(Recording {
            scenario: scenario.map_err(|problems| problems.to_string())?,
            observed,
            slack,
        })
    }

    pub fn name(&self) -> &str {
        &self.scenario.name
    }

    fn simulate(&self, seed: u64) -> Result<Digest, String> {
        let mut simulated = Digest::default();
        let ending =
            Simulation::new(&self.scenario, seed).run(&mut Log::new(|event| simulated.add(event)));
        ending.map_err(|note| note.to_string())?;
        Ok(simulated)
    }

    /// How the run on one seed departs from what was observed.
    pub fn differences(&self, seed: u64) -> Result<Vec<Difference>, String> {
        Ok(self.observed.differences(&self.simulate(seed)?, self.slack))
    }

    /// How another take of the same scenario departs from this one, by the same rules.
    pub fn differences_from(&self, other: &Recording) -> Vec<Difference> {
        self.observed.differences(&other.observed, self.slack)
    }

    /// Each milestone that came on the real control plane, or on some seed.
    pub fn outcomes(&self) -> Result<Vec<Outcome>, String> {
        let seeds = (1..=SEEDS).into_par_iter();
        let runs = seeds.map(|seed| Ok(self.simulate(seed)?.milestones()));
        let runs = runs.collect::<Result<Vec<_>, String>>()?;
        Ok(Outcome::all(&self.observed.milestones(), &runs))
    }

    pub fn compare(&self) -> Result<Verdict, String> {
        let attempt = |seed| {
            Ok(Verdict {
                seed,
                events: self.observed.events(),
                differences: self.differences(seed)?,
            })
        };
        let mut nearest = attempt(1)?;
        for seeds in (2..=SEEDS).collect::<Vec<_>>().chunks(SEEDS_AT_ONCE) {
            if nearest.is_reproduced() {
                break;
            }
            let attempts = seeds
                .par_iter()
                .copied()
                .map(attempt)
                .collect::<Result<Vec<_>, String>>()?;
            for verdict in attempts {
                if verdict.differences.len() < nearest.differences.len() {
                    nearest = verdict;
                }
            }
        }
        Ok(nearest)
    }
}

impl Verdict {
    pub fn is_reproduced(&self) -> bool {
        self.differences.is_empty()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_reproduced() {
            return write!(
                f,
                "seed {} reproduces all {} events",
                self.seed, self.events
            );
        }
        write!(
            f,
            "none of {SEEDS} seeds reproduces it; the nearest, {}, differs in",
            self.seed
        )?;
        for difference in self.differences.iter().take(DIFFERENCES_SHOWN) {
            write!(f, "\n    {difference}")?;
        }
        match self.differences.len().saturating_sub(DIFFERENCES_SHOWN) {
            0 => Ok(()),
            more => write!(f, "\n    and {more} more"),
        }
    }
}
