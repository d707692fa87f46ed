use drainplan_core::plan::{OnFailure, Phase, PlanOutcome, Search, Work};

use super::*;

fn labelled(mut objects: Vec<Value>, on: &[usize], key: &str, value: &str) -> Vec<Value> {
    for &node in on {
        objects[2 * (node - 1)]["metadata"]["labels"][key] = value.into();
    }
    objects
}

fn gke(zones: &str) -> Vec<Value> {
    labelled(nodes(zones), &Vec::from_iter(1..=zones.len()), "cloud.google.com/gke-nodepool", "blue")
}

fn sized(name: &str, on: &[usize], cpu: &str) -> Vec<Value> {
    with(app(name, on), "/spec/containers/0/resources/requests", "cpu", cpu.into())
}

fn names(report: &PlanReport) -> Vec<&str> {
    report.nodes.iter().map(|node| node.name.as_str()).collect()
}

#[test]
fn nodes_are_chosen_by_pool() {
    let cluster = cluster(&[labelled(gke("abab"), &[3, 4], "cloud.google.com/gke-nodepool", "green")]);
    let pools: Vec<_> = cluster.pools().into_iter().map(|pool| (pool.selector, pool.nodes, pool.profile)).collect();
    assert_eq!(pools[1], ("cloud.google.com/gke-nodepool=green".into(), 2, Some("gke".into())));
    assert_eq!(names(&plan(&cluster, "", |it| (it.pool, it.zones) = ("green".into(), vec!["b".into()]))), ["n4"]);
    let mut options = options("");
    options.pool = "red".into();
    let error = Plan::run(&cluster, &options).err().unwrap().to_string();
    assert_eq!(error, r#"the pool "red" is not in the input, which has blue and green"#);
}

#[test]
fn kured_waits_for_each_nodes_next_try() {
    let cluster = cluster(&[nodes("aaa"), app("web", &[1, 2, 3])]);
    let report = plan(&cluster, "kured", |_| {});
    let waits = report.nodes.iter().flat_map(|node| &node.phases).filter(|it| it.0 == Phase::Waiting);
    assert_eq!(
        waits.map(|(_, from, until)| (until.unwrap() - from).round()).collect::<Vec<_>>(),
        [900.0, 1200.0, 1800.0]
    );
    assert!(report.worst_seconds.unwrap() > 3.0 * 3600.0);
    assert!(finding(&plan(&cluster, "kured", |it| it.procedure.period = Some(0.0)), "lock-period").is_none());
}

#[test]
fn aks_reimages_in_place_and_drains_its_surge_nodes_last() {
    let report =
        plan(&cluster(&[nodes("aaaa"), sized("web", &[1, 2, 3, 4], "3")]), "aks", |it| it.procedure.spares = 2);
    let left: Vec<_> = report.balance.iter().map(|load| (load.node.as_str(), load.pods[1])).collect();
    assert_eq!(
        left,
        [("n1", Some(1)), ("n2", Some(1)), ("n3", Some(1)), ("n4", Some(1)), ("surge-1", None), ("surge-2", None)]
    );
    assert_eq!(report.nodes.iter().map(|node| node.batch).collect::<Vec<_>>(), [1, 1, 2, 2]);
    assert!(report.headline.starts_with("4 nodes are reimaged"), "{}", report.headline);
}

#[test]
fn eks_fails_on_a_pod_that_keeps_coming_back() {
    let tolerant = with(app("operator", &[1]), "/spec", "tolerations", json!([{"operator": "Exists"}]));
    let cluster =
        cluster(&[nodes("aa"), with(tolerant, "/spec", "nodeSelector", json!({"kubernetes.io/hostname": "n1"}))]);
    let report = plan(&cluster, "eks", |_| {});
    assert!(report.headline.contains("(PodEvictionFailure): shop/operator keeps coming back"), "{}", report.headline);
    assert_eq!(report.nodes[0].seconds.map(|seconds| (seconds / 60.0).round()), Some(15.0));
    assert_eq!(plan(&cluster, "eks", |it| it.procedure.on_failure = OnFailure::Delete).outcome, PlanOutcome::Complete);
}

#[test]
fn cluster_api_waits_for_ever_or_deletes_at_its_timeout() {
    assert_eq!(plan(&locked(), "cluster-api", |_| {}).seconds, None);
    let report = plan(&locked(), "cluster-api", |it| it.flags.timeout = Some(300.0));
    assert_eq!(fate(&report, "locked-1"), "evicted forced-deletion");
    let mut twice = [budget("web", 1), budget("web", 1)].concat();
    twice[1]["metadata"]["name"] = "again".into();
    let report = plan(&cluster(&[nodes("aa"), app("web", &[1, 2]), twice]), "cluster-api", |_| {});
    assert!(report.seconds.is_none() && finding(&report, "overlapping-budgets").is_some(), "a 500 is tried again");
    let runbook = Plan::run(&locked(), &options("cluster-api")).unwrap().scripts().unwrap().runbook;
    assert!(runbook.contains(r#"ON_FAILURE="stop""#), "a timeout that the script adds must delete nothing");
}

#[test]
fn openshift_goes_by_zone_and_then_by_age() {
    let mut all = nodes("baa");
    for (node, day) in [(0, 1), (2, 3), (4, 2)] {
        all[node]["metadata"]["creationTimestamp"] = format!("2026-01-0{day}T00:00:00Z").into();
    }
    assert_eq!(names(&plan(&cluster(&[all]), "openshift", |_| {})), ["n3", "n2", "n1"]);
    assert!(plan(&locked(), "openshift", |_| {}).headline.contains("after 1 h"));
}

#[test]
fn a_successor_lacks_labels_set_by_hand_and_passing_taints() {
    let web = with(app("web", &[1]), "/spec", "nodeSelector", json!({"tier": "front"}));
    let report = plan(&cluster(&[labelled(gke("aa"), &[1], "tier", "front"), web.clone()]), "gke", |_| {});
    assert!(finding(&report, "hand-set-label").is_some() && report.headline.contains("shop/web is down for good"));
    let mut all = labelled(gke("aa"), &[1, 2], "tier", "front");
    for node in [0, 2] {
        all[node]["spec"] = json!({"taints": [{"key": "ToBeDeletedByClusterAutoscaler", "effect": "NoSchedule"}]});
    }
    let report = plan(&cluster(&[all, web]), "gke", |_| {});
    assert!(finding(&report, "hand-set-label").is_none() && report.pending.is_empty());
}

#[test]
fn a_local_volume_goes_with_its_node_whatever_label_ties_it() {
    for (key, values) in [("topology.topolvm.io/node", ["n1", "n2"]), ("disks.example.com/id", ["7f3a", "91bc"])] {
        let all = labelled(labelled(nodes("aa"), &[1], key, values[0]), &[2], key, values[1]);
        let place = json!({"matchExpressions": [{"key": key, "operator": "In", "values": [values[0]]}]});
        let storage = vec![
            json!({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "v"}, "spec": {"nodeAffinity": {"required": {"nodeSelectorTerms": [place]}}}}),
            json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "data", "namespace": "shop"}, "spec": {"volumeName": "v"}}),
        ];
        let db = with(
            app("db", &[1]),
            "/spec",
            "volumes",
            json!([{"name": "d", "persistentVolumeClaim": {"claimName": "data"}}]),
        );
        let cluster = cluster(&[all, storage, db]);
        let report = plan(&cluster, "gke", |_| {});
        assert!(finding(&report, "local-volume-lost").is_some() && report.pending.len() == 1, "{key}");
        assert!(finding(&plan(&cluster, "", |_| {}), "local-volume-lost").is_none());
    }
}

