//! The wrong thing gets a message that names it, and whatever is sound around it is still read.

use drainplan_core::snapshot::{GET_EVERYTHING, Problem, ProblemKind, Reader, Snapshot};
use serde_json::{Value, json};

fn pod(name: &str) -> Value {
    json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "namespace": "shop", "resourceVersion": "7"},
           "spec": {"containers": [{"name": "main", "resources": {"requests": {"cpu": "1"}}}], "nodeName": "node-1"},
           "status": {"phase": "Running"}})
}

/// Three pods as kubectl prints them, in YAML and in JSON.
fn lists() -> [String; 2] {
    let list = json!({"apiVersion": "v1", "items": [pod("web-1"), pod("web-2"), pod("web-3")], "kind": "List"});
    [serde_yaml::to_string(&list).unwrap(), format!("{list:#}\n")]
}

#[track_caller]
fn only_problem(text: &str, objects: usize) -> Problem {
    let snapshot = Snapshot::from_text(text);
    assert_eq!((snapshot.problems().len(), snapshot.len()), (1, objects), "{:#?}", snapshot.problems());
    snapshot.problems()[0].clone()
}

fn line_of(text: &str, needle: &str) -> Option<usize> {
    text.lines().position(|line| line.contains(needle)).map(|index| index + 1)
}

#[test]
fn output_of_the_wrong_sort_is_named_with_the_right_command() {
    let describe = "Name:         web-1\nNamespace:    shop\nLabels:       app=web\nContainers:\n  main:\n    Requests:\n      cpu:  100m\n";
    let cases = [
        (
            "NAMESPACE   NAME    READY   STATUS    RESTARTS   AGE\nshop        web-1   1/1     Running   0          3d\n",
            ProblemKind::TableOutput,
        ),
        ("web-1   1/1   Running   0   3d\n", ProblemKind::TableOutput),
        ("pod/web-1\npod/web-2\n", ProblemKind::TableOutput),
        (describe, ProblemKind::DescribeOutput),
        (
            r#"{"kind":"Table","apiVersion":"meta.k8s.io/v1","columnDefinitions":[],"rows":[]}"#,
            ProblemKind::TableResponse,
        ),
        ("The connection to the server localhost:8080 was refused\n", ProblemKind::KubectlError),
        ("Dear all,\nthe drain is on Friday.\n", ProblemKind::NotKubernetes),
        ("replicaCount: 3\nimage:\n  tag: latest\n", ProblemKind::NotKubernetes),
        ("{\"hello\": 1}", ProblemKind::NotKubernetes),
        (" \n\n", ProblemKind::Empty),
    ];
    for (text, kind) in cases {
        let problem = only_problem(text, 0);
        assert_eq!((problem.kind, problem.command.as_deref()), (kind, Some(GET_EVERYTHING)), "{text}");
    }
}

#[test]
fn a_helm_template_is_told_from_braces_in_a_value() {
    for text in [
        "{{- if .Values.enabled }}\napiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: {{ .Release.Name }}\n{{- end }}\n",
        "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\nspec:\n  replicas: {{ .Values.replicas }}\n",
        "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web-{{ .Release.Name }}\n",
        "apiVersion: v1\nkind: Pod\nmetadata:\n  name: web-{{ .Release.Name }}\n",
        "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\n  labels:\n    {{- include \"labels\" . | nindent 4 }}\n",
    ] {
        assert_eq!(only_problem(text, 0).kind, ProblemKind::HelmTemplate, "{text}");
    }
    let rules = Snapshot::from_text(
        "kind: ConfigMap\nmetadata: {name: rules}\ndata:\n  alert: |\n    summary: {{ $labels.pod }}\n",
    );
    assert_eq!((rules.len(), rules.problems().len()), (1, 0));
}

#[test]
fn a_list_that_is_cut_anywhere_never_passes_as_whole() {
    for list in lists() {
        let whole = Snapshot::from_text(&list);
        for end in 0..list.len() {
            for cut in [list[..end].to_owned(), format!("{}\n$ \n", &list[..end])] {
                let read = Snapshot::from_text(&cut);
                assert!(
                    read == whole || read.is_damaged() || (read.is_empty() && !read.problems().is_empty()),
                    "{cut}"
                );
            }
        }
        let problem = only_problem(&list[..list.find("web-3").unwrap()], 2);
        assert_eq!((problem.kind, problem.line), (ProblemKind::CutOff, line_of(&list, "web-3")));
    }
}

