//! What a record of real outages says of its fleet, and a failure that would do the like.

mod entry;
mod fit;
mod lives;
mod result;
mod together;

use evictsim_model::words::{counted, percent, trimmed};
use evictsim_model::{Note, Severity, Span, Traced};
use serde_json::{Map, Value};

use self::lives::Lives;
pub use self::result::{Fitted, HistoryResult, Quality, Together};
use crate::{FORMAT_VERSION, show_seconds};

const YEAR: f64 = 365.0 * 86_400.0;
const MOST_NAMED: usize = 5;
/// With fewer outages than this, even their rate is unsure by over a third.
const FEW_OUTAGES: u64 = 30;
/// If more of the outages than this share have no end, their lengths are mostly guessed.
const MOST_OPEN: f64 = 0.2;

/// A record, with what is known of it.
pub struct History<'a> {
    pub file: &'a str,
    pub traced: &'a Traced,
    pub knows_its_fleet: bool,
    /// Those that a failure needs to read the file alike.
    pub keys: Map<String, Value>,
    pub notes: &'a [Note],
}

pub fn describe(history: &History) -> Result<HistoryResult, Note> {
    let traced = history.traced;
    let lives = Lives::of(traced);
    let (span, outages) = (traced.covers.seconds(), lives.starts.len() as u64);
    let down_time = lives.down.total();
    let up_time = f64::from(traced.fleet) * span - down_time;
    if outages == 0 || up_time <= 0.0 {
        let message = format!(
            "{} has no outage that begins while a machine is up",
            history.file
        );
        return Err(
            Note::error(message).help("give a longer record, or the whole fleet with --nodes")
        );
    }
    let between = fit::fit(&lives.up, up_time / outages as f64);
    let lasting = fit::fit(&lives.down, down_time / outages as f64);
    let (peak_at, peak) = lives.peak();
    let notes = |is_assumption: bool| {
        let notes = history.notes.iter();
        let notes =
            notes.filter(move |own| (own.severity == Severity::Assumption) == is_assumption);
        notes.map(Note::to_string).collect()
    };
    let mut result = HistoryResult {
        version: FORMAT_VERSION,
        trace: history.file.into(),
        finding: String::new(),
        nodes: traced.fleet,
        nodes_that_failed: lives.by_machine.len() as u32,
        nodes_expected_to_fail: rounded(
            f64::from(traced.fleet)
                * (1.0 - fit::share_outlasting(&between, span) * up_time / (up_time + down_time)),
        ),
        outages,
        open_outages: lives.open(),
        span_seconds: traced.covers.rounded_seconds(),
        outages_per_node_year: rounded(outages as f64 / f64::from(traced.fleet) / span * YEAR),
        nodes_down_mean: rounded(down_time / span),
        nodes_down_peak: peak,
        peak_seconds: peak_at,
        most_often: lives.most_often(if traced.is_of_places { 0 } else { MOST_NAMED }),
        between: fit::judge(&between, &lives.up),
        lasting: fit::judge(&lasting, &lives.down),
        together: together::of(&lives, peak, traced),
        failure: entry::fitted(between, lasting, traced),
        replay: entry::replayed(history),
        nodes_down: lives.over_time(span),
        warnings: notes(false),
        assumptions: notes(true),
    };
    result.warnings.extend(warnings(&result, history));
    result.finding = headline(&result);
    Ok(result)
}

/// To six digits, which hides those in which platforms differ.
fn rounded(value: f64) -> f64 {
    format!("{value:.5e}").parse().unwrap_or(value)
}

fn headline(result: &HistoryResult) -> String {
    let together = if result.together.is_so {
        "Failures come together, so the fitted entry understates the peaks: resample the trace to size spares."
    } else if result.outages < FEW_OUTAGES {
        "The outages are too few to tell whether they come together."
    } else {
        "Nothing shows that failures come together."
    };
    format!(
        "A fleet of {} had {} in {}, one every {}. It had {} down on average ({}), and {} at the peak. {together}",
        counted(result.nodes, "node"),
        counted(result.outages, "outage"),
        Span::from_seconds(result.span_seconds),
        show_seconds(result.span_seconds / result.outages as f64),
        trimmed(result.nodes_down_mean, 2),
        percent(result.nodes_down_mean / f64::from(result.nodes)),
        result.nodes_down_peak,
    )
}

fn warnings(result: &HistoryResult, history: &History) -> Vec<String> {
    let outages = result.outages as f64;
    let warnings = [
        (!history.knows_its_fleet).then(|| {
            format!(
                "the fleet is taken to be the {} that the trace names, which overstates the rate \
                 if others never failed; give its size with --nodes",
                counted(result.nodes, "machine")
            )
        }),
        (result.outages < FEW_OUTAGES).then(|| {
            format!(
                "with {}, the true rate may be some {:.0}% higher or lower, and the shapes are little more than guesses",
                counted(result.outages, "outage"),
                (200.0 / outages.sqrt()).min(100.0)
            )
        }),
        (result.open_outages as f64 > MOST_OPEN * outages).then(|| {
            format!(
                "the record lacks the end of {}, so a longer run would have more nodes down \
                 than the fitted entry gives",
                counted(result.open_outages, "outage")
            )
        }),
    ];
    warnings.into_iter().flatten().collect()
}
