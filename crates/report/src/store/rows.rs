//! Reads `runs.csv` back, and checks that each row is the one that belongs there.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use evictsim_model::{Location, Note};
use evictsim_study::sweep::{Grid, Row, Shard};

use super::RUNS;
use super::file::unreadable;
use super::layout::Layout;

pub struct Rows<'g> {
    input: BufReader<File>,
    pub path: PathBuf,
    grid: &'g Grid,
    shard: Shard,
    /// The header's; or in a file that has none yet, this release's.
    pub layout: Layout,
    pub read: u64,
    /// The length of the header and the whole rows so far.
    pub bytes: u64,
}

impl<'g> Rows<'g> {
    pub fn open(folder: &Path, grid: &'g Grid, shard: Shard) -> Result<Rows<'g>, Note> {
        let path = folder.join(RUNS);
        let file = File::open(&path).map_err(|error| unreadable(&path, &error))?;
        let mut rows = Rows {
            input: BufReader::new(file),
            path,
            grid,
            shard,
            layout: Layout::current(grid),
            read: 0,
            bytes: 0,
        };
        if let Some(header) = rows.whole_line(1)? {
            rows.layout = Layout::of_header(&header, grid).ok_or_else(|| rows.damaged(1))?;
        }
        Ok(rows)
    }

    /// For a file that is sound, but that cannot take this build's rows.
    pub fn of_another_build(&self) -> Note {
        let path = self.path.display();
        Note::error(format!("{path} was written by a build with other metrics"))
            .help("it still opens with `report`; to add runs, sweep again into another folder")
    }

    pub fn damaged(&self, line: u64) -> Note {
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
    fn whole_line(&mut self, number: u64) -> Result<Option<String>, Note> {
        let mut line = String::new();
        let read = self.input.read_line(&mut line);
        read.map_err(|_| self.damaged(number))?;
        if !line.ends_with('\n') {
            return Ok(None);
        }
        self.bytes += line.len() as u64;
        Ok(Some(line))
    }

    pub fn next(&mut self) -> Result<Option<Row>, Note> {
        // Lines count from 1, and the first is the header.
        let number = self.read + 2;
        let Some(line) = self.whole_line(number)? else {
            return Ok(None);
        };
        let row = Some(self.shard.run(self.read))
            .filter(|run| *run < self.grid.runs())
            .and_then(|run| self.layout.parse(line.trim_end(), run, self.grid))
            .ok_or_else(|| self.damaged(number))?;
        self.read += 1;
        Ok(Some(row))
    }

    /// As `next`, where there must be one.
    pub fn require(&mut self) -> Result<Row, Note> {
        self.next()?.ok_or_else(|| {
            let path = self.path.display();
            Note::error(format!("{path} ends after {} rows, too soon", self.read))
                .help("run its sweep again, and it will go on from there")
        })
    }

    pub fn next_cell(&mut self) -> Result<Vec<Row>, Note> {
        (0..self.grid.seeds).map(|_| self.require()).collect()
    }
}
