//! Keeping a scenario in the browser, if the user asks; and otherwise warning before a reload loses it.

use drainplan_core::cluster::Assumptions;
use drainplan_core::scenario::is_link;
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
/// Tells one request to keep a cluster from another. Every browser tab looks at it before it writes.
const REQUEST: &str = "drainplan.request";
const NAME: &str = "this browser's storage";
/// More never fit in a browser's quota, so they are not even written out.
const MOST_OBJECTS: usize = 30_000;
/// Milliseconds without a change before it is saved.
const QUIET: u32 = 300;

#[derive(Clone, Copy, Default)]
pub struct Keeper {
    keeping: RwSignal<Option<Keeping>>,
    has_copy: RwSignal<bool>,
    error: RwSignal<Option<String>>,
    /// Counts changes, and says which was the last to be saved.
    changes: StoredValue<u32>,
    saved: StoredValue<Option<u32>>,
}

/// The user's request to keep a cluster. The next cluster needs asking again.
struct Keeping {
    /// The `App::opened` of each time that it was opened here.
    opened: Vec<u32>,
    /// What [`REQUEST`] holds for as long as the request stands.
    request: String,
}

impl Keeper {
    pub fn start(self, app: App) {
        self.has_copy.set(read(KEY).is_some());
        Effect::new(move || {
            *self.changes.write_value() += 1;
            if self.is_keeping(app) && app.worker_is_ready() {
                spawn_local(self.save(Choices::all(app)));
            }
        });
        window_event_listener(ev::storage, move |event| {
            if event.key().is_none_or(|key| key == KEY || key == REQUEST) {
                self.has_copy.set(read(KEY).is_some());
                self.saved.set_value(None);
                self.check_request();
            }
        });
        window_event_listener(ev::beforeunload, move |event| {
            let is_saved = untrack(|| self.is_keeping(app)) && self.saved.get_value() == Some(self.changes.get_value());
            let is_in_address = is_link(&location().hash().unwrap_or_default());
            if !is_saved && !is_in_address && untrack(|| has_users_input(app)) {
                event.prevent_default();
            }
        });
    }

    fn is_keeping(self, app: App) -> bool {
        let opened = app.opened.get();
        self.keeping.read().as_ref().is_some_and(|keeping| keeping.opened.contains(&opened))
    }

    /// Keeps the open cluster, under the request that is stored, or else under a new one.
    fn keep(self, app: App, stored: Option<String>) {
        let request = stored.unwrap_or_else(|| js_sys::Date::now().to_string());
        if let Err(message) = write(REQUEST, Some(&request)) {
            return self.error.set(Some(message));
        }
        self.keeping.update(|keeping| {
            let mut opened = keeping.take().filter(|it| it.request == request).map(|it| it.opened).unwrap_or_default();
            opened.push(app.opened.get_untracked());
            *keeping = Some(Keeping { opened, request });
        });
    }

    /// Stops keeping if another browser tab has withdrawn the request, or made one for another cluster.
    fn check_request(self) -> bool {
        let stands =
            self.keeping.read_untracked().as_ref().is_some_and(|it| read(REQUEST).as_ref() == Some(&it.request));
        if !stands {
            self.keeping.set(None);
        }
        stands
    }

    async fn save(self, choices: Choices) {
        let change = self.changes.get_value();
        let is_latest = || self.changes.get_value() == change;
        TimeoutFuture::new(QUIET).await;
        if !is_latest() {
            return;
        }
        let file = ask(&WriteFile { choices, most_objects: MOST_OBJECTS }).await;
        if !is_latest() || !self.check_request() {
            return;
        }
        match file.and_then(|file| write(KEY, file.as_deref())) {
            Ok(()) => {
                self.saved.set_value(Some(change));
                self.has_copy.set(true);
            }
            Err(message) => {
                self.keeping.set(None);
                remove(REQUEST);
                self.error.set(Some(message));
            }
        }
    }

    fn forget(self) {
        self.keeping.set(None);
        self.has_copy.set(false);
        remove(REQUEST);
        remove(KEY);
    }
}

/// Whether the page holds something that the user would have to give it again.
fn has_users_input(app: App) -> bool {
    let moment = app.moment();
    moment.parts.iter().flat_map(|part| &part.sources).any(|source| source.is_users)
        || crate::learn::has_own_lesson(&moment.settings)
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

fn remove(key: &str) {
    _ = storage().map(|storage| storage.remove_item(key));
}

fn write(key: &str, file: Option<&str>) -> Result<(), String> {
    let storage =
        storage().ok_or("This browser does not let the page store anything. Save a scenario file instead.")?;
    let written = file.and_then(|file| storage.set_item(key, file).ok());
    written.ok_or_else(|| "This cluster is too large for the browser's storage. Save a scenario file instead.".into())
}

pub async fn open_kept(app: App) {
    let Some(file) = read(KEY) else { return };
    let (before, request) = (app.opened.get_untracked(), read(REQUEST));
    app.opening(vec![Source::text(NAME, &file).users()], Assumptions::default()).await;
    // What was opened from the storage goes on being kept.
    let is_open = app.input.parts.read_untracked().iter().flat_map(|part| &part.sources).any(|it| it.name == NAME);
    if is_open && app.opened.get_untracked() != before && read(REQUEST) == request {
        app.keeper.keep(app, request);
    }
}

#[component]
pub fn KeepSwitch() -> impl IntoView {
    let app @ App { keeper, .. } = use_app();
    let value = Bound::new(
        move || keeper.is_keeping(app),
        move |keep| {
            keeper.error.set(None);
            if keep { keeper.keep(app, None) } else { keeper.forget() }
        },
    );
    view! {
        <Switch
            label="Keep this in my browser"
            hint="The trimmed cluster and every tab's settings open again on your next visit, in place of any other. Switching this off deletes it."
            value
        />
        {move || keeper.error.get().map(|error| view! { <Notice state=State::Fail>{error}</Notice> })}
    }
}

/// On the first screen: there is a kept scenario, to open or to delete.
#[component]
pub fn KeptNotice() -> impl IntoView {
    let app @ App { keeper, .. } = use_app();
    let open = move |_| spawn_local(open_kept(app));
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
