//! An expected timeline, and its comparison with an event log.

use std::ops::RangeInclusive;

use evictsim_model::{EventName, Spelled};
use evictsim_study::Event;

/// The log's times are to the millisecond.
const ROUNDING: f64 = 0.0015;

pub struct Timeline(Vec<Line>);

struct Line {
    text: String,
    is_relative: bool,
    seconds: RangeInclusive<f64>,
    count: usize,
    event: EventName,
    fields: Vec<(String, String)>,
}

impl Timeline {
    pub fn parse(text: &str) -> Timeline {
        let lines = text.lines().map(str::trim);
        let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
        let lines: Vec<_> = lines.map(Line::parse).collect();
        assert!(!lines.is_empty(), "a case must expect something");
        Timeline(lines)
    }

    pub fn check(&self, log: &[Event]) -> Result<(), String> {
        let is_described = |event: &&Event| self.0.iter().any(|line| line.describes(event));
        let mut unclaimed: Vec<_> = log.iter().filter(is_described).collect();
        let mut previous = 0.0;
        for line in &self.0 {
            let origin = if line.is_relative { previous } else { 0.0 };
            let is_its = |event: &mut &Event| line.describes(event) && line.is_at(event.t - origin);
            let claimed: Vec<_> = unclaimed.extract_if(.., is_its).take(line.count).collect();
            if claimed.len() < line.count {
                let found = log.iter().filter(|event| line.describes(event));
                let times: Vec<_> = found.map(|event| event.t).collect();
                return Err(format!("`{}` from {origin} is at {times:?}", line.text));
            }
            previous = claimed.first().map_or(previous, |event| event.t);
        }
        match unclaimed.first() {
            Some(event) => Err(format!("nothing expects {}", serde_json::json!(event))),
            None => Ok(()),
        }
    }
}

impl Line {
    fn parse(text: &str) -> Line {
        let mut words = text.split_whitespace().peekable();
        let when = words.next().unwrap();
        let count = words.next_if(|word| word.ends_with('x'));
        let count = count.map_or(1, |word| word.trim_end_matches('x').parse().expect(text));
        let event = words.next().and_then(EventName::named).expect(text);
        let fields = words.map(|word| word.split_once('=').expect(text));
        let is_never = when == "never";
        Line {
            text: text.split_whitespace().collect::<Vec<_>>().join(" "),
            is_relative: when.starts_with('+'),
            seconds: if is_never { 0.0..=0.0 } else { range(when) },
            count: if is_never { 0 } else { count },
            event,
            fields: fields
                .map(|(key, value)| (key.into(), value.into()))
                .collect(),
        }
    }

    fn describes(&self, event: &Event) -> bool {
        event.event == self.event.name()
            && self.fields.iter().all(|(key, wanted)| {
                let own = field(event, key).unwrap_or_default();
                own == *wanted || own.rsplit('/').next() == Some(wanted)
            })
    }

    fn is_at(&self, seconds: f64) -> bool {
        self.seconds.start() - ROUNDING <= seconds && seconds <= self.seconds.end() + ROUNDING
    }
}

fn field(event: &Event, key: &str) -> Option<String> {
    match key {
        "replicas" => event.replicas.map(|count| count.to_string()),
        _ => event.field(key).map(String::from),
    }
}

fn range(text: &str) -> RangeInclusive<f64> {
    let (from, to) = text.split_once("..").unwrap_or((text, text));
    from.parse().expect(text)..=to.parse().expect(text)
}
