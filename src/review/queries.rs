//! The review, worked out a few rollouts or nodes at a time.

use drainplan_core::Error;
use drainplan_core::review::{Applying, Review, ReviewOptions, ReviewReport};
use serde::{Deserialize, Serialize};

use crate::worker::{Query, Session, Slice, Sliced};

enum Stage {
    Rollouts(Box<Applying>),
    Drains(Box<Review>),
}

#[derive(Serialize, Deserialize)]
pub struct Advance(pub ReviewOptions);

impl Query for Advance {
    type Answer = Sliced<ReviewReport>;

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        let (cluster, slice) = (session.cluster()?, Slice::awaited());
        let stage = match session.resume(&self.0) {
            Some(stage) => stage,
            None => {
                let manifests = session.attachment(ReviewOptions::CHANGE).ok_or("There are no new manifests yet.")?;
                let applying = Applying::new(&cluster, &manifests, &self.0).map_err(|error| error.to_string())?;
                Stage::Rollouts(Box::new(applying))
            }
        };
        let (stage, answer) = stage.advance(&self.0, &slice).map_err(|error| error.to_string())?;
        session.suspend(self.0, stage);
        Ok(answer)
    }
}

impl Stage {
    /// Each stage is half of the progress.
    fn advance(self, options: &ReviewOptions, slice: &Slice) -> Result<(Self, Sliced<ReviewReport>), Error> {
        match self {
            Self::Rollouts(mut applying) => {
                if slice.finishes(|| applying.step()) {
                    return Self::Drains(Box::new(Review::of(applying.finish(), options)?)).advance(options, slice);
                }
                let (done, all) = applying.progress();
                Ok((Self::Rollouts(applying), Sliced::Going(done, 2 * all)))
            }
            Self::Drains(mut review) => {
                while review.step()? && !slice.is_over() {}
                let (done, all) = review.progress();
                let answer =
                    if done == all { Sliced::Done(review.report()) } else { Sliced::Going(all + done, 2 * all) };
                Ok((Self::Drains(review), answer))
            }
        }
    }
}
