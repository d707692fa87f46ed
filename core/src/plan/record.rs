//! The change record: all that someone needs in order to approve a plan, short enough for one page.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::run::Turn;
use super::scripts::limits::{Limits, SLOW_MARGIN};
use super::scripts::times::Times;
use super::{Plan, PlanNode, PlanReport, Setting, Work};
use crate::drain::DrainCommand;
use crate::grammar::{Aim, quote};
use crate::model::{Millis, PodId, WorkloadId, seconds};
use crate::report::words::{agree, count, duration, list, time};
use crate::report::{Availability, NodeOutcome, ServiceAvailability, State};

const MOST_NAMED: usize = 5;
const DRIFT_ABORT: [&str; 3] = [
    "A new node has not joined 10 min after its NodeClaim was made.",
    "A node's drain takes twice its predicted time, and its cause cannot be fixed.",
    "A workload goes down that this record does not list.",
];
const DRIFT_ROLLBACK: [&str; 3] = [
    "To stop it, give the NodePool a budget of `nodes: \"0\"`. Nodes that Karpenter has begun on still go.",
    "Undo the change that made the nodes drift. The new nodes then drift in their turn.",
    "A deleted node does not come back, and evicted pods do not move back.",
];

/// The decision about a plan, in sentences. Its flags and limits are those of the scripts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct Record {
    /// Which nodes, and what is done to them.
    pub scope: String,
    /// When it starts.
    pub start: String,
    /// When it is predicted to end, and when the window does.
    pub end: String,
    /// How it goes at worst, and the workload that causes that.
    pub worst_case: String,
    /// Who is affected, and for how long.
    pub affected: Vec<String>,
    /// What to look at before starting.
    pub checks: Vec<String>,
    /// When to abort.
    pub abort: Vec<String>,
    /// How to roll back.
    pub rollback: Vec<String>,
    /// The drain that the scripts run for each `NODE`, if they drain.
    pub command: Option<String>,
    /// Each setting's name and value.
    pub settings: Vec<[String; 2]>,
    /// What the scripts add to the plan, and how that changes the answer.
    pub safeguards: Option<String>,
}

impl Plan {
    /// `report` has all but its record.
    pub(super) fn record(&self, report: &PlanReport, slowest: Option<&Self>) -> Record {
        let limits = self.limits();
        let start = self.options.start().ok().flatten();
        // The headline may leave the failure to an operator or an autoscaler.
        let is_certain = report.state == State::Fail;
        let is_scripted = self.profile.runs_kubectl();
        Record {
            scope: self.scope(),
            start: start.map_or("Not set.".into(), |start| start.after(0.0) + "."),
            end: self.end(is_certain),
            worst_case: self.worst_case(slowest, is_certain),
            affected: [hosts_down(&report.services), not_reached(&report.nodes)]
                .into_iter()
                .flatten()
                .chain(affected(&report.workloads))
                .collect(),
            checks: self.checks(report),
            abort: if is_scripted { self.abort(&limits, &report.nodes) } else { DRIFT_ABORT.map(Into::into).into() },
            rollback: if is_scripted { self.rollback() } else { DRIFT_ROLLBACK.map(Into::into).into() },
            command: (is_scripted && self.run.drains).then(|| {
                let command = DrainCommand {
                    nodes: vec!["NODE".into()],
                    options: self.script_flags(&limits),
                    ..Default::default()
                };
                self.aim().commands(&command.to_string())
            }),
            settings: self.script_settings(&limits),
            safeguards: is_scripted.then(|| self.safeguards(&limits)).flatten(),
        }
    }

    pub(super) fn aim(&self) -> Aim {
        Aim::at_context(&self.options.context)
    }

    /// A moment of the plan: by the clock if it has a start.
    fn moment(&self, seconds: f64) -> String {
        let elapsed = format!("{} after the start", duration(seconds));
        self.options
            .start()
            .ok()
            .flatten()
            .map_or(elapsed.clone(), |start| format!("{} ({elapsed})", start.after(seconds)))
    }

