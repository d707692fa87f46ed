//! Notes what is wrong with a source, and what in it is passed over.

use serde_json::Value;

use super::{Collector, Head, List, Origin};
use crate::snapshot::paths::Bundle;
use crate::snapshot::problem::{Problem, ProblemKind};
use crate::snapshot::{Kind, limits};

impl Collector {
    pub fn cut_off(&mut self, line: usize) {
        self.list = List::default();
        self.report_once(Problem::of(ProblemKind::CutOff).at(line));
    }

    /// The syntax shows that what came before is whole, with or without its status.
    pub fn saw_ending(&mut self) {
        self.source.statusless.1 = None;
    }

    pub fn saw_text(&mut self) {
        self.source.has_text = true;
    }

    /// Helm names each document's template in a comment, after the `---` that starts it.
    pub fn saw_between_documents(&mut self, line: &str) {
        match line.strip_prefix("# Source: ") {
            Some(template) => self.source.template = Some(template.chars().take(255).collect()),
            None if line.starts_with("---") => self.source.template = None,
            None => {}
        }
    }

    pub fn saw_command(&mut self, asks_for_budgets: bool) {
        self.source.asked_for_others = !asks_for_budgets;
    }

    pub fn forbidden(&mut self, kind: Kind, line: usize) {
        self.source.understood = true;
        if self.notes.forbidden.insert(kind) {
            self.report(Problem::forbidden(kind).at(line));
        }
    }

    /// Kinds that kubectl could not list at all, or only in one namespace, in one line.
    pub fn forbidden_together(&mut self, altogether: &[Kind], in_other_namespaces: &[Kind]) {
        self.notes.forbidden.extend(altogether.iter().chain(in_other_namespaces));
        if let Some(problem) = Problem::forbidden_together(altogether, in_other_namespaces) {
            self.report_in("", problem);
        }
    }

    pub fn listed(&mut self, kind: Kind) {
        self.notes.listed.insert(kind);
    }

    pub fn failed(&mut self, kind: Kind) {
        let message = format!("kubectl failed to list {}, so objects may be missing.", kind.plural());
        self.report_in("", Problem::of(ProblemKind::KubectlError).saying(message));
    }

    pub fn not_read(&mut self, name: &str) {
        self.not_read.add(Problem { source: name.to_owned(), ..Problem::of(ProblemKind::NotRead) });
    }

    pub fn saw_dumped_logs(&mut self) {
        self.source.understood = true;
        self.notes.bundle.get_or_insert(Bundle::ClusterInfoDump);
    }

    /// If the source was faulty or made no sense, and `cause` knows why, reports that in place of its many effects.
    pub fn explain(&mut self, cause: impl FnOnce() -> Option<ProblemKind>) {
        let Some(kind) = (self.source.is_faulty || !self.source.understood).then(cause).flatten() else { return };
        let (listed, unlisted) = self.source.earlier_problems;
        let own = self.notes.problems.split_off(listed);
        self.notes.problems.extend(own.into_iter().filter(|problem| !is_fault(problem.kind)));
        (self.notes.more_problems, self.source.statusless.1) = (unlisted, None);
        self.report_once(Problem::of(kind));
    }

    pub fn report(&mut self, problem: Problem) {
        self.source.understood = true;
        self.source.is_faulty |= is_fault(problem.kind);
        let is_stray = matches!(
            problem.kind,
            ProblemKind::Empty | ProblemKind::NotKubernetes | ProblemKind::TableOutput | ProblemKind::DescribeOutput
        );
        match is_stray && self.source.origin == Origin::Found {
            true => _ = self.source.stray.get_or_insert(problem),
            false => self.report_in(&self.source.name.clone(), problem),
        }
    }

    /// Reports a problem with something other than the text that is being read.
    pub fn report_in(&mut self, source: &str, problem: Problem) {
        self.notes.damaged |= problem.kind.loses_objects();
        if self.notes.problems.len() >= limits::PROBLEMS && problem.kind != ProblemKind::Limit {
            self.notes.more_problems = self.notes.more_problems.saturating_add(1);
            return;
        }
        self.notes.problems.push(Problem { source: source.to_owned(), ..problem });
    }

    /// Reports a problem unless this source has had one of its kind.
    pub fn report_once(&mut self, problem: Problem) {
        if !self.source.reported.contains(&problem.kind) {
            self.source.reported.push(problem.kind);
            self.report(problem);
        }
    }

    /// Reports a problem after which the rest of the source is not read.
    pub fn refuse(&mut self, problem: Problem) {
        self.source.refused = true;
        self.report_once(problem);
    }

    pub fn has_refused(&self) -> bool {
        self.source.refused
    }

    pub(super) fn pass_over(&mut self, head: &Head, tree: &Value, line: usize) {
        self.source.understood = true;
        self.source.statusless.1 = None;
        if head.kind == "Table" && !tree["columnDefinitions"].is_null() {
            return self.report_once(Problem::of(ProblemKind::TableResponse).at(line));
        }
        if head.kind == "Status" && tree["status"] == "Failure" {
            return match tree["details"]["kind"].as_str().and_then(Kind::of_resource) {
                Some(kind) if tree["reason"] == "Forbidden" => self.forbidden(kind, line),
                _ => self.report_once(Problem::of(ProblemKind::KubectlError).at(line)),
            };
        }
        let meant = Kind::meant_by(&head.api_version, &head.kind);
        let hint = meant
            .map(|kind| format!("it should have `apiVersion: {}` and `kind: {}`", kind.api_version(), kind.name()));
        let is_name = head.kind.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if let Some(cause) = hint.or_else(|| (!is_name).then(|| "its `kind` is not the name of one".to_owned())) {
            let name = tree["metadata"]["name"].as_str().map(str::to_owned);
            return self.report(Problem::broken(name, &cause).at(line));
        }
        let name = match head.api_version.split_once('/') {
            _ if self.notes.passed_over.len() >= limits::KINDS || head.kind.len() > 63 => "other".to_owned(),
            Some((group, _)) if Kind::of("", &head.kind).is_some() => format!("{}.{group}", head.kind),
            _ => head.kind.clone(),
        };
        self.count_passed_over(name);
    }

    pub(super) fn count_passed_over(&mut self, kind: String) {
        self.source.understood = true;
        let count = self.notes.passed_over.entry(kind).or_default();
        *count = count.saturating_add(1);
    }
}

fn is_fault(kind: ProblemKind) -> bool {
    matches!(kind, ProblemKind::BrokenObject | ProblemKind::CutOff)
}
