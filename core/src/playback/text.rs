//! The timeline in plain text.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::draw::Look;
use super::history::{FOREVER, Stage};
use super::lanes::{Interest, Lane};
use super::{Playback, Scale, clock};
use crate::model::{Millis, millis};
use crate::report::words;

const MOST_LANES: usize = 14;
const LANES_PER_WORKLOAD: usize = 4;
const NAME: usize = 26;
const COLUMNS: i32 = 44;

impl Playback {
    /// A few lanes, a key and the blockers, in about 90 columns of ASCII. Empty if nothing takes any time.
    pub fn text(&self) -> String {
        if self.groups.is_empty() || (self.end() == 0 && self.chain.is_empty()) {
            return String::new();
        }
        let scale = Scale { window: super::Window { from: 0.0, ..self.whole }, left: 0, right: COLUMNS };
        let moments: Vec<Millis> = (0..COLUMNS).map(|column| millis(scale.seconds(f64::from(column) + 0.5))).collect();
        let mut text = String::new();
        row(&mut text, "", &axis(&scale), "");
        if let Some(end) = self.kubectl.visits.iter().map(|visit| visit.to).max() {
            let is_busy = |at: &Millis| {
                Some(at) == moments.first()
                    || self.kubectl.visits.iter().any(|visit| (visit.from..visit.to).contains(at))
            };
            let bar: String = moments.iter().map(|at| if is_busy(at) { '#' } else { ' ' }).collect();
            let note =
                if end == FOREVER { "never returns".into() } else { format!("returns after {}", words::time(end)) };
            row(&mut text, "kubectl", &bar, &note);
        }
        let (mut looks, mut shown) = (BTreeSet::new(), 0);
        for group in &self.groups {
            let mut lanes: Vec<&Lane> = group.lanes.iter().collect();
            lanes.sort_by_key(|lane| lane.interest);
            for (index, lane) in lanes.into_iter().take(LANES_PER_WORKLOAD.min(MOST_LANES - shown)).enumerate() {
                let states: Vec<Look> = moments.iter().map(|&at| self.lane_look(lane, at)).collect();
                let name = lane
                    .pods
                    .first()
                    .map(|&pod| {
                        format!("{}/{}", self.history.world.pods[pod].namespace, self.short_name(pod).replace('…', "~"))
                    })
                    .unwrap_or_default();
                let critical = if lane.interest == Interest::Critical { "* " } else { "" };
                let summary = if index == 0 && group.workload.is_some() { group.summary() } else { String::new() };
                row(
                    &mut text,
                    &name,
                    &states.iter().map(|&look| letter(look)).collect::<String>(),
                    &format!("{critical}{summary}"),
                );
                looks.extend(states);
                shown += 1;
            }
        }
        let hidden = self.groups.iter().map(|group| group.lanes.len()).sum::<usize>() - shown;
        if hidden > 0 {
            _ = writeln!(text, "and {}", words::count(hidden, "more pod"));
        }
        self.key(&mut text, looks);
        text
    }

    /// The newest pod's, since that is what the workload is waiting for.
    fn lane_look(&self, lane: &Lane, at: Millis) -> Look {
        let mut stages = lane.pods.iter().rev().filter_map(|&pod| Some((pod, self.history.stage(pod, at)?)));
        let busy = stages.clone().find(|(_, stage)| stage.is_wait() || *stage == Stage::Unready);
        busy.or_else(|| stages.next()).and_then(|(pod, _)| self.look(pod, at)).unwrap_or(Look::Gone)
    }

    fn key(&self, text: &mut String, looks: BTreeSet<Look>) {
        let named = looks.into_iter().filter(|&look| look != Look::Gone);
        let mut entries: Vec<String> = named.map(|look| format!("{} {}", letter(look), look.word())).collect();
        if text.contains("* ") || text.contains("*\n") {
            entries.push("* sets the total time".into());
        }
        _ = writeln!(text, "{}", entries.join("   "));
        for blocker in self.blockers().iter().take(3) {
            let lost = blocker.seconds.map_or("for ever".into(), words::duration);
            _ = writeln!(text, "{lost:>12}  {}", blocker.title);
        }
    }
}

fn row(text: &mut String, name: &str, bar: &str, note: &str) {
    let letters: Vec<char> = name.chars().collect();
    let name = match letters.len() > NAME {
        true => letters[..NAME - 7].iter().chain(&['~']).chain(&letters[letters.len() - 6..]).collect(),
        false => name.to_owned(),
    };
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
        Look::Volume => 'v',
        Look::Starting => 's',
        Look::Replaced => '=',
        Look::Unready => '!',
        Look::Finished => '.',
    }
}
