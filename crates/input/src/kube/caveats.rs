//! What is not modelled or is assumed: one note for each message, however many objects it concerns.

use std::iter;

use evictsim_model::words::listed;
use evictsim_model::{Location, Note};

const MOST_EXAMPLES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Caveat {
    message: &'static str,
    is_warning: bool,
}

pub const fn unmodelled(message: &'static str) -> Caveat {
    Caveat {
        message,
        is_warning: true,
    }
}

pub const fn assumed(message: &'static str) -> Caveat {
    Caveat {
        message,
        is_warning: false,
    }
}

#[derive(Clone, Default)]
pub struct Caveats(Vec<Cases>);

#[derive(Clone)]
struct Cases {
    caveat: Caveat,
    first_location: Option<Location>,
    count: usize,
    examples: Vec<String>,
}

impl Caveats {
    pub fn add(
        &mut self,
        caveat: Caveat,
        subject: impl FnOnce() -> String,
        location: &Option<Location>,
    ) {
        let known = self
            .0
            .iter_mut()
            .find(|cases| cases.caveat.message == caveat.message);
        let Some(cases) = known else {
            return self.0.push(Cases {
                caveat,
                first_location: location.clone(),
                count: 1,
                examples: vec![subject()],
            });
        };
        cases.count += 1;
        if cases.examples.len() < MOST_EXAMPLES {
            cases.examples.push(subject());
        }
    }

    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.0.iter().map(Cases::note)
    }
}

impl Cases {
    fn note(&self) -> Note {
        // Those past the examples are only counted.
        let examples = self.examples.iter().map(String::as_str);
        let subjects = examples.chain(iter::repeat("")).take(self.count);
        let message = format!(
            "{} ({})",
            self.caveat.message,
            listed(subjects, MOST_EXAMPLES)
        );
        if self.caveat.is_warning {
            Note::warning(message).at(self.first_location.clone())
        } else {
            Note::assumption(message)
        }
    }
}
