//! `kubectl delete` (kubectl `pkg/cmd/delete`).

use super::call::{Call, Failure, Outcome};
use super::process::Wait;
use super::resources::{Found, Object, Unnamed};
use super::types::QUOTA;
use super::{Sandbox, Voice};
use crate::model::SECOND;

const IMMEDIATE: &str = "Warning: Immediate deletion does not wait for confirmation that the running resource has been \
    terminated. The resource may continue to run on the cluster indefinitely.";

impl Sandbox {
    pub(super) fn delete(&mut self, call: &Call) -> Outcome {
        let force = call.switch("force")?;
        let grace = match (call.integer("grace-period")?.filter(|&seconds| seconds >= 0), force) {
            (None | Some(0), true) => Some(0),
            (Some(_), true) => {
                return Err(Failure::error("--force and --grace-period greater than 0 cannot be specified together"));
            }
            (seconds, false) => seconds.map(|seconds| seconds.clamp(1, i32::MAX.into()) * SECOND),
        };
        let orphan = match call.value("cascade").unwrap_or("background") {
            "background" | "foreground" | "true" => false,
            "orphan" | "false" => true,
            other => {
                let choices = "Must be \"background\", \"foreground\", or \"orphan\"";
                return Err(Failure::error(format!("invalid cascade value ({other}). {choices}")));
            }
        };
        let mut found = self.doomed(call)?;
        if call.switch("ignore-not-found")? {
            found.missing.clear();
        } else if found.items.is_empty() && found.missing.is_empty() {
            self.say("No resources found");
        }
        if force {
            self.print(Voice::Err, IMMEDIATE);
        }
        let mut pods = Vec::new();
        self.for_each(found, |sandbox, item| {
            match item.object {
                Object::Node(id) => sandbox.sim.remove_node(id),
                Object::Budget(id) => sandbox.sim.delete_budget(id),
                Object::Named if item.resource == QUOTA => sandbox.sim.delete_quota(&item.namespace, &item.name),
                Object::Named | Object::Event(_) => {
                    return Err(Failure::unsupported(format!(
                        "The sandbox does not delete {}.",
                        item.resource.plural()
                    )));
                }
                Object::Workload(id) if sandbox.sim.world.top(id) != id => {
                    return Err(Failure::unsupported(
                        "The sandbox deletes a ReplicaSet only along with its Deployment.",
                    ));
                }
                Object::Workload(id) => sandbox.sim.delete_workload(id, orphan),
                Object::Pod(id) => {
                    sandbox.sim.delete_pod(id, grace);
                    pods.push(id);
                }
            }
            let place =
                if item.namespace.is_empty() { String::new() } else { format!(" from {} namespace", item.namespace) };
            sandbox.say(format!(
                "{} {:?} {}deleted{place}",
                item.resource.one(),
                item.name,
                if force { "force " } else { "" }
            ));
            Ok(())
        })?;
        if call.value("wait").is_none() || call.switch("wait")? {
            self.wait_for(Wait::Deletion(pods), None);
        }
        Ok(())
    }

    fn doomed(&self, call: &Call) -> Outcome<Found> {
        let files = call.named_files()?;
        if files.is_empty() {
            return self.find(call, call.words(), Unnamed::NeedsSelector);
        }
        let mut found = Found::default();
        for (name, text) in files {
            for manifest in self.read(call, name, text)?.objects {
                let (resource, namespace, name) = manifest.identity()?;
                match self.lookup(resource, namespace, name) {
                    Some(item) => found.items.push(item),
                    None => found.missing.push(resource.not_found(name)),
                }
            }
        }
        Ok(found)
    }
}
