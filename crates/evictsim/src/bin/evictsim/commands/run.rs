use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_report::store::{self, Folder, Kind, Pending, Results};
use evictsim_report::{charts, text};
use evictsim_study::run::{run, run_with_series};
use evictsim_study::{Event, Log};

use crate::console::{Console, Stop, Verdict};
use crate::inputs::{ScenarioArgs, Seed, command_line};

/// Run a scenario: what happens, and when?
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  evictsim run example:zone-outage --set nodePools.general.perZone=8 --out results"
)]
pub struct Run {
    #[command(flatten)]
    input: ScenarioArgs,
    #[command(flatten)]
    seed: Seed,
    /// Write the event log as JSON lines; `-` prints it in place of the summary
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Store the results, the event log and a chart in this folder, for `report`
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// The places that the event log goes to, each with how the writing has gone.
#[derive(Default)]
struct Sinks {
    files: Vec<(Pending, io::Result<()>)>,
    terminal: Option<(BufWriter<io::StdoutLock<'static>>, io::Result<()>)>,
    line: Vec<u8>,
}

impl Run {
    pub fn execute(self, console: &Console) -> Verdict {
        let scenario = self.input.load(&self.seed, console)?;
        let is_printed = self.events.as_deref() == Some(Path::new("-"));
        let file = self.events.clone().filter(|_| !is_printed);
        if file
            .as_ref()
            .and_then(|file| file.canonicalize().ok())
            .is_some_and(|file| {
                self.input
                    .scenario
                    .canonicalize()
                    .is_ok_and(|own| own == file)
            })
        {
            return Err(Note::error("--events names the scenario itself")
                .help("give another file")
                .into());
        }
        let folder = self
            .out
            .as_deref()
            .map(|out| {
                Folder::create(
                    out,
                    Kind::Run,
                    &scenario.name,
                    &[&self.input.scenario],
                    &command_line(),
                )
            })
            .transpose()?;
        let mut sinks = Sinks {
            terminal: is_printed.then(|| (BufWriter::new(io::stdout().lock()), Ok(()))),
            ..Sinks::default()
        };
        let in_folder = folder
            .as_ref()
            .map(Folder::events_path)
            .filter(|own| Some(own) != file.as_ref());
        for path in file.iter().chain(&in_folder) {
            sinks.files.push((Pending::create(path)?, Ok(())));
        }
        let is_logged = is_printed || !sinks.files.is_empty();
        let mut log = Log::new(|event: &Event| sinks.write(event));
        let result = match folder {
            None => {
                let result = run(&scenario, scenario.seed, is_logged.then_some(&mut log as _))?;
                sinks.close()?;
                result
            }
            Some(folder) => {
                let (result, series) = run_with_series(&scenario, scenario.seed, Some(&mut log))?;
                let terminal = sinks.terminal.take();
                let chart = charts::serving_svg(&result, &series);
                let results = Results::Run(Box::new(result.clone()), series);
                folder.finish(&results, |path| {
                    store::write(&path.join("serving.svg"), chart.as_bytes())?;
                    sinks.commit_files()
                })?;
                Sinks {
                    terminal,
                    ..Sinks::default()
                }
                .close()?;
                result
            }
        };
        console.warn_of_more(&scenario, &result.warnings);
        if !is_printed {
            console.print(&result, text::run)?;
        }
        Ok(result.passed())
    }
}

impl Sinks {
    fn write(&mut self, event: &Event) {
        self.line.clear();
        let encoded = serde_json::to_writer(&mut self.line, event).is_ok();
        self.line.push(b'\n');
        let files = self
            .files
            .iter_mut()
            .map(|(file, state)| (file as &mut dyn Write, state));
        for (writer, state) in files.chain(
            self.terminal
                .iter_mut()
                .map(|(out, state)| (out as &mut dyn Write, state)),
        ) {
            if encoded && state.is_ok() {
                *state = writer.write_all(&self.line);
            }
        }
    }

    fn commit_files(&mut self) -> Result<(), Note> {
        self.files
            .drain(..)
            .try_for_each(|(file, written)| file.commit(written))
    }

    fn close(mut self) -> Result<(), Stop> {
        self.commit_files()?;
        self.terminal.map_or(Ok(()), |(mut out, written)| {
            written.and_then(|()| out.flush()).map_err(Stop::of_output)
        })
    }
}
