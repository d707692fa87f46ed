//! The user's input, and streaming it to the worker.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use drainplan_core::snapshot::{Addition, Problem};
use leptos::prelude::*;

use super::queries::{Finish, Finished, Overview, Step, Target};
use super::{Added, Source};
use crate::share::Choices;
use crate::worker::{Pace, ask, ask_with_bytes};

/// How many chunks the worker has in hand, so that it never waits for the disk.
const AHEAD: usize = 3;

/// What the user gave in one go. An attachment with no sources removes it.
#[derive(Clone, PartialEq)]
pub struct Part {
    pub target: Target,
    pub sources: Vec<Source>,
}

/// The whole input, in the order given. A worker that reads it has what the page shows.
pub type Parts = Rc<[Part]>;

#[derive(Clone, Copy, Default)]
pub struct Input {
    pub parts: RwSignal<Parts, LocalStorage>,
    pub overview: RwSignal<Arc<Overview>>,
    /// What the latest reading was for.
    pub target: RwSignal<Option<Target>>,
    pub progress: RwSignal<Option<Progress>>,
    /// Why the latest reading gave nothing.
    pub refusal: RwSignal<Option<Refusal>>,
    /// Whether the dialog that adds to the cluster is open.
    pub adding: RwSignal<bool>,
    pub added: RwSignal<Option<Added>, LocalStorage>,
    attempt: StoredValue<u32>,
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub bytes: f64,
    pub total: f64,
    pub objects: usize,
}

#[derive(Clone)]
pub enum Refusal {
    Problems(Vec<Problem>),
    Message(String),
    /// An addition with nothing in it.
    Empty,
    /// An addition that was cut off.
    CutOff(Vec<Problem>),
}

/// What a part turned out to be.
pub enum Taken {
    Kept,
    Added(Addition),
    /// A scenario, with its choices.
    Opened(Choices),
}

/// The reading was refused or cancelled, and the worker's input is as it was.
pub struct NotRead;

impl Input {
    /// Gives one part to the worker.
    pub async fn read(self, Part { target, sources }: &Part) -> Result<Taken, NotRead> {
        let attempt = self.attempt.get_value() + 1;
        self.attempt.set_value(attempt);
        self.target.set(Some(target.clone()));
        self.refusal.set(None);
        let finished = match (target, sources.is_empty()) {
            (Target::Attachment(name), true) => ask(&Step::Detach(name.clone())).await.map(|_| Finished::Kept),
            (_, true) => Err("No file there is an archive, or has a name that ends in .yaml, .yml or .json.".into()),
            (_, false) => match self.stream(sources, attempt).await {
                _ if self.attempt.get_value() != attempt => return Err(NotRead),
                Ok(()) => ask(&Finish(target.clone())).await,
                Err(message) => Err(message),
            },
        };
        let refusal = match finished {
            Ok(Finished::Kept) => return Ok(Taken::Kept),
            Ok(Finished::Added(addition)) => return Ok(Taken::Added(addition)),
            Ok(Finished::Opened(choices)) => return Ok(Taken::Opened(choices)),
            Ok(Finished::Empty) => Refusal::Empty,
            Ok(Finished::CutOff(problems)) => Refusal::CutOff(problems),
            Ok(Finished::Refused(problems)) => Refusal::Problems(problems),
            Err(message) => Refusal::Message(message),
        };
        self.progress.set(None);
        self.refusal.set(Some(refusal));
        Err(NotRead)
    }

    async fn stream(self, sources: &[Source], attempt: u32) -> Result<(), String> {
        let is_cancelled = || self.attempt.get_value() != attempt;
        let mut progress = Progress { total: sources.iter().map(Source::size).sum(), ..Progress::default() };
        self.progress.set(Some(progress));
        let mut pace = Pace::start();
        ask(&Step::Start).await?;
        for source in sources {
            if is_cancelled() {
                break;
            }
            ask(&Step::Begin(source.name.clone())).await?;
            let (chunks, mut fed) = (source.chunks(), VecDeque::new());
            loop {
                let chunk = chunks.next().await?.filter(|_| !is_cancelled());
                let is_over = chunk.is_none();
                fed.extend(chunk.map(|chunk| (f64::from(chunk.length()), ask_with_bytes(&Step::Feed, Some(chunk)))));
                while let Some((length, objects)) = (fed.len() > AHEAD || is_over).then(|| fed.pop_front()).flatten() {
                    progress = Progress { bytes: progress.bytes + length, objects: objects.await?, ..progress };
                }
                if !is_cancelled() && (pace.is_due() || progress.bytes >= progress.total) {
                    self.progress.set(Some(progress));
                }
                if is_over {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Shows why something that was never read cannot be opened.
    pub fn refuse(self, message: String) {
        self.target.set(Some(Target::Afresh));
        self.progress.set(None);
        self.refusal.set(Some(Refusal::Message(message)));
    }

    pub fn cancel(self) {
        *self.attempt.write_value() += 1;
        self.progress.set(None);
        drop(ask(&Step::Abandon));
    }

    pub fn ask_for_more(self) {
        self.refusal.set(None);
        self.adding.set(true);
    }

    /// Whether the latest reading was for the cluster. An attachment's shows in its own box.
    pub fn is_for_cluster(self) -> bool {
        !matches!(*self.target.read(), Some(Target::Attachment(_)))
    }
}
