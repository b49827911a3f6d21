//! Whether real outcomes are as likely as the seeds say.
//!
//! If they are, a real value is one more draw, and its rank among the seeds is even. A model that
//! is too narrow leaves too many real values outside its central 90%, and one that is too wide
//! leaves too few.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::comparison::TOLERANCE;

/// Values within this many seconds of each other are ranked at random.
const TIE: f64 = 0.25;
pub const CENTRE: RangeInclusive<f64> = 0.05..=0.95;
const EVEN: RangeInclusive<f64> = 0.85..=0.95;
const LEAST_DRAWN: f64 = 0.998;
const FEWEST_RECORDINGS: usize = 20;
/// Kolmogorov's, at 5%. The outcomes of one recording move together, so they count as one sample.
const MOST_DISTANCE: f64 = 1.36;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    FirstEviction,
    LastReady,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Milestone {
    pub workload: String,
    pub kind: Kind,
}

impl fmt::Display for Milestone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.workload.rsplit('/').next().unwrap_or_default();
        match self.kind {
            Kind::FirstEviction => write!(f, "{name}, first eviction"),
            Kind::LastReady => write!(f, "{name}, last Ready"),
        }
    }
}

/// When a milestone came, in seconds. Never is infinity.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub milestone: Milestone,
    pub real: f64,
    pub simulated: Vec<f64>,
}

type Moments = BTreeMap<Milestone, f64>;

impl Outcome {
    /// What never comes anywhere is left out, since it would agree for nothing.
    pub(crate) fn all(real: &Moments, runs: &[Moments]) -> Vec<Outcome> {
        let known: BTreeSet<_> = runs.iter().chain([real]).flat_map(Moments::keys).collect();
        let outcome = |milestone: &Milestone| {
            let moment = |run: &Moments| run.get(milestone).copied().unwrap_or(f64::INFINITY);
            Outcome {
                milestone: milestone.clone(),
                real: moment(real),
                simulated: runs.iter().map(moment).collect(),
            }
        };
        known.into_iter().map(outcome).collect()
    }

    fn seeds_within(&self, seconds: f64) -> usize {
        let near = self.real - seconds..=self.real + seconds;
        self.simulated
            .iter()
            .filter(|own| near.contains(own))
            .count()
    }

    pub fn is_drawn(&self) -> bool {
        self.seeds_within(TOLERANCE) > 0
    }

    /// From 0 to 1. `chance` places it among its ties.
    fn rank(&self, chance: f64) -> f64 {
        let earlier = self.simulated.iter().filter(|own| **own < self.real - TIE);
        let place = earlier.count() as f64 + chance * (self.seeds_within(TIE) + 1) as f64;
        place / (self.simulated.len() + 1) as f64
    }
}

pub struct Calibration {
    pub ranks: Vec<f64>,
    drawn: usize,
    recordings: usize,
}

impl Calibration {
    pub fn of(outcomes: &[Outcome], recordings: usize) -> Calibration {
        let mut chance = ChaCha8Rng::seed_from_u64(0);
        Calibration {
            ranks: (outcomes.iter().map(|own| own.rank(chance.random()))).collect(),
            drawn: outcomes.iter().filter(|own| own.is_drawn()).count(),
            recordings,
        }
    }

    /// The widest gap between the ranks and even ones. It shows a lean that the ends do not.
    fn distance(&self) -> f64 {
        let cuts = (1..100).map(|percent| f64::from(percent) / 100.0);
        let gaps = cuts.map(|cut| (self.share(|rank| *rank < cut) - cut).abs());
        gaps.fold(0.0, f64::max)
    }

    fn share(&self, holds: impl Fn(&f64) -> bool) -> f64 {
        self.ranks.iter().filter(|rank| holds(rank)).count() as f64 / self.ranks.len() as f64
    }

    fn central_share(&self) -> f64 {
        self.share(|rank| CENTRE.contains(rank))
    }

    fn drawn_share(&self) -> f64 {
        self.drawn as f64 / self.ranks.len() as f64
    }

