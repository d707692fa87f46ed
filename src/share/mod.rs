//! Scenarios in links, files and the browser's storage.

mod address;
mod dialog;
mod queries;
mod storage;

pub use self::address::{arrive, link, unpack_link};
pub use self::dialog::{OfflineCopy, ShareMenu};
pub use self::queries::{Choices, Needs, register};
pub use self::storage::{Keeper, KeptNotice};
