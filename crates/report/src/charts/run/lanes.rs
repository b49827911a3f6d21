//! A lane for each outage of a node, from the failure to its return.

use std::collections::BTreeSet;

use evictsim_model::words::{counted, grouped};
use evictsim_study::run::{Lane, Series};
use evictsim_study::show_seconds;
use plotters::style::RGBColor;

use super::Run;
use crate::charts::draw::palette::{GREY, INK, NEVER_INK, ORANGE, PURPLE, SKY, VERMILION, tint};
use crate::charts::draw::{Axis, Chart, Drawn, Key, Pen, Rows, Sheet, Unit};
use crate::charts::evenly;

const NAME: &str = "lanes";
const TITLE: &str = "What became of each failed node";
/// Up to so many lanes each have a name.
const MOST_NAMED: usize = 32;
const MOST_LANES: usize = 80;
const GUTTER: i32 = 116;
/// In seconds.
const SHORTEST_STAGE: f64 = 0.2;
/// An outage that lasts less than this share of the axis is too thin to read.
const SLIVER: f64 = 0.03;

/// In the order in which a node goes through them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Unnoticed,
    Untainted,
    Tolerated,
    Spared,
    Evicted,
    Deleted,
}

impl Stage {
    fn colour(self) -> RGBColor {
        match self {
            Stage::Unnoticed => VERMILION,
            Stage::Untainted => ORANGE,
            Stage::Tolerated => SKY,
            Stage::Spared => tint(SKY, 0.4),
            Stage::Evicted => PURPLE,
            Stage::Deleted => GREY,
        }
    }

    fn label(self) -> &'static str {
        match self {
            Stage::Unnoticed => "not yet noticed (grace period)",
            Stage::Untainted => "not yet tainted (rate limit)",
            Stage::Tolerated => "toleration",
            Stage::Spared => "tainted, nothing evicted",
            Stage::Evicted => "pods evicted",
            Stage::Deleted => "Node deleted",
        }
    }
}

#[derive(Clone, Copy)]
struct Start {
    stage: Stage,
    at: f64,
}

/// When each stage begins, in order of time. The last lasts until the node is back.
fn starts(lane: &Lane) -> Vec<Start> {
    let tainted = if lane.evicted.is_some() {
        Stage::Tolerated
    } else {
        Stage::Spared
    };
    let times = [
        (Stage::Unnoticed, Some(lane.down)),
        (Stage::Untainted, lane.noticed),
        (tainted, lane.tainted),
        (Stage::Evicted, lane.evicted),
        (Stage::Deleted, lane.removed),
    ];
    let mut starts: Vec<_> = times
        .into_iter()
        .filter_map(|(stage, at)| Some(Start { stage, at: at? }))
        .collect();
    starts.sort_by(|a, b| a.at.total_cmp(&b.at));
    starts.dedup_by(|later, earlier| later.stage < earlier.stage);
    // A stage that the next follows at once would be in the legend and nowhere to be seen.
    let lasting = starts
        .windows(2)
        .filter(|pair| pair[1].at - pair[0].at > SHORTEST_STAGE)
        .map(|pair| pair[0]);
    lasting.chain(starts.last().copied()).collect()
}

/// To the end of the run, if the node never came back.
fn length(lane: &Lane, end: f64) -> f64 {
    lane.up.unwrap_or(end) - lane.down
}

fn turn_to_be_tainted(lane: &Lane) -> f64 {
    lane.tainted.or(lane.noticed).unwrap_or(f64::INFINITY)
}

/// The lanes that are drawn, and the times that their axis spans.
struct Lanes<'a> {
    shown: Vec<&'a Lane>,
    /// Outages that are scattered over a long run would be slivers on its clock, so they are set
    /// to start together.
    is_aligned: bool,
    from: f64,
    to: f64,
    /// Of the run.
    end: f64,
}

pub fn chart(run: Run, width: f64) -> Chart {
    let Some(lanes) = Lanes::of(run.series) else {
        return run.heading(width, TITLE, "no node went down.").alone(NAME);
    };
    let outages = run.series.outages.max(lanes.shown.len() as u64);
    let finding = format!(
        "{}, from failure to return.",
        counted(outages, "node outage")
    );
    let heading = run.heading(width, TITLE, &finding);
    heading.draw(NAME, |sheet| {
        let seen = lanes.shown.iter().flat_map(|lane| starts(lane));
        let seen: BTreeSet<_> = seen.map(|start| start.stage).collect();
        sheet.legend(
            seen.iter()
                .map(|stage| (Key::Patch(stage.colour()), stage.label())),
        )?;
        let rows = lanes.draw_frame(sheet)?;
        for (row, lane) in lanes.shown.iter().enumerate() {
            lanes.draw_lane(lane, row, &rows)?;
        }
        lanes.draw_notes(outages, &rows, sheet)
    })
}

