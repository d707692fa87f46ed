//! How each state of a pod is drawn: a colour, a sign and a word.

use std::collections::BTreeSet;

use super::svg::{Rect, SMALL, Svg, width};
use crate::model::{Millis, PodId};
use crate::playback::Playback;
use crate::playback::history::Stage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::playback) enum Look {
    Ready,
    Blocks,
    Waiting,
    Terminating,
    Gone,
    Pending,
    Volume,
    /// Not a state of a pod: the one that would be there has been refused.
    NotAdmitted,
    Starting,
    Replaced,
    Unready,
    Finished,
}

impl Look {
    pub fn of(stage: &Stage, is_new: bool) -> Self {
        match stage {
            Stage::Pending => Self::Pending,
            Stage::WaitsForVolume { .. } => Self::Volume,
            Stage::Starting | Stage::Warming => Self::Starting,
            Stage::Ready if is_new => Self::Replaced,
            Stage::Ready => Self::Ready,
            Stage::Unready => Self::Unready,
            Stage::Refused(_) => Self::Waiting,
            Stage::Terminating(_) => Self::Terminating,
            Stage::Finished => Self::Finished,
            Stage::Gone => Self::Gone,
        }
    }

    pub fn word(self) -> &'static str {
        self.parts().1
    }

    pub(super) fn class(self) -> &'static str {
        self.parts().0
    }

    /// The class, the word, and the sign as a path from its centre.
    fn parts(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Ready => ("ready", "ready", ""),
            Self::Blocks => ("blocks", "blocks the drain", "m-3 0h6"),
            Self::Waiting => ("waiting", "eviction refused", "m-1.7 -3v6m3.4 -6v6"),
            Self::Terminating => ("terminating", "terminating", "m-2.5 -2.5l5 5m0 -5l-5 5"),
            Self::Gone => ("gone", "gone", ""),
            Self::Pending => ("pending", "Pending", "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0"),
            Self::Volume => ("pending", "waits for its volume", "m-3 -2.5h6v5h-6z"),
            Self::NotAdmitted => ("waiting", "creation refused", "m-3 0h6"),
            Self::Starting => ("starting", "starting", "m-2 -3l4.5 3l-4.5 3z"),
            Self::Replaced => ("replaced", "new and ready", "m-3 0l2 2.3l4 -4.6"),
            Self::Unready => ("unready", "not ready", "m0 -3v3m0 3v.01"),
            Self::Finished => ("finished", "finished", "m0 0v.01"),
        }
    }

    /// Draws the box and its sign, inside a group of [`Self::class`]. Returns where a label may start.
    pub(super) fn draw(self, svg: &mut Svg, at: Rect) -> i32 {
        svg.rect("box", at, 3);
        if self == Self::Waiting {
            svg.rect("hatched", at, 3);
        }
        let (sign, (middle, y)) = (self.parts().2, at.centre());
        if sign.is_empty() || at.width < 11 || at.height < 11 {
            return at.x + 7;
        }
        svg.path("sign", format_args!("M{} {y}{sign}", middle.min(at.x + 9)));
        at.x + 17
    }
}

impl Playback {
    /// `None` before the pod exists.
    pub(in crate::playback) fn look(&self, pod: PodId, at: Millis) -> Option<Look> {
        let stage = self.history.stage(pod, at)?;
        let objected = self.kubectl.objections.get(&pod).is_some_and(|objection| objection.at <= at);
        let stands = objected && !matches!(stage, Stage::Terminating(_) | Stage::Gone | Stage::Refused(_));
        Some(if stands { Look::Blocks } else { Look::of(&stage, self.history.is_new(pod)) })
    }

    /// Every look that a touched pod has at some time.
    pub(super) fn looks(&self) -> BTreeSet<Look> {
        let spans = self.history.lives.iter().flat_map(|(&pod, life)| life.spans.iter().map(move |span| (pod, span)));
        let blocks = self.kubectl.objections.keys().map(|_| Look::Blocks);
        spans.map(|(pod, span)| Look::of(&span.stage, self.history.is_new(pod))).chain(blocks).collect()
    }
}

/// A key under a picture, which wraps.
pub(super) struct Legend<'a> {
    svg: &'a mut Svg,
    area: Rect,
    x: i32,
}

impl<'a> Legend<'a> {
    const LINE: i32 = 22;

    pub fn new(svg: &'a mut Svg, x: i32, y: i32, width: i32) -> Self {
        Self { svg, area: Rect::new(x, y, width, Self::LINE), x }
    }

    pub fn entry(&mut self, class: &str, word: &str, swatch: impl FnOnce(&mut Svg, Rect)) {
        let needed = 20 + width(word, SMALL);
        if self.x > self.area.x && self.x + needed > self.area.right() {
            (self.x, self.area.y) = (self.area.x, self.area.bottom());
        }
        self.svg.open(class);
        swatch(self.svg, Rect::new(self.x, self.area.y + 4, 14, 14));
        self.svg.close();
        self.svg.text("note", self.x + 20, self.area.y + 11, word);
        self.x += needed + 14;
    }

    pub fn look(&mut self, look: Look) {
        self.entry(look.class(), look.word(), |svg, at| _ = look.draw(svg, at));
    }

    pub fn bottom(self) -> i32 {
        self.area.bottom() + 10
    }
}
