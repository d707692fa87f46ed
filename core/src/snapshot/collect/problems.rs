//! Notes what is wrong with a source, and what in it is passed over.

use serde_json::Value;

use super::{Collector, Head, List};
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

    pub fn saw_command(&mut self, asks_for_budgets: bool) {
        self.source.asked_for_others = !asks_for_budgets;
    }

    pub fn forbidden(&mut self, kind: Kind, line: usize) {
        self.source.understood = true;
        if self.notes.forbidden.insert(kind) {
            self.report(Problem::forbidden(kind).at(line));
        }
    }

    pub fn report(&mut self, problem: Problem) {
        self.source.understood = true;
        self.notes.damaged |= problem.kind.loses_objects();
        if self.notes.problems.len() >= limits::PROBLEMS && problem.kind != ProblemKind::Limit {
            self.notes.more_problems = self.notes.more_problems.saturating_add(1);
            return;
        }
        self.notes.problems.push(Problem { source: self.source.name.clone(), ..problem });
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
        let counts = &mut self.notes.passed_over;
        let name = match head.api_version.split_once('/') {
            _ if counts.len() >= limits::KINDS || head.kind.len() > 63 => "other".to_owned(),
            Some((group, _)) if Kind::of("", &head.kind).is_some() => format!("{}.{group}", head.kind),
            _ => head.kind.clone(),
        };
        let count = counts.entry(name).or_default();
        *count = count.saturating_add(1);
    }
}
