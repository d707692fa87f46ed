//! Objects as the API server gives them, with the fields that the model has. A null is a field that is known to be unset.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::Sandbox;
use super::call::{Failure, Outcome};
use super::describe::amount;
use super::resources::{Item, Object};
use crate::model::*;
use crate::rollout::api::selector_json;
use crate::rollout::settings::{block, strategy_name};
use crate::snapshot::Kind;
use crate::snapshot::objects::Time;

impl Sandbox {
    pub(super) fn fields(&self, item: &Item) -> Value {
        let world = &self.sim.world;
        let mut object = match item.object {
            Object::Node(id) => node(&world.nodes[id]),
            Object::Pod(id) => self.pod_fields(id),
            Object::Workload(id) => self.workload_fields(id),
            Object::Budget(id) => budget(&world.budgets[id]),
            Object::Event(at) => self.event(at).map_or(json!({}), |event| event.fields()),
            Object::Named => self.named_fields(item),
        };
        object["apiVersion"] = item.resource.kind.map_or("v1", Kind::api_version).into();
        object["kind"] = item.resource.kind_name().into();
        object["metadata"]["name"] = json!(item.name);
        object["metadata"]["namespace"] = json!(Some(&item.namespace).filter(|name| !name.is_empty()));
        if let Some(labels) = self.labels(item) {
            object["metadata"]["labels"] = map(&labels);
        }
        if let Some(time) = self.created(item).and_then(|moment| self.timestamp(moment)) {
            object["metadata"]["creationTimestamp"] = time.into();
        }
        object
    }

    /// With times that can be compared even in a lesson, which has no date.
    pub(super) fn sort_fields(&self, item: &Item) -> Value {
        let mut object = self.fields(item);
        if let Some(created) = self.created(item) {
            object["metadata"]["creationTimestamp"] = (created / SECOND).into();
            object["lastTimestamp"] = (created / SECOND).into();
        }
        object
    }

    fn timestamp(&self, moment: Millis) -> Option<String> {
        Time(Time::parse(self.cluster.coverage.now.as_deref()?)?.0 + moment / SECOND).rfc3339()
    }

    fn pod_fields(&self, id: PodId) -> Value {
        let (world, pod) = (&self.sim.world, &self.sim.world.pods[id]);
        let mut spec = pod_spec(&pod.spec);
        spec["nodeName"] = json!(pod.node.map(|node| &world.nodes[node].name));
        spec["priority"] = pod.spec.priority.into();
        spec["tolerations"] = self.tolerations(pod).iter().map(toleration).collect();
        let mut statuses: Vec<Value> = (self.containers(id).into_iter())
            .filter(|it| it.spec.role == ContainerRole::Main && pod.node.is_some())
            .map(|it| {
                known([
                    ("name", Some(json!(it.spec.name))),
                    ("ready", it.ready.map(Value::from)),
                    ("restartCount", it.restarts.map(Value::from)),
                ])
            })
            .collect();
        statuses.sort_by_key(|status| status["name"].to_string());
        let mut conditions = Vec::from_iter(pod.node.map(|_| condition("Ready", pod.ready_since.is_some())));
        conditions.push(condition("PodScheduled", pod.node.is_some()));
        json!({
            "metadata": { "ownerReferences": self.owner(pod.controller) },
            "spec": spec,
            "status": {
                "phase": format!("{:?}", pod.phase),
                "nominatedNodeName": pod.nominated.map(|node| &world.nodes[node].name),
                "conditions": conditions,
                "containerStatuses": list(statuses),
            },
        })
    }

