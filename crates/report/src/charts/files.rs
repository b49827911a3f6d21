//! Charts as files.

use std::path::{Path, PathBuf};

use evictsim_model::Note;

use super::Chart;
use crate::store;
use crate::store::charts::{FOLDER, remove_all};

/// Writes each chart as SVG and as PNG, in place of any earlier ones.
pub fn write_all(results: &Path, charts: &[Chart]) -> Result<Vec<PathBuf>, Note> {
    remove_all(results);
    let mut written = Vec::new();
    for chart in charts {
        let svg = results.join(FOLDER).join(format!("{}.svg", chart.name));
        store::write(&svg, chart.svg().as_bytes())?;
        let png = svg.with_extension("png");
        let bytes = chart
            .png()
            .map_err(|error| store::unwritable(&png, &*error))?;
        store::write(&png, &bytes)?;
        written.extend([svg, png]);
    }
    Ok(written)
}
