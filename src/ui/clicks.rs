//! What happens when a click changes the page under the pointer.
//!
//! A button that goes away once it is pressed, such as Apply, has the class `one-shot`.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

/// A control goes by its words, since one element may be reused for the next button.
#[derive(PartialEq)]
struct Control {
    words: String,
    is_one_shot: bool,
}

/// Keeps the second click of a double click from whatever has slid under the pointer, and the focus from being lost.
pub fn guard_clicks() {
    let first = Rc::new(RefCell::new(None::<Control>));
    for name in ["mousedown", "click"] {
        let first = first.clone();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = EventListener::new_with_options(&window(), name, options, move |event| {
            let event: &MouseEvent = event.unchecked_ref();
            let element = control_at(event);
            let control = element.as_ref().map(Control::of);
            if event.detail() > 1 {
                let first = first.borrow();
                if first.as_ref().is_some_and(|it| it.is_one_shot) || (control.is_some() && control != *first) {
                    event.prevent_default();
                    event.stop_propagation();
                }
            } else if name == "click" {
                if control.as_ref().is_some_and(|it| it.is_one_shot) && document().active_element() == element {
                    focus_answer(event.detail() == 0);
                }
                first.replace(control);
            }
        });
        listener.forget();
    }
}

impl Control {
    fn of(element: &Element) -> Self {
        let words = element.get_attribute("aria-label").or_else(|| element.text_content()).unwrap_or_default();
        Self { words, is_one_shot: element.class_list().contains("one-shot") }
    }
}

fn control_at(event: &MouseEvent) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest("button, label, summary, a").ok()?
}

/// The page scrolls to it only for the keyboard, whose user has to see where the focus went.
fn focus_answer(by_keyboard: bool) -> Option<()> {
    let heading: HtmlElement = document().query_selector("main h1").ok()??.unchecked_into();
    let scrolled = window().scroll_y().ok()?;
    heading.focus().ok()?;
    (!by_keyboard).then(|| window().scroll_to_with_x_and_y(0.0, scrolled))
}
