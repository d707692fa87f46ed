//! The review, worked out a few nodes at a time.

use std::sync::Arc;

use drainplan_core::review::{Review, ReviewOptions, ReviewReport};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::worker::{Query, Session, Slice, use_slices};

#[derive(Default)]
struct Running(Option<(ReviewOptions, Review)>);

#[derive(Serialize, Deserialize)]
pub struct Advance(ReviewOptions);

impl Query for Advance {
    /// The nodes that are done, all the nodes, and at last the report.
    type Answer = (usize, usize, Option<ReviewReport>);

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        let (cluster, slice) = (session.cluster()?, Slice::start());
        let mut review = match session.cache::<Running>().0.take() {
            Some((options, review)) if options == self.0 => review,
            _ => {
                let manifests = session.attachment(ReviewOptions::CHANGE).ok_or("There are no new manifests yet.")?;
                Review::new(&cluster, &manifests, &self.0).map_err(|error| error.to_string())?
            }
        };
        while review.step().map_err(|error| error.to_string())? && !slice.is_over() {}
        let (done, all) = review.progress();
        let report = (done == all).then(|| review.report());
        *session.cache() = Running(Some((self.0, review)));
        Ok((done, all, report))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The last one stays until the next is finished.
    pub result: RwSignal<Option<Result<Arc<ReviewReport>, String>>>,
    pub is_busy: RwSignal<bool>,
    /// Those that are done and all of them, while some are left.
    pub nodes: RwSignal<Option<(usize, usize)>>,
}

impl Progress {
    pub fn report(&self) -> Option<Arc<ReviewReport>> {
        self.result.get()?.ok()
    }

    pub fn part<T: Clone + Default + PartialEq + Send + Sync + 'static>(
        self,
        part: fn(&ReviewReport) -> &T,
    ) -> Memo<T> {
        Memo::new(move |_| self.report().map(|report| part(&report).clone()).unwrap_or_default())
    }
}

pub fn use_review(options: RwSignal<ReviewOptions>) -> Progress {
    let progress = Progress::default();
    use_slices(
        move || {
            progress.is_busy.set(true);
            Some(Advance(options.get()))
        },
        move |query, answer| {
            let result = match answer {
                Ok((done, all, None)) => {
                    progress.nodes.set(Some((done, all)));
                    return Some(query);
                }
                Ok((.., Some(report))) => Ok(Arc::new(report)),
                Err(error) => Err(error),
            };
            progress.result.set(Some(result));
            progress.nodes.set(None);
            progress.is_busy.set(false);
            None
        },
    );
    progress
}
