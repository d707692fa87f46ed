//! One node's drain, turned into findings about workloads.

use std::collections::BTreeSet;

use super::ledger::{Entry, Who};
use super::{Check, wording};
use crate::Error;
use crate::analysis::findings::emptydir_lost::EMPTYDIR_LOST;
use crate::analysis::findings::{self, blockers};
use crate::analysis::pods::pending_pods;
use crate::analysis::runs;
use crate::analysis::variation::Variation;
use crate::analysis::{caveats, new_nodes};
use crate::drain::{Drain, DrainCommand, DrainOptions};
use crate::engine::Sim;
use crate::model::{NodeId, PodId};
use crate::report::{Class, Finding, Severity, SubjectKind, Unchecked};

impl Check {
    pub(super) fn drain(&mut self, node: NodeId) -> Result<(), Error> {
        let (flags, coverage) = (self.command().options, self.cluster.coverage.clone());
        let name = self.cluster.world.nodes[node].name.to_string();
        let drain = Drain::run(&self.cluster, &DrainCommand { nodes: vec![name.clone()], ..self.command() })?;
        let odds = drain.all_runs(runs::budget_of_each(self.nodes.len())).odds();
        let sim = drain.sim;
        let mut entries = self.entries(&sim, node, findings::findings(&sim, &coverage));
        self.allow_for_new_nodes(&sim, node, &mut entries)?;
        self.look_past_blockers(node, &mut entries)?;
        // A profile with no flags at all leaves them to whoever runs it.
        if self.flags != flags && self.flags != DrainOptions::default() {
            let strict = self.play(node, &self.flags, Variation::Likely)?;
            entries.extend(self.entries(&strict, node, blockers::findings(&strict)));
        }
        entries.into_iter().for_each(|entry| self.ledger.add(entry));

        self.doubt(caveats::unchecked(&sim, &coverage));
        self.doubt(odds.doubt(&format!("The drain of {name}")).map(|doubt| Unchecked { node: Some(name), ..doubt }));
        if odds.capped && self.fewest_runs.as_ref().is_none_or(|fewest| odds.runs < fewest.runs) {
            self.fewest_runs = Some(odds);
        }
        for assumed in caveats::assumed(&sim, &coverage).into_iter().filter(|it| it.workload.is_none()) {
            self.assumed.entry(assumed.id.clone()).or_insert(assumed);
        }
        Ok(())
    }

    fn play(&self, node: NodeId, flags: &DrainOptions, variation: Variation) -> Result<Sim, Error> {
        let mut sim = variation.start(&self.cluster);
        sim.start_drain(vec![node], flags)?;
        sim.run();
        Ok(sim)
    }

    /// What an autoscaler's node would cure is not sure to happen.
    fn allow_for_new_nodes(&mut self, sim: &Sim, node: NodeId, entries: &mut [Entry]) -> Result<(), Error> {
        let autoscaler = self.cluster.coverage.node_autoscaler.filter(|_| !pending_pods(sim).is_empty());
        let Some(autoscaler) = autoscaler else { return Ok(()) };
        let helped = self.play(node, &self.command().options, Variation::NewNodes)?;
        let left = self.entries(&helped, node, findings::findings(&helped, &self.cluster.coverage));
        for entry in entries.iter_mut().filter(|it| it.finding.severity > Severity::Info) {
            if !left.iter().any(|it| it.who == entry.who && it.finding.id == entry.finding.id) {
                entry.blocked.clear();
                entry.finding.severity = Severity::Warning;
                entry.finding.details.push(format!("This does not happen if {autoscaler} adds a node that fits."));
                self.doubt([new_nodes::doubt(sim, autoscaler)]);
            }
        }
        Ok(())
    }

    /// Deletes the pods that cannot be evicted, to see what their owners would meet next.
    fn look_past_blockers(&self, node: NodeId, entries: &mut Vec<Entry>) -> Result<(), Error> {
        let held: BTreeSet<Who> = entries.iter().filter(|it| !it.blocked.is_empty()).map(|it| it.who.clone()).collect();
        if held.is_empty() {
            return Ok(());
        }
        let flags = DrainOptions { disable_eviction: true, timeout: None, ..self.command().options };
        let sim = self.play(node, &flags, Variation::Likely)?;
        let behind = self.entries(&sim, node, findings::harms(&sim, &self.cluster.coverage));
        for next in behind.into_iter().filter(|it| held.contains(&it.who) && it.finding.severity > Severity::Info) {
            if entries.iter().any(|it| it.who == next.who && it.finding.id == next.finding.id) {
                continue;
            }
            // Data is lost however the blocker is removed. An outage depends on how.
            if next.finding.class() == Class::DataLoss {
                entries.push(next);
            } else if let Some(blocker) = entries.iter_mut().find(|it| it.who == next.who && !it.blocked.is_empty()) {
                blocker.finding.details.push(format!("If its pods are deleted anyway, {}.", next.finding.title));
            }
        }
        Ok(())
    }

    fn entries(&self, sim: &Sim, node: NodeId, found: Vec<Finding>) -> Vec<Entry> {
        let entry = |(who, mut finding): (Who, Finding)| {
            // Ids of what the run made mean nothing outside it.
            finding.subjects.retain(|it| it.kind != SubjectKind::Pod || !sim.is_new(PodId(it.id)));
            (finding.unplaced, finding.seconds) = (None, None);
            let stops = matches!(finding.class(), Class::Refusal | Class::Hold) && finding.severity == Severity::Error;
            let blocked = stops.then_some(node).into_iter().collect();
            Entry { blocked, shown_on: Some(node), ..Entry::new(who, finding, [node]) }
        };
        found.iter().flat_map(|finding| self.split(sim, finding)).map(entry).collect()
    }

    fn split(&self, sim: &Sim, finding: &Finding) -> Vec<(Who, Finding)> {
        let all = Who::all(sim, finding);
        if finding.is(&EMPTYDIR_LOST) && finding.severity == Severity::Info {
            let subjects = all.iter().filter_map(|who| who.subject(&sim.before));
            return vec![(Who::Cluster(String::new()), wording::scratch_space().about(subjects))];
        }
        if all.is_empty() {
            return vec![(Who::Cluster(finding.title.clone()), finding.clone())];
        }
        let is_shared = all.len() > 1;
        let own = |who: Who| {
            let part = who.part_of(sim, finding);
            let alone = is_shared.then(|| findings::told_alone(sim, &self.cluster.coverage, &part)).flatten();
            let part = alone.filter(|it| Who::all(sim, it) == BTreeSet::from([who.clone()])).unwrap_or(part);
            let told = wording::of_workload(sim, &who, part);
            (who, told)
        };
        all.into_iter().map(own).collect()
    }
}
