//! A metric against one setting, with a line for each value of a second.

use evictsim_model::{Better, Metric};
use evictsim_study::show_metric;
use evictsim_study::sweep::{Cell, Column};
use plotters::style::RGBColor;

use super::positions::{Positions, Spacing};
use super::topics::Topic;
use super::{Setting, Sweep};
use crate::charts::case::{
    ALLOWED, CHOICE_HEADROOM, cost_frame, draw_goal, mark_choice, share_frame, stacked,
};
use crate::charts::draw::palette::{SERIES, tint};
use crate::charts::draw::{Axis, Chart, Drawn, Frame, Key, Plot, Scale, Sheet};
use crate::charts::evenly;

/// A line with more points than this has smaller dots.
const MANY_POINTS: usize = 25;
/// Lines are set up to this far apart, so that equal ones all show.
const WIDEST_SHIFT: f64 = 14.0;
/// Costs that are within this share of each other differ only by chance.
const SAME_COST: f64 = 1e-3;

/// A middle with its interval. `None` is "never".
#[derive(Clone, Copy)]
struct Estimate {
    low: Option<f64>,
    middle: Option<f64>,
    high: Option<f64>,
}

impl Estimate {
    fn exactly(value: f64) -> Estimate {
        Estimate {
            low: Some(value),
            middle: Some(value),
            high: Some(value),
        }
    }

    /// A time that may be never has no mean once it is, so it goes by percentiles.
    fn of(cell: &Cell, column: Column) -> Option<Estimate> {
        let stats = cell.stats_in(column)?;
        if column.metric.can_be_never() {
            return Some(Estimate {
                low: stats.p5,
                middle: stats.p50,
                high: stats.p95,
            });
        }
        let interval = stats.mean?;
        if interval.thin {
            return Some(Estimate::exactly(interval.mean));
        }
        Some(Estimate {
            low: interval.low,
            middle: Some(interval.mean),
            high: interval.high,
        })
    }

    fn of_passes(cell: &Cell) -> Option<Estimate> {
        Some(Estimate {
            low: cell.passed_share_low,
            middle: Some(cell.passed? as f64 / cell.runs as f64),
            high: cell.passed_share_high,
        })
    }

    fn placed(self, scale: &Scale) -> Estimate {
        let [low, middle, high] =
            [self.low, self.middle, self.high].map(|own| own.map(|own| scale.place(own)));
        Estimate { low, middle, high }
    }
}

struct Line<'a> {
    /// Its value of the second setting, if there is one.
    setting: Option<Setting>,
    /// Each with its place across.
    cells: Vec<(f64, &'a Cell)>,
}

struct Lines<'a> {
    sweep: &'a Sweep<'a>,
    across: usize,
    positions: Positions,
    lines: Vec<Line<'a>>,
}

/// The one that leads has the share of passing runs and the cost beneath it, and a point chosen.
pub fn chart(sweep: &Sweep, across: usize, topic: &Topic, leads: bool, width: f64) -> Chart {
    let what = if sweep.result.grid.seeds == 1 {
        "one run for each point, so there are no intervals."
    } else if topic.column.metric.can_be_never() {
        "the median, with a bar from the 5th to the 95th percentile."
    } else {
        "the mean, with a bar for its 95% interval where the seeds support one."
    };
    let lines = Lines::of(sweep, across);
    let heading = sweep.heading(width, &topic.title, what);
    heading.draw(&topic.name, |sheet| {
        let axis = lines.positions.axis(sweep, sheet.steps());
        let has_share =
            leads && sweep.result.grid.seeds > 1 && lines.cells().any(|own| own.passed.is_some());
        let has_cost = leads && topic.column.metric != Metric::Cost && lines.have_different_costs();
        let title_if = |is_last: bool| if is_last { sweep.path(across) } else { "" };
        lines.draw_topic(
            topic,
            leads,
            &axis,
            title_if(!has_share && !has_cost),
            sheet,
        )?;
        if has_share {
            sheet.note("share of runs that meet the expectations, with its 95% interval")?;
            let frame = Frame {
                title: title_if(!has_cost),
                ..share_frame(&axis)
            };
            lines.draw(Estimate::of_passes, &mut frame.draw(sheet)?)?;
        }
        if has_cost {
            sheet.note("mean cost of a run")?;
            let frame = Frame {
                title: title_if(true),
                ..cost_frame(&axis, lines.cells().map(cost))
            };
            lines.draw(
                |cell| Some(Estimate::exactly(cost(cell))),
                &mut frame.draw(sheet)?,
            )?;
        }
        lines.note_selections(sheet)
    })
}

