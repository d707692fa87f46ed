//! The runbook, run against a stand-in for kubectl. `lab/runbooks.py` runs it against a real control plane.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Run, command, finish};

const LOGS: &str = r#"printf 'maintain %s\n' "$@" >>calls"#;
const WEB: &str = "a shop web-1 ReplicaSet web apps/v1 True Always <none>\n";
/// A drain is slow at once, and stalled after a second.
const IMPATIENT: &[(&str, &str)] = &[("SLOW_MARGIN", "0"), ("STALL_TIMEOUT", "1")];

/// A folder that holds a runbook, and the stand-in's files.
struct Night(TempDir);

impl Night {
    fn new(nodes: &[&str], flags: &str) -> Self {
        Self::with(nodes, &format!("{flags} --context staging"), None).doing(LOGS)
    }

    fn with(nodes: &[&str], flags: &str, scenario: Option<Value>) -> Self {
        let items = nodes.iter().map(|name| json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}}));
        let items: Vec<Value> = scenario.into_iter().chain(items).collect();
        let cluster = json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string();
        let runbook = finish(&mut command(&format!("plan --complete -f - -o runbook {flags}")), cluster.as_bytes());
        let night = Self(tempfile::tempdir().unwrap());
        night.write("runbook.sh", &runbook.stdout).write("nodes", &(nodes.join("\n") + "\n")).write("calls", "");
        let kubectl = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/kubectl.sh");
        std::os::unix::fs::symlink(kubectl, night.0.path().join("kubectl")).unwrap();
        night
    }

    /// Fills in the maintenance step.
    fn doing(self, step: &str) -> Self {
        self.write("runbook.sh", &self.read("runbook.sh").replace(r#"by_hand "Now $WORK $*.""#, step));
        self
    }

    fn write(&self, name: &str, text: &str) -> &Self {
        fs::write(self.0.path().join(name), text).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn start(&self, words: &[&str], environment: &[(&str, &str)]) -> Command {
        let mut command = Command::new(words[0]);
        let path = format!("{}:{}", self.0.path().display(), std::env::var("PATH").unwrap());
        command.args(&words[1..]).current_dir(&self.0).env_clear().env("PATH", path).env("DRAINPLAN", "./drainplan");
        command.envs(environment.iter().copied()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs it with no terminal, and gives the changes that this run made.
    fn run(&self, environment: &[(&str, &str)]) -> (Run, String) {
        (finish(&mut self.start(&["bash", "runbook.sh"], environment), b""), self.take_calls())
    }

    fn take_calls(&self) -> String {
        let calls = self.read("calls").lines().collect::<Vec<_>>().join(", ");
        self.write("calls", "");
        calls
    }

    #[track_caller]
    fn expect(&self, environment: &[(&str, &str)], status: i32, calls: &str, said: &[&str]) -> Run {
        let (run, made) = self.run(environment);
        assert_eq!((run.status, made.as_str()), (status, calls), "{}", run.stderr);
        said.iter().for_each(|words| assert!(run.stderr.contains(words), "no {words:?} in:\n{}", run.stderr));
        run
    }
}

fn whole(nodes: &[&str]) -> String {
    nodes.iter().map(|node| format!("drain {node}, maintain {node}, uncordon {node}")).collect::<Vec<_>>().join(", ")
}

#[test]
fn it_changes_nothing_in_the_wrong_cluster() {
    let aimed = |flags| Night::with(&["a"], flags, None).doing(LOGS);
    aimed("a --context prod").expect(&[], 1, "", &["The current context is staging, but this is for prod."]);
    aimed("a").expect(&[], 1, "", &["run again with CONTEXT=staging"]);
    Night::new(&["a"], "a").write("nodes", "z\n").expect(&[], 1, "", &["staging has none of the plan's nodes."]);
}

#[test]
fn it_drains_nothing_for_work_that_nobody_will_do() {
    let run = Night::with(&["a"], "a --context staging", None).expect(&[], 1, "", &["there is no terminal"]);
    assert!(!run.stderr.contains("Finished"));
    Night::new(&["a"], "a --work replace").expect(&[], 1, "", &["add_nodes() asks a person"]);
}

#[test]
fn a_limit_of_zero_is_refused() {
    let night = Night::new(&["a"], "a --timeout 0");
    for name in ["DRAIN_TIMEOUT", "TRIES"] {
        night.expect(&[(name, "0")], 1, "", &[&format!("{name} must be a whole number above 0")]);
    }
    night.expect(&[("NODE_TIMEOUT", "5m")], 1, "", &["NODE_TIMEOUT must be a whole number of seconds"]);
    night.expect(&[], 0, &whole(&["a"]), &[]);
    assert!(night.read("last-drain").contains("--timeout=600s"));
}

#[test]
fn it_ends_with_predicted_and_actual_times_and_does_nothing_twice() {
    let night = Night::new(&["a", "b"], "--all --maintenance 90s");
    let run = night.expect(&[], 0, &whole(&["a", "b"]), &["Finished 2 of 2 nodes.", "DRAIN PREDICTED"]);
    let row = run.stderr.lines().find(|line| line.starts_with("  b ")).unwrap();
    assert!(row.contains("1 min 30 s") && row.ends_with(" maintained") && !row.contains('-'), "{row}");
    assert!(!night.expect(&[], 0, "", &["Nothing was done"]).stderr.contains("Finished"));
    night.expect(&[("START_OVER", "true")], 0, &whole(&["a", "b"]), &[]);
}

#[test]
fn a_node_that_did_not_reboot_is_not_reported_as_done() {
    let night = Night::new(&["a"], "a");
    let said = ["a: has not rebooted", "Finished 0 of 1", "Still cordoned: a"];
    night.write("booted", "a\n").expect(&[("NODE_TIMEOUT", "0")], 1, "drain a, maintain a", &said);
    night.write("booted", "a\na\n").expect(&[], 0, "uncordon a", &[" rebooted\n"]);
}

#[test]
fn it_retries_then_stops_and_a_second_run_goes_on() {
    let night = Night::new(&["a", "b", "c"], "--all --timeout 1m --tries 2");
    let run = night.write("stuck", "b\n").expect(&[], 1, &(whole(&["a"]) + ", drain b, drain b"), &["Finished 1 of 3"]);
    assert!(run.stderr.ends_with("Still cordoned: b\n"), "{run:?}");
    night.write("stuck", "").expect(&[], 0, &whole(&["b", "c"]), &["Resuming", "Finished 3 of 3"]);
}

#[test]
fn killed_during_a_reboot_it_does_not_reboot_again() {
    let step = format!(r#"{LOGS}; echo "$1" >>booted; [ "$1" != a ] || {{ kill -KILL $$; }}"#);
    let night = Night::with(&["a", "b"], "--all --context staging", None).doing(&step);
    night.write("booted", "a\nb\n").start(&["bash", "runbook.sh"], &[]).output().unwrap();
    assert_eq!(night.take_calls(), "drain a, maintain a");
    night.expect(&[], 0, &format!("uncordon a, {}", whole(&["b"])), &["Finished 2 of 2"]);
}

#[test]
fn it_takes_no_other_plans_progress() {
    let night = Night::new(&["a"], "a");
    night.expect(&[], 0, &whole(&["a"]), &[]);
    night.write("runbook.sh", &Night::new(&["a", "b"], "a b").read("runbook.sh"));
    night.expect(&[], 1, "", &["the progress of another plan"]);
}

#[test]
fn a_plan_by_name_passes_over_a_node_that_has_gone() {
    let night = Night::new(&["a", "b"], "a b");
    night.write("nodes", "b\nz\n").expect(&[], 0, &whole(&["b"]), &["a has gone", "Finished 1 of 2"]);
}

#[test]
fn a_plan_by_selector_says_how_its_nodes_differ() {
    for (choice, taken) in [("current", &["b", "z"][..]), ("approved", &["b"])] {
        let night = Night::new(&["a", "b"], "--all");
        night.write("nodes", "b\nz\n").expect(&[], 1, "", &["gone: a\n", "new:  z\n", "TAKE_NODES=current"]);
        night.expect(&[("TAKE_NODES", choice)], 0, &whole(taken), &[]);
    }
}

#[test]
fn it_starts_no_node_that_would_overrun_the_window() {
    let night = Night::new(&["a", "b"], "--all --cordon-first --maintenance 10m --window 5m");
    night.expect(&[], 1, "", &["a needs about 10 min", "WINDOW_SECONDS"]);
    // The first node uses up the time to spare.
    let night = Night::with(&["a", "b"], "--all --cordon-first --maintenance 10m --context staging", None);
    let night = night.doing(&format!("{LOGS}; sleep 8"));
    let calls = format!("cordon a, cordon b, {}, uncordon b", whole(&["a"]));
    night.expect(&[("WINDOW_SECONDS", "608")], 1, &calls, &["b needs about", "No node of the plan is cordoned"]);
    night.expect(&[], 1, "", &["b needs about"]);
}

#[test]
fn a_maintenance_that_overran_counts_against_the_next() {
    let night = Night::with(&["a", "b"], "--all --maintenance 1s --context staging", None);
    let night = night.doing(&format!("{LOGS}; sleep 10"));
    night.expect(&[("WINDOW_SECONDS", "20")], 1, &whole(&["a"]), &["b needs about"]);
}

#[test]
fn it_keeps_to_the_approved_start() {
    Night::new(&["a"], "a --start 2999-01-01T22:00Z --window 4h").expect(&[], 1, "", &["The plan starts in"]);
    let late = Night::new(&["a"], "a --start 2020-01-01T22:00Z --window 4h");
    late.expect(&[], 1, "", &["the window has 0 s left"]);
    late.expect(&[("WINDOW_SECONDS", "3600")], 0, &whole(&["a"]), &[]);
}

#[test]
fn a_stalled_drain_is_explained_and_given_up() {
    let night = Night::new(&["a", "b"], "--all");
    night.write("hanging", "a\n").write("pods", WEB).write("selectors", "web 0 2 2 ,app=web\n");
    let said = [
        "pod shop/web-1\n",
        "PDB shop/web allows 0 disruptions (2 healthy, 2 required), and selects web-1",
        "a: did not drain",
    ];
    night.expect(IMPATIENT, 1, "drain a", &said);
}

#[test]
fn drainplan_is_asked_before_each_node() {
    let night = Night::new(&["a", "b", "c"], "--all --ignore-daemonsets --on-failure continue");
    let stand_in =
        "#!/bin/sh\necho \"$*\" >asked\ncase $* in *' b') echo 'b is blocked'; exit 1 ;; *' c') exit 2 ;; esac\n";
    night.write("drainplan", stand_in);
    fs::set_permissions(night.0.path().join("drainplan"), fs::Permissions::from_mode(0o755)).unwrap();
    night.expect(&[], 1, &whole(&["a", "c"]), &["b is blocked", "b: not started", "drainplan could not check c"]);
    assert_eq!(night.read("asked"), "drain --live --context=staging --ignore-daemonsets -- c\n");
}

#[test]
fn recovery_counts_every_owner_and_budget() {
    let db = "z shop db-1 Cluster db postgresql.cnpg.io/v1 True Always <none>\n";
    for (file, before, after, short) in [
        ("pods", db, "", "Cluster/shop/db"),
        ("workloads", "ReplicaSet shop web 3 3 Rollout\n", "ReplicaSet shop web 2 3 Rollout\n", "ReplicaSet/shop/web"),
        ("budgets", "shop web 3 3 1\n", "shop web 2 3 0\n", "PodDisruptionBudget/shop/web"),
    ] {
        let night = Night::new(&["a", "b"], "--all");
        night.write(file, before).write(&format!("{file}.drained"), after).write("owners", "db\n");
        night.expect(&[("RECOVERY_TIMEOUT", "0")], 1, &whole(&["a"]), &[short, "recovery not confirmed"]);
    }
    let deleted = Night::new(&["a"], "a");
    deleted.write("pods", db).write("pods.drained", "").expect(&[("RECOVERY_TIMEOUT", "0")], 0, &whole(&["a"]), &[]);
}

/// util-linux's `script` gives it a terminal.
#[cfg(target_os = "linux")]
#[test]
fn a_person_does_the_work_and_answers() {
    let night = Night::with(&["a", "b", "c"], "--all --context staging --timeout 1m", None);
    night.write("stuck", "a\nc\n");
    let run =
        finish(&mut night.start(&["script", "-qec", "bash runbook.sh", "/dev/null"], &[]), b"huh\nw\nskip\n\na\n");
    assert_eq!(night.take_calls(), "drain a, drain a, uncordon a, drain b, uncordon b, drain c", "{run:?}");
    assert!(run.status == 1 && run.stdout.contains("Now reboot b.") && run.stdout.contains("Aborted."), "{run:?}");
}

#[test]
fn names_stay_text() {
    let name = r#"-a$(touch${IFS}x)`touch${IFS}x`";'\n*@@"#;
    let night = Night::new(&[name], "--all");
    night.expect(&[], 0, &whole(&[name]), &[]);
    assert!(!night.0.path().join("x").exists());
}

#[test]
fn preparations_are_made_once_and_not_claimed_if_they_failed() {
    let scenario =
        json!({"apiVersion": "drainplan/v1", "kind": "Scenario", "edits": [{"op": "cordon", "nodes": ["b"]}]});
    let night = Night::with(&["a", "b"], "a --context staging --timeout 1m", Some(scenario)).doing(LOGS);
    night.write("stuck", "b\n").expect(&[], 1, "cordon b", &["A preparation failed."]);
    let said = ["The preparations are still in place.", "uncordon node/b"];
    night.write("stuck", "a\n").expect(&[], 1, "cordon b, drain a", &said);
    night.write("stuck", "").expect(&[], 0, &(whole(&["a"]) + ", uncordon b"), &[]);
}
