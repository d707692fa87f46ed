//! A whole maintenance: many drains, with the cluster carried from each to the next.

mod aftermath;
mod assumed;
mod choice;
pub(crate) mod findings;
mod fixes;
mod headline;
mod hostfile;
mod new_size;
mod options;
mod palette;
mod phrases;
mod planning;
mod profiles;
mod record;
mod report;
mod rows;
mod run;
mod scripts;
mod search;
mod settings;

pub use self::choice::WORKERS;
pub use self::hostfile::read_hostfile;
pub use self::options::{DrainPods, OnFailure, PlanOptions, Procedure, Work};
pub use self::planning::Planning;
use self::profiles::{Order, Ways};
pub use self::profiles::{PROFILES, Profile};
pub use self::record::Record;
pub use self::report::{Load, Moved, Phase, PlanNode, PlanOutcome, PlanReport};
use self::run::Run;
pub use self::scripts::Scripts;
pub use self::search::{Advice, Search};
pub use self::settings::Setting;
use crate::Error;
use crate::analysis::availability::availability;
use crate::analysis::pods::pending_pods;
use crate::analysis::runs::{self, Ending, Runs};
use crate::analysis::variation::Variation;
use crate::analysis::{caveats, new_nodes};
use crate::cluster::Cluster;
use crate::engine::log::Change;
use crate::engine::scheduler::{self};
use crate::model::{PodId, millis, seconds};
use crate::playback::Playback;
use crate::report::outcomes::Verdict;
use crate::report::words::{list, time};
use crate::report::{Availability, Finding, NodeFit, SCHEMA_VERSION, State, Unchecked, Unknown};

/// A plan with more evictions than this is played once, and not again under other assumptions.
const MOST_EVICTIONS_TO_VARY: usize = 2000;

/// The text of a hostfile or an OS layer: UTF-8, or UTF-16 with a byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into()
}

/// A maintenance, played to its end.
pub struct Plan {
    cluster: Cluster,
    options: PlanOptions,
    profile: &'static Profile,
    run: Run,
}

impl Plan {
    /// Plays the plan forward on the cluster.
    pub fn run(cluster: &Cluster, options: &PlanOptions) -> Result<Self, Error> {
        Self::varied(cluster, options, Variation::Likely)
    }

    fn varied(cluster: &Cluster, options: &PlanOptions, variation: Variation) -> Result<Self, Error> {
        Planning::varied(cluster, options, variation)?.finish()
    }

    /// Whether every node is done.
    pub fn completes(&self) -> bool {
        self.run.completes()
    }

    /// The answer in brief, from this run alone.
    pub fn verdict(&self) -> Verdict {
        self.judge(&self.findings(), &self.unchecked(), None)
    }

    /// The whole answer. It takes more runs: the seeded ones, the slowest shutdowns, an autoscaler's nodes.
    pub fn report(&self) -> PlanReport {
        self.report_after(&self.runs().finished(&self.cluster, |cluster| self.options.ending(cluster)))
    }

    /// The seeded runs, of which only this one is played so far.
    #[doc(hidden)]
    pub fn runs(&self) -> Runs {
        Runs::new(&self.run.sim, self.ending(), runs::BUDGET)
    }

    /// Plays one more of them. False if none was left.
    #[doc(hidden)]
    pub fn play_next(&self, runs: &mut Runs) -> bool {
        runs.step(&self.cluster, |cluster| self.options.ending(cluster))
    }

    /// The answer, as far as its seeded runs have come.
    #[doc(hidden)]
    pub fn report_after(&self, runs: &Runs) -> PlanReport {
        let sim = &self.run.sim;
        let (mut findings, mut unchecked) = (self.findings(), self.unchecked());
        let slowest = self.replay(Variation::Slowest);
        let worst = slowest.as_ref().filter(|slowest| slowest.completes()).and_then(|slowest| slowest.run.ended);
        let worst = worst.filter(|_| self.completes()).map(|worst| worst.max(self.run.ended.unwrap_or(0)));
        findings.extend(slowest.as_ref().and_then(|slowest| self.fails_at_worst(slowest)));
        Finding::rank(&mut findings);
        let (odds, order) = (runs.odds(), self.order_doubt());
        unchecked.extend(odds.doubt("The plan").into_iter().chain(order.clone()));
        let mut verdict = self.judge(&findings, &unchecked, worst);
        verdict.headline += &odds.hedge();
        if order.is_some() && !odds.differ() {
            verdict.headline += " It could go another way: see what was not checked.";
        }
        unchecked.extend(self.with_new_nodes(&mut verdict));
        let (aim, mut preparation) = (self.aim(), self.cluster.preparation().to_vec());
        aim.steps(&mut preparation);
        aim.findings(&mut findings);
        aim.unchecked(&mut unchecked);
        let report = PlanReport {
            schema_version: SCHEMA_VERSION,
            kubernetes_version: sim.world.version.to_string(),
            options: self.options.clone(),
            preparation,
            state: verdict.state,
            headline: verdict.headline,
            outcome: if self.completes() { PlanOutcome::Complete } else { PlanOutcome::Stopped },
            stopped_at: self.run.failure.as_ref().map(|&(turn, _)| self.name(turn).into()),
            seconds: verdict.seconds,
            worst_seconds: worst.map(seconds),
            nodes: self.node_rows(),
            pods: self.pod_rows(),
            pending: pending_pods(sim),
            workloads: self.workloads(),
            services: crate::analysis::services::services(&self.run.sim),
            new_nodes: new_nodes::new_nodes(sim),
            moved: aftermath::moved(sim),
            balance: aftermath::balance(sim),
            log: self.is_palette().then(|| self.palette_log()),
            findings,
            unchecked,
            assumed: self.assumed().into_iter().chain(odds.cap()).collect(),
            odds,
            record: Record::default(),
        };
        PlanReport { record: self.record(&report, slowest.as_ref()), ..report }
    }

