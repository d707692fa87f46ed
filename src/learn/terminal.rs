//! The transcript, the prompt, and the controls of the clock.

use drainplan_core::lesson::INTERRUPT;
use drainplan_core::playback::clock;
use drainplan_core::sandbox::Voice;
use leptos::ev::{ClipboardEvent, KeyboardEvent};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::desk::{Desk, INSTANT};
use super::queries::Complete;
use crate::ui::{Glyph, Icon, Notice, Segments, State};
use crate::worker::ask;

const SPEEDS: [(u32, &str); 5] = [(0, "Pause"), (1, "1×"), (2, "2×"), (10, "10×"), (INSTANT, "Instant")];
const KEYS: &str =
    "Tab completes, and the up arrow recalls. To leave the prompt, press Shift-Tab, or Escape and then Tab.";

#[component]
pub fn Terminal(desk: Desk) -> impl IntoView {
    let prompt = Prompt::new(desk);
    let lines = desk.reply.part(|screen| &screen.lines);
    let (running, holds_prompt) = (desk.reply.part(|it| &it.running), desk.reply.part(|it| &it.holds_prompt));
    let scroller = NodeRef::<html::Div>::new();
    // Someone who has scrolled up to read is left there.
    let follows = StoredValue::new(true);
    Effect::new(move |earlier: Option<usize>| {
        desk.memory.presenting.track();
        let typed = lines.read().iter().filter(|(voice, _)| *voice == Voice::Typed).count();
        if let Some(scroller) = scroller.get().filter(|_| follows.get_value() || earlier != Some(typed)) {
            request_animation_frame(move || scroller.set_scroll_top(scroller.scroll_height()));
        }
        typed
    });
    let line = |(_, (voice, text)): (usize, (Voice, String))| {
        let class = match voice {
            Voice::Typed => "typed",
            Voice::Err => "stderr",
            Voice::Aside => "aside",
            // A table scrolls sideways, since its columns mean nothing once wrapped.
            _ if text.contains("   ") => "table-row",
            _ => "stdout",
        };
        view! { <p class=class>{text}</p> }
    };
    let cannot_go_back = move || (!desk.can_step_back()).then_some("true");
    let placeholder = move || match holds_prompt.get() {
        true => "running… Ctrl-C ends it",
        false => "kubectl …",
    };
    let waiting = move || {
        let queue = desk.queue.read();
        (holds_prompt.get() && !queue.is_empty()).then(|| format!("Waiting for the prompt: {}", queue.join("; ")))
    };
    view! {
        <section class="card terminal" aria-label="Terminal">
            <div class="terminal-tools">
                <strong role="timer" aria-label="Cluster time">{move || clock(desk.screen.read().seconds.floor())}</strong>
                <Segments label="Speed" value=desk.speed options=SPEEDS.map(|(speed, name)| (speed, name.to_owned())).to_vec() />
                <span class="grow" />
                <button class="button small" title="Take back the last command" aria-disabled=cannot_go_back on:click=move |_| desk.step_back()>
                    "Step back"
                </button>
                <button class="button small" title="Take back all of this step" aria-disabled=cannot_go_back on:click=move |_| desk.reset()>
                    "Reset"
                </button>
            </div>
            {move || desk.reply.error().map(|message| view! { <Notice state=State::Fail>{message}</Notice> })}
            <div
                node_ref=scroller
                class="terminal-lines"
                role="log"
                tabindex="0"
                aria-label="Transcript"
                aria-busy=move || desk.is_behind().to_string()
                on:scroll:target=move |event| {
                    let it = event.target();
                    follows.try_set_value(it.scroll_height() - it.scroll_top() - it.client_height() < 60);
                }
                on:click=move |_| if !has_selection() { prompt.focus() }
            >
                <p class="aside">"A simulated cluster: nothing here reaches a real one. Type help for the commands."</p>
                <For each=move || lines.get().into_iter().enumerate() key=Clone::clone children=line />
            </div>
            <p class="terminal-offers" role="status">{move || waiting().unwrap_or_else(|| prompt.offers.read().join("  "))}</p>
            <div class="terminal-prompt" class:held=holds_prompt>
                <input
                    node_ref=prompt.input
                    aria-label="Command"
                    aria-description=KEYS
                    title=KEYS
                    placeholder=placeholder
                    spellcheck="false"
                    autocomplete="off"
                    autocapitalize="off"
                    enterkeyhint="send"
                    on:keydown=move |event| prompt.key(&event)
                    on:paste=move |event| _ = prompt.paste(&event)
                />
                <button
                    class="button small"
                    hidden=move || !running.get()
                    on:click=move |_| {
                        desk.interrupt();
                        prompt.focus();
                    }
                >
                    "Ctrl-C"
                </button>
            </div>
        </section>
    }
}

