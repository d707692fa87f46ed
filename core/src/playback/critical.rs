//! Where the time goes: the chain of waits that sets the total, and the causes that hold things up longest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::history::{FOREVER, Span, Stage};
use super::{Pick, Playback};
use crate::engine::log::{Cause, Refusal};
use crate::model::{BudgetId, Millis, PodId, WorkloadId, seconds};
use crate::report::words;

const MOST_BLOCKERS: usize = 6;

/// The part of one span that the total time depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub pod: PodId,
    pub span: usize,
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
    Namespace,
    Pending,
    Volume,
    Shutdown,
    Startup,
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
        ends.0.sort_unstable();
        let returned = self.kubectl.visits.iter().map(|visit| visit.to).max().unwrap_or(FOREVER);
        let mut chain = Vec::new();
        let mut next = self.last_wait(&ends);
        while let Some((pod, index)) = next {
            let span = &self.history.spans(pod)[index];
            let to = chain.last().map_or(returned, |later: &Link| later.from).min(span.to);
            let release = self.release(pod, span, to, &ends);
            let from = release.map_or(span.from.max(0), |(pod, index)| self.history.spans(pod)[index].to);
            chain.push(Link { pod, span: index, from, to });
            next = release.or_else(|| self.trigger(pod, index, &ends));
        }
        chain.retain(|link| link.from < link.to);
        chain.reverse();
        chain
    }

    pub(super) fn waits(&self) -> impl Iterator<Item = (PodId, usize, &Span)> {
        let spans = self
            .history
            .lives
            .iter()
            .flat_map(|(&pod, life)| life.spans.iter().enumerate().map(move |(index, span)| (pod, index, span)));
        spans.filter(|(pod, _, span)| span.stage.is_wait() || self.never_ends(*pod, span))
    }

    fn last_wait(&self, ends: &Ends) -> Option<(PodId, usize)> {
        let holds_kubectl = |stage: &Stage| matches!(stage, Stage::Refused(_) | Stage::Terminating(_));
        let Some(visit) = self.kubectl.visits.iter().max_by_key(|visit| visit.to) else {
            let endless = self.waits().find(|(pod, _, span)| self.never_ends(*pod, span));
            return endless.map(|(pod, index, _)| (pod, index)).or_else(|| ends.within(0, FOREVER).next());
        };
        let awaited = self.waits().filter(|(pod, _, span)| {
            holds_kubectl(&span.stage) && span.from < visit.to && span.to > visit.from && visit.pods.contains(pod)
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
                after(other, index) == Some(&Stage::Gone) && pods[other].node == pods[pod].node
            }),
            _ => None,
        }
    }

    /// The wait whose end started this one.
    fn trigger(&self, pod: PodId, index: usize, ends: &Ends) -> Option<(PodId, usize)> {
        let (history, spans) = (&self.history, self.history.spans(pod));
        let start = spans[index].from;
        if start <= 0 {
            return None;
        }
        if index > 0 && spans[index - 1].stage.is_wait() {
            return Some((pod, index - 1));
        }
        let earlier = history.world.pods[pod].replaces.filter(|_| index == 0);
        let of_earlier = ends.within(start, start).find(|(other, _)| Some(*other) == earlier);
        let ended = earlier.map_or(Some(spans[index].stage.clone()), |earlier| history.stage(earlier, start));
        let is_kubectls = matches!(ended, Some(Stage::Refused(_) | Stage::Terminating(Some(Cause::Evicted))));
        let workload = history.world.top_of_pod(pod);
        let is_cause = |&(other, index): &(PodId, usize)| match is_kubectls {
            true => matches!(history.spans(other)[index].stage, Stage::Terminating(_) | Stage::Refused(_)),
            false => history.world.top_of_pod(other) == workload,
        };
        of_earlier.or_else(|| ends.within(0, start).find(is_cause))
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
                Stage::Refused(Refusal::Budget(budget, _)) => Culprit::Budget(budget),
                Stage::Refused(_) => Culprit::Pods(Hold::Namespace, owner),
                Stage::Pending => Culprit::Pods(Hold::Pending, owner),
                Stage::WaitsForVolume { .. } => Culprit::Pods(Hold::Volume, owner),
                _ if !matters => continue,
                Stage::Terminating(_) => Culprit::Pods(Hold::Shutdown, owner),
                Stage::Warming => Culprit::Pods(Hold::MinReady, owner),
                _ => Culprit::Pods(Hold::Startup, owner),
            };
            waits.entry(culprit).or_default().push((pod, index, span));
        }
        let mut ranked: Vec<_> =
            waits.into_iter().filter_map(|(culprit, waits)| self.blocker(culprit, waits)).collect();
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
                return format!("Budget {} holds {}", world.budgets[id].key(), words::count(waits, "eviction"));
            }
            Culprit::Pods(hold, Ok(workload)) => (hold, world.workloads[workload].key()),
            Culprit::Pods(hold, Err(pod)) => (hold, world.pods[pod].key()),
        };
        match hold {
            Hold::Namespace => format!("{owner} is in a namespace that is being deleted"),
            Hold::Pending => format!("{owner} waits for a node"),
            Hold::Volume => format!("{owner} waits for its volume"),
            Hold::Shutdown => format!("{owner} shuts down"),
            Hold::Startup => format!("{owner} starts up"),
            Hold::MinReady => format!("{owner} waits out minReadySeconds"),
        }
    }
}

/// The time that at least one of the stretches covers.
fn covered(mut stretches: Vec<(Millis, Millis)>) -> Millis {
    stretches.sort_unstable();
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
