//! Says which of a sweep's intervals its seeds cannot support.

use std::collections::BTreeSet;

use evictsim_model::Metric;
use evictsim_model::words::{counted, grouped, listed};

use super::{Cell, Grid};

const MOST_NAMED: usize = 6;

#[derive(Default)]
pub struct Caveats {
    /// Those in which a few runs differ from the rest, in some cell.
    thin: BTreeSet<Metric>,
    thin_cells: u64,
    seeds_needed: u64,
    has_constants: bool,
}

impl Caveats {
    pub fn add(&mut self, cell: &Cell) {
        let mut is_thin = false;
        for (column, stats) in cell.stats() {
            match stats
                .mean
                .filter(|own| own.thin)
                .map(|own| own.seeds_needed)
            {
                Some(Some(seeds)) => {
                    self.thin.insert(column.metric);
                    self.seeds_needed = self.seeds_needed.max(seeds);
                    is_thin = true;
                }
                Some(None) => self.has_constants = true,
                None => {}
            }
        }
        self.thin_cells += u64::from(is_thin);
    }

    pub fn sentences(&self, grid: &Grid) -> Vec<String> {
        if grid.seeds == 1 {
            return vec!["One seed gives no interval; 20 or more do.".into()];
        }
        let of_thin = (self.thin_cells > 0).then(|| {
            format!(
                "In {}, the runs are too few or too much alike for a close interval of {}. About {} \
                 seeds would give one.",
                counted(self.thin_cells, "cell"),
                listed(&self.thin, MOST_NAMED),
                grouped(self.seeds_needed)
            )
        });
        let of_constants = self.has_constants.then(|| {
            "A metric that is the same on all seeds shows nothing of how far a rarer run could \
             stray, so it has only the bounds that its range gives."
                .into()
        });
        of_thin.into_iter().chain(of_constants).collect()
    }
}
