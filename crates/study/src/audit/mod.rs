//! What the loss of each node or zone would do, what a change makes of that, and what would help.

mod answers;
mod anyway;
mod asides;
mod budgets;
mod changes;
mod dark;
pub mod fixes;
mod gate;
mod harm;
mod hazards;
mod headline;
mod load;
mod loss;
mod luck;
mod outage;
mod play;
mod result;
mod scope;
mod spelling;
mod standing;
mod survey;
mod traits;
pub mod waivers;

use evictsim_model::{Controller, Workload};

pub use self::answers::{Clusters, prepared};
pub use self::asides::Asides;
pub(crate) use self::budgets::lasting_hazard as lasting_hazard_of_budget;
pub use self::changes::{Change, Comparison, gaps_in_baseline};
pub use self::gate::{Gate, Offence, Verdict, in_want_of_fixes};
pub use self::harm::Harm;
pub(crate) use self::headline::harm_to;
pub use self::play::{Audit, unjudged};
pub use self::result::{AuditResult, Casualty, Loss, OtherAnswer, Short};
pub use self::scope::Scope;
pub use self::standing::{Exposure, NO_LOSS, Safety, Standing};
pub use crate::verdict::Outcome;

/// Whether a loss is held to account for it. Daemon and static pods go with their node by design.
pub(crate) fn is_judged(workload: &Workload) -> bool {
    let is_moved = workload.is_service() || matches!(workload.controller, Controller::Job(_));
    is_moved && !workload.is_out_of_scope
}
