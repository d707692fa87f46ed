//! Trying candidates, and proving them.

use std::cell::{Cell, OnceCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use super::candidates::{Candidate, Case, Ladder, TIMEOUTS};
use super::edit::Edit;
use super::operation::{Attempt, Operation};
use super::{Fix, Loss, patch};
use crate::analysis::findings;
use crate::analysis::findings::holds::TIMEOUT;
use crate::analysis::findings::outage::OUTAGE;
use crate::analysis::runs::{self, Runs};
use crate::cluster::Cluster;
use crate::engine::Sim;
use crate::model::WorkloadId;
use crate::report::words::time;
use crate::report::{Class, Finding, Severity, State, SubjectKind};

/// The [work](Sim::work) after which no more candidates are played.
const MOST_WORK: u64 = 100_000_000;

/// What a finding says is wrong, in a form that can be looked for in another run: a sort, and an object's name.
type Problem<'a> = (&'a str, &'a str);

/// An operation that has been played, from which candidates are tried.
pub(super) struct Search {
    cluster: Cluster,
    operation: Rc<dyn Operation>,
    attempt: Attempt,
    runs: OnceCell<Runs>,
    /// Of this and all that are made from it.
    work: Rc<Cell<u64>>,
}

/// A candidate that has been played.
pub(super) struct Trial {
    pub candidate: Candidate,
    /// What making its edits costs, before the operation starts.
    side_effects: Vec<Finding>,
    pub after: Search,
}

/// From better to worse.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Badness {
    fails: bool,
    /// How many things go down or stay Pending.
    harms: usize,
}

/// The fixes for the first finding of which `part` gives a part.
pub(crate) fn fixes_of_part(
    cluster: &Cluster,
    operation: Rc<dyn Operation>,
    part: impl Fn(&Sim, &Finding) -> Option<Finding>,
) -> Option<Vec<Fix>> {
    let search = Search::new(cluster, operation.clone(), operation.attempt(cluster)?);
    let part = search.grave().find_map(|finding| part(&search.attempt.sim, finding))?;
    Some(search.offers(search.cures(&part)))
}

impl Search {
    pub fn new(cluster: &Cluster, operation: Rc<dyn Operation>, attempt: Attempt) -> Self {
        Self { cluster: cluster.clone(), operation, attempt, runs: OnceCell::new(), work: Rc::default() }
    }

    fn fork(&self, cluster: Cluster, operation: Rc<dyn Operation>) -> Option<Self> {
        let attempt = operation.attempt(&cluster)?;
        self.work.update(|work| work + attempt.sim.work());
        Some(Self { cluster, operation, attempt, runs: OnceCell::new(), work: self.work.clone() })
    }

    /// Whether the limit on work is reached.
    pub fn is_spent(&self) -> bool {
        self.work.get() > MOST_WORK
    }

    pub fn runs(&self) -> &Runs {
        self.runs.get_or_init(|| {
            let Attempt { sim, ending, .. } = &self.attempt;
            let runs = Runs::new(sim, ending.clone(), runs::BUDGET);
            self.work.update(|work| work + sim.work() * (runs.progress().1 as u64 - 1));
            runs.finished(&self.cluster, |cluster| self.operation.ending(cluster))
        })
    }

    /// The operation in a run of each other way of ending, the worst first.
    pub fn other_runs(&self) -> impl Iterator<Item = Self> {
        self.runs().others().into_iter().filter_map(|run| self.fork(self.cluster.in_run(run), self.operation.clone()))
    }

    pub fn completes(&self) -> bool {
        self.attempt.ending.completes
    }

    /// The cures as fixes, the least harmful first.
    pub fn offers(&self, mut cures: Vec<Trial>) -> Vec<Fix> {
        self.rank(&mut cures);
        cures.iter().enumerate().map(|(rank, trial)| self.describe(trial, rank == 0)).collect()
    }

    pub fn grave(&self) -> impl Iterator<Item = &Finding> {
        self.attempt.findings.iter().filter(|finding| finding.severity >= Severity::Warning)
    }

    pub fn case<'a>(&'a self, finding: &'a Finding) -> Case<'a> {
        Case {
            sim: &self.attempt.sim,
            finding,
            order: &self.attempt.order,
            cordons_first: self.operation.cordons_first(),
        }
    }

    /// The candidates that remove a finding, the least harmful first.
    pub fn cures(&self, finding: &Finding) -> Vec<Trial> {
        let ladders = self.case(finding).ladders().into_iter();
        let mut cures: Vec<Trial> = ladders.filter_map(|ladder| self.climb(finding, ladder)).collect();
        self.rank(&mut cures);
        cures
    }

