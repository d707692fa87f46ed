//! Custom resources that a review plays as the built-in kind that they amount to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::text;
use crate::snapshot::objects::{Autoscaler, Digest, Workload};
use crate::snapshot::store::Shared;
use crate::snapshot::{Kind, Objects, Snapshot, key};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum StandIn {
    /// An Argo Rollout, as a Deployment.
    Rollout {
        workload: Box<Workload>,
        /// It has steps, traffic routing or a blue-green strategy, which are not played.
        has_steps: bool,
    },
    /// KEDA's ScaledObject, as the autoscaler that KEDA makes of it.
    ScaledObject(Box<Autoscaler>),
}

impl StandIn {
    /// `None` also for one that cannot be read as its stand-in. It is then an object of a kind that is not compared.
    pub(super) fn of(api_version: &str, kind: &str, tree: &Value) -> Option<Self> {
        match (api_version.split_once('/')?.0, kind) {
            ("argoproj.io", "Rollout") if tree["spec"]["workloadRef"].is_null() => rollout(tree),
            ("keda.sh", "ScaledObject") => scaled_object(tree),
            _ => None,
        }
    }

    pub(super) fn digest_mut(&mut self) -> Option<&mut Digest> {
        let Self::Rollout { workload, .. } = self else { return None };
        Arc::make_mut(&mut workload.spec.template.metadata.annotations).digest.as_mut()
    }
}

fn read(kind: Kind, mut tree: Value) -> Option<Objects> {
    let mut objects = Objects::default();
    objects.add(kind, kind.api_version(), &mut tree, &mut Shared::default()).ok()?;
    Some(objects)
}

/// A canary with no steps has a Deployment's defaults. Blue-green starts a whole new set beside the old one.
fn rollout(tree: &Value) -> Option<StandIn> {
    let (canary, is_blue_green) =
        (&tree["spec"]["strategy"]["canary"], !tree["spec"]["strategy"]["blueGreen"].is_null());
    let given = |field: &str| Some(canary[field].clone()).filter(|it| !it.is_null()).unwrap_or(json!("25%"));
    let (surge, unavailable) =
        if is_blue_green { (json!("100%"), json!(0)) } else { (given("maxSurge"), given("maxUnavailable")) };
    let mut spec = tree["spec"].as_object()?.clone();
    spec.insert("strategy".into(), json!({"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}));
    let workload =
        read(Kind::Deployment, json!({"metadata": tree["metadata"], "spec": spec}))?.workloads.pop_first()?.1;
    let has_steps = is_blue_green || canary["steps"].get(0).is_some() || !canary["trafficRouting"].is_null();
    Some(StandIn::Rollout { workload, has_steps })
}

/// KEDA itself takes a workload from one replica to none, so its autoscaler's minimum is at least 1.
fn scaled_object(tree: &Value) -> Option<StandIn> {
    let (spec, target) = (&tree["spec"], &tree["spec"]["scaleTargetRef"]);
    let own_name = spec["advanced"]["horizontalPodAutoscalerConfig"]["name"].as_str().map(str::to_owned);
    let name = own_name.unwrap_or_else(|| format!("keda-hpa-{}", text(&tree["metadata"]["name"])));
    let autoscaler = json!({
        "metadata": {"name": name, "namespace": text(&tree["metadata"]["namespace"])},
        "spec": {
            "scaleTargetRef": {
                "apiVersion": target["apiVersion"].as_str().unwrap_or("apps/v1"),
                "kind": target["kind"].as_str().unwrap_or("Deployment"),
                "name": target["name"].as_str()?,
            },
            "minReplicas": spec["minReplicaCount"].as_u64().unwrap_or(0).max(1),
            "maxReplicas": spec["maxReplicaCount"].as_u64().unwrap_or(100),
        },
    });
    let (_, autoscaler) = read(Kind::HorizontalPodAutoscaler, autoscaler)?.autoscalers.pop_first()?;
    Some(StandIn::ScaledObject(Box::new(autoscaler)))
}

impl Snapshot {
    /// With the stand-ins among its objects. Leave `rollouts` out over a cluster, where a Rollout has its ReplicaSets already.
    pub(crate) fn with_stand_ins(&self, rollouts: bool) -> Self {
        let mut with = self.clone();
        let mut played = Vec::new();
        for entry in self.inventory.entries() {
            let namespace = entry.namespace.as_deref().unwrap_or_default();
            match entry.stand_in.clone() {
                Some(StandIn::Rollout { mut workload, .. }) if rollouts && !self.has_deployment(&entry.key()) => {
                    workload.metadata.namespace = namespace.into();
                    Arc::make_mut(&mut with.objects).workloads.insert((entry.key(), Kind::Deployment), workload);
                    played.push(entry.key());
                }
                Some(StandIn::ScaledObject(mut autoscaler)) => {
                    autoscaler.metadata.namespace = namespace.into();
                    let key = key(namespace, &autoscaler.metadata.name);
                    Arc::make_mut(&mut with.objects).autoscalers.insert(key, *autoscaler);
                }
                Some(StandIn::Rollout { .. }) | None => {}
            }
        }
        if !played.is_empty() {
            for autoscaler in Arc::make_mut(&mut with.objects).autoscalers.values_mut() {
                let target = &mut autoscaler.spec.scale_target_ref;
                if target.kind == "Rollout" && played.contains(&key(&autoscaler.metadata.namespace, &target.name)) {
                    (target.api_version, target.kind) = ("apps/v1".into(), "Deployment".into());
                }
            }
        }
        with
    }

    /// Whether a Deployment of its own has this key, and not only a stand-in.
    pub(crate) fn has_deployment(&self, key: &str) -> bool {
        self.inventory.get(Kind::Deployment.name(), key).is_some()
    }
}
