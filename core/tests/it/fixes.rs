use std::fs;
use std::path::Path;

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::drain::{Drain, DrainCommand, DrainReport};
use drainplan_core::fix::{BudgetField, Edit, Fix, Fixes, Loss};
use drainplan_core::report::{Finding, Severity, SubjectKind};
use drainplan_core::snapshot::Snapshot;
use serde_json::{Value, json};

struct Case {
    cluster: Cluster,
    command: DrainCommand,
}

impl Case {
    fn new(yaml: &str, line: &str) -> Self {
        let mut assumptions = Assumptions::default();
        assumptions.complete = true;
        Self { cluster: Cluster::new(&Snapshot::from_text(yaml), &assumptions), command: line.parse().unwrap() }
    }

    fn recorded(name: &str) -> Option<Self> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../lab/recordings").join(name);
        let real: Value = serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
        let args: Vec<String> = serde_json::from_value(real["args"].clone()).ok()?;
        let mut assumptions = Assumptions::default();
        (assumptions.complete, assumptions.startup, assumptions.shutdown) =
            (true, real["startup"].as_f64(), real["shutdown"].as_f64());
        let snapshot = Snapshot::from_text(&fs::read_to_string(folder.join("cluster.yaml")).unwrap());
        Some(Self { cluster: Cluster::new(&snapshot, &assumptions), command: DrainCommand::from_args(&args).unwrap() })
    }

    fn report(&self) -> DrainReport {
        Drain::run(&self.cluster, &self.command).unwrap().report()
    }

    fn fixes(&self) -> Fixes {
        Drain::run(&self.cluster, &self.command).unwrap().fixes()
    }

    fn with(&self, fix: &Fix) -> Self {
        Self { cluster: self.cluster.edited(&fix.edits).unwrap(), command: self.command.with_fix(fix) }
    }

    /// Every offer removes its finding, for at least the workloads that it names, and announces whatever it brings.
    fn check_offers(&self, name: &str) -> usize {
        let (before, fixes) = (self.report(), self.fixes());
        let mut offers = 0;
        for entry in &fixes.findings {
            let finding = before.findings.iter().find(|finding| finding.title == entry.title).unwrap();
            assert_eq!(entry.fixes.is_empty(), entry.why_none.is_some(), "{name}: {}", entry.title);
            for fix in &entry.fixes {
                let after = self.with(fix).report();
                let stays = |other: &Finding| {
                    other.id == finding.id && objects(finding).iter().all(|one| objects(other).contains(one))
                };
                assert!(!after.findings.iter().any(stays), "{name}: {} leaves {}", fix.title, finding.title);
                assert!(
                    before.kubectl_exit_code != Some(0) || after.kubectl_exit_code == Some(0),
                    "{name}: {} stops the drain",
                    fix.title
                );
                for new in
                    after.findings.iter().filter(|new| new.severity >= finding.severity && new.id != "timeout-at-worst")
                {
                    let was_there = before.findings.iter().any(|old| old.id == new.id);
                    assert!(
                        was_there || fix.consequences.contains(&new.title),
                        "{name}: {} hides {}",
                        fix.title,
                        new.title
                    );
                }
                assert!(!(fix.recommended && fix.loses.is_some()), "{name}: {}", fix.title);
                offers += 1;
            }
        }
        if let Some(set) = &fixes.together {
            assert_eq!(self.with(set).report().kubectl_exit_code, Some(0), "{name}");
        }
        offers
    }
}

fn objects(finding: &Finding) -> Vec<&str> {
    finding
        .subjects
        .iter()
        .filter(|subject| subject.kind != SubjectKind::Pod)
        .map(|subject| subject.name.as_str())
        .collect()
}

#[test]
fn every_troubled_recording_gets_a_working_fix_or_a_reason() {
    let (mut offers, mut unfixable) = (0, Vec::new());
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../lab/recordings")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let Some(case) = Case::recorded(&name).filter(|case| !case.command.to_string().contains("--dry-run")) else {
            continue;
        };
        offers += case.check_offers(&name);
        let (report, fixes) = (case.report(), case.fixes());
        assert_eq!(
            fixes.findings.len(),
            report.findings.iter().filter(|finding| finding.severity > Severity::Info).count(),
            "{name}"
        );
        unfixable.extend((report.kubectl_exit_code != Some(0) && fixes.together.is_none()).then_some(name));
    }
    assert!(offers > 100, "only {offers} fixes were offered");
    assert_eq!(unfixable, [""; 0], "every failing drain can be made to complete");
}

#[test]
fn the_gentlest_fix_comes_first() {
    for (name, kinds) in [
        ("no-room-deadlock", &["spare-node", "looser-budget", "flag"][..]),
        ("pdb-crashloop", &["always-allow", "flag"]),
        ("pdb-single-replica", &["restart-first", "more-replicas", "looser-budget", "flag"]),
        ("spread-counts-cordoned-zone", &["honor-taints", "spare-node"]),
    ] {
        let fixes = Case::recorded(name).unwrap().fixes().findings.remove(0).fixes;
        assert_eq!(fixes.iter().map(|fix| fix.kind.as_str()).collect::<Vec<_>>(), kinds, "{name}");
        assert!(fixes[0].recommended, "{name}");
    }
}

#[test]
fn force_loses_data_and_is_never_recommended() {
    let fixes = Case::recorded("operator-owned").unwrap().fixes();
    let force = &fixes.findings[0].fixes[0];
    assert_eq!(
        (force.flags.as_slice(), force.loses, force.recommended),
        (&["--force".to_owned()][..], Some(Loss::Data), false)
    );
}