    /// The first rung that removes the finding.
    pub fn climb(&self, finding: &Finding, ladder: Ladder) -> Option<Trial> {
        ladder.into_iter().take_while(|_| !self.is_spent()).find_map(|rung| self.cure(finding, rung))
    }

    fn rank(&self, cures: &mut [Trial]) {
        cures.sort_by_cached_key(|trial| (self.loss(trial), trial.candidate.is_guess, trial.after.badness()));
    }

    fn cure(&self, finding: &Finding, candidate: Candidate) -> Option<Trial> {
        let mut wanted = problems(finding);
        if wanted.iter().any(|(_, name)| candidate.only.iter().any(|only| only == name))
            && finding.class() != Class::Hold
        {
            wanted.retain(|(_, name)| candidate.only.iter().any(|only| only == name));
        }
        let mut trial = self.play(candidate.clone())?;
        // A remedy that slows the drain down may need a longer timeout to show its worth.
        for timeout in TIMEOUTS.iter().filter(|_| !finding.is(&TIMEOUT)) {
            // Skipping the wait takes a grace period, which the timeout may not cover.
            let skips = candidate.flags.iter().any(|flag| flag.starts_with("--skip-wait"));
            let hurried = |own: &Finding| own.is(&TIMEOUT) || skips && own.id == finding.id;
            if !trial.after.grave().any(hurried) {
                break;
            }
            let flags = [candidate.flags.clone(), vec![timeout.to_string()]].concat();
            trial = self.play(Candidate {
                title: format!("{}, with {timeout}", candidate.title),
                flags,
                ..candidate.clone()
            })?;
        }
        let brought: Vec<Problem> =
            trial.side_effects.iter().filter(|own| own.severity >= Severity::Warning).flat_map(problems).collect();
        let is_rid_of_it = |after: &Self| {
            let left = after.problems();
            wanted.iter().all(|problem| !left.contains(problem) && !brought.contains(problem))
        };
        let always_completes = |search: &Self| search.completes() && search.runs().always_completes();
        let is_proved = is_rid_of_it(&trial.after)
            && (trial.after.completes() || !self.completes())
            && trial.after.other_runs().all(|after| is_rid_of_it(&after))
            && (always_completes(&trial.after) || !always_completes(self));
        is_proved.then_some(trial)
    }

    pub fn play(&self, mut candidate: Candidate) -> Option<Trial> {
        let mut side_effects = Vec::new();
        if !candidate.edits.is_empty() {
            let rehearsal = self.rehearse(&candidate.edits)?;
            side_effects = findings::findings(&rehearsal, &self.cluster.coverage);
            let deletes_data = rehearsal
                .new_pods()
                .filter_map(|pod| rehearsal.origin(pod))
                .any(|old| rehearsal.world.pods[old].spec.has_local_data());
            let restarts = candidate.edits.iter().filter_map(|edit| rolled(&rehearsal, edit));
            if deletes_data
                || restarts.into_iter().any(|id| rehearsal.world.workloads[id].template.spec.has_local_data())
            {
                candidate.loses = Some(Loss::Data);
                candidate.cost += " What is in their emptyDir volumes is deleted.";
            }
            if rehearsal.now > 0 && !candidate.edits.iter().any(|edit| matches!(edit, Edit::AddNode { .. })) {
                candidate.cost += &format!(" It takes about {} beforehand.", time(rehearsal.now));
            }
        }
        let operation = self.operation.varied(&candidate.flags, &candidate.order)?;
        let after = self.fork(self.cluster.edited(&candidate.edits).ok()?, operation)?;
        Some(Trial { candidate, side_effects, after })
    }

    /// Makes the edits in real time, as their commands would. `None` if one of those would wait for ever.
    fn rehearse(&self, edits: &[Edit]) -> Option<Sim> {
        let mut sim = Sim::new(&self.cluster);
        for edit in edits {
            edit.apply(&mut sim).ok()?;
            sim.run();
            let scaled =
                if let Edit::Scale { workload, .. } = edit { workload.find_workload(&sim.world).ok() } else { None };
            if let Some(id) = scaled.or(rolled(&sim, edit)) {
                let (world, workload) = (&sim.world, &sim.world.workloads[id]);
                let is_updated = |pod| {
                    scaled.is_some()
                        || !world.pods[pod].is_active()
                        || world.pods[pod].revision == workload.template.digest
                };
                (world.counts(id).available >= workload.replicas && world.pods_of(id).all(is_updated)).then_some(())?;
            }
        }
        Some(sim)
    }

