//! Someone at the sandbox, with a lesson or without. A list of actions determines all of it, so stepping back is replay.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::check::Mark;
use super::outline::Outline;
use super::{INTERRUPT, Lesson, Step};
use crate::Error;
use crate::cluster::{Assumptions, Cluster};
use crate::drain::DrainOptions;
use crate::model::{Millis, SECOND};
use crate::report::words::{agree, count};
use crate::sandbox::{File, Sandbox, Voice};

/// How long a lesson's cluster has been running when it starts.
const AGE: Millis = 3 * 24 * 3600 * SECOND;
const MOST_LINES: usize = 1000;
const MOST_PODS: usize = 2000;

/// One thing that a learner does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// Enters a line, with these files in the editor.
    Run(String, Vec<File>),
    /// Presses Ctrl-C.
    Interrupt,
    /// Lets so many ticks pass.
    Wait(u32),
    /// Lets time pass until the cluster is quiet.
    Settle,
    /// Turns to a step. The cluster is then what the earlier steps' answers make it, or the learner's own if that is alike.
    Begin(usize),
}

/// A sandbox, and how far its lesson has come.
#[derive(Clone)]
pub struct Sitting {
    lesson: Arc<Lesson>,
    start: Sandbox,
    sandbox: Sandbox,
    step: usize,
    mark: Mark,
    done: Vec<Action>,
}

/// What there is to show of a sitting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Screen {
    /// The end of the transcript.
    pub lines: Vec<(Voice, String)>,
    /// The clock.
    pub seconds: f64,
    /// Whether Ctrl-C has something to end.
    pub running: bool,
    /// Whether that is in the foreground.
    pub holds_prompt: bool,
    /// Whether the clock should run.
    pub busy: bool,
    /// Whether nothing is about to change.
    pub quiet: bool,
    /// Which of the step's checks hold just now.
    pub checks: Vec<bool>,
    /// Whether all do, on a quiet cluster.
    pub passed: bool,
    /// How many events there have been.
    pub events: usize,
    /// How many actions led here.
    pub actions: usize,
    /// The step that the checks belong to.
    pub step: usize,
    /// The flags of the latest drain.
    pub flags: DrainOptions,
}

impl Sitting {
    /// At the first step of a lesson.
    pub fn new(lesson: &Lesson) -> Result<Self, Error> {
        let snapshot = lesson.snapshot()?;
        let objects = &snapshot.objects;
        let replicas =
            objects.workloads.values().map(|raw| raw.spec.replicas.map_or(objects.nodes.len(), |it| it as usize));
        if objects.nodes.is_empty() || replicas.fold(objects.pods.len(), usize::saturating_add) > MOST_PODS {
            return Err(Error::new(format!("`cluster` needs at least one Node, and at most {MOST_PODS} pods")));
        }
        let mut cluster = Cluster::new(&snapshot, &Assumptions { complete: true, ..Assumptions::default() });
        if lesson.lacks_workload_labels() {
            // That release selected a workload by its pods' labels, so its lessons may rely on them.
            let workloads = &mut cluster.world.workloads;
            workloads.ids().for_each(|id| workloads[id].labels = Some(workloads[id].template.labels.clone()));
        }
        Ok(Self::of(lesson.clone(), Sandbox::prepared(&cluster, &lesson.setup, &lesson.files(), AGE)?))
    }

    /// With no lesson. To begin step 0 is to start again.
    pub fn free(cluster: &Cluster) -> Self {
        Self::of(Lesson::default(), Sandbox::new(cluster))
    }

    fn of(lesson: Lesson, start: Sandbox) -> Self {
        Self {
            lesson: lesson.into(),
            mark: Mark::of(&start.sim),
            sandbox: start.clone(),
            start,
            step: 0,
            done: Vec::new(),
        }
    }

    /// The terminal.
    pub fn sandbox(&self) -> &Sandbox {
        &self.sandbox
    }

    /// Brings it to where these actions lead from the start. Only what is new is done, if they carry on from the last ones.
    pub fn follow(&mut self, actions: &[Action]) {
        let same = self.done.iter().zip(actions).take_while(|(done, next)| done == next).count();
        let rest = match (&self.done[same..], &actions[same..]) {
            ([], rest) => rest,
            (&[Action::Wait(done)], &[Action::Wait(ticks), ref rest @ ..]) if ticks > done => {
                self.sandbox.wait(ticks - done);
                rest
            }
            _ => {
                self.rebuild(0);
                actions
            }
        };
        rest.iter().for_each(|action| self.act(action));
        self.done = actions.to_vec();
    }

    /// As things stand.
    pub fn screen(&self) -> Screen {
        let sandbox = &self.sandbox;
        Screen {
            lines: shortened(sandbox.transcript()),
            seconds: sandbox.seconds(),
            running: sandbox.is_running(),
            holds_prompt: sandbox.holds_prompt(),
            busy: sandbox.is_busy(),
            quiet: sandbox.is_quiet(),
            checks: self.checks().map(|holds| holds == Ok(true)).collect(),
            passed: self.has_passed(),
            events: sandbox.sim.log.len(),
            actions: self.done.len(),
            step: self.step,
            flags: sandbox.drain_options().cloned().unwrap_or_default(),
        }
    }

