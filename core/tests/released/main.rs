//! What is released keeps working. See `docs/compatibility.md` before changing these.

mod api;

use std::fs;

use drainplan_core::lesson::Lesson;
use drainplan_core::plan::{PROFILES, Profile};

#[test]
fn a_released_lesson_opens_and_can_be_passed() {
    let minimal = include_str!("../fixtures/lesson-v1.yaml");
    let with_every_field = include_str!("../fixtures/released/lesson.yaml");
    for text in [minimal, with_every_field] {
        assert_eq!(Lesson::parse(text).unwrap().rehearse(), Ok(()));
    }
}

#[test]
fn a_link_to_a_released_lesson_finds_it() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../public/lessons")).unwrap();
    let texts = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let ids: Vec<String> = texts.map(|text| Lesson::parse(&text).unwrap().id).collect();
    for id in "cordon cascade daemonset node-name budgets outage waiting edge daemonset-rollout myths".split(' ') {
        assert!(ids.iter().any(|it| it == id), "#learn/{id}");
    }
}

#[test]
fn the_released_drainers_come_first_and_in_their_order() {
    let released = ["", "kubectl", "hostfile", "kured", "eks", "aks", "gke", "palette"];
    assert_eq!(PROFILES.each_ref().map(|profile| profile.id), released);
    assert_eq!(Profile::all().iter().take(8).map(|profile| profile.id).collect::<Vec<_>>(), released);
}