#[test]
fn smaller_nodes_are_counted_and_what_fits_none_is_named() {
    let cluster = cluster(&[nodes("aa"), sized("web", &[1, 1, 2], "1500m"), sized("db", &[2], "2")]);
    let report = plan(&cluster, "gke", |it| it.new_node = "cpu=2".into());
    assert_eq!(finding(&report, "fits-no-new-node").unwrap().title, "shop/db-1 fits no node of the new size");
    assert!(
        finding(&report, "nodes-needed")
            .unwrap()
            .title
            .ends_with("about 3 nodes of the new size, and the plan brings 2")
    );
    let report = plan(&cluster, "gke", |it| it.new_node = "cpu = 2200m, count=4".into());
    assert_eq!((report.new_nodes.len(), report.pending.len()), (4, 0));
}

#[test]
fn a_new_size_that_cannot_be_read_is_an_error() {
    let cases = [
        ("m9.huge", "no node of the input is a m9.huge"),
        ("cpus=2", "Did you mean cpu?"),
        ("memory=16", "with its unit"),
        ("cpu=", "as in type="),
        ("count=0", "from 1 to"),
    ];
    for (text, words) in cases {
        let mut options = options("gke");
        options.new_node = text.into();
        let error = Plan::run(&locked(), &options).err().unwrap().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn an_overrun_does_not_hide_a_forced_deletion() {
    let headline = plan(&locked(), "gke", |it| it.window = Some(600.0)).headline;
    assert!(headline.contains("deleted by force") && headline.contains("overruns"), "{headline}");
}

#[test]
fn a_reboots_time_is_not_a_new_nodes() {
    let mut own = options("");
    own.maintenance = Some(1200.0);
    let times = ["kured", "eks"].map(|id| own.compared_under(Profile::named(id).unwrap()).maintenance);
    assert_eq!(times, [Some(1200.0), None]);
}

#[test]
fn no_order_is_offered_to_a_drainer_that_picks_its_own() {
    let mut options = options("eks");
    options.procedure.work = Work::Replace;
    let advice = Search::new(&locked(), &options).unwrap().finish().unwrap();
    assert_eq!((advice.order, advice.order_note.as_str()), (None, "EKS node group picks its own order."));
}

#[test]
fn a_larger_batch_is_offered_only_if_it_is_quicker() {
    // With three at once, a pod has to wait for a node to return.
    let cluster = cluster(&[nodes("aaaaaa"), apart("web", &[1, 2, 3, 4])]);
    let mut options = options("");
    (options.procedure.wait, options.procedure.at_once) = (true, 2);
    options.nodes = ["n1", "n2", "n3", "n4"].map(String::from).into();
    let advice = Search::new(&cluster, &options).unwrap().finish().unwrap();
    assert_eq!(advice.at_once, Some(2));
    assert!(advice.batch_note.contains("3 at once is safe too, but slower"), "{}", advice.batch_note);
}
