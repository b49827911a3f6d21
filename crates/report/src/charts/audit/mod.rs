//! The charts of an audit.

mod losses;
mod matrix;

use evictsim_study::audit::{AuditResult, Outcome};

use super::draw::Chart;
use super::draw::palette::{Colour, INK, ORANGE, SKY, VERMILION, tint};

/// In the order of [`Outcome`]. The worse is the darker, so that they differ in grey too.
const OUTCOMES: [(Outcome, Colour, &str); 4] = [
    (Outcome::StaysDark, INK, "dark for good"),
    (Outcome::GoesDark, VERMILION, "dark for a while"),
    (Outcome::StaysShort, ORANGE, "short for good"),
    (
        Outcome::Recovers,
        tint(SKY, 0.55),
        "loses pods and recovers",
    ),
];

pub fn charts(audit: &AuditResult, width: f64) -> Vec<Chart> {
    vec![losses::chart(audit, width), matrix::chart(audit, width)]
}
