//! A digest of each field of a manifest, under a name that a person would look for: `env of web`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::text;
use crate::snapshot::digest::of_field;
use crate::snapshot::objects::Digest;
use crate::snapshot::tree::items;

pub(crate) const CLAIM_TEMPLATES: &str = "volumeClaimTemplates";

type Fields = BTreeMap<String, Digest>;

pub(super) fn of(tree: &Value) -> Fields {
    let mut fields = of_live(tree);
    let mut note = |name: String, parent: &str, key: &str, value: &Value| {
        // Under its parent, so that a value which is the API's default counts as absent.
        fields.extend(of_field(parent, &json!({ key: value })).map(|digest| (name, digest)));
    };
    let (spec, template) = (&tree["spec"], &tree["spec"]["template"]);
    let has_pods = !template["spec"]["containers"].is_null();
    for key in ["labels", "annotations"] {
        note(key.to_owned(), "metadata", key, &tree["metadata"][key]);
        if has_pods {
            note(format!("pod {key}"), "metadata", key, &template["metadata"][key]);
        }
    }
    for (key, value) in
        entries(tree).filter(|(key, _)| !["apiVersion", "kind", "metadata", "spec", "status"].contains(key))
    {
        // The keys of these are the user's, and may look like fields that have a default.
        note(key.to_owned(), "", if key.ends_with("Data") { "data" } else { key }, value);
    }
    for (key, value) in entries(spec).filter(|(key, _)| !has_pods || !["template", CLAIM_TEMPLATES].contains(key)) {
        note(key.to_owned(), "spec", key, value);
    }
    for (key, value) in entries(&template["spec"]).filter(|_| has_pods) {
        if !matches!(key, "containers" | "initContainers") {
            note(key.to_owned(), "spec", key, value);
            continue;
        }
        for container in items(value) {
            let name = text(&container["name"]);
            for (key, value) in entries(container) {
                match key {
                    "resources" | "readinessProbe" | "startupProbe" => entries(value)
                        .for_each(|(part, value)| note(format!("{key}.{part} of {name}"), key, part, value)),
                    _ => note(format!("{key} of {name}"), "containers", key, value),
                }
            }
        }
    }
    fields
}

/// The API server adds a kind and a status to each claim template.
pub(super) fn of_live(tree: &Value) -> Fields {
    let written = |claim: &Value| {
        let metadata = &claim["metadata"];
        json!({"name": metadata["name"], "labels": metadata["labels"], "annotations": metadata["annotations"], "spec": claim["spec"]})
    };
    let claims: Value = items(&tree["spec"][CLAIM_TEMPLATES]).map(written).collect();
    of_field(CLAIM_TEMPLATES, &claims).map(|digest| (CLAIM_TEMPLATES.to_owned(), digest)).into_iter().collect()
}

fn entries(map: &Value) -> impl Iterator<Item = (&str, &Value)> {
    map.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

/// Those that the kubelet waits for. A missing `imagePullSecret` is only a warning to it.
pub(super) fn secrets(pod: &Value) -> BTreeSet<String> {
    let containers = || items(&pod["containers"]).chain(items(&pod["initContainers"]));
    let volumes = || items(&pod["volumes"]);
    let references = (volumes().map(|it| &it["secret"]))
        .chain(volumes().flat_map(|it| items(&it["projected"]["sources"])).map(|it| &it["secret"]))
        .chain(containers().flat_map(|it| items(&it["envFrom"])).map(|it| &it["secretRef"]))
        .chain(containers().flat_map(|it| items(&it["env"])).map(|it| &it["valueFrom"]["secretKeyRef"]));
    let names =
        references.filter(|it| it["optional"] != true).flat_map(|it| [text(&it["secretName"]), text(&it["name"])]);
    names.filter(|name| !name.is_empty()).collect()
}

pub(super) fn made_secret(kind: &str, name: &str, tree: &Value) -> Option<String> {
    let target = match kind {
        "Secret" | "SealedSecret" | "OnePasswordItem" => &Value::Null,
        "ExternalSecret" => &tree["spec"]["target"]["name"],
        "Certificate" => &tree["spec"]["secretName"],
        "VaultStaticSecret" | "VaultDynamicSecret" => &tree["spec"]["destination"]["name"],
        _ => return None,
    };
    Some(target.as_str().unwrap_or(name).to_owned())
}
