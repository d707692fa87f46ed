//! Text that stands for some settings: a command line, a hostfile, an OS layer.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::use_app;
use crate::ui::report_fault;

/// Remarks on a text, or why it is refused.
pub type Said = Result<Vec<String>, String>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Typed {
    text: String,
    said: Said,
    /// The settings that it last stood for.
    meaning: String,
}

/// It outlives its tab. It may hold secrets, so it is in no link, file or storage.
#[derive(Clone, Copy)]
pub struct Draft {
    pub text: Memo<String>,
    pub said: Memo<Said>,
    typed: RwSignal<Option<Typed>>,
    meaning: Memo<String>,
}

/// What was typed is shown while `meaning` is as the typing left it. Once another control changes that, `plain` is.
pub fn use_draft(label: &'static str, meaning: Memo<String>, plain: Signal<String>) -> Draft {
    let typed: RwSignal<Option<Typed>> = use_app().drafts.signal(label, |_| None).into();
    let current = Memo::new(move |_| {
        let meaning = meaning.get();
        typed.get().filter(|typed| typed.meaning == meaning)
    });
    // A good text comes back with its settings. A mistake does not.
    Effect::new(move || {
        if current.read().is_none() && typed.read_untracked().as_ref().is_some_and(|typed| typed.said.is_err()) {
            typed.set(None);
        }
    });
    let said = Memo::new(move |_| current.get().map_or(Ok(Vec::new()), |typed| typed.said));
    report_fault(label, move || said.read().is_err());
    Draft {
        text: Memo::new(move |_| current.get().map_or_else(|| plain.get(), |typed| typed.text)),
        said,
        typed,
        meaning,
    }
}

impl Draft {
    /// To be called once the settings have taken what they can from the text.
    pub fn set(self, text: String, said: Said) {
        self.typed.set(Some(Typed { text, said, meaning: self.meaning.get_untracked() }));
    }
}
