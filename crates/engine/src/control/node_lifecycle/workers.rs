//! The controller's workers. Each has a list of writes, which go out one after another.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use evictsim_model::{Effect, NOT_READY, Ready, Taint, UNREACHABLE};

use super::task::{Activity, Task, WorkerId};
use crate::component::Control;
use crate::kernel::journal::EventId;
use crate::state::{Node, NodeId, PodRef};

#[derive(Clone, Debug)]
pub enum Write {
    /// Fetching a node before patching it costs a request too.
    Read,
    MarkUnknown(NodeId),
    MarkPod(PodRef),
    AddTaint(NodeId, Taint),
    RemoveTaint(NodeId, Taint),
}

/// The keys of the NoExecute taint that an unready node should have, and of the other one.
pub struct UnreadyKeys {
    pub own: &'static str,
    pub opposite: &'static str,
}

impl UnreadyKeys {
    pub fn of(ready: Ready) -> Option<UnreadyKeys> {
        let (own, opposite) = match ready {
            Ready::True => return None,
            Ready::False => (NOT_READY, UNREACHABLE),
            Ready::Unknown => (UNREACHABLE, NOT_READY),
        };
        Some(UnreadyKeys { own, opposite })
    }
}

#[derive(Clone, Default)]
pub struct Worker {
    pub is_busy: bool,
    pub writes: VecDeque<Write>,
    /// Of those writes.
    pub cause: EventId,
}

impl Worker {
    pub fn add_taint(&mut self, node: NodeId, taint: Taint) {
        self.writes
            .extend([Write::Read, Write::AddTaint(node, taint)]);
    }

    pub fn remove_taint(&mut self, node: NodeId, taint: Taint) {
        self.writes
            .extend([Write::Read, Write::RemoveTaint(node, taint)]);
    }

    /// Adds before it removes, so the node is never without a taint and running timers survive.
    pub fn taint_no_execute(&mut self, node: &Node, keys: &UnreadyKeys) {
        self.add_taint(node.id, Taint::bare(keys.own, Effect::NoExecute));
        self.lift(node, keys.opposite);
    }

    pub fn lift_no_execute(&mut self, node: &Node) {
        self.lift(node, UNREACHABLE);
        self.lift(node, NOT_READY);
    }

    fn lift(&mut self, node: &Node, key: &'static str) {
        if node.has_taint(key, Effect::NoExecute) {
            self.remove_taint(node.id, Taint::bare(key, Effect::NoExecute));
        }
    }
}

/// Indexed by [`Activity`].
#[derive(Clone)]
pub struct Workers([Vec<Worker>; Activity::ALL.len()]);

impl Workers {
    pub fn new() -> Workers {
        Workers(Activity::ALL.map(|activity| vec![Worker::default(); activity.workers()]))
    }

    /// An idle worker, which is busy from now on.
    pub fn claim(&mut self, activity: Activity) -> Option<WorkerId> {
        let workers = &mut self.0[activity as usize];
        let index = workers.iter().position(|worker| !worker.is_busy)?;
        workers[index].is_busy = true;
        let index = index as u8;
        Some(WorkerId { activity, index })
    }

    /// Has an idle worker look for work, if there is one.
    pub fn wake(&mut self, activity: Activity, cx: &mut Control<Task>) {
        if let Some(worker) = self.claim(activity) {
            cx.soon(Task::Wake(worker));
        }
    }

    pub fn busy(&self, activity: Activity) -> usize {
        let workers = self.0[activity as usize].iter();
        workers.filter(|worker| worker.is_busy).count()
    }
}

impl Index<WorkerId> for Workers {
    type Output = Worker;

    fn index(&self, id: WorkerId) -> &Worker {
        &self.0[id.activity as usize][usize::from(id.index)]
    }
}

impl IndexMut<WorkerId> for Workers {
    fn index_mut(&mut self, id: WorkerId) -> &mut Worker {
        &mut self.0[id.activity as usize][usize::from(id.index)]
    }
}
