//! How well a trace answers for this cluster and this run.

use std::collections::BTreeSet;

use evictsim_model::words::{counted, grouped, listed};
use evictsim_model::{
    HOSTNAME_LABEL, Host, Location, Name, NodeSpec, Note, REGION_LABEL, Scenario, Span, Target,
    Time, Traced, ZONE_LABEL,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::is_chosen;
use crate::reader::quotable;
use crate::trace::names::{self, Machine, short};
use crate::trace::{Shape, Trace, name_of_place};

const DAY: Span = Span::secs(86_400);
/// Any history is quiet for a while after its last outage, but not for this share of it.
const MOST_QUIET_SHARE: f64 = 0.25;
/// Another fleet's trace that leaves more nodes than this alone, and three in four, is diluted.
const FEW_NODES: usize = 10;
const MOST_NAMED: usize = 3;

pub fn of_time(trace: &Trace, covers: Option<Span>, duration: Span) -> Vec<Note> {
    let mut warnings = Vec::new();
    let rows = trace.outages.iter();
    if let late @ 1.. = rows
        .filter(|row| row.start >= Time::ZERO + duration)
        .count()
    {
        let (late, all) = (grouped(late as u64), counted(trace.outages.len(), "row"));
        let message = format!(
            "the run ends at {duration}, so it leaves out {late} of {all} of the trace, which \
             begin after `duration`"
        );
        let help = format!(
            "the trace runs to {}: lengthen `duration`, or check its unit",
            trace.last
        );
        warnings.push(Note::warning(message).help(help));
    }
    let covered = covers.unwrap_or(trace.last.since_zero());
    let rest = duration - covered;
    let is_long = duration > DAY && rest >= DAY && rest > duration.scaled(MOST_QUIET_SHARE);
    if !trace.outages.is_empty() && (is_long || covers.is_some() && rest > Span::ZERO) {
        let message = format!(
            "the trace covers {covered} of the run's {duration}, and nothing of it fails in the \
             rest, which flatters every mean"
        );
        let help = "shorten `duration`, or give the failure `replay: loop` or `resample`; if the \
                    record is longer, say how long with `covers`";
        warnings.push(Note::warning(message).help(help));
    }
    warnings
}

/// Holds a spot fleet's history to the nodes that are to play it. Fewer nodes than could ever be had
/// lack a machine only while even fewer could.
pub fn fit_places(
    trace: &Trace,
    traced: &mut Traced,
    target: &Target,
    scenario: &Scenario,
) -> Option<Note> {
    let nodes = Fit::new(trace, target, scenario).targeted() as u32;
    let (file, fleet) = (&trace.file, counted(trace.fleet, "machine"));
    let can_grow = scenario.pools.iter().any(|pool| pool.is_autoscaled());
    if nodes > trace.fleet {
        let others = counted(nodes - trace.fleet, "node");
        let message =
            format!("{file} is of a fleet of {fleet}, so it never takes {others} of {nodes}");
        Some(Note::warning(message).help("for another size, give it `replay: resample`"))
    } else if nodes < trace.fleet && trace.shape == Shape::Counts && !can_grow {
        let kept: FxHashSet<_> = (0..nodes).map(name_of_place).collect();
        let outages = trace.outages.iter().filter(|own| kept.contains(&own.node));
        traced.outages = outages.cloned().collect();
        let message =
            format!("{file} has up to {fleet}, and a node goes when it has fewer than {nodes}");
        Some(Note::assumption(message))
    } else {
        None
    }
}

/// A spot fleet's history does not bind the cloud that an autoscaler orders from.
pub fn of_shortages(trace: &Trace, target: &Target, scenario: &Scenario) -> Option<Note> {
    let mut pools = scenario.pools.iter().enumerate();
    let (_, pool) = pools.find(|(position, pool)| {
        pool.is_autoscaled() && target.pool.is_none_or(|own| own == *position)
    })?;
    let message = format!(
        "the autoscaler of `{}` gets a machine whenever it asks, even while {} says that none \
         could be had, so the run has its losses and not its shortages",
        pool.name, trace.file
    );
    let help = "give the pool a fixed size, or add `out-of-stock` steps";
    Some(Note::warning(message).help(help))
}

/// A node or a host of time zero.
struct Known<'a> {
    zone: Option<&'a Name>,
    is_targeted: bool,
}

/// A trace beside the cluster that it is replayed on.
struct Fit<'a> {
    trace: &'a Trace,
    target: &'a Target,
    scenario: &'a Scenario,
    known: FxHashMap<&'a str, Known<'a>>,
    /// The trace's machines that the cluster lacks, and that other nodes stand in for.
    strangers: Vec<&'a Machine>,
}

/// `location` is that of the failure's `trace`.
pub fn of_machines(
    trace: &Trace,
    target: &Target,
    scenario: &Scenario,
    location: Option<Location>,
) -> Vec<Note> {
    if trace.machines.is_empty() {
        return Vec::new();
    }
    let fit = Fit::new(trace, target, scenario);
    let notes = [
        Some(fit.mapping()),
        fit.diluted().map(|note| note.at(location)),
        fit.outside_the_target(),
        fit.in_other_zones(),
    ];
    let mut notes: Vec<_> = notes.into_iter().flatten().collect();
    notes.extend(fit.unread_columns());
    if !fit.strangers.is_empty() {
        notes.extend(fit.near_misses());
        notes.extend(fit.groups_as_machines());
        notes.extend(fit.unknown_zones());
        notes.extend(names::doubtful(fit.strangers.iter().copied()));
    }
    notes
}

