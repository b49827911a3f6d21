//! The lab's command line: `cargo run -p evictsim-lab --example lab -- --help`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use evictsim_checks::{Recording, random_scenario};
use evictsim_lab::{Experiment, Result, record};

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
    },
    /// Compares recordings with the simulator.
    Compare {
        /// Recordings, or folders of them.
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    /// Prints a small random scenario to record.
    Random { seed: u64 },
}

fn main() -> ExitCode {
    let agrees = match Command::parse() {
        Command::Record {
            binaries,
            scenario,
            out,
        } => record_to(&out, &scenario, binaries).and_then(|()| compare(&[out])),
        Command::Compare { paths } => compare(&paths),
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

fn compare(paths: &[PathBuf]) -> Result<bool> {
    let mut reproduced = 0;
    let mut compared = 0;
    for path in paths {
        for folder in Recording::folders_at(path)
            .map_err(|error| format!("cannot read {}: {error}", path.display()))?
        {
            let verdict = Recording::read(&folder)?.compare()?;
            println!("{}: {verdict}", folder.display());
            reproduced += u32::from(verdict.is_reproduced());
            compared += 1;
        }
    }
    if compared == 0 {
        return Err(format!(
            "there is no recording there: no folder has an {}",
            Recording::OBSERVED
        )
        .into());
    }
    println!("{reproduced} of {compared} reproduced");
    Ok(reproduced == compared)
}
