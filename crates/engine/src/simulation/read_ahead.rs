//! Showing everyone what is about to be needed. It bears on speed alone.

use super::components::{Components, Stage, Task};
use super::observer::Observer;
use crate::kernel::read_ahead::AT_A_TIME;
use crate::state::{Event, Record, Upcoming};

/// Adds to the outlook what comes next in the agenda's long lines.
#[inline(never)]
pub fn look_down_the_agenda(stage: &mut Stage) {
    if stage.cluster.reads_ahead() {
        let upcoming = stage.agenda.look_ahead();
        stage.cluster.foresee(upcoming.filter_map(Task::upcoming));
    }
}

/// When machines lose power, all their pods stop in one step. This adds to the outlook the next few
/// of those from this place in its events on, if it is time to.
#[inline(always)]
pub fn look_down_the_batch(batch: &[Record], place: usize, stage: &mut Stage) {
    if place.is_multiple_of(AT_A_TIME) {
        let first = if place == 0 { 0 } else { place + AT_A_TIME };
        foresee_stops(batch.iter().take(place + 2 * AT_A_TIME).skip(first), stage);
    }
}

#[inline(never)]
fn foresee_stops<'r>(records: impl Iterator<Item = &'r Record>, stage: &mut Stage) {
    let stops = records.filter_map(|record| match record.event {
        Event::Containers { pod, .. } => Some(Upcoming::Status(pod)),
        _ => None,
    });
    stage.cluster.foresee(stops);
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
    components.read_ahead(cluster.outlook());
    observer.read_ahead(cluster.outlook());
    stage.placer.read_ahead(cluster);
    cluster.finish_reading_ahead();
}