#[test]
fn a_list_that_lost_its_start_never_passes_as_whole() {
    for list in lists() {
        for start in 1..list.len() {
            let read = Snapshot::from_text(&list[start..]);
            let says_so = read.is_damaged() || (read.is_empty() && !read.problems().is_empty());
            assert!(read.len() == 3 || says_so, "{}", &list[start..]);
        }
    }
}

#[test]
fn a_cut_is_seen_where_the_kind_comes_first() {
    let items = serde_yaml::to_string(&json!([pod("web-1"), pod("web-2")])).unwrap();
    let cut = format!("kind: PodList\nitems:\n{}", &items[..items.rfind("    nodeName").unwrap()]);
    assert_eq!(only_problem(&cut, 2).kind, ProblemKind::CutOff);
}

#[test]
fn a_paste_after_a_cut_one_is_read() {
    for list in lists() {
        let cut = &list[..list.find("web-3").unwrap()];
        let read = Snapshot::from_text(&format!("{cut}\n{}", list.replace("web-", "api-")));
        assert_eq!((read.len(), read.is_damaged()), (5, true), "{:#?}", read.problems());
    }
}

#[test]
fn a_wrong_value_is_reported_by_object_line_and_field() {
    let mut wrong = pod("web-2");
    wrong["spec"]["containers"][0]["resources"]["requests"]["cpu"] = json!("two");
    let list = json!({"items": [pod("web-1"), wrong, pod("web-3")], "kind": "List"});
    let mut reader = Reader::new();
    reader.begin("pods.yaml");
    reader.feed(serde_yaml::to_string(&list).unwrap().as_bytes());
    let snapshot = reader.finish();
    assert_eq!((snapshot.len(), snapshot.is_damaged()), (2, true));
    assert_eq!(
        snapshot.problems()[0].to_string(),
        "pods.yaml, line 17: Pod shop/web-2 cannot be read and was left out: \
         spec.containers[0].resources.requests.cpu: expected a quantity such as 500m, 2 or 512Mi."
    );
    assert_eq!(only_problem(&list.to_string(), 2).object.as_deref(), Some("Pod shop/web-2"));
}

#[test]
fn broken_syntax_costs_one_object() {
    for list in lists() {
        let (start, rest) = list.split_at(list.find("web-2").unwrap());
        let text = format!("{start}{}", rest.replacen("node-1", "\"oops\": [", 1));
        let problem = only_problem(&text, 2);
        assert_eq!((problem.kind, problem.object.as_deref()), (ProblemKind::BrokenObject, Some("Pod shop/web-2")));
        assert_eq!(problem.line, line_of(&text, "oops"));
    }
}

/// The one problem with a source, however many of its objects that cost.
#[track_caller]
fn cause_of(bytes: &[u8]) -> ProblemKind {
    let mut reader = Reader::new();
    reader.feed(bytes);
    let snapshot = reader.finish();
    assert!(snapshot.is_damaged() && snapshot.problems().len() == 1, "{:#?}", snapshot.problems());
    snapshot.problems()[0].kind
}

#[test]
fn lines_that_a_terminal_wrapped_are_named() {
    for list in lists() {
        for width in [60, 80, 133] {
            let list = list.replace("main", &"main".repeat(40));
            let lines = list.lines().flat_map(|line| line.as_bytes().chunks(width));
            assert_eq!(cause_of(&lines.collect::<Vec<_>>().join(&b'\n')), ProblemKind::WrappedLines, "{width}");
        }
    }
}

#[test]
fn a_stray_key_among_the_items_does_not_end_the_list_unseen() {
    let [list, _] = lists();
    for stray in ["oops: 1\n  spec:", "oops:\n  spec:"] {
        let read = Snapshot::from_text(&list.replacen("  spec:", stray, 1));
        assert!(read.is_damaged() && read.problems()[0].message.contains("a stray line"), "{stray}");
    }
}

