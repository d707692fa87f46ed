//! What Helm and GitOps produce: hooks, references, Services, custom resources, and the list of what changes.

use drainplan_core::scenario::Scenario;
use drainplan_core::snapshot::Reader;

use super::*;

const ANNOTATIONS: &str = "metadata.annotations";

fn object(api_version: &str, kind: &str, name: &str) -> Value {
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": "shop"}})
}

fn web_with(field: &str, value: Value) -> Value {
    let mut web = web(Some(3));
    web["spec"]["template"]["spec"]["containers"][0][field] = value;
    web
}

fn reading(secret: &str) -> Value {
    web_with("envFrom", json!([{"secretRef": {"name": secret}}]))
}

fn service(app: &str) -> Value {
    with(object("v1", "Service", "web"), "spec", json!({"selector": {"app": app}, "ports": [{"port": 80}]}))
}

fn listed(report: &ReviewReport) -> Vec<String> {
    let line = |it: &drainplan_core::review::ObjectChange| {
        format!("{} {}: {}", it.kind, it.action.label(), it.details.join("; "))
    };
    report.objects.iter().map(line).collect()
}

#[test]
fn a_hook_is_no_replica() {
    let pod = with(object("v1", "Pod", "smoke"), "spec.containers", json!([{"name": "a", "image": "a"}]));
    let pod = with(pod, "metadata.labels.app", json!("web"));
    for hook in [
        json!({"helm.sh/hook": "test"}),
        json!({"helm.sh/hook": "pre-install, pre-upgrade"}),
        json!({"argocd.argoproj.io/hook": "PostSync"}),
    ] {
        let side = |least| [web(Some(3)), budget("minAvailable", least), with(pod.clone(), ANNOTATIONS, hook.clone())];
        assert_eq!(ids(&review(&side(2), &side(3)).findings), ["budget-allows-none"], "{hook}");
    }
}

#[test]
fn what_a_hook_installs_stays() {
    let secret = |hook: &str| with(object("v1", "Secret", "keys"), ANNOTATIONS, json!({"helm.sh/hook": hook}));
    let found = |hook| review(&[web(Some(3))], &[reading("keys"), secret(hook)]).findings;
    assert_eq!((ids(&found("pre-install")), ids(&found("test"))), (vec![], vec!["reference-missing"]));
}

#[test]
fn a_secret_must_be_on_one_side_or_have_been_named_before() {
    let secret = |name| object("v1", "Secret", name);
    let external = with(object("external-secrets.io/v1", "ExternalSecret", "vault"), "spec.target.name", json!("b"));
    let optional = web_with("envFrom", json!([{"secretRef": {"name": "b", "optional": true}}]));
    for (new, expected) in [
        (vec![reading("a"), secret("b")], vec!["dependency-removed"]),
        (vec![reading("b"), secret("a")], vec!["reference-missing"]),
        (vec![reading("b"), secret("b")], vec![]),
        (vec![reading("b"), external], vec![]),
        (vec![optional], vec![]),
    ] {
        assert_eq!(ids(&review(&[reading("a"), secret("a")], &new).findings), expected, "{new:?}");
    }
    let restarted = with(reading("a"), "spec.template.metadata.annotations.at", json!("now"));
    assert_eq!(review(&[reading("a")], &[restarted]).state, State::Pass);
    let over_pods = review(&[&[reading("a")][..], &running(0)].concat(), &[reading("b")]);
    assert!(over_pods.unchecked.iter().any(|it| it.message.contains("the Secret shop/b")), "{over_pods:?}");
}

#[test]
fn a_rollout_whose_pods_cannot_start_is_not_told_as_complete() {
    let account = object("v1", "ServiceAccount", "web");
    let user =
        |image: &str| with(web_with("image", json!(image)), "spec.template.spec.serviceAccountName", json!("web"));
    let report = review(&[user("web:1"), account], &[user("web:2")]);
    let rollout = report.objects[0].rollout.as_ref().unwrap();
    assert_eq!((rollout.state, &*rollout.label), (State::Fail, "stalled"));
    assert_eq!(
        rollout.headline,
        "web would stall with 3 of 3 pods left to serve: new ones cannot start without the ServiceAccount shop/web"
    );
}

