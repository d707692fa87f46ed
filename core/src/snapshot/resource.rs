//! What to ask a cluster for: every kind that is read.

use super::Kind;

/// A kind that drainplan reads, as the API serves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resource(pub(super) Kind);

impl Resource {
    /// Pods, without which there is nothing to predict.
    pub const PODS: Self = Self(Kind::Pod);

    /// All of them. Pods come first, so that an owner listed later is not missed because it is new.
    pub fn all() -> impl Iterator<Item = Self> {
        Kind::all().map(Self)
    }

    /// The name that `kubectl api-resources -o name` prints: `pods`, `deployments.apps`.
    pub fn name(self) -> String {
        match self.group() {
            "" => self.0.plural().to_owned(),
            group => format!("{}.{group}", self.0.plural()),
        }
    }

    /// Its API group, which is empty for the core group.
    pub fn group(self) -> &'static str {
        self.0.api_version().split_once('/').map_or("", |(group, _)| group)
    }

    /// Whether its objects are in namespaces.
    pub fn is_namespaced(self) -> bool {
        self.0.is_namespaced()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pods_come_first_and_secrets_never() {
        assert_eq!(Resource::all().next(), Some(Resource::PODS));
        assert!(Resource::all().all(|resource| !resource.name().contains("secret")));
    }
}
