//! Changes to Node objects.

use evictsim_model::{Effect, NOT_READY, Ready, Taint, Time};

use crate::kernel::journal::EventId;
use crate::state::api::Node;
use crate::state::client::Client;
use crate::state::event::NodeEvent;
use crate::state::ids::NodeId;

impl<'s> Client<'_, 's> {
    /// Gives the event, if the Ready condition changed.
    pub fn set_ready(&mut self, id: NodeId, ready: Ready) -> Option<EventId> {
        let node = self.object(id).filter(|node| node.ready != ready)?;
        node.ready = ready;
        node.transitions += 1;
        Some(self.log_node(id, NodeEvent::Condition(ready)))
    }

    pub fn set_pressures(&mut self, id: NodeId, pressures: [bool; 3]) {
        if let Some(node) = self.object(id).filter(|node| node.pressures != pressures) {
            node.pressures = pressures;
            self.log_node(id, NodeEvent::PressuresChanged);
        }
    }

    pub fn set_cordon(&mut self, id: NodeId, cordoned: bool) {
        if let Some(node) = self.object(id).filter(|node| node.cordoned != cordoned) {
            node.cordoned = cordoned;
            self.log_node(id, NodeEvent::Cordoned(cordoned));
        }
    }

    /// Replaces any taint with the same key and effect.
    pub fn add_taint(&mut self, id: NodeId, taint: Taint) {
        if self.node(id).taints.contains(&taint) {
            return;
        }
        self.remove_taint(id, &taint);
        if let Some(node) = self.object(id) {
            node.taints.push(taint.clone());
            self.log_node(id, NodeEvent::TaintAdded(Box::new(taint)));
        }
    }

    /// Removes the taint with the same key and effect.
    pub fn remove_taint(&mut self, id: NodeId, like: &Taint) {
        if let Some(node) = self.object(id)
            && let Some(index) = node.taints.iter().position(|taint| taint.same_slot(like))
        {
            let taint = node.taints.remove(index);
            self.log_node(id, NodeEvent::TaintRemoved(Box::new(taint)));
        }
    }

    /// The renewal that should have followed the one at `last` has not come.
    pub fn miss_heartbeat(&mut self, id: NodeId, last: Time) {
        if let Some(node) = self.object(id) {
            node.silent_since = Some(last);
            self.log_node(id, NodeEvent::HeartbeatsStopped { last });
        }
    }

    pub fn resume_heartbeats(&mut self, id: NodeId) {
        if let Some(node) = self.object(id).filter(|node| node.silent_since.is_some()) {
            node.silent_since = None;
            self.log_node(id, NodeEvent::HeartbeatsResumed);
        }
    }

    /// Keeps a node from being forgotten, until [`Client::let_go_of`] is called as often.
    #[inline]
    pub fn hold(&mut self, id: NodeId) {
        // Whoever holds it will soon want it.
        self.api.nodes.fetch(id);
        if !self.is_given(id)
            && let Some(node) = self.api.nodes.get_mut(id)
        {
            node.holds += 1;
        }
    }

    #[inline]
    pub fn let_go_of(&mut self, id: NodeId) {
        if !self.is_given(id)
            && let Some(node) = self.api.nodes.get_mut(id)
        {
            node.holds -= 1;
            self.api.note_departure(id);
        }
    }

    /// A kubelet creates its Node object, which starts out not ready and tainted so.
    pub(in crate::state) fn create_node(&mut self, id: NodeId) {
        let now = self.now();
        let Some(node) = self.api.nodes.get_mut(id) else {
            return;
        };
        node.registered = true;
        node.created = Some(now);
        node.ready = Ready::False;
        node.cordoned = false;
        node.pressures = [false; 3];
        node.silent_since = None;
        node.taints.clone_from(&node.spec.taints);
        if let Some(member) = &mut node.membership {
            member.provisioning = false;
        }
        self.log_node(id, NodeEvent::Added);
        self.add_taint(id, Taint::bare(NOT_READY, Effect::NoSchedule));
    }

    /// Its pods stay, as orphans.
    pub(in crate::state) fn delete_node(&mut self, id: NodeId) {
        if let Some(node) = self.object(id) {
            node.registered = false;
            self.log_node(id, NodeEvent::Removed);
            self.api.note_departure(id);
        }
    }

    fn object(&mut self, id: NodeId) -> Option<&mut Node<'s>> {
        self.api.nodes.get_mut(id).filter(|node| node.registered)
    }
}
