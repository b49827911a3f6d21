//! The charts of a sweep.

mod distribution;
mod heat;
mod lines;
mod tradeoff;

use std::cmp::Reverse;

use evictsim_model::Metric;
use evictsim_model::words::{counted, grouped, listed};
use evictsim_study::Stats;
use evictsim_study::sweep::{Cell, SweepResult};

use super::draw::{Chart, Sheet};

/// A sweep, seen along the two settings that have the most values. The others are held as in the baseline cell.
struct Sweep<'a> {
    result: &'a SweepResult,
    /// The places of the axes that have several values, the longest first.
    varied: Vec<usize>,
}

pub fn charts(result: &SweepResult, width: f64) -> Vec<Chart> {
    let axes = &result.grid.axes;
    let mut varied: Vec<_> = (0..axes.len())
        .filter(|axis| axes[*axis].values.len() > 1)
        .collect();
    varied.sort_by_key(|axis| Reverse(axes[*axis].values.len()));
    let (sweep, mut charts) = (Sweep { result, varied }, Vec::new());
    if let Some(across) = sweep.varied.first() {
        charts.extend(lines::charts(&sweep, *across, width));
    }
    if let [across, down, ..] = sweep.varied[..] {
        charts.insert(1, heat::chart(&sweep, across, down, width));
    }
    charts.push(distribution::chart(&sweep, width));
    charts.extend((result.cells.len() > 1).then(|| tradeoff::chart(&sweep, width)));
    charts
}

fn recovery(cell: &Cell) -> &Stats {
    cell.stats_of(Metric::RecoverySeconds)
}

impl Sweep<'_> {
    fn sheet(&self, width: f64, title: &str, what: &str) -> Sheet {
        let (scenario, seeds) = (
            &self.result.scenario,
            counted(self.result.grid.seeds, "seed"),
        );
        Sheet::new(width, title, &format!("{scenario}, {seeds}: {what}"))
    }

    fn path(&self, axis: usize) -> &str {
        &self.result.grid.axes[axis].path
    }

    fn values(&self, axis: usize) -> &[String] {
        &self.result.grid.axes[axis].values
    }

    /// The cell with these values, by their places, on these axes. A very large sweep keeps only its first cells.
    fn cell(&self, chosen: &[(usize, usize)]) -> Option<&Cell> {
        let (mut index, mut stride) = (0u64, 1u64);
        for axis in (0..self.result.grid.axes.len()).rev() {
            let length = self.values(axis).len() as u64;
            let held = self.result.baseline / stride % length;
            let place = chosen
                .iter()
                .find(|(own, _)| *own == axis)
                .map_or(held, |(_, place)| *place as u64);
            (index, stride) = (
                index.saturating_add(place.saturating_mul(stride)),
                stride.saturating_mul(length),
            );
        }
        self.result.cells.get(usize::try_from(index).ok()?)
    }

    /// A cell's values alone, for where its whole label is too long. [`Sweep::settings`] says what they are of.
    fn short_label(&self, cell: &Cell) -> String {
        let values = cell
            .values
            .iter()
            .enumerate()
            .filter(|(axis, _)| self.varied.contains(axis));
        values
            .map(|(_, value)| value.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn settings(&self) -> String {
        let axes = (0..self.result.grid.axes.len()).filter(|axis| self.varied.contains(axis));
        listed(
            axes.map(|axis| self.path(axis).trim_start_matches("controlPlane.flags.")),
            6,
        )
    }

    fn note_held_settings(&self, sheet: &mut Sheet) {
        let settings = self.result.grid.settings(self.result.baseline);
        let held: Vec<_> = self
            .varied
            .iter()
            .skip(2)
            .map(|axis| format!("{}={}", settings[*axis].0, settings[*axis].1))
            .collect();
        if !held.is_empty() {
            sheet.note(&format!(
                "Only the cells with {} are drawn, as in the baseline.",
                listed(held, 4)
            ));
        }
        self.note_missing_cells(sheet);
    }

    fn note_missing_cells(&self, sheet: &mut Sheet) {
        let (kept, all) = (self.result.cells.len() as u64, self.result.grid.cells());
        if kept < all {
            sheet.note(&format!(
                "Cells past the first {} of {} are left out.",
                grouped(kept),
                grouped(all)
            ));
        }
    }
}
