//! The review, worked out a few nodes at a time.

use drainplan_core::review::{Review, ReviewOptions, ReviewReport};
use serde::{Deserialize, Serialize};

use crate::worker::{Query, Session, Slice, Sliced};

#[derive(Default)]
struct Running(Option<(ReviewOptions, Review)>);

#[derive(Serialize, Deserialize)]
pub struct Advance(pub ReviewOptions);

impl Query for Advance {
    type Answer = Sliced<ReviewReport>;

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        let (cluster, slice) = (session.cluster()?, Slice::awaited());
        let mut review = match session.cache::<Running>().0.take() {
            Some((options, review)) if options == self.0 => review,
            _ => {
                let manifests = session.attachment(ReviewOptions::CHANGE).ok_or("There are no new manifests yet.")?;
                Review::new(&cluster, &manifests, &self.0).map_err(|error| error.to_string())?
            }
        };
        while review.step().map_err(|error| error.to_string())? && !slice.is_over() {}
        let (done, all) = review.progress();
        let answer = if done == all { Sliced::Done(review.report()) } else { Sliced::Going(done, all) };
        *session.cache() = Running(Some((self.0, review)));
        Ok(answer)
    }
}
