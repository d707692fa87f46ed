//! Digests of templates, ConfigMaps, quotas and webhooks, which show a change without holding what changed.
//!
//! API defaults (`pkg/apis/core/v1/defaults.go`, 1.34) are left out, so a live object equals its own manifest.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Map, Value, json};

use super::objects::{Amount, DIGEST_ANNOTATION, Digest};
use super::tree::items;

/// Labels and annotations that controllers and `kubectl rollout restart` add to a template.
const ADDED: &[&str] = &[
    "batch.kubernetes.io/controller-uid",
    "batch.kubernetes.io/job-name",
    "controller-uid",
    "job-name",
    "kubectl.kubernetes.io/restartedAt",
    "pod-template-hash",
];

/// Notes a template's digest in its annotations, and every ConfigMap that it uses among its volumes.
pub(super) fn stamp_template(template: &mut Value) {
    stamp(template, |template| {
        let metadata = &template["metadata"];
        let parts = [("labels", metadata), ("annotations", metadata), ("finalizers", metadata), ("spec", template)];
        let host_network = template["spec"]["hostNetwork"] == true;
        hash(parts.map(|(key, parent)| digest(key, &parent[key], host_network)))
    });
    let Some(spec) = template.get_mut("spec").and_then(Value::as_object_mut) else { return };
    let mut names = BTreeMap::new();
    spec.values().for_each(|value| config_maps(value, &mut names));
    let Value::Array(volumes) = spec.entry("volumes").or_insert(json!([])) else { return };
    volumes.retain(|volume| volume["configMap"].is_null());
    for volume in volumes.iter_mut().filter_map(Value::as_object_mut) {
        if volume.keys().all(|key| key == "name") {
            volume.insert("emptyDir".to_owned(), json!({}));
        }
    }
    volumes.extend(
        names.into_iter().map(|(name, optional)| json!({ "configMap": { "name": name, "optional": optional } })),
    );
}

pub(super) fn stamp_config_map(map: &mut Value) {
    stamp(map, |map| hash(["data", "binaryData"].map(|key| digest("data", &map[key], false))));
}

pub(super) fn stamp_quota(quota: &mut Value) {
    stamp(quota, |quota| hash(digest("limits", &quota["spec"]["hard"], false)));
}

pub(super) fn stamp_webhooks(configuration: &mut Value) {
    if pod_webhooks(configuration).next().is_some() {
        stamp(configuration, |it| hash(pod_webhooks(it).collect::<Vec<_>>()));
    }
}

/// A digest of each webhook that sees pods. Its certificate is left out, since charts make one afresh each time.
fn pod_webhooks(configuration: &Value) -> impl Iterator<Item = u64> {
    items(&configuration["webhooks"]).filter_map(|webhook| {
        let resources = items(&webhook["rules"]).flat_map(|rule| items(&rule["resources"])).filter_map(Value::as_str);
        let seen: Vec<&str> = resources.filter(|name| matches!(name.split('/').next(), Some("pods" | "*"))).collect();
        let scope = ["name", "namespaceSelector", "objectSelector", "matchConditions"]
            .map(|key| digest("", &webhook[key], false));
        let operations: Vec<_> = items(&webhook["rules"]).map(|rule| digest("", &rule["operations"], false)).collect();
        (!seen.is_empty()).then(|| hash((seen, operations, scope, webhook["failurePolicy"] == "Ignore")))
    })
}

/// The digest of any value under `key`, unless it is empty or has only defaults.
pub(super) fn of_field(key: &str, value: &Value) -> Option<Digest> {
    digest(key, value, false).map(Digest::of_content)
}

/// An object from a stored scenario has its serial number already.
pub(super) fn is_stamped(object: &Value) -> bool {
    !object["metadata"]["annotations"][DIGEST_ANNOTATION].is_null()
}

fn stamp(object: &mut Value, digest: impl FnOnce(&Value) -> u64) {
    fn child<'a>(parent: &'a mut Value, key: &str) -> Option<&'a mut Value> {
        Some(parent.as_object_mut()?.entry(key).or_insert(json!({})))
    }
    if !is_stamped(object) {
        let digest = json!(Digest::of_content(digest(object)));
        if let Some(annotations) = child(object, "metadata").and_then(|metadata| child(metadata, "annotations")) {
            match annotations.as_object_mut() {
                Some(annotations) => _ = annotations.insert(DIGEST_ANNOTATION.to_owned(), digest),
                None => *annotations = json!({ DIGEST_ANNOTATION: digest }),
            }
        }
    }
}

