//! Showing everyone what is about to be needed. It bears on speed alone.

use super::components::{Components, Stage};
use super::observer::Observer;
use crate::kernel::read_ahead::AT_A_TIME;
use crate::kernel::threshold::threshold;
use crate::state::{Event, Record, Upcoming};

/// Only observers see a pod stop. With so many, the components' rows would have left the cache again
/// before anything else happens to those pods.
const MANY_STOPS: usize = threshold(4096, 64);

/// Adds to the outlook what comes next in the agenda's long lines.
#[inline(never)]
pub fn look_down_the_agenda(stage: &mut Stage) {
    if stage.cluster.reads_ahead() {
        (stage.agenda).look_ahead(|task| stage.cluster.foresee(task.upcoming()));
    }
}

/// When machines lose power, all their pods stop in one step. This reads ahead for the next few of
/// those from this place in its events on, if it is time to.
#[inline(always)]
pub fn look_down_the_batch(
    batch: &[Record],
    place: usize,
    stage: &mut Stage,
    components: &Components,
    observer: &dyn Observer,
) {
    if place.is_multiple_of(AT_A_TIME) && stage.cluster.reads_ahead() {
        read_ahead_for_stops(batch, place, stage, components, observer);
    }
}

#[inline(never)]
fn read_ahead_for_stops(
    batch: &[Record],
    place: usize,
    stage: &mut Stage,
    components: &Components,
    observer: &dyn Observer,
) {
    let first = if place == 0 { 0 } else { place + AT_A_TIME };
    let next = batch.iter().take(place + 2 * AT_A_TIME).skip(first);
    let stopping = next.filter_map(|record| match record.event {
        Event::Containers { pod, .. } => Some(pod),
        _ => None,
    });
    stage.cluster.foresee(stopping.map(Upcoming::Status));
    if batch.len() < MANY_STOPS {
        return read_ahead(stage, components, observer);
    }
    stage.cluster.widen_outlook();
    observer.read_ahead(stage.cluster.outlook());
    stage.cluster.finish_reading_ahead();
}

/// Has everyone read ahead for the outlook, if there is anything in it.
#[inline(always)]
pub fn show_outlook(stage: &mut Stage, components: &Components, observer: &dyn Observer) {
    if !stage.cluster.outlook().is_empty() {
        read_ahead(stage, components, observer);
    }
}

/// The API comes first and last, so that what it follows up has had time to arrive.
#[inline(never)]
fn read_ahead(stage: &mut Stage, components: &Components, observer: &dyn Observer) {
    let cluster = &mut stage.cluster;
    cluster.widen_outlook();
    observer.read_ahead(cluster.outlook());
    components.read_ahead(cluster.outlook());
    stage.placer.read_ahead(cluster);
    cluster.finish_reading_ahead();
}
