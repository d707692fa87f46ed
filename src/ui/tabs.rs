//! Choosing one of a few views, and folding a part away.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::Bound;

/// A row of tabs over a panel. The children show whichever is chosen.
#[component]
pub fn Tabs<T: Clone + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    #[prop(into)] value: Bound<T>,
    tabs: Vec<(T, &'static str)>,
    children: Children,
) -> impl IntoView {
    let buttons = tabs.into_iter().map(|(tab, title)| {
        let choice = tab.clone();
        let chosen = Memo::new(move |_| value.get() == tab);
        view! {
            <button
                role="tab"
                aria-selected=move || chosen.get().to_string()
                tabindex=move || if chosen.get() { "0" } else { "-1" }
                on:click=move |_| value.set(choice.clone())
            >
                {title}
            </button>
        }
    });
    view! {
        <div class="tabs" role="tablist" aria-label=label on:keydown=|event| _ = step(&event)>
            {buttons.collect_view()}
        </div>
        <div class="tab-panel" role="tabpanel" aria-label=label>{children()}</div>
    }
}

/// The arrow keys choose the neighbouring tab.
fn step(event: &KeyboardEvent) -> Option<()> {
    let tab: Element = event.target()?.unchecked_into();
    let next = match event.key().as_str() {
        "ArrowRight" => tab.next_element_sibling().or(tab.parent_element()?.first_element_child()),
        "ArrowLeft" => tab.previous_element_sibling().or(tab.parent_element()?.last_element_child()),
        _ => None,
    };
    let next: HtmlElement = next?.unchecked_into();
    event.prevent_default();
    next.click();
    next.focus().ok()
}

/// A few buttons side by side, one of which is pressed.
#[component]
pub fn Segments<T: Clone + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    #[prop(into)] value: Bound<T>,
    #[prop(into)] options: Signal<Vec<(T, String)>>,
) -> impl IntoView {
    let button = move |(option, text): (T, String)| {
        let choice = option.clone();
        view! {
            <button aria-pressed=move || (value.get() == option).to_string() on:click=move |_| value.set(choice.clone())>
                {text}
            </button>
        }
    };
    view! {
        <div class="segments" role="group" aria-label=label>
            {move || options.get().into_iter().map(button).collect_view()}
        </div>
    }
}

/// A titled part of the sidebar, which folds. `note` stands at the end of the title's line.
#[component]
pub fn Section(
    title: &'static str,
    #[prop(optional)] folded: bool,
    #[prop(optional, into)] note: Signal<String>,
    children: Children,
) -> impl IntoView {
    // What is folded is not made until it is first opened.
    let (was_opened, mut children) = (RwSignal::new(!folded), Some(children));
    let is_made = Memo::new(move |_| was_opened.get());
    let body = move || is_made.get().then(|| children.take().map(untrack));
    view! {
        <details class="section" open=!folded on:toggle=move |_| was_opened.set(true)>
            <summary><h2>{title}</h2><span class="section-note">{note}</span></summary>
            <div class="section-body">{body}</div>
        </details>
    }
}