#[test]
fn lines_that_a_log_stamped_are_named_even_beside_sound_ones() {
    for stamp in ["2026-01-12T08:30:00.1234567Z ", "[2026-01-12T08:30:00.123Z] ", "08:30:00  ", "job_1  | ", "12  "] {
        for list in lists() {
            let stamped: String = list.lines().map(|line| format!("{stamp}{line}\n")).collect();
            assert_eq!(cause_of(stamped.as_bytes()), ProblemKind::StampedLines, "{stamp}");
            assert_eq!(cause_of(format!("{list}{stamped}").as_bytes()), ProblemKind::StampedLines, "{stamp}");
        }
    }
}

#[test]
fn the_python_clients_output_is_named() {
    let pod = json!({"metadata": {"name": "web", "namespace": "shop"}, "status": {"phase": "Running"},
                     "spec": {"containers": [{"name": "main"}], "node_name": "node-1"}});
    let list = json!({"api_version": "v1", "items": [pod], "kind": "PodList"});
    let printed = "{'api_version': 'v1',\n 'items': [{'api_version': None,\n            'metadata': {'name': 'web'}}],\n 'kind': 'PodList'}\n";
    for text in [list.to_string(), serde_yaml::to_string(&list).unwrap(), pod.to_string(), printed.to_owned()] {
        assert_eq!(cause_of(text.as_bytes()), ProblemKind::PythonClient, "{text}");
    }
}

#[test]
fn utf_8_appended_to_utf_16_is_named() {
    for list in lists() {
        let first: Vec<u8> = format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(cause_of(&[&first, list.as_bytes()].concat()), ProblemKind::MixedEncodings);
    }
}

#[test]
fn objects_in_a_wrapper_of_someones_own_are_spoken_of() {
    let text = format!("{}\n{}", pod("web-1"), json!({"cluster": {"pods": [pod("web-2")]}}));
    assert_eq!(only_problem(&text, 1).kind, ProblemKind::NotRead);
}

#[test]
fn a_list_in_place_of_a_map_is_not_misread() {
    let problem = only_problem("kind: Pod\nmetadata: {name: web}\nspec:\n  affinity:\n  - podAntiAffinity: {}\n", 0);
    assert!(problem.message.ends_with("spec.affinity: expected a map, found a list."), "{problem}");
}

#[test]
fn a_misspelt_word_is_not_taken_for_the_default() {
    let cases = [
        ("Pod", "status: {phase: running}", "status.phase: expected one of `Pending`, `Running`"),
        ("Pod", "spec: {tolerations: [{operator: exists}]}", "operator: expected one of `Equal`, `Exists`"),
        ("StatefulSet", "spec: {podManagementPolicy: parallel}", "expected one of `OrderedReady`, `Parallel`."),
        (
            "PodDisruptionBudget",
            "spec: {unhealthyPodEvictionPolicy: AlwaysAllow.}",
            "`IfHealthyBudget`, `AlwaysAllow`.",
        ),
    ];
    for (kind, field, words) in cases {
        let problem = only_problem(&format!("kind: {kind}\nmetadata: {{name: web}}\n{field}\n"), 0);
        assert!(problem.message.contains(words), "{problem}");
    }
}

#[test]
fn a_misspelt_kind_is_not_passed_over() {
    for (version, kind) in
        [("apps/v1", "deployment"), ("apps/v1", "Deploymnet"), ("v1", "Deployment"), ("app/v1", "Deployment")]
    {
        let problem = only_problem(&format!("apiVersion: {version}\nkind: {kind}\nmetadata: {{name: web}}\n"), 0);
        assert!(problem.message.contains("`apiVersion: apps/v1` and `kind: Deployment`"), "{problem}");
    }
    for (version, kind) in [("batch/v1", "CronJob"), ("v1", "Secret"), ("serving.example.org/v1", "Deployment")] {
        assert_eq!(Snapshot::from_text(&format!("apiVersion: {version}\nkind: {kind}\n")).problems(), []);
    }
}

#[test]
fn replicas_are_limited_in_all() {
    let manifest = |n| format!("kind: Deployment\nmetadata: {{name: web-{n}}}\nspec: {{replicas: 10000}}\n");
    assert_eq!(only_problem(&(0..60).map(manifest).collect::<String>(), 50).kind, ProblemKind::Limit);
}

#[test]
fn items_that_wait_for_their_kind_are_limited() {
    let list = format!("{{\"items\": [{}", "{},".repeat(300_000));
    assert!(only_problem(&list, 0).message.contains("over 64 MiB of items have no `kind`"));
}

