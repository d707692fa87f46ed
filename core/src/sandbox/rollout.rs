//! `kubectl rollout` (kubectl `pkg/cmd/rollout`).

use super::Sandbox;
use super::call::{Call, Failure, Outcome};
use super::columns::NONE;
use super::get::align;
use super::process::Wait;
use super::resources::{Item, Object, Unnamed};
use crate::engine::Sim;
use crate::model::WorkloadId;
use crate::rollout::status::Status;

impl Sandbox {
    pub(super) fn rollout_status(&mut self, call: &Call) -> Outcome {
        let timeout = call.duration("timeout")?;
        let watches = call.value("watch").is_none() || call.switch("watch")?;
        let mut first = true;
        self.each_rollout(call, "no status viewer has been implemented for", &mut |sandbox, _, id| {
            match status_line(&sandbox.sim, id) {
                (line, Some(1)) => return Err(Failure::verbatim(line)),
                (_, None) if watches && std::mem::take(&mut first) => sandbox.wait_for(Wait::Rollout(id), timeout),
                (line, _) => sandbox.say(line),
            }
            Ok(())
        })
    }

    pub(super) fn rollout_history(&mut self, call: &Call) -> Outcome {
        self.each_rollout(call, "no history viewer has been implemented for", &mut |sandbox, item, id| {
            let mut numbers: Vec<u32> = sandbox.sim.world.workloads[id].history.iter().map(|it| it.number).collect();
            numbers.extend(numbers.is_empty().then_some(1));
            let rows: String = numbers.iter().map(|number| format!("{number}\t{NONE}\n")).collect();
            sandbox.say(format!("{item}\n{}", align(&format!("REVISION\tCHANGE-CAUSE\n{rows}"), 0, 2)));
            Ok(())
        })
    }

    pub(super) fn rollout_undo(&mut self, call: &Call) -> Outcome {
        let revision = call.integer("to-revision")?.map(|number| u32::try_from(number).unwrap_or(u32::MAX));
        self.each_rollout(call, "no rollbacker has been implemented for", &mut |sandbox, _, id| {
            let line = sandbox.sim.undo_rollout(id, revision).map_err(Failure::verbatim)?;
            sandbox.say(line);
            Ok(())
        })
    }

    pub(super) fn rollout_restart(&mut self, call: &Call) -> Outcome {
        self.each_rollout(call, "restarting is not supported for", &mut |sandbox, item, id| {
            if sandbox.sim.world.workloads[id].paused {
                let cause = "can't restart paused deployment (run rollout resume first)";
                return Err(Failure::error(format!("{} {:?} {cause}", item.resource.many(), item.name)));
            }
            sandbox.sim.restart(id);
            sandbox.say(format!("{item} restarted"));
            Ok(())
        })
    }

    /// The workload, if it is of a kind that rolls out.
    pub(super) fn rolling(&self, item: &Item) -> Option<WorkloadId> {
        if let Object::Workload(id) = item.object { self.sim.world.workloads[id].rolls().then_some(id) } else { None }
    }

    fn each_rollout(
        &mut self,
        call: &Call,
        refusal: &str,
        act: &mut dyn FnMut(&mut Self, &Item, WorkloadId) -> Outcome,
    ) -> Outcome {
        if call.words().is_empty() {
            return Err(Failure::error("required resource not specified"));
        }
        let found = self.find(call, call.words(), Unnamed::Everything)?;
        if found.items.is_empty() {
            self.say_none_found(call, &found);
        }
        self.for_each(found, &mut |sandbox, item| match sandbox.rolling(item) {
            Some(id) => act(sandbox, item, id),
            None => Err(Failure::error(format!("{refusal} {}", item.resource.kind.name()))),
        })
    }
}

/// What `rollout status` says just now, and its exit code if it has no more to wait for.
pub(super) fn status_line(sim: &Sim, id: WorkloadId) -> (String, Option<u8>) {
    if sim.world.workloads[id].missing {
        return ("error: object has been deleted".into(), Some(1));
    }
    let status = Status::of(sim, id);
    (status.line(&sim.world.workloads[id]), status.exit_code())
}
