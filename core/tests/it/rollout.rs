//! Rollouts from manifests and small clusters: what rolls, what stalls, and what is said of it.

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::report::{Severity, State};
use drainplan_core::rollout::{Baseline, Outcome, Rollout, RolloutOptions, RolloutReport, Target};
use drainplan_core::snapshot::Snapshot;
use serde_json::{Value, json};

/// `spec`, `pod` and `container` are laid over a plain workload named `app`.
fn workload(kind: &str, spec: Value, pod: Value, container: Value) -> Value {
    let with = |mut base: Value, more: Value| {
        more.as_object().into_iter().flatten().for_each(|(key, value)| base[key] = value.clone());
        base
    };
    let pod = with(json!({ "containers": [with(json!({ "name": "main", "image": "app:1" }), container)] }), pod);
    let template = json!({ "metadata": { "labels": { "app": "app" } }, "spec": pod });
    let spec = with(json!({ "selector": { "matchLabels": { "app": "app" } }, "template": template }), spec);
    json!({ "apiVersion": "apps/v1", "kind": kind, "metadata": { "name": "app" }, "spec": spec })
}

fn plain(kind: &str, spec: Value) -> Value {
    workload(kind, spec, json!({}), json!({}))
}

fn node(name: &str, zone: &str, spec: Value) -> Value {
    let metadata =
        json!({ "name": name, "labels": { "kubernetes.io/hostname": name, "topology.kubernetes.io/zone": zone } });
    json!({ "apiVersion": "v1", "kind": "Node", "metadata": metadata, "spec": spec, "status": { "allocatable": { "cpu": "4", "memory": "8Gi" } } })
}

fn pod(name: &str, owner: (&str, &str), container: Value) -> Value {
    let owner = json!({ "apiVersion": "apps/v1", "kind": owner.0, "name": owner.1, "controller": true });
    let metadata =
        json!({ "name": name, "namespace": "default", "labels": { "app": "app" }, "ownerReferences": [owner] });
    json!({ "apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": { "nodeName": format!("of-{name}"), "containers": [container] } })
}

fn read(objects: &[Value]) -> Snapshot {
    Snapshot::from_text(&json!({ "apiVersion": "v1", "kind": "List", "items": objects }).to_string())
}

#[derive(Default)]
struct Case {
    target: Target,
    options: RolloutOptions,
    to: Vec<Value>,
}

impl Case {
    fn on(nodes: u32) -> Self {
        let mut case = Self::default();
        case.target.nodes = Some(nodes);
        case
    }

    fn with(mut self, edit: impl FnOnce(&mut RolloutOptions)) -> Self {
        edit(&mut self.options);
        self
    }

    fn to(self, to: &[Value]) -> Self {
        Self { to: to.to_vec(), ..self }
    }

    fn attempt(&self, input: &[Value]) -> Result<Rollout, String> {
        let (cluster, to) = (Cluster::new(&read(input), &Assumptions::default()), read(&self.to));
        let baseline = Baseline::new(&cluster, &self.target, Some(&to).filter(|to| !to.is_empty()));
        baseline.and_then(|baseline| Rollout::run(&baseline, &self.options)).map_err(|error| error.to_string())
    }

    fn roll(&self, input: &[Value]) -> RolloutReport {
        self.attempt(input).unwrap().report()
    }
}

fn ids(report: &RolloutReport) -> Vec<&str> {
    report.findings.iter().map(|finding| finding.id.as_str()).collect()
}

#[test]
fn any_change_of_template_rolls_and_nothing_else_does() {
    let before = [plain("Deployment", json!({ "replicas": 4 }))];
    let mut annotated = before[0].clone();
    annotated["spec"]["template"]["metadata"]["annotations"] = json!({ "checksum/config": "abc" });
    let container = |container| workload("Deployment", json!({}), json!({}), container);
    for to in
        [annotated, container(json!({ "args": ["-v"] })), container(json!({ "env": [{ "name": "A", "value": "b" }] }))]
    {
        let report = Case::default().to(&[to]).roll(&before);
        assert_eq!((report.seconds, report.desired), (Some(20.0), 4), "replicas that are left out stay");
    }
    let same = Case::default().to(&[container(json!({ "imagePullPolicy": "IfNotPresent" }))]).roll(&before);
    assert_eq!((same.seconds, ids(&same)), (Some(0.0), vec!["template-unchanged"]));
}

