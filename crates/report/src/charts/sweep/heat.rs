//! The median recovery time over two settings.

use evictsim_study::show_seconds;
use evictsim_study::sweep::Cell;

use super::{Setting, Sweep, recovery};
use crate::charts::draw::palette::{NEVER, NEVER_INK, ink_on, viridis};
use crate::charts::draw::{Axis, Chart, Drawn, Frame, Grid, Pen, Plot, Sheet, Unit};
use crate::charts::evenly;

const MOST_COLUMNS: usize = 32;
const MOST_ROWS: usize = 24;

/// A cell of the sweep, at its place in the map.
struct Tile<'a> {
    column: usize,
    row: usize,
    cell: &'a Cell,
}

impl Tile<'_> {
    fn median(&self) -> Option<f64> {
        recovery(self.cell).p50
    }

    /// The median run recovered, but not every run did.
    fn is_mixed(&self) -> bool {
        self.median().is_some() && recovery(self.cell).nulls > 0
    }

    fn figure(&self) -> String {
        match self.median() {
            Some(median) => show_seconds(median) + self.sign(),
            None => "never".into(),
        }
    }

    /// For where there is no room for a figure.
    fn sign(&self) -> &'static str {
        match self.median() {
            None => "×",
            Some(_) if self.is_mixed() => "*",
            Some(_) => "",
        }
    }

    fn draw(&self, scale: &Axis, has_figures: bool, plot: &Plot) -> Drawn {
        let ground = self
            .median()
            .map_or(NEVER, |median| viridis(scale.share(median)));
        plot.cell(self.column, self.row, 1, ground)?;
        let label = if has_figures {
            &self.figure()
        } else {
            self.sign()
        };
        let ink = self.median().map_or(NEVER_INK, |_| ink_on(ground));
        let middle = (self.column as f64, self.row as f64);
        plot.label(middle, (0, 0), label, Pen::SMALL.centred().coloured(ink))
    }
}

fn tiles<'a>(sweep: &'a Sweep, columns: &[Setting], rows: &[Setting]) -> Vec<Tile<'a>> {
    let mut tiles = Vec::new();
    for (row, down) in rows.iter().enumerate() {
        for (column, across) in columns.iter().enumerate() {
            if let Some(cell) = sweep.cell(&[*across, *down]) {
                tiles.push(Tile { column, row, cell });
            }
        }
    }
    tiles
}

pub fn chart(sweep: &Sweep, across: usize, down: usize, width: f64) -> Chart {
    let columns = evenly(sweep.settings_of(across), MOST_COLUMNS);
    let rows = evenly(sweep.settings_of(down), MOST_ROWS);
    let tiles = tiles(sweep, &columns, &rows);
    let scale = Axis::around(Unit::Seconds, tiles.iter().filter_map(Tile::median), 4);
    let title = "Recovery time over two settings";
    let heading = sweep.heading(width, title, "the median of each cell.");
    heading.draw("sweep-heatmap", |sheet| {
        if tiles.iter().any(|tile| tile.median().is_some()) {
            draw_colour_bar(&scale, sheet)?;
        }
        sheet.note(sweep.path(down))?;
        let heads = Axis::named(columns.iter().map(|column| sweep.value(*column)));
        let names: Vec<_> = rows.iter().map(|row| sweep.value(*row)).collect();
        let pitch = (600 / rows.len() as i32).clamp(36, 80);
        let mut frame = Frame::rows(heads, &names, pitch, sheet.width / 4);
        frame.grid = Grid::None;
        frame.title = sweep.path(across);
        let plot = frame.draw(sheet)?;
        let room = (plot.sides().len() / columns.len()) as i32 - 4;
        let has_figures = Pen::SMALL.widest(tiles.iter().map(Tile::figure)) < room;
        for tile in &tiles {
            tile.draw(&scale, has_figures, &plot)?;
        }
        if !has_figures && tiles.iter().any(|tile| tile.median().is_none()) {
            sheet.note("× The median run never recovered.")?;
        }
        if tiles.iter().any(Tile::is_mixed) {
            sheet.note("* Some of the cell's runs never recovered.")?;
        }
        let all_columns = sweep.values(across).len();
        let all_rows = sweep.values(down).len();
        if columns.len() < all_columns || rows.len() < all_rows {
            sheet.note(&format!(
                "An even selection of {} by {} of the {all_columns} by {all_rows} values.",
                columns.len(),
                rows.len()
            ))?;
        }
        sweep.note_held_settings(sheet)
    })
}

/// plotters has colour maps, but no key to them.
fn draw_colour_bar(scale: &Axis, sheet: &mut Sheet) -> Drawn {
    const SHADES: u32 = 40;
    const WIDTH: i32 = 560;
    let mut frame = Frame::new(scale.clone(), Axis::blank(), 20);
    frame.grid = Grid::None;
    frame.headroom = 8;
    frame.gutter += frame.sides(sheet).len() as i32 - WIDTH;
    let plot = frame.draw(sheet)?;
    let step = (scale.high - scale.low) / f64::from(SHADES);
    for shade in 0..SHADES {
        let from = scale.low + step * f64::from(shade);
        let colour = viridis(scale.share(from + step / 2.0));
        // Each runs under the next, so that no seam shows when the chart is scaled.
        plot.block([(from, 0.0), (from + 2.0 * step, 1.0)], colour)?;
    }
    Ok(())
}
