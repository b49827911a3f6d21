//! What the title of a column says that it holds.

use jiff::tz::Offset;

use super::layout::{Role, Unit, parse_offset};

const MACHINES: &[&str] = &["node", "host", "server", "machine", "instance"];
/// These name the machine only where nothing else does.
const LAST_RESORTS: &[&str] = &["name", "nodes", "hosts", "servers", "machines"];
const STARTS: &[&str] = &["start", "started", "starts", "begin", "began"];
const ENDS: &[&str] = &[
    "end", "ended", "ends", "stop", "stopped", "finish", "finished",
];
const TIMES: &[&str] = &["time", "timestamp", "date", "datetime", "ts", "epoch"];
const ZONES: &[&str] = &["zone", "az"];
/// Other things that machines fail together by, and that are not read.
const GROUPS: &[&str] = &[
    "rack",
    "pool",
    "nodepool",
    "nodegroup",
    "region",
    "site",
    "datacenter",
    "dc",
];
/// Words that leave a title's meaning as it is.
const PADDING: &[&str] = &[
    "name",
    "id",
    "no",
    "nr",
    "num",
    "number",
    "time",
    "date",
    "datetime",
    "timestamp",
    "ts",
    "at",
    "on",
    "in",
    "unix",
    "epoch",
];

/// What may follow a unit, to say what it counts from.
const ORIGINS: &[&str] = &["since", "from", "after"];
/// Units that are not read.
const LONG_UNITS: &[&str] = &["week", "month", "year"];

/// The words that a column is usually called by, besides its own name.
const USUAL: &[&str] = &["host", "server", "machine", "begin", "from", "stop", "to"];

/// How well a title fits its role, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    OwnName,
    Usual,
    Loose,
}

pub struct Title {
    pub text: String,
    /// In lower case, without what is in brackets.
    words: Vec<String>,
    in_brackets: String,
}

impl Title {
    pub fn new(text: &str) -> Title {
        let brackets = text.find(['(', '[']).filter(|at| *at > 0);
        let (main, rest) = text.split_at(brackets.unwrap_or(text.len()));
        Title {
            text: text.into(),
            words: words_of(main),
            in_brackets: rest.trim_matches(['(', ')', '[', ']']).into(),
        }
    }

    pub fn is(&self, text: &str) -> bool {
        self.text.to_lowercase() == text.trim().to_lowercase()
    }

    pub fn role(&self) -> Option<Role> {
        let words: Vec<_> = self.words.iter().map(String::as_str).collect();
        match words[..] {
            [.., "timezone" | "tz"] | [.., "time", "zone"] | ["offset"] | [_, "offset"]
                if self.time_word().is_none() =>
            {
                Some(Role::Timezone)
            }
            ["unit" | "units"] | ["time", "unit" | "units"] => Some(Role::Unit),
            _ if self.ends_in(MACHINES) => Some(Role::Node),
            _ if self.ends_in(ZONES) => Some(Role::Zone),
            _ => self.time_word().map(|(role, _)| role),
        }
    }

    /// `Start time (UTC)` is as good as `start`; `planned start`, `node id` and `Host #` are not.
    pub fn fit(&self, role: Role) -> Fit {
        let mut words: Vec<_> = self.words.iter().map(String::as_str).collect();
        words.retain(|word| !["name", "time", "date"].contains(word));
        let is_time = matches!(role, Role::Start | Role::End);
        match words[..] {
            _ if is_time && self.unknown_word().is_some() => Fit::Loose,
            _ if self.text.ends_with('#') => Fit::Loose,
            [word] if word == role.name() => Fit::OwnName,
            [word] if USUAL.contains(&word) => Fit::Usual,
            _ => Fit::Loose,
        }
    }

    pub fn is_last_resort_for_node(&self) -> bool {
        matches!(&self.words[..], [only] if LAST_RESORTS.contains(&only.as_str()))
    }

    /// Such as `Time`, `timestamp_ms` or `Date (UTC)`.
    pub fn is_of_time(&self) -> bool {
        let names_time = |word: &String| TIMES.contains(&word.as_str());
        self.words.iter().any(names_time) && self.words.iter().all(|word| is_known(word))
    }

    pub fn is_group(&self) -> bool {
        self.ends_in(GROUPS)
    }

    /// `Node ID` ends in `node`, and `node_type` does not.
    fn ends_in(&self, known: &[&str]) -> bool {
        let mut words = self.words.iter().map(String::as_str);
        let last = words.rfind(|word| !PADDING.contains(word));
        last.is_some_and(|word| known.contains(&word))
    }

