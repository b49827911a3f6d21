//! Failures that the seeds hardly see. No sample can show what it lacks, but the scenario can.

use evictsim_model::words::{counted, grouped, trimmed};
use evictsim_model::{Domain, Failure, FailureSource, Note, Scenario};

use crate::stats::roughly;

/// A failure that strikes fewer times than this, in all the runs, is missing from their mean.
const FEWEST_STRIKES: f64 = 10.0;

/// The failure that is least often seen, with how often it strikes, or spreads, in a run.
fn rarest(scenario: &Scenario) -> Option<(&Failure, f64)> {
    let rates = scenario.failures.iter().filter_map(|failure| {
        let drawn = match &failure.source {
            FailureSource::Drawn(drawn) => drawn,
            // A record's worst day is in it once.
            FailureSource::Trace(trace) => {
                let share = scenario.duration.seconds() / trace.covers.seconds();
                return failure.is_by_chance().then_some((failure, share));
            }
        };
        let strikes = f64::from(drawn.domains) * scenario.duration.seconds() / drawn.mean_cycle();
        let spreading = drawn
            .burst
            .map(|burst| burst.chance)
            .filter(|own| *own > 0.0);
        let is_by_chance = drawn.between.dispersion() > 0.0 || drawn.is_steady;
        (is_by_chance && strikes > 0.0).then_some((failure, strikes * spreading.unwrap_or(1.0)))
    });
    rates.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// `None` if these seeds are enough.
pub fn seeds_needed(scenario: &Scenario, seeds: u64) -> Option<u64> {
    let (_, rate) = rarest(scenario)?;
    (rate * (seeds as f64) < FEWEST_STRIKES).then(|| roughly(FEWEST_STRIKES / rate))
}

/// For a result that takes means over its seeds.
pub fn warning_of_rare_failures(scenario: &Scenario, seeds: u64) -> Option<Note> {
    let needed = seeds_needed(scenario, seeds).filter(|_| seeds > 1)?;
    let (failure, rate) = rarest(scenario)?;
    let part = match &failure.source {
        FailureSource::Drawn(drawn) if drawn.burst.is_some() => "a burst of ",
        FailureSource::Drawn(_) => "",
        FailureSource::Trace(_) => "the worst moment of ",
    };
    let message = format!(
        "{part}`{}` comes about {} times in {}, too seldom for means and their intervals to reflect \
         it; {} seeds would",
        failure.name,
        trimmed(rate * seeds as f64, 2),
        counted(seeds, "run"),
        grouped(needed),
    );
    Some(Note::warning(message).at(failure.location.clone()))
}

/// Whether outages are no more bunched than a Poisson count is.
pub fn do_outages_come_singly(scenario: &Scenario) -> bool {
    let is_single = |failure: &Failure| match &failure.source {
        FailureSource::Drawn(drawn) => {
            drawn.per == Domain::Node
                && drawn.burst.is_none()
                && failure.flap.is_none()
                && drawn.between.dispersion() <= 1.0
        }
        FailureSource::Trace(_) => false,
    };
    scenario.timeline.is_empty() && scenario.failures.iter().all(is_single)
}
