//! The charts of one run.

pub mod lanes;
mod load;
mod marks;
pub mod nodes;
mod pending;
mod pools;
pub mod recovery;
pub mod serving;
pub mod zoom;

use evictsim_study::run::{RunResult, Sample, Series};

use self::marks::Flags;
use self::zoom::window;
use super::draw::{Axis, Chart, Drawn, Frame, Heading, Plot, Point, Sheet, Unit};

#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub result: &'a RunResult,
    pub series: &'a Series,
}

pub fn charts(run: Run, width: f64) -> Vec<Chart> {
    let has_pods = run.peak(|sample| sample.desired.into()) > 0.0;
    let mut charts = Vec::from_iter(has_pods.then(|| serving::chart(run, width)));
    charts.extend(load::charts(run, width));
    charts.extend([
        recovery::chart(run, width),
        lanes::chart(run, width),
        nodes::chart(run, width),
    ]);
    charts.extend(pools::chart(run, width));
    charts.push(pending::chart(run, width));
    charts
}

impl Run<'_> {
    /// The subtitle names the scenario, since a chart is often shown apart from its report.
    fn heading(self, width: f64, title: &str, finding: &str) -> Heading {
        let subtitle = format!("{}: {finding}", self.result.scenario);
        Heading::new(width, title, &subtitle)
    }

    /// As `heading`, for a chart over time.
    fn heading_over_time(self, width: f64, title: &str, finding: &str) -> Heading {
        self.heading(
            width,
            title,
            &format!("{finding}{}", zoom::remark(&[self.series])),
        )
    }

    pub fn peak(self, value: impl Fn(&Sample) -> f64) -> f64 {
        self.series.samples.iter().map(value).fold(0.0, f64::max)
    }

    /// Hundreds of outages would run together under a thick line.
    pub fn line_width(self) -> u32 {
        const DAY: f64 = 86_400.0;
        const MANY_SAMPLES: usize = 300;
        if self.series.samples.len() > MANY_SAMPLES && self.result.duration_seconds > DAY {
            2
        } else {
            4
        }
    }

    fn across(self, sheet: &Sheet) -> Axis {
        let window = window(&[self.series]);
        Axis::between(Unit::Seconds, window.start, window.end, sheet.steps())
    }

    /// A plot over time, with the faults flagged above it. `data` draws between the grid
    /// and their lines.
    fn over_time<'s>(
        self,
        sheet: &mut Sheet<'s>,
        up: Axis,
        height: i32,
        data: impl FnOnce(&mut Plot) -> Drawn,
    ) -> Drawn<Plot<'s>> {
        let mut frame = Frame::new(self.across(sheet), up, height);
        let flags = Flags::above(&mut frame, sheet, &self.series.marks);
        let mut plot = frame.draw(sheet)?;
        data(&mut plot)?;
        flags.draw(&plot, sheet)?;
        Ok(plot)
    }

    pub fn steps(self, plot: &Plot, value: impl Fn(&Sample) -> f64) -> Vec<Point> {
        self.steps_of(&self.series.samples, |own| own.t, plot, value)
    }

    /// A value as a line of steps. Of the changes within one CSS pixel, the extremes and the last
    /// are kept, so that a year's chart stays small and loses no spike.
    fn steps_of<S>(
        self,
        samples: &[S],
        time: fn(&S) -> f64,
        plot: &Plot,
        value: impl Fn(&S) -> f64,
    ) -> Vec<Point> {
        let shown = plot.chart.x_range();
        let column = |sample: &S| plot.pixel((time(sample), 0.0)).0 / 2;
        let columns = samples.chunk_by(|first, second| column(first) == column(second));
        let mut line: Vec<Point> = Vec::new();
        for samples in columns {
            let t = time(&samples[0]).clamp(shown.start, shown.end);
            let last = value(&samples[samples.len() - 1]);
            let lowest = samples.iter().map(&value).fold(last, f64::min);
            let highest = samples.iter().map(&value).fold(last, f64::max);
            let before = line.last().map(|(_, level)| *level);
            if before != Some(lowest) || before != Some(highest) {
                line.extend(before.map(|level| (t, level)));
                line.extend([(t, lowest), (t, highest), (t, last)]);
            }
        }
        line.extend(
            line.last()
                .map(|(t, level)| (self.series.end.min(shown.end).max(*t), *level)),
        );
        line.dedup();
        line
    }
}
