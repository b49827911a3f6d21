//! What the node lifecycle controller can have on the agenda.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    MonitorPass,
    TaintingPass,
    /// A worker that was idle looks for work.
    Wake(WorkerId),
    /// The budget lets the worker's next write through.
    Granted(WorkerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WorkerId {
    pub activity: Activity,
    pub index: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Activity {
    Monitoring,
    ConditionTaints,
    Tainting,
}

impl Activity {
    pub const ALL: [Activity; 3] = [
        Activity::Monitoring,
        Activity::ConditionTaints,
        Activity::Tainting,
    ];

    /// The first two are `nodeUpdateWorkerSize`, in `node_lifecycle_controller.go`.
    pub fn workers(self) -> usize {
        match self {
            Activity::Monitoring | Activity::ConditionTaints => 8,
            Activity::Tainting => 1,
        }
    }
}
