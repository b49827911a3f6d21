//! The machines that a trace names, and names that may not be one machine each.

use std::net::Ipv4Addr;

use evictsim_model::{Location, Name, Note};
use rustc_hash::FxHashMap;

use super::entry::Entry;
use super::layout::Role;
use super::table::Table;
use crate::reader::quotable;

const NO_MACHINES: &[&str] = &[
    "",
    "total",
    "totals",
    "subtotal",
    "sum",
    "grand-total",
    "average",
    "all",
    "all-nodes",
    "n-a",
    "na",
    "none",
    "null",
    "unknown",
    "multiple",
    "various",
];

#[derive(Debug)]
pub struct Machine {
    pub name: Name,
    pub zone: Option<Name>,
    /// Of its first row.
    pub location: Option<Location>,
}

/// In order of their first rows; and a warning if one of them is given two zones.
pub fn machines(entries: &[Entry], table: &Table) -> (Vec<Machine>, Option<Note>) {
    let mut machines = Vec::new();
    let mut places = FxHashMap::default();
    let mut warning = None;
    for entry in entries {
        let location = || table.text.at(entry.line, table.columns.first(Role::Node));
        let place = *places.entry(&entry.node).or_insert(machines.len());
        if place == machines.len() {
            machines.push(Machine {
                name: entry.node.clone(),
                zone: None,
                location: location(),
            });
        }
        let Some(zone) = &entry.zone else { continue };
        let first = machines[place].zone.get_or_insert_with(|| zone.clone());
        if first != zone && warning.is_none() {
            let name = quotable(&entry.node);
            let message =
                format!("`{name}` is in `{zone}` here, but is taken to stay in `{first}`");
            let note = Note::warning(message).help("if they are two machines, name them apart");
            warning = Some(note.at(location()));
        }
    }
    (machines, warning)
}

/// A name without its case, punctuation and leading zeros: `W_02` and `w2` are both `w-2`.
fn plain(name: &str) -> String {
    let letters: Vec<_> = name.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|one, next| {
        one.is_alphabetic() && next.is_alphabetic() || one.is_numeric() && next.is_numeric()
    });
    let words: Vec<String> = runs
        .filter(|run| run[0].is_alphanumeric())
        .map(|run| {
            let zeros = run[..run.len() - 1].iter().take_while(|c| **c == '0');
            run[zeros.count()..].iter().collect()
        })
        .collect();
    words.join("-")
}

/// As [`plain`], without the domain. An address is as AWS names its machine.
pub fn short(name: &str) -> String {
    if name.parse::<Ipv4Addr>().is_ok() {
        return format!("ip-{}", plain(name));
    }
    plain(name.split('.').next().unwrap_or(name))
}

/// A row of sums, a list, or one machine spelt in two ways would each pass for one more machine.
/// `machines` are those that the cluster lacks.
pub fn doubtful<'a>(machines: impl Iterator<Item = &'a Machine> + Clone) -> Option<Note> {
    let mut spellings = FxHashMap::default();
    for machine in machines.clone() {
        spellings
            .entry(plain(&machine.name))
            .or_insert(&machine.name);
    }
    machines.into_iter().find_map(|machine| {
        let name = &machine.name;
        let alike = [plain(name), short(name)];
        let mut others = alike.iter().filter_map(|key| spellings.get(key));
        let shown = quotable(name);
        let note = if NO_MACHINES.contains(&alike[0].as_str()) {
            Note::warning(format!("`{shown}` is taken as a machine"))
                .help("give each machine a row of its own, and delete a row of sums")
        } else if may_be_several(name) {
            Note::warning(format!("`{shown}` is taken as one machine"))
                .help("if it is several names, give each a row of its own")
        } else {
            let other = quotable(others.find(|other| **other != name)?);
            Note::warning(format!("`{other}` and `{shown}` are taken as two machines"))
                .help("if they are one, spell them alike")
        };
        Some(note.at(machine.location.clone()))
    })
}

/// `a-1 a-2`, `a-1/a-2`, `a-[1-2]` or `a-*`; but not `rack 1 server 2` or `rack1/server2`.
fn may_be_several(name: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let stems: Vec<_> = name
        .split([' ', '/', '&', '+'])
        .filter(|part| part.starts_with(char::is_alphabetic))
        .filter_map(|part| Some(part.split_once(is_digit)?.0))
        .collect();
    name.contains(['[', '{', '*']) || name.contains("..") || stems.windows(2).any(|w| w[0] == w[1])
}
