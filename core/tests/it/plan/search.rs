use drainplan_core::plan::{Advice, Search, Work};

use super::*;

fn advice(cluster: &Cluster, options: &PlanOptions) -> Advice {
    Search::new(cluster, options).unwrap().finish().unwrap()
}

#[test]
fn the_largest_safe_batch_is_one_short_of_an_outage() {
    let cluster = cluster(&[nodes("aaaaaa"), apart("web", &[1, 2, 3, 4])]);
    let mut options = options("");
    (options.procedure.wait, options.nodes) = (true, ["n1", "n2", "n3", "n4"].map(String::from).into());
    let found = advice(&cluster, &options);
    assert_eq!(found.at_once, Some(3));
    assert!(found.batch_note.ends_with("With 4, shop/web goes down."), "{}", found.batch_note);
}

#[test]
fn a_suggested_order_does_what_is_said_of_it() {
    let cluster = cluster(&[nodes("aaa"), app("web", &[1, 1, 1, 1, 2, 2]), budget("web", 1)]);
    let mut options = options("");
    let found = advice(&cluster, &options);
    assert!(!Plan::run(&cluster, &options).unwrap().report().moved.is_empty());
    options.nodes = found.order.unwrap();
    let (better, given) = (Plan::run(&cluster, &options).unwrap().report(), plan(&cluster, "", |_| {}));
    assert!(better.moved.len() < given.moved.len() && found.order_note.contains("evictions"), "{}", found.order_note);
}

#[test]
fn a_node_that_fails_is_put_last() {
    let mut options = options("");
    (options.flags.timeout, options.procedure.work) = (Some(30.0), Work::Replace);
    let found = advice(&locked(), &options);
    assert_eq!((found.order.unwrap().last().unwrap().as_str(), found.at_once), ("n2", None));
    assert!(found.order_note.contains("it still fails"), "{}", found.order_note);
}
