//! What stops Karpenter from replacing its nodes.

use super::Finder;
use crate::analysis::karpenter::{DRIFT_SCHEDULE, schedule};
use crate::check::Check;
use crate::check::ledger::{Entry, Who};
use crate::model::NodeId;
use crate::report::{Finding, Severity, Subject, SubjectKind};

/// Its rules are those of a plan under Karpenter.
pub(super) const CHECK: Finder = Finder { rules: &[], find };

fn find(check: &Check) -> Vec<Entry> {
    let world = &check.cluster.world;
    let obstacle = |mut finding: Finding| {
        let nodes = finding.subjects.iter().filter(|it| it.kind == SubjectKind::Node).map(|it| NodeId(it.id));
        let nodes: Vec<NodeId> = nodes.collect();
        let chief = finding.subjects.iter().position(|it| matches!(it.kind, SubjectKind::Workload | SubjectKind::Pod));
        finding.subjects[..chief.map_or(0, |at| at + 1)].reverse();
        let who = chief.map_or(Who::Cluster(finding.title.clone()), |_| Who::of(world, &finding.subjects[0]));
        match check.profile.runs_kubectl() {
            true => Entry::new(who, finding.severity(Severity::Warning), nodes),
            false => Entry { blocked: nodes.iter().copied().collect(), ..Entry::new(who, finding, nodes) },
        }
    };
    let closed = world.karpenter.pools.iter().filter_map(|pool| {
        let nodes: Vec<NodeId> = world.live_nodes().filter(|(_, node)| pool.owns(node)).map(|(id, _)| id).collect();
        let subject = Subject { kind: SubjectKind::Pool, id: nodes.first()?.0, name: pool.name.to_string() };
        Some(Entry::new(Who::Cluster(subject.name.clone()), schedule(pool)?.about([subject]), nodes))
    });
    check
        .cluster
        .drift_findings()
        .into_iter()
        .filter(|it| !it.is(&DRIFT_SCHEDULE))
        .map(obstacle)
        .chain(closed)
        .collect()
}
