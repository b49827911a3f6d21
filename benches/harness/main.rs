//! `cargo bench [-- NAME...]` runs each case in a process of its own, and prints the best of several runs.

mod cases;
mod inputs;
mod micro;

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use rustix::time::{ClockId, clock_gettime};

use crate::cases::{CASES, Case};

const CHILD: &str = "--child";
/// A case is run again until it has had this many seconds, or this many runs.
const ENOUGH: (f64, usize) = (12.0, 7);

#[derive(Clone, Copy)]
pub struct Cost {
    pub cpu: f64,
    wall: f64,
    mebibytes: f64,
}

fn main() {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [flag, name, folder] = &args[..]
        && flag == CHILD
    {
        return run_as_child(name, Path::new(folder));
    }
    let is_wanted = |name: &str| args.is_empty() || args.iter().any(|arg| name.contains(arg));
    let folder = tempfile::tempdir().expect("a scratch folder");
    println!(
        "{:<28}{:>10}{:>10}{:>10}",
        "case", "CPU s", "wall s", "peak MiB"
    );
    for case in CASES.iter().filter(|case| is_wanted(case.name)) {
        (case.prepare)(folder.path());
        let Cost {
            cpu,
            wall,
            mebibytes,
        } = best_of(case.name, folder.path());
        println!("{:<28}{cpu:>10.3}{wall:>10.3}{mebibytes:>10.0}", case.name);
    }
    micro::CASES
        .iter()
        .filter(|(name, _)| is_wanted(name))
        .for_each(|(name, measure)| println!("{name:<28}{:>10.0} ns each", measure()));
    if args.iter().any(|arg| arg == "chart") {
        cases::draw_chart(|name| best_of(name, folder.path()));
    }
}

fn best_of(name: &str, folder: &Path) -> Cost {
    let (began, mut costs) = (Instant::now(), Vec::new());
    while costs.len() < 2 || costs.len() < ENOUGH.1 && began.elapsed().as_secs_f64() < ENOUGH.0 {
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
        costs.push(Cost {
            cpu: figures[0],
            wall: figures[1],
            mebibytes: figures[2],
        });
    }
    let least = |figure: fn(&Cost) -> f64| costs.iter().map(figure).fold(f64::NAN, f64::min);
    Cost {
        cpu: least(|cost| cost.cpu),
        wall: least(|cost| cost.wall),
        mebibytes: least(|cost| cost.mebibytes),
    }
}

fn run_as_child(name: &str, folder: &Path) {
    let began = Instant::now();
    match CASES.iter().find(|case| case.name == name) {
        Some(Case { run, .. }) => run(name, folder),
        None => cases::run_scaled(name),
    }
    let cpu = clock_gettime(ClockId::ProcessCPUTime);
    println!(
        "{} {} {}",
        cpu.tv_sec as f64 + cpu.tv_nsec as f64 / 1e9,
        began.elapsed().as_secs_f64(),
        peak_kibibytes().unwrap_or(f64::NAN) / 1024.0
    );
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
