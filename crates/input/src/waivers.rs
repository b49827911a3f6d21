//! The findings that an audit's gate is to let pass.

use std::path::Path;

use evictsim_model::{FailOn, Note, Problems, Severity, Waiver};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::FORMAT_VERSION;
use crate::reader::{File, Reader};
use crate::shape::Shape::{self, Choice, Fields, Integer, List, Text};
use crate::shape::{optional, required};
use crate::source::document;
use crate::syntax::Node;

const WAIVER: Shape = Fields(&[&[
    required("workload", Text, "Its name, or Kind/namespace/name."),
    required("finding", Choice(FailOn::NAMES), "A value of --fail-on."),
    required("reason", Text, "Why it is accepted."),
    optional("until", Text, "The last day on which it holds."),
]]);
const WITH_VERSION: Shape = Fields(&[&[
    optional("version", Integer, "Default 1."),
    required("waivers", List(&WAIVER), "A list."),
]]);

/// With its warnings. An empty file has none of either.
pub fn read_waivers(path: &Path) -> Result<(Vec<Waiver>, Vec<Note>), Problems> {
    let decoded = document::decode(path)?;
    let reader = Reader::new(vec![File {
        name: path.display().to_string().into(),
        text: Some(decoded.text.as_str().into()),
    }]);
    reader.warn_of_bad_byte(0, decoded.bad_byte);
    let documents = document::documents(&decoded.text, &reader).unwrap_or_default();
    if let Some(second) = documents.get(1) {
        let message = "waivers are one list, but a second document begins here";
        reader.error(second, message, "remove the line of `---`");
    }
    let list = documents.first().map_or(&[][..], |own| list(own, &reader));
    let waivers = list.iter().filter_map(|own| waiver(own, &reader)).collect();
    Ok((waivers, reader.finish(false)?))
}

fn list<'a>(document: &'a Node, reader: &Reader) -> &'a [Node] {
    if document.has_key("waivers") || document.has_key("version") {
        WITH_VERSION.check(document, Severity::Error, reader);
        reader.integer(&document["version"], 1..=FORMAT_VERSION);
        return reader.list(&document["waivers"]);
    }
    List(&WAIVER).check(document, Severity::Error, reader);
    reader.list(document)
}

fn waiver(node: &Node, reader: &Reader) -> Option<Waiver> {
    let node = reader.section(node);
    let until = reader.parsed(&node["until"], "a date", |text| {
        let date = text.parse::<Date>();
        date.map_err(|_| "write the year first, as 2027-03-31".into())
    });
    let finding = reader.choice(&node["finding"], "a finding");
    let reason = reader.prose(&node["reason"])?;
    if reason.trim().is_empty() {
        reader.error(node, "this waiver has no reason", "say why it is accepted");
    }
    Some(Waiver {
        workload: reader.text(&node["workload"])?,
        finding: finding?,
        reason: reason.trim().into(),
        until: until.map(|day| day.to_string()),
        has_expired: until.is_some_and(|day| day < today()),
        location: reader.location(node.at),
    })
}

fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}
