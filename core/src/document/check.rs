//! What a check tells. Narrowed to one team, it is a message to them.

use super::{Block, Document, Extras};
use crate::check::{CheckFinding, CheckReport};
use crate::fix::Fix;
use crate::report::Severity;
use crate::report::words::count;

impl CheckReport {
    /// The report as Markdown.
    pub fn markdown(&self) -> String {
        self.document(&Extras::default(), &[]).markdown()
    }

    /// `fixes` has those of each finding in turn, as far as they were searched for.
    #[doc(hidden)]
    pub fn document<'a>(&'a self, extras: &Extras<'a>, fixes: &'a [Vec<Fix>]) -> Document<'a> {
        let mut document = Document::new(extras.medium);
        let aside = self.owner.as_ref().map(|owner| format!("This is the part of the team {owner}."));
        document.add(Block::Answer { title: "Drain readiness", state: self.state, headline: &self.headline, aside });
        document.paragraph(Self::SCOPE);
        document.input(extras, &self.kubernetes_version);

        let (grave, notes) =
            self.findings.split_at(self.findings.partition_point(|it| it.finding.severity > Severity::Info));
        if !grave.is_empty() && !document.is_for_terminal() {
            document.heading("What to fix, the most pressing first");
        }
        for (rank, found) in grave.iter().enumerate() {
            document.add(Block::Findings(std::slice::from_ref(&found.finding)));
            document.add(Block::List(vec![found.facts()]));
            fixes.get(rank).into_iter().flatten().for_each(|fix| document.add(Block::Fix(fix)));
            if !document.is_for_terminal() || !fixes.is_empty() {
                document.add(Block::Lines(found.patch.iter().flat_map(|it| it.lines()).map(str::to_owned).collect()));
            }
        }
        let line = |it: &CheckFinding| format!("{} [{}]", it.finding.title, it.finding.id);
        // A terminal has room for the reasons, and a message to a team should be short.
        match document.is_for_terminal() {
            true => notes.iter().for_each(|note| document.add(Block::Findings(std::slice::from_ref(&note.finding)))),
            false => document.section("Notes", Block::List(notes.iter().map(line).collect())),
        }
        let waived = self.waived.iter().filter_map(|it| {
            it.waiver.as_ref().map(|waiver| format!("{}, until {}: {}", line(it), waiver.expiry, waiver.reason))
        });
        document.section("Waived", Block::List(waived.collect()));
        let unused = self.unused_waivers.iter().map(|it| format!("{} for {}", it.finding, it.subject));
        document.section("Waivers that match no finding", Block::List(unused.collect()));

        let teams = self
            .owners()
            .into_iter()
            .filter(|(_, [errors, warnings, _])| errors + warnings > 0 && self.owner.is_none());
        let teams = teams.map(|(name, [errors, warnings, notes])| {
            [name.into(), errors.to_string(), warnings.to_string(), notes.to_string()]
        });
        document.table("Teams", ["Team", "Errors", "Warnings", "Notes"], teams);
        document.caveats(&self.unchecked, if self.owner.is_some() { &[] } else { &self.assumed });
        let errors = grave.iter().filter(|it| it.finding.severity == Severity::Error).count();
        let tally = [count(errors, "error"), count(grave.len() - errors, "warning"), count(notes.len(), "note")];
        document.close(tally.join(", "), self.state, &self.kubernetes_version);
        document
    }
}
