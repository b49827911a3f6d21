//! The charts of one run.

pub mod lanes;
mod marks;
pub mod nodes;
mod pending;
pub mod recovery;
pub mod serving;

use evictsim_study::run::{RunResult, Sample, Series};

use super::draw::{Axis, Chart, Plot, Point, Sheet, Unit};

#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub result: &'a RunResult,
    pub series: &'a Series,
}

pub fn charts(run: Run, width: f64) -> Vec<Chart> {
    [
        serving::chart,
        recovery::chart,
        lanes::chart,
        nodes::chart,
        pending::chart,
    ]
    .map(|chart| chart(run, width))
    .into()
}

impl Run<'_> {
    /// The subtitle names the scenario, since a chart is often shown apart from its report.
    fn sheet(self, width: f64, title: &str, finding: &str) -> Sheet {
        Sheet::new(
            width,
            title,
            &format!("{}: {finding}", self.result.scenario),
        )
    }

    pub fn values(self, value: impl Fn(&Sample) -> f64) -> impl Iterator<Item = f64> {
        self.series.samples.iter().map(value)
    }

    pub fn peak(self, value: impl Fn(&Sample) -> f64) -> f64 {
        self.values(value).fold(0.0, f64::max)
    }

    /// Hundreds of outages would run together under a thick line.
    pub fn line_width(self) -> f64 {
        if self.series.samples.len() > 300 && self.result.duration_seconds > 86_400.0 {
            1.0
        } else {
            2.0
        }
    }

    /// A plot over the whole run, with the faults flagged above it. `data` draws between the grid and their lines.
    fn over_time(
        self,
        sheet: &mut Sheet,
        up: Axis,
        height: f64,
        data: impl FnOnce(&mut Sheet, &Plot),
    ) -> Plot {
        let mut plot = Plot::new(
            sheet,
            Axis::between(Unit::Seconds, 0.0, self.series.end, sheet.steps()),
            up,
            "",
            height,
            false,
        );
        let flags = marks::Flags::above(&mut plot, sheet, self.series);
        plot.frame(sheet, "");
        data(sheet, &plot);
        flags.draw(&plot, sheet);
        plot
    }

    /// A value as a line of steps. Of the changes within one pixel, the extremes and the last are kept.
    pub fn steps(self, plot: &Plot, value: impl Fn(&Sample) -> f64) -> Vec<Point> {
        let column = |sample: &Sample| plot.x(sample.t).round();
        let mut line: Vec<Point> = Vec::new();
        for samples in self
            .series
            .samples
            .chunk_by(|first, second| column(first) == column(second))
        {
            let heights = || samples.iter().map(|sample| plot.y(value(sample)));
            let (x, before) = (column(&samples[0]), line.last().copied());
            // Only a damaged file goes back in time.
            if before.is_none_or(|before| before.0 < x) {
                let extremes = [
                    heights().reduce(f64::max),
                    heights().reduce(f64::min),
                    heights().next_back(),
                ];
                line.extend(
                    before
                        .map(|before| before.1)
                        .into_iter()
                        .chain(extremes.into_iter().flatten())
                        .map(|y| (x, y)),
                );
            }
        }
        line.extend(
            line.last()
                .map(|last| (plot.x(self.series.end).max(last.0), last.1)),
        );
        line
    }
}
