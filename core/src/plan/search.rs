//! A better order and the largest safe batch, found by playing candidates.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::aftermath::movable_pods;
use super::{Plan, PlanOptions, Profile};
use crate::Error;
use crate::cluster::Cluster;
use crate::model::{Millis, NodeId, millis};
use crate::report::words::{count, time};
use crate::report::{Class, Finding, Severity, SubjectKind};

/// How often the node at which the best order fails is tried first and last.
const MOST_REPAIRS: usize = 4;
/// What a workload that never comes back counts as.
const ENDLESS: Millis = 86_400_000;

/// What a search has found. Everything that it suggests has been played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Advice {
    /// A better order than the one given, if one was found.
    pub order: Option<Vec<String>>,
    /// What that order gains, or that none is better.
    pub order_note: String,
    /// The largest batch, in the order given, that completes, is not slower, and harms nothing that one node at a time would not.
    pub at_once: Option<u32>,
    /// How long that takes, and what is wrong with one more.
    pub batch_note: String,
    /// The plan has one node, or Karpenter takes them, so there is nothing to choose.
    pub is_moot: bool,
}

/// A search that plays one plan at each step, so that it can be done in slices.
pub struct Search {
    cluster: Cluster,
    options: PlanOptions,
    given: Score,
    best: (Score, Vec<String>),
    untried: Vec<Vec<String>>,
    tried: Vec<Vec<String>>,
    repairs: usize,
    /// One node at a time, which larger batches are held to.
    single: Option<Score>,
    /// The sizes found safe, the smallest first, each with its time.
    safe: Vec<(u32, Millis)>,
    profile: &'static Profile,
    too_many: Option<(u32, String)>,
    most: u32,
}

#[derive(Clone)]
struct Score {
    completes: bool,
    undone: usize,
    /// By finding and workload, with the finding's title.
    harms: Vec<((String, u32), String)>,
    downtime: Millis,
    evictions: usize,
    length: Millis,
    failure: Option<(String, String)>,
}

impl Search {
    /// Plays the plan as given.
    pub fn new(cluster: &Cluster, options: &PlanOptions) -> Result<Self, Error> {
        let plan = Plan::run(cluster, options)?;
        let (given, names) = (Score::of(&plan), plan.names());
        let world = &cluster.world;
        let by = |key: &dyn Fn(NodeId) -> i64| {
            let mut keyed: Vec<(i64, usize)> = plan.run.turns.iter().map(|turn| key(turn.node)).zip(0..).collect();
            keyed.sort();
            keyed.into_iter().map(|(_, turn)| names[turn].clone()).collect::<Vec<_>>()
        };
        let pods = |node| i64::from(movable_pods(world, &world.nodes[node]));
        let room = |node: NodeId| world.nodes[node].allocatable.cpu;
        let mut untried = vec![
            names.iter().rev().cloned().collect(),
            by(&room),
            by(&|node| -room(node)),
            by(&|node| -pods(node)),
            by(&pods),
        ];
        untried.retain(|_| !plan.profile.picks_order());
        let zone = |node: NodeId| world.nodes[node].zone().filter(|_| options.procedure.by_zone);
        let zones: BTreeSet<_> = plan.run.turns.iter().map(|turn| zone(turn.node)).collect();
        let in_zone = |own| plan.run.turns.iter().filter(|turn| zone(turn.node) == own).count();
        Ok(Self {
            cluster: cluster.clone(),
            options: options.clone(),
            best: (given.clone(), names.clone()),
            given,
            untried,
            tried: vec![names],
            repairs: 0,
            single: None,
            safe: Vec::new(),
            profile: plan.profile,
            too_many: None,
            most: zones.into_iter().map(in_zone).max().unwrap_or(1) as u32,
        })
    }

