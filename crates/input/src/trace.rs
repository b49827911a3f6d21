//! A record of real outages: CSV with the columns node, start and end, as spreadsheets and exports write it.

use std::sync::Arc;

use evictsim_model::{Location, Note, Problems, Span, Time, TracedOutage, limits};
use jiff::tz::TimeZone;

use crate::syntax::text::without_invisibles;

const COLUMNS: [&[&str]; 3] = [
    &[
        "node", "nodename", "host", "hostname", "server", "machine", "name",
    ],
    &["start", "starttime", "begin", "from"],
    &["end", "endtime", "stop", "to"],
];
const MOST_ERRORS: usize = 10;

#[derive(Debug)]
pub struct Trace {
    pub outages: Arc<[TracedOutage]>,
    pub notes: Vec<Note>,
}

/// Microseconds.
#[derive(Clone, Copy)]
enum Moment {
    FromZero(i64),
    Dated { since_1970: i64, has_zone: bool },
}

pub fn read(text: &str, file: &Arc<str>) -> Result<Trace, Problems> {
    let text = without_invisibles(text.into())
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let at = |line: u64, column: usize| {
        Some(Location {
            file: file.clone(),
            line: line as u32,
            column: column as u32 + 1,
        })
    };
    let header = b",;\t|".iter().find_map(|delimiter| {
        Some((
            *delimiter,
            rows(&text, *delimiter)
                .take(50)
                .find_map(|(line, row)| Some((line, columns(&row)?)))?,
        ))
    });
    let Some((delimiter, (header_line, columns))) = header else {
        return Err(
            Note::error("the trace has no header with the columns node, start and end")
                .help("add the line `node,start,end`")
                .at(at(1, 0))
                .into(),
        );
    };
    let (mut outages, mut errors) = (Vec::new(), Vec::new());
    let width = rows(&text, delimiter)
        .find(|(line, _)| *line == header_line)
        .map_or(0, |(_, row)| row.len());
    for (line, row) in
        rows(&text, delimiter).filter(|(line, row)| *line > header_line && !is_filler(row))
    {
        let cell = |column: usize| row.get(columns[column]).unwrap_or("");
        let moment = |column: usize| {
            let note = |help| {
                Note::error(format!(
                    "`{}` is not a time",
                    cell(column).chars().take(60).collect::<String>()
                ))
                .help(help)
            };
            moment(cell(column), delimiter).map_err(|help| note(help).at(at(line, columns[column])))
        };
        let outage = match (
            moment(1),
            (!cell(2).is_empty()).then(|| moment(2)).transpose(),
        ) {
            _ if row.iter().skip(width).any(|extra| !extra.is_empty()) => {
                Err(Note::error("this row has more cells than the header")
                    .help("quote a value that holds the separator")
                    .at(at(line, width)))
            }
            _ if row.len() <= columns[1].max(columns[2]) && row.len() < 3 => {
                Err(Note::error("this row is cut short")
                    .help("give its node, start and end")
                    .at(at(line, row.len())))
            }
            _ if cell(0).is_empty() => Err(Note::error("this row names no node")
                .help("fill it in, or delete the row")
                .at(at(line, columns[0]))),
            (Err(note), _) | (_, Err(note)) => Err(note),
            (Ok(start), Ok(end)) => Ok((line, cell(0).into(), start, end)),
        };
        match outage {
            Ok(outage) => outages.push(outage),
            Err(note) if errors.len() < MOST_ERRORS => errors.push(note),
            Err(_) => break,
        }
    }
    let moments = || {
        outages
            .iter()
            .flat_map(|(_, _, start, end)| [Some(*start), *end])
            .flatten()
    };
    let origin = moments()
        .filter_map(|moment| {
            if let Moment::Dated { since_1970, .. } = moment {
                Some(since_1970)
            } else {
                None
            }
        })
        .min();
    let mut notes = Vec::new();
    if let Some(origin) = origin.and_then(|origin| jiff::Timestamp::from_microsecond(origin).ok()) {
        notes.push(Note::assumption(format!(
            "time zero is {origin}, the first start in {file}"
        )));
    }
    if moments().any(|moment| {
        matches!(
            moment,
            Moment::Dated {
                has_zone: false,
                ..
            }
        )
    }) {
        notes.push(Note::assumption(format!(
            "times with no zone in {file} are UTC"
        )));
    }
    let mut traced = Vec::new();
    for (line, node, start, end) in outages {
        let time = |moment| match (moment, origin) {
            (Moment::Dated { since_1970, .. }, Some(origin)) => {
                Ok(Time::ZERO + Span::micros(since_1970 - origin))
            }
            (Moment::FromZero(micros), None) => Ok(Time::ZERO + Span::micros(micros)),
            _ => Err(Note::error("the trace mixes seconds with dates")
                .help("use one or the other throughout")),
        };
        match time(start).and_then(|start| Ok((start, end.map(time).transpose()?))) {
            Ok((start, Some(end))) if end < start => errors.push(
                Note::error("this outage ends before it starts")
                    .help("check the two columns")
                    .at(at(line, columns[2])),
            ),
            Ok((start, end)) => traced.push(TracedOutage { node, start, end }),
            Err(note) => errors.push(note.at(at(line, columns[1]))),
        }
    }
    errors.truncate(MOST_ERRORS);
    notes.extend(doubtful_name(&traced).map(|note| note.at(at(header_line, columns[0]))));
    if traced.is_empty() {
        notes.push(Note::warning("the trace has no outages").at(at(header_line, 0)));
    }
    if errors.is_empty() {
        Ok(Trace {
            outages: traced.into(),
            notes,
        })
    } else {
        Err(Problems(errors))
    }
}

