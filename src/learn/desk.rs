//! What the learner has done, and the clock. It lasts as long as the page, and is never stored.

use std::sync::Arc;

use drainplan_core::lesson::{Action, INTERRUPT, Screen};
use drainplan_core::sandbox::{File, TICK};
use gloo::timers::callback::Interval;
use leptos::prelude::*;

use super::course::Opened;
use super::queries::{Script, Subject};
use crate::app::use_app;
use crate::input::{Conditions, Part, Target};
use crate::ui::Bound;
use crate::worker::{Reply, use_query};

/// The speed at which the cluster settles as soon as a command is entered.
pub const INSTANT: u32 = u32::MAX;
/// One action waits for no longer, which is well within what the sandbox takes at one go.
const LONGEST_WAIT: u32 = 2000;
const BLANK_FILE: &str = "manifest.yaml";

/// Outlives the tab, so that a look at another loses nothing.
#[derive(Clone, Copy, Default)]
pub struct Memory {
    /// The lesson's text, and which cluster was open, when the work below was begun.
    subject: StoredValue<(Option<Arc<str>>, Option<u32>)>,
    /// The user's cluster at the first command.
    cluster: StoredValue<Vec<Part>, LocalStorage>,
    conditions: RwSignal<Conditions>,
    /// The input changed, so what was done no longer holds.
    pub has_restarted: RwSignal<bool>,
    /// A lesson that was given to another part of the page, and has yet to be opened.
    pub offered: RwSignal<Option<String>>,
    actions: RwSignal<Vec<Action>>,
    pub files: RwSignal<Vec<File>>,
    /// Each step's prediction.
    pub choices: RwSignal<Vec<Option<usize>>>,
    pub passed: RwSignal<Vec<bool>>,
    /// The ids of the lessons whose steps were all passed.
    pub finished: RwSignal<Vec<String>>,
    pub history: StoredValue<Vec<String>>,
    /// Ticks of the sandbox to one of the wall clock. `None` is the usual speed.
    speed: RwSignal<Option<u32>>,
    pub presenting: RwSignal<bool>,
}

impl Memory {
    pub fn get() -> Self {
        thread_local! {
            static MEMORY: (Memory, Owner) = {
                let owner = Owner::new_root(None);
                (owner.with(Memory::default), owner)
            };
        }
        // Making a root makes it the current owner, which this puts right.
        Owner::current().unwrap_or_default().with(|| MEMORY.with(|(memory, _)| *memory))
    }

    fn begin(self, opened: Option<&Opened>) {
        let subject = (opened.map(|it| it.text.clone()), opened.is_none().then(|| use_app().opened.get_untracked()));
        let is_same = *self.subject.read_value() == subject;
        self.has_restarted.set(false);
        if opened.is_none() {
            let parts = use_app().input.parts.get_untracked();
            let cluster = parts.iter().filter(|part| !matches!(part.target, Target::Attachment(_))).cloned().collect();
            let is_begun = is_same && !self.actions.read_untracked().is_empty();
            if !is_begun || *self.cluster.read_value() != cluster {
                self.has_restarted.set(is_begun);
                self.cluster.set_value(cluster);
                self.start_again();
            }
        }
        if is_same {
            return;
        }
        // What was typed over one's own cluster names its nodes and workloads.
        if self.subject.read_value().1.is_some_and(|cluster| cluster != use_app().opened.get_untracked()) {
            self.history.write_value().clear();
        }
        let steps = opened.map_or(0, |it| it.lesson.steps.len());
        let mut files = opened.map_or(Vec::new(), |it| it.lesson.files());
        files.extend(files.is_empty().then(|| (BLANK_FILE.into(), String::new())));
        self.subject.set_value(subject);
        self.actions.set(Vec::new());
        self.files.set(files);
        self.choices.set(vec![None; steps]);
        self.passed.set(vec![false; steps]);
    }

    /// Whether a fix or an assumption has changed the user's cluster since the first command.
    pub fn is_outdated(self) -> bool {
        self.subject.read_value().0.is_none() && *self.conditions.read() != use_app().conditions()
    }

    pub fn start_again(self) {
        self.conditions.set(untrack(|| use_app().conditions()));
        self.actions.set(Vec::new());
    }

    fn script(self) -> Script {
        let lesson = self.subject.read_value().0.clone();
        Script(lesson.map_or_else(|| Subject::Cluster(self.conditions.get()), Subject::Lesson), self.actions.get())
    }
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub memory: Memory,
    pub reply: Reply<Screen>,
    pub screen: Memo<Arc<Screen>>,
    pub speed: Bound<u32>,
    /// Lines that were entered while a command held the prompt, as a shell keeps them.
    pub queue: RwSignal<Vec<String>>,
}