    /// The first word that makes this a start or an end, with its place. A title with both is
    /// neither.
    fn time_word(&self) -> Option<(Role, usize)> {
        let mut found = self.words.iter().enumerate().filter_map(|(place, word)| {
            // `time to repair` is no end.
            let is_last = self.words[place + 1..].iter().all(|word| is_known(word));
            match word.as_str() {
                "from" if is_last => Some((Role::Start, place)),
                "to" | "until" if is_last => Some((Role::End, place)),
                word if STARTS.contains(&word) => Some((Role::Start, place)),
                word => ENDS.contains(&word).then_some((Role::End, place)),
            }
        });
        let first = found.next()?;
        found.all(|(role, _)| role == first.0).then_some(first)
    }

    pub fn unit(&self) -> Option<Unit> {
        let in_words = || self.words.iter().find_map(|word| Unit::of_word(word));
        self.unit_in_brackets().or_else(in_words)
    }

    /// `(min)` or `(in ms since 1970)`; but not `(5 min)`, `(US Pacific)` or `(d/m/y)`.
    fn unit_in_brackets(&self) -> Option<Unit> {
        let mut words = words_of(&self.in_brackets);
        words.retain(|word| !PADDING.contains(&word.as_str()) && parse_offset(word).is_none());
        let stands_alone = (words.get(1)).is_none_or(|next| ORIGINS.contains(&next.as_str()));
        let is_multiple = self.in_brackets.starts_with(|c: char| c.is_ascii_digit());
        Unit::of_word(words.first()?).filter(|_| stands_alone && !is_multiple)
    }

    pub fn offset(&self) -> Option<Offset> {
        parse_offset(&self.in_brackets)
            .or_else(|| parse_offset(self.text.rsplit([' ', '_']).next()?))
            .or_else(|| parse_offset(self.words.last()?))
    }

    /// What follows `start` or `end` and is not understood. It may be a unit or a time zone.
    pub fn unknown_word(&self) -> Option<String> {
        let after = self.time_word().map_or(self.words.len(), |(_, at)| at + 1);
        let bracketed = words_of(&self.in_brackets);
        let has_unit = bracketed.iter().any(|word| Unit::of_word(word).is_some());
        if has_unit && self.unit_in_brackets().is_none() {
            return Some(self.in_brackets.clone());
        }
        let mut words = self.words[after..].iter().chain(&bracketed);
        let mut before = self.words[..after].iter();
        (words.find(|word| !is_known(word)))
            .or_else(|| before.find(|word| LONG_UNITS.contains(&word.as_str())))
            .cloned()
    }
}

fn is_known(word: &str) -> bool {
    PADDING.contains(&word) || Unit::of_word(word).is_some() || parse_offset(word).is_some()
}

/// `startTime`, `START_TIME` and `starttime` are all `start` and `time`.
fn words_of(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for c in text.chars() {
        if c.is_uppercase() && follows_lower_case {
            spaced.push(' ');
        }
        follows_lower_case = c.is_lowercase();
        spaced.extend(c.to_lowercase());
    }
    let words = spaced.split(|c: char| !c.is_alphabetic());
    words
        .flat_map(taken_apart)
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

fn taken_apart(word: &str) -> [&str; 2] {
    let mut heads = [MACHINES, STARTS, ENDS].into_iter().flatten();
    let parts = heads.find_map(|head| {
        let rest = word.strip_prefix(head)?;
        PADDING.contains(&rest).then_some([*head, rest])
    });
    parts.unwrap_or([word, ""])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_goes_by_its_words() {
        let cases: [(&[&str], _); 6] = [
            (
                &["NodeName", "HOSTNAME", "Host #", "k8s_node", "instance-id"],
                Some(Role::Node),
            ),
            (
                &["starttime", "Started At", "actual_start", "From (UTC)"],
                Some(Role::Start),
            ),
            (&["end_ms", "Down until", "endDate"], Some(Role::End)),
            (&["Availability Zone", "AZ"], Some(Role::Zone)),
            (&["Time Zone", "tz", "utc_offset"], Some(Role::Timezone)),
            (
                &["node_type", "time to repair", "end - start", "vendor", ""],
                None,
            ),
        ];
        for (titles, role) in cases {
            for title in titles {
                assert_eq!(Title::new(title).role(), role, "{title}");
            }
        }
    }
}
