//! The terminal: what takes time, what is interrupted, and what is not kubectl's to print.

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::drain::DrainOptions;
use drainplan_core::lesson::{Action, Sitting};
use drainplan_core::sandbox::{Sandbox, Turn, Voice};
use drainplan_core::snapshot::Snapshot;
use proptest::prelude::*;

use crate::lessons::read;

fn sandbox(lesson: &str) -> Sandbox {
    Sitting::new(&read(&format!("public/lessons/{lesson}.yaml"))).unwrap().sandbox().clone()
}

/// What a line has printed once the cluster is quiet.
fn run(sandbox: &mut Sandbox, line: &str) -> String {
    let from = sandbox.transcript().len() + 1;
    sandbox.run(line, &[]);
    sandbox.settle();
    sandbox.transcript().into_iter().skip(from).map(|(_, text)| text + "\n").collect()
}

#[test]
fn ctrl_c_leaves_the_cordon_and_the_pods_not_yet_evicted() {
    let mut sandbox = sandbox("05-budgets");
    sandbox.run("kubectl drain node-1", &[]);
    sandbox.wait(8);
    assert!(sandbox.holds_prompt());
    sandbox.interrupt();
    assert_eq!((sandbox.exit_code(), sandbox.transcript().pop().unwrap().1), (Some(130), "^C".into()));
    sandbox.settle();
    assert!(run(&mut sandbox, "kubectl get node node-1").contains("SchedulingDisabled"));
    assert_eq!(run(&mut sandbox, "kubectl get pods -o wide").matches("node-1").count(), 2);
}

#[test]
fn a_drain_in_the_background_goes_on_once_it_is_freed() {
    let mut sandbox = sandbox("05-budgets");
    assert!(run(&mut sandbox, "kubectl drain node-2 &").contains("disruption budget"));
    assert!(sandbox.is_running() && !sandbox.holds_prompt());
    assert!(run(&mut sandbox, "kubectl scale deploy ledger --replicas=2").ends_with("node/node-2 drained\n"));
    assert!(!sandbox.is_busy());
}

#[test]
fn a_dead_node_keeps_its_pods_until_time_is_let_pass() {
    let mut sandbox = sandbox("07-waiting");
    run(&mut sandbox, "power off node-1");
    assert!(!sandbox.is_busy() && run(&mut sandbox, "kubectl get pod db-0").contains("Running"));
    run(&mut sandbox, "sleep 5m");
    assert!(run(&mut sandbox, "kubectl get pod db-0").contains("Terminating"));
    run(&mut sandbox, "kubectl delete pod db-0 --force");
    assert!(run(&mut sandbox, "kubectl get pod db-0 -o wide").contains("node-2"));
}

#[test]
fn rollout_status_follows_a_rollout_to_its_end() {
    let mut sandbox = sandbox("01-cordon");
    sandbox.run("kubectl set image deploy/web web=web:2", &[]);
    let said = run(&mut sandbox, "kubectl rollout status deploy/web");
    assert!(said.starts_with("Waiting for deployment") && said.ends_with("successfully rolled out\n"), "{said}");
    run(&mut sandbox, "kubectl set image deploy/web web=registry.example/web:1.0");
    assert!(run(&mut sandbox, "kubectl rollout history deploy/web").contains("CAUSE\n2         <none>\n3 "));
    run(&mut sandbox, "kubectl set image deploy/web web=web:broken");
    assert!(run(&mut sandbox, "kubectl get pods").contains("CrashLoopBackOff"));
}

#[test]
fn what_is_not_simulated_says_what_is_and_changes_nothing() {
    let mut sandbox = sandbox("01-cordon");
    let before = run(&mut sandbox, "kubectl get all,nodes -o wide");
    for (line, hint) in [
        ("kubectl logs web", "The sandbox has: get, describe"),
        ("kubectl get pods -o go-template=x", "-o wide"),
        ("kubectl get pods > file", "no redirection"),
        ("kubectl cordon node1", "Did you mean node-1"),
        ("kubectl drain node-1 --ignore-deamonsets", "Did you mean --ignore-daemonsets?"),
        ("kubectl scale deploy web --replicas=2000000000", "at most 1000"),
        ("kubectl patch deploy web -p '{\"spec\":{\"template\":{}}}'", "strategy, minReadySeconds"),
        ("kubectl get 'pods", "inside a quotation"),
        ("get pods", "start with kubectl"),
        ("ls", "Type help"),
    ] {
        let said = run(&mut sandbox, line);
        assert!(said.contains(hint) && sandbox.exit_code() == Some(1), "{line}: {said}");
    }
    assert_eq!(run(&mut sandbox, "$ k get all,nodes –o wide"), before);
}