/// Each by name, with whether every use of it is optional.
fn config_maps(value: &Value, names: &mut BTreeMap<String, bool>) {
    match value {
        Value::Array(list) => list.iter().for_each(|item| config_maps(item, names)),
        Value::Object(map) => {
            for (key, child) in map {
                match key.as_str() {
                    "configMap" | "configMapRef" | "configMapKeyRef" => {
                        if let Some(name) = child["name"].as_str() {
                            *names.entry(name.to_owned()).or_insert(true) &= child["optional"] == true;
                        }
                    }
                    _ => config_maps(child, names),
                }
            }
        }
        _ => {}
    }
}

/// The digest of the value under `key`, or `None` if the API server would not store it.
fn digest(key: &str, value: &Value, host_network: bool) -> Option<u64> {
    match value {
        Value::Null => None,
        Value::Array(list) if list.is_empty() => None,
        Value::Array(list) => Some(hash(list.iter().map(|item| digest(key, item, host_network)).collect::<Vec<_>>())),
        Value::Object(map) => {
            let is_free_form = matches!(key, "labels" | "annotations" | "matchLabels" | "nodeSelector" | "data");
            let mut sum = None;
            for (name, child) in map {
                let entry = match name.as_str() {
                    name if matches!(key, "labels" | "annotations") && ADDED.contains(&name) => None,
                    _ if is_free_form => Some(hash((name, scalar(child)))),
                    _ if matches!(key, "requests" | "limits" | "overhead") => Some(hash((name, amount(child)))),
                    _ if is_default(key, map, name, child, host_network) => None,
                    "serviceAccount" => digest(name, child, false).map(|account| hash(("serviceAccountName", account))),
                    name => digest(name, child, host_network).map(|child| hash((name, child))),
                };
                sum = entry.map(|entry| entry.wrapping_add(sum.unwrap_or(0))).or(sum);
            }
            // An empty selector selects everything, and an absent one nothing.
            sum.or(matches!(key, "labelSelector" | "namespaceSelector").then_some(0))
        }
        _ if matches!(key, "sizeLimit" | "divisor") => Some(amount(value)),
        _ if matches!(key, "mode" | "defaultMode") => Some(hash(file_mode(value))),
        _ => Some(scalar(value)),
    }
}

fn is_default(parent: &str, siblings: &Map<String, Value>, name: &str, value: &Value, host_network: bool) -> bool {
    match (parent, name) {
        _ if value == "" => true,
        (_, "hostNetwork" | "hostPID" | "hostIPC" | "readOnly" | "stdin" | "stdinOnce" | "tty") => value == false,
        ("spec", "dnsPolicy") => value == "ClusterFirst",
        ("spec", "restartPolicy") => value == "Always",
        ("spec", "schedulerName") => value == "default-scheduler",
        ("spec", "terminationGracePeriodSeconds") => value == 30,
        ("spec", "serviceAccount") => siblings.get("serviceAccountName").is_some_and(|name| name != ""),
        ("spec", "volumeMode") => value == "Filesystem",
        (_, "terminationMessagePath") => value == "/dev/termination-log",
        (_, "terminationMessagePolicy") => value == "File",
        (_, "imagePullPolicy") => value == default_pull_policy(siblings.get("image")),
        ("image", "pullPolicy") => value == default_pull_policy(siblings.get("reference")),
        ("ports", "protocol") => value == "TCP",
        ("ports", "hostPort") => value == 0 || (host_network && siblings.get("containerPort") == Some(value)),
        (_, "initialDelaySeconds") => value == 0,
        (_, "timeoutSeconds" | "successThreshold") => value == 1 || value == 0,
        (_, "periodSeconds") => value == 10 || value == 0,
        (_, "failureThreshold") => value == 3 || value == 0,
        ("httpGet", "scheme") => value == "HTTP",
        ("httpGet", "path") => value == "/",
        ("fieldRef", "apiVersion") => value == "v1",
        ("resourceFieldRef", "divisor") => value == "0" || value == 0,
        ("serviceAccountToken", "expirationSeconds") => value == 3600,
        ("securityContext", "procMount") => value == "Default",
        ("iscsi", "iscsiInterface") => value == "default",
        ("rbd", "pool") => value == "rbd",
        ("rbd", "user") => value == "admin",
        ("rbd", "keyring") => value == "/etc/ceph/keyring",
        ("azureDisk", "cachingMode") => value == "ReadWrite",
        ("azureDisk", "fsType") => value == "ext4",
        ("azureDisk", "kind") => value == "Shared",
        (_, "defaultMode") => file_mode(value) == Some(0o644),
        _ => false,
    }
}

