//! The lines of `runs.csv` and `summary.csv`.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use evictsim_model::words::printable;
use evictsim_model::{Location, Metric, Note};
use evictsim_study::Interval;
use evictsim_study::sweep::{Cell, Grid, Row, Shard};

pub const RUNS: &str = "runs.csv";
pub const SUMMARY: &str = "summary.csv";

/// A spreadsheet would run text that begins like a formula, unless an apostrophe comes first.
fn as_text(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err();
    format!("{}{}", if is_formula { "'" } else { "" }, printable(text))
}

fn number(value: Option<f64>) -> String {
    value
        .filter(|value| value.is_finite())
        .map_or(String::new(), |value| (value + 0.0).to_string())
}

fn line(fields: impl IntoIterator<Item = String>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .buffer_capacity(256)
        .from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = writer.write_record(fields);
    writer.into_inner().unwrap_or_default()
}

fn paths(grid: &Grid) -> impl Iterator<Item = String> {
    grid.axes.iter().map(|axis| as_text(&axis.path))
}

pub fn runs_header(grid: &Grid) -> Vec<u8> {
    line(
        paths(grid)
            .chain(["seed".into()])
            .chain(grid.columns().iter().map(|column| as_text(column)))
            .chain(["passed".into()]),
    )
}

fn key(run: u64, grid: &Grid) -> Vec<String> {
    grid.settings(run / grid.seeds)
        .into_iter()
        .map(|(_, value)| as_text(value))
        .chain([grid.seed_of(run).to_string()])
        .collect()
}

pub fn runs_line(row: &Row, grid: &Grid) -> Vec<u8> {
    let passed = row
        .passed
        .map_or(String::new(), |passed| passed.to_string());
    line(
        key(row.run, grid)
            .into_iter()
            .chain(row.values.iter().map(|value| number(Some(*value))))
            .chain([passed]),
    )
}

fn can_be_null(column: &str) -> bool {
    column.ends_with(Metric::RecoverySeconds.name())
}

pub fn summary_header(grid: &Grid) -> Vec<u8> {
    let of_column = |column: String| {
        let parts = [
            "mean",
            "low",
            "high",
            "min",
            "p5",
            "p50",
            "p95",
            "p99",
            "max",
            "diff",
            "diff_low",
            "diff_high",
        ]
        .into_iter()
        .chain(can_be_null(&column).then_some("nulls"));
        parts
            .map(|part| as_text(&format!("{column}_{part}")))
            .collect::<Vec<_>>()
    };
    line(
        paths(grid)
            .chain(["runs", "passed", "passedShare"].map(String::from))
            .chain(grid.columns().into_iter().flat_map(of_column)),
    )
}

pub fn summary_line(cell: &Cell, columns: &[String]) -> Vec<u8> {
    let interval = |interval: Option<Interval>| {
        interval.map_or([None; 3], |own| [Some(own.mean), own.low, own.high])
    };
    let figures = cell.stats.iter().zip(columns).flat_map(|(stats, column)| {
        let quantiles = [
            stats.min, stats.p5, stats.p50, stats.p95, stats.p99, stats.max,
        ];
        interval(stats.mean)
            .into_iter()
            .chain(quantiles)
            .chain(interval(stats.difference))
            .chain(can_be_null(column).then_some(Some(stats.nulls as f64)))
    });
    let (runs, passed) = (cell.runs as f64, cell.passed.map(|passed| passed as f64));
    line(
        cell.values.iter().map(|value| as_text(value)).chain(
            [Some(runs), passed, passed.map(|passed| passed / runs)]
                .into_iter()
                .chain(figures)
                .map(number),
        ),
    )
}

/// Reads `runs.csv` back, and checks that each row is the one that belongs there.
pub struct Rows<'g> {
    input: BufReader<File>,
    path: PathBuf,
    grid: &'g Grid,
    shard: Shard,
    columns: usize,
    pub read: u64,
    /// The length of the header and the whole rows so far.
    pub bytes: u64,
}

impl<'g> Rows<'g> {
    pub fn open(folder: &Path, grid: &'g Grid, shard: Shard) -> Result<Rows<'g>, Note> {
        let path = folder.join(RUNS);
        let file = File::open(&path)
            .map_err(|error| Note::error(format!("cannot read {}: {error}", path.display())))?;
        let mut rows = Rows {
            input: BufReader::new(file),
            path,
            grid,
            shard,
            columns: grid.columns().len(),
            read: 0,
            bytes: 0,
        };
        match rows.whole_line()? {
            Some(header)
                if header.trim_start_matches('\u{feff}').trim_end().as_bytes()
                    != runs_header(grid).trim_ascii_end() =>
            {
                Err(rows.damaged(1))
            }
            _ => Ok(rows),
        }
    }

    fn damaged(&self, line: u64) -> Note {
        let location = Location {
            file: self.path.display().to_string().into(),
            line: line as u32,
            column: 1,
        };
        Note::error("this line is not the one that the sweep wrote here")
            .help(
                "if a spreadsheet saved the file, restore it; or remove the folder and sweep again",
            )
            .at(Some(location))
    }

    /// A line that an interruption cut short is none.
    fn whole_line(&mut self) -> Result<Option<String>, Note> {
        let mut line = String::new();
        self.input
            .read_line(&mut line)
            .map_err(|_| self.damaged(self.read + 1))?;
        Ok(line
            .ends_with('\n')
            .then_some(line)
            .inspect(|line| self.bytes += line.len() as u64))
    }

    pub fn next(&mut self) -> Result<Option<Row>, Note> {
        let Some(line) = self.whole_line()? else {
            return Ok(None);
        };
        let row = self
            .parse(line.trim_end())
            .ok_or_else(|| self.damaged(self.read + 2))?;
        self.read += 1;
        Ok(Some(row))
    }

    /// As `next`, where there must be one.
    pub fn require(&mut self) -> Result<Row, Note> {
        self.next()?.ok_or_else(|| {
            Note::error(format!(
                "{} ends after {} rows, too soon",
                self.path.display(),
                self.read
            ))
            .help("run its sweep again, and it will go on from there")
        })
    }

    /// Only the key can hold quotes and commas, and what it must be is known.
    fn parse(&self, text: &str) -> Option<Row> {
        let run = Some(self.shard.run(self.read)).filter(|run| *run < self.grid.runs())?;
        let key = String::from_utf8(line(key(run, self.grid))).ok()?;
        let (values, passed) = text
            .strip_prefix(key.trim_end())?
            .strip_prefix(',')?
            .rsplit_once(',')?;
        let values = values
            .split(',')
            .map(|value| {
                if value.is_empty() {
                    Some(f64::INFINITY)
                } else {
                    value.parse().ok()
                }
            })
            .collect::<Option<Vec<_>>>()?;
        let passed = if passed.is_empty() {
            None
        } else {
            Some(passed.parse().ok()?)
        };
        (values.len() == self.columns).then_some(Row {
            run,
            values,
            passed,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_stays_text_and_a_negative_number_a_number() {
        assert_eq!(
            ["=1+1", "@x", "-3", "-a", "a=b"].map(as_text),
            ["'=1+1", "'@x", "-3", "'-a", "a=b"]
        );
    }
}