#[test]
fn what_only_real_kubectl_has_gets_the_sandboxs_own_line() {
    let mut sandbox = sandbox("01-cordon");
    for line in [
        "kubectl get pods --show-kind",
        "kubectl delete pod web --now",
        "kubectl delete pods --all -A",
        "kubectl run shell -it --rm --image=busybox",
        "kubectl apply -f web.yaml --server-side",
        "kubectl scale deploy web --replicas=3 -ojson",
        "kubectl create configmap settings",
        "kubectl apply view-last-applied deploy/web",
        "kubectl set env deploy/web A=b",
        "kubectl get endpointslices",
        "kubectl get nodepools.karpenter.sh",
        "kubectl get nodes.longhorn.io",
        "kubectl get pods --field-selector spec.restartPolicy=Always",
        "kubectl get pods -o jsonpath={.items[*].status.podIP}",
        "kubectl get pods | awk '{print $1}'",
    ] {
        let from = sandbox.transcript().len() + 1;
        sandbox.run(line, &[]);
        let voices: Vec<Voice> = sandbox.transcript().into_iter().skip(from).map(|(voice, _)| voice).collect();
        assert!(!voices.is_empty() && voices.iter().all(|voice| *voice == Voice::Aside), "{line}: {voices:?}");
    }
    let columns = run(&mut sandbox, "kubectl get pods -o custom-columns=IP:.status.podIP,TEAM:.metadata.labels.team");
    assert_eq!(columns.lines().nth(1), Some("<unknown>   <none>"));
}

#[test]
fn a_watch_prints_each_change_and_goes_through_a_pipe() {
    let mut sandbox = sandbox("01-cordon");
    sandbox.run("kubectl get pods -w -o wide | grep -v NAME &", &[]);
    let said = run(&mut sandbox, "kubectl drain node-1");
    let statuses: Vec<&str> =
        said.lines().filter(|line| line.starts_with("web-")).filter_map(|it| it.split_whitespace().nth(2)).collect();
    assert_eq!(statuses.iter().filter(|it| **it == "Terminating").count(), 2, "{said}");
    assert!(statuses.contains(&"ContainerCreating") && statuses.last() == Some(&"Running"), "{said}");
    assert!(sandbox.is_running() && !sandbox.holds_prompt());
}

#[test]
fn a_command_after_two_ampersands_waits_for_the_first_to_succeed() {
    let mut sandbox = sandbox("05-budgets");
    let said = run(&mut sandbox, "kubectl drain node-1 | tail -1 && sleep 5 && kubectl uncordon node-1");
    // Standard error does not go through the pipe.
    let output: Vec<&str> = said.lines().filter(|line| !line.starts_with("error when evicting")).collect();
    assert_eq!(output, ["node/node-1 drained", "node/node-1 uncordoned"]);
    run(&mut sandbox, "kubectl drain node-2 && kubectl delete deploy web");
    sandbox.interrupt();
    assert!(run(&mut sandbox, "kubectl get deploy web").contains("3/3"));
    sandbox.run("clear", &[]);
    assert_eq!(sandbox.transcript(), []);
}

#[test]
fn a_long_listing_keeps_its_header() {
    let mut sitting = Sitting::new(&read("public/lessons/01-cordon.yaml")).unwrap();
    let lines = ["kubectl scale deploy web --replicas=1000", "kubectl run one-more --image=a", "kubectl get pods"];
    sitting.follow(&lines.map(|line| Action::Run(line.into(), Vec::new())));
    let top: Vec<String> = sitting.screen().lines.into_iter().take(4).map(|(_, line)| line).collect();
    assert_eq!(
        [&top[0], &top[1], &top[2][..4], &top[3]],
        ["(4 lines are not shown)", "kubectl get pods", "NAME", "(1 line is not shown)"]
    );
}

#[test]
fn tab_offers_verbs_types_names_and_flags() {
    let sandbox = sandbox("05-budgets");
    for (line, offers) in [
        ("ku", &["kubectl"][..]),
        ("kubectl dr", &["drain"]),
        ("kubectl rollout ", &["history", "pause", "restart", "resume", "status", "undo"]),
        ("kubectl drain ", &["node-1", "node-2"]),
        ("kubectl drain node-1 --ig", &["--ignore-daemonsets"]),
        ("kubectl -n default get dep", &["deployments"]),
        ("kubectl scale deploy l", &["ledger"]),
        ("kubectl describe pdb/w", &["pdb/web"]),
        ("kubectl get pods nope", &[]),
    ] {
        assert_eq!(sandbox.complete(line, &[]), offers, "{line}");
    }
}

#[test]
fn the_flowchart_shows_a_second_objection_once_the_first_is_lifted() {
    use Turn::*;
    let sandbox = sandbox("02-cascade");
    let mut options = DrainOptions::default();
    let pods = sandbox.cascade(None, &options).unwrap().pods;
    let turns = |name: &str, options: &DrainOptions| {
        let (id, _) = pods.iter().find(|(_, own)| own.starts_with(name)).unwrap();
        sandbox.cascade(Some(*id), options).unwrap().turns
    };
    assert_eq!(turns("web", &options), [Passes; 4]);
    assert_eq!(turns("logs", &options), [Blocks]);
    assert_eq!(turns("proxy", &options), [Passes, Skipped]);
    assert_eq!(turns("debug", &options), [Passes, Passes, Blocks]);
    options.delete_emptydir_data = true;
    assert_eq!(turns("debug", &options), [Passes, Passes, Allowed, Blocks]);
}

