//! Hosts and the pools that took them.

use evictsim_model::words::{counted, listed};
use evictsim_study::hosts::{HostsResult, PoolZone, Refusal};

use super::page::{Page, row};

const MOST_REFUSALS: usize = 25;

pub fn hosts(result: &HostsResult) -> String {
    let mut page = Page::default();
    if result.pools.is_empty() {
        page.line("No pool takes hosts: give one `hostLabels`.");
    } else {
        page.line(format!(
            "The pools are {} short, with {} left.",
            counted(result.host_shortfall, "worker"),
            counted(result.spares.len(), "spare")
        ));
    }
    for pool in &result.pools {
        page.heading(heading(pool));
        page.table("<<", rows(pool));
        page.more(pool.refused.len(), MOST_REFUSALS);
    }
    page.list("Assumptions", &result.assumptions);
    page.finish()
}

fn heading(pool: &PoolZone) -> String {
    let place = match &pool.zone {
        Some(zone) => format!("{} in {zone}", pool.pool),
        None => pool.pool.clone(),
    };
    let size = format!(
        "{} of {}",
        pool.assigned.len(),
        counted(pool.wanted, "worker")
    );
    match pool.shortfall {
        0 => format!("Pool {place}: {size}"),
        short => format!("Pool {place}: {size}, {short} short"),
    }
}

fn rows(pool: &PoolZone) -> Vec<Vec<String>> {
    let auto_assignment = if pool.auto_assignment { "on" } else { "off" };
    let mut rows = vec![
        row!["wants", pool.host_labels],
        row!["auto assignment", auto_assignment],
    ];
    if !pool.assigned.is_empty() {
        rows.push(row!["assigned", listed(&pool.assigned, 8)]);
    }
    for miss in pool.near_misses.iter().take(MOST_REFUSALS) {
        rows.push(row!["near miss", miss]);
    }
    for refusal in pool.refused.iter().take(MOST_REFUSALS) {
        rows.push(row!["refused", refused(refusal)]);
    }
    rows
}

fn refused(refusal: &Refusal) -> String {
    // Only the first hosts have their names kept, but all are to be counted.
    let names = refusal.hosts.iter().map(String::as_str);
    let names = names.chain(std::iter::repeat("")).take(refusal.count);
    format!("{}: {}", listed(names, 3), refusal.reasons.join("; "))
}
