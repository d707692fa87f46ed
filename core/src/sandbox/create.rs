//! The commands that write a manifest themselves: `kubectl run`, `create deployment`, `create pdb` and `create namespace`.

use serde_json::{Map, Value, json};

use super::Sandbox;
use super::apply::Manifest;
use super::call::{Call, Complaint, DryRun, Failure, Outcome};
use super::fields::written;
use super::marks::label_change;

impl Sandbox {
    pub(super) fn run_pod(&mut self, call: &Call) -> Outcome {
        let (image, name) = (required_image(call)?, name(call)?);
        let labels = call.value("labels").map_or_else(|| Ok(json!({ "run": name })), labels)?;
        let policy = call.value("restart").unwrap_or("Always");
        if !["Always", "OnFailure", "Never"].contains(&policy) {
            return Err(call.misuse(&format!("invalid restart policy: {policy}")));
        }
        let spec = json!({
            "restartPolicy": policy,
            "dnsPolicy": "ClusterFirst",
            "containers": [{ "name": name, "image": image, "resources": {} }],
        });
        let mut pod = object("v1", "Pod", name, spec);
        pod["metadata"]["labels"] = labels;
        self.submit(call, pod, json!({}))
    }

    pub(super) fn create_deployment(&mut self, call: &Call) -> Outcome {
        let (image, name) = (required_image(call)?, name(call)?);
        let container = image.rsplit('/').next().and_then(|last| last.split([':', '@']).next());
        let container = container.map(|name| name.to_lowercase().replace(['_', '.'], "-"));
        let spec = json!({
            "replicas": call.integer("replicas")?.unwrap_or(1),
            "selector": { "matchLabels": { "app": name } },
            "template": { "metadata": { "labels": { "app": name } }, "spec": { "containers": [{ "name": container, "image": image, "resources": {} }] } },
            "strategy": {},
        });
        let mut deployment = object("apps/v1", "Deployment", name, spec);
        deployment["metadata"]["labels"] = json!({ "app": name });
        self.submit(call, deployment, json!({})).map_err(failed_to_create("deployment"))
    }

    pub(super) fn create_namespace(&mut self, call: &Call) -> Outcome {
        self.submit(call, object("v1", "Namespace", name(call)?, json!({})), json!({}))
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
        let status = json!({ "currentHealthy": 0, "desiredHealthy": 0, "disruptionsAllowed": 0, "expectedPods": 0 });
        self.submit(call, object("policy/v1", "PodDisruptionBudget", name, spec), status)
            .map_err(failed_to_create("poddisruptionbudgets"))
    }

    /// An object that the sandbox has written, as the reader takes it.
    pub(super) fn generated(&self, call: &Call, object: &Value) -> Outcome<Manifest> {
        let manifest = self.read(call, "the object", &object.to_string())?.objects.pop();
        manifest.ok_or_else(|| Failure::error("the object cannot be read"))
    }

    /// Creates the object, or in a client's dry run only prints it, with this empty `status`.
    fn submit(&mut self, call: &Call, mut object: Value, status: Value) -> Outcome {
        let manifest = self.generated(call, &object)?;
        let (resource, _, name) = manifest.identity()?;
        match (call.dry_run()? == Some(DryRun::Client), call.value("output")) {
            (false, None) => return self.send(manifest, false),
            (true, None) => self.say(format!("{}/{name} created", resource.one())),
            (true, Some(format @ ("yaml" | "json"))) => {
                object["metadata"]["namespace"] = call.value("namespace").filter(|_| resource.is_namespaced()).into();
                object["status"] = status;
                self.say(written(object, format)?);
            }
            (_, Some(_)) => {
                return Err(Failure::unsupported("Here the sandbox has -o yaml and -o json, with --dry-run=client."));
            }
        }
        Ok(())
    }
}

fn failed_to_create(noun: &str) -> impl Fn(Failure) -> Failure {
    move |failure| failure.map_server(|_, message| Complaint::Kubectl(format!("failed to create {noun}: {message}")))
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
