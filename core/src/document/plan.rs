//! What a plan's report tells.

use super::{Block, Document, Extras, Figure};
use crate::drain::{PodVerdict, Verdict};
use crate::plan::{Advice, Load, Moved, PlanReport, Profile};
use crate::report::{Availability, NewNode, Severity};

const MOST_RISKS: usize = 6;

impl PlanReport {
    /// The report as Markdown, for a ticket. `comparison` has a verdict for each of
    /// [`crate::plan::Profile::all`], or none.
    pub fn markdown(&self, comparison: &[Verdict], advice: Option<&Advice>) -> String {
        self.document(&Extras { comparison, advice, ..Extras::default() }).markdown()
    }

    #[doc(hidden)]
    pub fn document<'a>(&'a self, extras: &Extras<'a>) -> Document<'a> {
        let mut document = Document::new(extras.medium);
        let aside = (!document.is_for_terminal()).then(|| self.tally());
        document.add(Block::Answer { title: "Maintenance plan", state: self.state, headline: &self.headline, aside });
        document.input(extras, &self.kubernetes_version);
        document.record(self);
        document.add(Block::Appendix);
        document.add(Block::Preparation(&self.preparation));
        document.findings(&self.findings);
        document.fixes(extras.fixes);
        let drainer = Profile::named(&self.options.profile).map_or("", |profile| profile.title);
        document.table(format!("Procedure: {drainer}"), ["Setting", "Value"], self.record.settings.iter().cloned());
        document.figure(Figure::Schedule(self));
        extras.advice.into_iter().for_each(|advice| document.figure(Figure::Advice(advice)));
        document.figure(Figure::Drainers(extras.comparison));
        let troubled = self.pods.iter().filter(|pod| matches!(pod.verdict, PodVerdict::Blocks | PodVerdict::Stuck));
        let troubled =
            troubled.map(|pod| [format!("{}/{}", pod.namespace, pod.name), pod.node.clone(), pod.explanation.clone()]);
        document.long_table("Pods in the way", ["Pod", "Node", "Why"], troubled);
        let pending = self.pending.iter().map(|pod| [format!("{}/{}", pod.namespace, pod.name), pod.message.clone()]);
        document.long_table("Left Pending", ["Pod", "The scheduler says"], pending);
        document.services(&self.services);
        document.long_table("Ready replicas", Availability::COLUMNS, self.workloads.iter().map(Availability::cells));
        document.long_table("New nodes", NewNode::COLUMNS, self.new_nodes.iter().map(NewNode::cells));
        document.long_table("Moved more than once", Moved::COLUMNS, self.moved.iter().map(Moved::cells));
        document.long_table("Load before and after", Load::COLUMNS, self.balance.iter().map(Load::cells));
        if let Some(log) = &self.log {
            let block =
                if log.is_empty() { Block::Paragraph(Self::EMPTY_LOG.into()) } else { Block::Lines(log.clone()) };
            document.section("The upgrade's log", block);
        }
        document.caveats(&self.unchecked, &self.assumed);
        document.close(self.tally(), self.state, &self.kubernetes_version);
        document
    }
}

impl<'a> Document<'a> {
    /// A plan's change record.
    pub fn record(&mut self, report: &'a PlanReport) {
        let record = &report.record;
        let facts = [
            ("Scope", &record.scope),
            ("Start", &record.start),
            ("End", &record.end),
            ("Worst case", &record.worst_case),
        ];
        let facts = facts.into_iter().chain(record.safeguards.iter().map(|added| ("The runbook", added)));
        self.section("Change record", Block::Facts(facts.map(|(label, fact)| (label.into(), fact.clone())).collect()));
        self.add(Block::Command(record.command.as_deref().unwrap_or_default()));
        self.section("Who is affected", Block::List(record.affected.clone()));
        let mut grave = report.findings.iter().filter(|finding| finding.severity >= Severity::Warning);
        let risks = grave.by_ref().take(MOST_RISKS).map(|risk| format!("{}: {}.", risk.severity.label(), risk.title));
        let mut risks: Vec<String> = risks.collect();
        risks.extend(
            Some(grave.count()).filter(|&more| more > 0).map(|more| format!("And {more} more, in the appendix.")),
        );
        self.section("Risks", Block::List(risks));
        self.section("Check before starting", Block::List(record.checks.clone()));
        self.section("Abort if", Block::List(record.abort.clone()));
        self.section("To roll back", Block::List(record.rollback.clone()));
    }
}
