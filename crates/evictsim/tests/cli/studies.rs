//! The studies in `results/studies`. Each page holds the commands that answer its question, and they
//! make its answers and its charts again.
//!
//! A `text` block is the output of the `sh` block before it, as far as its table. A chart
//! called `FOLDER-CHART.svg` is the one that `report` draws in that folder.

use std::fs;

use crate::support::{Desk, files_under, repository};

const STUDIES: &str = "results/studies";

/// Writes them all onto the desk.
pub fn make_again(desk: &Desk) {
    let pages = files_under(&repository().join(STUDIES));
    for path in pages
        .iter()
        .filter(|path| path.extension().is_some_and(|own| own == "md"))
    {
        let page = answered(&fs::read_to_string(path).unwrap(), desk);
        for link in page
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split_once(".svg)"))
        {
            let (folder, chart) = link.0.split_once('-').unwrap();
            desk.write(
                &format!("{STUDIES}/{}.svg", link.0),
                desk.read(&format!("{folder}/charts/{chart}.svg")),
            );
        }
        desk.write(
            &format!("{STUDIES}/{}", path.file_name().unwrap().display()),
            page,
        );
    }
}

fn answered(page: &str, desk: &Desk) -> String {
    let mut answer = String::new();
    let mut parts: Vec<_> = page.split("```").map(String::from).collect();
    for block in parts.iter_mut().skip(1).step_by(2) {
        if let Some(script) = block.strip_prefix("sh\n") {
            let script = script.replace("\\\n", " ");
            let commands = script
                .lines()
                .map(|line| line.strip_prefix("evictsim ").unwrap());
            let outputs: Vec<_> = commands
                .map(|command| desk.run(command).exits(0).out)
                .collect();
            answer = outputs[0]
                .split("\n\n")
                .take(2)
                .collect::<Vec<_>>()
                .join("\n\n");
        } else if block.starts_with("text\n") {
            *block = format!("text\n{}\n", folded(&answer));
        }
    }
    parts.join("```")
}

/// A headline gets a line for each sentence, since a block does not fold. Pointers to files go.
fn folded(answer: &str) -> String {
    let lines = answer
        .lines()
        .filter(|line| !line.contains("summary.csv") && !line.contains("--format"));
    lines
        .map(|line| line.replace(". ", ".\n"))
        .collect::<Vec<_>>()
        .join("\n")
}
