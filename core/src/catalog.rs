//! Every sort of finding, with what it means. The manual's lists are made from this.

use crate::analysis::findings::{self, at_worst, blockers, holds};
use crate::analysis::karpenter;
use crate::report::{Rule, Severity, Unknown};
use crate::{check, plan, review, rollout};

/// One sort of finding.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// As in [`crate::report::Finding::id`].
    pub id: &'static str,
    /// Its usual severity.
    pub severity: Severity,
    /// What it means.
    pub cause: &'static str,
    /// What usually helps.
    pub remedy: &'static str,
}

impl Entry {
    /// The cause, without its links into the manual.
    #[doc(hidden)]
    pub fn plain_cause(&self) -> String {
        let mut pieces = self.cause.split('[');
        let lead = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(lead, |text, piece| {
            match piece.split_once("](").and_then(|(words, rest)| Some((words, rest.split_once(')')?.1))) {
                Some((words, after)) => text + words + after,
                None => text + "[" + piece,
            }
        })
    }
}

struct Section {
    title: &'static str,
    lead: &'static str,
    rules: Vec<&'static Rule>,
}

fn sections() -> Vec<Section> {
    let section = |title, lead, rules| Section { title, lead, rules };
    vec![
        section(
            "kubectl refuses the node",
            "The node is cordoned, and nothing on it is evicted. kubectl names only a pod's first blocker; drainplan lists it under each.",
            blockers::RULES.to_vec(),
        ),
        section(
            "An eviction does not finish",
            "The finding's chain runs from the stuck pod down to the root cause.",
            [holds::RULES, at_worst::RULES].concat(),
        ),
        section("The drain does harm", "These hold whether or not it finishes.", findings::harm_rules()),
        section("Maintenance plans", "A plan has the findings of its drains, and these.", plan::findings::rules()),
        section("Karpenter", "What stops or delays [a drift](karpenter.md#it-drains).", karpenter::RULES.to_vec()),
        section("Rollouts", "What the rollout itself does.", rollout::findings::rules()),
        section(
            "A DaemonSet's check-up",
            "These never change the verdict. A gap in the agent's service is a warning if its name, images or host paths show a network or storage agent.",
            rollout::checkup::rules(),
        ),
        section("Reviews", "A review has the new findings of its drains and rollouts, and these.", review::rules()),
        section(
            "The whole cluster",
            "[A check](check.md) has the findings of every node's drain, and these.",
            check::standing::rules(),
        ),
    ]
}

/// Every sort of finding, in the manual's order.
pub fn entries() -> Vec<Entry> {
    let entry = |rule: &Rule| Entry { id: rule.id, severity: rule.severity, cause: rule.cause, remedy: rule.remedy };
    sections().into_iter().flat_map(|section| section.rules).map(entry).collect()
}

/// The id and meaning of everything that `unchecked` can hold.
pub fn unknowns() -> Vec<(&'static str, &'static str)> {
    Unknown::ALL.iter().map(|unknown| (unknown.id(), unknown.meaning())).collect()
}

/// The lists, as the manual has them.
pub fn markdown() -> String {
    let mut text = String::new();
    for Section { title, lead, rules } in sections() {
        text += &format!("## {title}\n\n{lead}\n\n| Id | Severity | Cause | Remedy |\n|---|---|---|---|\n");
        for Rule { id, severity, cause, remedy, .. } in rules {
            text += &format!("| `{id}` | {} | {cause} | {remedy} |\n", severity.label());
        }
        text += "\n";
    }
    text += "## Not checked\n\n`unchecked` lists what the input could not settle, where it bears on the answer. \
        While it has an entry, the answer is never a plain pass.\n\n| Id | What is unknown |\n|---|---|\n";
    text.extend(unknowns().into_iter().map(|(id, meaning)| format!("| `{id}` | {meaning} |\n")));
    text
}
