//! The shell's part: commands that run, wait, print and are interrupted.

use std::collections::VecDeque;
use std::sync::Arc;

use super::call::{Failure, Outcome};
use super::filters::Filter;
use super::watch::Watch;
use super::{File, Sandbox, Voice};
use crate::engine::Sim;
use crate::grammar::shell::{self, Pipeline};
use crate::model::{DrainId, Millis, PodId, WorkloadId, millis};

/// As a shell reports a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

type Said = (Millis, Voice, String);

/// One pipeline.
#[derive(Clone, Default)]
pub(super) struct Process {
    pub started: Millis,
    ended: Option<Millis>,
    said: Vec<Said>,
    filters: Vec<Filter>,
    in_background: bool,
    is_interrupted: bool,
    exit_code: u8,
    /// Its lines come from the engine.
    drain: Option<DrainId>,
    wait: Option<Wait>,
    /// When it gives up waiting.
    deadline: Option<Millis>,
    /// What follows after `&&`, with the files that the editor had.
    next: VecDeque<Pipeline>,
    files: Arc<[File]>,
}

#[derive(Clone)]
pub(super) enum Wait {
    Drain(DrainId),
    Deletion(Vec<PodId>),
    Rollout(WorkloadId),
    Watch(Box<Watch>),
    /// Until this moment, so that what follows a `sleep` does not start during it.
    Sleep(Millis),
}

impl Process {
    pub fn is_running(&self) -> bool {
        self.wait.is_some()
    }

    pub fn has_deadline(&self) -> bool {
        self.is_running() && self.deadline.is_some()
    }

    /// What it has printed, and whether its last filter succeeds, if it has one.
    fn output(&self, sim: &Sim) -> (Vec<Said>, Option<bool>) {
        let mut said = self.said.clone();
        if let Some(drain) = self.drain.map(|id| &sim.drains[id]) {
            let printed = drain.lines(&sim.world, false).into_iter();
            let printed =
                printed.map(|it| (millis(it.seconds), if it.stderr { Voice::Err } else { Voice::Out }, it.text));
            said.extend(printed.filter(|(at, ..)| *at <= drain.returned.unwrap_or(sim.now)));
        }
        let (mut succeeds, end) = (None, self.ended.filter(|_| !self.is_interrupted));
        for filter in &self.filters {
            let piped = said.extract_if(.., |(_, voice, _)| *voice == Voice::Out).map(|(at, _, line)| (at, line));
            let (passed, is_success) = filter.apply(piped.collect(), end);
            said.extend(passed.into_iter().map(|(at, line)| (at, Voice::Out, line)));
            succeeds = Some(is_success);
        }
        said.extend(self.ended.filter(|_| self.is_interrupted).map(|at| (at, Voice::Aside, "^C".into())));
        (said, succeeds)
    }

    fn end(&mut self, sim: &Sim, exit_code: u8) {
        (self.wait, self.ended, self.exit_code) = (None, Some(sim.now), self.exit_code.max(exit_code));
        if !self.filters.is_empty() && !self.is_interrupted {
            self.exit_code = u8::from(self.output(sim).1 == Some(false));
        }
    }
}

impl Sandbox {
    /// Enters a line. `files` are what `-f` can name. A command that still holds the prompt is interrupted first.
    pub fn run(&mut self, line: &str, files: &[File]) {
        if self.holds_prompt() {
            self.interrupt();
        }
        let (line, now) = (line.trim(), self.sim.now);
        let command = line.strip_suffix('&').filter(|command| !command.ends_with('&'));
        let said = vec![(now, Voice::Typed, line.to_owned())];
        let mut process = Process { said, in_background: command.is_some(), files: files.into(), ..Process::default() };
        let pipelines = shell::pipelines(command.unwrap_or(line));
        process.next = pipelines.clone().unwrap_or_default().into();
        self.start(process);
        self.report(pipelines.map(drop).map_err(|error| Failure::unsupported(format!("Not run: {error}."))));
        self.poll();
    }

    /// Runs the first pipeline of `process.next`.
    fn start(&mut self, mut process: Process) {
        let (pipeline, files) = (process.next.pop_front().unwrap_or_default(), process.files.clone());
        let filters = pipeline.iter().skip(1).map(|words| Filter::of(words)).collect::<Outcome<Vec<_>>>();
        process.filters = filters.clone().unwrap_or_default();
        self.processes.push(Process { started: self.sim.now, ..process });
        let outcome = filters.and_then(|_| pipeline.first().map_or(Ok(()), |words| self.execute(words, &files)));
        self.report(outcome);
    }

    /// Ctrl-C. It ends the newest command that is running, even one in the background.
    pub fn interrupt(&mut self) {
        let Some(process) = self.processes.iter_mut().rfind(|process| process.is_running()) else { return };
        if let Some(Wait::Drain(id)) = process.wait {
            self.sim.interrupt(id);
        }
        process.is_interrupted = true;
        process.end(&self.sim, INTERRUPTED);
    }

