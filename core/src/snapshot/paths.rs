//! What the path of a file in a folder or an archive says about it, in the layouts of the usual support bundles.

use serde::{Deserialize, Serialize};

use super::{Kind, limits};

const TEXT: [&str; 5] = ["yaml", "yml", "json", "jsonl", "ndjson"];
/// Those that cannot be unpacked are among them, so that they are named.
const PACKED: [&str; 11] = ["tar", "tgz", "zip", "xz", "txz", "bz2", "tbz2", "zst", "tzst", "7z", "rar"];

/// How much of a file that was found is read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Whole,
    /// Compressed, under a name that does not say what it is. It is read if it starts like objects.
    IfObjects,
    /// Not read, but named if it starts like objects.
    Start,
    Nothing,
}

/// How many bytes of a file in a folder the reader has a use for. `path` starts at that folder.
pub fn bytes_wanted(path: &str) -> u64 {
    match Wanted::of(path) {
        _ if is_in_hidden_folder(path) => 0,
        Wanted::Whole | Wanted::IfObjects => u64::MAX,
        Wanted::Start => limits::GLANCE_BYTES as u64,
        Wanted::Nothing => 0,
    }
}

impl Wanted {
    pub(super) fn of(path: &str) -> Self {
        let path = path.to_ascii_lowercase();
        let name = from_the_end(&path).next().unwrap_or_default();
        let unzipped = name.strip_suffix(".gz");
        let extensions = || unzipped.unwrap_or(name).split('.').skip(1);
        let extension = extensions().last().unwrap_or_default();
        let is_hidden = name.starts_with('.');
        let is_log = extensions().any(|extension| extension == "log")
            || name == "logs.txt"
            || from_the_end(&path).nth(1) == Some("logs");
        if TEXT.contains(&extension) {
            if is_hidden { Self::Start } else { Self::Whole }
        } else if is_log || is_hidden || ["md", "html"].contains(&extension) {
            Self::Nothing
        } else if PACKED.contains(&extension) {
            Self::Whole
        } else if unzipped.is_some() {
            Self::IfObjects
        } else {
            Self::Start
        }
    }
}

fn from_the_end(path: &str) -> impl Iterator<Item = &str> {
    path.rsplit(['/', '\\'])
}

/// As in `.git/`, or in `__MACOSX/`, where the Finder puts what is not a file's content.
pub(super) fn is_in_hidden_folder(path: &str) -> bool {
    from_the_end(path).skip(1).any(|name| name == "__MACOSX" || name.starts_with('.') && !matches!(name, "." | ".."))
}

/// The kind that a path names: `pod-disruption-budgets/shop.json`, `ns/shop/apps_v1_deployments.json`, `pvs.json`.
pub(super) fn kind_in(path: &str) -> Option<Kind> {
    let named = |name: &str| {
        let stem = name.rsplit('_').next()?.split('.').next()?;
        let word = stem.trim_end_matches("-errors").trim_end_matches("-info").replace('-', "").to_ascii_lowercase();
        Kind::of_resource(&word).or_else(|| Kind::of_resource(word.strip_suffix('s')?)).filter(|_| word != "ns")
    };
    let mut names = from_the_end(path);
    let (file, folder) = (names.next()?, names.next());
    let folder_is_namespace = matches!(names.next(), Some("ns" | "namespaces"));
    folder.filter(|_| !folder_is_namespace).and_then(named).or_else(|| named(file))
}

/// Troubleshoot writes what went wrong with a kind to `KIND-errors.json`, but names that of budgets otherwise.
pub(super) fn lists_errors(path: &str) -> bool {
    path.ends_with("-errors.json") || path.ends_with("pod-disruption-budgets-info.json")
}

/// Tools that collect only some namespaces, in a way that the objects do not show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Bundle {
    /// OpenShift's `oc adm must-gather` and `oc adm inspect`.
    MustGather,
    /// `kubectl cluster-info dump`
    ClusterInfoDump,
}

impl Bundle {
    pub(super) fn of(path: &str) -> Option<Self> {
        if from_the_end(path).any(|name| name == "cluster-scoped-resources") {
            return Some(Self::MustGather);
        }
        from_the_end(path).next()?.starts_with("replication-controllers.").then_some(Self::ClusterInfoDump)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_is_a_namespace_names_no_kind() {
        for (path, kind) in [
            ("cluster-resources/pod-disruption-budgets/jobs.json", Some(Kind::PodDisruptionBudget)),
            ("cluster-resources/pvs.json", Some(Kind::PersistentVolume)),
            ("cluster-resources/pods-errors.json", Some(Kind::Pod)),
            ("resources/ns/jobs/apps_v1_deployments.json", Some(Kind::Deployment)),
            ("resources\\ns\\jobs\\Roles.json", None),
        ] {
            assert_eq!(kind_in(path), kind, "{path}");
        }
    }
}
