//! `NOTICES.txt` is made from the licence files of the crates that the program contains.
//! `EVICTSIM_UPDATE=1` makes it again.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::{Desk, Output, repository};

const PLATFORM: &str = "x86_64-unknown-linux-gnu";
const APACHE: &str = "Apache-2.0";
/// In order of choice. A crate under none of these needs a person's judgement.
const ACCEPTED: &[&str] = &[
    APACHE,
    "MIT",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "Zlib",
    "Unicode-3.0",
    "MPL-2.0",
];
const OPENING: &str = "\
evictsim is under the MIT licence or the Apache License 2.0, as you choose. The program also
contains Rust's standard library, under the same two, and the font and the crates below, unchanged.
Where a crate offers a choice, we take the licence that is named. The list is that of Linux on
x86-64.

priority-queue is offered under LGPL-3.0-or-later or MPL-2.0, and we take MPL-2.0. Its source code
is at the address below, and `cargo vendor` in evictsim's source fetches that very version.
";

struct Crate {
    name: String,
    version: String,
    offered: String,
    package: Value,
}

fn cargo(line: &str) -> String {
    let mut command = Command::new(env!("CARGO"));
    command.args(line.split(' ')).current_dir(repository());
    Output::of(&mut command).exits(0).out
}

fn crates_in_the_program() -> Vec<Crate> {
    let tree = cargo(&format!(
        "tree --locked -p evictsim --edges normal,no-proc-macro --prefix none --target {PLATFORM}"
    ));
    let metadata = format!("metadata --locked --format-version 1 --filter-platform {PLATFORM}");
    let metadata: Value = cargo(&metadata).parse().unwrap();
    let packages = metadata["packages"].as_array().unwrap().iter();
    let others = packages.filter(|package| !package["source"].is_null());
    let mut crates: Vec<_> = others.map(Crate::new).collect();
    crates.retain(|own| {
        let start = [own.name.clone(), format!("v{}", own.version)];
        tree.lines().any(|line| line.split(' ').take(2).eq(&start))
    });
    crates.sort_by_key(|own| (own.name.clone(), own.version.clone()));
    crates
}

impl Crate {
    fn new(package: &Value) -> Crate {
        let text = |key: &str| package[key].as_str().unwrap_or_default().to_string();
        Crate {
            name: text("name"),
            version: text("version"),
            offered: text("license"),
            package: package.clone(),
        }
    }

    fn taken(&self) -> Vec<&'static str> {
        let choose = |choice: &str| {
            let offers: Vec<_> = choice.split([' ', '/', '(', ')']).collect();
            let accepted = ACCEPTED.iter().find(|licence| offers.contains(licence));
            *accepted.unwrap_or_else(|| panic!("{} is under {}", self.name, self.offered))
        };
        self.offered.split(" AND ").map(choose).collect()
    }

    /// Those of its licence files that must be passed on. One copy of Apache's serves for all.
    fn texts(&self) -> Vec<String> {
        let manifest = Path::new(self.package["manifest_path"].as_str().unwrap());
        let mut passed_over = vec!["APACHE", "UNLICENSE"];
        if self.taken().contains(&APACHE) {
            passed_over.extend(["MIT", "ZLIB", "BSD", "BOOST"]);
        }
        let mut starts = vec!["NOTICE", "LICENSE-UNICODE"];
        if self.taken() != [APACHE] {
            starts.extend(["LICEN", "MPL"]);
        }
        let files = fs::read_dir(manifest.parent().unwrap()).unwrap();
        let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        paths.retain(|path| {
            let name = path.file_name().unwrap().to_string_lossy().to_uppercase();
            starts.iter().any(|start| name.starts_with(start))
                && !passed_over.iter().any(|part| name.contains(part))
        });
        paths.sort();
        let texts = paths.iter().map(|path| fs::read_to_string(path).unwrap());
        // Some have only the path of a file that was not packed.
        let mut texts: Vec<_> = texts.filter(|text| text.lines().count() > 1).collect();
        if texts.is_empty() && self.taken() != [APACHE] {
            texts.push(self.mit_of_its_authors());
        }
        texts
    }

    fn mit_of_its_authors(&self) -> String {
        assert_eq!(self.taken(), ["MIT"], "{} has no licence file", self.name);
        let authors = self.package["authors"].as_array().unwrap().iter();
        let names = authors.filter_map(|author| author.as_str()?.split(" <").next());
        let holders = names.collect::<Vec<_>>().join(", ");
        let ours = read("LICENSE-MIT");
        let terms = &ours[ours.find("Permission").unwrap()..];
        format!("Copyright (c) {holders}\n\n{terms}")
    }
}

fn read(name: &str) -> String {
    fs::read_to_string(repository().join(name)).unwrap()
}

/// Terms that several crates share, under the copyright lines of each.
#[derive(Default)]
struct Shared {
    holders: Vec<String>,
    terms: String,
}

fn notices() -> String {
    let mut list = String::new();
    let mut by_words: BTreeMap<String, Shared> = BTreeMap::new();
    for own in crates_in_the_program() {
        let (name, taken) = (&own.name, own.taken().join(" AND "));
        let home = own.package["repository"].as_str().unwrap_or_default();
        list += &format!("{name} {}, {taken}, {home}\n", own.version);
        for text in own.texts() {
            let start = ["Permission is hereby", "Redistribution and use"]
                .iter()
                .filter_map(|opening| text.find(opening))
                .min();
            let (head, terms) = text.split_at(start.unwrap_or(0));
            let shared = by_words
                .entry(terms.split_whitespace().collect())
                .or_default();
            let head: Vec<_> = head.split_whitespace().collect();
            shared.holders.push(format!("{name}: {}", head.join(" ")));
            shared.terms = terms.into();
        }
    }
    let mut parts = vec![
        format!("{OPENING}\n{list}"),
        format!(
            "DejaVu Sans Condensed, the font:\n\n{}",
            read("crates/report/LICENSE-DEJAVU")
        ),
        read("LICENSE-APACHE"),
    ];
    let shared = by_words.into_values();
    parts.extend(shared.map(|own| format!("{}\n\n{}", own.holders.join("\n"), own.terms)));
    let text = parts.join(&format!("\n{}\n\n", "=".repeat(80)));
    text.lines()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect()
}

#[test]
fn the_program_prints_the_notices_of_all_that_it_contains() {
    let notices = notices();
    if std::env::var_os("EVICTSIM_UPDATE").is_some() {
        return fs::write(repository().join("crates/evictsim/NOTICES.txt"), notices).unwrap();
    }
    let printed = Desk::with(&[]).run("licenses").exits(0);
    assert!(
        printed.out == notices,
        "NOTICES.txt is stale: run `EVICTSIM_UPDATE=1 cargo test licenses`"
    );
    printed
        .prints("MPL-2.0, https://github.com/garro95/priority-queue")
        .prints("Bitstream Vera");
}
