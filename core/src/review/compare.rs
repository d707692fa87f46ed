//! Which findings are new. A rollout renames and moves pods, so a finding is known by its id and the workloads and
//! budgets that it is about, on whichever node it shows.

use std::collections::BTreeSet;

use super::budgets::BUDGET_TIGHTER;
use super::reshuffle::Reshuffle;
use super::{Change, ReviewReport, Trend, headline};
use crate::analysis::findings::holds::BUDGET_ALLOWS_NONE;
use crate::analysis::{caveats, findings};
use crate::cluster::Cluster;
use crate::model::{PodId, World};
use crate::report::words::{agree, count, list};
use crate::report::{Class, Finding, Rule, SCHEMA_VERSION, Severity, Subject, SubjectKind};

pub(super) const RULES: &[&Rule] = &[&PROBLEM_SPREADS];

/// How an operation went on one of the two clusters.
#[derive(Clone, Copy, Debug)]
pub struct Outcome<'a> {
    /// Whether it completes.
    pub completes: bool,
    /// Its findings.
    pub findings: &'a [Finding],
}

/// One operation on both.
pub(super) struct Trial<'a> {
    pub node: Option<&'a str>,
    pub before: Outcome<'a>,
    pub after: Outcome<'a>,
}

/// A finding's id, with the lasting name of one of its objects. That is empty if it has none.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Mark<'a> {
    id: &'a str,
    object: String,
}

/// The findings of one trial.
type Marks<'a> = Vec<(&'a Finding, BTreeSet<Mark<'a>>)>;

/// A finding that one side has and the other lacks.
struct Novelty<'a> {
    finding: &'a Finding,
    marks: BTreeSet<Mark<'a>>,
    /// Whether the other side has it for some of its objects.
    is_partial: bool,
    trials: Vec<usize>,
}

impl Change {
    /// What got better or worse for one operation, such as a `drain`, that was run on both clusters.
    pub fn compare(&self, operation: &str, before: Outcome, after: Outcome) -> ReviewReport {
        let (report, _) = report(self, &[Trial { node: None, before, after }]);
        headline::conclude(
            report,
            self,
            Some(headline::Compared { name: operation, completed: before.completes, completes: after.completes }),
        )
    }
}