fn cost(cell: &Cell) -> f64 {
    cell.mean_of(Metric::Cost).number().unwrap_or(0.0)
}

impl<'a> Lines<'a> {
    fn of(sweep: &'a Sweep, across: usize) -> Lines<'a> {
        let positions = Positions::of(sweep, across);
        let settings = match sweep.varied.get(1) {
            Some(second) => evenly(sweep.settings_of(*second).map(Some), SERIES.len()),
            None => vec![None],
        };
        let line = |setting: Option<Setting>| {
            let cells = positions.points.iter().filter_map(|point| {
                let chosen: Vec<_> = setting.into_iter().chain([point.setting]).collect();
                Some((point.x, sweep.cell(&chosen)?))
            });
            Line {
                setting,
                cells: cells.collect(),
            }
        };
        let lines = settings.into_iter().map(line).collect();
        Lines {
            sweep,
            across,
            positions,
            lines,
        }
    }

    fn cells(&self) -> impl Iterator<Item = &'a Cell> {
        self.lines
            .iter()
            .flat_map(|line| line.cells.iter().map(|(_, cell)| *cell))
    }

    fn have_different_costs(&self) -> bool {
        let highest = self.cells().map(cost).fold(0.0, f64::max);
        self.cells()
            .any(|cell| cost(cell) < highest * (1.0 - SAME_COST))
    }

    fn draw_topic(
        &self,
        topic: &Topic,
        leads: bool,
        axis: &Axis,
        title: &str,
        sheet: &mut Sheet,
    ) -> Drawn {
        let estimates = self
            .cells()
            .filter_map(|cell| Estimate::of(cell, topic.column));
        let figures = estimates.flat_map(|own| [own.low, own.middle, own.high]);
        let figures: Vec<_> = figures.collect();
        let bounds = topic.goal.into_iter().flat_map(|goal| [goal.min, goal.max]);
        let scale = Scale::of(
            Some(topic.column.metric),
            figures.iter().copied().chain(bounds).flatten(),
        );
        let choice = self.choice(topic).filter(|_| leads);
        self.draw_legend(topic, sheet)?;
        sheet.note(&format!("{}{}", topic.column.metric, scale.remark()))?;
        let mut frame = stacked(axis, scale.axis.clone(), 440);
        frame.title = title;
        frame.has_never = figures.contains(&None);
        frame.headroom += choice.as_ref().map_or(0, |_| CHOICE_HEADROOM);
        let mut plot = frame.draw(sheet)?;
        if let Some(goal) = topic.goal {
            draw_goal(goal, &scale, &mut plot)?;
        }
        self.draw(
            |cell| Some(Estimate::of(cell, topic.column)?.placed(&scale)),
            &mut plot,
        )?;
        let Some(Choice {
            line,
            x,
            value,
            label,
        }) = choice
        else {
            return Ok(());
        };
        mark_choice(
            (x + self.shift(line, &plot), scale.place(value)),
            &label,
            &plot,
            sheet,
        )
    }

    fn draw_legend(&self, topic: &Topic, sheet: &mut Sheet) -> Drawn {
        if let Some(second) = self.sweep.varied.get(1) {
            sheet.note(self.sweep.path(*second))?;
        }
        let labels = self
            .lines
            .iter()
            .filter_map(|line| Some(self.sweep.value(line.setting?).to_string()));
        let goal = topic
            .goal
            .map(|goal| (Key::Patch(ALLOWED), format!("goal: {}", goal.expectation)));
        sheet.legend(SERIES.map(Key::Line).into_iter().zip(labels).chain(goal))
    }

