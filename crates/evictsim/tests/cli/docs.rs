//! The commands in the manual, run in order, a scratch folder for each page.
//!
//! In a `sh` block, a line that begins with `evictsim` must succeed, or exit with 1 if its comment says so. A `yaml`
//! block that opens with `# NAME.yaml` is written to that file. Each line of a `text` block, but for `...`, must be in the
//! output of the command before it.

use std::fs;

use crate::support::{Desk, files_under, repository};

/// Gives the number of commands.
fn follow(page: &str) -> usize {
    let (desk, mut output, mut commands) = (Desk::with(&[]), None, 0);
    desk.write(
        "cluster.yaml",
        fs::read(repository().join("scenarios/recorded/zone-spread/cluster.yaml")).unwrap(),
    );
    if page.contains("evictsim test scenarios") {
        ["scenarios", "results"]
            .iter()
            .for_each(|folder| desk.borrow(folder));
    }
    for (language, body) in page
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.split_once('\n'))
    {
        let file = body
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("# "))
            .filter(|name| name.ends_with(".yaml"));
        match (language, file) {
            ("yaml", Some(name)) => desk.write(name, body),
            ("sh", _) => {
                output = None;
                for line in body.replace("\\\n", " ").lines().filter_map(|line| {
                    line.strip_prefix("evictsim ")
                        .or(line.strip_prefix("cargo run --release -- "))
                }) {
                    let command = line.split(" > ").next().unwrap();
                    (output, commands) = (
                        Some(
                            desk.run(command)
                                .exits(line.contains("# exits with 1").into()),
                        ),
                        commands + 1,
                    );
                }
            }
            ("text", _) => {
                output = output.map(|output| {
                    body.lines()
                        .filter(|line| line.trim() != "...")
                        .fold(output, |output, line| output.prints(line))
                })
            }
            _ => {}
        }
    }
    commands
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
    let manual: String = ["scenarios.md", "hosts.md"]
        .map(|page| fs::read_to_string(repository().join("docs").join(page)).unwrap())
        .concat();
    let missing: Vec<_> = keys(&Desk::with(&[]).run("schema").out.parse().unwrap())
        .into_iter()
        .filter(|key| !manual.contains(key.as_str()))
        .collect();
    assert_eq!(missing, [""; 0]);
}
