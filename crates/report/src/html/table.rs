//! Tables that sort by a figure's value, and not by its wording.

use evictsim_model::Metric;
use evictsim_model::words::grouped;
use evictsim_study::Reading;

use super::escaped;

/// More would make the page of a large cluster too heavy to send.
pub const MOST_ROWS: usize = 500;
/// Longer words than this may fold.
const LONGEST_LABEL: usize = 30;

pub struct Field {
    text: String,
    /// Infinite for "never". Words have none.
    value: Option<f64>,
    is_bad: bool,
}

impl Field {
    pub fn words(text: impl Into<String>) -> Field {
        Field {
            text: text.into(),
            value: None,
            is_bad: false,
        }
    }

    pub fn figure(text: impl Into<String>, value: f64) -> Field {
        Field {
            value: Some(value),
            ..Field::words(text)
        }
    }

    pub fn count(count: u64) -> Field {
        Field::figure(grouped(count), count as f64)
    }

    pub fn ratio(part: u64, whole: u64) -> Field {
        Field::figure(
            format!("{}/{}", grouped(part), grouped(whole)),
            part as f64 / whole.max(1) as f64,
        )
        .bad_if(part < whole)
    }

    pub fn metric(metric: Metric, reading: Reading) -> Field {
        Field {
            text: reading.show(metric),
            value: reading.extended(),
            is_bad: reading.is_never(),
        }
    }

    pub fn bad_if(self, is_bad: bool) -> Field {
        Field { is_bad, ..self }
    }

    fn html(&self) -> String {
        let class = if self.is_bad {
            " class=\"bad\""
        } else if self.value.is_none() && self.text.len() > LONGEST_LABEL {
            " class=\"prose\""
        } else {
            ""
        };
        let value = match self.value {
            None => String::new(),
            Some(value) if value.is_finite() => format!(" data-value=\"{value:?}\""),
            Some(value) => format!(
                " data-value=\"{}1e308\"",
                if value < 0.0 { "-" } else { "" }
            ),
        };
        format!("<td{class}{value}>{}</td>", escaped(&self.text))
    }
}

pub fn html<S: AsRef<str>>(columns: &[S], rows: &[Vec<Field>]) -> String {
    let mut html = String::from("<div class=\"table\"><table>\n<thead><tr>");
    for (column, name) in columns.iter().enumerate() {
        let mut fields = rows.iter().filter_map(|row| row.get(column));
        let has_figures = fields.any(|field| field.value.is_some());
        let class = if has_figures {
            " class=\"figures\""
        } else {
            ""
        };
        html += &format!(
            "<th{class}><button>{}</button></th>",
            escaped(name.as_ref())
        );
    }
    html += "</tr></thead>\n<tbody>\n";
    for row in rows {
        html += &format!(
            "<tr>{}</tr>\n",
            row.iter().map(Field::html).collect::<String>()
        );
    }
    html + "</tbody>\n</table></div>\n"
}
