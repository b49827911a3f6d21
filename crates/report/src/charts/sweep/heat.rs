//! The median recovery time over two settings.

use evictsim_study::show_seconds;
use evictsim_study::sweep::Cell;

use super::{Sweep, recovery};
use crate::charts::draw::palette::{NEVER, NEVER_INK, ink_on, viridis};
use crate::charts::draw::{Anchor, Axis, Chart, MARGIN, Pen, Point, Sheet, Unit};
use crate::charts::evenly;

const MOST_COLUMNS: usize = 32;
const MOST_ROWS: usize = 24;

pub fn chart(sweep: &Sweep, across: usize, down: usize, width: f64) -> Chart {
    let mut sheet = sweep.sheet(
        width,
        "Recovery time over two settings",
        "the median of each cell.",
    );
    let [columns, rows] = [(across, MOST_COLUMNS), (down, MOST_ROWS)]
        .map(|(axis, most)| evenly(sweep.values(axis).iter().enumerate(), most));
    let cell = |column: usize, row: usize| sweep.cell(&[(across, column), (down, row)]);
    let cells: Vec<_> = rows
        .iter()
        .flat_map(|(row, _)| columns.iter().filter_map(|(column, _)| cell(*column, *row)))
        .collect();
    let medians = || cells.iter().filter_map(|cell| recovery(cell).p50);
    let scale = Axis::around(Unit::Seconds, medians(), 4.0);
    if medians().next().is_some() {
        colour_bar(&scale, &mut sheet);
    }
    sheet.note(sweep.path(down));
    sheet.y += 4.0;
    let pen = Pen::QUIET.anchored(Anchor::End);
    let left = (MARGIN
        + 8.0
        + pen
            .widest(rows.iter().map(|(_, value)| value))
            .min(width / 4.0))
    .round();
    let size = (
        (sheet.right() - left) / columns.len() as f64,
        (300.0 / rows.len() as f64).clamp(18.0, 40.0).round(),
    );
    let has_figures = Pen::SMALL.widest(cells.iter().map(|cell| figure(cell))) < size.0 - 2.0;
    for (row, value) in &rows {
        sheet.text(
            (left - 8.0, sheet.y + size.1 / 2.0),
            &pen.clip(value, width / 4.0),
            pen,
        );
        for (place, (column, _)) in columns.iter().enumerate() {
            if let Some(cell) = cell(*column, *row) {
                draw_cell(
                    cell,
                    (left + size.0 * place as f64, sheet.y),
                    size,
                    &scale,
                    has_figures,
                    &mut sheet,
                );
            }
        }
        sheet.y += size.1;
    }
    let pen = Pen::QUIET.anchored(Anchor::Middle);
    let every =
        ((pen.widest(columns.iter().map(|(_, value)| value)).min(70.0) + 4.0) / size.0).ceil();
    for (place, (_, value)) in columns.iter().enumerate().step_by(every as usize) {
        sheet.text(
            (left + size.0 * (place as f64 + 0.5), sheet.y + 11.0),
            &pen.clip(value, size.0 * every - 4.0),
            pen,
        );
    }
    let title = Pen::SMALL.clip_name(sweep.path(across), sheet.right() - left);
    sheet.text(
        (left.midpoint(sheet.right()), sheet.y + 30.0),
        &title,
        Pen::SMALL.anchored(Anchor::Middle),
    );
    sheet.y += 44.0;
    if !has_figures && cells.iter().any(|cell| recovery(cell).p50.is_none()) {
        sheet.note("× The median run never recovered.");
    }
    if cells.iter().any(|cell| is_mixed(cell)) {
        sheet.note("* Some of the cell's runs never recovered.");
    }
    let (all_columns, all_rows) = (sweep.values(across).len(), sweep.values(down).len());
    if columns.len() < all_columns || rows.len() < all_rows {
        sheet.note(&format!(
            "An even selection of {} by {} of the {all_columns} by {all_rows} values.",
            columns.len(),
            rows.len()
        ));
    }
    sweep.note_held_settings(&mut sheet);
    sheet.finish("sweep-heatmap")
}

fn is_mixed(cell: &Cell) -> bool {
    recovery(cell).p50.is_some() && recovery(cell).nulls > 0
}

fn figure(cell: &Cell) -> String {
    recovery(cell).p50.map_or("never".into(), show_seconds) + if is_mixed(cell) { "*" } else { "" }
}

fn draw_cell(
    cell: &Cell,
    (x, y): Point,
    size: (f64, f64),
    scale: &Axis,
    has_figures: bool,
    sheet: &mut Sheet,
) {
    let median = recovery(cell).p50;
    let ground = median.map_or(NEVER, |median| viridis(scale.share(median)));
    sheet.rectangle((x, y), (x + size.0 - 1.0, y + size.1 - 1.0), ground);
    let label = match median {
        _ if has_figures => figure(cell),
        None => "×".into(),
        Some(_) => if is_mixed(cell) { "*" } else { "" }.into(),
    };
    let pen = Pen::SMALL
        .anchored(Anchor::Middle)
        .coloured(if median.is_none() {
            NEVER_INK
        } else {
            ink_on(ground)
        });
    sheet.text((x + size.0 / 2.0, y + size.1 / 2.0 - 0.5), &label, pen);
}

fn colour_bar(scale: &Axis, sheet: &mut Sheet) {
    const SHADES: u32 = 40;
    const SHADE_WIDTH: f64 = 7.0;
    let (left, y) = (MARGIN + 20.0, sheet.y + 4.0);
    for shade in (0..SHADES).map(f64::from) {
        let x = left + shade * SHADE_WIDTH;
        let end = left + f64::from(SHADES) * SHADE_WIDTH;
        // Each runs under the next, so that no seam shows when the chart is scaled.
        sheet.rectangle(
            (x, y),
            (end.min(x + SHADE_WIDTH + 1.0), y + 10.0),
            viridis((shade + 0.5) / f64::from(SHADES)),
        );
    }
    for (value, label) in &scale.ticks {
        let x = left + scale.share(*value) * f64::from(SHADES) * SHADE_WIDTH;
        sheet.text((x, y + 20.0), label, Pen::SMALL.anchored(Anchor::Middle));
    }
    sheet.y += 40.0;
}
