//! A bar on a terminal's standard error, for work that may be long.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::Result;

/// Calls `step` until it gives `None`. Each time it says how many parts are done, and how many there are.
pub fn shown(what: &'static str, mut step: impl FnMut() -> Result<Option<(usize, usize)>>) -> Result<()> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}")?;
    let bar = ProgressBar::no_length().with_style(style).with_message(what).with_finish(ProgressFinish::AndClear);
    while let Some((done, all)) = step()? {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    }
    Ok(())
}
