//! The forms of the answer, help and completions.

use std::io::Write;

use serde_json::json;

use crate::support::{command, finish, recording, run};

const DEADLOCK: &str = "drain node-1 --ignore-daemonsets --timeout 12s --complete -f no-room-deadlock/cluster.yaml";

#[test]
fn text_and_markdown_carry_the_whole_answer() {
    let report = run(&format!("{DEADLOCK} -o json")).json();
    let finding = &report["findings"][0];
    let root = finding["chain"].as_array().unwrap().last().unwrap();
    for format in ["text", "markdown"] {
        let output = run(&format!("{DEADLOCK} -o {format}")).stdout.replace('\\', "");
        for part in [
            &report["headline"],
            &report["command"],
            &finding["id"],
            root,
            &finding["remedy"],
            &report["pending"][0]["message"],
        ] {
            assert!(output.contains(part.as_str().unwrap()), "{format} lacks {part}:\n{output}");
        }
    }
}

#[test]
fn text_starts_with_the_answer_and_ends_with_a_tally() {
    let text = run("drain node-1 --ignore-daemonsets --complete -f no-room/cluster.yaml").stdout;
    assert!(text.starts_with("⚠ node-1 drains"), "{text}");
    assert!(text.contains("\nTimeline\n"), "{text}");
    assert!(text.ends_with("\nPods: 3 evicted, 0 skipped, 1 left Pending. Completes, at a cost.\n"), "{text}");
}

#[test]
fn kubectls_lines_all_go_to_standard_output() {
    let lines = run(&format!("{DEADLOCK} -o kubectl"));
    assert_eq!(
        json!(lines.stdout.lines().collect::<Vec<_>>()),
        run(&format!("{DEADLOCK} -o json")).json()["transcript"]
    );
    assert!(lines.stdout.contains("(will retry after 5s)") && lines.stderr.is_empty());
}

#[test]
fn names_stay_text() {
    let metadata = json!({"namespace": "shop", "name": "<img src=x>|\u{1b}[2J\u{9b}\n# $(id)"});
    let pod =
        json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": {"nodeName": "$(id)"}}).to_string();
    for format in ["text", "markdown", "kubectl"] {
        let output = finish(&mut command(&format!("drain $(id) -f - -o {format}")), pod.as_bytes()).stdout;
        assert!(output.contains("img src=x") && !output.contains(['\u{1b}', '\u{9b}']), "{output}");
        if format == "markdown" {
            let prose: String = output.split("```").step_by(2).collect();
            assert!(!prose.replace(r"\<", "").contains("<img") && !prose.contains("\n# $"), "{output}");
            assert!(output.contains("kubectl drain '$(id)'"), "{output}");
        }
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command("drain node-1 -f -").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(recording("no-flags").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
}

#[test]
fn help_and_completions_know_kubectls_flags() {
    assert!(run("drain --help").stdout.contains("Examples:"));
    for words in ["drain --help", "completions bash", "completions zsh", "completions fish", "completions powershell"] {
        let run = run(words);
        assert!(
            run.status == 0 && run.stdout.contains("ignore-daemonsets") && run.stdout.contains("fail-on"),
            "{words}"
        );
    }
}

#[cfg(unix)]
#[test]
fn as_a_plugin_it_goes_by_kubectls_name_for_it() {
    use std::os::unix::process::CommandExt;
    let help = finish(command("drain --help").arg0("/usr/local/bin/kubectl-drainplan"), b"").stdout;
    assert!(help.contains("Usage: kubectl drainplan drain"), "{help}");
}

#[test]
fn markdown_sets_a_remedys_command_as_code() {
    let markdown = run("rollout --replicas 4 --broken -o markdown").stdout;
    assert!(markdown.contains("Run `kubectl ") && !markdown.contains(r"\`"), "{markdown}");
}
