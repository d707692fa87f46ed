//! The Events that the scheduler and the controllers would have written, from the log.

use serde_json::{Value, json};

use super::Sandbox;
use super::columns::{Row, row};
use crate::engine::log::{Cause, Change};
use crate::model::{Name, PodId, WorkloadId, WorkloadKind};

pub(super) struct Event {
    pub namespace: Name,
    kind: String,
    object: Name,
    is_warning: bool,
    reason: &'static str,
    message: String,
}

impl Sandbox {
    /// Each with its place in the log.
    pub(super) fn events(&self) -> impl Iterator<Item = (usize, Event)> {
        (0..self.sim.log.len()).filter_map(|at| Some((at, self.event(at)?)))
    }

    pub(super) fn event(&self, at: usize) -> Option<Event> {
        let world = &self.sim.world;
        let of_pod = |id: PodId, is_warning, reason, message| {
            let pod = &world.pods[id];
            Event {
                namespace: pod.namespace.clone(),
                kind: "Pod".into(),
                object: pod.name.clone(),
                is_warning,
                reason,
                message,
            }
        };
        let of_owner = |id: WorkloadId, is_warning, reason, message| {
            let (owner, kind) = (&world.workloads[id], world.workloads[id].kind.name().into());
            let event = Event {
                namespace: owner.namespace.clone(),
                kind,
                object: owner.name.clone(),
                is_warning,
                reason,
                message,
            };
            (!matches!(owner.kind, WorkloadKind::Custom(_))).then_some(event)
        };
        let by_owner = |id: PodId, reason, [verb, done]: [&str; 2]| {
            let (name, owner) = (&world.pods[id].name, world.pods[id].controller?);
            let message = match &world.workloads[owner] {
                set if set.kind == WorkloadKind::StatefulSet => {
                    format!("{verb} Pod {name} in StatefulSet {} successful", set.name)
                }
                _ => format!("{done} pod: {name}"),
            };
            of_owner(owner, false, reason, message)
        };
        match &self.sim.log[at].change {
            Change::PodCreated(pod) => by_owner(*pod, "SuccessfulCreate", ["create", "Created"]),
            Change::PodTerminating(pod, Cause::Controller) => by_owner(*pod, "SuccessfulDelete", ["delete", "Deleted"]),
            Change::PodBound(pod, node) if world.pods[*pod].spec.node_name.is_none() => {
                let message =
                    format!("Successfully assigned {} to {}", world.pods[*pod].key(), world.nodes[*node].name);
                Some(of_pod(*pod, false, "Scheduled", message))
            }
            Change::PodUnschedulable(pod, why) => Some(of_pod(*pod, true, "FailedScheduling", why.message.clone())),
            Change::CreationRefused(refused) => of_owner(
                refused.controller,
                true,
                "FailedCreate",
                format!("Error creating: {}", refused.denial.message),
            ),
            _ => None,
        }
    }
}

impl Event {
    pub fn name(&self, at: usize) -> Name {
        format!("{}.{at:x}", self.object).into()
    }

    /// One that a field selector may name.
    pub fn field(&self, name: &str) -> String {
        let fields = self.fields();
        fields.pointer(&format!("/{}", name.replace('.', "/"))).and_then(Value::as_str).unwrap_or_default().into()
    }

    pub fn fields(&self) -> Value {
        json!({
            "involvedObject": { "kind": self.kind, "name": self.object, "namespace": self.namespace },
            "type": self.severity(),
            "reason": self.reason,
            "message": self.message,
        })
    }

    pub fn columns(&self, age: &str) -> Row {
        let object = format!("{}/{}", self.kind.to_lowercase(), self.object);
        row!["LAST SEEN": age, "TYPE": self.severity(), "REASON": self.reason, "OBJECT": object, "MESSAGE": self.message]
    }

    fn severity(&self) -> &'static str {
        if self.is_warning { "Warning" } else { "Normal" }
    }
}
