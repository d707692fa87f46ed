//! Templates as admission would leave them. Live pods show what webhooks and LimitRanges add.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::pods;
use super::spec::{self, Specs};
use crate::model::*;
use crate::snapshot::objects as raw;

/// Labels that a controller gives each pod, or each revision of one workload.
const OWN_LABELS: &[&str] = &[
    "apps.kubernetes.io/pod-index",
    "batch.kubernetes.io/job-completion-index",
    "controller-revision-hash",
    "pod-template-generation",
    "statefulset.kubernetes.io/pod-name",
];

/// A restart changes nothing but an annotation, which the snapshot's digest leaves out.
pub(super) fn digest(template: &raw::PodTemplate, restarted_at: &str) -> u64 {
    let content = template.metadata.annotations.digest.unwrap_or_default().0;
    if restarted_at.is_empty() { content } else { digest_of((content, restarted_at)) }
}

pub(super) fn own_digest(template: &raw::PodTemplate) -> u64 {
    digest(template, &template.metadata.annotations.restarted_at)
}

/// A digest for a template that is known only by a name.
pub(super) fn digest_of(name: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    hasher.finish()
}

/// The pod that best shows what a new one would be: the newest that is still at work.
pub(super) fn sample<'a>(pods: impl IntoIterator<Item = &'a raw::Pod>) -> Option<&'a raw::Pod> {
    pods.into_iter().max_by_key(|pod| (pods::is_active(pod), pod.metadata.creation_timestamp))
}

/// The template that made these pods. It is reconstructed from them if it is not `written` anywhere.
pub(super) fn of_pods(
    kind: &WorkloadKind,
    written: Option<&raw::PodTemplate>,
    made: &[&raw::Pod],
    specs: &mut Specs,
) -> Template {
    let digest = written.map_or(0, own_digest);
    let Some(pod) = sample(made.iter().copied()) else {
        return written.map_or_else(Template::default, |written| as_written(written, &written.spec, digest, specs));
    };
    let mut spec = specs.convert(&pod.spec, written.map_or(&pod.metadata, |written| &written.metadata));
    if *kind == WorkloadKind::StatefulSet {
        let suffix = format!("-{}", &*pod.metadata.name);
        spec.claims.retain(|claim| !claim.ends_with(&suffix));
    }
    if *kind == WorkloadKind::DaemonSet && spec::pin(&pod.spec).is_some() {
        spec.node_affinity = None;
    }
    let Some(written) = written else {
        spec.finalizers.clear();
        return Template { labels: common_labels(pod, made), spec: specs.share(spec), digest, ..Template::default() };
    };
    let declared = specs.convert(&written.spec, &written.metadata);
    if *kind == WorkloadKind::DaemonSet {
        spec.node_affinity = declared.node_affinity;
    }
    (spec.node_name, spec.config_maps, spec.scheduling_gates) =
        (declared.node_name, declared.config_maps, declared.scheduling_gates);
    Template { labels: written.metadata.labels.clone(), spec: specs.share(spec), digest, ..Template::default() }
}

/// A new template, with whatever admission added to a `pod` of the `old` one.
pub(super) fn admitted(
    new: &raw::PodTemplate,
    old: &raw::PodSpec,
    pod: Option<&raw::Pod>,
    digest: u64,
    specs: &mut Specs,
) -> Template {
    let Some(live) = pod.map(|pod| &*pod.spec) else { return as_written(new, &new.spec, digest, specs) };
    let mut spec = raw::PodSpec::clone(&new.spec);
    inject(&mut spec.containers, &old.containers, &live.containers);
    inject(&mut spec.init_containers, &old.init_containers, &live.init_containers);
    let is_added = |volume: &&raw::Volume| {
        volume.persistent_volume_claim.is_none()
            && !old.volumes.iter().chain(&new.spec.volumes).any(|it| it.name == volume.name)
    };
    spec.volumes.extend(live.volumes.iter().filter(is_added).cloned());
    let is_new = |toleration: &&raw::Toleration| {
        !old.tolerations.contains(toleration) && !new.spec.tolerations.contains(toleration)
    };
    spec.tolerations.extend(live.tolerations.iter().filter(is_new).cloned());
    let added = live.node_selector.iter().filter(|(key, _)| old.node_selector.get(key).is_none());
    spec.node_selector = added.chain(spec.node_selector.iter()).cloned().collect();
    if spec.priority_class_name == old.priority_class_name {
        spec.priority = spec.priority.or(live.priority);
    }
    if spec.overhead.is_empty() {
        spec.overhead = live.overhead.clone();
    }
    as_written(new, &spec, digest, specs)
}

/// New pods are taken to fail only if those of the same template do, and none of them is Ready.
pub(super) fn fate(made: &[&raw::Pod]) -> Fate {
    if made.iter().any(|pod| pods::is_ready(pod)) {
        return Fate::Healthy;
    }
    made.iter().map(|pod| pods::inherited_fate(pod)).find(|fate| *fate != Fate::Healthy).unwrap_or_default()
}

fn as_written(template: &raw::PodTemplate, spec: &raw::PodSpec, digest: u64, specs: &mut Specs) -> Template {
    let spec = specs.convert(spec, &template.metadata);
    Template { labels: template.metadata.labels.clone(), spec: specs.share(spec), digest, ..Template::default() }
}

fn inject(new: &mut Vec<raw::Container>, old: &[raw::Container], live: &[raw::Container]) {
    let sets = |container: &raw::Container, name| {
        container.resources.requests.contains_key(name) || container.resources.limits.contains_key(name)
    };
    for running in live {
        match (old.iter().find(|it| it.name == running.name), new.iter_mut().find(|it| it.name == running.name)) {
            (None, None) => new.push(running.clone()),
            (Some(before), Some(after)) => {
                for (name, amount) in &running.resources.requests {
                    if !sets(before, name) && !sets(after, name) {
                        after.resources.requests.insert(name.clone(), amount.clone());
                    }
                }
            }
            _ => {}
        }
    }
}

fn common_labels(sample: &raw::Pod, made: &[&raw::Pod]) -> Labels {
    let is_common = |(key, value): &&(Name, Name)| {
        !OWN_LABELS.contains(&&**key) && made.iter().all(|pod| pod.metadata.labels.get(key) == Some(value))
    };
    sample.metadata.labels.iter().filter(is_common).cloned().collect()
}
