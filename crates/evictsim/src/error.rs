//! The library's one kind of error.

use std::fmt;

use evictsim_model::Problems;

/// What is wrong with a scenario or a request: a line for each mistake, with its place and a likely
/// fix.
#[derive(Debug)]
pub struct Error(Problems);

impl Error {
    /// An impl of `From` would be public, and these types are not.
    pub(crate) fn new(problems: impl Into<Problems>) -> Error {
        Error(problems.into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}
