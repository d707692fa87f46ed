//! kubectl 1.34's own lines. Where it orders groups at random, they are sorted.

use std::collections::BTreeMap;

use super::DryRun;
use super::{Blocker, Drain, Ending, Skip, Status, Visit};
use crate::engine::log::Refusal;
use crate::grammar::duration;
use crate::model::{Millis, NodeId, PodId, Switch, World, seconds};
use crate::report::{Line, NodeOutcome};

/// The most retries that one transcript spells out.
const MOST_RETRIES: u64 = 50_000;

#[derive(Clone, Debug)]
pub(super) enum Said {
    Cordoned {
        node: NodeId,
        already: bool,
    },
    /// These three name a visit.
    Warnings(usize),
    PendingPods(usize, Vec<(PodId, Status)>),
    NodeEnded(usize),
    Evicting(PodId),
    Retries(Retries),
    Gone(PodId),
    NoLongerAwaited(PodId),
    Summary,
}

/// Refused attempts, evenly spaced from the entry's own time to `last`.
#[derive(Clone, Debug)]
pub(super) struct Retries {
    pub pod: PodId,
    pub refusal: Refusal,
    pub count: u64,
    pub last: Millis,
    /// How long the refusal takes to arrive.
    pub answer: Millis,
}

impl Drain {
    /// What it has printed so far. If the run is `over`, retries that never end are given once.
    pub fn lines(&self, world: &World, over: bool) -> Vec<Line> {
        let retried = self.said.iter().filter(|(_, said)| matches!(said, Said::Retries(_))).count() as u64;
        let mut printer = Printer { drain: self, world, at: 0, lines: Vec::new(), unfinished: String::new() };
        let endless = |pod| {
            over && self.returned.is_none()
                && self.tasks().iter().any(|task| task.pod == pod && task.accepted.is_none())
        };
        for (at, said) in &self.said {
            printer.at = *at;
            match said {
                Said::Retries(retries) if endless(retries.pod) => printer.retries(retries, None),
                Said::Retries(retries) => printer.retries(retries, Some(MOST_RETRIES / retried + 2)),
                _ => printer.print(said),
            }
        }
        for task in self.visits.iter().flat_map(|visit| &visit.tasks).filter(|task| !endless(task.pod)) {
            if let Some(began) = task.attempt {
                printer.at = began;
                printer.print(&Said::Evicting(task.pod));
            }
        }
        printer.lines.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        printer.lines
    }
}

struct Printer<'a> {
    drain: &'a Drain,
    world: &'a World,
    at: Millis,
    lines: Vec<Line>,
    /// kubectl forgets one newline, so the next line follows on.
    unfinished: String,
}

