//! The worst losses, each with how many workloads it harms and how.

use evictsim_model::words::grouped;
use evictsim_study::audit::{AuditResult, Loss};

use super::OUTCOMES;
use crate::charts::draw::palette::NEVER_INK;
use crate::charts::draw::{Axis, Chart, Key, Pen, Rows, Sheet, Unit};

const MOST_LOSSES: usize = 20;
const UNMANAGED: &str = "control plane lost";

pub fn chart(audit: &AuditResult, width: f64) -> Chart {
    let mut sheet = Sheet::new(
        width,
        "What each loss would do",
        "Workloads that lose pods, by their fate. The worst loss is first.",
    );
    let losses = &audit.losses[..audit.losses.len().min(MOST_LOSSES)];
    let seen = OUTCOMES
        .iter()
        .filter(|(outcome, ..)| losses.iter().any(|loss| loss.count(*outcome) > 0));
    sheet.legend(seen.map(|(_, colour, label)| (Key::Patch(*colour), label)));
    let is_unmanaged = |loss: &Loss| !loss.control_plane_lost.is_empty();
    let (pen, most) = (
        Pen::SMALL,
        losses
            .iter()
            .map(|loss| loss.workloads.len())
            .max()
            .unwrap_or(0),
    );
    let gutter = if losses.iter().any(is_unmanaged) {
        pen.width(UNMANAGED) + 4.0
    } else {
        12.0
    };
    let names: Vec<_> = losses.iter().map(|loss| &loss.lose).collect();
    let across = Axis::between(Unit::Count, 0.0, most as f64, sheet.steps() - 1.0);
    let rows = Rows::new(&mut sheet, &names, 22.0, gutter, across, "workloads");
    for (row, loss) in losses.iter().enumerate() {
        let mut sum = 0.0;
        for (outcome, colour, _) in OUTCOMES {
            let count = loss.count(outcome);
            rows.bar(
                &mut sheet,
                row,
                (sum, sum + count as f64),
                colour,
                &grouped(count as u64),
            );
            sum += count as f64;
        }
        let at = (rows.x(sum) + 6.0, rows.y(row));
        if is_unmanaged(loss) {
            sheet.text(at, UNMANAGED, pen.coloured(NEVER_INK));
        } else if loss.workloads.is_empty() {
            sheet.text(at, "none", pen);
        }
    }
    if losses.len() < audit.losses.len() {
        sheet.note(&format!(
            "The worst {} of {} losses.",
            losses.len(),
            grouped(audit.losses.len() as u64)
        ));
    }
    sheet.finish("audit-losses")
}
