//! A change to a DaemonSet, Deployment or StatefulSet, from the API server's answer to the last new pod.
//!
//! ```
//! use drainplan_core::cluster::Assumptions;
//! use drainplan_core::rollout::{Baseline, Rollout, RolloutOptions, Target};
//!
//! let mut target = Target::default();
//! target.nodes = Some(2000);
//! let baseline = Baseline::sketch(&target, &Assumptions::default())?;
//! let mut options = RolloutOptions::default();
//! (options.max_unavailable, options.startup) = (Some("10%".into()), Some(30.0));
//! assert_eq!(Rollout::run(&baseline, &options)?.report().seconds, Some(350.0));
//! # Ok::<(), drainplan_core::Error>(())
//! ```

pub(crate) mod api;
mod baseline;
mod caveats;
mod chart;
pub(crate) mod checkup;
mod compare;
pub(crate) mod findings;
pub(crate) mod fleet;
mod headline;
pub(crate) mod history;
mod options;
mod pace;
mod phrases;
mod report;
mod request;
mod run;
pub(crate) mod settings;
pub(crate) mod status;
mod target;
mod watch;

pub use self::baseline::Baseline;
pub(crate) use self::baseline::Provided;
#[doc(hidden)]
pub use self::chart::Chart;
pub use self::compare::{Alternative, Comparison};
pub use self::options::RolloutOptions;
pub use self::report::{Outcome, RolloutReport};
pub use self::request::{Request, Source};
pub use self::run::Rollout;
pub use self::settings::Settings;
pub use self::target::Target;
