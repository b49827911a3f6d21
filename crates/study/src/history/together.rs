//! Whether failures come together more than those of independent machines would.

use evictsim_model::Traced;
use statrs::distribution::{Binomial, Discrete};

use super::lives::Lives;
use super::result::Together;
use super::rounded;

/// Starts are near if they are within this many seconds; or less, where outages are so many that
/// over a tenth of them would be near by chance.
const NEAR: f64 = 600.0;
const MOST_BY_CHANCE: f64 = 0.1;
/// Near starts come in pairs, so their count varies twice as much as that of single things. This is
/// three standard deviations of it, over the root of the count that is expected.
const BEYOND_CHANCE: f64 = 4.25;
/// So many near starts may be one mishap.
const FEW: f64 = 3.0;
/// A peak is within chance while independent machines reach it in this share of records.
const SELDOM: f64 = 0.05;
/// One that is this much higher is taken to show that they are not independent.
const CLEARLY: f64 = 1.2;

pub fn of(lives: &Lives, peak: u32, traced: &Traced) -> Together {
    let (starts, span) = (&lives.starts, traced.covers.seconds());
    let count = starts.len() as f64;
    // A machine cannot fail together with itself.
    let of_others = count / span * (1.0 - 1.0 / f64::from(traced.fleet));
    let tick = resolution(starts);
    let within = (NEAR.min(MOST_BY_CHANCE / 2.0 / of_others) / tick).floor() * tick;
    let by_chance = 1.0 - (-of_others * (2.0 * within + tick)).exp();
    let near = near_starts(lives, within);
    let peak_by_chance = peak_by_chance(lives, traced.fleet, span);
    let expected = by_chance * count;
    Together {
        is_so: near > expected + BEYOND_CHANCE * expected.sqrt() + FEW
            || f64::from(peak) > CLEARLY * f64::from(peak_by_chance),
        within_seconds: rounded(within),
        share: rounded(near / count),
        share_by_chance: rounded(by_chance),
        peak_by_chance,
    }
}

/// How many outages begin next to one of another machine.
fn near_starts(lives: &Lives, within: f64) -> f64 {
    let machines = lives.by_machine.values().enumerate();
    let of_each =
        machines.flat_map(|(machine, own)| own.iter().map(move |own| (own.start, machine)));
    let first = lives.starts.first().copied().unwrap_or(0.0);
    let mut starts: Vec<_> = of_each.filter(|(start, _)| *start >= first).collect();
    starts.sort_by(|a, b| a.0.total_cmp(&b.0));
    let groups = starts.chunk_by(|a, b| b.0 - a.0 <= within);
    let mixed = groups.filter(|group| group.iter().any(|(_, machine)| *machine != group[0].1));
    mixed.map(<[_]>::len).sum::<usize>() as f64
}

/// The step in which times were recorded, in seconds. Those of one day all seem to come at once, if
/// only dates were kept.
fn resolution(starts: &[f64]) -> f64 {
    let steps = [86_400.0, 3600.0, 600.0, 300.0, 60.0, 1.0];
    let is_kept_in = |step: &f64| starts.iter().all(|start| start % step == 0.0);
    steps.into_iter().find(is_kept_in).unwrap_or(1e-3)
}

/// A level is passed when a machine fails while that many are down.
fn peak_by_chance(lives: &Lives, fleet: u32, span: f64) -> u32 {
    let share_down = lives.down.total() / span / f64::from(fleet);
    let Ok(others_down) = Binomial::new(share_down, u64::from(fleet - 1)) else {
        return fleet;
    };
    let mut levels = (share_down * f64::from(fleet)).ceil() as u32..fleet;
    let passings =
        |level: &u32| lives.starts.len() as f64 * others_down.ln_pmf((*level).into()).exp();
    levels
        .find(|level| passings(level) < SELDOM)
        .unwrap_or(fleet)
}
