//! Finds the names and labels whose meaning hangs on bytes that are not valid.
//!
//! A text with such bytes equals only the same bytes. That is right unless the same word is also
//! there in valid bytes, as when `Zürich` is in one file in UTF-8 and in another in a Windows code
//! page. What the bytes stand for is not guessed, so any two texts that agree in their ASCII, one
//! with bad bytes and one without, are refused as possibly the same.

use std::collections::BTreeMap;

use evictsim_model::{Location, Name, Note};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::syntax::text::without_bad_bytes;

/// The names and labels that were read from some files.
#[derive(Debug, Default)]
pub struct Vocabulary {
    /// One for each of the files that has bad bytes.
    pub warnings: Vec<Note>,
    intact: FxHashSet<Name>,
    damaged: BTreeMap<Name, Damaged>,
}

#[derive(Debug)]
struct Damaged {
    ascii: String,
    location: Option<Location>,
}

impl Vocabulary {
    pub fn add(&mut self, text: &Name, location: impl FnOnce() -> Option<Location>) {
        if let Some(rest) = without_bad_bytes(text) {
            self.damaged.entry(text.clone()).or_insert_with(|| Damaged {
                ascii: ascii_of(&rest),
                location: location(),
            });
        } else if !self.intact.contains(text) {
            self.intact.insert(text.clone());
        }
    }
}

fn ascii_of(text: &str) -> String {
    text.chars().filter(char::is_ascii).collect()
}

/// An error for each text with bad bytes that may be one of the others, or one of `more_names`.
pub fn ambiguities<'a>(
    vocabularies: &[&Vocabulary],
    more_names: impl Iterator<Item = &'a Name>,
) -> Vec<Note> {
    let mut with_bad_bytes = vocabularies.iter().filter(|own| !own.warnings.is_empty());
    if with_bad_bytes.all(|own| own.damaged.is_empty()) {
        return Vec::new();
    }
    let texts = vocabularies.iter().flat_map(|own| &own.intact);
    let more_names: Vec<&Name> = more_names.collect();
    let mut by_ascii: FxHashMap<String, &Name> = FxHashMap::default();
    for text in texts.chain(more_names).filter(|text| can_be_meant(text)) {
        let known = by_ascii.entry(ascii_of(text)).or_insert(text);
        *known = text.min(known);
    }
    let damaged = vocabularies.iter().flat_map(|own| &own.damaged);
    damaged
        .filter_map(|(text, damaged)| {
            let other = by_ascii.get(&damaged.ascii)?;
            let note = Note::error(format!(
                "`{text}` has bytes that are not valid UTF-8, so there is no telling whether it \
                 is `{other}`"
            ));
            Some(
                note.help("save the file as UTF-8")
                    .at(damaged.location.clone()),
            )
        })
        .collect()
}

/// A text that is all ASCII counts, since a bad byte may be a no-break space or a curly quote. But
/// a bare number does not: it is what any name in another script comes down to.
fn can_be_meant(text: &str) -> bool {
    text.contains(|c: char| c.is_alphabetic() || !c.is_ascii()) && without_bad_bytes(text).is_none()
}
