//! Which column holds what: the one that the scenario names, or else the one whose title fits best.

use evictsim_model::words::{listed, suggestion};
use evictsim_model::{Name, Note};

use super::layout::{Layout, Role};
use super::rows::{Row, Text};
use super::title::{Fit, Title};
use crate::reader::quotable;

const MOST_TITLES_SHOWN: usize = 12;

pub struct Header {
    pub line: u64,
    pub titles: Vec<Title>,
}

/// Places in a row, from 0.
pub struct Columns {
    by_role: Vec<Vec<usize>>,
    /// Those that are not read, though the scenario does not say to ignore them.
    pub unread: Vec<usize>,
    pub warnings: Vec<Note>,
}

impl Header {
    pub fn new(row: &Row) -> Header {
        Header {
            line: row.line,
            titles: row.cells.iter().map(Title::new).collect(),
        }
    }

    /// Of the node, the start and the end, those that no column could hold.
    pub fn lacks(&self, layout: &Layout) -> Vec<Role> {
        let roles = Role::NEEDED.into_iter();
        roles
            .filter(|role| self.candidates(*role, layout).is_empty())
            .collect()
    }

    fn places(&self, is_wanted: impl Fn(&Title) -> bool) -> Vec<usize> {
        let places = 0..self.titles.len();
        places.filter(|at| is_wanted(&self.titles[*at])).collect()
    }

    fn candidates(&self, role: Role, layout: &Layout) -> Vec<usize> {
        let named = named_for(role, layout);
        if !named.is_empty() {
            let places = named.iter().map(|name| self.places(|title| title.is(name)));
            return places.flatten().collect();
        }
        let fitting = self.places(|title| title.role() == Some(role) && !is_named(title, layout));
        if fitting.is_empty() && role == Role::Node {
            return self
                .places(|title| title.is_last_resort_for_node() && !is_named(title, layout));
        }
        fitting
    }

    fn best_fitting(&self, role: Role, places: &[usize]) -> Vec<usize> {
        let fit = |place: &usize| self.titles[*place].fit(role);
        let best = places.iter().map(fit).min().unwrap_or(Fit::Loose);
        places
            .iter()
            .copied()
            .filter(|at| fit(at) == best)
            .collect()
    }

    /// `` `a` and `b` ``.
    pub fn quote(&self, places: &[usize]) -> String {
        let titles = places.iter().map(|at| &self.titles[*at].text);
        let quoted = titles.map(|title| format!("`{}`", quotable(title)));
        listed(quoted, MOST_TITLES_SHOWN)
    }

    pub fn no_column_for(&self, role: Role, layout: &Layout) -> Note {
        if let Some(name) = named_for(role, layout).first() {
            return self.no_column_called(name);
        }
        let role = role.name();
        let titles = self.quote(&self.places(|title| !title.text.is_empty()));
        Note::error(format!("no column of the trace is the {role}")).help(format!(
            "call one `{role}`, or give the failure `columns: {{{role}: TITLE}}`; there are {titles}"
        ))
    }

    fn no_column_called(&self, name: &str) -> Note {
        let titles = self.titles.iter().map(|title| title.text.as_str());
        Note::error(format!("the trace has no column `{name}`")).help(suggestion(name, titles))
    }

    fn check_named(&self, layout: &Layout) -> Result<(), Note> {
        for (_, name) in &layout.titles {
            match self.places(|title| title.is(name)).len() {
                0 => return Err(self.no_column_called(name)),
                1 => {}
                _ => {
                    let message = format!("several columns of the trace are called `{name}`");
                    return Err(Note::error(message).help("rename one"));
                }
            }
        }
        Ok(())
    }
}

fn named_for(role: Role, layout: &Layout) -> Vec<&Name> {
    let own = layout.titles.iter().filter(|(own, _)| *own == role);
    own.map(|(_, name)| name).collect()
}

fn is_named(title: &Title, layout: &Layout) -> bool {
    let read = layout.titles.iter().map(|(_, name)| name);
    read.chain(&layout.ignored).any(|name| title.is(name))
}

impl Columns {
    /// `sample` is the first rows under the header.
    pub fn choose(
        header: &Header,
        sample: &[Row],
        layout: &Layout,
        text: &Text,
    ) -> Result<Columns, Note> {
        let at = |column| text.at(header.line, column);
        header.check_named(layout).map_err(|note| note.at(at(0)))?;
        let mut by_role = Vec::new();
        let mut warnings = Vec::new();
        for &role in Role::ALL {
            let mut places = header.candidates(role, layout);
            if places.len() > 1 && named_for(role, layout).is_empty() {
                let rivals = plausible(role, places, sample);
                places = header.best_fitting(role, &rivals);
                if places.len() > 1 && Role::NEEDED.contains(&role) {
                    let note = Note::error(could_each_be(role, &places, header));
                    return Err(note.help(how_to_choose(role)).at(at(places[1])));
                } else if places.len() > 1 {
                    places.clear();
                }
                if rivals.len() > 1 {
                    warnings.push(has_rivals(role, &places, &rivals, header).at(at(rivals[0])));
                }
            }
            by_role.push(places);
        }
        let mut unread = header.places(|title| !is_named(title, layout));
        unread.retain(|place| !by_role.iter().any(|places| places.contains(place)));
        Ok(Columns {
            by_role,
            unread,
            warnings,
        })
    }

    pub fn of(&self, role: Role) -> &[usize] {
        &self.by_role[role as usize]
    }

    /// Only for one of [`Role::NEEDED`], or a role that is known to have a column.
    pub fn first(&self, role: Role) -> usize {
        self.of(role)[0]
    }

    /// How many cells a row must have.
    pub fn least_cells(&self) -> usize {
        let needed = Role::NEEDED.into_iter().flat_map(|role| self.of(role));
        needed.max().map_or(0, |last| last + 1)
    }
}

/// A column of words, such as `stop reason` or `assigned to`, holds no times.
fn plausible(role: Role, places: Vec<usize>, sample: &[Row]) -> Vec<usize> {
    let holds_words = |place: &usize| {
        let mut cells = sample.iter().map(|row| row.cell(*place));
        cells.clone().any(|cell| !cell.is_empty())
            && !cells.any(|cell| cell.contains(|c: char| c.is_ascii_digit()))
    };
    if !matches!(role, Role::Start | Role::End) || places.iter().all(holds_words) {
        return places;
    }
    places.into_iter().filter(|at| !holds_words(at)).collect()
}

fn could_each_be(role: Role, places: &[usize], header: &Header) -> String {
    let (titles, role) = (header.quote(places), role.name());
    format!("the columns {titles} could each be the {role}")
}

fn has_rivals(role: Role, taken: &[usize], rivals: &[usize], header: &Header) -> Note {
    let taken = match taken {
        [] => "none".into(),
        _ => header.quote(taken),
    };
    let doubt = could_each_be(role, rivals, header);
    Note::warning(format!("{doubt}, and {taken} is taken")).help(how_to_choose(role))
}

fn how_to_choose(role: Role) -> String {
    let joined = match role {
        Role::Start | Role::End => ", or `[DATE, TIME]` to join two",
        _ => "",
    };
    let role = role.name();
    format!("say which, by giving the failure `columns: {{{role}: TITLE}}`{joined}")
}
