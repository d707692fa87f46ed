//! Pods of one workload are listed together, with specs that differ in little but the node. Each is parsed once.
//!
//! Most of a YAML dump is such specs, and the YAML library is most of the time that reading takes.

use std::collections::VecDeque;
use std::sync::Arc;

use memchr::memmem;

use super::objects::{Pod, PodSpec};

const REMEMBERED: usize = 8;
/// Admission ends this volume's name with five random characters. The volume is not kept.
const TOKEN_VOLUME: &str = "name: kube-api-access-";

/// The latest specs, with their text.
#[derive(Default)]
pub(super) struct Siblings(VecDeque<(String, PodSpec)>);

impl Siblings {
    /// Reads a list item that defines no anchors. `None` unless it is a bound pod, laid out as kubectl does.
    pub(super) fn read(&mut self, item: &str) -> Option<Pod> {
        let (rest, spec_text) = take_apart(item)?;
        let mut pod: Pod = serde_yaml::from_str(&rest).ok()?;
        let node_name = pod.spec.node_name.given()?.into();
        let mut spec = self.spec(spec_text)?;
        spec.node_name = node_name;
        pod.spec = Arc::new(spec);
        Some(pod)
    }

    fn spec(&mut self, text: String) -> Option<PodSpec> {
        if let Some((_, spec)) = self.0.iter().find(|(known, _)| *known == text) {
            return Some(spec.clone());
        }
        let mut spec: PodSpec = serde_yaml::from_str(&text).ok()?;
        spec.trim();
        if !spec.node_name.is_empty() || spec.volumes.iter().any(|volume| volume.name == "kube-api-access-") {
            return None;
        }
        self.0.truncate(REMEMBERED - 1);
        self.0.push_front((text, spec.clone()));
        Some(spec)
    }
}

/// The item with nothing in its spec but `nodeName`, and the rest of the spec.
fn take_apart(item: &str) -> Option<(String, String)> {
    let (head, rest) = split_after(item, "\n  spec:\n")?;
    let (spec, status) = split_after(rest, "\n  status:\n")?;
    let spec = spec.strip_suffix("  status:\n")?;
    let (before, rest) = split_after(spec, "\n    nodeName: ")?;
    let (node, after) = split_after(rest, "\n")?;
    let starts_with_field = |text: &str| text.strip_prefix("    ").is_some_and(|it| it.starts_with(char::is_lowercase));
    if !starts_with_field(before) || !starts_with_field(after) {
        return None;
    }
    let mut shared = String::with_capacity(spec.len());
    for mut part in [before.strip_suffix("    nodeName: ")?, after] {
        while let Some((kept, rest)) = split_after(part, TOKEN_VOLUME) {
            shared.push_str(kept);
            part =
                rest.split_at_checked(5).filter(|(suffix, _)| suffix.bytes().all(|it| it.is_ascii_alphanumeric()))?.1;
            if !part.starts_with('\n') {
                return None;
            }
        }
        shared.push_str(part);
    }
    Some(([head, "    nodeName: ", node, "  status:\n", status].concat(), shared))
}

fn split_after<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    memmem::find(text.as_bytes(), mark.as_bytes()).map(|at| text.split_at(at + mark.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ITEM: &str = "  kind: Pod
  metadata:
    name: web-1
  spec:
    containers:
    - name: main
      volumeMounts:
      - name: kube-api-access-x7k2p
    nodeName: node-1
    priority: 7
    volumes:
    - name: kube-api-access-x7k2p
      projected: {}
  status:
    phase: Running
";

    fn trimmed(mut pod: Pod) -> Pod {
        pod.trim();
        pod
    }

    #[test]
    fn siblings_share_one_parsed_spec_and_keep_their_own_node() {
        let mut siblings = Siblings::default();
        for item in [ITEM.to_owned(), ITEM.replace("-1", "-2").replace("x7k2p", "b9qqz")] {
            assert_eq!(siblings.read(&item).map(trimmed), serde_yaml::from_str(&item).ok().map(trimmed));
        }
        assert_eq!(siblings.0.len(), 1);
    }

    #[test]
    fn an_item_is_read_as_a_whole_would_be_or_not_at_all() {
        let mut siblings = Siblings::default();
        let intruders =
            ["", "  spec:", "  status:", "  x: y", "    nodeName: b", "      more", "    - x", "    x: '", "    x: |"];
        let lines: Vec<&str> = ITEM.lines().collect();
        for at in 0..lines.len() {
            for (intruder, removed) in intruders.into_iter().flat_map(|line| [(line, 0), (line, 1)]) {
                let item = [&lines[..at], &[intruder], &lines[at + removed..], &[""]].concat().join("\n");
                if let Some(pod) = siblings.read(&item) {
                    assert_eq!(Some(trimmed(pod)), serde_yaml::from_str(&item).ok().map(trimmed), "{item}");
                }
            }
        }
        assert_eq!(siblings.read(&ITEM.replace("projected", "emptyDir")), None);
    }
}
