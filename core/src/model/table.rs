//! Storage by integer id that is cheap to fork.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

pub(crate) trait Id: Copy {
    /// How many rows are copied when one is written to. Fewer make that cheaper, and a fork dearer.
    const CHUNK: usize;

    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($name:ident: $chunk:literal),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(pub u32);

        impl Id for $name {
            const CHUNK: usize = $chunk;

            fn new(index: usize) -> Self {
                Self(index as u32)
            }

            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids!(NodeId: 8, PodId: 16, WorkloadId: 4, BudgetId: 4, DrainId: 32);

/// A vector whose clones share their rows until one is written to. Rows are never removed, so ids stay valid.
#[derive(Clone, Debug)]
pub(crate) struct Table<I, T> {
    chunks: Vec<Arc<Vec<T>>>,
    id: PhantomData<I>,
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self { chunks: Vec::new(), id: PhantomData }
    }
}

impl<I: Id, T: Clone> Table<I, T> {
    pub fn len(&self) -> usize {
        self.chunks.last().map_or(0, |last| (self.chunks.len() - 1) * I::CHUNK + last.len())
    }

    pub fn push(&mut self, row: T) -> I {
        let id = I::new(self.len());
        match self.chunks.last_mut() {
            Some(last) if last.len() < I::CHUNK => Arc::make_mut(last).push(row),
            _ => {
                let mut chunk = Vec::with_capacity(I::CHUNK);
                chunk.push(row);
                self.chunks.push(Arc::new(chunk));
            }
        }
        id
    }

    pub fn get(&self, id: I) -> Option<&T> {
        self.chunks.get(id.index() / I::CHUNK)?.get(id.index() % I::CHUNK)
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + use<I, T> {
        (0..self.len()).map(I::new)
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.chunks.iter().flat_map(|chunk| chunk.iter()).enumerate().map(|(index, row)| (I::new(index), row))
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: I) -> &T {
        // As slices, since the page is not compiled to inline a vector's own indexing.
        &self.chunks.as_slice()[id.index() / I::CHUNK].as_slice()[id.index() % I::CHUNK]
    }
}

impl<I: Id, T: Clone> IndexMut<I> for Table<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut Arc::make_mut(&mut self.chunks.as_mut_slice()[id.index() / I::CHUNK]).as_mut_slice()[id.index() % I::CHUNK]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fork_does_not_disturb_its_parent() {
        let mut parent = Table::<PodId, usize>::default();
        for row in 0..70 {
            assert_eq!(parent.push(row), PodId(row as u32));
        }
        let mut fork = parent.clone();
        fork[PodId(40)] = 0;
        fork.push(70);
        assert_eq!((parent[PodId(40)], parent.len()), (40, 70));
        assert_eq!((fork[PodId(40)], fork.len()), (0, 71));
    }
}
