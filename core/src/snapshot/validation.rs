//! The commonest faults for which the API server refuses a manifest (`pkg/apis/core/validation/validation.go`, 1.34).
//!
//! They are looked for while reading, since most are in fields that are not kept. `lab/refusals.json` has the real words.

use serde::Deserialize;
use serde_json::Value;

use super::objects::Amount;
use super::tree::items;

const SPEC: &str = "spec.template.spec";

/// The first fault in a workload's selector or pod template.
pub(super) fn of_workload(workload: &Value) -> Option<String> {
    let spec = &workload["spec"]["template"]["spec"];
    let containers = || ["containers", "initContainers"].into_iter().flat_map(|list| entries(spec, SPEC, list));
    let claims = items(&workload["spec"]["volumeClaimTemplates"]).map(|claim| &claim["metadata"]);
    let volumes: Vec<&Value> = items(&spec["volumes"]).chain(claims).map(|volume| &volume["name"]).collect();
    let mut names = Vec::new();
    let twin = containers().find(|(_, container)| {
        let is_twin = names.contains(&&container["name"]);
        names.push(&container["name"]);
        is_twin
    });
    (containers().find_map(|(path, it)| container(&path, it, &volumes)))
        .or_else(|| twin.map(|(path, it)| format!("{path}.name: Duplicate value: {}", it["name"])))
        .or_else(|| entries(spec, SPEC, "tolerations").find_map(|(path, it)| toleration(&path, it)))
        .or_else(|| entries(spec, SPEC, "topologySpreadConstraints").find_map(|(path, it)| spread(&path, it)))
        .or_else(|| ["podAffinity", "podAntiAffinity"].into_iter().find_map(|kind| affinity(spec, kind)))
}

/// Labels written straight under a selector. Passed over, they would leave it selecting every pod.
pub(super) fn of_selector(path: &str, selector: &Value) -> Option<String> {
    let stray = selector.as_object()?.keys().find(|key| !matches!(key.as_str(), "matchLabels" | "matchExpressions"))?;
    Some(format!("strict decoding error: unknown field \"{path}.{stray}\""))
}

fn container(path: &str, container: &Value, volumes: &[&Value]) -> Option<String> {
    let unquoted = items(&container["env"]).find_map(|variable| match variable["value"] {
        Value::Number(_) => Some("number"),
        Value::Bool(_) => Some("bool"),
        _ => None,
    });
    if let Some(kind) = unquoted {
        return Some(format!(
            "json: cannot unmarshal {kind} into Go struct field EnvVar.{SPEC}.containers.env.value of type string"
        ));
    }
    if is_blank(&container["image"]) {
        return Some(format!("{path}.image: Required value"));
    }
    let mut mounts = entries(container, path, "volumeMounts");
    if let Some((path, mount)) = mounts.find(|(_, mount)| !volumes.contains(&&mount["name"])) {
        return Some(format!("{path}.name: Not found: {}", mount["name"]));
    }
    let resources = &container["resources"];
    resources["requests"].as_object()?.iter().find_map(|(name, request)| {
        let (request, limit) =
            (Amount::deserialize(request).ok()?, Amount::deserialize(&resources["limits"][name]).ok()?);
        let complaint = format!("must be less than or equal to {name} limit of {}", limit.text());
        let is_over = (request.units(), request.millis()) > (limit.units(), limit.millis());
        is_over.then(|| format!("{path}.resources.requests: Invalid value: {:?}: {complaint}", request.text()))
    })
}

fn toleration(path: &str, toleration: &Value) -> Option<String> {
    let (field, shown, complaint) = match toleration["operator"] == "Exists" {
        true if !is_blank(&toleration["value"]) => {
            ("operator", "value", "value must be empty when `operator` is 'Exists'")
        }
        false if is_blank(&toleration["key"]) => (
            "operator",
            "operator",
            "operator must be Exists when `key` is empty, which means \"match all values and all keys\"",
        ),
        _ if !toleration["tolerationSeconds"].is_null() && toleration["effect"] != "NoExecute" => {
            ("effect", "effect", "effect must be 'NoExecute' when `tolerationSeconds` is set")
        }
        _ => return None,
    };
    Some(format!("{path}.{field}: Invalid value: {:?}: {complaint}", toleration[shown].as_str().unwrap_or_default()))
}

fn spread(path: &str, constraint: &Value) -> Option<String> {
    match constraint["maxSkew"].as_i64().unwrap_or(0) {
        skew @ ..=0 => Some(format!("{path}.maxSkew: Invalid value: {skew}: must be greater than zero")),
        _ => term(path, constraint),
    }
}

fn affinity(spec: &Value, kind: &str) -> Option<String> {
    let path = format!("{SPEC}.affinity.{kind}");
    let mut required = entries(&spec["affinity"][kind], &path, "requiredDuringSchedulingIgnoredDuringExecution");
    required.find_map(|(path, it)| term(&path, it))
}

fn term(path: &str, term: &Value) -> Option<String> {
    let keyless =
        is_blank(&term["topologyKey"]).then(|| format!("{path}.topologyKey: Required value: can not be empty"));
    of_selector(&format!("{path}.labelSelector"), &term["labelSelector"]).or(keyless)
}

fn is_blank(value: &Value) -> bool {
    value.is_null() || value == ""
}

/// The items of one of `parent`'s lists, each with its path.
fn entries<'a>(parent: &'a Value, path: &'a str, list: &'a str) -> impl Iterator<Item = (String, &'a Value)> {
    items(&parent[list]).enumerate().map(move |(at, item)| (format!("{path}.{list}[{at}]"), item))
}
