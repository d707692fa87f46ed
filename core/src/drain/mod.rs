//! Draining nodes with kubectl.

pub(crate) mod caveats;
mod command;
pub(crate) mod findings;
mod headline;
mod markdown;
pub(crate) mod pods;
#[cfg(test)]
mod properties;
mod report;

use std::collections::BTreeSet;

pub use self::command::{DrainCommand, DrainOptions, DryRun};
use self::headline::Facts;
use self::pods::{Fates, pending_pods};
pub use self::report::{DrainReport, NodeResult, PendingPod, PodResult, PodVerdict, Replacement, Verdict};
use crate::Error;
use crate::cluster::Cluster;
use crate::engine::scheduler::{self, Ties};
use crate::engine::{Sim, kubectl};
use crate::grammar::{near, selector};
use crate::model::{DrainId, Millis, NodeId, PodId, Source, World, millis, seconds};
use crate::report::availability::availability;
use crate::report::words::{duration, list, time};
use crate::report::{Assumed, Finding, Line, NodeFit, NodeOutcome, SCHEMA_VERSION, Severity, State, Unchecked};

/// The version of Kubernetes and kubectl whose behaviour is modelled.
pub const KUBERNETES_VERSION: &str = "1.34";

/// A drain, played to its end.
pub struct Drain {
    pub(crate) cluster: Cluster,
    pub(crate) command: DrainCommand,
    pub(crate) sim: Sim,
    id: DrainId,
}

impl Drain {
    /// Plays the command forward on the cluster.
    pub fn run(cluster: &Cluster, command: &DrainCommand) -> Result<Self, Error> {
        Self::varied(cluster, command, |_| {})
    }

    fn varied(cluster: &Cluster, command: &DrainCommand, vary: impl FnOnce(&mut Sim)) -> Result<Self, Error> {
        let nodes = select_nodes(&cluster.world, &command.nodes, &command.selector)?;
        let mut sim = Sim::varied(cluster, vary);
        let id = sim.start_drain(nodes, &command.options)?;
        sim.run();
        Ok(Self { cluster: cluster.clone(), command: command.clone(), sim, id })
    }

    /// The whole answer. It takes a few more runs: the slowest shutdowns, the other ties, an autoscaler's nodes.
    pub fn report(&self) -> DrainReport {
        let (sim, coverage, drain) = (&self.sim, &*self.cluster.coverage, self.kubectl());
        let mut findings = findings::findings(sim, coverage);
        let mut unchecked = caveats::unchecked(sim, coverage);
        let mut assumed = caveats::assumed(sim, coverage);

        let slowest = self.again(|sim| sim.timing.slowest = true);
        let worst = slowest.as_ref().and_then(|slowest| slowest.length()).max(self.length());
        findings.extend(slowest.as_ref().and_then(|slowest| self.fails_at_worst(slowest)));
        Finding::rank(&mut findings);
        let other_ties = self.again(|sim| sim.break_ties(Ties::LastByName)).filter(|other| other.gist() != self.gist());
        unchecked.extend(other_ties.iter().map(|other| {
            let message = format!(
                "It depends on placement. If the scheduler breaks its ties the other way: {}",
                other.verdict().headline
            );
            Unchecked::new("placement", message)
        }));
        let mut verdict = self.judge(&findings, &unchecked, worst);
        if other_ties.is_some() {
            verdict.headline += " This depends on where the scheduler puts the replacements.";
        }
        let with_new_nodes = self.with_new_nodes(&mut verdict, &mut unchecked, &mut assumed);

        let fates = Fates::new(sim, coverage);
        let visits = || drain.nodes.iter().enumerate().map(|(turn, &node)| (node, drain.visits.get(turn)));
        DrainReport {
            schema_version: SCHEMA_VERSION,
            kubernetes_version: KUBERNETES_VERSION.into(),
            command: self.command.to_string(),
            preparation: self.cluster.preparation.clone(),
            state: verdict.state,
            headline: verdict.headline,
            kubectl_exit_code: drain.exit_code(),
            seconds: verdict.seconds,
            worst_seconds: self.length().and(worst).map(seconds),
            nodes: visits().map(|(node, visit)| node_result(&sim.world, node, visit)).collect(),
            pods: visits().flat_map(|(node, visit)| fates.on_node(node, drain, visit)).collect(),
            pending: (drain.options.dry_run == DryRun::None).then(|| pending_pods(sim)),
            workloads: availability(sim),
            findings,
            unchecked,
            assumed,
            with_new_nodes,
            transcript: self.lines().into_iter().map(|line| line.text).collect(),
        }
    }

    /// The answer in brief, from this run alone.
    pub fn verdict(&self) -> Verdict {
        let coverage = &self.cluster.coverage;
        self.judge(&findings::findings(&self.sim, coverage), &caveats::unchecked(&self.sim, coverage), None)
    }

    /// kubectl's output, with the time of each line.
    pub fn lines(&self) -> Vec<Line> {
        self.kubectl().lines(&self.sim.world, true)
    }

    /// Why a pod does or does not fit each node, once everything has settled.
    pub fn fit(&self, pod: u32) -> Vec<NodeFit> {
        let world = &self.sim.world;
        world.pods.get(PodId(pod)).map_or(Vec::new(), |_| scheduler::explain(world, PodId(pod)))
    }

    pub(crate) fn kubectl(&self) -> &kubectl::Drain {
        &self.sim.drains[self.id]
    }

    fn length(&self) -> Option<Millis> {
        self.kubectl().returned.map(|returned| returned - self.kubectl().started)
    }

