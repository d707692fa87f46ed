//! A node's name where there is little room.

use drainplan_core::grammar::NodeNames;
use leptos::context::Provider;
use leptos::prelude::*;

/// Shortens the names of the cluster's nodes.
pub fn use_node_names() -> Memo<NodeNames> {
    expect_context()
}

/// Without what all the nodes share. If that is still too long, a host name loses its start, and a domain its end.
#[component]
pub fn NodeName(name: String) -> impl IntoView {
    let short = use_node_names().read().short(&name);
    let class = if short.contains('.') { "clip node-name" } else { "clip node-name keeps-end" };
    view! { <span class=class title=name><bdi>{short}</bdi></span> }
}

/// Within it no name is shortened, as on paper.
#[component]
pub fn WholeNames(children: Children) -> impl IntoView {
    view! { <Provider value=Memo::new(|_| NodeNames::default())>{children()}</Provider> }
}
