//! The part of a run that a chart over time shows.

use std::ops::Range;

use evictsim_study::run::Series;
use evictsim_study::show_seconds;

/// Of the time in which something happens, so much more is shown on either side.
const MARGIN: f64 = 0.1;
const SHORTEST_MARGIN_SECONDS: f64 = 10.0;
/// Less quiet time than this share of the run is not worth leaving out.
const LEAST_CUT: f64 = 0.3;

/// From a little before the first change in any of them to a little after the last.
pub fn window(all: &[&Series]) -> Range<f64> {
    let end = all.iter().map(|own| own.end).fold(0.0, f64::max);
    let moments = all.iter().flat_map(|own| moments(own));
    let (first, last) = moments.fold((end, 0.0), |(first, last), t| (t.min(first), t.max(last)));
    if first > last {
        return 0.0..end;
    }
    let margin = ((last - first) * MARGIN).max(SHORTEST_MARGIN_SECONDS);
    let is_worth_cutting = |quiet: f64| quiet > end * LEAST_CUT;
    let from = Some(first - margin).filter(|from| *from > (last - first) * LEAST_CUT);
    let (from, to) = (from.unwrap_or(0.0), (last + margin).min(end));
    if is_worth_cutting(from + end - to) {
        from..to
    } else {
        0.0..end
    }
}

/// Empty if all is shown. It begins with a space.
pub fn remark(all: &[&Series]) -> String {
    let end = all.iter().map(|own| own.end).fold(0.0, f64::max);
    if window(all) == (0.0..end) {
        return String::new();
    }
    format!(" Nothing changes in the rest of the {}.", show_seconds(end))
}

/// The first sample of each line is how it starts, and no change.
fn moments(series: &Series) -> impl Iterator<Item = f64> {
    let of_pods = series.samples.iter().skip(1).map(|own| own.t);
    let loads = series
        .loads
        .iter()
        .flat_map(|own| own.samples.iter().skip(1));
    let pools = series
        .pools
        .iter()
        .flat_map(|own| own.samples.iter().skip(1));
    (of_pods.chain(series.marks.iter().map(|own| own.t)))
        .chain(loads.map(|own| own.t))
        .chain(pools.map(|own| own.t))
}
