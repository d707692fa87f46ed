//! Pods of one workload are listed together, and differ in little but their names, nodes and times. The rest is parsed once.
//!
//! Most of a dump is such pods, and parsing is most of the time that reading takes. A pod that is not bound, or not laid
//! out as kubectl does, gives `None` and is read in the usual way.

mod cut;

use std::collections::VecDeque;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use self::cut::{JSON, PIN, TOKEN_VOLUME, YAML};
use super::objects::{Metadata, Pod, PodSpec, PodStatus, Text};
use super::store::Shared;
use super::tree::Tree;

const REMEMBERED: usize = 8;
/// Once so much more JSON has been searched in vain than has been read here, it is taken to have another layout.
const MOST_WASTED_BYTES: usize = 64 << 20;

#[derive(Default)]
pub(super) struct Siblings {
    specs: Recent<Arc<PodSpec>>,
    metadata: Recent<Metadata>,
    sizes: Recent<PodStatus>,
    wasted: usize,
}

impl Siblings {
    /// Reads a list item that defines no anchors.
    pub(super) fn yaml(&mut self, item: &str, shared: &mut Shared) -> Option<Pod> {
        let parts = YAML.cut(item)?;
        let cut::Texts { own, metadata, sizes } = cut::own_yaml(&parts)?;
        let mut pod: Pod = from_yaml(&own)?;
        pod.status.as_ref()?.phase.given()?;
        let lacks_own = |it: &Metadata| it.name.is_empty() && it.creation_timestamp.is_none();
        let common = self.metadata.get(metadata, |text| from_yaml(text).filter(lacks_own))?;
        let Metadata { name, creation_timestamp, .. } = pod.metadata;
        pod.metadata = Metadata { name, creation_timestamp, ..common };
        let mut text = String::with_capacity(item.len());
        let is_pinned = YAML.shared_spec(&parts, &pod.spec.node_name.given()?, &mut text)?;
        let spec = self.specs.get(text + "\n", |text| keep(from_yaml(text)?, shared))?;
        let is_settled = |sizes: &mut PodStatus| {
            sizes.trim(&spec);
            sizes.containers().next().is_none()
        };
        // A pod in the middle of a resize is rare, and is read whole.
        if !sizes.is_empty() && !is_settled(&mut self.sizes.get(sizes, from_yaml)?) {
            return None;
        }
        with_spec(pod, spec, is_pinned)
    }

    /// Reads the list item at the start of `text`, and gives its length.
    pub(super) fn json(&mut self, text: &str, shared: &mut Shared) -> Option<(Pod, usize)> {
        const END: &str = "\n        }";
        if self.wasted > MOST_WASTED_BYTES || !text.starts_with("{\n            \"") {
            return None;
        }
        let length = cut::find(text, END).map(|end| end + END.len());
        let read = length.and_then(|length| Some((self.json_item(&text[..length], shared)?, length)));
        let searched = length.unwrap_or(text.len());
        self.wasted = if read.is_some() { self.wasted.saturating_sub(searched) } else { self.wasted + searched };
        read
    }

    fn json_item(&mut self, item: &str, shared: &mut Shared) -> Option<Pod> {
        let parts = JSON.cut(item)?;
        let pod: Pod = serde_json::from_str(&[parts.head, parts.node.strip_suffix(',')?, parts.tail].concat()).ok()?;
        let mut text = String::with_capacity(item.len());
        text.push('{');
        let is_pinned = JSON.shared_spec(&parts, &pod.spec.node_name.given()?, &mut text)?;
        let spec = self.specs.get(text + "}", |text| keep(serde_json::from_str(text).ok()?, shared))?;
        with_spec(pod, spec, is_pinned)
    }
}

/// By way of a tree, as all other YAML is read, so that both ways give the same result.
fn from_yaml<T: DeserializeOwned>(text: &str) -> Option<T> {
    let Tree(tree) = serde_yaml::from_str(text).ok()?;
    T::deserialize(&tree).ok()
}

fn keep(spec: PodSpec, shared: &mut Shared) -> Option<Arc<PodSpec>> {
    let has_node = !spec.node_name.is_empty();
    let mut spec = Arc::new(spec);
    shared.pod_spec(&mut spec);
    (!has_node && !spec.volumes.iter().any(|volume| volume.name == TOKEN_VOLUME)).then_some(spec)
}

