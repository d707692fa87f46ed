//! Ready replicas over time, from the log.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::services::{is_backed_up, service_counts};
use crate::engine::Sim;
use crate::engine::log::Change;
use crate::model::{Labels, Millis, Pod, PodId, WorkloadId, seconds};
use crate::report::{Availability, Subject};

/// A workload's ready count from each moment on. The first entry is its count before the run.
#[derive(Clone, Debug)]
pub(crate) struct ReadyCounts(pub Vec<(Millis, u32)>);

/// By top-most workload, for those whose count ever changes.
pub(crate) fn ready_counts(sim: &Sim) -> BTreeMap<WorkloadId, ReadyCounts> {
    let first = |id| sim.before.workloads.get(id).map_or(0, |_| sim.before.counts(id).ready);
    counts_by(sim, |pod, _| sim.world.top_of_pod(pod), first)
}

/// The ready count of each group of pods whose count ever changes. `first` gives a group's count before the run.
pub(super) fn counts_by<K: Ord + Copy, I: IntoIterator<Item = K>>(
    sim: &Sim,
    groups_of: impl Fn(PodId, &Labels) -> I,
    first: impl Fn(K) -> u32,
) -> BTreeMap<K, ReadyCounts> {
    let mut counts = BTreeMap::<K, ReadyCounts>::new();
    let mut shift = |group: K, at: Millis, by: i32| {
        let steps = &mut counts.entry(group).or_insert_with(|| ReadyCounts(vec![(0, first(group))])).0;
        let (since, last) = steps[steps.len() - 1];
        if since == at && steps.len() > 1 {
            steps.pop();
        }
        steps.push((at, last.saturating_add_signed(by)));
    };
    // The world has a pod's last labels, and the log its earlier ones.
    let mut labels = FxHashMap::<PodId, &Labels>::default();
    for event in &sim.log {
        if let Change::PodRelabelled(pod, change) = &event.change {
            labels.entry(*pod).or_insert(&change.from);
        }
    }
    let mut counted = FxHashMap::<PodId, bool>::default();
    let at_start = |pod: PodId| sim.before.pods.get(pod).is_some_and(Pod::is_healthy);
    for event in &sim.log {
        let (pod, ready) = match event.change {
            Change::PodReady(pod) => (pod, true),
            Change::PodUnready(pod) | Change::PodTerminating(pod, _) | Change::PodFinished(pod) => (pod, false),
            Change::PodRelabelled(pod, ref change) => {
                labels.insert(pod, &change.to);
                if counted.get(&pod).copied().unwrap_or_else(|| at_start(pod)) {
                    let [from, to] = [&change.from, &change.to].map(|it| BTreeSet::from_iter(groups_of(pod, it)));
                    from.difference(&to).for_each(|&group| shift(group, event.at, -1));
                    to.difference(&from).for_each(|&group| shift(group, event.at, 1));
                }
                continue;
            }
            _ => continue,
        };
        if counted.insert(pod, ready).unwrap_or_else(|| at_start(pod)) != ready {
            for group in groups_of(pod, labels.get(&pod).copied().unwrap_or(&sim.world.pods[pod].labels)) {
                shift(group, event.at, if ready { 1 } else { -1 });
            }
        }
    }
    counts
}

impl ReadyCounts {
    pub fn before(&self) -> u32 {
        self.0.first().map_or(0, |&(_, count)| count)
    }

    pub fn after(&self) -> u32 {
        self.0.last().map_or(0, |&(_, count)| count)
    }

    pub fn lowest(&self) -> u32 {
        self.0.iter().map(|&(_, count)| count).min().unwrap_or(0)
    }

    /// The stretches with fewer than `least` ready. The last may have no end.
    pub fn below(&self, least: u32) -> Vec<(Millis, Option<Millis>)> {
        let mut stretches: Vec<(Millis, Option<Millis>)> = Vec::new();
        for &(at, count) in &self.0 {
            match stretches.last_mut().filter(|(_, end)| end.is_none()) {
                Some((_, end)) if count >= least => *end = Some(at),
                None if count < least => stretches.push((at, None)),
                _ => {}
            }
        }
        stretches
    }

    /// `None` if it never recovers.
    pub fn time_below(&self, least: u32) -> Option<Millis> {
        self.below(least).into_iter().map(|(from, until)| Some(until? - from)).sum()
    }
}

/// The workloads that lose a ready replica, the hardest hit first.
pub(crate) fn availability(sim: &Sim) -> Vec<Availability> {
    let hit = ready_counts(sim).into_iter().filter(|(_, counts)| counts.lowest() < counts.before());
    let services = service_counts(sim);
    let mut rows: Vec<Availability> = hit
        .map(|(id, counts)| Availability {
            workload: Subject::workload(&sim.world, id),
            kind: sim.world.workloads[id].kind.name().into(),
            serves: sim.world.workloads[id].serves() && !sim.is_away_as_planned(id),
            replicas: sim.world.workloads[id].replicas,
            before: counts.before(),
            lowest: counts.lowest(),
            after: counts.after(),
            seconds_at_zero: counts.time_below(1).map(seconds),
            services_stay_up: counts.lowest() == 0 && counts.after() > 0 && is_backed_up(sim, &services, id),
            ready: counts.0.iter().map(|&(at, count)| (seconds(at), count)).collect(),
        })
        .collect();
    let harm = |row: &Availability| {
        (row.serves, row.seconds_at_zero.unwrap_or(f64::INFINITY), 1.0 - f64::from(row.lowest) / f64::from(row.before))
    };
    rows.sort_by(|a, b| harm(b).partial_cmp(&harm(a)).unwrap_or(std::cmp::Ordering::Equal));
    rows
}
