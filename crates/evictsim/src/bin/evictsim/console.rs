//! Standard output for results, and standard error for everything else.

use std::io::{self, BufWriter, Write};

use evictsim_model::{Note, Problems, Scenario};
use evictsim_report::text;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub struct Console {
    pub format: Format,
    pub strict: bool,
}

/// Why a command ended early.
pub enum Stop {
    Problems(Problems),
    /// The pipe was closed, as by `head`. That is no fault.
    ReaderLeft,
}

/// Whether all that was to be met was met.
pub type Verdict = Result<bool, Stop>;

impl From<Problems> for Stop {
    fn from(problems: Problems) -> Stop {
        Stop::Problems(problems)
    }
}

impl From<Note> for Stop {
    fn from(note: Note) -> Stop {
        Stop::Problems(note.into())
    }
}

impl Stop {
    pub fn of_output(error: io::Error) -> Stop {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::ReaderLeft,
            _ => Note::error(format!("cannot write to standard output: {error}")).into(),
        }
    }
}

impl Console {
    /// A closed pipe is let pass, so that the exit status still tells the verdict.
    pub fn print<T: Serialize>(
        &self,
        result: &T,
        as_text: impl FnOnce(&T) -> String,
    ) -> Result<(), Stop> {
        let written = match self.format {
            Format::Text => anstream::stdout()
                .lock()
                .write_all(as_text(result).as_bytes()),
            Format::Json => {
                let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
                serde_json::to_writer_pretty(&mut out, result)
                    .map_err(io::Error::from)
                    .and_then(|()| writeln!(out))
                    .and_then(|()| out.flush())
            }
        };
        match written
            .and_then(|()| io::stdout().flush())
            .map_err(Stop::of_output)
        {
            Err(Stop::ReaderLeft) => Ok(()),
            other => other,
        }
    }

    /// Text that is the result in either format.
    pub fn print_as_it_is(&self, text: &str) -> Result<(), Stop> {
        io::stdout()
            .write_all(text.as_bytes())
            .and_then(|()| io::stdout().flush())
            .map_err(Stop::of_output)
    }

    pub fn note(&self, note: &Note) {
        // With standard error gone too, there is nobody to tell.
        let _ = anstream::stderr().write_all(text::note(note).as_bytes());
    }

    pub fn remark(&self, text: &str) {
        let _ = writeln!(io::stderr(), "{}", evictsim_model::words::printable(text));
    }

    pub fn warn_of(&self, scenario: &Scenario) {
        scenario.warnings().for_each(|note| self.note(note));
    }

    /// A result's warnings begin with its scenario's, which were shown before the work began.
    pub fn warn_of_more(&self, scenario: &Scenario, warnings: &[String]) {
        warnings
            .iter()
            .skip(scenario.warnings().count())
            .for_each(|warning| self.note(&Note::warning(warning)));
    }

    /// It shows only on a terminal. With no length, it only counts.
    pub fn progress(&self, length: Option<u64>, what: &str) -> ProgressBar {
        let template = match length {
            Some(_) => format!("{{bar:40}} {{human_pos}}/{{human_len}} {what}, {{eta}} left"),
            None => format!("{{human_pos}} {what} {{msg}}"),
        };
        let bar = length
            .map_or_else(ProgressBar::no_length, ProgressBar::new)
            .with_finish(ProgressFinish::AndClear);
        bar.with_style(
            ProgressStyle::with_template(&template)
                .unwrap_or_else(|_| ProgressStyle::default_bar()),
        )
    }
}
