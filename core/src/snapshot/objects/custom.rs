//! Operators' custom resources, of which a few listed fields are kept.

use serde_json::{Value, json};

use super::Other;
use crate::model::Name;
use crate::snapshot::{Kind, tree};

/// The fields of each kind, as JSON pointers. Of a list or a map, only that it is there is kept.
const FIELDS: &[(Kind, &[&str])] = &[
    (
        Kind::Cluster,
        &["/spec/instances", "/spec/nodeMaintenanceWindow/inProgress", "/spec/nodeMaintenanceWindow/reusePVC"],
    ),
    (Kind::postgresql, &["/spec/numberOfInstances", "/spec/maintenanceWindows"]),
    (Kind::Setting, &["/value"]),
    (Kind::Replica, &["/spec/nodeID", "/spec/volumeName", "/spec/healthyAt", "/spec/failedAt", "/status/currentState"]),
    (Kind::CephBlockPool, &["/spec/failureDomain"]),
    (Kind::Elasticsearch, &["/status/health", "/spec/podDisruptionBudget"]),
    (Kind::VirtualMachineInstance, &["/spec/evictionStrategy", MIGRATABLE]),
    (Kind::KubeVirt, &["/spec/configuration/evictionStrategy"]),
];

/// Where the status of the condition `LiveMigratable` is kept.
const MIGRATABLE: &str = "/status/liveMigratable";

/// Longhorn's other settings may hold addresses and credentials.
const SETTINGS: [&str; 2] = ["node-drain-policy", "kubernetes-cluster-autoscaler-enabled"];

impl Kind {
    pub fn is_operators(self) -> bool {
        FIELDS.iter().any(|(kind, _)| *kind == self)
    }
}

impl Other {
    pub(in crate::snapshot) fn of_operator(kind: Kind, object: &mut Value) -> Result<Self, String> {
        let is_wanted = kind != Kind::Setting || SETTINGS.iter().any(|name| object["metadata"]["name"] == *name);
        let pointers = FIELDS.iter().filter(|(other, _)| *other == kind && is_wanted).flat_map(|(_, all)| all.iter());
        let fields = pointers.filter_map(|&pointer| Some((pointer.into(), field(object, pointer)?))).collect();
        let mut resource: Self = tree::read(&mut json!({ "metadata": object["metadata"].take() }))?;
        resource.trim(kind);
        Ok(Self { fields, ..resource })
    }
}

/// From the object as the cluster has it, or as a scenario stored it.
fn field(object: &Value, pointer: &str) -> Option<Name> {
    let condition = || {
        let conditions = object["status"]["conditions"].as_array().filter(|_| pointer == MIGRATABLE)?;
        conditions.iter().find(|it| it["type"] == "LiveMigratable")?.get("status")
    };
    match object.pointer(pointer).or_else(condition).or_else(|| object["drainplan/fields"].get(pointer))? {
        Value::Null => None,
        Value::String(text) => Some(text.as_str().into()),
        Value::Array(items) if items.is_empty() => None,
        Value::Array(_) | Value::Object(_) => Some("true".into()),
        scalar @ (Value::Bool(_) | Value::Number(_)) => Some(scalar.to_string().into()),
    }
}
