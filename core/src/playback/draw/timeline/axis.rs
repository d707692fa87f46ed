//! A timeline's axis, and the moments of kubectl that are marked on it.

use crate::grammar::duration;
use crate::model::{Millis, seconds};
use crate::playback::draw::svg::{Rect, SMALL, Svg, width};
use crate::playback::draw::{Layer, MARGIN};
use crate::playback::history::FOREVER;
use crate::playback::{Playback, Scale, clock};
use crate::report::{NodeOutcome, words};

const TICK_GAP: i32 = 72;

struct Mark {
    at: Millis,
    class: &'static str,
    label: String,
}

pub(in crate::playback::draw) fn head(playback: &Playback, scale: &Scale) -> Layer {
    let mut svg = Svg::default();
    let marks = marks(playback);
    let height = if marks.is_empty() { 26 } else { 48 };
    for tick in scale.ticks(TICK_GAP) {
        svg.text("note middle", scale.pixel(tick).min(scale.right - 4), height - 12, &clock(tick));
    }
    let mut taken: Vec<Rect> = Vec::new();
    for mark in marks {
        let at = seconds(mark.at);
        let label = if at > scale.window.to { format!("{} →", mark.label) } else { mark.label };
        let wide = width(&label, SMALL) + 14;
        let flag = Rect::new((scale.pixel(at) - wide / 2).min(scale.right + MARGIN / 2 - wide), 7, wide, 18);
        let collides = taken.iter().any(|other| flag.x < other.right() + 4 && other.x < flag.right() + 4);
        if collides || at < scale.window.from {
            continue;
        }
        svg.open(mark.class);
        svg.rect("flag", flag, 9);
        svg.text("label middle", flag.centre().0, flag.centre().1, &label);
        svg.close();
        taken.push(flag);
    }
    svg.path("rule", format_args!("M0 {}.5H{}", height - 1, scale.right + MARGIN));
    Layer { svg, height }
}

/// The lines that run down behind the lanes.
pub(super) fn lines(svg: &mut Svg, playback: &Playback, scale: &Scale, height: i32) {
    for tick in scale.ticks(TICK_GAP) {
        svg.path("grid", format_args!("M{}.5 0V{height}", scale.pixel(tick)));
    }
    for mark in marks(playback).iter().filter(|mark| scale.shows(seconds(mark.at), seconds(mark.at))) {
        svg.open(mark.class);
        svg.path("moment", format_args!("M{}.5 0V{height}", scale.pixel(seconds(mark.at))));
        svg.close();
    }
}

/// The most telling first, for when their labels collide.
fn marks(playback: &Playback) -> Vec<Mark> {
    let visits = &playback.kubectl.visits;
    let (Some(first), Some(last)) = (visits.first(), visits.iter().max_by_key(|visit| visit.to)) else {
        return Vec::new();
    };
    let deadline = last.timeout.map(|timeout| (last.from + timeout, duration::format(timeout)));
    let (who, judged) = match playback.kubectl.is_repeated {
        _ if playback.kubectl.is_karpenter => ("the last drain", std::slice::from_ref(last)),
        true => ("the last kubectl", std::slice::from_ref(last)),
        false => ("kubectl", visits.as_slice()),
    };
    let failed = judged.iter().any(|visit| visit.outcome != Some(NodeOutcome::Drained));
    let mut marks = Vec::new();
    if last.to != FOREVER {
        let verb = match &deadline {
            Some((at, _)) if failed && *at <= last.to => "times out",
            _ if failed => "fails",
            _ if playback.kubectl.is_karpenter => "ends",
            _ => "returns",
        };
        let when = if last.to == 0 { "at once".into() } else { format!("after {}", words::time(last.to)) };
        let class = if failed { "bad" } else { "good" };
        marks.push(Mark { at: last.to, class, label: format!("{who} {verb} {when}") });
    }
    marks.push(Mark { at: first.from, class: "plain", label: format!("{} starts", playback.kubectl.name()) });
    if let Some((at, timeout)) = deadline.filter(|(at, _)| *at > last.to && last.to > last.from) {
        marks.push(Mark { at, class: "limit", label: format!("--timeout={timeout}") });
    }
    marks
}
