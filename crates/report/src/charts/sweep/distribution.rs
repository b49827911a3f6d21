//! How the recovery time is spread over the seeds: a histogram for each of a few cells.
//!
//! plotters' own histograms all stand on the axis, where these each stand in a row.

use evictsim_model::words::{grouped, percent};
use evictsim_study::sweep::Cell;
use plotters::prelude::{Color, RGBColor, Rectangle};

use super::{Sweep, median_or_infinity, recovery};
use crate::charts::draw::palette::{GRID, INK, NEVER, NEVER_INK, SKY, VERMILION};
use crate::charts::draw::{Axis, Chart, Drawn, Key, Pen, Pixel, Plot, Rows, Sheet, Unit};
use crate::charts::evenly;

const MOST_CELLS: usize = 12;
/// On the right of the axis is a column for the runs that never recovered.
const NEVER_GAP: i32 = 28;
const NEVER_WIDTH: i32 = 128;
/// A row that is taller than this has wider bars, and a figure on the tallest.
const ROOMY: i32 = 120;
/// The height of a bar for even one run in a million.
const LOWEST_BAR: i32 = 3;

pub fn chart(sweep: &Sweep, width: f64) -> Chart {
    let mut cells: Vec<_> = sweep.result.cells.iter().collect();
    if cells.len() > MOST_CELLS {
        cells.sort_by(|a, b| median_or_infinity(a).total_cmp(&median_or_infinity(b)));
    }
    let cells = evenly(cells, MOST_CELLS);
    let what = if sweep.varied.is_empty() {
        "how the runs are spread.".into()
    } else {
        format!("how the runs are spread, by {}.", sweep.varied_paths())
    };
    let heading = sweep.heading(width, "Distribution of recovery time", &what);
    heading.draw("sweep-distribution", |sheet| {
        draw_cells(sweep, &cells, sheet)?;
        if cells.len() > 1 {
            sheet.note("Each row is scaled to its own tallest bar.")?;
        }
        if cells.len() < sweep.result.cells.len() {
            sheet.note(&format!(
                "{} of the {} cells, chosen evenly from the lowest median to the highest.",
                cells.len(),
                grouped(sweep.result.cells.len() as u64)
            ))?;
        }
        sweep.note_missing_cells(sheet)
    })
}

fn draw_cells(sweep: &Sweep, cells: &[&Cell], sheet: &mut Sheet) -> Drawn {
    let has_never = cells.iter().any(|cell| recovery(cell).nulls > 0);
    let mut legend = vec![
        (Key::Patch(SKY), "share of runs"),
        (Key::Dot(INK), "median"),
    ];
    if has_never {
        legend.push((Key::Patch(VERMILION), "never recovered"));
    }
    sheet.legend(legend)?;
    let times: Vec<_> = cells.iter().flat_map(|cell| times(cell)).collect();
    let across = if times.is_empty() {
        Axis::blank()
    } else {
        Axis::around(Unit::Seconds, times, sheet.steps() - 1).padded(0.02)
    };
    let mut names: Vec<_> = cells
        .iter()
        .map(|cell| cell.label(&sweep.result.grid))
        .collect();
    if Pen::LABEL.widest(&names) > sheet.width / 4 {
        names = cells.iter().map(|cell| sweep.short_label(cell)).collect();
    }
    let pitch = (400 / cells.len().max(1) as i32).max(68);
    let gutter = if has_never {
        NEVER_GAP + NEVER_WIDTH
    } else {
        16
    };
    let mut plot = Rows::draw(sheet, &names, pitch, gutter, across.clone(), "")?.plot;
    for (row, cell) in cells.iter().enumerate() {
        let histogram = Histogram::of(cell, row, pitch, &across, &plot);
        histogram.draw(&mut plot, sheet)?;
        if has_never {
            histogram.draw_never(&plot, sheet)?;
        }
    }
    if has_never {
        let below = plot.levels().end + 26;
        let middle = plot.sides().end + NEVER_GAP + NEVER_WIDTH / 2;
        sheet.text((middle, below), "never", Pen::NEVER.centred())?;
        sheet.y = sheet.y.max(below + Pen::NEVER.size);
    }
    Ok(())
}

