//! Small, crowded clusters: as plain facts for the judge, and as the objects that kubectl would list.

use proptest::collection::vec;
use proptest::option::weighted as sometimes;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::model::{HOSTNAME, ZONE};

const LONG_AGO: &str = "2026-01-01T00:00:00Z";
const MOST_APPS: usize = 6;

#[derive(Clone, Debug)]
pub struct Scene {
    pub machines: Vec<Machine>,
    pub apps: Vec<App>,
    /// The first so many nodes.
    drained: usize,
    pub timeout: u32,
    pub shutdown: u32,
}

#[derive(Clone, Debug)]
pub struct Machine {
    pub zone: u8,
    pub cpu: u32,
    pub slots: usize,
    pub tainted: bool,
    pub ssd: bool,
}

#[derive(Clone, Debug)]
pub struct App {
    kind: &'static str,
    /// The node of each pod. Rules bind only at placement, so these may break any of them.
    pub homes: Vec<usize>,
    pub cpu: u32,
    priority: i32,
    pub tolerates_all: bool,
    pub needs_ssd: bool,
    pub host_port: bool,
    /// Another app, or itself, and a topology key.
    pub near: Option<(usize, &'static str)>,
    pub apart: Option<(usize, &'static str)>,
    pub spread: Option<(usize, &'static str)>,
    /// The zone of the volume that its pods share.
    pub volume: Option<u8>,
    pub budget: Option<Budget>,
}

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub is_minimum: bool,
    pub is_percent: bool,
    pub amount: usize,
}

pub fn scene() -> impl Strategy<Value = Scene> {
    let rare = || proptest::bool::weighted(0.15);
    let key = || select(&[HOSTNAME, ZONE]);
    let machine = (0..3u8, select(&[1000, 2000, 4000]), select(&[4usize, 110, 110]), rare(), any::<bool>())
        .prop_map(|(zone, cpu, slots, tainted, ssd)| Machine { zone, cpu, slots, tainted, ssd });
    let budget = (any::<bool>(), any::<bool>(), 0..3usize).prop_map(|(is_minimum, is_percent, step)| Budget {
        is_minimum,
        is_percent,
        amount: if is_percent { 25 + 25 * step } else { step },
    });
    let kind = select(&["Deployment", "Deployment", "Deployment", "StatefulSet", "StatefulSet", "DaemonSet", "Job"]);
    let size = (kind, vec(0..6usize, 1..6), select(&[0, 100, 400, 900]), select(&[0, 0, 10, 1000]));
    let peers = (
        sometimes(0.15, (0..MOST_APPS, key())),
        sometimes(0.3, (0..MOST_APPS, key())),
        sometimes(0.3, (1..3usize, key())),
    );
    let app = (size, (rare(), rare(), rare()), peers, sometimes(0.1, 0..3u8), sometimes(0.5, budget)).prop_map(
        |(
            (kind, homes, cpu, priority),
            (tolerates_all, needs_ssd, host_port),
            (near, apart, spread),
            volume,
            budget,
        )| App {
            kind,
            homes,
            cpu,
            priority,
            tolerates_all,
            needs_ssd,
            host_port,
            near,
            apart,
            spread,
            volume,
            budget,
        },
    );
    (vec(machine, 2..=6), vec(app, 1..=MOST_APPS), 1..=2usize, select(&[0, 0, 45]), select(&[0, 1, 20])).prop_map(
        |(machines, apps, drained, timeout, shutdown)| Scene { machines, apps, drained, timeout, shutdown }.tidied(),
    )
}

impl Scene {
    /// Points every index at something that exists.
    fn tidied(mut self) -> Self {
        let (nodes, apps) = (self.machines.len(), self.apps.len());
        for app in &mut self.apps {
            app.homes.iter_mut().for_each(|home| *home %= nodes);
            app.near.iter_mut().chain(&mut app.apart).for_each(|(other, _)| *other %= apps);
            if app.kind == "DaemonSet" {
                (app.homes, app.tolerates_all, app.needs_ssd, app.spread) = ((0..nodes).collect(), true, false, None);
            }
        }
        self
    }

    pub fn command(&self) -> String {
        let nodes: String = (0..self.drained).map(|node| format!(" n{node}")).collect();
        format!("kubectl drain{nodes} --ignore-daemonsets --timeout={}s", self.timeout)
    }

    pub fn objects(&self) -> Vec<Value> {
        let nodes = self.machines.iter().enumerate().map(|(index, machine)| machine.object(&format!("n{index}")));
        nodes.chain(self.apps.iter().enumerate().flat_map(|(index, app)| app.objects(&format!("a{index}")))).collect()
    }
}

impl Machine {
    fn object(&self, name: &str) -> Value {
        let labels = json!({HOSTNAME: name, ZONE: format!("z{}", self.zone), "ssd": self.ssd.to_string()});
        let taints = Vec::from_iter(self.tainted.then(|| json!({"key": "special", "effect": "NoSchedule"})));
        let allocatable = json!({"cpu": format!("{}m", self.cpu), "memory": "8Gi", "pods": self.slots.to_string()});
        json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": labels}, "spec": {"taints": taints},
            "status": {"allocatable": allocatable, "conditions": [{"type": "Ready", "status": "True"}]}})
    }
}

