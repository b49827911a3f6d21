//! The charts of an audit.

mod losses;
mod matrix;

use evictsim_model::words::grouped;
use evictsim_study::audit::{AuditResult, Casualty, Loss, Outcome};
use plotters::style::RGBColor;

use super::draw::palette::{INK, ORANGE, PURPLE, SKY, VERMILION, tint};
use super::draw::{Chart, Drawn, Key, Sheet};

/// An outcome, with overload as one more. The worst is first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    StaysDark,
    GoesDark,
    Overloaded,
    StaysShort,
    Recovers,
}

const FATES: [Fate; 5] = [
    Fate::StaysDark,
    Fate::GoesDark,
    Fate::Overloaded,
    Fate::StaysShort,
    Fate::Recovers,
];

impl Fate {
    fn of(casualty: &Casualty) -> Fate {
        match casualty.outcome {
            Outcome::StaysDark => Fate::StaysDark,
            Outcome::GoesDark => Fate::GoesDark,
            _ if casualty.is_overloaded() => Fate::Overloaded,
            Outcome::StaysShort => Fate::StaysShort,
            Outcome::Recovers => Fate::Recovers,
        }
    }

    fn count_in(self, loss: &Loss) -> usize {
        (loss.workloads.iter())
            .filter(|own| Fate::of(own) == self)
            .count()
    }
}

pub fn charts(audit: &AuditResult, width: f64) -> Vec<Chart> {
    vec![losses::chart(audit, width), matrix::chart(audit, width)]
}

/// The worse is the darker, so that they differ in grey too.
fn colour(fate: Fate) -> RGBColor {
    match fate {
        Fate::StaysDark => INK,
        Fate::GoesDark => VERMILION,
        Fate::Overloaded => PURPLE,
        Fate::StaysShort => ORANGE,
        Fate::Recovers => tint(SKY, 0.55),
    }
}

fn legend_entry(fate: Fate) -> (Key, &'static str) {
    let label = match fate {
        Fate::StaysDark => "dark for good",
        Fate::GoesDark => "dark for a while",
        Fate::Overloaded => "overloaded",
        Fate::StaysShort => "short for good",
        Fate::Recovers => "loses pods and recovers",
    };
    (Key::Patch(colour(fate)), label)
}

fn note_other_losses(shown: &[Loss], audit: &AuditResult, sheet: &mut Sheet) -> Drawn {
    if shown.len() < audit.losses.len() {
        let all = grouped(audit.losses.len() as u64);
        sheet.note(&format!("The worst {} of {all} losses.", shown.len()))?;
    }
    Ok(())
}
