//! A set for what waits to be looked at. It is nearly always tiny, and there a B-tree costs several times as much.

#[derive(Clone)]
pub(super) struct Queue<T>(Vec<T>);

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Ord + Copy> Queue<T> {
    /// Quickest for an item that is among the greatest.
    pub fn insert(&mut self, item: T) {
        match self.0.last() {
            Some(last) if *last == item => {}
            Some(last) if *last > item => {
                if let Err(at) = self.0.binary_search(&item) {
                    self.0.insert(at, item);
                }
            }
            _ => self.0.push(item),
        }
    }

    pub fn pop_last(&mut self) -> Option<T> {
        self.0.pop()
    }

    /// Takes the greatest item from `least` to `most`.
    pub fn pop_within(&mut self, least: T, most: T) -> Option<T> {
        let end = if *self.0.last()? <= most { self.0.len() } else { self.0.partition_point(|item| *item <= most) };
        let at = end.checked_sub(1)?;
        (self.0[at] >= least).then(|| self.0.remove(at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_a_sorted_set() {
        let mut queue = Queue::default();
        [5, 1, 9, 5, 9, 3, 7].into_iter().for_each(|item| queue.insert(item));
        assert_eq!(queue.0, [1, 3, 5, 7, 9]);
        assert_eq!([queue.pop_within(2, 6), queue.pop_within(4, 6), queue.pop_last()], [Some(5), None, Some(9)]);
    }
}