#[test]
fn a_service_must_keep_its_pods() {
    let named_port = with(service("web"), "spec.ports", json!([{"port": 80, "targetPort": "http"}]));
    for new in [service("wbe"), named_port] {
        for report in both_ways(&[web(Some(3)), service("web")], &[web(Some(3)), new]) {
            assert_eq!((report.state, ids(&report.findings)), (State::Fail, vec!["service-unserved"]));
        }
    }
    let ingress =
        with(object("networking.k8s.io/v1", "Ingress", "web"), "spec.defaultBackend.service.name", json!("web"));
    let without = |kept: Value| review(&[web(Some(3)), service("web"), kept.clone()], &[web(Some(3)), kept]).state;
    assert_eq!([without(Value::Null), without(ingress)], [State::Warning, State::Fail]);
    assert_eq!(review(&[web(Some(3))], &[web(Some(3)), service("operated")]).state, State::Unchecked);
}

#[test]
fn a_changed_webhook_is_applied() {
    let webhook = |policy: &str| {
        let rules =
            json!([{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}]);
        json!({"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingWebhookConfiguration", "metadata": {"name": "guard"},
            "webhooks": [{"name": "guard.example.com", "failurePolicy": policy, "rules": rules,
                "clientConfig": {"service": {"namespace": "shop", "name": "web"}}}]})
    };
    let side = |policy| [web(Some(1)), service("web"), webhook(policy)];
    let report = review(&side("Ignore"), &side("Fail"));
    assert!(ids(&report.findings).contains(&"webhook-lockout"), "{:?}", report.findings);
}

#[test]
fn a_changed_runtime_class_is_not_checked() {
    let class = |handler: &str| json!({"apiVersion": "node.k8s.io/v1", "kind": "RuntimeClass", "metadata": {"name": "safe"}, "handler": handler});
    let state = |handler| review(&[web(Some(3)), class("runc")], &[web(Some(3)), class(handler)]).state;
    assert_eq!([state("runc"), state("runsc")], [State::Pass, State::Unchecked]);
}

#[test]
fn losing_readiness_counts() {
    let probed = web_with("readinessProbe", json!({"tcpSocket": {"port": 80}}));
    let delayed = web_with("lifecycle", json!({"preStop": {"sleep": {"seconds": 5}}}));
    for old in [probed, delayed] {
        let state = |service: Value| review(&[old.clone(), service.clone()], &[web(Some(3)), service]).state;
        assert_eq!([state(service("web")), state(Value::Null)], [State::Warning, State::Pass]);
    }
    let grace = |seconds: u32| with(web(Some(3)), "spec.template.spec.terminationGracePeriodSeconds", json!(seconds));
    assert_eq!(
        [60, 3600].map(|seconds| review(&[web(Some(3))], &[grace(seconds)]).state),
        [State::Pass, State::Warning]
    );
}

