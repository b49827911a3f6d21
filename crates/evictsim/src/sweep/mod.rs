//! How does the outcome depend on these settings?

mod stored;

use evictsim_model::Problems;
use evictsim_study::Variants;
use evictsim_study::sweep::{Axis, Grid, Row, Shard};

pub use self::stored::{SweepOptions, SweepSummary, merge};
#[cfg(feature = "cli")]
pub(crate) use self::stored::{Swept, sweep};
use crate::{Error, Metrics, Scenario};

impl Scenario {
    /// Runs every combination of the values on seeds 1 to `seeds`, in parallel, and hands the runs
    /// to `each` in grid order.
    pub fn sweep(
        &self,
        vary: &[(&str, &[&str])],
        seeds: u64,
        mut each: impl FnMut(SweepRun<'_>),
    ) -> Result<(), Error> {
        let axes = vary.iter().map(|(path, values)| Axis {
            path: path.to_string(),
            values: values.iter().map(ToString::to_string).collect(),
        });
        let grid = Grid {
            axes: axes.collect(),
            seeds,
            workloads: Vec::new(),
        };
        if grid.runs() == 0 {
            return Ok(());
        }
        let variants: Variants = &|settings| self.input.source.variant(settings);
        grid.check(variants).map_err(Error::new)?;
        grid.run::<Problems>(variants, Shard::WHOLE, 0, |row| {
            each(SweepRun { grid: &grid, row });
            Ok(())
        })
        .map_err(Error::new)
    }
}

/// One run of a sweep.
#[derive(Debug)]
pub struct SweepRun<'a> {
    grid: &'a Grid,
    row: Row,
}

impl<'a> SweepRun<'a> {
    /// Each varied path, with its value in this run.
    pub fn settings(&self) -> Vec<(&'a str, &'a str)> {
        self.grid.settings(self.grid.cell_of(self.row.run))
    }

    /// From 1.
    pub fn seed(&self) -> u64 {
        self.grid.seed_of(self.row.run)
    }

    /// Those of the cluster.
    pub fn metrics(&self) -> Metrics<'_> {
        Metrics(&self.row.metrics)
    }

    /// As [`Outcome::metric`](crate::Outcome::metric). To compare, use [`SweepRun::metrics`].
    pub fn metric(&self, name: &str) -> Result<Option<f64>, Error> {
        self.metrics().finite(name)
    }

    /// Whether it met every expectation that holds of each run.
    pub fn passed(&self) -> bool {
        self.row.passed.unwrap_or(true)
    }
}
