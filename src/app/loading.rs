//! Changing the input, and keeping the worker in step with it.

use std::sync::Arc;

use drainplan_core::cluster::Assumptions;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::App;
use super::moment::Moment;
use super::state::Health;
use crate::input::{Added, Conditions, Describe, NotRead, Part, Parts, Source, Step, Taken, Target};
use crate::worker::{self, ask};
use crate::{drain, learn, overview};

impl App {
    /// Reads another cluster, a scenario file or a pasted link. What the user said of the last cluster does not carry over.
    pub fn open(self, sources: Vec<Source>) {
        self.open_assuming(sources, Assumptions::default());
    }

    pub fn open_assuming(self, sources: Vec<Source>, assumptions: Assumptions) {
        spawn_local(self.opening(sources, assumptions));
    }

    /// As [`App::open_assuming`], for a caller that waits.
    pub async fn opening(self, sources: Vec<Source>, assumptions: Assumptions) {
        worker::forgive();
        if learn::takes_lesson(self, &sources).await {
            return;
        }
        let sources = match crate::share::unpack_link(sources).await {
            Ok(sources) => sources,
            Err(message) => return self.input.refuse(message),
        };
        // Manifests that came before any cluster were meant for this one.
        let target = if untrack(|| self.has_cluster()) { Target::Afresh } else { Target::Cluster };
        self.take(Part { target, sources }, Some(Conditions { assumptions, edits: Vec::new() })).await;
    }

    /// Reads more of the cluster.
    pub fn add(self, sources: Vec<Source>) {
        spawn_local(async move {
            if !learn::takes_lesson(self, &sources).await {
                self.take(Part { target: Target::Cluster, sources }, None).await;
            }
        });
    }

    /// Reads the input again, with what was last added taken in another way, or else left out.
    pub fn take_last_as(self, target: Option<Target>) {
        let moment = untrack(|| self.moment());
        let Some((last, earlier)) = moment.parts.split_last() else { return };
        let last = target.map(|target| Part { target, sources: last.sources.clone() });
        let (is_kept, parts) = (last.is_some(), earlier.iter().cloned().chain(last).collect::<Parts>());
        let added = self.input.added.get_untracked().filter(|_| is_kept);
        self.input.added.set(added.map(|added| Added { parts: parts.clone(), ..added }));
        spawn_local(self.restore(Moment { parts, ..moment }));
    }

    /// Reads manifests in place of any others of this name. With no sources, removes them.
    pub fn attach(self, name: &str, sources: Vec<Source>) {
        spawn_local(self.take(Part { target: Target::Attachment(name.into()), sources }, None));
    }

    /// Goes back to the first screen.
    pub fn close(self) {
        self.input.cancel();
        self.input.refusal.set(None);
        drop(ask(&Step::Forget));
        self.told.set_value(None);
        self.input.parts.set(Parts::default());
        self.input.overview.set(Arc::default());
        self.set_conditions(Conditions::default());
        self.health.set(Health::Well);
        self.loading.set(false);
        self.forget_cluster();
        self.count_opened();
    }

    /// Leaves nothing of the cluster in any tab's settings.
    fn forget_cluster(self) {
        self.input.added.set(None);
        self.store.forget_cluster();
        self.drafts.forget_cluster();
    }

    fn count_opened(self) {
        *self.last_opened.write_value() += 1;
        self.opened.set(self.last_opened.get_value());
    }

    /// `anew` has the conditions for a cluster that is not the one before.
    async fn take(self, part: Part, anew: Option<Conditions>) {
        let Ok(read) = self.input.read(&part).await else { return };
        let anew = if let Taken::Opened(choices) = &read { Some(choices.conditions.clone()) } else { anew };
        let (is_new, is_afresh) = (anew.is_some(), part.target == Target::Afresh);
        let earlier = if is_afresh { Parts::default() } else { self.input.parts.get_untracked() };
        let parts: Parts = earlier.iter().cloned().chain([part]).collect();
        if self.settle(parts.clone(), anew.unwrap_or_else(|| untrack(|| self.conditions()))).await.is_err() {
            return;
        }
        self.input.adding.set(false);
        let names_tab = matches!(&read, Taken::Opened(choices) if choices.tab == overview::TAB.id);
        match read {
            Taken::Kept if is_afresh => self.forget_cluster(),
            Taken::Kept => {}
            Taken::Added(addition) => self.input.added.set(Some(Added { parts, addition })),
            Taken::Opened(choices) => {
                self.forget_cluster();
                self.show(&choices.tab);
                self.store.restore(choices.settings);
            }
        }
        if is_new {
            if !names_tab && self.tab.get_untracked() == overview::TAB.id && !overview::suits(self) {
                self.show(drain::TAB.id);
            }
            self.health.set(Health::Well);
            self.count_opened();
        }
    }

    /// Has the worker forget everything and read these parts.
    pub(super) async fn replay(self, parts: Parts, conditions: Conditions) -> Result<(), NotRead> {
        self.loading.set(true);
        drop(ask(&Step::Forget));
        for part in parts.iter() {
            self.input.read(part).await?;
        }
        self.settle(parts, conditions).await
    }

    /// Shows the input that the worker has just read, all in one step.
    async fn settle(self, parts: Parts, conditions: Conditions) -> Result<(), NotRead> {
        self.loading.set(true);
        self.told.set_value(None);
        self.tell_worker(&conditions);
        let overview = ask(&Describe).await.map_err(|message| {
            self.input.refuse(message);
            NotRead
        })?;
        // To take in thousands of nodes and to draw the page is too much for one task.
        gloo::timers::future::TimeoutFuture::new(0).await;
        self.input.overview.set(Arc::new(overview));
        self.input.parts.set(parts);
        self.input.progress.set(None);
        self.set_conditions(conditions);
        self.loading.set(false);
        Ok(())
    }

    /// Gives the page's input to the worker again, and then shows `health`.
    pub(super) async fn reload(self, health: Health) {
        // What went wrong is still worth reading.
        let (target, refusal) = (self.input.target.get_untracked(), self.input.refusal.get_untracked());
        match self.replay(self.input.parts.get_untracked(), untrack(|| self.conditions())).await {
            Ok(()) => {
                self.input.target.set(target);
                self.input.refusal.set(refusal);
                self.health.set(health);
            }
            Err(NotRead) => self.health.set(Health::Failed),
        }
    }

    /// Gives the input to a new worker.
    pub(super) fn recover(self) {
        // If reading is what kills it, reading again would never end.
        if self.health.get_untracked() != Health::Recovering {
            self.health.set(Health::Recovering);
            self.loading.set(true);
            spawn_local(self.reload(Health::Recovered));
        }
    }
}
