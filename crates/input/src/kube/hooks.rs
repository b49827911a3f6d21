//! How long a container's lifecycle hook takes, as far as its text shows.

use crate::syntax::Node;

/// The time for which a hook sleeps, if it does.
pub fn seconds(hook: &Node) -> Option<u32> {
    if hook.is_null() {
        return None;
    }
    hook["sleep"]["seconds"].parse().or_else(|| {
        let script = script(hook);
        // In a loop or a branch, there is no telling how often a sleep runs.
        let is_straight = !script
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| matches!(word, "if" | "case" | "for" | "while" | "until"));
        let sleeps = commands(&script).filter_map(sleep).filter(|_| is_straight);
        sleeps.reduce(u32::saturating_add)
    })
}

/// Whether a hook does anything but sleep.
pub fn has_unknown_length(hook: &Node) -> bool {
    let script = script(hook);
    hook["httpGet"].is_given() || commands(&script).any(|command| sleep(command).is_none())
}

/// The command of an `exec` hook on one line, without the shell that runs it.
fn script(hook: &Node) -> String {
    let words = hook["exec"]["command"].items().iter();
    let words: Vec<&str> = words
        .filter_map(|word| Some(word.text()?.as_str()))
        .collect();
    match words[..] {
        [shell, flags, script] if shell.ends_with("sh") && flags.starts_with('-') => script.into(),
        _ => words.join(" "),
    }
}

fn commands(script: &str) -> impl Iterator<Item = &str> {
    let commands = script.split([';', '\n']).flat_map(|line| line.split("&&"));
    commands.filter(|command| !command.trim().is_empty())
}

/// The seconds of a command such as `sleep 30` or `/bin/sleep 2m`.
fn sleep(command: &str) -> Option<u32> {
    let (program, time) = command.trim().split_once(' ')?;
    if program.rsplit('/').next() != Some("sleep") {
        return None;
    }
    let time = time.trim();
    let (number, unit) = [("s", 1.0), ("m", 60.0), ("h", 3600.0)]
        .into_iter()
        .find_map(|(suffix, unit)| Some((time.strip_suffix(suffix)?, unit)))
        .unwrap_or((time, 1.0));
    Some((number.parse::<f64>().ok()? * unit).ceil() as u32)
}
