//! The keys of a failure that replays a trace.

use std::sync::Arc;

use evictsim_model::words::counted;
use evictsim_model::{FailureSource, Note, Replay, Target};
use rustc_hash::FxHashSet;

use super::coverage;
use crate::draft::Draft;
use crate::reader::Reader;
use crate::scenario::pools::MOST_NODES;
use crate::shape::Shape::{Choice, Duration, Fields, Integer, List, Text};
use crate::shape::{Field, optional};
use crate::source::Source;
use crate::syntax::Node;
use crate::trace::{Layout, NAME, OFFSET_HELP, Role, Trace, Unit, parse_offset};

/// Those that mean nothing without `trace`.
pub const TRACE_OPTIONS: &[Field] = &[
    optional(
        "columns",
        Fields(&[&[
            optional("node", Text, "The title of the machine's column."),
            optional(
                "start",
                List(&Text),
                "A title, or two: the date's and the time's.",
            ),
            optional("end", List(&Text), "As start."),
            optional(
                "zone",
                Text,
                "The title of the column of each machine's zone.",
            ),
            optional("unit", Text, "The title of the column of each row's unit."),
            optional(
                "timezone",
                Text,
                "The title of the column of each row's offset.",
            ),
            optional(
                "ignore",
                List(&Text),
                "Titles of columns that are not to be read.",
            ),
        ]]),
        "Which column of the trace holds what, where the titles do not tell.",
    ),
    optional(
        "unit",
        Text,
        "Of the trace's numbers: ns, us, ms, s, m, h or d.",
    ),
    optional(
        "dateFormat",
        Text,
        "Of the trace's dates, such as \"%d/%m/%Y %H:%M\".",
    ),
    optional(
        "timezone",
        Text,
        "The offset of the trace's dates that have none. Default UTC.",
    ),
    optional(
        "covers",
        Duration,
        "How long the trace was recorded for. Default: until its last time.",
    ),
    optional(
        "replay",
        Choice(Replay::NAMES),
        "Play the trace once, again and again, or as stretches drawn from it. Default once.",
    ),
    optional(
        "fleet",
        Integer,
        "For resample: the machines that the trace was recorded of. Default: those that it names.",
    ),
];

pub fn read(node: &Node, target: &Target, source: &Source, draft: &Draft) -> Option<FailureSource> {
    let reader = draft.reader;
    for key in ["per", "between", "for", "burst", "spares", "steady"]
        .into_iter()
        .filter(|key| node[*key].is_given() && !node[*key].is("node"))
    {
        reader.error(
            &node[key],
            format!("a trace takes no `{key}`"),
            "remove one of the two",
        );
    }
    let file = &node["trace"];
    let covers = reader.positive_span(&node["covers"]);
    let replay = reader
        .choice(&node["replay"], "a way to replay")
        .unwrap_or(Replay::Once);
    let fleet = reader.integer(&node["fleet"], 1..=MOST_NODES);
    if fleet.is_some() && replay != Replay::Resample {
        let message = "`fleet` is used only to resample, so here the trace's machines alone fail";
        reader.warn(
            &node["fleet"],
            message,
            "remove it, or give `replay: resample`",
        );
    }
    let trace = open(node, source, draft)?;
    reader.import(&trace.vocabulary);
    reader.add_all(trace.notes.iter().cloned());
    let played = trace.played(replay, covers, fleet);
    let mut traced = played.map_err(|note| reader.add_at(file.at, note)).ok()?;
    let (scenario, location) = (&draft.scenario, reader.location(file.at));
    if replay == Replay::Resample {
        reader.add_all(
            of_resampling(&trace, traced.fleet, fleet.is_some())
                .map(|own| own.at(location.clone())),
        );
    } else if trace.is_of_places() {
        let note = coverage::fit_places(&trace, &mut traced, target, scenario);
        reader.add_all(note.map(|note| note.at(location)));
    } else {
        reader.add_all(coverage::of_machines(&trace, target, scenario, location));
    }
    if trace.is_of_places() {
        reader.add_all(
            coverage::of_shortages(&trace, target, scenario)
                .map(|note| note.at(reader.location(file.at))),
        );
    }
    if replay == Replay::Once {
        for warning in coverage::of_time(&trace, covers, scenario.duration) {
            reader.add_at(file.at, warning);
        }
    }
    Some(FailureSource::Trace(traced))
}

fn of_resampling(trace: &Trace, fleet: u32, is_fleet_given: bool) -> impl Iterator<Item = Note> {
    let file = &trace.file;
    let how = Note::assumption(format!(
        "each seed draws stretches of {file} for each {}, whatever their names and zones; \
         no kind of event that it lacks can come",
        counted(fleet, "node")
    ));
    let of_fleet = (!is_fleet_given && !trace.is_of_places()).then(|| {
        let machines = counted(fleet, "machine");
        Note::warning(format!(
            "{file} is taken to be of only the {machines} that it names, which overstates the \
             rate if others never failed"
        ))
        .help("give the failure the `fleet` that the record was kept of")
    });
    [how].into_iter().chain(of_fleet)
}

fn open(node: &Node, source: &Source, draft: &Draft) -> Option<Arc<Trace>> {
    let reader = draft.reader;
    let (name, location) = (
        reader.prose(&node["trace"])?,
        reader.location(node["trace"].at),
    );
    let read_as = |layout| {
        let trace = source.trace(&name, layout, location.clone());
        trace.map_err(|problems| reader.add_problems(problems)).ok()
    };
    let mut layout = layout(node, reader);
    let trace = read_as(layout.clone())?;
    if !has_its_nodes_under_name(&trace, draft) {
        return Some(trace);
    }
    layout.titles.push((Role::Node, NAME.into()));
    read_as(layout)
}

/// Beside `instance` or the like, `name` may be the machine's or the incident's. The cluster tells.
fn has_its_nodes_under_name(trace: &Trace, draft: &Draft) -> bool {
    let Some(column) = trace
        .unread
        .iter()
        .find(|column| column.is_rival && column.is_name)
    else {
        return false;
    };
    let known: FxHashSet<_> = draft.machine_names().collect();
    column.first_cells.iter().any(|cell| known.contains(cell))
        && !trace.machines.iter().any(|own| known.contains(&own.name))
}

pub fn refuse_options(node: &Node, reader: &Reader) {
    for key in TRACE_OPTIONS.iter().map(|field| field.key) {
        if node[key].is_given() {
            let message = format!("`{key}` is for a trace, and this failure has none");
            reader.error(&node[key], message, "remove it, or give a `trace`");
        }
    }
}

fn layout(node: &Node, reader: &Reader) -> Layout {
    let columns = reader.section(&node["columns"]);
    let titles_under = |key: &str| {
        let titles = reader.list(&columns[key]).iter();
        titles.filter_map(|title| reader.prose(title))
    };
    let titles = Role::ALL
        .iter()
        .flat_map(|role| titles_under(role.name()).map(|title| (*role, title)));
    Layout {
        titles: titles.collect(),
        ignored: titles_under("ignore").collect(),
        unit: reader.parsed(&node["unit"], "a unit of time", |text| {
            Unit::of_word(text).ok_or(Unit::HELP.into())
        }),
        date_format: reader.prose(&node["dateFormat"]),
        timezone: reader.parsed(&node["timezone"], "an offset from UTC", |text| {
            parse_offset(text).ok_or(OFFSET_HELP.into())
        }),
    }
}
