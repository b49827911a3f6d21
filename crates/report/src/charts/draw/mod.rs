//! What all charts share. A chart is a list of shapes, which plotters then draws as SVG or as a bitmap.

mod axis;
mod lettering;
pub mod palette;
mod plot;
mod png;
mod sheet;
mod svg;

use plotters::style::RGBColor;

pub use self::axis::{Axis, Unit};
pub use self::lettering::{Anchor, Pen};
pub use self::plot::{Plot, Rows};
pub use self::sheet::{Key, MARGIN, Sheet};

/// In CSS pixels from the top left.
pub type Point = (f64, f64);

/// plotters draws on whole numbers, so both formats have this many to a CSS pixel.
const FINENESS: f64 = 2.0;

pub struct Chart {
    /// Of its files, without the ending.
    pub name: String,
    /// Its title and subtitle, for those who cannot see it.
    description: String,
    width: f64,
    height: f64,
    shapes: Vec<Shape>,
}

enum Shape {
    Rectangle {
        from: Point,
        to: Point,
        colour: RGBColor,
    },
    Area {
        outline: Vec<Point>,
        colour: RGBColor,
    },
    Line {
        points: Vec<Point>,
        width: f64,
        colour: RGBColor,
    },
    Dot {
        at: Point,
        radius: f64,
        colour: RGBColor,
    },
    Text {
        at: Point,
        text: String,
        pen: Pen,
    },
}

fn fine(length: f64) -> i32 {
    (length.clamp(-100.0, 10_000.0) * FINENESS).round() as i32
}

fn fine_point((x, y): Point) -> (i32, i32) {
    (fine(x), fine(y))
}

/// Without the points that lie on the way between their neighbours, of which a flat line has hundreds.
fn fine_path(points: &[Point]) -> Vec<(i32, i32)> {
    let mut path: Vec<(i32, i32)> = Vec::new();
    for next in points.iter().copied().map(fine_point) {
        if let [.., before, last] = path[..] {
            let is_between = |a: i32, b: i32, c: i32| (a.min(c)..=a.max(c)).contains(&b);
            let is_straight = (before.0 == next.0 || before.1 == next.1)
                && is_between(before.0, last.0, next.0)
                && is_between(before.1, last.1, next.1);
            path.truncate(path.len() - usize::from(is_straight));
        }
        if path.last() != Some(&next) {
            path.push(next);
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_loses_its_idle_points_and_keeps_its_spikes() {
        let path = fine_path(&[
            (0.0, 0.0),
            (1.0, 0.0),
            (2.0, 0.0),
            (2.0, 5.0),
            (2.0, 0.0),
            (2.0, 0.0),
            (3.0, 0.0),
        ]);
        assert_eq!(path, [(0, 0), (4, 0), (4, 10), (4, 0), (6, 0)]);
    }
}
