//! What a plan is asked.

use std::fmt;
use std::ops::RangeInclusive;

use evictsim_model::limits::SEEDS;
use evictsim_model::{Better, Metric, Note, Problems, Scenario, Span};
use serde::{Deserialize, Serialize};

use super::Mix;
use crate::Variants;
use crate::goal::{Look, Standard};

/// Where more may be spent, each value begins with so many seeds.
const FIRST_SEEDS: u64 = 20;
/// A search of several counts walks along the longest, once for each mix of the others.
const MOST_LINES: u64 = 100_000;

#[derive(Clone, Debug)]
pub struct Question {
    pub counts: Vec<Count>,
    pub is_for_most: bool,
    pub objective: Option<Metric>,
    /// Seeds 1 to this; or with none, the scenario's own.
    pub seeds: Option<u64>,
    /// A value that is undecided gets twice the seeds, and so on up to this.
    pub max_seeds: Option<u64>,
    pub standard: Standard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    #[default]
    Least,
    Most,
    /// The mix of counts with the least objective.
    Cheapest,
}

/// A setting, and the values to look among.
#[derive(Clone, Debug)]
pub struct Count {
    pub path: String,
    pub values: Values,
}

/// Rising.
#[derive(Clone, Debug)]
pub enum Values {
    Whole(RangeInclusive<u32>),
    Listed(Vec<String>),
}

/// One value of a count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Level {
    Whole(u64),
    Number(f64),
    /// A duration or a quantity.
    Text(String),
}

/// For each count, the place of its value.
pub type Point = Vec<u64>;

impl Level {
    fn of(text: &str) -> Level {
        if let Ok(whole) = text.parse() {
            return Level::Whole(whole);
        }
        if let Ok(number) = text.parse() {
            return Level::Number(number);
        }
        // A range of durations comes in seconds, which nobody reads past a few minutes.
        let span = text.parse::<Span>().ok().filter(|_| text.ends_with('s'));
        let readable = span.map(|span| format!("{span:#}"));
        Level::Text(
            readable
                .filter(|own| own.parse().ok() == span)
                .unwrap_or(text.into()),
        )
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Level::Whole(whole) => Some(*whole as f64),
            Level::Number(number) => Some(*number),
            Level::Text(_) => None,
        }
    }
}

impl Default for Level {
    fn default() -> Level {
        Level::Whole(0)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Level::Whole(whole) => whole.fmt(f),
            Level::Number(number) => number.fmt(f),
            Level::Text(text) => text.fmt(f),
        }
    }
}

impl Count {
    pub(super) fn len(&self) -> u64 {
        match &self.values {
            Values::Whole(range) => {
                (u64::from(*range.end()) + 1).saturating_sub((*range.start()).into())
            }
            Values::Listed(values) => values.len() as u64,
        }
    }

    pub(super) fn level(&self, place: u64) -> Level {
        match &self.values {
            Values::Whole(range) => Level::Whole(u64::from(*range.start()) + place),
            Values::Listed(values) => Level::of(&values[place as usize]),
        }
    }
}

impl Question {
    pub fn aim(&self) -> Aim {
        if self.is_for_most {
            Aim::Most
        } else if self.counts.len() > 1 || self.objective.is_some() {
            Aim::Cheapest
        } else {
            Aim::Least
        }
    }

    /// Checks the question, and gives the scenario where it is likeliest to pass. The result's
    /// name, goals and first warnings are that one's.
    pub fn scenario(&self, variants: Variants) -> Result<Scenario, Problems> {
        self.check_counts()?;
        self.check_seeds()?;
        let scenario = self.scenario_at(&self.easiest(), variants)?;
        if scenario.expectations.is_empty() {
            let note = Note::error("the scenario expects nothing, so there is no goal to plan for");
            return Err(note
                .help("add `expect`, such as {metric: pendingAtEnd, max: 0}")
                .into());
        }
        Ok(scenario)
    }

