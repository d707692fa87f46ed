//! Long node names without the parts that they all share.

use std::collections::BTreeSet;

/// A name up to this long fits wherever one is shown.
const SHORT_ENOUGH: usize = 24;

/// Shortens the names that cloud providers give to nodes, so that what tells them apart stays in view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NodeNames {
    /// Short names stay as they are, so a spare or a control-plane node does not spoil what the others share.
    long: BTreeSet<String>,
    /// The lengths of what is dropped at the start and at the end.
    prefix: usize,
    domain: usize,
}

impl NodeNames {
    /// For a cluster with these nodes.
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let long: BTreeSet<String> = names.into_iter().filter(|it| it.len() > SHORT_ENOUGH).map(Into::into).collect();
        let Some(first) = long.first().filter(|_| long.len() > 1) else { return Self::default() };
        let domains = first.match_indices('.').map(|(at, _)| &first[at..]);
        let domain = domains.into_iter().find(|end| long.iter().all(|name| name.ends_with(end))).map_or(0, str::len);
        let hosts = || long.iter().map(|name| &name[..name.len() - domain]);
        let mut starts = first.rmatch_indices('-').map(|(at, _)| &first[..=at]);
        let prefix = match hosts().all(|host| host.len() <= SHORT_ENOUGH) {
            true => None,
            false => starts.find(|start| hosts().all(|host| host.len() > start.len() && host.starts_with(start))),
        };
        Self { prefix: prefix.map_or(0, str::len), domain, long }
    }

    /// `…x7k2`, or `ip-10-0-1-7`. Anything but one of the long names stays as it is.
    pub fn short(&self, name: &str) -> String {
        if !self.long.contains(name) {
            return name.into();
        }
        format!("{}{}", if self.prefix > 0 { "…" } else { "" }, &name[self.prefix..name.len() - self.domain])
    }

    /// A sentence with each node's name in its short form.
    pub fn within(&self, sentence: &str) -> String {
        let is_between = |letter: char| letter.is_whitespace() || ",:;()".contains(letter);
        let word = |piece: &str| {
            let name = piece.trim_end_matches(is_between).trim_end_matches('.');
            let name = name.strip_suffix("'s").unwrap_or(name);
            self.short(name) + &piece[name.len()..]
        };
        sentence.split_inclusive(is_between).map(word).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn short<const N: usize>(names: [&str; N]) -> [String; N] {
        names.map(|name| NodeNames::of(names).short(name))
    }

    #[test]
    fn what_the_long_names_share_is_dropped() {
        let aks = ["aks-nodepool1-31415926-vmss000003", "aks-nodepool1-31415926-vmss00000a", "spare-1"];
        assert_eq!(short(aks), ["…vmss000003", "…vmss00000a", "spare-1"]);
        let pools = ["gke-production-europe-web-3f9a1c2e-x7k2", "gke-production-europe-batch-77aa01bc-x7k2"];
        assert_eq!(short(pools), ["…web-3f9a1c2e-x7k2", "…batch-77aa01bc-x7k2"]);
        let eks = ["ip-10-0-1-7.eu-west-1.compute.internal", "ip-10-0-12-7.eu-west-1.compute.internal"];
        assert_eq!(short(eks), ["ip-10-0-1-7", "ip-10-0-12-7"]);
    }

    #[test]
    fn short_names_and_a_lone_name_stay_whole() {
        assert_eq!(short(["worker-a1", "worker-a2"]), ["worker-a1", "worker-a2"]);
        assert_eq!(short(["aks-nodepool1-31415926-vmss000003"]), ["aks-nodepool1-31415926-vmss000003"]);
    }

    #[test]
    fn a_sentence_keeps_the_names_of_pods() {
        let [one, two] = ["aks-nodepool1-31415926-vmss000001", "aks-nodepool1-31415926-vmss000002"];
        assert_eq!(
            NodeNames::of([one, two]).within(&format!("{one} drains, but not {two}: proxy-{two} is on {two}.")),
            format!("…vmss000001 drains, but not …vmss000002: proxy-{two} is on …vmss000002.")
        );
    }
}
