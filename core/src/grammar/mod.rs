//! Parsers for the small languages of Kubernetes.
