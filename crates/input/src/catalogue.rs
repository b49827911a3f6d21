//! Instance types with their prices, from a scenario or from a CSV file.

use std::sync::Arc;

use evictsim_model::words::listed;
use evictsim_model::{Labels, Location, Name, Note, Problems};

use crate::reader::{File, Reader};
use crate::shape::Shape::{self, Fields, List, Map, Number, Text};
use crate::shape::{optional, required};
use crate::syntax::text::Decoded;
use crate::syntax::{Key, Node, Pos, Value};
use crate::trace::rows::{self, DELIMITERS, Row};

/// Exports put a title and the like above the header.
const MOST_ROWS_TO_HEADER: usize = 50;
/// No machine has more memory for each core. More is taken for a wrong unit.
const MOST_GIB_FOR_A_CORE: i64 = 256;
/// How price lists write that a type is not sold so.
const GAPS: [&str; 7] = ["", "-", "n/a", "na", "none", "null", "unavailable"];
const LABEL_COLUMN: &str = "label:";

pub const INSTANCE_TYPE: Shape = Fields(&[&[
    required(
        "name",
        Text,
        "As in the label node.kubernetes.io/instance-type.",
    ),
    optional(
        "capacity",
        Map(&Text),
        "The machine's own size, such as {cpu: 4, memory: 16Gi}.",
    ),
    optional(
        "allocatable",
        Map(&Text),
        "What it offers to pods. Default: as on a node of this type, or else its capacity less what is reserved.",
    ),
    optional("labels", Map(&Text), ""),
    optional(
        "zones",
        List(&Text),
        "Where it is sold. Default: everywhere.",
    ),
    optional("price", Number, "On demand, for one hour."),
    optional("spotPrice", Number, "For one hour."),
]]);

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: Name,
    pub capacity: Vec<(Name, i64)>,
    pub allocatable: Vec<(Name, i64)>,
    pub labels: Labels,
    pub zones: Vec<Name>,
    pub price: Option<f64>,
    pub spot_price: Option<f64>,
    pub location: Option<Location>,
}

pub struct Catalogue {
    pub entries: Vec<Entry>,
    pub notes: Vec<Note>,
}

pub fn entry(node: &Node, reader: &Reader) -> Option<Entry> {
    reader.check_units(&node["capacity"]);
    reader.check_units(&node["allocatable"]);
    Some(Entry {
        name: reader.text(&node["name"])?,
        capacity: reader.quantities(&node["capacity"]),
        allocatable: reader.quantities(&node["allocatable"]),
        labels: reader.checked_labels(&node["labels"]),
        zones: reader.texts(&node["zones"]),
        price: reader.price(&node["price"]),
        spot_price: reader.price(&node["spotPrice"]),
        location: reader.location(node.at),
    })
}

#[derive(Clone, PartialEq, Eq)]
enum Column {
    Name,
    Cpu,
    /// With the unit of a bare number.
    Memory(&'static str),
    Pods,
    Gpus,
    Zones,
    Price,
    SpotPrice,
    Label(Name),
}

impl Column {
    fn titled(title: &str) -> Option<Column> {
        if let Some(key) = title.strip_prefix(LABEL_COLUMN) {
            return Some(Column::Label(key.trim().into()));
        }
        let words: String = title
            .to_lowercase()
            .chars()
            .filter(char::is_ascii_alphabetic)
            .collect();
        let words = words.trim_end_matches("hour").trim_end_matches("hourly");
        Some(
            match words.trim_end_matches("per").trim_end_matches("usd") {
                "name" | "type" | "instancetype" | "machinetype" | "apiname" => Column::Name,
                "cpu" | "cpus" | "vcpu" | "vcpus" => Column::Cpu,
                "memory" | "memorygib" | "memorygb" | "instancememory" => Column::Memory("Gi"),
                "memorymib" | "memorymb" => Column::Memory("Mi"),
                "pods" | "maxpods" => Column::Pods,
                "gpu" | "gpus" => Column::Gpus,
                "zone" | "zones" => Column::Zones,
                "price" | "ondemand" | "ondemandprice" => Column::Price,
                "spot" | "spotprice" => Column::SpotPrice,
                "arch" | "architecture" => Column::Label("kubernetes.io/arch".into()),
                _ => return None,
            },
        )
    }
}

pub fn read(decoded: &Decoded, file: Arc<str>) -> Result<Catalogue, Problems> {
    let text = rows::Text::new(&decoded.text, file.clone());
    let reader = Reader::new(vec![File {
        name: file,
        text: None,
    }]);
    reader.warn_of_bad_byte(0, decoded.bad_byte);
    let mut entries = Vec::new();
    match find_header(&text) {
        Some((delimiter, header)) => {
            let columns = columns(&header, &reader);
            let rows = text.rows(delimiter).filter(|row| row.line > header.line);
            let filled =
                rows.filter(|row| !row.is_blank() && !row.is_marked() && row.cells != header.cells);
            entries.extend(filled.filter_map(|row| read_row(&row, &columns, &reader)));
            if entries.is_empty() && !reader.has_errors() {
                reader.add_at(
                    at(&header, 0),
                    Note::error("no instance type is listed below this header")
                        .help("add a row for each"),
                );
            }
        }
        None => reader.add(
            Note::error("this catalogue has no header with a column of instance types")
                .help("add a line such as `name,cpu,memory,price,spotPrice`")
                .at(text.at(1, 0)),
        ),
    }
    let notes = reader.finish(false)?;
    Ok(Catalogue { entries, notes })
}

/// The first row with a column of names and another that is known.
fn find_header(text: &rows::Text) -> Option<(u8, Row)> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let is_header = |row: &Row| {
            let known: Vec<_> = row.cells.iter().filter_map(Column::titled).collect();
            known.len() > 1 && known.contains(&Column::Name)
        };
        let header = text
            .rows(delimiter)
            .take(MOST_ROWS_TO_HEADER)
            .find(is_header);
        Some((delimiter, header?))
    })
}