    fn act(&mut self, action: &Action) {
        match action {
            Action::Run(line, files) => self.sandbox.run(line, files),
            Action::Interrupt => self.sandbox.interrupt(),
            Action::Wait(ticks) => self.sandbox.wait(*ticks),
            Action::Settle => self.sandbox.settle(),
            Action::Begin(step) => self.begin(*step),
        }
    }

    fn begin(&mut self, step: usize) {
        let carries_on = self.lesson.steps.get(step).is_some_and(|own| !own.fresh) && step == self.step + 1;
        let own = (carries_on && self.has_passed()).then(|| {
            self.turn_to(step);
            self.clone()
        });
        self.rebuild(step);
        match own {
            Some(own) if own.outline() == self.outline() && own.can_be_passed() => *self = own,
            Some(_) => self.sandbox.remark("The cluster is set to where this step starts, by the commands above."),
            None => {}
        }
    }

    fn outline(&self) -> Outline {
        Outline::of(&self.sandbox.sim.world)
    }

    /// Whether the step is still to be done, and its own answer does it.
    fn can_be_passed(&self) -> bool {
        let mut trial = self.clone();
        trial.type_all(self.lesson.steps.get(self.step).into_iter().flat_map(Step::answer));
        !self.has_passed() && trial.has_passed()
    }

    fn rebuild(&mut self, step: usize) {
        self.sandbox = self.start.clone();
        let lesson = self.lesson.clone();
        let first = lesson.steps.iter().take(step.saturating_add(1)).rposition(|own| own.fresh).unwrap_or(0);
        for earlier in lesson.steps.iter().take(step).skip(first) {
            self.type_all(earlier.answer());
        }
        self.turn_to(step);
    }

    fn turn_to(&mut self, step: usize) {
        while self.sandbox.is_running() {
            self.sandbox.interrupt();
        }
        (self.step, self.mark) = (step, Mark::of(&self.sandbox.sim));
    }

    /// Gives each command that failed, with the first line of why.
    fn type_all<'a>(&mut self, lines: impl IntoIterator<Item = &'a String>) -> Vec<String> {
        let (files, mut failures) = (self.lesson.files(), Vec::new());
        for line in lines {
            if line == INTERRUPT {
                self.sandbox.interrupt()
            } else {
                self.sandbox.run(line, &files)
            }
            self.sandbox.settle();
            failures.extend(self.sandbox.complaint().map(|complaint| format!("`{line}` said: {complaint}")));
        }
        failures
    }

    fn checks(&self) -> impl Iterator<Item = Result<bool, Error>> {
        let checks = self.lesson.steps.get(self.step).into_iter().flat_map(|step| &step.checks);
        checks.map(|check| check.holds(&self.sandbox, &self.mark))
    }

    fn has_passed(&self) -> bool {
        self.sandbox.is_quiet() && self.checks().all(|holds| holds == Ok(true))
    }
}

/// The last lines. Where that cuts into a command's output, the command and its first line stay, since that is a table's header.
fn shortened(mut lines: Vec<(Voice, String)>) -> Vec<(Voice, String)> {
    let Some(cut) = lines.len().checked_sub(MOST_LINES).filter(|&cut| cut > 0) else { return lines };
    let gap = |hidden: usize| {
        (hidden > 0)
            .then(|| (Voice::Aside, format!("({} {} not shown)", count(hidden, "line"), agree(hidden, "is", "are"))))
    };
    let command = lines[..=cut].iter().rposition(|(voice, _)| *voice == Voice::Typed).unwrap_or(cut);
    let kept = (command + 2).min(cut);
    lines.splice(kept..cut, gap(cut - kept));
    lines.splice(..command, gap(command));
    lines
}

impl Lesson {
    /// Plays every step: its checks must fail at first and after its `mistake`, and hold after its commands.
    pub fn rehearse(&self) -> Result<(), Error> {
        let mut sitting = Sitting::new(self)?;
        for (index, step) in self.steps.iter().enumerate() {
            let fault = |what: String| Err(Error::new(format!("step {} ({}): {what}", index + 1, step.title)));
            sitting.begin(index);
            let (mut wrong, passed_at_first) = (sitting.clone(), sitting.has_passed());
            let failures = sitting.type_all(step.answer());
            let cause = failures.iter().map(|failure| format!(". {failure}")).collect::<String>();
            for (check, holds) in step.checks.iter().zip(sitting.checks()) {
                match holds {
                    Ok(true) => {}
                    Ok(false) => {
                        return fault(format!("after its own commands, the check {:?} fails{cause}", check.says));
                    }
                    Err(error) => return fault(format!("in the check {:?}, {error}", check.says)),
                }
            }
            wrong.type_all(&step.mistake);
            if passed_at_first {
                return fault("it needs a check that fails before anything is typed".into());
            } else if wrong.has_passed() {
                return fault("its `mistake` passes the checks".into());
            }
        }
        Ok(())
    }
}
