//! Running the program.

use std::io::Write;
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_drainplan");
const RECORDINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../lab/recordings");

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// Bad input or usage: status 2, the cause on standard error, and no answer.
    #[track_caller]
    pub fn is_refused(&self, cause: &str) {
        assert!(self.status == 2 && self.stdout.is_empty() && self.stderr.contains(cause), "{self:?}");
    }
}

/// The program with these words, in the folder of recordings, so that `-f no-room/cluster.yaml` finds one.
pub fn command(words: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(words.split_whitespace()).current_dir(RECORDINGS).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(words: &str) -> Run {
    finish(&mut command(words), b"")
}

pub fn finish(command: &mut Command, stdin: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(stdin).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn recording(name: &str) -> String {
    std::fs::read_to_string(format!("{RECORDINGS}/{name}/cluster.yaml")).unwrap()
}
