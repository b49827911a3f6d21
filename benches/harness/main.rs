//! `cargo bench [-- NAME...]` runs each case in a process of its own, and prints the best of
//! several runs. It fails if the cost of any command grows too steeply.

mod cases;
mod growth;
mod inputs;
mod micro;

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;
use std::{env, fs};

use rustix::time::{ClockId, clock_gettime};

use crate::cases::{CASES, Case};

const CHILD: &str = "--child";
/// A case is run again until it has had this many seconds, or the most runs.
const ENOUGH_SECONDS: f64 = 12.0;
const LEAST_RUNS: usize = 2;
const MOST_RUNS: usize = 7;

#[derive(Clone, Copy)]
pub struct Cost {
    pub cpu: f64,
    wall: f64,
    mebibytes: f64,
}

fn main() -> ExitCode {
    if env::var_os(growth::AS_PROGRAM).is_some() {
        return growth::run_as_program();
    }
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [flag, name, folder] = &args[..]
        && flag == CHILD
    {
        run_as_child(name, Path::new(folder));
        return ExitCode::SUCCESS;
    }
    let folder = tempfile::tempdir().expect("a scratch folder");
    println!(
        "{:<28}{:>10}{:>10}{:>10}",
        "case", "CPU s", "wall s", "peak MiB"
    );
    for case in CASES.iter().filter(|case| is_wanted(case.name, &args)) {
        (case.prepare)(folder.path());
        let Cost {
            cpu,
            wall,
            mebibytes,
        } = best_of(case.name, folder.path());
        println!("{:<28}{cpu:>10.3}{wall:>10.3}{mebibytes:>10.0}", case.name);
    }
    for (name, measure) in micro::CASES {
        if is_wanted(name, &args) {
            println!("{name:<28}{:>10.0} ns each", measure());
        }
    }
    if args.iter().any(|arg| arg == "chart") {
        cases::draw_chart(|name| best_of(name, folder.path()));
    }
    ExitCode::from(u8::from(!growth::check(|name| is_wanted(name, &args))))
}

fn is_wanted(name: &str, args: &[String]) -> bool {
    args.is_empty() || args.iter().any(|arg| name.contains(arg))
}

/// The least of each figure.
fn best_of(name: &str, folder: &Path) -> Cost {
    let began = Instant::now();
    let mut best = measure(name, folder);
    for done in 1..MOST_RUNS {
        if done >= LEAST_RUNS && began.elapsed().as_secs_f64() >= ENOUGH_SECONDS {
            break;
        }
        let cost = measure(name, folder);
        best.cpu = best.cpu.min(cost.cpu);
        best.wall = best.wall.min(cost.wall);
        best.mebibytes = best.mebibytes.min(cost.mebibytes);
    }
    best
}

fn measure(name: &str, folder: &Path) -> Cost {
    let child = Command::new(env::current_exe().expect("this program's path"))
        .args([CHILD, name])
        .arg(folder)
        .output()
        .expect("a child process");
    assert!(
        child.status.success(),
        "{name}: {}",
        String::from_utf8_lossy(&child.stderr)
    );
    let figures: Vec<f64> = String::from_utf8_lossy(&child.stdout)
        .split_whitespace()
        .filter_map(|figure| figure.parse().ok())
        .collect();
    Cost {
        cpu: figures[0],
        wall: figures[1],
        mebibytes: figures[2],
    }
}

fn run_as_child(name: &str, folder: &Path) {
    let began = Instant::now();
    match CASES.iter().find(|case| case.name == name) {
        Some(Case { run, .. }) => run(name, folder),
        None => cases::run_scaled(name),
    }
    println!(
        "{} {} {}",
        cpu_seconds(),
        began.elapsed().as_secs_f64(),
        peak_kibibytes().unwrap_or(f64::NAN) / 1024.0
    );
}

fn cpu_seconds() -> f64 {
    let cpu = clock_gettime(ClockId::ProcessCPUTime);
    cpu.tv_sec as f64 + cpu.tv_nsec as f64 / 1e9
}

/// Only Linux tells it.
fn peak_kibibytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}
