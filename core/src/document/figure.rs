//! What a terminal or paper draws in a way of its own, and the plain form that any other medium shows.

use super::{Block, Document};
use crate::drain::{NodeResult, PendingPod, PodResult, Replacement, Verdict};
use crate::plan::{Advice, PlanNode, PlanReport, Profile};
use crate::report::Finding;
use crate::review::ObjectChange;

/// A part of a document with a layout of its own. A new section needs none: a table or a list shows everywhere.
#[derive(Clone, Copy)]
pub enum Figure<'a> {
    /// A drain's nodes, and their pods.
    Pods(&'a [NodeResult], &'a [PodResult]),
    /// The replacements that a drain leaves without a node.
    Pending(&'a [PendingPod]),
    /// A plan's nodes over time.
    Schedule(&'a PlanReport),
    /// A plan's better order and batch size.
    Advice(&'a Advice),
    /// A plan's verdict under each profile.
    Drainers(&'a [Verdict]),
    /// The objects that a change touches.
    Changes(&'a [ObjectChange]),
    /// The findings that a change removes.
    Resolved(&'a [Finding]),
}

impl Figure<'_> {
    /// What it is of.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Pods(..) | Self::Schedule(_) => "Nodes",
            Self::Pending(_) => "Left Pending",
            Self::Advice(_) => "Order and batch size",
            Self::Drainers(_) => "Under each drainer",
            Self::Changes(_) => "What changes",
            Self::Resolved(_) => "No longer so",
        }
    }

    /// The same as tables and lists.
    pub fn plain(self) -> Document<'static> {
        let (mut document, heading) = (Document::default(), self.heading());
        match self {
            Self::Pods(nodes, pods) => {
                document.table(
                    heading,
                    ["Node", "Outcome"],
                    nodes.iter().map(|node| [node.name.clone(), node.phrase()]),
                );
                let mut pods: Vec<&PodResult> = pods.iter().collect();
                pods.sort_by_key(|pod| pod.verdict);
                document.table("Pods", ["Pod", "Node", "Verdict", "Why", "Replacement"], pods.into_iter().map(pod_row));
            }
            Self::Pending(pods) => {
                let row = |pod: &PendingPod| {
                    [format!("{}/{}", pod.namespace, pod.name), pod.replaces.clone(), pod.message.clone()]
                };
                document.table(heading, ["Pod", "In place of", "The scheduler says"], pods.iter().map(row));
            }
            Self::Schedule(report) => {
                document.table(heading, PlanNode::COLUMNS, report.nodes.iter().map(PlanNode::cells));
            }
            Self::Advice(advice) => {
                let order = advice.order.iter().map(|order| format!("That order is {}.", order.join(", ")));
                let items = [advice.order_note.clone()].into_iter().chain(order).chain([advice.batch_note.clone()]);
                document.section(heading, Block::List(items.collect()));
            }
            Self::Drainers(verdicts) => {
                let rows = Profile::all().iter().zip(verdicts).map(|(profile, verdict)| {
                    [profile.title.into(), verdict.state.label().into(), verdict.headline.clone()]
                });
                document.table(heading, ["Drainer", "Result", "What happens"], rows);
            }
            Self::Changes(objects) => {
                document.table(heading, ["Object", "Is", "How", "Rollout"], objects.iter().map(object_row));
            }
            Self::Resolved(findings) => {
                document.section(heading, Block::List(findings.iter().map(|finding| finding.title.clone()).collect()));
            }
        }
        document
    }

    fn is_empty(self) -> bool {
        match self {
            Self::Pods(..) | Self::Schedule(_) | Self::Advice(_) => false,
            Self::Pending(pods) => pods.is_empty(),
            Self::Drainers(verdicts) => verdicts.is_empty(),
            Self::Changes(objects) => objects.is_empty(),
            Self::Resolved(findings) => findings.is_empty(),
        }
    }
}

impl<'a> Document<'a> {
    pub(super) fn figure(&mut self, figure: Figure<'a>) {
        if !figure.is_empty() {
            self.add(Block::Figure(figure));
        }
    }
}

fn pod_row(pod: &PodResult) -> [String; 5] {
    let (name, verdict) = (format!("{}/{}", pod.namespace, pod.name), pod.verdict.label().into());
    let replacement = pod.replacement.as_ref().map(Replacement::phrase).unwrap_or_default();
    [name, pod.node.clone(), verdict, pod.explanation.clone(), replacement]
}

fn object_row(object: &ObjectChange) -> [String; 4] {
    let rollout = object.rollout.as_ref().map(|rollout| rollout.headline.clone()).unwrap_or_default();
    [format!("{} {}", object.kind, object.name), object.action.label().into(), object.details.join("; "), rollout]
}
