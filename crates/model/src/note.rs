//! Errors, warnings and assumptions, with their places in the user's files.

use std::fmt;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    /// A file's name, or the option that gave the value.
    pub file: Arc<str>,
    /// From 1; zero where there are no lines to speak of.
    pub line: u32,
    pub column: u32,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => write!(f, "{}", self.file),
            line => write!(f, "{}:{line}:{}", self.file, self.column),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    Error,
    /// A real cluster would refuse it. A warning, unless the run is strict.
    Refused,
    Warning,
    Assumption,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Note {
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    pub location: Option<Location>,
    /// The line at `location`, where it is safe to show.
    pub excerpt: Option<String>,
}

impl Note {
    pub fn new(severity: Severity, message: impl Into<String>) -> Note {
        Note {
            severity,
            message: message.into(),
            help: None,
            location: None,
            excerpt: None,
        }
    }

    pub fn error(message: impl Into<String>) -> Note {
        Note::new(Severity::Error, message)
    }

    pub fn warning(message: impl Into<String>) -> Note {
        Note::new(Severity::Warning, message)
    }

    pub fn assumption(message: impl Into<String>) -> Note {
        Note::new(Severity::Assumption, message)
    }

    pub fn help(self, help: impl Into<String>) -> Note {
        Note {
            help: Some(help.into()),
            ..self
        }
    }

    pub fn at(self, location: Option<Location>) -> Note {
        Note { location, ..self }
    }
}

/// On one line.
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = &self.location {
            write!(f, "{location}: ")?;
        }
        f.write_str(&self.message)?;
        if let Some(help) = &self.help {
            write!(f, "; {help}")?;
        }
        Ok(())
    }
}

/// Everything that was found wrong with some input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problems(pub Vec<Note>);

impl From<Note> for Problems {
    fn from(note: Note) -> Problems {
        Problems(vec![note])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(Note::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}
