//! The header, and the tab on show.

use drainplan_core::grammar::NodeNames;
use leptos::prelude::*;

use super::export::ExportMenu;
use super::history::History;
use super::state::Health;
use super::{App, TABS};
use crate::input::{ClusterBar, Welcome};
use crate::share::ShareMenu;
use crate::ui::{Faults, Glyph, Icon, Notice, State, guard_clicks};

#[component]
pub fn Shell() -> impl IntoView {
    let app = App::new();
    provide_context(app);
    let drain = crate::drain::use_settings();
    provide_context(Memo::new(move |_| drain.read().command.aim()));
    provide_context(Memo::new(move |_| NodeNames::of(app.nodes().iter().map(|node| node.name.as_str()))));
    provide_context(Faults::default());
    guard_clicks();
    crate::worker::on_death(move || app.recover());
    app.keeper.start(app);
    History::start(app);
    // The tab on show, and which cluster it was started for. `None` is the first screen.
    let shown = Memo::new(move |_| {
        let index = TABS.iter().position(|tab| tab.id == app.tab.get())?;
        (!app.shows_first_screen()).then(|| (index, app.opened.get()))
    });
    Effect::new(move || {
        shown.track();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let content = move || match shown.get() {
        Some((index, _)) => untrack(TABS[index].view),
        None => view! { <Welcome /> }.into_any(),
    };
    view! {
        <Header app />
        <main>
            <ClusterBar />
            <div class="bar-notices">{move || health(app)}{move || other_run(app)}</div>
            {content}
        </main>
    }
}

fn health(app: App) -> Option<impl IntoView> {
    let (state, message, action) = match app.health.get() {
        Health::Well => return None,
        Health::Recovering => (State::Warn, "Your input is kept, and is being read again.", None),
        Health::Recovered => (State::Warn, "It has been started again, and nothing was lost.", Some("Dismiss")),
        Health::Failed => (State::Fail, "Your input is kept, but it could not be read again.", Some("Try again")),
    };
    let act = move |_| {
        if state == State::Fail {
            crate::worker::forgive();
            return app.recover();
        }
        app.health.set(Health::Well);
    };
    Some(view! {
        <Notice state>
            <p class="row" role="status">
                "The simulation stopped unexpectedly. "{message}
                {action.map(|action| view! { <button class="link" on:click=act>{action}</button> })}
            </p>
        </Notice>
    })
}

/// Every tab then answers for that run, so it is said above them all.
fn other_run(app: App) -> Option<impl IntoView> {
    let run = app.assumptions.read().run?;
    Some(view! {
        <Notice state=State::Info>
            <p class="row" role="status">
                {format!("Run {run} is on show. In it, ties, the order of evictions and each pod's times go by chance.")}
                <button class="link one-shot" on:click=move |_| app.assumptions.write().run = None>"Back to the main run"</button>
            </p>
        </Notice>
    })
}

#[component]
fn Header(app: App) -> impl IntoView {
    let links = TABS.iter().map(|tab| {
        let current = move || (app.tab.get() == tab.id).then_some("page");
        view! { <button aria-current=current on:click=move |_| app.tab.set(tab.id)>{tab.title}</button> }
    });
    view! {
        <header class="masthead">
            <span class="brand">
                <svg viewBox="0 0 24 24" aria-hidden="true">
                    <rect width="24" height="24" rx="6" />
                    <path d="M6 7.5h12M8.5 12h7M11 16.5h2" />
                </svg>
                "drainplan"
            </span>
            <nav aria-label="Tools">{links.collect_view()}</nav>
            <div class="masthead-actions">
                <ShareMenu />
                <ExportMenu />
                <button class="button quiet" aria-label="Switch between light and dark" on:click=|_| switch_theme()>
                    <Icon glyph=Glyph::Theme />
                </button>
            </div>
        </header>
    }
}

/// The page follows the system; this turns it to the opposite, and back.
fn switch_theme() {
    _ = gloo::utils::document_element().class_list().toggle("other-theme");
}
