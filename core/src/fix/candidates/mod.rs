//! What is worth trying for each finding, the gentlest first. None of it is believed until it has been played.

mod budgets;
mod nodes;
mod workloads;

use std::collections::BTreeSet;

use super::{Edit, Loss};
use crate::engine::Sim;
use crate::model::*;
use crate::report::{Cure, Finding, SubjectKind};

pub(super) const TIMEOUTS: [&str; 5] =
    ["--timeout=1m", "--timeout=5m", "--timeout=15m", "--timeout=1h", "--timeout=6h"];

#[derive(Clone, Debug, Default)]
pub(super) struct Candidate {
    pub kind: &'static str,
    pub title: String,
    pub cost: String,
    pub loses: Option<Loss>,
    pub edits: Vec<Edit>,
    pub flags: Vec<String>,
    pub order: Vec<String>,
    /// The finding's workloads that it is meant to help; all of them if empty.
    pub only: Vec<String>,
    /// It works in the engine, but needs something of the application that the input does not show.
    pub is_guess: bool,
}

/// Ever larger doses of one remedy. The first that works is offered.
pub(super) type Ladder = Vec<Candidate>;

/// A finding, in the run that gave it.
pub(super) struct Case<'a> {
    pub sim: &'a Sim,
    pub finding: &'a Finding,
    pub order: &'a [String],
    pub cordons_first: bool,
}

impl Case<'_> {
    pub fn ladders(&self) -> Vec<Ladder> {
        self.finding.rule().cures.iter().map(|&cure| self.ladder(cure)).collect()
    }

    fn ladder(&self, cure: Cure) -> Ladder {
        use Loss::{Availability, Data};
        match cure {
            Cure::IgnoreDaemonSets => flag("--ignore-daemonsets", "Nothing: the DaemonSets' pods keep running.", None),
            Cure::Force => flag("--force", "The pods are deleted, and nothing brings them back.", Some(Data)),
            Cure::DeleteEmptyDirData => {
                let has_data = self.pods().any(|pod| self.sim.world.pods[pod].spec.has_local_data());
                flag("--delete-emptydir-data", "What is in the emptyDir volumes is deleted.", has_data.then_some(Data))
            }
            Cure::DisableEviction => {
                flag("--disable-eviction", "Pods are deleted without asking any PDB.", Some(Availability))
            }
            Cure::SkipWait => {
                let cost = "kubectl returns while the pod still exists; a StatefulSet will not replace it.";
                flag("--skip-wait-for-delete-timeout=1", cost, None)
            }
            Cure::NoGracePeriod => {
                let cost =
                    "The pods' objects go at once. If the node is only cut off, they run on beside their replacements.";
                flag("--grace-period=0", cost, Some(Data))
            }
            Cure::LongerTimeout => {
                TIMEOUTS.iter().flat_map(|timeout| flag(timeout, "kubectl waits longer.", None)).collect()
            }
            Cure::Uncordon => self.uncordon(),
            Cure::HonorTaints => self.honor_taints(),
            Cure::SpareNodes => self.spare_nodes(),
            Cure::OtherOrder => self.other_order(),
            Cure::AlwaysAllow => self.always_allow(),
            Cure::RestartFirst => self.restart_first(),
            Cure::MoreReplicas => self.more_replicas(),
            Cure::AddBudget => self.add_budget(),
            Cure::LooserBudget => self.looser_budget(),
            Cure::OneBudget => self.one_budget(),
            Cure::BackoffLimit => self.backoff_limit(),
        }
    }

    /// What to say when nothing works.
    pub fn why_none(&self) -> &'static str {
        let rule = self.finding.rule();
        rule.no_cure.unwrap_or(match rule.cures {
            [] => "Only its remedy helps, and that is not something that can be tried here.",
            _ => "Nothing that was tried removes it.",
        })
    }

    fn ids(&self, kind: SubjectKind) -> impl Iterator<Item = u32> {
        self.finding.subjects.iter().filter(move |subject| subject.kind == kind).map(|subject| subject.id)
    }

    fn pods(&self) -> impl Iterator<Item = PodId> {
        self.ids(SubjectKind::Pod).map(PodId)
    }

    fn drained(&self) -> Vec<&Node> {
        let mut seen = BTreeSet::new();
        let nodes = self.sim.drains.iter().flat_map(|(_, drain)| &drain.nodes).filter(|&&node| seen.insert(node));
        nodes.filter_map(|&node| self.sim.before.nodes.get(node)).collect()
    }
}

fn flag(flag: &str, cost: &str, loses: Option<Loss>) -> Ladder {
    vec![Candidate {
        kind: "flag",
        title: format!("Add {flag}"),
        cost: cost.into(),
        loses,
        flags: vec![flag.into()],
        ..Candidate::default()
    }]
}
