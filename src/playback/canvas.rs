//! Shows a picture from the core at the width available, and lets the pointer and the keyboard select in it.

use std::sync::Arc;

use drainplan_core::playback::{Pick, Picture, Sheet, View};
use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::patch::patch;
use super::queries::Draw;
use super::{Player, use_player};
use crate::ui::{Notice, State};
use crate::worker::{Reply, use_query};

/// The id of the option that the keyboard is on.
const CURSOR: &str = "picture-cursor";

#[derive(Clone, Copy)]
pub struct Drawing {
    player: Player,
    pub element: NodeRef<html::Div>,
    pub view: Memo<View>,
    pub picture: Memo<Option<Arc<Picture>>>,
    reply: Reply<Picture>,
    /// Which option the keyboard is on, and what it selects. Its element may be replaced by the next picture.
    cursor: StoredValue<Option<(usize, Option<Pick>)>>,
}

impl Drawing {
    pub fn new(sheet: Signal<Sheet>) -> Self {
        let (player, element) = (use_player(), NodeRef::new());
        let width = use_width(element);
        let view = Memo::new(move |_| {
            let mut view = View::default();
            (view.sheet, view.width, view.selected) = (sheet.get(), width.get(), player.selected.get());
            match view.sheet {
                Sheet::Cluster => view.at = player.step.get(),
                _ => {
                    (view.window, view.opened, view.more) =
                        (player.window.get(), player.opened.get(), player.more.get())
                }
            }
            view
        });
        let reply = use_query(move || Some(Draw(player.source.get()?, Some(view.get()).filter(|it| it.width > 0)?)));
        Self { player, element, view, picture: Memo::new(move |_| reply.get()), reply, cursor: StoredValue::new(None) }
    }

    /// Selects the option that holds `target`, and opens or folds it.
    pub fn activate(&self, target: &Element) {
        let Some(option) = target.closest("[role=option]").ok().flatten() else {
            return self.player.selected.set(None);
        };
        let pick = pick_of(&option);
        self.cursor.set_value(self.options().iter().position(|other| *other == option).map(|index| (index, pick)));
        match pick {
            Some(Pick::Workload(id)) => self.player.opened.write().push((id, !option.class_list().contains("open"))),
            None => return *self.player.more.write() += 1,
            _ => {}
        }
        self.player.selected.set(pick);
    }

    fn key(&self, event: &KeyboardEvent) -> Option<()> {
        if event.ctrl_key() || event.meta_key() || event.alt_key() || event.shift_key() {
            return None;
        }
        let options = self.options();
        let here = self.current(&options);
        let (earlier, later) = (0..here.unwrap_or(0), here.map_or(0, |here| here + 1)..options.len());
        let is_section = |&index: &usize| options[index].query_selector(".strong").ok().flatten().is_some();
        let next = match event.key().as_str() {
            "ArrowDown" => later.min(),
            "ArrowUp" => earlier.max(),
            "PageDown" => later.into_iter().find(is_section),
            "PageUp" => earlier.rev().find(is_section),
            "Home" => (0..options.len()).min(),
            "End" => (0..options.len()).max(),
            key => {
                match key {
                    "Enter" => self.activate(options.get(here?)?),
                    "ArrowRight" | "ArrowLeft" => self.player.skip(key == "ArrowRight"),
                    " " => self.player.toggle(),
                    "Escape" => self.player.selected.set(None),
                    _ => return None,
                }
                None
            }
        };
        event.prevent_default();
        let option = &options[next?];
        self.cursor.set_value(Some((next?, pick_of(option))));
        self.mark_cursor();
        let nearest = ScrollIntoViewOptions::new();
        nearest.set_block(ScrollLogicalPosition::Nearest);
        option.scroll_into_view_with_scroll_into_view_options(&nearest);
        self.player.show(pick_of(option)?, option.get_attribute("data-at").and_then(|at| at.parse().ok()));
        Some(())
    }

    fn reveal(&self) -> Option<()> {
        let element = self.element.try_get_untracked()??;
        element.focus().ok()?;
        let selection = element.query_selector("[aria-selected=true]").ok()?;
        let centre = ScrollIntoViewOptions::new();
        centre.set_block(if selection.is_some() {
            ScrollLogicalPosition::Center
        } else {
            ScrollLogicalPosition::Start
        });
        selection.as_ref().unwrap_or(&element).scroll_into_view_with_scroll_into_view_options(&centre);
        Some(())
    }

