//! Tells scenarios from the manifests and results beside them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::Source;
use crate::syntax::text;

const OWN_KEYS: [&str; 6] = [
    "duration",
    "nodePools",
    "timeline",
    "expect",
    "failures",
    "import",
];
/// A large dump is not read whole only to be passed over.
const MOST_BYTES: u64 = 1 << 20;

/// Goes by the text where that does not parse, so that a broken scenario is still found.
pub fn looks_like_scenario(path: &Path) -> io::Result<bool> {
    let start = text::read_all(File::open(path)?.take(MOST_BYTES), u64::MAX)?.text;
    let Ok(source) = Source::from_text(&start, "") else {
        return Ok(outermost_keys(&start).any(|key| OWN_KEYS.contains(&key)));
    };
    let is_result = source.root["metrics"].is_given();
    Ok(OWN_KEYS.iter().any(|key| source.root[*key].is_given()) && !is_result)
}

fn outermost_keys(text: &str) -> impl Iterator<Item = &str> {
    let mut lines = text.lines().filter(|line| may_hold_key(line)).peekable();
    let outermost = lines.peek().map_or(0, |line| indent(line));
    lines
        .filter(move |line| indent(line) <= outermost)
        .filter_map(|line| Some(line.split_once(':')?.0.trim().trim_matches('"')))
}

fn may_hold_key(line: &str) -> bool {
    !line.trim().is_empty()
        && !line.trim_start().starts_with(['#', '{', '}', '[', ']'])
        && !line.starts_with("---")
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
