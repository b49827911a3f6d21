//! Why a node autoscaler brings no node for Pending pods, and what would make it.

use std::fmt::{self, Display, Formatter};

use evictsim_engine::NoNode;
use evictsim_model::words::listed;
use evictsim_model::{Hindrance, Scaler, Spelled};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cause, Fix, Problem};

#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Hindered {
    #[serde(serialize_with = "as_spelled", deserialize_with = "by_spelling")]
    pub autoscaler: Scaler,
    #[serde(serialize_with = "as_spelled", deserialize_with = "by_spelling")]
    pub why: Hindrance,
    /// The node groups or NodePools of which that is true.
    pub groups: Vec<String>,
}

fn as_spelled<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

fn by_spelling<'de, D: Deserializer<'de>, T: Spelled>(deserializer: D) -> Result<T, D::Error> {
    let text = String::deserialize(deserializer)?;
    T::named(&text).ok_or_else(|| serde::de::Error::unknown_variant(&text, T::SPELLINGS))
}

impl Hindered {
    pub(crate) fn new(autoscaler: Scaler, wait: &NoNode) -> Hindered {
        Hindered {
            autoscaler,
            why: wait.why,
            groups: wait.groups.iter().map(ToString::to_string).collect(),
        }
    }

    pub(crate) fn into_cause(self) -> Cause {
        let fix = match self.why {
            Hindrance::NotRunning => Fix::KeepAutoscalerRunning,
            Hindrance::Halted | Hindrance::GroupUnhealthy => Fix::RaiseUnreadyAllowance,
            Hindrance::Expendable => Fix::RaisePriority,
            Hindrance::Awaited | Hindrance::TakenAsStarting => Fix::KeepSpareNodes,
            Hindrance::BackOff | Hindrance::NoCapacity => Fix::OfferOtherMachines,
            Hindrance::AtMaximum | Hindrance::ClusterLimit | Hindrance::PoolLimit => {
                Fix::RaiseNodeLimit
            }
            Hindrance::NoFit => Fix::OfferFittingMachines,
        };
        Cause::new(Problem::NoNodeComes(self), fix)
    }
}

/// It follows "no node comes:".
impl Display for Hindered {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let who = match self.autoscaler {
            Scaler::ClusterAutoscaler => "the Cluster Autoscaler",
            Scaler::Karpenter => "Karpenter",
        };
        let groups = listed(&self.groups, 4);
        f.write_str(&match self.why {
            Hindrance::NotRunning => format!(
                "{who} is not running, for want of a Ready pod of its own or of an API server"
            ),
            Hindrance::Halted => format!("{who} has halted, since too many nodes are unready"),
            Hindrance::Expendable => {
                format!("{who} ignores pods of so low a priority (expendable-pods-priority-cutoff)")
            }
            Hindrance::Awaited => format!("{who} waits for what it has ordered from {groups}"),
            Hindrance::TakenAsStarting => {
                format!("{who} takes a young node of {groups} that is down to be still starting")
            }
            Hindrance::BackOff => {
                format!("{who} is backing off from {groups}, after an order that failed")
            }
            Hindrance::NoCapacity => {
                format!("the cloud has just lacked every machine of {groups} that would do")
            }
            Hindrance::GroupUnhealthy => {
                format!("{who} does not grow {groups}, of which too many nodes are missing")
            }
            Hindrance::AtMaximum => {
                format!("{who} has {groups} at the maximum, towards which dead nodes count")
            }
            Hindrance::ClusterLimit => {
                format!("{who} is at max-nodes-total, cores-total or memory-total")
            }
            Hindrance::PoolLimit => {
                format!("{who} has {groups} at the limits, towards which dead nodes count")
            }
            Hindrance::NoFit => format!("no node that {who} could add would take the pods"),
        })
    }
}