impl<'a> Fit<'a> {
    fn new(trace: &'a Trace, target: &'a Target, scenario: &'a Scenario) -> Fit<'a> {
        let nodes = scenario.nodes.iter().map(|node| {
            let (zone, is_targeted) = (node.zone(), is_chosen(node, target));
            (node.name.as_str(), Known { zone, is_targeted })
        });
        let hosts = scenario.hosts.iter().map(|host| {
            let (zone, is_targeted) = (
                host.labels.get("zone"),
                may_be_chosen(host, target, scenario),
            );
            (host.name.as_str(), Known { zone, is_targeted })
        });
        let known: FxHashMap<_, _> = nodes.chain(hosts).collect();
        let machines = trace.machines.iter();
        let strangers = machines.filter(|own| !known.contains_key(own.name.as_str()));
        Fit {
            strangers: strangers.collect(),
            trace,
            target,
            scenario,
            known,
        }
    }

    /// The nodes that the failure chooses from, spares aside.
    fn matched(&self) -> usize {
        let nodes = self.scenario.nodes.iter();
        let nodes = nodes.filter(|node| is_chosen(node, self.target)).count();
        let pools = self.scenario.pools.iter();
        let zones = pools
            .filter(|pool| pool.host_labels.is_some())
            .flat_map(|pool| &pool.zones);
        let workers: usize = zones.map(|zone| zone.size as usize).sum();
        let machines = self.known.values().filter(|own| own.is_targeted).count();
        machines.min(nodes + workers)
    }

    fn targeted(&self) -> usize {
        let matched = self.matched();
        let thinning = self.target.thinning;
        thinning.map_or(matched, |thinning| thinning.of(matched).min(matched))
    }

    fn mapping(&self) -> Note {
        let (all, mapped) = (self.trace.machines.len(), self.strangers.len());
        let mut message = format!(
            "{} names {}: {} known to the cluster, and {} mapped to other nodes",
            self.trace.file,
            counted(all, "machine"),
            grouped((all - mapped) as u64),
            grouped(mapped as u64),
        );
        if self.targeted() > all {
            message += &format!("; {}", self.share());
        }
        Note::assumption(message)
    }

    fn share(&self) -> String {
        format!(
            "the trace stands for {} of {}, and the others never fail by it",
            grouped(self.trace.machines.len() as u64),
            counted(self.targeted(), "node")
        )
    }

    fn diluted(&self) -> Option<Note> {
        let named = self.trace.machines.len();
        let others = self.targeted().saturating_sub(named);
        (!self.strangers.is_empty() && others > FEW_NODES.max(3 * named)).then(|| {
            Note::warning(self.share())
                .help("if that is meant, give the failure a `count` of the nodes to strike")
        })
    }

    fn own_machines(&self) -> impl Iterator<Item = (&'a Machine, &Known<'a>)> {
        let machines = self.trace.machines.iter();
        machines.filter_map(|machine| Some((machine, self.known.get(machine.name.as_str())?)))
    }

    fn outside_the_target(&self) -> Option<Note> {
        let by_chance = self.targeted() < self.matched();
        let outside = self
            .own_machines()
            .filter(|(_, own)| by_chance || !own.is_targeted);
        warn_of(
            outside.map(|(machine, _)| (machine, machine.name.to_string())),
            "a node that the trace names fails even outside the failure's nodes",
            "the keys that choose nodes choose only stand-ins; delete the rows that are not wanted",
        )
    }

    fn in_other_zones(&self) -> Option<Note> {
        let moved = self.own_machines().filter_map(|(machine, own)| {
            let (said, real) = machine.zone.as_ref().zip(own.zone)?;
            (said != real).then(|| {
                (
                    machine,
                    format!("{} is in {real}, not {said}", machine.name),
                )
            })
        });
        warn_of(
            moved,
            "the trace's zone is not used for a node that the cluster has",
            "check that it is the same machine",
        )
    }

    fn near_misses(&self) -> Option<Note> {
        let mut names: Vec<_> = self.known.keys().map(|name| (*name, *name)).collect();
        names.extend(self.scenario.nodes.iter().filter_map(|node| {
            Some((
                node.labels.get(HOSTNAME_LABEL)?.as_str(),
                node.name.as_str(),
            ))
        }));
        names.sort_unstable();
        names.dedup();
        let by_short: FxHashMap<_, _> = names
            .iter()
            .map(|(spelt, name)| (short(spelt), *name))
            .collect();
        let alike = self.strangers.iter().filter_map(|machine| {
            let parts = machine.name.split([' ', '/', ':', '(', ')', '&', '+']);
            let mut spellings = parts.chain([machine.name.as_str()]).map(short);
            let node = spellings.find_map(|key| by_short.get(&key))?;
            Some((
                *machine,
                format!("`{}` resembles {node}", quotable(&machine.name)),
            ))
        });
        warn_of(
            alike,
            "a name that is not exactly a node's is mapped to any node, and not to the one it \
             resembles",
            "spell it as the cluster does",
        )
    }

    fn groups_as_machines(&self) -> Option<Note> {
        let mut groups = FxHashMap::default();
        for pool in &self.scenario.pools {
            groups.insert(pool.name.to_lowercase(), "pool");
        }
        for (key, value) in self
            .scenario
            .nodes
            .iter()
            .flat_map(|node| node.labels.iter())
        {
            if key == REGION_LABEL {
                groups.insert(value.to_lowercase(), "region");
            } else if key.ends_with("rack") {
                groups.insert(value.to_lowercase(), "rack");
            }
        }
        groups.extend(
            self.zones()
                .iter()
                .map(|zone| (zone.to_lowercase(), "zone")),
        );
        let taken = self.strangers.iter().filter_map(|machine| {
            let what = groups.get(&machine.name.to_lowercase())?;
            Some((
                *machine,
                format!("`{}` is a {what} and no node", machine.name),
            ))
        });
        warn_of(
            taken,
            "a name is taken as one machine, and mapped to any node",
            "give each machine a row of its own, or fail the whole in the `timeline`",
        )
    }

    fn unread_columns(&self) -> impl Iterator<Item = Note> {
        let knows_none = self.strangers.len() == self.trace.machines.len();
        let zones = self.zones();
        self.trace.unread.iter().filter_map(move |column| {
            let title = &column.title;
            let cells = || column.first_cells.iter();
            let names_nodes = cells().any(|cell| self.known.contains_key(cell.as_str()));
            let is_group = column.is_group || cells().all(|cell| zones.contains(cell));
            let note = if names_nodes && (knows_none || column.is_rival) {
                Note::warning(format!(
                    "{title} names nodes of the cluster, but is not read"
                ))
                .help("say which is meant, by giving the failure `columns: {node: TITLE}`")
            } else if is_group && !self.strangers.is_empty() {
                let message = format!(
                    "{title} is not used, so machines that share one may be mapped to nodes that \
                     do not"
                );
                Note::warning(message).help("if that is right, list it under `columns.ignore`")
            } else {
                return None;
            };
            Some(note.at(column.location.clone()))
        })
    }

    fn zones(&self) -> BTreeSet<&'a Name> {
        let of_pools = self.scenario.pools.iter().flat_map(|pool| &pool.zones);
        let of_pools = of_pools.filter_map(|zone| zone.name.as_ref());
        of_pools
            .chain(self.known.values().filter_map(|own| own.zone))
            .collect()
    }

