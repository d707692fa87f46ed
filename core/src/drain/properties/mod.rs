//! What must hold for every drain, tried on generated clusters. These tests read the event log, so they live in the crate.

mod judge;
mod scene;

use std::cell::RefCell;
use std::hash::BuildHasher;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use self::judge::{Judge, Seen};
use self::scene::{Scene, scene};
use super::Drain;
use crate::cluster::{Assumptions, Cluster};
use crate::snapshot::Snapshot;

/// The same cases each time. `PROPTEST_CASES` asks for more of them.
fn runner() -> TestRunner {
    TestRunner::new(Config { rng_seed: RngSeed::Fixed(134), failure_persistence: None, ..Config::default() })
}

fn play(scene: &Scene, objects: Vec<Value>) -> Drain {
    let snapshot = Snapshot::from_text(&json!({"apiVersion": "v1", "kind": "List", "items": objects}).to_string());
    assert_eq!(snapshot.problems(), []);
    let assumptions = Assumptions { complete: true, shutdown: Some(scene.shutdown.into()), ..Assumptions::default() };
    Drain::run(&Cluster::new(&snapshot, &assumptions), &scene.command().parse().unwrap()).unwrap()
}

#[test]
fn every_run_ends_within_its_budgets_and_filters() {
    let seen = RefCell::new(Seen::default());
    let result = runner().run(&scene(), |scene| {
        let drain = play(&scene, scene.objects());
        prop_assert!(drain.sim.is_at_rest() && !drain.sim.is_cut_short(), "the run did not end");
        prop_assert!(scene.timeout == 0 || drain.verdict().seconds.is_some(), "kubectl outlived its timeout");
        Judge::new(&scene, &drain.sim).replay(&mut seen.borrow_mut()).map_err(TestCaseError::fail)
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    let Seen { placements, guarded_evictions, preemptions, left_pending } = seen.into_inner();
    let counts = [placements, guarded_evictions, preemptions, left_pending];
    assert!(counts.iter().all(|&count| count >= 10), "the scenes are too tame to prove much: {counts:?}");
}

#[test]
fn the_order_of_the_input_changes_nothing() {
    let result = runner().run(&(scene(), any::<u64>()), |(scene, salt)| {
        let mut shuffled = scene.objects();
        shuffled.sort_by_cached_key(|object| rustc_hash::FxBuildHasher.hash_one((salt, object.to_string())));
        prop_assert_eq!(play(&scene, scene.objects()).report(), play(&scene, shuffled).report());
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}
