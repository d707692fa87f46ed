//! OpenShift's guard pods (library-go `pkg/operator/staticpod/controller/guard`). One stands for a static pod of each
//! control-plane node, so that a budget can count it. It has no owner, and is made again once its node is uncordoned.

use super::group::is_open;
use super::intent::{Action, Intent, Step};
use super::{Actor, Group, Key, Time, has_label};
use crate::model::{Node, Pod, PodId, World};

pub(super) const ACTOR: Actor = Actor {
    name: "OpenShift",
    times: &[RETURN],
    is_per_node: true,
    group_of,
    intents,
    remakes: |_, _| true,
    ..Actor::DEFAULT
};

const RETURN: Time =
    Time { key: "openshift-guard", seconds: 30.0, what: "The return of a guard pod after an uncordon" };

const ROLES: [&str; 2] = ["node-role.kubernetes.io/master", "node-role.kubernetes.io/control-plane"];

fn group_of(_: &World, pod: &Pod) -> Option<Key> {
    let is_guard = pod.controller.is_none() && has_label(pod, "app", "guard");
    let (component, _) = pod.name.split_once("-guard-").filter(|_| is_guard)?;
    Some((pod.namespace.clone(), component.into()))
}

fn intents(group: &Group) -> Vec<Intent> {
    let others = || group.pods().map(|(id, _)| id);
    let intent = |(id, pod): (PodId, &Pod)| -> Option<Intent> {
        let old = group.node_of(pod)?;
        let Some(node) = (if old.removed { successor(group) } else { Some(old).filter(|it| is_open(it)) }) else {
            let why = format!("the guard of {} comes back only when that node is in service again", old.name);
            let remedy =
                format!("Bring {} back and uncordon it before you drain the next control-plane node.", old.name);
            return Some(group.obstacle(others(), why, remedy).into());
        };
        let guard = group.like(id, format!("{}-guard-{}", group.name, node.name).into(), Some(node));
        let says = format!("OpenShift makes {} again", guard.key());
        let step = Step::new("guard returns", id, [Action::Create(guard)]).after(group, &RETURN);
        group.sim.timing.assumptions.operators_replace_pods.then(|| step.releasing(others()).says(says).into())
    };
    group.lost().filter_map(intent).collect()
}

/// A control-plane node that joined during the run, and has no guard yet.
fn successor<'a>(group: &Group<'a>) -> Option<&'a Node> {
    let new = group.world.nodes.iter().skip(group.sim.before.nodes.len());
    let mut unguarded = new.filter(|&(id, _)| group.pods().all(|(_, pod)| pod.node != Some(id))).map(|(_, node)| node);
    unguarded.find(|node| is_open(node) && ROLES.iter().any(|role| node.labels.get(role).is_some()))
}
