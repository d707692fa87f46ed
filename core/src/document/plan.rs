//! What a plan's report tells.

use super::{Block, Document, Extras, Figure};
use crate::drain::{PodVerdict, Verdict};
use crate::plan::{Advice, Load, Moved, PlanReport, Profile, Setting};
use crate::report::Availability;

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
        document.add(Block::Preparation(&self.preparation));
        document.findings(&self.findings);
        document.fixes(extras.fixes);
        let drainer = Profile::named(&self.options.profile).map_or("", |profile| profile.title);
        let settings = self.options.settings();
        document.table(format!("Procedure: {drainer}"), ["Setting", "Value"], settings.iter().map(Setting::cells));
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
