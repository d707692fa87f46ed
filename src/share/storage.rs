//! Keeping a scenario in the browser, if the user asks; and otherwise warning before a reload loses it.

use drainplan_core::cluster::Assumptions;
use gloo::timers::future::TimeoutFuture;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::Storage;

use super::queries::{Choices, WriteFile};
use crate::app::{App, use_app};
use crate::input::Source;
use crate::ui::{Bound, Notice, State, Switch};
use crate::worker::ask;

const KEY: &str = "drainplan.scenario";
const NAME: &str = "this browser's storage";
/// More never fit in a browser's quota, so they are not even written out.
const MOST_OBJECTS: usize = 30_000;
/// Milliseconds without a change before it is saved.
const QUIET: u32 = 300;

#[derive(Clone, Copy)]
pub struct Keeper {
    /// The cluster that the user asked to keep, as `App::opened` counts them. The next one needs asking again.
    keeping: RwSignal<Option<u32>>,
    has_copy: RwSignal<bool>,
    error: RwSignal<Option<String>>,
    /// Counts changes, and says which was the last to be saved.
    changes: StoredValue<u32>,
    saved: StoredValue<u32>,
}

impl Keeper {
    pub fn start(app: App) {
        let keeper = Self {
            keeping: RwSignal::new(None),
            has_copy: RwSignal::new(kept().is_some()),
            error: RwSignal::new(None),
            changes: StoredValue::new(0),
            saved: StoredValue::new(0),
        };
        provide_context(keeper);
        Effect::new(move || {
            *keeper.changes.write_value() += 1;
            // What was opened from the storage goes on being kept.
            if app.input.parts.read().iter().flat_map(|part| &part.sources).any(|source| source.name == NAME)
                && keeper.has_copy.get_untracked()
                && keeper.keeping.get_untracked().is_none()
                && keeper.error.read_untracked().is_none()
            {
                keeper.keeping.set(Some(app.opened.get_untracked()));
            }
            if keeper.is_keeping(app) && app.worker_is_ready() {
                spawn_local(keeper.save(Choices::on_show(app)));
            }
        });
        window_event_listener(ev::beforeunload, move |event| {
            let is_safe = untrack(|| keeper.is_keeping(app)) && keeper.saved.get_value() == keeper.changes.get_value();
            let parts = app.input.parts.get_untracked();
            if !is_safe && parts.iter().flat_map(|part| &part.sources).any(|source| source.is_users) {
                event.prevent_default();
            }
        });
    }

    fn is_keeping(self, app: App) -> bool {
        self.keeping.get() == Some(app.opened.get())
    }

    async fn save(self, choices: Choices) {
        let change = self.changes.get_value();
        let is_latest = || self.changes.get_value() == change;
        TimeoutFuture::new(QUIET).await;
        if !is_latest() {
            return;
        }
        let file = ask(&WriteFile { choices, most_objects: MOST_OBJECTS }).await;
        if !is_latest() {
            return;
        }
        match file.and_then(|file| write(file.as_deref())) {
            Ok(()) => {
                self.saved.set_value(change);
                self.has_copy.set(true);
            }
            Err(message) => {
                self.keeping.set(None);
                self.error.set(Some(message));
            }
        }
    }

    fn forget(self) {
        self.keeping.set(None);
        self.has_copy.set(false);
        _ = storage().map(|storage| storage.remove_item(KEY));
    }
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn kept() -> Option<String> {
    storage()?.get_item(KEY).ok()?
}

fn write(file: Option<&str>) -> Result<(), String> {
    let storage =
        storage().ok_or("This browser does not let the page store anything. Save a scenario file instead.")?;
    let written = file.and_then(|file| storage.set_item(KEY, file).ok());
    written.ok_or_else(|| "This cluster is too large for the browser's storage. Save a scenario file instead.".into())
}

pub async fn open_kept(app: App) {
    if let Some(file) = kept() {
        app.opening(vec![Source::text(NAME, &file).users()], Assumptions::default()).await;
    }
}

#[component]
pub fn KeepSwitch() -> impl IntoView {
    let (app, keeper) = (use_app(), expect_context::<Keeper>());
    let value = Bound::new(
        move || keeper.is_keeping(app),
        move |keep| {
            keeper.error.set(None);
            if keep { keeper.keeping.set(Some(app.opened.get_untracked())) } else { keeper.forget() }
        },
    );
    view! {
        <Switch
            label="Keep this in my browser"
            hint="It opens again on your next visit, trimmed as above, in place of any other. Switching this off deletes it."
            value
        />
        {move || keeper.error.get().map(|error| view! { <Notice state=State::Fail>{error}</Notice> })}
    }
}

/// On the first screen: there is a kept scenario, to open or to delete.
#[component]
pub fn KeptNotice() -> impl IntoView {
    let (app, keeper) = (use_app(), expect_context::<Keeper>());
    let open = move |_| {
        keeper.keeping.set(None);
        spawn_local(open_kept(app));
    };
    move || {
        keeper.has_copy.get().then(|| {
            view! {
                <Notice state=State::Info>
                    <div class="row">
                        <span class="grow">"A scenario is kept in this browser."</span>
                        <button class="button small" on:click=open>"Open it"</button>
                        <button class="button small danger" on:click=move |_| keeper.forget()>"Delete it"</button>
                    </div>
                </Notice>
            }
        })
    }
}