    /// Whether a command is running, in the foreground or not.
    pub fn is_running(&self) -> bool {
        self.processes.iter().any(Process::is_running)
    }

    /// Whether a command is running in the foreground.
    pub fn holds_prompt(&self) -> bool {
        self.processes.iter().any(|process| process.is_running() && !process.in_background)
    }

    /// That of the last command, once it has ended.
    pub fn exit_code(&self) -> Option<u8> {
        self.processes.last().filter(|process| !process.is_running()).map(|process| process.exit_code)
    }

    /// The first line of why the last command failed, if it did.
    pub(crate) fn complaint(&self) -> Option<String> {
        let process = self.processes.last().filter(|process| process.exit_code == 1)?;
        let said = process.output(&self.sim).0.into_iter();
        said.filter(|(_, voice, _)| matches!(voice, Voice::Err | Voice::Aside)).map(|(.., line)| line).next()
    }

    /// Everything typed and printed since the last `clear`, in order.
    pub fn transcript(&self) -> Vec<(Voice, String)> {
        let mut lines = Vec::new();
        for (index, process) in self.processes.iter().enumerate() {
            let is_shown = |(at, ..): &Said| self.cleared.is_none_or(|cleared| (*at, index) > cleared);
            lines.extend(process.output(&self.sim).0.into_iter().filter(is_shown));
        }
        lines.sort_by_key(|(at, ..)| *at);
        lines.into_iter().map(|(_, voice, text)| (voice, text)).collect()
    }

    pub(super) fn clear(&mut self) {
        self.cleared = Some((self.sim.now, self.processes.len().saturating_sub(1)));
    }

    /// A line of the sandbox's own, between commands.
    pub(crate) fn remark(&mut self, text: &str) {
        let now = self.sim.now;
        self.processes.push(Process { started: now, ended: Some(now), ..Process::default() });
        self.print(Voice::Aside, text);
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

    /// Runs the command on a fork, and prints what that printed, with `suffix` after each result.
    pub(super) fn rehearse(&mut self, suffix: &str, command: impl FnOnce(&mut Self) -> Outcome) {
        let mut fork = Self { processes: vec![Process::default()], ..self.clone() };
        let outcome = command(&mut fork);
        fork.report(outcome);
        let (Some(tried), Some(process)) = (fork.processes.pop(), self.processes.last_mut()) else { return };
        let marked = |(at, voice, line): Said| (at, voice, if voice == Voice::Out { line + suffix } else { line });
        process.said.extend(tried.said.into_iter().map(marked));
        process.exit_code = tried.exit_code;
    }

    /// Keeps the command running.
    pub(super) fn wait_for(&mut self, wait: Wait, timeout: Option<Millis>) {
        let Some(process) = self.processes.last_mut() else { return };
        process.drain = if let Wait::Drain(id) = wait { Some(id) } else { None };
        process.deadline = timeout.filter(|&time| time > 0).map(|time| self.sim.now.saturating_add(time));
        process.wait = Some(wait);
    }

    /// Lets each command that has not ended look at the cluster, and starts what follows those that succeed.
    pub(super) fn poll(&mut self) {
        let mut at = 0;
        while at < self.processes.len() {
            if self.processes[at].ended.is_none() {
                let mut process = std::mem::take(&mut self.processes[at]);
                self.look(&mut process);
                let goes_on = process.ended.is_some() && process.exit_code == 0 && !process.next.is_empty();
                let next = goes_on.then(|| Process {
                    next: std::mem::take(&mut process.next),
                    files: process.files.clone(),
                    in_background: process.in_background,
                    ..Process::default()
                });
                self.processes[at] = process;
                next.into_iter().for_each(|next| self.start(next));
            }
            at += 1;
        }
    }

    fn look(&self, process: &mut Process) {
        let sim = &self.sim;
        let exit_code = match &mut process.wait {
            None => Some(0),
            Some(Wait::Drain(id)) => sim.drains[*id].exit_code(),
            Some(Wait::Deletion(pods)) => pods.iter().all(|&pod| sim.world.pods[pod].gone).then_some(0),
            Some(Wait::Rollout(id)) => {
                let (line, exit_code) = super::rollout::status_line(sim, *id);
                if process.said.last().is_none_or(|(.., last)| *last != line) {
                    process.said.push((sim.now, if exit_code == Some(1) { Voice::Err } else { Voice::Out }, line));
                }
                exit_code
            }
            Some(Wait::Sleep(until)) => (sim.now >= *until).then_some(0),
            Some(Wait::Watch(watch)) => {
                process.said.extend(watch.news(self).into_iter().map(|line| (sim.now, Voice::Out, line)));
                None
            }
        };
        let is_late = exit_code.is_none() && process.deadline.is_some_and(|deadline| sim.now >= deadline);
        if is_late {
            process.said.push((sim.now, Voice::Err, "error: timed out waiting for the condition".into()));
        }
        exit_code.or(is_late.then_some(1)).into_iter().for_each(|exit_code| process.end(sim, exit_code));
    }
}
