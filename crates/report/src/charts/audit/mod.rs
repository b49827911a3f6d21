//! The charts of an audit.

mod losses;
mod matrix;

use evictsim_model::words::grouped;
use evictsim_study::audit::{AuditResult, Loss, Outcome};
use plotters::style::RGBColor;

use super::draw::palette::{INK, ORANGE, SKY, VERMILION, tint};
use super::draw::{Chart, Drawn, Key, Sheet};

/// The worst first.
const OUTCOMES: [Outcome; 4] = [
    Outcome::StaysDark,
    Outcome::GoesDark,
    Outcome::StaysShort,
    Outcome::Recovers,
];

pub fn charts(audit: &AuditResult, width: f64) -> Vec<Chart> {
    vec![losses::chart(audit, width), matrix::chart(audit, width)]
}

/// The worse is the darker, so that they differ in grey too.
fn colour(outcome: Outcome) -> RGBColor {
    match outcome {
        Outcome::StaysDark => INK,
        Outcome::GoesDark => VERMILION,
        Outcome::StaysShort => ORANGE,
        Outcome::Recovers => tint(SKY, 0.55),
    }
}

fn legend_entry(outcome: Outcome) -> (Key, &'static str) {
    let label = match outcome {
        Outcome::StaysDark => "dark for good",
        Outcome::GoesDark => "dark for a while",
        Outcome::StaysShort => "short for good",
        Outcome::Recovers => "loses pods and recovers",
    };
    (Key::Patch(colour(outcome)), label)
}

fn note_other_losses(shown: &[Loss], audit: &AuditResult, sheet: &mut Sheet) -> Drawn {
    if shown.len() < audit.losses.len() {
        let all = grouped(audit.losses.len() as u64);
        sheet.note(&format!("The worst {} of {all} losses.", shown.len()))?;
    }
    Ok(())
}
