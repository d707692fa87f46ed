//! Trying candidates, and finding a small set of them that makes an operation pass.

use std::collections::BTreeSet;

use super::candidates::{Candidate, Case, TIMEOUTS};
use super::edit::Edit;
use super::operation::{Attempt, Operation};
use super::{FindingFixes, Fix, Fixes, Loss, patch};
use crate::analysis::findings;
use crate::analysis::findings::holds::TIMEOUT;
use crate::analysis::findings::outage::OUTAGE;
use crate::cluster::Cluster;
use crate::engine::Sim;
use crate::model::WorkloadId;
use crate::report::words::time;
use crate::report::{Class, Finding, Severity, SubjectKind};

/// Bounds on the work, for an operation with hundreds of findings.
const MOST_FINDINGS: usize = 12;
const MOST_TOGETHER: usize = 16;

/// What a finding says is wrong, in a form that can be looked for in another run: a sort, and an object's name.
type Problem<'a> = (&'a str, &'a str);

pub(super) struct Search<O> {
    cluster: Cluster,
    operation: O,
    attempt: Attempt,
}

/// A candidate that has been played.
struct Trial<O> {
    candidate: Candidate,
    /// What making its edits costs, before the operation starts.
    side_effects: Vec<Finding>,
    after: Search<O>,
}

impl<O: Operation> Search<O> {
    pub fn new(cluster: &Cluster, operation: &O) -> Option<Self> {
        Some(Self {
            cluster: cluster.clone(),
            operation: operation.with(&[], &[])?,
            attempt: operation.attempt(cluster)?,
        })
    }

    pub fn fixes(&self) -> Fixes {
        let entry = |(index, finding): (usize, &Finding)| {
            let fixes = if index < MOST_FINDINGS { self.offers(finding) } else { Vec::new() };
            let why = if index < MOST_FINDINGS {
                self.case(finding).why_none()
            } else {
                "Not tried: deal with the graver findings first."
            };
            let why_none = fixes.is_empty().then(|| why.into());
            FindingFixes { id: finding.id.clone(), title: finding.title.clone(), fixes, why_none }
        };
        let (together, unfixed) = self.together().unzip();
        Fixes {
            findings: self.grave().enumerate().map(entry).collect(),
            together,
            unfixed: unfixed.unwrap_or_default(),
        }
    }

    pub fn fixes_of_part(&self, part: impl Fn(&Sim, &Finding) -> Option<Finding>) -> Vec<Fix> {
        self.grave().find_map(|finding| part(&self.attempt.sim, finding)).map_or(Vec::new(), |part| self.offers(&part))
    }

    fn offers(&self, finding: &Finding) -> Vec<Fix> {
        let offer = |(rank, trial): (usize, &Trial<O>)| {
            let fix = self.describe(trial);
            Fix { recommended: rank == 0 && fix.loses.is_none() && !trial.candidate.is_guess, ..fix }
        };
        self.cures(finding).iter().enumerate().map(offer).collect()
    }

    fn grave(&self) -> impl Iterator<Item = &Finding> {
        self.attempt.findings.iter().filter(|finding| finding.severity >= Severity::Warning)
    }

    fn case<'a>(&'a self, finding: &'a Finding) -> Case<'a> {
        Case { sim: &self.attempt.sim, finding, order: &self.attempt.order, cordons_first: O::CORDONS_FIRST }
    }

    /// The candidates that remove a finding, the least harmful first.
    fn cures(&self, finding: &Finding) -> Vec<Trial<O>> {
        let ladders = self.case(finding).ladders().into_iter();
        let mut cures: Vec<Trial<O>> =
            ladders.filter_map(|ladder| ladder.into_iter().find_map(|rung| self.cure(finding, rung))).collect();
        cures.sort_by_cached_key(|trial| (self.loss(trial), trial.candidate.is_guess, trial.after.badness()));
        cures
    }

    fn cure(&self, finding: &Finding, candidate: Candidate) -> Option<Trial<O>> {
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
        let left = trial.after.problems();
        let works = wanted.iter().all(|problem| {
            !left.contains(problem)
                && !trial
                    .side_effects
                    .iter()
                    .any(|own| own.severity >= Severity::Warning && problems(own).contains(problem))
        });
        let hinders = self.attempt.completes && !trial.after.attempt.completes;
        drop(left);
        (works && !hinders).then_some(trial)
    }