    fn workload_fields(&self, id: WorkloadId) -> Value {
        let (workload, tally) = (&self.sim.world.workloads[id], self.tally(id));
        let (desired, updated) = self.desired_and_updated(id);
        let count = |count: u32| Some(count).filter(|&count| count > 0);
        let status = match workload.kind {
            WorkloadKind::DaemonSet => json!({
                "desiredNumberScheduled": desired, "currentNumberScheduled": tally.active, "numberReady": tally.ready,
                "updatedNumberScheduled": count(updated), "numberAvailable": count(tally.available),
            }),
            WorkloadKind::Job => json!({
                "active": count(tally.active), "failed": count(workload.job.failures),
                "succeeded": count(workload.job.progress.succeeded),
            }),
            _ => json!({
                "replicas": count(tally.active), "readyReplicas": count(tally.ready), "availableReplicas": count(tally.available),
            }),
        };
        let mut object = json!({ "status": status });
        if workload.source != Source::Input {
            return object;
        }
        object["metadata"]["ownerReferences"] = self.owner(workload.parent);
        let template = &workload.template;
        object["spec"]["template"] =
            json!({ "metadata": { "labels": map(&template.labels) }, "spec": pod_spec(&template.spec) });
        if ![WorkloadKind::DaemonSet, WorkloadKind::Job].contains(&workload.kind) {
            object["spec"]["replicas"] = workload.replicas.into();
        }
        if workload.rolls() {
            let rolling: Map<String, Value> =
                block(workload).into_iter().map(|(key, value)| (key.into(), value)).collect();
            let rolling = Some(rolling).filter(|block| !block.is_empty());
            object["spec"][workload.strategy_field()] =
                json!({ "type": strategy_name(workload.strategy), "rollingUpdate": rolling });
            object["spec"]["selector"] = selector(workload.selector.as_ref());
            object["spec"]["minReadySeconds"] = json!(count((workload.min_ready / SECOND) as u32));
            object["spec"]["paused"] = json!(workload.paused.then_some(true));
        }
        object
    }

    fn named_fields(&self, item: &Item) -> Value {
        let (objects, key) = (&self.cluster.snapshot.objects, item.key());
        let mut object = match item.resource.kind {
            Some(Kind::Service) => objects.services.get(&key).map(|it| json!({ "spec": { "selector": map(&it.spec.selector) } })),
            Some(Kind::PersistentVolumeClaim) => objects.claims.get(&key).map(|it| json!(it)),
            Some(Kind::PersistentVolume) => objects.volumes.get(&key).map(|it| json!(it)),
            Some(Kind::ResourceQuota) => self.quota(item).map(|quota| {
                let used: Amounts = quota.hard.keys().map(|name| (name.clone(), quota.used(name))).collect();
                json!({ "spec": { "hard": amounts(&quota.hard) }, "status": { "hard": amounts(&quota.hard), "used": amounts(&used) } })
            }),
            _ => None,
        }
        .unwrap_or(json!({}));
        object["metadata"] = json!({});
        object
    }

    fn owner(&self, id: Option<WorkloadId>) -> Value {
        let owner = id.map(|id| &self.sim.world.workloads[id]);
        json!(owner.map(|owner| [json!({ "controller": true, "kind": owner.kind.name(), "name": owner.name })]))
    }
}

fn node(node: &Node) -> Value {
    if !node.is_known() {
        return json!({});
    }
    let taint = |it: &Taint| json!({ "key": it.key, "value": text(&it.value), "effect": format!("{:?}", it.effect) });
    let room = &node.allocatable;
    json!({
        "spec": { "unschedulable": node.unschedulable.then_some(true), "taints": list(node.taints.iter().map(taint)) },
        "status": {
            "allocatable": { "cpu": amount("cpu", room.cpu), "memory": amount("memory", room.memory), "pods": room.pods.to_string() },
            "conditions": [{ "type": "Ready", "status": super::describe::readiness(node) }],
            "nodeInfo": known([("kubeletVersion", node.kubelet_version.as_ref().map(|version| json!(version)))]),
        },
    })
}

fn budget(budget: &Budget) -> Value {
    let (least, most) = match budget.rule {
        BudgetRule::MinAvailable(least) => (Some(least.json()), None),
        BudgetRule::MaxUnavailable(most) => (None, Some(most.json())),
        BudgetRule::Neither => (None, None),
    };
    let status = budget.status;
    json!({
        "spec": {
            "minAvailable": least, "maxUnavailable": most, "selector": selector(budget.selector.as_ref()),
            "unhealthyPodEvictionPolicy": budget.always_allow.then_some("AlwaysAllow"),
        },
        "status": {
            "currentHealthy": status.current_healthy, "desiredHealthy": status.desired_healthy,
            "disruptionsAllowed": status.disruptions_allowed, "expectedPods": status.expected_pods,
        },
    })
}

