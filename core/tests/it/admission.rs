//! Pods that could not be created today, webhooks that go down, and the Services that people reach.

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::drain::{Drain, DrainReport};
use drainplan_core::plan::{Plan, PlanOptions};
use drainplan_core::report::{Finding, Severity, State};
use drainplan_core::sandbox::Sandbox;
use drainplan_core::scenario::Scenario;
use drainplan_core::snapshot::Snapshot;
use serde_json::{Value, json};

const LISTED: &str = "2026-01-12T08:30:00Z";

pub(crate) fn object(kind: &str, key: &str, body: Value) -> Vec<Value> {
    let (namespace, name) = key.split_once('/').unwrap_or(("", key));
    let mut object =
        json!({"kind": kind, "metadata": {"namespace": namespace, "name": name, "creationTimestamp": LISTED}});
    merge(&mut object, body);
    vec![object]
}

pub(crate) fn merge(base: &mut Value, more: Value) {
    match (base.is_object(), more) {
        (true, Value::Object(fields)) => fields.into_iter().for_each(|(key, value)| merge(&mut base[key], value)),
        (_, value) => *base = value,
    }
}

/// A controller with a pod on each of `nodes`. `main` is laid over its one container, and `spec` over the rest.
pub(crate) fn app_with(kind: &str, key: &str, nodes: &[u32], main: Value, spec: Value) -> Vec<Value> {
    let name = key.split_once('/').unwrap().1;
    let mut container =
        json!({"name": "main", "image": format!("{name}:1"), "resources": {"requests": {"cpu": "500m"}}});
    merge(&mut container, main);
    let mut pod_spec = json!({"containers": [container]});
    merge(&mut pod_spec, spec);
    let labels = json!({"app": name, "tier": "front"});
    let template = json!({"metadata": {"labels": labels}, "spec": pod_spec});
    let mut items = object(
        kind,
        key,
        json!({"spec": {"replicas": nodes.len(), "selector": {"matchLabels": {"app": name}}, "template": template}}),
    );
    for (index, node) in nodes.iter().enumerate() {
        let mut pod = object("Pod", &format!("{key}-{index}"), template.clone()).remove(0);
        merge(&mut pod, json!({"spec": {"nodeName": format!("n{node}")}}));
        pod["metadata"]["ownerReferences"] =
            json!([{"apiVersion": "apps/v1", "kind": kind, "name": name, "controller": true}]);
        if kind == "StatefulSet" {
            pod["metadata"]["labels"]["statefulset.kubernetes.io/pod-name"] = json!(format!("{name}-{index}"));
        }
        items.push(pod);
    }
    items
}

pub(crate) fn app(key: &str, nodes: &[u32]) -> Vec<Value> {
    app_with("ReplicaSet", key, nodes, json!({}), json!({}))
}

fn service(key: &str, selector: Value) -> Vec<Value> {
    object("Service", key, json!({"spec": {"selector": selector}}))
}

fn namespace(name: &str, labels: Value) -> Vec<Value> {
    object("Namespace", name, json!({"metadata": {"labels": labels}}))
}

fn quota(spec: Value) -> Vec<Value> {
    object("ResourceQuota", "shop/team", json!({"spec": spec}))
}

