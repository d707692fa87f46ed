//! Hostfiles, Palette's YAML and links give an answer or an error, whatever they hold.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::plan::{PlanOptions, read_hostfile};
use drainplan_core::scenario::{Scenario, link_to_file};
use drainplan_core::snapshot::Snapshot;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

const FILE: &str = include_str!("../fixtures/scenario-v1.json");
const LINK: &str = include_str!("../fixtures/scenario-v1.link");
const NODES: &str = "kind: Node\nmetadata: {name: a}\n---\nkind: Node\nmetadata: {name: b-1}\n";

fn spliced(text: &str, at: Index, removed: usize, added: &str) -> String {
    let start = text.floor_char_boundary(at.index(text.len()));
    [&text[..start], added, &text[text.floor_char_boundary(start + removed)..]].concat()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 512, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_hostfile_gives_known_nodes_once_each(text in "((a|A|b-1|#|İ|\u{feff}| slots=2|\\PC)?[ \t\r\n]){0,6}") {
        let nodes = Cluster::new(&Snapshot::from_text(NODES), &Assumptions::default()).nodes();
        match read_hostfile(&text, &nodes) {
            Ok(names) => prop_assert!(["a", "b-1", "a b-1", "b-1 a"].contains(&names.join(" ").as_str()), "{names:?}"),
            Err(error) => prop_assert!(error.to_string().contains("hostfile")),
        }
    }

    #[test]
    fn what_is_read_of_an_os_layer_can_be_written_and_read_again(
        at: Index,
        removed in 0..12_usize,
        added in r#"(\{\{|\}\}|[-:\[\]'"&*|!é \n]|99999999999999999999|1e99|\.nan|7m){0,4}"#,
    ) {
        let layer = spliced(&PlanOptions::default().palette_yaml(), at, removed, &added);
        if let Ok((options, _)) = PlanOptions::default().with_palette(&layer) {
            let (again, _) = PlanOptions::default().with_palette(&options.palette_yaml()).unwrap();
            prop_assert_eq!(again.palette_yaml(), options.palette_yaml());
        }
    }

    #[test]
    fn an_altered_link_never_opens_as_another_scenario(at: Index, removed in 0..4_usize, added in r"[-\w#.= ]{0,3}") {
        if let Ok(file) = link_to_file(&spliced(LINK, at, removed, &added)) {
            prop_assert_eq!(Ok(file), link_to_file(LINK));
        }
    }

    #[test]
    fn a_link_to_an_altered_file_opens_as_the_file_does(
        at: Index,
        removed in 0..8_usize,
        added in r#"([\[\]{}",:]|null|-1|1e99|4294967295){0,2}"#,
    ) {
        let file = spliced(FILE, at, removed, &added);
        let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(file.as_bytes(), 1));
        let opened = Scenario::from_link(&format!("#scenario=1.{packed}"));
        prop_assert_eq!(&opened, &Scenario::from_file(&file));
        if let Ok(scenario) = opened && let Ok(cluster) = scenario.cluster() {
            prop_assert_eq!(cluster.summary().damaged, scenario.input.is_damaged());
        }
    }
}

#[test]
fn an_os_layer_has_the_readers_limits() {
    let brackets = format!("pack: {}", "[".repeat(500_000));
    let aliases = format!("pack:\n  a: &a {}\n  b: [{}]", "x".repeat(500_000), "*a, ".repeat(10_000));
    for layer in [brackets, aliases] {
        let error = PlanOptions::default().with_palette(&layer).unwrap_err().to_string();
        assert!(error.contains("than the limit of"), "{error}");
    }
}
