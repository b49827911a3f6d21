//! The worst losses, each with how many workloads it harms and how.

use evictsim_model::words::grouped;
use evictsim_study::audit::{AuditResult, Loss};

use super::{FATES, colour, legend_entry, note_other_losses};
use crate::charts::draw::palette::NEVER_INK;
use crate::charts::draw::{Axis, Chart, Drawn, Heading, Pen, Rows, Unit};
use crate::wording::answers;

const MOST_LOSSES: usize = 20;
const PITCH: i32 = 44;
const CONTROL_PLANE_LOST: &str = "control plane lost";

pub fn chart(audit: &AuditResult, width: f64) -> Chart {
    let losses = &audit.losses[..audit.losses.len().min(MOST_LOSSES)];
    let seen = FATES
        .into_iter()
        .filter(|fate| losses.iter().any(|loss| fate.count_in(loss) > 0));
    let names: Vec<_> = losses.iter().map(|loss| &loss.lose).collect();
    let most = losses.iter().map(|loss| loss.workloads.len()).max();
    let gutter = if losses.iter().any(loses_control_plane) {
        Pen::SMALL.width(CONTROL_PLANE_LOST) + 8
    } else {
        24
    };
    let case = &answers(audit)[0].case;
    let subtitle =
        format!("Workloads that lose pods, by their fate{case}. The worst loss is first.");
    Heading::new(width, "What each loss would do", &subtitle).draw("audit-losses", |sheet| {
        sheet.legend(seen.map(legend_entry))?;
        let across = Axis::between(
            Unit::Count,
            0.0,
            most.unwrap_or(0) as f64,
            sheet.steps() - 1,
        );
        let rows = Rows::draw(sheet, &names, PITCH, gutter, across, "workloads")?;
        for (row, loss) in losses.iter().enumerate() {
            draw_loss(loss, row as f64, &rows)?;
        }
        note_other_losses(losses, audit, sheet)
    })
}

fn loses_control_plane(loss: &Loss) -> bool {
    !loss.control_plane_lost.is_empty()
}

fn draw_loss(loss: &Loss, row: f64, rows: &Rows) -> Drawn {
    let mut sum = 0.0;
    for fate in FATES {
        let count = fate.count_in(loss);
        rows.bar(
            row,
            sum..sum + count as f64,
            colour(fate),
            &grouped(count as u64),
        )?;
        sum += count as f64;
    }
    if loses_control_plane(loss) {
        rows.label(row, sum, CONTROL_PLANE_LOST, Pen::SMALL.coloured(NEVER_INK))?;
    } else if loss.workloads.is_empty() {
        rows.label(row, sum, "none", Pen::SMALL)?;
    }
    Ok(())
}