fn pod_spec(spec: &PodSpec) -> Value {
    let containers = |is_main: bool| {
        list(spec.containers.iter().filter(|it| (it.role == ContainerRole::Main) == is_main).map(container))
    };
    json!({
        "containers": containers(true),
        "initContainers": containers(false),
        "nodeSelector": selector(Some(&spec.node_selector))["matchLabels"],
        "priorityClassName": spec.priority_class,
        "restartPolicy": format!("{:?}", spec.restart_policy),
        "terminationGracePeriodSeconds": spec.grace() / SECOND,
    })
}

fn container(container: &Container) -> Value {
    let names =
        ["cpu", "memory", "ephemeral-storage"].into_iter().chain(container.requests.extended.iter().map(|it| &*it.0));
    let requests: Amounts = names.filter_map(|name| Some((name.into(), container.request(name)?))).collect();
    let mut fields = json!({
        "name": container.name,
        "image": container.image,
        "resources": { "requests": amounts(&requests), "limits": amounts(&container.limits) },
        "readinessProbe": container.readiness_probe.map(|probe| json!({ "periodSeconds": probe.period / SECOND })),
    });
    // Of a hook, the model keeps only how long it takes.
    if !container.has_pre_stop {
        fields["lifecycle"] = json!({ "preStop": null });
    }
    fields
}

fn toleration(it: &Toleration) -> Value {
    json!({
        "key": text(&it.key),
        "operator": it.value.is_none().then_some("Exists"),
        "value": it.value.as_ref().and_then(text),
        "effect": it.effect.map(|effect| format!("{effect:?}")),
        "tolerationSeconds": it.toleration_time.map(|time| time / SECOND),
    })
}

fn condition(name: &str, holds: bool) -> Value {
    json!({ "type": name, "status": if holds { "True" } else { "False" } })
}

fn selector(selector: Option<&Selector>) -> Value {
    selector.and_then(|it| selector_json(it).parse().ok()).unwrap_or_default()
}

fn text(name: &Name) -> Option<&str> {
    Some(&**name).filter(|name| !name.is_empty())
}

fn map(labels: &Labels) -> Value {
    entries(labels.iter().map(|(key, value)| (key, value.to_string())))
}

fn amounts(amounts: &Amounts) -> Value {
    entries(amounts.iter().map(|(name, size)| (name, amount(name, *size))))
}

fn entries<'a>(pairs: impl Iterator<Item = (&'a Name, String)>) -> Value {
    let map: Map<String, Value> = pairs.map(|(key, value)| (key.to_string(), value.into())).collect();
    json!(Some(map).filter(|map| !map.is_empty()))
}

fn list(items: impl IntoIterator<Item = Value>) -> Value {
    json!(Some(Vec::from_iter(items)).filter(|items| !items.is_empty()))
}

/// Leaves out the fields whose values are not known.
fn known<const N: usize>(fields: [(&str, Option<Value>); N]) -> Value {
    fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// Also drops the maps that hold nothing but nulls.
pub(super) fn without_nulls(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        Value::Object(fields) if !fields.is_empty() => {
            let pruned = fields.into_iter().map(|(name, field)| (name, without_nulls(field)));
            let kept: Map<String, Value> = pruned.filter(|(_, field)| !field.is_null()).collect();
            json!(Some(kept).filter(|kept| !kept.is_empty()))
        }
        value => value,
    }
}

/// As `-o yaml` or `-o json` prints it.
pub(super) fn written(object: Value, format: &str) -> Outcome<String> {
    let object = without_nulls(object);
    if format == "yaml" {
        return Ok(serde_yaml::to_string(&object).map_err(Failure::error)?.trim_end().to_owned());
    }
    let mut json = Vec::new();
    let formatter = serde_json::ser::PrettyFormatter::with_indent(b"    ");
    object.serialize(&mut serde_json::Serializer::with_formatter(&mut json, formatter)).map_err(Failure::error)?;
    String::from_utf8(json).map_err(Failure::error)
}
