//! Small pieces of English shared by every crate that writes a message.

use std::fmt::Display;

use strsim::normalized_damerau_levenshtein;

/// `1 node`, `3 nodes`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(0);
    format!(
        "{} {noun}{}",
        grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

/// `150,000`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `a, b and c`; past `most` items, `a, b and 7 more`.
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items
        .by_ref()
        .take(most)
        .map(|item| item.to_string())
        .collect();
    let last = match items.count() {
        0 => shown.pop().unwrap_or_default(),
        more => format!("{} more", grouped(more as u64)),
    };
    if shown.is_empty() {
        last
    } else {
        format!("{} and {last}", shown.join(", "))
    }
}

/// A number with at most `places` decimals and no trailing zeros.
pub fn trimmed(number: f64, places: usize) -> String {
    // The standard library is at its slowest with whole numbers, which most settings are.
    if f64::from(number as i32) == number {
        return (number as i32).to_string();
    }
    let text = format!("{number:.places$}");
    let text = if text.contains('.') {
        text.trim_end_matches('0').trim_end_matches('.')
    } else {
        &text
    };
    if text == "-0" {
        "0".into()
    } else {
        text.into()
    }
}

/// A share as a percentage, with enough digits that anything short of all never reads as 100%.
pub fn percent(share: f64) -> String {
    let missing = 1.0 - share;
    let places = if missing > 0.0 {
        (-missing.log10()).ceil().clamp(1.0, 9.0) as usize
    } else {
        0
    };
    format!("{}%", trimmed(share * 100.0, places))
}

/// The known word that `word` is most likely a slip for.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// A comparison takes the product of the two lengths.
    const MOST_COMPARED: usize = 200;
    const LEAST_LIKENESS: f64 = 0.6;
    let word = word
        .chars()
        .take(MOST_COMPARED)
        .collect::<String>()
        .to_lowercase();
    known
        .into_iter()
        .map(|other| {
            (
                normalized_damerau_levenshtein(&word, &other.to_lowercase()),
                other,
            )
        })
        .filter(|(likeness, _)| *likeness >= LEAST_LIKENESS)
        .max_by(|(a, _), (b, _)| a.total_cmp(b))
        .map(|(_, other)| other)
}

/// `did you mean X?`, or else what there is to choose from.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> String {
    match closest(word, known.clone()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None if known.clone().into_iter().next().is_none() => "there is none to choose from".into(),
        None => format!("choose from {}", listed(known, 30)),
    }
}

/// Text from a user's file, with the characters that could steer a terminal made visible.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if steers_terminal(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

fn steers_terminal(c: char) -> bool {
    let sets_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_no_character = matches!(c, '\u{fffe}' | '\u{ffff}');
    c.is_control() || sets_direction || is_no_character
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_cut_with_a_count() {
        assert_eq!(listed(["a"], 3), "a");
        assert_eq!(listed(["a", "b", "c"], 3), "a, b and c");
        assert_eq!(listed(1..=2003, 2), "1, 2 and 2,001 more");
    }

    #[test]
    fn a_near_miss_is_not_rounded_to_all() {
        assert_eq!(percent(1.0), "100%");
        assert_eq!(percent(0.9995), "99.95%");
        assert_eq!(percent(0.999_999_6), "99.99996%");
        assert_eq!(percent(0.8123), "81.2%");
    }

    #[test]
    fn escape_sequences_are_shown_not_sent() {
        assert_eq!(printable("a\u{1b}[2Jé"), "a\\u{1b}[2Jé");
    }
}
