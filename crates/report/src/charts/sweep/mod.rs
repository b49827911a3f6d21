//! The charts of a sweep.

mod distribution;
mod heat;
mod lines;
mod positions;
mod topics;
mod tradeoff;

use std::cmp::Reverse;

use evictsim_model::Metric;
use evictsim_model::words::{counted, grouped, listed};
use evictsim_study::Stats;
use evictsim_study::sweep::{Cell, Column, SweepResult};

use super::draw::{Chart, Drawn, Heading, Sheet};

/// A sweep, seen along the two settings that have the most values. The others are held as in the
/// baseline cell.
struct Sweep<'a> {
    result: &'a SweepResult,
    /// The places of the axes that have several values, the longest first.
    varied: Vec<usize>,
}

/// One value of one of the sweep's axes, each by its place.
#[derive(Clone, Copy)]
struct Setting {
    axis: usize,
    value: usize,
}

pub fn charts(result: &SweepResult, metrics: &[Metric], width: f64) -> Vec<Chart> {
    let axes = &result.grid.axes;
    let mut varied: Vec<_> = (0..axes.len())
        .filter(|axis| axes[*axis].values.len() > 1)
        .collect();
    varied.sort_by_key(|axis| Reverse(axes[*axis].values.len()));
    let sweep = Sweep { result, varied };
    let mut charts = Vec::new();
    if let Some(across) = sweep.varied.first() {
        for (place, topic) in topics::topics(result, metrics).iter().enumerate() {
            charts.push(lines::chart(&sweep, *across, topic, place == 0, width));
        }
    }
    let recoveries = Column::of_cluster(Metric::RecoverySeconds);
    if !result.has(Metric::RecoverySeconds) || topics::is_dull(recoveries, result) {
        return charts;
    }
    if let [across, down, ..] = sweep.varied[..] {
        charts.push(heat::chart(&sweep, across, down, width));
    }
    if result.grid.seeds > 1 {
        charts.push(distribution::chart(&sweep, width));
    }
    if result.cells.len() > 1 && result.has(Metric::NeedlessEvictions) {
        charts.push(tradeoff::chart(&sweep, width));
    }
    charts
}

fn recovery(cell: &Cell) -> &Stats {
    cell.stats_of(Metric::RecoverySeconds)
        .expect("only a sweep that has recovery times gets the charts of them")
}

/// For sorting, in which "never" comes last.
fn median_or_infinity(cell: &Cell) -> f64 {
    recovery(cell).p50.unwrap_or(f64::INFINITY)
}

impl Sweep<'_> {
    fn heading(&self, width: f64, title: &str, what: &str) -> Heading {
        let scenario = &self.result.scenario;
        let seeds = counted(self.result.grid.seeds, "seed");
        Heading::new(width, title, &format!("{scenario}, {seeds}: {what}"))
    }

    fn path(&self, axis: usize) -> &str {
        &self.result.grid.axes[axis].path
    }

    fn values(&self, axis: usize) -> &[String] {
        &self.result.grid.axes[axis].values
    }

    fn value(&self, setting: Setting) -> &str {
        &self.values(setting.axis)[setting.value]
    }

    fn settings_of(&self, axis: usize) -> impl Iterator<Item = Setting> {
        (0..self.values(axis).len()).map(move |value| Setting { axis, value })
    }

    /// The cell that has these settings, and the baseline's on the other axes. A very large sweep
    /// keeps only its first cells.
    fn cell(&self, chosen: &[Setting]) -> Option<&Cell> {
        let mut index = 0u64;
        let mut stride = 1u64;
        for axis in (0..self.result.grid.axes.len()).rev() {
            let length = self.values(axis).len() as u64;
            let value = match chosen.iter().find(|setting| setting.axis == axis) {
                Some(setting) => setting.value as u64,
                None => self.result.baseline / stride % length,
            };
            index = index.saturating_add(value.saturating_mul(stride));
            stride = stride.saturating_mul(length);
        }
        self.result.cells.get(usize::try_from(index).ok()?)
    }

    /// A cell's values alone, for where its whole label is too long. [`Sweep::varied_paths`] says
    /// what they are of.
    fn short_label(&self, cell: &Cell) -> String {
        let values: Vec<_> = (cell.values.iter().enumerate())
            .filter(|(axis, _)| self.varied.contains(axis))
            .map(|(_, value)| value.as_str())
            .collect();
        values.join(", ")
    }

    fn varied_paths(&self) -> String {
        let paths = (0..self.result.grid.axes.len())
            .filter(|axis| self.varied.contains(axis))
            .map(|axis| self.path(axis).trim_start_matches("controlPlane.flags."));
        listed(paths, 6)
    }

    fn note_held_settings(&self, sheet: &mut Sheet) -> Drawn {
        let settings = self.result.grid.settings(self.result.baseline);
        if let [_, _, held @ ..] = &self.varied[..]
            && !held.is_empty()
        {
            let held = held.iter().map(|axis| &settings[*axis]);
            let held = listed(held.map(|(path, value)| format!("{path}={value}")), 4);
            sheet.note(&format!(
                "Only the cells with {held} are drawn, as in the baseline."
            ))?;
        }
        self.note_missing_cells(sheet)
    }

    fn note_missing_cells(&self, sheet: &mut Sheet) -> Drawn {
        let kept = self.result.cells.len() as u64;
        let all = self.result.grid.cells();
        if kept < all {
            sheet.note(&format!(
                "Cells past the first {} of {} are left out.",
                grouped(kept),
                grouped(all)
            ))?;
        }
        Ok(())
    }
}
