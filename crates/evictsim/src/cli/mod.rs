//! The command line. A command reads its arguments, asks the library, and prints.

mod array;
mod commands;
mod console;
mod inputs;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use self::commands::Command;
use self::console::{Console, Format, Stop};

const MOST_THREADS: usize = 1024;

/// Simulates what a Kubernetes cluster does when nodes fail.
#[derive(Parser)]
#[command(
    name = "evictsim",
    version,
    max_term_width = 110,
    after_help = "\
Start with one of these:
  evictsim run example:zone-outage
  kubectl get nodes,ns,pods,deploy,rs,rc,sts,ds,jobs,hpa,pdb,pc,pv,pvc,csidrivers,svc -A -o json | evictsim audit -f -

Exit status: 0 done; 1 an expectation, baseline, plan or gate was not met; 2 bad input or usage."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How results are printed
    #[arg(
        long,
        global = true,
        value_enum,
        default_value = "text",
        help_heading = "Common options"
    )]
    format: Format,
    /// Make errors of the warnings about what a real cluster would refuse
    #[arg(long, global = true, help_heading = "Common options")]
    strict: bool,
    /// Threads for parallel runs [default: one for each core]
    #[arg(
        long,
        short,
        global = true,
        value_name = "N",
        help_heading = "Common options"
    )]
    jobs: Option<NonZeroUsize>,
}

/// kubectl runs a program called `kubectl-evictsim` for `kubectl evictsim`.
fn parse() -> Cli {
    let program = std::env::args_os().next().map(PathBuf::from);
    let is_plugin = program.is_some_and(|own| own.file_stem() == Some("kubectl-evictsim".as_ref()));
    let mut command = Cli::command();
    if is_plugin {
        command = command.bin_name("kubectl evictsim");
    }
    Cli::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
}

/// The whole program. It is no part of the promised surface.
pub fn main() -> ExitCode {
    let cli = parse();
    if let Some(jobs) = cli.jobs {
        // If the threads cannot be had, the default pool serves.
        let _ = rayon::ThreadPoolBuilder::new()
            .num_threads(jobs.get().min(MOST_THREADS))
            .build_global();
    }
    let console = Console::new(cli.format, cli.strict);
    match cli.command.execute(&console) {
        Ok(is_met) => ExitCode::from(u8::from(!is_met)),
        Err(Stop::ReaderLeft) => ExitCode::SUCCESS,
        Err(Stop::Problems(problems)) => {
            for note in &problems.0 {
                console.note(note);
            }
            ExitCode::from(2)
        }
    }
}
