//! Operators that hold a budget or see evictions. Each is one file, written from its source and never run against it.
//!
//! An actor recognises its pods and sorts them into groups: one database, one node's storage. When an event touches a
//! group, the actor looks at it and says what it means to do and what it waits for. `run` keeps the time and does it.

mod cloudnative_pg;
mod eck;
mod group;
mod guard;
mod intent;
mod kubevirt;
mod longhorn;
mod other;
mod questions;
mod rook;
mod roster;
mod run;
mod strimzi;
mod vault;
mod zalando;

use self::group::Group;
use self::intent::Intent;
pub(crate) use self::intent::{Deed, Doubt, Veto};
pub(super) use self::roster::GroupId;
pub(crate) use self::roster::Roster;
pub(super) use self::run::Operators;
use crate::model::{Name, Pod, PodId, World};

/// A pod belongs to the first that recognises it.
const ACTORS: &[&Actor] = &[
    &cloudnative_pg::ACTOR,
    &zalando::ACTOR,
    &strimzi::ACTOR,
    &longhorn::ACTOR,
    &rook::ACTOR,
    &eck::ACTOR,
    &kubevirt::ACTOR,
    &guard::ACTOR,
    &vault::ACTOR,
];

/// A group's namespace and name.
type Key = (Name, Name);

/// One operator.
#[derive(Debug)]
pub(crate) struct Actor {
    pub name: &'static str,
    /// How the name or the image of its own workload ends. It acts only while that has a Ready pod.
    runs_as: &'static [&'static str],
    /// The same for other workloads that it asks after.
    helpers: &'static [&'static str],
    times: &'static [Time],
    /// How the names begin of the emptyDirs that it gives its pods, and that hold no data.
    scratch: &'static [&'static str],
    /// Its pods belong to their nodes: one waits for its node to return, while the others stand in for it.
    pub is_per_node: bool,
    group_of: fn(&World, &Pod) -> Option<Key>,
    intents: fn(&Group) -> Vec<Intent>,
    /// Its webhook's answer to an eviction.
    veto: fn(&Group, PodId) -> Option<&'static Veto>,
    /// Whether a step of its own brings this pod back, which its owner reference does not show.
    remakes: fn(&Group, PodId) -> bool,
    /// What the input cannot tell about these pods, which a drain is to evict.
    doubts: fn(&Group, &[PodId]) -> Vec<Doubt>,
}

impl Actor {
    const DEFAULT: Self = Self {
        name: "",
        runs_as: &[],
        helpers: &[],
        times: &[],
        scratch: &[],
        is_per_node: false,
        group_of: |_, _| None,
        intents: |_| Vec::new(),
        veto: |_, _| None,
        remakes: |_, _| false,
        doubts: |_, _| Vec::new(),
    };
}

/// How long something takes an operator: a guess, which the user can change.
#[derive(Debug, PartialEq)]
pub(crate) struct Time {
    /// Its key in `Assumptions::operator_times`. Stable once released.
    pub key: &'static str,
    pub seconds: f64,
    /// What takes so long, as the subject of a sentence.
    pub what: &'static str,
}

impl Time {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        ACTORS.iter().flat_map(|actor| actor.times)
    }
}

fn has_label(pod: &Pod, key: &str, value: &str) -> bool {
    pod.labels.get(key).is_some_and(|own| **own == *value)
}

/// The group that a label names, in the pod's namespace.
fn named_by(pod: &Pod, key: &str) -> Option<Key> {
    Some((pod.namespace.clone(), pod.labels.get(key)?.clone()))
}

/// `cloudnative-pg` for `ghcr.io/cloudnative-pg/cloudnative-pg:1.26`.
fn image_name(image: &str) -> &str {
    let name = image.rsplit('/').next().unwrap_or(image);
    name.split([':', '@']).next().unwrap_or(name)
}
