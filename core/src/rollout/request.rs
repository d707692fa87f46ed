//! A rollout as a scenario holds it, which the page and the command line both read.

use serde::{Deserialize, Serialize};

use super::{Baseline, RolloutOptions, Target};
use crate::Error;
use crate::cluster::Cluster;
use crate::model::WorkloadKind;
use crate::scenario::Scenario;

/// For a DaemonSet of which neither nodes nor a status tell the size.
const USUAL_NODES: u32 = 100;

/// All that determines a rollout, besides the scenario's input and attachments.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Request {
    /// Where the workload comes from.
    pub source: Source,
    /// Which one it is.
    pub target: Target,
    /// What to try on it.
    pub options: RolloutOptions,
}

/// Where a rollout's workload comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The scenario's input.
    #[default]
    Cluster,
    /// The attachment [`Request::FROM`].
    Manifest,
    /// Nowhere: it is a sketch.
    Numbers,
}

impl Request {
    /// The attachment with the present manifest.
    pub const FROM: &str = "from";
    /// The attachment with the new one.
    pub const TO: &str = "to";

    /// What is tried before anything is chosen. A stored scenario that names no request means this one, so it cannot change.
    pub fn usual(source: Source) -> Self {
        let request = Self { source, ..Self::default() };
        if source == Source::Numbers { request.aimed_at("daemonset/agent", None) } else { request }
    }

    /// A fresh request for another workload: settings tried on one are not carried over to the next.
    pub fn aimed_at(&self, workload: &str, namespace: Option<&str>) -> Self {
        let target = Target { workload: workload.into(), namespace: namespace.map(Into::into), ..Target::default() };
        let mut next = Self { source: self.source, target, options: RolloutOptions::default() };
        match (self.source, next.is_of_daemon_set()) {
            (Source::Numbers, true) => {
                (next.target.nodes, next.options.max_unavailable) = (Some(2000), Some("10%".into()))
            }
            (Source::Numbers, false) => next.target.replicas = Some(10),
            (Source::Manifest, true) => next.target.nodes = self.target.nodes.or(Some(USUAL_NODES)),
            _ => {}
        }
        next.options.startup = (self.source == Source::Numbers).then_some(30.0);
        next
    }

    /// Itself if its workload is one of `targets`, and otherwise a request for the first of them.
    pub fn among(&self, targets: &[Target]) -> Option<Self> {
        let is_own = |it: &Target| (&it.workload, &it.namespace) == (&self.target.workload, &self.target.namespace);
        let first = targets.first()?;
        Some(if targets.iter().any(is_own) { self.clone() } else { self.choosing(first) })
    }

    /// A fresh request for one of [`Source::targets`], at the size that it is offered with.
    #[doc(hidden)]
    pub fn choosing(&self, offered: &Target) -> Self {
        Self { target: offered.clone(), ..self.aimed_at(&offered.workload, offered.namespace.as_deref()) }
    }

    /// The same with its workload written in full, as [`Source::targets`] has it.
    pub fn resolved(&self, baseline: &Baseline) -> Self {
        let Target { workload, namespace, .. } = Target::of(baseline.live());
        Self { target: Target { workload, namespace, ..self.target.clone() }, ..self.clone() }
    }

    /// Whether its workload is counted in nodes.
    pub fn is_of_daemon_set(&self) -> bool {
        matches!(self.target.kind_and_name(), Ok(Some((WorkloadKind::DaemonSet, _))))
    }

    /// `cluster` is the scenario's own, if it has any input.
    pub fn baseline(&self, scenario: &Scenario, cluster: Option<&Cluster>) -> Result<Baseline, Error> {
        match self.source {
            Source::Numbers => Baseline::sketch(&self.target, &scenario.assumptions),
            source => {
                let to = scenario.operation.attachments.get(Self::TO);
                Baseline::new(&source.cluster(scenario, cluster)?, &self.target, to)
            }
        }
    }
}

impl Source {
    /// The workloads to choose from, DaemonSets first: those that the new manifest names, or else all.
    pub fn targets(self, scenario: &Scenario, cluster: Option<&Cluster>) -> Result<Vec<Target>, Error> {
        let cluster = self.cluster(scenario, cluster)?;
        let to = scenario.operation.attachments.get(Request::TO);
        let named = to.map(|to| cluster.manifests(to, None).workloads).unwrap_or_default();
        let mut targets = cluster.rollout_targets();
        let is_named = |target: &Target| named.iter().any(|it| it.workload.reference() == target.workload);
        let is_placed = |target: &Target| {
            named.iter().any(|it| match it.namespace_given {
                true => Target::of(&it.workload) == *target,
                false => it.workload.reference() == target.workload,
            })
        };
        if targets.iter().any(is_placed) {
            targets.retain(is_placed);
        } else if targets.iter().any(is_named) {
            targets.retain(is_named);
        }
        if cluster.world.live_nodes().next().is_none() {
            let daemons = cluster.world.workloads.iter().filter(|(_, it)| it.kind == WorkloadKind::DaemonSet);
            let sizeless: Vec<Target> =
                daemons.filter(|(_, it)| it.replicas == 0).map(|(_, it)| Target::of(it)).collect();
            targets.iter_mut().filter(|it| sizeless.contains(it)).for_each(|it| it.nodes = Some(USUAL_NODES));
        }
        Ok(targets)
    }

    fn cluster(self, scenario: &Scenario, own: Option<&Cluster>) -> Result<Cluster, Error> {
        let from = scenario.operation.attachments.get(Request::FROM);
        match self {
            Self::Manifest => from.map(|from| Cluster::new(from, &scenario.assumptions)),
            _ => own.cloned(),
        }
        .ok_or_else(|| Error::new("there is no workload yet: give a cluster or a manifest"))
    }
}
