//! A lane for each outage of a node, from the failure to its return.

use evictsim_model::words::{counted, grouped};
use evictsim_study::run::Lane;
use evictsim_study::show_seconds;

use super::Run;
use crate::charts::draw::palette::{
    Colour, GREY, INK, NEVER_INK, ORANGE, PURPLE, SKY, VERMILION, tint,
};
use crate::charts::draw::{Axis, Chart, Key, Pen, Rows, Sheet, Unit};
use crate::charts::evenly;

/// Up to so many lanes each have a name.
const MOST_NAMED: usize = 32;
const MOST_LANES: usize = 80;
/// In seconds.
const SHORTEST_STAGE: f64 = 0.2;

const STAGES: [(Colour, &str); 6] = [
    (VERMILION, "not yet noticed (grace period)"),
    (ORANGE, "not yet tainted (rate limit)"),
    (SKY, "toleration"),
    (tint(SKY, 0.4), "tainted, nothing evicted"),
    (PURPLE, "pods evicted"),
    (GREY, "Node deleted"),
];

/// When each stage begins, in order of time. The last lasts until the node is back.
fn stages(lane: &Lane) -> Vec<(f64, usize)> {
    let [tolerating, spared] =
        [lane.evicted.is_some(), lane.evicted.is_none()].map(|is| lane.tainted.filter(|_| is));
    let starts = [
        Some(lane.down),
        lane.noticed,
        tolerating,
        spared,
        lane.evicted,
        lane.removed,
    ];
    let mut stages: Vec<_> = starts
        .into_iter()
        .zip(0..)
        .filter_map(|(start, stage)| Some((start?, stage)))
        .collect();
    stages.sort_by(|a, b| a.0.total_cmp(&b.0));
    stages.dedup_by(|later, earlier| later.1 < earlier.1);
    // A stage that the next follows at once would be in the legend and nowhere to be seen.
    let lasts = |place: &usize| {
        stages
            .get(place + 1)
            .is_none_or(|next| next.0 - stages[*place].0 > SHORTEST_STAGE)
    };
    (0..stages.len())
        .filter(lasts)
        .map(|place| stages[place])
        .collect()
}

pub fn chart(run: Run, width: f64) -> Chart {
    let (title, end) = ("What became of each failed node", run.series.end);
    let mut lanes: Vec<_> = run.series.lanes.iter().collect();
    if lanes.is_empty() {
        return run
            .sheet(width, title, "no node went down.")
            .finish("lanes");
    }
    let turn = |lane: &Lane| lane.tainted.or(lane.noticed).unwrap_or(f64::MAX);
    lanes.sort_by(|a, b| a.down.total_cmp(&b.down).then(turn(a).total_cmp(&turn(b))));
    let first = lanes[0].down;
    let last = lanes
        .iter()
        .map(|lane| lane.up.unwrap_or(end))
        .fold(first, f64::max);
    let length = |lane: &Lane| lane.up.unwrap_or(end) - lane.down;
    let mut lengths: Vec<_> = lanes.iter().map(|lane| length(lane)).collect();
    lengths.sort_by(f64::total_cmp);
    // Outages that are scattered over a long run would be slivers on its clock, so they are set to start together.
    let is_aligned = lengths[lengths.len() / 2] < 0.03 * (last - first);
    if is_aligned {
        lanes.sort_by(|a, b| length(a).total_cmp(&length(b)));
    }
    let lanes = evenly(lanes, MOST_LANES);
    let outages = run.series.outages.max(lanes.len() as u64);
    let mut sheet = run.sheet(
        width,
        title,
        &format!(
            "{}, from failure to return.",
            counted(outages, "node outage")
        ),
    );
    legend(&lanes, &mut sheet);
    let (across, axis_title) = match is_aligned {
        true => {
            let usual = lengths[lengths.len() * 4 / 5];
            (
                Axis::around(Unit::Seconds, [0.0, usual], sheet.steps() - 1.0),
                "time since the node failed",
            )
        }
        false => (
            Axis::between(
                Unit::Seconds,
                (first - (last - first) * 0.1).max(0.0),
                last,
                sheet.steps() - 1.0,
            ),
            "",
        ),
    };
    let (pitch, named) = if lanes.len() <= MOST_NAMED {
        (if lanes.len() > 16 { 15.0 } else { 20.0 }, 1)
    } else {
        ((400 / lanes.len()) as f64, 4)
    };
    let names: Vec<_> = lanes
        .iter()
        .enumerate()
        .map(|(row, lane)| if row % named == 0 { &*lane.node } else { "" })
        .collect();
    let rows = Rows::new(&mut sheet, &names, pitch, 58.0, across, axis_title);
    for (row, lane) in lanes.iter().enumerate() {
        let origin = if is_aligned { lane.down } else { 0.0 };
        draw_lane(lane, row, origin, end, &rows, &mut sheet);
        let (label, pen) = match lane.up {
            Some(_) => (show_seconds(length(lane)), Pen::SMALL),
            None => (
                "never".into(),
                Pen {
                    is_bold: true,
                    ..Pen::SMALL.coloured(NEVER_INK)
                },
            ),
        };
        if row % named == 0 {
            sheet.text(
                (rows.right + 10.0, rows.y(row)),
                &pen.clip(&label, 60.0),
                pen,
            );
        }
    }
    if (lanes.len() as u64) < outages {
        let order = if is_aligned {
            "shortest first"
        } else {
            "in the order in which they failed and were tainted"
        };
        sheet.note(&format!(
            "An even selection of {} of the {} outages, {order}.",
            lanes.len(),
            grouped(outages)
        ));
    }
    let is_cut = lanes
        .iter()
        .any(|lane| lane.up.is_none() || is_aligned && length(lane) > rows.across.high);
    sheet.note(&format!(
        "{}On the right is how long the node took to return.{}",
        if named > 1 {
            "Every fourth lane is named. "
        } else {
            ""
        },
        if is_cut {
            " An arrow is an outage that outlasts the axis."
        } else {
            ""
        }
    ));
    sheet.finish("lanes")
}

fn legend(lanes: &[&Lane], sheet: &mut Sheet) {
    let seen: Vec<_> = lanes
        .iter()
        .flat_map(|lane| stages(lane))
        .map(|(_, stage)| stage)
        .collect();
    let entries = STAGES
        .iter()
        .enumerate()
        .filter(|(stage, _)| seen.contains(stage));
    sheet.legend(entries.map(|(_, (colour, label))| (Key::Patch(*colour), label)));
}

fn draw_lane(lane: &Lane, row: usize, origin: f64, end: f64, rows: &Rows, sheet: &mut Sheet) {
    let (stages, back) = (stages(lane), lane.up.unwrap_or(end));
    let ends = stages.iter().skip(1).map(|(start, _)| *start).chain([back]);
    for ((from, stage), to) in stages.iter().zip(ends) {
        rows.bar(
            sheet,
            row,
            (from - origin, to - origin),
            STAGES[*stage].0,
            "",
        );
    }
    let x = rows.x(back - origin);
    if lane.up.is_none() || back - origin > rows.across.high {
        sheet.arrowhead(
            (x, rows.y(row)),
            2.0 * rows.reach(),
            if lane.up.is_none() { NEVER_INK } else { INK },
        );
    }
}
