//! Tests through the public interface.

mod admission;
mod architecture;
mod archives;
mod bundles;
mod cut_down;
mod drain_report;
mod exports;
mod fixes;
mod kubectl_filters;
mod lessons;
mod operators;
mod parser_properties;
mod plan;
mod playback;
mod reader_properties;
mod replacement;
mod review;
mod rollout;
mod rollout_properties;
mod sandbox;
mod saved_forms;
mod scenario;
mod scope;
mod wrong_input;
