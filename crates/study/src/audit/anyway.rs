//! What happens with no loss at all, so that no loss is blamed for it.

use evictsim_engine::{Cluster, NodeId, Simulation, WorkloadId};
use evictsim_model::{Metric, Note, Span};

use super::{Hazard, MOST_DIAGNOSES, NEVER_SETTLES, serving_nodes};
use crate::advice::{Advice, causes};
use crate::meter::{Account, Meter};
use crate::show_seconds;

pub struct Anyway {
    /// Holds each workload to the pods that it has at zero and would keep.
    pub meter: Meter,
    pub hazards: Vec<Hazard>,
    /// How many workloads lose a serving pod.
    pub harmed: usize,
    /// The service workloads that feel anything, with their seconds of darkness.
    touched: Vec<(WorkloadId, f64)>,
}

impl Anyway {
    pub fn play(at_zero: &Simulation) -> Result<Anyway, Note> {
        let mut meter = Meter::against_time_zero(at_zero.cluster());
        let (mut simulation, mut played) = (at_zero.clone(), meter.clone());
        // A stretch that ends with the last event is booked only once time moves on.
        let end = simulation.run_losing(&[], &mut played)?.at + Span::secs(1);
        played.close(end);
        let (mut hazards, mut harmed, mut touched) = (Vec::new(), 0, Vec::new());
        for (id, account) in played
            .accounts
            .iter()
            .filter(|(_, account)| account.was_touched())
        {
            let workload = at_zero.cluster().workload_spec(id);
            if !workload.is_service() {
                continue;
            }
            touched.push((id, darkness(account)));
            meter.accounts[id].desired = account.desired.min(account.now.serving);
            let Some(fate) = fate(account) else { continue };
            harmed += 1;
            let causes = match account.is_short() {
                true => causes(id, harmed <= MOST_DIAGNOSES, &mut simulation),
                false => {
                    vec![Advice::new(
                        "a pod is evicted from where it runs now",
                        "see to that node, or drain it first",
                    )]
                }
            };
            hazards.extend(causes.into_iter().map(|cause| Hazard {
                subject: workload.id.to_string(),
                advice: Advice {
                    problem: format!("with no loss at all it {fate}: {}", cause.problem),
                    ..cause.without_duration(NEVER_SETTLES)
                },
            }));
        }
        Ok(Anyway {
            meter,
            hazards,
            harmed,
            touched,
        })
    }

    /// Wipes the account of each workload that the loss leaves no worse off.
    pub fn excuse(&self, lost: &[NodeId], meter: &mut Meter, at_zero: &Cluster) {
        for &(id, dark_anyway) in &self.touched {
            let account = &meter.accounts[id];
            let is_hit = serving_nodes(id, at_zero).any(|node| lost.contains(&node));
            if account.desired == 0
                || !is_hit && !account.is_short() && darkness(account) <= dark_anyway
            {
                meter.accounts[id] = self.meter.accounts[id].clone();
            }
        }
    }
}

fn darkness(account: &Account) -> f64 {
    account
        .metrics(Span::ZERO)
        .or_infinity(Metric::DowntimeSeconds)
}

fn fate(account: &Account) -> Option<String> {
    Some(match account.is_short() {
        true if account.now.serving == 0 => "goes dark for good".into(),
        true => "loses a pod for good".into(),
        false if darkness(account) > 0.0 => {
            format!("goes dark for {}", show_seconds(darkness(account)))
        }
        false if account.longest.1 > account.longest.0 => "is short for a while".into(),
        false => return None,
    })
}
