//! The address's fragment: `#scenario=…` opens a scenario, and `#tab` or `#tab/rest` a tab.

use drainplan_core::cluster::Assumptions;
use drainplan_core::scenario::{LINK_LIMIT, is_link, link_to_file};
use leptos::prelude::*;

use super::storage;
use crate::app::App;
use crate::input::Source;

/// Goes where the address says. `on_load`, a kept scenario is opened unless the address has one.
pub async fn arrive(app: App, on_load: bool) {
    let hash = location().hash().unwrap_or_default();
    if is_link(&hash) {
        return app.opening(vec![Source::text("link", &hash)], Assumptions::default()).await;
    }
    if on_load {
        storage::open_kept(app).await;
    }
    let place = hash.trim_start_matches('#');
    let (tab, rest) = place.split_once('/').map_or((place, None), |(tab, rest)| (tab, Some(rest.to_owned())));
    app.route.set(rest);
    app.show(tab);
}

/// A link, followed or pasted, stands for the scenario file in it. Anything else is left as it is.
pub async fn unpack_link(sources: Vec<Source>) -> Result<Vec<Source>, String> {
    let [source] = sources.as_slice() else { return Ok(sources) };
    let start = source.bytes(0.0, 2.0 * LINK_LIMIT as f64).await?.to_vec();
    let text = String::from_utf8_lossy(&start);
    if !text.split_whitespace().next().is_some_and(is_link) {
        return Ok(sources);
    }
    link_to_file(text.trim()).map(|file| vec![Source::text("a link", &file).users()]).map_err(|error| error.to_string())
}

/// The address of this page, with that fragment.
pub fn link(fragment: &str) -> String {
    let address = location().href().unwrap_or_default();
    format!("{}#{fragment}", address.split('#').next().unwrap_or_default())
}
