//! Running kubectl, and reading what it prints as it comes.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use drainplan_core::grammar::format_duration;
use indicatif::ProgressBar;

use super::connection::Connection;
use super::failure::{self, Failure};
use crate::Result;
use crate::output::remark;

/// How much of kubectl's standard error is kept. What matters is at the end.
const LINES_KEPT: usize = 20;

/// How a call that ran to its end went.
pub type Outcome = std::result::Result<(), Failure>;

pub struct Kubectl {
    flags: Vec<String>,
    timeout: Duration,
    pub context: Option<String>,
    pub progress: ProgressBar,
}

/// One running kubectl, which is ended when this is dropped.
pub struct Call<'a> {
    kubectl: &'a Kubectl,
    words: String,
    child: Child,
    printed: Receiver<Printed>,
}

enum Printed {
    Output(Vec<u8>),
    Error(String),
}

impl Kubectl {
    /// Settles the context once, so that a switch in another terminal cannot mix two clusters.
    pub fn new(connection: &Connection, timeout: Duration, progress: ProgressBar) -> Result<Self> {
        let mut kubectl = Self { flags: connection.words.clone(), timeout, context: connection.context(), progress };
        if kubectl.context.is_none() {
            let (name, outcome) = kubectl.start(&["config", "current-context"])?.text()?;
            kubectl.context = Some(name.trim().to_owned()).filter(|name| outcome.is_ok() && !name.is_empty());
            kubectl.flags.extend(kubectl.context.iter().map(|name| format!("--context={name}")));
        }
        Ok(kubectl)
    }

    pub fn start(&self, words: &[&str]) -> Result<Call<'_>> {
        let mut command = Command::new("kubectl");
        command.args(words).args(&self.flags).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                "kubectl was not found on the PATH. Install it, or give a saved cluster with -f.".to_owned()
            }
            _ => format!("cannot run kubectl: {error}"),
        })?;
        let (output, printed) = mpsc::sync_channel(16);
        let errors = output.clone();
        if let (Some(stdout), Some(stderr)) = (child.stdout.take(), child.stderr.take()) {
            thread::spawn(move || send_chunks(stdout, &output));
            thread::spawn(move || send_lines(stderr, &errors));
        }
        Ok(Call { kubectl: self, words: words.join(" "), child, printed })
    }

    pub fn explain(&self, failure: &Failure) -> Box<dyn std::error::Error> {
        failure.explain(self.context.as_deref()).into()
    }
}

impl Call<'_> {
    pub fn text(self) -> Result<(String, Outcome)> {
        let mut bytes = Vec::new();
        let outcome = self.stream(|chunk| bytes.extend_from_slice(chunk))?;
        Ok((String::from_utf8_lossy(&bytes).into_owned(), outcome))
    }

    /// Hands the output to `take`. Fails if none comes in time; complaints alone do not keep a call alive.
    pub fn stream(mut self, mut take: impl FnMut(&[u8])) -> Result<Outcome> {
        let (mut said, mut last_output) = (Vec::new(), Instant::now());
        let status = loop {
            // Asked before the wait, so that what kubectl printed last is not left in the pipe.
            let exited = self.child.try_wait()?;
            match self.printed.recv_timeout(Duration::from_secs(1)) {
                Ok(Printed::Output(bytes)) => {
                    take(&bytes);
                    last_output = Instant::now();
                    continue;
                }
                Ok(Printed::Error(line)) => self.hear(line, &mut said),
                // A browser that a login plugin opened can hold the pipes open after kubectl has gone.
                Err(silence) => match (exited, silence) {
                    (Some(status), _) => break status,
                    (None, RecvTimeoutError::Disconnected) => thread::sleep(Duration::from_millis(2)),
                    (None, RecvTimeoutError::Timeout) => {}
                },
            }
            if exited.is_none() && last_output.elapsed() > self.kubectl.timeout {
                return Err(self.hung(&said).into());
            }
        };
        Ok(if status.success() { Ok(()) } else { Err(Failure::new(&self.words, &said)) })
    }

    fn hear(&self, line: String, said: &mut Vec<String>) {
        if failure::asks_to_sign_in(&line) {
            self.kubectl.progress.suspend(|| remark("kubectl", &line));
        }
        said.push(line);
        said.drain(..said.len().saturating_sub(LINES_KEPT));
    }

    fn hung(&self, said: &[String]) -> String {
        let time = format_duration(self.kubectl.timeout.as_secs_f64());
        let message = format!(
            "kubectl {} gave no answer for {time}, and was stopped. Check the connection to the cluster, and whether \
             kubectl waits for a login. For a very large cluster, raise --live-timeout.",
            self.words
        );
        Failure::new(&self.words, said).quoted_after(&message)
    }
}

impl Drop for Call<'_> {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn send_chunks(mut stdout: impl Read, to: &SyncSender<Printed>) {
    loop {
        let mut chunk = vec![0; 1 << 18];
        let Ok(length @ 1..) = stdout.read(&mut chunk) else { return };
        chunk.truncate(length);
        if to.send(Printed::Output(chunk)).is_err() {
            return;
        }
    }
}

fn send_lines(stderr: impl Read, to: &SyncSender<Printed>) {
    let mut lines = BufReader::new(stderr).split(b'\n').map_while(io::Result::ok);
    _ = lines.try_for_each(|line| to.send(Printed::Error(String::from_utf8_lossy(&line).trim_end().to_owned())));
}
