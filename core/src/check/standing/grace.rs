//! Grace periods that can use up a maintenance window.

use std::collections::BTreeSet;

use super::{Finder, about, evictable, homes};
use crate::check::Check;
use crate::check::ledger::Entry;
use crate::model::{Millis, SECOND, WorkloadId, millis};
use crate::report::words::{count, time};
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Finder = Finder {
    rules: &[&LONG_GRACE_PERIOD],
    find: |check| evictable(&check.cluster.world).filter_map(|id| of_workload(check, id)).collect(),
};

pub(crate) const LONG: Millis = 600 * SECOND;

pub(crate) const LONG_GRACE_PERIOD: Rule = Rule {
    id: "long-grace-period",
    severity: Severity::Warning,
    class: Class::Stall,
    cause: "A pod may take ten minutes or more to stop. A note unless a preStop hook may wait that long.",
    remedy: "Allow for it in the window, or let its work finish before you drain.",
    ..Rule::DEFAULT
};

fn of_workload(check: &Check, id: WorkloadId) -> Option<Entry> {
    let (world, flags) = (&check.cluster.world, &check.flags);
    let spec = &world.workloads[id].template.spec;
    let grace = flags.grace_period.map_or(spec.grace(), |limit| spec.grace().min(Millis::from(limit) * SECOND));
    if grace < LONG {
        return None;
    }
    let waits = spec.pre_stop_unknown || spec.pre_stop_sleep >= LONG;
    let why = match waits {
        true => "Its preStop hook may wait for all of its grace period.",
        false => "It has no preStop hook that waits, so it may well stop sooner.",
    };
    let nodes = homes(world, id).collect::<BTreeSet<_>>().len();
    let total = (nodes > 1).then(|| {
        format!("Over {}, one at a time, that is up to {}.", count(nodes, "node"), time(grace * nodes as Millis))
    });
    let limit = flags.timeout.map(millis).filter(|&limit| limit < grace);
    let limit = limit.map(|limit| format!("{} gives a node only {}.", check.profile.title, time(limit)));
    let title = format!("{} may take {} to stop", world.workloads[id].key(), time(grace));
    let finding = Finding::new(&LONG_GRACE_PERIOD, title).detail(why).details(total.into_iter().chain(limit));
    Some(about(world, id, finding.severity(if waits { Severity::Warning } else { Severity::Info })))
}
