//! The column that holds a tab's answer.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;

const PATIENCE_MILLISECONDS: u32 = 300;

/// It fades if the next answer is slow to come. A timer decides: a delayed transition would restyle it at every change.
#[component]
pub fn Results(busy: impl Fn() -> bool + Send + Sync + 'static, children: Children) -> impl IntoView {
    let (busy, is_stale) = (Memo::new(move |_| busy()), RwSignal::new(false));
    Effect::new(move |_: Option<Option<Timeout>>| {
        is_stale.set(false);
        busy.get().then(|| Timeout::new(PATIENCE_MILLISECONDS, move || _ = is_stale.try_set(true)))
    });
    view! { <div class="results" class:stale=is_stale aria-busy=move || busy.get().to_string()>{children()}</div> }
}
