//! The column that holds a tab's answer.

use gloo::timers::callback::Timeout;
use leptos::context::Provider;
use leptos::prelude::*;

use super::{OutOfDate, use_fault};

const PATIENCE_MILLISECONDS: u32 = 300;

/// Whether the answer on show is an earlier one.
#[derive(Clone, Copy)]
pub(super) struct Stale(pub RwSignal<bool>);

/// It fades if a field is invalid, or if the next answer is slow to come.
/// For that a timer decides: a delayed transition would restyle it at every change.
#[component]
pub fn Results(busy: impl Fn() -> bool + Send + Sync + 'static, children: Children) -> impl IntoView {
    let (busy, is_stale) = (Memo::new(move |_| busy()), RwSignal::new(false));
    Effect::new(move |_: Option<Option<Timeout>>| {
        is_stale.set(false);
        busy.get().then(|| Timeout::new(PATIENCE_MILLISECONDS, move || _ = is_stale.try_set(true)))
    });
    let fault = use_fault();
    view! {
        <div class="results" class:stale=is_stale class:invalid=move || fault.read().is_some() aria-busy=move || busy.get().to_string()>
            <OutOfDate />
            <Provider value=Stale(is_stale)>{children()}</Provider>
        </div>
    }
}
