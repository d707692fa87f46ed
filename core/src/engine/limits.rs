//! What stops a run that would otherwise take minutes or all the memory. Each is far above what a real one needs.

use super::Sim;
use crate::model::{Millis, SECOND};
use crate::report::Unchecked;
use crate::report::Unknown;

/// No run goes on for longer than this.
pub(crate) const HORIZON: Millis = 366 * 24 * 3600 * SECOND;
const EVENTS: usize = 500_000;
const EVENTS_PER_POD: usize = 50;
const MOST_EVENTS: usize = 5_000_000;
/// Pods to be made for the manifests of DaemonSets.
pub(super) const MOST_DAEMONS: usize = 500_000;
/// Placing a pod looks at nodes, and every sync at all the pods of one workload or budget: work that grows with its square.
const MOST_VISITS: usize = 500_000_000;
/// What it costs to take a pod from the scheduler's queue, where Pending pods return after every change.
pub(super) const VISITS_PER_TRY: usize = 20;
/// What an event costs, with all that reacts to it and reads it.
const VISITS_PER_EVENT: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Limit {
    Time,
    Events,
    Daemons,
    Visits,
}

impl Sim {
    /// Whether the run hit a limit, so that its end is not known.
    pub fn is_cut_short(&self) -> bool {
        self.limit_reached().is_some()
    }

    /// What the run has cost so far, in a unit that is the same on every machine.
    pub fn work(&self) -> u64 {
        self.visits as u64 + self.log.len() as u64 * VISITS_PER_EVENT
    }

    /// The limit that it hit, for a report.
    pub fn cut_short(&self) -> Option<Unchecked> {
        let limit = match self.limit_reached()? {
            Limit::Time => "simulated time, a year",
            Limit::Events => "events",
            Limit::Daemons => "pods made for DaemonSets",
            Limit::Visits => "work",
        };
        Some(Unchecked::new(
            Unknown::TooLong,
            format!("The run was stopped at the limit on {limit}. Its end is not known."),
        ))
    }

    pub(super) fn limit_reached(&self) -> Option<Limit> {
        match self.agenda.unfinished {
            None if self.now > HORIZON => Some(Limit::Time),
            None if self.log.len() > EVENTS && self.log.len() > self.most_events() => Some(Limit::Events),
            None if self.visits > MOST_VISITS => Some(Limit::Visits),
            limit => limit,
        }
    }

    fn most_events(&self) -> usize {
        // Bringing manifests to life starts from no pods.
        let pods = if self.timing.instant { usize::MAX } else { self.before.pods.len() };
        pods.saturating_mul(EVENTS_PER_POD).saturating_add(EVENTS).min(MOST_EVENTS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cluster::{Assumptions, Cluster};
    use crate::engine::log::{Change, Event};
    use crate::model::NodeId;
    use crate::snapshot::Snapshot;

    fn cluster() -> Cluster {
        Cluster::new(&Snapshot::from_text("kind: Node\nmetadata: {name: a}\n"), &Assumptions::default())
    }

    #[test]
    fn each_limit_ends_a_run_and_is_named() {
        type Pass = fn(&mut Sim);
        let cases: [(Pass, &str); 3] = [
            (|sim| sim.now = HORIZON + 1, "limit on simulated time"),
            (|sim| sim.log = vec![Event { at: 0, change: Change::Cordoned(NodeId(0)) }; EVENTS + 1], "limit on events"),
            (|sim| sim.visits = MOST_VISITS + 1, "limit on work"),
        ];
        for (pass, words) in cases {
            let mut sim = Sim::new(&cluster());
            sim.set_alarm(SECOND);
            assert_eq!(sim.cut_short(), None);
            pass(&mut sim);
            assert!(!sim.step() && sim.cut_short().unwrap().message.contains(words), "{words}");
        }
    }

    #[test]
    fn pods_are_not_made_for_a_thousand_daemon_sets() {
        let each = |kind| (0..1000).map(move |n| format!("kind: {kind}\nmetadata: {{name: a{n}}}\n---\n"));
        let text: String = each("Node").chain(each("DaemonSet")).collect();
        let cluster = Cluster::new(&Snapshot::from_text(&text), &Assumptions::default());
        assert_eq!((cluster.world.pods.len(), Sim::new(&cluster).limit_reached()), (0, Some(Limit::Daemons)));
    }

    #[test]
    fn a_cluster_that_never_came_to_rest_says_so_in_every_run() {
        let unsettled = cluster().after(|sim| {
            sim.visits = MOST_VISITS + 1;
            Ok::<_, ()>(())
        });
        assert_eq!(Sim::new(&unsettled.unwrap()).limit_reached(), Some(Limit::Visits));
    }
}