impl<'a> Lanes<'a> {
    fn of(series: &'a Series) -> Option<Lanes<'a>> {
        let end = series.end;
        let mut by_time: Vec<_> = series.lanes.iter().collect();
        by_time.sort_by(|a, b| {
            let by_turn = turn_to_be_tainted(a).total_cmp(&turn_to_be_tainted(b));
            a.down.total_cmp(&b.down).then(by_turn)
        });
        let mut by_length = by_time.clone();
        by_length.sort_by(|a, b| length(a, end).total_cmp(&length(b, end)));
        let first = by_time.first()?.down;
        let returns = by_time.iter().map(|lane| lane.up.unwrap_or(end));
        let last = returns.fold(first, f64::max);
        let median = length(by_length[by_length.len() / 2], end);
        Some(if median < SLIVER * (last - first) {
            Lanes {
                is_aligned: true,
                from: 0.0,
                // The longest fifth may run off the axis, so that the rest can be read.
                to: length(by_length[by_length.len() * 4 / 5], end),
                shown: evenly(by_length, MOST_LANES),
                end,
            }
        } else {
            Lanes {
                is_aligned: false,
                from: (first - (last - first) / 10.0).max(0.0),
                to: last,
                shown: evenly(by_time, MOST_LANES),
                end,
            }
        })
    }

    fn is_crowded(&self) -> bool {
        self.shown.len() > MOST_NAMED
    }

    fn is_named(&self, row: usize) -> bool {
        !self.is_crowded() || row.is_multiple_of(4)
    }

    fn runs_off(&self, lane: &Lane, rows: &Rows) -> bool {
        lane.up.is_none() || self.is_aligned && length(lane, self.end) > rows.end()
    }

    fn draw_frame<'s>(&self, sheet: &mut Sheet<'s>) -> Drawn<Rows<'s>> {
        let pitch = match self.shown.len() {
            ..=16 => 40,
            17..=MOST_NAMED => 30,
            many => 2 * (400 / many as i32),
        };
        let names: Vec<_> = (self.shown.iter().enumerate())
            .map(|(row, lane)| if self.is_named(row) { &*lane.node } else { "" })
            .collect();
        let steps = sheet.steps() - 1;
        if self.is_aligned {
            let across = Axis::around(Unit::Seconds, [self.from, self.to], steps);
            Rows::draw(
                sheet,
                &names,
                pitch,
                GUTTER,
                across,
                "time since the node failed",
            )
        } else {
            let across = Axis::between(Unit::Seconds, self.from, self.to, steps);
            Rows::draw(sheet, &names, pitch, GUTTER, across, "")
        }
    }

    fn draw_lane(&self, lane: &Lane, row: usize, rows: &Rows) -> Drawn {
        let is_named = self.is_named(row);
        let row = row as f64;
        let origin = if self.is_aligned { lane.down } else { 0.0 };
        let back = lane.up.unwrap_or(self.end);
        let starts = starts(lane);
        let ends = starts.iter().skip(1).map(|next| next.at).chain([back]);
        for (start, end) in starts.iter().zip(ends) {
            rows.bar(
                row,
                start.at - origin..end - origin,
                start.stage.colour(),
                "",
            )?;
        }
        if self.runs_off(lane, rows) {
            let colour = if lane.up.is_none() { NEVER_INK } else { INK };
            rows.arrowhead(row, back - origin, colour)?;
        }
        if !is_named {
            Ok(())
        } else if lane.up.is_none() {
            rows.label_in_gutter(row, "never", Pen::NEVER.sized(Pen::SMALL.size))
        } else {
            let length = Pen::SMALL.clip(&show_seconds(length(lane, self.end)), GUTTER);
            rows.label_in_gutter(row, &length, Pen::SMALL)
        }
    }

    fn draw_notes(&self, outages: u64, rows: &Rows, sheet: &mut Sheet) -> Drawn {
        if (self.shown.len() as u64) < outages {
            let order = if self.is_aligned {
                "shortest first"
            } else {
                "in the order in which they failed and were tainted"
            };
            sheet.note(&format!(
                "An even selection of {} of the {} outages, {order}.",
                self.shown.len(),
                grouped(outages)
            ))?;
        }
        let mut sentences = Vec::new();
        if self.is_crowded() {
            sentences.push("Every fourth lane is named.");
        }
        sentences.push("On the right is how long the node took to return.");
        if self.shown.iter().any(|lane| self.runs_off(lane, rows)) {
            sentences.push("An arrow is an outage that outlasts the axis.");
        }
        sheet.note(&sentences.join(" "))
    }
}
