//! The whole search for an operation's fixes, in steps between which a caller can show progress or stop.

use std::rc::Rc;

use super::candidates::Ladder;
use super::operation::{Attempt, Operation};
use super::search::{Search, Trial};
use super::together::{MOST_FINDINGS, Together};
use super::{FindingFixes, Fixes};
use crate::cluster::Cluster;
use crate::report::USUAL_RUNS;

/// The set that makes the operation pass comes first, since the work may not reach to every finding.
pub struct FixSearch {
    /// `None` if there is nothing to try fixes against.
    search: Option<Search>,
    together: Together,
    findings: Vec<FindingFixes>,
    /// For the next finding: the ladders that are left, and the cures so far.
    under_way: Option<(std::vec::IntoIter<Ladder>, Vec<Trial>)>,
}

impl FixSearch {
    pub(crate) fn new(cluster: &Cluster, operation: Rc<dyn Operation>, attempt: Option<Attempt>) -> Self {
        let search = attempt.map(|attempt| Search::new(cluster, operation, attempt));
        Self { search, together: Together::new(), findings: Vec::new(), under_way: None }
    }

    /// Tries a few more candidates. False once none is left.
    pub fn step(&mut self) -> bool {
        let Some(search) = &self.search else { return false };
        if !matches!(self.together, Together::Done(_)) {
            self.together = std::mem::replace(&mut self.together, Together::Done(None)).step(search);
            return true;
        }
        let Some(finding) = search.grave().nth(self.findings.len()) else { return false };
        let is_tried = self.findings.len() < MOST_FINDINGS;
        let (mut ladders, mut cures) = self.under_way.take().unwrap_or_else(|| {
            (if is_tried { search.case(finding).ladders() } else { Vec::new() }.into_iter(), Vec::new())
        });
        if let Some(ladder) = ladders.next() {
            cures.extend(search.climb(finding, ladder));
            self.under_way = Some((ladders, cures));
            return true;
        }
        let why_none = cures.is_empty().then(|| match is_tried {
            true if search.is_spent() => "Not all were tried: the search reached its limit on work.".into(),
            true => search.case(finding).why_none().into(),
            false => "Not tried: deal with the graver findings first.".into(),
        });
        let (id, title) = (finding.id.clone(), finding.title.clone());
        self.findings.push(FindingFixes { id, title, fixes: search.offers(cures), why_none });
        true
    }

    /// How many parts are done, and how many there are: the set, and each finding.
    pub fn progress(&self) -> (usize, usize) {
        let findings = self.search.as_ref().map_or(0, |search| search.grave().count());
        (usize::from(matches!(self.together, Together::Done(_))) + self.findings.len(), 1 + findings)
    }

    /// Tries whatever is left.
    pub fn finish(mut self) -> Fixes {
        while self.step() {}
        let set = if let Together::Done(set) = self.together { set.map(|set| *set) } else { None };
        let (together, unfixed) = set.unzip();
        let has_fixes = together.is_some() || self.findings.iter().any(|entry| !entry.fixes.is_empty());
        let limit = self.search.and_then(|search| limit(&search, has_fixes));
        Fixes { findings: self.findings, together, unfixed: unfixed.unwrap_or_default(), limit }
    }
}

fn limit(search: &Search, has_fixes: bool) -> Option<String> {
    let stopped =
        search.is_spent().then(|| "The search stopped at its limit on work: try fewer nodes at a time.".to_owned());
    let capped = (has_fixes && search.runs().odds().capped)
        .then(|| format!("To bound the work, fixes were tried in fewer runs than the usual {USUAL_RUNS}."));
    [stopped, capped].into_iter().flatten().reduce(|one, other| format!("{one} {other}"))
}
