//! Candidates that find room: more nodes, or the same ones in another order.

use std::collections::BTreeSet;

use super::{Candidate, Case, Ladder};
use crate::fix::Edit;
use crate::model::*;
use crate::report::words::{count, list};

impl Case<'_> {
    pub(super) fn spare_nodes(&self) -> Ladder {
        let mut models: Vec<&Node> = self.drained().into_iter().filter(|node| node.is_known()).collect();
        let origin =
            self.finding.unplaced.as_ref().and_then(|pod| self.sim.before.pods[self.sim.origin(PodId(pod.id))?].node);
        models.sort_by_key(|node| origin.is_none_or(|origin| self.sim.before.nodes[origin].name != node.name));
        let rung = |number: usize| {
            let likes: Vec<&Name> = models.iter().cycle().take(number).map(|node| &node.name).collect();
            Candidate {
                kind: "spare-node",
                title: format!(
                    "Add {} like {}",
                    count(number, "spare node"),
                    list(likes.iter().collect::<BTreeSet<_>>())
                ),
                cost: format!("{}, for as long as the drained ones are away.", count(number, "more node")),
                edits: likes.iter().map(|like| Edit::AddNode { like: like.to_string() }).collect(),
                ..Candidate::default()
            }
        };
        [1, 2, 3, 4, 6, 8, 12, 16].into_iter().take_while(|&number| number <= 2 * models.len()).map(rung).collect()
    }

    pub(super) fn uncordon(&self) -> Ladder {
        let drained = self.drained();
        let idle = self.sim.before.live_nodes().map(|(_, node)| node).filter(|node| {
            node.unschedulable && node.health == Health::Ready && !drained.iter().any(|own| own.name == node.name)
        });
        let rung = |node: &Node| Candidate {
            kind: "uncordon",
            title: format!("Uncordon {}", node.name),
            cost: "Someone cordoned it: find out why first.".into(),
            edits: vec![Edit::Uncordon { node: node.name.to_string() }],
            ..Candidate::default()
        };
        idle.take(5).map(rung).collect()
    }

    pub(super) fn other_order(&self) -> Ladder {
        let names = self.order;
        let rotations = (1..names.len().min(4)).map(|turn| [&names[turn..], &names[..turn]].concat());
        let reversed = (names.len() > 2).then(|| names.iter().rev().cloned().collect());
        let rung = |order: Vec<String>| Candidate {
            kind: "order",
            title: format!("Take the nodes in another order, {} first", order[0]),
            cost: "Nothing.".into(),
            order,
            ..Candidate::default()
        };
        rotations.chain(reversed).map(rung).collect()
    }
}