    fn end(&self, is_certain: bool) -> String {
        let end = match self.run.ended.map(seconds) {
            Some(length) if self.completes() => format!("{}.", self.moment(length)),
            _ if self.run.sim.is_cut_short() => "Unknown: the plan runs past a limit of the simulation.".into(),
            _ if !is_certain => "Unknown: it depends on something that is not simulated.".into(),
            Some(length) => format!("It ends unfinished, {}.", self.moment(length)),
            None => "Never: a drain hangs.".into(),
        };
        let window = self.options.window.map(|window| format!(" The window closes {}.", self.moment(window)));
        end + &window.unwrap_or_default()
    }

    fn worst_case(&self, slowest: Option<&Self>, is_certain: bool) -> String {
        const IF_SLOW: &str = "If every pod uses its whole grace period";
        if let Some(failure) = self.first_failure() {
            return format!("It {} at {failure}.", if is_certain { "fails" } else { "may fail" });
        }
        let Some(slowest) = slowest.filter(|slowest| !slowest.run.sim.is_cut_short()) else {
            return "Not worked out: the plan is too large to play again.".into();
        };
        match (slowest.first_failure(), slowest.run.ended.max(self.run.ended)) {
            (Some(failure), _) => format!("{IF_SLOW}, it fails at {failure}."),
            (None, worst) => {
                let cause = self.chief_delay(slowest).map(|(id, delay, grace)| {
                    let name = slowest.run.sim.world.workloads[id].key();
                    format!(" {name} adds the most, up to {}, with a grace period of {}.", time(delay), time(grace))
                });
                format!("{IF_SLOW}, it ends {}.{}", self.moment(seconds(worst.unwrap_or(0))), cause.unwrap_or_default())
            }
        }
    }

    /// Where it fails and why, with the workloads whose pods stay.
    fn first_failure(&self) -> Option<String> {
        let (turn, cause) = self.run.failure.as_ref()?;
        let world = &self.run.sim.world;
        let last = self.run.turns[*turn].tries.last().map(|&last| self.run.visit(last));
        let refused = last.iter().flat_map(|visit| &visit.listed).filter(|(_, status)| status.blocker().is_some());
        let pods = self.run.turns[*turn].holds.iter().map(|hold| hold.pod).chain(refused.map(|(pod, _)| *pod));
        let owner = |pod: PodId| world.top_of_pod(pod).map_or(world.pods[pod].key(), |id| world.workloads[id].key());
        let owners: BTreeSet<String> = pods.map(owner).collect();
        let because = if owners.is_empty() { String::new() } else { format!(" because of {}", list(owners)) };
        Some(format!("{}{because}: {cause}", self.name(*turn)))
    }

    /// The workload that adds most to the slowest run, how much, and its grace period. What a batch takes longer is put
    /// down to its pod with the longest grace period.
    fn chief_delay(&self, slowest: &Self) -> Option<(WorkloadId, Millis, Millis)> {
        let world = &slowest.run.sim.world;
        let grace = |pod: PodId| world.pods[pod].deletion.map_or(0, |it| it.deadline - it.requested);
        let mut delays = BTreeMap::<WorkloadId, (Millis, Millis)>::new();
        for (likely, slow) in self.batches().zip(slowest.batches()) {
            let drains = slow.iter().flat_map(|turn| &turn.tries);
            let pods = drains.flat_map(|&drain| &slowest.run.visit(drain).tasks).map(|task| task.pod);
            let Some((grace, id)) = pods.filter_map(|pod| Some((grace(pod), world.top_of_pod(pod)?))).max() else {
                continue;
            };
            let entry = delays.entry(id).or_default();
            *entry = (entry.0 + slowest.drain_time(slow) - self.drain_time(likely), grace);
        }
        let chief = delays.into_iter().max_by_key(|&(_, (delay, _))| delay);
        chief.filter(|&(_, (delay, _))| delay > 0).map(|(id, (delay, grace))| (id, delay, grace))
    }

