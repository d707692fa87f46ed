//! `kubectl rollout` (kubectl `pkg/cmd/rollout`).

use super::Sandbox;
use super::call::{Call, Failure, Outcome};
use super::columns::{NONE, UNKNOWN};
use super::process::Wait;
use super::resources::{Item, Object, Unnamed};
use super::table::align;
use crate::engine::Sim;
use crate::model::{WorkloadId, WorkloadKind};
use crate::rollout::status::Status;

impl Sandbox {
    pub(super) fn rollout_status(&mut self, call: &Call) -> Outcome {
        let timeout = call.duration("timeout")?;
        let watches = call.value("watch").is_none() || call.switch("watch")?;
        let mut first = true;
        self.each_rollout(call, "no status viewer has been implemented for", |sandbox, _, id| {
            match status_line(&sandbox.sim, id) {
                (line, Some(1)) => return Err(Failure::verbatim(line)),
                (_, None) if watches && std::mem::take(&mut first) => sandbox.wait_for(Wait::Rollout(id), timeout),
                (line, _) => sandbox.say(line),
            }
            Ok(())
        })
    }

    pub(super) fn rollout_history(&mut self, call: &Call) -> Outcome {
        self.each_rollout(call, "no history viewer has been implemented for", |sandbox, item, id| {
            let mut numbers: Vec<u32> = sandbox.sim.world.workloads[id].history.iter().map(|it| it.number).collect();
            numbers.extend(numbers.is_empty().then_some(1));
            // The reader does not keep the annotation that gives it.
            let is_pasted = sandbox.age.is_none() && sandbox.sim.before.workloads.get(id).is_some();
            let cause = if is_pasted { UNKNOWN } else { NONE };
            let rows: String = numbers.iter().map(|number| format!("{number}\t{cause}\n")).collect();
            sandbox.say(format!("{item}\n{}", align(&format!("REVISION\tCHANGE-CAUSE\n{rows}"), 0, 2)));
            Ok(())
        })
    }

    pub(super) fn rollout_undo(&mut self, call: &Call) -> Outcome {
        let revision = call.integer("to-revision")?.map(|number| u32::try_from(number).unwrap_or(u32::MAX));
        self.each_rollout(call, "no rollbacker has been implemented for", |sandbox, _, id| {
            let line = sandbox.sim.undo_rollout(id, revision).map_err(Failure::verbatim)?;
            sandbox.say(line);
            Ok(())
        })
    }

    pub(super) fn rollout_restart(&mut self, call: &Call) -> Outcome {
        self.each_rollout(call, "restarting is not supported for", |sandbox, item, id| {
            if sandbox.sim.world.workloads[id].paused {
                let cause = "can't restart paused deployment (run rollout resume first)";
                return Err(Failure::error(format!("{} {:?} {cause}", item.resource.many(), item.name)));
            }
            sandbox.sim.restart(id);
            sandbox.say(format!("{item} restarted"));
            Ok(())
        })
    }

    /// `rollout pause`, and `rollout resume`.
    pub(super) fn rollout_pause(&mut self, call: &Call) -> Outcome {
        let pauses = call.command == "rollout pause";
        let (doing, done, complaint) =
            if pauses { ("pausing", "paused", "is already paused") } else { ("resuming", "resumed", "is not paused") };
        self.each_rollout(call, &format!("{doing} is not supported for"), |sandbox, item, id| {
            let refusal = |why: &str| Err(Failure::error(format!("{} {:?} {why}", item.resource.many(), item.name)));
            match &sandbox.sim.world.workloads[id] {
                own if own.kind != WorkloadKind::Deployment => return refusal(&format!("{doing} is not supported")),
                own if own.paused == pauses => return refusal(complaint),
                _ => sandbox.sim.edit_workload(id, |workload| workload.paused = pauses),
            }
            sandbox.say(format!("{item} {done}"));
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
        mut act: impl FnMut(&mut Self, &Item, WorkloadId) -> Outcome,
    ) -> Outcome {
        if call.words().is_empty() {
            return Err(Failure::error("required resource not specified"));
        }
        let found = self.find(call, call.words(), Unnamed::Everything)?;
        if found.items.is_empty() {
            self.say_none_found(call, &found);
        }
        self.for_each(found, |sandbox, item| match sandbox.rolling(item) {
            Some(id) => act(sandbox, item, id),
            None => Err(Failure::error(format!("{refusal} {}", item.resource.kind_name()))),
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
