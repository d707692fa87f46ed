//! Where the time goes: the chain of waits that sets the total, and the causes that hold things up longest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::history::{FOREVER, Span, Stage};
use super::kubectl::Visit;
use super::{Pick, Playback};
use crate::engine::log::Refusal;
use crate::model::{BudgetId, Millis, PodId, SECOND, WorkloadId, seconds};
use crate::report::words;

const MOST_BLOCKERS: usize = 6;

/// A stretch of time that the total time depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    /// The pod and the index of its span; `None` while kubectl holds its own requests back.
    pub wait: Option<(PodId, usize)>,
    pub from: Millis,
    pub to: Millis,
}

/// One cause of waiting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Blocker {
    /// What is waited for.
    pub title: String,
    /// For how long at least one pod waits for it; `None` is for ever.
    pub seconds: Option<f64>,
    /// Whether the total time depends on it.
    pub critical: bool,
    /// Its longest wait.
    pub pick: Pick,
    /// When that wait starts.
    pub at: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Culprit {
    Budget(BudgetId),
    Pods(Hold, Result<WorkloadId, PodId>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hold {
    Operator,
    Namespace,
    Pending,
    Volume,
    Shutdown,
    Startup,
    Unready,
    CrashLoop,
    MinReady,
}

/// Every wait that ends, by its end.
struct Ends(Vec<(Millis, PodId, usize)>);

impl Ends {
    /// Those that end within `from..=to`, the latest first.
    fn within(&self, from: Millis, to: Millis) -> impl Iterator<Item = (PodId, usize)> {
        let earlier = &self.0[..self.0.partition_point(|(end, ..)| *end <= to)];
        earlier.iter().rev().take_while(move |(end, ..)| *end >= from).map(|&(_, pod, span)| (pod, span))
    }
}

impl Playback {
    /// Walks back from the wait that ends last, each time to the wait whose end let it go on.
    pub(super) fn critical_chain(&self) -> Vec<Link> {
        let ending = self.waits().filter(|(.., span)| !span.is_endless() && span.length() > 0);
        let mut ends = Ends(ending.map(|(pod, index, span)| (span.to, pod, index)).collect());
        ends.0.sort();
        let returned = self.kubectl.visits.iter().map(|visit| visit.to).max().unwrap_or(FOREVER);
        let mut chain = Vec::new();
        let mut next = match self.kubectl.visits.iter().max_by_key(|visit| visit.to) {
            Some(visit) => self.last_wait_of(visit),
            None => self.last_wait(&ends),
        };
        let mut seen = BTreeSet::new();
        while let Some((pod, index)) = next.filter(|&wait| seen.insert(wait)) {
            let span = &self.history.spans(pod)[index];
            let to = chain.last().map_or(returned, |later: &Link| later.from).min(span.to);
            let release = self.release(pod, span, to, &ends);
            let from = release.map_or(span.from.max(0), |(pod, index)| self.history.spans(pod)[index].to);
            chain.push(Link { wait: next, from, to });
            next = release.or_else(|| self.forerunner(pod, index, &ends));
            if next.is_some() {
                continue;
            }
            let Some(visit) = self.visit_behind(pod, index) else {
                let workload = self.history.world.top_of_pod(pod);
                next = ends.within(0, from).find(|&(other, _)| self.history.world.top_of_pod(other) == workload);
                continue;
            };
            chain.push(Link { wait: None, from: visit.from, to: from });
            let earlier = self.kubectl.visits.iter().filter(|other| other.from < other.to && other.to <= visit.from);
            next = earlier.max_by_key(|other| other.to).and_then(|other| self.last_wait_of(other));
        }
        chain.retain(|link| link.to - link.from > if link.wait.is_some() { 0 } else { SECOND / 2 });
        chain.reverse();
        chain
    }

    pub(super) fn waits(&self) -> impl Iterator<Item = (PodId, usize, &Span)> {
        let spans = self
            .history
            .lives
            .iter()
            .flat_map(|(&pod, life)| life.spans.iter().enumerate().map(move |(index, span)| (pod, index, span)));
        spans.filter(|(pod, _, span)| self.is_wait(*pod, span))
    }

    /// A crash loop has no end to lead to.
    fn last_wait(&self, ends: &Ends) -> Option<(PodId, usize)> {
        if self.history.lives.keys().any(|&pod| self.crash_loops(pod)) {
            return None;
        }
        let endless = self.waits().find(|(pod, _, span)| self.never_ends(*pod, span));
        endless.map(|(pod, index, _)| (pod, index)).or_else(|| ends.within(0, FOREVER).next())
    }

    /// The wait that keeps kubectl on a node longest.
    fn last_wait_of(&self, visit: &Visit) -> Option<(PodId, usize)> {
        let spans =
            |&pod: &PodId| self.history.spans(pod).iter().enumerate().map(move |(index, span)| (pod, index, span));
        let awaited = visit.pods.iter().flat_map(spans).filter(|(.., span)| {
            matches!(span.stage, Stage::Refused(_) | Stage::Terminating(_))
                && span.from < visit.to
                && span.to > visit.from
        });
        let last = awaited.max_by_key(|(pod, _, span)| (span.to, Reverse(*pod)));
        last.map(|(pod, index, _)| (pod, index)).filter(|_| visit.to > visit.from)
    }

    /// Another pod's wait whose end, during this one, is what this one was waiting for.
    fn release(&self, pod: PodId, span: &Span, to: Millis, ends: &Ends) -> Option<(PodId, usize)> {
        let pods = &self.history.world.pods;
        let after = |other: PodId, index: usize| self.history.spans(other).get(index + 1).map(|span| &span.stage);
        let mut during = ends.within(span.from.max(0) + 1, to).filter(|&(other, _)| other != pod);
        match &span.stage {
            Stage::Refused(Refusal::Budget(budget, _)) if !span.is_endless() => during.find(|&(other, index)| {
                matches!(after(other, index), Some(Stage::Ready | Stage::Warming))
                    && !matches!(self.history.spans(other)[index].stage, Stage::Refused(_) | Stage::Warming)
                    && pods[other].budgets.contains(budget)
                    && matches!(self.history.stage(pod, span.to), Some(Stage::Terminating(_) | Stage::Gone))
            }),
            Stage::WaitsForVolume { holder, .. } => during.find(|(other, _)| other == holder),
            Stage::Pending if !span.is_endless() => during.find(|&(other, index)| {
                after(other, index) == Some(&Stage::Gone) && self.history.departure(other) == span.to
            }),
            _ => None,
        }
    }

    /// The wait of the same pod, or of the one that it replaces, whose end started this one.
    fn forerunner(&self, pod: PodId, index: usize, ends: &Ends) -> Option<(PodId, usize)> {
        let spans = self.history.spans(pod);
        let start = Some(spans[index].from).filter(|&start| start > 0)?;
        match index.checked_sub(1) {
            Some(before) => self.is_wait(pod, &spans[before]).then_some((pod, before)),
            None => ends.within(start, start).find(|(other, _)| Some(*other) == self.history.world.pods[pod].replaces),
        }
    }

    /// The drain whose first request for a pod started this wait.
    fn visit_behind(&self, pod: PodId, index: usize) -> Option<&Visit> {
        let start = self.history.spans(pod)[index].from;
        let evicted = if index == 0 { self.history.world.pods[pod].replaces? } else { pod };
        // A replacement that comes later than the eviction was held back by its controller.
        self.history.span_at(evicted, start).filter(|(_, span)| span.from >= start && span.stage.is_wait())?;
        self.kubectl.visits.iter().rfind(|visit| visit.from <= start && visit.pods.contains(&evicted))
    }

    pub(super) fn is_critical(&self, pod: PodId, span: usize) -> bool {
        self.critical.contains(&(pod, span))
    }

    /// The longest first. Ordinary starting and stopping count only where the total time depends on them.
    pub(super) fn blockers(&self) -> Vec<Blocker> {
        let mut waits: BTreeMap<Culprit, Vec<(PodId, usize, &Span)>> = BTreeMap::new();
        for (pod, index, span) in self.waits().filter(|(.., span)| span.length() > 0) {
            let owner = self.history.world.top_of_pod(pod).ok_or(pod);
            let matters = self.is_critical(pod, index) || self.never_ends(pod, span);
            let culprit = match span.stage {
                Stage::Refused(refusal) => match refusal {
                    Refusal::Budget(budget, _) => Culprit::Budget(budget),
                    Refusal::NamespaceTerminating => Culprit::Pods(Hold::Namespace, owner),
                    Refusal::Operator(_) => Culprit::Pods(Hold::Operator, owner),
                    Refusal::SeveralBudgets | Refusal::Webhook(_) => continue,
                },
                Stage::Pending => Culprit::Pods(Hold::Pending, owner),
                Stage::WaitsForVolume { .. } => Culprit::Pods(Hold::Volume, owner),
                Stage::Unready if self.crash_loops(pod) => Culprit::Pods(Hold::CrashLoop, owner),
                Stage::Unready => Culprit::Pods(Hold::Unready, owner),
                _ if !matters => continue,
                Stage::Terminating(_) => Culprit::Pods(Hold::Shutdown, owner),
                Stage::Warming => Culprit::Pods(Hold::MinReady, owner),
                _ => Culprit::Pods(Hold::Startup, owner),
            };
            waits.entry(culprit).or_default().push((pod, index, span));
        }
        let mut ranked: Vec<_> =
            waits.into_iter().filter_map(|(culprit, waits)| self.blocker(culprit, waits)).collect();
        ranked.extend(self.refusal_blockers());
        ranked.sort_by_key(|(lost, blocker)| (Reverse(*lost), !blocker.critical));
        ranked.into_iter().take(MOST_BLOCKERS).map(|(_, blocker)| blocker).collect()
    }

    fn blocker(&self, culprit: Culprit, waits: Vec<(PodId, usize, &Span)>) -> Option<(Millis, Blocker)> {
        let &(pod, index, longest) = waits.iter().min_by_key(|(.., span)| Reverse(span.length()))?;
        let lost = covered(waits.iter().map(|(.., span)| (span.from.max(0), span.to)).collect());
        let blocker = Blocker {
            title: self.culprit_title(culprit, waits.len()),
            seconds: (!longest.is_endless()).then(|| seconds(lost)),
            critical: waits.iter().any(|&(pod, index, _)| self.is_critical(pod, index)),
            pick: Pick::Wait(pod.0, index as u32),
            at: seconds(longest.from.max(0)),
        };
        Some((if longest.is_endless() { FOREVER } else { lost }, blocker))
    }

    fn culprit_title(&self, culprit: Culprit, waits: usize) -> String {
        let world = &self.history.world;
        let (hold, owner) = match culprit {
            Culprit::Budget(id) => {
                return format!("PDB {} holds {}", world.budgets[id].key(), words::count(waits, "eviction"));
            }
            Culprit::Pods(hold, Ok(workload)) => (hold, world.workloads[workload].key()),
            Culprit::Pods(hold, Err(pod)) => (hold, world.pods[pod].key()),
        };
        match hold {
            Hold::Namespace => format!("{owner} is in a namespace that is being deleted"),
            Hold::Operator => format!("{owner} waits for its operator to move it"),
            Hold::Pending => format!("{owner} waits for a node"),
            Hold::Volume => format!("{owner} waits for its volume"),
            Hold::Shutdown => format!("{owner} shuts down"),
            Hold::Startup => format!("{owner} starts up"),
            Hold::Unready => format!("{owner} has new pods that are not Ready"),
            Hold::CrashLoop => format!("{owner} keeps crashing"),
            Hold::MinReady => format!("{owner} waits out minReadySeconds"),
        }
    }
}

/// The time that at least one of the stretches covers.
pub(super) fn covered(mut stretches: Vec<(Millis, Millis)>) -> Millis {
    stretches.sort();
    let add = |(total, reached): (Millis, Millis), (from, to): (Millis, Millis)| {
        (total + (to - from.max(reached)).max(0), reached.max(to))
    };
    stretches.into_iter().fold((0, 0), add).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_side_by_side_are_counted_once() {
        assert_eq!(covered(vec![(20, 30), (0, 10), (0, 5), (8, 12)]), 22);
    }
}
