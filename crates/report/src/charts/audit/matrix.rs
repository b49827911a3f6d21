//! The fate of each workload under each loss.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use evictsim_model::words::grouped;
use evictsim_study::audit::{AuditResult, Loss, Outcome};

use super::OUTCOMES;
use crate::charts::draw::palette::{GRID, tint};
use crate::charts::draw::{Anchor, Chart, Key, MARGIN, Pen, Sheet};

const MOST_ROWS: usize = 30;
const PITCH: f64 = 18.0;

type Fates = Vec<Option<Outcome>>;

/// A workload, or several that every loss treats alike.
struct Row {
    name: String,
    workloads: usize,
    /// Under each loss.
    fates: Fates,
}

/// Those with the most of the worst outcomes first. Where there are too many, those with the same fates share a row.
fn rows(losses: &[Loss]) -> Vec<Row> {
    let mut workloads: BTreeMap<&str, Fates> = BTreeMap::new();
    for (column, loss) in losses.iter().enumerate() {
        for casualty in &loss.workloads {
            workloads
                .entry(&casualty.workload)
                .or_insert_with(|| vec![None; losses.len()])[column] = Some(casualty.outcome);
        }
    }
    let is_crowded = workloads.len() > MOST_ROWS;
    let mut workloads: Vec<_> = workloads.into_iter().collect();
    workloads.sort_by_cached_key(|(_, fates)| {
        let tally = OUTCOMES
            .map(|(outcome, ..)| fates.iter().filter(|fate| **fate == Some(outcome)).count());
        (
            Reverse(tally),
            fates
                .iter()
                .map(|fate| fate.map_or(OUTCOMES.len(), |own| own as usize))
                .collect::<Vec<_>>(),
        )
    });
    let row = |alike: &[(&str, Fates)]| {
        let more = if alike.len() > 1 {
            format!(" and {} more", grouped(alike.len() as u64 - 1))
        } else {
            String::new()
        };
        Row {
            name: format!("{}{more}", alike[0].0),
            workloads: alike.len(),
            fates: alike[0].1.clone(),
        }
    };
    workloads
        .chunk_by(|a, b| is_crowded && a.1 == b.1)
        .map(row)
        .collect()
}

pub fn chart(audit: &AuditResult, width: f64) -> Chart {
    let (title, name_room) = ("Losses against workloads", width * 0.4);
    let columns = ((width - name_room - 2.0 * MARGIN - 8.0) / PITCH) as usize;
    let losses = &audit.losses[..audit.losses.len().min(columns)];
    let all = rows(losses);
    if all.is_empty() {
        return Sheet::new(width, title, "Even the worst losses touch no workload.")
            .finish("audit-workloads");
    }
    let mut sheet = Sheet::new(
        width,
        title,
        "A column for each loss and a row for each workload, the worst first.",
    );
    let (shown, untouched) = (&all[..all.len().min(MOST_ROWS)], tint(GRID, 0.6));
    let pen = Pen::LABEL.anchored(Anchor::End);
    let names: Vec<_> = shown
        .iter()
        .map(|row| pen.clip_name(&row.name, name_room))
        .collect();
    let left = (MARGIN + 8.0 + pen.widest(&names)).round();
    let room = ((sheet.right() - left) / losses.len() as f64).floor();
    let name_width = Pen::SMALL
        .widest(losses.iter().map(|loss| &loss.lose))
        .ceil()
        + 6.0;
    let step = room.min(if name_width <= room {
        name_width.max(100.0)
    } else {
        44.0
    });
    let keys = OUTCOMES.map(|(outcome, colour, label)| (Some(outcome), colour, label));
    let keys = keys.into_iter().chain([(None, untouched, "untouched")]);
    let seen = keys.filter(|(fate, ..)| shown.iter().any(|row| row.fates.contains(fate)));
    sheet.legend(seen.map(|(_, colour, label)| (Key::Patch(colour), label)));
    head_columns(losses, left, step, &mut sheet);
    for (row, name) in shown.iter().zip(&names) {
        sheet.text((left - 8.0, sheet.y + PITCH / 2.0 - 1.0), name, pen);
        for (column, fate) in row.fates.iter().enumerate() {
            let (x, colour) = (
                left + step * column as f64,
                fate.map_or(untouched, |own| OUTCOMES[own as usize].1),
            );
            sheet.rectangle(
                (x, sheet.y),
                (x + step - 2.0, sheet.y + PITCH - 2.0),
                colour,
            );
        }
        sheet.y += PITCH;
    }
    sheet.y += 6.0;
    if losses.len() < audit.losses.len() {
        sheet.note(&format!(
            "The worst {} of {} losses.",
            losses.len(),
            grouped(audit.losses.len() as u64)
        ));
    }
    if shown.len() < all.len() {
        let [shown, all] =
            [shown, &all].map(|rows| grouped(rows.iter().map(|row| row.workloads as u64).sum()));
        sheet.note(&format!(
            "{shown} of the {all} workloads that these losses touch."
        ));
    }
    sheet.finish("audit-workloads")
}

/// The names stand upright where they are wider than their columns.
fn head_columns(losses: &[Loss], left: f64, step: f64, sheet: &mut Sheet) {
    let names: Vec<_> = losses
        .iter()
        .map(|loss| Pen::SMALL.clip_name(&loss.lose, 170.0))
        .collect();
    let widest = Pen::SMALL.widest(&names);
    let (pen, height, lift) = match widest < step - 4.0 {
        true => (Pen::SMALL.anchored(Anchor::Middle), 18.0, 10.0),
        false => (
            Pen {
                is_upright: true,
                ..Pen::SMALL
            },
            widest.ceil() + 4.0,
            5.0,
        ),
    };
    sheet.y += height;
    for (column, name) in names.iter().enumerate() {
        sheet.text(
            (left + step * (column as f64 + 0.5) - 1.0, sheet.y - lift),
            name,
            pen,
        );
    }
}
