//! A metric against one setting, with a line for each value of a second.

use evictsim_model::{Metric, Span};
use evictsim_study::sweep::Cell;

use super::Sweep;
use crate::charts::draw::palette::{Colour, SERIES, tint};
use crate::charts::draw::{Axis, Chart, Key, Plot, Sheet, Unit};
use crate::charts::evenly;

const MOST_POINTS: usize = 100;
/// Up to so many values are the ticks themselves. More have round ones.
const MOST_OWN_TICKS: usize = 20;

/// A middle with its interval. `None` is "never".
#[derive(Clone, Copy)]
struct Estimate {
    low: Option<f64>,
    middle: Option<f64>,
    high: Option<f64>,
}

/// The values of the setting that runs across.
struct Positions {
    /// Each value's place in the sweep's axis, and where it stands, from left to right.
    places: Vec<(usize, f64)>,
    is_ordered: bool,
    is_to_scale: bool,
}

pub fn charts(sweep: &Sweep, across: usize, width: f64) -> Vec<Chart> {
    let departs_from = |metric, ideal| {
        sweep
            .result
            .cells
            .iter()
            .map(|cell| cell.stats_of(metric))
            .any(|own| [own.min, own.max] != [Some(ideal); 2])
    };
    let wanted = [
        (
            Metric::RecoverySeconds,
            "Recovery time",
            "sweep-recovery",
            true,
        ),
        (
            Metric::Availability,
            "Availability",
            "sweep-availability",
            true,
        ),
        (
            Metric::Uptime,
            "Uptime of the worst workload",
            "sweep-uptime",
            departs_from(Metric::Uptime, 1.0),
        ),
        (
            Metric::Evictions,
            "Evictions",
            "sweep-evictions",
            departs_from(Metric::Evictions, 0.0),
        ),
    ];
    let wanted = wanted.into_iter().filter(|(.., is_wanted)| *is_wanted);
    wanted
        .map(|(metric, title, name, _)| draw(sweep, across, metric, title, width).finish(name))
        .collect()
}

/// Recovery has no mean once a run never recovers, so it goes by percentiles.
fn estimate(cell: &Cell, metric: Metric) -> Option<Estimate> {
    let stats = cell.stats_of(metric);
    if metric == Metric::RecoverySeconds {
        return Some(Estimate {
            low: stats.p5,
            middle: stats.p50,
            high: stats.p95,
        });
    }
    let (interval, most) = (stats.mean?, if metric.is_share() { 1.0 } else { f64::MAX });
    let bound = |bound: Option<f64>| Some(bound.unwrap_or(interval.mean).clamp(0.0, most));
    Some(Estimate {
        low: bound(interval.low),
        middle: Some(interval.mean),
        high: bound(interval.high),
    })
}

/// A value such as `500m` is half a CPU where `is_cpu`, and else a time.
fn positions(values: &[String], is_cpu: bool) -> Positions {
    let number = |value: &String| {
        let plain = value
            .trim_end_matches('%')
            .parse::<f64>()
            .ok()
            .filter(|number| number.abs() < 1e15);
        plain.or_else(|| match is_cpu {
            true => value
                .strip_suffix('m')?
                .parse::<u32>()
                .ok()
                .map(|millis| f64::from(millis) / 1000.0),
            false => value.parse::<Span>().ok().map(Span::seconds),
        })
    };
    let numbers: Option<Vec<_>> = values.iter().map(number).collect();
    let is_ordered = numbers.is_some();
    let mut places: Vec<_> = numbers
        .unwrap_or(vec![0.0; values.len()])
        .into_iter()
        .enumerate()
        .collect();
    places.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut places = evenly(places, MOST_POINTS);
    let range = places[places.len() - 1].1 - places[0].1;
    let is_to_scale = places
        .windows(2)
        .all(|pair| pair[1].1 - pair[0].1 > range / (8 * places.len()) as f64);
    if !is_to_scale {
        places
            .iter_mut()
            .zip(0..)
            .for_each(|((_, position), rank)| *position = f64::from(rank));
    }
    Positions {
        places,
        is_ordered,
        is_to_scale,
    }
}

