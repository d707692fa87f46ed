//! Workloads that lose every replica, or their majority.

use super::with_details;
use crate::cluster::Coverage;
use crate::engine::Sim;
use crate::model::{Millis, Source, WorkloadId, WorkloadKind, World};
use crate::report::availability::{ReadyCounts, ready_counts};
use crate::report::chain::Chain;
use crate::report::words::{agree, count, list, time};
use crate::report::{Finding, Severity, Subject};

type Hit<'a> = (WorkloadId, &'a ReadyCounts);

pub(super) fn findings(sim: &Sim, coverage: &Coverage) -> Vec<Finding> {
    let world = &sim.world;
    let counts = ready_counts(sim);
    let services: Vec<Hit> =
        counts.iter().filter(|&(&id, _)| world.workloads[id].serves()).map(|(&id, counts)| (id, counts)).collect();
    // A listing of one node does not show how many replicas run elsewhere.
    let one_node = coverage.partial.is_some() && !coverage.nodes_partial;
    let is_unsure = |id: WorkloadId| one_node && world.family(id).all(|own| own.source != Source::Input);

    let down = services.iter().filter(|(_, counts)| counts.before() > 0 && counts.lowest() == 0);
    let (unsure, down): (Vec<Hit>, Vec<Hit>) = down.partition(|&&(id, _)| is_unsure(id));
    let (lasting, mut brief): (Vec<Hit>, Vec<Hit>) = down.into_iter().partition(|(_, counts)| counts.after() == 0);
    brief.sort_by_key(|(_, counts)| std::cmp::Reverse(counts.time_below(1)));

    let mut found = Vec::new();
    found.extend(lasting_outage(sim, &lasting));
    found.extend(brief_outage(world, &brief));
    found.extend(services.iter().filter(|&&(id, _)| !is_unsure(id)).filter_map(|&hit| lost_majority(sim, hit)));
    found.extend(possible_outage(world, &unsure));
    found
}

/// How long a pod that fits nowhere waits. A node that was removed does not return.
fn until_room(sim: &Sim) -> &'static str {
    let nodes = || sim.before.live_nodes().map(|(id, was)| (was, &sim.world.nodes[id]));
    let may_return = nodes().any(|(was, is)| is.unschedulable && !was.unschedulable && !is.removed);
    if nodes().any(|(_, is)| is.removed) && !may_return {
        "for good, with nowhere to run"
    } else {
        "until the node returns"
    }
}

fn lasting_outage(sim: &Sim, hits: &[Hit]) -> Option<Finding> {
    let (world, &(first, _)) = (&sim.world, hits.first()?);
    let chains: Vec<Chain> = hits.iter().map(|&(id, _)| Chain::short(sim, id)).collect();
    let until = match chains.iter().all(|chain| chain.unplaced.is_some()) {
        true => until_room(sim),
        false => agree(hits.len(), "and does not come back", "and do not come back"),
    };
    let title = format!("{} {} down {until}", named(world, hits), agree(hits.len(), "is", "are"));
    let finding = about(
        Finding::new("outage", Severity::Error, title, "Give the replacement somewhere to run before you drain."),
        world,
        hits,
    );
    if hits.len() == 1 {
        let symptom = Chain::of(format!("{} has no ready replica", world.workloads[first].name));
        return Some(finding.caused_by(world, symptom.because(chains.into_iter().next()?)));
    }
    let root = |(&(id, _), chain): (&Hit, &Chain)| {
        format!("{}: {}.", world.workloads[id].key(), chain.links.last().map_or("", String::as_str))
    };
    Some(with_details(finding, hits.iter().zip(&chains).map(root)))
}

fn brief_outage(world: &World, hits: &[Hit]) -> Option<Finding> {
    let longest = time(hits.first()?.1.time_below(1)?);
    let title =
        format!("{} {} {longest}", named(world, hits), agree(hits.len(), "is down for about", "are down for up to"));
    let remedy =
        "Run a second replica on another node, under a budget; or cordon the node and restart the workload first.";
    let line = |&(id, counts): &Hit| {
        let lost = match counts.before() {
            1 => "its only ready replica".into(),
            all => format!("all {all} of its ready replicas"),
        };
        format!(
            "{} loses {lost}, and has none for {}.",
            world.workloads[id].key(),
            time(counts.time_below(1).unwrap_or(0))
        )
    };
    Some(with_details(
        about(Finding::new("brief-outage", Severity::Error, title, remedy), world, hits),
        hits.iter().map(line),
    ))
}

fn possible_outage(world: &World, hits: &[Hit]) -> Option<Finding> {
    hits.first()?;
    let title =
        format!("{} {} no replica elsewhere in this input", named(world, hits), agree(hits.len(), "has", "have"));
    let remedy = "Add the other nodes' pods, or the workloads, to see whether anything goes down.";
    Some(about(Finding::new("possible-outage", Severity::Info, title, remedy), world, hits))
}

fn lost_majority(sim: &Sim, (id, counts): Hit) -> Option<Finding> {
    let (world, set) = (&sim.world, &sim.world.workloads[id]);
    let majority = set.replicas / 2 + 1;
    if set.kind != WorkloadKind::StatefulSet || set.replicas < 3 || counts.before() < majority || counts.lowest() == 0 {
        return None;
    }
    let &(from, _) = counts.below(majority).first()?;
    let length = counts.time_below(majority).map_or(until_room(sim).into(), |length| format!("for {}", time(length)));
    let title = format!("{} falls to {} of {} replicas {length}", set.key(), counts.lowest(), set.replicas);
    let finding = Finding::new(
        "majority-lost",
        Severity::Warning,
        title,
        "Give it a budget with maxUnavailable 1, and spread its replicas over nodes.",
    );
    let detail =
        format!("If its members elect a leader, it needs {majority} of them, and stops taking writes meanwhile.");
    Some(finding.detail(detail).about([Subject::workload(world, id)]).at(from))
}

fn named(world: &World, hits: &[Hit]) -> String {
    if hits.len() > 2 {
        count(hits.len(), "workload")
    } else {
        list(hits.iter().map(|&(id, _)| world.workloads[id].key()))
    }
}

fn about(finding: Finding, world: &World, hits: &[Hit]) -> Finding {
    let first: Option<Millis> = hits.iter().filter_map(|(_, counts)| Some(counts.below(1).first()?.0)).min();
    finding.about(hits.iter().map(|&(id, _)| Subject::workload(world, id))).at(first.unwrap_or(0))
}