impl Desk {
    pub fn new(opened: Option<&Opened>, step: Memo<usize>) -> Self {
        let memory = Memory::get();
        memory.begin(opened);
        let turn_to = move |step: usize| {
            let begun = |action: &Action| if let Action::Begin(step) = action { Some(*step) } else { None };
            let is_new = memory.actions.read_untracked().iter().rev().find_map(begun).unwrap_or(0) != step;
            is_new.then(|| memory.actions.write().push(Action::Begin(step))).is_some()
        };
        turn_to(step.get_untracked());
        let reply = use_query(move || Some(memory.script()));
        let desk = Self {
            memory,
            reply,
            screen: Memo::new(move |_| reply.get().unwrap_or_default()),
            speed: Bound::new(move || memory.speed.get().unwrap_or(2), move |speed| memory.speed.set(Some(speed))),
            queue: RwSignal::default(),
        };
        Effect::new(move || {
            if turn_to(step.get()) {
                desk.queue.set(Vec::new());
            }
        });
        Effect::new(move || desk.run_next());
        StoredValue::new_local(Interval::new((TICK * 1000.0) as u32, move || untrack(|| desk.tick())));
        desk
    }

    /// Tracks nothing.
    pub fn script(self) -> Script {
        untrack(|| self.memory.script())
    }

    /// Whether the worker has yet to answer for something that was entered.
    pub fn is_behind(self) -> bool {
        self.reply.error().is_none()
            && (self.reply.get().is_none() || self.screen.read().actions != self.memory.actions.read().len())
    }

    pub fn enter(self, line: &str) {
        let line = line.trim();
        let mut history = self.memory.history.write_value();
        if !line.is_empty() && line != INTERRUPT && history.last().is_none_or(|last| last != line) {
            history.push(line.into());
        }
        if line == INTERRUPT { self.interrupt() } else { self.queue.write().push(line.into()) }
    }

    pub fn interrupt(self) {
        self.queue.set(Vec::new());
        if untrack(|| self.screen.read().running || self.is_behind()) {
            self.act(Action::Interrupt);
        }
    }

    /// Whether anything was done in this step.
    pub fn can_step_back(self) -> bool {
        let actions = self.memory.actions.read();
        let mut in_step = actions.iter().rev().take_while(|action| !matches!(action, Action::Begin(_)));
        in_step.any(|action| matches!(action, Action::Run(..)))
    }

    /// Takes back the last command, and all that followed from it.
    pub fn step_back(self) {
        self.go_back(|actions| actions.iter().rposition(|action| matches!(action, Action::Run(..))));
    }

    /// Goes back to where the step began.
    pub fn reset(self) {
        self.go_back(|actions| {
            Some(actions.iter().rposition(|it| matches!(it, Action::Begin(_))).map_or(0, |at| at + 1))
        });
    }

    fn go_back(self, length: fn(&[Action]) -> Option<usize>) {
        self.queue.set(Vec::new());
        if untrack(|| self.can_step_back()) {
            self.memory.actions.update(|actions| actions.truncate(length(actions).unwrap_or(0)));
        }
    }

    fn run_next(self) {
        if self.queue.read().is_empty() || self.is_behind() || self.screen.read().holds_prompt {
            return;
        }
        let line = self.queue.write().remove(0);
        // Every query repeats every action, so only a line that may name a file takes them along.
        let files = if line.contains("-f") { self.memory.files.get_untracked() } else { Vec::new() };
        self.act(Action::Run(line, files));
    }

    fn act(self, action: Action) {
        let settles = untrack(|| self.speed.get()) == INSTANT;
        self.memory.actions.write().extend([action].into_iter().chain(settles.then_some(Action::Settle)));
    }

    fn tick(self) {
        let (speed, screen) = (self.speed.get(), self.screen.get());
        let is_settled = screen.quiet || self.memory.actions.read().last() == Some(&Action::Settle);
        if speed == 0 || !screen.busy || self.reply.is_busy() || (speed == INSTANT && is_settled) {
            return;
        }
        self.memory.actions.update(|actions| match actions.last_mut() {
            _ if speed == INSTANT => actions.push(Action::Settle),
            Some(Action::Wait(ticks)) if *ticks < LONGEST_WAIT => *ticks += speed,
            _ => actions.push(Action::Wait(speed)),
        });
    }
}
