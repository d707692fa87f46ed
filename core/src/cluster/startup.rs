//! How long a workload's pods take from binding to Ready.

use super::{Assumptions, pods};
use crate::model::{Container, Millis, PodSpec, SECOND, Startup, Workload, millis};
use crate::snapshot::objects as raw;

/// The median over the pods that show it, else what the probes suggest.
pub(super) fn estimate<'a>(pods: impl Iterator<Item = &'a raw::Pod>, spec: &PodSpec) -> Option<Startup> {
    let mut samples: Vec<Millis> = pods.filter_map(sample).collect();
    if samples.is_empty() {
        return by_probes(spec);
    }
    samples.sort_unstable();
    let time = samples[samples.len() / 2].midpoint(samples[(samples.len() - 1) / 2]);
    // Timestamps are in whole seconds, and a start-up of no time at all would hide an outage.
    Some(Startup { time: time.max(SECOND), samples: samples.len() as u32 })
}

/// The time of a workload whose template gets this spec. What was measured holds, unless the probes decide it.
pub(super) fn after_change(live: Option<&Workload>, spec: &PodSpec) -> Option<Startup> {
    let (new, old) = (by_probes(spec), live.and_then(|live| by_probes(&live.template.spec)));
    let time = |startup: Option<Startup>| startup.map_or(0, |it| it.time);
    let measured = live.and_then(|live| live.startup).filter(|it| it.samples > 0);
    measured.filter(|it| time(new) == time(old) || it.time > time(old).max(time(new))).or(new)
}

fn by_probes(spec: &PodSpec) -> Option<Startup> {
    spec.containers.iter().filter_map(probe_time).max().map(|time| Startup { time, samples: 0 })
}

/// Ready's time is that of its last change, so it says nothing of a pod that restarted or was unready since.
fn sample(pod: &raw::Pod) -> Option<Millis> {
    let time = (pods::changed(pod, "Ready")?.0 - pods::changed(pod, "PodScheduled")?.0) * SECOND;
    let is_plausible = (0..=millis(Assumptions::LONGEST_STARTUP_SAMPLE)).contains(&time);
    (pods::is_ready(pod) && pods::restarts(pod) == 0 && is_plausible).then_some(time)
}

/// Each probe's delay and one period of it, since a first try that comes too early costs a period.
fn probe_time(container: &Container) -> Option<Millis> {
    [container.startup_probe, container.readiness_probe]
        .into_iter()
        .flatten()
        .map(|probe| probe.initial_delay + probe.period)
        .max()
}
