//! The lab's command line: `cargo run -p evictsim-lab --example lab -- --help`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use evictsim_checks::calibration::{Calibration, Spread};
use evictsim_checks::{Recording, random_scenario};
use evictsim_lab::{Experiment, Result, charts, record};

/// Holds evictsim to a real Kubernetes control plane. Exits with 1 if they disagree, and 2 on an
/// error.
#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Plays a scenario on a new control plane on loopback, writes the recording, and compares it.
    Record {
        /// A folder with etcd, kube-apiserver, kube-controller-manager, kube-scheduler and kubectl.
        #[arg(long, value_name = "DIR")]
        binaries: PathBuf,
        /// A scenario file, or a recording to make again.
        scenario: PathBuf,
        /// The folder to write the recording to.
        out: PathBuf,
        /// Do not compare it. That takes CPU from any other recording that is running.
        #[arg(long)]
        no_compare: bool,
    },
    /// Compares recordings with the simulator.
    Compare {
        /// Recordings, or folders of them.
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    /// Tells how far two takes of one scenario differ from each other, by the same rules.
    Diff { one: PathBuf, other: PathBuf },
    /// Tells whether real outcomes are as likely as the seeds say. It takes some dozens of
    /// recordings. Of several takes of one scenario, it also compares the spreads.
    Calibrate {
        /// Recordings, or folders of them.
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        /// An SVG file to draw the ranks in, or for takes of one scenario, the spreads.
        #[arg(long, value_name = "FILE.svg")]
        chart: Option<PathBuf>,
    },
    /// Prints a random scenario to record.
    Random {
        /// Up to 200 for a small one with node faults; from 201 with autoscalers and rollouts;
        /// from 1001 for an ordinary mixed cluster.
        seed: u64,
    },
}

fn main() -> ExitCode {
    let agrees = match Command::parse() {
        Command::Record {
            binaries,
            scenario,
            out,
            no_compare,
        } => record_to(&out, &scenario, binaries).and_then(|()| Ok(no_compare || compare(&[out])?)),
        Command::Compare { paths } => compare(&paths),
        Command::Diff { one, other } => diff(&one, &other),
        Command::Calibrate { paths, chart } => calibrate(&paths, chart.as_deref()),
        Command::Random { seed } => {
            print!("{}", random_scenario(seed));
            Ok(true)
        }
    };
    match agrees {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn record_to(out: &Path, scenario: &Path, binaries: PathBuf) -> Result<()> {
    let file = if scenario.is_dir() {
        scenario.join(Recording::EXPERIMENT)
    } else {
        scenario.into()
    };
    let experiment = Experiment::read(&file)?;
    let slack = fs::read(scenario.join(Recording::SLACK)).ok();
    // Now, so that a bad path does not cost a whole take.
    fs::create_dir_all(out).map_err(|error| format!("cannot make {}: {error}", out.display()))?;
    let take = record(experiment, binaries, |stage| eprintln!("{stage}"))?;
    take.write(out)?;
    if let Some(slack) = slack {
        fs::write(out.join(Recording::SLACK), slack)?;
    }
    eprintln!(
        "recorded {} events; the slowest reply took {:.2}s",
        take.events.len(),
        take.slowest_reply.as_secs_f64()
    );
    if take.was_starved() {
        eprintln!(
            "warning: the control plane was short of CPU, and so late; record again on a quieter \
             machine"
        );
    }
    Ok(())
}

fn folders_at(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut folders = Vec::new();
    for path in paths {
        let found = Recording::folders_at(path);
        folders.extend(found.map_err(|error| format!("cannot read {}: {error}", path.display()))?);
    }
    let mut seen = BTreeSet::new();
    folders.retain(|folder| seen.insert(folder.canonicalize().ok()));
    if folders.is_empty() {
        let file = Recording::OBSERVED;
        return Err(format!("there is no recording there: no folder has an {file}").into());
    }
    Ok(folders)
}

fn compare(paths: &[PathBuf]) -> Result<bool> {
    let folders = folders_at(paths)?;
    let mut reproduced = 0;
    for folder in &folders {
        let verdict = Recording::read(folder)?.compare()?;
        println!("{}: {verdict}", folder.display());
        reproduced += usize::from(verdict.is_reproduced());
    }
    println!("{reproduced} of {} reproduced", folders.len());
    Ok(reproduced == folders.len())
}

fn diff(one: &Path, other: &Path) -> Result<bool> {
    let differences = Recording::read(one)?.differences_from(&Recording::read(other)?);
    println!("the takes differ in {} ways", differences.len());
    Ok(differences.is_empty())
}

fn calibrate(paths: &[PathBuf], chart: Option<&Path>) -> Result<bool> {
    let folders = folders_at(paths)?;
    let mut names = BTreeSet::new();
    let mut outcomes = Vec::new();
    for folder in &folders {
        let recording = Recording::read(folder)?;
        names.insert(recording.name().to_string());
        for outcome in recording.outcomes()? {
            if !outcome.is_drawn() {
                let real = match outcome.real {
                    f64::INFINITY => "never came".into(),
                    moment => format!("came at {moment:.1}s"),
                };
                let (folder, milestone) = (folder.display(), &outcome.milestone);
                println!("{folder}: {milestone} {real}, as on no seed");
            }
            outcomes.push(outcome);
        }
    }
    let is_one_scenario = names.len() == 1 && folders.len() > 1;
    let spreads = is_one_scenario.then(|| Spread::all(&outcomes));
    for spread in spreads.iter().flatten() {
        println!("{spread}");
    }
    let calibration = Calibration::of(&outcomes, folders.len());
    println!("{calibration}");
    if let Some(file) = chart {
        let drawn = match spreads {
            Some(spreads) => charts::draw_spreads(&spreads, file),
            None => charts::draw_ranks(&calibration, file),
        };
        drawn.map_err(|error| format!("cannot write {}: {error}", file.display()))?;
    }
    Ok(calibration.fault().is_none())
}
