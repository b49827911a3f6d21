//! Reads typed values from a tree. A mistake is noted with its place and reading goes on, so all
//! are reported at once.

mod values;
mod vocabulary;

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use evictsim_model::{Location, Name, Note, Problems, Severity};

pub use self::values::quotable;
pub use self::vocabulary::Vocabulary;
use crate::syntax::text::BadByte;
use crate::syntax::{Node, Pos, SyntaxError};

const MOST_NOTES: usize = 200;
/// A dump may repeat one mistake in every pod.
const MOST_REPEATS: usize = 5;

#[derive(Clone, Debug)]
pub struct File {
    pub name: Arc<str>,
    /// Kept only where lines of it may be shown.
    pub text: Option<Arc<str>>,
}

#[derive(Default)]
pub struct Reader {
    pub files: Vec<File>,
    notes: RefCell<Vec<Note>>,
    /// Notes past the most that are kept.
    left_out: Cell<usize>,
    /// Warnings that are shown even beside errors, which they may explain.
    causes: RefCell<Vec<Note>>,
    vocabulary: RefCell<Vocabulary>,
    /// Of the files that other readers read for this one.
    imported: RefCell<Vec<Arc<Vocabulary>>>,
}

impl Reader {
    pub fn new(files: Vec<File>) -> Reader {
        Reader {
            files,
            ..Reader::default()
        }
    }

    pub fn location(&self, at: Pos) -> Option<Location> {
        self.files.get(at.file as usize).map(|file| Location {
            file: file.name.clone(),
            line: at.line,
            column: at.column,
        })
    }

    pub fn add(&self, note: Note) {
        let mut notes = self.notes.borrow_mut();
        if notes.contains(&note) {
            return;
        }
        let is_first_error = note.severity <= Severity::Refused
            && notes.iter().all(|other| other.severity != note.severity);
        let repeats = notes.iter().filter(|other| other.message == note.message);
        if (notes.len() < MOST_NOTES || is_first_error) && repeats.count() < MOST_REPEATS {
            notes.push(note);
        } else {
            self.left_out.set(self.left_out.get() + 1);
        }
    }

    pub fn add_all(&self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            self.add(note);
        }
    }

    /// What kept another file from being read.
    pub fn add_problems(&self, problems: Problems) {
        for note in problems.0 {
            if note.severity == Severity::Error {
                self.add(note);
            } else {
                self.add_cause(note);
            }
        }
    }

    fn add_cause(&self, warning: Note) {
        let mut causes = self.causes.borrow_mut();
        if !causes.contains(&warning) {
            causes.push(warning);
        }
    }

    pub fn add_at(&self, at: Pos, note: Note) {
        self.add(self.located(at, note));
    }

    fn located(&self, at: Pos, note: Note) -> Note {
        let text = self
            .files
            .get(at.file as usize)
            .and_then(|file| file.text.as_deref())
            .filter(|_| self.notes.borrow().len() < MOST_NOTES);
        let excerpt = text
            .zip(at.line.checked_sub(1))
            .and_then(|(text, index)| text.lines().nth(index as usize));
        Note {
            excerpt: excerpt.map(str::to_string),
            ..note.at(self.location(at))
        }
    }

    pub fn error(&self, node: &Node, message: impl Into<String>, help: impl Into<String>) {
        self.add_at(node.at, Note::error(message).help(help));
    }

    pub fn warn(&self, node: &Node, message: impl Into<String>, help: impl Into<String>) {
        self.add_at(node.at, Note::warning(message).help(help));
    }

    /// For what a real cluster would refuse, and we run all the same.
    pub fn refused(&self, node: &Node, message: impl Into<String>, help: impl Into<String>) {
        self.add_at(node.at, Note::new(Severity::Refused, message).help(help));
    }

    pub fn assume(&self, message: impl Into<String>) {
        self.add(Note::assumption(message));
    }

    pub fn syntax_error(&self, error: SyntaxError) {
        self.add_at(
            error.at,
            Note {
                help: error.help.map(str::to_string),
                ..Note::error(error.message)
            },
        );
    }

    pub fn warn_of_bad_byte(&self, file: u32, bad_byte: Option<BadByte>) {
        if let Some(bad_byte @ BadByte { line, column, .. }) = bad_byte {
            let warning = self.located(Pos { file, line, column }, bad_byte.warning());
            self.vocabulary.borrow_mut().warnings.push(warning.clone());
            self.add_cause(warning);
        }
    }

    /// Takes in the names that were read from other files, and the warnings of their bad bytes.
    pub fn import(&self, vocabulary: &Arc<Vocabulary>) {
        for warning in &vocabulary.warnings {
            self.add_cause(warning.clone());
        }
        self.imported.borrow_mut().push(vocabulary.clone());
    }

    pub fn take_vocabulary(&mut self) -> Arc<Vocabulary> {
        Arc::new(self.vocabulary.take())
    }

    /// Refuses each text with bad bytes that may be another that was read, or one of `made_names`.
    pub fn check_bad_bytes<'a>(&self, made_names: impl Iterator<Item = &'a Name>) {
        let own = self.vocabulary.borrow();
        let imported = self.imported.borrow();
        let mut all = vec![&*own];
        all.extend(imported.iter().map(Arc::as_ref));
        self.add_all(vocabulary::ambiguities(&all, made_names));
    }

    pub fn has_errors(&self) -> bool {
        self.notes
            .borrow()
            .iter()
            .any(|note| note.severity == Severity::Error)
    }

    /// The warnings and assumptions, or else the errors.
    pub fn finish(self, strict: bool) -> Result<Vec<Note>, Problems> {
        let worst = if strict {
            Severity::Refused
        } else {
            Severity::Error
        };
        let (mut errors, mut notes): (Vec<_>, Vec<_>) = self
            .notes
            .into_inner()
            .into_iter()
            .partition(|note| note.severity <= worst);
        for error in &mut errors {
            error.severity = Severity::Error;
        }
        errors.sort_by_key(|note| {
            note.location
                .as_ref()
                .map(|at| (at.file.clone(), at.line, at.column))
        });
        let has_errors = !errors.is_empty();
        let shown = if has_errors { &mut errors } else { &mut notes };
        for cause in self.causes.into_inner() {
            if !shown.contains(&cause) {
                shown.push(cause);
            }
        }
        if let more @ 1.. = self.left_out.get() {
            shown.push(Note::warning(format!(
                "{more} more notes like these are left out"
            )));
        }
        if has_errors {
            Err(Problems(errors))
        } else {
            Ok(notes)
        }
    }
}
