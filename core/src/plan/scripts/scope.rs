//! Which nodes a plan takes, as the scripts find them and as the record says it.

use crate::model::{LEGACY_ZONE, ZONE};
use crate::plan::Plan;
use crate::plan::run::Turn;
use crate::report::words::{agree, count, list};

impl Plan {
    /// The label selector that finds the plan's nodes in a live cluster; `None` for a plan by name.
    pub(in crate::plan) fn node_selector(&self) -> Option<String> {
        let (options, world) = (&self.options, &self.cluster.world);
        let has_zone = |turn: &Turn| world.nodes[turn.node].labels.get(ZONE).is_some();
        let key = if self.run.turns.iter().any(has_zone) { ZONE } else { LEGACY_ZONE };
        let zones = (!options.zones.is_empty()).then(|| format!("{key} in ({})", options.zones.join(",")));
        let own = Some(options.selector.clone()).filter(|selector| !selector.is_empty());
        let pool = options.chosen_pool(world).ok().flatten().map(|pool| pool.selector());
        options.nodes.is_empty().then(|| pool.into_iter().chain(own).chain(zones).collect::<Vec<_>>().join(","))
    }

    pub(in crate::plan) fn scope(&self) -> String {
        let (options, many) = (&self.options, self.run.turns.len());
        let which = match self.node_selector() {
            None => list(self.names()),
            Some(selector) if selector.is_empty() => "all that the cluster has".into(),
            Some(selector) => format!("those that match `{selector}`"),
        };
        let context = if options.context.is_empty() { String::new() } else { format!(" of {}", options.context) };
        let (is, work) = (agree(many, "is", "are"), self.profile.participle(&options.procedure));
        let pace = if many > 1 && self.profile.runs_kubectl() {
            format!(", {} at a time", self.profile.batch_size(&options.procedure))
        } else {
            String::new()
        };
        format!("{}{context} {is} to be {work}{pace}: {which}.", count(many, "node"))
    }
}
