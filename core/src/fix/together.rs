//! A small set of fixes that makes an operation pass in every run.

use super::Fix;
use super::candidates::Candidate;
use super::edit::Edit;
use super::search::{Search, Trial};

/// Bounds on the work, for an operation with hundreds of findings.
pub(super) const MOST_FINDINGS: usize = 12;
const MOST_TOGETHER: usize = 16;

/// Takes the best cure for the gravest obstacle, again and again; then drops whatever proves needless.
pub(super) enum Together {
    Growing {
        chosen: Vec<Candidate>,
        latest: Option<Box<Search>>,
    },
    /// Those before `untried` may yet be spared.
    Shrinking {
        chosen: Vec<Candidate>,
        best: Box<Trial>,
        untried: usize,
    },
    /// With the set come the titles of the obstacles that it leaves.
    Done(Option<Box<(Fix, Vec<String>)>>),
}

impl Together {
    pub fn new() -> Self {
        Self::Growing { chosen: Vec::new(), latest: None }
    }

    pub fn step(self, start: &Search) -> Self {
        match self {
            Self::Growing { mut chosen, latest } => match next_cure(latest.as_deref().unwrap_or(start), &chosen) {
                Some(trial) => {
                    chosen.push(trial.candidate);
                    Self::Growing { chosen, latest: Some(Box::new(trial.after)) }
                }
                None if chosen.is_empty() => Self::Done(None),
                None => match start.play(combined(&chosen)).filter(|it| it.after.runs().always_completes()) {
                    Some(best) => Self::Shrinking { untried: chosen.len(), chosen, best: Box::new(best) },
                    None => Self::Done(None),
                },
            },
            Self::Shrinking { chosen, best, untried } if untried > 0 && !start.is_spent() => {
                let fewer = [&chosen[..untried - 1], &chosen[untried..]].concat();
                let is_as_good = |trial: &Trial| {
                    trial.after.badness() <= best.after.badness()
                        && trial.after.worst_badness() <= best.after.worst_badness()
                };
                match start.play(combined(&fewer)).filter(is_as_good) {
                    Some(_) if fewer.is_empty() => Self::Done(None),
                    Some(trial) => Self::Shrinking { untried: fewer.len(), chosen: fewer, best: Box::new(trial) },
                    None => Self::Shrinking { chosen, best, untried: untried - 1 },
                }
            }
            Self::Shrinking { chosen, best, .. } => {
                let fix = Fix { cost: combined(&chosen).cost, ..start.describe(&best, true) };
                Self::Done(Some(Box::new((fix, best.after.obstacles().map(|own| own.title.clone()).collect()))))
            }
            done @ Self::Done(_) => done,
        }
    }
}

/// For an obstacle of this run or, once none of those can be cured, of the worst other one.
fn next_cure(at: &Search, chosen: &[Candidate]) -> Option<Trial> {
    let is_fresh = |trial: &Trial| {
        !chosen.iter().any(|earlier| earlier.title == trial.candidate.title && earlier.kind != "spare-node")
    };
    let cure = |run: &Search| {
        run.obstacles().take(MOST_FINDINGS).find_map(|finding| run.cures(finding).into_iter().find(is_fresh))
    };
    if chosen.len() >= MOST_TOGETHER || at.is_spent() {
        return None;
    }
    cure(at).or_else(|| cure(&at.other_runs().next().filter(|other| other.badness() > at.badness())?))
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