fn times(cell: &Cell) -> impl Iterator<Item = f64> {
    cell.recoveries.iter().flatten().copied()
}

struct Histogram {
    /// The share of the runs in each.
    bins: Vec<f64>,
    never: f64,
    median: Option<f64>,
    /// The place on the vertical axis on which its bars stand.
    floor: f64,
    pitch: i32,
}

impl Histogram {
    fn of(cell: &Cell, row: usize, pitch: i32, across: &Axis, plot: &Plot) -> Histogram {
        let bin_width = if pitch > ROOMY { 44 } else { 20 };
        let count = (plot.sides().len() / bin_width).max(1);
        let mut bins = vec![0.0; count];
        for time in times(cell) {
            let bin = (across.share(time) * count as f64) as usize;
            bins[bin.min(count - 1)] += 1.0 / cell.recoveries.len() as f64;
        }
        Histogram {
            bins,
            never: recovery(cell).nulls as f64 / cell.runs.max(1) as f64,
            median: recovery(cell).p50,
            floor: row as f64 + 0.5 - 4.0 / f64::from(pitch),
            pitch,
        }
    }

    fn height(&self, share: f64) -> i32 {
        let tallest = self.bins.iter().copied().fold(self.never, f64::max);
        let room = self.pitch - if self.pitch > ROOMY { 44 } else { 18 };
        ((share / tallest * f64::from(room)) as i32).max(LOWEST_BAR)
    }

    fn draw(&self, plot: &mut Plot, sheet: &Sheet) -> Drawn {
        let across = plot.chart.x_range();
        plot.line(
            &[(across.start, self.floor), (across.end, self.floor)],
            2,
            GRID,
        )?;
        let step = (across.end - across.start) / self.bins.len() as f64;
        let bins = self.bins.iter().enumerate();
        let tallest = bins
            .clone()
            .max_by(|a, b| a.1.total_cmp(b.1))
            .map(|(bin, _)| bin);
        for (bin, share) in bins.filter(|(_, share)| **share > 0.0) {
            let from = across.start + step * bin as f64;
            let (left, floor) = plot.pixel((from, self.floor));
            let (right, _) = plot.pixel((from + step, self.floor));
            let top = floor - self.height(*share);
            fill([(left, top), (right - 2, floor)], SKY, sheet)?;
            if self.pitch > ROOMY && tallest == Some(bin) {
                let label = format!("{:.0}%", share * 100.0);
                sheet.text(
                    (left.midpoint(right), top - 16),
                    &label,
                    Pen::SMALL.centred(),
                )?;
            }
        }
        if let Some(median) = self.median {
            plot.dot((median, self.floor), 6, INK)?;
        }
        Ok(())
    }

    fn draw_never(&self, plot: &Plot, sheet: &Sheet) -> Drawn {
        const LEAST_FIGURE: f64 = 0.001;
        let left = plot.sides().end + NEVER_GAP;
        let (_, floor) = plot.pixel((0.0, self.floor));
        fill(
            [(left, floor - self.pitch + 10), (left + NEVER_WIDTH, floor)],
            NEVER,
            sheet,
        )?;
        if self.never == 0.0 {
            return Ok(());
        }
        fill(
            [
                (left + 8, floor - self.height(self.never)),
                (left + 32, floor),
            ],
            VERMILION,
            sheet,
        )?;
        let share = if self.never < LEAST_FIGURE {
            format!("<{}", percent(LEAST_FIGURE))
        } else {
            percent(self.never)
        };
        sheet.text(
            (left + 42, floor - 24),
            &share,
            Pen::SMALL.coloured(NEVER_INK),
        )
    }
}

fn fill(corners: [Pixel; 2], colour: RGBColor, sheet: &Sheet) -> Drawn {
    sheet.area.draw(&Rectangle::new(corners, colour.filled()))
}
