//! The folder that an audit writes its fixes to, a file of YAML for each object.

use std::fs;
use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_model::words::printable;
use evictsim_study::audit::fixes::{Patch, TriedFix};
use serde_json::Value;

use super::guard::Guard;
use super::unwritable;

/// It is followed by a sum of the rest, so that a patch which has been edited is the user's.
const MARK: &str = "# Proposed by evictsim audit, ";

/// Earlier patches that are no longer proposed go, unless they have been edited.
pub fn write_patches(
    folder: &Path,
    patches: &[Patch],
    fixes: &[TriedFix],
    mut guard: Guard,
) -> Result<(), Note> {
    let files: Vec<_> = patches
        .iter()
        .map(|own| folder.join(file_name(own)))
        .collect();
    let permits = files.iter().map(|file| guard.chosen(file, is_ours));
    let permits = permits.collect::<Result<Vec<_>, _>>()?;
    fs::create_dir_all(folder).map_err(|error| unwritable(folder, &error))?;
    let entries = fs::read_dir(folder).map_err(|error| unwritable(folder, &error))?;
    let others: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    let others = others.iter().filter(|path| !files.contains(path));
    let stale: Vec<_> = others
        .filter_map(|path| guard.spare(path, is_ours))
        .collect();
    let staged = permits.iter().zip(patches);
    let staged = staged.map(|(permit, patch)| permit.stage(text(patch, fixes).as_bytes()));
    super::folder::swap(stale, staged.collect::<Result<_, _>>()?)
}

/// A namespace has no dots, so no two objects have one name.
fn file_name(patch: &Patch) -> String {
    let (kind, rest) = patch.object.split_once('/').unwrap_or_default();
    let (namespace, name) = rest.split_once('/').unwrap_or_default();
    let letters = format!("{namespace}.{}.{name}", kind.to_lowercase());
    let is_safe = |letter: char| letter.is_ascii_alphanumeric() || "-.".contains(letter);
    let safe = letters.chars().map(|own| {
        if is_safe(own) {
            own.to_string()
        } else {
            format!("_{:x}", u32::from(own))
        }
    });
    format!("{}.yaml", safe.collect::<String>().trim_start_matches('.'))
}

fn text(patch: &Patch, fixes: &[TriedFix]) -> String {
    let is_in = |fix: &&TriedFix| fix.patches.iter().any(|own| own.object == patch.object);
    let titles = fixes
        .iter()
        .filter(is_in)
        .map(|fix| format!("{}.", fix.title));
    let owner = patch.owned_by.iter();
    let owner = owner.map(|own| format!("{own} owns this object, so make the change there."));
    let mut body = String::new();
    for comment in titles.chain(owner) {
        body += &format!("# {}\n", printable(&comment));
    }
    for line in yaml(&patch.patch) {
        body += &format!("{line}\n");
    }
    format!("{MARK}{:08x}\n{body}", sum(&body))
}

/// The lines of a map or a list that is not empty.
fn yaml(value: &Value) -> Vec<String> {
    let is_block = |value: &Value| match value {
        Value::Object(entries) => !entries.is_empty(),
        Value::Array(items) => !items.is_empty(),
        _ => false,
    };
    let mut lines = Vec::new();
    for (key, value) in value.as_object().into_iter().flatten() {
        if is_block(value) {
            lines.push(format!("{}:", scalar(key)));
            lines.extend(yaml(value).iter().map(|line| format!("  {line}")));
        } else {
            lines.push(format!("{}: {}", scalar(key), flow(value)));
        }
    }
    for item in value.as_array().into_iter().flatten() {
        let own = if is_block(item) {
            yaml(item)
        } else {
            vec![flow(item)]
        };
        let marks = ["- "].into_iter().chain(std::iter::repeat("  "));
        lines.extend(marks.zip(own).map(|(mark, line)| format!("{mark}{line}")));
    }
    lines
}

fn flow(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), scalar)
}

/// Bare only where no reader of YAML 1.1 or 1.2 could take it for anything but that text.
fn scalar(text: &str) -> String {
    const WORDS: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];
    let is_bare = text.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '$')
        && (text.chars()).all(|letter| letter.is_ascii_alphanumeric() || "$-./_".contains(letter))
        && !WORDS.contains(&text.to_lowercase().as_str());
    if is_bare {
        text.into()
    } else {
        Value::from(text).to_string()
    }
}

fn is_ours(path: &Path) -> bool {
    const MOST_BYTES: u64 = 1 << 20;
    let is_small = path.metadata().is_ok_and(|own| own.len() < MOST_BYTES);
    let text = is_small.then(|| fs::read_to_string(path).ok()).flatten();
    let text = text.unwrap_or_default().replace('\r', "");
    let parts = text
        .strip_prefix(MARK)
        .and_then(|rest| rest.split_once('\n'));
    parts.is_some_and(|(stated, body)| stated == format!("{:08x}", sum(body)))
}

/// 32-bit FNV-1a, which no release will change.
fn sum(text: &str) -> u32 {
    let step = |sum: u32, byte: u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811c_9dc5, step)
}
