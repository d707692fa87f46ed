//! A workload's part of the timeline: its name, its ready count and its outages.

use std::fmt::Write;

use super::{FULL_LANES, Painter};
use crate::analysis::availability::ReadyCounts;
use crate::model::seconds;
use crate::playback::draw::MARGIN;
use crate::playback::draw::svg::{NORMAL, NOTE_GAP, Rect, SMALL, STRONG, fit, fit_name, width};
use crate::playback::lanes::{Group, Interest};
use crate::report::words;

const HEADER: i32 = 36;
/// Rows of pods that are open at first, and workloads that are listed at first.
const OPEN_ROWS: usize = 26;
const LISTED: usize = 14;

impl Painter<'_> {
    pub fn groups(&mut self) {
        let (groups, view) = (&self.playback.groups, self.view);
        if groups.is_empty() {
            self.svg.text("quiet", MARGIN, self.y + 30, "No pod is touched.");
            self.y += 56;
        }
        let rows = |group: &Group| if group.lanes.len() > FULL_LANES { FULL_LANES } else { group.pods().count() };
        let all_fit = groups.iter().map(|group| rows(group) + 1).sum::<usize>() <= OPEN_ROWS;
        let listed = LISTED.saturating_add((view.more as usize).saturating_mul(50));
        let listed = if groups.len() <= listed.saturating_add(2) { groups.len() } else { listed };
        let mut used = 0;
        for (index, group) in groups.iter().enumerate() {
            let fits = all_fit || index == 0 || (group.interest < Interest::Quiet && used + rows(group) <= OPEN_ROWS);
            used += if fits { rows(group) } else { 0 };
            let holds_selection = self.selected_pod().is_some_and(|pod| group.pods().any(|other| other == pod));
            let chosen = view.opened.iter().rfind(|(id, _)| *id == group.id()).map(|(_, open)| *open);
            if index < listed || holds_selection || view.selected == Some(group.pick()) {
                self.group(group, holds_selection || chosen.unwrap_or(fits));
            }
        }
        if listed < groups.len() {
            self.more(&groups[listed..]);
        }
    }

    fn more(&mut self, hidden: &[Group]) {
        let down = hidden.iter().filter(|group| !group.outages().is_empty()).count();
        let failing = hidden.iter().filter(|group| group.interest == Interest::Fails).count();
        let mut label = format!("Show {}", words::count(hidden.len(), "more workload"));
        for (count, what) in [(failing, "blocked or stuck"), (down, "with an outage")].into_iter().filter(|it| it.0 > 0)
        {
            _ = write!(label, ", {count} {what}");
        }
        self.svg.open_more();
        self.svg.rect("band", Rect::new(0, self.y, self.view.pixels(), HEADER), 0);
        self.svg.path("rule", format_args!("M0 {}.5H{}", self.y, self.view.pixels()));
        self.svg.text("action", MARGIN, self.y + HEADER / 2, &fit(&label, NORMAL, self.scale.right - MARGIN));
        self.svg.close();
        self.y += HEADER;
    }

    fn group(&mut self, group: &Group, open: bool) {
        let (top, behind) = (self.y, std::mem::take(&mut self.svg));
        self.header(group, open);
        if open {
            self.lanes(group);
            self.y += 6;
        }
        let rows = std::mem::replace(&mut self.svg, behind);
        for (from, to) in group.outages() {
            if let Some(bar) = self.bar(from, to, 0) {
                self.svg.rect("outage", Rect::new(bar.x, top + 1, bar.width, self.y - top - 1), 0);
            }
        }
        self.svg.path("rule", format_args!("M0 {top}.5H{}", self.view.pixels()));
        self.svg.append(&rows);
    }

    fn header(&mut self, group: &Group, open: bool) {
        let (name, namespace) = self.playback.title(group);
        let (summary, middle) = (group.summary(), self.y + HEADER / 2);
        let label = format!("{name} {namespace}: {summary}, {}", if open { "open" } else { "folded" });
        self.svg.open_pick(if open { "group open" } else { "group" }, group.pick(), self.view.selected, None, &label);
        self.svg.rect("hit", Rect::new(0, self.y + 1, self.scale.left - 4, HEADER - 1), 0);
        let chevron = if open { "m-1 -2l4 4l4 -4" } else { "m1 -4l4 4l-4 4" };
        self.svg.path("chevron", format_args!("M{MARGIN} {middle}{chevron}"));
        let (x, end) = (MARGIN + 16, self.scale.left - 12);
        let is_roomy = end - x >= 190;
        let room = end - x - if is_roomy { width(&summary, SMALL) + 10 } else { 0 };
        let name = if is_roomy { fit_name(name, STRONG, room) } else { fit(name, STRONG, room + 8) };
        let class = if group.outages().is_empty() { "note" } else { "alarm" };
        if is_roomy {
            let both_fit = width(&name, STRONG) + NOTE_GAP + width(namespace, SMALL) <= room;
            self.svg.noted_text("strong", x, middle, &name, if both_fit { namespace } else { "" });
            self.svg.text(&format!("{class} end"), end, middle, &summary);
        } else {
            self.svg.text("strong", x, middle - 7, &name);
            self.svg.text(class, x, middle + 8, &fit(&summary, SMALL, room + 10));
        }
        self.svg.close();
        if let Some(ready) = &group.ready {
            self.ready_count(ready, group.replicas);
        }
        self.y += HEADER;
    }

    fn ready_count(&mut self, ReadyCounts(counts): &ReadyCounts, replicas: u32) {
        let most = counts.iter().map(|(_, count)| *count).fold(replicas.max(1), u32::max);
        let floor = self.y + HEADER - 6;
        let y = |count: u32| floor - (i64::from(count) * i64::from(HEADER - 13) / i64::from(most)) as i32;
        // The stretches that are in view: left, right and count.
        let mut steps: Vec<(i32, i32, u32)> = Vec::new();
        let changes = || counts.iter().skip(1).map(|(at, _)| self.scale.pixel(seconds(*at)));
        let stretches = [self.scale.left].into_iter().chain(changes()).zip(changes().chain([self.scale.right]));
        for ((left, right), &(_, count)) in stretches.zip(counts) {
            match steps.last_mut() {
                Some(last) if last.2 == count => last.1 = right,
                _ if left < right => steps.push((left, right, count)),
                _ => {}
            }
        }
        let mut line = format!("M{} {}", self.scale.left, y(steps.first().map_or(0, |step| step.2)));
        for (_, right, count) in &steps {
            _ = write!(line, "V{}H{right}", y(*count));
        }
        self.svg.path("count-area", format_args!("{line}V{floor}H{}z", self.scale.left));
        let wanted = y(replicas.min(most));
        for &(left, right, count) in steps.iter().filter(|step| (1..replicas).contains(&step.2)) {
            self.svg.rect("short", Rect::new(left, wanted, right - left, y(count) - wanted), 0);
        }
        self.svg.path("count-line", format_args!("{line}"));
        for (left, right, count) in steps {
            // Clear of the line at the start.
            let left = Some(self.scale.pixel(0.0)).filter(|start| (left..right).contains(start)).unwrap_or(left);
            let (long, short) = (format!("{} ready", words::share(count, replicas)), words::thousands(count as usize));
            let text = [long, short].into_iter().find(|text| width(text, SMALL) + 10 <= right - left);
            let middle = if floor - y(count) >= 14 { floor - 7 } else { y(count) - 8 };
            self.svg.text(if count == 0 { "alarm" } else { "count" }, left + 6, middle, &text.unwrap_or_default());
        }
    }
}