    /// Of the cheapest cells that meet the expectations, the best.
    fn choice(&self, topic: &Topic) -> Option<Choice> {
        let metric = topic.column.metric;
        let sign = if metric.better() == Better::Higher {
            -1.0
        } else {
            1.0
        };
        let is_by_cost =
            self.have_different_costs() && self.cells().any(|cell| cell.meets().is_some());
        let mut candidates = Vec::new();
        for (line, Line { cells, .. }) in self.lines.iter().enumerate() {
            for (x, cell) in cells.iter().filter(|(_, cell)| cell.meets() != Some(false)) {
                let value = Estimate::of(cell, topic.column).and_then(|own| own.middle);
                candidates.extend(value.map(|value| (line, *x, *cell, value)));
            }
        }
        if is_by_cost {
            let cheapest = candidates
                .iter()
                .map(|own| cost(own.2))
                .fold(f64::MAX, f64::min);
            candidates.retain(|own| cost(own.2) <= cheapest * (1.0 + SAME_COST));
        }
        let best = candidates
            .into_iter()
            .min_by(|a, b| (sign * a.3).total_cmp(&(sign * b.3)));
        let (line, x, cell, value) = best?;
        let why = match (is_by_cost, cell.meets()) {
            (true, _) => "cheapest that passes",
            (false, Some(_)) => "best that passes",
            (false, None) => "best",
        };
        let label = format!(
            "{why}: {} ({})",
            self.sweep.short_label(cell),
            show_metric(metric, Some(value))
        );
        (!self.positions.are_samples).then_some(Choice {
            line,
            x,
            value,
            label,
        })
    }

    fn shift(&self, line: usize, plot: &Plot) -> f64 {
        let across = plot.chart.x_range();
        let pixels = plot.sides().len() as f64;
        let marks = (self.positions.points.len() * self.lines.len()) as f64;
        let apart = (pixels / marks / 2.0).min(WIDEST_SHIFT) * (across.end - across.start) / pixels;
        (line as f64 - (self.lines.len() - 1) as f64 / 2.0) * apart
    }

    fn draw(&self, estimate: impl Fn(&Cell) -> Option<Estimate>, plot: &mut Plot) -> Drawn {
        let is_joined = self.positions.spacing != Spacing::Unordered;
        for (index, (line, colour)) in self.lines.iter().zip(SERIES).enumerate() {
            let shift = self.shift(index, plot);
            let points = line
                .cells
                .iter()
                .filter_map(|(x, cell)| Some((x + shift, estimate(cell)?)));
            draw_line(&points.collect::<Vec<_>>(), is_joined, colour, plot)?;
        }
        Ok(())
    }

    fn note_selections(&self, sheet: &mut Sheet) -> Drawn {
        if self.positions.spacing == Spacing::Ranked {
            sheet.note("The values are evenly spaced, and not to scale.")?;
        }
        let second = self
            .sweep
            .varied
            .get(1)
            .map(|axis| (*axis, self.lines.len()));
        for (axis, shown) in [(self.across, self.positions.points.len())]
            .into_iter()
            .chain(second)
        {
            let (all, path) = (self.sweep.values(axis).len(), self.sweep.path(axis));
            if shown < all {
                sheet.note(&format!(
                    "An even selection of {shown} of the {all} values of {path}."
                ))?;
            }
        }
        self.sweep.note_held_settings(sheet)
    }
}

struct Choice {
    line: usize,
    x: f64,
    value: f64,
    label: String,
}

fn draw_line(
    line: &[(f64, Estimate)],
    is_joined: bool,
    colour: RGBColor,
    plot: &mut Plot,
) -> Drawn {
    for (x, own) in line.iter().filter(|(_, own)| own.low != own.high) {
        let ends = [own.low, own.high].map(|end| (*x, plot.or_never(end)));
        plot.line(&ends, 6, tint(colour, 0.4))?;
    }
    if is_joined {
        // No line leads to "never", since nothing lies between.
        for stretch in line.split(|(_, own)| own.middle.is_none()) {
            let points = stretch
                .iter()
                .filter_map(|(x, own)| Some((*x, own.middle?)));
            plot.line(&points.collect::<Vec<_>>(), 4, colour)?;
        }
    }
    let radius = if line.len() > MANY_POINTS { 5 } else { 7 };
    for (x, own) in line {
        let at = (*x, plot.or_never(own.middle));
        match own.middle {
            Some(_) => plot.dot(at, radius, colour)?,
            None => plot.cross(at, colour)?,
        }
    }
    Ok(())
}
