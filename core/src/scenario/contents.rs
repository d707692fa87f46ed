//! What a link or a file would give away, for the user to see before sharing it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Scenario;
use crate::drain::DrainCommand;
use crate::grammar::Aim;
use crate::snapshot::Kind;

/// What a saved scenario holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Contents {
    /// Each kind, with the number of its objects in the input and the attachments.
    pub objects: Vec<(String, usize)>,
    /// What is included, a phrase to a line.
    pub included: Vec<String>,
    /// What never is.
    pub left_out: Vec<String>,
}

const OF_OBJECTS: [&str; 4] = [
    "Names, namespaces, labels, owners and times",
    "Images, requests, limits, security contexts, ports, host paths, volume names, mount paths of emptyDirs and scheduling rules",
    "Replica counts, strategies, PDBs and each pod's state",
    "Quotas, LimitRanges, webhooks that see pods, the ports of Services and the hosts of Ingresses",
];
const LEFT_OUT: [&str; 4] = [
    "Environment values, commands and arguments",
    "Secrets, and the data of ConfigMaps",
    "Annotations, but for the few that bear on eviction and revisions",
    "The addresses of pods and nodes, and every UID",
];

impl Scenario {
    /// What [`Scenario::to_file`] and [`Scenario::to_link`] would include.
    pub fn contents(&self) -> Contents {
        let snapshots = || self.operation.attachments.values().chain([&self.input]);
        let mut counts = BTreeMap::<Kind, usize>::new();
        for (kind, count) in snapshots().flat_map(|snapshot| snapshot.objects.counts()) {
            *counts.entry(kind).or_default() += count;
        }
        let has_problems = snapshots().any(|snapshot| !snapshot.problems().is_empty());
        let learn = if self.operation.name == "learn" { &self.operation.settings } else { &self.view["learn"] };
        let has_lesson = learn["place"]["own"].is_string();
        let drain = self.operation.drain_command().and_then(|line| line.parse::<DrainCommand>().ok());
        let is_aimed = drain.is_some_and(|drain| drain.aim() != Aim::default())
            || self.operation.settings["context"].as_str().is_some_and(|context| !context.is_empty());
        let optional = [
            (has_lesson, "Your lesson: its cluster trimmed, and its words, commands and files as you wrote them"),
            (!self.operation.attachments.is_empty(), "The manifests that you added, trimmed in the same way"),
            (
                self.change().is_some(),
                "For a review: each manifest's kind, name, file and fields' names, and the names of the Secrets that pods need",
            ),
            (has_problems, "What could not be read, with the names of those files"),
            (!self.edits.is_empty(), "Your edits and applied fixes"),
            (is_aimed, "The context, server, user or kubeconfig path that your commands name"),
            (true, "Your settings and assumptions"),
        ];
        let of_objects = OF_OBJECTS.into_iter().filter(|_| !counts.is_empty());
        let included = of_objects.chain(optional.into_iter().filter(|(applies, _)| *applies).map(|(_, phrase)| phrase));
        let mut left_out: Vec<String> = LEFT_OUT.map(str::to_owned).into();
        if has_lesson {
            left_out.iter_mut().for_each(|line| line.push_str(" (unless in the lesson's commands or files)"));
        }
        left_out
            .extend((self.operation.name == "learn").then(|| "What you type at the prompt or in the editor".into()));
        Contents {
            included: included.map(str::to_owned).collect(),
            objects: counts.into_iter().map(|(kind, count)| (kind.name().to_owned(), count)).collect(),
            left_out,
        }
    }
}
