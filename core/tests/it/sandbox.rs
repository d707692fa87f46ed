//! The terminal: what takes time, what is interrupted, and what is not kubectl's to print.

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::drain::DrainOptions;
use drainplan_core::lesson::Sitting;
use drainplan_core::sandbox::{Sandbox, Turn};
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
        ("kubectl rollout pause deploy/web", "rollout undo"),
        ("kubectl get services", "The sandbox has nodes, pods"),
        ("kubectl get pods -o yaml", "-o wide"),
        ("kubectl get pods --watch", "--show-labels"),
        ("kubectl get pods | grep web", "one command at a time"),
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
fn tab_offers_verbs_types_names_and_flags() {
    let sandbox = sandbox("05-budgets");
    for (line, offers) in [
        ("ku", &["kubectl"][..]),
        ("kubectl dr", &["drain"]),
        ("kubectl rollout ", &["history", "restart", "status", "undo"]),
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, failure_persistence: None, ..ProptestConfig::default() })]

    /// The tour's commands in any order, some with a word swapped for another.
    #[test]
    fn no_commands_leave_it_unusable(picks in prop::collection::vec(any::<[prop::sample::Index; 4]>(), 30)) {
        let tour = read("lab/lessons/tour.yaml");
        let lines: Vec<&String> = tour.steps.iter().flat_map(|step| step.answer()).collect();
        let odd = ["", "é", "-", "--all", "-l=", "node/node-1", "all", "/", "ds", "node", "&", "=", "--grace-period=9223372036854775807"];
        let mut sandbox = Sitting::new(&tour).unwrap().sandbox().clone();
        for [line, place, word, ticks] in picks {
            let mut words: Vec<&str> = line.get(&lines).split(' ').collect();
            let at = place.index(words.len() * 2);
            words.get_mut(at).into_iter().for_each(|own| *own = word.get(&odd));
            sandbox.complete(&words.join(" "), &[]);
            sandbox.run(&words.join(" "), &tour.files());
            sandbox.wait(ticks.index(20) as u32);
        }
        sandbox.playback();
        prop_assert!(run(&mut sandbox, "kubectl run last --image=nginx").contains("pod/last created"));
    }
}
