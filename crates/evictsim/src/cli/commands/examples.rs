use evictsim_input::Source;
use evictsim_report::text::Page;
use evictsim_scenarios::EXAMPLES;
use serde::Serialize;

use crate::cli::console::{Console, Verdict};
use crate::input::example_text;

/// List the built-in scenarios, or print one. Any command takes one as example:NAME
#[derive(clap::Args)]
#[command(after_help = "Example:\n  evictsim examples zone-outage")]
pub struct Examples {
    /// The one to print
    name: Option<String>,
}

#[derive(Serialize)]
struct Listing {
    version: u32,
    examples: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    theme: &'static str,
    name: &'static str,
    description: String,
}

impl Examples {
    pub fn execute(self, console: &Console) -> Verdict {
        if let Some(name) = &self.name {
            return console.print_as_it_is(example_text(name)?).map(|()| true);
        }
        let mut examples = Vec::new();
        for (theme, name, text) in EXAMPLES {
            examples.push(Listed {
                theme,
                name,
                description: Source::from_text(text, name)?.scenario(&[])?.description,
            });
        }
        console
            .print(
                &Listing {
                    version: evictsim_study::FORMAT_VERSION,
                    examples,
                },
                as_text,
            )
            .map(|()| true)
    }
}

fn as_text(listing: &Listing) -> String {
    let mut page = Page::default();
    page.line(
        "Run one with `evictsim run example:NAME`, or copy it with `evictsim new --from NAME`.",
    );
    for theme in listing.examples.chunk_by(|a, b| a.theme == b.theme) {
        page.heading(theme[0].theme);
        page.table(
            "<<",
            theme
                .iter()
                .map(|example| [example.name, &example.description]),
        );
    }
    page.finish()
}
