//! Chance: one ChaCha stream for each purpose and entity, so that changing one thing leaves the other draws alone.

use evictsim_model::{Distribution, Span, Time};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub type Stream = ChaCha8Rng;

/// The numbers are part of every result: add new ones at the end.
#[derive(Clone, Copy)]
pub enum Purpose {
    Phase = 1,
    Heartbeat,
    MonitorOrder,
    TaintOrder,
    Placement,
    Preemption,
    Startup,
    ScaleDown,
    Target,
    Failure,
    Burst,
    Flap,
    Disorder,
}

#[derive(Clone, Copy, Debug)]
pub struct Chance {
    pub seed: u64,
}

impl Chance {
    /// `entity` comes from [`key`], and `occasion` tells apart the times that it draws.
    pub fn stream(self, purpose: Purpose, entity: u64, occasion: u64) -> Stream {
        let mut seed = [0; 32];
        for (bytes, part) in seed
            .chunks_mut(8)
            .zip([self.seed, purpose as u64, entity, occasion])
        {
            bytes.copy_from_slice(&part.to_le_bytes());
        }
        ChaCha8Rng::from_seed(seed)
    }

    /// A tick, long before time zero, of a loop that has always been running.
    pub fn phase(self, name: &str, period: Span) -> Time {
        let share: f64 = self.stream(Purpose::Phase, key(name), 0).random();
        let long_ago = Time::ZERO - Span::AGES;
        long_ago.next_tick(Time::ZERO + period.scaled(share), period)
    }

    /// Orders entities at random. Two entities keep their order whatever others there are.
    pub fn ranking(self, purpose: Purpose, chooser: u64, occasion: u64) -> impl Fn(u64) -> u64 {
        let salt = self.stream(purpose, chooser, occasion).next_u64();
        move |entity| mix(entity ^ salt)
    }
}

/// A hash of a name that is the same on every machine and in every release (FNV-1a).
pub fn key(name: &str) -> u64 {
    name.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

pub fn joint_key(first: u64, second: u64) -> u64 {
    mix(first) ^ second
}

/// SplitMix64's finaliser.
fn mix(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// Written on `libm`, whose results do not depend on the platform or on other crates' features.
pub fn draw(distribution: &Distribution, stream: &mut Stream) -> Span {
    let mut exponential = || -libm::log(1.0 - stream.random::<f64>());
    match *distribution {
        Distribution::Fixed(span) => span,
        Distribution::Exponential { mean } => mean.scaled(exponential()),
        Distribution::Weibull { shape, scale } => {
            scale.scaled(libm::pow(exponential(), 1.0 / shape))
        }
        Distribution::LogNormal { median, sigma } => {
            let radius = libm::sqrt(2.0 * exponential());
            let normal = radius * libm::cos(std::f64::consts::TAU * stream.random::<f64>());
            median.scaled(libm::exp(sigma * normal))
        }
        Distribution::Uniform { min, max } => min + (max - min).scaled(stream.random()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_distribution_has_its_textbook_mean() {
        let hundred = Span::secs(100);
        let mut stream = Chance { seed: 1 }.stream(Purpose::Failure, 0, 0);
        for (distribution, mean) in [
            (Distribution::Exponential { mean: hundred }, 100.0),
            (
                Distribution::Weibull {
                    shape: 2.0,
                    scale: hundred,
                },
                88.62,
            ),
            (
                Distribution::LogNormal {
                    median: hundred,
                    sigma: 0.5,
                },
                113.31,
            ),
            (
                Distribution::Uniform {
                    min: hundred,
                    max: hundred * 3,
                },
                200.0,
            ),
        ] {
            let total: f64 = (0..40_000)
                .map(|_| draw(&distribution, &mut stream).seconds())
                .sum();
            assert!(
                (total / 40_000.0 / mean - 1.0).abs() < 0.02,
                "{distribution:?}"
            );
        }
    }
}
