//! Sums up `runs.csv` a cell at a time, and writes `summary.csv`.

use std::io::Write;
use std::path::Path;

use evictsim_model::Note;
use evictsim_model::words::listed;
use evictsim_study::sweep::{Caveats, Cell, Column, Grid, Shard, SweepResult, headline};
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

/// What 0.1.0 lacked of a cell's own. They follow its columns, so that none of those moves.
const LATER_HEADINGS: [&str; 3] = ["passedShare_low", "passedShare_high", "meansMet"];

fn header(columns: &[Column], grid: &Grid) -> Vec<u8> {
    let of_column = |column: &Column| {
        let name = column.name(grid);
        figures_of(*column).map(move |figure| cells::text(&format!("{name}_{}", figure.suffix)))
    };
    let mut headings = cells::paths(grid);
    headings.extend(["runs", "passed", "passedShare"].map(String::from));
    headings.extend(
        columns
            .iter()
            .filter(|own| own.is_original())
            .flat_map(of_column),
    );
    headings.extend(LATER_HEADINGS.map(String::from));
    headings.extend(
        columns
            .iter()
            .filter(|own| !own.is_original())
            .flat_map(of_column),
    );
    cells::line(&headings)
}

fn line(cell: &Cell) -> Vec<u8> {
    let of_columns = |are_original: bool| {
        let stats = cell
            .stats()
            .filter(move |(column, _)| column.is_original() == are_original);
        stats.flat_map(|(column, stats)| {
            figures_of(column).map(|figure| cells::number((figure.of)(stats)))
        })
    };
    let runs = cell.runs as f64;
    let passed = cell.passed.map(|passed| passed as f64);
    let mut line: Vec<_> = cell.values.iter().map(|value| cells::text(value)).collect();
    line.extend([Some(runs), passed, passed.map(|passed| passed / runs)].map(cells::number));
    line.extend(of_columns(true));
    line.extend([cell.passed_share_low, cell.passed_share_high].map(cells::number));
    line.push(
        cell.means_met
            .map(|own| own.to_string())
            .unwrap_or_default(),
    );
    line.extend(of_columns(false));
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
    let (mut cells, mut caveats) = (Vec::new(), Caveats::default());
    for _ in 0..grid.cells() {
        let cell = Cell::of(
            &rows.next_cell()?,
            &baseline,
            &columns,
            grid,
            &experiment.premises,
        );
        each(&cell)?;
        caveats.add(&cell);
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
        description: experiment.premises.description.clone(),
        grid: grid.clone(),
        finding: headline(&cells, grid, &experiment.premises.goals),
        baseline: experiment.baseline,
        columns: columns.iter().map(|column| column.name(grid)).collect(),
        cells,
        goals: experiment.premises.goals.clone(),
        caveats: caveats.sentences(grid),
        warnings,
        assumptions: experiment.assumptions.clone(),
    })
}