#[test]
fn it_works_on_a_pasted_cluster() {
    let shop = Snapshot::from_text(include_str!("../../../public/examples/shop.yaml"));
    let mut sandbox = Sandbox::new(&Cluster::new(&shop, &Assumptions::default()));
    assert!(run(&mut sandbox, "kubectl get pods -A -o wide").contains("worker-a1"));
    assert!(run(&mut sandbox, "kubectl describe all,pdb -n shop").contains("Allowed disruptions"));
    assert!(run(&mut sandbox, "kubectl drain worker-a1").contains("--ignore-daemonsets"));
}

#[test]
fn the_largest_numbers_neither_overflow_nor_hang() {
    for number in ["2000000000", "9223372036854775807", "-9223372036854775808", "99999999999999999999999"] {
        for line in [
            "kubectl scale deploy web --replicas=#",
            "kubectl create deployment big --image=a --replicas=#",
            "kubectl create pdb big --selector=app=web --min-available=#",
            "kubectl create pdb big --selector=app=web --max-unavailable=#%",
            "kubectl delete pod -l app=web --grace-period=#",
            "kubectl drain node-1 --grace-period=# --skip-wait-for-delete-timeout=#",
            "kubectl drain node-2 --timeout=#s",
            "kubectl rollout undo deploy/web --to-revision=#",
            r#"kubectl patch deploy web -p '{"spec":{"replicas":#}}'"#,
            r#"kubectl patch deploy web -p '{"spec":{"minReadySeconds":#,"progressDeadlineSeconds":2147483647}}'"#,
            r#"kubectl patch deploy web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":#}}}}'"#,
            r##"kubectl patch deploy web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":"#%"}}}}'"##,
            "sleep #",
        ] {
            let mut sandbox = sandbox("05-budgets");
            assert_ne!(run(&mut sandbox, &line.replace('#', number)), "", "{line}");
            run(&mut sandbox, "kubectl rollout restart deploy/web");
            assert!(run(&mut sandbox, "kubectl get pods,pdb,deploy").lines().count() < 20, "{line}");
            sandbox.playback();
        }
    }
}

#[test]
fn no_file_makes_more_pods_than_can_be_drawn() {
    let deployment = |number| {
        format!(
            "kind: Deployment\napiVersion: apps/v1\nmetadata: {{name: d{number}}}\nspec:\n  replicas: 1000\n  \
             selector: {{matchLabels: {{app: d{number}}}}}\n  template:\n    metadata: {{labels: {{app: d{number}}}}}\n    \
             spec: {{containers: [{{name: a, image: a}}]}}\n---\n"
        )
    };
    for (count, limit) in [(12, "at most 10000 pods"), (201, "at most 200 objects")] {
        let mut sandbox = sandbox("01-cordon");
        sandbox.run("kubectl apply -f big.yaml", &[("big.yaml".into(), (0..count).map(deployment).collect())]);
        assert!(sandbox.transcript().pop().unwrap().1.contains(limit));
    }
}

/// Words and values that no command expects.
const ODD: [&str; 18] = [
    "",
    "é",
    "-",
    "--",
    "--all",
    "-l=",
    "node/node-1",
    "all",
    "/",
    "ds",
    "node",
    "&",
    "=",
    "'",
    "0",
    "-1",
    "2000000000",
    "9223372036854775807",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, failure_persistence: None, ..ProptestConfig::default() })]

    /// The tour's commands in any order, some with a word, a value or a number swapped for another.
    #[test]
    fn no_commands_leave_it_unusable(picks in prop::collection::vec(any::<[prop::sample::Index; 4]>(), 30)) {
        let tour = read("lab/lessons/tour.yaml");
        let lines: Vec<&String> = tour.steps.iter().flat_map(|step| step.answer()).collect();
        let mut sandbox = Sitting::new(&tour).unwrap().sandbox().clone();
        for [line, place, word, ticks] in picks {
            let line: &str = line.get(&lines);
            let words: Vec<&str> = line.split([' ', '=', ':', '}', ',']).filter(|word| !word.is_empty()).skip(1).collect();
            let swapped = words.get(place.index(words.len() * 2 + 1));
            let line = swapped.map_or(line.into(), |own| line.replacen(own, word.get(&ODD), 1));
            sandbox.complete(&line, &[]);
            sandbox.run(&line, &tour.files());
            sandbox.wait(ticks.index(20) as u32);
            sandbox.cascade(Some(ticks.index(40) as u32), &DrainOptions::default());
        }
        sandbox.playback();
        prop_assert!(run(&mut sandbox, "kubectl run last --image=nginx").contains("pod/last created"));
    }

    #[test]
    fn any_text_gets_an_answer(line in "(kubectl |k get |k label no |k patch pdb web -p |sleep |power )?\\PC{0,40}") {
        let mut sandbox = sandbox("05-budgets");
        sandbox.complete(&line, &[]);
        sandbox.run(&line, &[]);
        prop_assert!(sandbox.exit_code().is_some());
    }
}
