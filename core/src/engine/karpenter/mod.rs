//! Karpenter 1.13 (kubernetes-sigs/karpenter, `pkg/controllers`): it adds nodes for Pending pods, and replaces drifted ones.
//!
//! It looks at the cluster a second after anything changes, and at the moments that it has asked for.
//! Not modelled: prices, consolidation, expiry and interruptions.

mod disruption;
mod obstacles;
mod offers;
mod provisioning;
mod termination;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use self::disruption::{Candidate, Drift};
pub(crate) use self::obstacles::Obstacle;
use self::provisioning::Launch;
use super::Sim;
use super::timers::{Timer, Topic, Urgency};
use crate::model::{Millis, Node, PodId, SECOND};

#[derive(Clone, Default)]
pub(crate) struct Controller {
    pub is_on: bool,
    /// It may pick instance types and zones that no node of the input has.
    pub(super) picks_any_type: bool,
    /// For each pool, the kinds of node that it is known to bring. Worked out when first needed.
    shapes: Option<Arc<Vec<Vec<Node>>>>,
    launches: Vec<Launch>,
    /// Why it last brought no node for a pod.
    pub refusals: BTreeMap<PodId, String>,
    /// How many nodes had been removed when it last looked.
    nodes_removed: usize,
    pub drift: Option<Drift>,
}

impl Sim {
    /// Lets Karpenter add nodes, if the input has its NodePools.
    pub fn start_karpenter(&mut self) {
        self.karpenter.is_on = self.world.karpenter.has_pools();
    }

    pub(super) fn tell_karpenter(&mut self) {
        let karpenter = &self.karpenter;
        if karpenter.is_on
            && (karpenter.drift.is_some() || karpenter.is_launching() || self.unserved().next().is_some())
        {
            self.wake_karpenter(self.now + SECOND);
        }
    }

    fn wake_karpenter(&mut self, at: Millis) {
        if self.timers.when(Topic::Provision).is_none_or(|set| at < set) {
            self.timers.set(at, Timer::Provision, Urgency::Work);
        }
    }

    /// Each part asks again for its next moment, since an earlier one takes its place.
    pub(super) fn run_karpenter(&mut self) {
        if !self.is_autoscaler_up() {
            return;
        }
        self.register_nodes();
        self.provision_for_pending();
        if let Some(mut drift) = self.karpenter.drift.as_mut().map(Drift::take) {
            self.disrupt(&mut drift);
            drift.candidates.iter_mut().for_each(|candidate| self.retire(candidate));
            self.karpenter.drift = Some(drift);
        }
    }
}
