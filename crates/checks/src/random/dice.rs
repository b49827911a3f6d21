//! The few kinds of draw that the generators make.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn seeded(seed: u64) -> Dice {
        Dice(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        let choice = choices.choose(&mut self.0);
        choice.cloned().expect("there is a choice")
    }

    pub fn between(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.random_range(range)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.random_bool(probability)
    }

    /// A list of one or two with this probability, and otherwise an empty one.
    pub fn some(&mut self, probability: f64, mut make: impl FnMut(&mut Dice) -> Value) -> Value {
        let mut count = 0;
        if self.chance(probability) {
            count = self.between(1..=2);
        }
        (0..count).map(|_| make(self)).collect()
    }
}
