//! Puts a page and its charts into a folder of results.

use std::path::{Path, PathBuf};

use evictsim_model::Note;

use super::folder::{Folder, swap};
use super::guard::Guard;
use super::manifest::Manifest;
use super::{PAGE, charts, unwritable};
use crate::charts::Chart;

/// It is locked before its results are read, so that they cannot change under their report.
pub struct ReportFolder(Folder);

#[derive(Clone, Debug)]
pub struct Written {
    pub page: PathBuf,
    /// Each as SVG and as PNG.
    pub charts: Vec<PathBuf>,
}

impl ReportFolder {
    pub fn open(path: &Path) -> Result<ReportFolder, Note> {
        Manifest::required(path)?;
        let mut folder = Folder::inspect(path, Guard::default())?;
        folder.lock()?;
        Ok(ReportFolder(folder))
    }

    /// An earlier report stays whole until all of this one is written.
    pub(crate) fn write(self, html: &str, charts: &[Chart]) -> Result<Written, Note> {
        let ReportFolder(mut folder) = self;
        let page = folder.permit(PAGE)?;
        let mut permits = Vec::new();
        for chart in charts {
            let name = format!("{}/{}", charts::FOLDER, chart.name);
            let svg = folder.permit(&format!("{name}.svg"))?;
            let png = folder.permit(&format!("{name}.png"))?;
            permits.push((chart, svg, png));
        }

        let mut staged = vec![page.stage(html.as_bytes())?];
        let mut paths = Vec::new();
        for (chart, svg, png) in permits {
            let pixels = chart.png();
            let pixels = pixels.map_err(|error| unwritable(&png.path, &*error))?;
            staged.extend([svg.stage(chart.svg().as_bytes())?, png.stage(&pixels)?]);
            paths.extend([svg.path, png.path]);
        }
        swap(folder.stale_report(), staged)?;
        Ok(Written {
            page: page.path,
            charts: paths,
        })
    }
}
