//! What the checks for harm share about a run.

use std::collections::BTreeMap;

use super::{named, subjects};
use crate::analysis::availability::{ReadyCounts, ready_counts};
use crate::analysis::pods::evicted_pods;
use crate::analysis::services::{is_backed_up, service_counts};
use crate::cluster::Coverage;
use crate::engine::Sim;
use crate::model::{PodId, ServiceId, Source, WorkloadId};
use crate::report::words::{agree, count, list};
use crate::report::{Finding, Rule, Subject, SubjectKind};

pub(crate) struct Aftermath<'a> {
    pub sim: &'a Sim,
    pub hits: Vec<Hit>,
    pub services: BTreeMap<ServiceId, ReadyCounts>,
    evicted: Vec<PodId>,
}

/// A workload that is meant to be up all the time, and whose ready count changes.
pub(crate) struct Hit {
    pub workload: WorkloadId,
    pub counts: ReadyCounts,
    /// False where the input lists one node, and so does not show how many replicas run elsewhere.
    pub is_sure: bool,
    /// It is at zero for a time, and others keep its Services up.
    pub is_backed_up: bool,
}

impl Hit {
    pub fn is_down(&self) -> bool {
        self.counts.before() > 0 && self.counts.lowest() == 0 && !self.is_backed_up
    }
}

impl<'a> Aftermath<'a> {
    pub fn new(sim: &'a Sim, coverage: &Coverage) -> Self {
        let one_node = coverage.partial.is_some() && !coverage.nodes_partial;
        let is_sure = |id| !one_node || sim.world.family(id).any(|own| own.source == Source::Input);
        let serving = ready_counts(sim)
            .into_iter()
            .filter(|&(id, _)| sim.world.workloads[id].serves() && !sim.is_away_as_planned(id));
        let services = service_counts(sim);
        let hit = |(workload, counts): (WorkloadId, ReadyCounts)| Hit {
            workload,
            is_sure: is_sure(workload),
            is_backed_up: counts.lowest() == 0 && counts.after() > 0 && is_backed_up(sim, &services, workload),
            counts,
        };
        let hits = serving.map(hit).collect();
        Self { sim, hits, services, evicted: evicted_pods(sim) }
    }

    /// Forgets all but these pods and workloads.
    pub fn narrow_to(&mut self, subjects: &[Subject]) {
        let has = |kind, id| subjects.iter().any(|it| it.kind == kind && it.id == id);
        self.hits.retain(|hit| has(SubjectKind::Workload, hit.workload.0));
        self.evicted.retain(|pod| has(SubjectKind::Pod, pod.0));
    }

    pub fn evicted(&self, test: impl Fn(PodId) -> bool) -> Vec<PodId> {
        self.evicted.iter().copied().filter(|&pod| test(pod)).collect()
    }

    /// A finding whose title is the pods' names, and what is said of one or of several.
    pub fn about_evicted(&self, rule: &'static Rule, pods: &[PodId], [one, several]: [&str; 2]) -> Option<Finding> {
        let world = &self.sim.world;
        let at = world.pods[*pods.first()?].deletion.map_or(0, |deletion| deletion.requested.max(0));
        let title = format!("{} {}", named(world, pods), agree(pods.len(), one, several));
        Some(Finding::new(rule, title).about(subjects(world, pods)).at(at))
    }

    /// A finding whose title is the workloads' names and the predicate, from when the first goes down.
    pub fn about_outages(&self, rule: &'static Rule, hits: &[&Hit], predicate: &str) -> Finding {
        let subjects: Vec<Subject> = hits.iter().map(|hit| Subject::workload(&self.sim.world, hit.workload)).collect();
        let names =
            if hits.len() > 2 { count(hits.len(), "workload") } else { list(subjects.iter().map(|it| &it.name)) };
        let first = hits.iter().filter_map(|hit| Some(hit.counts.below(1).first()?.0)).min();
        Finding::new(rule, format!("{names} {predicate}")).about(subjects).at(first.unwrap_or(0))
    }

    /// How long a pod that fits nowhere waits. A node that was removed does not return.
    pub fn until_room(&self) -> &'static str {
        let nodes = || self.sim.before.live_nodes().map(|(id, was)| (was, &self.sim.world.nodes[id]));
        let may_return = nodes().any(|(was, is)| is.unschedulable && !was.unschedulable && !is.removed);
        if nodes().any(|(_, is)| is.removed) && !may_return {
            "for good, with nowhere to run"
        } else {
            "until the node returns"
        }
    }
}