fn columns(header: &Row, reader: &Reader) -> Vec<Option<Column>> {
    let mut columns: Vec<_> = header.cells.iter().map(Column::titled).collect();
    for index in 0..columns.len() {
        if columns[index].is_some() && columns[..index].contains(&columns[index]) {
            let message = format!(
                "the column `{}` says what an earlier one does",
                header.cell(index)
            );
            reader.add_at(
                at(header, index),
                Note::error(message).help("remove one, or rename it"),
            );
            columns[index] = None;
        }
    }
    let titles = header.cells.iter().zip(&columns);
    let unread: Vec<_> = titles
        .filter(|(title, own)| own.is_none() && !title.is_empty())
        .collect();
    if !unread.is_empty() {
        let titles = listed(unread.iter().map(|(title, _)| format!("`{title}`")), 6);
        let note = Note::warning(format!("these columns are not read: {titles}"));
        let help = "the titles are name, cpu, memory, pods, gpus, arch, zones, price, spotPrice and label:KEY";
        reader.add_at(at(header, 0), note.help(help));
    }
    columns
}

fn at(row: &Row, column: usize) -> Pos {
    Pos {
        file: 0,
        line: row.line as u32,
        column: column as u32 + 1,
    }
}

fn read_row(row: &Row, columns: &[Option<Column>], reader: &Reader) -> Option<Entry> {
    let mut beyond = row.cells.iter().skip(columns.len());
    if row.broken_cell.is_some() || beyond.any(|own| !own.is_empty()) {
        let note = Note::error("this row does not have the cells of the header");
        let help = "close its quotes, and quote a value that holds the separator";
        reader.add_at(at(row, 0), note.help(help));
        return None;
    }
    let node = as_in_a_scenario(row, columns);
    if node["name"].is_null() {
        let help = "give it one, or remove it";
        reader.error(&node, "this row has no instance type", help);
    }
    if let Some(name) = node["name"].text().filter(|own| is_summary(own)) {
        let message = format!("`{name}` sums up the rows, and is no instance type");
        reader.error(&node, message, "remove the row");
    }
    entry(&node, reader).inspect(|entry| check_memory(entry, &node, reader))
}

fn is_summary(name: &str) -> bool {
    ["total", "grand total", "sum", "average"].contains(&name.to_lowercase().as_str())
}

/// Makes of a row what a scenario would have had, so that both are held to the same rules.
fn as_in_a_scenario(row: &Row, columns: &[Option<Column>]) -> Node {
    let (mut fields, mut capacity, mut labels) = (Vec::new(), Vec::new(), Vec::new());
    let keyed = |key: &str, node: Node| {
        let text = key.into();
        (Key { at: node.at, text }, node)
    };
    for (index, (cell, column)) in row.cells.iter().zip(columns).enumerate() {
        let is_gap = GAPS.contains(&cell.to_lowercase().as_str());
        let Some(column) = column.as_ref().filter(|_| !is_gap) else {
            continue;
        };
        let at = at(row, index);
        let field = |key: &str, text: &str| keyed(key, Node::scalar(text, at));
        match column {
            Column::Name => fields.push(field("name", cell)),
            Column::Cpu => {
                let count = cell.trim_end_matches(['v', 'C', 'P', 'U', 's', ' ']);
                capacity.push(field("cpu", count));
            }
            Column::Memory(unit) => capacity.push(field("memory", &with_unit(cell, unit))),
            Column::Pods => capacity.push(field("pods", cell)),
            Column::Gpus => capacity.push(field("nvidia.com/gpu", cell)),
            Column::Price => fields.push(field("price", without_currency(cell))),
            Column::SpotPrice => fields.push(field("spotPrice", without_currency(cell))),
            Column::Label(key) => labels.push(field(key, &cell.replace("x86_64", "amd64"))),
            Column::Zones => {
                let zones = cell.split([' ', ',', ';']).filter(|own| !own.is_empty());
                let value = Value::List(zones.map(|own| Node::scalar(own, at)).collect());
                fields.push(keyed("zones", Node { at, value }));
            }
        }
    }
    let map = |entries| Node {
        at: at(row, 0),
        value: Value::Map(entries),
    };
    fields.push(keyed("capacity", map(capacity)));
    fields.push(keyed("labels", map(labels)));
    map(fields)
}

/// Price lists write `16`, `16 GiB` or `16 GB`, and all mean 16Gi.
fn with_unit(cell: &str, unit: &str) -> String {
    let number = cell.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == ' ');
    match cell[number.len()..].trim().chars().next() {
        Some(letter) => format!("{number}{}i", letter.to_ascii_uppercase()),
        None => format!("{number}{unit}"),
    }
}

fn without_currency(cell: &str) -> &str {
    cell.trim_end_matches("hourly")
        .trim_matches(['$', '€', '£', ' '])
}

fn check_memory(entry: &Entry, node: &Node, reader: &Reader) {
    let amount = |name: &str| {
        entry
            .capacity
            .iter()
            .find(|(own, _)| own == name)
            .map(|(_, amount)| *amount)
    };
    if let Some((cpu, memory)) = amount("cpu").zip(amount("memory"))
        && memory >> 30 > MOST_GIB_FOR_A_CORE * (cpu / 1000).max(1)
    {
        reader.error(
            &node["capacity"]["memory"],
            "no machine has so much memory for its cores; a bare number is read as GiB",
            "call the column `memory (MiB)`, or write the unit",
        );
    }
}
