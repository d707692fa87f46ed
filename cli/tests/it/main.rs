//! Tests of the built program, run as a user would run it.

mod check;
mod drain;
mod findings;
mod hanging;
mod input;
#[cfg(unix)]
mod live;
mod odds;
mod output;
mod plan;
mod review;
mod rollout;
#[cfg(unix)]
mod runbook;
mod scenario;
mod support;
