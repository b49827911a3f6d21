//! A metric against one setting, with a line for each value of a second.

use evictsim_model::Metric;
use evictsim_study::sweep::Cell;
use plotters::style::RGBColor;

use super::positions::{Positions, Spacing};
use super::{Setting, Sweep};
use crate::charts::draw::palette::{SERIES, tint};
use crate::charts::draw::{Axis, Chart, Drawn, Frame, Key, Plot, Sheet, Unit};
use crate::charts::evenly;

/// A line with more points than this has smaller dots.
const MANY_POINTS: usize = 25;
/// Lines are set up to this far apart, so that equal ones all show.
const WIDEST_SHIFT: f64 = 14.0;

struct Topic {
    metric: Metric,
    title: &'static str,
    name: &'static str,
    /// The chart is left out if every run has this value.
    dull: Option<f64>,
}

const TOPICS: [Topic; 4] = [
    Topic {
        metric: Metric::RecoverySeconds,
        title: "Recovery time",
        name: "sweep-recovery",
        dull: None,
    },
    Topic {
        metric: Metric::Availability,
        title: "Availability",
        name: "sweep-availability",
        dull: None,
    },
    Topic {
        metric: Metric::Uptime,
        title: "Uptime of the worst workload",
        name: "sweep-uptime",
        dull: Some(1.0),
    },
    Topic {
        metric: Metric::Evictions,
        title: "Evictions",
        name: "sweep-evictions",
        dull: Some(0.0),
    },
];

/// A middle with its interval. `None` is "never".
struct Estimate {
    x: f64,
    low: Option<f64>,
    middle: Option<f64>,
    high: Option<f64>,
}

struct Line {
    /// Its value of the second setting, if there is one.
    setting: Option<Setting>,
    estimates: Vec<Estimate>,
}

pub fn charts(sweep: &Sweep, across: usize, width: f64) -> Vec<Chart> {
    let wanted = TOPICS
        .iter()
        .filter(|topic| sweep.result.has(topic.metric) && !is_dull(topic, &sweep.result.cells));
    wanted
        .map(|topic| chart(sweep, across, topic, width))
        .collect()
}

fn is_dull(topic: &Topic, cells: &[Cell]) -> bool {
    let mut stats = cells.iter().filter_map(|cell| cell.stats_of(topic.metric));
    topic.dull.is_some() && stats.all(|own| own.min == topic.dull && own.max == topic.dull)
}

/// Recovery has no mean once a run never recovers, so it goes by percentiles.
fn estimate(x: f64, cell: &Cell, metric: Metric) -> Option<Estimate> {
    let stats = cell.stats_of(metric)?;
    if metric == Metric::RecoverySeconds {
        return Some(Estimate {
            x,
            low: stats.p5,
            middle: stats.p50,
            high: stats.p95,
        });
    }
    let interval = stats.mean?;
    let most = if metric.is_share() { 1.0 } else { f64::MAX };
    Some(Estimate {
        x,
        low: Some(interval.low.unwrap_or(interval.mean).clamp(0.0, most)),
        middle: Some(interval.mean),
        high: Some(interval.high.unwrap_or(interval.mean).clamp(0.0, most)),
    })
}

fn lines(sweep: &Sweep, positions: &Positions, metric: Metric) -> Vec<Line> {
    let settings = match sweep.varied.get(1) {
        Some(second) => evenly(sweep.settings_of(*second).map(Some), SERIES.len()),
        None => vec![None],
    };
    let mut lines = Vec::new();
    for setting in settings {
        let estimates = positions.points.iter().filter_map(|point| {
            let chosen: Vec<_> = setting.into_iter().chain([point.setting]).collect();
            estimate(point.x, sweep.cell(&chosen)?, metric)
        });
        lines.push(Line {
            setting,
            estimates: estimates.collect(),
        });
    }
    lines
}

