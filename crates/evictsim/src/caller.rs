//! All that differs between a command and a program that ask the same question.

use evictsim_model::Scenario;

/// Who asks. It is told how the work goes, and by default does not care.
pub trait Caller: Sync {
    /// What a folder's manifest gives as the way to make it again. Empty if no command does.
    fn command_line(&self) -> String {
        String::new()
    }

    /// Warnings are best heard before long work, and not only in its result.
    fn warn_of(&self, _scenario: &Scenario) {}

    fn remark(&self, _text: &str) {}

    /// Work of `length` pieces begins, if that is known. It is over when the answer is dropped.
    fn progress(&self, _length: Option<u64>, _pieces: &str) -> Box<dyn Progress> {
        Box::new(Program)
    }
}

pub trait Progress: Sync {
    fn advance(&self) {}

    /// The values that a search has come to.
    fn trying(&self, _values: &str) {}
}

/// A user of the library.
pub struct Program;

impl Caller for Program {}

impl Progress for Program {}