/// The report, with no headline or nodes yet, and each trial's trend.
pub(super) fn report(change: &Change, trials: &[Trial]) -> (ReviewReport, Vec<Trend>) {
    let before: Vec<Marks> = trials.iter().map(|trial| marks(change.before(), trial.before.findings)).collect();
    let after: Vec<Marks> = trials.iter().map(|trial| marks(change.after(), trial.after.findings)).collect();
    let new = novelties(&after, &before, |_| true);
    let worse = gravely_hit(&new);
    // A drain that now sticks evicts less, which mends nothing.
    let sticks = |at: usize| !trials[at].after.completes && worse.contains(&at);
    let mut gone = novelties(&before, &after, |at| !sticks(at));
    let hidden: Vec<_> = (0..trials.len()).filter(|&at| sticks(at)).flat_map(|at| &before[at]).collect();
    gone.retain(|it| hidden.iter().all(|(_, marks)| marks.is_disjoint(&it.marks)));
    // Nor does luck with where a rollout puts its pods.
    let reshuffle = Reshuffle::of(change);
    gone.retain_mut(|it| {
        it.is_partial |= it.marks.extract_if(.., |mark| reshuffle.decides(it.finding, &mark.object)).count() > 0;
        !it.marks.is_empty()
    });
    let is_earned = |at: usize| {
        let errors = before[at].iter().filter(|(finding, _)| finding.severity == Severity::Error);
        let mut causes = errors.flat_map(|(finding, marks)| marks.iter().map(move |mark| (finding, &mark.object)));
        causes.any(|(finding, object)| !reshuffle.decides(finding, object))
    };
    let better = gravely_hit(&gone);

    let flipped = |from: bool| {
        (0..trials.len()).filter(move |&at| (trials[at].before.completes, trials[at].after.completes) == (from, !from))
    };
    let net = flipped(false).count().cmp(&flipped(true).count());
    let trend = |at: usize| match (trials[at].before.completes, trials[at].after.completes) {
        (false, true) if (net.is_gt() && is_earned(at)) || better.contains(&at) => Trend::Better,
        (true, false) if net.is_lt() => Trend::Worse,
        _ if worse.contains(&at) => Trend::Worse,
        _ if better.contains(&at) => Trend::Better,
        _ if grave_marks(&before[at]) != grave_marks(&after[at]) => Trend::Moved,
        _ => Trend::Same,
    };

    let mut findings: Vec<Finding> = new.iter().map(|novelty| novelty.told(change.after(), trials)).collect();
    let unexplained: Vec<usize> = flipped(true).filter(|at| net.is_lt() && !worse.contains(at)).collect();
    findings.extend(spreads(trials, &unexplained));
    // The drain's own finding says more than that a budget is tighter.
    let is_told = |own: &Finding| {
        let is_about_it = |it: &Finding| it.is(&BUDGET_ALLOWS_NONE) && it.subjects.first() == own.subjects.first();
        own.is(&BUDGET_TIGHTER) && findings.iter().any(is_about_it)
    };
    let own: Vec<Finding> = change.findings.iter().filter(|own| !is_told(own)).cloned().collect();
    findings.extend(own);
    Finding::rank(&mut findings);

    let lacks_room = findings.iter().any(|finding| finding.unplaced.is_some()) && change.default_nodes.is_none();
    let autoscaler = change.after().coverage.node_autoscaler.filter(|_| lacks_room);
    let report = ReviewReport {
        waived: Vec::new(),
        schema_version: SCHEMA_VERSION,
        kubernetes_version: change.after().world.version.to_string(),
        state: crate::report::State::Pass,
        headline: String::new(),
        basis: change.basis(),
        command: None,
        objects: change.objects.clone(),
        nodes: Vec::new(),
        findings,
        resolved: gone
            .iter()
            .map(|novelty| novelty.told(change.before(), trials))
            .chain(change.resolved.iter().cloned())
            .collect(),
        unchecked: change.unchecked.iter().cloned().chain(autoscaler.map(caveats::of_autoscaler)).collect(),
        assumed: change.assumed.clone(),
    };
    (report, (0..trials.len()).map(trend).collect())
}

fn marks<'a>(cluster: &Cluster, findings: &'a [Finding]) -> Marks<'a> {
    let of = |finding: &'a Finding| {
        let named = finding.subjects.iter().filter(|subject| subject.kind != SubjectKind::Node);
        let mut objects: Vec<String> = named.map(|it| lasting_name(&cluster.world, it)).collect();
        objects.extend(objects.is_empty().then(String::new));
        objects.into_iter().map(|object| Mark { id: &finding.id, object }).collect()
    };
    findings.iter().map(|finding| (finding, of(finding))).collect()
}

/// By its id, since a caller's findings may have come through JSON.
fn harm_rule(id: &str) -> Option<&'static Rule> {
    findings::blockers::RULES.iter().copied().chain(findings::harm_rules()).find(|rule| rule.id == id)
}

/// A pod goes by its workload. One that the run made is not in this world, but its name starts with its workload's.
fn lasting_name(world: &World, subject: &Subject) -> String {
    let id = PodId(subject.id);
    let owner = match world.pods.get(id).filter(|pod| pod.key() == subject.name) {
        _ if subject.kind != SubjectKind::Pod => None,
        Some(_) => world.top_of_pod(id),
        None => {
            let (namespace, name) = subject.name.split_once('/').unwrap_or_default();
            let is_named_after = |maker: &str| name.strip_prefix(maker).is_some_and(|rest| rest.starts_with('-'));
            let makers =
                world.workloads.iter().filter(|(_, it)| *it.namespace == *namespace && is_named_after(&it.name));
            makers.max_by_key(|(_, it)| it.name.len()).map(|(id, _)| world.top(id))
        }
    };
    owner.map_or_else(|| subject.name.clone(), |owner| world.workloads[owner].key())
}

