//! The timeline in plain text.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::ops::Range;

use super::draw::Look;
use super::history::{FOREVER, Stage};
use super::lanes::{Interest, Lane};
use super::{Playback, Scale, Window, clock};
use crate::model::{Millis, millis};
use crate::report::words;

const MOST_LANES: usize = 14;
const NAME: usize = 26;
const COLUMNS: i32 = 44;

impl Playback {
    /// A few lanes, a key and the blockers, in about 90 columns of ASCII. Empty if nothing takes any time.
    pub fn text(&self) -> String {
        if self.groups.is_empty() || (self.end() == 0 && self.chain.is_empty()) {
            return String::new();
        }
        let scale = Scale { window: Window { from: 0.0, ..self.whole }, left: 0, right: COLUMNS };
        let edge = |column: i32| millis(scale.seconds(f64::from(column)));
        let columns: Vec<Range<Millis>> = (0..COLUMNS).map(|column| edge(column)..edge(column + 1)).collect();
        let mut text = String::new();
        row(&mut text, "", &axis(&scale), "");
        self.kubectl_row(&mut text, &columns);
        let (mut looks, mut shown, mut is_starred) = (BTreeSet::new(), 0, false);
        for group in &self.groups {
            let most = (MOST_LANES / self.groups.len()).clamp(4, 8).min(MOST_LANES - shown);
            for (index, lane) in sample(&group.lanes, most).into_iter().enumerate() {
                let states: Vec<Look> = columns.iter().map(|column| self.column_look(lane, column)).collect();
                let star = if lane.interest == Interest::Critical { "* " } else { "" };
                let summary = if index == 0 && group.ready.is_some() { group.summary() } else { String::new() };
                let bar: String = states.iter().copied().map(letter).collect();
                row(&mut text, &self.lane_name(lane), &bar, &format!("{star}{summary}"));
                looks.extend(states);
                shown += 1;
                is_starred |= !star.is_empty();
            }
        }
        let hidden = self.groups.iter().map(|group| group.lanes.len()).sum::<usize>() - shown;
        if hidden > 0 {
            _ = writeln!(text, "and {}", words::count(hidden, "more pod"));
        }
        self.key(&mut text, looks, is_starred);
        text
    }

    fn kubectl_row(&self, text: &mut String, columns: &[Range<Millis>]) {
        let visits = &self.kubectl.visits;
        let Some(end) = visits.iter().map(|visit| visit.to).max() else { return };
        let is_busy = |column: &Range<Millis>| visits.iter().any(|it| it.from < column.end && it.to > column.start);
        let bar: String = columns.iter().map(|column| if is_busy(column) { '#' } else { ' ' }).collect();
        let note = if end == FOREVER { "never returns".into() } else { format!("returns after {}", words::time(end)) };
        row(text, "kubectl", &bar, &note);
    }

    /// Where room is short the namespace goes first, and then the middle.
    fn lane_name(&self, lane: &Lane) -> String {
        let Some(&pod) = lane.pods.first() else { return String::new() };
        let (namespace, name) = (&self.history.world.pods[pod].namespace, self.short_name(pod).replace('…', "~"));
        let letters: Vec<char> = name.chars().collect();
        match letters.len() {
            length if length + namespace.len() < NAME => format!("{namespace}/{name}"),
            0..=NAME => name,
            length => letters[..NAME - 6].iter().chain(&['~']).chain(&letters[length - 5..]).collect(),
        }
    }

    /// A wait shorter than a column still gets one.
    fn column_look(&self, lane: &Lane, column: &Range<Millis>) -> Look {
        let middle = column.start.midpoint(column.end);
        let look = self.lane_look(lane, middle);
        let mut spans = lane.pods.iter().flat_map(|&pod| self.history.spans(pod));
        let brief = spans.find(|span| span.stage.is_wait() && column.contains(&span.from) && span.to <= column.end);
        brief
            .filter(|_| matches!(look, Look::Ready | Look::Replaced | Look::Gone))
            .map_or(look, |it| self.lane_look(lane, it.from))
    }

    /// The newest pod's, since that is what the workload is waiting for.
    fn lane_look(&self, lane: &Lane, at: Millis) -> Look {
        if lane.pods.iter().flat_map(|&pod| self.refusals_after(pod)).any(|wait| wait.covers(at)) {
            return Look::NotAdmitted;
        }
        let mut stages = lane.pods.iter().rev().filter_map(|&pod| Some((pod, self.history.stage(pod, at)?)));
        let busy = stages.clone().find(|(_, stage)| stage.is_wait() || *stage == Stage::Unready);
        busy.or_else(|| stages.next()).and_then(|(pod, _)| self.look(pod, at)).unwrap_or(Look::Gone)
    }

    fn key(&self, text: &mut String, looks: BTreeSet<Look>, is_starred: bool) {
        let named = looks.into_iter().filter(|&look| look != Look::Gone);
        let mut entries: Vec<String> = named.map(|look| format!("{} {}", letter(look), look.word())).collect();
        if is_starred {
            entries.push("* sets the total time".into());
        }
        _ = writeln!(text, "{}", entries.join("   "));
        for blocker in self.blockers().iter().take(3) {
            let lost = blocker.seconds.map_or("for ever".into(), words::duration);
            _ = writeln!(text, "{lost:>12}  {}", blocker.title);
        }
    }
}

/// In their order: the most telling lanes, spread over the run if there are too many of those.
fn sample(lanes: &[Lane], most: usize) -> Vec<&Lane> {
    let mut chosen = BTreeSet::new();
    for interest in lanes.iter().map(|lane| lane.interest).collect::<BTreeSet<_>>() {
        let alike: Vec<usize> = (0..lanes.len()).filter(|&index| lanes[index].interest == interest).collect();
        let wanted = alike.len().min(most - chosen.len());
        chosen.extend((0..wanted).map(|turn| alike[turn * (alike.len() - 1) / (wanted - 1).max(1)]));
    }
    chosen.into_iter().map(|index| &lanes[index]).collect()
}

fn row(text: &mut String, name: &str, bar: &str, note: &str) {
    _ = writeln!(text, "{}", format!("{name:NAME$} {bar:width$} {note}", width = COLUMNS as usize).trim_end());
}

fn axis(scale: &Scale) -> String {
    let mut axis = String::new();
    for tick in scale.ticks(9) {
        axis = format!("{axis:column$}|{}", clock(tick), column = scale.pixel(tick) as usize);
    }
    axis
}

fn letter(look: Look) -> char {
    match look {
        Look::Ready => '-',
        Look::Blocks => 'B',
        Look::Waiting => 'w',
        Look::Terminating => 'x',
        Look::Gone => ' ',
        Look::Pending => 'P',
        Look::NotAdmitted => 'R',
        Look::Volume => 'v',
        Look::Starting => 's',
        Look::Replaced => '=',
        Look::Unready => '!',
        Look::Finished => '.',
    }
}
