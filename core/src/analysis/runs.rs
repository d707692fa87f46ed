//! The seeded runs of one operation, and what differs between their ends.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::availability::availability;
use crate::cluster::Cluster;
use crate::engine::{MAIN_RUN, Sim};
use crate::model::{Name, NodeId};
use crate::report::{Difference, Odds, USUAL_RUNS};

/// The [work](Sim::work) that all the runs of one drain or plan may take.
pub(crate) const BUDGET: u64 = 4_000_000;
/// The same for all the drains of a check or a review together.
const BUDGET_OF_ALL_NODES: u64 = 40_000_000;

pub(crate) fn budget_of_each(nodes: usize) -> u64 {
    BUDGET.min(BUDGET_OF_ALL_NODES / nodes.max(1) as u64)
}

/// What must be the same for two runs to give the same answer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ending {
    pub completes: bool,
    troubles: BTreeSet<Trouble>,
}

/// The gravest first. Each goes by name, so that it is the same on a changed cluster.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Trouble {
    NotDrained(Name),
    /// At least so many of a workload's new pods.
    Pending(String, u32),
    /// It ends with fewer ready pods, though none is Pending.
    Short(String),
    /// It has no ready pod at some time.
    Down(String),
}

impl Ending {
    pub fn of(sim: &Sim, completes: bool, not_drained: impl IntoIterator<Item = NodeId>) -> Self {
        let world = &sim.world;
        let mut troubles: BTreeSet<Trouble> =
            not_drained.into_iter().map(|node| Trouble::NotDrained(world.nodes[node].name.clone())).collect();
        let mut pending = BTreeMap::<String, u32>::new();
        for owner in sim.unschedulable().keys().filter(|&&pod| sim.is_new(pod)).filter_map(|&pod| world.top_of_pod(pod))
        {
            let key = world.workloads[owner].key();
            let pods = pending.entry(key.clone()).or_default();
            *pods += 1;
            troubles.insert(Trouble::Pending(key, *pods));
        }
        for row in availability(sim).into_iter().filter(|row| row.serves && row.kind != "DaemonSet") {
            let key = &row.workload.name;
            let is_short = row.after < row.before.min(row.replicas) && !pending.contains_key(key);
            troubles.extend(is_short.then(|| Trouble::Short(key.clone())));
            troubles.extend(row.goes_down().then(|| Trouble::Down(key.clone())));
        }
        Self { completes, troubles }
    }

    /// Whether the two are the same to the cluster's users, whichever nodes fail and whoever waits for room.
    pub fn is_like(&self, other: &Self) -> bool {
        let outline = |ending: &Self| {
            let has_failed_drain = ending.troubles.iter().any(|it| matches!(it, Trouble::NotDrained(_)));
            let down: Vec<Trouble> =
                ending.troubles.iter().filter(|it| matches!(it, Trouble::Down(_))).cloned().collect();
            (ending.completes, has_failed_drain, down)
        };
        outline(self) == outline(other)
    }

    fn badness(&self) -> impl Ord + use<> {
        let down = self.troubles.iter().filter(|it| matches!(it, Trouble::Down(_))).count();
        (!self.completes, down, self.troubles.len())
    }
}

impl Trouble {
    fn clause(&self) -> String {
        match self {
            Self::NotDrained(node) => format!("{node} does not drain"),
            Self::Pending(workload, 1) => format!("{workload} stays Pending"),
            Self::Pending(workload, pods) => format!("{pods} pods of {workload} stay Pending"),
            Self::Short(workload) => format!("{workload} is left short"),
            Self::Down(workload) => format!("{workload} goes down"),
        }
    }
}

/// The runs of an operation, as far as they have been played.
#[derive(Clone)]
pub struct Runs {
    /// Each with its number. The first is the one that is reported.
    endings: Vec<(u32, Ending)>,
    to_play: Vec<u32>,
    is_capped: bool,
}

