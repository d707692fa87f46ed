//! The tab's settings: those of the drainer on show, those that others were left with, and what comes from the Drain tab.

use std::collections::BTreeMap;

use drainplan_core::drain::{DrainOptions, DryRun};
use drainplan_core::plan::{PlanOptions, Procedure, Profile};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::TAB;
use crate::app::use_carried;
use crate::drain::{self, with_changes};

#[derive(Clone, Copy)]
pub struct Plans {
    pub options: RwSignal<PlanOptions>,
    /// By the drainer's id.
    set_aside: RwSignal<SetAside>,
}

type SetAside = BTreeMap<String, (DrainOptions, Procedure)>;

/// The Drain tab's settings, as they were when this tab last took them.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Taken {
    flags: DrainOptions,
    context: String,
}

pub fn use_plans() -> Plans {
    let options = use_carried(TAB.id, |old: &PlanOptions| {
        let mut new = PlanOptions::default();
        (new.profile, new.flags) = (old.profile.clone(), flags_for_any_cluster(&old.profile, &old.flags));
        (new.procedure, new.maintenance, new.window) = (old.procedure, old.maintenance, old.window);
        new
    });
    let set_aside = use_carried("drainers", |old: &SetAside| {
        old.iter()
            .map(|(id, (flags, procedure))| (id.clone(), (flags_for_any_cluster(id, flags), *procedure)))
            .collect()
    });
    Plans { options, set_aside }
}

fn own_flags(drainer: &str) -> DrainOptions {
    Profile::named(drainer).map(|profile| PlanOptions::default().under(profile).flags).unwrap_or_default()
}

fn flags_for_any_cluster(drainer: &str, flags: &DrainOptions) -> DrainOptions {
    let mut flags = flags.clone();
    flags.pod_selector = own_flags(drainer).pod_selector;
    flags
}

impl Plans {
    /// The plan on show under a drainer, as that was left.
    pub fn under(self, drainer: &str) -> PlanOptions {
        self.other_under(&self.options.get(), drainer)
    }

    pub(super) fn other_under(self, options: &PlanOptions, drainer: &str) -> PlanOptions {
        let Ok(profile) = Profile::named(drainer) else { return options.clone() };
        let mut other = options.compared_under(profile);
        if let Some(left) = self.set_aside.read().get(drainer).filter(|_| drainer != options.profile) {
            (other.flags, other.procedure) = left.clone();
        }
        other
    }

    pub(super) fn turn_to(self, drainer: &str) {
        let (present, next) = (self.options.get(), self.under(drainer));
        self.set_aside.write().retain(|id, _| *id != present.profile && id != drainer);
        if self.other_under(&next, &present.profile) != present {
            self.set_aside.write().insert(present.profile, (present.flags, present.procedure));
        }
        self.options.set(next);
    }

    pub fn set_flags(self, drainer: &str, flags: DrainOptions) {
        let plan = self.under(drainer);
        let is_on_show = drainer == self.options.read().profile;
        match is_on_show {
            _ if plan.flags == flags => {}
            true => self.options.write().flags = flags,
            false => _ = self.set_aside.write().insert(drainer.into(), (flags, plan.procedure)),
        }
    }

    /// Takes each change to the Drain tab's flags and context, now and for as long as the tab is on show.
    pub(super) fn follow_drain(self) {
        let drain = drain::use_settings();
        let taken = use_carried("taken-from-drain", |old: &Option<Taken>| {
            old.as_ref().map(|old| Taken { flags: flags_for_any_cluster("", &old.flags), context: String::new() })
        });
        let offered = Memo::new(move |_| {
            let command = drain.get().command;
            let context = command.aim().context().unwrap_or_default().to_owned();
            let mut flags = command.options;
            // A plan needs each drain's effects.
            flags.dry_run = DryRun::None;
            Taken { flags, context }
        });
        let take = move |now: Taken| {
            let before = taken.get().unwrap_or_else(|| self.start(&now));
            self.take_changes(&before, &now);
            taken.set(Some(now));
        };
        untrack(|| {
            take(offered.get());
            // A plan from a link brings its context along.
            if offered.read().context.is_empty() && !self.options.read().context.is_empty() {
                drain.write().set_context(&self.options.read().context);
            }
        });
        Effect::new(move || {
            let now = offered.get();
            untrack(|| take(now));
        });
    }

    /// What counts as taken already. A new plan is a careful one, and takes every flag; one from a link stays as it is.
    fn start(self, now: &Taken) -> Taken {
        if *self.options.read() != PlanOptions::default() {
            return now.clone();
        }
        self.options.write().procedure.wait = true;
        Taken::default()
    }

    fn take_changes(self, before: &Taken, now: &Taken) {
        if before.context != now.context {
            self.options.write().context.clone_from(&now.context);
        }
        // The other drainers have flags that their users do not choose.
        for Profile { id, .. } in
            Profile::all().iter().filter(|profile| own_flags(profile.id) == DrainOptions::default())
        {
            if *id == self.options.read().profile || self.set_aside.read().contains_key(*id) {
                self.set_flags(id, with_changes(&self.under(id).flags, &before.flags, &now.flags));
            }
        }
    }
}
