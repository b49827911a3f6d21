//! The nodes of each pool and zone, with those that are on their way.

use evictsim_model::words::counted;
use evictsim_study::run::{PoolSample, PoolSeries};
use plotters::style::RGBColor;

use super::Run;
use crate::charts::draw::palette::{GREEN, INK, SKY, VERMILION, YELLOW, tint};
use crate::charts::draw::{Axis, Chart, Drawn, Frame, Key, Plot, Sheet, Unit};

/// From the bottom of the stack up, which is the order of [`PoolSample::nodes`].
const STATES: [(RGBColor, &str); 4] = [
    (tint(GREEN, 0.35), "working"),
    (VERMILION, "down or not Ready"),
    (SKY, "on their way"),
    (YELLOW, "ordered, and not coming"),
];
const PANEL_HEIGHT: i32 = 150;

/// The nodes in this state or in one below it.
fn stacked(sample: &PoolSample, state: usize) -> f64 {
    sample.nodes[..=state].iter().copied().map(f64::from).sum()
}

/// Only a run in which pools can change has one.
pub fn chart(run: Run, width: f64) -> Option<Chart> {
    let pools = &run.series.pools;
    let samples = pools.iter().flat_map(|own| &own.samples);
    let most = samples
        .clone()
        .map(|own| stacked(own, STATES.len() - 1))
        .reduce(f64::max)?;
    let is_seen = |state: &usize| samples.clone().any(|own| own.nodes[*state] > 0);
    let seen: Vec<_> = (0..STATES.len()).filter(is_seen).collect();
    let heading = run.heading_over_time(width, "Nodes by pool and zone", &finding(pools));
    Some(heading.draw("pools", |sheet| {
        sheet.legend(
            seen.iter()
                .map(|own| (Key::Patch(STATES[*own].0), STATES[*own].1)),
        )?;
        for (index, pool) in pools.iter().enumerate() {
            draw_panel(run, pool, most, index == 0, sheet)?;
        }
        if run.series.pool_zones > pools.len() {
            sheet.note(&format!(
                "These are the {} of {} in which most happened.",
                pools.len(),
                run.series.pool_zones
            ))?;
        }
        Ok(())
    }))
}

/// All have the same scale, and the first has the faults flagged above it.
fn draw_panel(run: Run, pool: &PoolSeries, most: f64, is_first: bool, sheet: &mut Sheet) -> Drawn {
    sheet.note(&match &pool.zone {
        Some(zone) => format!("pool {} in zone {zone}", pool.pool),
        None => format!("pool {}", pool.pool),
    })?;
    let up = Axis::around(Unit::Count, [0.0, most], 3);
    let draw = |plot: &mut Plot| {
        let steps = |plot: &Plot, state| {
            run.steps_of(&pool.samples, |own| own.t, plot, |own| stacked(own, state))
        };
        for (state, (colour, _)) in STATES.iter().enumerate().rev() {
            plot.area(&steps(plot, state), *colour)?;
        }
        plot.grid_over_areas()?;
        plot.line(&steps(plot, 0), 2, INK)
    };
    if is_first {
        run.over_time(sheet, up, PANEL_HEIGHT, draw)?;
        return Ok(());
    }
    let across = run.across(sheet);
    draw(&mut Frame::new(across, up, PANEL_HEIGHT).draw(sheet)?)
}

fn finding(pools: &[PoolSeries]) -> String {
    let working = |sample: Option<&PoolSample>| sample.map_or(0, |own| own.nodes[0]);
    let first: u32 = pools.iter().map(|own| working(own.samples.first())).sum();
    let last: u32 = pools.iter().map(|own| working(own.samples.last())).sum();
    format!(
        "{} at the start, and {last} at the end.",
        counted(first, "working node")
    )
}
