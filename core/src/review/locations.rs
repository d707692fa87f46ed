//! Which of the new manifests a finding is about.

use super::ObjectChange;
use crate::report::{Finding, Subject, SubjectKind};
use crate::snapshot::Snapshot;
use crate::snapshot::inventory::Entry;

pub(super) fn add(manifests: &Snapshot, changed: &[ObjectChange], findings: &mut [Finding]) {
    let entries = || manifests.inventory.entries().filter(|it| !it.location.file.is_empty() && !it.is_hook);
    let is_changed = |entry: &&Entry| changed.iter().any(|it| it.kind == entry.kind && it.name == entry.key());
    for finding in findings.iter_mut().filter(|finding| finding.location.is_none()) {
        let title = format!("{} ", finding.title.replace(',', " "));
        let in_title = entries().find(|it| title.contains(&format!(" {} {} ", it.kind, it.key())));
        let about = || finding.subjects.iter().flat_map(|subject| entries().filter(move |it| is_about(subject, it)));
        // A finding about none of them comes of what the change does elsewhere, as when a new pod takes another's room.
        let found = (in_title.or_else(|| about().find(is_changed)))
            .or_else(|| about().next())
            .or_else(|| entries().find(is_changed).filter(|_| changed.len() == 1));
        if let Some(entry) = found {
            finding.details.push(format!("In {}.", entry.location));
            finding.location = Some(entry.location.clone());
        }
    }
}

fn is_about(subject: &Subject, entry: &Entry) -> bool {
    let makes_pods = matches!(&*entry.kind, "Deployment" | "StatefulSet" | "DaemonSet" | "ReplicaSet" | "Rollout");
    let Some(rest) = subject.name.strip_prefix(&entry.key()) else { return false };
    match subject.kind {
        SubjectKind::Workload => makes_pods && rest.is_empty(),
        SubjectKind::Budget => entry.kind == super::apply::BUDGET && rest.is_empty(),
        SubjectKind::Node | SubjectKind::Pool => entry.kind == "Node" && rest.is_empty(),
        // A pod's name adds an ordinal or a suffix to its workload's, and a Deployment's a hash too.
        SubjectKind::Pod if makes_pods => {
            let parts = if matches!(&*entry.kind, "Deployment" | "Rollout") { 2 } else { 1 };
            rest.starts_with('-') && rest.matches('-').count() == parts
        }
        SubjectKind::Pod => entry.kind == "Pod" && rest.is_empty(),
    }
}
