//! Telling a slip from a word that we do not know.

use evictsim_model::words::closest;

/// Stricter than [`closest`], since `known` are only a few of the words that are right.
pub fn slip_for<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    closest(word, known.iter().copied()).filter(|meant| meant.len().abs_diff(word.len()) <= 1)
}
