//! A whole maintenance: many drains, with the cluster carried from each to the next.

mod aftermath;
pub(crate) mod findings;
mod fixes;
mod headline;
mod hostfile;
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

use std::collections::BTreeSet;

pub use self::hostfile::read_hostfile;
pub use self::options::{DrainPods, OnFailure, PlanOptions, Procedure, Work};
pub use self::planning::Planning;
pub use self::profiles::{PROFILES, Profile, Setting};
pub use self::record::Record;
pub use self::report::{Load, Moved, Phase, PlanNode, PlanOutcome, PlanReport};
use self::run::Run;
pub use self::scripts::Scripts;
pub use self::search::{Advice, Search};
use crate::Error;
use crate::analysis::availability::availability;
use crate::analysis::caveats;
use crate::analysis::pods::pending_pods;
use crate::analysis::variation::{Replay, Variation};
use crate::cluster::Cluster;
use crate::engine::log::Change;
use crate::engine::scheduler::{self};
use crate::model::{PodId, millis, seconds};
use crate::playback::Playback;
use crate::report::outcomes::{KUBERNETES_VERSION, Verdict};
use crate::report::words::{duration, list, time};
use crate::report::{Assumed, Availability, Finding, NodeFit, NodeOutcome, SCHEMA_VERSION, State, Unchecked, Unknown};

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

    /// The whole answer. It takes a few more runs: the slowest shutdowns, the other ties, an autoscaler's nodes.
    pub fn report(&self) -> PlanReport {
        let sim = &self.run.sim;
        let (mut findings, mut unchecked) = (self.findings(), self.unchecked());
        let slowest = self.replay(Variation::Slowest);
        let worst = slowest.as_ref().filter(|slowest| slowest.completes()).and_then(|slowest| slowest.run.ended);
        let worst = worst.filter(|_| self.completes()).map(|worst| worst.max(self.run.ended.unwrap_or(0)));
        findings.extend(slowest.as_ref().and_then(|slowest| self.fails_at_worst(slowest)));
        Finding::rank(&mut findings);
        self.aim().findings(&mut findings);
        let chances = self.chances();
        let is_chancy = !chances.is_empty();
        unchecked.extend(chances);
        let mut verdict = self.judge(&findings, &unchecked, worst);
        if is_chancy {
            verdict.headline += " It could go another way: see what was not checked.";
        }
        unchecked.extend(self.with_new_nodes(&mut verdict));
        let report = PlanReport {
            schema_version: SCHEMA_VERSION,
            kubernetes_version: KUBERNETES_VERSION.into(),
            options: self.options.clone(),
            preparation: self.cluster.preparation().to_vec(),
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
            moved: aftermath::moved(sim),
            balance: aftermath::balance(sim),
            log: self.is_palette().then(|| self.palette_log()),
            findings,
            unchecked,
            assumed: self.assumed(),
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

    fn unchecked(&self) -> Vec<Unchecked> {
        let mut found = caveats::unchecked(&self.run.sim, &self.cluster.coverage);
        if self.is_palette() {
            found.extend(self.palette_doubts());
        }
        found
    }

    /// What is left to chance, where another throw changes which nodes are done or what goes down.
    fn chances(&self) -> Vec<Unchecked> {
        let reversed = PlanOptions { nodes: self.names().into_iter().rev().collect(), ..self.options.clone() };
        let other_order = self.profile.picks_order.then(|| self.again(&reversed, Variation::Likely)).flatten();
        let lead = "It depends on the order, which the drainer picks. In the opposite order";
        let order = other_order.and_then(|other| self.doubt(Unknown::Order, lead, &other));
        self.placement_doubt().into_iter().chain(order).collect()
    }

    /// Where an autoscaler runs, a lack of room may be only a delay.
    fn with_new_nodes(&self, verdict: &mut Verdict) -> Option<Unchecked> {
        let sim = &self.run.sim;
        let autoscaler = self.cluster.coverage.node_autoscaler?;
        sim.log.iter().find(|event| matches!(event.change, Change::PodUnschedulable(pod, _) if sim.is_new(pod)))?;
        let mut doubt = caveats::of_autoscaler(autoscaler);
        let arrival = millis(self.cluster.assumptions.node_arrival);
        if let Some(helped) = self.replay(Variation::NewNodes) {
            doubt.message += &format!(" If each takes {}: {}", time(arrival), helped.verdict().headline);
            if verdict.state == State::Fail && helped.completes() {
                verdict.state = State::Unchecked;
                verdict.headline += &format!(" That is with no new node, but {autoscaler} may add one.");
            }
        }
        Some(doubt)
    }

    fn assumed(&self) -> Vec<Assumed> {
        let (options, title) = (&self.options, self.profile.title);
        let mut found = Vec::new();
        let origin = if options.maintenance.is_some() { "as you set" } else { "a default" };
        let away = time(self.run.maintenance);
        match options.procedure.work {
            Work::Reboot => found.push(Assumed::new("maintenance", format!("A node is down for {away}: {origin}."))),
            Work::Replace => {
                let message =
                    format!("A new node is like the one that it replaces, and takes {away} to join: {origin}.");
                found.push(Assumed::new("maintenance", message));
            }
            Work::Remove => {}
        }
        if self.run.spares > 0 && options.procedure.work != Work::Replace {
            let arrival = duration(self.cluster.assumptions.node_arrival);
            let message = format!("Spare nodes are like the first chosen ones, take {arrival} to join, and stay.");
            found.push(Assumed::new("nodeArrival", message));
        }
        for setting in options.settings().into_iter().filter(|setting| setting.assumed) {
            let message = format!("{}: {}. No source confirms this for {title}.", setting.label, setting.value);
            found.push(Assumed::new("profile", message));
        }
        if self.profile.picks_order && self.run.turns.len() > 1 {
            found
                .push(Assumed::new("order", format!("The nodes go in the order shown, though {title} picks its own.")));
        }
        if self.is_large() {
            let message =
                "The plan is too large to play again with the slowest shutdowns or the scheduler's other choices.";
            found.push(Assumed::new("oneRun", message));
        }
        found.extend(caveats::assumed(&self.run.sim, &self.cluster.coverage));
        found
    }
}

#[derive(PartialEq)]
pub(crate) struct Gist {
    completes: bool,
    has_failed_drain: bool,
    /// The workloads that have no ready replica at some time.
    down: BTreeSet<u32>,
}

impl Replay for Plan {
    type Gist = Gist;

    fn replay(&self, variation: Variation) -> Option<Self> {
        self.again(&self.options, variation)
    }

    fn gist(&self) -> Gist {
        Gist {
            completes: self.completes(),
            has_failed_drain: self.run.turns.iter().any(|turn| turn.forced || turn.outcome == NodeOutcome::Stuck),
            down: self
                .workloads()
                .iter()
                .filter(|row| row.lowest == 0 && !row.services_stay_up)
                .map(|row| row.workload.id)
                .collect(),
        }
    }

    fn headline(&self) -> String {
        self.verdict().headline
    }
}
