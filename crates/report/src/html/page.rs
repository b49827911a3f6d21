//! A page in the making. Every method takes plain text and escapes it.

use evictsim_model::words::{grouped, listed};
use evictsim_study::Advice;

use super::table::{self, Field};
use super::{Source, escaped};
use crate::charts::Chart;
use crate::outline::Section;

/// The browser itself then refuses any request that the page might make.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
const MOST_ITEMS: usize = 50;

/// The same charts, laid out for a desktop and for a phone.
pub struct Figures {
    pub wide: Vec<Chart>,
    pub narrow: Vec<Chart>,
}

/// Something that is wrong with a subject, and what to do about it.
pub struct Trouble<'a> {
    pub subject: &'a str,
    /// How it stands, such as `2 of 3 serving`.
    pub state: Option<String>,
    pub advice: &'a [Advice],
}

impl Trouble<'_> {
    /// Whether one paragraph would be true of both.
    fn is_like(&self, other: &Trouble) -> bool {
        self.state == other.state && Advice::all_alike(self.advice, other.advice)
    }
}

pub struct Page {
    title: String,
    body: String,
}

impl Page {
    pub fn new(kind: &str, name: &str, facts: &str) -> Page {
        let mut page = Page {
            title: format!("{name}: evictsim {kind}"),
            body: String::new(),
        };
        page.element("p", "kind", &format!("evictsim {kind}"));
        page.element("h1", "", name);
        page.element("p", "quiet", facts);
        page
    }

    fn element(&mut self, tag: &str, class: &str, text: &str) {
        let class = if class.is_empty() {
            String::new()
        } else {
            format!(" class=\"{class}\"")
        };
        if !text.is_empty() {
            self.body += &format!("<{tag}{class}>{}</{tag}>\n", escaped(text));
        }
    }

    pub fn finding(&mut self, text: &str) {
        self.element("p", "finding", text);
    }

    pub fn alarm(&mut self, text: &str) {
        self.element("p", "finding alarm", text);
    }

    pub fn heading(&mut self, text: &str) {
        self.element("h2", "", text);
    }

    pub fn subheading(&mut self, text: &str) {
        self.element("h3", "", text);
    }

    pub fn remark(&mut self, text: &str) {
        self.element("p", "quiet", text);
    }

    pub fn code(&mut self, text: &str) {
        let lines: Vec<_> = text.lines().map(escaped).collect();
        self.body += &format!("<pre>{}</pre>\n", lines.join("\n"));
    }

