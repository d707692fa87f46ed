//! `drainplan review`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use drainplan_core::document::{Document, Extras, Medium};
use drainplan_core::report::{Finding, State, Unchecked};
use drainplan_core::review::{Applying, Review, ReviewOptions, ReviewReport};
use drainplan_core::scenario::Operation;

use crate::check::{now, read_waivers};
use crate::drain::NodeArgs;
use crate::output::{Answer, remark};
use crate::{Result, progress};

/// What a scenario calls a review.
const OPERATION: &str = "review";

pub const EXAMPLES: &str = "\
Each node is drained alone, before and after, with --ignore-daemonsets, --delete-emptydir-data and --force unless you
set them to false. Name nodes, or give --selector, to try only those.

Examples:
  # What do these manifests do to the next drain of this cluster?
  drainplan review -f cluster.yaml --complete --change deploy/ -n shop

  # With no access to the cluster: old against new, as a comment for the pull request
  helm template web chart/ | drainplan review -f old.yaml --change - -o markdown

  # The first version of an application
  kustomize build deploy/ | drainplan review --new --change -

Exit status: 1 if the change brings a new error, 0 if not, 2 for bad input or usage.";

#[derive(clap::Args)]
pub struct ReviewArgs {
    /// A YAML file of accepted findings, as for `drainplan check`
    #[arg(long, value_name = "FILE")]
    waivers: Option<PathBuf>,
    #[command(flatten)]
    nodes: NodeArgs,
}

impl ReviewArgs {
    pub fn run(&self) -> Result<ExitCode> {
        run(&self.nodes, self.waivers.as_deref())
    }
}

pub fn run(args: &NodeArgs, waivers: Option<&Path>) -> Result<ExitCode> {
    let waivers = read_waivers(waivers)?;
    let over = |base: ReviewOptions| -> Result<ReviewOptions> {
        let mut options = args.change.over(base);
        options.drain = args.kubectl.over(options.drain, &args.nodes)?;
        Ok(options)
    };
    if args.output.wants_kubectl() {
        return Err("a review has no one transcript; name a node: drainplan drain NODE --change PATH -o kubectl".into());
    }
    let mut options = over(ReviewOptions::default())?;
    options.drain.notes.iter().for_each(|note| remark("note", note));
    let scenario = match (args.change.new, args.input.is_given()) {
        (true, true) => {
            return Err("--new says that there is no old side; leave out either it, or -f and --live".into());
        }
        (true, false) => args.input.empty_scenario()?,
        (false, _) => args.input.scenario()?,
    };
    if scenario.operation.name == OPERATION && !scenario.operation.settings.is_null() {
        let saved = serde_json::from_value(scenario.operation.settings.clone());
        options = over(saved.map_err(|error| format!("the scenario's review cannot be read: {error}"))?)?;
    }
    let manifests =
        args.change.manifests()?.or_else(|| scenario.operation.attachments.get(ReviewOptions::CHANGE).cloned());
    let manifests = manifests.ok_or("there is nothing to review; give the new manifests with --change PATH")?;

    let mut applying = Applying::new(&args.input.cluster_of(&scenario)?, &manifests, &options)?;
    progress::shown("Playing rollouts", || Ok(applying.step().then(|| applying.progress())))?;
    let mut review = Review::of(applying.finish(), &options)?;
    progress::shown("Draining each node", || Ok(review.step()?.then(|| review.progress())))?;
    let mut operation = Operation::new(OPERATION, serde_json::to_value(&options)?);
    operation.attachments.insert(ReviewOptions::CHANGE.into(), manifests);
    args.save.save(scenario, operation)?;
    args.output.deliver(&review.report_waiving(&waivers, now()?))
}

impl Answer for ReviewReport {
    fn completes(&self) -> bool {
        self.state != State::Fail
    }

    fn findings(&self) -> &[Finding] {
        &self.findings
    }

    fn new_findings(&self) -> Option<&[Finding]> {
        Some(&self.findings)
    }

    fn unchecked(&self) -> &[Unchecked] {
        &self.unchecked
    }

    fn document(&self, medium: Medium) -> Document<'_> {
        ReviewReport::document(self, &Extras { medium, ..Extras::default() })
    }

    fn json(&self) -> &impl serde::Serialize {
        self
    }

    fn kubectl(&self) -> &[String] {
        &[]
    }
}
