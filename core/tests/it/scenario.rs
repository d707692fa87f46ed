//! A scenario comes back from its file or link as it was, and gives no secret away.

use drainplan_core::cluster::{Cluster, Scope};
use drainplan_core::drain::Drain;
use drainplan_core::fix::Edit;
use drainplan_core::scenario::{Operation, Scenario, is_link, link_to_file};
use drainplan_core::snapshot::{GET_EVERYTHING, Snapshot};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const SHOP: &str = include_str!("../../../public/examples/shop.yaml");
const FILE_V1: &str = include_str!("../fixtures/scenario-v1.json");
const LINK_V1: &str = include_str!("../fixtures/scenario-v1.link");

fn answer(scenario: &Scenario) -> Value {
    let cluster = match scenario.cluster() {
        Ok(cluster) => cluster,
        Err(error) => return json!(error),
    };
    let command = scenario.operation.drain_command().unwrap().parse().unwrap();
    json!([cluster.summary(), Drain::run(&cluster, &command).map(|drain| drain.report())])
}

fn deployment(password: &str) -> String {
    let container = json!({"name": "main", "command": ["run", password], "args": [password], "env": [{"name": "PASSWORD", "value": password}],
                           "readinessProbe": {"exec": {"command": [password]}},
                           "lifecycle": {"preStop": {"exec": {"command": ["sh", "-c", format!("sleep 5; quit {password}")]}}}});
    let metadata = json!({"name": "web", "annotations": {"note": password, "kubernetes.io/config.mirror": password}});
    let template = json!({"metadata": metadata, "spec": {"containers": [container]}});
    json!({"kind": "Deployment", "metadata": metadata, "spec": {"template": template}}).to_string()
}

fn serials(file: &str) -> Vec<&str> {
    file.split("\"drainplan/content\":\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn saved_and_opened_it_gives_the_same_answer(
        dropped in prop::collection::vec(any::<Index>(), 0..60),
        node in "worker-[abc][12]",
        startup in prop::option::of(0..90),
        complete: bool,
        is_cut: bool,
        is_edited: bool,
    ) {
        let mut list: Value = serde_yaml::from_str(SHOP).unwrap();
        let items = list["items"].as_array_mut().unwrap();
        dropped.iter().for_each(|index| _ = items.remove(index.index(items.len())));
        let text = list.to_string();
        let mut scenario = Scenario::new(Snapshot::from_text(&text[..text.len() - usize::from(is_cut) * 500]));
        scenario.operation = Operation::drain(&format!("kubectl drain {node} --ignore-daemonsets --force --delete-emptydir-data"));
        (scenario.assumptions.startup, scenario.assumptions.complete) = (startup.map(f64::from), complete);
        scenario.edits.extend(is_edited.then_some(Edit::AddNode { like: node }));
        let expected = answer(&scenario);
        prop_assert_eq!(&answer(&Scenario::from_file(&scenario.to_file()).unwrap()), &expected);
        prop_assert_eq!(&answer(&Scenario::from_link(&scenario.to_link().unwrap()).unwrap()), &expected);
    }
}

#[test]
fn settings_edits_and_view_come_back_exactly() {
    let mut scenario = Scenario::default();
    scenario.operation =
        Operation::new("rollout", json!({"surge": null, "bake": 30.0, "names": ["<b>$(id)</b>", null]}));
    scenario
        .operation
        .attachments
        .insert("to".to_owned(), Snapshot::from_text("kind: Node\nmetadata: {name: a}\n---\nkind: Pod"));
    (scenario.edits, scenario.view) = (vec![Edit::AddNode { like: "a".to_owned() }], json!({"tab": "timeline"}));
    assert_eq!(Scenario::from_link(&scenario.to_link().unwrap()), Ok(scenario));
}

#[test]
fn a_planted_secret_is_in_neither_form() {
    let password = "hunter2";
    let pod = serde_json::from_str::<Value>(&deployment(password)).unwrap()["spec"]["template"].take();
    let others = [
        json!({"kind": "Pod", "metadata": pod["metadata"], "spec": pod["spec"]}),
        json!({"kind": "Secret", "metadata": {"name": "db"}, "stringData": {"password": password}}),
        json!({"kind": "ConfigMap", "metadata": {"name": "db"}, "data": {"password": password}}),
        json!({"kind": "Pod", "metadata": {"name": "broken"}, "spec": {"containers": password}}),
    ];
    let mut scenario = Scenario::new(Snapshot::from_text(&format!("{}\n{}", deployment(password), json!(others))));
    scenario.operation.attachments.insert("to".to_owned(), Snapshot::from_text(&deployment(password)));
    assert_eq!(json!(scenario.contents().objects), json!([["Pod", 1], ["Deployment", 2], ["ConfigMap", 1]]));
    for text in [format!("{scenario:?}"), scenario.to_file(), link_to_file(&scenario.to_link().unwrap()).unwrap()] {
        assert!(!text.contains(password) && !text.contains("PASSWORD"), "{text}");
    }
}

