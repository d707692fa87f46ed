//! The fields whose text is refused. While there is one, the answer is out of date, and nothing is handed over.

use leptos::prelude::*;

/// Their labels.
#[derive(Clone, Copy, Default)]
pub struct Faults(RwSignal<Vec<&'static str>>);

/// Every field that can refuse its text calls this. It counts for as long as the field is on show.
pub fn report_fault(label: &'static str, is_invalid: impl Fn() -> bool + Send + Sync + 'static) {
    let (Faults(labels), is_invalid) = (expect_context(), Memo::new(move |_| is_invalid()));
    Effect::new(move || {
        if is_invalid.get() {
            labels.write().push(label);
            on_cleanup(move || {
                labels.try_update(|labels| labels.iter().position(|it| *it == label).map(|at| labels.remove(at)));
            });
        }
    });
}

/// The label of a field to correct, if there is one.
pub fn use_fault() -> Memo<Option<&'static str>> {
    let Faults(labels) = expect_context();
    Memo::new(move |_| labels.read().first().copied())
}

/// Says which field holds things up. It lies over what follows, so that no field moves while it is typed in.
#[component]
pub fn OutOfDate() -> impl IntoView {
    let fault = use_fault();
    move || {
        fault.get().map(|label| {
            view! {
                <div class="out-of-date" role="status">
                    <p>
                        <super::Mark state=super::State::Warn />
                        <span><strong>"Out of date. "</strong>"Correct “"{label}"” before you copy, save or share."</span>
                    </p>
                </div>
            }
        })
    }
}