    /// Plays one more candidate. Gives the advice once there is none left.
    pub fn step(&mut self) -> Result<Option<Advice>, Error> {
        if let Some(order) = self.next_order() {
            let plan = Plan::run(&self.cluster, &PlanOptions { nodes: order.clone(), ..self.options.clone() })?;
            let score = Score::of(&plan);
            if score.gain_over(&self.best.0).is_some() {
                self.best = (score, plan.names());
            }
            self.tried.push(order);
        } else if let Some(size) = self.next_size() {
            self.try_size(size)?;
        } else {
            return Ok(Some(self.advice()));
        }
        Ok(None)
    }

    /// Runs to the end.
    pub fn finish(mut self) -> Result<Advice, Error> {
        loop {
            if let Some(advice) = self.step()? {
                return Ok(advice);
            }
        }
    }

    fn next_order(&mut self) -> Option<Vec<String>> {
        if let Some((node, _)) = self
            .best
            .0
            .failure
            .as_ref()
            .filter(|_| self.untried.is_empty() && self.repairs < MOST_REPAIRS && !self.profile.picks_order())
        {
            let (alone, rest): (Vec<String>, Vec<String>) = self.best.1.iter().cloned().partition(|name| name == node);
            self.untried = vec![[&alone[..], &rest].concat(), [rest, alone].concat()];
            self.repairs += 1;
        }
        let order = self.untried.pop()?;
        if self.tried.contains(&order) { self.next_order() } else { Some(order) }
    }

    /// Doubles until a size is unsafe, then halves the gap.
    fn next_size(&self) -> Option<u32> {
        let safe = self.safe.last().map_or(0, |&(size, _)| size);
        let size = self.too_many.as_ref().map_or((safe * 2).clamp(1, self.most), |(too_many, _)| (safe + too_many) / 2);
        (size > safe && self.profile.runs_kubectl()).then_some(size)
    }

    fn try_size(&mut self, size: u32) -> Result<(), Error> {
        let mut options = self.options.clone();
        options.procedure.at_once = size;
        let score =
            if options == self.options { self.given.clone() } else { Score::of(&Plan::run(&self.cluster, &options)?) };
        match score.harm_beyond(self.single.get_or_insert_with(|| score.clone())) {
            Some(harm) => self.too_many = Some((size, harm)),
            None => self.safe.push((size, score.length)),
        }
        Ok(())
    }

    /// The largest safe size that is within a twentieth of the quickest, and no slower than the plan as it stands.
    fn worthwhile(&self) -> Option<(u32, Millis)> {
        let least = self.safe.iter().map(|&(_, length)| length).min()?;
        let longest = least.saturating_add(least / 20).min(self.given.length.max(least));
        self.safe.iter().copied().rfind(|&(_, length)| length <= longest)
    }

    fn advice(&self) -> Advice {
        let gain = self.best.0.gain_over(&self.given);
        let order_note = match (&gain, self.tried.len() - 1) {
            (Some(gain), _) => format!("In another order, {gain}."),
            _ if self.profile.picks_order() => format!("{} picks its own order.", self.profile.title),
            (None, 0) => "There is no other order.".into(),
            (None, 1) => "The other order is no better.".into(),
            (None, others) => format!("None of the {others} other orders that were tried is better."),
        };
        let (size, length) = self.safe.last().copied().unwrap_or_default();
        let takes = format!("{} at once, which takes {}", count(size as usize, "node"), time(length));
        let (quickest, least) = self.worthwhile().unwrap_or_default();
        let batch_note = match &self.too_many {
            _ if !self.profile.runs_kubectl() => "The NodePool's budgets decide how many nodes go at once.".into(),
            _ if quickest < size => {
                format!(
                    "The best batch is {} at once, which takes {}. {size} at once is safe too, but slower: {}.",
                    count(quickest as usize, "node"),
                    time(least),
                    time(length)
                )
            }
            Some((1, _)) => "No batch size is safe, since the plan fails even one node at a time.".into(),
            Some((more, harm)) => format!("The largest safe batch is {takes}. With {more}, {harm}."),
            None => format!("No batch is too large: the most is {takes}."),
        };
        let is_moot = self.best.1.len() < 2 || !self.profile.runs_kubectl();
        Advice {
            is_moot,
            order: gain.map(|_| self.best.1.clone()),
            order_note,
            at_once: (quickest > 0).then_some(quickest),
            batch_note,
        }
    }
}

