//! The warning for a run that is too short to forget how it began.

use evictsim_model::{Drawn, Failure, FailureSource, Note, Replay, Scenario, Span, Traced, limits};

use crate::draft::Draft;
use crate::syntax::Node;

/// The start may shift the count of outages, or the nodes down, by this share with no warning.
const MOST_BIAS: f64 = 0.05;
/// After so many times its memory, a failure has forgotten its start.
const MEMORIES: f64 = 10.0;
/// A warm-up of this share of the one that we would advise draws no warning.
const ENOUGH: f64 = 0.25;
/// Seconds from a crash until its pods run elsewhere, with the usual settings.
const PODS_MOVE_IN: f64 = 360.0;

/// What a failure keeps of its start.
struct Memory {
    /// For about so many seconds.
    lasts: f64,
    symptom: &'static str,
}

/// `warmUp: 0` says that the fleet really is new.
pub fn check(node: &Node, draft: &Draft) {
    let scenario = &draft.scenario;
    if node.is_null() || scenario.warm_up > Span::ZERO {
        draft.reader.add_all(warning(scenario));
    }
}

fn warning(scenario: &Scenario) -> Option<Note> {
    let remembering = (scenario.failures.iter())
        .filter_map(|failure| Some((failure, memory_of(failure, scenario.duration.seconds())?)));
    let (failure, memory) = remembering.max_by(|a, b| a.1.lasts.total_cmp(&b.1.lasts))?;
    let advised = Span::from_seconds(memory.lasts * MEMORIES)
        .rounded_up()
        .min(limits::DURATION);
    if scenario.warm_up >= advised.scaled(ENOUGH) {
        return None;
    }
    let (name, symptom) = (&failure.name, memory.symptom);
    let message = format!(
        "under `{name}` every machine begins {symptom}, and the run is too short to forget that: \
         give the scenario `warmUp: {advised:#}`"
    );
    let note = Note::warning(message).help("if the fleet really is new, say so with `warmUp: 0`");
    Some(note.at(failure.location.clone()))
}

/// `None` if it does not matter in a run of this many seconds.
fn memory_of(failure: &Failure, duration: f64) -> Option<Memory> {
    let of_being_up = |lasts: f64| {
        let symptom = "up, where some would be down";
        (lasts > MOST_BIAS * duration).then_some(Memory { lasts, symptom })
    };
    match &failure.source {
        FailureSource::Trace(trace) if trace.replay == Replay::Resample => {
            of_being_up(mean_rest_of_outages(trace))
        }
        FailureSource::Trace(_) => None,
        FailureSource::Drawn(drawn) if drawn.is_steady => {
            (drawn.lasting.mean() > MOST_BIAS * duration).then_some(Memory {
                lasts: PODS_MOVE_IN,
                symptom: "up, and those that should be down fail at once",
            })
        }
        // A fixed `between` is a timetable, which begins when it is meant to.
        FailureSource::Drawn(drawn) if drawn.between.dispersion() == 0.0 => None,
        FailureSource::Drawn(drawn) => memory_of_being_new(drawn, duration)
            .or_else(|| of_being_up(drawn.lasting.mean_rest().min(drawn.between.mean_rest()))),
    }
}

/// By the renewal theorem, a new machine has (dispersion − 1) / 2 more outages than a steady one in
/// the end. The less its lives vary, the longer a fleet keeps failing in waves.
fn memory_of_being_new(drawn: &Drawn, duration: f64) -> Option<Memory> {
    const WAVES: f64 = 40.0;
    let dispersion = drawn.between.dispersion();
    let bias = (dispersion - 1.0).abs() / 2.0 * drawn.between.mean() / duration;
    let lasts = (drawn.between.mean_rest())
        .max(drawn.lasting.mean_rest())
        .max(drawn.mean_cycle() / (WAVES * dispersion));
    let symptom = if dispersion < 1.0 {
        "new, and so fails less than it will"
    } else {
        "new, and so fails more than it will"
    };
    (bias > MOST_BIAS).then_some(Memory { lasts, symptom })
}

fn mean_rest_of_outages(trace: &Traced) -> f64 {
    let lengths = (trace.outages.iter()).map(|own| own.length_within(trace.covers).seconds());
    lengths.clone().map(|length| length * length).sum::<f64>() / 2.0 / lengths.sum::<f64>()
}