    /// With them come those that they outweigh: a workload that is down for good has not been spared the lesser harms.
    fn problems(&self) -> BTreeSet<Problem<'_>> {
        let mut found = BTreeSet::new();
        for finding in self.grave() {
            for (sort, name) in problems(finding) {
                found.insert((sort, name));
                found.extend(finding.rule().outweighs.iter().map(|lesser| (lesser.id, name)));
            }
        }
        found
    }

    fn consequences<'a>(&self, trial: &'a Trial) -> Vec<&'a Finding> {
        let known: BTreeSet<(&str, Problem)> =
            self.grave().flat_map(|own| problems(own).into_iter().map(|problem| (own.id.as_str(), problem))).collect();
        let is_new = |finding: &&Finding| {
            problems(finding).into_iter().any(|problem| !known.contains(&(finding.id.as_str(), problem)))
        };
        let beforehand = trial.side_effects.iter().filter(|finding| finding.severity >= Severity::Warning);
        beforehand.chain(trial.after.grave().filter(is_new)).collect()
    }

    fn loss(&self, trial: &Trial) -> Option<Loss> {
        // What follows from that flag is the drain's own doing: without it nothing happens at all.
        if trial.candidate.edits.is_empty() && trial.candidate.flags == ["--ignore-daemonsets"] {
            return None;
        }
        let of = |finding: &Finding| match finding.class() {
            Class::DataLoss => Some(Loss::Data),
            Class::Outage | Class::Degraded => Some(Loss::Availability),
            Class::Refusal | Class::Hold | Class::Stall | Class::Pending | Class::Procedure | Class::Risk => None,
        };
        // A lasting outage that becomes a brief one is a gain.
        let known = self.problems();
        let is_worse = |finding: &&Finding| problems(finding).iter().any(|problem| !known.contains(problem));
        // What the fix's own commands bring about is its doing, even if the operation would have done the same.
        let harms = self
            .consequences(trial)
            .into_iter()
            .filter(is_worse)
            .chain(trial.side_effects.iter().filter(|own| own.severity >= Severity::Warning));
        harms.map(of).max().flatten().max(trial.candidate.loses)
    }

    pub fn badness(&self) -> Badness {
        let weight = |finding| problems(finding).len() * (1 + usize::from(finding.is(&OUTAGE)));
        Badness { fails: !self.completes(), harms: self.obstacles().map(weight).sum() }
    }

    /// That of its worst run.
    pub fn worst_badness(&self) -> Badness {
        self.other_runs().map(|other| other.badness()).fold(self.badness(), Badness::max)
    }

    /// The findings that stand between an operation and a pass, as against the losses that any drain brings.
    pub fn obstacles(&self) -> impl Iterator<Item = &Finding> {
        self.grave()
            .filter(|own| own.severity == Severity::Error || matches!(own.class(), Class::Pending | Class::Degraded))
    }

    pub fn describe(&self, trial: &Trial, is_best: bool) -> Fix {
        let Candidate { kind, title, cost, edits, flags, order, is_guess, .. } = trial.candidate.clone();
        let (loses, odds) = (self.loss(trial), trial.after.runs().odds());
        let mut preparation = trial.after.cluster.preparation[self.cluster.preparation.len()..].to_vec();
        self.operation.aim().steps(&mut preparation);
        Fix {
            kind: kind.into(),
            title,
            cost,
            loses,
            recommended: is_best && loses.is_none() && !is_guess,
            state: trial.after.attempt.state.max(if odds.differ() { State::Unchecked } else { State::Pass }),
            headline: trial.after.attempt.headline.clone() + &odds.hedge(),
            consequences: self.consequences(trial).into_iter().map(|finding| finding.title.clone()).collect(),
            remaining: trial.after.grave().map(|finding| finding.id.clone()).collect(),
            patch: patch::of_edits(&self.cluster.world, &edits),
            warning: patch::undone(&self.cluster, &edits),
            edits,
            flags,
            order,
            preparation,
        }
    }
}

fn rolled(sim: &Sim, edit: &Edit) -> Option<WorkloadId> {
    match edit {
        Edit::Restart { workload } | Edit::HonorTaints { workload } => workload.find_workload(&sim.world).ok(),
        _ => None,
    }
}

fn problems(finding: &Finding) -> Vec<Problem<'_>> {
    let id = finding.id.as_str();
    let names =
        |kind| finding.subjects.iter().filter(move |subject| subject.kind == kind).map(|subject| subject.name.as_str());
    if finding.class() == Class::Hold {
        return names(SubjectKind::Budget).chain(names(SubjectKind::Pod)).map(|name| ("stuck", name)).collect();
    }
    let workloads: Vec<Problem> = names(SubjectKind::Workload).map(|name| (id, name)).collect();
    if workloads.is_empty() { vec![(id, "")] } else { workloads }
}
