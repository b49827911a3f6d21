//! Showing everyone what is about to be needed. It bears on speed alone.

use super::components::Task;
use super::{Observer, Simulation};
use crate::kernel::journal::EventId;
use crate::kernel::read_ahead::AT_A_TIME;
use crate::state::{Event, Prospect, Record};

impl Simulation<'_> {
    /// Adds to the outlook what comes next in the agenda's long lines.
    pub(super) fn look_down_the_agenda(&mut self) {
        let stage = &mut self.stage;
        let (mut client, _) = stage.cluster.open(&mut stage.journal, EventId::NONE);
        if client.reads_ahead() {
            let upcoming = stage.agenda.look_ahead();
            client.expect(upcoming.filter_map(Task::prospect));
        }
    }

    /// When machines lose power, all their pods stop in one step.
    #[inline(never)]
    pub(super) fn look_down_the_batch(
        &mut self,
        batch: &[Record],
        place: usize,
        observer: &dyn Observer,
    ) {
        let first = if place == 0 { 0 } else { place + AT_A_TIME };
        let upcoming = batch.iter().take(place + 2 * AT_A_TIME).skip(first);
        self.client()
            .expect(upcoming.filter_map(|record| match record.event {
                Event::Containers { pod, .. } => Some(Prospect::Status(pod)),
                _ => None,
            }));
        if self.cluster().outlook().is_new() {
            self.read_ahead(observer);
        }
    }

    /// The API comes first and last, so that what it follows up has had time to arrive.
    #[inline(never)]
    pub(super) fn read_ahead(&mut self, observer: &dyn Observer) {
        let cluster = &mut self.stage.cluster;
        cluster.widen_outlook();
        self.components.read_ahead(cluster.outlook());
        observer.read_ahead(cluster.outlook());
        self.stage.placer.read_ahead(cluster);
        cluster.finish_reading_ahead();
    }
}
