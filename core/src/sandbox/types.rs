//! The resource types that the sandbox has, and those that only a real cluster has.

use super::call::{Failure, Outcome};
use crate::model::WorkloadKind;
use crate::snapshot::Kind;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Resource {
    /// `None` for events, which the reader does not keep.
    pub kind: Option<Kind>,
    pub singular: &'static str,
    pub short: &'static str,
    /// With its dot.
    pub group: &'static str,
}

pub(super) const NODE: &Resource = &resource(Kind::Node, "node", "no", "");
pub(super) const POD: &Resource = &resource(Kind::Pod, "pod", "po", "");
pub(super) const BUDGET: &Resource = &resource(Kind::PodDisruptionBudget, "poddisruptionbudget", "pdb", ".policy");
pub(super) const NAMESPACE: &Resource = &resource(Kind::Namespace, "namespace", "ns", "");
pub(super) const QUOTA: &Resource = &resource(Kind::ResourceQuota, "resourcequota", "quota", "");
pub(super) const EVENT: &Resource = &Resource { kind: None, singular: "event", short: "ev", group: "" };
pub(super) const RESOURCES: [&Resource; 14] = [
    POD,
    &resource(Kind::Service, "service", "svc", ""),
    &resource(Kind::DaemonSet, "daemonset", "ds", ".apps"),
    &resource(Kind::Deployment, "deployment", "deploy", ".apps"),
    &resource(Kind::ReplicaSet, "replicaset", "rs", ".apps"),
    &resource(Kind::StatefulSet, "statefulset", "sts", ".apps"),
    &resource(Kind::Job, "job", "job", ".batch"),
    NODE,
    BUDGET,
    NAMESPACE,
    QUOTA,
    &resource(Kind::PersistentVolumeClaim, "persistentvolumeclaim", "pvc", ""),
    &resource(Kind::PersistentVolume, "persistentvolume", "pv", ""),
    EVENT,
];
/// How many of those `all` stands for.
pub(super) const IN_ALL: usize = 7;
const SUPPORTED: &str = "The sandbox has nodes, pods, deployments, replicasets, statefulsets, daemonsets, jobs, pdb, \
    namespaces, services, quota, pvc, pv and events.";

const fn resource(kind: Kind, singular: &'static str, short: &'static str, group: &'static str) -> Resource {
    Resource { kind: Some(kind), singular, short, group }
}

impl Resource {
    /// A cluster may have any custom resource, so only what looks like a slip of the hand gets kubectl's error.
    pub fn named(word: &str) -> Outcome<&'static Self> {
        let lower = word.to_lowercase();
        let (name, group) = lower.split_once('.').unwrap_or((&lower, ""));
        let is_in_group = |it: &Self| group.is_empty() || it.group.strip_prefix('.') == group.rsplit('.').next();
        let is_it = |it: &&Self| [it.singular, it.short, &it.plural()].contains(&name) && is_in_group(it);
        RESOURCES.into_iter().find(is_it).ok_or_else(|| {
            let is_near = |known: &str| name.len() > 3 && strsim::osa_distance(name, known) == 1;
            match group.is_empty() && RESOURCES.iter().any(|it| is_near(it.singular) || is_near(&it.plural())) {
                true => Failure::error(format!("the server doesn't have a resource type {word:?}")).adding(SUPPORTED),
                false => Failure::unsupported(SUPPORTED),
            }
        })
    }

    pub fn of(kind: &WorkloadKind) -> Option<&'static Self> {
        RESOURCES.into_iter().find(|it| !matches!(kind, WorkloadKind::Custom(_)) && it.kind_name() == kind.name())
    }

    pub fn kind_name(&self) -> &'static str {
        self.kind.map_or("Event", Kind::name)
    }

    pub fn is_namespaced(&self) -> bool {
        self.kind.is_none_or(Kind::is_namespaced)
    }

    pub fn plural(&self) -> String {
        format!("{}s", self.singular)
    }

    /// `deployment.apps`.
    pub fn one(&self) -> String {
        format!("{}{}", self.singular, self.group)
    }

    /// `deployments.apps`.
    pub fn many(&self) -> String {
        self.plural() + self.group
    }

    pub fn not_found(&self, name: &str) -> Failure {
        Failure::server("NotFound", format!("{} {name:?} not found", self.many()))
    }
}