/// A row of sums, or one machine spelt in two ways, would pass for one more machine.
fn doubtful_name(outages: &[TracedOutage]) -> Option<Note> {
    let mut spellings = rustc_hash::FxHashMap::default();
    outages.iter().map(|outage| &outage.node).find_map(|name| {
        let plain = name.trim_end_matches(['.', ':']).to_lowercase();
        if ["total", "sum", "grand total"].contains(&plain.as_str()) {
            return Some(
                Note::warning(format!("`{name}` is taken as a machine"))
                    .help("if it is a row of sums, delete it"),
            );
        }
        let first = *spellings.entry(plain).or_insert(name);
        (first != name).then(|| {
            Note::warning(format!("`{first}` and `{name}` are taken as two machines"))
                .help("if they are one, spell them alike")
        })
    })
}

/// Each with its line.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (u64, csv::StringRecord)> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    reader.into_records().flatten().map(move |row| {
        // The reader's position is where it began to look, which may be on blank lines.
        let (line, start) = row
            .position()
            .map_or((1, 0), |at| (at.line(), at.byte() as usize));
        let blank = text.as_bytes()[start..]
            .iter()
            .take_while(|byte| **byte == b'\n')
            .count();
        (
            line + blank as u64,
            row.iter().map(|cell| cell.trim_matches('"')).collect(),
        )
    })
}

fn columns(header: &csv::StringRecord) -> Option<[usize; 3]> {
    let plain = |title: &str| {
        title
            .split('(')
            .next()
            .unwrap_or("")
            .chars()
            .filter(char::is_ascii_alphabetic)
            .collect::<String>()
            .to_lowercase()
    };
    let find = |names: &[&str]| {
        names
            .iter()
            .find_map(|name| header.iter().position(|title| plain(title) == *name))
    };
    Some([find(COLUMNS[0])?, find(COLUMNS[1])?, find(COLUMNS[2])?])
}

/// Empty rows, comments, Markdown fences, and the header again where files were joined.
fn is_filler(row: &csv::StringRecord) -> bool {
    let is_header =
        || row.iter().any(|cell| cell.eq_ignore_ascii_case("start")) && columns(row).is_some();
    row.iter().all(str::is_empty)
        || row.get(0).is_some_and(|cell| cell.starts_with(['#', '`']))
        || is_header()
}

fn moment(text: &str, delimiter: u8) -> Result<Moment, &'static str> {
    let dated = |at: jiff::Timestamp, has_zone| {
        Ok(Moment::Dated {
            since_1970: at.as_microsecond(),
            has_zone,
        })
    };
    let (whole, fraction) = text.split_once(',').unwrap_or((text, ""));
    let is_numeric = text
        .bytes()
        .all(|byte| byte.is_ascii_digit() || b"+-.,eE".contains(&byte));
    if is_numeric
        && text.contains(',')
        && (fraction.contains([',', '.'])
            || whole.contains('.')
            || fraction.len() == 3 && (delimiter == b',' || whole.len() <= 3))
    {
        return Err(
            "a comma here could mark thousands or decimals; write the number plainly, such as 1234.5",
        );
    }
    // Spreadsheets that separate with semicolons mark thousands with a point.
    if is_numeric
        && delimiter == b';'
        && text
            .split_once('.')
            .is_some_and(|(whole, rest)| whole.len() <= 3 && whole != "0" && rest.len() == 3)
    {
        return Err(
            "a point here could mark thousands or decimals; write the number plainly, such as 1234 or 1234,5",
        );
    }
    match text.replace(',', ".").parse::<f64>() {
        // No scenario is thirty years long by design, and every Unix time since 2001 is.
        Ok(seconds) if (1e9..1e10).contains(&seconds) => {
            return Ok(Moment::Dated {
                since_1970: (seconds * 1e6) as i64,
                has_zone: true,
            });
        }
        Ok(seconds) if (0.0..=limits::DURATION.seconds()).contains(&seconds) => {
            return Ok(Moment::FromZero(Span::from_seconds(seconds).as_micros()));
        }
        Ok(_) => {
            return Err(
                "seconds must be from zero to the limit of fifty years; milliseconds are not read",
            );
        }
        Err(_) => {}
    }
    let text = text
        .strip_suffix(" UTC")
        .map_or(text.to_string(), |text| format!("{text}Z"));
    if let Ok(at) = text.parse() {
        return dated(at, true);
    }
    let civil = text
        .parse::<jiff::civil::DateTime>()
        .ok()
        .and_then(|civil| TimeZone::UTC.to_timestamp(civil).ok());
    dated(
        civil.ok_or(
            "write seconds from time zero, or a time such as 2024-03-01T14:30:00Z; other date orders are ambiguous",
        )?,
        false,
    )
}
