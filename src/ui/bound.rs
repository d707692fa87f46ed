//! A value that a control shows and changes.

use leptos::prelude::*;

pub struct Bound<T: Send + Sync + 'static> {
    value: Memo<T>,
    change: Callback<T>,
}

/// Binds one field of a signal, or of another [`Bound`]: `bind!(settings.flags.force)`.
macro_rules! bind {
    ($signal:ident $(. $field:ident)+) => {
        $crate::ui::Bound::new(
            move || $signal.with(|value| value$(.$field)+.to_owned()),
            move |new| $signal.update(|value| value$(.$field)+ = new),
        )
    };
}
pub(crate) use bind;

impl<T: Clone + PartialEq + Send + Sync> Bound<T> {
    pub fn new(get: impl Fn() -> T + Send + Sync + 'static, set: impl Fn(T) + Send + Sync + 'static) -> Self {
        Self { value: Memo::new(move |_| get()), change: Callback::new(set) }
    }

    pub fn get(&self) -> T {
        self.value.get()
    }

    pub fn with<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        self.value.with(read)
    }

    pub fn update(&self, change: impl FnOnce(&mut T)) {
        let mut value = self.value.get_untracked();
        change(&mut value);
        self.set(value);
    }

    pub fn set(&self, value: T) {
        if self.value.with_untracked(|current| *current != value) {
            self.change.run(value);
        }
    }
}

impl<T: Clone + PartialEq + Send + Sync> From<RwSignal<T>> for Bound<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self::new(move || signal.get(), move |value| signal.set(value))
    }
}

impl<T: Send + Sync> Clone for Bound<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Bound<T> {}