    fn batches(&self) -> impl Iterator<Item = &[Turn]> {
        self.run.turns.chunk_by(|one, next| one.batch == next.batch)
    }

    fn drain_time(&self, batch: &[Turn]) -> Millis {
        let drains = || batch.iter().flat_map(|turn| &turn.tries).map(|&id| &self.run.sim.drains[id]);
        let (start, end) =
            (drains().map(|drain| drain.started).min(), drains().filter_map(|drain| drain.returned).max());
        start.zip(end).map_or(0, |(start, end)| end - start)
    }

    fn checks(&self, report: &PlanReport) -> Vec<String> {
        let world = &self.cluster.world;
        let selector = self.node_selector().filter(|selector| !selector.is_empty());
        let selector = selector.map_or(String::new(), |selector| format!(" -l {}", quote(&selector)));
        let pods = self.run.turns.iter().flat_map(|turn| &world.nodes[turn.node].pods);
        let budgets = pods.flat_map(|&pod| &world.pods[pod].budgets).map(|&id| &world.budgets[id]);
        let spent: BTreeSet<String> =
            budgets.filter(|it| it.status.disruptions_allowed == 0).map(|it| it.key()).collect();
        let known = if spent.is_empty() { String::new() } else { format!(", other than {}", list(spent)) };
        let command = |command: &str| self.aim().commands(command);
        let (steps, gaps) = (report.preparation.len(), report.unchecked.len());
        let checks = [
            Some(format!(
                "The nodes are those in the appendix, and are Ready: `{}`.",
                command(&format!("kubectl get nodes{selector}"))
            )),
            Some(format!("No PDB of their pods allows 0 disruptions{known}: `{}`.", command("kubectl get pdb -A"))),
            Some("This answer still holds for the cluster as it is that day: plan again.".into()),
            (steps > 0).then(|| {
                format!(
                    "The plan rests on {}, listed in the appendix. The runbook makes them first.",
                    count(steps, "change")
                )
            }),
            (gaps > 0).then(|| format!("The appendix lists {} that could not be checked.", count(gaps, "point"))),
        ];
        checks.into_iter().flatten().collect()
    }

    fn abort(&self, limits: &Limits, nodes: &[PlanNode]) -> Vec<String> {
        let procedure = &limits.options.procedure;
        let times = || nodes.iter().filter_map(Times::of);
        let slow = self.run.drains.then(|| {
            let longest = times().map(|times| times.drain).reduce(f64::max);
            format!(
                "A drain takes twice its predicted time and {} more, and its cause cannot be fixed.{} kubectl gives up after {}{}.",
                duration(SLOW_MARGIN),
                longest.map_or(String::new(), |longest| format!(" The longest is predicted to take {}.", duration(longest))),
                duration(limits.timeout.ceil()),
                if procedure.tries > 1 { format!(", on each of {} tries", procedure.tries) } else { String::new() },
            )
        });
        let away = match procedure.work {
            Work::Reboot => "is not back with its DaemonSet pods",
            Work::Replace | Work::Remove => "still exists",
        };
        let total = times().map(|times| times.total).reduce(f64::max);
        let late = self.options.window.zip(total).map(|(window, total)| match window - total {
            ..0.0 => format!("The window is too short for the longest node, which takes {}.", duration(total)),
            last => {
                format!("A node would not finish within the window. The longest must start by {}.", self.moment(last))
            }
        });
        let reasons = [
            slow,
            Some(format!("A node {away} {} after its maintenance.", duration(limits.node))),
            Some(format!("A workload or PDB has not recovered {} after a batch.", duration(procedure.wait_limit))),
            Some("A workload goes down that this record does not list.".into()),
            late,
        ];
        reasons.into_iter().flatten().collect()
    }

