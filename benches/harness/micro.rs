//! The two inner loops on their own. Each gives the best time of one operation, in nanoseconds.

use std::hint::black_box;
use std::time::Instant;

use evictsim_engine::{Agenda, EventId, Simulation};
use evictsim_model::{Span, Time};

use crate::cases::{read, stored};

type Measure = fn() -> f64;

pub const CASES: &[(&str, Measure)] = &[
    ("micro-queue-task", || {
        queue(|agenda, at, task| agenda.schedule(at, task, EventId::NONE))
    }),
    ("micro-queue-timer", || {
        queue(|agenda, at, task| agenda.set_timer(at, task, EventId::NONE))
    }),
    ("micro-placement-plain", || placement("peer-5000")),
    ("micro-placement-mixed", || placement("zone-5000")),
];

fn best_of_seven(mut work: impl FnMut() -> usize) -> f64 {
    let once = |_| {
        let began = Instant::now();
        let operations = work();
        began.elapsed().as_nanos() as f64 / operations as f64
    };
    (0..7).map(once).fold(f64::INFINITY, f64::min)
}

/// One pop and one push, with 10,000 waiting.
fn queue(push: fn(&mut Agenda<u32>, Time, u32)) -> f64 {
    const ROUNDS: usize = 1_000_000;
    let wait =
        |number: usize| Span::micros((number as i64).wrapping_mul(2_654_435_761) % 600_000_000);
    best_of_seven(|| {
        let mut agenda = Agenda::default();
        for task in 0..10_000 {
            push(&mut agenda, Time::ZERO + wait(task), task as u32);
        }
        for round in 0..ROUNDS {
            let (slot, task) = agenda
                .next(Time::ZERO + Span::AGES)
                .expect("the queue is never empty");
            push(&mut agenda, slot.at + wait(round), black_box(task));
        }
        ROUNDS
    })
}

/// Settling time zero, over the pods that it makes and places.
fn placement(name: &str) -> f64 {
    let scenario = read(&stored(name), &[]);
    best_of_seven(|| Simulation::new(&scenario, 1).cluster().pod_rows())
}
