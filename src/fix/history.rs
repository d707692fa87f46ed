//! The fixes that were applied, on any tab. Undoing one takes back what it changed, and nothing that has changed since.

use drainplan_core::drain::DrainOptions;
use drainplan_core::fix::{Edit, Fix};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::{use_app, use_stored};
use crate::drain::{self, with_changes};
use crate::maintenance::{Plans, use_plans};

/// Whose settings a fix changed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Operation {
    Drain,
    /// Under the drainer with this id.
    Plan(String),
}

/// The settings that a fix can change.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Choice {
    flags: DrainOptions,
    nodes: Vec<String>,
    selector: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Done {
    title: String,
    operation: Operation,
    edits: Vec<Edit>,
    before: Choice,
    after: Choice,
}

#[derive(Clone, Copy)]
pub struct History {
    done: RwSignal<Vec<Done>>,
    edits: RwSignal<Vec<Edit>>,
    drain: RwSignal<drain::Settings>,
    plans: Plans,
}

pub fn use_history() -> History {
    History { done: use_stored("fixes"), edits: use_app().edits, drain: drain::use_settings(), plans: use_plans() }
}

impl History {
    /// Makes the fix's edits, and notes what `change_settings` does to the operation's settings.
    pub fn apply(self, operation: Operation, fix: Fix, change_settings: impl FnOnce(&Fix)) {
        let before = self.choice(&operation);
        change_settings(&fix);
        let after = self.choice(&operation);
        if !fix.edits.is_empty() {
            self.edits.write().extend(fix.edits.clone());
        }
        self.done.write().push(Done { title: fix.title, operation, edits: fix.edits, before, after });
    }

    /// The title of the last fix of which something remains.
    pub fn undoable(self) -> Option<String> {
        self.done.read().iter().rfind(|done| self.remains(done)).map(|done| done.title.clone())
    }

    pub fn undo(self) {
        let Some(at) = self.done.read().iter().rposition(|done| self.remains(done)) else { return };
        let done = self.done.write().split_off(at).remove(0);
        self.set_choice(&done.operation, done.taken_from(self.choice(&done.operation)));
        for edit in done.edits.iter().rev() {
            let at = self.edits.read().iter().rposition(|other| other == edit);
            at.into_iter().for_each(|at| _ = self.edits.write().remove(at));
        }
    }

    /// Undoes every fix, and removes the edits that were made by hand too.
    pub fn undo_all(self) {
        while self.undoable().is_some() {
            self.undo();
        }
        self.edits.set(Vec::new());
    }

    fn remains(self, done: &Done) -> bool {
        let now = self.choice(&done.operation);
        done.taken_from(now.clone()) != now || self.edits.read().iter().any(|edit| done.edits.contains(edit))
    }

    fn choice(self, operation: &Operation) -> Choice {
        match operation {
            Operation::Drain => {
                let command = self.drain.get().command;
                Choice { flags: command.options, nodes: command.nodes, selector: command.selector }
            }
            Operation::Plan(drainer) => {
                let plan = self.plans.under(drainer);
                Choice { flags: plan.flags, nodes: plan.nodes, selector: plan.selector }
            }
        }
    }

    fn set_choice(self, operation: &Operation, Choice { flags, nodes, selector }: Choice) {
        match operation {
            Operation::Drain => {
                let command = &mut self.drain.write().command;
                (command.options, command.nodes, command.selector) = (flags, nodes, selector);
            }
            Operation::Plan(drainer) => {
                self.plans.set_flags(drainer, flags);
                self.plans.options.update(|plan| (plan.nodes, plan.selector) = (nodes, selector));
            }
        }
    }
}

impl Done {
    fn taken_from(&self, now: Choice) -> Choice {
        let flags = with_changes(&now.flags, &self.after.flags, &self.before.flags);
        let has_its_nodes = (&now.nodes, &now.selector) == (&self.after.nodes, &self.after.selector);
        Choice { flags, ..if has_its_nodes { self.before.clone() } else { now } }
    }
}
