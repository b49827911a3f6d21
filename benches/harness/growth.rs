//! Holds each command and feature to growing in step with its input. The cases are in `growth.txt`.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

/// Set for a child process, which is then the program `evictsim`.
pub const AS_PROGRAM: &str = "EVICTSIM_BENCH_AS_PROGRAM";
/// Ten times the work may take this many times as long.
const MOST_GROWTH: f64 = 15.0;
const RUNS: usize = 5;

struct Case {
    name: &'static str,
    size: usize,
    text: &'static str,
}

/// Tells whether every case that is wanted keeps within the limit.
pub fn check(is_wanted: impl Fn(&str) -> bool) -> bool {
    let mut is_in_step = true;
    for case in cases().filter(|case| is_wanted(&format!("growth of {}", case.name))) {
        // In turn, so that a slow spell of the machine falls on both.
        let (mut small, mut large) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..RUNS {
            small = small.min(case.cpu_seconds(case.size));
            large = large.min(case.cpu_seconds(10 * case.size));
        }
        let (name, growth) = (case.name, large / small);
        let verdict = if growth > MOST_GROWTH {
            "too steep"
        } else {
            ""
        };
        println!("{name:<48}{small:>8.3}{large:>8.3}{growth:>7.1} times {verdict}");
        is_in_step &= growth <= MOST_GROWTH;
    }
    is_in_step
}

/// Does what `evictsim` would, and ends its standard error with the CPU time that it took.
pub fn run_as_program() -> ExitCode {
    let status = evictsim::main();
    eprintln!("\n{}", crate::cpu_seconds());
    status
}

fn cases() -> impl Iterator<Item = Case> {
    let sections = include_str!("../growth.txt").split("\n== ").skip(1);
    sections.map(|section| {
        let (heading, text) = section.split_once('\n').expect("a case has lines");
        let (name, size) = heading.split_once(": ").expect("a name and a size");
        let size = size.parse().expect("a size");
        Case { name, size, text }
    })
}

impl Case {
    fn cpu_seconds(&self, size: usize) -> f64 {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let mut files = vec![("case.yaml", String::new())];
        let mut commands = Vec::new();
        for line in self.text.lines() {
            if let Some(name) = line.strip_prefix("--- ") {
                files.push((name, String::new()));
            } else if let Some(command) = line.strip_prefix("$ ") {
                commands.push(filled_in(command, size));
            } else if let Some((_, text)) = files.last_mut() {
                *text += &filled_in(line, size);
            }
        }
        for (name, text) in files {
            fs::write(folder.path().join(name), text).expect("room for a file");
        }
        let last = commands.pop().unwrap_or("run case.yaml".into());
        for command in &commands {
            self.run(command, folder.path());
        }
        self.run(&last, folder.path())
    }

    fn run(&self, command: &str, folder: &Path) -> f64 {
        let child = Command::new(env::current_exe().expect("this program's path"))
            .args(command.split_whitespace())
            .args(["--jobs", "1"])
            .env(AS_PROGRAM, "1")
            .current_dir(folder)
            .stdout(Stdio::null())
            .output()
            .expect("a child process");
        let errors = String::from_utf8_lossy(&child.stderr);
        assert!(child.status.success(), "{}: {errors}", self.name);
        let seconds = errors.lines().last().and_then(|own| own.parse().ok());
        seconds.expect("the child's CPU time")
    }
}

/// With its end.
fn filled_in(line: &str, size: usize) -> String {
    let mut parts = line.split("<N");
    let mut filled = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let (operation, rest) = part.split_once('>').expect("a closing bracket");
        let operand = || operation[1..].parse::<usize>().expect("a number");
        let number = match operation.chars().next() {
            Some('/') => size / operand(),
            Some(_) => size * operand(),
            None => size,
        };
        filled += &format!("{number}{rest}");
    }
    let copies = if filled.contains("<I>") { size } else { 1 };
    let copy = |index: usize| filled.replace("<I>", &index.to_string()) + "\n";
    (0..copies).map(copy).collect()
}
