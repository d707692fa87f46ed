//! The header, and the tab on show.

use leptos::prelude::*;

use super::export::ExportMenu;
use super::{App, TABS};
use crate::ui::{Glyph, Icon};

#[component]
pub fn Shell() -> impl IntoView {
    let app = App::new();
    provide_context(app);
    let tab = Memo::new(move |_| TABS.iter().position(|tab| tab.id == app.tab.get()));
    view! {
        <Header app />
        <main>{move || tab.get().map(|index| untrack(TABS[index].view))}</main>
    }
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
