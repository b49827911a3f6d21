//! Each machine's times up and down, as far as the record shows them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use evictsim_model::{Name, Traced};

const PARTS_OVER_TIME: usize = 400;

/// Lengths in seconds, by which of their ends the record has.
#[derive(Default)]
pub struct Lengths {
    pub whole: Vec<f64>,
    /// Under way when it ends.
    pub unended: Vec<f64>,
    /// Under way when it begins.
    pub unbegun: Vec<f64>,
    /// How many go on through all of it.
    pub throughout: u32,
    pub span: f64,
}

impl Lengths {
    fn add(&mut self, time: Range<f64>, has_start: bool, has_end: bool) {
        let length = time.end - time.start;
        match (has_start, has_end) {
            (true, true) => self.whole.push(length),
            (true, false) => self.unended.push(length),
            (false, true) => self.unbegun.push(length),
            (false, false) => self.throughout += 1,
        }
    }

    pub fn total(&self) -> f64 {
        let seen = self.whole.iter().chain(&self.unended).chain(&self.unbegun);
        seen.sum::<f64>() + f64::from(self.throughout) * self.span
    }
}

#[derive(Default)]
pub struct Lives {
    pub up: Lengths,
    pub down: Lengths,
    /// Of the outages, rising.
    pub starts: Vec<f64>,
    /// The outages of each machine that has any. An open one ends at infinity.
    pub by_machine: BTreeMap<Name, Vec<Range<f64>>>,
}

impl Lives {
    pub fn of(traced: &Traced) -> Lives {
        let span = traced.covers.seconds();
        let mut rows: Vec<_> = traced.outages.iter().collect();
        rows.sort_by_key(|row| row.start);
        let mut by_machine: BTreeMap<Name, Vec<Range<f64>>> = BTreeMap::new();
        for row in rows {
            let start = row.start.since_zero().seconds();
            let end = row
                .end
                .map_or(f64::INFINITY, |end| end.since_zero().seconds());
            let outages = by_machine.entry(row.node.clone()).or_default();
            match outages.last_mut() {
                Some(last) if start <= last.end && !traced.is_of_places => {
                    last.end = last.end.max(end)
                }
                _ => outages.push(start..end),
            }
        }
        let mut lives = Lives::default();
        (lives.up.span, lives.down.span) = (span, span);
        lives.up.throughout = traced.fleet - by_machine.len() as u32;
        for outages in by_machine.values() {
            lives.follow(outages, traced.is_of_places, span);
        }
        lives.starts.sort_unstable_by(f64::total_cmp);
        Lives {
            by_machine,
            ..lives
        }
    }

    /// A place that is empty at time zero was not lost then.
    fn follow(&mut self, outages: &[Range<f64>], is_place: bool, span: f64) {
        let mut back = None;
        for outage in outages {
            let has_start = outage.start > 0.0 || !is_place;
            if has_start {
                self.starts.push(outage.start);
                self.up
                    .add(back.unwrap_or(0.0)..outage.start, back.is_some(), true);
            }
            self.down.add(
                outage.start..outage.end.min(span),
                has_start,
                outage.end.is_finite(),
            );
            back = Some(outage.end);
        }
        if let Some(back) = back.filter(|back| *back < span) {
            self.up.add(back..span, true, false);
        }
    }

    pub fn open(&self) -> u64 {
        self.down.unended.len() as u64
    }

    pub fn most_often(&self, count: usize) -> Vec<(String, u64)> {
        let mut machines: Vec<_> = self
            .by_machine
            .iter()
            .filter(|(_, own)| own.len() > 1)
            .collect();
        machines.sort_by_key(|(_, outages)| Reverse(outages.len()));
        let first = machines.into_iter().take(count);
        first
            .map(|(name, outages)| (name.to_string(), outages.len() as u64))
            .collect()
    }

    /// Each moment at which the number of nodes down changes, with what it becomes.
    fn steps(&self) -> Vec<(f64, u32)> {
        let outages = self.by_machine.values().flatten();
        let mut changes: Vec<_> = outages
            .flat_map(|own| [(own.start, 1), (own.end, -1)])
            .collect();
        changes.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut down = 0;
        let moments = changes.chunk_by(|a, b| a.0 == b.0).map(|together| {
            down += together.iter().map(|(_, change)| change).sum::<i64>();
            (together[0].0, down as u32)
        });
        moments.collect()
    }

    /// When most nodes were first down, and how many.
    pub fn peak(&self) -> (f64, u32) {
        let steps = self.steps().into_iter().rev();
        let steps = steps.filter(|(at, _)| *at < self.down.span);
        steps.max_by_key(|(_, down)| *down).unwrap_or_default()
    }

    pub fn over_time(&self, span: f64) -> Vec<u32> {
        let mut steps = self.steps().into_iter().peekable();
        let mut down = 0;
        let parts = (1..=PARTS_OVER_TIME).map(|part| {
            let mut most = down;
            let end = span * part as f64 / PARTS_OVER_TIME as f64;
            while let Some((_, after)) = steps.next_if(|(at, _)| *at < end) {
                (down, most) = (after, most.max(after));
            }
            most
        });
        parts.collect()
    }
}