    fn play(&self, mut candidate: Candidate) -> Option<Trial<O>> {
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
        let operation = self.operation.with(&candidate.flags, &candidate.order)?;
        let after = Self::new(&self.cluster.edited(&candidate.edits).ok()?, &operation)?;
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

    fn consequences<'a>(&self, trial: &'a Trial<O>) -> Vec<&'a Finding> {
        let known: BTreeSet<(&str, Problem)> =
            self.grave().flat_map(|own| problems(own).into_iter().map(|problem| (own.id.as_str(), problem))).collect();
        let is_new = |finding: &&Finding| {
            problems(finding).into_iter().any(|problem| !known.contains(&(finding.id.as_str(), problem)))
        };
        let beforehand = trial.side_effects.iter().filter(|finding| finding.severity >= Severity::Warning);
        beforehand.chain(trial.after.grave().filter(is_new)).collect()
    }

    fn loss(&self, trial: &Trial<O>) -> Option<Loss> {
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

    /// Whether it fails, and how many things go down or stay Pending.
    fn badness(&self) -> (bool, usize) {
        (
            !self.attempt.completes,
            self.obstacles().map(|finding| problems(finding).len() * (1 + usize::from(finding.is(&OUTAGE)))).sum(),
        )
    }

    /// The findings that stand between an operation and a pass, as against the losses that any drain brings.
    fn obstacles(&self) -> impl Iterator<Item = &Finding> {
        self.grave()
            .filter(|own| own.severity == Severity::Error || matches!(own.class(), Class::Pending | Class::Degraded))
    }

    /// Takes the best cure for the gravest obstacle, again and again; then drops whatever proves needless.
    /// With it come the titles of the obstacles that are left.
    fn together(&self) -> Option<(Fix, Vec<String>)> {
        let mut chosen: Vec<Candidate> = Vec::new();
        let mut latest: Option<Self> = None;
        while chosen.len() < MOST_TOGETHER {
            let at = latest.as_ref().unwrap_or(self);
            let is_fresh = |trial: &Trial<O>| {
                !chosen.iter().any(|earlier| earlier.title == trial.candidate.title && earlier.kind != "spare-node")
            };
            let Some(trial) =
                at.obstacles().take(MOST_FINDINGS).find_map(|finding| at.cures(finding).into_iter().find(is_fresh))
            else {
                break;
            };
            chosen.push(trial.candidate);
            latest = Some(trial.after);
        }
        let mut best =
            self.play(combined(&chosen)).filter(|trial| trial.after.attempt.completes && !chosen.is_empty())?;
        let mut index = chosen.len();
        while index > 0 {
            index -= 1;
            let fewer = [&chosen[..index], &chosen[index + 1..]].concat();
            if let Some(trial) =
                self.play(combined(&fewer)).filter(|trial| trial.after.badness() <= best.after.badness())
            {
                (index, chosen, best) = (fewer.len(), fewer, trial);
            }
        }
        let (fix, left) = (self.describe(&best), best.after.obstacles().map(|own| own.title.clone()).collect());
        (!chosen.is_empty()).then(|| {
            (
                Fix {
                    recommended: fix.loses.is_none() && !best.candidate.is_guess,
                    cost: combined(&chosen).cost,
                    ..fix
                },
                left,
            )
        })
    }

    fn describe(&self, trial: &Trial<O>) -> Fix {
        let Candidate { kind, title, cost, edits, flags, order, .. } = trial.candidate.clone();
        Fix {
            kind: kind.into(),
            title,
            cost,
            loses: self.loss(trial),
            recommended: false,
            state: trial.after.attempt.state,
            headline: trial.after.attempt.headline.clone(),
            consequences: self.consequences(trial).into_iter().map(|finding| finding.title.clone()).collect(),
            remaining: trial.after.grave().map(|finding| finding.id.clone()).collect(),
            patch: patch::of_edits(&self.cluster.world, &edits),
            warning: patch::undone(&self.cluster, &edits),
            edits,
            flags,
            order,
            preparation: trial.after.cluster.preparation[self.cluster.preparation.len()..].to_vec(),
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

fn combined(parts: &[Candidate]) -> Candidate {
    let mut edits: Vec<Edit> = Vec::new();
    for edit in parts.iter().flat_map(|part| &part.edits) {
        if !matches!(edit, Edit::Cordon { .. }) || !edits.contains(edit) {
            edits.push(edit.clone());
        }
    }
    let told = |part: &Candidate| match part.loses.is_some() || part.is_guess {
        true => format!("{}. {}", part.title, part.cost),
        false => format!("{}.", part.title),
    };
    let (title, cost) = match parts {
        [only] => (only.title.clone(), only.cost.clone()),
        _ => (format!("{} fixes together", parts.len()), parts.iter().map(told).collect::<Vec<_>>().join(" ")),
    };
    Candidate {
        kind: "together",
        title,
        cost,
        loses: parts.iter().filter_map(|part| part.loses).max(),
        edits,
        flags: parts.iter().flat_map(|part| part.flags.clone()).collect(),
        order: parts.iter().rev().map(|part| part.order.clone()).find(|order| !order.is_empty()).unwrap_or_default(),
        only: Vec::new(),
        is_guess: parts.iter().any(|part| part.is_guess),
    }
}