    pub(crate) fn judge(&self, findings: &[Finding], unchecked: &[Unchecked], worst: Option<Millis>) -> Verdict {
        Facts { sim: &self.sim, drain: self.kubectl(), coverage: &self.cluster.coverage, findings, unchecked, worst }
            .verdict()
    }

    /// The same drain under another assumption, unless it evicts nothing, so that none can matter.
    fn again(&self, vary: impl FnOnce(&mut Sim)) -> Option<Self> {
        let mut tasks = self.kubectl().visits.iter().flat_map(|visit| &visit.tasks);
        tasks.any(|task| task.accepted.is_some()).then(|| Self::varied(&self.cluster, &self.command, vary).ok())?
    }

    /// The ids of its warnings and errors, were the scheduler to break its ties the other way.
    pub(crate) fn findings_under_other_ties(&self) -> Option<BTreeSet<String>> {
        Some(self.again(|sim| sim.break_ties(Ties::LastByName))?.gist().2)
    }

    /// What must be the same for two runs to have the same verdict.
    fn gist(&self) -> (Vec<NodeOutcome>, usize, BTreeSet<String>) {
        let outcomes = self.kubectl().visits.iter().map(kubectl::Visit::outcome).collect();
        let findings = findings::findings(&self.sim, &self.cluster.coverage).into_iter();
        let grave = findings.filter(|finding| finding.severity >= Severity::Warning).map(|finding| finding.id);
        (outcomes, pending_pods(&self.sim).len(), grave.collect())
    }

    fn fails_at_worst(&self, slowest: &Self) -> Option<Finding> {
        let timeout = time(millis(self.command.options.timeout?));
        let title = format!("the timeout of {timeout} is too short if pods use their whole grace periods");
        let finding = Finding::new(
            "timeout-at-worst",
            Severity::Warning,
            title,
            "Raise --timeout, or set the shutdown time if you know it.",
        );
        (self.kubectl().exit_code() == Some(0) && slowest.kubectl().exit_code() != Some(0)).then_some(finding)
    }

    /// Where an autoscaler runs, a lack of room may be only a delay, so neither outcome is certain.
    fn with_new_nodes(
        &self,
        verdict: &mut Verdict,
        unchecked: &mut Vec<Unchecked>,
        assumed: &mut Vec<Assumed>,
    ) -> Option<Verdict> {
        let autoscaler = self.cluster.coverage.node_autoscaler.filter(|_| !pending_pods(&self.sim).is_empty())?;
        let arrival = self.cluster.assumptions.node_arrival;
        let helped = self.again(|sim| sim.add_nodes_on_demand(millis(arrival)))?;
        if helped.sim.world.nodes.len() == self.sim.world.nodes.len() {
            return None;
        }
        verdict.headline += &format!(" That is with no new node, but {autoscaler} may add one.");
        if verdict.state == State::Fail && helped.kubectl().exit_code() == Some(0) {
            verdict.state = State::Unchecked;
        }
        unchecked.push(Unchecked::new(
            "autoscaler",
            format!("{autoscaler} adds nodes for Pending pods, up to limits that the input does not show."),
        ));
        assumed.push(Assumed::new(
            "nodeArrival",
            format!("A new node is like the drained one, and arrives after {}.", duration(arrival)),
        ));
        Some(helped.verdict())
    }
}

/// The nodes that kubectl would take: those named, in that order, or those that match, by name.
pub(crate) fn select_nodes(world: &World, names: &[String], labels: &str) -> Result<Vec<NodeId>, Error> {
    let real = || world.live_nodes().filter(|(_, node)| node.source != Source::Assumed);
    if names.is_empty() {
        if labels.is_empty() {
            return Err(Error::new("name a node to drain, or give --selector"));
        }
        let selector = selector::parse(labels)?;
        if real().any(|(_, node)| !node.is_known()) {
            return Err(Error::new(
                "--selector needs the nodes' labels, which the input lacks; add the output of: kubectl get nodes -o yaml",
            ));
        }
        return Ok(real().filter(|(_, node)| selector.matches(&node.labels)).map(|(id, _)| id).collect());
    }
    let mut seen = BTreeSet::new();
    let find = |name: &String| {
        world.node_named(name).ok_or_else(|| {
            let known = || real().map(|(_, node)| &*node.name);
            Error::new(match near(name, known()) {
                _ if known().next().is_none() => {
                    format!("node {name:?} is not in the input, which names no node at all")
                }
                close if close.is_empty() => format!("node {name:?} is not in the input, which has {}", list(known())),
                close => format!("node {name:?} is not in the input; did you mean {}?", close.join(" or ")),
            })
        })
    };
    names.iter().filter(|name| seen.insert(*name)).map(find).collect()
}

/// With no `visit`, kubectl hangs on an earlier node, and so this one is stuck too.
pub(crate) fn node_result(world: &World, node: NodeId, visit: Option<&kubectl::Visit>) -> NodeResult {
    NodeResult {
        name: world.nodes[node].name.to_string(),
        outcome: visit.map_or(NodeOutcome::Stuck, kubectl::Visit::outcome),
        seconds: visit.and_then(|visit| Some(seconds(visit.ended?.0 - visit.started))),
    }
}

/// The running pods that the drains of a run evict, or would if they were not dry runs.
fn evicted_pods(sim: &Sim) -> Vec<PodId> {
    let tasks = sim.drains.iter().flat_map(|(_, drain)| &drain.visits).flat_map(|visit| &visit.tasks);
    let evicted =
        tasks.filter(|task| task.accepted.is_some() || task.ended.is_some_and(|(_, ending)| ending.is_success()));
    let running =
        evicted.map(|task| task.pod).filter(|&pod| pods::Afterwards::of(sim, pod) != pods::Afterwards::Nothing);
    running.collect::<BTreeSet<_>>().into_iter().collect()
}
