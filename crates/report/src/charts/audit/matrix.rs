//! The fate of each workload under each loss.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use evictsim_model::words::grouped;
use evictsim_study::audit::{AuditResult, Loss};
use plotters::prelude::{FontTransform, RGBColor};

use super::{FATES, Fate, colour, legend_entry, note_other_losses};
use crate::charts::draw::palette::{GRID, tint};
use crate::charts::draw::{Axis, Chart, Drawn, Frame, Grid, Heading, Key, Pen, Sheet};

const NAME: &str = "audit-workloads";
const TITLE: &str = "Losses against workloads";
const MOST_ROWS: usize = 30;
const PITCH: i32 = 36;
const UNTOUCHED: RGBColor = tint(GRID, 0.6);
/// Of the width, what the names of the workloads may take.
const NAME_SHARE: f64 = 0.4;
const LONGEST_HEAD: i32 = 340;
/// The widths of columns whose heads stand upright, and of those whose heads lie level.
const NARROW_COLUMN: i32 = 88;
const WIDE_COLUMN: i32 = 200;

/// Under each loss.
type Fates = Vec<Option<Fate>>;

/// A workload, or several that every loss treats alike.
struct Row<'a> {
    first: &'a str,
    workloads: u64,
    fates: Fates,
}

impl Row<'_> {
    fn name(&self) -> String {
        match self.workloads - 1 {
            0 => self.first.into(),
            more => format!("{} and {} more", self.first, grouped(more)),
        }
    }

    fn count(&self, fate: Option<Fate>) -> usize {
        self.fates.iter().filter(|own| **own == fate).count()
    }
}

/// Those with the most of the worst outcomes first. Where there are too many, those with the same
/// fates share a row.
fn rows(losses: &[Loss]) -> Vec<Row<'_>> {
    let mut workloads: BTreeMap<&str, Fates> = BTreeMap::new();
    for (column, loss) in losses.iter().enumerate() {
        for casualty in &loss.workloads {
            let fates = workloads.entry(&casualty.workload);
            fates.or_insert_with(|| vec![None; losses.len()])[column] = Some(Fate::of(casualty));
        }
    }
    let mut rows: Vec<_> = workloads
        .into_iter()
        .map(|(first, fates)| Row {
            first,
            workloads: 1,
            fates,
        })
        .collect();
    rows.sort_by_cached_key(|row| {
        let counts = FATES.map(|fate| row.count(Some(fate)));
        let ranks = row
            .fates
            .iter()
            .map(|fate| fate.map_or(usize::MAX, |own| own as usize));
        (Reverse(counts), ranks.collect::<Vec<_>>())
    });
    if rows.len() > MOST_ROWS {
        rows.dedup_by(|later, earlier| {
            let is_alike = later.fates == earlier.fates;
            earlier.workloads += u64::from(is_alike);
            is_alike
        });
    }
    rows
}

pub fn chart(audit: &AuditResult, width: f64) -> Chart {
    /// In CSS pixels, as the width is.
    const MARGINS: f64 = 40.0;
    const LEAST_COLUMN: f64 = 18.0;
    let columns = ((width * (1.0 - NAME_SHARE) - MARGINS) / LEAST_COLUMN) as usize;
    let losses = &audit.losses[..audit.losses.len().min(columns)];
    let all = rows(losses);
    if all.is_empty() {
        return Heading::new(width, TITLE, "Even the worst losses touch no workload.").alone(NAME);
    }
    let shown = &all[..all.len().min(MOST_ROWS)];
    let subtitle = "A column for each loss and a row for each workload, the worst first.";
    Heading::new(width, TITLE, subtitle).draw(NAME, |sheet| {
        let fates = FATES.map(Some).into_iter().chain([None]);
        let seen = fates.filter(|fate| shown.iter().any(|row| row.count(*fate) > 0));
        let untouched = (Key::Patch(UNTOUCHED), "untouched");
        sheet.legend(seen.map(|fate| fate.map_or(untouched, legend_entry)))?;
        draw_matrix(losses, shown, sheet)?;
        note_other_losses(losses, audit, sheet)?;
        if shown.len() < all.len() {
            sheet.note(&format!(
                "{} of the {} workloads that these losses touch.",
                grouped(shown.iter().map(|row| row.workloads).sum()),
                grouped(all.iter().map(|row| row.workloads).sum())
            ))?;
        }
        Ok(())
    })
}

fn draw_matrix(losses: &[Loss], rows: &[Row], sheet: &mut Sheet) -> Drawn {
    const HEAD_GAP: i32 = 12;
    let names: Vec<_> = rows.iter().map(Row::name).collect();
    let name_room = (f64::from(sheet.width) * NAME_SHARE) as i32;
    let heads: Vec<_> = losses
        .iter()
        .map(|loss| Pen::SMALL.clip_name(&loss.lose, LONGEST_HEAD))
        .collect();
    let head = Pen::SMALL.widest(&heads) + HEAD_GAP;
    let columns = losses.len() as i32;
    // plotters would centre an upright label on the edge of the plot, so the heads are ours.
    let mut across = Axis::named(&heads);
    across.ticks.clear();
    let mut frame = Frame::rows(across, &names, PITCH, name_room);
    let room = frame.sides(sheet).len() as i32;
    let is_level = head * columns <= room;
    let column = if is_level {
        head.max(WIDE_COLUMN)
    } else {
        NARROW_COLUMN
    };
    frame.grid = Grid::None;
    frame.gutter += room - column.min(room / columns) * columns;
    frame.headroom = if is_level { PITCH } else { head };
    let plot = frame.draw(sheet)?;
    for (column, head) in heads.iter().enumerate() {
        let (x, top) = plot.pixel((column as f64, -0.5));
        if is_level {
            sheet.text((x, top - PITCH / 2), head, Pen::SMALL.centred())?;
        } else {
            let upright = Pen::SMALL.style().transform(FontTransform::Rotate270);
            sheet
                .area
                .draw_text(head, &upright, (x + 2, top - HEAD_GAP / 2))?;
        }
        for (row, workloads) in rows.iter().enumerate() {
            plot.cell(
                column,
                row,
                2,
                workloads.fates[column].map_or(UNTOUCHED, colour),
            )?;
        }
    }
    Ok(())
}
