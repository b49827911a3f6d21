//! What can be measured. A metric is one row of the table here and one formula in the study's
//! meter. Everything else, from stored columns to the schema, follows from its row.

use crate::spelled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// From 0 to 1.
    Share,
    Seconds,
    /// The time until something that may never happen.
    SecondsOrNever,
    PodSeconds,
    Count,
    /// The mean of a count over time.
    MeanCount,
    NodeHours,
    /// In the currency of the scenario's prices.
    Money,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    Higher,
    Lower,
}

/// How the cluster's value comes from those of its workloads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    /// That of the service workload which fared worst.
    Worst,
    Sum,
    /// The same ratio, over the pod time of all service workloads.
    Pooled,
    /// The same ratio, over the demand of all workloads that have a load.
    OfDemand,
    /// That of the workload with a load which fared worst.
    WorstLoaded,
    /// That of the gang which fared worst.
    WorstGang,
    /// The same extreme, over all pods at one moment.
    AtOnce,
    /// It is about machines, and no workload has it.
    ClusterOnly,
}

macro_rules! metrics {
    ($($metric:ident = $name:literal, $unit:ident, $better:ident, $fold:ident;)+) => {
        spelled! {
            pub enum Metric { $($metric = $name),+ }
        }

        impl Metric {
            pub const fn unit(self) -> Unit {
                match self { $(Metric::$metric => Unit::$unit),+ }
            }

            pub const fn better(self) -> Better {
                match self { $(Metric::$metric => Better::$better),+ }
            }

            pub const fn fold(self) -> Fold {
                match self { $(Metric::$metric => Fold::$fold),+ }
            }
        }
    };
}

// Results are written in this order. A new metric goes last, so that no column of a script moves.
metrics! {
    Uptime            = "uptime",            Share,          Higher, Worst;
    Availability      = "availability",      Share,          Higher, Pooled;
    MinServing        = "minServing",        Count,          Higher, AtOnce;
    DowntimeSeconds   = "downtimeSeconds",   Seconds,        Lower,  Worst;
    RecoverySeconds   = "recoverySeconds",   SecondsOrNever, Lower,  Worst;
    BlackholeSeconds  = "blackholeSeconds",  PodSeconds,     Lower,  Sum;
    Evictions         = "evictions",         Count,          Lower,  Sum;
    NeedlessEvictions = "needlessEvictions", Count,          Lower,  Sum;
    PendingAtEnd      = "pendingAtEnd",      Count,          Lower,  Sum;
    TerminatingAtEnd  = "terminatingAtEnd",  Count,          Lower,  Sum;
    PeakPending       = "peakPending",       Count,          Lower,  AtOnce;
    NodeOutages       = "nodeOutages",       Count,          Lower,  ClusterOnly;
    NodesDownMean     = "nodesDownMean",     MeanCount,      Lower,  ClusterOnly;
    NodesDownPeak     = "nodesDownPeak",     Count,          Lower,  ClusterOnly;
    HostShortfall     = "hostShortfall",     Count,          Lower,  ClusterOnly;
    NodeHours         = "nodeHours",         NodeHours,      Lower,  ClusterOnly;
    Cost              = "cost",              Money,          Lower,  ClusterOnly;
    RunningShare      = "runningShare",      Share,          Higher, Pooled;
    DarkSeconds       = "darkSeconds",       Seconds,        Lower,  Worst;
    FailedJobs        = "failedJobs",        Count,          Lower,  Sum;
    FailedDrains      = "failedDrains",      Count,          Lower,  ClusterOnly;
    ServedShare       = "servedShare",       Share,          Higher, OfDemand;
    OverloadSeconds   = "overloadSeconds",   Seconds,        Lower,  WorstLoaded;
    OpenRollouts      = "openRollouts",      Count,          Lower,  Sum;
    OpenUpgrades      = "openUpgrades",      Count,          Lower,  ClusterOnly;
    UpgradeSeconds    = "upgradeSeconds",    SecondsOrNever, Lower,  ClusterOnly;
    Recovered         = "recovered",         Share,          Higher, Worst;
    Goodput           = "goodput",           Share,          Higher, WorstGang;
}

impl Metric {
    /// The metrics that a workload has. The cluster has them all.
    pub fn of_workloads() -> impl Iterator<Item = Metric> + Clone {
        Metric::ALL
            .iter()
            .copied()
            .filter(|metric| metric.is_of_workloads())
    }

    pub fn is_of_workloads(self) -> bool {
        self.fold() != Fold::ClusterOnly
    }

    /// Whether it is absent where there is no load.
    pub fn needs_load(self) -> bool {
        matches!(self.fold(), Fold::OfDemand | Fold::WorstLoaded)
    }

    /// Whether it is absent where there is no gang.
    pub fn needs_gang(self) -> bool {
        self.fold() == Fold::WorstGang
    }

    pub fn can_be_never(self) -> bool {
        self.unit() == Unit::SecondsOrNever
    }

    pub fn is_seconds(self) -> bool {
        matches!(
            self.unit(),
            Unit::Seconds | Unit::SecondsOrNever | Unit::PodSeconds
        )
    }

    pub fn is_share(self) -> bool {
        self.unit() == Unit::Share
    }

    pub fn is_count(self) -> bool {
        self.unit() == Unit::Count
    }

    /// Whether it rises with the capacity that is bought.
    pub fn is_spending(self) -> bool {
        matches!(self.unit(), Unit::NodeHours | Unit::Money)
    }
}
