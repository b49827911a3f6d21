//! The keys of a failure that replays a trace.

use std::sync::Arc;

use evictsim_model::{FailureSource, Target};
use rustc_hash::FxHashSet;

use super::coverage;
use crate::draft::Draft;
use crate::reader::Reader;
use crate::shape::Shape::{Duration, Fields, List, Text};
use crate::shape::{Field, optional};
use crate::source::Source;
use crate::syntax::Node;
use crate::trace::{Layout, NAME, Role, Trace, Unit, parse_offset};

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
];

pub fn read(node: &Node, target: &Target, source: &Source, draft: &Draft) -> Option<FailureSource> {
    let reader = draft.reader;
    for key in ["per", "between", "for", "burst", "spares"]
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
    let trace = open(node, source, draft)?;
    reader.import(&trace.vocabulary);
    reader.add_all(trace.notes.iter().cloned());
    let scenario = &draft.scenario;
    reader.add_all(coverage::of_machines(
        &trace,
        target,
        scenario,
        reader.location(file.at),
    ));
    for warning in coverage::of_time(&trace, covers, scenario.duration) {
        reader.add_at(file.at, warning);
    }
    Some(FailureSource::Trace(trace.outages.clone()))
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
            Unit::of_word(text).ok_or("choose from ns, us, ms, s, m, h and d".into())
        }),
        date_format: reader.prose(&node["dateFormat"]),
        timezone: reader.parsed(&node["timezone"], "an offset from UTC", |text| {
            parse_offset(text).ok_or("write UTC, or one such as \"+01:00\"".into())
        }),
    }
}
