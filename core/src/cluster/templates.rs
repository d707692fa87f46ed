//! Templates as admission would leave them. Live pods show what webhooks and LimitRanges add.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::sizes::{self, Sizing};
use super::spec::{self, Specs};
use super::{pods, requests};
use crate::model::*;
use crate::snapshot::objects as raw;

/// Labels that a pod has from its node, or that a controller gives each pod or each revision of one workload.
const OWN_LABELS: &[&str] = &[
    "apps.kubernetes.io/pod-index",
    "batch.kubernetes.io/job-completion-index",
    "controller-revision-hash",
    "pod-template-generation",
    "statefulset.kubernetes.io/pod-name",
    "topology.kubernetes.io/region",
    ZONE,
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

/// The pod that best shows what a new one would be: the newest that is still at work, and unchanged if any is.
pub(super) fn sample<'a>(pods: impl IntoIterator<Item = &'a raw::Pod>) -> Option<&'a raw::Pod> {
    pods.into_iter()
        .max_by_key(|pod| (pods::is_active(pod), sizes::is_as_admitted(pod), pod.metadata.creation_timestamp))
}

/// The template that made these pods. It is reconstructed from them if it is not `written` anywhere.
pub(super) fn of_pods(
    kind: &WorkloadKind,
    written: Option<&raw::PodTemplate>,
    made: &[&raw::Pod],
    sizing: &Sizing,
    specs: &mut Specs,
) -> Template {
    let digest = written.map_or(0, own_digest);
    let Some(pod) = sample(made.iter().copied()) else {
        return written.map_or_else(Template::default, |written| as_written(written, &written.spec, digest, specs));
    };
    let fresh = written.and_then(|written| sizing.afresh(pod, &written.spec));
    let metadata = written.map_or(&pod.metadata, |written| &written.metadata);
    let mut spec = specs.convert(fresh.as_ref().unwrap_or(&pod.spec), metadata);
    spec.live_requests = fresh.map(|_| Box::new(requests::of_pod(&pod.spec))).filter(|live| **live != spec.requests);
    forget_label_values(&mut spec);
    // A class's value cannot be changed, but the class can be made anew.
    if let Some(class) = spec.priority_class.as_ref().and_then(|name| specs.class(name)) {
        spec.priority = class.value;
    }
    if *kind == WorkloadKind::StatefulSet {
        let suffix = format!("-{}", &*pod.metadata.name);
        spec.claims.retain(|claim| !claim.ends_with(&suffix));
    }
    if matches!(kind, WorkloadKind::Custom(_)) {
        spec.claims.retain(|claim| made.iter().all(|sibling| has_claim(sibling, claim)));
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
    let labels = written.metadata.labels.clone();
    let added_labels = added_labels(&common_labels(pod, made), &labels);
    Template { labels, added_labels, spec: specs.share(spec), digest, ..Template::default() }
}

/// A template that has made no pod yet, with what admission added to the pods of an earlier one.
pub(super) fn after_earlier(
    new: &raw::PodTemplate,
    old: Option<&raw::PodTemplate>,
    earlier: &[&raw::Pod],
    specs: &mut Specs,
) -> Option<Template> {
    let pod = sample(earlier.iter().copied())?;
    let is_live = |container: &raw::Container| pod.spec.all_containers().any(|it| it.name == container.name);
    // Without the old template, the pod stands for it, less the containers that the new one does not know.
    let guess = || {
        let mut spec = raw::PodSpec::clone(&pod.spec);
        for containers in [&mut spec.containers, &mut spec.init_containers] {
            containers.retain(|live| new.spec.all_containers().any(|it| it.name == live.name));
        }
        new.spec.containers.iter().all(is_live).then_some(spec)
    };
    let old_spec = old.map(|old| raw::PodSpec::clone(&old.spec)).or_else(guess)?;
    let added_labels = added_labels(&common_labels(pod, earlier), &old.unwrap_or(new).metadata.labels);
    Some(Template { added_labels, ..admitted(new, &old_spec, Some(pod), own_digest(new), specs) })
}

/// The labels of live pods that are neither written in their template nor their ReplicaSet's hash.
pub(super) fn added_labels(live: &Labels, written: &Labels) -> Labels {
    live.iter().filter(|(key, _)| written.get(key).is_none() && !key.ends_with("pod-template-hash")).cloned().collect()
}

fn has_claim(pod: &raw::Pod, name: &str) -> bool {
    pod.spec.volumes.iter().filter_map(|volume| volume.persistent_volume_claim.as_ref()).any(|it| it.claim_name == name)
}

/// The API server writes a pod's own values of `matchLabelKeys` into its selectors. A new pod has values of its own.
fn forget_label_values(spec: &mut PodSpec) {
    fn forget<'a>(selector: &mut Option<Selector>, keys: impl IntoIterator<Item = &'a Name>) {
        let Some(Selector(requirements)) = selector else { return };
        for key in keys {
            let is_merged = |it: &Requirement| {
                it.key == *key && matches!(&it.operator, Operator::In(one) | Operator::NotIn(one) if one.len() == 1)
            };
            if let Some(at) = requirements.iter().rposition(is_merged) {
                requirements.remove(at);
            }
        }
    }
    for constraint in &mut spec.topology_spread {
        forget(&mut constraint.selector, &constraint.match_label_keys);
    }
    let preferred = spec.preferred_pod_affinity.iter_mut().map(|(_, term)| term);
    for term in spec.pod_affinity.iter_mut().chain(&mut spec.pod_anti_affinity).chain(preferred) {
        forget(&mut term.selector, term.match_label_keys.iter().chain(&term.mismatch_label_keys));
    }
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
