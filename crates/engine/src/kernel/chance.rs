//! Chance, keyed by what it is about.
//!
//! There is no generator whose state runs through the simulation. A draw is a hash of the seed, a
//! purpose, the name of its subject and an occasion, so it is the same whatever else has been
//! drawn. That is what keeps two runs paired when something unrelated is added to one of them.

use evictsim_model::{Distribution, Span, Time};
use multiversion::multiversion;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::threshold::threshold;

pub type Stream = ChaCha8Rng;

/// Stands for a name, and is the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u64);

impl Key {
    /// FNV-1a, mixed so that names which differ in one letter have nothing in common.
    pub const fn of(name: &str) -> Key {
        let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
        let mut rest = name.as_bytes();
        while let [byte, after @ ..] = rest {
            hash = (hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
            rest = after;
        }
        Key(mix(hash))
    }

    /// The key of a part of this thing, such as a workload's third pod.
    #[inline(always)]
    pub fn and(self, part: impl Into<u64>) -> Key {
        Key(mix(self.0 ^ part.into().rotate_left(32)))
    }

    /// The key of this thing at one moment, which goes by how long the run has been going.
    pub fn after(self, age: Span) -> Key {
        self.and(age.as_micros() as u64)
    }
}

impl From<Key> for u64 {
    fn from(key: Key) -> u64 {
        key.0
    }
}

/// What a draw decides. Each component names its own, and the name is part of every result.
#[derive(Clone, Copy, Debug)]
pub struct Purpose(Key);

impl Purpose {
    pub const fn named(name: &str) -> Purpose {
        Purpose(Key::of(name))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Chance(Key);

impl Chance {
    pub fn seeded(seed: u64) -> Chance {
        Chance(Key(mix(seed)))
    }

    /// The draw of which there is one in a run.
    #[inline]
    pub fn draw(self, purpose: Purpose) -> Draw {
        Draw(self.0.and(purpose.0))
    }

    /// Key `subject` by names and by counts of its own: never by a row, or a place in a file.
    #[inline(always)]
    pub fn draw_for(self, purpose: Purpose, subject: Key) -> Draw {
        Draw(self.0.and(purpose.0).and(subject))
    }
}

/// One draw, which can be read in one of several forms.
#[derive(Clone, Copy, Debug)]
pub struct Draw(Key);

impl Draw {
    /// Uniform, from 0 up to but not including 1.
    pub fn share(self) -> f64 {
        let bits = f64::MANTISSA_DIGITS;
        (u64::from(self.0) >> (64 - bits)) as f64 / (1u64 << bits) as f64
    }

    /// Exponential, with a mean of 1.
    pub fn exponential(self) -> f64 {
        exponential(self.share())
    }

    /// Uniform, from 0 up to but not including `count`.
    #[inline]
    pub fn below(self, count: u32) -> u32 {
        (((u64::from(self.0) >> 32) * u64::from(count)) >> 32) as u32
    }

    /// Sorting by this shuffles. Two things keep their order whatever others there are.
    #[inline]
    pub fn rank(self, thing: Key) -> u64 {
        self.0.and(thing).into()
    }

    /// The least of their ranks.
    pub fn least_rank<T>(self, things: &[(Key, T)]) -> u64 {
        least_rank(self, things)
    }

    /// Puts things in the order of their ranks.
    pub fn shuffled<T: Copy>(self, things: &[T], key_of: impl Fn(&T) -> Key) -> Vec<T> {
        // Plain numbers sort fastest, so each thing's place stands in for its rank's last bits.
        let places = things.len().next_power_of_two() as u64 - 1;
        let ranked = things.iter().zip(0..);
        let mut ranks: Vec<u64> =
            (ranked.map(|(own, place)| self.rank(key_of(own)) & !places | place)).collect();
        sort_ranks(&mut ranks);
        let in_order = ranks.iter().map(|rank| things[(rank & places) as usize]);
        in_order.collect()
    }

    /// A tick, long before time zero, of a loop that has always been running.
    pub fn phase(self, period: Span) -> Time {
        Time::LONG_AGO.next_tick(Time::ZERO + period.scaled(self.share()), period)
    }

    /// For what takes more than one number.
    pub fn stream(self) -> Stream {
        Stream::seed_from_u64(self.0.into())
    }
}

/// Ranks lie evenly, so dealing many out by their first bits all but sorts them.
fn sort_ranks(ranks: &mut Vec<u64>) {
    const MANY: usize = threshold(1024, 8);
    if ranks.len() < MANY {
        return ranks.sort_unstable();
    }
    let bits = ranks.len().ilog2() + 1;
    let pile_of = |rank: u64| (rank >> (u64::BITS - bits)) as usize;
    let mut starts = vec![0_u32; 1 << bits];
    for rank in &*ranks {
        starts[pile_of(*rank)] += 1;
    }
    let mut next = 0;
    for start in &mut starts {
        next += std::mem::replace(start, next);
    }
    let mut dealt = vec![0; ranks.len()];
    for &rank in &*ranks {
        let free = &mut starts[pile_of(rank)];
        let mut place = *free as usize;
        *free += 1;
        // Before its pile there are only lesser ranks, and zeros.
        while place > 0 && dealt[place - 1] > rank {
            dealt[place] = dealt[place - 1];
            place -= 1;
        }
        dealt[place] = rank;
    }
    *ranks = dealt;
}

#[multiversion(targets("x86_64+avx512dq+avx512vl", "x86_64+avx2"))]
fn least_rank<T>(draw: Draw, things: &[(Key, T)]) -> u64 {
    let ranks = things.iter().map(|(key, _)| draw.rank(*key));
    ranks.fold(u64::MAX, u64::min)
}

/// One step of SplitMix64.
#[inline]
const fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

fn exponential(share: f64) -> f64 {
    -libm::log(1.0 - share)
}

/// By Box and Muller's transform.
fn normal(stream: &mut Stream) -> f64 {
    let radius = libm::sqrt(2.0 * exponential(stream.random()));
    radius * libm::cos(std::f64::consts::TAU * stream.random::<f64>())
}

/// By Marsaglia and Tsang's method, for a shape of at least 1.
fn gamma(shape: f64, stream: &mut Stream) -> f64 {
    let base = shape - 1.0 / 3.0;
    loop {
        let normal = normal(stream);
        let cube = (1.0 + normal / libm::sqrt(9.0 * base)).powi(3);
        let log_chance = normal * normal / 2.0 + base * (1.0 - cube + libm::log(cube));
        if cube > 0.0 && -exponential(stream.random()) < log_chance {
            return base * cube;
        }
    }
}

/// What is left of the draw that a random moment falls in. A draw is the likelier to hold that
/// moment the longer it is, and the moment lies anywhere in it.
pub fn sample_rest(distribution: &Distribution, stream: &mut Stream) -> Span {
    let whole = match *distribution {
        Distribution::Fixed(span) => span.seconds(),
        Distribution::Exponential { mean } => mean.seconds() * gamma(2.0, stream),
        Distribution::Weibull { shape, scale } => {
            scale.seconds() * libm::pow(gamma(1.0 + 1.0 / shape, stream), 1.0 / shape)
        }
        Distribution::LogNormal { median, sigma } => {
            median.seconds() * libm::exp(sigma * (sigma + normal(stream)))
        }
        Distribution::Uniform { min, max } => {
            let [low, high] = [min, max].map(|end| end.seconds().powi(2));
            libm::sqrt(low + (high - low) * stream.random::<f64>())
        }
    };
    Span::from_seconds(whole * stream.random::<f64>())
}

/// Written on `libm`, whose results depend neither on the platform nor on other crates' features.
pub fn sample(distribution: &Distribution, stream: &mut Stream) -> Span {
    match *distribution {
        Distribution::Fixed(span) => span,
        Distribution::Exponential { mean } => mean.scaled(exponential(stream.random())),
        Distribution::Weibull { shape, scale } => {
            scale.scaled(libm::pow(exponential(stream.random()), 1.0 / shape))
        }
        Distribution::LogNormal { median, sigma } => {
            median.scaled(libm::exp(sigma * normal(stream)))
        }
        Distribution::Uniform { min, max } => min + (max - min).scaled(stream.random()),
    }
}

#[cfg(test)]
mod tests {
    use super::{Chance, Distribution, Key, Purpose, Span, sample, sample_rest};

    const PURPOSE: Purpose = Purpose::named("test");

    #[test]
    fn each_distribution_has_its_textbook_mean() {
        let hundred = Span::secs(100);
        let mut stream = Chance::seeded(1).draw(PURPOSE).stream();
        let exponential = Distribution::Exponential { mean: hundred };
        let weibull = Distribution::Weibull {
            shape: 2.0,
            scale: hundred,
        };
        let log_normal = Distribution::LogNormal {
            median: hundred,
            sigma: 0.5,
        };
        let uniform = Distribution::Uniform {
            min: hundred,
            max: hundred * 3,
        };
        for (distribution, mean) in [
            (exponential, 100.0),
            (weibull, 88.62),
            (log_normal, 113.31),
            (uniform, 200.0),
        ] {
            let draws = (0..40_000).map(|_| sample(&distribution, &mut stream).seconds());
            let ratio = draws.sum::<f64>() / 40_000.0 / mean;
            assert!((ratio - 1.0).abs() < 0.02, "{distribution:?}");
            assert!((distribution.mean() - mean).abs() < 0.01);

            let rests = (0..40_000).map(|_| sample_rest(&distribution, &mut stream).seconds());
            let ratio = rests.sum::<f64>() / 40_000.0 / distribution.mean_rest();
            assert!((ratio - 1.0).abs() < 0.02, "the rest of {distribution:?}");
        }
    }

    #[test]
    fn neighbouring_seeds_and_names_give_even_odds() {
        let names = ["node-0", "node-1", "node-2", "node-3"].map(Key::of);
        let mut firsts = [0u32; 4];
        let mut numbers = [0u32; 4];
        for seed in 1..=8000 {
            let draw = Chance::seeded(seed).draw_for(PURPOSE, names[0]);
            firsts[(0..4).min_by_key(|index| draw.rank(names[*index])).unwrap()] += 1;
            numbers[draw.below(4) as usize] += 1;
        }
        // Four standard deviations.
        let is_even = |counts: [u32; 4]| counts.iter().all(|count| count.abs_diff(2000) < 155);
        assert!(is_even(firsts), "{firsts:?}");
        assert!(is_even(numbers), "{numbers:?}");
    }

    #[test]
    fn a_shuffle_is_a_sort_by_rank() {
        let draw = Chance::seeded(1).draw(Purpose::named("order"));
        let key = |thing: &u32| Key::default().and(*thing);
        for length in [0, 1, 2, 31, 32, 33, 1000] {
            let mut things: Vec<u32> = (0..length).collect();
            let shuffled = draw.shuffled(&things, key);
            things.sort_by_key(|thing| draw.rank(key(thing)));
            assert_eq!(shuffled, things);
        }
    }

    #[test]
    fn ranks_that_are_dealt_out_are_as_if_sorted() {
        for count in [0, 1, 9, 64, 1024, 5000] {
            // The halved ones crowd the first piles.
            let ranks = (0..count).map(|number| super::mix(number) >> (number % 2));
            let (mut dealt, mut sorted): (Vec<_>, Vec<_>) = ranks.map(|own| (own, own)).unzip();
            super::sort_ranks(&mut dealt);
            sorted.sort_unstable();
            assert_eq!(dealt, sorted);
        }
    }
}