    /// The run, to be drawn.
    pub fn playback(&self) -> Playback {
        Playback::new(&self.run.sim, format!("Maintenance of {}", list(self.names()))).of(&self.cluster)
    }

    /// Why a pod does or does not fit each node, once everything has settled.
    pub fn fit(&self, pod: u32) -> Vec<NodeFit> {
        let world = &self.run.sim.world;
        world.pods.get(PodId(pod)).map_or(Vec::new(), |_| scheduler::explain(world, PodId(pod)))
    }

    /// The options for a script, which takes the same nodes in the same order, but has none of a drainer's own ways.
    fn as_scripted(&self) -> PlanOptions {
        let mut options = self.options.clone();
        options.procedure.period = None;
        if self.profile.ways != Ways::NONE {
            (options.profile, options.flags) = (String::new(), self.run.flags.clone());
            options.nodes = if self.profile.order == Order::ZoneThenAge { self.names() } else { options.nodes };
        }
        // A timeout that the user did not set must not delete pods.
        if options.procedure.on_failure == OnFailure::Delete && options.flags.timeout.is_none_or(|it| it == 0.0) {
            options.procedure.on_failure = OnFailure::Stop;
        }
        options
    }

    fn name(&self, turn: usize) -> &str {
        &self.run.sim.world.nodes[self.run.turns[turn].node].name
    }

    fn names(&self) -> Vec<String> {
        (0..self.run.turns.len()).map(|turn| self.name(turn).into()).collect()
    }

    fn workloads(&self) -> Vec<Availability> {
        let mut rows = availability(&self.run.sim);
        rows.retain(|row| !["DaemonSet", "Job"].contains(&row.kind.as_str()));
        rows
    }

    fn is_large(&self) -> bool {
        self.run.tasks().nth(MOST_EVICTIONS_TO_VARY).is_some()
    }

    fn again(&self, options: &PlanOptions, variation: Variation) -> Option<Self> {
        (!self.is_large()).then(|| Self::varied(&self.cluster, options, variation).ok())?
    }

    fn replay(&self, variation: Variation) -> Option<Self> {
        self.again(&self.options, variation)
    }

    fn ending(&self) -> Ending {
        let failed = self.run.turns.iter().filter(|turn| turn.forced || turn.has_failed());
        Ending::of(&self.run.sim, self.completes(), failed.map(|turn| turn.node))
    }

    fn unchecked(&self) -> Vec<Unchecked> {
        let mut found = caveats::unchecked(&self.run.sim, &self.cluster.coverage);
        if self.is_palette() {
            found.extend(self.palette_doubts());
        }
        found.extend(self.missing_pools());
        found
    }

    /// Where the drainer picks the order, and the opposite one ends otherwise.
    fn order_doubt(&self) -> Option<Unchecked> {
        let reversed = PlanOptions { nodes: self.names().into_iter().rev().collect(), ..self.options.clone() };
        let other = (self.profile.order == Order::Own).then(|| self.again(&reversed, Variation::Likely))??;
        let lead = "It depends on the order, which the drainer picks. In the opposite order";
        (!other.ending().is_like(&self.ending()))
            .then(|| Unchecked::new(Unknown::Order, format!("{lead}: {}", other.verdict().headline)))
    }

    /// Where an autoscaler runs, a lack of room may be only a delay.
    fn with_new_nodes(&self, verdict: &mut Verdict) -> Option<Unchecked> {
        let sim = &self.run.sim;
        let autoscaler = self.cluster.coverage.node_autoscaler?;
        let has_pools = sim.world.karpenter.has_pools();
        let mut pending =
            sim.log.iter().filter(|it| matches!(it.change, Change::PodUnschedulable(pod, _) if sim.is_new(pod)));
        let lacks_room =
            if sim.karpenter.is_on { !sim.karpenter.refusals.is_empty() } else { pending.next().is_some() };
        let helped = lacks_room.then(|| self.replay(Variation::NewNodes))?;
        // Where Karpenter's nodes are in the answer already, only other types that change it are worth a word.
        if sim.karpenter.is_on
            && helped.as_ref().is_none_or(|helped| !has_pools || helped.ending().is_like(&self.ending()))
        {
            return None;
        }
        let mut doubt = new_nodes::doubt(sim, autoscaler);
        let arrival = millis(self.cluster.assumptions.node_arrival);
        if let Some(helped) = helped {
            doubt.message += &format!(" If each takes {}: {}", time(arrival), helped.verdict().headline);
            if verdict.state == State::Fail && helped.completes() {
                verdict.state = State::Unchecked;
                verdict.headline += &new_nodes::hedge(sim, autoscaler);
            }
        }
        Some(doubt)
    }
}

impl PlanOptions {
    fn ending(&self, cluster: &Cluster) -> Option<Ending> {
        Some(Plan::run(cluster, self).ok()?.ending())
    }
}