    /// `None` if the odds are right.
    pub fn fault(&self) -> Option<&'static str> {
        if self.ranks.is_empty() {
            Some("nothing was evicted or became Ready")
        } else if self.recordings < FEWEST_RECORDINGS {
            Some("it takes 20 recordings to tell whether the odds are right")
        } else if self.distance() > MOST_DISTANCE / (self.recordings as f64).sqrt() {
            Some("the ranks are uneven: the model is early or late")
        } else if self.central_share() < *EVEN.start() {
            Some("the model is too narrow, or off centre")
        } else if self.central_share() > *EVEN.end() {
            Some("the model is too wide")
        } else if self.drawn_share() < LEAST_DRAWN {
            Some("too many real outcomes come on no seed")
        } else {
            None
        }
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.ranks.is_empty() {
            let (drawn, all) = (self.drawn, self.ranks.len());
            let share = 100.0 * self.drawn_share();
            writeln!(
                f,
                "{drawn} of {all} outcomes are drawn by some seed ({share:.2}%)"
            )?;
            writeln!(
                f,
                "{:.1}% are in the central 90%; {:.1}% are earlier, and {:.1}% later",
                100.0 * self.central_share(),
                100.0 * self.share(|rank| rank < CENTRE.start()),
                100.0 * self.share(|rank| rank > CENTRE.end()),
            )?;
            let distance = 100.0 * self.distance();
            writeln!(f, "the ranks are at most {distance:.1} points from even")?;
        }
        f.write_str(self.fault().unwrap_or("the odds are right"))
    }
}

/// One milestone over several takes of one scenario. Both lists rise, and leave out never.
pub struct Spread {
    pub milestone: Milestone,
    pub real: Vec<f64>,
    pub simulated: Vec<f64>,
    takes: usize,
    runs: usize,
}

impl Spread {
    /// Of those that came in more than one take.
    pub fn all(outcomes: &[Outcome]) -> Vec<Spread> {
        let rising = |mut moments: Vec<f64>| {
            moments.retain(|own| own.is_finite());
            moments.sort_by(f64::total_cmp);
            moments
        };
        let known: BTreeSet<_> = outcomes.iter().map(|own| &own.milestone).collect();
        let spreads = known.into_iter().map(|milestone| {
            let takes = outcomes.iter().filter(|own| own.milestone == *milestone);
            Spread {
                milestone: milestone.clone(),
                takes: takes.clone().count(),
                runs: takes.clone().map(|own| own.simulated.len()).sum(),
                real: rising(takes.clone().map(|own| own.real).collect()),
                simulated: rising(takes.flat_map(|own| own.simulated.clone()).collect()),
            }
        });
        let can_vary = |own: &Spread| own.real.len() > 1 && own.simulated.len() > 1;
        spreads.filter(can_vary).collect()
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let told = |moments: &[f64], of: usize| {
            let count = moments.len() as f64;
            let mean = moments.iter().sum::<f64>() / count;
            let squares: f64 = moments.iter().map(|own| (own - mean).powi(2)).sum();
            let (deviation, share) = ((squares / (count - 1.0)).sqrt(), 100.0 * count / of as f64);
            format!("{mean:.1} ± {deviation:.1} s in {share:.0}%")
        };
        let (real, simulated) = (
            told(&self.real, self.takes),
            told(&self.simulated, self.runs),
        );
        write!(f, "{}: real {real}, simulated {simulated}", self.milestone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of a model whose moments are spread so many times as widely as the real ones, which are
    /// `late` by so many seconds.
    fn calibration(width: f64, late: f64) -> Calibration {
        let mut chance = ChaCha8Rng::seed_from_u64(1);
        let mut moment = |width: f64| 60.0 + width * chance.random_range(-10.0..10.0);
        let outcome = |_| Outcome {
            milestone: Milestone {
                workload: "web".into(),
                kind: Kind::LastReady,
            },
            real: moment(1.0) + late,
            simulated: (0..200).map(|_| moment(width)).collect(),
        };
        Calibration::of(&(0..1000).map(outcome).collect::<Vec<_>>(), 60)
    }

    #[test]
    fn a_model_fails_if_it_is_too_wide_too_narrow_or_early() {
        assert_eq!(calibration(1.0, 0.0).fault(), None);
        assert_eq!(calibration(1.2, 0.0).fault(), Some("the model is too wide"));
        assert!(
            calibration(0.85, 0.0)
                .fault()
                .unwrap()
                .contains("too narrow")
        );
        assert!(calibration(2.0, 10.0).fault().unwrap().contains("uneven"));
    }

    #[test]
    fn never_ties_with_never_and_is_later_than_any_moment() {
        let milestone = Milestone {
            workload: "web".into(),
            kind: Kind::FirstEviction,
        };
        let (comes, never) = (Moments::from([(milestone, 30.0)]), Moments::new());
        let sometimes = &Outcome::all(&never, &[comes.clone(), never.clone(), never.clone()])[0];
        assert!(sometimes.is_drawn());
        assert_eq!([sometimes.rank(0.0), sometimes.rank(1.0)], [0.25, 1.0]);
        assert!(!Outcome::all(&never, &[comes])[0].is_drawn());
    }
}
