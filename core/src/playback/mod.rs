//! A run, to be watched: its timeline, the cluster at any moment, and what anything in them is doing then.
//!
//! All of it is read from the event log, so no question runs the simulation again.

mod critical;
mod draw;
mod explain;
pub(crate) mod frame;
mod history;
mod kubectl;
mod lanes;
mod narrate;
mod pick;
mod refusals;
mod scale;
mod text;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use self::critical::Blocker;
use self::critical::Link;
pub use self::draw::{Picture, Sheet, View};
pub use self::explain::Explanation;
use self::history::{BEFORE, FOREVER, History, Span, Stage};
use self::kubectl::Kubectl;
use self::lanes::Group;
pub use self::pick::Pick;
pub use self::scale::{Scale, Window, clock};
use crate::analysis::availability::ready_counts;
use crate::analysis::new_nodes;
use crate::cluster::Cluster;
use crate::engine::Sim;
use crate::engine::autoscaler::Arrival;
use crate::grammar::NodeNames;
use crate::model::{Fate, Millis, NodeId, PodId, Source, seconds};

/// A run, indexed by time.
pub struct Playback {
    /// Heads a saved picture.
    title: String,
    /// The edits that were made before the run, for a saved picture to list.
    beforehand: Vec<String>,
    node_names: NodeNames,
    /// What the input is limited to, if it is not the whole cluster.
    scope: Option<String>,
    history: History,
    /// The replacements that admission holds back.
    refusals: Vec<crate::analysis::refusals::Wait>,
    kubectl: Kubectl,
    /// Each with why it comes.
    arrivals: Vec<(Arrival, String)>,
    /// Whether nothing more can happen, so that a wait still under way never ends.
    settled: bool,
    /// The moments at which something happens.
    steps: Vec<Millis>,
    whole: Window,
    /// The nodes worth drawing.
    nodes: Vec<NodeId>,
    /// Each stay of a pod without a node.
    pending: Vec<(Millis, Millis, PodId)>,
    chain: Vec<Link>,
    /// The spans of `chain`, by pod and index.
    critical: BTreeSet<(PodId, usize)>,
    groups: Vec<Group>,
}

/// What a player needs to know of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Overview {
    /// All of the run, with a margin at each end.
    pub window: Window,
    /// The seconds at which something happens, rising.
    pub steps: Vec<f64>,
    /// What holds things up, the longest first.
    pub blockers: Vec<Blocker>,
}

impl Playback {
    /// The run may still be under way. `title` says what it is of.
    pub(crate) fn new(sim: &Sim, title: String) -> Self {
        let kubectl = Kubectl::of(sim);
        let history = History::new(&sim.before, &sim.world, &sim.log, kubectl.watched());
        let told = sim.log.iter().filter(|event| narrate::weight(&event.change) > 0);
        let mut steps: Vec<Millis> = told.map(|event| event.at).collect();
        steps.dedup();
        let is_used = |id, source| source != Source::Assumed || history.residents(id).next().is_some();
        let nodes = sim.world.nodes.iter().filter(|(id, node)| is_used(*id, node.source)).map(|(id, _)| id).collect();
        let mut playback = Self {
            title,
            beforehand: Vec::new(),
            node_names: NodeNames::of(sim.world.nodes.iter().map(|(_, node)| &*node.name)),
            scope: None,
            settled: sim.is_at_rest(),
            steps,
            whole: Window::around(0.0, false),
            nodes,
            pending: pending_stays(&history),
            chain: Vec::new(),
            critical: BTreeSet::new(),
            groups: Vec::new(),
            arrivals: sim.arrivals.iter().map(|it| (*it, new_nodes::purpose(sim, it.purpose))).collect(),
            history,
            refusals: crate::analysis::refusals::waits(sim),
            kubectl,
        };
        let has_endless = playback.waits().any(|(pod, _, span)| playback.never_ends(pod, span))
            || (playback.settled
                && playback.refusals.iter().any(|wait| wait.until.is_none() && wait.refused.lost.is_some()));
        playback.whole = Window::around(seconds(playback.end()), has_endless);
        if playback.history.lives.keys().any(|&pod| playback.crash_loops(pod)) {
            // The engine stops following a crash loop at some point, and nothing is known beyond it.
            playback.whole.to = seconds(playback.end()).max(1.0);
        }
        playback.chain = playback.critical_chain();
        playback.critical = playback.chain.iter().filter_map(|link| link.wait).collect();
        playback.groups = playback.group_lanes(ready_counts(sim), |id| sim.is_away_as_planned(id));
        playback
    }

