use clap::CommandFactory;

use crate::cli::console::{Console, Verdict};

/// Print completions for a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(evictsim completions bash)")]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn execute(self, console: &Console) -> Verdict {
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut crate::cli::Cli::command(),
            "evictsim",
            &mut script,
        );
        console
            .print_as_it_is(&String::from_utf8_lossy(&script))
            .map(|()| true)
    }
}
