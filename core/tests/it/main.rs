//! Tests through the public interface.

mod cut_down;
mod kubectl_filters;