impl App {
    fn objects(&self, name: &str) -> Vec<Value> {
        let mut objects = vec![self.workload(self.kind, name, json!({"app": name}))];
        if self.kind == "Deployment" {
            let labels = json!({"app": name, "pod-template-hash": "h"});
            objects.push(owned(self.workload("ReplicaSet", &format!("{name}-h"), labels), &objects[0]));
        }
        let owner = objects[objects.len() - 1].clone();
        objects.extend(self.homes.iter().enumerate().map(|(ordinal, home)| {
            let mut pod = object("v1", "Pod", &format!("{name}-{ordinal}"), self.pod_spec(name));
            pod["metadata"]["labels"] = owner["spec"]["template"]["metadata"]["labels"].clone();
            pod["spec"]["nodeName"] = json!(format!("n{home}"));
            let ready = json!({"type": "Ready", "status": "True", "lastTransitionTime": LONG_AGO});
            pod["status"] = json!({"phase": "Running", "conditions": [ready]});
            owned(pod, &owner)
        }));
        objects.extend(self.budget.map(|Budget { is_minimum, is_percent, amount }| {
            let field = if is_minimum { "minAvailable" } else { "maxUnavailable" };
            let amount = if is_percent { json!(format!("{amount}%")) } else { json!(amount) };
            object("policy/v1", "PodDisruptionBudget", name, json!({field: amount, "selector": selecting(name)}))
        }));
        if let Some(zone) = self.volume {
            let term = json!({"matchExpressions": [{"key": ZONE, "operator": "In", "values": [format!("z{zone}")]}]});
            objects.push(json!({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": name},
                "spec": {"nodeAffinity": {"required": {"nodeSelectorTerms": [term]}}}}));
            let mut claim = object(
                "v1",
                "PersistentVolumeClaim",
                name,
                json!({"volumeName": name, "accessModes": ["ReadWriteMany"]}),
            );
            claim["status"] = json!({"phase": "Bound"});
            objects.push(claim);
        }
        objects
    }

    fn workload(&self, kind: &str, name: &str, labels: Value) -> Value {
        let count = self.homes.len();
        let template = json!({"metadata": {"labels": labels}, "spec": self.pod_spec(labels["app"].as_str().unwrap())});
        let spec =
            json!({"replicas": count, "parallelism": count, "selector": {"matchLabels": labels}, "template": template});
        let mut workload = object(if kind == "Job" { "batch/v1" } else { "apps/v1" }, kind, name, spec);
        workload["status"] = match kind {
            "Job" => json!({"active": count, "ready": count}),
            "DaemonSet" => json!({"desiredNumberScheduled": count, "currentNumberScheduled": count,
                "updatedNumberScheduled": count, "numberReady": count, "numberAvailable": count}),
            _ => {
                json!({"replicas": count, "updatedReplicas": count, "readyReplicas": count, "availableReplicas": count})
            }
        };
        workload
    }

    fn pod_spec(&self, name: &str) -> Value {
        let required = |rule: Option<(usize, &str)>| {
            let term =
                rule.map(|(other, key)| json!({"topologyKey": key, "labelSelector": selecting(&format!("a{other}"))}));
            json!({"requiredDuringSchedulingIgnoredDuringExecution": Vec::from_iter(term)})
        };
        let spread = self.spread.map(|(skew, key)| {
            json!({"maxSkew": skew, "topologyKey": key, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selecting(name)})
        });
        let ports = Vec::from_iter(self.host_port.then(|| json!({"containerPort": 80, "hostPort": 80})));
        let volume = self.volume.map(|_| json!({"name": "data", "persistentVolumeClaim": {"claimName": name}}));
        json!({
            "containers": [{"name": "main", "image": "app", "ports": ports, "resources": {"requests": {"cpu": format!("{}m", self.cpu)}}}],
            "priority": self.priority,
            "tolerations": Vec::from_iter(self.tolerates_all.then(|| json!({"operator": "Exists"}))),
            "nodeSelector": if self.needs_ssd { json!({"ssd": "true"}) } else { json!({}) },
            "affinity": {"podAffinity": required(self.near), "podAntiAffinity": required(self.apart)},
            "topologySpreadConstraints": Vec::from_iter(spread),
            "volumes": Vec::from_iter(volume),
        })
    }
}

fn object(api_version: &str, kind: &str, name: &str, spec: Value) -> Value {
    let metadata =
        json!({"namespace": "shop", "name": name, "uid": format!("{kind}-{name}"), "creationTimestamp": LONG_AGO});
    json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec})
}

fn owned(mut object: Value, owner: &Value) -> Value {
    object["metadata"]["ownerReferences"] = json!([{"apiVersion": owner["apiVersion"], "kind": owner["kind"],
        "name": owner["metadata"]["name"], "uid": owner["metadata"]["uid"], "controller": true}]);
    object
}

fn selecting(app: &str) -> Value {
    json!({"matchLabels": {"app": app}})
}
