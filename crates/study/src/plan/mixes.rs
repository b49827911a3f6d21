//! Which mixes of several counts to try.
//!
//! A small grid is tried whole. A large one is taken to be orderly: more of any count does no harm,
//! and costs no less. Then the mixes that are too little lie below a staircase, those that pass or
//! cost too much lie above it, and only its steps have to be run. Grids are not always so, as when
//! more spot nodes draw more pods into harm's way. So the walk begins from answers that were
//! found from below, and ends with a look all round the best.

use evictsim_model::Metric;

use super::line::{bisect, first_that};
use super::question::Point;
use super::trial::{Trials, Tried};

/// A grid of up to so many mixes is tried whole.
pub const TRIED_WHOLE: u64 = 128;
/// Mixes that cost up to this many times the best are still looked for, as runners-up.
const WITHIN: f64 = 1.1;
const MOST_RUNNERS_UP: usize = 5;

/// Those that pass, cheapest first, without any that only adds to a cheaper one.
pub fn cheapest(objective: Metric, trials: &mut Trials) -> Vec<Point> {
    let lengths: Vec<_> = trials.question.counts.iter().map(|own| own.len()).collect();
    let mut search = Search {
        objective,
        lengths,
        trials,
        lowest: f64::INFINITY,
    };
    if search.trials.question.grid_size() <= TRIED_WHOLE {
        search.trials.try_all(all_points(&search.lengths));
    } else {
        search.climb_from_the_corner();
        search.walk_the_staircase();
        search.look_round_the_best();
    }
    let mut ranked: Vec<Point> = Vec::new();
    for point in search.passing() {
        if ranked.len() <= MOST_RUNNERS_UP && !ranked.iter().any(|own| is_within(own, &point)) {
            ranked.push(point);
        }
    }
    ranked
}

/// Whether `point` has no more of anything than `other`.
pub fn is_within(point: &[u64], other: &[u64]) -> bool {
    point.iter().zip(other).all(|(own, other)| own <= other)
}

/// In rising order.
fn all_points(lengths: &[u64]) -> Vec<Point> {
    let mut points = vec![Point::new()];
    for length in lengths {
        let longer = |point: Point| (0..*length).map(move |place| [&point[..], &[place]].concat());
        points = points.into_iter().flat_map(longer).collect();
    }
    points
}

fn with(point: &[u64], count: usize, place: u64) -> Point {
    let mut point = point.to_vec();
    point[count] = place;
    point
}

struct Search<'t, 'a> {
    objective: Metric,
    lengths: Vec<u64>,
    trials: &'t mut Trials<'a>,
    /// The objective of the best that the walk has met.
    lowest: f64,
}

impl Search<'_, '_> {
    /// Best first. Of equals, the one with least in all.
    fn passing(&self) -> Vec<Point> {
        let passing = self.trials.tried.iter().filter(|(_, own)| own.trial.meets);
        let mut passing: Vec<_> = passing
            .map(|(point, own)| (own.trial.mean_of(self.objective), point))
            .collect();
        let size = |point: &Point| point.iter().sum::<u64>();
        passing.sort_by(|a, b| a.0.total_cmp(&b.0).then(size(a.1).cmp(&size(b.1))));
        passing
            .into_iter()
            .map(|(_, point)| point.clone())
            .collect()
    }

    /// Whether no mix with more of everything is worth trying.
    fn is_enough(&self, tried: &Tried) -> bool {
        let is_outbid = self.objective.is_spending()
            && tried.trial.refusal.is_none()
            && tried.trial.mean_of(self.objective) > self.lowest * WITHIN;
        tried.trial.meets || tried.is_too_dear || is_outbid
    }

    fn probe(&mut self, point: &[u64]) -> bool {
        let trial = &self.trials.at(point).trial;
        if trial.meets {
            self.lowest = self.lowest.min(trial.mean_of(self.objective));
        }
        self.is_enough(&self.trials.tried[point])
    }

    /// With more of all counts together, and then with more of each alone.
    fn climb_from_the_corner(&mut self) {
        let lengths = self.lengths.clone();
        let steps = lengths
            .iter()
            .max()
            .map_or(1, |longest| (longest - 1).max(1));
        first_that(0, steps, |step| {
            let point: Point = lengths
                .iter()
                .map(|length| (length - 1) * step / steps)
                .collect();
            self.probe(&point)
        });
        let corner = vec![0; lengths.len()];
        for (count, length) in lengths.iter().enumerate() {
            first_that(0, length - 1, |place| {
                self.probe(&with(&corner, count, place))
            });
        }
    }

    /// Finds the step on each line along the longest count.
    fn walk_the_staircase(&mut self) {
        let along = (0..self.lengths.len())
            .max_by_key(|count| self.lengths[*count])
            .unwrap_or(0);
        for line in all_points(&with(&self.lengths, along, 1)) {
            let (lowest, mut enough) = self.known_of(&line, along);
            // The step is seldom far below that of the line before.
            let mut stride = 1;
            while lowest < enough {
                let place = enough.saturating_sub(stride).max(lowest);
                if !self.probe(&with(&line, along, place)) {
                    bisect(place + 1, enough, |own| {
                        self.probe(&with(&line, along, own))
                    });
                    break;
                }
                (enough, stride) = (place, stride * 2);
            }
        }
    }

    /// From what has been tried: the first place of a line that may be enough, and the first that
    /// is known to be.
    fn known_of(&self, line: &[u64], along: usize) -> (u64, u64) {
        let (mut lowest, mut enough) = (0, self.lengths[along]);
        for (point, tried) in &self.trials.tried {
            let beside = with(line, along, point[along]);
            if self.is_enough(tried) {
                if is_within(point, &beside) {
                    enough = enough.min(point[along]);
                }
            } else if is_within(&beside, point) {
                lowest = lowest.max(point[along] + 1);
            }
        }
        (lowest, enough)
    }

    fn look_round_the_best(&mut self) {
        let mut looked_round = None;
        while let Some(best) = self.passing().into_iter().next()
            && looked_round.as_ref() != Some(&best)
        {
            self.trials.try_all(self.neighbours(&best));
            looked_round = Some(best);
        }
    }

    /// Those that differ by a step or two, in no more than two counts.
    fn neighbours(&self, point: &[u64]) -> Vec<Point> {
        let reach = if point.len() <= 2 { 2 } else { 1 };
        let moves = |from: &Point| -> Vec<Point> {
            let mut moved = Vec::new();
            for (count, length) in self.lengths.iter().enumerate() {
                let places =
                    point[count].saturating_sub(reach)..=(length - 1).min(point[count] + reach);
                moved.extend(places.map(|place| with(from, count, place)));
            }
            moved
        };
        let mut neighbours: Vec<_> = moves(&point.to_vec()).iter().flat_map(moves).collect();
        neighbours.sort_unstable();
        neighbours.dedup();
        neighbours
    }
}