/// It fails closed on new pods outside its own namespace, unless `more` says otherwise.
fn webhook(more: Value) -> Vec<Value> {
    let others = json!({"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": ["guard"]});
    let mut webhook = json!({"name": "check.example", "clientConfig": {"service": {"namespace": "guard", "name": "policy"}},
        "rules": [{"apiGroups": [""], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [others]}});
    merge(&mut webhook, more);
    let configuration = object("ValidatingWebhookConfiguration", "policy", json!({"webhooks": [webhook]}));
    [configuration, service("guard/policy", json!({"app": "policy"}))].concat()
}

pub(crate) fn snapshot(items: &[&[Value]]) -> Snapshot {
    let status = json!({"status": {"allocatable": {"cpu": 8, "memory": "8Gi", "pods": 110}}});
    let nodes: Vec<Value> = (1..=3).flat_map(|number| object("Node", &format!("n{number}"), status.clone())).collect();
    Snapshot::from_text(&json!([nodes, items.concat()].concat()).to_string())
}

pub(crate) fn play(snapshot: &Snapshot) -> Drain {
    assert_eq!(snapshot.problems(), []);
    let mut assumptions = Assumptions::default();
    (assumptions.complete, assumptions.startup, assumptions.shutdown) = (true, Some(8.0), Some(3.0));
    Drain::run(&Cluster::new(snapshot, &assumptions), &"kubectl drain n1".parse().unwrap()).unwrap()
}

pub(crate) fn drain(items: &[&[Value]]) -> DrainReport {
    play(&snapshot(items)).report()
}

pub(crate) fn finding<'a>(report: &'a DrainReport, id: &str) -> Option<&'a Finding> {
    report.findings.iter().find(|finding| finding.id == id)
}

/// The API server's words for why the replacement is refused, without the pod's name.
fn refusal(items: &[&[Value]]) -> Option<String> {
    let report = drain(items);
    let last = finding(&report, "replacement-refused")?.chain.last().unwrap().clone();
    let words = last.strip_prefix("the API server says: ").unwrap();
    Some(words.split_once("\" is ").map_or(words, |(_, rest)| rest).to_owned())
}

#[test]
fn a_quota_counts_what_its_scopes_take_in() {
    let web = app("shop/web", &[1, 2]);
    let of = |spec: Value| refusal(&[&web, &quota(spec)]);
    let exceeded = "forbidden: exceeded quota: team, requested: pods=1, used: pods=1, limited: pods=1";
    assert_eq!(
        of(json!({"hard": {"pods": 1}, "scopes": ["NotBestEffort", "NotTerminating"]})).unwrap(),
        exceeded.replace("used: pods=1", "used: pods=2")
    );
    assert_eq!(of(json!({"hard": {"pods": 1}, "scopes": ["Terminating"]})), None);
    let of_class = |operator: &str| {
        of(
            json!({"hard": {"pods": 1}, "scopeSelector": {"matchExpressions": [{"scopeName": "PriorityClass", "operator": operator, "values": ["gold"]}]}}),
        )
    };
    assert_eq!((of_class("In"), of_class("NotIn").is_some()), (None, true));
    assert_eq!(
        of(json!({"hard": {"limits.cpu": 9, "memory": "9Gi"}})).unwrap(),
        "forbidden: failed quota: team: must specify limits.cpu for: main; memory for: main"
    );
}

#[test]
fn a_full_quota_only_delays_the_replacement() {
    let drain = play(&snapshot(&[&app("shop/web", &[1, 2]), &quota(json!({"hard": {"requests.cpu": 1}}))]));
    let report = drain.report();
    assert_eq!(report.state, State::Pass);
    assert_eq!(report.findings[0].title, "1 replacement of shop/web waits up to 3 s for room in ResourceQuota team");
    assert_eq!(report.pods[0].replacement.as_ref().unwrap().ready_seconds, Some(11.0));
    assert!(drain.playback().text().contains("R creation refused"));
}

#[test]
fn a_limit_range_fills_in_what_a_quota_needs_and_then_checks_its_bounds() {
    let web = app("shop/web", &[1]);
    let range = |item: Value| object("LimitRange", "shop/sizes", json!({"spec": {"limits": [item]}}));
    let needs_limits = quota(json!({"hard": {"limits.memory": "9Gi"}}));
    assert_eq!(
        refusal(&[&web, &needs_limits, &range(json!({"type": "Container", "default": {"memory": "1Gi"}}))]),
        None
    );
    for (item, words) in [
        (
            json!({"type": "Container", "min": {"cpu": 1}}),
            "forbidden: minimum cpu usage per Container is 1, but request is 500m",
        ),
        (
            json!({"type": "Pod", "max": {"cpu": 1}}),
            "forbidden: maximum cpu usage per Pod is 1.  No limit is specified",
        ),
        (
            json!({"type": "Container", "default": {"cpu": 2}, "maxLimitRequestRatio": {"cpu": 2}}),
            "forbidden: cpu max limit to request ratio per Container is 2, but provided ratio is 4.000000",
        ),
        (
            json!({"type": "Container", "default": {"cpu": "200m"}}),
            "invalid: spec.containers[0].resources.requests: Invalid value: \"500m\": must be less than or equal to cpu limit of 200m",
        ),
    ] {
        assert_eq!(refusal(&[&web, &range(item)]).unwrap(), words);
    }
}

