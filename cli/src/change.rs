//! `--change`: any operation, answered for the changed cluster and compared with the unchanged one.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::process::ExitCode;

use drainplan_core::cluster::Cluster;
use drainplan_core::document::{Document, Medium};
use drainplan_core::plan::Scripts;
use drainplan_core::report::{Finding, Unchecked};
use drainplan_core::review::{Change, Outcome, ReviewOptions, ReviewReport};
use drainplan_core::snapshot::Snapshot;
use serde_json::{Value, json};

use crate::output::{Answer, OutputArgs, remark};
use crate::{Result, input};

#[derive(clap::Args)]
#[command(next_help_heading = "Reviewing a change")]
pub struct ChangeArgs {
    /// New manifests to lay over the input, which is a cluster or the old manifests: a file, a folder, or -; repeatable
    #[arg(long, value_name = "PATH")]
    change: Vec<PathBuf>,
    /// The namespace of manifests that name none, and of the workload to roll
    #[arg(short, long)]
    pub namespace: Option<String>,
    /// The size of the default cluster, for an input with no nodes [default: what the old manifests need, at least 3]
    #[arg(long, value_name = "N")]
    default_nodes: Option<u32>,
    /// Whether an object that only the old manifests have is deleted [default: true]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    prune: Option<bool>,
    /// The change is a new application, with no old side: review it by itself, with no -f
    #[arg(long, requires = "change")]
    pub new: bool,
    /// Standard input can be read only once.
    #[arg(skip)]
    read: OnceCell<Snapshot>,
}

impl ChangeArgs {
    pub fn is_given(&self) -> bool {
        !self.change.is_empty()
    }

    pub fn manifests(&self) -> Result<Option<Snapshot>> {
        if self.is_given() && self.read.get().is_none() {
            _ = self.read.set(input::read(&self.change)?);
        }
        Ok(self.read.get().cloned())
    }

    /// `base`, with whatever was given laid over it.
    pub fn over(&self, mut base: ReviewOptions) -> ReviewOptions {
        base.namespace = self.namespace.clone().unwrap_or(base.namespace);
        base.default_nodes = self.default_nodes.or(base.default_nodes);
        base.prune = self.prune.unwrap_or(base.prune);
        base
    }

    /// Prints what `ask` makes of the cluster, or of the changed cluster and how that differs.
    /// Its second argument is always the cluster without the change.
    pub fn deliver<A: Answer>(
        &self,
        operation: &str,
        cluster: &Cluster,
        output: &OutputArgs,
        ask: impl Fn(&Cluster, &Cluster) -> Result<A>,
    ) -> Result<ExitCode> {
        if self.new {
            return Err("--new is for a review: drainplan review --new --change PATH".into());
        }
        let Some(manifests) = self.manifests()? else {
            if self.default_nodes.is_some() || self.prune.is_some() {
                return Err("--default-nodes and --prune are about a change; give one with --change".into());
            }
            return output.deliver(&ask(cluster, cluster)?);
        };
        let change = Change::new(cluster, &manifests, &self.over(ReviewOptions::default()))?;
        let answer = ask(change.after(), change.before())?;
        // The change may create the very workload or node that is asked about.
        let before = ask(change.before(), change.before())
            .inspect_err(|why| remark("note", &format!("Without the change, {why}")))
            .ok();
        let before = before.as_ref().map_or(Outcome { completes: true, findings: &[] }, outcome);
        let review = change.compare(operation, before, outcome(&answer));
        let findings = [change.findings(), answer.findings()].concat();
        let unchecked = [&review.unchecked, answer.unchecked()].concat();
        let mut json = serde_json::to_value(answer.json())?;
        (json["findings"], json["unchecked"], json["change"]) = (json!(findings), json!(unchecked), json!(review));
        output.deliver(&Changed { operation, answer, review, findings, unchecked, json })
    }
}

fn outcome(answer: &impl Answer) -> Outcome<'_> {
    Outcome { completes: answer.completes(), findings: answer.findings() }
}

struct Changed<'a, A> {
    operation: &'a str,
    answer: A,
    review: ReviewReport,
    /// The change's own, then the operation's.
    findings: Vec<Finding>,
    unchecked: Vec<Unchecked>,
    json: Value,
}

impl<A: Answer> Answer for Changed<'_, A> {
    fn completes(&self) -> bool {
        self.answer.completes()
    }

    fn findings(&self) -> &[Finding] {
        &self.findings
    }

    fn new_findings(&self) -> Option<&[Finding]> {
        Some(&self.review.findings)
    }

    fn unchecked(&self) -> &[Unchecked] {
        &self.unchecked
    }

    fn document(&self, medium: Medium) -> Document<'_> {
        let heading = format!("The {}, with the change", self.operation);
        Answer::document(&self.review, medium).followed_by(heading, self.answer.document(medium))
    }

    fn json(&self) -> &impl serde::Serialize {
        &self.json
    }

    fn kubectl(&self) -> &[String] {
        self.answer.kubectl()
    }

    fn scripts(&self) -> Result<Scripts> {
        self.answer.scripts()
    }
}
