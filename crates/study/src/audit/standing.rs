//! An audit by workload: the worst that each kind of loss does to each.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::harm::Harm;
use super::result::{Loss, Short};
use crate::Advice;
use crate::verdict::Outcome;

/// In the place of a kind of loss, for what is so before any.
pub const NO_LOSS: &str = "nothing";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub workload: String,
    /// One for each kind of loss that harms it or might, worst first.
    pub exposures: Vec<Exposure>,
    /// Of a service that no loss leaves dark.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub safe_by: Option<Safety>,
    /// The input does not say where all its pods are, so the scheduler here has chosen.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub placed_afresh: bool,
    /// What of its spec bears on a loss, in words, so that a change can be named.
    pub traits: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Safety {
    Constraints,
    Luck,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Exposure {
    /// `node`, `zone`, a label's key, or [`NO_LOSS`].
    pub to: String,
    #[serde(flatten)]
    pub harm: Harm,
    /// The worst such loss, if one does harm.
    pub lose: Option<String>,
    /// The seed on which it does, if that is not the audit's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// It has pods to spare, but the scheduler mostly puts them where one such loss takes too many.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub mostly_together: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Advice>,
}

impl Standing {
    /// What kinds of loss do, all together.
    pub fn harm(&self) -> Harm {
        let harms = self.exposures.iter().map(|own| own.harm);
        harms.fold(Harm::NONE, Harm::and)
    }

    /// What is so before any loss is so after each.
    pub fn harm_by(&self, kind: &str) -> Harm {
        let exposures = self.exposures.iter();
        let own = exposures.filter(|own| own.to == kind || own.to == NO_LOSS);
        own.map(|own| own.harm).fold(Harm::NONE, Harm::and)
    }

    pub fn outcome(&self) -> Outcome {
        self.harm().outcome
    }

    pub fn weight(&self) -> f64 {
        let exposures = self.exposures.iter();
        exposures.map(|own| self.harm_by(&own.to).weight()).sum()
    }

    pub fn add(&mut self, new: Exposure) {
        let Some(old) = self.exposures.iter_mut().find(|own| own.to == new.to) else {
            return self.exposures.push(new);
        };
        let harm = old.harm.and(new.harm);
        if is_plainly_worse(new.harm, old.harm) || old.lose.is_none() && new.lose.is_some() {
            *old = new;
        }
        old.harm = harm;
    }
}

/// Some seconds more on another seed are no reason to tell of that one.
fn is_plainly_worse(new: Harm, old: Harm) -> bool {
    new.weight() > old.weight() + 0.5
}

impl Exposure {
    pub fn by_luck(to: &str) -> Exposure {
        Exposure {
            to: to.into(),
            harm: Harm {
                by_luck: true,
                ..Harm::NONE
            },
            lose: None,
            seed: None,
            mostly_together: false,
            causes: Vec::new(),
        }
    }

    /// It follows the harm: "dark for good if zone/a is lost".
    pub fn occasion(&self) -> String {
        let seed = self
            .seed
            .map(|seed| format!(", as its pods fall on seed {seed}"));
        match &self.lose {
            Some(lose) => format!("if {lose} is lost{}", seed.unwrap_or_default()),
            None if self.to == NO_LOSS => format!("before any loss{}", seed.unwrap_or_default()),
            None => format!("if a {} is lost", self.to),
        }
    }
}

/// By workload.
#[derive(Default)]
pub struct Standings(BTreeMap<String, Standing>);

impl Standings {
    pub fn of(&mut self, workload: &str) -> &mut Standing {
        self.0.entry(workload.into()).or_insert_with(|| Standing {
            workload: workload.into(),
            ..Standing::default()
        })
    }

    /// `seed` is `None` for the audit's own.
    pub fn take_in(&mut self, losses: &[Loss], already_short: &[Short], seed: Option<u64>) {
        for short in already_short {
            self.of(&short.workload).add(Exposure {
                to: NO_LOSS.into(),
                harm: Harm::of_short(short),
                lose: None,
                seed,
                mostly_together: false,
                causes: short.causes.clone(),
            });
        }
        for loss in losses {
            for casualty in loss
                .workloads
                .iter()
                .filter(|own| Harm::of(own).is_harmful())
            {
                self.of(&casualty.workload).add(Exposure {
                    to: loss.kind().into(),
                    harm: Harm::of(casualty),
                    lose: Some(loss.lose.clone()),
                    seed,
                    mostly_together: false,
                    causes: casualty.causes.clone(),
                });
            }
        }
    }

    pub fn worst_first(self) -> Vec<Standing> {
        let mut all: Vec<_> = self.0.into_values().collect();
        for standing in &mut all {
            // Of two that are as bad, the loss of a node is the likelier.
            let rank = |own: &Exposure| {
                (
                    own.harm.outcome,
                    !own.harm.is_harmful(),
                    own.to != NO_LOSS,
                    own.to != "node",
                )
            };
            standing.exposures.sort_by_key(rank);
        }
        all.sort_by(|a, b| b.harm().weight().total_cmp(&a.harm().weight()));
        all
    }
}
