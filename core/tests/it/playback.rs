//! The pictures of a run, and what they say of a selection.

use std::fs;
use std::path::Path;

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::drain::{Drain, DrainCommand};
use drainplan_core::playback::{Pick, Playback, Sheet, View};
use drainplan_core::rollout::{Baseline, Rollout, RolloutOptions, Target};
use drainplan_core::snapshot::Snapshot;
use serde_json::Value;

const RECORDINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../lab/recordings");

/// `None` for a recording of a rollout.
fn recorded(name: &str) -> Option<Playback> {
    let read = |file| fs::read_to_string(Path::new(RECORDINGS).join(name).join(file)).ok();
    let real: Value = serde_json::from_str(&read("expected.json")?).unwrap();
    if real["kind"] != "drain" {
        return None;
    }
    let mut assumptions = Assumptions::default();
    assumptions.complete = true;
    (assumptions.startup, assumptions.shutdown) = (real["startup"].as_f64(), real["shutdown"].as_f64());
    let cluster = Cluster::new(&Snapshot::from_text(&read("cluster.yaml")?), &assumptions);
    let args: Vec<String> = serde_json::from_value(real["args"].clone()).unwrap();
    Some(Drain::run(&cluster, &DrainCommand::from_args(&args).unwrap()).unwrap().playback())
}

fn draw(playback: &Playback, sheet: Sheet, width: u32, at: f64, selected: Option<Pick>) -> String {
    let mut view = View::default();
    (view.sheet, view.width, view.at, view.selected) = (sheet, width, at, selected);
    playback.picture(&view).body
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split(&format!(" {name}=\"")).nth(1)?.split('"').next()
}

fn number(tag: &str, name: &str) -> i32 {
    attribute(tag, name).unwrap().parse().unwrap()
}

fn assert_within_bounds(svg: &str, what: &str) {
    let (width, height) = (number(svg, "width"), number(svg, "height"));
    assert!(svg.lines().all(|line| line.matches("<g ").count() == line.matches("</g>").count()), "{what}");
    for tag in svg.split('<').filter(|tag| tag.starts_with("rect") && tag.contains(" x=")) {
        let (x, y) = (number(tag, "x"), number(tag, "y"));
        let fits = x >= 0 && y >= 0 && x + number(tag, "width") <= width && y + number(tag, "height") <= height;
        assert!(fits, "{what}: {tag} leaves {width} by {height}");
    }
}

#[test]
fn every_recorded_drain_fits_its_pictures_and_explains_all_in_them() {
    let names = fs::read_dir(RECORDINGS).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut drains = 0;
    for (playback, name) in names.filter_map(|name| Some((recorded(&name)?, name))) {
        drains += 1;
        let overview = playback.overview();
        let middle = overview.steps[overview.steps.len() / 2];
        for (sheet, width) in
            [Sheet::Timeline, Sheet::Cluster, Sheet::Fullness].into_iter().flat_map(|it| [(it, 340), (it, 1100)])
        {
            let svg = draw(&playback, sheet, width, middle, None);
            assert_within_bounds(&svg, &format!("{name}, {sheet:?} at {width}"));
            for pick in svg.split('<').filter_map(|tag| attribute(tag, "data-pick")) {
                let explanation = playback.explain(pick.parse().unwrap(), middle);
                let is_bare_pods = pick == Pick::Workload(u32::MAX).to_string();
                assert!(is_bare_pods || !explanation.unwrap().sentences.is_empty(), "{name}: {pick}");
            }
        }
    }
    assert!(drains > 50);
}

#[test]
fn a_run_of_zero_length_is_drawn_and_has_no_text_timeline() {
    let playback = recorded("no-flags").unwrap();
    let overview = playback.overview();
    assert_eq!((overview.steps, overview.blockers), (vec![0.0], vec![]));
    assert!(draw(&playback, Sheet::Timeline, 1000, 0.0, None).contains("has no controller: needs --force"));
    assert_eq!(playback.text(), "");
}

#[test]
fn a_budget_is_the_first_blocker_and_its_wait_has_the_numbers() {
    let playback = recorded("pdb-one-at-a-time").unwrap();
    let first = playback.overview().blockers.remove(0);
    assert_eq!(
        (first.title.as_str(), first.seconds, first.critical),
        ("PDB shop/web holds 2 evictions", Some(10.0), true)
    );
    let says = |at| playback.explain(first.pick, at).unwrap().sentences.join(" ");
    assert!(says(0.0).contains("so it allows 0 disruptions"), "{}", says(0.0));
    assert!(says(3.0).contains("so it allows 1 disruption."), "{}", says(3.0));
}