#[test]
fn a_secret_planted_in_the_kinds_of_admission_and_traffic_is_not_kept() {
    let secret = "hunter2";
    let webhook = json!({"name": "a", "clientConfig": {"url": format!("https://a.example/{secret}"), "caBundle": secret},
        "rules": [{"resources": ["pods"]}], "matchConditions": [{"name": secret, "expression": secret}]});
    let bodies = [
        (
            "Service",
            json!({"spec": {"clusterIP": secret, "externalName": secret}, "status": {"loadBalancer": {"ingress": [{"ip": secret}]}}}),
        ),
        (
            "Ingress",
            json!({"spec": {"tls": [{"secretName": secret}], "rules": [{"http": {"paths": [{"path": secret}]}}]}}),
        ),
        ("ServiceAccount", json!({"secrets": [{"name": secret}], "imagePullSecrets": [{"name": secret}]})),
        ("StorageClass", json!({"parameters": {"password": secret}})),
        ("CSINode", json!({"spec": {"drivers": [{"name": "a", "nodeID": secret}]}})),
        ("RuntimeClass", json!({"handler": secret})),
        ("LimitRange", json!({})),
        ("ResourceQuota", json!({})),
        ("MutatingWebhookConfiguration", json!({"webhooks": [webhook]})),
        ("ValidatingWebhookConfiguration", json!({"webhooks": [webhook]})),
    ];
    let objects = bodies.map(|(kind, mut object)| {
        object["kind"] = json!(kind);
        object["metadata"] = json!({"name": "a", "labels": {"note": secret}, "annotations": {"note": secret, "cloud.google.com/neg": secret}});
        object
    });
    let scenario = Scenario::new(Snapshot::from_text(&json!(objects).to_string()));
    assert_eq!(Scenario::from_file(&scenario.to_file()).unwrap().input.len(), objects.len());
    for text in [format!("{scenario:?}"), scenario.to_file()] {
        assert!(!text.contains(secret), "{text}");
    }
}

#[test]
fn serial_numbers_say_only_which_templates_are_equal() {
    let saved = |input: Snapshot, to: &str| {
        let mut scenario = Scenario::new(input);
        scenario.operation.attachments.insert("to".to_owned(), Snapshot::from_text(&deployment(to)));
        scenario.to_file()
    };
    let live = |password: &str| Snapshot::from_text(&deployment(password));
    assert_eq!(serials(&saved(live("a"), "a")), ["1", "1"]);
    assert_eq!(serials(&saved(live("a"), "b")), ["1", "2"]);
    assert_eq!(saved(live("a"), "b"), saved(live("c"), "d"));
    let opened = Scenario::from_file(&Scenario::new(live("a")).to_file()).unwrap();
    assert_eq!(serials(&saved(opened.input, "b")), ["10000001", "1"]);
}

#[test]
fn the_first_format_still_opens() {
    for scenario in [Scenario::from_file(FILE_V1).unwrap(), Scenario::from_link(LINK_V1).unwrap()] {
        assert_eq!(scenario.operation.drain_command(), Some("kubectl drain node-1 --ignore-daemonsets"));
        assert_eq!((scenario.assumptions.startup, scenario.operation.attachments["change"].len()), (Some(20.0), 1));
        let summary = Cluster::new(&scenario.input, &scenario.assumptions).summary();
        assert_eq!(summary.scope, Scope::OneNamespace { namespace: "shop".to_owned() });
        assert_eq!((summary.nodes, summary.pods, summary.workloads, summary.budgets_known), (2, 2, 1, true));
    }
}

#[test]
fn a_link_survives_its_sentence_and_says_when_it_is_cut() {
    let link = LINK_V1.trim();
    let (start, end) = link.split_at(70);
    assert_eq!(Scenario::from_link(&format!("https://example.org/app/#{start}\n{end}).")), Scenario::from_link(link));
    for end in "scenario=".len()..link.len() {
        assert!(is_link(&link[..end]));
        assert!(link_to_file(&link[..end]).unwrap_err().to_string().contains("cut off"), "{end}");
    }
    assert!(!is_link("#rollout"));
}

#[test]
fn a_newer_version_says_so() {
    let link = Scenario::from_link(&LINK_V1.replace("scenario=1.", "scenario=2."));
    let file = Scenario::from_file(&FILE_V1.replace("drainplan/v1", "drainplan/v2"));
    for error in [link.unwrap_err(), file.unwrap_err()] {
        assert!(error.to_string().contains("newer version"), "{error}");
    }
    assert!(Scenario::from_file(SHOP).unwrap_err().to_string().contains("not a scenario file"));
}

#[test]
fn one_too_large_for_a_link_has_a_file() {
    let scattered = |n: u64| n.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23).wrapping_mul(n | 1);
    let nodes: Vec<Value> =
        (0..4000).map(|n| json!({"kind": "Node", "metadata": {"name": format!("{:x}", scattered(n))}})).collect();
    let scenario = Scenario::new(Snapshot::from_text(&json!(nodes).to_string()));
    assert_eq!(scenario.to_link(), None);
    assert_eq!(Scenario::from_file(&scenario.to_file()).unwrap().input.len(), 4000);
}

#[test]
fn a_scenario_cannot_offer_a_command_of_its_own() {
    let file = Scenario::new(Snapshot::from_text("NAME   READY\n")).to_file();
    let opened = Scenario::from_file(&file.replace(GET_EVERYTHING, "rm -rf ~")).unwrap();
    assert_eq!(opened.input.problems()[0].command.as_deref(), Some(GET_EVERYTHING));
}
