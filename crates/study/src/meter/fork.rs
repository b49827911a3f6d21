//! Measures one loss after another from the same time zero, each at the cost of what it touches.

use evictsim_engine::{Table, WorkloadId};

use super::Meter;
use super::account::Account;

/// The sums of the service workloads that felt nothing, which stand in for their accounts.
#[derive(Clone, Copy, Default)]
pub struct Steady {
    pub pods: i64,
    /// How many have a load; and its demand and what of that is not served, in millicores.
    pub loads: i64,
    pub demand: i128,
    pub unserved: i128,
}

impl Steady {
    /// Takes an account in, or with a `change` of -1 out, if it is one of those.
    fn count(&mut self, account: &Account, change: i64) {
        if !account.is_service || has_felt_anything(account) {
            return;
        }
        self.pods += change * i64::from(account.desired);
        if let Some(load) = &account.load {
            self.loads += change;
            self.demand += i128::from(change * load.demand);
            self.unserved += i128::from(change * load.unserved_by(account.pods.serving()));
        }
    }
}

fn has_felt_anything(account: &Account) -> bool {
    account.was_touched() || account.pods.pending() + account.pods.terminating() > 0
}

pub struct MeterFork<'o> {
    origin: &'o Meter,
    pub meter: Meter,
    /// These two are of the origin.
    steady: Steady,
    unsteady: Vec<WorkloadId>,
}

impl<'o> MeterFork<'o> {
    /// The origin has been started.
    pub fn of(origin: &'o Meter) -> MeterFork<'o> {
        let mut fork = MeterFork {
            origin,
            meter: Meter::default(),
            steady: Steady::default(),
            unsteady: Vec::new(),
        };
        for (id, account) in origin.accounts.iter() {
            fork.steady.count(account, 1);
            fork.unsteady
                .extend(has_felt_anything(account).then_some(id));
        }
        fork
    }

    /// Makes the meter as the origin is.
    pub fn rewind(&mut self) {
        let Meter {
            mut accounts,
            mut states,
            mut evicted_alive,
            ..
        } = std::mem::take(&mut self.meter);
        accounts.rewind_to(&self.origin.accounts);
        states.rewind_to(&self.origin.states);
        evicted_alive.rewind_to(&self.origin.evicted_alive);
        self.meter = Meter {
            accounts,
            states,
            evicted_alive,
            ..self.origin.without_tables()
        };
    }

    /// A meter with only the accounts of the workloads that felt anything, and which those are. It
    /// can be closed and read, but observes no more.
    pub fn touched(&self) -> (Meter, Vec<WorkloadId>) {
        let accounts = &self.meter.accounts;
        let mut steady = self.steady;
        let mut kept = accounts.written();
        for id in &kept {
            steady.count(&self.origin.accounts[*id], -1);
            steady.count(&accounts[*id], 1);
        }
        kept.extend(&self.unsteady);
        kept.retain(|id| has_felt_anything(&accounts[*id]));
        kept.sort_unstable();
        kept.dedup();
        let meter = Meter {
            accounts: kept.iter().map(|id| accounts[*id].clone()).collect(),
            steady,
            ..self.meter.without_tables()
        };
        (meter, kept)
    }
}

impl Meter {
    fn without_tables(&self) -> Meter {
        Meter {
            accounts: Table::default(),
            states: Table::default(),
            evicted_alive: Table::default(),
            fleet: self.fleet.clone(),
            ..*self
        }
    }
}
