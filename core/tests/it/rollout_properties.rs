//! What holds for every rollout. The arithmetic here is written apart from the core's.

use drainplan_core::cluster::Assumptions;
use drainplan_core::rollout::{Baseline, Comparison, Outcome, Rollout, RolloutOptions, RolloutReport, Target};
use proptest::prelude::*;

/// A count or a percentage.
#[derive(Clone, Copy, Debug)]
struct Budget(u32, bool);

impl Budget {
    fn text(self) -> Option<String> {
        Some(format!("{}{}", self.0, if self.1 { "%" } else { "" }))
    }

    fn up(self, total: u32) -> u32 {
        if self.1 { (self.0 * total).div_ceil(100) } else { self.0 }
    }

    fn down(self, total: u32) -> u32 {
        if self.1 { self.0 * total / 100 } else { self.0 }
    }
}

fn budget(least: u32) -> impl Strategy<Value = Budget> {
    prop_oneof![(least..12).prop_map(|count| Budget(count, false)), (least..=100).prop_map(|share| Budget(share, true))]
}

/// Start-up, shutdown and `minReadySeconds`.
fn times() -> impl Strategy<Value = [u32; 3]> {
    [1..90_u32, 0..30_u32, 0..40_u32]
}

fn timed([startup, shutdown, min_ready]: [u32; 3]) -> RolloutOptions {
    let mut options = RolloutOptions::default();
    [options.startup, options.shutdown, options.min_ready] = [startup, shutdown, min_ready].map(|it| Some(it.into()));
    options
}

fn daemon_options(budget: Budget, surges: bool, times: [u32; 3]) -> RolloutOptions {
    if surges { timed(times).with_budget(None, budget.text()) } else { timed(times).with_budget(budget.text(), None) }
}

fn sketch(workload: &str, size: u32) -> Baseline {
    let mut target = Target::default();
    target.workload = workload.into();
    *(if workload.starts_with("ds/") { &mut target.nodes } else { &mut target.replicas }) = Some(size);
    Baseline::sketch(&target, &Assumptions::default()).unwrap()
}

fn roll(workload: &str, size: u32, options: &RolloutOptions) -> RolloutReport {
    Rollout::run(&sketch(workload, size), options).unwrap().report()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn a_healthy_daemon_set_takes_its_waves(nodes in 1..70_u32, budget in budget(1), surges: bool, times in times()) {
        let report = roll("ds/a", nodes, &daemon_options(budget, surges, times));
        let ([startup, shutdown, min_ready], at_once) = (times, budget.up(nodes).min(nodes));
        let wave = startup + min_ready + if surges { 0 } else { shutdown };
        prop_assert_eq!(report.seconds, Some((nodes.div_ceil(at_once) * wave).into()));
        prop_assert_eq!((report.peak_unavailable, report.peak_extra), if surges { (0, at_once) } else { (at_once, 0) });
        prop_assert_eq!(report.updated, nodes);
    }

    #[test]
    fn a_deployment_keeps_its_bounds(
        replicas in 1..50_u32, unavailable in budget(0), surge in budget(0), times in times(), broken: bool,
        undo_at in prop::option::of(0..300_u32),
    ) {
        prop_assume!(unavailable.0 + surge.0 > 0);
        let mut options = timed(times).with_budget(unavailable.text(), surge.text());
        (options.broken, options.undo_at) = (broken, undo_at.map(f64::from));
        let report = roll("deploy/a", replicas, &options);
        let (surge, unavailable) = match (surge.up(replicas), unavailable.down(replicas).min(replicas)) {
            (0, 0) => (0, 1),
            bounds => bounds,
        };
        prop_assert!(report.min_ready >= replicas - unavailable && report.max_pods <= replicas + surge);
        prop_assert_eq!(report.outcome == Outcome::Complete, !broken || undo_at.is_some());
        if !broken && undo_at.is_none() {
            prop_assert_eq!(report.seconds, Some((replicas.div_ceil(surge + unavailable) * (times[0] + times[2])).into()));
        }
    }

    #[test]
    fn a_stateful_set_goes_one_by_one(replicas in 1..20_u32, partition in 0..22_u32, times in times()) {
        let mut options = timed(times);
        options.partition = Some(partition);
        let (report, updated) = (roll("sts/a", replicas, &options), replicas.saturating_sub(partition));
        prop_assert_eq!((report.seconds, report.updated), (Some((updated * times.iter().sum::<u32>()).into()), updated));
        prop_assert_eq!((report.min_ready, report.max_pods), (replicas - updated.min(1), replicas));
    }

    #[test]
    fn a_broken_daemon_set_keeps_its_budget_and_an_undo_mends_it(
        nodes in 1..70_u32, budget in budget(1), surges: bool, times in times(), undo_at in prop::option::of(0..300_u32),
    ) {
        let mut options = daemon_options(budget, surges, times);
        (options.broken, options.undo_at) = (true, undo_at.map(f64::from));
        let (report, at_once) = (roll("ds/a", nodes, &options), budget.up(nodes).min(nodes));
        let (down, extra) = if surges { (0, at_once) } else { (at_once, 0) };
        prop_assert!(report.peak_unavailable <= down && report.max_pods <= nodes + extra);
        let expected = if undo_at.is_some() { (Outcome::Complete, nodes) } else { (Outcome::Stalled, at_once) };
        prop_assert_eq!((report.outcome, report.updated), expected);
    }

    #[test]
    fn a_window_gets_the_smallest_budget_that_fits(nodes in 1..40_u32, times in times(), waves in 1..12_u32) {
        let window = f64::from(waves * times.iter().sum::<u32>());
        let mut comparison = Comparison::new(&sketch("ds/a", nodes), &timed(times), Some((window, false))).unwrap();
        while comparison.step().unwrap() {}
        let found = &comparison.rows().last().unwrap().options.max_unavailable;
        prop_assert_eq!(found, &Some(nodes.div_ceil(waves).to_string()));
    }
}