impl Runs {
    /// Plans as many runs like `sim` as the budget allows. It is a power of two, so that it seldom depends on which run that is.
    pub(crate) fn new(sim: &Sim, ending: Ending, budget: u64) -> Self {
        let shown = sim.timing.assumptions.run.unwrap_or(MAIN_RUN);
        let affordable = (budget / sim.work().max(1)).clamp(1, USUAL_RUNS.into());
        // Nothing is left to chance in a run that neither stops nor makes a pod.
        let is_idle = sim.new_pods().next().is_none() && !sim.has_stopped_a_pod();
        let runs = if is_idle { 1 } else { 1 << affordable.ilog2() };
        let mut to_play: Vec<u32> = (MAIN_RUN..).filter(|&run| run != shown).take(runs as usize - 1).collect();
        to_play.reverse();
        Self { endings: vec![(shown, ending)], to_play, is_capped: !is_idle && runs < USUAL_RUNS }
    }

    /// Plays one more. False if none was left.
    pub(crate) fn step(&mut self, cluster: &Cluster, play: impl Fn(&Cluster) -> Option<Ending>) -> bool {
        let Some(run) = self.to_play.pop() else { return false };
        self.endings.extend(play(&cluster.in_run(run)).map(|ending| (run, ending)));
        true
    }

    pub(crate) fn finished(mut self, cluster: &Cluster, play: impl Fn(&Cluster) -> Option<Ending>) -> Self {
        while self.step(cluster, &play) {}
        self
    }

    /// Whether none is left to play.
    pub fn is_done(&self) -> bool {
        self.to_play.is_empty()
    }

    /// How many runs are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.endings.len(), self.endings.len() + self.to_play.len())
    }

    /// One run for each way of ending but that of the reported run, the worst first.
    pub(crate) fn others(&self) -> Vec<u32> {
        let mut seen = BTreeSet::from([&self.endings[0].1]);
        let mut others: Vec<&(u32, Ending)> = self.endings.iter().filter(|(_, ending)| seen.insert(ending)).collect();
        others.sort_by_key(|(_, ending)| Reverse(ending.badness()));
        others.into_iter().map(|(run, _)| *run).collect()
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = u32> {
        self.endings.iter().map(|(run, _)| *run)
    }

    pub(crate) fn always_completes(&self) -> bool {
        self.endings.iter().all(|(_, ending)| ending.completes)
    }

    /// The worst run, if it is worse than the reported one.
    fn bad_run(&self) -> Option<u32> {
        let worst = self.endings.iter().min_by_key(|(_, ending)| Reverse(ending.badness()));
        worst.map(|(run, _)| *run).filter(|&run| run != self.endings[0].0)
    }

    pub(crate) fn odds(&self) -> Odds {
        let runs = self.endings.len() as u32;
        let varying = self.troubles().into_iter().filter(|&(_, count)| count < runs);
        Odds {
            runs,
            completes: self.endings.iter().filter(|(_, ending)| ending.completes).count() as u32,
            differences: varying.map(|(trouble, runs)| Difference { what: trouble.clause(), runs }).collect(),
            bad_run: self.bad_run(),
            capped: self.is_capped,
            unfinished: !self.is_done(),
        }
    }

    /// Whether some of the runs fail, or have a trouble, where none of `before` does.
    pub(crate) fn risks_more_than(&self, before: &Self) -> bool {
        let known = before.troubles();
        let is_new_risk =
            |(trouble, runs): (&Trouble, u32)| (runs as usize) < self.endings.len() && !known.contains_key(trouble);
        before.always_completes() && !self.always_completes() || self.troubles().into_iter().any(is_new_risk)
    }

    fn troubles(&self) -> BTreeMap<&Trouble, u32> {
        let mut counts = BTreeMap::new();
        self.endings.iter().flat_map(|(_, ending)| &ending.troubles).for_each(|it| *counts.entry(it).or_default() += 1);
        counts
    }
}