#[test]
fn an_edited_config_map_rolls_nothing() {
    let map = |level| json!({ "apiVersion": "v1", "kind": "ConfigMap", "metadata": { "name": "conf" }, "data": { "level": level } });
    let app =
        workload("Deployment", json!({}), json!({}), json!({ "envFrom": [{ "configMapRef": { "name": "conf" } }] }));
    let before = [app.clone(), map("info")];
    for to in [vec![map("debug")], vec![app, map("debug")]] {
        let report = Case::default().to(&to).roll(&before);
        assert_eq!((ids(&report), report.state), (vec!["config-not-rolled"], State::Warning));
        assert!(report.findings[0].remedy.contains("`checksum/conf: "));
    }
    assert_eq!(ids(&Case::default().to(&before).roll(&before)), ["template-unchanged"]);
}

#[test]
fn the_api_servers_refusals_are_its_own() {
    let rolling = |field: &str, block| json!({ field: { "rollingUpdate": block } });
    let cases = [
        (
            "DaemonSet",
            rolling("updateStrategy", json!({ "maxUnavailable": "101%" })),
            r#"maxUnavailable: Invalid value: "101%": must not be greater than 100%"#,
        ),
        (
            "DaemonSet",
            rolling("updateStrategy", json!({ "maxSurge": "10%" })),
            r#"maxSurge: Invalid value: "10%": may not be set when maxUnavailable is non-zero"#,
        ),
        (
            "Deployment",
            rolling("strategy", json!({ "maxSurge": 0, "maxUnavailable": "0%" })),
            r#"Invalid value: "0%": may not be 0 when `maxSurge` is 0"#,
        ),
        ("Deployment", json!({ "minReadySeconds": 600 }), "Invalid value: 600: must be greater than minReadySeconds"),
        (
            "Deployment",
            json!({ "selector": { "matchExpressions": [{ "key": "app", "operator": "Exists" }] } }),
            r#"{"matchExpressions":[{"key":"app","operator":"Exists"}]}: field is immutable"#,
        ),
        ("StatefulSet", json!({ "podManagementPolicy": "Parallel" }), "and 'minReadySeconds' are forbidden"),
    ];
    for (kind, spec, message) in cases {
        let report = Case::on(3).to(&[plain(kind, spec)]).roll(&[plain(kind, json!({}))]);
        assert_eq!((report.outcome, report.state), (Outcome::Rejected, State::Fail));
        assert!(report.transcript[0].ends_with(message), "{:?}", report.transcript);
    }
}

#[test]
fn a_surge_stalls_on_a_volume_that_the_old_pod_holds() {
    let claim = json!({ "apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": { "name": "data" }, "spec": { "accessModes": ["ReadWriteOnce"] } });
    let volumes = json!({ "volumes": [{ "name": "data", "persistentVolumeClaim": { "claimName": "data" } }] });
    let input = [workload("Deployment", json!({}), volumes, json!({})), claim];
    let report = Case::default().roll(&input);
    assert_eq!((report.outcome, ids(&report)[0]), (Outcome::Stalled, "volume-held"));
    let nodes = ["a", "b"].map(|name| node(name, "x", json!({})));
    assert!(ids(&Case::default().roll(&[&input[..], &nodes].concat())).contains(&"volume-held"));
    assert!(Case::default().roll(&input[..1]).unchecked.iter().any(|doubt| doubt.id == "access-mode"));
    let recreated = Case::default().with(|it| it.strategy = Some("Recreate".into())).roll(&input);
    assert_eq!((recreated.seconds, ids(&recreated)), (Some(15.0), vec!["rollout-outage"]));
}

#[test]
fn made_up_nodes_suit_whatever_the_template_asks_of_its_surroundings() {
    let near =
        json!([{ "topologyKey": "kubernetes.io/hostname", "labelSelector": { "matchLabels": { "app": "cache" } } }]);
    let wishes = [
        json!({ "nodeSelector": { "pool": "gpu" } }),
        json!({ "nodeName": "elsewhere" }),
        json!({ "affinity": { "podAffinity": { "requiredDuringSchedulingIgnoredDuringExecution": near } } }),
    ];
    for wish in wishes {
        let app = |image| {
            workload(
                "Deployment",
                json!({}),
                wish.clone(),
                json!({ "image": image, "resources": { "limits": { "a.b/gpu": 8 } } }),
            )
        };
        let report = Case::default().to(&[app("app:2")]).roll(&[app("app:1")]);
        assert_eq!((report.seconds, report.min_ready, report.state), (Some(10.0), 1, State::Unchecked), "{wish}");
    }
}