#[test]
fn pod_security_goes_by_the_enforced_level_and_version() {
    let of = |labels: Value, main: Value, spec: Value| {
        refusal(&[&app_with("ReplicaSet", "shop/web", &[1], main, spec), &namespace("shop", labels)])
    };
    let enforce = |level: &str| json!({"pod-security.kubernetes.io/enforce": level});
    let privileged = json!({"securityContext": {"privileged": true, "capabilities": {"add": ["NET_ADMIN", "KILL"]}}});
    let on_host = json!({"hostPID": true, "volumes": [{"name": "logs", "hostPath": {"path": "/var/log"}}]});
    assert_eq!(
        of(enforce("baseline"), privileged.clone(), on_host.clone()).unwrap(),
        "forbidden: violates PodSecurity \"baseline:latest\": non-default capabilities (container \"main\" must not include \
         \"NET_ADMIN\" in securityContext.capabilities.add), host namespaces (hostPID=true), hostPath volumes (volume \"logs\"), \
         privileged (container \"main\" must not set securityContext.privileged=true)"
    );
    assert_eq!(of(json!({"pod-security.kubernetes.io/warn": "restricted"}), privileged, on_host), None);

    let pod = json!({"securityContext": {"runAsNonRoot": true, "seccompProfile": {"type": "RuntimeDefault"}}});
    let keeps_capabilities = json!({"securityContext": {"allowPrivilegeEscalation": false}});
    assert!(
        of(enforce("restricted"), keeps_capabilities.clone(), pod.clone())
            .unwrap()
            .contains(": unrestricted capabilities (")
    );
    let mut pinned = enforce("restricted");
    pinned["pod-security.kubernetes.io/enforce-version"] = json!("v1.21");
    assert_eq!(of(pinned, keeps_capabilities, pod), None);
}

#[test]
fn a_named_object_is_missing_only_if_its_kind_is_listed() {
    let names = json!({"serviceAccountName": "runner", "runtimeClassName": "gvisor", "priorityClassName": "gold", "priority": 7});
    let web = app_with("ReplicaSet", "shop/web", &[1, 2], json!({}), names);
    assert_eq!(refusal(&[&web]), None);
    assert_eq!(refusal(&[&web, &object("ServiceAccount", "other/default", json!({}))]), None);
    for (kind, listed, words) in [
        ("ServiceAccount", "shop/default", "serviceaccount \"runner\" not found"),
        ("PriorityClass", "system-node-critical", "no PriorityClass with name gold was found"),
        ("RuntimeClass", "kata", "RuntimeClass \"gvisor\" not found"),
    ] {
        assert!(refusal(&[&web, &object(kind, listed, json!({}))]).unwrap().ends_with(words), "{kind}");
    }
}

#[test]
fn absent_kinds_are_assumed_and_doubted_only_on_a_sign() {
    let report = drain(&[&app("shop/web", &[1, 2])]);
    let assumed = report.assumed.iter().find(|it| it.id == "admission").unwrap();
    assert_eq!(report.state, State::Pass);
    assert!(assumed.message.contains("`kubectl get ns,svc,sa,quota,limits,"), "{}", assumed.message);
    let doubts = |items: &[&[Value]]| drain(items).unchecked.iter().any(|it| it.id == "webhook");
    assert!(doubts(&[&app("policy/kyverno", &[1])]));
    assert!(!doubts(&[&app("policy/kyverno", &[1, 2])]));
    assert!(!doubts(&[&app("policy/kyverno", &[1]), &object("ServiceAccount", "policy/default", json!({}))]));
}

