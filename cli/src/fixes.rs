//! `--fixes`: what was tried and works.

use drainplan_core::fix::{FixSearch, Fixes};

/// A report, with `fixes` beside its own fields if they were asked for.
#[derive(serde::Serialize)]
pub struct WithFixes<R> {
    #[serde(flatten)]
    pub report: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixes: Option<Fixes>,
}

pub fn search(mut search: FixSearch) -> crate::Result<Fixes> {
    crate::progress::shown("Trying fixes", || Ok(search.step().then(|| search.progress())))?;
    Ok(search.finish())
}