#[test]
fn pods_alone_assume_a_strategy_but_still_know_their_ports() {
    let container = json!({ "name": "main", "image": "app:1", "ports": [{ "containerPort": 80, "hostPort": 80 }] });
    let pods = ["a", "b"].map(|name| pod(name, ("DaemonSet", "app"), container.clone()));
    let report = Case::default().roll(&pods);
    assert!(report.headline.ends_with("(if its strategy is the default: maxUnavailable 1)"), "{}", report.headline);
    assert_eq!((report.seconds, report.state), (Some(30.0), State::Unchecked));
    let surged = Case::default().with(|it| it.max_surge = Some("1".into())).roll(&pods);
    assert_eq!((surged.outcome, ids(&surged)[0]), (Outcome::Stalled, "surge-blocked"));
}

#[test]
fn another_controllers_replica_set_is_no_deployment() {
    let mut argo = pod("app-6d5f-x", ("ReplicaSet", "app-6d5f"), json!({ "name": "main" }));
    argo["metadata"]["labels"]["rollouts-pod-template-hash"] = "6d5f".into();
    let mut case = Case::default();
    case.target.workload = "deploy/app".into();
    let error = case.attempt(&[argo]).err().unwrap();
    assert_eq!(error, "the input has no deploy/app: app is a Rollout, which its own controller updates");
}

#[test]
fn a_listing_without_pods_rolls_on_as_many_nodes_as_its_status_counts() {
    let mut live = plain("DaemonSet", json!({}));
    live["status"] = json!({ "desiredNumberScheduled": 12, "currentNumberScheduled": 12, "numberReady": 12 });
    assert_eq!(Case::default().roll(&[live]).seconds, Some(180.0));
    assert!(Case::default().attempt(&[plain("DaemonSet", json!({}))]).err().unwrap().contains("--nodes"));
}

#[test]
fn a_canary_catches_only_a_crash_within_its_bake() {
    let input = [plain("DaemonSet", json!({}))];
    let canary = |crash_after| {
        let choose = |it: &mut RolloutOptions| {
            (it.canary, it.bake) = (Some("topology.kubernetes.io/zone=zone-a".into()), Some(100.0));
            it.crash_after = crash_after;
        };
        Case::on(9).with(choose).roll(&input)
    };
    assert_eq!(canary(None).seconds, Some(15.0 + 100.0 + 6.0 * 15.0));
    assert_eq!((canary(Some(99.0)).outcome, canary(Some(99.0)).updated), (Outcome::Stalled, 3));
    assert_eq!((canary(Some(500.0)).updated, canary(Some(500.0)).state), (9, State::Fail));
}

#[test]
fn an_undo_renumbers_the_old_revision() {
    let to = [workload("DaemonSet", json!({}), json!({}), json!({ "image": "app:2" }))];
    let case = Case::on(4).to(&to).with(|it| (it.broken, it.undo_at) = (true, Some(60.0)));
    let rollout = case.attempt(&[plain("DaemonSet", json!({}))]).unwrap();
    let (report, chart) = (rollout.report(), rollout.chart());
    assert_eq!((report.seconds, report.recovery_seconds, report.state), (Some(75.0), Some(15.0), State::Warning));
    assert_eq!(
        report.history.iter().map(|row| [&*row[0], &*row[1]]).collect::<Vec<_>>(),
        [["2", "app:2"], ["3", "app:1"]]
    );
    assert_eq!([-1.0, 30.0, 80.0].map(|at| chart.at(at)), [[0, 0, 4, 0], [0, 1, 3, 0], [0, 0, 4, 0]]);
    assert_eq!(chart.marks, [(60.0, "Undo".into()), (75.0, "Done".into())]);
}