#[test]
fn aliases_between_items_are_limited() {
    let first = format!("- kind: Node\n  metadata: {{name: a, labels: &all {{}}}}\n  # {}\n", "x".repeat(9 << 20));
    let others: String = (0..5).map(|n| format!("- kind: Node\n  metadata: {{name: a{n}, labels: *all}}\n")).collect();
    let problem = only_problem(&format!("kind: List\nitems:\n{first}{others}"), 3);
    assert!(problem.message.contains("aliases need over 32 MiB"), "{problem}");
}

#[test]
fn a_live_object_cannot_be_in_a_mistyped_namespace() {
    for namespace in ["Shop", "shop.", " shop", "ｓｈｏｐ"] {
        let mut pod = pod("web-1");
        pod["metadata"]["namespace"] = json!(namespace);
        assert_eq!(Snapshot::from_text(&pod.to_string()).problems(), []);
        pod["metadata"]["creationTimestamp"] = json!("2026-01-12T08:30:00Z");
        assert!(only_problem(&pod.to_string(), 0).message.contains("its namespace is not a name"), "{namespace}");
    }
}

#[test]
fn a_message_never_quotes_a_value() {
    for field in ["tolerations: hunter2", "priority: hunter2", "tolerations: [{effect: hunter2}]"] {
        let problem = only_problem(&format!("kind: Pod\nmetadata: {{name: web}}\nspec: {{{field}}}\n"), 0);
        assert!(problem.message.contains("expected") && !problem.message.contains("hunter2"), "{problem}");
    }
}

#[test]
fn a_budget_that_the_api_would_refuse_gets_its_message() {
    let budget = |spec: &str| {
        only_problem(&format!("kind: PodDisruptionBudget\nmetadata: {{name: web}}\nspec: {spec}\n"), 0).message
    };
    assert!(budget("{minAvailable: 1, maxUnavailable: 1}").contains("cannot be both set"));
    assert!(budget("{minAvailable: 150%}").contains("must not be greater than 100%"));
    assert!(budget("{maxUnavailable: '1'}").contains("a valid percent string"));
}

#[test]
fn a_forbidden_kind_is_named_and_its_user_is_not() {
    let line = "Error from server (Forbidden): nodes is forbidden: User \"alice\" cannot list resource \"nodes\" in API group \"\"\n";
    for list in lists() {
        for text in [format!("{line}{list}"), format!("{list}{line}")] {
            let problem = only_problem(&text, 3);
            assert_eq!(
                (problem.kind, problem.command.as_deref()),
                (ProblemKind::Forbidden, Some("kubectl get nodes -o yaml"))
            );
            assert!(!problem.message.contains("alice"));
        }
    }
}

#[test]
fn each_limit_is_refused_by_name() {
    let head = "kind: Pod\nmetadata: {name: web}\n";
    let aliases: String = (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))).collect();
    let cases = [
        (format!("{head}spec: {}", "[".repeat(200_000)), "nested deeper than the limit"),
        (
            format!("{{\"kind\": \"Node\", \"metadata\": {}{}}}", "[".repeat(500), "]".repeat(500)),
            "nested deeper than the limit",
        ),
        (format!("{{\"kind\": \"Node\", \"x\": {}{}}}", "[".repeat(500), "]".repeat(500)), "nested deeper"),
        (format!("{head}a0: &a0 {}\n{aliases}", "x".repeat(100_000)), "expands to more than the limit"),
        (
            "kind: Deployment\nmetadata: {name: web}\nspec: {replicas: 2000000000}\n".to_owned(),
            "limit of 10000 replicas",
        ),
        (
            "kind: Deployment\nmetadata: {name: web}\nstatus: {replicas: 150001}\n".to_owned(),
            "limit of 150000 replicas",
        ),
        (
            "kind: ReplicaSet\nmetadata: {name: web}\nspec: {replicas: 65535}\nstatus: {replicas: 3}\n".to_owned(),
            "limit of 10000 replicas",
        ),
        (
            "kind: HorizontalPodAutoscaler\nmetadata: {name: web}\nspec: {minReplicas: 2000000000}\n".to_owned(),
            "limit of 10000 replicas",
        ),
        (format!("{head}note: {}", "x".repeat(17 << 20)), "longer than 16 MiB"),
    ];
    for (text, words) in cases {
        let problem = only_problem(&text, 0);
        assert!(problem.message.contains(words), "{problem}");
    }
}
