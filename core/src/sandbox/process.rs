//! The shell's part: commands that run, wait, print and are interrupted.

use super::call::Outcome;
use super::{File, Sandbox, Voice};
use crate::model::{DrainId, Millis, PodId, WorkloadId, millis};

/// As a shell reports a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

#[derive(Clone, Default)]
pub(super) struct Process {
    pub started: Millis,
    said: Vec<(Millis, Voice, String)>,
    in_background: bool,
    exit_code: u8,
    /// Its lines come from the engine.
    drain: Option<DrainId>,
    wait: Option<Wait>,
    /// When it gives up waiting.
    deadline: Option<Millis>,
}

#[derive(Clone)]
pub(super) enum Wait {
    Drain(DrainId),
    Deletion(Vec<PodId>),
    Rollout(WorkloadId),
}

impl Process {
    pub fn is_running(&self) -> bool {
        self.wait.is_some()
    }

    pub fn has_deadline(&self) -> bool {
        self.is_running() && self.deadline.is_some()
    }
}

impl Sandbox {
    /// Enters a line. `files` are what `-f` can name. A command that still holds the prompt is interrupted first.
    pub fn run(&mut self, line: &str, files: &[File]) {
        if self.holds_prompt() {
            self.interrupt();
        }
        let command = line.trim().strip_suffix('&');
        self.processes.push(Process { started: self.sim.now, in_background: command.is_some(), ..Process::default() });
        self.print(Voice::Typed, line.trim());
        let outcome = self.execute(command.unwrap_or(line), files);
        self.report(outcome);
        self.poll();
    }

    /// Ctrl-C. It ends the newest command that is running, even one in the background.
    pub fn interrupt(&mut self) {
        let Some(process) = self.processes.iter_mut().rfind(|process| process.is_running()) else { return };
        process.said.push((self.sim.now, Voice::Aside, "^C".into()));
        process.exit_code = INTERRUPTED;
        if let Some(Wait::Drain(id)) = process.wait.take() {
            self.sim.interrupt(id);
        }
    }

    /// Whether a command is running, in the foreground or not.
    pub fn is_running(&self) -> bool {
        self.processes.iter().any(Process::is_running)
    }

    /// Whether a command is running in the foreground.
    pub fn holds_prompt(&self) -> bool {
        self.processes.last().is_some_and(|process| process.is_running() && !process.in_background)
    }

    /// That of the last command, once it has ended.
    pub fn exit_code(&self) -> Option<u8> {
        self.processes.last().filter(|process| !process.is_running()).map(|process| process.exit_code)
    }

    /// Everything typed and printed, in order.
    pub fn transcript(&self) -> Vec<(Voice, String)> {
        let mut lines = Vec::new();
        for process in &self.processes {
            let (interruption, said): (Vec<_>, Vec<_>) =
                process.said.iter().cloned().partition(|(_, voice, text)| *voice == Voice::Aside && text == "^C");
            lines.extend(said);
            if let Some(drain) = process.drain.map(|id| &self.sim.drains[id]) {
                let printed = drain.lines(&self.sim.world, false).into_iter();
                let printed =
                    printed.map(|it| (millis(it.seconds), if it.stderr { Voice::Err } else { Voice::Out }, it.text));
                lines.extend(printed.filter(|(at, ..)| *at <= drain.returned.unwrap_or(self.sim.now)));
            }
            lines.extend(interruption);
        }
        let mut order: Vec<(Millis, usize)> = lines.iter().map(|(at, ..)| *at).zip(0..).collect();
        order.sort();
        order.into_iter().map(|(_, index)| (lines[index].1, std::mem::take(&mut lines[index].2))).collect()
    }

    pub(super) fn say(&mut self, text: impl AsRef<str>) {
        self.print(Voice::Out, text.as_ref());
    }

    pub(super) fn print(&mut self, voice: Voice, text: &str) {
        if let Some(process) = self.processes.last_mut() {
            process.said.extend(text.split('\n').map(|line| (self.sim.now, voice, line.to_owned())));
        }
    }

    /// A failure is printed and sets the exit code. The command may go on to its next object.
    pub(super) fn report(&mut self, outcome: Outcome) {
        let Err(failure) = outcome else { return };
        let complaint = failure.complaint.map(|complaint| complaint.to_string()).unwrap_or_default();
        for (voice, text) in [(Voice::Err, complaint), (Voice::Aside, failure.aside)] {
            if !text.is_empty() {
                self.print(voice, &text);
            }
        }
        if let Some(process) = self.processes.last_mut() {
            process.exit_code = 1;
        }
    }

    /// Keeps the command running.
    pub(super) fn wait_for(&mut self, wait: Wait, timeout: Option<Millis>) {
        let Some(process) = self.processes.last_mut() else { return };
        process.drain = if let Wait::Drain(id) = wait { Some(id) } else { None };
        process.deadline = timeout.filter(|&time| time > 0).map(|time| self.sim.now.saturating_add(time));
        process.wait = Some(wait);
    }

    /// Lets each running command look at the cluster.
    pub(super) fn poll(&mut self) {
        let sim = &self.sim;
        for process in &mut self.processes {
            let exit_code = match &process.wait {
                None => continue,
                Some(Wait::Drain(id)) => sim.drains[*id].exit_code(),
                Some(Wait::Deletion(pods)) => pods.iter().all(|&pod| sim.world.pods[pod].gone).then_some(0),
                Some(Wait::Rollout(id)) => {
                    let (line, exit_code) = super::rollout::status_line(sim, *id);
                    if process.said.last().is_none_or(|(.., last)| *last != line) {
                        process.said.push((sim.now, if exit_code == Some(1) { Voice::Err } else { Voice::Out }, line));
                    }
                    exit_code
                }
            };
            let is_late = exit_code.is_none() && process.deadline.is_some_and(|deadline| sim.now >= deadline);
            if is_late {
                process.said.push((sim.now, Voice::Err, "error: timed out waiting for the condition".into()));
            }
            if let Some(exit_code) = exit_code.or(is_late.then_some(1)) {
                (process.wait, process.exit_code) = (None, process.exit_code.max(exit_code));
            }
        }
    }
}
