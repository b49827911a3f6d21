//! Tables that sort by a figure's value, and not by its wording.

use evictsim_model::Metric;
use evictsim_model::words::grouped;
use evictsim_study::{Metrics, show_metric};

use super::escaped;

/// More would make the page of a large cluster too heavy to send.
pub const MOST_ROWS: usize = 500;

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

    pub fn metric(metric: Metric, value: Option<f64>) -> Field {
        Field::figure(show_metric(metric, value), value.unwrap_or(f64::INFINITY))
            .bad_if(value.is_none())
    }

    pub fn of(metrics: &Metrics, metric: Metric) -> Field {
        Field::metric(metric, metrics.get(metric))
    }

    pub fn bad_if(self, is_bad: bool) -> Field {
        Field { is_bad, ..self }
    }

    fn html(&self) -> String {
        let is_prose = self.value.is_none() && self.text.len() > 30;
        let class = match self.is_bad {
            true => " class=\"bad\"",
            false if is_prose => " class=\"prose\"",
            false => "",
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
    let heading = |(column, name): (usize, &S)| {
        let has_figures = rows
            .iter()
            .any(|row| row.get(column).is_some_and(|field| field.value.is_some()));
        let class = if has_figures {
            " class=\"figures\""
        } else {
            ""
        };
        format!(
            "<th{class}><button>{}</button></th>",
            escaped(name.as_ref())
        )
    };
    let row = |row: &Vec<Field>| {
        format!(
            "<tr>{}</tr>\n",
            row.iter().map(Field::html).collect::<String>()
        )
    };
    format!(
        "<div class=\"table\"><table>\n<thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody>\n</table></div>\n",
        columns.iter().enumerate().map(heading).collect::<String>(),
        rows.iter().map(row).collect::<String>(),
    )
}
