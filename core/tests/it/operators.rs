//! Operators, which the lab does not run: what each is expected to do comes from its source.

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::drain::{Drain, DrainReport};
use drainplan_core::plan::{Plan, PlanOptions};
use drainplan_core::report::{Severity, State};
use drainplan_core::scenario::Scenario;
use drainplan_core::snapshot::Snapshot;
use serde_json::{Value, json};

use crate::admission::{app_with, finding, merge, object};

const NEVER: &str = "operator-never-releases";

fn pod(key: &str, node: u32, labels: Value, owner: Option<(&str, &str)>) -> Vec<Value> {
    let owners = Vec::from_iter(owner.map(
        |(kind, name)| json!({"apiVersion": "operator.example/v1", "kind": kind, "name": name, "controller": true}),
    ));
    let spec = json!({"nodeName": format!("n{node}"), "containers": [{"name": "main", "image": "app:1"}]});
    object("Pod", key, json!({"metadata": {"labels": labels, "ownerReferences": owners}, "spec": spec}))
}

fn with(mut items: Vec<Value>, more: Value) -> Vec<Value> {
    items.iter_mut().filter(|item| item["kind"] == "Pod").for_each(|pod| merge(pod, more.clone()));
    items
}

fn budget(key: &str, rule: &str, count: u32, labels: Value) -> Vec<Value> {
    object("PodDisruptionBudget", key, json!({"spec": {rule: count, "selector": {"matchLabels": labels}}}))
}

fn resource(api_version: &str, kind: &str, key: &str, mut body: Value) -> Vec<Value> {
    body["apiVersion"] = json!(api_version);
    object(kind, key, body)
}

/// A workload whose template and pods have these labels too.
fn labelled(kind: &str, key: &str, nodes: &[u32], labels: Value, spec: Value) -> Vec<Value> {
    let mut items = with(app_with(kind, key, nodes, json!({}), spec), json!({"metadata": {"labels": labels}}));
    merge(&mut items[0]["spec"]["template"]["metadata"]["labels"], labels);
    items
}

fn on(node: u32) -> Value {
    json!({"nodeSelector": {"kubernetes.io/hostname": format!("n{node}")}})
}