    /// A row of large figures, each over its name.
    pub fn headline(&mut self, figures: impl IntoIterator<Item = (&'static str, String)>) {
        self.body += "<dl>\n";
        for (name, figure) in figures {
            self.body += &format!("<div><dt>{name}</dt><dd>{}</dd></div>\n", escaped(&figure));
        }
        self.body += "</dl>\n";
    }

    pub fn figures(&mut self, figures: &Figures) {
        for (wide, narrow) in figures.wide.iter().zip(&figures.narrow) {
            let wide = wide.svg();
            let narrow = narrow.svg();
            self.body += &format!(
                "<figure class=\"wide\">{wide}</figure>\n\
                 <figure class=\"narrow\">{narrow}</figure>\n"
            );
        }
    }

    /// Two to a row, where there is room.
    pub fn pairs(&mut self, charts: &[Chart]) {
        self.body += "<div class=\"pairs\">\n";
        for chart in charts {
            self.body += &format!("<figure>{}</figure>\n", chart.svg());
        }
        self.body += "</div>\n";
    }

    /// Nothing, if there are no rows. `whole` is the file that has the rows for which there is no
    /// room.
    pub fn table<S: AsRef<str>>(
        &mut self,
        heading: &str,
        columns: &[S],
        rows: impl ExactSizeIterator<Item = Vec<Field>>,
        whole: &str,
    ) {
        let all = rows.len();
        if all > 0 {
            self.heading(heading);
            self.body += &table::html(columns, &rows.take(table::MOST_ROWS).collect::<Vec<_>>());
        }
        if all > table::MOST_ROWS {
            self.remark(&format!(
                "The first {} of {} rows. The rest are in {whole}.",
                table::MOST_ROWS,
                grouped(all as u64)
            ));
        }
    }

    pub fn list(&mut self, heading: &str, items: &[String]) {
        if !items.is_empty() {
            self.heading(heading);
            self.body += "<ul>\n";
            for item in items.iter().take(MOST_ITEMS) {
                self.element("li", "", item);
            }
            self.body += "</ul>\n";
            self.more(items.len(), MOST_ITEMS);
        }
    }

    pub fn more(&mut self, all: usize, shown: usize) {
        if all > shown {
            self.remark(&format!("And {} more.", grouped((all - shown) as u64)));
        }
    }

    pub fn advice(&mut self, advice: &[Advice]) {
        self.body += "<ul>\n";
        for one in advice.iter().take(MOST_ITEMS) {
            self.body += &format!(
                "<li>{}<br><b>Fix:</b> {}</li>\n",
                escaped(&one.why()),
                escaped(&one.fix())
            );
        }
        self.body += "</ul>\n";
    }

    /// But for its table.
    pub fn section(&mut self, section: &Section) {
        self.heading(&section.heading);
        for (entry, number) in section.entries.iter().zip(1..) {
            let number = section.is_numbered.then(|| format!("{number}. "));
            let title = with_code(&(number.unwrap_or_default() + &entry.title));
            self.body += &format!("<p class=\"subject\">{title}</p>\n<ul>\n");
            for (word, text) in &entry.notes {
                self.body += &format!("<li><b>{word}:</b> {}</li>\n", with_code(text));
            }
            self.body += "</ul>\n";
        }
        self.more(section.more, 0);
        for sentence in &section.closing {
            self.body += &format!("<p>{}</p>\n", with_code(sentence));
        }
    }

    /// Subjects with the same trouble are told together, in at most `most` groups.
    pub fn troubles<'a>(&mut self, troubles: impl IntoIterator<Item = Trouble<'a>>, most: usize) {
        let mut groups: Vec<Vec<Trouble>> = Vec::new();
        let mut left_out = 0;
        for trouble in troubles {
            match groups.iter().position(|group| group[0].is_like(&trouble)) {
                Some(group) => groups[group].push(trouble),
                None if groups.len() < most => groups.push(vec![trouble]),
                None => left_out += 1,
            }
        }
        for group in groups {
            let subjects = escaped(&listed(group.iter().map(|trouble| trouble.subject), 6));
            let state = group[0]
                .state
                .as_ref()
                .map(|state| format!(": {}", escaped(state)));
            let state = state.unwrap_or_default();
            self.body += &format!("<p class=\"subject\"><b>{subjects}</b>{state}</p>\n");
            self.advice(group[0].advice);
        }
        self.more(left_out, 0);
    }

    pub fn notes(&mut self, warnings: &[String], assumptions: &[String]) {
        self.list("Warnings", warnings);
        self.list("Assumptions", assumptions);
    }

    pub fn commands(&mut self, sources: &[&Source]) {
        self.heading("Make it again");
        for source in sources {
            match &source.command {
                Some(command) => self.element("pre", "", command),
                None => self.remark("A program made it, through the library."),
            }
        }
        let mut releases: Vec<_> = sources
            .iter()
            .map(|source| source.stored.release.as_str())
            .collect();
        releases.dedup();
        self.remark(&format!("Simulated by evictsim {}.", listed(&releases, 2)));
        if releases.len() > 1 {
            self.remark("Releases differ in their results, so some of the changes may be theirs.");
        }
    }

    pub fn finish(self) -> String {
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
             <link rel=\"icon\" href=\"data:,\">\n<title>{}</title>\n<style>\n{}</style>\n</head>\n\
             <body>\n{}<script>\n{}</script>\n</body>\n</html>\n",
            escaped(&self.title),
            include_str!("style.css"),
            self.body,
            include_str!("sort.js"),
        )
    }
}

/// Sets what stands between backticks as code.
fn with_code(text: &str) -> String {
    if !text.matches('`').count().is_multiple_of(2) {
        return escaped(text);
    }
    let set = text.split('`').enumerate().map(|(place, piece)| {
        if place.is_multiple_of(2) {
            escaped(piece)
        } else {
            format!("<code>{}</code>", escaped(piece))
        }
    });
    set.collect()
}