/// A command that is entered when pressed.
#[component]
pub fn Runnable(desk: Desk, #[prop(into)] line: Signal<String>) -> impl IntoView {
    let shown = move || if *line.read() == INTERRUPT { "Ctrl-C".into() } else { line.get() };
    view! {
        <button class="runnable" aria-label=move || format!("Run {}", shown()) on:click=move |_| desk.enter(&line.get_untracked())>
            <Icon glyph=Glyph::Play />
            <code>{shown}</code>
        </button>
    }
}

#[derive(Clone, Copy)]
struct Prompt {
    desk: Desk,
    input: NodeRef<html::Input>,
    offers: RwSignal<Vec<String>>,
    /// How far back in the history the line is from, and what was being typed before.
    recalled: StoredValue<(usize, String)>,
    /// The last key was Escape, so Tab moves on.
    escaped: StoredValue<bool>,
}

impl Prompt {
    fn new(desk: Desk) -> Self {
        let (offers, recalled, escaped) = Default::default();
        Self { desk, input: NodeRef::new(), offers, recalled, escaped }
    }

    fn focus(self) {
        _ = self.input.get_untracked().map(|input| input.focus());
    }

    fn key(self, event: &KeyboardEvent) {
        let Some(input) = self.input.get_untracked().filter(|_| !event.is_composing()) else { return };
        let (key, line) = (event.key(), input.value());
        let escaped = std::mem::replace(&mut *self.escaped.write_value(), key == "Escape");
        let is_copying = || input.selection_start() != input.selection_end() || has_selection();
        let next = match key.as_str() {
            "Tab" if !event.shift_key() && !escaped && !line.trim().is_empty() => {
                spawn_local(async move { _ = self.complete(line).await });
                return event.prevent_default();
            }
            "Enter" => {
                self.desk.enter(&line);
                self.recalled.set_value(Default::default());
                String::new()
            }
            "c" | "C" if event.ctrl_key() && !event.shift_key() && !is_copying() => {
                self.desk.interrupt();
                self.recalled.set_value(Default::default());
                String::new()
            }
            "ArrowUp" | "ArrowDown" => self.recall(line, key == "ArrowUp"),
            _ => return,
        };
        event.prevent_default();
        self.offers.set(Vec::new());
        input.set_value(&next);
    }

    fn recall(self, line: String, earlier: bool) -> String {
        let (history, mut recalled) = (self.desk.memory.history.read_value(), self.recalled.write_value());
        if recalled.0 == 0 {
            recalled.1 = line;
        }
        recalled.0 = if earlier { (recalled.0 + 1).min(history.len()) } else { recalled.0.saturating_sub(1) };
        history.get(history.len() - recalled.0).unwrap_or(&recalled.1).clone()
    }

    /// Completes the word that the caret is at the end of.
    async fn complete(self, line: String) -> Option<()> {
        let input = self.input.try_get_untracked()??;
        let caret = input.selection_start().ok()??;
        let before = js_sys::JsString::from(line.as_str()).slice(0, caret).as_string()?;
        let (after, word) = (line.strip_prefix(&before)?, before.rsplit(' ').next()?);
        let offers =
            ask(&Complete(self.desk.script(), before.clone(), self.desk.memory.files.get_untracked())).await.ok()?;
        if input.value() != line {
            return None;
        }
        // They are sorted, so what the first and the last have in common, all have.
        let pairs = offers.first()?.chars().zip(offers.last()?.chars());
        let common: String = pairs.take_while(|(first, last)| first == last).map(|(letter, _)| letter).collect();
        let space = if offers.len() == 1 && !common.ends_with('=') && after.is_empty() { " " } else { "" };
        let completed = format!("{}{common}{space}", before.strip_suffix(word)?);
        let caret = completed.encode_utf16().count() as u32;
        input.set_value(&(completed + after));
        self.offers.try_set(if offers.len() > 1 { offers } else { Vec::new() });
        input.set_selection_range(caret, caret).ok()
    }

    /// Several lines are entered one by one, where the box would join them into one. The last stays to be edited.
    fn paste(self, event: &ClipboardEvent) -> Option<()> {
        let text = event.clipboard_data()?.get_data("text").ok()?.replace('\r', "").replace("\\\n", " ");
        let input = self.input.get_untracked()?;
        event.prevent_default();
        let (from, to) = (input.selection_start().ok()??, input.selection_end().ok()??);
        let old = js_sys::JsString::from(input.value());
        let head = format!("{}{}", String::from(old.slice(0, from)), text.trim_end_matches('\n'));
        let (whole, last) = head.rsplit_once('\n').unwrap_or(("", &head));
        whole.lines().filter(|line| !line.trim().is_empty()).for_each(|line| self.desk.enter(line));
        let caret = last.encode_utf16().count() as u32;
        input.set_value(&format!("{last}{}", String::from(old.slice(to, old.length()))));
        input.set_selection_range(caret, caret).ok()
    }
}

fn has_selection() -> bool {
    window().get_selection().ok().flatten().is_some_and(|selection| !selection.is_collapsed())
}
