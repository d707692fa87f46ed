//! What the input holds and lacks, for the line above every answer.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Cluster, Scope};
use crate::model::{Binding, Source, WorkloadKind};
use crate::report::Assumed;
use crate::report::words::count;
use crate::snapshot::{GET_EVERYTHING, Kind, Problem};

/// What was read, how far it reaches, and how to get the rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Summary {
    /// Nodes, whether listed or only named by pods.
    pub nodes: usize,
    /// Pods.
    pub pods: usize,
    /// Namespaces that have pods or workloads.
    pub namespaces: usize,
    /// Workloads, listed or inferred, not counting a Deployment's ReplicaSets.
    pub workloads: usize,
    /// PodDisruptionBudgets.
    pub budgets: usize,
    /// Whether those are all the budgets there are.
    pub budgets_known: bool,
    /// Which pods the input holds, after the user's corrections.
    pub scope: Scope,
    /// The same by its looks alone.
    pub looks_like: Scope,
    /// Whether objects were lost to a cut, a limit or a fault, so that every answer is incomplete.
    pub damaged: bool,
    /// What could not be read.
    pub problems: Vec<Problem>,
    /// Problems beyond those that are listed.
    pub more_problems: usize,
    /// How many objects of each kind did not matter.
    pub passed_over: BTreeMap<String, usize>,
    /// What would sharpen the answers, in words: "budgets", "nodes", "workloads", "volumes".
    pub missing: Vec<String>,
    /// The command that gets what is missing.
    pub command: Option<String>,
    /// What was inferred in place of it.
    pub assumed: Vec<Assumed>,
    /// The time of the input, in RFC 3339.
    pub now: Option<String>,
}

impl Summary {
    /// The counts in one line: "3 nodes · 58 pods · no budgets in this input".
    pub fn line(&self) -> String {
        let mut parts = match self.pods {
            0 if self.nodes == 0 => vec![count(self.workloads, "workload")],
            _ => vec![count(self.nodes, "node"), count(self.pods, "pod")],
        };
        parts.push(match (self.budgets, self.budgets_known) {
            (0, false) => "no PDBs in this input".to_owned(),
            (0, true) => "no PDBs".to_owned(),
            (budgets, _) => count(budgets, "PDB"),
        });
        parts.extend(self.scope.phrase().filter(|_| self.pods > 0));
        parts.extend(self.damaged.then(|| "incomplete".to_owned()));
        parts.join(" · ")
    }
}

/// Something that the input lacks.
struct Gap {
    name: &'static str,
    resources: &'static str,
    inference: Option<String>,
}

impl Cluster {
    /// What the input holds and lacks.
    pub fn summary(&self) -> Summary {
        let (objects, notes, coverage) = (&self.snapshot.objects, &self.snapshot.notes, &self.coverage);
        let workloads = || self.world.workloads.iter().filter(|(id, _)| self.world.top(*id) == *id).map(|(_, it)| it);
        let namespaces =
            self.world.pods.iter().map(|(_, pod)| &pod.namespace).chain(workloads().map(|it| &it.namespace));
        let gaps = self.gaps();
        let resources: Vec<&str> = gaps.iter().map(|gap| gap.resources).collect();
        let mut assumed: Vec<Assumed> =
            gaps.iter().filter_map(|gap| Some(Assumed::new(gap.name, gap.inference.clone()?))).collect();
        let is_by_word = self.assumptions.all_budgets
            || self.assumptions.complete
            || notes.listed.contains(&Kind::PodDisruptionBudget);
        if coverage.budgets && objects.budgets.is_empty() && !is_by_word {
            assumed.push(Assumed::new(
                "budgets",
                "The empty list in the input is taken to be that of `kubectl get pdb -A`.",
            ));
        }
        if coverage.adopted > 0 {
            let message =
                "Pods that name no owner, and are taken to belong to the workload whose selector matches them";
            assumed.push(Assumed::new("workloads", format!("{message}: {}.", coverage.adopted)));
        }
        Summary {
            nodes: self.world.live_nodes().filter(|(_, node)| node.source != Source::Assumed).count(),
            pods: match objects.pods.len() {
                0 if coverage.scope == Scope::Whole => self.world.live_nodes().map(|(_, node)| node.pods.len()).sum(),
                listed => listed,
            },
            namespaces: namespaces.collect::<BTreeSet<_>>().len(),
            workloads: workloads().count(),
            budgets: objects.budgets.len(),
            budgets_known: coverage.budgets,
            scope: coverage.scope.clone(),
            looks_like: coverage.looks_like.clone(),
            damaged: coverage.damaged,
            problems: notes.problems.clone(),
            more_problems: notes.more_problems,
            passed_over: notes.passed_over.clone(),
            missing: gaps.iter().map(|gap| gap.name.to_owned()).collect(),
            command: match coverage.scope != Scope::Whole || coverage.damaged {
                true => Some(GET_EVERYTHING.to_owned()),
                false => (!gaps.is_empty()).then(|| format!("kubectl get {} -A -o yaml", resources.join(","))),
            },
            assumed,
            now: coverage.now.clone(),
        }
    }

    fn gaps(&self) -> Vec<Gap> {
        let world = &self.world;
        let unlisted = world.live_nodes().filter(|(_, node)| node.source == Source::Inferred).count();
        let is_inferred = |it: &crate::model::Workload| {
            let has_kind = !matches!(it.kind, WorkloadKind::Custom(_) | WorkloadKind::ReplicationController);
            it.source == Source::Inferred && has_kind && !it.missing
        };
        let inferred = world.workloads.iter().filter(|(id, it)| world.top(*id) == *id && is_inferred(it)).count();
        let is_unknown =
            |namespace, claim| world.claim(namespace, claim).is_none_or(|it| matches!(it.binding, Binding::Unknown));
        let has_unknown_claim =
            world.pods.iter().any(|(_, pod)| pod.spec.claims.iter().any(|claim| is_unknown(&pod.namespace, claim)));

        let gap = |name, resources, inference| Gap { name, resources, inference };
        let nodes = format!("Nodes known only by name, where any pod is taken to fit: {unlisted}.");
        let workloads = format!("Workloads whose replicas and template are inferred from their pods: {inferred}.");
        let gaps = [
            (!self.coverage.budgets).then(|| gap("budgets", "pdb", None)),
            (unlisted > 0).then(|| gap("nodes", "nodes", Some(nodes))),
            (inferred > 0).then(|| gap("workloads", "deploy,rs,sts,ds,jobs,hpa", Some(workloads))),
            (has_unknown_claim && !self.coverage.complete).then(|| gap("volumes", "pv,pvc", None)),
        ];
        gaps.into_iter().flatten().collect()
    }
}
