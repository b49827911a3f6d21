//! Standard output for results, and standard error for everything else.

use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use evictsim_model::words::printable;
use evictsim_model::{Note, Problems, Scenario};
use evictsim_report::text;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::inputs::command_line;
use crate::caller::{Caller, Progress};

const BUFFER_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    /// For `audit`, as a comment on a pull request
    Markdown,
}

pub struct Console {
    format: Format,
    pub strict: bool,
    /// How many of its scenario's warnings were shown before the work began.
    warned: AtomicUsize,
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
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Stop::ReaderLeft;
        }
        Note::error(format!("cannot write to standard output: {error}")).into()
    }
}

impl Console {
    pub fn new(format: Format, strict: bool) -> Console {
        Console {
            format,
            strict,
            warned: AtomicUsize::new(0),
        }
    }

    pub fn wants_markdown(&self) -> bool {
        self.format == Format::Markdown
    }

    /// A closed pipe is let pass, so that the exit status still tells the verdict.
    pub fn print<T: Serialize>(
        &self,
        result: &T,
        as_text: impl FnOnce(&T) -> String,
    ) -> Result<(), Stop> {
        let written = match self.format {
            Format::Text | Format::Markdown => anstream::stdout()
                .lock()
                .write_all(as_text(result).as_bytes()),
            Format::Json => {
                let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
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
            other @ (Ok(()) | Err(Stop::Problems(_))) => other,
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

    /// A result's warnings begin with its scenario's, which are not shown again.
    pub fn warn_of_more(&self, warnings: &[String]) {
        for warning in warnings.iter().skip(self.warned.load(Ordering::Relaxed)) {
            self.note(&Note::warning(warning));
        }
    }
}

impl Caller for Console {
    fn command_line(&self) -> String {
        command_line()
    }

    fn warn_of(&self, scenario: &Scenario) {
        for note in scenario.warnings() {
            self.note(note);
            self.warned.fetch_add(1, Ordering::Relaxed);
        }
    }

    fn remark(&self, text: &str) {
        let _ = writeln!(io::stderr(), "{}", printable(text));
    }

    /// It shows only on a terminal. With no length, it only counts.
    fn progress(&self, length: Option<u64>, pieces: &str) -> Box<dyn Progress> {
        let template = match length {
            Some(_) => format!("{{bar:40}} {{human_pos}}/{{human_len}} {pieces}, {{eta}} left"),
            None => format!("{{human_pos}} {pieces} {{msg}}"),
        };
        let style = ProgressStyle::with_template(&template);
        let bar = length
            .map_or_else(ProgressBar::no_length, ProgressBar::new)
            .with_finish(ProgressFinish::AndClear)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        Box::new(bar)
    }
}

impl Progress for ProgressBar {
    fn advance(&self) {
        self.inc(1);
    }

    fn trying(&self, values: &str) {
        self.set_message(format!("(trying {})", printable(values)));
    }
}