#[test]
fn the_check_up_weighs_a_gap_by_the_agents_duty() {
    let taint = json!({ "taints": [{ "key": "gpu", "effect": "NoSchedule" }] });
    let check = |image: &str| {
        let container = json!({ "image": image, "startupProbe": { "initialDelaySeconds": 90 } });
        let agent = workload("DaemonSet", json!({}), json!({ "terminationGracePeriodSeconds": 600 }), container);
        Case::default().roll(&[node("a", "x", json!({})), node("b", "x", taint.clone()), agent])
    };
    let (network, logger) = (check("calico/node:v3"), check("fluent-bit"));
    let gaps = ["slow-startup", "slow-shutdown", "no-requests", "no-priority-class", "untolerated-nodes"];
    assert_eq!((ids(&network), &ids(&logger)[1..], ids(&logger)[0]), (gaps.to_vec(), &gaps[..], "unpinned-image"));
    assert!(network.findings.iter().all(|finding| finding.severity == Severity::Warning));
    assert!(logger.findings[1..].iter().all(|finding| finding.severity == Severity::Info));
}

#[test]
fn a_budget_as_large_as_a_zone_is_a_warning() {
    let mut input: Vec<Value> = ["x", "x", "x", "y", "y"]
        .iter()
        .enumerate()
        .map(|(at, zone)| node(&format!("n{at}"), zone, json!({})))
        .collect();
    input.push(plain("DaemonSet", json!({})));
    let report = Case::default().with(|it| it.max_unavailable = Some("2".into())).roll(&input);
    assert_eq!(
        (&*report.findings[0].title, report.state),
        ("All of y (2 nodes) could be down together", State::Warning)
    );
}

#[test]
fn a_paused_deployment_and_a_bypassed_budget_are_named() {
    let paused = Case::default().roll(&[plain("Deployment", json!({ "paused": true }))]);
    assert_eq!((paused.outcome, ids(&paused)), (Outcome::Stalled, vec!["paused"]));
    let rule = json!({ "minAvailable": 4, "selector": { "matchLabels": { "app": "app" } } });
    let budget = json!({ "apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": { "name": "app" }, "spec": rule });
    assert_eq!(
        ids(&Case::default().roll(&[plain("Deployment", json!({ "replicas": 4 })), budget])),
        ["budget-bypassed"]
    );
}

#[test]
fn options_that_make_no_sense_name_the_cause() {
    type Set = fn(&mut RolloutOptions);
    let cases: [(&str, Set, &str); 6] = [
        ("DaemonSet", |it| it.max_surge = Some("2.5%".into()), "maxSurge \"2.5%\""),
        ("DaemonSet", |it| it.canary = Some("pool=none".into()), "selects no node"),
        ("DaemonSet", |it| it.undo_at = Some(f64::NAN), "between 0 and 365 days"),
        ("DaemonSet", |it| it.strategy = Some("Recreate".into()), "RollingUpdate or OnDelete"),
        ("Deployment", |it| it.partition = Some(1), "has no partition"),
        ("StatefulSet", |it| it.max_unavailable = Some("2".into()), "maxUnavailable is not modelled"),
    ];
    for (kind, edit, cause) in cases {
        let error = Case::on(3).with(edit).attempt(&[plain(kind, json!({}))]).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_largest_progress_deadline_is_none_at_all() {
    let finds_deadline = |seconds: i32| {
        let deployment = plain("Deployment", json!({ "replicas": 2, "progressDeadlineSeconds": seconds }));
        let report = Case::default().with(|options| options.broken = true).roll(&[deployment]);
        assert_eq!(report.outcome, Outcome::Stalled);
        assert!(report.unchecked.iter().all(|it| it.id != "too-long"));
        report.findings.iter().any(|finding| finding.id == "progress-deadline")
    };
    assert_eq!([600, i32::MAX].map(finds_deadline), [true, false]);
}

#[test]
fn only_a_surge_on_the_hosts_network_puts_two_pods_on_its_ports() {
    let is_warned = |(surge, host_network): (u32, bool)| {
        let spec = json!({ "updateStrategy": { "rollingUpdate": { "maxSurge": surge, "maxUnavailable": 1 - surge } } });
        let report =
            Case::on(3).roll(&[workload("DaemonSet", spec, json!({ "hostNetwork": host_network }), json!({}))]);
        report.findings.iter().any(|finding| finding.id == "host-network-surge")
    };
    assert_eq!([(1, true), (0, true), (1, false)].map(is_warned), [true, false, false]);
}
