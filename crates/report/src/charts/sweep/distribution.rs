//! How the recovery time is spread over the seeds: a histogram for each of a few cells.

use evictsim_model::words::{grouped, percent};
use evictsim_study::sweep::Cell;

use super::{Sweep, recovery};
use crate::charts::draw::palette::{GRID, INK, NEVER, NEVER_INK, SKY, VERMILION};
use crate::charts::draw::{Anchor, Axis, Chart, Key, Pen, Rows, Sheet, Unit};
use crate::charts::evenly;

const MOST_CELLS: usize = 12;
const GUTTER: f64 = 78.0;
/// A row that is taller than this has wider bars, and a figure on the tallest.
const ROOMY: f64 = 60.0;

pub fn chart(sweep: &Sweep, width: f64) -> Chart {
    let mut cells: Vec<_> = sweep.result.cells.iter().collect();
    if cells.len() > MOST_CELLS {
        let median = |cell: &Cell| recovery(cell).p50.unwrap_or(f64::INFINITY);
        cells.sort_by(|a, b| median(a).total_cmp(&median(b)));
    }
    let cells = evenly(cells, MOST_CELLS);
    let what = match sweep.varied.len() {
        0 => "how the runs are spread.".into(),
        _ => format!("how the runs are spread, by {}.", sweep.settings()),
    };
    let mut sheet = sweep.sheet(width, "Distribution of recovery time", &what);
    let has_never = cells.iter().any(|cell| recovery(cell).nulls > 0);
    let keys = [
        (Key::Patch(SKY), "share of runs"),
        (Key::Dot(INK), "median"),
    ];
    sheet.legend(
        keys.into_iter()
            .chain(has_never.then_some((Key::Patch(VERMILION), "never recovered"))),
    );
    let times = || {
        cells
            .iter()
            .flat_map(|cell| cell.recoveries.iter().flatten().copied())
    };
    let across = match times().next() {
        Some(_) => Axis::around(Unit::Seconds, times(), sheet.steps() - 1.0).padded(0.02),
        None => Axis::with_ticks(Vec::new()),
    };
    let mut names: Vec<_> = cells
        .iter()
        .map(|cell| cell.label(&sweep.result.grid))
        .collect();
    if Pen::LABEL.widest(&names) > width / 4.0 {
        names = cells.iter().map(|cell| sweep.short_label(cell)).collect();
    }
    let pitch = (200.0 / cells.len() as f64).max(34.0).round();
    let rows = Rows::new(
        &mut sheet,
        &names,
        pitch,
        if has_never { GUTTER } else { 8.0 },
        across,
        "",
    );
    for (row, cell) in cells.iter().enumerate() {
        histogram(cell, row, has_never, &rows, &mut sheet);
    }
    if has_never {
        let pen = Pen::STRONG.coloured(NEVER_INK).anchored(Anchor::Middle);
        sheet.text(
            (rows.right + 14.0 + (GUTTER - 14.0) / 2.0, sheet.y - 12.0),
            "never",
            pen,
        );
    }
    if cells.len() > 1 {
        sheet.note("Each row is scaled to its own tallest bar.");
    }
    if cells.len() < sweep.result.cells.len() {
        let all = grouped(sweep.result.cells.len() as u64);
        sheet.note(&format!(
            "{} of the {all} cells, chosen evenly from the lowest median to the highest.",
            cells.len()
        ));
    }
    sweep.note_missing_cells(&mut sheet);
    sheet.finish("sweep-distribution")
}

fn histogram(cell: &Cell, row: usize, has_never: bool, rows: &Rows, sheet: &mut Sheet) {
    let mut bins = vec![
        0.0;
        ((rows.right - rows.left) / if rows.pitch > ROOMY { 22.0 } else { 10.0 }).max(1.0)
            as usize
    ];
    let (count, stats) = (bins.len(), recovery(cell));
    for time in cell.recoveries.iter().flatten() {
        bins[((rows.across.share(*time) * count as f64) as usize).min(count - 1)] +=
            1.0 / cell.recoveries.len() as f64;
    }
    let never = stats.nulls as f64 / cell.runs as f64;
    let (floor, tallest) = (
        rows.y(row) + rows.pitch / 2.0 - 2.0,
        bins.iter().copied().fold(never, f64::max),
    );
    let top = |share: f64| {
        floor
            - (share / tallest * (rows.pitch - if rows.pitch > ROOMY { 22.0 } else { 9.0 }))
                .max(1.5)
    };
    let step = (rows.right - rows.left) / count as f64;
    sheet.line([(rows.left, floor), (rows.right, floor)], 1.0, GRID);
    for (bin, share) in bins.iter().enumerate().filter(|(_, share)| **share > 0.0) {
        let x = rows.left + step * bin as f64;
        sheet.rectangle((x, top(*share)), (x + step - 1.0, floor), SKY);
    }
    if let Some((bin, share)) = bins
        .iter()
        .enumerate()
        .max_by(|a, b| a.1.total_cmp(b.1))
        .filter(|_| rows.pitch > ROOMY)
    {
        let label = if *share > 0.0 {
            format!("{:.0}%", share * 100.0)
        } else {
            String::new()
        };
        sheet.text(
            (rows.left + step * (bin as f64 + 0.5), top(*share) - 8.0),
            &label,
            Pen::SMALL.anchored(Anchor::Middle),
        );
    }
    if let Some(median) = stats.p50 {
        sheet.dot((rows.x(median), floor), 3.0, INK);
    }
    if has_never {
        let x = rows.right + 14.0;
        sheet.rectangle(
            (x, floor - rows.pitch + 5.0),
            (rows.right + GUTTER, floor),
            NEVER,
        );
        if never > 0.0 {
            sheet.rectangle((x + 4.0, top(never)), (x + 16.0, floor), VERMILION);
            let share = if never < 0.001 {
                "<0.1%".into()
            } else {
                percent(never)
            };
            sheet.text(
                (x + 21.0, floor - 12.0),
                &share,
                Pen::SMALL.coloured(NEVER_INK),
            );
        }
    }
}
