//! Demand against what the serving pods can carry, above the replicas that answer it.

use evictsim_model::Metric;
use evictsim_study::run::{LoadSample, LoadSeries};

use super::Run;
use crate::charts::draw::palette::{BLUE, GREEN, INK, MUTED, PAPER, VERMILION, tint};
use crate::charts::draw::{Axis, Chart, Drawn, Frame, Key, Plot, Sheet, Unit};

/// One for each workload that the series has, worst first.
pub fn charts(run: Run, width: f64) -> impl Iterator<Item = Chart> {
    let numbered = run.series.loads.iter().zip(1..);
    numbered.map(move |(load, number)| {
        let title = format!("Load of {}", load.workload);
        let heading = run.heading_over_time(width, &title, &finding(run, load));
        heading.draw(&format!("load-{number}"), |sheet| {
            draw_cpu(run, load, sheet)?;
            draw_replicas(run, load, sheet)
        })
    })
}

fn cores(millicores: f64) -> f64 {
    millicores / 1000.0
}

fn draw_cpu(run: Run, load: &LoadSeries, sheet: &mut Sheet) -> Drawn {
    let demand = |sample: &LoadSample| cores(sample.demand_millis as f64);
    let capacity = |sample: &LoadSample| {
        let each = load.capacity_millis?;
        Some(cores(each as f64 * f64::from(sample.serving)))
    };
    let served = |sample: &LoadSample| match capacity(sample) {
        Some(most) => demand(sample).min(most),
        None if sample.serving == 0 => 0.0,
        None => demand(sample),
    };
    let mut keys = vec![(Key::Line(INK), "demand, in cores")];
    if load.capacity_millis.is_some() {
        keys.push((Key::Line(GREEN), "capacity of the serving pods"));
    }
    keys.push((Key::Patch(tint(VERMILION, 0.6)), "not served"));
    sheet.legend(keys)?;
    let highest = (load.samples.iter()).map(|own| demand(own).max(capacity(own).unwrap_or(0.0)));
    let up = Axis::around(Unit::Number, highest.chain([0.0]), 5);
    run.over_time(sheet, up, 340, |plot| {
        let steps = |plot: &Plot, value: &dyn Fn(&LoadSample) -> f64| {
            run.steps_of(&load.samples, |own| own.t, plot, value)
        };
        let demanded = steps(plot, &demand);
        plot.area(&demanded, tint(VERMILION, 0.6))?;
        plot.area(&steps(plot, &served), PAPER)?;
        plot.grid_over_areas()?;
        if load.capacity_millis.is_some() {
            plot.line(&steps(plot, &|own| capacity(own).unwrap_or(0.0)), 3, GREEN)?;
        }
        plot.line(&demanded, 3, INK)
    })?;
    Ok(())
}

fn draw_replicas(run: Run, load: &LoadSeries, sheet: &mut Sheet) -> Drawn {
    sheet.legend([
        (Key::Line(BLUE), "serving pods"),
        (Key::Line(MUTED), "replicas"),
    ])?;
    let most = (load.samples.iter()).map(|own| f64::from(own.desired.max(own.serving)));
    let up = Axis::around(Unit::Count, most.chain([0.0]), 4);
    let across = run.across(sheet);
    let mut plot = Frame::new(across, up, 220).draw(sheet)?;
    let desired = run.steps_of(&load.samples, |own| own.t, &plot, |own| own.desired.into());
    let serving = run.steps_of(&load.samples, |own| own.t, &plot, |own| own.serving.into());
    plot.line(&desired, 2, MUTED)?;
    plot.line(&serving, 3, BLUE)
}

fn finding(run: Run, load: &LoadSeries) -> String {
    let mut workloads = run.result.workloads.iter();
    let Some(own) = workloads.find(|own| own.workload == load.workload) else {
        return String::new();
    };
    let served = own.metrics.show(Metric::ServedShare);
    let overloaded = own.metrics.show(Metric::OverloadSeconds);
    if own.metrics.get(Metric::OverloadSeconds).is_positive() {
        format!("{served} of the demand was served, and it was overloaded for {overloaded}.")
    } else if load.capacity_millis.is_none() {
        format!("{served} of the demand was served, by pods whose capacity has no bound.")
    } else {
        format!("{served} of the demand was served, and it was never overloaded.")
    }
}