    fn rollback(&self) -> Vec<String> {
        let uncordon = self.aim().commands("kubectl uncordon NODE");
        let has_undo = self.cluster.preparation().iter().any(|step| !step.revert.is_empty());
        let lasting = match self.options.procedure.work {
            Work::Reboot => "What was done to a node is not undone, and evicted pods do not move back.",
            Work::Replace | Work::Remove => "A deleted node does not come back, and evicted pods do not move back.",
        };
        let steps = [
            Some(format!("Stop the runbook. It lists the nodes that are still cordoned: run `{uncordon}` for each.")),
            has_undo.then(|| "Undo the changes that were made first. The runbook prints the commands.".into()),
            Some(lasting.into()),
        ];
        steps.into_iter().flatten().collect()
    }

    fn script_settings(&self, limits: &Limits) -> Vec<[String; 2]> {
        let scripts = limits.options.settings();
        let row = |own: Setting| match scripts.iter().find(|it| it.label == own.label && it.value != own.value) {
            Some(it) => [own.label.into(), format!("{} (the runbook's; the plan has: {})", it.value, own.value)],
            None => own.cells(),
        };
        self.options.settings().into_iter().map(row).collect()
    }

    fn safeguards(&self, limits: &Limits) -> Option<String> {
        let stall = limits.stall.map(|stall| {
            format!("With nobody to ask, it gives up sooner on a drain in which no pod stops for {}.", duration(stall))
        });
        let replayed = (!self.is_large()).then(|| self.with_limits(limits).ok()?).flatten();
        let headline = replayed.map(|plan| plan.verdict().headline).filter(|it| *it != self.verdict().headline);
        let sentences = [Some(limits.additions()?), headline.map(|headline| format!("With that: {headline}")), stall];
        Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

fn not_reached(nodes: &[PlanNode]) -> Option<String> {
    let many = nodes.iter().filter(|node| node.outcome == NodeOutcome::NotReached).count();
    (many > 0).then(|| format!("This leaves out {} that the plan does not reach.", count(many, "node")))
}

/// What people outside the cluster notice.
fn hosts_down(services: &[ServiceAvailability]) -> Option<String> {
    let down = || services.iter().filter(|it| it.lowest == 0 && it.awaits_label.is_none() && !it.hosts.is_empty());
    let longest = down().map(|it| it.seconds_at_zero.unwrap_or(f64::INFINITY)).reduce(f64::max)?;
    let length = if longest.is_finite() { format!("for up to {}", duration(longest)) } else { "indefinitely".into() };
    let hosts = down().flat_map(|it| &it.hosts).map(|host| if host == "*" { "every host" } else { host });
    Some(format!("Requests through an Ingress fail {length}: to {}.", list(hosts.collect::<BTreeSet<_>>())))
}

/// The workloads come with the hardest hit first.
fn affected(workloads: &[Availability]) -> Vec<String> {
    let (down, up): (Vec<_>, Vec<_>) = workloads.iter().filter(|row| row.serves).partition(|row| row.goes_down());
    let length =
        |row: &Availability| row.seconds_at_zero.map_or("indefinitely".into(), |it| format!("for {}", duration(it)));
    let mut lines: Vec<String> =
        down.iter().take(MOST_NAMED).map(|row| format!("{} is down {}.", row.workload.name, length(row))).collect();
    if let Some(next) = down.get(MOST_NAMED) {
        let rest = down.len() - MOST_NAMED;
        lines.push(format!(
            "{} down too, the longest {}.",
            count(rest, "more workload") + agree(rest, " is", " are"),
            length(next)
        ));
    }
    if down.is_empty() {
        lines.push("No workload goes down.".into());
    }
    if !up.is_empty() {
        lines.push(format!(
            "{} {} up with fewer ready pods.",
            count(up.len(), "workload"),
            agree(up.len(), "stays", "stay")
        ));
    }
    lines
}
