//! An audit as a comment on a pull request.

use evictsim_model::words::{listed, printable};
use evictsim_study::audit::AuditResult;

use crate::outline::{Outline, Section, Table};

/// GitHub takes 65,536 characters in a comment.
const MOST_BYTES: usize = 60_000;
/// Of one sentence or name.
const MOST_LETTERS: usize = 2000;

/// Each list has its first `top`, or fewer if those would not fit.
pub fn audit(result: &AuditResult, top: usize) -> String {
    let mut top = top;
    loop {
        let comment = comment(result, top);
        if comment.len() <= MOST_BYTES || top == 0 {
            return comment;
        }
        top = top.min(MOST_BYTES) / 2;
    }
}

fn comment(result: &AuditResult, top: usize) -> String {
    let outline = Outline::of(result, top);
    let verdict = match &result.gate {
        Some(gate) if gate.passed => ": passed",
        Some(_) => ": failed",
        None => "",
    };
    let mut blocks = vec![
        format!("## evictsim audit{verdict}"),
        inline(&result.finding),
    ];
    let offenders = result.offenders();
    if !offenders.is_empty() {
        blocks.push(inline(&format!(
            "The gate is not met, by {}.",
            listed(offenders, 5)
        )));
    }
    blocks.extend(
        outline
            .terms
            .map(|terms| format!("<sub>{}</sub>", inline(&terms))),
    );
    blocks.extend(outline.news.iter().flat_map(section));
    let standing = [outline.workloads, outline.losses, outline.rest];
    let standing = standing.iter().flatten().flat_map(section).collect();
    blocks.extend(folded("The whole audit, old findings too", standing));
    for (heading, notes) in [
        ("Warnings", &result.warnings),
        ("Assumptions", &result.assumptions),
    ] {
        let items = notes
            .iter()
            .take(top)
            .map(|own| format!("- {}", inline(own)));
        let list = items.collect::<Vec<_>>().join("\n");
        let list = Vec::from_iter((!list.is_empty()).then_some(list));
        blocks.extend(folded(&format!("{heading} ({})", notes.len()), list));
    }
    blocks.join("\n\n") + "\n"
}

fn folded(summary: &str, blocks: Vec<String>) -> Option<String> {
    let body = blocks.join("\n\n");
    (!blocks.is_empty())
        .then(|| format!("<details><summary>{summary}</summary>\n\n{body}\n\n</details>"))
}

fn section(section: &Section) -> Vec<String> {
    let mut lines = Vec::new();
    for (entry, number) in section.entries.iter().zip(1..) {
        let mark = if section.is_numbered {
            format!("{number}. ")
        } else {
            "- ".into()
        };
        lines.push(format!("{mark}{}", inline(&entry.title)));
        for (word, text) in &entry.notes {
            lines.push(format!(
                "{:indent$}- {word}: {}",
                "",
                inline(text),
                indent = mark.len()
            ));
        }
    }
    lines.extend(section.table.iter().flat_map(table));
    let mut blocks = vec![format!("### {}", inline(&section.heading))];
    blocks.extend((!lines.is_empty()).then(|| lines.join("\n")));
    blocks.extend(section.words_for_more().map(|more| format!("… {more}.")));
    blocks.extend(section.closing.iter().map(|own| inline(own)));
    blocks
}

fn table(table: &Table) -> Vec<String> {
    let row = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let rule = table
        .alignment
        .chars()
        .map(|side| if side == '<' { "---" } else { "--:" });
    let head = [table.headings.to_vec(), rule.collect()];
    let head = head.map(|cells| row(cells.into_iter().map(String::from).collect()));
    let cell = |text: &String| inline(text).replace('|', "\\|");
    let body = table
        .rows
        .iter()
        .map(|cells| row(cells.iter().map(cell).collect()));
    head.into_iter().chain(body).collect()
}

/// Any word that could be markup, a link, a mention or an emoji is set as code, in which nothing is.
/// A backslash would not stop the last three.
fn inline(text: &str) -> String {
    let text: String = printable(text).chars().take(MOST_LETTERS).collect();
    let pieces: Vec<_> = text.split('`').collect();
    if pieces.len().is_multiple_of(2) {
        return words(&text);
    }
    let mut line = String::new();
    for (piece, is_code) in pieces.into_iter().zip([false, true].into_iter().cycle()) {
        let set = if is_code { code(piece) } else { words(piece) };
        // Two spans that touched would be read as one.
        if line.ends_with('`') && set.starts_with('`') {
            line.push(' ');
        }
        line += &set;
    }
    line.trim().into()
}

fn words(text: &str) -> String {
    let set = text.split(' ').enumerate().map(|(position, word)| {
        let opened = word.trim_start_matches(['(', '"']);
        let core = opened.trim_end_matches([')', '"', ',', '.', ':', ';']);
        let is_list_mark =
            position == 0 && word != core && core.bytes().all(|own| own.is_ascii_digit());
        if core.is_empty() || is_plain(core) && !is_list_mark {
            return word.into();
        }
        let (opening, closing) = (&word[..word.len() - opened.len()], &opened[core.len()..]);
        format!("{opening}{}{closing}", code(core))
    });
    set.collect::<Vec<_>>().join(" ")
}

/// A word of prose, or a figure.
fn is_plain(word: &str) -> bool {
    let is_figure = word.starts_with(|letter: char| letter.is_ascii_digit());
    let is_usual = |letter: char| {
        letter.is_alphanumeric() || "-'()".contains(letter) || is_figure && ".,%/".contains(letter)
    };
    word.starts_with(char::is_alphanumeric) && word.chars().all(is_usual)
}

fn code(text: &str) -> String {
    let longest = text
        .split(|letter| letter != '`')
        .map(str::len)
        .max()
        .unwrap_or(0);
    let fence = "`".repeat(longest + 1);
    let padding = if longest > 0 || text.is_empty() {
        " "
    } else {
        ""
    };
    format!("{fence}{padding}{text}{padding}{fence}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_text_stays_text() {
        for (text, expected) in [
            ("3 pods (2.5%) can't fit.", "3 pods (2.5%) can't fit."),
            ("ask @team, see #12", "ask `@team`, see `#12`"),
            (
                "<img src=x> **a** [b](c)",
                "`<img` `src=x>` `**a**` `[b](c`)",
            ),
            ("www.example.com :tada:", "`www.example.com` `:tada`:"),
            ("use `a: b`, or a`b", "use `` `a ``: `` b` ``, or `` a`b ``"),
            ("`a``b`", "`a` `b`"),
            ("# 1. x", "`#` 1. x"),
            ("1. x", "`1`. x"),
            ("    - x", "`-` x"),
        ] {
            assert_eq!(inline(text), expected);
        }
    }
}
