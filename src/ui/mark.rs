//! States, each with a shape and a word of its own as well as a colour.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Pass,
    Warn,
    Fail,
    /// The input could not settle it.
    Unchecked,
    Info,
    /// Left alone.
    Neutral,
    /// Not worked out yet.
    Busy,
}

impl State {
    /// The class that sets `--state` and `--state-soft`.
    pub fn class(self) -> &'static str {
        match self {
            Self::Pass => "is-pass",
            Self::Warn => "is-warn",
            Self::Fail => "is-fail",
            Self::Unchecked => "is-unchecked",
            Self::Info => "is-info",
            Self::Neutral => "is-neutral",
            Self::Busy => "is-busy",
        }
    }

    /// The outline, and the sign inside it.
    fn paths(self) -> (&'static str, &'static str) {
        const CIRCLE: &str = "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1z";
        match self {
            Self::Pass => (CIRCLE, "M5 8.2l2.1 2.1L11 6"),
            Self::Warn => ("M8 1.6L15 14H1z", "M8 6.2v3.2M8 11.8v.01"),
            Self::Fail => ("M5.1 1h5.8L15 5.1v5.8L10.9 15H5.1L1 10.9V5.1z", "M5.6 5.6l4.8 4.8M10.4 5.6l-4.8 4.8"),
            Self::Unchecked => {
                ("M8 .6L15.4 8 8 15.4.6 8z", "M6.3 6.5a1.7 1.7 0 1 1 2.6 1.4c-.6.4-.9.6-.9 1.1M8 11.3v.01")
            }
            Self::Info => (CIRCLE, "M8 7.5v3.7M8 4.9v.01"),
            Self::Neutral => (CIRCLE, "M5.2 8h5.6"),
            Self::Busy => (CIRCLE, ""),
        }
    }
}

/// The shape alone. Put the state in words beside it, or in `label`.
#[component]
pub fn Mark(#[prop(into)] state: Signal<State>, #[prop(optional)] label: Option<&'static str>) -> impl IntoView {
    view! {
        <svg
            class=move || format!("mark {}", state.get().class())
            viewBox="0 0 16 16"
            role=label.map(|_| "img")
            aria-label=label
            aria-hidden=label.is_none().then_some("true")
        >
            <path d=move || state.get().paths().0 />
            <path d=move || state.get().paths().1 />
        </svg>
    }
}

/// A shape and a word or two.
#[component]
pub fn Badge(state: State, children: Children) -> impl IntoView {
    view! { <span class=format!("badge {}", state.class())><Mark state />{children()}</span> }
}

/// A tab's answer, in a sentence. Children go under it.
#[component]
pub fn Headline(
    #[prop(into)] state: Signal<State>,
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (fault, names) = (super::use_fault(), super::use_node_names());
    // A neutral sentence is no answer, but an error or a hint, and the names in it are there to be typed.
    let text = move || match state.get() {
        State::Neutral => super::capitalised(&text.get()),
        _ => super::capitalised(&names.read().within(&text.get())),
    };
    let state = Signal::derive(move || if fault.read().is_some() { State::Neutral } else { state.get() });
    view! {
        <section class=move || format!("headline {}", state.get().class()) aria-label="Answer">
            <Mark state />
            <h1 aria-live="polite" tabindex="-1">{move || view! { <super::Prose text=text() /> }}</h1>
            {children.map(|children| view! { <div class="headline-more">{children()}</div> })}
        </section>
    }
}

/// A message in a tinted box. A failure is announced at once.
#[component]
pub fn Notice(state: State, children: Children) -> impl IntoView {
    view! {
        <div class=format!("notice {}", state.class()) role=(state == State::Fail).then_some("alert")>
            <Mark state />
            <div class="notice-body">{children()}</div>
        </div>
    }
}