fn draw(sweep: &Sweep, across: usize, metric: Metric, title: &str, width: f64) -> Sheet {
    let what = match metric {
        _ if sweep.result.grid.seeds == 1 => "one run for each point, so there are no intervals.",
        Metric::RecoverySeconds => "the median, with a bar from the 5th to the 95th percentile.",
        _ => "the mean, with a bar for its 95% interval.",
    };
    let mut sheet = sweep.sheet(width, title, what);
    let (values, second) = (sweep.values(across), sweep.varied.get(1).copied());
    let is_cpu = sweep.path(across).ends_with("cpu");
    let Positions {
        places,
        is_ordered,
        is_to_scale,
    } = positions(values, is_cpu);
    let choices: Vec<_> = match second {
        Some(axis) => evenly(0..sweep.values(axis).len(), SERIES.len())
            .into_iter()
            .map(|place| Some((axis, place)))
            .collect(),
        None => vec![None],
    };
    let line_of = |choice: &Option<(usize, usize)>| {
        let cell = |place: usize| {
            sweep.cell(
                &choice
                    .iter()
                    .copied()
                    .chain([(across, place)])
                    .collect::<Vec<_>>(),
            )
        };
        places
            .iter()
            .filter_map(|(place, x)| Some((*x, estimate(cell(*place)?, metric)?)))
            .collect::<Vec<_>>()
    };
    let lines: Vec<_> = choices.iter().map(line_of).collect();
    if let Some(axis) = second {
        sheet.note(sweep.path(axis));
        let labels = choices
            .iter()
            .flatten()
            .map(|(axis, place)| &sweep.values(*axis)[*place]);
        sheet.legend(SERIES.map(Key::Line).into_iter().zip(labels));
    }
    let figures = || {
        lines
            .iter()
            .flatten()
            .flat_map(|(_, own)| [own.low, own.middle, own.high])
    };
    let up = Axis::around(
        Unit::of(metric),
        figures()
            .flatten()
            .chain((!metric.is_share()).then_some(0.0)),
        5.0,
    );
    let up = if figures().all(|figure| figure.is_none()) {
        Axis::with_ticks(Vec::new())
    } else {
        up
    };
    let mut ticks = Axis::with_ticks(
        places
            .iter()
            .map(|(place, x)| (*x, values[*place].clone()))
            .collect(),
    );
    if is_to_scale && places.len() > MOST_OWN_TICKS {
        let is_time = !is_cpu
            && values
                .iter()
                .any(|value| value.ends_with(char::is_alphabetic));
        ticks = Axis::between(
            if is_time { Unit::Seconds } else { Unit::Number },
            ticks.low,
            ticks.high,
            sheet.steps(),
        );
    }
    let (ticks, height) = (
        ticks.padded(if is_ordered {
            0.05
        } else {
            0.5 / (places.len() - 1) as f64
        }),
        if up.ticks.is_empty() { 4.0 } else { 220.0 },
    );
    let plot = Plot::new(
        &mut sheet,
        ticks,
        up,
        "",
        height,
        figures().any(|figure| figure.is_none()),
    );
    plot.frame(&mut sheet, sweep.path(across));
    // Lines are set a little apart, so that equal ones all show.
    let spacing = ((plot.right - plot.left) / (2 * places.len() * lines.len()) as f64).min(7.0);
    for (index, (line, colour)) in lines.iter().zip(SERIES).enumerate() {
        let shift = (index as f64 - (lines.len() - 1) as f64 / 2.0) * spacing;
        draw_line(line, shift, is_ordered, colour, &plot, &mut sheet);
    }
    if is_ordered && !is_to_scale {
        sheet.note("The values are evenly spaced, and not to scale.");
    }
    for (axis, shown) in [(Some(across), places.len()), (second, lines.len())] {
        if let Some((path, all)) = axis
            .map(|axis| (sweep.path(axis), sweep.values(axis).len()))
            .filter(|(_, all)| shown < *all)
        {
            sheet.note(&format!(
                "An even selection of {shown} of the {all} values of {path}."
            ));
        }
    }
    sweep.note_held_settings(&mut sheet);
    sheet
}

fn draw_line(
    line: &[(f64, Estimate)],
    shift: f64,
    is_joined: bool,
    colour: Colour,
    plot: &Plot,
    sheet: &mut Sheet,
) {
    let at = |x: f64, value: Option<f64>| (plot.x(x) + shift, plot.y_or_never(value));
    for (x, own) in line.iter().filter(|(_, own)| own.low != own.high) {
        sheet.line([at(*x, own.low), at(*x, own.high)], 3.0, tint(colour, 0.4));
    }
    // No line leads to "never", since nothing lies between.
    for stretch in line
        .split(|(_, own)| own.middle.is_none())
        .filter(|_| is_joined)
    {
        sheet.line(
            stretch
                .iter()
                .map(|(x, own)| at(*x, own.middle))
                .collect::<Vec<_>>(),
            2.0,
            colour,
        );
    }
    for (x, own) in line {
        match own.middle {
            Some(_) => sheet.dot(
                at(*x, own.middle),
                if line.len() > 25 { 2.5 } else { 3.5 },
                colour,
            ),
            None => sheet.cross(at(*x, None), colour),
        }
    }
}
