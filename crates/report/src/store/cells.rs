//! Text and numbers as the cells of a CSV file.

use evictsim_model::words::printable;
use evictsim_study::sweep::Grid;

/// Lines are made one at a time, and most are no longer than this.
const LINE_BYTES: usize = 256;

/// A spreadsheet would run text that begins like a formula, unless an apostrophe comes first.
pub fn text(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err();
    format!("{}{}", if is_formula { "'" } else { "" }, printable(text))
}

pub fn number(value: Option<f64>) -> String {
    // Adding zero turns -0 into 0.
    value.map_or(String::new(), |value| (value + 0.0).to_string())
}

/// The headings of the varied paths.
pub fn paths(grid: &Grid) -> Vec<String> {
    grid.axes.iter().map(|axis| text(&axis.path)).collect()
}

pub fn line(cells: &[String]) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .buffer_capacity(LINE_BYTES)
        .from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = writer.write_record(cells);
    writer.into_inner().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_stays_text_and_a_negative_number_a_number() {
        assert_eq!(
            ["=1+1", "@x", "-3", "-a", "a=b"].map(text),
            ["'=1+1", "'@x", "-3", "'-a", "a=b"]
        );
    }
}