fn chart(sweep: &Sweep, across: usize, topic: &Topic, width: f64) -> Chart {
    let what = if sweep.result.grid.seeds == 1 {
        "one run for each point, so there are no intervals."
    } else if topic.metric == Metric::RecoverySeconds {
        "the median, with a bar from the 5th to the 95th percentile."
    } else {
        "the mean, with a bar for its 95% interval."
    };
    let positions = Positions::of(sweep, across);
    let lines = lines(sweep, &positions, topic.metric);
    let second = sweep.varied.get(1).copied();
    let heading = sweep.heading(width, topic.title, what);
    heading.draw(topic.name, |sheet| {
        if let Some(second) = second {
            sheet.note(sweep.path(second))?;
            let labels = lines
                .iter()
                .filter_map(|line| Some(sweep.value(line.setting?)));
            sheet.legend(SERIES.map(Key::Line).into_iter().zip(labels))?;
        }
        let mut frame = frame(positions.axis(sweep, sheet.steps()), &lines, topic.metric);
        frame.title = sweep.path(across);
        draw_lines(&lines, &positions, &mut frame.draw(sheet)?)?;
        if positions.spacing == Spacing::Ranked {
            sheet.note("The values are evenly spaced, and not to scale.")?;
        }
        note_selection(sweep, across, positions.points.len(), sheet)?;
        if let Some(second) = second {
            note_selection(sweep, second, lines.len(), sheet)?;
        }
        sweep.note_held_settings(sheet)
    })
}

fn frame<'t>(across: Axis, lines: &[Line], metric: Metric) -> Frame<'t> {
    let figures: Vec<_> = lines
        .iter()
        .flat_map(|line| &line.estimates)
        .flat_map(|own| [own.low, own.middle, own.high])
        .collect();
    let mut frame = if figures.iter().all(Option::is_none) {
        Frame::new(across, Axis::blank(), 8)
    } else {
        let zero = (!metric.is_share()).then_some(0.0);
        let values = figures.iter().flatten().copied().chain(zero);
        Frame::new(across, Axis::around(Unit::of(metric), values, 5), 440)
    };
    frame.has_never = figures.contains(&None);
    frame
}

fn note_selection(sweep: &Sweep, axis: usize, shown: usize, sheet: &mut Sheet) -> Drawn {
    let all = sweep.values(axis).len();
    if shown < all {
        let path = sweep.path(axis);
        sheet.note(&format!(
            "An even selection of {shown} of the {all} values of {path}."
        ))?;
    }
    Ok(())
}

fn draw_lines(lines: &[Line], positions: &Positions, plot: &mut Plot) -> Drawn {
    let across = plot.chart.x_range();
    let pixels = plot.sides().len() as f64;
    let marks = (positions.points.len() * lines.len()) as f64;
    let apart = (pixels / marks / 2.0).min(WIDEST_SHIFT) * (across.end - across.start) / pixels;
    let is_joined = positions.spacing != Spacing::Unordered;
    for (index, (line, colour)) in lines.iter().zip(SERIES).enumerate() {
        let shift = (index as f64 - (lines.len() - 1) as f64 / 2.0) * apart;
        draw_line(&line.estimates, shift, is_joined, colour, plot)?;
    }
    Ok(())
}

fn draw_line(
    line: &[Estimate],
    shift: f64,
    is_joined: bool,
    colour: RGBColor,
    plot: &mut Plot,
) -> Drawn {
    for own in line.iter().filter(|own| own.low != own.high) {
        let ends = [own.low, own.high].map(|end| (own.x + shift, plot.or_never(end)));
        plot.line(&ends, 6, tint(colour, 0.4))?;
    }
    if is_joined {
        // No line leads to "never", since nothing lies between.
        for stretch in line.split(|own| own.middle.is_none()) {
            let points = stretch
                .iter()
                .filter_map(|own| Some((own.x + shift, own.middle?)));
            plot.line(&points.collect::<Vec<_>>(), 4, colour)?;
        }
    }
    let radius = if line.len() > MANY_POINTS { 5 } else { 7 };
    for own in line {
        let at = (own.x + shift, plot.or_never(own.middle));
        match own.middle {
            Some(_) => plot.dot(at, radius, colour)?,
            None => plot.cross(at, colour)?,
        }
    }
    Ok(())
}
