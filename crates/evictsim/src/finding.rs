//! What is wrong, and what to do about it.

use evictsim_study::Advice;

/// Something that is wrong. Decide by its subject, kind and severity: the sentences are for people,
/// and may change.
#[derive(Clone, Copy, Debug)]
pub struct Finding<'a> {
    advice: &'a Advice,
    data: &'a evictsim_study::finding::Finding,
}

impl<'a> Finding<'a> {
    /// Only stored results have advice without data, and the library hands out none of those.
    pub(crate) fn all(advice: &'a [Advice]) -> impl Iterator<Item = Finding<'a>> {
        advice.iter().filter_map(|advice| {
            let data = advice.finding()?;
            Some(Finding { advice, data })
        })
    }

    /// `Kind/namespace/name`; `Node/NAME`; or in a plan `PATH=VALUE`.
    pub fn subject(self) -> &'a str {
        &self.data.subject
    }

    /// Such as `stuck-terminating`. Later releases may add kinds.
    pub fn kind(self) -> String {
        self.data.problem.kind()
    }

    /// `critical`, `major` or `minor`.
    pub fn severity(self) -> &'static str {
        self.data.severity.name()
    }

    /// What is wrong, in a sentence.
    pub fn problem(self) -> String {
        self.advice.why()
    }

    /// What to do, in a sentence.
    pub fn fix(self) -> String {
        self.advice.fix()
    }
}
