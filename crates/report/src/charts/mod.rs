//! Charts of stored results. Each kind has a file, and lays itself out for any width with the
//! tools in `draw`.

mod audit;
mod case;
mod compare;
mod draw;
mod history;
mod plan;
mod run;
mod scaling;
mod sweep;

use evictsim_model::Metric;
use evictsim_study::run::{RunResult, Series};

pub use self::compare::{Side, of_comparison, paired_recoveries};
pub use self::draw::Chart;
pub use self::scaling::cost_against_size;
use crate::store::Results;

/// In CSS pixels: the width of a chart in a file or on a desktop.
pub const WIDE: f64 = 880.0;
/// A chart is laid out again for a phone, since the lettering of a shrunken one is not legible.
pub const NARROW: f64 = 400.0;

/// The same charts come at any width, in the same order. None is without a plot.
pub fn of(results: &Results, metrics: &[Metric], width: f64) -> Vec<Chart> {
    let mut charts = match results {
        Results::Run(result, series) => run::charts(run::Run { result, series }, width),
        Results::Sweep(result) => sweep::charts(result, metrics, width),
        Results::Plan(result) => plan::charts(result, metrics, width),
        Results::Audit(result) => audit::charts(result, width),
        Results::Trace(result) => history::charts(result, width),
    };
    charts.retain(Chart::has_plot);
    charts
}

/// Serving pods over time, as SVG.
pub fn serving_svg(result: &RunResult, series: &Series) -> String {
    run::serving::chart(run::Run { result, series }, WIDE)
        .svg()
        .into()
}

/// At most `most` of the items, evenly spaced, with the first and the last among them.
fn evenly<T>(items: impl IntoIterator<Item = T>, most: usize) -> Vec<T> {
    let items: Vec<_> = items.into_iter().collect();
    let all = items.len();
    if all <= most {
        return items;
    }
    let places: Vec<_> = (0..most)
        .map(|pick| pick * (all - 1) / (most - 1).max(1))
        .collect();
    items
        .into_iter()
        .enumerate()
        .filter(|(place, _)| places.contains(place))
        .map(|(_, item)| item)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_selection_keeps_both_ends() {
        assert_eq!(evenly(0..101, 5), [0, 25, 50, 75, 100]);
        assert_eq!(evenly(0..3, 5), [0, 1, 2]);
    }
}
