//! Which workload is meant, named as kubectl names it.

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::cluster::{Cluster, Scope};
use crate::grammar::near;
use crate::model::{Workload, WorkloadId, WorkloadKind};
use crate::report::words::list;

/// The workload to roll, and the fleet to roll it on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Target {
    /// `KIND/NAME`, such as `ds/agent`. It may be empty if the input has only one workload.
    pub workload: String,
    /// Needed only if several namespaces have that name.
    pub namespace: Option<String>,
    /// Roll it on this many made-up nodes, in place of the input's.
    pub nodes: Option<u32>,
    /// Likewise on made-up nodes, with this many replicas.
    pub replicas: Option<u32>,
}

impl Cluster {
    /// Every workload that can be rolled, DaemonSets first.
    pub(super) fn rollout_targets(&self) -> Vec<Target> {
        let kinds = [WorkloadKind::DaemonSet, WorkloadKind::Deployment, WorkloadKind::StatefulSet];
        let of_kind = |kind| rollable(self).filter(move |(_, workload)| workload.kind == kind);
        kinds.into_iter().flat_map(of_kind).map(|(_, workload)| Target::of(workload)).collect()
    }
}

impl Target {
    pub(crate) fn of(workload: &Workload) -> Self {
        Self { workload: workload.reference(), namespace: Some(workload.namespace.to_string()), ..Self::default() }
    }

    pub(super) fn find(&self, cluster: &Cluster) -> Result<WorkloadId, Error> {
        let named = self.kind_and_name()?;
        let is_named = |it: &Workload| named.as_ref().is_none_or(|(kind, name)| it.kind == *kind && *it.name == **name);
        let namesakes: Vec<_> = rollable(cluster).filter(|(_, workload)| is_named(workload)).collect();
        let within = |namespace: &str| namesakes.iter().filter(|(_, it)| *it.namespace == *namespace).collect();
        let mut found: Vec<&(WorkloadId, &Workload)> = match &self.namespace {
            Some(namespace) => within(namespace),
            None => namesakes.iter().collect(),
        };
        // A manifest that names no namespace goes wherever `-n` says; without `-n`, kubectl means `default`.
        let is_manifest = found.is_empty() && cluster.coverage.looks_like == Scope::NoPods;
        if is_manifest || (found.len() > 1 && named.is_some() && !within("default").is_empty()) {
            found = within("default");
        }
        match (found.as_slice(), named) {
            ([(id, _)], _) => Ok(*id),
            ([], None) => Err(Error::new("the input has no DaemonSet, Deployment or StatefulSet, nor a pod of one")),
            ([], Some((_, name))) if namesakes.is_empty() => Err(self.not_found(cluster, name)),
            (_, None) => {
                let choices = list(found.iter().map(|(_, workload)| workload.reference()));
                Err(Error::new(format!("say which workload to roll: the input has {choices}")))
            }
            (_, Some(_)) => {
                let namespaces = list(namesakes.iter().map(|(_, workload)| &workload.namespace));
                Err(Error::new(format!("{} is in {namespaces}: give its namespace with -n", self.workload)))
            }
        }
    }

    pub(super) fn kind_and_name(&self) -> Result<Option<(WorkloadKind, &str)>, Error> {
        let text = self.workload.trim();
        if text.is_empty() {
            return Ok(None);
        }
        let Some((kind, name)) = text.split_once('/').filter(|(_, name)| !name.is_empty()) else {
            return Err(Error::new(format!("write the workload as KIND/NAME, such as daemonset/agent, not {text:?}")));
        };
        let lower = kind.to_lowercase();
        let kind = match lower.trim_end_matches(".apps").trim_end_matches(".v1") {
            "ds" | "daemonset" | "daemonsets" => WorkloadKind::DaemonSet,
            "deploy" | "deployment" | "deployments" => WorkloadKind::Deployment,
            "sts" | "statefulset" | "statefulsets" => WorkloadKind::StatefulSet,
            _ => return Err(Error::new(format!("only a daemonset, deployment or statefulset rolls, not {kind:?}"))),
        };
        Ok(Some((kind, name)))
    }

    fn not_found(&self, cluster: &Cluster, name: &str) -> Error {
        let mut others = cluster.world.workloads.iter().map(|(_, it)| it);
        let similar = near(name, rollable(cluster).map(|(_, workload)| &*workload.name));
        let similar = rollable(cluster).filter(|(_, it)| similar.contains(&&*it.name)).map(|(_, it)| it.reference());
        let hint = match (others.find(|it| *it.name == *name && !it.rolls()), list(similar)) {
            (Some(other), _) => format!(": {name} is a {}, which its own controller updates", other.kind.name()),
            (None, similar) if similar.is_empty() => String::new(),
            (None, similar) => format!(". Did you mean {similar}?"),
        };
        Error::new(format!("the input has no {}{hint}", self.workload))
    }
}

impl Workload {
    /// `daemonset/agent`.
    pub fn reference(&self) -> String {
        format!("{}/{}", self.kind.name().to_lowercase(), self.name)
    }

    /// Whether `kubectl rollout` applies to it.
    pub fn rolls(&self) -> bool {
        matches!(self.kind, WorkloadKind::DaemonSet | WorkloadKind::Deployment | WorkloadKind::StatefulSet)
    }
}

fn rollable(cluster: &Cluster) -> impl Iterator<Item = (WorkloadId, &Workload)> {
    cluster.world.workloads.iter().filter(|(_, workload)| workload.rolls() && !workload.missing)
}