fn novelties<'a>(side: &[Marks<'a>], other: &[Marks<'a>], counts: impl Fn(usize) -> bool) -> Vec<Novelty<'a>> {
    let mut known: BTreeSet<Mark> = other.iter().flatten().flat_map(|(_, marks)| marks).cloned().collect();
    for Mark { id, object } in known.clone() {
        let lesser = harm_rule(id).into_iter().flat_map(|rule| rule.outweighs);
        known.extend(lesser.map(|rule| Mark { id: rule.id, object: object.clone() }));
    }
    let mut found: Vec<Novelty> = Vec::new();
    for (at, findings) in side.iter().enumerate().filter(|(at, _)| counts(*at)) {
        for (finding, all) in findings {
            let marks: BTreeSet<Mark> = all.iter().filter(|mark| !known.contains(*mark)).cloned().collect();
            match found.iter_mut().find(|earlier| marks.is_subset(&earlier.marks)) {
                _ if marks.is_empty() => {}
                Some(earlier) if earlier.trials.last() == Some(&at) => {}
                Some(earlier) => earlier.trials.push(at),
                None => found.push(Novelty { finding, is_partial: marks.len() < all.len(), marks, trials: vec![at] }),
            }
        }
    }
    found
}

fn gravely_hit(novelties: &[Novelty]) -> BTreeSet<usize> {
    let grave = novelties.iter().filter(|novelty| novelty.finding.severity >= Severity::Warning);
    grave.flat_map(|novelty| novelty.trials.iter().copied()).collect()
}

fn grave_marks<'a>(marks: &'a Marks) -> BTreeSet<&'a Mark<'a>> {
    marks.iter().filter(|(finding, _)| finding.severity >= Severity::Warning).flat_map(|(_, marks)| marks).collect()
}

const PROBLEM_SPREADS: Rule = Rule {
    id: "problem-spreads",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "A problem that the cluster already had stops more nodes.",
    remedy: "Follow the remedy of that problem.",
    ..Rule::DEFAULT
};

/// Drains that stop for a cause that the cluster already had, as when a workload that never lets go gets more pods.
fn spreads(trials: &[Trial], stopped: &[usize]) -> Option<Finding> {
    let cause = trials[*stopped.first()?].after.findings.first()?;
    let nodes: Vec<&str> = stopped.iter().filter_map(|&at| trials[at].node).collect();
    let what = if nodes.is_empty() { "it".into() } else { list(&nodes) };
    let title = format!("a problem that the cluster already had now stops {what}");
    Some(Finding::new(&PROBLEM_SPREADS, title).remedy(&cause.remedy).detail(format!("{}.", cause.title)))
}

impl Novelty<'_> {
    /// The finding, narrowed to the objects for which it is new, and with the nodes where it shows.
    fn told(&self, cluster: &Cluster, trials: &[Trial]) -> Finding {
        let mut finding = self.finding.clone();
        let names: Vec<&str> = self.marks.iter().map(|mark| &*mark.object).collect();
        match harm_rule(&finding.id).and_then(|rule| rule.predicate).filter(|_| self.is_partial) {
            Some([one, several]) => {
                let who = if names.len() > 2 { count(names.len(), "workload") } else { list(&names) };
                finding.title = format!("{who} {}", agree(names.len(), one, several));
                finding.subjects.retain(|subject| names.contains(&&*lasting_name(&cluster.world, subject)));
                // Each line of such a finding opens with the name of its object.
                let is_theirs = |line: &String| {
                    finding.subjects.iter().any(|subject| line.split([' ', ':']).next() == Some(&subject.name))
                };
                finding.details.retain(is_theirs);
            }
            None if self.is_partial => {
                finding.details.push(format!("The change makes the difference for {}.", list(&names)))
            }
            None => {}
        }
        let nodes: Vec<&str> = self.trials.iter().filter_map(|&at| trials[at].node).collect();
        if let [first, others @ ..] = nodes.as_slice() {
            finding.title = format!("when {first} is drained, {}", finding.title);
            finding.details.extend((!others.is_empty()).then(|| format!("Likewise on {}.", list(others))));
        }
        finding
    }
}