impl Score {
    fn of(plan: &Plan) -> Self {
        let run = &plan.run;
        let is_harm = |finding: &Finding| finding.severity >= Severity::Warning && finding.class() != Class::Procedure;
        let mut harms = Vec::new();
        for finding in plan.findings().into_iter().filter(is_harm) {
            let workloads: Vec<_> =
                finding.subjects.iter().filter(|subject| subject.kind == SubjectKind::Workload).collect();
            let is_outage = finding.class() == Class::Outage;
            let harm = |id, title| ((finding.id.clone(), id), title);
            harms.extend(workloads.is_empty().then(|| harm(u32::MAX, finding.title.clone())));
            harms.extend(workloads.iter().map(|workload| {
                harm(
                    workload.id,
                    if is_outage { format!("{} goes down", workload.name) } else { finding.title.clone() },
                )
            }));
        }
        Self {
            completes: plan.completes(),
            undone: run.turns.iter().filter(|turn| !turn.done).count(),
            harms,
            downtime: plan.workloads().iter().map(|row| row.seconds_at_zero.map_or(ENDLESS, millis)).sum(),
            evictions: run.tasks().filter(|task| task.accepted.is_some()).count(),
            length: run.ended.unwrap_or(Millis::MAX),
            failure: run.failure.as_ref().map(|(turn, cause)| (plan.name(*turn).into(), cause.clone())),
        }
    }

    /// Why this is not as safe as `base`, as a clause.
    fn harm_beyond(&self, base: &Self) -> Option<String> {
        if !self.completes {
            let place = |(node, cause): &(String, String)| format!("it fails at {node}: {cause}");
            return Some(self.failure.as_ref().map_or("it never ends".into(), place));
        }
        let known: BTreeSet<&(String, u32)> = base.harms.iter().map(|(key, _)| key).collect();
        let new = self.harms.iter().find(|(key, _)| !known.contains(key)).map(|(_, title)| title.clone());
        let longer = || format!("downtime grows from {} to {}", time(base.downtime), time(self.downtime));
        new.or_else(|| is_much_less(base.downtime, self.downtime, 30_000).then(longer))
    }

    /// How this is clearly better than `other`, as a clause.
    fn gain_over(&self, other: &Self) -> Option<String> {
        if !other.completes {
            return match self.completes {
                true => Some(format!("the plan completes, in {}", time(self.length))),
                false => (self.undone < other.undone).then(|| {
                    format!("it still fails, but gets {} done first", count(other.undone - self.undone, "more node"))
                }),
            };
        }
        if self.harm_beyond(other).is_some() || self.downtime > other.downtime {
            return None;
        }
        if is_much_less(self.downtime, other.downtime, 5000) {
            Some(format!("downtime falls from {} to {}", time(other.downtime), time(self.downtime)))
        } else if self.harms.len() < other.harms.len() {
            Some(format!("it is no longer so that {}", other.harm_beyond(self)?))
        } else if is_much_less(self.evictions as i64, other.evictions as i64, 1) {
            Some(format!("there are {} in place of {}", count(self.evictions, "eviction"), other.evictions))
        } else {
            let is_quicker = self.evictions <= other.evictions && is_much_less(self.length, other.length, 30_000);
            is_quicker.then(|| format!("it takes {} in place of {}", time(self.length), time(other.length)))
        }
    }
}

/// By a tenth, and by more than `least`.
fn is_much_less(one: i64, other: i64, least: i64) -> bool {
    other - one > least.max(other / 10)
}
