//! `--live` and `collect`, against a stand-in for kubectl that serves the example cluster.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use drainplan_core::snapshot::Resource;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Run, command, finish, run};

const SHOP: &str = "../../public/examples/shop.yaml";
const DRAIN: &str = "drain worker-a1 --ignore-daemonsets --delete-emptydir-data -o json";

struct StandIn {
    folder: TempDir,
    items: Vec<Value>,
}

impl StandIn {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/live_kubectl.sh");
        std::os::unix::fs::symlink(script, folder.path().join("kubectl")).unwrap();
        // Saving is the only way to turn the example into JSON that the tests have.
        let saved = folder.path().join("shop");
        finish(command(&format!("{DRAIN} -f {SHOP} --save")).arg(&saved), b"");
        let mut list: Value = serde_json::from_slice(&fs::read(&saved).unwrap()).unwrap();
        // Every real cluster has one, which shows that a file's missing quotas and webhooks were asked for.
        let metadata = json!({"name": "default", "namespace": "default", "creationTimestamp": "2020-01-01T00:00:00Z"});
        let account = json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata});
        list["items"].as_array_mut().unwrap().push(account);
        fs::write(saved, list.to_string()).unwrap();
        let mut items = list["items"].as_array_mut().unwrap().split_off(1);
        items.iter_mut().for_each(|item| item["metadata"]["resourceVersion"] = json!("1"));
        let stand_in = Self { folder, items };
        let names: Vec<String> = Resource::all().map(Resource::name).collect();
        stand_in.put("resources", &format!("secrets\nevents\n{}\n", names.join("\n")));
        names.iter().for_each(|name| stand_in.put(&format!("{name}.json"), &stand_in.list(name, None)));
        stand_in
    }

    fn list(&self, resource: &str, namespace: Option<&str>) -> String {
        let plural = resource.split('.').next().unwrap();
        let is_listed = |item: &&Value| {
            let kind = item["kind"].as_str().unwrap().to_lowercase();
            matches!(plural.strip_prefix(&kind), Some("s" | "es"))
                && namespace.is_none_or(|name| item["metadata"]["namespace"] == name)
        };
        json!({"apiVersion": "v1", "items": self.items.iter().filter(is_listed).collect::<Vec<_>>(), "kind": "List"})
            .to_string()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn put(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn forbid(&self, resource: &str) {
        let error =
            format!("Error from server (Forbidden): {resource} is forbidden: User \"dev\" cannot list resource");
        self.put(&format!("{resource}.error"), &error);
    }

    fn run(&self, words: &str) -> Run {
        let path = format!("{}:{}", self.folder.path().display(), std::env::var("PATH").unwrap());
        finish(command(words).env("PATH", path), b"")
    }

    fn calls(&self) -> Vec<String> {
        fs::read_to_string(self.path("calls")).unwrap_or_default().lines().map(str::to_owned).collect()
    }
}

fn unchecked(run: &Run) -> Vec<String> {
    run.json()["unchecked"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn every_command_gives_the_answer_of_the_saved_cluster() {
    let kubectl = StandIn::new();
    let file = kubectl.path("shop").display().to_string();
    for words in [
        DRAIN,
        "plan --all --ignore-daemonsets --delete-emptydir-data -o json",
        "rollout deployment/catalog -n shop -o json",
        "review --change ../../public/changes/shop.yaml -o json",
    ] {
        let words = format!("{words} --now 2030-01-01T00:00:00Z");
        let (live, saved) = (kubectl.run(&format!("{words} --live")), run(&format!("{words} -f {file} --complete")));
        assert_eq!((live.status, live.json()), (saved.status, saved.json()), "{words}");
        assert_eq!(live.stderr, "note: Read from the context staging.\n");
    }
}

#[test]
fn it_lists_each_kind_that_is_read_and_the_cluster_has_and_does_nothing_else() {
    let kubectl = StandIn::new();
    kubectl.put("resources", "secrets\npods\nnodes\nnodes.longhorn.io\ndeployments.apps\n");
    kubectl.run(&format!("{DRAIN} --live"));
    let mut calls = kubectl.calls();
    calls.sort();
    assert_eq!(
        calls,
        [
            "api-resources --verbs=list --output=name --context=staging",
            "config current-context",
            "get deployments.apps --all-namespaces --output=json --context=staging",
            "get nodes --output=json --context=staging",
            "get pods --all-namespaces --output=json --context=staging",
        ]
    );
}

#[test]
fn without_the_flag_kubectl_is_not_run() {
    let kubectl = StandIn::new();
    assert_ne!(kubectl.run(&format!("{DRAIN} -f {SHOP} --context prod")).status, 2);
    kubectl.run(DRAIN).is_refused("--live");
    assert!(kubectl.calls().is_empty());
}

#[test]
fn flags_that_aim_kubectl_reach_every_call_and_the_printed_command() {
    let kubectl = StandIn::new();
    let run = kubectl.run(&format!("{DRAIN} --live --context prod --kubeconfig=other --as admin"));
    assert!(kubectl.calls().iter().all(|call| call.ends_with("--as=admin --context=prod --kubeconfig=other")));
    assert!(run.json()["command"].as_str().unwrap().contains("--context=prod"));
}

#[test]
fn a_forbidden_kind_is_named_and_counts_as_missing() {
    let kubectl = StandIn::new();
    kubectl.forbid("poddisruptionbudgets.policy");
    let run = kubectl.run(&format!("{DRAIN} --live"));
    assert!(run.stderr.contains("not allowed to list poddisruptionbudgets"), "{run:?}");
    assert!(unchecked(&run).contains(&"budgets".to_owned()));
}

#[test]
fn a_user_of_one_namespace_gets_that_namespace_and_no_all_clear() {
    let kubectl = StandIn::new();
    for resource in Resource::all() {
        kubectl.forbid(&resource.name());
        if resource.is_namespaced() {
            kubectl.put(&format!("{}.shop", resource.name()), &kubectl.list(&resource.name(), Some("shop")));
        }
    }
    kubectl.run(&format!("{DRAIN} --live")).is_refused("Name a namespace");
    let run = kubectl.run(&format!("{DRAIN} --live -n shop"));
    let pods = run.json()["pods"].as_array().unwrap().clone();
    assert!(!pods.is_empty() && pods.iter().all(|pod| pod["namespace"] == "shop"));
    assert_ne!(run.json()["state"], "pass");
    assert_eq!(run.stderr.matches("warning:").count(), 1, "{run:?}");
    assert!(kubectl.run("collect -n shop -o -").stderr.contains("only the namespace shop"));
}

#[test]
fn a_kind_that_fails_leaves_the_answer_incomplete_and_a_broken_metrics_server_does_not() {
    let kubectl = StandIn::new();
    let whole = unchecked(&kubectl.run(&format!("{DRAIN} --live")));
    let error = "error: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale";
    kubectl.put("api-resources.error", error);
    assert_eq!(unchecked(&kubectl.run(&format!("{DRAIN} --live"))), whole);
    kubectl.put("jobs.batch.error", "Error from server (InternalError): dial tcp: etcd is down");
    let run = kubectl.run(&format!("{DRAIN} --live"));
    assert!(run.stderr.contains("etcd is down") && run.stderr.contains("failed to list jobs"), "{run:?}");
    assert!(unchecked(&run).len() > whole.len());
}

#[test]
fn each_way_of_not_getting_through_is_named() {
    let kubectl = StandIn::new();
    kubectl.put("resources", "");
    for (said, cause) in [
        ("The connection to the server k8s.example:6443 was refused - did you specify the right host", "cannot reach"),
        ("Unable to connect to the server: dial tcp: lookup k8s.example: no such host", "cannot reach"),
        ("error: You must be logged in to the server (Unauthorized)", "login has expired"),
        ("Unable to connect to the server: getting credentials: exec: executable aws failed", "login has expired"),
        ("Unable to connect to the server: tls: failed to verify certificate: x509: unknown", "does not trust"),
        ("Error in configuration: context was not found for specified context: prod", "leads to no cluster"),
        ("something new", "kubectl api-resources --verbs=list --output=name failed"),
    ] {
        kubectl.put("api-resources.error", &format!("E0112 08:30:00.1 1 memcache.go:265] noise\n{said}\n"));
        let run = kubectl.run(&format!("{DRAIN} --live"));
        run.is_refused(cause);
        assert!(run.stderr.contains(said) && !run.stderr.contains("noise"), "{run:?}");
    }
    let nowhere = tempfile::tempdir().unwrap();
    finish(command(&format!("{DRAIN} --live")).env("PATH", nowhere.path()), b"").is_refused("kubectl was not found");
}

#[test]
fn a_call_that_hangs_is_stopped() {
    let (kubectl, began) = (StandIn::new(), Instant::now());
    kubectl.put("get.hangs", "");
    kubectl.run(&format!("{DRAIN} --live --live-timeout 3s")).is_refused("kubectl get pods --all-namespaces");
    assert!(began.elapsed() < Duration::from_secs(40));
}

#[test]
fn collect_writes_what_live_reads_and_replaces_nothing() {
    let kubectl = StandIn::new();
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "debug", "namespace": "shop"},
                     "spec": {"nodeName": "worker-b1", "containers": [{"env": [{"name": "KEY", "value": "hunter2"}]}]}});
    kubectl.put("pods.json", &format!("{}{pod}", kubectl.list("pods", None)));
    let file = kubectl.path("collected.json").display().to_string();
    assert_eq!(kubectl.run(&format!("collect -o {file}")).status, 0);
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains("debug") && !text.contains("hunter2"));
    let words = format!("{DRAIN} --now 2030-01-01T00:00:00Z");
    assert_eq!(run(&format!("{words} -f {file}")).json(), kubectl.run(&format!("{words} --live")).json());

    let calls = kubectl.calls().len();
    kubectl.run(&format!("collect -o {file}")).is_refused("exists");
    assert_eq!(kubectl.calls().len(), calls);
    kubectl.run(&format!("{DRAIN} --live -f {file}")).is_refused("not both");
}