    fn unknown_zones(&self) -> Option<Note> {
        let mut seen = self.zones();
        let unknown = self.strangers.iter().filter_map(|machine| {
            let zone = machine.zone.as_ref().filter(|zone| seen.insert(*zone))?;
            Some((*machine, format!("`{}`", quotable(zone))))
        });
        warn_of(
            unknown,
            "a `zone` that the cluster lacks is not used, so its machines are spread over all zones",
            "write the cluster's zones in the trace, or list the column under `columns.ignore`",
        )
    }
}

/// One warning for all the cases, at the first.
fn warn_of<'a>(
    cases: impl Iterator<Item = (&'a Machine, String)>,
    message: &str,
    help: &str,
) -> Option<Note> {
    let cases: Vec<_> = cases.collect();
    let location = cases.first()?.0.location.clone();
    let examples = listed(cases.iter().map(|(_, words)| words), MOST_NAMED);
    Some(
        Note::warning(format!("{message} ({examples})"))
            .help(help)
            .at(location),
    )
}

/// Which pool takes a spare is not known until the run, so any that it matches counts.
fn may_be_chosen(host: &Host, target: &Target, scenario: &Scenario) -> bool {
    let own_zone = host.labels.get("zone");
    let could_join = |position: usize, zone: usize| {
        let pool = &scenario.pools[position];
        let zone_name = pool.zones[zone].name.as_ref();
        match host.assignment {
            Some(place) => place == (position, zone),
            None => pool.host_labels.as_ref().is_some_and(|wanted| {
                host.labels.contains_all(wanted)
                    && own_zone
                        .zip(zone_name)
                        .is_none_or(|(own, other)| own == other)
            }),
        }
    };
    let as_worker = scenario.pools.iter().enumerate().any(|(position, pool)| {
        let mut zones = (0..pool.zones.len()).filter(|zone| could_join(position, *zone));
        zones.any(|zone| {
            let mut node = pool.node(position, &pool.zones[zone], 0, host.name.clone());
            node.labels = host.labels.overlaid(&node.labels);
            is_chosen(&node, target)
        })
    });
    let spare = NodeSpec {
        name: host.name.clone(),
        labels: own_zone.map_or(host.labels.clone(), |zone| {
            host.labels.with(ZONE_LABEL, zone)
        }),
        ..NodeSpec::default()
    };
    as_worker || is_chosen(&spare, target)
}