#[test]
fn a_wait_never_ends_unless_kubectl_gives_up() {
    let playback = recorded("no-room-deadlock").unwrap();
    let lost: Vec<_> = playback.overview().blockers.into_iter().map(|it| (it.title, it.seconds)).collect();
    assert_eq!(
        lost,
        [("shop/web waits for a node".into(), None), ("PDB shop/web holds 1 eviction".into(), Some(15.0))]
    );
    assert_eq!(draw(&playback, Sheet::Timeline, 1000, 0.0, None).matches("never ends").count(), 1);
}

#[test]
fn only_kubectls_own_delay_is_put_down_to_its_rate_limit() {
    let paces = |name| draw(&recorded(name).unwrap(), Sheet::Timeline, 1400, 0.0, None).contains("kubectl paces");
    assert_eq!(["crowded-node", "job-min-available", "sts-ordered-budget"].map(paces), [true, false, false]);
}

#[test]
fn tiles_keep_their_places() {
    let playback = recorded("crowded-budget").unwrap();
    let mut places = std::collections::BTreeMap::new();
    for at in playback.overview().steps {
        for tile in draw(&playback, Sheet::Cluster, 1000, at, None).split("<g class=\"tile ").skip(1) {
            let place = (number(tile, "x"), number(tile, "y"));
            assert_eq!(*places.entry(attribute(tile, "data-pick").unwrap().to_owned()).or_insert(place), place);
        }
    }
    assert!(places.len() > 40);
}

#[test]
fn odd_requests_do_no_harm() {
    let playback = recorded("all-flags").unwrap();
    for pick in [Pick::Pod(u32::MAX), Pick::Node(99), Pick::Budget(99), Pick::Wait(0, 99)] {
        assert_eq!(playback.explain(pick, f64::NAN), None);
        for (width, at) in [(0, f64::MIN), (u32::MAX, f64::INFINITY)] {
            for sheet in [Sheet::Timeline, Sheet::Cluster, Sheet::Fullness] {
                assert_within_bounds(&draw(&playback, sheet, width, at, Some(pick)), "all-flags");
            }
        }
    }
}

#[test]
fn the_text_timeline_shows_one_pod_at_a_time() {
    insta::assert_snapshot!(recorded("pdb-one-at-a-time").unwrap().text());
}

fn fleet(nodes: u32, change: impl FnOnce(&mut RolloutOptions)) -> Playback {
    let (mut target, mut options) = (Target::default(), RolloutOptions::default());
    (target.nodes, options.max_unavailable) = (Some(nodes), Some("10%".into()));
    change(&mut options);
    Rollout::run(&Baseline::sketch(&target, &Assumptions::default()).unwrap(), &options).unwrap().playback()
}

#[test]
fn thousands_of_nodes_fold_into_small_pictures() {
    let playback = fleet(5000, |_| {});
    for sheet in [Sheet::Timeline, Sheet::Cluster, Sheet::Fullness] {
        let svg = draw(&playback, sheet, 1100, 50.0, None);
        assert_within_bounds(&svg, "5,000 nodes");
        assert!(svg.len() < 200_000 && number(&svg, "height") < 1400, "{sheet:?}");
        assert!(!svg.contains("1Pi"), "a made-up node has no size");
    }
    assert!(draw(&playback, Sheet::Timeline, 1100, 50.0, None).contains("dips to 4,500 of 5,000"));
    let text = playback.text();
    assert!(text.lines().any(|line| line.contains("------------------------------------")), "a late lane: {text}");
}

#[test]
fn a_crash_loop_is_not_drawn_beyond_what_was_simulated() {
    let playback = fleet(6, |options| options.crash_after = Some(20.0));
    let overview = playback.overview();
    assert_eq!(Some(&overview.window.to), overview.steps.last());
    assert_eq!(overview.blockers[0].title, "default/agent keeps crashing");
}

#[test]
fn a_pod_that_kubectl_gave_up_on_is_marked_at_the_end() {
    let playback = recorded("pdb-empty-selector").unwrap();
    let blockers = |at| draw(&playback, Sheet::Cluster, 900, at, None).matches("blocks the drain").count();
    assert!(blockers(f64::MAX) > blockers(1.0));
}
