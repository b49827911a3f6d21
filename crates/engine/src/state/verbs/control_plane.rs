//! The control plane's own state.

use evictsim_model::Component;

use crate::kernel::journal::EventId;
use crate::state::client::Client;
use crate::state::event::{Event, PlaneEvent, ZoneReport};
use crate::state::ids::ZoneId;

impl Client<'_, '_> {
    pub fn stop_manager(&mut self) {
        self.api.manager_running = false;
        self.log(Event::ControlPlane(PlaneEvent::ManagerStopped));
    }

    pub fn start_manager(&mut self) {
        self.api.manager_running = true;
        self.api.manager_restarted = Some(self.now());
        let plane = &self.api.scenario.control_plane;
        self.api.rate_limiters.restart_manager(plane);
        self.log(Event::ControlPlane(PlaneEvent::ManagerStarted));
    }

    pub fn set_lost_components(&mut self, lost: Vec<Component>) -> EventId {
        let event = PlaneEvent::Lost(lost.as_slice().into());
        self.api.lost_components = lost;
        self.log(Event::ControlPlane(event))
    }

    pub fn report_zone(&mut self, zone: ZoneId, report: ZoneReport) -> EventId {
        *self.api.zone_reports.entry(zone) = Some(report);
        self.log(Event::Zone(zone, report))
    }
}