    pub(super) fn easiest(&self) -> Point {
        let place = |count: &Count| if self.is_for_most { 0 } else { count.len() - 1 };
        self.counts.iter().map(place).collect()
    }

    pub(super) fn grid_size(&self) -> u64 {
        self.counts
            .iter()
            .map(Count::len)
            .fold(1, u64::saturating_mul)
    }

    pub(super) fn mix(&self, point: &[u64]) -> Mix {
        let counts = self.counts.iter().zip(point);
        counts
            .map(|(count, place)| (count.path.clone(), count.level(*place)))
            .collect()
    }

    pub(super) fn scenario_at(
        &self,
        point: &[u64],
        variants: Variants,
    ) -> Result<Scenario, Problems> {
        let counts = self.counts.iter().zip(point);
        let values: Vec<_> = counts
            .map(|(count, place)| count.level(*place).to_string())
            .collect();
        let settings = self.counts.iter().zip(&values);
        variants(
            &settings
                .map(|(count, value)| (&*count.path, &**value))
                .collect::<Vec<_>>(),
        )
    }

    /// How many seeds there have been at each look.
    pub(super) fn looks(&self) -> Vec<(u64, Look)> {
        let first = self
            .seeds
            .or(self.max_seeds.map(|most| most.min(FIRST_SEEDS)))
            .unwrap_or(1);
        let most = self.max_seeds.unwrap_or(first);
        let doubled = |seeds: &u64| (*seeds < most).then_some(most.min(seeds * 2));
        let sizes: Vec<_> = std::iter::successors(Some(first), doubled).collect();
        let of = sizes.len() as u32;
        sizes
            .into_iter()
            .map(|seeds| {
                (
                    seeds,
                    Look {
                        of,
                        is_last: seeds == most,
                    },
                )
            })
            .collect()
    }

    fn check_counts(&self) -> Result<(), Note> {
        for (index, count) in self.counts.iter().enumerate() {
            let path = &count.path;
            if count.len() == 0 {
                let message = format!("the range of {path} is empty");
                return Err(Note::error(message).help("give the low end first"));
            }
            if self.counts[..index].iter().any(|other| other.path == *path) {
                return Err(Note::error(format!("{path} is given twice")).help("remove one"));
            }
        }
        if self.is_for_most && (self.counts.len() > 1 || self.objective.is_some()) {
            let note = Note::error("only one count can be made greatest, and it has no objective");
            return Err(note.help("fix the others with --set"));
        }
        if let Some(metric) = self.objective.filter(|own| own.better() == Better::Higher) {
            let message = format!("the objective is made least, and more {metric} is better");
            return Err(Note::error(message)
                .help("give it a `min` under `expect`, or sweep to see its peak"));
        }
        let longest = self.counts.iter().map(Count::len).max().unwrap_or(1);
        if self.grid_size() / longest > MOST_LINES {
            let note = crate::past_the_limit(MOST_LINES, "mixes of all counts but the longest");
            return Err(note.help("narrow the ranges, or give them a step such as 0..200:10"));
        }
        Ok(())
    }

    fn check_seeds(&self) -> Result<(), Note> {
        for seeds in [self.seeds, self.max_seeds].into_iter().flatten() {
            if seeds == 0 {
                return Err(Note::error("a plan needs at least one seed"));
            }
            if seeds > SEEDS {
                return Err(crate::past_the_limit(SEEDS, "seeds").help("use fewer seeds"));
            }
        }
        if self.max_seeds.is_some() && self.max_seeds < self.seeds {
            let note = Note::error("the most seeds are fewer than those to begin with");
            return Err(note.help("raise --max-seeds, or lower --seeds"));
        }
        let Standard { share, confidence } = self.standard;
        if !share
            .into_iter()
            .chain([confidence])
            .all(|own| own > 0.0 && own < 1.0)
        {
            let message = "the share and the confidence must be above 0 and below 1";
            return Err(Note::error(message).help("give one such as 0.95"));
        }
        Ok(())
    }
}
