//! Gives one object's text to the JSON or the YAML library, by the quickest way that suits it.

use serde::de::DeserializeOwned;

use super::{Collector, Head, Syntax, title};
use crate::grammar::is_namespace;
use crate::snapshot::glance::{glimpse, is_helm};
use crate::snapshot::objects::Pod;
use crate::snapshot::problem::{Problem, ProblemKind, cause};
use crate::snapshot::tree::{Tree, check_brackets};
use crate::snapshot::{Kind, anchors, limits, saved};

/// A JSON value at the start of `text`, and its length.
pub(in crate::snapshot) fn json_prefix<T: DeserializeOwned>(text: &str) -> serde_json::Result<(T, usize)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next().unwrap_or_else(|| serde_json::from_str(""))?;
    Ok((value, values.byte_offset()))
}

impl Collector {
    /// Reads the object at the start of `text`, and gives its length. An error is one of syntax, or an early end.
    pub fn json_object(&mut self, text: &str, line: usize) -> serde_json::Result<usize> {
        let start = &text.as_bytes()[..text.len().min(256)];
        if self.expects_pods() || memchr::memmem::find(start, b"\"Pod\"").is_some() {
            match self.siblings.json(text, &mut self.shared).map_or_else(|| json_prefix::<Pod>(text), Ok) {
                Ok((pod, length)) if self.is_pod(&pod) => {
                    self.plain_pod(pod, line);
                    return Ok(length);
                }
                Err(error) if error.is_eof() => return Err(error),
                _ => {}
            }
        }
        let (Tree(tree), length) = json_prefix(text)?;
        // A scenario's settings are read as they are, nulls included.
        let tree = if saved::is_scenario(&tree) { json_prefix(text)?.0 } else { tree };
        self.object(tree, line, length, Syntax::Json);
        Ok(length)
    }

    pub fn yaml_object(&mut self, text: &str, line: usize) {
        if let Err(error) = check_brackets(text) {
            return self.unparsable(text, line, &error.to_string());
        }
        let has = |needle: &str| memchr::memmem::find(text.as_bytes(), needle.as_bytes()).is_some();
        if (self.expects_pods() || has("kind: Pod\n"))
            && !has("<<:")
            && !anchors::defines_any(text)
            && let Some(pod) = self.siblings.yaml(text, &mut self.shared)
            && self.is_pod(&pod)
        {
            return self.plain_pod(pod, line);
        }
        let tree = serde_yaml::from_str(text)
            .map(|Tree(tree)| tree)
            .or_else(|error| self.list.anchors.read(text).ok_or(error));
        match tree {
            Ok(tree) => {
                if self.list.open {
                    self.list.anchors.remember(text);
                }
                self.object(tree, line, text.len(), Syntax::Yaml);
            }
            Err(_) if self.list.anchors.gives_up_on(text) => {
                let size = limits::ANCHOR_BYTES >> 20;
                self.refuse(
                    Problem::past_limit(format_args!("its aliases need over {size} MiB of other items")).at(line),
                );
            }
            Err(_) if is_helm(text) => self.report_once(Problem::of(ProblemKind::HelmTemplate).at(line)),
            Err(error) => {
                let within = error.location().map_or(1, |place| place.line().min(text.lines().count()));
                self.unparsable(text, line + within.saturating_sub(1), &cause(&error));
            }
        }
    }

    /// Reports text that is not YAML or JSON, by whatever kind and name can be made out.
    pub fn unparsable(&mut self, text: &str, line: usize, cause: &str) {
        self.saw_text();
        self.list.items += 1;
        let head = Head { api_version: glimpse(text, "apiVersion"), kind: glimpse(text, "kind") };
        let head = if head.kind.is_empty() { self.list.item.clone() } else { head };
        if head.kind.is_empty() && !self.list.open && !text.contains("metadata") && !text.contains("\"kind\"") {
            return;
        }
        let metadata = text.split_once("metadata").map_or("", |(_, rest)| rest);
        let kind = Kind::of(&head.api_version, &head.kind);
        let name = kind.map(|kind| title(kind, &glimpse(metadata, "namespace"), &glimpse(metadata, "name")));
        // Broken text may have swallowed the objects after it, so it counts even if its own kind does not matter.
        self.report(Problem::broken(name, cause).at(line));
    }

    fn expects_pods(&self) -> bool {
        self.list.item.kind == "Pod" || self.list.has_pods
    }

    /// Whether it is a pod that needs no closer look. One with neither of the fields below may be in snake_case.
    fn is_pod(&self, pod: &Pod) -> bool {
        let kind = match (&*pod.kind, self.list.item.kind.as_str()) {
            ("", "") if !pod.spec.containers.is_empty() => "Pod",
            ("", kind) | (kind, _) => kind,
        };
        let is_manifest = !pod.kind.is_empty()
            && pod.status.is_none()
            && pod.metadata.creation_timestamp.is_none()
            && pod.metadata.owner_references.is_empty();
        Kind::of(&pod.api_version, kind) == Some(Kind::Pod)
            && (!pod.api_version.is_empty() || pod.metadata.creation_timestamp.is_some())
            && !is_manifest
            && !pod.metadata.name.is_empty()
            && is_namespace(&pod.metadata.namespace)
            && !pod.metadata.name.contains("{{")
    }

    fn plain_pod(&mut self, pod: Pod, line: usize) {
        self.list.items += 1;
        let has_status = pod.status.as_ref().is_some_and(|status| !status.phase.is_empty());
        self.kept(pod.metadata.resource_version.is_some() && !has_status, line);
        self.objects.add_pod(pod, &mut self.shared);
    }
}
