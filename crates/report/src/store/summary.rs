//! Sums up `runs.csv` a cell at a time, and writes `summary.csv`.

use std::io::Write;
use std::path::Path;

use evictsim_model::Note;
use evictsim_model::words::listed;
use evictsim_study::sweep::{Cell, Column, Grid, Shard, SweepResult, headline};
use evictsim_study::{FORMAT_VERSION, Stats};

use super::manifest::Manifest;
use super::rows::Rows;
use super::{Permit, RUNS, Staged, cells, unwritable};

/// Cells past this are in `summary.csv` only.
const MOST_CELLS_SHOWN: usize = 10_000;

/// One of the columns that each column of the runs becomes.
struct Figure {
    suffix: &'static str,
    of: fn(&Stats) -> Option<f64>,
}

const fn figure(suffix: &'static str, of: fn(&Stats) -> Option<f64>) -> Figure {
    Figure { suffix, of }
}

const FIGURES: &[Figure] = &[
    figure("mean", |stats| Some(stats.mean?.mean)),
    figure("low", |stats| stats.mean?.low),
    figure("high", |stats| stats.mean?.high),
    figure("min", |stats| stats.min),
    figure("p5", |stats| stats.p5),
    figure("p50", |stats| stats.p50),
    figure("p95", |stats| stats.p95),
    figure("p99", |stats| stats.p99),
    figure("max", |stats| stats.max),
    figure("diff", |stats| Some(stats.difference?.mean)),
    figure("diff_low", |stats| stats.difference?.low),
    figure("diff_high", |stats| stats.difference?.high),
];
const NULLS: &Figure = &figure("nulls", |stats| Some(stats.nulls as f64));

fn figures_of(column: Column) -> impl Iterator<Item = &'static Figure> {
    FIGURES
        .iter()
        .chain(column.metric.can_be_never().then_some(NULLS))
}

fn header(columns: &[Column], grid: &Grid) -> Vec<u8> {
    let mut headings = cells::paths(grid);
    headings.extend(["runs", "passed", "passedShare"].map(String::from));
    for column in columns {
        let name = column.name(grid);
        for figure in figures_of(*column) {
            headings.push(cells::text(&format!("{name}_{}", figure.suffix)));
        }
    }
    cells::line(&headings)
}

fn line(cell: &Cell) -> Vec<u8> {
    let runs = cell.runs as f64;
    let passed = cell.passed.map(|passed| passed as f64);
    let mut line: Vec<_> = cell.values.iter().map(|value| cells::text(value)).collect();
    line.extend([Some(runs), passed, passed.map(|passed| passed / runs)].map(cells::number));
    for (column, stats) in cell.stats() {
        line.extend(figures_of(column).map(|figure| cells::number((figure.of)(stats))));
    }
    cells::line(&line)
}

/// `columns` are those of the folder's runs.
pub fn stage(
    permit: &Permit,
    folder: &Path,
    manifest: &Manifest,
    columns: &[Column],
) -> Result<(SweepResult, Staged), Note> {
    let path = &permit.path;
    let mut file = permit.open()?;
    let header = header(columns, &manifest.sweep(folder)?.grid);
    file.write_all(&header)
        .map_err(|error| unwritable(path, &error))?;
    let result = read(folder, manifest, |cell| {
        file.write_all(&line(cell))
            .map_err(|error| unwritable(path, &error))
    })?;
    Ok((result, file.close(Ok(()))?))
}

/// Hands every cell to `each`.
pub fn read(
    folder: &Path,
    manifest: &Manifest,
    mut each: impl FnMut(&Cell) -> Result<(), Note>,
) -> Result<SweepResult, Note> {
    let experiment = manifest.sweep(folder)?;
    let grid = &experiment.grid;
    if experiment.shard != Shard::WHOLE {
        let count = experiment.shard.count;
        return Err(
            Note::error(format!("{} holds one shard of {count}", folder.display()))
                .help("join the shards with `evictsim merge`"),
        );
    }
    let mut rows = Rows::open(folder, grid, Shard::WHOLE)?;
    for _ in 0..experiment.baseline {
        rows.next_cell()?;
    }
    let baseline = rows.next_cell()?;

    let mut rows = Rows::open(folder, grid, Shard::WHOLE)?;
    let columns = rows.layout.columns();
    let mut cells = Vec::new();
    for _ in 0..grid.cells() {
        let cell = Cell::of(&rows.next_cell()?, &baseline, &columns, grid);
        each(&cell)?;
        if cells.len() < MOST_CELLS_SHOWN {
            cells.push(cell);
        }
    }
    let mut warnings = experiment.warnings.clone();
    let unknown = rows.layout.unknown_headings();
    if !unknown.is_empty() {
        warnings.push(format!(
            "{RUNS} has columns that this release does not know, and they are left out: {}",
            listed(unknown, 5)
        ));
    }
    Ok(SweepResult {
        version: FORMAT_VERSION,
        scenario: manifest.scenario.clone(),
        grid: grid.clone(),
        finding: headline(&cells, grid),
        baseline: experiment.baseline,
        columns: columns.iter().map(|column| column.name(grid)).collect(),
        cells,
        warnings,
        assumptions: experiment.assumptions.clone(),
    })
}
