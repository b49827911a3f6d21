//! A file for each command.

mod audit;
mod completions;
mod examples;
mod explain;
mod fit;
mod hosts;
mod inspect;
mod merge;
mod new;
mod plan;
mod report;
mod run;
mod sweep;
mod test;
mod trace;
mod upgrade;

use evictsim_model::Note;

use crate::cli::console::{Console, Verdict};

const NOTICES: &str = include_str!("../../../NOTICES.txt");

#[derive(clap::Subcommand)]
pub enum Command {
    Run(run::Run),
    Audit(audit::Audit),
    Upgrade(upgrade::Upgrade),
    Inspect(inspect::Inspect),
    Explain(explain::Explain),
    Fit(fit::Fit),
    Hosts(hosts::Hosts),
    Sweep(sweep::Sweep),
    Merge(merge::Merge),
    Plan(plan::Plan),
    Trace(trace::Trace),
    Test(test::Test),
    Report(report::Report),
    New(new::New),
    Examples(examples::Examples),
    /// Print the JSON Schema of scenarios, for completion in editors
    #[command(after_help = "Example:\n  evictsim schema > scenario.schema.json")]
    Schema,
    Completions(completions::Completions),
    /// Print the licences of the font and the libraries that the program contains
    #[command(
        alias = "licences",
        after_help = "Example:\n  evictsim licenses > NOTICES.txt"
    )]
    Licenses,
}

impl Command {
    pub fn execute(self, console: &Console) -> Verdict {
        if console.wants_markdown() && !matches!(self, Command::Audit(_)) {
            let note = Note::error("only `audit` prints Markdown");
            return Err(note.help("use `--format text` or `--format json`").into());
        }
        match self {
            Command::Run(command) => command.execute(console),
            Command::Audit(command) => command.execute(console),
            Command::Upgrade(command) => command.execute(console),
            Command::Inspect(command) => command.execute(console),
            Command::Explain(command) => command.execute(console),
            Command::Fit(command) => command.execute(console),
            Command::Hosts(command) => command.execute(console),
            Command::Sweep(command) => command.execute(console),
            Command::Merge(command) => command.execute(console),
            Command::Plan(command) => command.execute(console),
            Command::Trace(command) => command.execute(console),
            Command::Test(command) => command.execute(console),
            Command::Report(command) => command.execute(console),
            Command::New(command) => command.execute(console),
            Command::Examples(command) => command.execute(console),
            Command::Schema => console
                .print_as_it_is(&evictsim_input::json_schema())
                .map(|()| true),
            Command::Completions(command) => command.execute(console),
            Command::Licenses => console.print_as_it_is(NOTICES).map(|()| true),
        }
    }
}