fn default_pull_policy(image: Option<&Value>) -> &'static str {
    let image = image.and_then(Value::as_str).unwrap_or_default();
    let (name, pinned) = image.split_once('@').map_or((image, false), |(name, _)| (name, true));
    match name.rsplit('/').next().and_then(|last| last.split_once(':')) {
        Some((_, "latest")) => "Always",
        None if !pinned => "Always",
        _ => "IfNotPresent",
    }
}

/// kubectl reads YAML 1.1, where `0644` is octal.
fn file_mode(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| u64::from_str_radix(value.as_str()?, 8).ok())
}

/// The API server rewrites `0.5` as `500m`, and `1024Mi` as `1Gi`.
fn amount(value: &Value) -> u64 {
    serde::Deserialize::deserialize(value)
        .map_or_else(|_| scalar(value), |amount: Amount| hash((amount.millis(), amount.units())))
}

fn scalar(value: &Value) -> u64 {
    match value {
        Value::String(text) => hash(text),
        other => hash(other.to_string()),
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MANIFEST: &str = "
metadata: {labels: {app: web}}
spec:
  serviceAccountName: web
  hostNetwork: true
  containers:
  - name: main
    image: registry.example:5000/web
    args: [--port, '80']
    env: [{name: MODE, value: fast}, {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}, {name: NONE, value: ''}]
    envFrom: [{configMapRef: {name: settings}}]
    ports: [{containerPort: 80}]
    readinessProbe: {httpGet: {port: 80}, initialDelaySeconds: 0}
    resources: {requests: {cpu: 0.5, memory: 1024Mi}}
    volumeMounts: [{name: files, mountPath: /files, readOnly: false}]
  volumes: [{name: files, configMap: {name: files}}, {name: key, secret: {secretName: key, defaultMode: 0400}}, {name: tmp}]
";
    const LIVE: &str = "
metadata:
  annotations: {kubectl.kubernetes.io/restartedAt: '2026-01-12T08:30:00Z'}
  creationTimestamp: null
  labels: {app: web, pod-template-hash: 6d8f7c9b54}
spec:
  containers:
  - args: [--port, '80']
    env: [{name: MODE, value: fast}, {name: NODE, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: spec.nodeName}}}, {name: NONE}]
    envFrom: [{configMapRef: {name: settings}}]
    image: registry.example:5000/web
    imagePullPolicy: Always
    name: main
    ports: [{containerPort: 80, hostPort: 80, protocol: TCP}]
    readinessProbe: {failureThreshold: 3, httpGet: {path: /, port: 80, scheme: HTTP}, periodSeconds: 10, successThreshold: 1, timeoutSeconds: 1}
    resources: {requests: {cpu: 500m, memory: 1Gi}}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts: [{mountPath: /files, name: files}]
  dnsPolicy: ClusterFirst
  hostNetwork: true
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: web
  serviceAccountName: web
  terminationGracePeriodSeconds: 30
  volumes: [{configMap: {defaultMode: 420, name: files}, name: files}, {name: key, secret: {defaultMode: 256, secretName: key}}, {emptyDir: {}, name: tmp}]
";

    fn stamped(text: &str) -> Value {
        let mut template = serde_yaml::from_str(text).unwrap();
        stamp_template(&mut template);
        template
    }

    fn digest_of(text: &str) -> Value {
        stamped(text)["metadata"]["annotations"][DIGEST_ANNOTATION].take()
    }

    #[test]
    fn a_live_template_equals_its_manifest() {
        assert!(digest_of(LIVE).is_string());
        assert_eq!(digest_of(LIVE), digest_of(MANIFEST));
    }

    #[test]
    fn any_real_change_differs() {
        let changes = [
            ("value: fast", "value: slow"),
            ("[--port, '80']", "['80', --port]"),
            ("{app: web}", "{app: web}, annotations: {checksum/config: abc}"),
            ("{app: web}", "{app: web, canary: ''}"),
            ("{app: web}", "{app: web}, finalizers: [example.com/hold]"),
            ("cpu: 0.5", "cpu: 0.501"),
            ("    args:", "    imagePullPolicy: IfNotPresent\n    args:"),
            ("    args:", "    securityContext: {allowPrivilegeEscalation: false}\n    args:"),
            ("initialDelaySeconds: 0", "periodSeconds: 5"),
        ];
        for (from, to) in changes {
            assert_ne!(digest_of(&MANIFEST.replace(from, to)), digest_of(MANIFEST), "{to}");
        }
    }

    #[test]
    fn every_config_map_in_use_is_noted() {
        let template = stamped(MANIFEST);
        let names = template["spec"]["volumes"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|volume| volume["configMap"]["name"].as_str());
        assert_eq!(names.collect::<Vec<_>>(), ["files", "settings"]);
    }
}