#[test]
fn a_scenario_of_the_first_release_is_not_judged_on_fields_that_it_dropped() {
    let strict = namespace("shop", json!({"pod-security.kubernetes.io/enforce": "restricted"}));
    let file = Scenario::new(snapshot(&[&app("shop/web", &[1, 2]), &strict])).to_file();
    let is_refused = |file: &str| {
        finding(&play(&Scenario::from_file(file).unwrap().input).report(), "replacement-refused").is_some()
    };
    assert!(is_refused(&file));
    assert!(!is_refused(&file.replace("lacksAdmissionFields", "notInTheFirstRelease")));
}

#[test]
fn a_webhook_that_is_down_holds_replacements_back_for_longer_than_its_outage() {
    let report = drain(&[&app("guard/policy", &[1]), &app("shop/web", &[1, 2]), &webhook(json!({}))]);
    let down = &report.findings[0];
    assert_eq!(down.title, "for 8 s no pod can be created in shop, while the webhook guard/policy is down");
    assert!(down.details.last().unwrap().ends_with("no endpoints available for service \"policy\""), "{down:?}");
    let ready = report.pods.iter().find(|pod| pod.name == "web-0").unwrap().replacement.as_ref().unwrap().ready_seconds;
    assert!((16.0..25.0).contains(&ready.unwrap()), "{ready:?}");
    assert_eq!(report.services[0].webhooks, ["check.example"]);
}

#[test]
fn a_webhook_counts_only_for_what_it_matches() {
    let severity = |more: Value| {
        let report = drain(&[&app("guard/policy", &[1]), &app("shop/web", &[1, 2]), &webhook(more)]);
        finding(&report, "webhook-down").map(|finding| finding.severity)
    };
    let rule = |group: &str, resource: &str| json!({"rules": [{"apiGroups": [group], "operations": ["*"], "resources": [resource]}]});
    for ignored in [
        json!({"failurePolicy": "Ignore"}),
        json!({"objectSelector": {"matchLabels": {"inject": "yes"}}}),
        rule("cert-manager.io", "*/*"),
        rule("", "pods/exec"),
    ] {
        assert_eq!(severity(ignored.clone()), None, "{ignored}");
    }
    assert_eq!(severity(rule("*", "*")), Some(Severity::Error));
    assert_eq!(severity(json!({"matchConditions": [{"name": "a", "expression": "true"}]})), Some(Severity::Warning));
    assert_eq!(severity(json!({"namespaceSelector": {"matchLabels": {"mesh": "on"}}})), Some(Severity::Warning));
}

#[test]
fn a_webhook_that_needs_itself_is_an_error_even_where_it_is_a_race() {
    let everywhere = webhook(json!({"namespaceSelector": {"matchExpressions": []}}));
    let title = |policy: Vec<Value>| Some(finding(&drain(&[&policy, &everywhere]), "webhook-lockout")?.title.clone());
    let stateful = app_with("StatefulSet", "guard/policy", &[1], json!({}), json!({}));
    assert!(title(stateful).unwrap().starts_with("the webhook guard/policy locks out"));
    assert!(title(app("guard/policy", &[1])).unwrap().starts_with("the webhook guard/policy can lock out"));
    assert!(title(app("guard/policy", &[1, 1])).unwrap().starts_with("the webhook guard/policy can lock out"));
    assert_eq!(title(app("guard/policy", &[1, 2])), None);
}

#[test]
fn a_webhook_left_behind_without_its_service_refuses_everything() {
    let left = &webhook(json!({}))[..1];
    let web = app("shop/web", &[1, 2]);
    assert_eq!(refusal(&[&web, left]), None);
    assert!(
        refusal(&[&web, left, &service("default/kubernetes", json!({}))])
            .unwrap()
            .ends_with("service \"policy\" not found")
    );
}

