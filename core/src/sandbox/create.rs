//! The commands that write a manifest themselves: `kubectl run`, `create deployment` and `create pdb`.

use serde_json::{Map, Value, json};

use super::Sandbox;
use super::apply::Manifest;
use super::call::{Call, Complaint, Failure, Outcome};
use super::marks::label_change;

impl Sandbox {
    pub(super) fn run_pod(&mut self, call: &Call) -> Outcome {
        let (image, name) = (required_image(call)?, name(call)?);
        let labels = call.value("labels").map_or_else(|| Ok(json!({ "run": name })), labels)?;
        let policy = call.value("restart").unwrap_or("Always");
        if !["Always", "OnFailure", "Never"].contains(&policy) {
            return Err(call.misuse(&format!("invalid restart policy: {policy}")));
        }
        let spec = json!({ "restartPolicy": policy, "containers": [{ "name": name, "image": image }] });
        let mut pod = object("v1", "Pod", name, spec);
        pod["metadata"]["labels"] = labels;
        let manifest = self.generated(call, &pod)?;
        self.send(manifest, false)
    }

    pub(super) fn create_deployment(&mut self, call: &Call) -> Outcome {
        let (image, name) = (required_image(call)?, name(call)?);
        let container = image.rsplit('/').next().and_then(|last| last.split([':', '@']).next());
        let container = container.map(|name| name.to_lowercase().replace(['_', '.'], "-"));
        let spec = json!({
            "replicas": call.integer("replicas")?.unwrap_or(1),
            "selector": { "matchLabels": { "app": name } },
            "template": { "metadata": { "labels": { "app": name } }, "spec": { "containers": [{ "name": container, "image": image }] } },
        });
        self.create_object(call, "deployment", &object("apps/v1", "Deployment", name, spec))
    }

    pub(super) fn create_budget(&mut self, call: &Call) -> Outcome {
        let name = name(call)?;
        let selector = labels(call.value("selector").ok_or_else(|| Failure::error("a selector must be specified"))?)?;
        let (field, count) = match (call.value("min-available"), call.value("max-unavailable")) {
            (Some(count), None) => ("minAvailable", count),
            (None, Some(count)) => ("maxUnavailable", count),
            (None, None) => return Err(Failure::error("one of min-available or max-unavailable must be specified")),
            _ => return Err(Failure::error("min-available and max-unavailable cannot be both specified")),
        };
        let count = count.parse::<i32>().map_or(count.into(), Value::from);
        let spec = json!({ "selector": { "matchLabels": selector }, field: count });
        self.create_object(call, "poddisruptionbudgets", &object("policy/v1", "PodDisruptionBudget", name, spec))
    }

    /// An object that the sandbox has written, as the reader takes it.
    pub(super) fn generated(&self, call: &Call, object: &Value) -> Outcome<Manifest> {
        let manifest = self.read(call, "the object", &object.to_string())?.objects.pop();
        manifest.ok_or_else(|| Failure::error("the object cannot be read"))
    }

    fn create_object(&mut self, call: &Call, noun: &str, object: &Value) -> Outcome {
        let manifest = self.generated(call, object)?;
        let reword = |_, message| Complaint::Kubectl(format!("failed to create {noun}: {message}"));
        self.send(manifest, false).map_err(|failure| failure.map_server(reword))
    }
}

pub(super) fn object(api_version: &str, kind: &str, name: &str, spec: Value) -> Value {
    json!({ "apiVersion": api_version, "kind": kind, "metadata": { "name": name }, "spec": spec })
}

/// What follows the name is the container's command, which makes no difference here.
fn name<'a>(call: &'a Call) -> Outcome<&'a str> {
    call.words().first().map(String::as_str).ok_or_else(|| call.misuse("exactly one NAME is required, got 0"))
}

fn required_image<'a>(call: &'a Call) -> Outcome<&'a str> {
    call.value("image")
        .filter(|image| !image.is_empty())
        .ok_or_else(|| Failure::error("required flag(s) \"image\" not set"))
}

fn labels(text: &str) -> Outcome<Value> {
    let mut labels = Map::new();
    for word in text.split(',') {
        let (key, value) = label_change(word)?;
        labels.insert(key.into(), value.into());
    }
    Ok(labels.into())
}
