//! A review as a comment on a pull request.

use super::{NodeChange, ObjectChange, ReviewReport};
use crate::drain::KUBERNETES_VERSION;
use crate::report::markdown::Markdown;

/// GitHub refuses a comment of more than 65,536 characters.
const MOST_FINDINGS: usize = 20;
const MOST_OBJECTS: usize = 60;

impl ReviewReport {
    /// The review as a document.
    pub fn markdown(&self) -> String {
        let mut document = Markdown::new("Review", self.state, &self.headline);
        document.paragraph(&self.basis);
        document.findings(&self.findings[..self.findings.len().min(MOST_FINDINGS)]);
        left_out(&mut document, self.findings.len(), MOST_FINDINGS);
        if !self.resolved.is_empty() {
            document.heading("No longer so");
            document.list(self.resolved.iter().take(MOST_FINDINGS).map(|finding| &finding.title));
            left_out(&mut document, self.resolved.len(), MOST_FINDINGS);
        }
        let row = |object: &ObjectChange| {
            let rollout = object.rollout.as_ref().map(|rollout| rollout.headline.clone()).unwrap_or_default();
            let details = object.details.join("; ").replace('`', "");
            [format!("{} {}", object.kind, object.name), object.action.label().into(), details, rollout]
        };
        let objects = self.objects.iter().take(MOST_OBJECTS).map(row);
        document.table("What changes", ["Object", "Is", "How", "Rollout"], objects);
        left_out(&mut document, self.objects.len(), MOST_OBJECTS);
        let (rows, rest) = self.node_rows();
        document.table("Each node, drained alone", NodeChange::COLUMNS, rows);
        rest.iter().for_each(|rest| document.paragraph(rest));
        self.command.iter().filter(|_| !self.nodes.is_empty()).for_each(|command| document.code("sh", command));
        document.caveats(&self.unchecked, &[]);
        let assumed: Vec<&str> = self.assumed.iter().take(MOST_OBJECTS).map(|assumed| &*assumed.message).collect();
        document.folded("Assumed", &assumed.join("\n"));
        document.paragraph(&format!("Predicted by drainplan for Kubernetes {KUBERNETES_VERSION}."));
        document.finish()
    }
}

fn left_out(document: &mut Markdown, all: usize, shown: usize) {
    if all > shown {
        document.paragraph(&format!("And {} more, which the JSON report lists.", all - shown));
    }
}