    /// Lets the pictures say what the cluster's input left out, and how it was edited.
    pub(crate) fn of(self, cluster: &Cluster) -> Self {
        let beforehand = cluster.preparation().iter().map(|step| step.title.clone()).collect();
        Self { scope: cluster.coverage.scope.phrase(), beforehand, ..self }
    }

    /// Its length, its events and its blockers.
    pub fn overview(&self) -> Overview {
        Overview {
            window: self.whole,
            steps: self.steps.iter().copied().map(seconds).collect(),
            blockers: self.blockers(),
        }
    }

    fn end(&self) -> Millis {
        self.steps.last().copied().unwrap_or(0)
    }

    /// The last moment, up to `at`, at which something happens.
    fn step(&self, at: Millis) -> Millis {
        self.steps[..self.steps.partition_point(|&step| step <= at)].last().copied().unwrap_or(-1)
    }

    /// A new pod that is not Ready counts too.
    fn is_wait(&self, pod: PodId, span: &Span) -> bool {
        (span.stage.is_wait() && !span.is_standing()) || (span.stage == Stage::Unready && self.history.is_new(pod))
    }

    fn never_ends(&self, pod: PodId, span: &Span) -> bool {
        self.settled && span.is_endless() && self.is_wait(pod, span)
    }

    /// Whether the pod is still crashing and restarting when the run ends.
    fn crash_loops(&self, pod: PodId) -> bool {
        let pod = &self.history.world.pods[pod];
        self.settled && pod.is_active() && pod.node.is_some() && matches!(pod.fate, Fate::CrashesAfter(_))
    }
}

fn pending_stays(history: &History) -> Vec<(Millis, Millis, PodId)> {
    let untouched = history
        .before
        .pods
        .iter()
        .filter(|(id, pod)| pod.node.is_none() && pod.is_active() && !history.lives.contains_key(id));
    let touched = history.lives.iter().flat_map(|(&pod, life)| {
        life.spans.iter().filter(|span| span.stage == Stage::Pending).map(move |span| (span.from, span.to, pod))
    });
    untouched.map(|(pod, _)| (BEFORE, FOREVER, pod)).chain(touched).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cluster::Assumptions;
    use crate::drain::Drain;
    use crate::snapshot::Snapshot;

    fn shop(line: &str) -> Drain {
        let snapshot = Snapshot::from_text(include_str!("../../../public/examples/shop.yaml"));
        let cluster = Cluster::new(&snapshot, &Assumptions { complete: true, ..Assumptions::default() });
        let line = format!("kubectl drain {line} --ignore-daemonsets --delete-emptydir-data --force");
        Drain::run(&cluster, &line.parse().unwrap()).unwrap()
    }

    #[test]
    fn every_frame_is_what_the_engine_had_at_that_moment() {
        let drain = shop("worker-a1 worker-b1 worker-c1");
        let playback = drain.playback();
        let mut sim = Sim::varied(&drain.cluster, |_| {});
        sim.start_drain(drain.kubectl().nodes.clone(), &drain.command.options).unwrap();
        assert!(playback.steps.len() > 10);
        for &at in &playback.steps {
            sim.run_until(at);
            for (id, node) in sim.world.nodes.iter() {
                let state = playback.history.node_state(id, at);
                let real = (node.requested.cpu, node.requested.memory, node.requested.pods, node.unschedulable);
                assert_eq!((state.cpu.requested, state.memory.requested, state.pods, state.cordoned), real, "at {at}");
            }
            for (id, budget) in sim.world.budgets.iter() {
                assert_eq!(playback.history.budget_status(id, at), budget.status, "at {at}");
            }
        }
    }

    #[test]
    fn the_critical_path_runs_unbroken_through_the_budget() {
        let playback = shop("worker-a1").playback();
        let stage = |link: &Link| link.wait.map(|(pod, span)| playback.doing(&playback.history.spans(pod)[span]));
        let (starting, waits) = ("starting", "waits for PDB storefront");
        let stages: Vec<String> = playback.chain.iter().filter_map(stage).collect();
        assert_eq!(stages, [starting, waits, starting, waits, "terminating"]);
        assert_eq!(playback.chain[0].from, 0);
        assert!(playback.chain.windows(2).all(|pair| pair[0].to == pair[1].from));
    }
}
