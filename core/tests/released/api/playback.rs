use std::fmt::Display;
use std::str::FromStr;

use drainplan_core::Error;
use drainplan_core::playback::*;
use drainplan_core::report::Subject;

use super::Data;

const _: fn(f64) -> String = clock;

implements!(Blocker: Data);
fields!(Blocker { title: String, seconds: Option<f64>, critical: bool, pick: Pick, at: f64 });

implements!(Explanation: Data + Default);
fields!(Explanation {
    kind: String,
    name: String,
    sentences: Vec<String>,
    facts: Vec<(String, String, Option<Pick>)>,
    events: Vec<(f64, String)>,
});

implements!(Overview: Data);
fields!(Overview { window: Window, steps: Vec<f64>, blockers: Vec<Blocker> });

implements!(Pick: Data + Copy + Eq + Display + FromStr<Err = Error> + TryFrom<String, Error = Error>);
const _: fn(u32) -> Pick = Pick::Pod;
const _: fn(u32) -> Pick = Pick::Node;
const _: fn(u32) -> Pick = Pick::Workload;
const _: fn(u32) -> Pick = Pick::Budget;
const _: fn(u32, u32) -> Pick = Pick::Wait;
const _: fn(Pick) -> Option<u32> = Pick::pod;
implements!(String: From<Pick>);
implements!(Pick: for<'a> From<&'a Subject>);

implements!(Picture: Data);
fields!(Picture { head: String, body: String, scale: Option<Scale> });

implements!(Playback);
const _: fn(&Playback, &View) -> Picture = Playback::picture;
const _: fn(&Playback, &View, &str) -> String = Playback::picture_file;
const _: fn(&Playback, Pick, f64) -> Option<Explanation> = Playback::explain;
const _: fn(&Playback, f64) -> String = Playback::caption;
const _: fn(&Playback, f64) -> Vec<(u32, String)> = Playback::pod_states;
const _: fn(&Playback) -> String = Playback::text;
const _: fn(&Playback) -> Overview = Playback::overview;

implements!(Scale: Data + Copy);
fields!(Scale { window: Window, left: i32, right: i32 });
const _: fn(&Scale, f64) -> f64 = Scale::seconds;
const _: fn(&Scale, f64) -> f64 = Scale::x;

implements!(Sheet: Data + Copy + Default + Eq);
variants!(Sheet: Timeline, Cluster, Fullness);

implements!(View: Data + Default);
fields!(View {
    sheet: Sheet,
    width: u32,
    at: f64,
    selected: Option<Pick>,
    window: Option<Window>,
    opened: Vec<(u32, bool)>,
    more: u32,
});

implements!(Window: Data + Copy);
all_fields!(Window { from: f64, to: f64 });
const _: fn(Window) -> f64 = Window::length;
const _: fn(Window, f64, Window) -> Window = Window::panned;
const _: fn(Window, f64, Window) -> Window = Window::showing;
const _: fn(Window, f64, f64, Window) -> Window = Window::zoomed;