#[test]
fn all_of_a_claim_template_is_immutable() {
    let set = |chart: &str| {
        let claim = json!({"metadata": {"name": "data", "labels": {"chart": chart}},
            "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}});
        with(with(web(Some(3)), "kind", json!("StatefulSet")), "spec.volumeClaimTemplates", json!([claim]))
    };
    let mut live = with(set("1"), "metadata.resourceVersion", json!("7"));
    let claim = &mut live["spec"]["volumeClaimTemplates"][0];
    (claim["kind"], claim["status"]) = (json!("PersistentVolumeClaim"), json!({"phase": "Pending"}));
    claim["spec"]["volumeMode"] = json!("Filesystem");
    for old in [[set("1")], [live]] {
        assert_eq!(ids(&review(&old, &[set("2")]).findings), ["rejected"]);
        assert_eq!(review(&old, &[set("1")]).findings, []);
    }
}

#[test]
fn every_changed_object_is_listed_and_no_value() {
    let side = |value: &str| {
        [
            web_with("env", json!([{"name": "TOKEN", "value": value}])),
            with(object("v1", "Secret", "web"), "stringData.token", json!(value)),
            with(
                object("networking.k8s.io/v1", "NetworkPolicy", "web"),
                "spec.podSelector.matchLabels.a",
                json!(value),
            ),
            with(service("web"), "metadata.annotations.note", json!(value)),
        ]
    };
    let report = review(&side("hunter1"), &side("hunter2"));
    let expected = [
        "Deployment changed: not judged: env of web",
        "NetworkPolicy changed: not judged: podSelector",
        "Secret changed: not judged: stringData",
        "Service changed: not judged: annotations",
    ];
    assert_eq!(listed(&report), expected);
    assert!(!json!(report).to_string().contains("hunter"));

    let mut scenario = Scenario::new(read(&side("hunter1")));
    scenario.operation.attachments.insert(ReviewOptions::CHANGE.into(), read(&side("hunter2")));
    let file = scenario.to_file();
    assert!(!file.contains("hunter") && !regex::Regex::new(r"\d{15}").unwrap().is_match(&file), "{file}");
    let opened = Scenario::from_file(&file).unwrap();
    assert_eq!(
        listed(&review_with(&opened.input, &opened.operation.attachments[ReviewOptions::CHANGE], |_| {})),
        expected
    );
}

fn rollout(replicas: Option<u32>, image: &str, canary: Value) -> Value {
    let mut rollout = with(web(replicas), "spec.strategy.canary", canary);
    (rollout["apiVersion"], rollout["kind"]) = (json!("argoproj.io/v1alpha1"), json!("Rollout"));
    rollout["spec"]["template"]["spec"]["containers"][0]["image"] = json!(image);
    rollout
}

#[test]
fn an_argo_rollout_is_a_workload() {
    let plain = |replicas| [rollout(Some(replicas), "web:1", json!({})), budget("minAvailable", 2)];
    let report = review(&plain(3), &plain(2));
    assert_eq!((report.state, listed(&report)), (State::Fail, vec!["Rollout changed: replicas 3 → 2".to_owned()]));

    let rolled =
        |canary: Value| review(&[rollout(Some(4), "web:1", canary.clone())], &[rollout(Some(4), "web:2", canary)]);
    let surging = rolled(json!({"maxSurge": 1, "maxUnavailable": 0}));
    assert_eq!(surging.state, State::Pass, "{surging:?}");
    assert!(surging.objects[0].rollout.as_ref().unwrap().headline.ends_with("with none down"));
    assert_eq!(rolled(json!({"steps": [{"setWeight": 10}]})).state, State::Unchecked);
}

#[test]
fn the_minimum_of_keda_is_an_autoscalers() {
    for (workload, api_version) in [(web(None), "apps/v1"), (rollout(None, "web:1", json!({})), "argoproj.io/v1alpha1")]
    {
        let side = |least: u32| {
            let target = json!({"apiVersion": api_version, "kind": workload["kind"], "name": "web"});
            let spec = json!({"scaleTargetRef": target, "minReplicaCount": least});
            [
                workload.clone(),
                budget("minAvailable", 2),
                with(object("keda.sh/v1alpha1", "ScaledObject", "web"), "spec", spec),
            ]
        };
        let report = review(&side(3), &side(2));
        assert_eq!((ids(&report.findings), &report.unchecked), (vec!["budget-at-minimum"], &vec![]));
        assert_eq!(report.objects[0].kind, "ScaledObject");
    }
}

#[test]
fn a_finding_has_its_file_line_and_template() {
    let yaml = |object: &Value| serde_yaml::to_string(object).unwrap();
    let first = format!("---\n# Source: web/templates/web.yaml\n{}", yaml(&web(Some(3))));
    let mut reader = Reader::new();
    reader.begin("new.yaml");
    reader
        .feed(format!("{first}---\n# Source: web/templates/pdb.yaml\n{}", yaml(&budget("minAvailable", 3))).as_bytes());
    let report = review_with(&read(&[web(Some(3))]), &reader.finish(), |_| {});
    let expected = format!("new.yaml, line {}, from web/templates/pdb.yaml", first.lines().count() + 3);
    assert_eq!(report.findings[0].location.as_ref().unwrap().to_string(), expected);
}