fn with_spec(pod: Pod, mut spec: Arc<PodSpec>, is_pinned: bool) -> Option<Pod> {
    let node_name: Text = pod.spec.node_name.clone();
    if is_pinned {
        let terms =
            &mut Arc::make_mut(&mut spec).affinity.as_mut()?.node_affinity.required.as_mut()?.node_selector_terms;
        let mut values = terms.iter_mut().flat_map(|term| &mut term.match_fields).flat_map(|field| &mut field.values);
        *values.next().filter(|value| **value == PIN)? = node_name.clone();
    }
    Some(Pod { spec, node_name, ..pod })
}

/// The latest values, with the text that each was parsed from.
#[derive(Default)]
struct Recent<T>(VecDeque<(String, T)>);

impl<T: Clone> Recent<T> {
    fn get(&mut self, text: String, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        // In wasm, `==` goes a byte at a time.
        let is_it = |known: &str| memchr::arch::all::is_equal(known.as_bytes(), text.as_bytes());
        if let Some((_, value)) = self.0.iter().find(|(known, _)| is_it(known)) {
            return Some(value.clone());
        }
        let value = parse(&text)?;
        self.0.truncate(REMEMBERED - 1);
        self.0.push_front((text, value.clone()));
        Some(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ITEM: &str = "  kind: Pod
  metadata:
    labels:
      app: web
    name: web-1
    namespace: shop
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
        pod.trim(&mut Shared::default());
        pod
    }

    impl Siblings {
        fn read(&mut self, item: &str) -> Option<Pod> {
            self.yaml(item, &mut Shared::default())
        }
    }

    #[test]
    fn siblings_share_one_parsed_spec_and_keep_their_own_node() {
        let mut siblings = Siblings::default();
        for item in [ITEM.to_owned(), ITEM.replace("-1", "-2").replace("x7k2p", "b9qqz")] {
            assert_eq!(siblings.read(&item).map(trimmed), from_yaml(&item).map(trimmed));
        }
        assert_eq!((siblings.specs.0.len(), siblings.metadata.0.len()), (1, 1));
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
                    assert_eq!(Some(trimmed(pod)), from_yaml(&item).map(trimmed), "{item}");
                }
            }
        }
        assert_eq!(siblings.read(&ITEM.replace("projected", "emptyDir")), None);
    }

    #[test]
    fn every_recorded_pod_reads_the_same_in_parts_as_whole() {
        let (mut siblings, mut counts) = (Siblings::default(), [0; 3]);
        for folder in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../lab/recordings")).unwrap() {
            let Ok(text) = std::fs::read_to_string(folder.unwrap().path().join("cluster.yaml")) else { continue };
            for item in text.split("\n- ").filter(|item| item.contains("\n  kind: Pod\n")) {
                let item = format!("  {}\n", item.split("\nkind: List").next().unwrap());
                let whole = trimmed(from_yaml(&item).unwrap());
                let tree: serde_json::Value = serde_yaml::from_str(&item).unwrap();
                let doubled =
                    |line: &str| format!("        {}{line}\n", " ".repeat(line.len() - line.trim_start().len()));
                let json: String = format!("{tree:#}").lines().map(doubled).collect();
                let from_json = siblings.json(json.trim_start(), &mut Shared::default()).map(|(pod, _)| pod);
                let expected = Some(&whole).filter(|whole| !whole.node_name.is_empty());
                let mut statuses = whole.status.iter().flat_map(PodStatus::containers);
                let is_resizing = statuses.any(|status| status.sizes().next().is_some());
                assert_eq!(siblings.read(&item).map(trimmed).as_ref(), expected.filter(|_| !is_resizing), "{item}");
                assert_eq!(from_json.map(trimmed).as_ref(), expected, "{json}");
                for (count, sign) in counts.iter_mut().zip(["nodeName", "matchFields", "waiting:"]) {
                    *count += usize::from(item.contains(sign));
                }
            }
        }
        assert!(counts.iter().all(|count| *count > 3), "{counts:?}");
    }
}
