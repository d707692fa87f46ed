//! What the user reads of each finding. `findings/ID.txt` has a command, and the finding as that command prints it.

use drainplan_core::catalog;

use crate::support::{command, finish};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// `UPDATE_EXPECT=1` rewrites all but the first line of each file.
#[test]
fn every_finding_reads_as_recorded() {
    let mut faults = Vec::new();
    for id in catalog::entries().iter().map(|entry| entry.id) {
        let path = format!("{ROOT}/cli/tests/findings/{id}.txt");
        let recorded = std::fs::read_to_string(&path).unwrap_or_default();
        let Some(words) = recorded.lines().next().and_then(|line| line.strip_prefix("$ drainplan ")) else {
            faults.push(format!("{id}.txt must start with a command that gives the finding: $ drainplan …"));
            continue;
        };
        let run = finish(command(words).current_dir(ROOT), b"");
        let Some(finding) = run.stdout.split("\n\n").find(|block| block.contains(&format!("[{id}]"))) else {
            faults.push(format!("the command of {id}.txt does not give it: {run:?}"));
            continue;
        };
        let read = format!("$ drainplan {words}\n{}\n", finding.trim_end());
        let compared = std::panic::catch_unwind(|| expect_test::expect_file![&path].assert_eq(&read));
        faults.extend(compared.is_err().then(|| format!("{id} reads differently")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
