//! The cluster at the playhead, and before and after.

use drainplan_core::playback::Sheet;
use leptos::prelude::*;

use super::canvas::{Canvas, Drawing};
use super::save::SaveButton;
use crate::ui::Segments;

/// `bare` leaves out the bar above the picture.
#[component]
pub fn ClusterView(#[prop(optional)] bare: bool) -> impl IntoView {
    let sheet = RwSignal::new(Sheet::Cluster);
    let drawing = Drawing::new(sheet.into());
    let options =
        vec![(Sheet::Cluster, "At the playhead".to_owned()), (Sheet::Fullness, "Before and after".to_owned())];
    let tools = move || {
        view! {
            <div class="picture-tools">
                <Segments label="Moment" value=sheet options />
                <span class="grow" />
                <SaveButton view=drawing.view />
            </div>
        }
    };
    view! {
        {(!bare).then(tools)}
        <div on:click=move |event| drawing.activate(&event_target(&event))>
            <Canvas drawing label="Cluster view" />
        </div>
    }
}
