//! How a workload's pods are replaced when its template changes.

use crate::{Amount, Controller, Span};

/// Numbers a workload's templates in the order of their making. The newest at time zero is 0.
pub type Revision = i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Updates {
    pub strategy: Strategy,
    /// How long a pod must have been Ready to count as available.
    pub min_ready: Span,
    pub progress_deadline: Span,
    pub is_paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Of a Deployment or a DaemonSet.
    Rolling {
        surge: Amount,
        unavailable: Amount,
    },
    Recreate,
    /// Of a StatefulSet: from the highest ordinal down to the partition. It has none where
    /// `type: RollingUpdate` is written alone.
    ByOrdinal {
        partition: Option<u32>,
    },
    /// Only the pods that are made later are new.
    OnDelete,
}

impl Updates {
    /// As in `pkg/apis/apps/v1/defaults.go`. `kind` is that of the workload.
    pub fn defaults(kind: &str, controller: Controller) -> Updates {
        let strategy = match (kind, controller) {
            ("Deployment" | "Rollout", Controller::ReplicaSet) => Strategy::Rolling {
                surge: Amount::Percent(25),
                unavailable: Amount::Percent(25),
            },
            ("StatefulSet", Controller::StatefulSet(_)) => {
                Strategy::ByOrdinal { partition: Some(0) }
            }
            (_, Controller::DaemonSet) => Strategy::Rolling {
                surge: Amount::Count(0),
                unavailable: Amount::Count(1),
            },
            _ => Strategy::OnDelete,
        };
        Updates {
            strategy,
            min_ready: Span::ZERO,
            progress_deadline: Span::secs(600),
            is_paused: false,
        }
    }
}

impl Strategy {
    /// The pods that a Deployment of this size may have too many, and too few, in a rollout:
    /// `ResolveFenceposts` in `pkg/controller/deployment/util`.
    pub fn surge_and_slack(self, replicas: u32) -> (u32, u32) {
        let Strategy::Rolling { surge, unavailable } = self else {
            return (0, 0);
        };
        match (
            surge.rounded_up(replicas),
            unavailable.rounded_down(replicas),
        ) {
            (0, 0) => (0, replicas.min(1)),
            (surge, slack) => (surge, slack.min(replicas)),
        }
    }

    pub fn surges(self) -> bool {
        matches!(self, Strategy::Rolling { surge, .. } if !surge.is_zero())
    }
}
