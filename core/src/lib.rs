//! Predicts Kubernetes drains and rollouts.
