//! What is worth trying for each finding, the gentlest first. None of it is believed until it has been played.

use std::collections::BTreeSet;

use super::Loss;
use super::edit::{BudgetField, Edit, Target, is_scalable};
use crate::engine::Sim;
use crate::model::*;
use crate::order::Order;
use crate::report::words::{count, list};
use crate::report::{Finding, SubjectKind};

pub(super) const TIMEOUTS: [&str; 5] =
    ["--timeout=1m", "--timeout=5m", "--timeout=15m", "--timeout=1h", "--timeout=6h"];

#[derive(Clone, Debug, Default)]
pub(super) struct Candidate {
    pub kind: &'static str,
    pub title: String,
    pub cost: String,
    pub loses: Option<Loss>,
    pub edits: Vec<Edit>,
    pub flags: Vec<String>,
    pub order: Vec<String>,
    /// The finding's workloads that it is meant to help; all of them if empty.
    pub only: Vec<String>,
}

/// Ever larger doses of one remedy. The first that works is offered.
pub(super) type Ladder = Vec<Candidate>;

/// A finding, in the run that gave it.
pub(super) struct Case<'a> {
    pub sim: &'a Sim,
    pub finding: &'a Finding,
    pub order: &'a [String],
    pub cordons_first: bool,
}

impl Case<'_> {
    pub fn ladders(&self) -> Vec<Ladder> {
        use Loss::{Availability, Data};
        let room = || vec![self.uncordon(), self.honor_taints(), self.spare_nodes(), self.other_order()];
        let bypass = || flag("--disable-eviction", "Pods are deleted without asking any budget.", Some(Availability));
        let skip_wait = || {
            flag(
                "--skip-wait-for-delete-timeout=1",
                "kubectl returns while the pod still exists; a StatefulSet will not replace it.",
                None,
            )
        };
        match self.finding.id.as_str() {
            "daemonset-pod" => vec![flag("--ignore-daemonsets", "Nothing: the DaemonSets' pods keep running.", None)],
            "no-controller" | "orphaned-daemonset-pod" => {
                vec![flag("--force", "The pods are deleted, and nothing brings them back.", Some(Data))]
            }
            "local-storage" => {
                let has_data = self.pods().any(|pod| self.sim.world.pods[pod].spec.has_local_data());
                vec![flag(
                    "--delete-emptydir-data",
                    "What is in the emptyDir volumes is deleted.",
                    has_data.then_some(Data),
                )]
            }
            "budget-allows-none" | "budget-deadlock" | "forced-deletion" => {
                let rest = vec![
                    self.always_allow(),
                    self.restart_first(),
                    self.more_replicas(),
                    self.looser_budget(),
                    // The drainer already goes round the budget; doing so sooner mends nothing.
                    if self.finding.id == "forced-deletion" { Vec::new() } else { bypass() },
                ];
                [room(), rest].concat()
            }
            "budget-cannot-count" => vec![self.looser_budget(), bypass()],
            "overlapping-budgets" => vec![self.restart_first(), self.one_budget(), bypass()],
            "namespace-terminating" => vec![bypass()],
            "dead-node" => {
                let cost =
                    "The pods' objects go at once. If the node is only cut off, they run on beside their replacements.";
                vec![skip_wait(), flag("--grace-period=0", cost, Some(Data))]
            }
            "finalizer" | "stuck-terminating" => vec![skip_wait()],
            "timeout" => {
                vec![TIMEOUTS.iter().flat_map(|timeout| flag(timeout, "kubectl waits longer.", None)).collect()]
            }
            "outage" | "replacement-pending" | "preemption" | "no-recovery" => room(),
            "brief-outage" | "majority-lost" => vec![self.add_budget(), self.restart_first(), self.more_replicas()],
            "job-fails" => vec![self.backoff_limit()],
            _ => Vec::new(),
        }
    }

    /// What to say when nothing works.
    pub fn why_none(&self) -> &'static str {
        match self.finding.id.as_str() {
            "pod-lost" => "No controller owns the pod, so no change to the drain can bring it back.",
            "emptydir-lost" | "hostpath-left" => "The data is on the node, and goes with any move of the pod.",
            "work-interrupted" => {
                "A pod cannot be moved without being stopped. Only waiting for the work to end avoids it."
            }
            "do-not-evict-ignored" => {
                "The annotation is a request to people and autoscalers; no flag makes kubectl honour it."
            }
            "returns-to-node" | "replacement-not-ready" => {
                "The cause is in the pod's own template, which only its owner can safely change."
            }
            "operator-budget" => "The operator would undo any change to its budget. It is the one to release the pod.",
            "outage" | "replacement-pending" => {
                "No spare node, uncordon or spread policy gives the replacement a place: see the last cause in the chain."
            }
            "brief-outage" => {
                "Nothing that was tried helps: a second pod has no room here, or cannot run beside the first."
            }
            "left-terminating" => {
                "kubectl has done all that it can; only the node or the finalizer's owner can finish the deletion."
            }
            "job-fails" => "Its podFailurePolicy, which cannot be changed, fails it on any eviction.",
            "left-cordoned" => "It follows from the failure above, and goes when that is fixed.",
            "window-overrun" => "It takes a larger batch, or fewer nodes: see the suggestion on batch size.",
            _ if self.ladders().is_empty() => {
                "Only its remedy helps, and that is not something that can be tried here."
            }
            _ => "Nothing that was tried removes it.",
        }
    }

    fn ids(&self, kind: SubjectKind) -> impl Iterator<Item = u32> {
        self.finding.subjects.iter().filter(move |subject| subject.kind == kind).map(|subject| subject.id)
    }

    fn pods(&self) -> impl Iterator<Item = PodId> {
        self.ids(SubjectKind::Pod).map(PodId)
    }

    fn budgets(&self) -> impl Iterator<Item = &Budget> {
        self.ids(SubjectKind::Budget).filter_map(|id| self.sim.before.budgets.get(BudgetId(id)))
    }

    /// The workloads concerned whose spec is in the input, as they were before the run.
    fn workloads(&self, suits: impl Fn(WorkloadId, &Workload) -> bool) -> Vec<&Workload> {
        let pods = self.pods().chain(self.finding.unplaced.iter().map(|pod| PodId(pod.id)));
        let ids: BTreeSet<WorkloadId> = pods
            .filter_map(|pod| self.sim.world.top_of_pod(pod))
            .chain(self.ids(SubjectKind::Workload).map(WorkloadId))
            .collect();
        let known = ids.into_iter().filter_map(|id| Some((id, self.sim.before.workloads.get(id)?)));
        known.filter(|&(id, own)| !own.missing && own.parent.is_none() && suits(id, own)).map(|(_, own)| own).collect()
    }

    fn drained(&self) -> Vec<&Node> {
        let mut seen = BTreeSet::new();
        let nodes = self.sim.drains.iter().flat_map(|(_, drain)| &drain.nodes).filter(|&&node| seen.insert(node));
        nodes.filter_map(|&node| self.sim.before.nodes.get(node)).collect()
    }

    /// So that new pods do not land on the nodes about to be drained.
    fn cordon(&self) -> Option<Edit> {
        let open = self.drained().into_iter().filter(|node| !node.unschedulable);
        let nodes: Vec<String> = open.map(|node| node.name.to_string()).collect();
        (self.cordons_first && !nodes.is_empty()).then_some(Edit::Cordon { nodes })
    }

    /// The same edit for all the workloads; then, lest one spoil it for the rest, for each alone.
    fn for_workloads(&self, workloads: &[&Workload], make: impl Fn(&[&Workload], String) -> Candidate) -> Ladder {
        let alone = workloads.chunks(1).filter(|_| workloads.len() > 1).take(8);
        let groups = std::iter::once(workloads).filter(|all| !all.is_empty()).chain(alone);
        let candidate = |group: &[&Workload]| {
            let only: Vec<String> = group.iter().map(|own| own.key()).collect();
            Candidate { only: only.clone(), ..make(group, list(only)) }
        };
        groups.map(candidate).collect()
    }

    fn restart_first(&self) -> Ladder {
        let rolls = |_, own: &Workload| {
            self.cordons_first
                && own.kind == WorkloadKind::Deployment
                && !own.paused
                && own.surge_and_unavailable().0 > 0
        };
        self.for_workloads(&self.workloads(rolls), |group, names| Candidate {
            kind: "restart-first",
            title: format!("Cordon, and restart {names} before draining"),
            cost: "Every pod is replaced, each new one Ready before an old one stops.".into(),
            edits: self
                .cordon()
                .into_iter()
                .chain(group.iter().map(|own| Edit::Restart { workload: Target::workload(own) }))
                .collect(),
            ..Candidate::default()
        })
    }

    fn more_replicas(&self) -> Ladder {
        // A new ordinal with a volume of its own starts empty, and so stands in for nothing.
        let workloads =
            self.workloads(|id, own| is_scalable(&self.sim.before, id) && own.stateful.claim_templates.is_empty());
        let rung = |extra: u32| {
            self.for_workloads(&workloads, |group, names| {
                let scale = group
                    .iter()
                    .map(|own| Edit::Scale { workload: Target::workload(own), replicas: own.replicas + extra });
                Candidate {
                    kind: "more-replicas",
                    title: format!("Give {names} {} for the maintenance", count(extra as usize, "more replica")),
                    cost: "The room for them; and the application must be able to run that many at once.".into(),
                    edits: self.cordon().into_iter().chain(scale).collect(),
                    ..Candidate::default()
                }
            })
        };
        [1, 2, 4].into_iter().flat_map(rung).collect()
    }

    fn honor_taints(&self) -> Ladder {
        let spreads = |_, own: &Workload| {
            matches!(own.strategy, Strategy::Rolling { .. } | Strategy::Ordered { .. })
                && own
                    .template
                    .spec
                    .topology_spread
                    .iter()
                    .any(|constraint| constraint.required && !constraint.honor_taints)
        };
        self.for_workloads(&self.workloads(spreads), |group, names| Candidate {
            kind: "honor-taints",
            title: format!("Stop {names} counting cordoned nodes in its spread"),
            cost: "The change to the template replaces every pod.".into(),
            edits: group.iter().map(|own| Edit::HonorTaints { workload: Target::workload(own) }).collect(),
            ..Candidate::default()
        })
    }

    fn add_budget(&self) -> Ladder {
        let before = &self.sim.before;
        let unguarded = |id, own: &Workload| {
            let has_budget = before.pods_of(id).any(|pod| !before.pods[pod].budgets.is_empty());
            let name_is_free = before.budget_named(&own.namespace, &own.name).is_none();
            is_scalable(before, id) && own.replicas > 1 && own.selector.is_some() && !has_budget && name_is_free
        };
        self.for_workloads(&self.workloads(unguarded), |group, names| Candidate {
            kind: "add-budget",
            title: format!("Give {names} a budget of one pod at a time"),
            cost: "The drain takes longer, since each pod waits for the last one's replacement.".into(),
            edits: group.iter().map(|own| Edit::AddBudget { workload: Target::workload(own) }).collect(),
            ..Candidate::default()
        })
    }

    fn backoff_limit(&self) -> Ladder {
        self.for_workloads(&self.workloads(|_, own| own.kind == WorkloadKind::Job), |group, names| {
            let raise = |own: &&Workload| Edit::BackoffLimit {
                workload: Target::workload(own),
                limit: own.job.allowed_failures().saturating_add(own.replicas),
            };
            Candidate {
                kind: "backoff-limit",
                title: format!("Raise the backoffLimit of {names}"),
                cost: "The evicted pod's work starts again.".into(),
                edits: group.iter().map(raise).collect(),
                ..Candidate::default()
            }
        })
    }

    fn lacks_room(&self) -> bool {
        // By the end of a plan, a pod that held it up may have found a place.
        let may_lack = ["outage", "preemption", "no-recovery", "budget-deadlock", "forced-deletion"];
        self.finding.unplaced.is_some() || may_lack.contains(&self.finding.id.as_str())
    }

    fn spare_nodes(&self) -> Ladder {
        let mut models: Vec<&Node> =
            self.drained().into_iter().filter(|node| node.is_known() && self.lacks_room()).collect();
        let origin =
            self.finding.unplaced.as_ref().and_then(|pod| self.sim.before.pods[self.sim.origin(PodId(pod.id))?].node);
        models.order_by(|node| origin.is_none_or(|origin| self.sim.before.nodes[origin].name != node.name));
        let rung = |number: usize| {
            let likes: Vec<&Name> = models.iter().cycle().take(number).map(|node| &node.name).collect();
            Candidate {
                kind: "spare-node",
                title: format!(
                    "Add {} like {}",
                    count(number, "spare node"),
                    list(likes.iter().collect::<BTreeSet<_>>())
                ),
                cost: format!("{}, for as long as the drained ones are away.", count(number, "more node")),
                edits: likes.iter().map(|like| Edit::AddNode { like: like.to_string() }).collect(),
                ..Candidate::default()
            }
        };
        [1, 2, 3, 4, 6, 8, 12, 16].into_iter().take_while(|&number| number <= 2 * models.len()).map(rung).collect()
    }

    fn uncordon(&self) -> Ladder {
        let drained = self.drained();
        let idle = self.sim.before.live_nodes().map(|(_, node)| node).filter(|node| {
            self.lacks_room()
                && node.unschedulable
                && node.health == Health::Ready
                && !drained.iter().any(|own| own.name == node.name)
        });
        let rung = |node: &Node| Candidate {
            kind: "uncordon",
            title: format!("Uncordon {}", node.name),
            cost: "Someone cordoned it: find out why first.".into(),
            edits: vec![Edit::Uncordon { node: node.name.to_string() }],
            ..Candidate::default()
        };
        idle.take(5).map(rung).collect()
    }

    fn other_order(&self) -> Ladder {
        let names = self.order;
        let rotations = (1..names.len().min(4)).map(|turn| [&names[turn..], &names[..turn]].concat());
        let reversed = (names.len() > 2).then(|| names.iter().rev().cloned().collect());
        let rung = |order: Vec<String>| Candidate {
            kind: "order",
            title: format!("Take the nodes in another order, {} first", order[0]),
            cost: "Nothing.".into(),
            order,
            ..Candidate::default()
        };
        rotations.chain(reversed).map(rung).collect()
    }

    fn always_allow(&self) -> Ladder {
        let has_unready = self.pods().any(|pod| self.sim.world.pods[pod].ready_since.is_none());
        let rung = |budget: &Budget| Candidate {
            kind: "always-allow",
            title: format!("Let the budget {} always allow evicting unready pods", budget.key()),
            cost: "A pod that might have become Ready is evicted. Ready ones stay protected.".into(),
            edits: vec![Edit::AlwaysAllow { budget: Target::budget(budget) }],
            ..Candidate::default()
        };
        self.budgets().filter(|_| has_unready).map(rung).collect()
    }

    /// An integer `minAvailable` is the one form that works for every kind of pod.
    fn looser_budget(&self) -> Ladder {
        let Some(budget) = self.budgets().next() else { return Vec::new() };
        let healthy = budget.pods.iter().filter(|&&pod| self.sim.before.pods[pod].is_healthy()).count() as u32
            + budget.unseen_healthy;
        let counts = matches!(budget.rule, BudgetRule::MaxUnavailable(_))
            && !budget.status.sync_failed
            && budget.status.expected_pods > 0;
        let rung = |least: u32| {
            let (field, value) = match counts {
                true => (BudgetField::MaxUnavailable, budget.status.expected_pods.saturating_sub(least)),
                false => (BudgetField::MinAvailable, least),
            };
            Candidate {
                kind: "looser-budget",
                title: format!(
                    "Loosen the budget {} to {}",
                    budget.key(),
                    field.rule(&value.to_string()).unwrap_or_default()
                ),
                cost: format!("It then guarantees {}.", count(least as usize, "ready pod")),
                // One pod at a time, with others left, is what a budget is for.
                loses: (least == 0 || least + 1 < healthy).then_some(Loss::Availability),
                edits: vec![Edit::SetBudget { budget: Target::budget(budget), field, value: value.to_string() }],
                ..Candidate::default()
            }
        };
        let mut rungs =
            [1, 2, 3, self.pods().count() as u32 + 1, healthy].map(|fewer| healthy.saturating_sub(fewer)).to_vec();
        rungs.order_by(|&least| std::cmp::Reverse(least));
        rungs.dedup();
        rungs.into_iter().map(rung).collect()
    }

    /// Keeps the strictest budget that lets the drain through.
    fn one_budget(&self) -> Ladder {
        let mut budgets: Vec<&Budget> = self.budgets().collect();
        budgets.order_by(|budget| budget.status.disruptions_allowed);
        let rung = |kept: &&Budget| {
            let others = || budgets.iter().filter(|other| other.name != kept.name);
            Candidate {
                kind: "one-budget",
                title: format!("Delete the budget {} for the maintenance", list(others().map(|other| other.key()))),
                cost: format!("Only {} then guards these pods.", kept.key()),
                loses: others().any(|other| !other.pods.is_subset(&kept.pods)).then_some(Loss::Availability),
                edits: others().map(|other| Edit::DeleteBudget { budget: Target::budget(other) }).collect(),
                ..Candidate::default()
            }
        };
        budgets.iter().take(4).map(rung).collect()
    }
}

fn flag(flag: &str, cost: &str, loses: Option<Loss>) -> Ladder {
    vec![Candidate {
        kind: "flag",
        title: format!("Add {flag}"),
        cost: cost.into(),
        loses,
        flags: vec![flag.into()],
        ..Candidate::default()
    }]
}
