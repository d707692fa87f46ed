//! A run as pictures: the timeline, and the cluster at any moment.
