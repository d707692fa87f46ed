//! Support bundles, in the layouts that their collectors write.

use drainplan_core::cluster::{Assumptions, Cluster, Scope, Summary};
use drainplan_core::snapshot::{ProblemKind, Snapshot};
use serde_json::{Value, json};

use crate::archives::{read, tar};

const SHOP: &str = include_str!("../../../public/examples/shop.yaml");

/// The example's objects of one kind, as Go's client holds them: with no `kind`.
fn items(kind: &str) -> Vec<Value> {
    let list: Value = serde_yaml::from_str(SHOP).unwrap();
    let mut items: Vec<Value> =
        list["items"].as_array().unwrap().iter().filter(|it| it["kind"] == kind).cloned().collect();
    items
        .iter_mut()
        .for_each(|item| item.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "apiVersion"));
    items
}

fn list(kind: &str) -> String {
    format!("{:#}\n", json!({"kind": format!("{kind}List"), "items": items(kind)}))
}

fn summary(snapshot: &Snapshot) -> Summary {
    Cluster::new(snapshot, &Assumptions::default()).summary()
}

fn bundle(files: &[(&str, &str)]) -> Summary {
    summary(&read(&tar(&files.iter().map(|(path, text)| (*path, text.as_bytes())).collect::<Vec<_>>())))
}

fn kinds(summary: &Summary) -> Vec<ProblemKind> {
    summary.problems.iter().map(|problem| problem.kind).collect()
}

#[test]
fn files_that_hold_no_objects_take_one_line_and_leave_the_answer_complete() {
    let live = json!({"name": "a", "uid": "1"});
    let pretty = |value: Value| format!("{value:#}");
    let side_files = [
        ("groups.json", pretty(json!([{"name": "apps", "versions": []}]))),
        (
            "resources.json",
            pretty(json!([{"kind": "APIResourceList", "resources": [{"name": "pods", "kind": "Pod"}]}])),
        ),
        ("servergroups.json", pretty(json!({"kind": "APIGroupList", "apiVersion": "v1", "groups": []}))),
        ("errors.json", pretty(json!(["configmaps \"x\" not found"]))),
        ("numbers.json", pretty(json!([1, [2, null], true]))),
        ("items.json", pretty(json!({"items": ["a", 1]}))),
        ("subject.json", pretty(json!({"kind": "Pod", "name": "web"}))),
        ("auth-cani-list/shop.json", pretty(json!({"metadata": {}, "spec": {}, "status": {"incomplete": false}}))),
        ("events/jobs.json", pretty(json!({"items": [{"metadata": live, "involvedObject": {"kind": "Pod"}}]}))),
        ("definitions.json", pretty(json!([{"metadata": {"name": "a"}, "spec": {"names": {"plural": "as"}}}]))),
        ("roles/shop.json", pretty(json!([{"metadata": live, "rules": []}]))),
        ("limitranges/shop.json", "null".to_owned()),
        ("empty.yaml", String::new()),
        (
            "sonobuoy_results.yaml",
            "name: e2e\nstatus: passed\nitems:\n- name: sets metadata\n  status: passed\n".into(),
        ),
    ];
    let mut files: Vec<(&str, &str)> = side_files.iter().map(|(path, text)| (*path, text.as_str())).collect();
    files.push(("cluster.yaml", SHOP));
    let read = bundle(&files);
    assert_eq!(kinds(&read), [ProblemKind::PassedOver], "{:#?}", read.problems);
    assert_eq!(read.line(), summary(&Snapshot::from_text(SHOP)).line());
    for (path, text) in &side_files {
        assert!(!Snapshot::from_text(text).is_damaged(), "{path}");
    }
}

#[test]
fn a_path_gives_the_kind_that_its_objects_lack() {
    let [pods, deployments, budgets] =
        ["Pod", "Deployment", "PodDisruptionBudget"].map(|it| json!(items(it)).to_string());
    let read = bundle(&[
        ("cluster-resources/pods/shop.json", &pods),
        ("resources/ns/shop/Deployments.json", &deployments),
        ("cluster-resources/pod-disruption-budgets/shop.json", &budgets),
    ]);
    assert_eq!((kinds(&read), read.budgets), (vec![], items("PodDisruptionBudget").len()));
    assert!(bundle(&[("pods.json", &pods), ("more.json", &budgets)]).damaged);
}

#[test]
fn the_collectors_own_errors_count() {
    let errors = |text: &str| {
        let errors = format!("{:#}", json!({"shop": text}));
        bundle(&[("cluster.yaml", SHOP), ("cluster-resources/pod-disruption-budgets-errors.json", &errors)])
    };
    assert!(!errors("poddisruptionbudgets.policy is forbidden: User \"dev\" cannot list").budgets_known);
    assert!(errors("context deadline exceeded").damaged);
}

#[test]
fn an_empty_list_of_something_else_says_nothing_of_budgets() {
    let (pods, empty) = (list("Pod"), "apiVersion: v1\nitems: []\nkind: List\n");
    assert!(!bundle(&[("pods.json", &pods), ("routes.yaml", empty)]).budgets_known);
    assert!(bundle(&[("pods.json", &pods), ("pdb.yaml", empty)]).budgets_known);
}

#[test]
fn a_file_that_may_hold_objects_under_another_name_is_spoken_of() {
    let budget = "kind: PodDisruptionBudget\nmetadata: {name: web}\n";
    let read = bundle(&[("cluster.yaml", SHOP), ("pdb.txt", budget), (".old/pdb.yaml", budget), ("LICENSE", "Apache")]);
    assert_eq!(kinds(&read), [ProblemKind::NotRead]);
    assert!(read.problems[0].message.contains("bundle/pdb.txt, bundle/.old/pdb.yaml."));
}

#[test]
fn a_must_gather_is_not_taken_for_the_whole_cluster() {
    let (nodes, pods) = (list("Node"), list("Pod"));
    assert_eq!(bundle(&[("nodes.json", &nodes), ("pods.json", &pods)]).scope, Scope::Whole);
    let read = bundle(&[("image/cluster-scoped-resources/core/nodes.json", &nodes), ("image/pods.json", &pods)]);
    assert!(read.scope.phrase().unwrap().contains("must-gather"));
}

#[test]
fn logs_in_a_dump_are_passed_over_whatever_they_say() {
    let marker = "logs for container main of pod shop/web-1 ====";
    let log = "error: no\npods is forbidden: no\n{\"kind\": \"Node\", \"metadata\": {\"name\": \"logged\"}}\n}\nno line break";
    let pods = |namespaces: &[&str]| {
        let is_in =
            |pod: &Value| namespaces.is_empty() || namespaces.iter().any(|it| pod["metadata"]["namespace"] == *it);
        json!({"kind": "PodList", "items": items("Pod").into_iter().filter(is_in).collect::<Vec<_>>()})
    };
    let dump = |pods: String| format!("{pods}==== START {marker}\n{log}==== END {marker}\n{}", list("Node"));
    for pods in [format!("{:#}\n", pods(&[])), serde_yaml::to_string(&pods(&[])).unwrap()] {
        let text = dump(pods);
        let whole = summary(&read(text.as_bytes()));
        assert_eq!((kinds(&whole), whole.nodes, &whole.scope), (vec![], items("Node").len(), &Scope::Whole));
        assert!(Snapshot::from_text(&text[..text.find("==== END").unwrap()]).is_damaged());
    }
    let usual = summary(&Snapshot::from_text(&dump(format!("{}\n", pods(&["kube-system", "shop"])))));
    assert!(usual.scope.phrase().unwrap().contains("--all-namespaces"));
}
