//! The settings and seeds of a sweep, and the order of its runs.

use evictsim_model::words::suggestion;
use evictsim_model::{Note, Problems, Scenario, limits};
use serde::{Deserialize, Serialize};

use crate::Variants;
use crate::goal::Goal;
use crate::rarity::{do_outages_come_singly, warning_of_rare_failures};

/// Of a longer axis, only so many values after the first, and the last, are tried beforehand.
const MOST_VALUES_CHECKED: usize = 100;

/// All that decides a sweep's rows, besides the scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    /// The last varies fastest.
    pub axes: Vec<Axis>,
    pub seeds: u64,
    /// The IDs of the workloads whose metrics have columns too.
    pub workloads: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Axis {
    pub path: String,
    pub values: Vec<String>,
}

/// What holds in every cell, and is needed to sum the runs up. 0.1.0 stored none of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Premises {
    pub description: String,
    /// Those of the scenario's expectations that no axis changes.
    pub goals: Vec<Goal>,
    pub outages_come_singly: bool,
}

impl Premises {
    pub fn is_empty(&self) -> bool {
        *self == Premises::default()
    }
}

/// One of `count` parts, which has every `count`th run from `index` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// From zero.
    pub index: u64,
    pub count: u64,
}

impl Shard {
    pub const WHOLE: Shard = Shard { index: 0, count: 1 };

    /// The place in the grid of this shard's `row`th run.
    pub fn run(self, row: u64) -> u64 {
        row * self.count + self.index
    }

    pub fn rows(self, grid: &Grid) -> u64 {
        grid.runs().saturating_sub(self.index).div_ceil(self.count)
    }
}

impl Grid {
    pub fn cells(&self) -> u64 {
        let lengths = self.axes.iter().map(|axis| axis.values.len() as u64);
        lengths.fold(1, u64::saturating_mul)
    }

    pub fn runs(&self) -> u64 {
        self.cells().saturating_mul(self.seeds)
    }

    pub fn cell_of(&self, run: u64) -> u64 {
        run / self.seeds
    }

    pub fn seed_of(&self, run: u64) -> u64 {
        run % self.seeds + 1
    }

    /// The paths and their values in a cell.
    pub fn settings(&self, mut cell: u64) -> Vec<(&str, &str)> {
        let mut settings = Vec::new();
        for axis in self.axes.iter().rev() {
            let length = axis.values.len() as u64;
            let value = &axis.values[(cell % length) as usize];
            settings.push((axis.path.as_str(), value.as_str()));
            cell /= length;
        }
        settings.reverse();
        settings
    }

    /// The cell from which differences are taken: the one with these values at these paths, and
    /// the first value at any other.
    pub fn baseline_cell(&self, chosen: &[(&str, &str)]) -> Result<u64, Note> {
        let paths = self.axes.iter().map(|axis| axis.path.as_str());
        for (path, _) in chosen {
            if paths.clone().all(|varied| varied != *path) {
                let message = format!("the baseline names `{path}`, which is not varied");
                return Err(Note::error(message).help(suggestion(path, paths)));
            }
        }
        let mut cell = 0;
        for axis in &self.axes {
            let place = match chosen.iter().find(|(path, _)| *path == axis.path) {
                Some((_, value)) => axis.place_of_baseline(value)?,
                None => 0,
            };
            cell = cell * axis.values.len() as u64 + place as u64;
        }
        Ok(cell)
    }

    /// Checks the limits and tries each value once, so that a slip shows before hours of work.
    /// Gives the first cell's scenario, with the notes of the others too.
    pub fn check(&self, variants: Variants) -> Result<(Scenario, Premises), Problems> {
        self.check_limits()?;
        let mut first = variants(&self.settings(0))?;
        let mut premises = Premises {
            description: first.description.clone(),
            goals: Goal::all(&first),
            outages_come_singly: do_outages_come_singly(&first),
        };
        let mut of_rarity = warning_of_rare_failures(&first, self.seeds);
        let mut has_varied_mean = false;
        for (index, axis) in self.axes.iter().enumerate() {
            let mut earlier = self.axes[..index].iter();
            if axis.path == "seed" || earlier.any(|other| other.path == axis.path) {
                return Err(Note::error(format!("`{}` is varied twice", axis.path))
                    .help("give all its values at once; seeds are varied by --seeds")
                    .into());
            }
            for value in axis.values_to_check() {
                let mut settings = self.settings(0);
                settings[index] = (&axis.path, value);
                let mut other = variants(&settings)?;
                let goals = Goal::all(&other);
                premises.goals.retain(|goal| goals.contains(goal));
                has_varied_mean |= goals
                    .iter()
                    .any(|own| own.of_mean && !premises.goals.contains(own));
                premises.outages_come_singly &= do_outages_come_singly(&other);
                of_rarity = of_rarity.or_else(|| warning_of_rare_failures(&other, self.seeds));
                let is_told = |note: &Note| first.notes.iter().any(|own| is_same_advice(own, note));
                other.notes.retain(|note| !is_told(note));
                first.notes.extend(other.notes);
            }
        }
        first.notes.extend(of_rarity);
        first.notes.extend(has_varied_mean.then(|| {
            Note::warning("an expectation of a mean differs between the cells, and is not judged")
                .help("compare the means in summary.csv")
        }));
        Ok((first, premises))
    }

    fn check_limits(&self) -> Result<(), Note> {
        for (size, limit, what) in [
            (self.cells(), limits::SWEEP_CELLS, "sweep cells"),
            (self.seeds, limits::SEEDS, "seeds"),
            (self.runs(), limits::SWEEP_RUNS, "runs"),
        ] {
            if size > limit {
                let note = crate::past_the_limit(limit, what);
                return Err(note.help("vary fewer values, or use fewer seeds"));
            }
        }
        Ok(())
    }
}

/// A hundred cells may draw one warning at one place, each with its own figures.
fn is_same_advice(one: &Note, other: &Note) -> bool {
    one == other
        || one.location.is_some()
            && one.help.is_some()
            && (&one.location, &one.help) == (&other.location, &other.help)
}

impl Axis {
    fn values_to_check(&self) -> impl Iterator<Item = &String> {
        let others = self.values.iter().skip(1);
        let last = others.clone().skip(MOST_VALUES_CHECKED).next_back();
        others.take(MOST_VALUES_CHECKED).chain(last)
    }

    fn place_of_baseline(&self, value: &str) -> Result<usize, Note> {
        let values = self.values.iter().map(String::as_str);
        values.clone().position(|own| own == value).ok_or_else(|| {
            Note::error(format!(
                "the baseline's `{value}` is not a value of {}",
                self.path
            ))
            .help(suggestion(value, values))
        })
    }
}
