//! An audit as sections of entries and tables, which the terminal, Markdown and the page each set
//! in their own way.

mod changes;
mod fixes;
mod workloads;

use evictsim_model::Metric;
use evictsim_model::words::listed;
use evictsim_study::audit::AuditResult;
use evictsim_study::{Advice, show_seconds};

#[cfg(feature = "cli")]
pub use self::workloads::casualties;
use crate::wording::{Answer, answers, serving};

/// Of the names in one entry, unless more are asked for.
const FEWEST_NAMES: usize = 4;
pub const USUAL_TOP: usize = 10;

#[derive(Default)]
pub struct Section {
    pub heading: String,
    pub entries: Vec<Entry>,
    pub is_numbered: bool,
    pub table: Option<Table>,
    /// How many entries or rows are left out.
    pub more: usize,
    /// Sentences that follow them.
    pub closing: Vec<String>,
}

pub struct Entry {
    pub title: String,
    /// Each under a word such as `why`.
    pub notes: Vec<(&'static str, String)>,
}

#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub struct Table {
    /// `<` or `>` for each column.
    pub alignment: &'static str,
    pub headings: &'static [&'static str],
    pub rows: Vec<Vec<String>>,
}

pub struct Outline {
    /// What the words mean that the headline and the rest use.
    pub terms: Option<String>,
    /// What the change does, and what to do.
    pub news: Vec<Section>,
    /// The cluster as it stands, by workload.
    pub workloads: Vec<Section>,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub losses: Vec<Section>,
    /// What is wrong before any loss, and what is waived.
    pub rest: Vec<Section>,
}

impl Outline {
    /// Each list has its first `top`.
    pub fn of(result: &AuditResult, top: usize) -> Outline {
        let filled = |mut sections: Vec<Section>| {
            sections.retain(|own| {
                !own.entries.is_empty()
                    || own.table.is_some()
                    || !own.closing.is_empty()
                    || own.more > 0
            });
            sections
        };
        let answers = answers(result);
        Outline {
            terms: terms(result),
            news: filled(
                [changes::sections(result, top), fixes::sections(result, top)]
                    .into_iter()
                    .flatten()
                    .collect(),
            ),
            workloads: filled(workloads::sections(result, top)),
            losses: filled(answers.iter().flat_map(|own| losses(own, top)).collect()),
            rest: filled(vec![
                already_short(result, top),
                hazards("Hazards", &result.hazards, top),
                changes::waivers(result, top),
            ]),
        }
    }
}

impl Section {
    fn of(heading: impl Into<String>, mut entries: Vec<Entry>, top: usize) -> Section {
        let more = entries.len().saturating_sub(top);
        entries.truncate(top);
        Section {
            heading: heading.into(),
            entries,
            more,
            ..Section::default()
        }
    }

    #[cfg(feature = "cli")]
    pub fn words_for_more(&self) -> Option<String> {
        let more = evictsim_model::words::grouped(self.more as u64);
        (self.more > 0).then(|| format!("and {more} more"))
    }
}

impl Entry {
    fn new(title: String) -> Entry {
        let notes = Vec::new();
        Entry { title, notes }
    }

    fn note(mut self, word: &'static str, text: impl Into<Option<String>>) -> Entry {
        self.notes.extend(text.into().map(|text| (word, text)));
        self
    }

    fn why(mut self, causes: &[Advice]) -> Entry {
        self.notes
            .extend(causes.iter().map(|own| ("why", own.why())));
        self
    }

    fn why_and_fix(mut self, causes: &[Advice]) -> Entry {
        for cause in causes {
            self.notes
                .extend([("why", cause.why()), ("fix", cause.fix())]);
        }
        self
    }
}

/// All of them are named if more than the usual is asked for.
fn names<T: std::fmt::Display>(all: impl IntoIterator<Item = T>, top: usize) -> String {
    listed(all, if top > USUAL_TOP { top } else { FEWEST_NAMES })
}

/// In the order in which each group first comes. Past `top` groups, each item is one of its own.
fn groups<T>(
    items: impl IntoIterator<Item = T>,
    top: usize,
    are_alike: impl Fn(&T, &T) -> bool,
) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        let mut shown = groups.iter_mut().take(top);
        match shown.find(|group| are_alike(&group[0], &item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}

fn terms(result: &AuditResult) -> Option<String> {
    let all = [
        (
            "dark",
            "Dark: fewer pods serve than it needs, which is 1 unless you say more.",
        ),
        ("short", "Short: some of its pods are missing."),
        ("unmanaged", "Unmanaged: no control plane is left."),
        ("luck", "By luck: no constraint keeps its pods apart."),
    ];
    let has_harm = result.workloads.iter().any(|own| own.harm().is_harmful());
    let is_used =
        |word: &str| result.finding.contains(word) || has_harm && ["dark", "short"].contains(&word);
    let used = all.into_iter().filter(|(word, _)| is_used(word));
    let sentences: Vec<_> = used.map(|(_, sentence)| sentence).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// The second answer also tells of its worst loss that the first did not explain.
fn losses(answer: &Answer, top: usize) -> Vec<Section> {
    let (case, span) = (&answer.case, show_seconds(answer.span_seconds));
    let rows = answer.losses.iter().take(top).map(|loss| {
        let availability = loss.metrics.show(Metric::Availability);
        vec![loss.lose.clone(), availability, loss.finding.clone()]
    });
    let mut sections = vec![Section {
        heading: format!("Losses{case}, worst first (availability over {span})"),
        table: Some(Table {
            alignment: "<><",
            headings: &["lose", "availability", "outcome"],
            rows: rows.collect(),
        }),
        more: answer.losses.len().saturating_sub(top),
        ..Section::default()
    }];
    let mut harmful = answer
        .losses
        .iter()
        .filter(|loss| loss.harmed().next().is_some());
    if let Some(loss) = harmful.find(|loss| answer.is_second() && answer.tells_more_of(loss)) {
        let heading = format!("If {} is lost{case}", loss.lose);
        sections.push(workloads::casualties(&heading, loss.harmed(), top));
    }
    sections
}

fn already_short(result: &AuditResult, top: usize) -> Section {
    let entries = result.already_short.iter().map(|own| {
        let title = format!("{}: {}", own.workload, serving(own.serving, own.desired));
        Entry::new(title).why_and_fix(&own.causes)
    });
    let heading = "Already short, and held only to the pods that they have";
    Section::of(heading, entries.collect(), top)
}

fn hazards(heading: &str, hazards: &[Advice], top: usize) -> Section {
    let mut hazards: Vec<_> = hazards.iter().collect();
    hazards.sort_by(|a, b| a.order(b));
    let entries = hazards.chunk_by(|a, b| a.order(b).is_eq()).map(|group| {
        let title = names(group.iter().map(|hazard| hazard.subject()), top);
        Entry::new(title).why_and_fix(std::slice::from_ref(group[0]))
    });
    Section::of(heading, entries.collect(), top)
}
