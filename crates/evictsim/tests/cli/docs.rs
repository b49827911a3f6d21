//! The commands in the manual, run in order, a scratch folder for each page.
//!
//! In a `sh` block, a line that begins with `evictsim` must succeed, or exit with 1 if its comment
//! says so. A `yaml` or `csv` block that opens with `# NAME.yaml` or `# NAME.csv` is written to that
//! file. Each line of a `text` block, but for `...`, must be in the output of the command before
//! it.

use std::fs;

use crate::support::{Desk, Output, files_under, repository};

/// What the manual's `kubectl` commands would have saved.
const DUMPS: [(&str, &str); 2] = [
    ("cluster.yaml", "zone-spread"),
    ("shop.yaml", "hpa-zone-loss-steady"),
];

/// Gives the number of commands.
fn follow(page: &str) -> usize {
    let desk = Desk::with(&[]);
    for (name, recording) in DUMPS {
        let dump = repository().join(format!("scenarios/recorded/{recording}/cluster.yaml"));
        desk.write(name, fs::read(dump).unwrap());
    }
    if page.contains("evictsim test scenarios") {
        desk.borrow("scenarios");
        desk.borrow("results");
    }
    let mut commands = 0;
    let mut latest = None;
    let blocks = page.split("```").skip(1).step_by(2);
    for (language, body) in blocks.filter_map(|block| block.split_once('\n')) {
        if language == "sh" {
            let mut outputs = run_all(body, &desk);
            commands += outputs.len();
            latest = outputs.pop();
        } else if language == "text" {
            let lines = body.lines().filter(|line| line.trim() != "...");
            latest = latest.map(|output| lines.fold(output, Output::prints));
        } else if let Some(name) = file_name(body, language) {
            desk.write(name, body);
        }
    }
    commands
}

fn file_name<'a>(body: &'a str, language: &str) -> Option<&'a str> {
    let name = body.lines().next()?.strip_prefix("# ")?;
    name.ends_with(&format!(".{language}")).then_some(name)
}

fn run_all(script: &str, desk: &Desk) -> Vec<Output> {
    let mut outputs = Vec::new();
    for line in script.replace("\\\n", " ").lines() {
        let installed = line.strip_prefix("evictsim ");
        if let Some(line) = installed.or(line.strip_prefix("cargo run --release -- ")) {
            let command = line.split(" > ").next().unwrap();
            let status = i32::from(line.contains("# exits with 1"));
            outputs.push(desk.run(command).exits(status));
        }
    }
    outputs
}

#[test]
fn every_command_in_the_manual_does_what_it_says() {
    let pages = files_under(&repository().join("docs"))
        .into_iter()
        .chain([repository().join("README.md")])
        .filter(|path| path.extension().is_some_and(|own| own == "md"));
    let commands: usize = std::thread::scope(|scope| {
        let readers: Vec<_> = pages
            .map(|path| scope.spawn(move || follow(&fs::read_to_string(path).unwrap())))
            .collect();
        readers
            .into_iter()
            .map(|reader| reader.join().unwrap())
            .sum()
    });
    assert!(commands > 25);
}

#[test]
fn the_scenario_reference_names_every_key_of_our_own() {
    fn keys(schema: &serde_json::Value) -> Vec<String> {
        let own = schema["properties"]
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(_, field)| {
                field["description"]
                    .as_str()
                    .is_some_and(|about| !about.starts_with("As in Kubernetes"))
            });
        let inner = schema["anyOf"]
            .as_array()
            .into_iter()
            .flatten()
            .chain([&schema["items"], &schema["additionalProperties"]])
            .filter(|inner| inner.is_object());
        own.flat_map(|(key, field)| keys(field).into_iter().chain([key.clone()]))
            .chain(inner.flat_map(keys))
            .collect()
    }
    let manual: String = [
        "scenarios.md",
        "hosts.md",
        "traces.md",
        "capacity.md",
        "load.md",
        "autoscalers.md",
        "cloud.md",
        "upgrades.md",
    ]
    .map(|page| fs::read_to_string(repository().join("docs").join(page)).unwrap())
    .concat();
    let missing: Vec<_> = keys(&Desk::with(&[]).run("schema").out.parse().unwrap())
        .into_iter()
        .filter(|key| !manual.contains(key.as_str()))
        .collect();
    assert_eq!(missing, [""; 0]);
}
