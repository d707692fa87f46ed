//! `kubectl cordon`, `uncordon` and `drain` (kubectl `pkg/cmd/drain`), and a node's power switch.

use super::Sandbox;
use super::call::{Call, Failure, Outcome, bad_flag};
use super::process::Wait;
use super::resources::{Object, Unnamed};
use super::types::NODE;
use crate::drain::DrainCommand;
use crate::engine::kubectl::select_nodes;
use crate::grammar::flags::FlagError;
use crate::model::{Health, NodeId};

impl Sandbox {
    pub(super) fn cordon(&mut self, call: &Call) -> Outcome {
        let (verb, cordons) = (call.command, call.command == "cordon");
        for node in self.named_nodes(call)? {
            let already = if self.sim.world.nodes[node].unschedulable == cordons { "already " } else { "" };
            self.say(format!("node/{} {already}{verb}ed", self.sim.world.nodes[node].name));
            if cordons { self.sim.cordon(node) } else { self.sim.uncordon(node) }
        }
        Ok(())
    }

    pub(super) fn drain(&mut self, call: &Call) -> Outcome {
        // Elsewhere an old runbook's flag is forgiven, but here kubectl's answer is the point.
        if call.value("delete-local-data").is_some() {
            let failure = bad_flag("drain", FlagError::unknown("delete-local-data", &[]));
            return Err(failure.adding("It is now --delete-emptydir-data."));
        }
        let nodes = self.named_nodes(call);
        let command = DrainCommand::default().with(call.parsed.clone()).map_err(|error| bad_flag("drain", error))?;
        let id = self.sim.start_drain(nodes?, &command.options)?;
        self.wait_for(Wait::Drain(id), None);
        Ok(())
    }

    /// The control plane notices at once, where a real one takes most of a minute.
    pub(super) fn power(&mut self, name: &str, on: bool) -> Outcome {
        let id = self.sim.world.node_named(name).ok_or_else(|| NODE.not_found(name))?;
        if on {
            self.sim.power_on(id)
        } else {
            self.sim.set_health(id, Health::Unreachable)
        }
        Ok(())
    }

    /// All of them, or an error for the first that is not there.
    fn named_nodes(&self, call: &Call) -> Outcome<Vec<NodeId>> {
        match (call.words(), call.value("selector").unwrap_or_default()) {
            ([], "") => Err(call.misuse(&format!("USAGE: {} NODE [flags]", call.command))),
            ([], labels) => Ok(select_nodes(&self.sim.world, &[], labels)?),
            (names, "") => {
                let words =
                    names.iter().map(|name| if name.contains('/') { name.clone() } else { format!("node/{name}") });
                let mut found = self.find(call, &words.collect::<Vec<_>>(), Unnamed::NeedsSelector)?;
                let nodes =
                    found.items.iter().filter_map(|it| if let Object::Node(id) = it.object { Some(id) } else { None });
                found.missing.pop().map_or(Ok(nodes.collect()), Err)
            }
            _ => Err(Failure::error("cannot specify both a node name and a --selector option")),
        }
    }
}
