//! Part of a cluster is seen for what it is, and claims no more.

use drainplan_core::cluster::{Assumptions, Cluster, Scope, Summary};
use drainplan_core::scenario::Scenario;
use drainplan_core::snapshot::{GET_EVERYTHING, Snapshot};
use serde_json::{Value, json};

const SHOP: &str = include_str!("../../../public/examples/shop.yaml");
const EMPTY_LIST: &str = "apiVersion: v1\nitems: []\nkind: List\nmetadata:\n  resourceVersion: \"\"\n";

/// The example, cut down to the objects that `keeps` accepts.
fn part(keeps: impl Fn(&Value) -> bool) -> String {
    let mut list: Value = serde_yaml::from_str(SHOP).unwrap();
    list["items"].as_array_mut().unwrap().retain(keeps);
    format!("{list}\n")
}

fn summary(text: &str) -> Summary {
    Cluster::new(&Snapshot::from_text(text), &Assumptions::default()).summary()
}

fn corrected(text: &str, assumptions: Value) -> Summary {
    Cluster::new(&Snapshot::from_text(text), &serde_json::from_value(assumptions).unwrap()).summary()
}

#[test]
fn a_whole_cluster_lacks_nothing() {
    let summary = summary(SHOP);
    assert_eq!((&summary.scope, &summary.command, summary.budgets_known), (&Scope::Whole, &None, true));
    assert_eq!(summary.assumed, []);
}

#[test]
fn pods_alone_give_the_same_nodes_and_the_command_for_the_rest() {
    let (whole, pods) = (summary(SHOP), summary(&part(|item| item["kind"] == "Pod")));
    assert_eq!(pods.line(), format!("{} nodes · {} pods · no PDBs in this input", whole.nodes, whole.pods));
    assert_eq!(pods.missing, ["budgets", "nodes", "workloads", "volumes"]);
    assert_eq!(pods.command.unwrap(), "kubectl get pdb,nodes,deploy,rs,sts,ds,jobs,hpa,pv,pvc -A -o yaml");
}

#[test]
fn one_namespace_is_detected_and_can_be_corrected() {
    let text = part(|item| item["metadata"]["namespace"] == "shop");
    let looks = Scope::OneNamespace { namespace: "shop".to_owned() };
    assert_eq!((summary(&text).scope, summary(&text).command), (looks.clone(), Some(GET_EVERYTHING.to_owned())));
    let said = corrected(&text, json!({"allPods": true}));
    assert_eq!((said.scope, said.looks_like), (Scope::Whole, looks));
    assert_ne!(corrected(SHOP, json!({"allPods": false})).scope, Scope::Whole);
}

#[test]
fn one_node_is_detected_with_or_without_its_object() {
    for with_node in [false, true] {
        let text = part(|item| {
            item["spec"]["nodeName"] == "worker-a1" || (with_node && item["metadata"]["name"] == "worker-a1")
        });
        let summary = summary(&text);
        assert_eq!(
            (summary.scope, summary.nodes),
            (Scope::OneNode { node: "worker-a1".to_owned(), namespace: None }, 1)
        );
    }
}

#[test]
fn a_status_that_counts_more_pods_shows_that_some_are_missing() {
    for witness in ["ReplicaSet", "PodDisruptionBudget"] {
        let text =
            part(|item| item["kind"] == witness || (item["kind"] == "Pod" && item["spec"]["nodeName"] != "worker-a1"));
        assert!(matches!(summary(&text).scope, Scope::Partial { .. }), "{witness}");
    }
}