impl Printer<'_> {
    fn print(&mut self, said: &Said) {
        let (drain, world) = (self.drain, self.world);
        let dry = match drain.options.dry_run {
            DryRun::None => "",
            DryRun::Client => " (dry run)",
            DryRun::Server => " (server dry run)",
        };
        match *said {
            Said::Cordoned { node, already } => {
                let already = if already { "already " } else { "" };
                self.out(None, format!("node/{} {already}cordoned{dry}", world.nodes[node].name));
            }
            Said::Warnings(visit) => self.warnings(&drain.visits[visit]),
            Said::Evicting(pod) => self.out(Some(pod), format!("evicting pod {}{dry}", world.pods[pod].key())),
            Said::Gone(pod) => {
                let verb = if drain.options.disable_eviction { "deleted" } else { "evicted" };
                self.out(Some(pod), format!("pod/{} {verb}", world.pods[pod].name));
            }
            Said::NoLongerAwaited(pod) => {
                let (name, limit) = (&world.pods[pod].name, drain.options.skip_wait_for_delete_timeout);
                self.out(
                    Some(pod),
                    format!("pod \"{name}\" has DeletionTimestamp older than {limit} seconds, skipping"),
                );
            }
            Said::PendingPods(visit, ref left) => self.pending_pods(&drain.visits[visit], left),
            Said::NodeEnded(visit) => {
                let visit = &drain.visits[visit];
                let name = &world.nodes[visit.node].name;
                if visit.outcome() == NodeOutcome::Drained {
                    return self.out(None, format!("node/{name} drained{dry}"));
                }
                let error = aggregate(self.errors(visit));
                self.err(
                    None,
                    format!("error: unable to drain node \"{name}\" due to error: {error}, continuing command..."),
                );
            }
            Said::Summary => self.summary(),
            Said::Retries(_) => {}
        }
    }

    /// Past `most`, the last attempt follows the earliest ones. With no `most`, they never end.
    fn retries(&mut self, retries: &Retries, most: Option<u64>) {
        let (first, start) = (self.at, self.lines.len());
        let error = self.eviction_error(retries.pod, retries.refusal);
        let gaps = retries.count - 1;
        for attempt in (0..gaps.min(most.unwrap_or(0))).chain([most.map_or(0, |_| gaps)]) {
            self.at = first + (retries.last - first) / gaps.max(1) as Millis * attempt as Millis;
            self.print(&Said::Evicting(retries.pod));
            self.at += retries.answer;
            self.err(Some(retries.pod), error.clone());
        }
        self.lines[start..].iter_mut().for_each(|line| line.endless = most.is_none());
    }

    fn eviction_error(&self, pod: PodId, refusal: Refusal) -> String {
        let (name, namespace) = (&self.world.pods[pod].name, &self.world.pods[pod].namespace);
        let evicting = format!("error when evicting pods/\"{name}\" -n \"{namespace}\"");
        match refusal {
            Refusal::Budget(..) => format!(
                "{evicting} (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget."
            ),
            Refusal::NamespaceTerminating => format!(
                "error when evicting pod \"{name}\" from terminating namespace \"{namespace}\" (will retry after 5s): pods \"{name}\" \
                 is forbidden: unable to create new content in namespace {namespace} because it is being terminated"
            ),
            Refusal::SeveralBudgets => format!(
                "{evicting}: This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."
            ),
            Refusal::Operator(veto) if veto.is_retried => {
                format!("{evicting} (will retry after 5s): {}", veto.error(self.world, pod))
            }
            Refusal::Operator(veto) => format!("{evicting}: {}", veto.error(self.world, pod)),
            Refusal::Webhook(webhook) => format!("{evicting}: {}", self.world.webhook_error(webhook)),
        }
    }

    fn warnings(&mut self, visit: &Visit) {
        let groups = self.grouped(&visit.listed, |status| match status {
            Status::Skipped(Skip::DaemonSet) => Some("ignoring DaemonSet-managed Pods".into()),
            Status::EvictUnmanaged => Some("deleting Pods that declare no controller".into()),
            _ => None,
        });
        if !groups.is_empty() {
            self.err(None, format!("Warning: {}", groups.join("; ")));
        }
    }

    fn pending_pods(&mut self, visit: &Visit, left: &[(PodId, Status)]) {
        let mut evictable = left.iter().filter(|(_, status)| status.evicts()).peekable();
        if evictable.peek().is_some() {
            let (node, error) = (&self.world.nodes[visit.node].name, aggregate(self.errors(visit)));
            self.err(None, format!("There are pending pods in node \"{node}\" when an error occurred: {error}"));
        }
        for &(pod, _) in evictable {
            self.err(Some(pod), format!("pod/{}", self.world.pods[pod].name));
        }
        let refusals = self.refusals(left);
        if !refusals.is_empty() {
            self.err(None, "Following errors occurred while getting the list of pods to delete:".into());
            self.unfinished = aggregate(refusals);
        }
    }

    fn summary(&mut self) {
        let failed: Vec<&Visit> =
            self.drain.visits.iter().filter(|visit| visit.outcome() != NodeOutcome::Drained).collect();
        let last = match failed[..] {
            [] => return,
            [only] if only.outcome() == NodeOutcome::Stuck && self.drain.options.disable_eviction => {
                vec![format!("error: {}", aggregate(self.errors(only)))]
            }
            [only] => self.errors(only),
            _ => failed.iter().map(|visit| aggregate(self.errors(visit))).collect(),
        };
        self.err(None, "There are pending nodes to be drained:".into());
        for visit in failed {
            self.err(None, format!(" {}", self.world.nodes[visit.node].name));
        }
        last.into_iter().for_each(|line| self.err(None, line));
    }

    fn errors(&self, visit: &Visit) -> Vec<String> {
        if visit.outcome() == NodeOutcome::Refused {
            return self.refusals(&visit.listed);
        }
        if self.drain.options.disable_eviction {
            return vec!["context deadline exceeded".into()];
        }
        let mut ended: Vec<_> = visit.tasks.iter().filter_map(|task| Some((task.ended?, task))).collect();
        ended.sort_by_key(|&((at, _), _)| at);
        let timeout = duration::format(self.drain.timeout().unwrap_or(0));
        let errors = ended.into_iter().filter_map(|((_, ending), task)| {
            let pod = &self.world.pods[task.pod];
            let (name, namespace) = (&pod.name, &pod.namespace);
            let evicting = format!("error when evicting pods/\"{name}\" -n \"{namespace}\"");
            match ending {
                Ending::Gone | Ending::NoLongerAwaited => None,
                Ending::TimedOutEvicting => Some(format!("{evicting}: global timeout reached: {timeout}")),
                Ending::TimedOutWaiting => Some(format!(
                    "error when waiting for pod \"{name}\" in namespace \"{namespace}\" to terminate: context deadline exceeded"
                )),
                Ending::Failed => Some(self.eviction_error(task.pod, task.refusal?)),
            }
        });
        errors.collect()
    }

    fn refusals(&self, listed: &[(PodId, Status)]) -> Vec<String> {
        self.grouped(listed, |status| {
            let cause = match status.blocker()? {
                Blocker::DaemonSet => "DaemonSet-managed Pods (use --ignore-daemonsets to ignore)".into(),
                Blocker::MissingDaemonSet(id) => {
                    format!("daemonsets.apps \"{}\" not found", self.world.workloads[id].name)
                }
                Blocker::LocalStorage => "Pods with local storage (use --delete-emptydir-data to override)".into(),
                Blocker::NoController if self.world.version.has(Switch::KubectlRepeatsItself) => {
                    "cannot delete Pods that declare no controller (use --force to override)".into()
                }
                Blocker::NoController => "Pods declare no controller (use --force to override)".into(),
            };
            Some(format!("cannot delete {cause}"))
        })
    }

    fn grouped(&self, listed: &[(PodId, Status)], message: impl Fn(Status) -> Option<String>) -> Vec<String> {
        let mut groups = BTreeMap::<String, Vec<String>>::new();
        for &(pod, status) in listed {
            if let Some(message) = message(status) {
                groups.entry(message).or_default().push(self.world.pods[pod].key());
            }
        }
        groups.into_iter().map(|(message, pods)| format!("{message}: {}", pods.join(", "))).collect()
    }

    fn out(&mut self, pod: Option<PodId>, text: String) {
        self.lines.push(Line {
            seconds: seconds(self.at),
            text,
            stderr: false,
            pod: pod.map(|pod| pod.0),
            endless: false,
        });
    }

    fn err(&mut self, pod: Option<PodId>, text: String) {
        let text = std::mem::take(&mut self.unfinished) + &text;
        self.lines.push(Line {
            seconds: seconds(self.at),
            text,
            stderr: true,
            pod: pod.map(|pod| pod.0),
            endless: false,
        });
    }
}

/// Several errors as Go's `Aggregate` prints them.
fn aggregate(errors: Vec<String>) -> String {
    match &errors[..] {
        [only] => only.clone(),
        _ => format!("[{}]", errors.join(", ")),
    }
}
