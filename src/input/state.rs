//! The user's input, and streaming it to the worker.

use std::rc::Rc;
use std::sync::Arc;

use drainplan_core::cluster::Assumptions;
use drainplan_core::snapshot::Problem;
use leptos::prelude::*;

use super::Source;
use super::queries::{Finish, Overview, Step};
use crate::worker::{ask, ask_with_bytes};

/// Small enough that cancelling is quick, and that the bar moves.
const CHUNK: f64 = 2.0 * 1024.0 * 1024.0;

/// Everything that makes up one cluster, in the order given.
pub type Sources = Rc<[Source]>;

#[derive(Clone, Copy, Default)]
pub struct Input {
    /// Kept, so that a new worker can read them again.
    pub sources: RwSignal<Sources, LocalStorage>,
    pub overview: RwSignal<Option<Arc<Overview>>>,
    pub progress: RwSignal<Option<Progress>>,
    /// Why the latest attempt gave nothing.
    pub refusal: RwSignal<Option<Refusal>>,
    /// Whether the dialog that adds to the cluster is open.
    pub adding: RwSignal<bool>,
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
}

impl Input {
    /// Reads the sources as the cluster, or into it, and says whether that worked. If not, the cluster is as it was.
    pub async fn read(self, sources: &[Source], adding: bool, assumptions: Assumptions) -> bool {
        let attempt = self.attempt.get_value() + 1;
        self.attempt.set_value(attempt);
        self.refusal.set(None);
        let result = match self.stream(sources, adding, attempt).await {
            Ok(()) if self.attempt.get_value() != attempt => return false,
            Ok(()) => ask(&Finish { adding, assumptions }).await,
            Err(message) => Err(message),
        };
        self.progress.set(None);
        match result {
            Ok(Ok(overview)) => {
                self.overview.set(Some(Arc::new(overview)));
                return true;
            }
            Ok(Err(problems)) => self.refusal.set(Some(Refusal::Problems(problems))),
            Err(message) => self.refusal.set(Some(Refusal::Message(message))),
        }
        false
    }

    async fn stream(self, sources: &[Source], adding: bool, attempt: u32) -> Result<(), String> {
        if sources.is_empty() {
            return Err("No file there has a name that ends in .yaml, .yml or .json.".into());
        }
        let is_cancelled = || self.attempt.get_value() != attempt;
        let mut progress = Progress { total: sources.iter().map(Source::size).sum(), ..Progress::default() };
        self.progress.set(Some(progress));
        ask(&Step::Start(adding)).await?;
        for source in sources {
            if is_cancelled() {
                break;
            }
            ask(&Step::Begin(source.name.clone())).await?;
            let mut next = source.bytes(0.0, CHUNK).await?;
            let mut offset = 0.0;
            while next.length() > 0 && !is_cancelled() {
                let length = f64::from(next.length());
                let fed = ask_with_bytes(&Step::Feed, Some(next));
                offset += length;
                // The disk and the worker work at the same time.
                next = source.bytes(offset, CHUNK).await?;
                progress = Progress { bytes: progress.bytes + length, objects: fed.await?, ..progress };
                if !is_cancelled() {
                    self.progress.set(Some(progress));
                }
            }
        }
        Ok(())
    }

    pub fn cancel(self) {
        *self.attempt.write_value() += 1;
        self.progress.set(None);
        drop(ask(&Step::Abandon));
    }

    pub fn forget(self) {
        self.cancel();
        drop(ask(&Step::Forget));
        self.sources.set(Sources::default());
        self.overview.set(None);
        self.refusal.set(None);
    }

    pub fn ask_for_more(self) {
        self.refusal.set(None);
        self.adding.set(true);
    }
}