#[test]
fn the_set_has_nothing_to_spare() {
    let case = Case::recorded("no-flags").unwrap();
    let set = case.fixes().together.unwrap();
    let errors = |fix: &Fix| {
        case.with(fix).report().findings.iter().filter(|finding| finding.severity == Severity::Error).count()
    };
    assert_eq!(errors(&set), 0);
    for index in 0..set.flags.len() {
        let mut fewer = set.clone();
        fewer.flags.remove(index);
        assert!(errors(&fewer) > 0, "{} is needless", set.flags[index]);
    }
}

#[test]
fn an_edit_comes_with_its_commands_and_their_reverse() {
    let case = Case::recorded("pdb-percent-min").unwrap();
    let budget = case.cluster.editable("web").budgets.remove(0).target;
    let set = |value: &str| Edit::SetBudget {
        budget: budget.clone(),
        field: BudgetField::MaxUnavailable,
        value: value.into(),
    };
    let edited = Case { cluster: case.cluster.edited(&[set("25%")]).unwrap(), command: case.command.clone() };
    let report = edited.report();
    assert_eq!(report.kubectl_exit_code, Some(0));
    let patch = |spec: &str| format!(r#"kubectl patch pdb/web -n shop --type=merge -p '{{"spec":{spec}}}'"#);
    assert_eq!(report.preparation[0].commands, [patch(r#"{"maxUnavailable":"25%","minAvailable":null}"#)]);
    assert_eq!(report.preparation[0].revert, [patch(r#"{"maxUnavailable":null,"minAvailable":"80%"}"#)]);
    assert!(report.markdown().contains("## Afterwards"));
    assert_eq!(case.cluster.edited(&[set("120%")]).err().unwrap().to_string(), "120% must not be greater than 100%");
    let gone = Edit::Uncordon { node: "node-9".into() };
    assert!(case.cluster.edited(&[gone]).err().unwrap().to_string().contains("node-9"));
}

proptest::proptest! {
    #![proptest_config(proptest::prelude::ProptestConfig { cases: 48, rng_seed: proptest::test_runner::RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn an_offered_fix_does_what_it_says(
        cpus in proptest::collection::vec(2..6u32, 2..5),
        apps in proptest::collection::vec((1..5u32, 1..4u32, 0..5usize, 0..3usize, proptest::bool::ANY), 1..4),
        both in proptest::bool::ANY,
    ) {
        let node = |(index, cpu): (usize, &u32)| json!({"apiVersion": "v1", "kind": "Node",
            "metadata": {"name": format!("n{index}"), "labels": {"kubernetes.io/hostname": format!("n{index}")}},
            "status": {"allocatable": {"cpu": cpu, "memory": "8Gi", "pods": 110}, "conditions": [{"type": "Ready", "status": "True"}]}});
        let mut items: Vec<Value> = cpus.iter().enumerate().map(node).collect();
        for (index, &(replicas, halves, budget, rule, stateful)) in apps.iter().enumerate() {
            let (metadata, labels) = (json!({"name": format!("app{index}"), "namespace": "shop"}), json!({"app": index.to_string()}));
            let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": labels}});
            let mut spec = json!({"containers": [{"name": "main", "image": "app:1", "resources": {"requests": {"cpu": format!("{}m", halves * 500)}}}]});
            match rule {
                1 => spec["affinity"] = json!({"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}),
                2 => spec["topologySpreadConstraints"] = json!([{"maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule",
                    "topologyKey": term["topologyKey"], "labelSelector": term["labelSelector"]}]),
                _ => {}
            }
            items.push(json!({"apiVersion": "apps/v1", "kind": if stateful { "StatefulSet" } else { "Deployment" }, "metadata": metadata,
                "spec": {"replicas": replicas, "selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": spec}}}));
            let rules = [("maxUnavailable", json!(0)), ("maxUnavailable", json!(1)), ("minAvailable", json!(1)), ("minAvailable", json!("80%"))];
            items.extend(rules.get(budget).map(|(field, value)| json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget",
                "metadata": metadata, "spec": {*field: value, "selector": {"matchLabels": labels}}})));
        }
        let list = json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string();
        Case::new(&list, if both { "kubectl drain n0 n1" } else { "kubectl drain n0" }).check_offers("generated");
    }
}

#[test]
fn a_fixs_commands_aim_where_the_drain_does() {
    let deadlock = include_str!("../../../public/examples/deadlock.yaml");
    let fixes = Case::new(deadlock, "kubectl drain node-1 --ignore-daemonsets --context staging").fixes();
    let scripts: Vec<String> = fixes.findings.iter().flat_map(|entry| &entry.fixes).map(Fix::script).collect();
    let commands: Vec<&str> = scripts.iter().flat_map(|it| it.lines()).filter(|it| !it.starts_with('#')).collect();
    assert!(commands.len() >= 2, "{scripts:?}");
    assert!(commands.iter().all(|command| command.starts_with("kubectl --context=staging ")), "{commands:?}");
}

#[test]
fn a_set_of_fixes_holds_in_every_run() {
    let yaml = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../lab/tight/tight-8/cluster.yaml")).unwrap();
    let case = Case::new(&yaml, "kubectl drain node-6 node-2 --ignore-daemonsets --timeout=23s");
    let completes = |case: &Case| case.report().odds.completes;
    assert!((1..32).contains(&completes(&case)));
    assert_eq!(completes(&case.with(&case.fixes().together.unwrap())), 32);
}