    fn options(&self) -> Vec<Element> {
        let found = self.element.get_untracked().and_then(|it| it.query_selector_all("[role=option]").ok());
        found
            .iter()
            .flat_map(|list| (0..list.length()).filter_map(|at| list.get(at)))
            .map(JsCast::unchecked_into)
            .collect()
    }

    fn current(&self, options: &[Element]) -> Option<usize> {
        let selected = self.player.selected.get_untracked();
        let stays = |&(index, pick): &(usize, Option<Pick>)| {
            options.get(index).is_some_and(|option| pick_of(option) == pick) && (pick.is_none() || pick == selected)
        };
        let of_selection = || options.iter().rposition(|option| selected.is_some() && pick_of(option) == selected);
        self.cursor.get_value().filter(stays).map(|(index, _)| index).or_else(of_selection)
    }

    fn mark_cursor(&self) -> Option<()> {
        let element = self.element.get_untracked().filter(|it| it.matches(":focus").unwrap_or(false))?;
        if let Some(earlier) = document().get_element_by_id(CURSOR) {
            earlier.remove_attribute("id").ok()?;
        }
        element.remove_attribute("aria-activedescendant").ok()?;
        let options = self.options();
        options[self.current(&options)?].set_id(CURSOR);
        element.set_attribute("aria-activedescendant", CURSOR).ok()
    }
}

/// Children lie over the picture.
#[component]
pub fn Canvas(drawing: Drawing, label: &'static str, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (head, body) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let shown = StoredValue::new(None);
    let show = move || {
        let (picture, head, body) = (drawing.picture.get(), head.get()?, body.get()?);
        let earlier = shown.try_update_value(|shown| std::mem::replace(shown, picture.clone()))?;
        // The elements may be those of the view before, with its picture still in them.
        if earlier.is_none() {
            [&head, &body].into_iter().for_each(|holder| holder.set_inner_html(""));
        }
        let [old, new] = [&earlier, &picture].map(|it| it.as_ref().map_or(("", ""), |it| (&*it.head, &*it.body)));
        patch(&head, old.0, new.0);
        patch(&body, old.1, new.1);
        drawing.mark_cursor()
    };
    Effect::new(move || _ = show());
    Effect::new(move || {
        if drawing.player.reveal.get() && drawing.picture.read().is_some() && !drawing.reply.is_busy() {
            drawing.player.reveal.set(false);
            request_animation_frame(move || _ = drawing.reveal());
        }
    });
    view! {
        {move || drawing.reply.error().map(|message| view! { <Notice state=State::Fail>{message}</Notice> })}
        <div
            node_ref=drawing.element
            class="canvas"
            class:is-playing=drawing.player.playing
            role="listbox"
            tabindex="0"
            aria-label=label
            aria-description="Up and down select, left and right step through events, and Space plays."
            aria-busy=move || drawing.reply.is_busy().to_string()
            on:keydown=move |event| _ = drawing.key(&event)
            on:blur:target=|event| _ = event.target().remove_attribute("aria-activedescendant")
        >
            <div node_ref=head class="canvas-head" aria-hidden="true" />
            <div node_ref=body />
            {children.map(|children| children())}
        </div>
    }
}

fn pick_of(option: &Element) -> Option<Pick> {
    option.get_attribute("data-pick")?.parse().ok()
}

fn use_width(element: NodeRef<html::Div>) -> Memo<u32> {
    struct Watch {
        observer: ResizeObserver,
        _measure: Closure<dyn Fn()>,
    }

    impl Drop for Watch {
        fn drop(&mut self) {
            self.observer.disconnect();
        }
    }

    let width = RwSignal::new(0);
    let watch = StoredValue::new_local(None);
    let start = move || {
        let (element, measured) = (element.get()?, element.get()?);
        let measure = Closure::<dyn Fn()>::new(move || _ = width.try_set(measured.client_width().unsigned_abs()));
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);
        watch.set_value(Some(Watch { observer, _measure: measure }));
        Some(())
    };
    Effect::new(move || _ = start());
    Memo::new(move |_| width.get())
}
