//! The timeline's rows: a lane for each line of replacements, grouped by workload.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::history::{FOREVER, Span, Stage};
use super::{Pick, Playback};
use crate::analysis::availability::ReadyCounts;
use crate::model::{Millis, PodId, WorkloadId};
use crate::report::words;

pub(super) struct Group {
    /// `None` gathers the pods that have no controller.
    pub workload: Option<WorkloadId>,
    pub ready: Option<ReadyCounts>,
    pub replicas: u32,
    crash_loops: bool,
    /// By the time of their first event.
    pub lanes: Vec<Lane>,
    pub interest: Interest,
}

/// A pod, then its replacement, then that one's.
pub(super) struct Lane {
    pub pods: Vec<PodId>,
    pub interest: Interest,
    start: Millis,
}

/// Why a row deserves a look, the best reason first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Interest {
    Fails,
    Critical,
    Outage,
    Waits,
    Quiet,
}

impl Group {
    pub fn pick(&self) -> Pick {
        Pick::Workload(self.id())
    }

    pub fn id(&self) -> u32 {
        self.workload.map_or(u32::MAX, |workload| workload.0)
    }

    pub fn pods(&self) -> impl Iterator<Item = PodId> {
        self.lanes.iter().flat_map(|lane| lane.pods.iter().copied())
    }

    /// The stretches with no ready replica, for a workload that had one.
    pub fn outages(&self) -> Vec<(Millis, Millis)> {
        let Some(ready) = self.ready.as_ref().filter(|ready| ready.before() > 0 && self.replicas > 0) else {
            return Vec::new();
        };
        ready.below(1).into_iter().map(|(from, to)| (from, to.unwrap_or(FOREVER))).collect()
    }

    /// What the run does to the ready count, in a few words.
    pub fn summary(&self) -> String {
        let Some(ready) = &self.ready else { return words::count(self.lanes.len(), "pod") };
        let outages = self.outages();
        let share = |count| words::share(count, self.replicas);
        match outages.last() {
            _ if self.crash_loops => "keeps crashing".into(),
            Some((_, FOREVER)) => "stays down".into(),
            Some(_) => format!("down {}", words::time(outages.iter().map(|(from, to)| to - from).sum())),
            None if ready.after() < ready.before() => format!("ends at {}", share(ready.after())),
            None if ready.lowest() < ready.before() => format!("dips to {}", share(ready.lowest())),
            None if ready.after() > ready.before() => format!("rises to {}", share(ready.after())),
            None => format!("{} ready", share(ready.after())),
        }
    }
}

impl Playback {
    /// The most interesting first.
    pub(super) fn group_lanes(
        &self,
        mut counts: BTreeMap<WorkloadId, ReadyCounts>,
        is_away_as_planned: impl Fn(WorkloadId) -> bool,
    ) -> Vec<Group> {
        let history = &self.history;
        let follows = |pod: PodId| history.world.pods[pod].replaces.and_then(|it| history.successor(it)) == Some(pod);
        let mut lanes: BTreeMap<Option<WorkloadId>, Vec<Lane>> = BTreeMap::new();
        for &pod in
            history.lives.keys().filter(|&&pod| !follows(pod) && !history.spans(pod).iter().all(Span::is_standing))
        {
            lanes.entry(history.world.top_of_pod(pod)).or_default().push(self.lane(pod));
        }
        let group = |(workload, mut lanes): (Option<WorkloadId>, Vec<Lane>)| {
            lanes.sort_by_key(|lane| lane.start);
            let interest = lanes.iter().map(|lane| lane.interest).min().unwrap_or(Interest::Quiet);
            let steady = |id| ReadyCounts(vec![(0, history.world.counts(id).ready)]);
            let is_over = |stage: &Stage| matches!(stage, Stage::Finished | Stage::Gone | Stage::Terminating(_));
            let pods = || lanes.iter().flat_map(|lane| &lane.pods);
            let runs = !pods().flat_map(|&pod| history.spans(pod)).all(|span| is_over(&span.stage));
            let ready = workload
                .filter(|&id| runs && !is_away_as_planned(id))
                .map(|id| counts.remove(&id).unwrap_or_else(|| steady(id)));
            let replicas = workload.map_or(0, |id| history.world.workloads[id].replicas);
            let crash_loops = pods().any(|&pod| self.crash_loops(pod));
            let mut group = Group { workload, ready, replicas, crash_loops, lanes, interest };
            if !group.outages().is_empty() {
                group.interest = interest.min(Interest::Outage);
            }
            group
        };
        let mut groups: Vec<Group> = lanes.into_iter().map(group).collect();
        groups.sort_by_key(|group| (group.interest, Reverse(group.lanes.len())));
        groups
    }

    fn lane(&self, first: PodId) -> Lane {
        let pods: Vec<PodId> = std::iter::successors(Some(first), |&pod| self.history.successor(pod)).collect();
        let interest = pods.iter().map(|&pod| self.interest_in(pod)).min().unwrap_or(Interest::Quiet);
        let terminates = self.history.spans(first).iter().find(|span| matches!(span.stage, Stage::Terminating(_)));
        Lane { pods, interest, start: terminates.map_or(FOREVER, |span| span.from) }
    }

    fn interest_in(&self, pod: PodId) -> Interest {
        let spans = self.history.spans(pod);
        let is_held =
            |stage: &Stage| matches!(stage, Stage::Refused(_) | Stage::Pending | Stage::WaitsForVolume { .. });
        let is_never_replaced = self.settled && self.refusals_after(pod).any(|wait| wait.until.is_none());
        if is_never_replaced
            || self.kubectl.objections.contains_key(&pod)
            || spans.last().is_some_and(|span| self.never_ends(pod, span))
        {
            Interest::Fails
        } else if (0..spans.len()).any(|span| self.is_critical(pod, span)) {
            Interest::Critical
        } else if spans.iter().any(|span| is_held(&span.stage)) || self.refusals_after(pod).next().is_some() {
            Interest::Waits
        } else {
            Interest::Quiet
        }
    }

    /// A group's name and namespace.
    pub(super) fn title(&self, group: &Group) -> (&str, &str) {
        match group.workload.map(|id| &self.history.world.workloads[id]) {
            Some(workload) => (&workload.name, &workload.namespace),
            None => ("Bare pods", ""),
        }
    }
}
