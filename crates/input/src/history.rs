//! A trace that is read for its own sake, with no scenario around it.

use std::path::Path;

use evictsim_model::{Name, Note, Problems, Replay, Span, Spelled, Traced, limits};

use crate::syntax::text;
use crate::trace::{self, Layout, Role, Unit, parse_offset};

/// What a failure's keys would say of its trace, as text.
#[derive(Clone, Debug, Default)]
pub struct HistoryKeys {
    pub fleet: Option<u32>,
    pub covers: Option<Span>,
    /// Each is a key of `columns`, and a title.
    pub columns: Vec<(String, String)>,
    pub unit: Option<String>,
    pub date_format: Option<String>,
    pub timezone: Option<String>,
}

pub struct History {
    pub traced: Traced,
    /// Whether it tells how many machines never failed.
    pub knows_its_fleet: bool,
    pub notes: Vec<Note>,
}

/// `-` is standard input.
pub fn read_history(path: &Path, keys: &HistoryKeys) -> Result<History, Problems> {
    let layout = keys.layout()?;
    let decoded = if path == Path::new("-") {
        text::read_all(std::io::stdin(), limits::TRACE_BYTES)
    } else {
        std::fs::File::open(path).and_then(|file| text::read_all(file, limits::TRACE_BYTES))
    };
    let decoded = decoded
        .map_err(|error| crate::source::document::unreadable(path, &error, "check the path"))?;
    let trace = trace::read(&decoded, path.display().to_string().into(), &layout)?;
    let mut notes = trace.notes.clone();
    notes.extend(trace.vocabulary.warnings.iter().cloned());
    notes.extend(trace::names::doubtful(trace.machines.iter()));
    Ok(History {
        traced: trace.played(Replay::Resample, keys.covers, keys.fleet)?,
        knows_its_fleet: keys.fleet.is_some() || trace.is_of_places(),
        notes,
    })
}

impl HistoryKeys {
    fn layout(&self) -> Result<Layout, Note> {
        let refusal = |text: &str, what: &str, help: &str| {
            Note::error(format!("`{text}` is not {what}")).help(help)
        };
        let mut layout = Layout {
            date_format: self.date_format.as_deref().map(Name::from),
            ..Layout::default()
        };
        for (key, title) in &self.columns {
            match Role::named(key) {
                Some(role) => layout.titles.push((role, title.into())),
                None if key == "ignore" => layout.ignored.push(title.into()),
                None => {
                    let help = "choose from node, start, end, zone, unit, timezone and ignore";
                    return Err(refusal(key, "what a column can hold", help));
                }
            }
        }
        if let Some(text) = &self.unit {
            let unit = Unit::of_word(text);
            layout.unit = Some(unit.ok_or_else(|| refusal(text, "a unit of time", Unit::HELP))?);
        }
        if let Some(text) = &self.timezone {
            let offset = parse_offset(text);
            layout.timezone = Some(
                offset.ok_or_else(|| refusal(text, "an offset from UTC", trace::OFFSET_HELP))?,
            );
        }
        Ok(layout)
    }
}