#[test]
fn only_an_answer_about_budgets_says_that_there_are_none() {
    let pods = part(|item| item["kind"] == "Pod");
    let forbidden =
        "Error from server (Forbidden): poddisruptionbudgets.policy is forbidden: User \"dev\" cannot list\n";
    let cases = [
        (String::new(), false),
        (EMPTY_LIST.to_owned(), true),
        (format!("$ kubectl get pdb -A -o yaml\n{EMPTY_LIST}"), true),
        (format!("$ kubectl get hpa -A -o yaml\n{EMPTY_LIST}"), false),
        (format!("{EMPTY_LIST}{forbidden}"), false),
        (r#"{"kind": "PodDisruptionBudgetList", "items": null}"#.to_owned(), true),
        (r#"{"kind": "JobList", "items": []}"#.to_owned(), false),
        ("kind: PodDisruptionBudget\nmetadata: {name: proposed}\nspec: {minAvailable: 1}\n".to_owned(), false),
    ];
    for (more, known) in cases {
        assert_eq!(summary(&format!("{pods}{more}")).budgets_known, known, "{more}");
    }
    assert!(corrected(&pods, json!({"allBudgets": true})).budgets_known);
    assert!(!corrected(&format!("{pods}{forbidden}"), json!({"complete": true})).budgets_known);
}

#[test]
fn an_assumption_that_cannot_apply_is_refused() {
    let check = |assumptions: Value| serde_json::from_value::<Assumptions>(assumptions).unwrap().check();
    assert_eq!(check(json!({"now": "2026-01-12T08:30:00Z"})), Ok(()));
    assert!(check(json!({"now": "noon"})).unwrap_err().to_string().contains("is not a time"));
    assert!(check(json!({"startup": -1})).unwrap_err().to_string().contains("between 0 and"));
}

fn known_after(parts: &[&str]) -> bool {
    let mut snapshots = parts.iter().map(|text| Snapshot::from_text(text));
    let first = snapshots.next().unwrap();
    let all = snapshots.fold(first, |earlier, later| earlier.with(&later).unwrap().0);
    let saved = Scenario::from_file(&Scenario::new(all).to_file()).unwrap();
    saved.cluster().unwrap().summary().budgets_known
}

#[test]
fn added_budgets_speak_only_for_their_namespaces() {
    let is_budget = |item: &Value| item["kind"] == "PodDisruptionBudget";
    let (rest, all) = (part(|item| !is_budget(item)), part(is_budget));
    let of_shop = part(|item| is_budget(item) && item["metadata"]["namespace"] == "shop");
    assert!(!known_after(&[&rest, EMPTY_LIST]));
    assert!(!known_after(&[&rest, &of_shop]));
    assert!(known_after(&[&rest, &of_shop, &all]));
    assert!(known_after(&[SHOP, &of_shop]));
    assert!(known_after(&[&part(|item| item["kind"] == "Pod" && item["metadata"]["namespace"] == "shop"), &of_shop]));
}

#[test]
fn the_whole_output_makes_good_a_cut() {
    let cut = Snapshot::from_text(&SHOP[..SHOP.len() / 3]);
    assert!(cut.is_damaged());
    let (whole, addition) = cut.with(&Snapshot::from_text(SHOP)).unwrap();
    assert_eq!((whole.is_damaged(), whole.problems().len(), addition.replaced), (false, 0, cut.len()));
    let budgets = Snapshot::from_text(&part(|item| item["kind"] == "PodDisruptionBudget"));
    assert!(cut.with(&budgets).unwrap().0.is_damaged());
}

#[test]
fn a_later_listing_names_what_is_gone_within_its_own_scope() {
    let shop = Snapshot::from_text(SHOP);
    let is_owned_pod = |item: &Value| item["kind"] == "Pod" && item["metadata"]["ownerReferences"].is_array();
    let later = Snapshot::from_text(&part(is_owned_pod));
    let absent = shop.with(&later).unwrap().1.absent;
    assert!(matches!(absent.as_slice(), [bare] if bare.starts_with("Pod ")), "{absent:?}");
    assert_eq!(shop.without_absent_from(&later).len(), shop.len() - 1);

    let of_node = part(|item| item["kind"] == "Pod" && item["spec"]["nodeName"] == "worker-b1");
    for narrow in [of_node, part(|item| item["metadata"]["namespace"] == "shop")] {
        assert_eq!(shop.with(&Snapshot::from_text(&narrow)).unwrap().1.absent, [""; 0]);
    }
}