fn unready() -> Value {
    json!({"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "False"}]}})
}

fn snapshot(items: &[&[Value]]) -> Snapshot {
    let node = |number: u32| {
        let labels = json!({"kubernetes.io/hostname": format!("n{number}")});
        let status = json!({"allocatable": {"cpu": 8, "memory": "8Gi", "pods": 110}});
        object("Node", &format!("n{number}"), json!({"metadata": {"labels": labels}, "status": status}))
    };
    let snapshot = Snapshot::from_text(&json!([(1..=4).flat_map(node).collect(), items.concat()].concat()).to_string());
    assert_eq!(snapshot.problems(), []);
    snapshot
}

fn cluster(items: &[&[Value]], assume: impl FnOnce(&mut Assumptions)) -> Cluster {
    let mut assumptions = Assumptions::default();
    (assumptions.complete, assumptions.all_pods) = (true, Some(true));
    (assumptions.startup, assumptions.shutdown) = (Some(8.0), Some(6.0));
    assume(&mut assumptions);
    Cluster::new(&snapshot(items), &assumptions)
}

fn drain_of(cluster: &Cluster, arguments: &str) -> DrainReport {
    let command = format!("kubectl drain --ignore-daemonsets --delete-emptydir-data --force {arguments}");
    Drain::run(cluster, &command.parse().unwrap()).unwrap().report()
}

fn drain(items: &[&[Value]], arguments: &str) -> DrainReport {
    drain_of(&cluster(items, |_| {}), arguments)
}

/// Reboots every node in turn, and gives what the operators did.
fn plan(items: &[&[Value]]) -> Vec<String> {
    let mut options = PlanOptions::default();
    options.nodes = (1..=4).map(|number| format!("n{number}")).collect();
    (options.flags.force, options.flags.ignore_daemonsets, options.procedure.wait) = (true, true, true);
    let plan = Plan::run(&cluster(items, |_| {}), &options).unwrap();
    assert!(plan.completes(), "{}", plan.verdict().headline);
    let findings = plan.findings();
    assert!(findings.iter().all(|it| it.severity == Severity::Info), "{findings:#?}");
    let acts = findings.into_iter().filter(|it| it.id == "operator-acts");
    acts.flat_map(|it| it.details).filter(|line| line.starts_with("At ")).collect()
}

/// How long a drain takes that ends with no warning.
#[track_caller]
fn quiet(report: &DrainReport) -> u32 {
    assert!(report.state <= State::Unchecked && report.kubectl_exit_code == Some(0), "{}", report.headline);
    report.seconds.unwrap() as u32
}

#[track_caller]
fn never(report: &DrainReport) -> &str {
    assert_eq!(report.state, State::Fail, "{}", report.headline);
    let found = finding(report, NEVER).unwrap_or_else(|| panic!("{}", report.headline));
    found.title.split_once("because ").unwrap().1
}

fn doubt(report: &DrainReport) -> Option<&str> {
    report.unchecked.iter().find(|it| it.id == "operator-state").map(|it| it.message.as_str())
}

/// The first instance is the primary.
fn database(nodes: &[u32]) -> Vec<Value> {
    let role = |role: &str| json!({"cnpg.io/cluster": "db", "cnpg.io/instanceRole": role});
    let instance = |(at, &node): (usize, &u32)| {
        pod(
            &format!("shop/db-{}", at + 1),
            node,
            role(if at == 0 { "primary" } else { "replica" }),
            Some(("Cluster", "db")),
        )
    };
    let scratch = json!({"spec": {"volumes": [{"name": "scratch-data", "emptyDir": {}}]}});
    let mut items = with(nodes.iter().enumerate().flat_map(instance).collect(), scratch);
    items.extend(budget("shop/db-primary", "minAvailable", 1, role("primary")));
    items.extend(budget("shop/db", "minAvailable", 1, role("replica")).into_iter().filter(|_| nodes.len() > 2));
    items.extend(object("Service", "shop/db-rw", json!({"spec": {"selector": role("primary")}})));
    items
}

#[test]
fn cloudnative_pg_switches_over_in_the_time_that_is_assumed() {
    let report = drain(&[&database(&[1, 2, 3])], "n1");
    assert_eq!((report.state, quiet(&report) / 10), (State::Pass, 4));
    assert_eq!(report.findings[0].title, "CloudNativePG switches shop/db over from db-1 to db-2, in about 30 s");
    assert!(report.findings[0].details[0].contains("none of it has been run against the real ones"));
    assert!(
        report.assumed.iter().any(|it| it.key.as_deref() == Some("cloudnative-pg") && it.message.contains("a guess"))
    );

    let slow = cluster(&[&database(&[1, 2, 3])], |it| _ = it.operator_times.insert("cloudnative-pg".into(), 300.0));
    assert_eq!(quiet(&drain_of(&slow, "n1")) / 20, 15);
    assert_eq!(drain_of(&slow, "n1 --timeout=1m").findings[0].id, "timeout");
    assert!(drain(&[&database(&[1, 2, 3])], "n2").findings.is_empty());
}

#[test]
fn cloudnative_pg_says_why_it_never_will() {
    assert_eq!(never(&drain(&[&database(&[1])], "n1")), "db has one instance, and so nothing to switch over to");
    assert_eq!(never(&drain(&[&database(&[1, 2])], "n1 n2")), "db has no Ready replica on an uncordoned node");
    let mut ailing = database(&[1, 2, 3]);
    merge(&mut ailing[2], unready());
    assert_eq!(never(&drain(&[&ailing], "n1")), "it waits for the replica db-3 to be Ready before it switches over");
}

#[test]
fn a_replica_leaves_the_primarys_node_first() {
    assert_eq!(quiet(&drain(&[&database(&[1, 1, 3])], "n1")) / 10, 5);
}

#[test]
fn an_operator_acts_only_while_its_own_pod_runs() {
    let own = |spec| labelled("StatefulSet", "cnpg/cloudnative-pg", &[1], json!({}), spec);
    let stranded = drain(&[&database(&[1, 2, 3]), &own(on(1))], "n1");
    assert_eq!(never(&stranded), "cnpg/cloudnative-pg has no Ready pod");
    assert!(finding(&stranded, NEVER).unwrap().unplaced.is_some());
    assert_eq!(drain(&[&database(&[1, 2, 3]), &own(json!({}))], "n1").kubectl_exit_code, Some(0));
}

#[test]
fn one_nodes_pods_do_not_prove_a_lone_instance() {
    let partial = |more: &[Value]| {
        drain_of(&cluster(&[&database(&[1]), more], |it| (it.complete, it.all_pods) = (false, Some(false))), "n1")
    };
    let stated =
        |count: u32| resource("postgresql.cnpg.io/v1", "Cluster", "shop/db", json!({"spec": {"instances": count}}));
    assert!(doubt(&partial(&[])).unwrap().contains("With one instance"));
    assert_eq!((doubt(&partial(&stated(3))), partial(&stated(3)).kubectl_exit_code), (None, Some(0)));
    assert!(never(&partial(&stated(1))).contains("one instance"));
}

#[test]
fn a_plan_follows_the_primary_and_its_service_stays_up() {
    let mut items = database(&[1, 2, 3]);
    items = with(items, json!({"spec": {"volumes": []}}));
    assert!(plan(&[&items]).len() >= 2);
}

#[test]
fn a_deleted_primary_is_failed_over() {
    let slow = cluster(&[&database(&[1, 2, 3])], |it| it.startup = Some(100.0));
    let report = drain_of(&slow, "n1 --disable-eviction");
    assert_eq!(
        finding(&report, "service-down").unwrap().title,
        "the Service shop/db-rw has no ready pod for about 30 s"
    );
}

fn spilo(nodes: &[u32]) -> Vec<Value> {
    let mut items =
        labelled("StatefulSet", "shop/pg", nodes, json!({"application": "spilo", "cluster-name": "pg"}), json!({}));
    for (at, pod) in items.iter_mut().skip(1).enumerate() {
        pod["metadata"]["labels"]["spilo-role"] = json!(if at == 0 { "master" } else { "replica" });
    }
    [items, budget("shop/postgres-pg-pdb", "minAvailable", 1, json!({"cluster-name": "pg", "spilo-role": "master"}))]
        .concat()
}

#[test]
fn zalando_switches_over_moves_a_replica_or_deletes_a_lone_master() {
    assert_eq!(quiet(&drain(&[&spilo(&[1, 2])], "n1")) / 10, 4);
    assert_eq!(quiet(&drain(&[&spilo(&[1, 2])], "n1 n2")) / 10, 5);
    let lone = drain(&[&spilo(&[1])], "n1");
    assert_eq!((lone.kubectl_exit_code, lone.findings[0].id.as_str()), (Some(0), "brief-outage"));
    let mut ailing = spilo(&[1, 2]);
    merge(&mut ailing[2], unready());
    assert_eq!(never(&drain(&[&ailing], "n1")), "pg has no Ready replica on an uncordoned node");
    assert!(plan(&[&spilo(&[1, 2])]).len() >= 2);
}

fn kafka(nodes: &[u32], least: u32) -> Vec<Value> {
    let labels = json!({"strimzi.io/kind": "Kafka", "strimzi.io/name": "events-kafka"});
    let broker = |(at, &node): (usize, &u32)| {
        pod(&format!("kafka/broker-{at}"), node, labels.clone(), Some(("StrimziPodSet", "broker")))
    };
    nodes
        .iter()
        .enumerate()
        .flat_map(broker)
        .chain(budget("kafka/events-kafka", "minAvailable", least, labels.clone()))
        .collect()
}

#[test]
fn strimzi_goes_by_its_drain_cleaner_and_its_budget() {
    let cleaner = labelled("StatefulSet", "kafka/strimzi-drain-cleaner", &[4], json!({}), json!({}));
    assert!(quiet(&drain(&[&kafka(&[1, 2, 3], 2)], "n1")) < 10);
    assert!(never(&drain(&[&kafka(&[1, 2, 3], 3)], "n1")).contains("no Drain Cleaner"));

    let rolled = drain(&[&kafka(&[1, 1, 3], 3), &cleaner], "n1");
    assert_eq!(quiet(&rolled) / 10, 14);
    assert_eq!(rolled.workloads[0].lowest, 2);
    assert!(doubt(&rolled).unwrap().contains("STRIMZI_DENY_EVICTION"));

    let denied = drain(&[&kafka(&[1, 2, 3], 2), &cleaner], "n1");
    assert_eq!(denied.kubectl_exit_code, Some(1));
    assert!(
        finding(&denied, "operator-denies-eviction").unwrap().chain[0]
            .ends_with("rolled by the Strimzi Cluster Operator")
    );
    assert_eq!(finding(&denied, "operator-acts").unwrap().seconds, Some(0.0));

    let mut ailing = kafka(&[1, 2, 3], 3);
    merge(&mut ailing[2], unready());
    assert!(never(&drain(&[&ailing, &cleaner], "n1")).ends_with("broker-2 is not Ready"));
}

fn longhorn(nodes: &[u32]) -> Vec<Value> {
    let manager = |&node: &u32| {
        let (name, labels) = (
            format!("instance-manager-{node}"),
            json!({"longhorn.io/component": "instance-manager", "longhorn.io/node": format!("n{node}")}),
        );
        let spec = json!({"spec": {"restartPolicy": "Never", "volumes": [{"name": "data", "hostPath": {"path": "/var/lib/longhorn"}}]}});
        let own = with(pod(&format!("longhorn/{name}"), node, labels.clone(), Some(("InstanceManager", &name))), spec);
        [own, budget(&format!("longhorn/{name}"), "minAvailable", 1, labels)].concat()
    };
    let volume = json!({"spec": {"csi": {"driver": "driver.longhorn.io"}, "accessModes": ["ReadWriteOnce"]}});
    let claim = object(
        "PersistentVolumeClaim",
        "shop/data",
        json!({"spec": {"volumeName": "pv", "accessModes": ["ReadWriteOnce"]}}),
    );
    nodes.iter().flat_map(manager).chain(object("PersistentVolume", "pv", volume)).chain(claim).collect()
}

fn replicas(nodes: &[u32]) -> Vec<Value> {
    let replica = |node: &u32| {
        let spec = json!({"nodeID": format!("n{node}"), "volumeName": "pv", "healthyAt": "2026-01-01T00:00:00Z", "failedAt": ""});
        resource("longhorn.io/v1beta2", "Replica", &format!("longhorn/pv-r-{node}"), json!({"spec": spec}))
    };
    nodes.iter().flat_map(replica).collect()
}

fn setting(name: &str, value: &str) -> Vec<Value> {
    resource("longhorn.io/v1beta2", "Setting", &format!("longhorn/{name}"), json!({"value": value}))
}

#[test]
fn longhorn_plays_on_and_says_what_to_check() {
    let report = drain(&[&longhorn(&[1, 2])], "n1");
    assert_eq!((quiet(&report) / 10, report.state), (4, State::Unchecked));
    assert!(report.unchecked[0].command.as_ref().unwrap().contains("replicas.longhorn.io"));
    assert_eq!(drain(&[&longhorn(&[1, 2]), &replicas(&[1, 2])], "n1").state, State::Pass);
    assert!(never(&drain(&[&longhorn(&[1, 2])], "n1 n2")).starts_with("no other storage node"));
    assert_eq!(plan(&[&longhorn(&[1, 2])]).len(), 2);
}

#[test]
fn longhorn_holds_a_last_replica_as_its_policy_says() {
    let under =
        |policy: &str| drain(&[&longhorn(&[1, 2]), &replicas(&[1]), &setting("node-drain-policy", policy)], "n1");
    assert_eq!(
        never(&under("block-if-contains-last-replica")),
        "the node holds the last healthy replica of the volume pv"
    );
    assert_eq!(quiet(&under("always-allow")) / 10, 4);
    assert_eq!(quiet(&under("block-for-eviction-if-contains-last-replica")) / 20, 15);
}

#[test]
fn longhorn_waits_for_volumes_to_be_detached() {
    let mounts = json!({"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]});
    let mut spec = on(1);
    merge(&mut spec, mounts.clone());
    let agent = labelled("DaemonSet", "shop/agent", &[1], json!({}), spec);
    assert!(never(&drain(&[&longhorn(&[1, 2]), &agent], "n1")).starts_with("shop/agent-0 stays on the node"));
    let moves = drain(&[&longhorn(&[1, 2]), &labelled("ReplicaSet", "shop/web", &[1], json!({}), mounts)], "n1");
    assert_eq!(finding(&moves, "operator-acts").unwrap().seconds, Some(6.0));
}

#[test]
fn custom_resources_are_stored_with_only_their_listed_fields() {
    let items = [longhorn(&[1, 2]), replicas(&[1]), setting("backup-target", "s3://planted-secret")].concat();
    let mut scenario = Scenario::new(snapshot(&[&items]));
    scenario.assumptions.all_pods = Some(true);
    scenario.assumptions.operator_times.insert("longhorn".into(), 5.0);
    let file = scenario.to_file();
    assert!(!file.contains("planted-secret"));
    let opened = Scenario::within(&Snapshot::from_text(&file)).unwrap().unwrap();
    assert_eq!(opened.assumptions, scenario.assumptions);
    assert!(never(&drain_of(&opened.cluster().unwrap(), "n1")).contains("last healthy replica"));
}

/// Two OSDs on each of three nodes, of which the first two are in one zone.
fn ceph() -> Vec<Value> {
    let osd = |id: u32| {
        let node = id / 2 + 1;
        let labels = json!({"app": "rook-ceph-osd", "osd": id.to_string(), "topology-location-zone": if node < 3 { "a" } else { "b" }});
        let mut items = labelled("ReplicaSet", &format!("ceph/rook-ceph-osd-{id}"), &[node], labels, on(node));
        items[0]["spec"]["selector"]["matchLabels"] = json!({"osd": id.to_string()});
        items
    };
    (0..6)
        .flat_map(osd)
        .chain(budget("ceph/rook-ceph-osd", "maxUnavailable", 1, json!({"app": "rook-ceph-osd"})))
        .collect()
}

#[test]
fn rook_lets_one_failure_domain_go_at_a_time() {
    assert_eq!(quiet(&drain(&[&ceph()], "n1")) / 10, 4);
    let two = drain(&[&ceph()], "n1 n2");
    assert!(never(&two).starts_with("it lets one host go at a time") && doubt(&two).is_some());
    let pool = resource("ceph.rook.io/v1", "CephBlockPool", "ceph/pool", json!({"spec": {"failureDomain": "zone"}}));
    assert_eq!(drain(&[&ceph(), &pool], "n1 n2").kubectl_exit_code, Some(0));
    assert!(never(&drain(&[&ceph(), &pool], "n1 n3")).starts_with("it lets one zone go at a time"));
    assert!(finding(&drain(&[&ceph()], "n1 n2 --disable-eviction"), "outage").is_some());
    assert_eq!(plan(&[&ceph()]).iter().filter(|line| line.contains("recovers")).count(), 3);
}

#[test]
fn rook_replaces_a_stranded_mon_in_the_end() {
    let mon = |node: u32| {
        let mut items = labelled(
            "ReplicaSet",
            &format!("ceph/mon-{node}"),
            &[node],
            json!({"app": "rook-ceph-mon", "mon": node.to_string()}),
            on(node),
        );
        items[0]["spec"]["selector"]["matchLabels"] = json!({"mon": node.to_string()});
        items
    };
    let mons: Vec<Value> = (1..=3)
        .flat_map(mon)
        .chain(budget("ceph/rook-ceph-mon-pdb", "maxUnavailable", 1, json!({"app": "rook-ceph-mon"})))
        .collect();
    assert!(quiet(&drain(&[&mons], "n1")) < 10);
    assert_eq!(quiet(&drain(&[&mons], "n1 n2")) / 60, 20);
}

fn elastic(least: u32) -> Vec<Value> {
    let labels = json!({"elasticsearch.k8s.elastic.co/cluster-name": "logs"});
    [
        labelled("StatefulSet", "es/logs-es", &[1, 1, 3], labels.clone(), json!({})),
        budget("es/logs-es-default", "minAvailable", least, labels),
    ]
    .concat()
}

#[test]
fn eck_reopens_its_budget_on_health_and_not_on_readiness() {
    assert_eq!(quiet(&drain(&[&elastic(2)], "n1")) / 10, 14);
    assert!(never(&drain(&[&elastic(3)], "n1")).contains("stays yellow or red"));
    let stated = |body| resource("elasticsearch.k8s.elastic.co/v1", "Elasticsearch", "es/logs", body);
    assert!(never(&drain(&[&elastic(3), &stated(json!({"status": {"health": "red"}}))], "n1")).contains("is red"));
    assert!(quiet(&drain(&[&elastic(2), &stated(json!({"spec": {"podDisruptionBudget": {"spec": {}}}}))], "n1")) < 30);
    let mut lone = elastic(3);
    lone[1]["metadata"]["labels"]["elasticsearch.k8s.elastic.co/node-master"] = json!("true");
    assert_eq!(never(&drain(&[&lone], "n1")), "logs has only one master node");
}

fn machine(name: &str, stated: Option<(&str, &str)>) -> Vec<Value> {
    let launcher = pod(
        &format!("vms/virt-launcher-{name}-abcde"),
        1,
        json!({"kubevirt.io": "virt-launcher"}),
        Some(("VirtualMachineInstance", name)),
    );
    let instance = stated.map(|(strategy, migratable)| {
        let body = json!({"spec": {"evictionStrategy": strategy}, "status": {"conditions": [{"type": "LiveMigratable", "status": migratable}]}});
        resource("kubevirt.io/v1", "VirtualMachineInstance", &format!("vms/{name}"), body)
    });
    [with(launcher, json!({"spec": {"restartPolicy": "Never"}})), instance.unwrap_or_default()].concat()
}

#[test]
fn kubevirt_migrates_two_machines_at_a_time() {
    let moving = |name| machine(name, Some(("LiveMigrate", "True")));
    let one = drain(&[&moving("a")], "n1");
    assert_eq!((one.state, quiet(&one) / 10), (State::Pass, 7));
    assert_eq!(quiet(&drain(&[&moving("a"), &moving("b"), &moving("c")], "n1")) / 10, 14);
    assert_eq!(
        never(&drain(&[&with(moving("a"), json!({"spec": on(1)}))], "n1")),
        "the pod that a is to migrate to does not start"
    );
}

#[test]
fn kubevirt_stops_or_holds_a_machine_that_does_not_migrate() {
    assert!(never(&drain(&[&machine("a", Some(("LiveMigrate", "False")))], "n1")).contains("cannot be"));
    let stopped = drain(&[&machine("a", Some(("LiveMigrateIfPossible", "False")))], "n1");
    assert_eq!((stopped.findings[0].id.as_str(), doubt(&stopped)), ("work-interrupted", None));
    assert!(doubt(&drain(&[&machine("a", None)], "n1")).unwrap().contains("evictionStrategy"));
}

#[test]
fn a_guard_pod_comes_back_with_its_node() {
    let guard = |node: u32| pod(&format!("openshift-etcd/etcd-guard-n{node}"), node, json!({"app": "guard"}), None);
    let guards: Vec<Value> = (1..=3)
        .flat_map(guard)
        .chain(budget("openshift-etcd/etcd-guard-pdb", "minAvailable", 2, json!({"app": "guard"})))
        .collect();
    assert!(quiet(&drain(&[&guards], "n1")) < 10);
    assert!(never(&drain(&[&guards], "n1 n2")).starts_with("the guard of n1 comes back only"));
    assert_eq!(plan(&[&guards]).len(), 3);
}

#[test]
fn vault_may_stay_sealed_unless_its_time_is_given() {
    let vault =
        app_with("StatefulSet", "vault/server", &[1, 2, 3], json!({"image": "hashicorp/vault:1.17"}), json!({}));
    assert!(doubt(&drain(&[&vault], "n1")).unwrap().contains("starts sealed"));
    let timed = cluster(&[&vault], |it| _ = it.workload_startup.insert("vault/server".into(), 600.0));
    assert_eq!(doubt(&drain_of(&timed, "n1")), None);
}

#[test]
fn another_operators_budget_lets_go_if_the_user_says_so() {
    let mut items = [
        labelled("StatefulSet", "shop/queue", &[1, 1, 3], json!({}), json!({})),
        budget("shop/queue", "minAvailable", 3, json!({"app": "queue"})),
    ]
    .concat();
    let general = |items: &[Value]| drain_of(&cluster(&[items], |it| it.operators_let_go = Some(60.0)), "n1");
    assert_eq!(general(&items).findings[0].id, "budget-allows-none");
    let named = drain_of(&cluster(&[&items], |it| _ = it.budgets_let_go.insert("shop/queue".into(), 60.0)), "n1");
    assert_eq!((quiet(&named) / 20, named.workloads[0].lowest), (7, 2));

    items.last_mut().unwrap()["metadata"]["labels"] = json!({"app.kubernetes.io/managed-by": "queue-operator"});
    assert_eq!(drain(&[&items], "n1").findings[0].id, "operator-budget");
    assert_eq!((general(&items).state, general(&items).seconds), (State::Pass, named.seconds));
    assert!(general(&items).assumed.iter().any(|it| it.id == "budgetsLetGo"));
}

#[test]
fn a_wrong_name_or_time_is_refused() {
    let mut assumptions = Assumptions::default();
    assumptions.operator_times.insert("cnpg".into(), 5.0);
    assert!(assumptions.check().unwrap_err().to_string().contains("those are cloudnative-pg, zalando"));
    let cluster = cluster(&[&database(&[1])], |_| {});
    assert!(cluster.check_budget("shop/db-primery").unwrap_err().to_string().contains("did you mean shop/db-primary?"));
    assert!(cluster.check_budget("shop/db-primary").unwrap_err().to_string().contains("which is simulated"));
}
