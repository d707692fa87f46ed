//! Stable sorting through one copy of the algorithm. A copy for each key would add some 20 kB to the single file.

use std::cmp::Ordering;

pub(crate) trait Order<T> {
    fn order_with(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_with(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Order<T> for [T] {
    fn order_with(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (a, b) in swaps(self.len(), &|a, b| compare(&self[a], &self[b])).into_iter().enumerate() {
            self.swap(a, b);
        }
    }
}

/// For each place in turn, the one to swap it with.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for at in 0..length {
        // An item from an earlier place has since been swapped onwards.
        while sources[at] < at {
            sources[at] = sources[sources[at]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn it_is_the_standard_stable_sort(mut items: Vec<(bool, u8)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.1 % 7);
            items.order_by(|item| item.1 % 7);
            assert_eq!(items, expected);
        }
    }
}
