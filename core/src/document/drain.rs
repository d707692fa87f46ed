//! What a drain's report tells.

use super::{Block, Document, Extras, Figure};
use crate::drain::{DrainReport, PodVerdict};
use crate::report::NewNode;

impl DrainReport {
    /// The report as Markdown.
    pub fn markdown(&self) -> String {
        self.document(&Extras::default()).markdown()
    }

    #[doc(hidden)]
    pub fn document<'a>(&'a self, extras: &Extras<'a>) -> Document<'a> {
        let mut document = Document::new(extras.medium);
        let aside = self.with_new_nodes.as_ref().map(|it| format!("If the autoscaler adds nodes: {}", it.headline));
        document.add(Block::Answer { title: "Drain", state: self.state, headline: &self.headline, aside });
        self.cordoned.iter().for_each(|remark| document.paragraph(remark));
        document.add(Block::Command(&self.command));
        document.input(extras, &self.kubernetes_version);
        document.add(Block::Preparation(&self.preparation));
        document.findings(&self.findings);
        document.fixes(extras.fixes);
        document.figure(Figure::Pods(&self.nodes, &self.pods));
        document.figure(Figure::Pending(self.pending.as_deref().unwrap_or_default()));
        document.long_table("New nodes", NewNode::COLUMNS, self.new_nodes.iter().map(NewNode::cells));
        document.timeline(extras);
        document.services(&self.services);
        document.availability(&self.workloads);
        document.caveats(&self.unchecked, &self.assumed);
        document.transcript(&self.transcript);
        document.close(tally(self), self.state, &self.kubernetes_version);
        document
    }
}

fn tally(report: &DrainReport) -> String {
    let count = |verdict| report.pods.iter().filter(|pod| pod.verdict == verdict).count();
    let mut parts =
        vec![format!("{} evicted", count(PodVerdict::Evicted)), format!("{} skipped", count(PodVerdict::Skipped))];
    let troubles = [
        (count(PodVerdict::Blocks), "blocking"),
        (count(PodVerdict::Stuck), "stuck"),
        (count(PodVerdict::Untouched), "untouched"),
        (report.pending.as_ref().map_or(0, Vec::len), "left Pending"),
    ];
    parts.extend(troubles.iter().filter(|(count, _)| *count > 0).map(|(count, word)| format!("{count} {word}")));
    format!("Pods: {}", parts.join(", "))
}
