//! Draining nodes with kubectl.

mod command;
mod headline;
mod phrases;
#[cfg(test)]
mod properties;
mod report;

pub use self::command::DrainCommand;
use self::headline::Facts;
pub use self::report::DrainReport;
use crate::Error;
use crate::analysis::availability::availability;
use crate::analysis::findings::{self, at_worst};
use crate::analysis::pods::{Fates, pending_pods};
#[doc(hidden)]
pub use crate::analysis::runs::Runs;
use crate::analysis::runs::{self, Ending};
use crate::analysis::variation::Variation;
use crate::analysis::{caveats, new_nodes};
use crate::cluster::Cluster;
use crate::engine::kubectl::select_nodes;
pub use crate::engine::kubectl::{DrainOptions, DryRun};
use crate::engine::{Sim, kubectl, scheduler};
use crate::model::{DrainId, Millis, NodeId, PodId, World, seconds};
use crate::playback::Playback;
pub use crate::report::outcomes::{
    KUBERNETES_VERSION, NodeResult, PendingPod, PodResult, PodVerdict, Replacement, Verdict,
};
use crate::report::words::duration;
use crate::report::{Assumed, Finding, Line, NodeFit, NodeOutcome, SCHEMA_VERSION, State, Unchecked};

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
        Self::varied(cluster, command, Variation::Likely)
    }

    fn varied(cluster: &Cluster, command: &DrainCommand, variation: Variation) -> Result<Self, Error> {
        let nodes = select_nodes(&cluster.world, &command.nodes, &command.selector)?;
        let mut sim = variation.start(cluster);
        let id = sim.start_drain(nodes, &command.options)?;
        sim.run();
        Ok(Self { cluster: cluster.clone(), command: command.clone(), sim, id })
    }

    /// The whole answer. It takes more runs: the seeded ones, the slowest shutdowns, an autoscaler's nodes.
    pub fn report(&self) -> DrainReport {
        self.report_after(&self.all_runs(runs::BUDGET))
    }

    /// The seeded runs, of which only this one is played so far.
    #[doc(hidden)]
    pub fn runs(&self) -> Runs {
        Runs::new(&self.sim, self.ending(), runs::BUDGET)
    }

    /// Plays one more of them. False if none was left.
    #[doc(hidden)]
    pub fn play_next(&self, runs: &mut Runs) -> bool {
        runs.step(&self.cluster, |cluster| self.command.ending(cluster))
    }

    pub(crate) fn all_runs(&self, budget: u64) -> Runs {
        Runs::new(&self.sim, self.ending(), budget).finished(&self.cluster, |cluster| self.command.ending(cluster))
    }

    /// The answer, as far as its seeded runs have come.
    #[doc(hidden)]
    pub fn report_after(&self, runs: &Runs) -> DrainReport {
        let (sim, coverage, drain) = (&self.sim, &*self.cluster.coverage, self.kubectl());
        let mut findings = findings::findings(sim, coverage);
        let mut unchecked = caveats::unchecked(sim, coverage);
        let mut assumed = caveats::assumed(sim, coverage);

        let slowest = self.replay(Variation::Slowest);
        let worst = slowest.as_ref().and_then(|slowest| slowest.length()).max(self.length());
        findings.extend(slowest.as_ref().and_then(|slowest| self.fails_at_worst(slowest)));
        Finding::rank(&mut findings);
        let odds = runs.odds();
        unchecked.extend(odds.doubt("The drain"));
        assumed.extend(odds.cap());
        let mut verdict = self.judge(&findings, &unchecked, worst);
        verdict.headline += &odds.hedge();
        let with_new_nodes = self.with_new_nodes(&mut verdict, &mut unchecked, &mut assumed);
        let (aim, mut preparation) = (self.command.aim(), self.cluster.preparation.clone());
        aim.steps(&mut preparation);
        aim.findings(&mut findings);
        aim.unchecked(&mut unchecked);

        let fates = Fates::new(sim, coverage);
        let visits = || drain.nodes.iter().enumerate().map(|(turn, &node)| (node, drain.visits.get(turn)));
        DrainReport {
            schema_version: SCHEMA_VERSION,
            kubernetes_version: sim.world.version.to_string(),
            command: self.command.to_string(),
            preparation,
            state: verdict.state,
            headline: verdict.headline,
            cordoned: drain.nodes.iter().filter_map(|&node| self.cluster.cordon_remark(node)).collect(),
            kubectl_exit_code: drain.exit_code(),
            seconds: verdict.seconds,
            worst_seconds: self.length().and(worst).map(seconds),
            nodes: visits().map(|(node, visit)| node_result(&sim.world, node, visit)).collect(),
            pods: visits().flat_map(|(node, visit)| fates.on_node(node, drain, visit)).collect(),
            pending: (drain.options.dry_run == DryRun::None).then(|| pending_pods(sim)),
            workloads: availability(sim),
            services: crate::analysis::services::services(sim),
            new_nodes: new_nodes::new_nodes(sim),
            findings,
            unchecked,
            assumed,
            odds,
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

    /// The drain, to be watched.
    pub fn playback(&self) -> Playback {
        Playback::new(&self.sim, self.command.to_string()).of(&self.cluster)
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

    /// A lone node's outcome is told by whether the drain completes.
    pub(crate) fn ending(&self) -> Ending {
        let drain = self.kubectl();
        let failed =
            drain.visits.iter().filter(|visit| visit.outcome() != NodeOutcome::Drained && drain.nodes.len() > 1);
        Ending::of(&self.sim, drain.exit_code() == Some(0), failed.map(|visit| visit.node))
    }

    /// No variation can matter to a drain that evicts nothing.
    fn replay(&self, variation: Variation) -> Option<Self> {
        let mut tasks = self.kubectl().visits.iter().flat_map(|visit| &visit.tasks);
        tasks.any(|task| task.accepted.is_some()).then(|| Self::varied(&self.cluster, &self.command, variation).ok())?
    }

    fn fails_at_worst(&self, slowest: &Self) -> Option<Finding> {
        (self.kubectl().exit_code() == Some(0) && slowest.kubectl().exit_code() != Some(0)).then(|| {
            let failures = findings::findings(&slowest.sim, &self.cluster.coverage);
            at_worst::finding(&slowest.sim, &failures, self.command.options.timeout)
        })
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
        let helped = self.replay(Variation::NewNodes)?;
        if helped.sim.world.nodes.len() == self.sim.world.nodes.len() {
            return None;
        }
        verdict.headline += &new_nodes::hedge(&self.sim, autoscaler);
        if verdict.state == State::Fail && helped.kubectl().exit_code() == Some(0) {
            verdict.state = State::Unchecked;
        }
        unchecked.push(new_nodes::doubt(&self.sim, autoscaler));
        let like = if self.sim.karpenter.is_on { "of another type fits the pod" } else { "is like the drained one" };
        assumed
            .push(Assumed::new("nodeArrival", format!("A new node {like}, and arrives after {}.", duration(arrival))));
        Some(helped.verdict())
    }
}

impl DrainCommand {
    pub(crate) fn ending(&self, cluster: &Cluster) -> Option<Ending> {
        Some(Drain::run(cluster, self).ok()?.ending())
    }
}

/// With no `visit`, kubectl hangs on an earlier node, and so this one is stuck too.
pub(crate) fn node_result(world: &World, node: NodeId, visit: Option<&kubectl::Visit>) -> NodeResult {
    NodeResult {
        name: world.nodes[node].name.to_string(),
        outcome: visit.map_or(NodeOutcome::Stuck, kubectl::Visit::outcome),
        seconds: visit.and_then(|visit| Some(seconds(visit.ended?.0 - visit.started))),
    }
}
