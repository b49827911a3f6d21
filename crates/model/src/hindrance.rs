//! Why a node autoscaler brings no node for a Pending pod.

use crate::spelled;

spelled! {
    /// The one that explains most comes first.
    pub enum Hindrance {
        /// It has no serving pod of its own, or no API server.
        NotRunning = "not-running",
        Halted = "halted",
        Expendable = "expendable",
        /// It counts on a machine that has been ordered.
        Awaited = "awaited",
        /// It counts on a young node that is not ready.
        TakenAsStarting = "taken-as-starting",
        BackOff = "back-off",
        NoCapacity = "no-capacity",
        GroupUnhealthy = "group-unhealthy",
        AtMaximum = "at-maximum",
        ClusterLimit = "cluster-limit",
        PoolLimit = "pool-limit",
        /// No new node would take the pod.
        NoFit = "no-fit",
    }
}
