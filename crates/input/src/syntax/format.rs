//! What the start of a file shows it to be.

/// YAML may open with a brace too, but then its first key is not in double quotes, or it has
/// several documents.
pub fn is_json(start: &str) -> bool {
    if start.lines().any(|line| line.trim_end() == "---") {
        return false;
    }
    let body = start.trim_start();
    let inside = body.trim_start_matches(|c: char| c == '{' || c == '[' || c.is_whitespace());
    // A single slash begins a path, which is YAML.
    let has_comment = inside.starts_with("//") || inside.starts_with("/*");
    body.starts_with("//")
        || body.starts_with(['{', '['])
            && (inside.is_empty() || has_comment || inside.starts_with(['"', '}', ']']))
}

/// Something that people give in place of YAML or JSON.
pub struct Mistaken {
    pub what: &'static str,
    pub help: &'static str,
}

const KUBECTL_MESSAGES: [&str; 5] = [
    "No resources found",
    "Error from server",
    "error: ",
    "Unable to connect",
    "The connection to the server",
];

pub fn mistaken(start: &str) -> Option<Mistaken> {
    let first = start
        .lines()
        .map(str::trim)
        .find(|line| !line.is_empty() && !line.starts_with(['#', '$']))?;
    let mut words = first.split_whitespace();
    if matches!(words.next(), Some("NAME" | "NAMESPACE")) && words.next().is_some() {
        Some(Mistaken {
            what: "the table that `kubectl get` prints",
            help: "add `-o json` to that command",
        })
    } else if first.starts_with("```") {
        Some(Mistaken {
            what: "Markdown",
            help: "remove the lines of backticks",
        })
    } else if first.starts_with("Name:  ") && start.contains("\nLabels:") {
        Some(Mistaken {
            what: "the output of `kubectl describe`",
            help: "use `kubectl get` with `-o json`",
        })
    } else if KUBECTL_MESSAGES.iter().any(|sign| first.starts_with(sign)) {
        Some(Mistaken {
            what: "a message from kubectl",
            help: "run that command again, with `-o json`, and check that it succeeds",
        })
    } else {
        None
    }
}
