//! Results as `--format json` prints them.

pub fn pretty(result: &impl serde::Serialize) -> String {
    // Every key of a result is text, so this cannot fail.
    serde_json::to_string_pretty(result).unwrap_or_default()
}
