//! The columns of `runs.csv`. A line begins with its key, which is the run's settings and its seed.
//! The rest goes by the names in the header, so a file opens whichever metrics its release had.

use std::sync::Arc;

use evictsim_model::Metric;
use evictsim_study::Reading;
use evictsim_study::sweep::{Column, Grid, Row};

use super::cells;

const PASSED: &str = "passed";

/// What follows the key, in order.
#[derive(Clone, PartialEq)]
pub struct Layout(Vec<Field>);

#[derive(Clone, PartialEq)]
enum Field {
    Metric(Column),
    Passed,
    /// A later release wrote it, or someone has renamed it.
    Unknown(String),
}

impl Field {
    fn heading(&self, grid: &Grid) -> String {
        match self {
            Field::Metric(column) => cells::text(&column.name(grid)),
            Field::Passed => PASSED.into(),
            Field::Unknown(heading) => heading.clone(),
        }
    }
}

impl Layout {
    /// What this release writes. `passed` keeps the place that it had in the first.
    pub fn current(grid: &Grid) -> Layout {
        let columns = Column::all(grid);
        let originals = columns.iter().filter(|column| column.is_original()).count();
        let mut fields: Vec<_> = columns.into_iter().map(Field::Metric).collect();
        fields.insert(originals, Field::Passed);
        Layout(fields)
    }

    /// `None` if it is not the header of this grid's runs.
    pub fn of_header(header: &str, grid: &Grid) -> Option<Layout> {
        let mut reader = csv::Reader::from_reader(header.as_bytes());
        let mut headings = reader.headers().ok()?.iter();
        let key = key_headings(grid);
        if !headings.by_ref().take(key.len()).eq(&key) {
            return None;
        }
        let mut unused = Layout::current(grid).0;
        let mut fields = Vec::new();
        for heading in headings {
            fields.push(
                match unused.iter().position(|own| own.heading(grid) == heading) {
                    Some(place) => unused.remove(place),
                    None => Field::Unknown(heading.into()),
                },
            );
        }
        fields.contains(&Field::Passed).then_some(Layout(fields))
    }

    pub fn columns(&self) -> Arc<[Column]> {
        let columns = self.0.iter().filter_map(|field| match field {
            Field::Metric(column) => Some(*column),
            Field::Passed | Field::Unknown(_) => None,
        });
        columns.collect()
    }

    pub fn unknown_headings(&self) -> Vec<&str> {
        let headings = self.0.iter().filter_map(|field| match field {
            Field::Unknown(heading) => Some(heading.as_str()),
            Field::Metric(_) | Field::Passed => None,
        });
        headings.collect()
    }

    pub fn header(&self, grid: &Grid) -> Vec<u8> {
        let mut headings = key_headings(grid);
        headings.extend(self.0.iter().map(|field| field.heading(grid)));
        cells::line(&headings)
    }

    pub fn line(&self, row: &Row, grid: &Grid) -> Vec<u8> {
        let mut line = key(row.run, grid);
        line.extend(self.0.iter().map(|field| match field {
            Field::Metric(column) => cells::number(row.get(*column).number()),
            Field::Passed => row.passed.map(|own| own.to_string()).unwrap_or_default(),
            Field::Unknown(_) => String::new(),
        }));
        cells::line(&line)
    }

    /// `None` if it is not the line of this run. Only the key can hold quotes and commas, and what
    /// that must be is known.
    pub fn parse(&self, line: &str, run: u64, grid: &Grid) -> Option<Row> {
        let key = String::from_utf8(cells::line(&key(run, grid))).ok()?;
        let mut cells = line
            .strip_prefix(key.trim_end())?
            .strip_prefix(',')?
            .split(',');
        let mut row = Row::empty(run, grid);
        for field in &self.0 {
            let cell = cells.next()?;
            match field {
                Field::Metric(column) => row.set(*column, reading(cell, *column)?),
                Field::Passed if cell.is_empty() => {}
                Field::Passed => row.passed = Some(cell.parse().ok()?),
                Field::Unknown(_) => {}
            }
        }
        // An upgrade with no time is one that never finished only if one is open.
        let upgrade = Column::of_cluster(Metric::UpgradeSeconds);
        if row.get(upgrade).is_never()
            && !row
                .get(Column::of_cluster(Metric::OpenUpgrades))
                .is_positive()
        {
            row.set(upgrade, Reading::Absent);
        }
        cells.next().is_none().then_some(row)
    }
}

/// An empty cell is never, which only some metrics can be, or says that there is no load or
/// gang.
fn reading(cell: &str, column: Column) -> Option<Reading> {
    if cell.is_empty() && (column.metric.needs_load() || column.metric.needs_gang()) {
        return Some(Reading::Absent);
    }
    if cell.is_empty() {
        return column.metric.can_be_never().then_some(Reading::Never);
    }
    let value = cell.parse::<f64>().ok()?;
    value.is_finite().then_some(Reading::Value(value))
}

fn key_headings(grid: &Grid) -> Vec<String> {
    let mut headings = cells::paths(grid);
    headings.push("seed".into());
    headings
}

fn key(run: u64, grid: &Grid) -> Vec<String> {
    let settings = grid.settings(grid.cell_of(run));
    let mut key: Vec<_> = settings
        .iter()
        .map(|(_, value)| cells::text(value))
        .collect();
    key.push(grid.seed_of(run).to_string());
    key
}