#[test]
fn a_replica_failure_in_the_input_goes_on() {
    let failing = |message: &str| {
        let mut web = app("shop/web", &[1, 2]);
        let condition =
            json!({"type": "ReplicaFailure", "status": "True", "reason": "FailedCreate", "message": message});
        web[0]["status"] = json!({"replicas": 2, "readyReplicas": 2, "conditions": [condition]});
        refusal(&[&web])
    };
    assert_eq!(failing("admission webhook denied the request").unwrap(), "admission webhook denied the request");
    assert_eq!(failing("exceeded quota: team, requested: pods=1"), None);
}

#[test]
fn a_canary_behind_a_healthy_service_is_no_outage() {
    let canary = |image: &str| app_with("ReplicaSet", "shop/canary", &[1], json!({"image": image}), json!({}));
    let backend = json!({"service": {"name": "web"}});
    let ingress = object(
        "Ingress",
        "shop/web",
        json!({"spec": {"rules": [{"host": "shop.example", "http": {"paths": [{"backend": backend}]}}]}}),
    );
    let rest = [app("shop/web", &[2, 3]), service("shop/web", json!({"tier": "front"})), ingress].concat();
    let report = drain(&[&canary("web:2"), &rest]);
    assert_eq!((report.state, report.workloads[0].services_stay_up), (State::Pass, true));
    assert_eq!(report.services[0].cells(), ["shop/web", "shop.example", "3", "2", "3", "-"]);
    assert!(finding(&drain(&[&canary("worker:1"), &rest]), "brief-outage").is_some());
}

#[test]
fn a_service_can_be_down_while_its_workload_is_up() {
    let db = app_with("StatefulSet", "shop/db", &[1, 2, 3], json!({}), json!({}));
    let member = |index: u32| {
        service(&format!("shop/db-{index}"), json!({"statefulset.kubernetes.io/pod-name": format!("db-{index}")}))
    };
    let title = |items: &[&[Value]]| Some(finding(&drain(items), "service-down")?.title.clone());
    assert_eq!(title(&[&db, &member(0)]).unwrap(), "the Service shop/db-0 has no ready pod for about 11 s");
    assert_eq!(title(&[&db, &member(0), &member(1), &member(2)]), None);

    let mut elected = db.clone();
    elected[1]["metadata"]["labels"]["role"] = json!("primary");
    let writer = service("shop/writer", json!({"app": "db", "role": "primary"}));
    assert_eq!(title(&[&elected, &writer]).unwrap(), "the Service shop/writer has no ready pod until a failover");
}

fn cluster_over_quota() -> Cluster {
    let mut assumptions = Assumptions::default();
    assumptions.complete = true;
    Cluster::new(&snapshot(&[&app("shop/web", &[1, 2]), &quota(json!({"hard": {"pods": 1}}))]), &assumptions)
}

#[test]
fn a_plan_that_waits_stops_at_a_refused_replacement() {
    let mut options = PlanOptions::default();
    (options.nodes, options.procedure.wait) = (vec!["n1".into(), "n2".into()], true);
    let report = Plan::run(&cluster_over_quota(), &options).unwrap().report();
    let stop = report.findings.iter().find(|finding| finding.id == "no-recovery").unwrap();
    assert_eq!(report.stopped_at.as_deref(), Some("n1"));
    assert!(stop.chain.last().unwrap().contains("exceeded quota: team"), "{stop:?}");
}

#[test]
fn the_sandbox_prints_the_api_servers_refusal() {
    let mut sandbox = Sandbox::new(&cluster_over_quota());
    let pod = "{kind: Pod, metadata: {name: extra, namespace: shop}, spec: {containers: [{name: main, image: a}]}}";
    sandbox.run("kubectl apply -f pod.yaml", &[("pod.yaml".into(), pod.into())]);
    let (_, said) = sandbox.transcript().pop().unwrap();
    assert!(said.starts_with("Error from server (Forbidden): ") && said.contains("exceeded quota: team"), "{said}");
}
