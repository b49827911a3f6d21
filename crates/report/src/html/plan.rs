//! The page of a plan.

use evictsim_model::words::{counted, grouped, listed};
use evictsim_study::plan::{Aim, PlanResult};

use super::page::{Figures, Page};
use super::table::Field;
use crate::trials::{self, Entry};

pub fn page(result: &PlanResult, figures: &Figures) -> Page {
    let mut page = Page::new("plan", &result.scenario, &facts(result));
    for line in result.description.lines() {
        page.remark(line);
    }
    match result.best {
        Some(_) => page.finding(&result.finding),
        None => page.alarm(&result.finding),
    }
    page.figures(figures);
    if let Some(heading) = trials::heading_of_limits(result) {
        page.heading(&heading);
        page.advice(&result.limits);
    }
    let rows = trials::worth_showing(result).into_iter();
    let rows = rows.map(|trial| trials::row(trial, result).into_iter().map(field).collect());
    page.table(
        &trials::title(result),
        &trials::headings(result),
        rows,
        "result.json",
    );
    let mut refusals: Vec<_> = result
        .trials
        .iter()
        .filter_map(|own| own.refusal.clone())
        .collect();
    refusals.dedup();
    page.list("Why some cannot be run", &refusals);
    page.list("Goals", &trials::goals(result));
    page.notes(&result.warnings, &result.assumptions);
    page
}

fn facts(result: &PlanResult) -> String {
    let aim = match result.aim {
        Aim::Least => "The least",
        Aim::Most => "The most",
        Aim::Cheapest => "The best mix of",
    };
    let counts = result.counts.iter();
    let ranges = counts.map(|own| format!("{} from {} to {}", own.path, own.low, own.high));
    let more = result
        .max_seeds
        .map(|most| format!(", and up to {} where it is close", grouped(most)));
    let seeds = counted(result.seeds, "seed") + &more.unwrap_or_default();
    format!("{aim} {}, on {seeds}", listed(ranges, 6))
}

fn field(entry: Entry) -> Field {
    let field = match entry.value {
        Some(value) => Field::figure(entry.text, value),
        None => Field::words(entry.text),
    };
    field.bad_if(entry.is_bad)
}
