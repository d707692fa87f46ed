//! A terminal with kubectl in it, over a running simulation (kubectl `pkg/cmd`).
//!
//! Commands call the engine's verbs and print what kubectl would. The clock moves only when it is told to.
//!
//! ```
//! use drainplan_core::{cluster::Cluster, sandbox::Sandbox, snapshot::Snapshot};
//!
//! let node = Snapshot::from_text("{apiVersion: v1, kind: Node, metadata: {name: node-1}}");
//! let mut sandbox = Sandbox::new(&Cluster::new(&node, &Default::default()));
//! sandbox.run("kubectl drain node-1", &[]);
//! sandbox.settle();
//! assert_eq!(sandbox.transcript().last().map(|(_, line)| line.as_str()), Some("node/node-1 drained"));
//! ```

mod apply;
mod call;
mod cascade;
mod columns;
mod commands;
mod complete;
mod create;
mod delete;
mod describe;
mod events;
mod fields;
mod filters;
mod get;
mod json_path;
mod marks;
mod nodes;
mod other_columns;
mod patch;
mod pod_status;
mod process;
mod real_flags;
mod resources;
mod rollout;
mod table;
mod types;
mod watch;
mod workloads;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use self::cascade::{Cascade, Turn};
use self::process::Process;
pub(crate) use self::resources::Object;
use crate::Error;
use crate::cluster::Cluster;
use crate::engine::Sim;
use crate::model::{Millis, SECOND, Strategy, WorkloadId, millis, seconds};
use crate::playback::Playback;

/// The clock's step, in seconds. Waiting commands look at the cluster this often.
pub const TICK: f64 = 0.25;
/// The clock stops when nothing is due this soon, so that a five-minute toleration does not run out while someone reads.
const FORESIGHT: Millis = 90 * SECOND;
/// It also stops for a command that has hung for this long, and never runs for longer at one go.
const PATIENCE: Millis = 3600 * SECOND;

/// A file in the editor: its name and its text.
pub type File = (String, String);

/// What a line of the terminal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Voice {
    /// A command, as typed.
    Typed,
    /// kubectl's standard output.
    Out,
    /// kubectl's standard error.
    Err,
    /// The sandbox's own words, which kubectl would not print.
    Aside,
}

/// A cluster, and the commands typed at it. A clone is a fork.
#[derive(Clone)]
pub struct Sandbox {
    cluster: Cluster,
    pub(crate) sim: Sim,
    processes: Vec<Process>,
    /// The moment and the process of the last `clear`.
    cleared: Option<(Millis, usize)>,
    kept: FxHashMap<WorkloadId, Kept>,
    /// When each namespace or quota that the input lacks was made, by its type and key.
    made: FxHashMap<String, Millis>,
    /// How long a lesson's cluster had been there at the start.
    age: Option<Millis>,
}

/// What the API server stores of a workload, and the engine has no use for.
#[derive(Clone, Default)]
struct Kept {
    /// The digest of the template last applied.
    applied: Option<u64>,
    /// The `rollingUpdate` block, which stays in place under `OnDelete`.
    rolling: Option<Strategy>,
}

impl Sandbox {
    /// An empty terminal at the time of the input.
    pub fn new(cluster: &Cluster) -> Self {
        let (processes, kept, made) = Default::default();
        Self { cluster: cluster.clone(), sim: Sim::new(cluster), processes, cleared: None, kept, made, age: None }
    }

    /// The same once `setup` has been run unseen, `age` ago.
    pub(crate) fn prepared(cluster: &Cluster, setup: &[String], files: &[File], age: Millis) -> Result<Self, Error> {
        let mut sandbox = Self::new(cluster);
        let cluster = cluster.after(|sim| {
            std::mem::swap(&mut sandbox.sim, sim);
            for line in setup {
                sandbox.run(line, files);
                sandbox.sim.run_until(0);
                sandbox.poll();
                if sandbox.exit_code() != Some(0) || sandbox.sim.now > 0 {
                    let said = sandbox.transcript().pop().filter(|_| sandbox.exit_code().is_some_and(|code| code > 0));
                    let cause = said.map_or("it does not return at once".into(), |(_, line)| line);
                    return Err(Error::new(format!("the setup command `{line}` fails: {cause}")));
                }
            }
            std::mem::swap(&mut sandbox.sim, sim);
            Ok(())
        })?;
        Ok(Self { kept: sandbox.kept, age: Some(age), ..Self::new(&cluster.older_by(age)) })
    }

    /// Lets up to so many [`TICK`]s pass, for as long as it [is busy](Self::is_busy).
    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..Millis::from(ticks).min(PATIENCE / millis(TICK)) {
            if !self.is_busy() {
                return;
            }
            self.tick();
        }
    }

    /// Lets time pass until the cluster [is quiet](Self::is_quiet).
    pub fn settle(&mut self) {
        let limit = self.sim.now + PATIENCE;
        while !self.is_quiet() && self.sim.now < limit {
            self.tick();
        }
    }

    /// Whether nothing is about to change. A command may still be running, in vain.
    pub fn is_quiet(&self) -> bool {
        self.sim.is_quiet_for(FORESIGHT) && !self.processes.iter().any(Process::has_deadline)
    }

    /// Whether the clock should run.
    pub fn is_busy(&self) -> bool {
        let is_fresh = |process: &Process| process.is_running() && self.sim.now - process.started < PATIENCE;
        !self.is_quiet() || self.processes.iter().any(is_fresh)
    }

    /// The seconds that have passed.
    pub fn seconds(&self) -> f64 {
        seconds(self.sim.now)
    }

    /// All that has happened so far, to be drawn.
    pub fn playback(&self) -> Playback {
        Playback::new(&self.sim, "The sandbox".into()).of(&self.cluster)
    }

    fn tick(&mut self) {
        self.sim.run_until(self.sim.now + millis(TICK));
        self.poll();
    }
}
