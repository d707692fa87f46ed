//! A list or table that draws only the rows near the view. Rows have one height: `--row-height` in its sheet.

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Enough rows to fill the tallest list, with a margin on both sides.
const DRAWN: usize = 64;
const MARGIN: usize = 12;
/// So many are drawn at once. The rest, which are seldom in view, follow after the next frame.
const DRAWN_FIRST: usize = 14;

/// With `columns` it is a table, and `row` gives one `role="cell"` element for each; `--columns` sets their widths.
#[component]
pub fn VirtualList<T, Row, V>(
    label: &'static str,
    class: &'static str,
    #[prop(into)] items: Signal<Vec<T>>,
    row: Row,
    #[prop(optional)] columns: &'static [&'static str],
    /// The index of a row to scroll into view.
    #[prop(optional, into)]
    reveal: Signal<Option<usize>>,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Row: Fn(T) -> V + Clone + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let length = Memo::new(move |_| items.read().len());
    let painted = Trigger::new();
    Effect::new(move || {
        items.track();
        after_next_frame(move || painted.notify());
    });
    let row = Callback::new(move |index: usize| {
        let item = Memo::new(move |_| {
            if index < DRAWN_FIRST {
                items.track()
            } else {
                painted.track()
            }
            items.read_untracked().get(index).cloned()
        });
        let row = row.clone();
        (move || item.get().map(&row)).into_any()
    });
    window_of_rows(label, class, length, row, columns, reveal)
}

fn window_of_rows(
    label: &'static str,
    class: &'static str,
    length: Memo<usize>,
    row: Callback<usize, AnyView>,
    columns: &'static [&'static str],
    reveal: Signal<Option<usize>>,
) -> impl IntoView {
    let (scroller, body) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let top = RwSignal::new(0_usize);
    let most = RwSignal::new(DRAWN_FIRST);
    after_next_frame(move || _ = most.try_set(DRAWN));
    let drawn = Memo::new(move |_| {
        let first = top.get().saturating_sub(MARGIN).min(length.get().saturating_sub(DRAWN));
        first..length.get().min(first + most.get())
    });
    let row_height = move || Some(f64::from(body.get_untracked()?.offset_height()) / length.get_untracked() as f64);
    let scrolled = move || Some((f64::from(scroller.get_untracked()?.scroll_top()) / row_height()?) as usize);
    let show_row = move || {
        let (index, scroller, height) = (reveal.get()?, scroller.get()?, row_height()?);
        let (at, view) = (index as f64 * height, f64::from(scroller.client_height()));
        let from = f64::from(scroller.scroll_top());
        (at < from || at + height > from + view).then(|| scroller.set_scroll_top((at - view / 2.0) as i32))
    };
    Effect::new(move || _ = show_row());
    let is_table = !columns.is_empty();
    let header = columns.iter().map(|title| view! { <span role="columnheader">{*title}</span> }).collect_view();
    view! {
        <div
            node_ref=scroller
            class=format!("virtual {class}")
            role=if is_table { "table" } else { "group" }
            aria-label=label
            aria-rowcount=move || is_table.then(|| length.get() + 1)
            tabindex=is_table.then_some("0")
            on:scroll=move |_| top.set(scrolled().unwrap_or(0))
            on:keydown=|event| _ = step(&event)
        >
            {is_table.then(|| view! { <div class="virtual-head" role="row" aria-rowindex="1">{header}</div> })}
            <div
                node_ref=body
                class="virtual-body"
                role=if is_table { "rowgroup" } else { "list" }
                style=("--rows", move || length.get().to_string())
                style=("--first", move || drawn.get().start.to_string())
            >
                <For each=move || drawn.get() key=|index| *index let:index>
                    <div
                        class="virtual-row"
                        role=if is_table { "row" } else { "listitem" }
                        aria-rowindex=is_table.then_some(index + 2)
                    >
                        {row.run(index)}
                    </div>
                </For>
            </div>
        </div>
    }
}

fn after_next_frame(act: impl FnOnce() + 'static) {
    request_animation_frame(move || request_animation_frame(act));
}

/// The arrow keys move to the same kind of control in the neighbouring row.
fn step(event: &KeyboardEvent) -> Option<()> {
    let control: Element = event.target()?.unchecked_into();
    let row = control.closest(".virtual-row").ok()??;
    let next = match event.key().as_str() {
        "ArrowDown" => row.next_element_sibling(),
        "ArrowUp" => row.previous_element_sibling(),
        _ => None,
    };
    let next: HtmlElement = next?.query_selector(&control.tag_name()).ok()??.unchecked_into();
    event.prevent_default();
    next.focus().ok()
}
